"""The updates of one audience: encoded once, whoever and however many its seats are."""

from websockets.asyncio.server import ServerConnection

from turnlog.events.entry import Entry
from turnlog.events.facts import Redone, Rewound, Undone
from turnlog.projections.state import Game
from turnlog.projections.views.audience import Audience
from turnlog.projections.views.narration import narrate, retracing
from turnlog.projections.views.narration.teller import Moment
from turnlog.projections.views.table_view import Viewer
from turnlog.server.keys import Cursors
from turnlog.server.messages import Update


class Feed:
    def __init__(self, audience: Audience, cursors: Cursors, game: Game, entry: int) -> None:
        """It begins after that entry, and knows nothing of which earlier ones its audience saw."""
        self.viewer = Viewer(audience, game)
        self.cursor = cursors.of(entry)  # of the last entry that it saw anything of
        self.sockets: set[ServerConnection] = set()
        self._cursors, self._moment, self._since = cursors, Moment(game, self.viewer.sight), entry
        self._unseen: set[int] = set()

    def advance(self, entry: Entry, game: Game, cursor: str) -> Update | None:
        """None if this audience may see nothing of the entry."""
        audience, before, patch = self.viewer.audience, self._moment, self.viewer.advance(game)
        self._moment = Moment(game, self.viewer.sight)
        update = Update(cursor, patch, narrate(entry, before, self._moment, audience))
        first = entry.events[0] if entry.events else None
        if isinstance(first, Undone | Redone) and (seen := self._seen(first.entries)):
            update.log.insert(0, retracing(first, len(seen)))
            update.undoes, update.redoes = (seen, []) if isinstance(first, Undone) else ([], seen)
        elif isinstance(first, Rewound):
            update.undoes = self._seen(first.entries)
        if not (patch or update.log or (audience.everything and entry.opening.command)):
            self._unseen.add(entry.opening.number)
            return None
        self.cursor = cursor
        return update

    def _seen(self, entries: tuple[int, ...]) -> list[str]:
        everything = self.viewer.audience.everything
        return [self._cursors.of(n) for n in entries if everything or (n > self._since and n not in self._unseen)]

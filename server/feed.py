"""The updates of one audience: encoded once, whoever and however many its seats are."""

from websockets.asyncio.server import ServerConnection

from turnlog.events.entry import Entry
from turnlog.events.facts import Redone, Rewound, Undone
from turnlog.projections.state import Game
from turnlog.projections.views.audience import Audience
from turnlog.projections.views.narration import narrate
from turnlog.projections.views.table_view import Viewer
from turnlog.server.keys import Cursors
from turnlog.server.messages import Update


class Feed:
    def __init__(self, audience: Audience, cursors: Cursors, game: Game, cursor: str) -> None:
        self.viewer = Viewer(audience, game)
        self.cursor = cursor  # of the last entry that it saw anything of
        self.sockets: set[ServerConnection] = set()
        self._cursors, self._game = cursors, game

    def advance(self, entry: Entry, game: Game, cursor: str) -> Update | None:
        """None if this audience may see nothing of the entry."""
        audience, before, self._game = self.viewer.audience, self._game, game
        patch, log = self.viewer.advance(game), narrate(entry, before, game, audience)
        if not (patch or log or (audience.everything and entry.opening.command)):
            return None
        self.cursor = cursor
        update, first = Update(cursor, patch, log), entry.events[0] if entry.events else None
        if isinstance(first, Undone | Redone):
            seen = [self._cursors.of(each) for each in first.entries if audience.everything or each not in first.secret]
            update.undoes, update.redoes = (seen, []) if isinstance(first, Undone) else ([], seen)
        elif isinstance(first, Rewound) and (audience.everything or not first.secret):
            update.undoes = [self._cursors.of(first.entry)]
        return update

"""The updates of one audience: encoded once, whoever and however many its seats are."""

import logging
from collections import deque
from typing import Any

from msgspec.structs import replace
from websockets.asyncio.server import ServerConnection

from turnlog.projections.lineage import Lineage
from turnlog.projections.timeline import JUMPS, RETRACINGS, Leaf, Line, Standing, is_a_move
from turnlog.projections.views.already_seen import already_seen
from turnlog.projections.views.audience import Audience
from turnlog.projections.views.change import Change
from turnlog.projections.views.desk_view import desk_fields, desk_lines, talk_line
from turnlog.projections.views.last_action import last_action
from turnlog.projections.views.narration import narrate, retracing
from turnlog.projections.views.narration.teller import Moment
from turnlog.projections.views.shapes import LogLine
from turnlog.projections.views.sight import Watch
from turnlog.projections.views.table_view import Viewer
from turnlog.server.messages.replies import Told, Update
from turnlog.server.seats.keys import Cursors

MOST_MARKED = 400  # moves that a client may still hold, and so be told have been taken back
_GOING_BACK = (*JUMPS, *RETRACINGS)


def _narrated(leaf: Leaf, before: Moment, after: Moment, audience: Audience) -> list[LogLine]:
    """Every join retells the latest entries, so a fault in the wording of one would shut the table."""
    entry = leaf.entry
    try:
        lines = narrate(entry, before, after, audience, leaf.before.desk.seats.get(entry.opening.seat))
        return lines + already_seen(leaf) if audience.everything else lines
    except Exception:
        logging.getLogger("turnlog").exception("Entry %d could not be put into words", entry.opening.number)
        return []


class Feed:
    def __init__(
        self, audience: Audience, cursors: Cursors, standing: Standing, entry: int, seat: str | None = None
    ) -> None:
        """It begins after that entry, and knows nothing of which earlier ones its audience saw."""
        self.viewer = Viewer(audience, standing.game)
        self.cursor = cursors.of(entry)  # of the last entry that it saw anything of
        self.seat = seat  # while it serves just one, whose whispers it then tells
        self.sockets: set[ServerConnection] = set()
        self._cursors, self._moment = cursors, Moment(standing.game, self.viewer.sight)
        self._desk = desk_fields(standing, audience, cursors.of)
        self._undo = {"last_action": last_action(standing)} if audience.everything else {}
        self._moves: deque[int] = deque(maxlen=MOST_MARKED)
        self._correcting: Line | None = None  # the line from which a correction set out
        self._replayed: list[tuple[int, Told]] = []

    @property
    def view(self) -> dict[str, Any]:
        return {**self.viewer.view, **self._desk, **self._undo}

    def held_back(self, entry: int) -> list[LogLine]:
        """The lines of the entry just passed, if they wait for the end of a correction."""
        return self._replayed[-1][1].log if self._replayed and self._replayed[-1][0] == entry else []

    def advance(self, leaf: Leaf, stamp: tuple[str, str], change: Change | None = None) -> Update | None:
        """None if this audience may see nothing of the entry. A correction's entries make one update, at its last."""
        (entry, before, after, _), (cursor, receipt) = leaf, stamp
        audience, earlier, opening = self.viewer.audience, self._moment, entry.opening
        number = opening.number if audience.everything else 0
        if opening.unfinished:
            self._correcting = self._correcting or before.line
            self._moment = Moment(after.game, Watch(audience, after.game).sight)
            if log := _narrated(leaf, earlier, self._moment, audience):
                self._replayed.append((opening.number, Told(cursor, log, number=number)))
            return None
        patch = self.viewer.advance(after.game, change)
        self._moment = Moment(after.game, self.viewer.sight)
        update = Update(cursor, patch, _narrated(leaf, earlier, self._moment, audience), number=number, receipt=receipt)
        if going_back := self._correcting or (entry.events and isinstance(entry.events[0], _GOING_BACK)):
            self._retrace(leaf, update)
        if self._undo and (named := last_action(after)) != self._undo["last_action"]:
            patch["last_action"] = self._undo["last_action"] = named
        if going_back or before.desk is not after.desk:
            desk = desk_fields(after, audience, self._cursors.of)
            patch |= {name: value for name, value in desk.items() if value != self._desk[name]}
            self._desk = desk
            update.log += desk_lines(leaf, audience)
        if opening.command is None and (talk := talk_line(leaf, audience, self.seat)):
            update.log.append(talk)
            if talk.kind == "whisper" and not audience.everything:  # the cursor may yet be shared with other seats
                return update
        if not (patch or update.log or (audience.everything and opening.command)):
            return None
        if is_a_move(entry):
            self._moves.append(opening.number)
        self.cursor = cursor
        return update

    def _retrace(self, leaf: Leaf, update: Update) -> None:
        was, now = self._correcting or leaf.before.line, leaf.after.line
        left = [each for each in self._moves if was.holds(each) and not now.holds(each)]
        returned = [each for each in self._moves if now.holds(each) and not was.holds(each)]
        lineage, earlier = Lineage(leaf.after), Lineage(replace(leaf.after, line=was))
        update.undoes = [self._cursors.of(each) for each in left]
        update.replaced = [self._cursors.of(each) for each in left if lineage.stands(each)]
        update.redoes = [self._cursors.of(each) for each in returned]
        update.earlier = [told for _, told in self._replayed]
        self._moves.extend(number for number, _ in self._replayed)
        self._correcting, self._replayed = None, []
        everything = self.viewer.audience.everything
        seen = len(left) - len(update.replaced), sum(not earlier.stands(each) for each in returned)
        if everything or left or returned or update.patch or update.earlier:
            update.log[:0] = retracing(leaf.entry, seen, everything)

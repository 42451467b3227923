"""A table with no server or store: commands go in as JSON would, and entries pass through their stored form."""

import msgspec

from turnlog.content.typing_slips import convert
from turnlog.events.commands import Command
from turnlog.events.entry import Entry, seal, unseal
from turnlog.events.facts import EntryOpened, TableCreated
from turnlog.projections.timeline import Leaf, Timeline
from turnlog.projections.views.audience import EVERYTHING
from turnlog.projections.views.narration import narrate
from turnlog.projections.views.narration.teller import Moment
from turnlog.projections.views.sight import Watch
from turnlog.projections.views.table_view import Viewer
from turnlog.referee.decide import GM, decide, leaves_of
from turnlog.referee.refusal import Refusal
from turnlog.rules.fair_dice import SeededDice


def as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


class Bench:
    def __init__(self, ruleset="sf2e", seed=0, **sheets):
        self.timeline, self.replay, self.seed, self.leaves = Timeline(), Timeline(), b"%d" % seed, []
        founding = Entry(EntryOpened(1), [TableCreated("A table", ruleset)])
        self._record([Leaf(founding, self.timeline.now, self.timeline.after(founding))])
        for name, sheet in sheets.items():
            self.do(do="add", creature=name, sheet=sheet)

    def _record(self, leaves):
        self.before, self.entry = self.timeline.game, leaves[-1].entry
        self.leaves += leaves
        for leaf in leaves:
            self.timeline.advance(leaf.after)
            self.replay.record(unseal(seal("t", leaf.entry, b"")))

    def do(self, seat=GM, **fields):
        command = convert({key.rstrip("_"): value for key, value in fields.items()}, Command)
        ruling = decide(self.timeline, command, seat, SeededDice(self.seed, self.timeline.now.thrown))
        opening = EntryOpened(self.timeline.last_entry + 1, seat=seat.id, command=command)
        self._record(leaves_of(self.timeline, ruling, opening))
        return ruling.events

    def refusal(self, seat=GM, **fields):
        try:
            self.do(seat, **fields)
        except Refusal as refusal:
            return refusal
        raise AssertionError(f"{fields} was accepted")

    @property
    def game(self):
        return self.timeline.game

    def view(self, audience=EVERYTHING):
        return as_json(Viewer(audience, self.game).view)

    def log(self, audience=EVERYTHING):
        return narrate(
            self.entry, *(Moment(game, Watch(audience, game).sight) for game in (self.before, self.game)), audience
        )

"""An encounter's figures, for the creatures whose numbers an audience knows."""

from collections.abc import Callable, Collection

from turnlog.events import facts
from turnlog.events.records import Card
from turnlog.projections.audit.crediting import Crediting
from turnlog.projections.audit.shapes import Fighter, Roller, Summary, Unresolved
from turnlog.projections.context import maximum_hp
from turnlog.projections.state import Game
from turnlog.projections.statistics import maximum_sp
from turnlog.projections.timeline import Leaf, Line
from turnlog.projections.views.audience import Audience
from turnlog.projections.views.desk_view import seat_shown
from turnlog.projections.views.narration.teller import Moment, Teller
from turnlog.projections.views.sight import Watch
from turnlog.rules.data import CreatureId


class Scorer:
    """Is given every entry from the encounter's first, until `over`."""

    def __init__(self, audience: Audience, line: Line, game: Game) -> None:
        self._crediting, self._cards = Crediting(), list[tuple[int, int, str, Card]]()  # with entry, round and owner
        self._audience, self._line, self._watch, self._game = audience, line, Watch(audience, game), game
        self._fighters: dict[CreatureId, Fighter] = {}
        self._rollers: dict[str, Roller] = {}
        self._rounds, self.over = 0, False
        self._turn: tuple[CreatureId, int] | None = None
        self._mark_round(game)

    def take(self, leaf: Leaf) -> None:
        self._count_dice(leaf)
        opening = leaf.entry.opening
        if not self._line.holds(opening.number) or opening.command is None:
            return
        before, self._game = Moment(self._game, self._watch.sight), leaf.after.game
        self._watch.advance(self._game)
        teller = Teller(self._audience, before, Moment(self._game, self._watch.sight), leaf.entry)
        for event in leaf.entry.events:
            for maker, figure, amount in self._crediting.take(teller, event):
                master = self._game.creatures[maker].sheet.master if maker in self._game.creatures else None
                if credited := self._fighter(master or maker):
                    setattr(credited, figure, getattr(credited, figure) + amount)
            match event:
                case facts.HandedOver(card=card) if self._audience.everything and card.activity:
                    self._cards.append((opening.number, self._rounds, teller.name(card.actor), card))
                case facts.DamageTaken() if not teller.misses(event):
                    if hurt := self._fighter(event.target):
                        hurt.taken += event.amount
                    if event.source and (dealer := self._fighter(event.source)):
                        dealer.dealt += event.amount if hurt else event.dealt  # what got through tells its defenses
                case facts.HitPointsChanged() if event.change > 0 and (healed := self._fighter(event.target)):
                    healed.healed += event.change
                case facts.ResourceChanged(resource="sp") if event.change > 0:
                    if rested := self._fighter(event.creature):
                        rested.healed += event.change
                case facts.TurnStarted():
                    self._turn = None if opening.again else (event.creature, opening.at)
                case facts.TurnEnded() if self._turn and not opening.again and (timed := self._fighter(self._turn[0])):
                    timed.turn_seconds.append(round((opening.at - self._turn[1]) / 1000))
                case facts.RoundBegan():
                    if self._rounds:
                        self._mark_round(self._game)
                    self._rounds = event.round
                case facts.EncounterEnded():
                    self.over = True

    def summary(self, waiting: Collection[Card] = (), cursor: Callable[[int], str] = str) -> Summary:
        """`waiting` are the table's cards as it stands now."""
        self._mark_round(self._game)
        unresolved = [
            Unresolved(card.id, cursor(entry), round_, whose, card.label, card.text)
            for entry, round_, whose, card in self._cards
            if card in waiting  # and so none of its buttons has been pressed
        ]
        return Summary(self._rounds, self.over, [*self._fighters.values()], [*self._rollers.values()], unresolved)

    def _fighter(self, name: CreatureId) -> Fighter | None:
        creature = self._game.creatures.get(name)
        if creature and not self._audience.knows(creature):  # a friend's ID may have gone to a stranger
            return None
        if creature and name not in self._fighters:
            self._fighters[name] = Fighter(creature.name, creature.side, maximum_hp(creature))
        return self._fighters.get(name)

    def _mark_round(self, game: Game) -> None:
        for name, creature in game.creatures.items():
            if fighter := self._fighter(name):
                fighter.hp += [*[None] * (self._rounds - len(fighter.hp)), creature.hp]
                if "sp" in creature.resources and maximum_sp(creature):
                    fighter.sp += [*[None] * (self._rounds - len(fighter.sp)), creature.resources["sp"]]

    def _count_dice(self, leaf: Leaf) -> None:
        """Those that were taken back were thrown all the same."""
        for draw in leaf.entry.opening.draws:
            roller = leaf.after.game.creatures.get(draw.by) if draw.by else None
            shown = roller and self._audience.knows(roller) and (self._audience.everything or not draw.secret)
            if roller and shown and draw.sides == 20 and draw.check and not draw.kept:
                seats = (
                    each
                    for each in leaf.after.desk.seats.values()
                    if (roller.sheet.master or roller.id) in each.creatures
                )
                name = next((seat_shown(each, self._audience) for each in seats), "The GM")
                tally = self._rollers.setdefault(name, Roller(name, [0] * 20))
                tally.typed += draw.typed
                for face in draw.faces:
                    tally.faces[face - 1] += 1

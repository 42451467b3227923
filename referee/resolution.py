"""One command being decided: the state so far, its events, its dice, and the steps that remain."""

from collections.abc import Callable
from typing import Any, TypeVar

from msgspec.structs import replace

from turnlog.events import facts
from turnlog.events.commands import Answer
from turnlog.events.facts import Event, Noted, Prompted, ResourceChanged, Waived
from turnlog.events.records import standing_draws
from turnlog.events.steps import ActionEnd, Activation, AgendaStep, ReactionWindow, Retry
from turnlog.projections.fold import FOLDS
from turnlog.projections.state import Creature, Game
from turnlog.referee.dice import Dice, RealDiceNeeded
from turnlog.referee.refusal import PRECEDENCE, Code, Refusal, invalid
from turnlog.referee.registry import STEPS
from turnlog.rules.data import CreatureId, RuleError
from turnlog.rules.names import unknown

MOST_STEPS = 20_000
_T = TypeVar("_T")
_MAY_BRING_TRIGGERS = {
    facts.EffectBegan,
    facts.CreatureAdded,
    facts.SheetRevised,
    facts.Outfitted,
    facts.ConditionGained,
}


class ChoiceNeeded(Exception):
    def __init__(self, actor: CreatureId, choices: tuple[str, ...], text: str) -> None:
        self.actor, self.choices, self.text = actor, choices, text


class Pause(Exception):
    """Stops a step in the middle, so that others can react. It is rolled back, and tried again with the same dice."""

    def __init__(self, window: ReactionWindow, moment: str) -> None:
        self.window, self.moment = window, moment


class Resolution:
    def __init__(self, game: Game, dice: Dice, overridden: bool) -> None:
        self.game, self.dice, self.overridden = game, dice, overridden
        self.events: list[Event] = []
        self.agenda: list[AgendaStep] = []  # the next step is the last
        self.queued: list[AgendaStep] = []
        self.answer: Answer | None = None
        self.resumed = self.previewing = False
        self.passed: tuple[str, ...] | None = None  # the present step's pauses; None outside a step
        self.checks = 0  # that the present step has rolled
        self.fortunate = False  # whether the last of them had a fortune effect, and so can have no other
        self._objections: list[Refusal] = []
        self._reactors: list[CreatureId] | None = None

    def emit(self, event: Event) -> None:
        self.events.append(event)
        if fold := FOLDS.get(type(event)):  # notes and most rolls are for the log alone
            self.game = fold(self.game, event)
            if type(event) in _MAY_BRING_TRIGGERS:
                self._reactors = None

    def then(self, *steps: AgendaStep) -> None:
        """These come next, in order, before whatever was already waiting."""
        self.queued += steps

    def announce(self, window: ReactionWindow) -> None:
        """Queue a trigger's event, if anyone waits for its kind."""
        for name in self.reactors:
            if (each := self.game.creatures.get(name)) and not each.profile.heeds.isdisjoint(window.events):
                self.then(window)
                return

    @property
    def reactors(self) -> list[CreatureId]:
        if self._reactors is None:
            self._reactors = [each.id for each in self.game.creatures.values() if each.profile.heeds]
        return self._reactors

    def place_of(self, kind: type, skipping: int = 0) -> int | None:
        """Find the nearest waiting step of a kind."""
        for index in range(len(self.agenda) - 1, -1, -1):
            if type(self.agenda[index]) is kind and (skipping := skipping - 1) < 0:
                return index
        return None

    def activation(self, outer: int = 0) -> Activation:
        """Return the activation that the present step belongs to, or with `outer` the one that it is inside."""
        for step in reversed(self.agenda):
            if type(step) is Activation and (outer := outer - 1) < 0:
                return step
        outermost = self.agenda[0]
        assert isinstance(outermost, Activation)
        return outermost

    def update(self, outer: int = 0, **changes: Any) -> None:
        index = self.place_of(Activation, outer) or 0
        self.agenda[index] = replace(self.agenda[index], **changes)

    def creature(self, creature: CreatureId) -> Creature:
        try:
            return self.game.creatures[creature]
        except KeyError:
            raise unknown("creature", creature, self.game.creatures) from None

    def living(self, creature_id: CreatureId) -> Creature:
        creature = self.creature(creature_id)
        if creature.dead:
            raise invalid(f"{creature.name} is dead; the GM can bring it back with adjust.")
        return creature

    def note(self, creature: CreatureId, text: str, rule: str, private: bool = False) -> None:
        self.emit(Noted(creature, text, rule, private))

    def set_resource(self, creature: CreatureId, resource: str, left: int | None, rule: str, memo: str = "") -> None:
        had = self.game.creatures[creature].resources.get(resource)
        if had != left:
            self.emit(ResourceChanged(creature, resource, left, (left or 0) - (had or 0), rule, memo))

    def object(self, code: Code, message: str, about: CreatureId | None = None) -> None:
        """The rules say no. The referee reads on, as a weightier objection may follow, or the GM may waive this."""
        if self.overridden or self.game.switches.lenient:
            self.emit(Waived(code, message, about))
        else:
            self._objections.append(Refusal(code, message, overridable=True))

    @property
    def objected(self) -> bool:
        return bool(self._objections)

    def weightiest_objection(self) -> Refusal | None:
        return min(self._objections, key=lambda refusal: PRECEDENCE[refusal.code]) if self._objections else None

    def uphold_objections(self) -> None:
        if self._objections and (refusal := self.weightiest_objection()):
            raise refusal

    def choose(self, actor: CreatureId, choices: tuple[str, ...], text: str) -> Answer:
        """Hold the command until the seat answers; the step that asked then runs again, and gets the answer."""
        answer, self.answer = self.answer, None
        if answer is None:
            raise ChoiceNeeded(actor, choices, text)
        return answer

    def try_out(self, work: Callable[[], _T]) -> _T:
        """Keep nothing of it but its objections."""
        game, events, queued = self.game, len(self.events), len(self.queued)
        result = work()
        self.game = game
        del self.events[events:], self.queued[queued:]
        return result

    def attempt(self, work: Callable[[], Any]) -> str | None:
        """Do all of it or none, and say why not."""
        game, events, queued = self.game, len(self.events), len(self.queued)
        try:
            work()
            self.uphold_objections()
        except (Refusal, RuleError) as refusal:
            self.game = game
            del self.events[events:], self.queued[queued:], self._objections[:]
            return str(refusal)
        return None

    def go_on(self, act: Activation, work: Callable[[], Any]) -> None:
        """Once dice have fallen or a seat has answered, a part that has become impossible is skipped, not refused."""
        if not (self.resumed or self.dice.draws or act.reaction or act.rider):
            work()
        elif reason := self.attempt(work):
            self.note(act.actor, f"cannot go on: {reason}", "disrupted", private=True)

    def _reactions_under_way(self) -> int:
        return sum(type(each) is Activation and each.reaction and not each.inside for each in self.agenda)

    def run(self) -> None:
        """Work through the agenda, until it is empty or a seat must be asked."""
        agenda, queued, dice = self.agenda, self.queued, self.dice
        for _ in range(MOST_STEPS):
            if self._objections:
                self.uphold_objections()
            if queued:
                agenda += queued[::-1]
                queued.clear()
            elif not agenda:
                self.passed = None
                return
            work = step = agenda.pop()
            if type(step) is ActionEnd:  # it only marks a place
                continue
            if type(step) is Retry:
                retry, work = step, step.stopped
                self.passed, dice.again, dice.rerolling = retry.passed, retry.draws, retry.rerolled
            else:
                retry, self.passed, dice.again, dice.rerolling = _FIRST_TRY, (), (), False
            game, events, draws, waiting = self.game, len(self.events), len(dice.draws), agenda.copy()
            self.checks, dice.depth = 0, self._reactions_under_way() if dice.waiting else 0
            try:
                STEPS[type(work)](self, work)
            except (ChoiceNeeded, RealDiceNeeded, Pause) as stop:
                self.game, agenda[:], self.passed = game, waiting, None
                del self.events[events:], queued[:]
                thrown = standing_draws(dice.draws[draws:])
                if isinstance(stop, Pause):
                    self.then(stop.window, Retry(work, retry.draws + thrown, (*retry.passed, stop.moment)))
                    continue
                prompt = replace(_prompt(stop, (step, *reversed(agenda))), draws=thrown, overridden=self.overridden)
                dice.depth = self._reactions_under_way()
                self.emit(replace(prompt, typed=dice.put_aside()))
                return
        raise invalid(f"That sets off more than {MOST_STEPS:,} steps at once; pass less time, or take fewer targets.")


_FIRST_TRY = Retry(ReactionWindow((), CreatureId("")))


def _prompt(question: ChoiceNeeded | RealDiceNeeded, steps: tuple[AgendaStep, ...]) -> Prompted:
    if isinstance(question, ChoiceNeeded):
        return Prompted(question.actor, question.choices, question.text, steps)
    text = f"Roll {question.formula} for {question.purpose}."
    return Prompted(question.actor, ("roll", "server"), text, steps, question.formula, question.check)

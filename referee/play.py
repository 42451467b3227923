"""One command being decided: the state so far, its events, its dice, and the steps that remain."""

from collections.abc import Callable
from typing import Any, TypeVar, get_type_hints

from msgspec.structs import replace

from turnlog.events.facts import Event, Noted, Prompted, ResourceChanged, Waived
from turnlog.events.records import standing_draws
from turnlog.events.steps import AnyStep, Chore
from turnlog.projections.fold import apply
from turnlog.projections.state import Creature, Game
from turnlog.referee.dice import Dice, RealDiceNeeded
from turnlog.referee.editions.edition import Edition, edition_of
from turnlog.referee.refusal import PRECEDENCE, Code, Refusal, invalid
from turnlog.rules.data import CreatureId, RuleError
from turnlog.rules.names import unknown

MOST_STEPS = 20_000
_T = TypeVar("_T")


class ChoiceNeeded(Exception):
    def __init__(self, actor: CreatureId, choices: tuple[str, ...], text: str) -> None:
        self.actor, self.choices, self.text = actor, choices, text


class Play:
    def __init__(self, game: Game, dice: Dice, overridden: bool) -> None:
        self.game, self.dice = game, dice
        self.events: list[Event] = []
        self.agenda: list[AnyStep] = []  # the next step is the last
        self.answer: tuple[str, str | None] | None = None  # the choice, and the weapon to make it with
        self.resumed = False
        self.previewing = False
        self.overridden = overridden
        self.queued: list[AnyStep] = []
        self._objections: list[Refusal] = []
        self._reactors: list[CreatureId] | None = None

    @property
    def edition(self) -> Edition:
        return edition_of(self.game)

    def emit(self, event: Event) -> None:
        self.events.append(event)
        self.game = apply(self.game, event)

    def then(self, *steps: AnyStep) -> None:
        """These come next, in order, before whatever was already waiting."""
        self.queued += steps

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
            self._objections.append(Refusal(code, message))

    def uphold_objections(self) -> None:
        if self._objections:
            raise min(self._objections, key=lambda refusal: PRECEDENCE[refusal.code])

    def choose(self, actor: CreatureId, choices: tuple[str, ...], text: str) -> tuple[str, str | None]:
        """Holds the command until the seat answers; the step that asked then runs again, and gets the answer."""
        answer, self.answer = self.answer, None
        if answer is None:
            raise ChoiceNeeded(actor, choices, text)
        return answer

    @property
    def reactors(self) -> list[CreatureId]:
        if self._reactors is None:
            self._reactors = [each.id for each in self.game.creatures.values() if each.profile.reactions]
        return self._reactors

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

    def run(self) -> None:
        """Work through the agenda, until it is empty or a seat must be asked."""
        agenda, queued = self.agenda, self.queued
        for _ in range(MOST_STEPS):
            self.uphold_objections()
            agenda += reversed(queued)
            queued.clear()
            if not agenda:
                return
            step = agenda.pop()
            game, events, draws = self.game, len(self.events), len(self.dice.draws)
            try:
                STEPS[type(step)](self, step)
            except (ChoiceNeeded, RealDiceNeeded) as question:
                self.game = game
                del self.events[events:], queued[:]
                self._prompt(question, (step, *reversed(agenda)), draws)
                return
        raise invalid(f"That sets off more than {MOST_STEPS:,} steps at once; pass less time, or take fewer targets.")

    def _prompt(self, question: ChoiceNeeded | RealDiceNeeded, steps: tuple[AnyStep, ...], draws: int) -> None:
        thrown = standing_draws(self.dice.draws[draws:])
        if isinstance(question, ChoiceNeeded):
            prompt = Prompted(question.actor, question.choices, question.text, steps)
        else:
            text = f"Roll {question.formula} for {question.purpose}."
            prompt = Prompted(question.actor, ("roll", "server"), text, steps, question.formula, question.check)
        self.emit(replace(prompt, draws=thrown, overridden=self.overridden))


COMMANDS: dict[type, Callable[[Play, Any], None]] = {}
STEPS: dict[type, Callable[[Play, Any], None]] = {}
CHORES: dict[str, Callable[[Play, Creature, int], None]] = {}


def handles(handler: Callable[[Play, _T], None]) -> Callable[[Play, _T], None]:
    COMMANDS[get_type_hints(handler)["command"]] = handler
    return handler


def runs(runner: Callable[[Play, _T], None]) -> Callable[[Play, _T], None]:
    STEPS[get_type_hints(runner)["step"]] = runner
    return runner


def chore(work: Callable[[Play, Creature, int], None]) -> Callable[[Play, Creature, int], None]:
    """Prompts store a chore by its function's name, so a released one keeps its name."""
    CHORES[work.__name__] = work
    return work


@runs
def _do_chore(play: Play, step: Chore) -> None:
    creature = play.game.creatures.get(step.creature)
    if creature and not creature.dead:
        CHORES[step.name](play, creature, step.number)

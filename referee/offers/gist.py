"""An activity in one line, with the numbers that its user would really roll, and whom it is likely to be meant for."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any, Literal

from msgspec.structs import replace

from turnlog.events.steps import Activation
from turnlog.projections.context import Context
from turnlog.projections.state import Creature, Game
from turnlog.referee.activation import context_of, save_dc
from turnlog.referee.attacks.odds import attack_roll
from turnlog.referee.health.damage_rolls import changed_dice, damage_roll
from turnlog.rules.data import RuleError
from turnlog.rules.dice import Formula
from turnlog.rules.language import operations as do
from turnlog.rules.language.expressions import Expression, Predicate
from turnlog.rules.language.index import Active
from turnlog.rules.language.operations import Operation
from turnlog.rules.language.plans import Plan
from turnlog.rules.language.rules import Adjustment, ChangedDice, ExtraDice, Ignore, ModifierRule
from turnlog.rules.language.templates import DamageValue, DiceValue
from turnlog.rules.modifiers import total_of
from turnlog.rules.names import signed, title
from turnlog.rules.rulesets import term
from turnlog.rules.tables.statistics import CLASS_DC, SPELL_ATTACK, SPELL_DC

MeantFor = Literal["foes", "allies", "the-hurt", "self"]
_HOSTILE = (do.AttackRoll, do.SaveRoll, do.DealDamage, do.MakeStrike, do.Afflict, do.Push, do.Kill)
_WELCOME = ("concealed", "hidden", "invisible", "quickened", "undetected")
_KNOWN_BEFOREHAND = {"level", "rank", "spell-rank", "actions", "dc", "str", "dex", "con", "int", "wis", "cha"}
_ROLLED = frozenset({*SPELL_ATTACK, *SPELL_DC, *CLASS_DC, "damage", "spell-damage", "healing"})
_MOST_PARTS = 3
_dice, _damage = lru_cache(maxsize=2048)(DiceValue), lru_cache(maxsize=2048)(DamageValue)


def rules_in_a_gist(actor: Creature) -> list[Active[Any]]:
    """Those of its rules that may change the numbers of a spell or an ability."""
    rules = actor.profile.rules
    kinds = ModifierRule, ExtraDice, ChangedDice, Adjustment
    return [*(each for kind in kinds for each in rules.find(kind, _ROLLED)), *rules.find(Ignore)]


def _is_open(branch: do.If) -> bool:
    """Whether a choice or a distance will decide it."""
    return _is_about(branch.test, "chose:") or "distance" in branch.test.numbers


def _is_about(test: Predicate | None, *subjects: str) -> bool:
    return test is not None and any(name.startswith(subjects) for name in (*test.tags, *test.numbers))


def _usual_course(operations: Sequence[Operation], context: Context) -> Iterator[Operation]:
    """Yield what happens to an ordinary living target that is hit, or fails its save."""
    fitting = [each for each in operations if not each.when or each.when.holds(context)]
    if not any(each.when for each in fitting):  # it has only a kind of target in mind, such as the undead
        fitting = [each for each in operations if each in fitting or _is_about(each.when, "target")]
    for each in fitting:
        yield each
        if isinstance(each, do.If) and _is_open(each):
            yield from _usual_course((*each.then, *each.else_), context)
        elif isinstance(each, do.If):
            taken, other = (each.then, each.else_) if each.test.holds(context) else (each.else_, each.then)
            settled = all(tag.startswith("has:") for tag in each.test.tags) and not each.test.numbers
            yield from _usual_course(taken if settled else taken or other, context)
        elif isinstance(each, do.Branching):
            yield from _usual_course(each.failure if isinstance(each, do.SaveRoll) else each.success, context)
        elif isinstance(each, do.ForEach | do.MakeZone):
            yield from _usual_course(each.operations, context)


def meant_for(context: Context, plan: Plan) -> MeantFor:
    aimed = [each for each in _usual_course(plan.operations, context) if each.to == "target"]
    for each in aimed:
        unwelcome = isinstance(each, do.GainCondition) and each.condition not in _WELCOME
        if unwelcome or isinstance(each, _HOSTILE) or (isinstance(each, do.CheckRoll) and each.against):
            return "foes"
    if "healing" in plan.activity.traits or any(isinstance(e, do.Restore) and e.pool != "temp-hp" for e in aimed):
        return "the-hurt"
    helps = (do.ApplyEffect, do.Restore, do.GainCondition, do.LoseCondition)
    return "allies" if any(isinstance(each, helps) for each in aimed) else "foes"


def gist_of(game: Game, act: Activation, plan: Plan) -> str:
    """Such as `6d6 fire · DC 27 basic Reflex · 20-ft burst`. A number that depends on the case is left out."""
    reading = _Reading(game, act)
    for operation in _usual_course(plan.operations, reading.context):
        with suppress(RuleError):
            reading.read(operation)
    activity = plan.activity
    where = [f"{feet}-ft {shape}" for shape, feet in activity.area.items()]
    where = where or [f"{activity.range} ft" if isinstance(activity.range, int) else activity.range or ""]
    results = list(dict.fromkeys(reading.results))[:_MOST_PARTS]
    lasts = reading.lasts[:1] if not results and len(plan.find(do.ApplyEffect)) == 1 else []
    result = (" or " if reading.forks else ", ").join(results)
    result = f"{term('Strike', game.switches)}, {result}" if result and reading.strikes else result
    return " · ".join(each for each in (result, *reading.rolls[:1], *where, *lasts) if each)


class _Reading:
    def __init__(self, game: Game, act: Activation) -> None:
        self._game, self._act = game, act
        self.context = context_of(game, act, None)
        self.results: list[str] = []
        self.rolls: list[str] = []
        self.lasts: list[str] = []
        self._named: dict[str, Formula] = {}
        self._chosen: list[str] = []
        self.forks = self.strikes = False
        self._boosted = False  # a bonus to damage counts once
        self._times = ""

    def read(self, operation: Operation) -> None:
        context = self.context
        match operation:
            case do.Choose(options=options, when=None) if options:
                self._chosen.append(options[0])
                self.context = replace(context, bound={**context.bound, operation.name: options[0]})
            case do.Bind() if self._is_known(operation.value):
                formula = changed_dice(context, operation.value.of(context), ("healing",) * operation.healing)
                if formula.count:
                    self._named[operation.name] = formula
                else:
                    self.context = replace(context, bound={**context.bound, operation.name: formula.bonus})
            case do.MakeStrike():
                self.strikes = True
            case do.If():
                self.forks |= _is_open(operation)
            case do.ForEach(times=times) if times:
                self._times = f" ×{times.of(context)}".removesuffix(" ×1") if self._is_known(times) else " each"
            case do.SaveRoll():
                written = operation.dc.of(context) if operation.dc and self._is_known(operation.dc) else None
                dc = total_of(save_dc(context, self._act, written).terms) if written or not operation.dc else 0
                self.rolls.append(f"{f'DC {dc} ' * bool(dc)}{'basic ' * operation.basic}{title(operation.stat)}")
            case do.AttackRoll(weapon=None):
                modifier = attack_roll(self._game, self._act, operation, context.actor).total
                self.rolls.append(f"{signed(modifier)} to hit")
            case do.Restore() if amount := self._with_its_dice(operation.amount):
                self.results.append(self._healing(operation, _dice(amount)))
            case do.GainCondition(to="target"):
                value = operation.value.of(context) if operation.value and self._is_known(operation.value) else ""
                self.results.append(f"{term(operation.condition, self._game.switches)} {value or ''}".strip())
            case do.ApplyEffect(lasts=lasts) if lasts and lasts.written[0].isdigit() and self._is_known(lasts):
                self.lasts.append(str(lasts.of(context)))
        if isinstance(operation, do.Rolling | do.DealDamage) and operation.to == "target" and operation.damage:
            self.results += self._damage(operation.damage)

    def _is_known(self, expression: Expression) -> bool:
        names = (expression.numbers - _KNOWN_BEFOREHAND) | expression.words
        return names <= self.context.bound.keys()

    def _with_its_dice(self, value: DamageValue | DiceValue) -> str | None:
        """A roll that was given a name is written out. None if it depends on what is not yet known."""
        written = value.written
        for name, formula in self._named.items():
            written = written.replace(f"({name})", str(formula))
        return written if self._is_known(_dice(written)) else None

    def _damage(self, value: DamageValue) -> list[str]:
        if not (written := self._with_its_dice(value)):
            return []
        selectors = ("damage",) if self._act.rank is None else ("damage", "spell-damage")
        roll = damage_roll(
            self.context, "", _damage(written).of(self.context).parts, () if self._boosted else selectors
        )
        first, *others = (each.part for each in roll.pieces)
        bonus = total_of(roll.terms)
        first = first if self._times else first._replace(formula=_plus(first.formula, bonus))
        parts = [
            each._replace(type="") if value.words and each.type in self._chosen else each for each in (first, *others)
        ]
        once = f", {signed(bonus)} to each target" if self._times and bonus else ""
        self._boosted = not self.forks
        return [" + ".join(map(str, parts)) + self._times + once]

    def _healing(self, operation: do.Restore, amount: DiceValue) -> str:
        selectors = ("healing",) * (operation.pool == "hp" and not operation.exact)
        formula = changed_dice(self.context, amount.of(self.context), selectors)
        formula = _plus(formula, total_of(self.context.modifiers(selectors)))
        return {"hp": "heals {}", "stamina": "{} Stamina", "temp-hp": "{} temporary HP"}[operation.pool].format(formula)


def _plus(formula: Formula, bonus: int) -> Formula:
    return Formula(formula.count, formula.sides, formula.bonus + bonus)

"""The if, each, choose and let operations, which decide what runs next and on whom."""

from itertools import cycle, islice

from turnlog.events.facts import AmountRolled
from turnlog.events.steps import NamedStep
from turnlog.projections import positions
from turnlog.projections.detection import lurks
from turnlog.projections.state import Creature
from turnlog.referee.health.damage_rolls import changed_dice
from turnlog.referee.operations.delivering import harmful_spells
from turnlog.referee.operations.running import Running, performs
from turnlog.referee.refusal import invalid
from turnlog.referee.rolls import roll_part
from turnlog.rules.data import CreatureId
from turnlog.rules.language.operations import Bind, ChangeTraits, Choose, ForEach, If, SustainOne
from turnlog.rules.names import slug, unknown
from turnlog.rules.space.grid import Space, distance
from turnlog.rules.tables.damage_types import BY_LETTER

MOST_TIMES = 100
PASSED = "creatures passed"  # bound by a move; the space keeps it apart from any name in data
TRAIL = "squares passed"
MARKED = "creature marked"


@performs(If)
def _if(run: Running, operation: If) -> None:
    """An area on the map runs its empty branches too, whose absence would say that nobody unseen was in it."""
    fitting = [each for each in run.targets if operation.test.holds(run.context(each))]
    others = [each for each in run.targets if each not in fitting]
    if not run.targets and not run.act.squares:
        run.then(operation.then if operation.test.holds(run.context()) else operation.else_, ())
    elif operation.to == "self":  # it is asked once, and the branch keeps the present targets
        run.then(operation.then if fitting else operation.else_, map(run.res.creature, run.step.targets))
    else:
        for branch, targets in ((operation.then, fitting), (operation.else_, others)):
            if targets or (run.act.squares and "target" in operation.test.written):
                run.then(branch, targets)


def _among(run: Running, operation: ForEach) -> list[Creature]:
    actor, game = run.actor, run.res.game
    if operation.of == "targets":
        listed = run.act.targets if operation.times else ()  # a target may be listed twice, to get two
        return [each for name in listed for each in run.targets if each.id == name] or run.targets
    if operation.of == "passed":
        passed = str(run.act.bound.get(PASSED, "")).split("\n")
        if operation.within:
            numbers, feet = [*map(int, str(run.act.bound.get(TRAIL, "")).split())], operation.within.of(run.context())
            trail = [Space(x, y, 1, actor.height // 5) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
            others = [each for each in game.creatures.values() if each.id != actor.id]
            passed = [e.id for e in others if (at := e.space) and any(distance(at, one) <= feet for one in trail)]
        return [each for each in positions.in_order(game) if each.id in passed and not each.dead]
    centre, feet = next(iter(run.targets), actor), operation.within.of(run.context()) if operation.within else 10**6
    if operation.of == "chosen":
        chosen = game.creatures.get(CreatureId(str(run.act.bound.get(MARKED))))
        if chosen and not positions.within(centre, chosen, feet):
            raise invalid(f"{chosen.name} is more than {feet} feet from {centre.name}.")
        return [chosen] if chosen else []
    return [
        each
        for each in positions.in_order(game)
        if not each.dead and each.id not in (actor.id, centre.id)
        if operation.of == "others" or (each.side == actor.side) == (operation.of == "allies")
        if positions.within(centre, each, feet) and positions.line_of_effect(game, centre, each)
    ]


@performs(ForEach)
def _for_each(run: Running, operation: ForEach) -> None:
    found = [each for each in _among(run, operation) if not operation.fits or operation.fits.holds(run.context(each))]
    if operation.times:
        found = list(islice(cycle(found), max(0, min(MOST_TIMES, operation.times.of(run.context())))))
    for group in [found] * bool(found) if operation.together else [[each] for each in found]:
        run.then(operation.operations, group)


def _strikes(owner: Creature, weapons_only: bool) -> tuple[str, ...]:
    """A weapon need not be in hand. A creature with none offers its unarmed attacks."""
    strikes = owner.profile.sheet.strikes | owner.sheet.strikes
    weapons = tuple(name for name, each in strikes.items() if "unarmed" not in each.traits)
    return (weapons_only and weapons) or tuple(strikes) or ("none",)


def _damage_types(owner: Creature) -> tuple[str, ...]:
    """Those that its weapons can deal."""
    strikes = owner.profile.sheet.strikes | owner.sheet.strikes
    weapons = [strikes[name] for name in _strikes(owner, True) if name in strikes]
    kinds = [each.damage.parts[0].type for each in weapons if each.damage]
    kinds += [BY_LETTER.get(e[10:], e[10:]) for each in weapons for e in each.traits if e.startswith("versatile-")]
    return tuple(dict.fromkeys(kinds)) or ("bludgeoning",)


def _options_among(run: Running, operation: Choose) -> tuple[str, ...]:
    among, owner = operation.among, run.present or run.actor
    if among == "damage-types":
        return _damage_types(run.actor)
    if among == "harmful-spells":
        if spells := harmful_spells(run.actor, operation.only):
            return tuple(spells)
        raise invalid(f"{run.actor.name} has no spell left for {run.act.label}.")
    if among != "creatures":
        return _strikes(owner, among == "weapons")
    others = (each for each in run.res.game.creatures.values() if each.id != owner.id and not each.dead)
    return tuple(each.id for each in others if not lurks(each)) or (owner.id,)


@performs(Choose)
def _choose(run: Running, operation: Choose) -> None:
    res, act = run.res, run.act
    options = operation.options or _options_among(run, operation)
    chooser = run.present if operation.by == "target" and run.present else run.actor
    if len(options) == 1:
        choice = options[0]
    elif act.choices and chooser.id == act.actor:
        if (choice := slug(act.choices[0])) not in options:
            raise invalid(str(unknown(f"option of {act.label}", choice, options)))
        res.update(choices=act.choices[1:])
    else:
        question = operation.question or f"Choose the {operation.name.replace('_', ' ')} for {act.label}."
        choice = res.choose(chooser.id, options, question).choice
    marked = {MARKED: choice} if operation.among == "creatures" else {}
    res.update(bound=res.activation().bound | {operation.name: choice} | marked)


@performs(Bind)
def _bind(run: Running, operation: Bind) -> None:
    formula = changed_dice(run.context(), operation.value.of(run.context()), ("healing",) * operation.healing)
    part = roll_part(run.res, run.act.actor, run.act.label, formula, operation.name)
    if formula.count:
        run.res.emit(AmountRolled(run.act.actor, operation.name, (part,), part.total, run.act.rule))
    run.res.update(bound=run.act.bound | {operation.name: part.total})


@performs(ChangeTraits)
def _change_traits(run: Running, operation: ChangeTraits) -> None:
    act, gains = run.act, tuple(map(run.name, operation.gains))
    traits, tags = ((*(each for each in old if each not in operation.loses), *gains) for old in (act.traits, act.tags))
    run.res.update(traits=traits, tags=tags)


@performs(SustainOne)
def _sustain(run: Running, operation: SustainOne) -> None:
    if operation.name:
        run.res.update(choices=(operation.name, *run.act.choices))
    run.res.then(NamedStep("sustain_one", run.act.actor))

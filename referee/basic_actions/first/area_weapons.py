"""Weapons that cover an area: explode, blast, line and automatic."""

from functools import cache, partial

from msgspec.structs import replace

from turnlog.events.commands import Cover, Strike
from turnlog.events.steps import Activation, LetFly, Result, Run
from turnlog.projections import positions
from turnlog.projections.context import Context
from turnlog.projections.detection import located_by_side
from turnlog.projections.state import Creature, Game
from turnlog.referee.activities.preparing import ActionContext, Prepared, prepares
from turnlog.referee.activities.striking import WITH_THE_WEAPON, check_weapon, leaves_the_hand
from turnlog.referee.attacks import rolling
from turnlog.referee.attacks.odds import Odds, attack_context, odds_of
from turnlog.referee.attacks.targeting import has_attacked
from turnlog.referee.attacks.weapon_damage import land, weapon_roll
from turnlog.referee.attacks.weapons import wielding
from turnlog.referee.costs import BY_ITSELF
from turnlog.referee.editions.first import attacks
from turnlog.referee.gear.supplies import spend_ammunition
from turnlog.referee.map.aiming import Aim, aim
from turnlog.referee.refusal import Refusal, invalid
from turnlog.referee.registry import procedure
from turnlog.referee.resolution import Resolution
from turnlog.referee.rolls import roll_part
from turnlog.rules.degrees import CRITICAL_SUCCESS, FAILURE, SUCCESS, SUCCESSES
from turnlog.rules.dice import Formula
from turnlog.rules.editions.first.arithmetic import degree
from turnlog.rules.language import operations as do
from turnlog.rules.language.plans import plan_of
from turnlog.rules.language.rules import Ignore, TriggerRule
from turnlog.rules.language.shorthand import damage_value, operations_of
from turnlog.rules.modifiers import Modifier, total_of
from turnlog.rules.powers.abilities import Activity
from turnlog.rules.space.grid import Square
from turnlog.rules.tables.traits import trait_values

_CORNER_AC = 5
_LONGEST_AREA = 500  # feet
_PENALTIES = {"blast": 2, "automatic-fire": 4}
_SEE_ITS_TEXT = "It goes off. Apply what its text says to those in the area."
_CLOCKWISE = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))


@prepares("explode", "blast", "line-fire", "automatic-fire")
def _prepare_an_area(action: ActionContext) -> Prepared:
    res, actor, command = action.res, action.actor, action.command
    held = wielding(actor, actor, action.weapon(action.name.removesuffix("-fire")), thrown=True)
    if not held.increment:
        raise invalid(f"The {held.label} has no range.")
    if not (command.target or command.targets or command.origin or command.toward):
        raise invalid(
            f'{action.ability.name} needs "{"origin" if action.name == "explode" else "toward"}", or "targets".'
        )
    if action.name == "automatic-fire":
        if "unwieldy" in held.traits:
            action.lacks(f"The {held.label} is unwieldy, and cannot make a full attack.")
        res.try_out(lambda: spend_ammunition(res, actor, held.id, 2 * held.weapon.expend))
    else:
        check_weapon(res, actor, actor, held, BY_ITSELF)
    sizes = {"explode": held.traits.get("explode", 0), "automatic-fire": held.increment // 10 * 5}
    area = dict.fromkeys(action.ability.area, max(5, min(sizes.get(action.name, held.increment), _LONGEST_AREA)))
    increments = res.game.switches.thrown_increments if held.is_thrown else res.game.switches.range_increments
    return {
        "ability": replace(action.ability, area=area, range=held.increment * increments * (action.name == "explode"))
    }


def _as_a_shot(act: Activation, cover: Cover | None = None) -> Activation:
    penalty = _PENALTIES.get(act.id)
    extra = (Modifier("attack", "untyped", -penalty, (), act.label),) if penalty else ()
    rules = (Ignore(what="concealed"), Ignore(what="hidden")) if act.id == "blast" else ()
    strike = Strike(act.actor, None, act.weapon, cover, thrown=True)
    return replace(
        act, strike=strike, tags=("strike", "attack"), modifiers=(*act.modifiers, *extra), rules=rules, counted=True
    )


@procedure("explode")
def _explode(res: Resolution, act: Activation, actor: Creature, bearer: Creature) -> None:
    if act.weapon not in actor.sheet.strikes:
        return
    origin = act.command and act.command.origin
    around = [replace(actor, at=(origin[0] - dx, origin[1] - dy)) for dx in (0, 1) for dy in (0, 1)] if origin else []
    spot = min(around, key=lambda each: positions.distance(actor, each) or 0, default=None) or res.creature(
        act.targets[0]
    )
    odds = odds_of(res.game, replace(_as_a_shot(act), dc=_CORNER_AC, open_dc=True), WITH_THE_WEAPON, spot)
    context, hit = odds.statistic.context, rolling.roll_attack(res, _as_a_shot(act), odds).degree in SUCCESSES
    held = context.weapon
    assert held
    has_attacked(res, actor, actor, False)
    landed = Aim(act.targets, act.squares, act.covered)
    if not hit and origin and actor.at:
        origin, landed = _go_astray(res, act, actor, actor.at, origin)
    elif not hit:
        res.note(actor.id, "misses, and the GM says where it goes off", "explode")
        landed = Aim(())
    skill = attacks.specialization(actor.sheet, held) if held.weapon.attack is None else 0
    extra = (Modifier("damage", "untyped", skill, (), "specialization"),) if skill else ()
    res.update(
        label=held.label, traits=("area-damage", *{"nonlethal"} & held.traits.keys()), indirect=False,
        dc=attacks.weapon_dc(context, held), modifiers=(*act.modifiers, *extra), deals_damage=True,
        **landed._asdict(),
    )  # fmt: skip
    harms = any(each.formula.count or each.formula.bonus for each in held.weapon.damage.parts)
    failure = tuple(operations_of(held.weapon.on_hit)) if held.weapon.on_hit else ()
    own = (each for each in held.weapon.rules if isinstance(each, TriggerRule) and "hits" in each.events)
    failure += tuple(operation for each in own for operation in each.operations)
    save = do.SaveRoll(
        stat="reflex", basic=harms, damage=damage_value(held.weapon.damage) if harms else None, failure=failure
    )
    usual = save if harms or failure else do.ByHand(text=_SEE_ITS_TEXT)
    res.then(Run(held.weapon.explosion or (usual,), landed.targets))
    if leaves_the_hand(actor, held):
        res.then(LetFly(actor.id, held.id, origin or spot.at))


def _go_astray(res: Resolution, act: Activation, actor: Creature, start: Square, origin: Square) -> tuple[Square, Aim]:
    """A 1 on the d8 falls short, and the rest go round clockwise. It stops where the thrower's line of effect does."""
    turn, squares = (
        roll_part(res, actor.id, label, Formula(1, sides), label).total
        for label, sides in (("direction", 8), ("squares astray", 4))
    )
    back = (start[0] + 0.5 - origin[0], start[1] + 0.5 - origin[1])
    short = max(_CLOCKWISE, key=lambda way: (way[0] * back[0] + way[1] * back[1]) / abs(complex(*way)))
    dx, dy = _CLOCKWISE[(_CLOCKWISE.index(short) + turn - 1) % len(_CLOCKWISE)]
    for far in range(min(squares, 4), 0, -1):
        corner = (origin[0] + far * dx, origin[1] + far * dy)
        if landed := _burst_at(res, act, actor, corner):
            res.note(actor.id, f"misses, and it goes off at {list(corner)}", "explode")
            return corner, landed
    return origin, Aim(act.targets, act.squares, act.covered)


def _burst_at(res: Resolution, act: Activation, actor: Creature, corner: Square) -> Aim | None:
    feet = trait_values(actor.sheet.strikes[act.weapon or ""].traits).get("explode", 0)
    plan, trial = (
        plan_of(Activity(area={"burst": max(5, min(feet, _LONGEST_AREA))})),
        Resolution(res.game, res.dice, False),
    )
    try:
        landed = aim(trial, Context(res.game, actor, actor), plan, (), corner, None)
        trial.uphold_objections()
    except Refusal:
        return None
    return landed


@procedure("sweep")
def _sweep(res: Resolution, act: Activation, actor: Creature, bearer: Creature) -> None:
    """Nearest first, and one roll of damage for all."""
    if act.weapon is None or act.weapon not in actor.sheet.strikes:
        return
    game, shot, weapon = res.game, _as_a_shot(act), actor.sheet.strikes[act.weapon]
    caught = [each for name in act.targets if (each := game.creatures.get(name)) and not each.dead and name != actor.id]
    caught.sort(key=lambda each: positions.distance(actor, each) or 0)
    if act.id == "automatic-fire" and (left := actor.resources.get(f"ammo:{act.weapon}")) is not None:
        caught = caught[: left // max(1, 2 * weapon.expend)]
        res.set_resource(actor.id, f"ammo:{act.weapon}", 0, "ammunition")
    for target in caught:
        rolling.declare(res, shot, WITH_THE_WEAPON, target)
    results = _attacks_on(res, act, actor, caught)
    # At a live table it always rolls damage, or its silence would say that nobody unseen was hit.
    if any(each.degree in SUCCESSES for each in results) or (act.squares and res.dice.can_throw):
        roll = weapon_roll(attack_context(game, shot, WITH_THE_WEAPON, actor), shot)
        rolled, roll = roll.throw(res), roll._replace(again=cache(partial(roll.throw, res)))
        for target, result in zip(caught, results, strict=True):
            if result.degree in SUCCESSES:
                land(res, shot, attack_context(game, shot, WITH_THE_WEAPON, target), roll, rolled, result)
    for target, result in zip(caught, results, strict=True):
        rolling.after_the_attack(res, shot, WITH_THE_WEAPON, target, result)
    has_attacked(res, actor, actor, False)


def _is_known(game: Game, actor: Creature, target: Creature) -> bool:
    return target.side == actor.side or located_by_side(game, actor.side, target)


def _attacks_on(res: Resolution, act: Activation, actor: Creature, caught: list[Creature]) -> list[Result]:
    """Against a creature that its side has not found, no roll is logged, so none is counted.

    A line has one roll for all. Only its nearest creature can be hit critically, and none covers another.
    """
    game, line, results = res.game, act.id == "line-fire", dict[str, Result]()
    shots = {
        e.id: _as_a_shot(act, "none" if line and positions.cover_from(game, actor, e) == "lesser" else None)
        for e in caught
    }
    known = [each for each in caught if _is_known(game, actor, each)]
    if line:
        nearest = next(iter(known), actor)
        odds = odds_of(game, shots.get(nearest.id, _as_a_shot(act)), WITH_THE_WEAPON, nearest)
        results[nearest.id] = first = rolling.roll_attack(
            res, _as_a_shot(act), odds if known else Odds(odds.statistic, None, False)
        )
        die, modifier = first.total - odds.statistic.total, odds.statistic.total
    for target in [each for each in caught if each.id not in results]:
        odds = odds_of(game, shots[target.id], WITH_THE_WEAPON, target)
        if target in known and not line:
            result = rolling.roll_attack(res, shots[target.id], odds, f"the attack on {target.name}")
            plain = act.id == "automatic-fire" and result.degree is CRITICAL_SUCCESS
            results[target.id] = replace(result, degree=SUCCESS) if plain else result
            continue
        if not line:
            die, modifier = (
                res.dice.roll(actor.id, Formula(1, 20), "the attack", False, secret=True).faces[0],
                odds.statistic.total,
            )
        found, _ = degree(die, die + modifier, total_of(odds.dc.terms if odds.dc else ()), "attack", game.switches)
        hit = found in SUCCESSES and attacks.hit_stands(res, odds.statistic.context)
        results[target.id] = Result(SUCCESS if hit else FAILURE, die + modifier)
    return [results[each.id] for each in caught]

"""A weapon's damage, when its attack has been rolled."""

from msgspec.structs import replace

from turnlog.events.steps import Activation, Result
from turnlog.projections.context import Context
from turnlog.projections.state import Creature
from turnlog.referee.attacks import riders
from turnlog.referee.attacks.odds import attack_context
from turnlog.referee.attacks.weapons import is_nonlethal
from turnlog.referee.edition import Rolled, edition_of
from turnlog.referee.health.damage_rolls import DamageRoll, blow_from, damage_roll, send
from turnlog.referee.resolution import Resolution
from turnlog.rules.damage import Instance, merged
from turnlog.rules.damage_shares import Share
from turnlog.rules.degrees import CRITICAL_SUCCESS, FAILURE, SUCCESSES, combined
from turnlog.rules.dice import DamagePart
from turnlog.rules.language.operations import AttackRoll
from turnlog.rules.language.rules import AlteredStrike
from turnlog.rules.modifiers import total_of
from turnlog.rules.tables.damage_types import PIERCES


def weapon_roll(context: Context, act: Activation, more: tuple[DamagePart, ...] = ()) -> DamageRoll:
    held = context.weapon
    assert held
    first, *others = held.weapon.damage.parts
    if act.strike and act.strike.damage_type:
        first = first._replace(type=act.strike.damage_type)
    terms, strong = edition_of(context.game).attacks.weapon_damage(context, held)
    selectors = ("damage", "strike-damage", "str-damage") if strong else ("damage", "strike-damage")
    return damage_roll(context, held.label, (first, *others, *more), selectors, terms)


def strike_home(res: Resolution, act: Activation, operation: AttackRoll, target: Creature, result: Result) -> None:
    """A plain miss still splashes."""
    weapon = res.game.creatures[act.actor].sheet.strikes.get(act.weapon or "") or act.lent
    splashes = result.degree is FAILURE and weapon and any(each.category == "splash" for each in weapon.damage.parts)
    if weapon is None or not (result.degree in SUCCESSES or splashes):
        return
    context = attack_context(res.game, act, operation, target)
    context = context.tagged("critical") if result.degree is CRITICAL_SUCCESS else context
    roll = weapon_roll(context, act, operation.damage.of(context).parts if operation.damage else ())
    if splashes:
        roll = roll._replace(pieces=[each for each in roll.pieces if each.part.category == "splash"])
    doubled = result.degree is CRITICAL_SUCCESS and "critical-hits" not in target.sheet.immunities
    rolled = roll.throw(res, (edition_of(res.game).attacks.CRITICAL_REMARK,) * doubled)
    land(res, act, context, roll, rolled, result)


def _in_two_types(rolled: Rolled, second: str) -> Rolled:
    first, *others = rolled.instances
    halves = (replace(first, amount=first.amount - first.amount // 2), Instance(second, first.amount // 2))
    return replace(rolled, instances=merged((*halves, *others)))


def land(res: Resolution, act: Activation, context: Context, roll: DamageRoll, rolled: Rolled, result: Result) -> None:
    held, target, hit = context.weapon, context.target, result.degree in SUCCESSES
    assert held and target
    critical = result.degree is CRITICAL_SUCCESS
    times = [
        *(act.strike.multipliers if act.strike and hit else ()),
        *[2] * (critical and "critical-hits" not in target.sheet.immunities),
    ]
    share: Share = "full"
    if times:
        rolled, share = roll.multiplied(res, rolled, combined(times))
    if rolled.splash and (least := total_of(context.modifiers(("least-splash",)))):
        rolled = replace(rolled, splash=tuple(replace(each, amount=max(each.amount, least)) for each in rolled.splash))
    if "split" in held.traits and rolled.instances:
        rolled = _in_two_types(rolled, next(each[6:] for each in held.weapon.traits if each.startswith("split-")))
    traits = ("attack", *[name for name in held.traits if name not in ("nonlethal", "splash")])
    traits += ("nonlethal",) * is_nonlethal(act.strike, held) + ("critical-hits",) * critical
    traits += ("magical",) * (act.rank is not None) + tuple(e for e in ("melee", "ranged") if e in context.tags)
    if context.has_rules:
        for rule, _ in context.rules(AlteredStrike):
            most = f":{rule.pierces_up_to}" if rule.pierces_up_to else ""
            traits += tuple(f"{PIERCES}{kind}{most}" for kind in rule.pierces)
    traits += ("strike",) * ("strike" in context.tags)
    send(res, blow_from(res, rolled, target.id, share, traits, held.weapon.material, critical), act.combines)
    if rolled.splash and (hit or res.game.switches.splash_spreads_on_a_miss) and not context.ignores("splash-area"):
        riders.splash(res, target, held, rolled, critical, total_of(context.modifiers(("splash-radius",))))
    if hit and (held.traits or held.weapon.on_hit or critical):
        riders.after_a_hit(res, context, result, rolled)

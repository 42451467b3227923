"""Actions with a shield or a weapon."""

from msgspec.structs import replace

from turnlog.projections.belongings import shield_hp
from turnlog.referee.actions.particulars.case import Case, Filled, fills
from turnlog.referee.actions.riders import class_dc
from turnlog.referee.actions.strike import weapon_named
from turnlog.referee.gear.supplies import reload, spend_ammunition
from turnlog.referee.refusal import Refusal, invalid
from turnlog.rules.durations import Lasts
from turnlog.rules.gear.arms import Weapon
from turnlog.rules.modifiers import Modifier
from turnlog.rules.space.areas import Shape
from turnlog.rules.tables.traits import item_bonus, trait_values


@fills("raise-a-shield")
def _raise_a_shield(case: Case) -> Filled:
    shield = case.actor.sheet.shield
    if shield is None and any(item.shield for item in case.actor.profile.gear.values()):
        raise Refusal("cannot-act", f"{case.actor.name}'s shield is broken, or not in hand.")
    if shield is None:
        raise invalid(f"{case.actor.name} has no shield.")
    if 2 * (shield_hp(case.actor) or 0) <= shield.hp:
        case.lacks(f"{case.actor.name}'s shield is broken.")
    return Filled(replace(case.ability, modifiers=(Modifier("ac", "circumstance", shield.ac),)))


@fills("parry")
def _parry(case: Case) -> Filled:
    return Filled(case.ability, case.weapon_with("parry"))


@fills("boost")
def _boost(case: Case) -> Filled:
    return Filled(replace(case.ability, lasts=Lasts("source-turn-end")), case.weapon_with("boost"))


@fills("reload")
def _reload(case: Case) -> Filled:
    strikes = case.actor.sheet.strikes
    loaded = [name for name, weapon in strikes.items() if weapon.magazine is not None]
    name = loaded[0] if len(loaded) == 1 and not case.command.with_ else weapon_named(case.actor, case.command.with_)
    if name not in loaded:
        raise invalid(f"The {name} has no magazine to reload.")
    case.play.try_out(lambda: reload(case.play, case.actor, name))
    return Filled(replace(case.ability, actions=strikes[name].reload), name)


@fills("area-fire", "auto-fire")
def _fire(case: Case) -> Filled:
    automatic = case.ability.name == "Auto-Fire"
    name = case.weapon_with("automatic" if automatic else "area")
    weapon = case.actor.sheet.strikes[name]
    shape, feet = weapon_area(weapon, automatic)
    if not automatic:
        spend_ammunition(case.play, case.actor, name, weapon.expend)
    dc, carries = (
        class_dc(case.actor) + item_bonus(weapon.traits)[1],
        weapon.range if shape == "burst" else None,
    )
    return Filled(replace(case.ability, damage=weapon.damage, dc=dc, area={shape: feet}, range=carries), name)


def weapon_area(weapon: Weapon, automatic: bool) -> tuple[Shape, int]:
    """Auto-Fire is a cone of half the increment. A cone or line with no size of its own is as long as the increment."""
    increment, written = weapon.range or 5, next((each for each in weapon.traits if each.startswith("area")), "")
    shape: Shape = "cone" if automatic or "cone" in written else "line" if "line" in written else "burst"
    feet = (
        increment // 10 * 5
        if automatic
        else trait_values(weapon.traits)["area"] or (5 if shape == "burst" else increment)
    )
    return shape, max(5, min(feet, 500))

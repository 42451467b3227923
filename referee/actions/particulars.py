"""Basic actions whose numbers depend on who takes them, with what, and on whom. Each fills in its table entry."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from turnlog.events.commands import Act
from turnlog.projections import positions, statistics
from turnlog.projections.state import Creature
from turnlog.referee.actions.riders import class_dc
from turnlog.referee.actions.strike import spend_ammunition, weapon_named
from turnlog.referee.map.drawing import door_beside
from turnlog.referee.map.jumping import leap_feet
from turnlog.referee.map.stealth import has_nowhere_to_hide
from turnlog.referee.play import Play
from turnlog.referee.refusal import invalid
from turnlog.referee.vetting import statistic
from turnlog.rules.abilities import Ability, Movement, Outcome, Subordinate
from turnlog.rules.degrees import (
    CRITICAL_FAILURE,
    CRITICAL_SUCCESS,
    PROFICIENCY_STEP,
    SUCCESS,
    Proficiency,
    dc_by_level,
)
from turnlog.rules.dice import Damage, Formula
from turnlog.rules.durations import Lasts
from turnlog.rules.modifiers import Modifier, total_of
from turnlog.rules.names import slug
from turnlog.rules.sheet import Weapon
from turnlog.rules.space.areas import Shape
from turnlog.rules.tables.traits import trait_values


class Case(NamedTuple):
    play: Play
    command: Act
    actor: Creature
    target: Creature  # the actor, if there is no other
    ability: Ability

    def lacks(self, message: str) -> None:
        self.play.object("cannot-act", message, self.actor.id)

    def weapon_with(self, trait: str) -> str:
        strikes = self.actor.sheet.strikes
        fitting = [name for name, weapon in strikes.items() if trait in trait_values(weapon.traits)]
        name = weapon_named(self.actor, self.command.with_) if self.command.with_ else next(iter(fitting), None)
        if name is None or name not in fitting:
            raise invalid(f"{self.ability.name} takes a weapon with the {trait} trait.")
        return name


class Filled(NamedTuple):
    ability: Ability
    weapon: str | None = None
    modifiers: tuple[Modifier, ...] = ()
    detail: str | None = None
    open_dc: bool = False


Filler = Callable[[Case], Filled]
PARTICULARS: dict[str, Filler] = {}


def _fills(*actions: str) -> Callable[[Filler], Filler]:
    def register(fill: Filler) -> Filler:
        PARTICULARS.update(dict.fromkeys(actions, fill))
        return fill

    return register


@_fills("raise-a-shield")
def _raise_a_shield(case: Case) -> Filled:
    shield = case.actor.sheet.shield
    if shield is None:
        raise invalid(f"{case.actor.name} has no shield.")
    if 2 * case.actor.resources["shield_hp"] <= shield.hp:
        case.lacks(f"{case.actor.name}'s shield is broken.")
    return Filled(replace(case.ability, modifiers=(Modifier("ac", "circumstance", shield.ac),)))


@_fills("parry")
def _parry(case: Case) -> Filled:
    return Filled(case.ability, case.weapon_with("parry"))


@_fills("boost")
def _boost(case: Case) -> Filled:
    return Filled(replace(case.ability, lasts=Lasts("source-turn-end")), case.weapon_with("boost"))


@_fills("reload")
def _reload(case: Case) -> Filled:
    strikes = case.actor.sheet.strikes
    loaded = [name for name, weapon in strikes.items() if weapon.magazine is not None]
    name = loaded[0] if len(loaded) == 1 and not case.command.with_ else weapon_named(case.actor, case.command.with_)
    if name not in loaded:
        raise invalid(f"The {name} has no magazine to reload.")
    return Filled(replace(case.ability, actions=strikes[name].reload), name)


@_fills("area-fire", "auto-fire")
def _fire(case: Case) -> Filled:
    automatic = case.ability.name == "Auto-Fire"
    name = case.weapon_with("automatic" if automatic else "area")
    weapon = case.actor.sheet.strikes[name]
    shape, feet = weapon_area(weapon, automatic)
    if not automatic:
        spend_ammunition(case.play, case.actor, name, weapon.expend)
    dc, carries = (
        class_dc(case.actor) + trait_values(weapon.traits).get("tracking", 0),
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


@_fills("disarm")
def _disarm(case: Case) -> Filled:
    filled = _maneuver(case)
    if case.play.game.switches.disarm_lasts_until_regripped:
        return filled
    brief = replace(case.ability.outcomes[SUCCESS], lasts=Lasts("target-turn-start"))
    return filled._replace(ability=replace(filled.ability, outcomes={**case.ability.outcomes, SUCCESS: brief}))


@_fills("interact")
def _interact(case: Case) -> Filled:
    """On another creature, it shakes a sleeper awake."""
    return Filled(case.ability if case.target.id == case.actor.id else replace(case.ability, lose=(), procedure="wake"))


@_fills("treat-poison", "treat-disease")
def _treat_affliction(case: Case) -> Filled:
    kind = "disease" if "downtime" in case.ability.traits else "poison"
    if kind == "disease" and case.play.game.encounter:
        raise invalid("Treat Disease takes 8 hours, so it cannot be done in an encounter.")
    courses = [each.course for each in case.target.profile.effects if each.course]
    dcs = [course.affliction.dc for course in courses if kind in course.affliction.traits]
    if not dcs:
        raise invalid(f"{case.target.name} has no {kind} to treat.")
    return Filled(replace(case.ability, dc=max(dcs) if case.command.dc is None else case.command.dc))


@_fills("hide")
def _hide(case: Case) -> Filled:
    if has_nowhere_to_hide(case.play.game, case.actor):
        case.lacks(f"{case.actor.name} has neither cover nor concealment to Hide in.")
    return Filled(case.ability)


@_fills("door")
def _door(case: Case) -> Filled:
    if door_beside(case.play.game, case.actor, None) is None:
        raise invalid(f"There is no door beside {case.actor.name}.")
    return Filled(case.ability)


@_fills("trip", "shove", "grapple", "reposition")
def _maneuver(case: Case) -> Filled:
    maneuver = slug(case.ability.name or "")
    _check_destination(case, maneuver)
    if not case.command.with_:
        return Filled(case.ability)
    name = weapon_named(case.actor, case.command.with_)
    weapon = case.actor.sheet.strikes[name]
    traits = trait_values(weapon.traits)
    bonus = (Modifier("athletics", "item", traits["tracking"], (), name),) if "tracking" in traits else ()
    if maneuver == "trip" and "ranged-trip" in traits:
        penalty = Modifier("athletics", "circumstance", -2, (), "ranged trip")
        return Filled(replace(case.ability, range=weapon.range or traits.get("thrown") or 5), name, (*bonus, penalty))
    return Filled(case.ability, case.weapon_with(maneuver), bonus)


def _check_destination(case: Case, maneuver: str) -> None:
    actor, target, to = case.actor, case.target, case.command.to
    if not (to and actor.at and target.at):
        return
    moved = replace(target, at=to)
    if maneuver == "shove" and positions.within(actor, moved, positions.distance(actor, target) or 0):
        raise invalid(f"Shove moves {target.name} away from {actor.name}; Reposition moves it about.")
    weapon = actor.sheet.strikes.get(case.command.with_ or "")
    reach = positions.reach_of(actor.sheet, weapon) if weapon else actor.sheet.reach
    if maneuver == "reposition" and not positions.in_reach(actor, moved, reach):
        case.play.object("too-far", f"{target.name} must stay within {actor.name}'s reach.", actor.id)


@_fills("escape")
def _escape(case: Case) -> Filled:
    actor, game = case.actor, case.play.game
    holds = [grant for grant in actor.profile.grants if grant.condition in ("grabbed", "restrained", "immobilized")]
    dcs = [grant.dc for grant in holds if grant.dc is not None] or [
        total_of(statistics.dc_terms(game.creatures[grant.source], "athletics"))
        for grant in holds
        if grant.source in game.creatures and grant.source
    ]
    if not dcs and case.target.id != actor.id:
        dcs = [total_of(statistics.dc_terms(case.target, "athletics"))]
    if case.command.stat and case.ability.check not in ("athletics", "acrobatics"):
        raise invalid("Escape is rolled with Athletics, Acrobatics or an unarmed attack.")
    dc = case.command.dc if case.command.dc is not None else max(dcs, default=None)
    if dc is None and holds:
        raise invalid(
            f'Nothing says how hard it is for {actor.name} to Escape; name the holder as "target", or give a "dc".'
        )
    if case.command.with_:
        name = case.weapon_with("unarmed")
        return Filled(
            replace(case.ability, check=None, attack=actor.sheet.strikes[name].attack or 0, dc=dc, targets=0), name
        )
    best = max(("athletics", "acrobatics"), key=lambda skill: total_of(statistics.check_terms(actor, skill)))
    return Filled(replace(case.ability, check=case.ability.check if case.command.stat else best, dc=dc))


@_fills("retch")
def _retch(case: Case) -> Filled:
    dcs = [grant.dc for grant in case.actor.profile.grants if grant.condition == "sickened" and grant.dc is not None]
    dc = case.command.dc if case.command.dc is not None else max(dcs, default=None)
    if dc is None and "sickened" in case.actor.profile.conditions:
        raise invalid(f'Nothing says what sickened {case.actor.name}; give its "dc".')
    return Filled(replace(case.ability, dc=dc))


_TREATMENT: dict[int, tuple[int, Proficiency]] = {
    15: (0, "trained"),
    20: (10, "expert"),
    30: (30, "master"),
    40: (50, "legendary"),
}


@_fills("battle-medicine", "treat-wounds")
def _medicine(case: Case) -> Filled:
    treats = "exploration" in case.ability.traits
    if treats and case.play.game.encounter:
        raise invalid("Treat Wounds takes 10 minutes, so it cannot be done in an encounter.")
    if case.ability.dc not in _TREATMENT:
        raise invalid(f"{case.ability.name} is attempted at DC 15, 20, 30 or 40.")
    bonus, needed = _TREATMENT[case.ability.dc]
    if PROFICIENCY_STEP[case.actor.sheet.proficiencies.get("medicine", needed)] < PROFICIENCY_STEP[needed]:
        case.lacks(f"{case.actor.name} must be {needed} in Medicine for that DC.")
    outcomes = {
        CRITICAL_SUCCESS: Outcome(heal=Formula(4, 8, bonus), lose=("wounded",) * treats),
        SUCCESS: Outcome(heal=Formula(2, 8, bonus), lose=("wounded",) * treats),
        CRITICAL_FAILURE: Outcome(damage=Damage.parse("1d8")),
    }
    return Filled(replace(case.ability, outcomes=outcomes), open_dc=True)


@_fills("administer-first-aid")
def _first_aid(case: Case) -> Filled:
    dying = case.target.profile.value_of("dying")
    if dying and case.command.damage_type is None:
        outcomes = {SUCCESS: Outcome(lose=("dying",)), CRITICAL_FAILURE: Outcome(change={"dying": 1})}
        return Filled(replace(case.ability, dc=15 + dying, outcomes=outcomes), open_dc=True)
    if not any(grant.damage and grant.damage.type == "bleed" for grant in case.target.profile.grants):
        raise invalid(f"{case.target.name} is neither dying nor bleeding.")
    outcomes = {SUCCESS: Outcome(procedure="stanch"), CRITICAL_FAILURE: Outcome(procedure="bleed-now")}
    return Filled(replace(case.ability, dc=case.command.dc or 15, outcomes=outcomes), detail="bleed")


@_fills("assist-recovery")
def _assist_recovery(case: Case) -> Filled:
    kinds = [grant.damage.type for grant in case.target.profile.grants if grant.damage]
    kind = slug(case.command.damage_type) if case.command.damage_type else next(iter(kinds), None)
    if kind not in kinds:
        raise invalid(f"{case.target.name} has no such persistent damage.")
    if not 10 <= (case.command.dc or 15) <= 15:
        raise invalid("The flat check with help is DC 15, and at best DC 10.")
    return Filled(case.ability, detail=kind)


@_fills("aid")
def _aid(case: Case) -> Filled:
    if case.target.id == case.actor.id:
        raise invalid("Aid is for someone else: name the ally as the target.")
    if case.command.stat:
        return Filled(case.ability, detail=statistic(case.command.stat, case.actor.sheet))
    if not case.actor.sheet.strikes:
        raise invalid(f'Say which skill {case.actor.name} helps with, in "stat".')
    return Filled(case.ability, weapon_named(case.actor, case.command.with_ or next(iter(case.actor.sheet.strikes))))


@_fills("recall-knowledge")
def _recall_knowledge(case: Case) -> Filled:
    about_a_creature = case.target.id != case.actor.id and case.command.dc is None
    ability = replace(case.ability, dc=dc_by_level(case.target.sheet.level)) if about_a_creature else case.ability
    return Filled(ability, detail=case.command.fact)


@_fills("disable-a-device")
def _disable_a_device(case: Case) -> Filled:
    hazard = case.target.sheet.hazard
    if hazard is None:
        raise invalid(f"{case.target.name} is not a hazard.")
    ways = {slug(skill): dc for skill, dc in hazard.disable.items()}
    best = max(ways, key=lambda skill: total_of(statistics.check_terms(case.actor, skill)), default="thievery")
    skill = case.ability.check if case.command.stat else best
    if skill not in ways and case.command.dc is None:
        raise invalid(f"{case.target.name} cannot be disabled with {skill}.")
    return Filled(replace(case.ability, check=skill, dc=ways.get(skill or "", case.command.dc)))


@_fills("command")
def _command(case: Case) -> Filled:
    if case.target.sheet.master != case.actor.id:
        raise invalid(f"{case.target.name} is not {case.actor.name}'s minion.")
    if case.target.profile.mark("commanded"):
        case.lacks(f"{case.target.name} has already been commanded this turn.")
    return Filled(case.ability)


@_fills("command-an-animal")
def _command_an_animal(case: Case) -> Filled:
    if case.target.sheet.master == case.actor.id:  # a companion needs no check
        return Filled(replace(_command(case).ability, check=None, targets=1, outcomes={}, procedure="command-minion"))
    if "animal" not in case.target.sheet.traits:
        raise invalid(f"{case.target.name} is not an animal.")
    return Filled(case.ability)


@_fills("mount")
def _mount(case: Case) -> Filled:
    if statistics.size_difference(case.target, case.actor) < 1 or case.target.side != case.actor.side:
        case.lacks(f"A mount is willing, and larger than its rider; {case.target.name} is not.")
    return Filled(case.ability)


@_fills("refocus")
def _refocus(case: Case) -> Filled:
    actor = case.actor
    if case.play.game.encounter:
        raise invalid("Refocus takes 10 minutes, so it cannot be done in an encounter.")
    if actor.resources.get("focus", 0) >= actor.sheet.focus:
        raise invalid(f"{actor.name} has no Focus Point to regain.")
    if actor.profile.mark("refocused") and not case.play.game.switches.refocus_repeats:
        case.lacks(f"{actor.name} must spend a Focus Point before it can Refocus again.")
    return Filled(case.ability)


@_fills("leap")
def _leap(case: Case) -> Filled:
    if not (feet := leap_feet(case.actor)):
        case.lacks(f"{case.actor.name} needs a Speed of 15 feet to Leap.")
    return Filled(replace(case.ability, does=(Subordinate("stride", feet=feet or 10, mode="jump"),)))


@_fills("balance")
def _balance(case: Case) -> Filled:
    feet = statistics.speed(case.actor)
    moves = {
        degree: Outcome(does=(Subordinate("stride", feet=most),))
        for degree, most in ((CRITICAL_SUCCESS, feet), (SUCCESS, max(5, feet // 10 * 5)))
    }
    going = case.command.to or case.command.path
    outcomes = moves if going else {SUCCESS: Outcome()}
    return Filled(replace(case.ability, outcomes=case.ability.outcomes | outcomes))


@_fills("fly", "swim", "climb", "burrow")
def _other_speed(case: Case) -> Filled:
    mode: Movement = slug(case.ability.name or "")  # type: ignore[assignment]
    if feet := statistics.speed(case.actor, mode):
        return Filled(replace(case.ability, does=(Subordinate("stride", feet=feet, mode=mode),)))
    if mode in ("fly", "burrow") or case.command.dc is None:
        raise invalid(
            f"{case.actor.name} has no {mode} Speed"
            + ("." if mode in ("fly", "burrow") else '; give the Athletics "dc".')
        )
    land = statistics.speed(case.actor)
    usual = (5 if mode == "climb" else 10) + 5 * (land // 40 if mode == "climb" else land // 20)
    outcomes = {
        CRITICAL_SUCCESS: Outcome(does=(Subordinate("stride", feet=usual + 5, mode=mode),)),
        SUCCESS: Outcome(does=(Subordinate("stride", feet=usual, mode=mode),)),
        CRITICAL_FAILURE: Outcome(note="it falls" if mode == "climb" else "it loses a round of air"),
    }
    return Filled(replace(case.ability, does=(), check="athletics", outcomes=outcomes))

"""Athletics maneuvers, and getting out of them."""

from msgspec.structs import replace

from turnlog.projections import positions, statistics
from turnlog.referee.actions.particulars.case import Case, Filled, fills
from turnlog.referee.actions.strike import weapon_named
from turnlog.referee.refusal import invalid
from turnlog.rules.degrees import (
    CRITICAL_SUCCESS,
    SUCCESS,
)
from turnlog.rules.durations import Lasts
from turnlog.rules.gear.carrying import free_hands
from turnlog.rules.modifiers import Modifier, total_of
from turnlog.rules.names import slug, unknown
from turnlog.rules.powers.abilities import Outcome
from turnlog.rules.space.reach import reach_of
from turnlog.rules.tables.traits import item_bonus, trait_values


@fills("trip", "shove", "grapple", "reposition")
def _maneuver(case: Case) -> Filled:
    maneuver = slug(case.ability.name or "")
    _check_destination(case, maneuver)
    if not case.command.with_:
        if (
            case.actor.profile.gear
            and case.actor.sheet.hands
            and free_hands(case.actor.sheet, case.actor.profile.gear) < 1
        ):
            case.lacks(f"{case.ability.name} takes a free hand, or a weapon with that trait.")
        return Filled(case.ability)
    name = weapon_named(case.actor, case.command.with_)
    weapon = case.actor.sheet.strikes[name]
    traits = trait_values(weapon.traits)
    bonus = (Modifier("athletics", "item", value, (), name),) if (value := item_bonus(weapon.traits)[1]) else ()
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
    reach = reach_of(actor.sheet, weapon)
    if maneuver == "reposition" and not positions.in_reach(actor, moved, reach):
        case.play.object("too-far", f"{target.name} must stay within {actor.name}'s reach.", actor.id)


@fills("disarm")
def _disarm(case: Case) -> Filled:
    filled, target, outcomes = _maneuver(case), case.target, dict(case.ability.outcomes)
    if not case.play.game.switches.disarm_lasts_until_regripped:
        outcomes[SUCCESS] = replace(outcomes[SUCCESS], lasts=Lasts("target-turn-start"))
    held = {name: item for name, item in target.profile.gear.items() if item.carried == "held"}
    name = case.command.item or min(held, key=lambda each: held[each].weapon is None, default=None)
    if name and name not in held:
        raise unknown(f"item in {target.name}'s hands named", name, held)
    if name:
        loosened, easier = outcomes[SUCCESS].modifiers
        outcomes[SUCCESS] = replace(
            outcomes[SUCCESS], modifiers=(replace(loosened, when=(f"with:{name}"[:80],)), easier)
        )
        outcomes[CRITICAL_SUCCESS] = Outcome(procedure="knock-away")
    return filled._replace(ability=replace(filled.ability, outcomes=outcomes), detail=name)


@fills("escape")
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

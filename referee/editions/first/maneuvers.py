"""Attacks that deal no damage: combat maneuvers, and covering and harrying fire. Also Demoralize, Feint and Escape."""

from msgspec.structs import replace

from turnlog.events.commands import Strike
from turnlog.events.facts import CheckRolled
from turnlog.events.records import Effect, Grant
from turnlog.events.steps import Attack, Use
from turnlog.projections import positions, statistics
from turnlog.projections.state import Creature
from turnlog.referee.actions import weapons
from turnlog.referee.actions.costs import BY_ITSELF
from turnlog.referee.actions.particulars.case import Case, Filled
from turnlog.referee.actions.procedures import PROCEDURES, procedure
from turnlog.referee.actions.strike import check_weapon
from turnlog.referee.actions.targeting import has_acted_against, has_attacked
from turnlog.referee.actions.weapons import Shot, Wielding
from turnlog.referee.editions.first import attacks
from turnlog.referee.editions.first.particulars import fills
from turnlog.referee.gear.inventory import damage_item, item_named, known_to
from turnlog.referee.health.damage_rolls import pieces_of, roll_damage
from turnlog.referee.lasting.conditions import gain
from turnlog.referee.lasting.effects import begin, mark, timing
from turnlog.referee.lasting.ending import break_free, end_named, let_go
from turnlog.referee.map.forced import push
from turnlog.referee.play import Play
from turnlog.referee.refusal import invalid
from turnlog.referee.rolls import Difficulty, degree_of, roll_check
from turnlog.referee.vetting.names import among
from turnlog.rules.degrees import SUCCESSES
from turnlog.rules.dice import Damage
from turnlog.rules.durations import Lasts
from turnlog.rules.editions.first.actions import DIRTY_TRICKS
from turnlog.rules.gear.arms import Weapon
from turnlog.rules.gear.grades import hp_of
from turnlog.rules.modifiers import Modifier, Term, total_of
from turnlog.rules.space.reach import reach_of

_BARE_HANDS = Wielding("", Weapon(Damage.parse("1d3 bludgeoning"), name="bare hands"), {}, None, 0, "str")
_UNTIL_NEXT_TURN, _THROUGH_NEXT_TURN = Lasts("source-turn-start"), Lasts("source-turn-end")
_SUPPRESSING_AC = 15


def _fives_over(check: CheckRolled) -> int:
    return max(0, check.total - (check.dc or 0)) // 5


def _rounds(count: int) -> Lasts:
    return Lasts.parse(f"{count} rounds")


@fills("bull-rush", "dirty-trick", "disarm", "grapple", "reposition", "sunder", "trip")
def _prepare_a_maneuver(case: Case) -> Filled:
    """With a base attack bonus it needs no weapon; a sheet of totals lends a melee attack's."""
    actor, target, command, name = case.actor, case.target, case.command, case.name
    if target.id == actor.id:
        raise invalid(f"{case.ability.name} is used on someone else.")
    armed = command.with_ or (case.weapons_of("melee") and (name == "sunder" or actor.sheet.bab is None))
    weapon = case.weapon_of("melee") if armed else None
    detail = among(command.condition or DIRTY_TRICKS[0], DIRTY_TRICKS, "dirty trick") if name == "dirty-trick" else None
    if name in ("disarm", "sunder"):
        seen = known_to(case.play, actor, target)
        seen = {
            key: item
            for key, item in seen.items()
            if item.carried == "held" or (name == "sunder" and item.carried == "worn")
        }
        detail = (
            item_named(target, command.item, seen)[0]
            if command.item
            else min(seen, key=lambda key: seen[key].weapon is None, default=None)
        )
    if name == "reposition" and command.to and actor.at:
        reach = reach_of(actor.sheet, actor.sheet.strikes.get(weapon or ""))
        if not positions.in_reach(actor, replace(target, at=command.to), reach):
            case.play.object("too-far", f"{target.name} must stay within {actor.name}'s reach.", actor.id)
    return Filled(case.ability, weapon, detail=detail)


@procedure
def _maneuver(play: Play, use: Use, actor: Creature, target: Creature) -> None:
    game, tags = play.game, (use.id, "attack", "melee")
    held = (
        weapons.wielding(actor, actor, use.weapon) if use.weapon in actor.sheet.strikes and use.weapon else _BARE_HANDS
    )
    shot = Shot(actor, target, tags, (), positions.cover_from(game, actor, target), None, use.modifiers, "kac")
    dc, _, edge = attacks.guard(game, shot)
    attack, facts = (
        Attack(Strike(actor.id, target.id, modifiers=use.modifiers), None),
        weapons.facts_between(actor, target, tags),
    )
    terms = attacks.attack_terms(actor, target, attack, held, facts, edge)
    dc = replace(dc, terms=(*dc.terms, Term("combat maneuver", 8)))
    check = roll_check(play, actor, "attack", use.activity.name or use.id, use.id, terms, dc)
    works = degree_of(check) in SUCCESSES and attacks.hit_stands(play, game, actor, target)
    has_attacked(play, actor, target, True)
    if works and use.id == "sunder":
        _sunder(play, use, actor, target, held, attacks.damage_terms(actor, attack, held, facts))
    elif works:
        _overpower(play, use, actor, target, _fives_over(check))


def _overpower(play: Play, use: Use, actor: Creature, target: Creature, fives: int) -> None:
    match use.id:
        case "reposition" if use.to is None:
            play.note(target.id, f"can be moved {5 + 5 * fives} feet, which the GM places", use.id)
        case "bull-rush" | "reposition":
            push(play, actor, target, 5 + 5 * fives, use.to if use.id == "reposition" else None)
        case "trip":
            gain(play, target.id, "off-kilter" if play.game.ground.map.zero_gravity else "prone", True, use.id)
        case "grapple":
            let_go(play, actor.id, target.id)
            hold = Grant(0, "", held=True, **timing(play, _THROUGH_NEXT_TURN, actor.id, target.id))
            gain(play, target.id, "pinned" if fives else "grappled", True, use.id, hold)
        case "dirty-trick":
            trick = Effect(0, use.id, "Dirty trick", True, **timing(play, _rounds(1 + fives), actor.id, target.id))
            begin(play, target.id, trick, use.id, {use.detail or DIRTY_TRICKS[0]: True})
        case "disarm" if use.detail:
            PROCEDURES["knock-away"](play, use, actor, target)
        case "disarm":
            play.note(target.id, "drops what it holds", use.id)


def _sunder(play: Play, use: Use, actor: Creature, target: Creature, held: Wielding, terms: list[Term]) -> None:
    rolled = roll_damage(play, actor.id, pieces_of(held.label, held.weapon.damage.parts), terms)
    item = target.profile.gear.get(use.detail or "")
    if use.detail and item and hp_of(item):
        damage_item(play, target.id, use.detail, sum(each.amount for each in rolled.instances), use.id)
    else:
        play.note(target.id, "has an item struck, whose Hit Points the GM keeps", use.id)


@fills("covering-fire", "harrying-fire")
def _prepare_to_suppress(case: Case) -> Filled:
    actor, target, covering = case.actor, case.target, case.name == "covering-fire"
    if target.id == actor.id or covering != (target.side == actor.side):
        raise invalid(f"{case.ability.name} takes {'an ally' if covering else 'a foe'} as its target.")
    weapon = case.weapon_of("ranged")
    check_weapon(case.play, actor, target, weapons.wielding(actor, target, weapon), BY_ITSELF)
    if not positions.line_of_effect(case.play.game, actor, target):
        case.play.object("too-far", f"{target.name} is behind a wall, with no line of effect.", actor.id)
    return Filled(case.ability, weapon)


@procedure
def _suppress(play: Play, use: Use, actor: Creature, target: Creature) -> None:
    if use.weapon is None or use.weapon not in actor.sheet.strikes:
        return
    held, label = weapons.wielding(actor, target, use.weapon), use.activity.name or use.id
    facts = weapons.facts_between(actor, target, (use.id, *weapons.strike_tags(held)))
    terms = attacks.attack_terms(
        actor, target, Attack(Strike(actor.id, modifiers=use.modifiers), None), held, facts, ()
    )
    check = roll_check(play, actor, "attack", label, use.id, terms, Difficulty.fixed(_SUPPRESSING_AC, True, "AC"))
    has_acted_against(play, actor, target)
    if degree_of(check) in SUCCESSES:
        covering = use.id == "covering-fire"
        name, bonus = (use.id, (Modifier("ac", "circumstance", 2),)) if covering else (f"harried:{actor.side}", ())
        mark(
            play,
            target.id,
            name,
            label,
            _UNTIL_NEXT_TURN,
            use.id,
            source=actor.id,
            modifiers=bonus,
            ends_on=("exploited",),
        )


@procedure
def _sway(play: Play, use: Use, actor: Creature, target: Creature) -> None:
    """Against 10 and the target's own skill, or 15 and one and a half times its CR, whichever is more."""
    stat, against = ("intimidate", "intimidate") if use.id == "demoralize" else ("bluff", "sense-motive")
    rating = target.sheet.level if target.sheet.challenge is None else target.sheet.challenge
    by_rating = [Term("DC", 15, "base"), Term("1½ × CR", int(1.5 * rating))]
    dc = Difficulty(max(statistics.dc_terms(target, against), by_rating, key=total_of), target.id)
    terms = statistics.check_terms(actor, stat, weapons.facts_between(actor, target, (use.id,)), use.modifiers)
    check = roll_check(play, actor, stat, f"{stat.title()} for {use.activity.name}", use.id, terms, dc)
    if degree_of(check) not in SUCCESSES:
        return
    if use.id == "demoralize":
        shaken = Grant(0, "", **timing(play, _rounds(1 + _fives_over(check)), actor.id, target.id))
        gain(play, target.id, "shaken", True, use.id, shaken)
    else:
        opening = (Modifier("ac", "untyped", -2, ("target:marked", "not:self:flat-footed")),)
        mark(
            play, target.id, f"feint:{actor.id}", "Feinted", _THROUGH_NEXT_TURN, use.id, source=actor.id,
            subject=actor.id, modifiers=opening, ends_on=("exploited",),
        )  # fmt: skip


@fills("escape")
def _prepare_to_escape(case: Case) -> Filled:
    creatures = case.play.game.creatures
    holds = [grant for grant in case.actor.profile.grants if grant.condition in ("grappled", "pinned")]
    holders = [creatures[each.source] for each in holds if each.source and each.source in creatures]
    dcs = [each.dc for each in holds if each.dc is not None]
    dcs += [10 + total_of(statistics.ac_terms(each, which="kac")) for each in holders]
    dc = max(dcs, default=None) if case.command.dc is None else case.command.dc
    if dc is None and holds:
        raise invalid(f'Nothing says what holds {case.actor.name}; give a "dc".')
    return Filled(replace(case.ability, dc=dc))


@procedure
def _slip_free(play: Play, use: Use, actor: Creature, bearer: Creature) -> None:
    break_free(play, actor.id, "escape")
    for name in ("grappled", "pinned"):
        end_named(play, actor.id, name, "escape")

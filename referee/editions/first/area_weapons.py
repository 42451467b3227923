"""Weapons that cover an area: explode, blast, line and automatic."""

from functools import cache, partial

from msgspec.structs import replace

from turnlog.events.commands import Strike
from turnlog.events.steps import Attack, Land, LetFly, Resolve, RollDamage, Use
from turnlog.projections import positions
from turnlog.projections.detection import located_by_side
from turnlog.projections.state import Creature, Game
from turnlog.referee.actions import weapons
from turnlog.referee.actions.costs import BY_ITSELF
from turnlog.referee.actions.particulars.case import Case, Filled
from turnlog.referee.actions.procedures import procedure
from turnlog.referee.actions.strike import check_weapon, leaves_the_hand, odds_of
from turnlog.referee.actions.targeting import has_attacked
from turnlog.referee.actions.weapons import Wielding
from turnlog.referee.editions.first import attacks, criticals
from turnlog.referee.editions.first.particulars import fills
from turnlog.referee.gear.supplies import spend_ammunition
from turnlog.referee.health.damage_rolls import blow_from, pieces_of, roll_damage
from turnlog.referee.map.aiming import Aim, aim
from turnlog.referee.play import Play
from turnlog.referee.refusal import Refusal, invalid
from turnlog.referee.rolls import Difficulty, degree_of, roll_check, roll_part
from turnlog.rules.degrees import CRITICAL_SUCCESS, SUCCESS, SUCCESSES, Degree
from turnlog.rules.dice import Formula
from turnlog.rules.editions.first.actions import AREA_PROPERTIES
from turnlog.rules.editions.first.arithmetic import degree
from turnlog.rules.modifiers import Modifier, total_of
from turnlog.rules.space.grid import Square

_CORNER_AC = 5
_LONGEST_AREA = 500  # feet
_PENALTIES = {"blast": 2, "automatic-fire": 4}
_CLOCKWISE = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))


@fills(*AREA_PROPERTIES)
def _prepare_an_area(case: Case) -> Filled:
    play, actor, command = case.play, case.actor, case.command
    held = weapons.wielding(actor, actor, case.weapon_with(AREA_PROPERTIES[case.name]), thrown=True)
    if not held.increment:
        raise invalid(f"The {held.label} has no range.")
    if not (command.target or command.targets or command.origin or command.toward):
        raise invalid(f'{case.ability.name} needs "{"origin" if case.name == "explode" else "toward"}", or "targets".')
    if case.name == "automatic-fire":
        if "unwieldy" in held.traits:
            case.lacks(f"The {held.label} is unwieldy, and cannot make a full attack.")
        play.try_out(lambda: spend_ammunition(play, actor, held.id, 2 * held.weapon.expend))
    else:
        check_weapon(play, actor, actor, held, BY_ITSELF)
    sizes = {"explode": held.traits.get("explode", 0), "automatic-fire": held.increment // 10 * 5}
    area = dict.fromkeys(case.ability.area, max(5, min(sizes.get(case.name, held.increment), _LONGEST_AREA)))
    increments = play.game.switches.thrown_increments if held.is_thrown else play.game.switches.range_increments
    return Filled(
        replace(case.ability, area=area, range=held.increment * increments * (case.name == "explode")), held.id
    )


def _attack(use: Use, target: Creature | None) -> Attack:
    penalty = _PENALTIES.get(use.id)
    extra = (Modifier("attack", "untyped", -penalty, (), use.activity.name or use.id),) if penalty else ()
    return Attack(
        Strike(use.actor, target.id if target else None, use.weapon, modifiers=(*use.modifiers, *extra), thrown=True),
        None,
    )


@procedure
def _explode(play: Play, use: Use, actor: Creature, bearer: Creature) -> None:
    if use.weapon is None or use.weapon not in actor.sheet.strikes:
        return
    origin = use.handling and use.handling.origin
    if origin:
        around = [replace(actor, at=(origin[0] - dx, origin[1] - dy)) for dx in (0, 1) for dy in (0, 1)]
        spot = min(around, key=lambda each: positions.distance(actor, each) or 0)
    else:
        spot = play.creature(use.targets[0])
    held, attack = weapons.wielding(actor, spot, use.weapon, thrown=True), _attack(use, None)
    facts = weapons.facts_between(actor, actor, weapons.strike_tags(held))
    terms = attacks.attack_terms(actor, actor, attack, held, facts, ())
    check = roll_check(play, actor, "attack", "the attack", "explode", terms, Difficulty.fixed(_CORNER_AC, True, "AC"))
    burst = replace(
        use.activity, name=held.label, actor=None, range=None, save="reflex", basic=True, damage=held.weapon.damage,
        dc=criticals.weapon_dc(actor, held, terms), traits=("area-damage", *{"nonlethal"} & held.traits.keys()),
    )  # fmt: skip
    skill = attacks.specialization(actor.sheet, held) if held.weapon.attack is None else 0
    extra = (Modifier("damage", "untyped", skill, (), "specialization"),) if skill else ()
    use = replace(use, activity=burst, modifiers=(*use.modifiers, *extra))
    has_attacked(play, actor, actor, False)
    if degree_of(check) not in SUCCESSES and origin and actor.at:
        origin, landed = _go_astray(play, use, actor, actor.at, origin)
        use = replace(use, **landed._asdict())
    elif degree_of(check) not in SUCCESSES:
        play.note(actor.id, "misses, and the GM says where it goes off", "explode")
        use = replace(use, targets=())
    play.then(Resolve(use))
    if leaves_the_hand(actor, held):
        play.then(LetFly(actor.id, held.id, origin or spot.at))


def _go_astray(play: Play, use: Use, actor: Creature, start: Square, origin: Square) -> tuple[Square, Aim]:
    """A 1 on the d8 falls short, and the rest go round clockwise. It stops where the thrower's line of effect does."""
    turn, squares = (
        roll_part(play, actor.id, label, Formula(1, sides), label).total
        for label, sides in (("direction", 8), ("squares astray", 4))
    )
    back = (start[0] + 0.5 - origin[0], start[1] + 0.5 - origin[1])
    short = max(_CLOCKWISE, key=lambda way: (way[0] * back[0] + way[1] * back[1]) / abs(complex(*way)))
    dx, dy = _CLOCKWISE[(_CLOCKWISE.index(short) + turn - 1) % len(_CLOCKWISE)]
    for far in range(min(squares, 4), 0, -1):
        corner = (origin[0] + far * dx, origin[1] + far * dy)
        if landed := _burst_at(play, use, actor, corner):
            play.note(actor.id, f"misses, and it goes off at {list(corner)}", "explode")
            return corner, landed
    return origin, Aim(use.targets, use.squares, use.covered)


def _burst_at(play: Play, use: Use, actor: Creature, corner: Square) -> Aim | None:
    trial = Play(play.game, play.dice, False)
    try:
        landed = aim(trial, actor, use.activity, (), corner, None)
        trial.uphold_objections()
    except Refusal:
        return None
    return landed


@procedure
def _sweep(play: Play, use: Use, actor: Creature, bearer: Creature) -> None:
    """Nearest first, and one roll of damage for all."""
    if use.weapon is None or use.weapon not in actor.sheet.strikes:
        return
    held, game = weapons.wielding(actor, actor, use.weapon, thrown=True), play.game
    caught = [each for name in use.targets if (each := game.creatures.get(name)) and not each.dead and name != actor.id]
    caught.sort(key=lambda each: positions.distance(actor, each) or 0)
    if use.id == "automatic-fire" and (left := actor.resources.get(f"ammo:{held.id}")) is not None:
        caught = caught[: left // max(1, 2 * held.weapon.expend)]
        play.set_resource(actor.id, f"ammo:{held.id}", 0, "ammunition")
    degrees = _along_a_line(play, use, actor, held, caught) if use.id == "line-fire" else [
        _attack_on(play, use, actor, each) for each in caught
    ]  # fmt: skip
    hits = [
        (target, result)
        for target, result in zip(caught, degrees, strict=True)
        if result in SUCCESSES and (use.id == "blast" or attacks.hit_stands(play, game, actor, target))
    ]
    for target in caught or [actor]:
        has_attacked(play, actor, target, False)
    # At a live table it always rolls damage, or its silence would say that nobody unseen was hit.
    if hits or (use.squares and play.dice.can_throw):
        _deal_damage(play, use, actor, held, hits)


def _is_known(game: Game, actor: Creature, target: Creature) -> bool:
    return target.side == actor.side or located_by_side(game, actor.side, target)


def _attack_on(play: Play, use: Use, actor: Creature, target: Creature) -> Degree:
    """Against a creature that its side has not found, no roll is logged, so none is counted."""
    _, _, terms, dc = odds_of(play.game, _attack(use, target))
    if _is_known(play.game, actor, target):
        return degree_of(roll_check(play, actor, "attack", f"the attack on {target.name}", "attack", terms, dc))
    (die,) = play.dice.roll(actor.id, Formula(1, 20), "the attack", False, secret=True).faces
    return _hit_or_miss(play.game, die, die + total_of(terms), dc)


def _hit_or_miss(game: Game, die: int, total: int, dc: Difficulty) -> Degree:
    result, _ = degree(die, total, total_of(dc.terms), "attack", game.switches)
    return SUCCESS if result is CRITICAL_SUCCESS else result


def _along_a_line(play: Play, use: Use, actor: Creature, held: Wielding, caught: list[Creature]) -> list[Degree]:
    """One roll against each armour class. Only the nearest can be hit critically, and none covers another."""
    game, attack = play.game, _attack(use, None)

    def armor_class(target: Creature) -> Difficulty:
        cover = positions.cover_from(game, actor, target)
        strike = replace(attack.strike, target=target.id, cover="none" if cover == "lesser" else cover)
        return odds_of(game, replace(attack, strike=strike)).dc

    nearest = next((each for each in caught if _is_known(game, actor, each)), None)
    facts = weapons.facts_between(actor, nearest or actor, weapons.strike_tags(held))
    terms = attacks.attack_terms(actor, actor, attack, held, facts, ())
    check = roll_check(play, actor, "attack", "the attack", "attack", terms, armor_class(nearest) if nearest else None)
    die = check.total - total_of(terms)
    return [
        degree_of(check) if each is nearest else _hit_or_miss(game, die, check.total, armor_class(each))
        for each in caught
    ]


def _deal_damage(play: Play, use: Use, actor: Creature, held: Wielding, hits: list[tuple[Creature, Degree]]) -> None:
    facts = weapons.facts_between(actor, actor, weapons.strike_tags(held))
    terms = attacks.damage_terms(actor, _attack(use, None), held, facts)
    roll = partial(roll_damage, play, actor.id, pieces_of(held.label, held.weapon.damage.parts), terms)
    rolled, second_roll = roll(), cache(roll)
    for target, result in hits:
        critical = result is CRITICAL_SUCCESS and use.id != "automatic-fire"
        doubled = critical and "critical-hits" not in target.sheet.immunities
        dealt, share = attacks.multiplied(rolled, second_roll, 1 + doubled)
        play.then(
            Land(blow_from(play, dealt, target.id, share, ("attack", *held.traits), held.weapon.material, critical))
        )
        step = RollDamage(_attack(use, target), CRITICAL_SUCCESS if critical else SUCCESS, 0, tuple(sorted(facts)))
        criticals.after_a_hit(play, actor, target, held, step, dealt)

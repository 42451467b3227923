"""Actions that are made of attacks and moves."""

from msgspec.structs import replace

from turnlog.events.commands import Strike
from turnlog.events.records import Effect
from turnlog.events.steps import Attack, Chore, Perform, RollDamage, Use
from turnlog.projections import positions, statistics
from turnlog.projections.state import Creature
from turnlog.referee.actions import weapons
from turnlog.referee.actions.costs import BY_ITSELF, Manner
from turnlog.referee.actions.particulars.case import PARTICULARS as COMMON
from turnlog.referee.actions.particulars.case import Case, Filled
from turnlog.referee.actions.procedures import procedure
from turnlog.referee.actions.strike import begin_strike, check_weapon, odds_of, weapon_named
from turnlog.referee.actions.targeting import has_attacked
from turnlog.referee.editions.first.particulars import fills
from turnlog.referee.health.dying import die
from turnlog.referee.lasting.effects import begin, mark, timing
from turnlog.referee.map.footing import Footing
from turnlog.referee.map.movement import Course, move
from turnlog.referee.play import Play, chore
from turnlog.referee.refusal import invalid
from turnlog.referee.rolls import Difficulty, degree_of, roll_check
from turnlog.rules.degrees import CRITICAL_SUCCESS, SUCCESS, SUCCESSES
from turnlog.rules.durations import Lasts
from turnlog.rules.modifiers import Modifier
from turnlog.rules.powers.abilities import Outcome, Subordinate
from turnlog.rules.space import grid
from turnlog.rules.space.grid import Square
from turnlog.rules.space.reach import reach_of

_UNTIL_NEXT_TURN = Lasts("source-turn-start")
_FARTHEST = 600  # feet


def _attack_with(weapon: str | None, penalty: int = 0, source: str = "") -> Subordinate:
    modifiers = (Modifier("attack", "untyped", -penalty, (), source),) if penalty else ()
    return Subordinate("strike", weapon, modifiers=modifiers)


@fills("full-attack")
def _prepare_both_attacks(case: Case) -> Filled:
    """Both are tried out, so that neither is found impossible once the first die has fallen."""
    play, actor, command = case.play, case.actor, case.command
    first = weapon_named(actor, command.with_)
    pairs = (
        (case.target.id, first),
        (command.second_target or case.target.id, weapon_named(actor, command.second_with or first)),
    )
    for _, name in pairs:
        if "unwieldy" in actor.sheet.strikes[name].traits:
            case.lacks(f"The {actor.sheet.strikes[name].name or name} is unwieldy, and cannot make a full attack.")
            return Filled(case.ability, first)

    def begin_both() -> None:
        for target, name in pairs:
            begin_strike(play, Attack(Strike(actor.id, target, name), None), Manner(subordinate=True))

    play.try_out(begin_both)
    return Filled(case.ability, first)


@procedure
def _full_attack(play: Play, use: Use, actor: Creature, target: Creature) -> None:
    assert use.handling
    play.then(
        Perform(use, target.id, _attack_with(use.weapon, 4, "full attack")),
        Perform(use, use.handling.second_target or target.id, _attack_with(use.handling.second_with, 4, "full attack")),
    )


@fills("fight-defensively")
def _prepare_to_defend(case: Case) -> Filled:
    """With no target it is only declared, for the attack or the full attack that follows."""
    if case.target.id != case.actor.id:
        return Filled(case.ability, weapon_named(case.actor, case.command.with_))
    if case.play.game.has_turn(case.actor.id) and "standard" not in statistics.action_types(case.actor):
        case.lacks(f"{case.actor.name} must fight defensively before it attacks, not after.")
    return Filled(replace(case.ability, takes="free"))


@procedure
def _fight_defensively(play: Play, use: Use, actor: Creature, target: Creature) -> None:
    stance = (Modifier("attack", "untyped", -4), Modifier("ac", "untyped", 2))
    mark(play, actor.id, use.id, "Fighting defensively", _UNTIL_NEXT_TURN, use.id, modifiers=stance)
    if target.id != actor.id:
        play.then(Perform(use, target.id, _attack_with(use.weapon)))


def _straight_path(play: Play, use: Use, actor: Creature, path: tuple[Square, ...]) -> tuple[Square, ...]:
    """A run or a charge goes straight, and over no difficult terrain."""
    if actor.at is None or not path:
        return path
    if path != tuple(grid.straight_line(actor.at, path[-1])):
        play.object("invalid", f'{use.activity.name} goes in a straight line; give only its end, in "to".', actor.id)
    footing = Footing(play.game, actor)
    if any(footing.terrain(here, there) for here, there in zip((actor.at, *path), path, strict=False)):
        play.object("too-far", f"{actor.name} cannot {use.id} over difficult terrain.", actor.id)
    return path


def _line_to(actor: Creature, goal: Square | None) -> tuple[Square, ...]:
    if not (actor.at and goal):
        return ()
    if max(abs(actor.at[0] - goal[0]), abs(actor.at[1] - goal[1])) > _FARTHEST // 5:
        raise invalid(f"{list(goal)} is more than {_FARTHEST} feet away.")
    return tuple(grid.straight_line(actor.at, goal))


def _in_the_way(play: Play, actor: Creature, path: tuple[Square, ...]) -> Creature | None:
    """An ally that is not helpless. Foes bar any move, so they are left to the move itself."""
    for each in play.game.creatures.values():
        upright = each.id != actor.id and not each.dead and "helpless" not in each.profile.conditions
        if upright and each.side == actor.side and each.space and not set(path).isdisjoint(each.space.squares()):
            return each
    return None


@fills("charge")
def _prepare_to_charge(case: Case) -> Filled:
    return Filled(case.ability, case.weapon_of("melee"))


@procedure
def _charge(play: Play, use: Use, actor: Creature, target: Creature) -> None:
    """It stops in the first square from which it reaches the target."""
    path = use.path or _line_to(actor, use.to or target.at)
    if actor.at and target.at:
        reach = reach_of(actor.sheet, actor.sheet.strikes.get(use.weapon or ""))
        reaching = (
            index
            for index, at in enumerate((actor.at, *path))
            if positions.in_reach(replace(actor, at=at), target, reach)
        )
        path = _straight_path(play, use, actor, path[: next(reaching, len(path))])
        if blocker := _in_the_way(play, actor, path):
            play.object("too-far", f"{blocker.name} is in the way of the charge.", actor.id)
        if len(path) < 2:
            play.object("too-far", f"A charge takes at least 10 feet, and {target.name} is too near.", actor.id)
    mark(play, actor.id, use.id, "Charged", _UNTIL_NEXT_TURN, use.id, modifiers=(Modifier("ac", "untyped", -2),))
    use = replace(use, path=path, to=None)
    if path or actor.at is None:
        play.then(Perform(use, target.id, Subordinate("stride", speeds=2)))
    play.then(Perform(use, target.id, _attack_with(use.weapon, 2, "charge")))


@procedure
def _hurry(play: Play, use: Use, actor: Creature, bearer: Creature) -> None:
    if use.id == "withdraw":
        move(play, actor, Course(use.path, use.to, min(_FARTHEST, 2 * statistics.speed(actor)), withdrawing=True))
        return
    path = _straight_path(play, use, actor, use.path or _line_to(actor, use.to))
    running = Effect(0, use.id, "Running", True, **timing(play, _UNTIL_NEXT_TURN, actor.id, actor.id))
    begin(play, actor.id, running, use.id, {"flat-footed": True})
    move(play, actor, Course(path, None if path else use.to, min(_FARTHEST, 4 * statistics.speed(actor))))


@fills("climb", "swim")
def _by_athletics(case: Case) -> Filled:
    filled = COMMON[case.name](case)
    if not filled.ability.check:
        return filled
    half = replace(filled.ability.outcomes[SUCCESS].does[0], feet=statistics.half_speed(case.actor))
    return Filled(replace(filled.ability, outcomes={SUCCESS: Outcome(does=(half,))}))


@fills("coup-de-grace")
def _prepare_to_finish(case: Case) -> Filled:
    weapon = weapon_named(case.actor, case.command.with_)
    check_weapon(case.play, case.actor, case.target, weapons.wielding(case.actor, case.target, weapon), BY_ITSELF)
    return Filled(case.ability, weapon)


@procedure
def _coup_de_grace(play: Play, use: Use, actor: Creature, target: Creature) -> None:
    attack = Attack(Strike(actor.id, target.id, use.weapon, modifiers=use.modifiers), None)
    if use.weapon not in actor.sheet.strikes:
        return
    play.then(RollDamage(attack, CRITICAL_SUCCESS, 0, tuple(sorted(odds_of(play.game, attack).facts))))
    has_attacked(play, actor, target, True)
    if "critical-hits" not in target.sheet.immunities:
        play.then(Chore("survive_the_blow", target.id, 10 + actor.sheet.level))


@chore
def survive_the_blow(play: Play, creature: Creature, dc: int) -> None:
    terms, label = statistics.check_terms(creature, "fortitude"), "Fortitude against the coup de grace"
    if (
        degree_of(roll_check(play, creature, "fortitude", label, "coup-de-grace", terms, Difficulty.fixed(dc)))
        not in SUCCESSES
    ):
        die(play, creature.id, "coup-de-grace")

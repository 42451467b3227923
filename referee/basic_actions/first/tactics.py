"""Actions that are made of attacks and moves."""

from msgspec.structs import replace

from turnlog.events.commands import Strike
from turnlog.events.steps import Activation, NamedStep, Result
from turnlog.projections import positions, statistics
from turnlog.projections.context import speed
from turnlog.projections.state import Creature, Game
from turnlog.referee.activities.preparing import ActionContext, Prepared, offered_if, prepares
from turnlog.referee.activities.striking import WITH_THE_WEAPON, begin_strike, check_weapon
from turnlog.referee.attacks.weapon_damage import strike_home
from turnlog.referee.attacks.weapons import weapon_named, wielding
from turnlog.referee.basic_actions.moving import other_speed
from turnlog.referee.costs import BY_ITSELF, Manner
from turnlog.referee.gear.supplies import spend_ammunition
from turnlog.referee.health.dying import die
from turnlog.referee.map.footing import Footing
from turnlog.referee.map.movement import Course, move
from turnlog.referee.refusal import invalid
from turnlog.referee.registry import named_step, procedure
from turnlog.referee.resolution import Resolution
from turnlog.referee.rolls import Difficulty, degree_of, roll_stat
from turnlog.rules.degrees import CRITICAL_SUCCESS, SUCCESSES
from turnlog.rules.space import grid
from turnlog.rules.space.grid import Square
from turnlog.rules.space.reach import reach_of

_FARTHEST = 600  # feet
offered_if("full-attack")(lambda game, actor: actor.sheet.strikes)


@prepares("full-attack")
def _prepare_both_attacks(action: ActionContext) -> Prepared:
    """Both are tried out, so that neither is found impossible once the first die has fallen."""
    res, actor, command = action.res, action.actor, action.command
    first = weapon_named(actor, command.with_)
    pairs = (
        (action.target.id, first),
        (command.second_target or action.target.id, weapon_named(actor, command.second_with or first)),
    )
    for _, name in pairs:
        if "unwieldy" in actor.sheet.strikes[name].traits:
            action.lacks(f"The {actor.sheet.strikes[name].name or name} is unwieldy, and cannot make a full attack.")
            return {"weapon": first}

    def begin_both() -> None:
        for target, name in pairs:
            begin_strike(res, Strike(actor.id, target, name), Manner(subordinate=True))

    res.try_out(begin_both)
    used = [wielding(actor, res.creature(target), name) for target, name in pairs]
    light = all(e.weapon.category == "small-arm" for e in used) or all("operative" in e.traits for e in used)
    numbers = {"melee-attacks": sum(not e.increment for e in used), "light-weapons": light * len({e.id for e in used})}
    return {"weapon": first, "bound": numbers}


@prepares("first:boost")
def _prepare_to_boost(action: ActionContext) -> Prepared:
    actor, name = action.actor, action.weapon("boost-by")
    if actor.profile.mark(f"boost:{name}"):
        action.lacks(f"The {actor.sheet.strikes[name].name or name} is already boosted.")
    action.res.try_out(lambda: spend_ammunition(action.res, actor, name, actor.sheet.strikes[name].expend))
    return None


@procedure("charge-up")
def _charge_up(res: Resolution, act: Activation, actor: Creature, bearer: Creature) -> None:
    if weapon := actor.sheet.strikes.get(name := act.weapon or ""):
        res.attempt(lambda: spend_ammunition(res, actor, name, weapon.expend))


@offered_if("set-to-kill")
def _has_a_weapon_on_stun(game: Game, actor: Creature) -> bool:
    return any(actor.profile.mark(f"stun:{name}") for name in actor.sheet.strikes)


@prepares("fight-defensively")
def _prepare_to_defend(action: ActionContext) -> Prepared:
    """With no target it is only declared, for the attack or the full attack that follows."""
    if action.target.id != action.actor.id:
        return {"weapon": weapon_named(action.actor, action.command.with_)}
    if action.res.game.has_turn(action.actor.id) and "standard" not in statistics.action_types(action.actor):
        action.lacks(f"{action.actor.name} must fight defensively before it attacks, not after.")
    return {"ability": replace(action.ability, takes="free")}


def _straight_path(res: Resolution, act: Activation, actor: Creature, path: tuple[Square, ...]) -> tuple[Square, ...]:
    """A run or a charge goes straight, and over no difficult terrain."""
    if actor.at is None or not path:
        return path
    if path != tuple(grid.straight_line(actor.at, path[-1])):
        res.object("invalid", f'{act.label} goes in a straight line; give only its end, in "to".', actor.id)
    footing = Footing(res.game, actor)
    if any(footing.terrain(here, there) for here, there in zip((actor.at, *path), path, strict=False)):
        res.object("too-far", f"{actor.name} cannot {act.id} over difficult terrain.", actor.id)
    return path


def _line_to(actor: Creature, goal: Square | None) -> tuple[Square, ...]:
    if not (actor.at and goal):
        return ()
    if max(abs(actor.at[0] - goal[0]), abs(actor.at[1] - goal[1])) > _FARTHEST // 5:
        raise invalid(f"{list(goal)} is more than {_FARTHEST} feet away.")
    return tuple(grid.straight_line(actor.at, goal))


def _in_the_way(res: Resolution, actor: Creature, path: tuple[Square, ...]) -> Creature | None:
    """An ally that is not helpless. Foes bar any move, so they are left to the move itself."""
    for each in res.game.creatures.values():
        upright = each.id != actor.id and not each.dead and "helpless" not in each.profile.conditions
        if upright and each.side == actor.side and each.space and not set(path).isdisjoint(each.space.squares()):
            return each
    return None


@procedure("rush")
def _rush(res: Resolution, act: Activation, actor: Creature, target: Creature) -> None:
    """It stops in the first square from which it reaches the target."""
    path = act.path or _line_to(actor, act.to or target.at)
    if actor.at and target.at:
        reach = reach_of(actor.sheet, actor.sheet.strikes.get(act.weapon or ""))
        reaching = (
            index
            for index, at in enumerate((actor.at, *path))
            if positions.in_reach(replace(actor, at=at), target, reach)
        )
        path = _straight_path(res, act, actor, path[: next(reaching, len(path))])
        if blocker := _in_the_way(res, actor, path):
            res.object("too-far", f"{blocker.name} is in the way of the charge.", actor.id)
        if len(path) < 2:
            res.object("too-far", f"A charge takes at least 10 feet, and {target.name} is too near.", actor.id)
    if path or actor.at is None:
        move(res, actor, Course(path, None, min(_FARTHEST, 2 * speed(actor))))


@procedure("run")
def _run(res: Resolution, act: Activation, actor: Creature, bearer: Creature) -> None:
    path = _straight_path(res, act, actor, act.path or _line_to(actor, act.to))
    move(res, actor, Course(path, None if path else act.to, min(_FARTHEST, 4 * speed(actor))))


@procedure("withdraw")
def _withdraw(res: Resolution, act: Activation, actor: Creature, bearer: Creature) -> None:
    move(res, actor, Course(act.path, act.to, min(_FARTHEST, 2 * speed(actor)), withdrawing=True))


@prepares("first:climb", "first:swim")
def _by_athletics(action: ActionContext) -> Prepared:
    return other_speed(action, statistics.half_speed(action.actor))


@prepares("coup-de-grace")
def _prepare_to_finish(action: ActionContext) -> Prepared:
    weapon = weapon_named(action.actor, action.command.with_)
    check_weapon(action.res, action.actor, action.target, wielding(action.actor, action.target, weapon), BY_ITSELF)
    return {"weapon": weapon}


@procedure("coup-de-grace")
def _coup_de_grace(res: Resolution, act: Activation, actor: Creature, target: Creature) -> None:
    blow = replace(act, strike=Strike(actor.id, target.id, act.weapon), tags=(*act.tags, "strike"))
    strike_home(res, blow, WITH_THE_WEAPON, target, Result(CRITICAL_SUCCESS))
    if "critical-hits" not in target.sheet.immunities:
        res.then(NamedStep("survive_the_blow", target.id, 10 + actor.sheet.level))


@named_step("survive_the_blow")
def survive_the_blow(res: Resolution, creature: Creature, dc: int) -> None:
    label = "Fortitude against the coup de grace"
    if degree_of(roll_stat(res, creature, "fortitude", label, "coup-de-grace", Difficulty.fixed(dc))) not in SUCCESSES:
        die(res, creature.id, "coup-de-grace")

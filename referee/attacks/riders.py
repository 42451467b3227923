"""What comes with a hit besides its damage: splash, arc, the weapon's own outcomes and its critical specialization."""

from turnlog.events.records import Grant
from turnlog.events.steps import Activation, ApplyDefenses, Blow, Fire, Result
from turnlog.projections import positions
from turnlog.projections.context import Context
from turnlog.projections.detection import lurks
from turnlog.projections.state import Creature
from turnlog.projections.statistics import ac_terms
from turnlog.projections.wielding import Wielding
from turnlog.referee.edition import Rolled, edition_of
from turnlog.referee.effects.conditions import gain
from turnlog.referee.effects.ending import end_named
from turnlog.referee.resolution import Resolution
from turnlog.rules.damage import Instance
from turnlog.rules.degrees import CRITICAL_SUCCESS
from turnlog.rules.gear.arms import Weapon
from turnlog.rules.language.shorthand import operations_of
from turnlog.rules.modifiers import total_of
from turnlog.rules.space.reach import reach_of
from turnlog.rules.tables.specializations import PINNED_DC, SPECIALIZATIONS, SPLASH_RADIUS
from turnlog.rules.tables.traits import item_bonus


def splash(res: Resolution, target: Creature, held: Wielding, rolled: Rolled, critical: bool, farther: int = 0) -> None:
    wider = SPLASH_RADIUS.get(held.weapon.group or "", 0) if critical and held.weapon.specialization else 0
    radius = max(held.traits.get("scatter", 5) + farther, wider)
    for other in res.game.creatures.values():
        feet = positions.distance(target, other)
        if (
            other.id != target.id
            and feet is not None
            and feet <= radius
            and positions.line_of_effect(res.game, target, other)
        ):
            res.then(ApplyDefenses(Blow(other.id, rolled.splash, rolled.by, ("splash-damage",), held.weapon.material)))


def after_a_hit(res: Resolution, attack: Context, result: Result, rolled: Rolled) -> None:
    actor, target, held, critical = attack.actor, attack.target, attack.weapon, result.degree is CRITICAL_SUCCESS
    assert held and target
    weapon = held.weapon
    end_named(res, actor.id, f"boost:{held.id}", "boost")
    second_name = f"{held.id}-critical" if weapon.on_hit and weapon.on_hit.lingers else held.id
    for name, outcome in ((held.id, weapon.on_hit), (second_name, weapon.on_critical if critical else None)):
        if outcome:
            act = Activation(actor.id, name, held.label, targets=(target.id,), rider=True, reached={target.id: True})
            res.then(Fire(act, tuple(operations_of(outcome))))
    if critical and "specialized" in attack.tags:
        if weapon.group == "axe" and actor.at and target.at:
            _cleave(res, actor, target, held, result.total, rolled.first_dice)
        elif weapon.group == "bow" and _is_beside_a_wall(res, target):
            gain(res, target.id, "immobilized", True, "specialization", Grant(0, "", dc=PINNED_DC))
        else:
            specialize(res, actor, target, weapon)
    if "arc" in held.traits:
        _arc(res, actor, target, held, result.total)
    if critical:
        edition_of(res.game).attacks.after_a_critical_hit(res, attack, held)


def other_foes(res: Resolution, actor: Creature, target: Creature) -> list[Creature]:
    others = (each for each in res.game.creatures.values() if each.id != target.id and each.at)
    return [each for each in others if each.side != actor.side and not each.dead and not lurks(each)]


def _plain_ac(res: Resolution, actor: Creature, foe: Creature) -> int:
    return total_of(ac_terms(Context(res.game, foe, actor), foe.profile.book.armor_classes[0]))


def _cleave(
    res: Resolution, actor: Creature, target: Creature, held: Wielding, total: int, dice: Instance | None
) -> None:
    """Of several foes that it could reach, the axe finds the most hurt."""
    reach = reach_of(actor.sheet, held.weapon)
    near = [
        foe
        for foe in other_foes(res, actor, target)
        if positions.within(target, foe, 5) and positions.in_reach(actor, foe, reach)
        if positions.line_of_effect(res.game, actor, foe) and _plain_ac(res, actor, foe) < total
    ]
    if near and dice:
        foe = min(near, key=lambda each: each.hp / each.sheet.hp)
        res.then(ApplyDefenses(Blow(foe.id, (dice,), actor.id, material=held.weapon.material, rule="specialization")))


def _is_beside_a_wall(res: Resolution, creature: Creature) -> bool:
    walls, squares = res.game.ground.walls, creature.space.squares() if creature.space else ()
    sides = ((1, 0), (-1, 0), (0, 1), (0, -1))
    return any(walls.bar_step((x, y), (x + dx, y + dy), 1) for x, y in squares for dx, dy in sides)


def _arc(res: Resolution, actor: Creature, target: Creature, held: Wielding, total: int) -> None:
    foes = other_foes(res, actor, target)
    near = [(feet, each) for each in foes if (feet := positions.distance(target, each)) is not None]
    feet, nearest = min(near, key=lambda pair: pair[0], default=(11, target))
    if feet <= 10 and _plain_ac(res, actor, nearest) < total:
        res.then(ApplyDefenses(Blow(nearest.id, (Instance("electricity", held.dice),), actor.id)))


def specialize(res: Resolution, actor: Creature, target: Creature, weapon: Weapon) -> None:
    if weapon.specialization and (operations := SPECIALIZATIONS.get(weapon.group or "")):
        act = Activation(
            actor.id, "specialization", f"the {weapon.group} specialization", "specialization", targets=(target.id,),
            basic=True, rider=True, bound={"item-bonus": item_bonus(weapon.traits)[1]},
        )  # fmt: skip
        res.then(Fire(act, operations))

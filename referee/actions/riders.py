"""What comes with a hit besides its damage: splash, arc, the weapon's own outcomes and its critical specialization."""

from msgspec.structs import replace

from turnlog.events.records import Grant
from turnlog.events.steps import Affect, Blow, Land, Resolve, RollDamage, Use
from turnlog.projections import positions
from turnlog.projections.detection import lurks
from turnlog.projections.state import Creature
from turnlog.referee.actions.weapons import Wielding, armor_class
from turnlog.referee.health.damage_rolls import Rolled
from turnlog.referee.lasting.conditions import gain
from turnlog.referee.lasting.ending import end_named
from turnlog.referee.play import Play
from turnlog.rules.damage import Instance
from turnlog.rules.degrees import CRITICAL_SUCCESS, dc_by_level
from turnlog.rules.dice import Damage, Formula
from turnlog.rules.gear.arms import Weapon
from turnlog.rules.modifiers import total_of
from turnlog.rules.powers.abilities import Activity
from turnlog.rules.space.reach import reach_of
from turnlog.rules.tables.specializations import KNOCKDOWNS, PINNED_DC, SPECIALIZATIONS, SPLASH_RADIUS
from turnlog.rules.tables.traits import item_bonus


def splash(play: Play, target: Creature, held: Wielding, rolled: Rolled, critical: bool) -> None:
    wider = SPLASH_RADIUS.get(held.weapon.group or "", 0) if critical and held.weapon.specialization else 0
    radius = max(held.traits.get("scatter", 5), wider)
    for other in play.game.creatures.values():
        feet = positions.distance(target, other)
        if (
            other.id != target.id
            and feet is not None
            and feet <= radius
            and positions.line_of_effect(play.game, target, other)
        ):
            play.then(Land(Blow(other.id, rolled.splash, rolled.by, ("splash-damage",), held.weapon.material)))


def after_a_hit(
    play: Play, actor: Creature, target: Creature, held: Wielding, step: RollDamage, rolled: Rolled
) -> None:
    weapon, critical = held.weapon, step.degree is CRITICAL_SUCCESS
    end_named(play, actor.id, f"boost:{held.id}", "boost")
    use = Use(actor.id, held.id, Activity(name=held.label), (target.id,))
    for outcome in (weapon.on_hit, weapon.on_critical if critical else None):
        if outcome:
            play.then(Affect(use, target.id, actor.id, outcome))
    if critical and step.attack.strike.specialization and weapon.specialization:
        if weapon.group == "axe" and actor.at and target.at:
            _cleave(play, actor, target, held, step.total, rolled.first_dice)
        elif weapon.group == "bow" and _is_beside_a_wall(play, target):
            gain(play, target.id, "immobilized", True, "specialization", Grant(0, "", dc=PINNED_DC))
        else:
            specialize(play, actor, target, weapon)
    if "arc" in held.traits:
        _arc(play, actor, target, held, step.total)


def other_foes(play: Play, actor: Creature, target: Creature) -> list[Creature]:
    others = (each for each in play.game.creatures.values() if each.id != target.id and each.at)
    return [each for each in others if each.side != actor.side and not each.dead and not lurks(each)]


def _plain_ac(actor: Creature, foe: Creature) -> int:
    return total_of(armor_class(actor, foe, (), None, None, ()).terms)


def _cleave(play: Play, actor: Creature, target: Creature, held: Wielding, total: int, dice: Instance | None) -> None:
    """Of several foes that it could reach, the axe finds the most hurt."""
    reach = reach_of(actor.sheet, held.weapon)
    near = [
        foe
        for foe in other_foes(play, actor, target)
        if positions.within(target, foe, 5) and positions.in_reach(actor, foe, reach)
        if positions.line_of_effect(play.game, actor, foe) and _plain_ac(actor, foe) < total
    ]
    if near and dice:
        foe = min(near, key=lambda each: each.hp / each.sheet.hp)
        play.then(Land(Blow(foe.id, (dice,), actor.id, material=held.weapon.material, rule="specialization")))


def _is_beside_a_wall(play: Play, creature: Creature) -> bool:
    walls, squares = play.game.ground.walls, creature.space.squares() if creature.space else ()
    sides = ((1, 0), (-1, 0), (0, 1), (0, -1))
    return any(walls.bar_step((x, y), (x + dx, y + dy), 1) for x, y in squares for dx, dy in sides)


def _arc(play: Play, actor: Creature, target: Creature, held: Wielding, total: int) -> None:
    foes = other_foes(play, actor, target)
    near = [(feet, each) for each in foes if (feet := positions.distance(target, each)) is not None]
    feet, nearest = min(near, key=lambda pair: pair[0], default=(11, target))
    if feet <= 10 and _plain_ac(actor, nearest) < total:
        play.then(Land(Blow(nearest.id, (Instance("electricity", held.dice),), actor.id)))


def class_dc(actor: Creature) -> int:
    """A sheet with no class DC has the DC for its level."""
    dc = actor.profile.book.effect_dc(actor.sheet, None)
    return dc_by_level(actor.sheet.level) if dc is None else dc


def specialize(play: Play, actor: Creature, target: Creature, weapon: Weapon) -> None:
    if not (weapon.specialization and weapon.group):
        return
    effect = SPECIALIZATIONS[weapon.group]
    if weapon.group in KNOCKDOWNS and not play.game.switches.knockdown_allows_a_save:
        effect = replace(effect, save=None)
    if effect.damage and (bonus := item_bonus(weapon.traits)[1]):
        part = effect.damage.parts[0]
        effect = replace(effect, damage=Damage(part._replace(formula=Formula(1, part.formula.sides, bonus))))
    effect = replace(effect, name=f"the {weapon.group} specialization", dc=class_dc(actor), targets=1)
    play.then(Resolve(Use(actor.id, "specialization", effect, (target.id,), basic=True, rider=True)))

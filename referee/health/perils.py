"""Falling, and running out of air."""

from turnlog.events.steps import ApplyDefenses, Blow, NamedStep
from turnlog.projections.context import Context
from turnlog.projections.state import Creature
from turnlog.referee.effects.conditions import gain
from turnlog.referee.health.damage_rolls import Piece, hurt, roll_damage
from turnlog.referee.health.dying import die, wake
from turnlog.referee.registry import named_step
from turnlog.referee.resolution import Resolution
from turnlog.referee.rolls import Difficulty, degree_of, roll_stat
from turnlog.rules.damage import Instance
from turnlog.rules.data import CreatureId
from turnlog.rules.degrees import CRITICAL_FAILURE, CRITICAL_SUCCESS, FAILURE, SUCCESS
from turnlog.rules.dice import Damage, DamagePart
from turnlog.rules.modifiers import total_of

_QUARTERS_WHEN_LANDED_ON = {CRITICAL_SUCCESS: 0, SUCCESS: 1, FAILURE: 2, CRITICAL_FAILURE: 4}


def fall(res: Resolution, creature: Creature, feet: int, softened_by: int, onto: CreatureId | None = None) -> None:
    res.note(creature.id, f"falls {feet} feet", "falling")
    shorter = Context(res.game, creature).modifiers(("fall-distance",))
    for term in shorter:
        res.note(creature.id, f"— {term.source}: the fall counts as {max(0, feet + term.value)} feet", "falling")
    softened_by = min(feet, softened_by - total_of(shorter))
    dice = Piece("the fall", DamagePart(res.game.book.falling(feet - softened_by), "bludgeoning"))
    amount = sum(each.amount for each in roll_damage(res, None, [dice]).instances)
    if amount:
        blow = Blow(creature.id, (Instance("bludgeoning", amount),), traits=("falling",), rule="falling", onto=onto)
        res.then(ApplyDefenses(blow), NamedStep("land_prone", creature.id, _health(creature)))


def _health(creature: Creature) -> int:
    return creature.hp + creature.temp_hp + creature.resources.get("sp", 0)


@named_step("land_prone")
def land_prone(res: Resolution, creature: Creature, health_before: int) -> None:
    if _health(creature) < health_before:
        gain(res, creature.id, "prone", True, "falling")


@named_step("dodge_a_faller")
def dodge_a_faller(res: Resolution, creature: Creature, amount: int) -> None:
    degree = degree_of(
        roll_stat(res, creature, "reflex", "Reflex against a faller", "falling", Difficulty.fixed(15, True))
    )
    if share := amount * _QUARTERS_WHEN_LANDED_ON[degree] // 4:
        instances = (Instance("bludgeoning", share),)
        res.then(ApplyDefenses(Blow(creature.id, instances, critical=degree is CRITICAL_FAILURE, rule="falling")))


def catch_breath(res: Resolution, creature: Creature, for_good: bool = False) -> None:
    lungful = max(1, 5 + creature.sheet.attributes.get("con", 0))
    lungful += total_of(Context(res.game, creature).modifiers(("breath",)))
    res.set_resource(creature.id, "air", None if for_good else lungful, "suffocation")
    res.set_resource(creature.id, "gasps", None, "suffocation")
    if creature.hp and "gasps" in creature.resources:
        wake(res, creature.id)


@named_step("hold_breath")
def hold_breath(res: Resolution, creature: Creature, _: int) -> None:
    if creature.profile.mark("sealed"):  # a new day's air came in this very round
        return
    if "gasps" in creature.resources:
        _suffocate(res, creature, creature.resources["gasps"])
    elif "air" in creature.resources:
        strained = bool(creature.tally.attacks) or "spell" in creature.tally.used
        air = max(0, creature.resources["air"] - 1 - strained)
        res.set_resource(creature.id, "air", air, "suffocation")
        if not air:
            res.set_resource(creature.id, "gasps", 0, "suffocation")
            gain(res, creature.id, "unconscious", True, "suffocation")


def _suffocate(res: Resolution, creature: Creature, earlier_saves: int) -> None:
    dc = Difficulty.fixed(20 + 5 * earlier_saves, True)
    degree = degree_of(roll_stat(res, creature, "fortitude", "Fortitude against suffocation", "suffocation", dc))
    res.set_resource(creature.id, "gasps", earlier_saves + 1, "suffocation")
    if degree is CRITICAL_FAILURE:
        die(res, creature.id, "suffocation")
    elif degree is FAILURE:
        hurt(res, creature.id, "suffocation", Damage.parse(f"{min(100, 1 + earlier_saves)}d10"), "suffocation")

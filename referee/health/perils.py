"""Falling, and running out of air."""

from turnlog.events.commands import Air, Fall
from turnlog.events.steps import Blow, Chore, Land
from turnlog.projections.state import Creature
from turnlog.projections.statistics import check_terms
from turnlog.referee.health.damage_rolls import Piece, blow_from, roll_damage
from turnlog.referee.health.dying import die, wake
from turnlog.referee.lasting.conditions import gain
from turnlog.referee.play import Play, chore, handles
from turnlog.referee.refusal import invalid
from turnlog.referee.rolls import Difficulty, degree_of, roll_check
from turnlog.rules.damage import Instance
from turnlog.rules.degrees import CRITICAL_FAILURE, CRITICAL_SUCCESS, FAILURE, SUCCESS
from turnlog.rules.dice import DamagePart, Formula

_QUARTERS_WHEN_LANDED_ON = {CRITICAL_SUCCESS: 0, SUCCESS: 1, FAILURE: 2, CRITICAL_FAILURE: 4}


@handles
def _fall(play: Play, command: Fall) -> None:
    creature = play.living(command.target)
    under = play.living(command.onto) if command.onto else None
    amount = fall(play, creature, command.feet, min(command.cushion, 30 if command.dive else 20))
    if amount and under:
        play.then(Chore("dodge_a_faller", under.id, amount))


def fall(play: Play, creature: Creature, feet: int, softened_by: int) -> int:
    play.note(creature.id, f"falls {feet} feet", "falling")
    dice = Piece("the fall", DamagePart(play.game.book.falling(feet - softened_by), "bludgeoning"))
    amount = sum(each.amount for each in roll_damage(play, None, [dice]).instances)
    if amount:
        blow = Blow(creature.id, (Instance("bludgeoning", amount),), traits=("falling",), rule="falling")
        play.then(Land(blow), Chore("land_prone", creature.id, _health(creature)))
    return amount


def _health(creature: Creature) -> int:
    return creature.hp + creature.temp_hp + creature.resources.get("sp", 0)


@chore
def land_prone(play: Play, creature: Creature, health_before: int) -> None:
    if _health(creature) < health_before:
        gain(play, creature.id, "prone", True, "falling")


@chore
def dodge_a_faller(play: Play, creature: Creature, amount: int) -> None:
    terms, dc = check_terms(creature, "reflex"), Difficulty.fixed(15, True)
    degree = degree_of(roll_check(play, creature, "reflex", "Reflex against a faller", "falling", terms, dc))
    if share := amount * _QUARTERS_WHEN_LANDED_ON[degree] // 4:
        instances = (Instance("bludgeoning", share),)
        play.then(Land(Blow(creature.id, instances, critical=degree is CRITICAL_FAILURE, rule="falling")))


@handles
def _air(play: Play, command: Air) -> None:
    creature = play.living(command.target)
    if command.breathing == ("air" not in creature.resources):
        raise invalid(f"{creature.name} is already {'breathing' if command.breathing else 'without air'}.")
    catch_breath(play, creature, for_good=command.breathing)


def catch_breath(play: Play, creature: Creature, for_good: bool = False) -> None:
    lungful = max(1, 5 + creature.sheet.attributes.get("con", 0))
    play.set_resource(creature.id, "air", None if for_good else lungful, "suffocation")
    play.set_resource(creature.id, "gasps", None, "suffocation")
    if creature.hp and "gasps" in creature.resources:
        wake(play, creature.id)


@chore
def hold_breath(play: Play, creature: Creature, _: int) -> None:
    if creature.profile.mark("sealed"):  # a new day's air came in this very round
        return
    if "gasps" in creature.resources:
        _suffocate(play, creature, creature.resources["gasps"])
    elif "air" in creature.resources:
        strained = bool(creature.tally.attacks) or "spell" in creature.tally.used
        air = max(0, creature.resources["air"] - 1 - strained)
        play.set_resource(creature.id, "air", air, "suffocation")
        if not air:
            play.set_resource(creature.id, "gasps", 0, "suffocation")
            gain(play, creature.id, "unconscious", True, "suffocation")


def _suffocate(play: Play, creature: Creature, earlier_saves: int) -> None:
    terms, dc = check_terms(creature, "fortitude"), Difficulty.fixed(20 + 5 * earlier_saves, True)
    degree = degree_of(
        roll_check(play, creature, "fortitude", "Fortitude against suffocation", "suffocation", terms, dc)
    )
    play.set_resource(creature.id, "gasps", earlier_saves + 1, "suffocation")
    if degree is CRITICAL_FAILURE:
        die(play, creature.id, "suffocation")
    elif degree is FAILURE:
        dice = Piece("suffocation", DamagePart(Formula(min(100, 1 + earlier_saves), 10), "untyped"))
        play.then(Land(blow_from(play, roll_damage(play, None, [dice]), creature.id, "full", rule="suffocation")))

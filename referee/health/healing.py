"""Healing, and temporary Hit Points."""

from turnlog.events.commands import Heal, TempHp
from turnlog.events.facts import AmountRolled, HitPointsChanged, TempHpSet
from turnlog.projections.state import Creature
from turnlog.projections.statistics import maximum_hp, maximum_sp
from turnlog.referee.health.dying import regenerates, wake
from turnlog.referee.health.patients import patients_of
from turnlog.referee.play import Play, chore, handles
from turnlog.referee.rolls import roll_part
from turnlog.rules.data import CreatureId
from turnlog.rules.dice import Formula


def roll_healing(play: Play, by: CreatureId | None, source: str, *formulas: Formula) -> int:
    parts = tuple(roll_part(play, by, source, formula, "healing") for formula in formulas)
    total = max(0, sum(part.total for part in parts))
    if any(formula.count for formula in formulas):
        play.emit(AmountRolled(by, "healing", parts, total, "healing"))
    return total


def heal(play: Play, target: CreatureId, amount: int, rule: str, wakes: bool = True) -> None:
    creature = play.game.creatures[target]
    if creature.dead or amount <= 0:
        return
    most = maximum_hp(creature)
    hp = min(most, creature.hp + amount)
    play.emit(HitPointsChanged(target, hp - creature.hp, hp, rule))
    play.edition.health.stop_dying(play, target, "healing")
    if wakes or not creature.hp:
        wake(play, target)
    play.edition.health.after_healing(play, creature)


def restore_stamina(play: Play, target: CreatureId, amount: int) -> None:
    creature = play.game.creatures[target]
    play.set_resource(target, "sp", min(maximum_sp(creature), creature.resources["sp"] + amount), "stamina")


def heals_itself(creature: Creature) -> int:
    regeneration = creature.sheet.regeneration
    amount = creature.sheet.fast_healing + (regeneration.value if regeneration and regenerates(creature) else 0)
    return amount if amount and creature.hp < maximum_hp(creature) else 0


@chore
def fast_healing(play: Play, creature: Creature, _: int) -> None:
    heal(play, creature.id, heals_itself(creature), "fast-healing")


def give_temp_hp(
    play: Play, target: CreatureId, amount: int, replaces: bool = False, effect: int | None = None
) -> None:
    creature = play.game.creatures[target]
    if replaces or amount > creature.temp_hp or play.game.switches.newest_temp_hp_wins:
        play.emit(TempHpSet(target, amount, effect))
    else:
        play.note(target, "keeps the temporary Hit Points that it has", "temporary-hp")


@handles
def _heal(play: Play, command: Heal) -> None:
    patients = patients_of(play, command)
    amount = roll_healing(play, None, "the GM", command.amount)
    for each in patients:
        heal(play, each.id, amount, "healing")


@handles
def _temp_hp(play: Play, command: TempHp) -> None:
    for each in patients_of(play, command):
        give_temp_hp(play, each.id, command.amount, command.replace)


def nights_healing(creature: Creature) -> int:
    return max(1, creature.sheet.attributes.get("con", 1)) * max(1, creature.sheet.level)

"""Spells that a Strike delivers: which ones it can, and how the Strike's result stands for the spell's attack."""

from collections.abc import Collection

from turnlog.events.commands import Cast
from turnlog.events.steps import Activation
from turnlog.projections.state import Creature
from turnlog.referee.spell_slots import can_pay_for, slots_left_for
from turnlog.rules.degrees import Degree
from turnlog.rules.gear.outfit import FROM_AN_ITEM
from turnlog.rules.language.operations import AttackRoll, SaveRoll
from turnlog.rules.language.plans import plan_of_spell
from turnlog.rules.names import slug

STRIKE_RESULT = "result of the strike"  # the spaces keep it apart from any name in data
AS_SAVE = "it stands for the save"
ECHOES, ECHOED = "it leaves an echo", "it is an echo"
ECHO = "spell-echo"  # the mark that holds a spell and its rank


def harmful_spells(caster: Creature, only: Collection[str] = ()) -> dict[str, Cast]:
    """Return each way to cast one, by the name of its option."""
    found = {}
    for name, spell in caster.sheet.spells.items():
        if only and slug(spell.name or name) not in only:
            continue
        actions = max((each for each in (spell.actions, *spell.by_actions) if each in (1, 2)), default=0)
        if not actions or spell.trigger or spell.ritual or spell.entry == FROM_AN_ITEM or not can_pay_for(caster, name):
            continue
        plan = plan_of_spell(spell, spell.lowest_rank, actions)
        if plan.find(SaveRoll) or any(not each.weapon for each in plan.find(AttackRoll)):
            for index, rank in enumerate([*slots_left_for(caster, name)] or [None]):
                found[f"{name}-rank-{rank}" if index else name] = Cast(caster.id, name, rank, actions=actions)
    for echo in () if only else (each.bound for each in caster.profile.effects if each.name == ECHO):
        if (name := str(echo["spell"])) in caster.sheet.spells:
            found[f"{name}-echo"] = Cast(caster.id, name, int(echo["rank"]), actions=int(echo["actions"]))
    return found


def strike_result(act: Activation) -> Degree | None:
    return Degree(str(act.bound[STRIKE_RESULT])) if STRIKE_RESULT in act.bound else None

"""Casting a spell."""

import re
from typing import Any

from msgspec.structs import replace

from turnlog.events.commands import Cast
from turnlog.events.records import Effect
from turnlog.projections.state import Creature
from turnlog.projections.statistics import spell_attack_base
from turnlog.referee.activities.activating import activate, activation_of, weapon_for
from turnlog.referee.activities.rituals import with_its_rite
from turnlog.referee.activities.shaping import shaped
from turnlog.referee.costs import BY_ITSELF, Manner, spend
from turnlog.referee.edition import Price
from turnlog.referee.effects.effects import mark
from turnlog.referee.effects.ending import end, end_named, made_by
from turnlog.referee.gear import supplies
from turnlog.referee.gear.inventory import change_money
from turnlog.referee.operations.delivering import ECHO, ECHOED, ECHOES, STRIKE_RESULT
from turnlog.referee.refusal import invalid
from turnlog.referee.registry import handles
from turnlog.referee.resolution import Resolution
from turnlog.referee.spell_slots import entry_of, payable, slots_left_for, spell_named, was_cast
from turnlog.referee.validation.names import vetted_modifiers
from turnlog.rules.degrees import spell_dc_of
from turnlog.rules.durations import Lasts
from turnlog.rules.gear.outfit import FROM_AN_ITEM
from turnlog.rules.language.operations import AttackRoll, SaveRoll
from turnlog.rules.language.plans import Plan, plan_of_spell
from turnlog.rules.names import title
from turnlog.rules.powers.abilities import Spell
from turnlog.rules.rulesets import term


def actions_for(spell: Spell, command: Cast) -> int:
    choices = sorted({spell.actions, *spell.by_actions})
    if command.actions not in (None, *choices):
        raise invalid(f"{spell.name or title(command.spell)} takes {' or '.join(map(str, choices))} actions.")
    return spell.actions if command.actions is None else command.actions


def _check_numbers(actor: Creature, plan: Plan, name: str, rank: int) -> None:
    attacks = any(not each.modifier and each.weapon in (None, "damage") for each in plan.find(AttackRoll))
    no_dc = any(not each.dc for each in plan.find(SaveRoll)) and actor.profile.book.effect_dc(actor.sheet, rank) is None
    if no_dc or (attacks and spell_attack_base(actor.sheet) is None):
        raise invalid(f"{actor.name}'s sheet has no spell_attack or spell_dc, which {name} needs.")


@handles(Cast)
def begin_cast(res: Resolution, command: Cast, manner: Manner = BY_ITSELF, **inherited: Any) -> None:
    actor, name = res.creature(command.actor), command.spell
    spell = spell_named(actor, name)
    manner = manner._replace(reaction=True) if spell.trigger else manner
    slot = next(iter(slots_left_for(actor, name)), None) if _finds_its_slot(actor, command) else command.rank
    rank, resource, what = payable(actor, name, slot, term("rank", res.game.switches))
    resource = None if ECHOED in inherited.get("bound", ()) else resource
    if not res.game.switches.spells_heighten and not (resource and (spell.at_rank or spell.heighten)):
        rank = spell.rank
    entry, actions, label = entry_of(actor.sheet, spell), actions_for(spell, command), spell.name or title(name)
    plan, dc = plan_of_spell(spell, max(1, rank), actions), spell_dc_of(entry.attack, entry.dc)
    if STRIKE_RESULT in inherited.get("bound", ()):
        plan = replace(plan, activity=replace(plan.activity, area={}, range=None, targets=1))
    if dc is None:
        _check_numbers(actor, plan, label, rank)
    listed = (*spell.traits, *plan.activity.traits, "spell", plan.is_an_attack and "attack", entry.tradition)
    traits = tuple(dict.fromkeys(str(each) for each in listed if each))
    price = Price("cast", label, "cast", actions, traits, bool(spell.trigger), plan.activity.takes, own=name)
    act = activation_of(
        res, actor, name, plan, price, manner, command.targets, rank=rank, own_dc=dc, to=command.to, path=command.path,
        own_attack=dc and (dc - 10 if entry.attack is None else entry.attack), choices=command.choose,
        modifiers=vetted_modifiers(command.modifiers, actor.sheet), weapon=weapon_for(actor, plan, command.with_),
        summon=command.summon,
        willing=tuple(res.creature(each).id for each in command.willing),
        forms=supplies.forms_of(actor, name) if spell.entry == FROM_AN_ITEM else {}, **inherited,
    )  # fmt: skip
    act, first = with_its_rite(res, actor, act, spell, command.helpers) if spell.ritual else (act, [])
    if actor.profile.rules:
        if resource and resource != "focus" and entry.kind != "innate" and spell.entry != FROM_AN_ITEM:
            act = replace(act, tags=(*act.tags, "slotted", *["recast"] * was_cast(actor, name, rank)))
        act = replace(act, tags=(*act.tags, "lasting")) if spell.lasting else act
        usual = price.actions
        act, plan, price, free = shaped(res, actor, act, plan, price)
        act = act if price.actions == usual else replace(act, bound={"actions": usual} | act.bound)
        resource = None if free else resource
    if actor.profile.effects or res.game.encounter:
        _one_at_a_time(res, actor, spell, label)
    activate(res, act, plan, price, manner, command.origin, command.toward, first)
    if resource:
        spend(res, actor, resource, 1, "focus" if resource == "focus" else "cast", f"{actor.name} has no {what} left.")
    if ECHOES in act.bound and resource and resource != "focus" and entry.kind != "innate":
        held = {"spell": name, "rank": rank, "actions": actions}
        mark(res, actor.id, ECHO, f"Echo of {label}", Lasts.parse("1 minute"), "cast", bound=held)
    if spell.entry == FROM_AN_ITEM:
        supplies.activate(res, actor, name, 0 if "cantrip" in spell.traits else rank)
    if spell.cost and ("money" in actor.resources or actor.sheet.full_inventory):
        change_money(res, actor.id, -spell.cost.copper, "cast", f"casting {label}")
    if resource == "focus":
        end_named(res, actor.id, "refocused", "focus")


def _one_at_a_time(res: Resolution, actor: Creature, spell: Spell, label: str) -> None:
    """A creature casts one composition and one hex a turn, and a new composition ends its last."""
    for trait in [each for each in ("composition", "hex") if each in spell.traits and res.game.encounter]:
        if actor.profile.mark(f"cast:{trait}") and not _harmonized(actor, trait):
            res.object("cannot-act", f"{actor.name} has cast a {trait} this turn, so cannot cast {label}.", actor.id)
        mark(res, actor.id, f"cast:{trait}", f"Has cast a {trait} this turn", Lasts("this-turn"), "cast")
    if "composition" in spell.traits and not _harmonized(actor, "composition"):
        names = {name for name, each in actor.sheet.spells.items() if "composition" in each.traits}
        for bearer, lasting in made_by(res, actor.id):
            if isinstance(lasting, Effect) and not lasting.mark and re.sub("-[0-9]$", "", lasting.name) in names:
                end(res, bearer, lasting, "cast")


def _harmonized(actor: Creature, trait: str) -> bool:
    return trait == "composition" and "composition-limit" in actor.profile.ignored


def _finds_its_slot(actor: Creature, command: Cast) -> bool:
    """With no rank named, a prepared spell is cast from the lowest slot that holds it."""
    return command.rank is None and entry_of(actor.sheet, actor.sheet.spells[command.spell]).kind == "prepared"

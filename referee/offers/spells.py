"""Casting, preparing and keeping spells up."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from turnlog.events.commands import Cast
from turnlog.events.records import Effect, Seat
from turnlog.events.steps import Activation
from turnlog.projections.clocks import Held
from turnlog.projections.context import Context
from turnlog.projections.state import Creature, Game
from turnlog.projections.timeline import Timeline
from turnlog.referee import spell_slots
from turnlog.referee.activation import context_of
from turnlog.referee.activities.ready import READIABLE
from turnlog.referee.edition import Price
from turnlog.referee.effects.upholding import can_be_sustained, kept_up_by
from turnlog.referee.offers.gist import gist_of, meant_for
from turnlog.referee.offers.offer import Input, Offer, Summonable, aiming, cost_of, scratch, summary, unaffordable
from turnlog.referee.offers.spell_range import feet_to_a_victim, feet_to_the_nearest
from turnlog.referee.previews import preview
from turnlog.rules.degrees import rank_by_level, spell_dc_of
from turnlog.rules.language.operations import Move, SaveRoll, Summon
from turnlog.rules.language.plans import Plan, plan_of, plan_of_spell
from turnlog.rules.names import title
from turnlog.rules.rulesets import term


def spell_offers(timeline: Timeline, game: Game, actor: Creature, seat: Seat) -> Iterator[Offer]:
    """Each spell whole, with its text and the referee's own word on whether it can be cast."""
    may_plan = not game.encounter and "extend" in game.book.own_commands
    nearest = feet_to_the_nearest(game, actor) if actor.sheet.spells else 0
    for name, spell in actor.sheet.spells.items():
        ranks, word = spell_slots.slots_left_for(actor, name), title(term("rank", game.switches))
        slot = next(iter(ranks), None)
        for actions in sorted({spell.actions, *spell.by_actions}):
            plan, *higher = (plan_of_spell(spell, each, actions) for each in ranks or [spell.lowest_rank])
            limits = [each.activity.targets for each in (plan, *higher)]
            most = None if None in limits else max(each or 0 for each in limits)  # a higher rank may reach more
            offer = _cast_offer(game, actor, name, plan, slot, actions, ranks)
            targets = () if plan.activity.targets == 0 and not plan.activity.area else (actor.id,)
            found = preview(timeline, game, Cast(actor.id, name, slot, targets, actions=actions), seat)
            why_not = None if _is_placed(actor, plan) and found.code == "invalid" else found.why_not
            if offer.within is not None and all(_falls_short(each, nearest) for each in (plan, *higher)):
                why_not = why_not or f"Nobody is within the range of {offer.label}."
            yield replace(
                offer, why_not=why_not,
                text=plan.activity.text or summary(plan), most=most,
                pick="many" if most and plan.activity.targets == 0 else offer.pick,
                inputs=[Input("rank", word, "choice", ranks), *offer.inputs] if ranks[1:] else offer.inputs,
            )  # fmt: skip
        entry = spell_slots.entry_of(actor.sheet, spell)
        if entry.kind == "prepared" and spell_slots.uses_slots(actor.sheet, spell) and may_plan:
            slots = Input("rank", word, "choice", [rank for rank in sorted(entry.slots) if rank >= spell.rank])
            yield Offer(
                "action", f"Prepare {spell.name or title(name)}", {"do": "prepare", "spell": name},
                text="From the next rest.", inputs=[slots, Input("count", "Copies", "number")],
            )  # fmt: skip


def _falls_short(plan: Plan, nearest: int) -> bool:
    return (within := feet_to_a_victim(plan)) is not None and within < nearest


def listed_offers(
    game: Game, actor: Creature, name: str, slot: int | None, costs: Sequence[int] = ()
) -> Iterator[Offer]:
    """The spell as it works from that slot, for each number of actions. Whether it can be cast now is left open."""
    spell = actor.sheet.spells[name]
    rank, resource, _ = spell_slots.payment_for(actor.sheet, name, slot)
    if not game.switches.spells_heighten and not (resource and (spell.at_rank or spell.heighten)):
        rank = spell.rank
    entry, slotted = spell_slots.entry_of(actor.sheet, spell), spell_slots.uses_slots(actor.sheet, spell)
    dc = spell_dc_of(entry.attack, entry.dc)
    for actions in costs or sorted({spell.actions, *spell.by_actions}):
        plan = plan_of_spell(spell, max(1, rank), actions)
        offer = _cast_offer(game, actor, name, plan, slot, actions, [slot or rank])
        listed = (*spell.traits, *plan.activity.traits, "spell", plan.is_an_attack and "attack", entry.tradition)
        traits = tuple(str(each) for each in listed if each)
        tags = (name, *traits, *plan.tags, "magical", *["slotted"] * slotted, *["lasting"] * spell.lasting)
        act = Activation(
            actor.id, name, offer.label, "cast", traits, tags, (), rank=rank, own_dc=dc,
            own_attack=dc and (dc - 10 if entry.attack is None else entry.attack),
            bound={"rank": rank, "actions": actions},
        )  # fmt: skip
        yield replace(
            offer, command=offer.command | {"actor": actor.id}, gist=gist_of(game, act, plan),
            meant_for=meant_for(context_of(game, act, None), plan), has_text=bool(spell.text),
            readiable=offer.cost in READIABLE,
        )  # fmt: skip


def _is_placed(actor: Creature, plan: Plan) -> bool:
    return bool(plan.find(Summon) or (plan.places and actor.at))


def _cast_offer(
    game: Game, actor: Creature, name: str, plan: Plan, slot: int | None, actions: int, ranks: Sequence[int]
) -> Offer:
    spell, cast, placed = actor.sheet.spells[name], plan.activity, _is_placed(actor, plan)
    label, varies = spell.name or title(name), spell.by_actions.keys() - {spell.actions}
    command = {"do": "cast", "spell": name, "rank": slot, "actions": actions if varies else None}
    return Offer(
        "spell", label, {key: value for key, value in command.items() if value is not None},
        "reaction" if spell.trigger else cost_of(game, Price("cast", label, "cast", actions, takes=cast.takes)),
        pick="none" if cast.targets == 0 or (placed and not plan.needs_target) else "many",
        inputs=[Input("to", "Where", "square")] if (placed or plan.find(Move)) and actor.at else [],
        most=cast.targets, aim=aiming(actor, next(iter(cast.area), None)),
        saved_against=bool(plan.find(SaveRoll)), summons=_summonable(game, actor, plan, ranks),
        within=None if spell.trigger else feet_to_a_victim(plan),
    )  # fmt: skip


def upkeep_offers(game: Game, actor: Creature) -> Iterator[Offer]:
    """What can be done about the spells that it has cast."""
    res, may_plan = scratch(game), not game.encounter and "extend" in game.book.own_commands
    for name, held in kept_up_by(res, actor).items():
        spell = actor.sheet.spells.get(name)
        label = (spell.name if spell else None) or title(name)
        if may_plan and spell and spell_slots.uses_slots(actor.sheet, spell) and any(each.daily for _, each in held):
            text = "Through the next daily preparations, for a slot."
            yield Offer("action", f"Extend {label}", {"do": "extend", "spell": name}, text=text)
        for verb in ("sustain", "dismiss") if any(can_be_sustained(e) for _, e in held) else ("dismiss",):
            price = Price(verb, term(title(verb), game.switches), "sustain", 1, ("concentrate",))
            why_not = unaffordable(game, actor, price)
            offer = Offer("spell", f"{price.name} {label}", {"do": verb, "spell": name}, cost_of(game, price), why_not)
            yield _with_what_it_steers(offer, actor, held) if verb == "sustain" else offer


def _summonable(game: Game, actor: Creature, plan: Plan, ranks: Sequence[int]) -> Summonable | None:
    for each in plan.find(Summon):
        if level := each.level:
            at = ranks or [max(1, rank_by_level(actor.sheet.level))]
            return Summonable(each.traits, {rank: level.of(Context(game, actor, bound={"rank": rank})) for rank in at})
    return None


def _with_what_it_steers(offer: Offer, actor: Creature, held: list[Held]) -> Offer:
    """A Sustain may move a zone or the caster, or be aimed at a creature."""
    effects = [each for _, each in held if isinstance(each, Effect)]
    plans = [plan_of(each.on_sustain) for each in effects if each.on_sustain]
    zones = [each.area for each in effects if each.area and each.area.terms.moves]
    if actor.at and (zones or any(each.find(Move) or each.places for each in plans)):
        field = "origin" if zones and "burst" in zones[0].activity.area else "to"
        offer = replace(offer, inputs=[Input(field, "Where", "square")])
    return replace(offer, pick="optional") if any(each.activity.range for each in plans) else offer

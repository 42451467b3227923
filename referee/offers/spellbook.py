"""A caster's spells as its sheet lists them: by rank, each with what it rolls there, and with the slots that pay.

The list seldom changes and can be long, so what changes with every action is kept out of it, in a `Supply`.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from turnlog.projections.context import Context
from turnlog.projections.state import Creature, Game
from turnlog.referee import spell_slots
from turnlog.referee.edition import Price
from turnlog.referee.offers.gear import on_its_item
from turnlog.referee.offers.gist import rules_in_a_gist
from turnlog.referee.offers.offer import Offer, cost_of, must_wait, unaffordable
from turnlog.referee.offers.spell_range import feet_to_the_nearest
from turnlog.referee.offers.spells import listed_offers
from turnlog.rules.gear.outfit import FROM_AN_ITEM
from turnlog.rules.language.index import Active
from turnlog.rules.language.moment import expressions_in, momentary
from turnlog.rules.language.rules import AlteredSpell
from turnlog.rules.names import title
from turnlog.rules.powers.abilities import ActionType
from turnlog.rules.rulesets import term

_ACTION_TYPES: tuple[ActionType, ...] = ("free", "swift", "move", "standard", "full")
_FIRST, _FOCUS, _BY_RANK, _INNATE, _ITEMS, _RITUALS, _NOT_TODAY = range(7)
Place = tuple[int, int, str]  # a kind of shelf, its rank negated, and its source


class Listed(Struct, omit_defaults=True):
    """One spell at one rank."""

    ways: list[Offer]  # one for each number of actions that it can take
    pays: list[str] = []  # it can be cast while any of these is left, or always if there is none
    own: str | None = None  # the one that is its alone: its prepared copies, or its daily uses
    heightened: bool = False  # it is listed at a lower rank too


class Shelf(Struct, omit_defaults=True):
    title: str
    spells: list[Listed]
    source: str = ""  # where there are several
    pool: str | None = None  # what all its spells may pay with


class Spellbook(Struct):
    shelves: list[Shelf]
    full: dict[str, int]  # how much of each supply a day begins with
    prepares: bool


class Supply(Struct):
    left: dict[str, int]
    why_not: dict[str, str]  # by a spell's cost. A spell may have a reason of its own too, which a preview gives.
    nearest: int = 0  # feet to the nearest other creature, to compare with a spell's `within`


def basis_of(game: Game, actor: Creature) -> tuple[object, ...]:
    """While this stays equal, so does the creature's spellbook."""
    profile, rolled = actor.profile, rules_in_a_gist(actor)
    asked = " ".join(each.rule.when.written for each in rolled if each.rule.when)
    states = [each.name for each in profile.effects if each.name.rpartition(":")[2] in asked] if asked else None
    counted = ("cast:", "plan:") if _recasts(actor) else "plan:"
    castings = (each for each in actor.resources.items() if each[0].startswith(("cast:", "plan:")))
    paid_for = hash(
        frozenset((key, left) if key.startswith(counted) else key for key, left in castings)
    )  # there are dozens
    return (
        actor.id, actor.at is None, game.switches, actor.sheet, profile.gear, profile.toggles, rolled, states,
        states is not None and profile.conditions, paid_for, _the_moment_to(game, actor, rolled),
    )  # fmt: skip


def _the_moment_to(game: Game, actor: Creature, rules: list[Active[Any]]) -> list[int] | None:
    context, asked = Context(game, actor), momentary(expressions_in(rules))
    return [*map(context.has, asked.tags), *map(context.number, asked.numbers)] if asked else None


def listings(game: Game, actor: Creature) -> Iterator[tuple[Place, Listed]]:
    """One at a time, as a long list takes longer than a server may keep others waiting."""
    sheet = actor.sheet
    full = spell_slots.daily_castings(sheet, actor.resources)
    for name, spell in sheet.spells.items():
        if spell_slots.uses_slots(sheet, spell):
            castable = list(_in_slots(game, actor, name, full))
            for slot, listed in castable:
                yield (_BY_RANK, -slot, spell.entry or ""), listed
            if not castable:
                yield (_NOT_TODAY, 0, ""), _without_a_slot(game, actor, name)
            continue
        payment = spell_slots.payment_for(sheet, name, None)
        ways = [on_its_item(game, actor, each) for each in listed_offers(game, actor, name, None)]
        kinds = {
            _ITEMS: spell.entry == FROM_AN_ITEM or spell_slots.entry_of(sheet, spell).kind in ("item", "consumable"),
            _RITUALS: bool(spell.ritual), _FOCUS: payment.resource == "focus",
            _FIRST: "cantrip" in spell.traits or not spell.rank, _INNATE: True,
        }  # fmt: skip
        own = payment.resource if spell.uses is not None else None
        place = next(kind for kind, fits in kinds.items() if fits)
        yield (place, 0, ""), Listed(ways, [payment.resource] if payment.resource else [], own)


def shelved(game: Game, actor: Creature, listed: Iterable[tuple[Place, Listed]]) -> Spellbook:
    sheet, word = actor.sheet, title(term("rank", game.switches))
    full = spell_slots.daily_castings(sheet, actor.resources)
    found = defaultdict[Place, list[Listed]](list)
    for where, each in listed:
        found[where].append(each)
        if each.own and where[0] != _BY_RANK and (uses := sheet.spells[each.ways[0].command["spell"]].uses):
            full[each.own] = uses
    titles = {_FIRST: term("Cantrips", game.switches), _FOCUS: "Focus spells", _INNATE: "Innate spells"}
    titles |= {_ITEMS: "From items", _RITUALS: "Rituals", _NOT_TODAY: "Not prepared, or with no slot"}
    several = len({entry for place, _, entry in found if place == _BY_RANK}) > 1
    shelves = []
    for (place, rank, entry), spells in sorted(found.items(), key=lambda each: each[0]):
        pool = "focus" if place == _FOCUS else f"cast:{entry}:{-rank}" if entry else f"slot:{-rank}"
        spells.sort(key=lambda each: (each.heightened, each.ways[0].label))
        source = title(entry.removesuffix("-spells")) if several else ""
        shelves.append(Shelf(titles.get(place) or f"{word} {-rank}", spells, source, pool if full.get(pool) else None))
    return Spellbook(shelves, full, any(each.kind == "prepared" and each.slots for each in sheet.casting.values()))


def _recasts(actor: Creature) -> bool:
    return any(each.rule.keeps_slot for each in actor.profile.rules.find(AlteredSpell))


def _without_a_slot(game: Game, actor: Creature, name: str) -> Listed:
    """It can still be read, and the GM can allow it."""
    ways = listed_offers(game, actor, name, actor.sheet.spells[name].lowest_slot)
    return Listed([replace(e, why_not=f"{actor.name} has no slot for {e.label} today.", readiable=False) for e in ways])


def _in_slots(game: Game, actor: Creature, name: str, full: dict[str, int]) -> Iterator[tuple[int, Listed]]:
    """Yield the spell at each rank at which it is prepared, or has a slot that could cast it."""
    spell, lower = actor.sheet.spells[name], False
    entry = spell_slots.entry_of(actor.sheet, spell)
    for slot in range(spell.lowest_slot, 11):
        resource = spell_slots.payment_for(actor.sheet, name, slot).resource or ""
        spare = [f"cast:{spell.entry}:{slot}"] if entry.open_slots else []
        pays = [each for each in (resource, *spare) if full.get(each) or actor.resources.get(each)]
        if not pays:
            continue
        own = resource if resource in pays and (entry.kind == "prepared" or spell.uses is not None) else None
        heightened = lower and slot not in spell.known and not (own and entry.kind == "prepared")
        listed = Listed(list(listed_offers(game, actor, name, slot)), pays, own, heightened)
        yield slot, replace(listed, pays=[]) if _recasts(actor) and spell_slots.was_cast(actor, name, slot) else listed
        lower = True


def supply_of(game: Game, actor: Creature) -> Supply:
    left = {key: count for key, count in actor.resources.items() if key.startswith(("cast:", "slot:", "focus"))}
    prices = [Price("cast", "a spell", "cast", actions, ("spell",)) for actions in range(4)]
    prices += [prices[1]._replace(takes=each) for each in _ACTION_TYPES] if "sp" in actor.resources else []
    reasons = {str(cost_of(game, each)): unaffordable(game, actor, each) for each in prices}
    reasons["reaction"] = unaffordable(game, actor, prices[0]._replace(reaction=True), reaction=True)
    nearest = 0 if must_wait(game, actor) else feet_to_the_nearest(game, actor)
    return Supply(left, {cost: reason for cost, reason in reasons.items() if reason}, nearest)

"""What a creature can do now, at what cost and modifier, and why not. The page knows no rules; it asks here."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Literal

from msgspec.structs import replace

from turnlog.events.records import Seat
from turnlog.projections.state import Creature, Game
from turnlog.projections.timeline import Timeline
from turnlog.referee.activities.ready import READIABLE
from turnlog.referee.offers.actions import Descriptions, ability_offers, basic_offers
from turnlog.referee.offers.answers import answer_offers
from turnlog.referee.offers.gear import gear_offers, on_its_item
from turnlog.referee.offers.offer import Offer
from turnlog.referee.offers.spells import spell_offers, upkeep_offers
from turnlog.referee.offers.turn import move_offers, strike_offers, turn_offers

__all__ = ["Depth", "Offer", "each_offer", "for_any_seat", "for_the_seat", "offers"]

# Each leaves out what the one before it does, and more:
# `brief`: the spells, which are in the spellbook, the texts of abilities, and most of what can be done with each item.
# `lean`: the squares of moves, and each Strike's previews but for the nearest foe, with only the modifier
# while the creature waits.
# `first-screen`: the basic actions that are not handy.
Depth = Literal["whole", "brief", "lean", "first-screen"]


def offers(timeline: Timeline, game: Game, actor: Creature, seat: Seat, brief: bool = False) -> list[Offer]:
    """`game` is the game without the creatures that the seat cannot place."""
    return list(each_offer(timeline, game, actor, seat, brief))


def each_offer(timeline: Timeline, game: Game, actor: Creature, seat: Seat, brief: bool) -> Iterator[Offer]:
    common = for_any_seat(timeline, game, actor, seat, "brief" if brief else "whole", Descriptions())
    for each in for_the_seat(timeline, game, actor, seat, common):
        yield replace(each, command=each.command | {"actor": actor.id})


def for_any_seat(
    timeline: Timeline, game: Game, actor: Creature, seat: Seat, depth: Depth, described: Descriptions
) -> Iterator[Offer]:
    """These are the same for every seat that commands the creature and can place the same others."""
    if actor.dead:
        return
    brief, lean = depth != "whole", depth in ("lean", "first-screen")
    for each in chain(
        strike_offers(timeline, game, actor, seat, lean),
        move_offers(game, actor, lean),
        () if brief else (on_its_item(game, actor, each) for each in spell_offers(timeline, game, actor, seat)),
        upkeep_offers(game, actor),
        ability_offers(game, actor, described),
        basic_offers(game, actor, described, depth == "first-screen"),
        gear_offers(game, actor, brief),
    ):
        yield replace(each, text="" if brief and each.group == "ability" else each.text, readiable=_readiable(each))


def for_the_seat(
    timeline: Timeline, game: Game, actor: Creature, seat: Seat, common: Iterable[Offer]
) -> Iterator[Offer]:
    """Complete the list. Its commands do not name their actor yet."""
    if not actor.dead:
        own = (replace(each, readiable=_readiable(each)) for each in turn_offers(timeline, game, actor, seat))
        for each in chain(common, own, answer_offers(game, actor)):
            yield each if seat.role == "gm" else _without_the_gms_inputs(game, each)


def _without_the_gms_inputs(game: Game, offer: Offer) -> Offer:
    if not offer.inputs:
        return offer
    if game.switches.only_gm_adjusts:
        offer = replace(offer, inputs=[each for each in offer.inputs if each.field not in ("cover", "flanking")])
    if offer.command["do"] != "act" or getattr(game.book.actions.get(offer.command["action"]), "own_dc", False):
        return offer
    return replace(offer, inputs=[each for each in offer.inputs if each.field != "dc"])


def _readiable(offer: Offer) -> bool:
    return offer.cost in READIABLE and offer.command["do"] in ("strike", "stride", "step", "cast", "act")

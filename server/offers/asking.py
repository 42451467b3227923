"""Answers a seat's questions about what its creatures can do."""

from hashlib import blake2s

from msgspec.structs import replace

from turnlog.events.records import Seat
from turnlog.projections.state import Creature, Game
from turnlog.projections.timeline import Timeline
from turnlog.referee.authority import controlled_by
from turnlog.referee.offers import each_offer
from turnlog.referee.offers.gear import item_offers
from turnlog.referee.offers.preparing import preparations
from turnlog.referee.offers.spellbook import listings, shelved, supply_of
from turnlog.referee.offers.turn import reachable
from turnlog.referee.refusal import Refusal
from turnlog.referee.spell_slots import spell_named
from turnlog.rules.data import CreatureId
from turnlog.rules.names import unknown
from turnlog.server.messages.offers import (
    AskItemOffers,
    AskPreparations,
    AskSquares,
    AskText,
    OfTheSheet,
    Preparations,
    RulesText,
    Squares,
)
from turnlog.server.messages.replies import Offers, Reply, encode
from turnlog.server.messages.requests import AskOffers
from turnlog.server.pacing import at_a_pace


def _commanded(game: Game, seat: Seat, actor: CreatureId) -> Creature:
    if seat.role != "gm" and actor not in controlled_by(game, seat):
        raise Refusal("forbidden", "You can command only your own creatures.")
    if actor not in game.creatures:
        raise unknown("creature", actor, game.creatures)
    return game.creatures[actor]


async def all_offers(timeline: Timeline, game: Game, seat: Seat, request: AskOffers) -> Offers:
    """`game` is the game without the creatures that the seat cannot place. Play may go on while this works."""
    actor = _commanded(game, seat, request.actor)
    reply = Offers(actor.id, await at_a_pace(each_offer(timeline.copy(), game, actor, seat, request.brief)))
    if request.brief and actor.sheet.spells:
        book = shelved(game, actor, await at_a_pace(listings(game, actor)))
        reply.digest = blake2s(encode(book), digest_size=8).hexdigest()
        reply.spellbook, reply.supply = None if reply.digest == request.digest else book, supply_of(game, actor)
    return reply


async def answer(game: Game, seat: Seat, request: OfTheSheet) -> Reply:
    actor = _commanded(game, seat, request.actor)
    match request:
        case AskText():
            return _text(actor, request)
        case AskPreparations():
            return Preparations(await at_a_pace(preparations(game, actor)))
        case AskSquares():
            return Squares(reachable(game, actor, request.by))
        case AskItemOffers():
            found = item_offers(game, actor, request.item) if request.item in actor.profile.gear else ()
            return Offers(actor.id, [replace(each, command=each.command | {"actor": actor.id}) for each in found])


def _text(actor: Creature, request: AskText) -> RulesText:
    if request.spell is None and request.ability not in actor.sheet.abilities:
        raise unknown(f"ability of {actor.name}'s named", request.ability, actor.sheet.abilities)
    found = actor.sheet.abilities[request.ability] if request.spell is None else spell_named(actor, request.spell)
    return RulesText(found.text, found.traits)

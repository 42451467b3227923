"""A sheet's abilities, and the basic actions."""

from collections.abc import Collection, Iterator
from functools import cache
from typing import Literal

from msgspec.structs import replace

from turnlog.events.steps import Activation
from turnlog.projections.context import Context
from turnlog.projections.state import Creature, Game
from turnlog.referee.activities.activating import fitting_weapons
from turnlog.referee.activities.preparing import OFFERED, weapons_for
from turnlog.referee.basic_actions.firing import weapon_area
from turnlog.referee.basic_actions.moving import door_beside
from turnlog.referee.costs import limit_of, price_of
from turnlog.referee.edition import Price
from turnlog.referee.offers.gear import on_its_item
from turnlog.referee.offers.gist import MeantFor, gist_of, meant_for
from turnlog.referee.offers.offer import (
    Doorway,
    Input,
    Offer,
    Pick,
    aiming,
    cost_of,
    summary,
    unaffordable,
    weapon_choice,
)
from turnlog.referee.offers.trying import why_it_cannot_work
from turnlog.rules.editions.first.actions import DIRTY_TRICKS
from turnlog.rules.editions.rulebook import Rulebook
from turnlog.rules.language.operations import (
    AttackRoll,
    ByHand,
    DealDamage,
    If,
    MakeStrike,
    Move,
    Procedure,
    Restore,
    Rolling,
    SaveRoll,
)
from turnlog.rules.language.plans import Plan, plan_of
from turnlog.rules.powers.abilities import Ability, Cost
from turnlog.rules.powers.basic_actions import BasicAction
from turnlog.rules.space.grid import Space
from turnlog.rules.tables.gear_actions import GEAR_ACTIONS
from turnlog.rules.tables.statistics import SKILLS

_PERSISTENT = ["bleed", "acid", "cold", "electricity", "fire", "mental", "poison"]
# Basic actions whose data does not say that they help.
_HELPS: dict[str, MeantFor] = {
    "administer-first-aid": "the-hurt", "assist-recovery": "the-hurt", "first-aid": "the-hurt", "aid": "allies",
    "command-an-animal": "allies", "mount": "allies",
}  # fmt: skip


class Descriptions:
    """Remembers a creature's abilities as they are offered, all but `why_not`, for as long as that cannot change."""

    def __init__(self) -> None:
        self._basis: tuple[object, ...] = ()
        self._known: dict[str, tuple[Offer, Price]] = {}

    def of_each(self, game: Game, actor: Creature) -> Iterator[tuple[str, Ability, Offer, Price]]:
        basis = actor.profile, game.switches, actor.at is None, game.encounter is None
        if basis != self._basis:
            self._basis, self._known = basis, {}
        for name, ability in actor.sheet.abilities.items():
            if not ability.passive:
                found = self._known.get(name) or _described(game, actor, name, ability)
                if name not in self._known and not _follows_the_moment(plan_of(ability)):
                    self._known[name] = found
                yield name, ability, *found


def _follows_the_moment(plan: Plan) -> bool:
    """Whether its gist may depend on the turn so far, or on where others stand."""
    return any(each.when or isinstance(each, AttackRoll | DealDamage | If | Restore | Rolling) for each in plan.parts)


def ability_offers(game: Game, actor: Creature, described: Descriptions) -> Iterator[Offer]:
    for name, ability, offer, price in described.of_each(game, actor):
        yield _judged(game, actor, name, ability, offer, price)


def basic_offers(game: Game, actor: Creature, only_handy: bool, only: Collection[str] = ()) -> Iterator[Offer]:
    for name, entry in (_handy_in(game.book) if only_handy else game.book.actions).items():
        if (not only or name in only) and is_relevant(game, actor, name, entry):
            yield _judged(game, actor, name, entry, *_described(game, actor, name, entry))


@cache
def _handy_in(book: Rulebook) -> dict[str, BasicAction]:
    return {name: entry for name, entry in book.actions.items() if entry.handy}


def _judged(game: Game, actor: Creature, name: str, ability: Ability, offer: Offer, price: Price) -> Offer:
    offer = on_its_item(game, actor, replace(offer, why_not=_why_not(game, actor, name, ability, price)))
    if offer.why_not or ability.trigger:
        return offer
    reason = why_it_cannot_work(game, actor, offer, plan_of(ability))
    return replace(offer, why_not=reason, handy=offer.handy and not offer.item) if reason else offer


def _why_not(game: Game, actor: Creature, name: str, ability: Ability, price: Price) -> str | None:
    if reason := unaffordable(game, actor, price, ability.trigger is not None):
        return reason
    if actor.profile.mark(limit_of(actor, name)):
        return f"{actor.name} cannot use {price.name} again yet."
    if ability.resolve > actor.resources.get("rp", 0):
        return f"{actor.name} has too little Resolve."
    return None


def _described(game: Game, actor: Creature, name: str, ability: Ability) -> tuple[Offer, Price]:
    entry = ability if isinstance(ability, BasicAction) else None
    plan, price = plan_of(ability), price_of(game, name, ability, entry is not None)
    several = plan.find(SaveRoll) or (entry and ability.area) or (ability.targets or 0) > 1
    pick: Pick = (
        "many"
        if several or any(e.target for e in plan.find(MakeStrike) if not entry)
        else "one"
        if plan.needs_target
        else "none"
    )
    if pick == "none" and (ability.range is not None or (entry and entry.unaimed and entry.own_skill)):
        pick = "optional"
    cost: Cost | Literal["reaction"] = "reaction" if price.reaction else 0 if ability.trigger else cost_of(game, price)
    inputs, shape = list(_inputs(game, actor, plan, entry)), next(iter(ability.area), None)
    if ability.most_actions > ability.actions:
        inputs.append(Input("actions", f"Actions ({ability.actions} to {ability.most_actions})", "number"))
    weapons = weapons_for(actor, entry.weapons) if entry and entry.weapons else []
    if entry and weapons and not shape and "area-damage" in entry.traits:
        shape = weapon_area(actor.sheet.strikes[weapons[0]], entry.weapons != "area")[0]
    chosen = (
        {"with": weapons[0]}
        if entry and entry.weapons in ("any", "melee", "ranged") and weapons[1:] and not entry.own_skill
        else {}
    )
    tags = (name, *ability.traits, *plan.tags)
    act = Activation(
        actor.id, name, price.name, price.rule, ability.traits, tags, (), bound={"actions": ability.actions}
    )
    return Offer(
        "action" if entry else "ability", price.name, {"do": "act", "action": name, **chosen},
        0 if "exploration" in ability.traits else cost, None, ability.text or summary(plan), pick, inputs=inputs,
        most=ability.targets, aim=aiming(actor, shape), saved_against=bool(plan.find(SaveRoll)),
        handy=bool(entry and entry.handy),
        doors=_doorways(game, actor) if Procedure(name="work-door") in plan.parts else [],
        gist="" if entry else gist_of(game, act, plan), has_text=bool(ability.text and not entry),
        meant_for=(entry and _HELPS.get(name)) or meant_for(Context(game, actor), plan),
        by_hand=not entry and all(isinstance(each, ByHand) for each in plan.operations),
    ), price  # fmt: skip


def _doorways(game: Game, actor: Creature) -> list[Doorway]:
    space = actor.space
    around = Space(space.x - 1, space.y - 1, space.width + 2).squares() if space else ()
    named = {door.at: square for square in around if (door := door_beside(game, actor, square))}
    return [Doorway(at, to) for at, to in named.items()]


def _inputs(game: Game, actor: Creature, plan: Plan, entry: BasicAction | None) -> Iterator[Input]:
    asks = entry.asks if entry else ()
    if actor.at and (plan.find(Move) or plan.places or "to" in asks or "needed-to" in asks):
        yield Input("to", "To", "square", needed="needed-to" in asks)
    if actor.at and "height" in asks:
        yield Input("height", "Height in feet", "number")
    wanted = entry.weapons if entry else "any" if any(not each.with_ for each in plan.find(MakeStrike)) else None
    weapons = (fitting_weapons(game, actor, plan) or weapons_for(actor, wanted)) if wanted else []
    lone = entry and wanted in ("any", "melee", "ranged", "loaded") and not entry.own_skill  # one needs no naming
    if weapons[1 if lone else 0 :]:
        yield weapon_choice(actor, weapons)
    foes = (
        [each for each in game.creatures.values() if each.side != actor.side and not each.dead]
        if "second_target" in asks
        else []
    )
    if foes[1:]:
        yield Input(
            "second_target", "Second target", "choice", [each.id for each in foes], [each.name for each in foes]
        )
    if weapons[1:] and ("second_target" in asks or any(each.another for each in plan.find(MakeStrike))):
        yield replace(weapon_choice(actor, weapons), field="second_with", label="Second weapon")
    if "stat" in asks:
        yield Input("stat", "Skill", "choice", list(dict.fromkeys((*actor.sheet.skills, *SKILLS))))
    if "dc" in asks:
        yield Input("dc", "DC", "number")
    if "damage_type" in asks:
        yield Input("damage_type", "Against", "choice", _PERSISTENT)
    if "condition" in asks:
        yield Input("condition", "Condition", "choice", DIRTY_TRICKS)


def is_relevant(game: Game, actor: Creature, name: str, entry: BasicAction) -> bool:
    if (name in actor.sheet.abilities and not actor.sheet.abilities[name].passive) or name in GEAR_ACTIONS:
        return False
    if (entry.needs_weapon or entry.weapons == "loaded") and not weapons_for(actor, entry.weapons):
        return False
    if name in OFFERED:
        return bool(OFFERED[name](game, actor))
    wanted = [entry.offered, *(each.that for each in plan_of(entry).requirements if not each.otherwise)]
    return all(each.holds(Context(game, actor)) for each in wanted if each and "target:" not in each.written)

"""A sheet's abilities, and the basic actions."""

from collections.abc import Collection, Iterator
from typing import Literal

from msgspec.structs import asdict, replace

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
from turnlog.referee.offers.gist import MeantFor, gist_of, meant_for, rules_in_a_gist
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
from turnlog.rules.data import sharing_empties
from turnlog.rules.editions.first.actions import DIRTY_TRICKS
from turnlog.rules.language.expressions import Expression, Predicate
from turnlog.rules.language.moment import expressions_in, momentary
from turnlog.rules.language.operations import (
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
from turnlog.rules.language.vocabulary import needs_the_table
from turnlog.rules.powers.abilities import Ability, Cost
from turnlog.rules.powers.basic_actions import BasicAction
from turnlog.rules.space.grid import Space
from turnlog.rules.tables.gear_actions import GEAR_ACTIONS
from turnlog.rules.tables.statistics import SKILLS

_WORK_A_DOOR = Procedure(name="work-door")
_PERSISTENT = ["bleed", "acid", "cold", "electricity", "fire", "mental", "poison"]
# Basic actions whose data does not say that they help.
_HELPS: dict[str, MeantFor] = {
    "administer-first-aid": "the-hurt", "assist-recovery": "the-hurt", "first-aid": "the-hurt", "aid": "allies",
    "command-an-animal": "allies", "mount": "allies",
}  # fmt: skip


class Descriptions:
    """Remembers a creature's actions as they are offered, all but `why_not`, for as long as that cannot change."""

    def __init__(self) -> None:
        self._basis: tuple[object, ...] = ()
        self._known: dict[str, tuple[Offer, Price]] = {}
        self._handy: list[str] | None = None

    def follow(self, game: Game, actor: Creature) -> None:
        basis = actor.profile, game.switches, actor.at is None, game.encounter is None
        if basis != self._basis:
            self._basis, self._known, self._handy = basis, {}, None

    def of(self, game: Game, actor: Creature, name: str, ability: Ability) -> tuple[Offer, Price]:
        if (found := self._known.get(name)) is None:
            found = _described(game, actor, name, ability)
            if getattr(ability, "handy", True) and not _follows_the_moment(actor, ability):
                self._known[name] = Offer(**sharing_empties(asdict(found[0]))), found[1]
        return found

    def handy(self, game: Game, actor: Creature) -> list[str]:
        """Name the handy basic actions that its sheet and conditions do not rule out."""
        if self._handy is None:
            entries = game.book.actions.items()
            self._handy = [name for name, each in entries if each.handy and _suits(game, actor, name, each)]
        return self._handy


def _follows_the_moment(actor: Creature, ability: Ability) -> bool:
    """Whether its offer may depend on the turn so far, or on where others stand."""
    plan = plan_of(ability)
    if _WORK_A_DOOR in plan.parts or "second_target" in getattr(ability, "asks", ()) or plan.is_an_attack:
        return True
    asked: list[Expression] = [each.when for each in plan.parts if each.when]
    asked += [each.test for each in plan.find(If)]
    if any(isinstance(each, DealDamage | Restore | Rolling) for each in plan.parts):
        asked += expressions_in(rules_in_a_gist(actor))
    return any(map(needs_the_table, asked)) or momentary(asked) is not None


def ability_offers(game: Game, actor: Creature, described: Descriptions) -> Iterator[Offer]:
    described.follow(game, actor)
    for name, ability in actor.sheet.abilities.items():
        if not ability.passive:
            yield _judged(game, actor, name, ability, *described.of(game, actor, name, ability))


def basic_offers(
    game: Game, actor: Creature, described: Descriptions, only_handy: bool, only: Collection[str] = ()
) -> Iterator[Offer]:
    described.follow(game, actor)
    entries = game.book.actions
    for name in described.handy(game, actor) if only_handy else entries:
        entry = entries[name]
        listed = only_handy or ((not only or name in only) and _suits(game, actor, name, entry))
        if listed and _fits_the_moment(game, actor, name, entry):
            yield _judged(game, actor, name, entry, *described.of(game, actor, name, entry))


def _judged(game: Game, actor: Creature, name: str, ability: Ability, offer: Offer, price: Price) -> Offer:
    if why_not := _why_not(game, actor, name, ability, price):
        offer = replace(offer, why_not=why_not)
    if name in actor.profile.gear:
        offer = on_its_item(game, actor, offer)
    if offer.why_not or ability.trigger:
        return offer
    reason = why_it_cannot_work(game, actor, offer, plan_of(ability))
    return replace(offer, why_not=reason, handy=offer.handy and not offer.item) if reason else offer


def _why_not(game: Game, actor: Creature, name: str, ability: Ability, price: Price) -> str | None:
    if reason := unaffordable(game, actor, price, ability.trigger is not None):
        return reason
    if actor.profile.effects and actor.profile.mark(limit_of(actor, name)):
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
        doors=_doorways(game, actor) if _WORK_A_DOOR in plan.parts else [],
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


def _suits(game: Game, actor: Creature, name: str, entry: BasicAction) -> bool:
    if (name in actor.sheet.abilities and not actor.sheet.abilities[name].passive) or name in GEAR_ACTIONS:
        return False
    if (entry.needs_weapon or entry.weapons == "loaded") and not weapons_for(actor, entry.weapons):
        return False
    return name in OFFERED or all(
        each.holds(Context(game, actor)) for each in _asked(entry) if not (needs_the_table(each) or momentary([each]))
    )


def _fits_the_moment(game: Game, actor: Creature, name: str, entry: BasicAction) -> bool:
    if name in OFFERED:
        return bool(OFFERED[name](game, actor))
    return all(each.holds(Context(game, actor)) for each in _asked(entry))


def _asked(entry: BasicAction) -> list[Predicate]:
    wanted = [entry.offered, *(each.that for each in plan_of(entry).requirements if not each.otherwise)]
    return [each for each in wanted if each and "target:" not in each.written]

"""What can be done with each item, and with what lies within reach."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from turnlog.events.commands import Act
from turnlog.projections import positions
from turnlog.projections.belongings import in_sight, is_helpless
from turnlog.projections.state import Creature, Game
from turnlog.referee.activities.acting import begin_act
from turnlog.referee.costs import BY_ITSELF
from turnlog.referee.edition import Price
from turnlog.referee.gear.supplies import why_not_ready
from turnlog.referee.offers.offer import Input, Offer, cost_of, scratch, unaffordable
from turnlog.referee.validation.gear import has_room
from turnlog.rules.data import CreatureId
from turnlog.rules.gear.carrying import free_hands, heading_of, label_of
from turnlog.rules.gear.grades import days_of_air
from turnlog.rules.gear.items import Item
from turnlog.rules.names import title

_NEAR = 30  # feet, within which something to pick up is worth showing


def on_its_item(game: Game, actor: Creature, offer: Offer) -> Offer:
    """An item's ability or spell is shown with the item."""
    name = offer.command.get("action") if offer.group == "ability" else offer.command.get("spell")
    item = actor.profile.gear.get(name or "")
    if not (name and item and offer.command["do"] in ("act", "cast") and (item.use or item.spell)):
        return offer
    drained = "It has no charge left." if item.charges is not None and not item.charges_left else None
    why_not = offer.why_not or why_not_ready(scratch(game), actor, name, item) or drained
    drunk = "consumable" in item.traits and item.use and offer.meant_for != "foes"
    offer = replace(offer, meant_for="self") if drunk else offer
    return replace(offer, item=name, why_not=why_not, handy=item.carried == "held" and not why_not)


def item_offers(game: Game, actor: Creature, name: str) -> Iterator[Offer]:
    for offer in _for_item(game, actor, name, actor.profile.gear[name]):
        yield replace(offer, item=name)


def gear_offers(game: Game, actor: Creature, brief: bool) -> Iterator[Offer]:
    """With `brief`, of what can be done with its own items only what is handy."""
    for name in _possibly_handy(actor) if brief else actor.profile.gear:
        found = item_offers(game, actor, name)
        if not brief:
            yield from found
        elif (first := next(found, None)) and first.handy:
            yield first
    yield from _within_reach(game, actor)
    if actor.resources.get("money"):
        yield _open(game, actor, "give", "Give money", pick="one", inputs=[Input("money", "Amount", "text")])
    if game.encounter:
        return
    if any(item.spent and (item.armor or item.recharges == "station") for item in actor.profile.gear.values()) or any(
        each.ammunition and actor.resources.get(f"ammo:{name}", 0) < (each.magazine or 0)
        for name, each in actor.sheet.strikes.items()
    ):
        yield _tried(game, actor, "recharge")
    for owner in [each for each in game.creatures.values() if each.side == actor.side]:
        yield from _work_for(game, actor, owner)


def _possibly_handy(actor: Creature) -> Iterator[str]:
    gear, airless = actor.profile.gear, "air" in actor.resources
    armed = any(each.weapon and each.carried == "held" for each in actor.profile.on_show.values())
    for name, item in (actor.profile.on_show if armed and not airless else gear).items():
        if item.carried == "held":
            if item.grip < item.hands_needed:
                yield name
        elif (item.carried == "dropped" or not armed) if item.weapon else (airless and item.armor):
            yield name


def _command(action: str, fields: dict[str, Any]) -> dict[str, Any]:
    return {"do": "act", "action": action, **{key: value for key, value in fields.items() if value is not None}}


def _tried(
    game: Game, actor: Creature, action: str, label: str | None = None, cost: int | None = None, **fields: Any
) -> Offer:
    """A command that is complete, so the referee itself says why not."""
    command, res = Act(actor.id, action, **fields), scratch(game)
    res.previewing = True
    why_not = "The table is waiting for an answer." if game.prompt else None
    why_not = why_not or res.attempt(lambda: begin_act(res, command, BY_ITSELF))
    entry = game.book.actions[action]
    price = Price(action, title(action), action, entry.actions if cost is None else cost, takes=entry.takes)
    return Offer(
        "gear", label or entry.name or price.name, _command(action, fields), cost_of(game, price), why_not, entry.text
    )


def _open(
    game: Game, actor: Creature, action: str, label: str, item: str | None = None, cost: int = 1, **more: Any
) -> Offer:
    """One that still needs a choice, or is too plain to be worth trying out."""
    entry = game.book.actions[action]
    price = Price(action, title(action), action, cost, entry.traits, takes=entry.takes)
    why_not = unaffordable(game, actor, price)
    command = _command(action, {"item": item})
    return Offer("gear", label, command, cost_of(game, price), why_not, entry.text, meant_for="allies", **more)


def _choice(label: str, items: dict[str, Item]) -> list[Input]:
    return [Input("other_item", label, "choice", list(items), [heading_of(*each) for each in items.items()])]


def _for_item(game: Game, actor: Creature, name: str, item: Item) -> Iterator[Offer]:
    """Only the first is ever handy."""
    gear, label, carried = actor.profile.gear, label_of(name, item), item.carried
    if carried == "dropped":
        yield replace(_tried(game, actor, "take", f"Pick up {label}", item=name), handy=bool(item.weapon))
    elif carried == "implanted":
        if item.augmentation and item.augmentation.apex and not game.encounter:
            yield _tried(game, actor, "choose-apex", "Choose for tomorrow", item=name)
    elif item.armor and carried == "worn":
        if days_of_air(item):
            toggle = _tried(game, actor, "unseal" if actor.profile.mark("sealed") else "seal")
            yield replace(toggle, handy="air" in actor.resources and not actor.profile.mark("sealed"))
        yield from () if game.encounter else [_tried(game, actor, "doff", item=name)]
    else:
        yield from _in_hand(game, actor, name, item) if carried == "held" else _put_by(game, actor, name, item)
        reaching = ("held", "worn", "stowed").index(carried)
        some = [Input("quantity", "How many", "number")] if item.quantity > 1 else []
        yield _open(game, actor, "give", "Give", name, 1 + reaching, pick="one", inputs=some)
        yield _open(game, actor, "drop", "Drop", name, reaching, inputs=some)
        if item.armor and not game.encounter:
            yield _tried(game, actor, "don", item=name)
    if game.encounter or carried == "dropped":
        return
    if item.upgrade and (hosts := {key: each for key, each in gear.items() if has_room(key, each, name, item)}):
        yield _open(game, actor, "install", "Install", name, inputs=_choice("Into", hosts))
    if item.upgrades:
        yield _open(game, actor, "uninstall", "Remove an upgrade", name, inputs=_choice("Upgrade", item.upgrades))


def _in_hand(game: Game, actor: Creature, name: str, item: Item) -> Iterator[Offer]:
    two_handed = item.weapon and any(trait.startswith(("two-hand", "fatal-aim")) for trait in item.weapon.traits)
    if item.grip < max(item.hands_needed, 2 if two_handed else 1):
        grip = _tried(game, actor, "grip", f"Grip {label_of(name, item)}", item=name)
        yield replace(grip, handy=item.grip < item.hands_needed)
    if item.grip > 1:
        yield _open(game, actor, "loosen-grip", "Free a hand", name, 0)
    yield _open(game, actor, "stow", "Put away", name)


def _put_by(game: Game, actor: Creature, name: str, item: Item) -> Iterator[Offer]:
    gear, label, cost = actor.profile.gear, label_of(name, item), 2 if item.carried == "stowed" else 1
    held = {key: each for key, each in gear.items() if each.carried == "held"}
    if item.hands_needed or item.tools:
        handy = bool(item.weapon) and not any(each.weapon for each in held.values())
        if free_hands(actor.sheet, gear) > 0:
            yield _open(game, actor, "draw", f"Draw {label}", name, cost, handy=handy)
        if held:
            swap = _open(game, actor, "swap", f"Swap to {label}", name, cost, inputs=_choice("Put away", held))
            yield replace(swap, command=swap.command | {"other_item": next(iter(held))})
    if item.carried == "worn":
        yield _open(game, actor, "pack", "Pack", name, 2)
    elif not item.armor:
        yield _open(game, actor, "stow", "Wear", name, 2)


def _within_reach(game: Game, actor: Creature) -> Iterator[Offer]:
    for owner in game.creatures.values():
        if not (owner.profile.has_dropped or is_helpless(owner)):
            continue
        if owner.id == actor.id or not (owner.profile.gear or owner.resources.get("money")):
            continue
        searchable = is_helpless(owner) and positions.within(actor, owner, _NEAR)
        if searchable and not game.encounter:
            yield replace(_tried(game, actor, "loot", f"Loot {owner.name}", target=owner.id), handy=owner.dead)
        for name, item in in_sight(owner, game.ground.fog).items():
            lying = item.carried == "dropped"
            if positions.within(actor, replace(owner, at=item.at), _NEAR) if lying else searchable:
                label = f"Take {owner.name}'s {label_of(name, item)}"
                yield _tried(game, actor, "take", label, target=owner.id, item=name)
    for ally in game.creatures.values():
        if "gasps" in ally.resources and ally.sheet.pc and positions.allies(actor, ally):
            yield replace(_tried(game, actor, "seal", f"Seal {ally.name}'s armour", 2, target=ally.id), handy=True)


def _work_for(game: Game, actor: Creature, owner: Creature) -> Iterator[Offer]:
    """Repairs and surgery, for itself or a character of its side."""
    if "repair" not in game.book.actions or (owner.id != actor.id and not (owner.sheet.pc and actor.sheet.pc)):
        return
    own, shield = owner.id == actor.id, owner.profile.sheet.shield
    target: CreatureId | None = None if own else owner.id
    whose = "" if own else f"{owner.name}'s "
    if shield and 0 < owner.resources["shield_hp"] < shield.hp:
        yield _tried(game, actor, "repair", f"Repair {whose}shield", target=target, item="shield")
    surgeon = actor.sheet.proficiencies.get("medicine") in ("master", "legendary")
    for name, item in owner.profile.gear.items():
        jobs = ["repair"] * (item.current_hp is not None)
        jobs += ["extract" if item.carried == "implanted" else "implant"] * (surgeon and item.augmentation is not None)
        for job in jobs:
            offer = _tried(game, actor, job, f"{title(job)} {whose}{label_of(name, item)}", target=target, item=name)
            yield replace(offer, item=name if own else None)

"""The actions that move an item between hand, belt, pack, ground and another creature."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from turnlog.events.commands import Act
from turnlog.events.steps import Activation
from turnlog.projections import positions
from turnlog.projections.belongings import burden, in_sight, is_helpless
from turnlog.projections.state import Creature
from turnlog.referee.activities.preparing import ActionContext, Prepared, prepares
from turnlog.referee.gear.inventory import (
    change_money,
    counted,
    item_named,
    known_to,
    let_fall,
    placed,
    put,
    receive,
    refit,
    take_out,
)
from turnlog.referee.refusal import invalid
from turnlog.referee.registry import procedure
from turnlog.referee.resolution import Resolution
from turnlog.rules.gear.carrying import free_hands, label_of
from turnlog.rules.gear.items import Item
from turnlog.rules.gear.money import in_words
from turnlog.rules.registry import Registry


class Handling(NamedTuple):
    res: Resolution
    command: Act

    @property
    def actor(self) -> Creature:
        return self.res.creature(self.command.actor)

    @property
    def target(self) -> Creature:
        return self.res.creature(self.command.target or self.command.actor)

    def own(self, name: str | None = None) -> tuple[str, Item, str]:
        """An item on the actor's person, and what it is called."""
        name, item = item_named(self.actor, name or self.command.item)
        if item.carried in ("dropped", "implanted"):
            how = "has been dropped; take it first" if item.carried == "dropped" else "is implanted"
            raise invalid(f"The {label_of(name, item)} {how}.")
        return name, item, label_of(name, item)

    def put(self, name: str, item: Item) -> None:
        put(self.res, self.command.actor, name, item, "gear")

    def tell(self, text: str, private: bool = False) -> None:
        """What strangers cannot see of its gear, they don't read of either."""
        self.res.note(self.command.actor, text, "gear", private)

    def lacks(self, message: str) -> None:
        self.res.object("cannot-act", message, self.command.actor)

    def reaches(self, other: Creature) -> bool:
        actor, game = self.actor, self.res.game
        return positions.in_reach(actor, other, actor.sheet.reach) and positions.line_of_effect(game, actor, other)

    def reach(self, what: str, other: Creature) -> None:
        if not self.reaches(other):
            self.res.object("too-far", f"{what} is out of {self.actor.name}'s reach.", self.actor.id)


Handler = Callable[[Handling], int | None]  # the actions that it takes, if not the usual
_HANDLERS: Registry[str, Handler] = Registry("gear action")


def handled(name: str) -> Callable[[Handler], Handler]:
    """The handler is tried out when the action is declared, and run for good unless a reaction disrupts it."""

    @prepares(name)
    def _try_out(action: ActionContext) -> Prepared:
        actions = action.res.try_out(lambda: _handle(action.res, name, action.command))
        return None if actions is None else {"ability": replace(action.ability, actions=actions)}

    return _HANDLERS.register(name)


def _handle(res: Resolution, action: str, command: Act) -> int | None:
    handling = Handling(res, command)
    parties = dict.fromkeys((handling.actor.id, handling.target.id))
    before = {name: burden(res.creature(name), res.game.switches.currency).bulk for name in parties}
    actions = _HANDLERS[action](handling)
    for name in parties:
        if not res.previewing:  # it is the dear part, and moves no Bulk
            refit(res, name)
        load = burden(res.creature(name), res.game.switches.currency)
        if load.most is not None and load.bulk > max(load.most, before[name]):
            handling.lacks(f"{res.creature(name).name} cannot carry that much.")
    return actions


@procedure("handle-gear")
def _handle_gear(res: Resolution, act: Activation, actor: Creature, bearer: Creature) -> None:
    command = act.command
    assert command
    if reason := res.attempt(lambda: _handle(res, act.id, command)):
        res.note(actor.id, f"cannot go on: {reason}", "disrupted", private=True)


def _in_hand(handling: Handling, holder: Creature, item: Item) -> Item:
    """In as many hands as it needs, or as are free."""
    free = free_hands(holder.sheet, holder.profile.gear)
    if free < 1:
        handling.lacks(f"{holder.name} has no hand free.")
    return placed(item, "held", max(1, min(item.hands_needed, free)))


def _not_worn_armor(item: Item, label: str) -> None:
    if item.armor and item.carried == "worn":
        raise invalid(f"The {label} is being worn; doff it first.")


@handled("draw")
def _draw(handling: Handling) -> int:
    name, item, label = handling.own()
    _not_worn_armor(item, label)
    if item.carried == "held":
        raise invalid(f"The {label} is already in hand.")
    handling.put(name, _in_hand(handling, handling.actor, item))
    handling.tell(f"draws the {label}")
    if (
        item.weapon
        and item.carried == "worn"
        and handling.actor.sheet.bab
        and handling.actor.tally.previous == "stride"
    ):
        return 0  # a base attack bonus lets it draw as part of the move
    return 2 if item.carried == "stowed" else 1


def _put_away(handling: Handling, name: str, item: Item, label: str) -> None:
    handling.put(name, placed(item, "stowed" if item.armor else "worn"))
    if item.carried == "held":
        handling.tell(f"puts the {label} away")
    else:
        handling.tell(f"unpacks the {label}", private=True)


@handled("stow")
def _stow(handling: Handling) -> int:
    name, item, label = handling.own()
    if item.carried == "worn" or (item.armor and item.carried == "stowed"):
        raise invalid(f"The {label} is already {item.carried}.")
    _put_away(handling, name, item, label)
    return 2 if item.carried == "stowed" else 1


@handled("pack")
def _pack(handling: Handling) -> None:
    name, item, label = handling.own()
    _not_worn_armor(item, label)
    if item.carried == "stowed":
        raise invalid(f"The {label} is already stowed.")
    handling.put(name, placed(item, "stowed"))
    handling.tell(f"packs the {label}", private=item.carried != "held")


@handled("swap")
def _swap(handling: Handling) -> int | None:
    held = [name for name, item in handling.actor.profile.gear.items() if item.carried == "held"]
    name = handling.command.other_item or (held[0] if len(held) == 1 else None)
    if name not in held or name == handling.command.item:
        raise invalid('Say which item in hand to put away, in "other_item".')
    _put_away(handling, *handling.own(name))
    return _draw(handling)


def _held(handling: Handling) -> tuple[str, Item, str]:
    name, item, label = handling.own()
    if item.carried != "held":
        raise invalid(f"The {label} is not in hand.")
    return name, item, label


@handled("grip")
def _grip(handling: Handling) -> None:
    name, item, label = _held(handling)
    free = free_hands(handling.actor.sheet, handling.actor.profile.gear)
    if free < 1 or item.grip >= max(2, item.hands_needed):
        handling.lacks(f"{handling.actor.name} has no other hand to put on the {label}.")
    handling.put(name, placed(item, "held", min(4, max(item.grip + 1, min(item.hands_needed, item.grip + free)))))
    handling.tell(f"puts another hand on the {label}")


@handled("loosen-grip")
def _loosen_grip(handling: Handling) -> None:
    name, item, label = _held(handling)
    if item.grip < 2:
        raise invalid(f"The {label} is in one hand; drop it to free that.")
    handling.put(name, placed(item, "held", item.grip - 1))
    handling.tell(f"takes a hand off the {label}")


@handled("drop")
def _drop(handling: Handling) -> int:
    """Letting go is free. What is not in hand must be got out first."""
    name, item, label = handling.own()
    _not_worn_armor(item, label)
    quantity = handling.command.quantity or (1 if item.carried == "held" else None)
    let_fall(handling.res, handling.actor.id, name, handling.actor.at, "gear", quantity)
    handling.tell(f"drops the {counted(name, replace(item, quantity=quantity or item.quantity))}")
    return {"held": 0, "worn": 1}.get(item.carried, 2)


def _pass_on(handling: Handling, giver: Creature, name: str, taker: Creature, quantity: int | None) -> str:
    """In an encounter it goes into a hand. Says what was passed."""
    res = handling.res
    _check_both_are_real(handling)
    item = take_out(res, giver.id, name, quantity, "gear")
    if res.game.encounter and not item.ammunition:
        item = _in_hand(handling, res.creature(taker.id), item)
    else:
        item = placed(item, "stowed" if item.armor else "worn")
    receive(res, taker.id, name, item, "gear")
    return counted(name, item)


def _check_both_are_real(handling: Handling) -> None:
    """Else each summoning would mint its gear anew, and what it was given would go when it does."""
    actor, target = handling.actor, handling.target
    for each in (actor, target) if actor.id != target.id else ():
        if "summoned" in each.sheet.traits:
            handling.lacks(f"{each.name} is summoned, so nothing can pass to or from it.")


def _among_strangers(handling: Handling) -> bool:
    return not (handling.actor.sheet.pc or handling.target.sheet.pc or handling.target.sheet.master)


@handled("give")
def _give(handling: Handling) -> int | None:
    res, command, actor, target = handling.res, handling.command, handling.actor, handling.target
    if target.id == actor.id:
        raise invalid('Say to whom, in "target".')
    handling.reach(res.living(target.id).name, target)
    if command.money and command.item:
        raise invalid("Give either an item or money.")
    if command.money:
        _check_both_are_real(handling)
        change_money(res, actor.id, -command.money.copper, "gear", f"to {target.name}")
        change_money(res, target.id, command.money.copper, "gear", "a gift")
        amount = in_words(command.money.copper, res.game.switches.currency)
        handling.tell(f"gives {target.name} {amount}", _among_strangers(handling))
        return None
    name, item, label = handling.own()
    _not_worn_armor(item, label)
    if res.game.encounter and (target.side != actor.side or is_helpless(target)):
        handling.lacks(f"{target.name} will not take it in the middle of a fight.")
    quantity = command.quantity or (1 if item.carried == "held" else None)
    unseen = _among_strangers(handling) and item.carried != "held" and not res.game.encounter
    handling.tell(f"gives {target.name} the {_pass_on(handling, actor, name, target, quantity)}", unseen)
    return {"held": 1, "worn": 2}.get(item.carried, 3)


def _where_it_lies(actor: Creature, item: Item) -> Creature:
    """A stand-in to measure to."""
    return replace(actor, at=item.at, sheet=replace(actor.sheet, size="medium"))


@handled("take")
def _take(handling: Handling) -> None:
    """Pick up what has been dropped, or take a thing from the dead or unconscious."""
    actor, owner = handling.actor, handling.target
    name, item = item_named(owner, handling.command.item, known_to(handling.res, actor, owner))
    label = label_of(name, item)
    if item.carried == "dropped":
        handling.reach(f"The {label}", _where_it_lies(actor, item))
    elif owner.id == actor.id:
        raise invalid(f"{actor.name} already has the {label}.")
    else:
        _search(handling, owner)
        if item.carried == "implanted":
            raise invalid(f"The {label} is implanted.")
        if item.armor and item.carried == "worn" and handling.res.game.encounter:
            handling.lacks("Taking off armour takes a minute.")
    taken = _pass_on(handling, owner, name, actor, handling.command.quantity)
    handling.tell(f"picks up the {taken}" if item.carried == "dropped" else f"takes the {taken} from {owner.name}")


def _search(handling: Handling, owner: Creature) -> None:
    if not is_helpless(owner):
        handling.lacks(f"{owner.name} is neither dead nor unconscious.")
    handling.reach(owner.name, owner)


@handled("loot")
def _loot(handling: Handling) -> None:
    res, actor, owner = handling.res, handling.actor, handling.target
    if owner.id == actor.id:
        raise invalid('Say whom, in "target".')
    if res.game.encounter:
        raise invalid("In an encounter, take one item at a time.")
    _search(handling, owner)
    _check_both_are_real(handling)
    found = [
        _pass_on(handling, owner, name, actor, None)
        for name, item in in_sight(owner).items()
        if item.carried != "dropped" or item.at == owner.at or handling.reaches(_where_it_lies(actor, item))
    ]
    if copper := owner.resources.get("money"):
        change_money(res, owner.id, -copper, "gear", "looted")
        change_money(res, actor.id, copper, "gear", f"from {owner.name}")
        found.append(in_words(copper, res.game.switches.currency))
    handling.tell(f"loots {owner.name}: {', '.join(found)}" if found else f"finds nothing on {owner.name}")

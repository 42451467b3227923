"""Every change to a creature's gear comes through here, and ends with `refit`."""

from collections.abc import Collection
from itertools import count

from msgspec.structs import replace

from turnlog.events.facts import HitPointsChanged, ItemChanged, Outfitted
from turnlog.events.records import Effect
from turnlog.projections.belongings import burden, in_sight, shows_all_to
from turnlog.projections.context import maximum_hp
from turnlog.projections.state import Creature
from turnlog.referee.effects.effects import begin
from turnlog.referee.effects.ending import end_named
from turnlog.referee.refusal import invalid
from turnlog.referee.registry import named_step
from turnlog.referee.resolution import Resolution
from turnlog.rules.data import CreatureId
from turnlog.rules.gear.carrying import Gear, is_on_show, label_of, worn_armor
from turnlog.rules.gear.fitting import outfit_of
from turnlog.rules.gear.grades import hardness_of, hp_of, is_broken
from turnlog.rules.gear.items import Carried, Item
from turnlog.rules.gear.money import MOST_COPPER, in_words
from turnlog.rules.mistakes import within_limits
from turnlog.rules.names import unknown
from turnlog.rules.space.grid import Square

MOST_ITEMS = 200


def item_named(owner: Creature, name: str | None, among: Gear | None = None) -> tuple[str, Item]:
    """As it is now: a weapon's magazine is counted apart while it is carried."""
    gear = owner.profile.gear if among is None else among
    if name is None:
        raise invalid('Say which item, in "item".')
    if name not in gear:
        raise unknown(f"item of {owner.name}'s named", name, gear)
    item = gear[name]
    if item.weapon and item.weapon.magazine is not None:
        item = replace(item, spent=max(0, item.weapon.magazine - owner.resources.get(f"ammo:{name}", 0)))
    return name, item


def known_to(res: Resolution, other: Creature, owner: Creature) -> Gear:
    """All that a refusal to the other may name of the owner's gear."""
    if shows_all_to(owner, other):
        return owner.profile.gear
    return in_sight(owner, res.game.ground.fog if other.sheet.pc or other.sheet.master else ())


def put(res: Resolution, owner: CreatureId, name: str, item: Item | None, rule: str) -> None:
    gear = res.creature(owner).profile.gear
    if name not in gear and len(gear) >= MOST_ITEMS:
        raise invalid(f"A creature has at most {MOST_ITEMS} kinds of item.")
    if gear.get(name) != item:
        res.emit(ItemChanged(owner, name, item and within_limits(item), rule))
    magazine = item.weapon.magazine if item and item.weapon else None
    if magazine is not None or (name in gear and gear[name].weapon):
        left = None if magazine is None or item is None else max(0, magazine - item.spent)
        res.set_resource(owner, f"ammo:{name}", left, "gear")


def counted(name: str, item: Item) -> str:
    return label_of(name, item) + (f" (×{item.quantity})" if item.quantity > 1 else "")


def placed(item: Item, carried: Carried, grip: int = 0, at: Square | None = None) -> Item:
    return replace(item, carried=carried, grip=grip, at=at)


def take_out(res: Resolution, owner: CreatureId, name: str, quantity: int | None, rule: str) -> Item:
    """Of a stack that is held, one is in the hand, and it goes first."""
    _, item = item_named(res.creature(owner), name)
    quantity = item.quantity if quantity is None else quantity
    if quantity > item.quantity:
        raise invalid(f"That is {quantity} of the {label_of(name, item)}, out of only {item.quantity}.")
    rest = replace(placed(item, "worn") if item.carried == "held" else item, quantity=item.quantity - quantity)
    if item.is_consumable and not item.ammunition:  # only the first has been started on
        rest = replace(rest, spent=0)
    put(res, owner, name, rest if rest.quantity else None, rule)
    return replace(item, quantity=quantity)


def receive(res: Resolution, owner: CreatureId, name: str, item: Item, rule: str) -> None:
    creature = res.creature(owner)
    sheet, gear = creature.profile.sheet, creature.profile.gear
    own_again = name in sheet.gear and sheet.gear[name].weapon == item.weapon
    taken = {*gear, *sheet.abilities, *sheet.spells, *(() if own_again else sheet.strikes)}
    put(res, owner, *shelved(gear, taken, name, item), rule)


def shelved(among: Gear, taken: Collection[str], name: str, item: Item) -> tuple[str, Item]:
    """It joins a stack of its like, or else takes the first free ID."""
    for key, stack in among.items():
        if _stack_together(item, stack):
            return key, replace(item if item.carried == "held" else stack, quantity=stack.quantity + item.quantity)
    spare = (f"{name[:70]}-{number}" for number in count(2))
    return name if name not in taken else next(each for each in spare if each not in taken), item


def _stack_together(item: Item, stack: Item) -> bool:
    one_of_a_kind = item.armor or item.augmentation or item.upgrades or item.current_hp is not None
    if one_of_a_kind or (item.weapon and item.weapon.magazine is not None):
        return False
    if item.charges is not None and not item.ammunition and (item.spent or not item.is_consumable):
        return False
    places = {item.carried, stack.carried}
    together = item.at == stack.at and places == {"dropped"} if "dropped" in places else not item.grip or not stack.grip
    return together and replace(placed(item, "worn"), quantity=1) == replace(placed(stack, "worn"), quantity=1)


def let_fall(
    res: Resolution, owner: CreatureId, name: str, at: Square | None, rule: str, quantity: int | None = 1
) -> None:
    receive(res, owner, name, placed(take_out(res, owner, name, quantity, rule), "dropped", at=at), rule)


@named_step("drop_everything")
def drop_everything(res: Resolution, creature: Creature, _: int) -> None:
    """A shield is strapped on."""
    held = {name: item for name, item in creature.profile.gear.items() if item.carried == "held" and not item.shield}
    for name, item in held.items():
        res.note(creature.id, f"drops the {label_of(name, item)}", "unconscious")
        let_fall(res, creature.id, name, creature.at, "unconscious")
    refit(res, creature.id)


def damage_item(
    res: Resolution, owner: CreatureId, name: str, amount: int, rule: str, past_hardness: bool = False
) -> None:
    _, item = item_named(res.creature(owner), name)
    hp, label = hp_of(item), label_of(name, item)
    if hp is None:
        raise invalid(f"The {label} has no Hit Points written down; give it hp first.")
    left = max(0, hp - (amount if past_hardness else max(0, amount - hardness_of(item))))
    hurt = replace(item, current_hp=left)
    secret = not is_on_show(item)
    res.note(owner, f"— {label}: {hp - left} damage, {left} HP left", "item-damage", private=True)
    if not left:
        res.note(owner, f"— {label}: destroyed", "item-damage", secret)
        take_out(res, owner, name, 1, rule)
    elif left < hp:
        if is_broken(hurt) and not is_broken(item):
            res.note(owner, f"— {label}: broken", "item-damage", secret)
        if item.quantity > 1:  # the damaged one leaves its stack
            take_out(res, owner, name, 1, rule)
            receive(res, owner, name, replace(hurt, quantity=1), rule)
        else:
            put(res, owner, name, hurt, rule)
    refit(res, owner)


def change_money(res: Resolution, owner: CreatureId, copper: int, rule: str, memo: str) -> None:
    creature, currency = res.creature(owner), res.game.switches.currency
    had = creature.resources.get("money", 0)
    if had + copper < 0:
        lacking = f"{creature.name} has {in_words(had, currency)}, and this takes {in_words(-copper, currency)}."
        res.object("no-resource", lacking, owner)
    if had + copper > MOST_COPPER:
        raise invalid(f"A purse holds at most {in_words(MOST_COPPER, currency)}.")
    res.set_resource(owner, "money", max(0, had + copper), rule, memo)
    refit(res, owner)


def refit(res: Resolution, owner: CreatureId) -> None:
    before = res.creature(owner)
    profile = before.profile
    if (outfit := outfit_of(profile.sheet, profile.gear)) != profile.outfit:
        res.emit(Outfitted(owner, within_limits(outfit)))
    creature = res.creature(owner)
    if outfit.shield_item != profile.outfit.shield_item:
        end_named(res, owner, "raise-a-shield", "gear")
    armor = worn_armor(profile.gear)
    if armor is None or is_broken(profile.gear[armor]):
        end_named(res, owner, "sealed", "gear")
    hampered = dict.fromkeys(profile.book.armor_conditions(profile.sheet, profile.gear[armor]) if armor else (), True)
    if not hampered or creature.dead:
        end_named(res, owner, "hampered", "gear")
    elif not profile.mark("hampered"):
        begin(res, owner, Effect(0, "hampered", "Hampered by armour", True), "gear", hampered)
    if creature.hp > maximum_hp(creature):
        res.emit(HitPointsChanged(owner, maximum_hp(creature) - creature.hp, maximum_hp(creature), "gear"))
    load = burden(creature, res.game.switches.currency)
    if load.encumbered_above is None or load.bulk <= load.encumbered_above or creature.dead:
        end_named(res, owner, "overloaded", "bulk")
    elif not profile.mark("overloaded"):
        begin(res, owner, Effect(0, "overloaded", "Carrying too much", True), "bulk", {"encumbered": True})

"""Hands and Bulk."""

from collections.abc import Mapping

from turnlog.rules.gear.items import Item
from turnlog.rules.gear.money import Currency, coins_of
from turnlog.rules.names import title
from turnlog.rules.sheet import Sheet

Gear = Mapping[str, Item]
_LIGHT_IN_A_BULK = 10
_COINS_IN_A_BULK = _UPBS_IN_A_BULK = 1000
_HALVES_CARRIED = {"tiny": 1, "large": 4, "huge": 8, "gargantuan": 16}


def label_of(name: str, item: Item) -> str:
    return item.name or name.replace("-", " ")


def heading_of(name: str, item: Item) -> str:
    return title(item.name[:1]) + item.name[1:] if item.name else title(name)


def is_on_show(item: Item) -> bool:
    return item.carried in ("held", "dropped") or (item.armor is not None and item.carried == "worn")


def free_hands(sheet: Sheet, gear: Gear) -> int:
    held = (item for item in gear.values() if item.carried == "held")
    return sheet.hands - sum(item.grip for item in held if not leaves_the_hand_free(item))


def leaves_the_hand_free(item: Item) -> bool:
    return item.weapon is not None and "free-hand" in item.weapon.traits


def lacks_a_free_hand(sheet: Sheet, gear: Gear, item: Item) -> bool:
    return (item.hands == "1+" or leaves_the_hand_free(item)) and item.grip == 1 and free_hands(sheet, gear) < 1


def worn_armor(gear: Gear) -> str | None:
    return next((name for name, item in gear.items() if item.armor and item.carried == "worn"), None)


def implants_counted(gear: Gear) -> int:
    implanted = [item.augmentation for item in gear.values() if item.carried == "implanted"]
    return sum(1 for each in implanted if each and each.counts and not each.apex)


def _light_items(item: Item) -> int:
    own = 1 if item.bulk == "L" else _LIGHT_IN_A_BULK * item.bulk
    if item.armor and item.carried != "worn" and own:  # armour is more awkward to carry than to wear
        own = (own // _LIGHT_IN_A_BULK + 1) * _LIGHT_IN_A_BULK
    if "upb" in item.traits:
        return item.quantity // _UPBS_IN_A_BULK * _LIGHT_IN_A_BULK
    count = -(-item.quantity // 10) if item.ammunition and item.charges is None else item.quantity  # in bundles of ten
    return count * (own + sum(map(_light_items, item.upgrades.values())))


def load_of(gear: Gear, copper: int, currency: Currency) -> tuple[int, int]:
    """Whole Bulk, which is what counts, and the light items over."""
    items = [item for item in gear.values() if item.carried not in ("dropped", "implanted")]
    stowed = sum(_light_items(item) for item in items if item.carried == "stowed")
    relief = max((item.relieves for item in items if item.carried == "worn"), default=0)
    light = sum(map(_light_items, items)) - min(stowed, _LIGHT_IN_A_BULK * relief)
    coins = sum(coins_of(copper).values()) // _COINS_IN_A_BULK if currency == "coins" else 0
    return light // _LIGHT_IN_A_BULK + coins, light % _LIGHT_IN_A_BULK


def bulk_limits(sheet: Sheet, strength: int) -> tuple[int, int]:
    """It is encumbered above the first, and can carry no more than the second."""
    halves = _HALVES_CARRIED.get(sheet.size, 2)
    return (5 + strength) * halves // 2, (10 + strength) * halves // 2

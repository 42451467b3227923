"""A character's weapons as gear, so that each must be in hand to be used."""

from copy import deepcopy

from turnlog.content.imports.first_edition.sfrpg_parts import Part
from turnlog.content.imports.parts.draft import Draft
from turnlog.content.imports.parts.fields import Json, denied, flag, number, word


def _takes_a_hand(key: str, part: Part) -> bool:
    """What has no price is part of its wielder."""
    worn = any(flag(part.system, f"properties.{each}") for each in ("integrated", "tail"))
    is_a_grenade = word(part.system, "weaponType") == "grenade"
    return key == "solar-weapon" or is_a_grenade or (bool(number(part.system, "price")) and not worn)


def carry(draft: Draft, weapons: dict[str, Part]) -> None:
    """A file calls nearly every weapon equipped. The handiest and best are in hand, as far as the hands go."""
    strikes, free = draft.data.get("strikes", {}), draft.data.get("hands", 2)
    worse = {key: ("unwieldy" in each.get("traits", ()), -each.get("level", 0)) for key, each in strikes.items()}
    for key in sorted(weapons, key=worse.__getitem__):
        part = weapons[key]
        if not _takes_a_hand(key, part):
            continue
        item: Json = part.as_an_item(draft) | {"weapon": deepcopy(strikes[key]), "hands": part.hands()}
        item["quantity"] = max(1, min(10_000, number(part.system, "quantity") or 1))
        if part.hands() <= free and not ("consumable" in item.get("traits", ()) or denied(part.system, "equipped")):
            item |= {"carried": "held", "grip": part.hands()}
            free -= part.hands()
        draft.data.setdefault("gear", {})[key] = item

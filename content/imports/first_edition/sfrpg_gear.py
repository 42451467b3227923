"""The equipment of an sfrpg file, as items."""

import re

from turnlog.content.imports.first_edition import (
    formulas,
    mechanics,
    phrases,
    riders,
    sfrpg_properties,
    sfrpg_weapons,
    wording,
)
from turnlog.content.imports.first_edition.powers import affliction_in
from turnlog.content.imports.first_edition.sfrpg_bonuses import is_always_on, is_in_use
from turnlog.content.imports.first_edition.sfrpg_modifiers import is_standing, modifiers_of, rules_of
from turnlog.content.imports.first_edition.sfrpg_parts import TAKES, Part
from turnlog.content.imports.parts.draft import Draft
from turnlog.content.imports.parts.fields import Json, flag, given, mapping, number, word
from turnlog.content.imports.parts.markup import label

KINDS = (
    "weapon", "equipment", "shield", "consumable", "augmentation", "technological", "magic", "hybrid", "upgrade",
    "fusion", "goods", "ammunition", "weaponaccessory", "container",
)  # fmt: skip
_ARMOR = {"light": "light", "heavy": "heavy", "power": "powered"}
_PLAIN_AMMUNITION = "rounds|battery|petrol|caustrol|darts|arrows|scattergun shells|flechettes"
_MAY_BE_PLAIN = ("weapon", "equipment", "goods", "ammunition")


def _armor(draft: Draft, part: Part) -> Json:
    armor = mapping(part.system, "armor")
    found = given(
        category=_ARMOR.get(word(armor, "type"), "light"), eac=max(0, number(armor, "eac") or 0),
        kac=max(0, number(armor, "kac") or 0), dex_cap=number(armor, "dex"),
        check_penalty=part.numbers.get("check-penalty", abs(number(armor, "acp") or 0)),
        speed_penalty=abs(number(armor, "speedAdjust") or 0),
    )  # fmt: skip
    if found["category"] == "powered":
        draft.leave(part.name, "its speed, size, unarmed damage and battery are applied by hand")
        found |= {"strength": score // 2 - 5} if (score := number(part.system, "strength")) else {}
    return found


def _has_modifiers(part: Part) -> bool:
    """Any that always hold, and that are a character's or can stand on the item."""
    standing = [each for each in modifiers_of(part.system) if is_standing(each)]
    return bool(standing) and "level" in part.numbers and is_always_on(part.document) and is_in_use(part.document)


def _is_plain(part: Part) -> bool:
    """Whether its fields are all that there is to it."""
    if part.kind not in _MAY_BE_PLAIN or wording.with_mechanics(part.written):
        return False
    if part.kind == "ammunition":
        return bool(re.match(_PLAIN_AMMUNITION, part.name.lower()))
    if word(part.system, "weaponType") == "grenade":
        unstated = "damage" in part.written and not part.damage()
        return not (unstated or wording.sentences(part.written)[1:])
    return part.kind != "goods" or word(part.system, "activation.type") not in TAKES


def _use(draft: Draft, part: Part, name: str) -> Json | None:
    """Lists whatever is not all there."""
    takes, dealt = TAKES.get(word(part.system, "activation.type")), part.damage()
    healed = (
        formulas.read(dealt[0].formula, part.numbers) if word(part.system, "actionType") == "heal" and dealt else None
    )
    if healed and name.lower().startswith("serum of healing"):
        requirement = {"that": "target:living", "otherwise": "$target is not a living creature."}
        return {
            "takes": "standard",
            "range": "touch",
            "requirements": [requirement],
            "operations": [{"do": "heal", "amount": str(healed)}],
        }
    if affliction := affliction_in(name, part.written.lower().replace("–", "-")):
        draft.leave(name, "it follows the standard track; how it is delivered and any other effect are by hand")
        return {"takes": "standard", "targets": 1, "affliction": affliction}
    if not (_is_plain(part) or sfrpg_weapons.own_grenade(part)):
        wording.leave_its_mechanics(draft, name, part.written, "its modifiers are applied" * _has_modifiers(part))
    if part.written and (part.kind == "consumable" or (takes and part.kind not in ("weapon", "equipment", "shield"))):
        buttons = [{"do": "heal", "amount": str(healed)}] if healed else []
        return {
            "takes": takes or "standard",
            "operations": [given(do="by-hand", text=part.written[:4000], buttons=buttons)],
        }
    return None


def _our_own(draft: Draft, part: Part, own: mechanics.Entry) -> Json:
    if own.left:
        draft.leave(part.name, own.left)
    return part.as_an_item(draft) | own.data | ({} if "use" in own.data else {"hands": 0})


def item_of(draft: Draft, part: Part, rules: list[Json] | None = None) -> Json:
    """`rules` are its modifiers, where its bearer has had a say in them."""
    system, name = part.system, label(part.name) or "Unnamed"
    if own := mechanics.of_its_family("gear", name):
        return _our_own(draft, part, own)
    if rules is None:
        modifiers = modifiers_of(system) if not sfrpg_weapons.is_a_weapon(part) else []
        rules = rules_of(draft, name, modifiers, part.numbers, is_always_on(part.document))
    item = part.as_an_item(draft) | given(use=_use(draft, part, name), rules=rules)
    if part.kind == "equipment":
        item["armor"] = _armor(draft, part)
    elif sfrpg_weapons.is_a_weapon(part) and word(system, "actionType").endswith("ak"):
        weapon, critical = sfrpg_weapons.weapon_of(draft, name, part)
        effect = riders.critical_of(draft, name, critical)
        weapon |= effect | given(rules=[*weapon.get("rules", ()), *effect.get("rules", ())])
        modifiers = sfrpg_properties.own_modifiers(part, weapon.get("traits", []))
        item |= given(weapon=weapon, hands=part.hands(), rules=rules_of(draft, name, modifiers, part.numbers))
        if word(system, "actionType")[0] == "r" and "range" not in weapon:
            weapon["range"] = phrases.ANY_RANGE
            draft.leave(name, "its range increment is not given, so it takes no range penalty until one is set")
    elif part.kind == "weapon":
        draft.leave(name, "it works only when it is imported inside a character's weapon")
        item.pop("rules", None)
    elif part.kind in ("fusion", "weaponaccessory"):
        item.pop("rules", None)
    elif part.kind == "ammunition":
        item |= given(ammunition=sfrpg_weapons.ammunition_of(system), quantity=number(system, "quantity") or None)
        if flag(system, "useCapacity") and (most := number(system, "capacity.max")):
            item |= {"charges": most, "recharges": "station" if item.get("ammunition") == "battery" else "never"}
        else:  # its file gives the price of a pack
            item.pop("price", None)
            item |= given(quantity=number(system, "quantityPerPack") or None)
    elif part.kind != "consumable":
        item["hands"] = 0
    return item


def add_a_fitting(draft: Draft, part: Part) -> None:
    """What it does is among its weapon's rules."""
    draft.add("gear", part.name, part.as_an_item(draft) | {"hands": 0})


def add_a_creatures_armor(draft: Draft, part: Part) -> None:
    """Its totals have the armour in them already. Some rules ask whether it wears any."""
    if not any("armor" in each for each in draft.data.get("gear", {}).values()):
        armor = {key: each for key, each in _armor(draft, part).items() if key in ("category", "eac", "kac")}
        draft.add("gear", part.name, part.as_an_item(draft) | {"armor": armor, "bulk": 0})


def add_gear(draft: Draft, part: Part, rules: list[Json]) -> None:
    worn = part.kind == "equipment" and flag(part.system, "equipped")
    worn = worn and not any(
        "armor" in each and each["carried"] == "worn" for each in draft.data.get("gear", {}).values()
    )
    item: Json = item_of(draft, part, rules) | {"quantity": max(1, min(10_000, number(part.system, "quantity") or 1))}
    if "armor" in item:
        item["carried"] = "worn" if worn else "stowed"
        item["armor"].pop("strength", None)
    if worn and "proficiencies" in draft.data:
        draft.data["proficiencies"][item["armor"]["category"]] = "trained"
    draft.data["full_inventory"] = bool(draft.data.get("pc"))
    draft.add("gear", re.sub(r"\s+", " ", part.name), item)

"""What an alchemist can make: its versatile vials, and the items of its formula book."""

import re
from collections.abc import Iterable

from turnlog.content.imports.known import identifier
from turnlog.content.imports.parts.characters import Build
from turnlog.content.imports.parts.fields import Json, copied, given
from turnlog.content.imports.things import Thing

VIAL = "versatile-vial"
_GRADES = ("Minor", "Lesser", "Moderate", "Greater", "Major", "True")
_MOST_FORMULAS, _MOST_MUTAGENS = 60, 20


def add_alchemy(build: Build, formulas: Iterable[str]) -> None:
    """`formulas` are the names or the foreign IDs of items."""
    draft = build.draft
    abilities = draft.data.get("abilities", {})
    ours = [abilities[each] for each in ("quick-alchemy", "advanced-alchemy", "gather-reagents") if each in abilities]
    if not ours or any("'supply'" not in str(each) for each in ours):  # before the remaster, they had other rules
        return
    book = {identifier(each.name): _infused(build, each) for each in _best_grades(build, formulas)}
    draft.data["formulas"] = book | {VIAL: _vial(build)}
    _stock_vials(build)
    if discovery := abilities.get("field-discovery-mutagenist"):
        discovery |= given(rules=_mutagen_rerolls(book))
    if "quick-alchemy" in abilities:
        brew = abilities["quick-alchemy"]["operations"][0]
        brew["operations"][0]["options"] = [VIAL, *book]
        if build.has("double-brew"):
            again = {"do": "choose", "name": "again", "options": ["second-item", "done"], "question": "A second item?"}
            abilities["quick-alchemy"]["operations"] += [again, copied(brew) | {"when": "chose:second-item"}]
    if prepare := abilities.get("advanced-alchemy"):
        prepare["once_per"] = "day"
        prepare["times"] = min(20, 4 + max(0, build.attributes["int"]) * ("alchemy" in abilities))
        if book:
            prepare["operations"][2]["options"] = [*book]
        else:
            del prepare["operations"][2:]
            draft.leave("Advanced Alchemy", "none of the formulas is in the library, so making the items")


def is_a_formula(traits: Iterable[str]) -> bool:
    return {"alchemical", "consumable"} <= {*traits}


def family_of(name: str) -> str:
    return re.sub(rf" \((?:{'|'.join(_GRADES)})\)$", "", name)


def _best_grades(build: Build, formulas: Iterable[str]) -> list[Thing]:
    """One formula serves for every grade of its item, so each is listed at the best that the level allows."""
    known, found = build.draft.source.known, {}
    for formula in formulas:
        wanted = f"[{formula}]" if re.fullmatch("[A-Za-z0-9]{16}", formula) else formula
        name = link["name"] if (link := known.link(wanted)) else wanted
        stem = family_of(name)
        grades = [known.find("item", each) for each in (name, *(f"{stem} ({grade})" for grade in _GRADES))]
        usable = [e for e in grades if e and e.level <= build.level and is_a_formula(e.traits)]
        if usable:
            found[stem] = max(usable, key=lambda each: each.level)
        elif not any(grades):
            build.draft.wanted.append(wanted)
    return list(found.values())[:_MOST_FORMULAS]


def _infused(build: Build, thing: Thing) -> Json:
    """It cannot be sold, so it has no price."""
    build.draft.unautomated += thing.unautomated
    item = {key: copied(each) for key, each in thing.data.items() if key not in ("price", "quantity")}
    if item.get("weapon", {}).get("group") == "bomb":
        item["weapon"]["range"] = _bomb_range(build)
    if build.has("powerful-alchemy"):
        _raise_save_dcs(item, build.draft.data.get("class_dc", 0))
    if {"elixir", "healing"} <= {*thing.traits} and (operations := item.get("use", {}).get("operations")):
        _improve_healing(build, thing.name, operations)
    return item


def _improve_healing(build: Build, name: str, operations: list[Json]) -> None:
    """A chirurgeon's two field discoveries."""
    if "greater-field-discovery-chirurgeon" in build.features and family_of(name) == "Elixir of Life":
        for place, each in enumerate(operations):
            if each["do"] == "heal" and (roll := re.fullmatch(r"(\d+)d(\d+)(?:\+(\d+))?", str(each["amount"]))):
                most = each | {"amount": str(int(roll[1]) * int(roll[2]) + int(roll[3] or 0))}
                operations[place] = {"do": "if", "test": f"'quick-{identifier(name)}'", "then": [most], "else": [each]}
    if "field-discovery-chirurgeon" in build.features and build.attributes["int"] > 0:
        fortified = {"do": "effect", "name": "fortified", "label": "Fortifying elixir", "lasts": "1 minute"}
        operations.append(fortified | {"temp_hp": build.attributes["int"]})


def _mutagen_rerolls(book: Json) -> list[Json]:
    """A mutagenist may end a mutagen to roll a Fortitude save again."""
    uses = (each.get("use", {}).get("operations", ()) for each in book.values() if "mutagen" in each.get("traits", ()))
    names = [each["name"] for operations in uses for each in operations if each["do"] == "effect" and "name" in each]
    offer = {"rule": "trigger", "events": ["has-rolled"], "aim": "self", "offer": "free", "traits": ["fortune"]}
    when = "save and fortitude and not critical-success and self:"
    return [
        offer | {"when": when + name, "operations": [{"do": "reroll"}, {"do": "lose", "name": name}]}
        for name in names[:_MOST_MUTAGENS]
    ]


def _raise_save_dcs(part: object, dc: int) -> None:
    if isinstance(part, dict):
        if (part.get("do") == "save" or "stages" in part) and isinstance(part.get("dc"), int):
            part["dc"] = max(part["dc"], dc)
        part = list(part.values())
    for each in part if isinstance(part, list) else ():
        _raise_save_dcs(each, dc)


def _bomb_range(build: Build) -> int:
    return 60 if build.has("uncanny-bombs") else 30 if build.has("far-lobber") else 20


def _vial(build: Build) -> Json:
    grade = sum(build.level >= each for each in (4, 12, 18))
    kind = "poison" if build.has("toxicologist") else "acid"
    weapon = {
        "damage": [f"{1 + grade}d6 {kind}", f"{1 + grade} splash {kind}"], "range": _bomb_range(build),
        "group": "bomb", "category": "martial", "traits": [kind, "alchemical", "bomb", "splash", "thrown"],
    }  # fmt: skip
    bonus = [{"rule": "modifier", "to": "attack", "type": "item", "value": grade}] * bool(grade)
    return {"name": "Versatile Vial", "traits": ["consumable"], "weapon": weapon} | given(rules=bonus)


def _stock_vials(build: Build) -> None:
    """A file's own vials lack the numbers of their level, so ours take their place."""
    data = build.draft.data
    if "versatile-vials" not in data["abilities"]:
        return
    data.get("strikes", {}).pop(VIAL, None)
    quantity = data.get("gear", {}).get(VIAL, {}).get("quantity", max(1, 2 + build.attributes["int"]))
    data.setdefault("gear", {})[VIAL] = _vial(build) | {"quantity": quantity}
    data["full_inventory"] = False
    build.draft.unautomated[:] = [each for each in build.draft.unautomated if not each.startswith("Versatile Vial:")]

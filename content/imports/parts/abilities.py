"""Puts a stat block's abilities and Strikes on a sheet, whichever tool they came from."""

import re
from collections.abc import Iterable
from typing import Literal

from turnlog.content.imports.known import identifier, name_key, name_keys
from turnlog.content.imports.parts.draft import Draft
from turnlog.content.imports.parts.fields import Json, given
from turnlog.content.imports.parts.markup import label
from turnlog.content.imports.parts.prose import read_ability
from turnlog.content.imports.parts.vocabulary import known_weapon_trait
from turnlog.content.typing_slips import folded
from turnlog.rules.names import slug
from turnlog.rules.tables.damage_types import MATERIALS
from turnlog.rules.tables.traits import only_shown

Cost = int | Literal["passive", "reaction", "free"]
_BUILT_IN = ("reactive-strike", "shield-block")
_FOLLOW_UPS = {"grab": "grapple", "knockdown": "trip", "push": "shove"}
_MEASURED = re.compile(r"(range-increment|range|reload|expend|mag|magazine|capacity)-([0-9]{1,4})(?:-feet|-ft\.?)?")
_THROWN = re.compile(r"thrown-([0-9]+)")
_NAMES = {
    "outcomes": "plainly stated conditions",
    "extra_damage": "extra damage",
    "heal": "healing",
    "heighten": "heightening",
    "at_rank": "higher ranks",
    "by_actions": "choice of actions",
    "by_trait": "effect on undead",
}


def ability(draft: Draft, name: str, cost: Cost, traits: Iterable[str], text: str, once_per: str = "") -> Json:
    """What its text states outright is automated; the rest is listed."""
    name = label(name) or "Unnamed"
    part = given(name=name, traits=draft.traits(traits), text=draft.fitted(name, text), once_per=once_per)
    fields, whole = read_ability(text, name, draft.data.get("level", 1))
    key = name_key(name)
    if follow_up := _FOLLOW_UPS.get(key.removeprefix("improved-")):
        fields, whole = {"does": [{"do": "act", "action": follow_up, "penalty": "none"}]}, False
        cost = "free" if key.startswith("improved-") else 1
    if "affliction" in fields:
        fields["affliction"] |= given(traits=part.get("traits"))
    aimed = "save" in fields or "affliction" in fields
    if cost == "passive" and not aimed:
        part["passive"] = True
        fields.pop("recharge", None)
    elif cost in ("passive", "reaction", "free"):  # no event sets it off: it is taken by hand, on anyone's turn
        part |= given(free=cost != "reaction") | {"trigger": {}}
        whole = whole and "affliction" in fields
    else:
        part["actions"] = cost
    if "affliction" in fields:
        part["targets"] = 1
    if not whole:
        draft.leave(name, automated_only(fields))
    return part | fields


def automated_only(fields: Json) -> str:
    done = [_NAMES.get(each, each) for each in fields if each not in ("basic", "dc", "affects", "does", "targets")]
    if "does" in fields:
        return "it rolls Athletics, but does not check that the Strike hit"
    return f"automated as far as its {', '.join(done)}; see its text" if done else "text only"


def add_ability(
    draft: Draft, name: str, cost: Cost, traits: Iterable[str], text: str, once_per: str = ""
) -> Json | None:
    """None if the referee has it built in."""
    keys = name_keys(name)
    if keys[-1] in _BUILT_IN:
        draft.extend("reactions", [keys[-1]])
        if len(keys) > 1:
            draft.keep(name, text or "its limit is not applied")
        return None
    part = ability(draft, name, cost, traits, text, once_per)
    draft.add("abilities", name, part)
    return part


def weapon_fields(draft: Draft, name: str, traits: Iterable[str], thrown: bool = False) -> Json:
    """Sorts traits into range, ammunition, material, and those that stay traits."""
    fields: Json = {}
    measures: dict[str, int] = {}
    kept, unknown = [], []
    for written in traits:
        if measured := _MEASURED.fullmatch(slug(written)):
            measures[measured[1]] = int(measured[2])
        elif not (trait := known_weapon_trait(written)):
            unknown.append(written)
        elif trait in MATERIALS and "material" not in fields:
            fields["material"] = trait
        else:
            kept.append(trait)
            if thrown and (distance := _THROWN.fullmatch(trait)):
                measures.setdefault("range-increment", int(distance[1]))
    if feet := measures.get("range-increment") or measures.get("range"):
        fields["range"] = feet
        if "range-increment" not in measures:
            unknown.append(f"no shot beyond {feet} feet")
    reload = measures.get("reload", 0)
    magazine = measures.get("mag") or measures.get("magazine") or measures.get("capacity")
    if reload <= 3 and (magazine or (reload and "expend" not in measures and "repeating" not in kept)):
        fields |= given(magazine=magazine or 1, reload=measures.get("reload"), expend=measures.get("expend"))
    elif reload or "expend" in measures:
        unknown += [f"{each} {measures[each]}" for each in ("expend", "reload") if each in measures]
    draft.keep(f"{name} (traits)", ", ".join((*unknown, *only_shown(kept))))
    return fields | given(traits=kept)


def add_strike(
    draft: Draft, name: str, attack: int, damage: list[str], traits: list[str], ranged: bool, effects: Iterable[str]
) -> None:
    """Add the abilities first, so that a poison among `effects` is found."""
    name = label(name) or "Strike"
    areas = [each for each in traits if slug(each).startswith("area-")]
    draft.keep(f"{name} (area)", ", ".join(areas))
    strike = {"name": name, "attack": attack, "damage": damage or "0"}
    strike |= weapon_fields(draft, name, [each for each in traits if each not in areas], ranged)
    if ranged and "range" not in strike:
        draft.keep(name, "a ranged Strike whose range is not given; set one")
    for effect in effects:
        abilities = draft.data.get("abilities", {})
        named = (each.get("affliction") for key, each in abilities.items() if folded(key) == folded(identifier(effect)))
        affliction = next(named, None)
        if affliction and "on_hit" not in strike:
            strike["on_hit"] = {"affliction": affliction}
        else:
            draft.keep(f"{name} (on a hit)", effect)
    draft.add("strikes", f"{name} thrown" if ranged and any(map(_THROWN.match, map(slug, traits))) else name, strike)

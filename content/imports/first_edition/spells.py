"""A first-edition spell: our own mechanics if we have them, a plain blast, or else a card for the GM."""

import re
from typing import Any

from turnlog.content.imports.first_edition import mechanics, wording
from turnlog.content.imports.first_edition.phrases import DICE
from turnlog.content.imports.known import identifier
from turnlog.content.imports.parts.draft import Draft
from turnlog.content.imports.parts.fields import Json, given
from turnlog.content.imports.parts.markup import label

_ON_EVERYONE = r"damage to (?:all|each) creatures?(?: and objects)? in the (?:area|line)"


def add_spell(draft: Draft, written: str, stated: Json, uses: int | None, innate: bool, alone: bool = False) -> None:
    """`stated` is what the file gives as data. An innate spell with no `uses` is at will. `alone`: it has no caster."""
    name = label(re.split(r" ?[(\[]", written)[0]) or "Unnamed"
    text, dc = draft.fitted(name, stated.get("text", "")), stated.get("dc")
    worked_out = alone or "key_ability" in draft.data
    dc = "10 + rank + cha" if innate and worked_out and not dc else dc
    spell = _our_own(draft, name, stated, bool(dc or worked_out), alone)
    spell = spell or _from_its_data(draft, name, stated | {"text": text}, bool(dc or worked_out))
    if remark := re.search(r"[(\[]([^()\[\]]*\b(?:only|self|plus)\b[^()\[\]]*)", written, re.I):
        draft.keep(name, remark[1])
    if innate:
        draft.data.setdefault("casting", {})["spell-like"] = {"kind": "innate"}
        spell |= given(entry="spell-like", uses=uses, traits=[*spell.get("traits", ()), "spell-like"])
        spell |= {"rank": max(spell.pop("known"))} if "known" in spell else {}
    if dc:
        _set_the_dc(spell, dc)
    slower = spell.pop("as_a_full_action", None)
    earlier = draft.data.get("spells", {}).get(identifier(name), {})
    if "known" in spell and "known" in earlier:  # a file may have a copy for each level
        earlier["known"] = sorted({*earlier["known"], *spell["known"]})
        return
    draft.add("spells", name, given(name=name, text=text) | spell)
    if slower and (alone or (innate and uses)):
        draft.leave(name, "casting it as a full action is by hand")
    elif slower:
        draft.add("spells", f"{name} full", spell | slower | {"name": f"{name}, as a full action", "takes": "full"})


def _our_own(draft: Draft, name: str, stated: Json, has_a_dc: bool, alone: bool) -> Json | None:
    """A spell of variable level is known at its own level and at each below it."""
    rolls = alone or "bab" in draft.data
    bonuses = {"melee": "base-attack + str", "ranged": "base-attack + dex"}
    bonuses |= {"keyed": "base-attack + max(str, key-modifier)"}
    blanks: dict[str, Any] = bonuses if rolls else dict.fromkeys(bonuses, stated.get("attack"))
    own = mechanics.entry("spells", identifier(name), **blanks)
    if own is None or not (has_a_dc or "'do': 'save'" not in str(own.data)):
        return None
    if own.left:
        draft.leave(name, own.left)
    if "known" in own.data and not alone:
        own.data["known"] = [each for each in own.data["known"] if each <= max(own.data["rank"], stated.get("rank", 1))]
    elif "known" not in own.data and stated.get("rank", 0) > own.data["rank"]:
        own.data["rank"] = stated["rank"]
    return own.data


def _from_its_data(draft: Draft, name: str, stated: Json, has_a_dc: bool) -> Json:
    text, damage, outcome = stated["text"], stated.get("damage"), stated.get("outcome")
    spell: Json = {key: stated[key] for key in ("rank", "takes", "range", "area", "targets", "traits") if key in stated}
    spell |= {"trigger": {}} if stated.get("reaction") else {}
    if "area" in spell:
        spell.pop("targets", None)
    if re.search("casting this spell doesn.t provoke", text.lower()):
        spell["traits"] = [*spell.get("traits", ()), "unprovoking"]
    saves = "save" in stated and has_a_dc and outcome not in ("harmless", "object")
    save = {"do": "save", "stat": stated.get("save")}
    blast = next((each for each in wording.sentences(text) if re.search(_ON_EVERYONE, each)), "")
    one_roll = damage and blast and damage in blast and len(set(re.findall(DICE, text))) == 1
    if saves and one_roll and outcome == "half" and stated.get("instant") and "area" in spell:
        rest = [each for each in wording.sentences(text.partition(blast)[2]) if "provoke attacks" not in each]
        whole = (
            re.search(rf"{_ON_EVERYONE}\.$", blast)
            and not rest
            and not wording.with_mechanics(text.partition(blast)[0])
        )
        if not whole:
            wording.leave_its_mechanics(draft, name, text, "its save and damage are applied")
        card = [] if whole else [{"do": "by-hand", "text": text}]
        return spell | {"operations": [save | {"damage": damage, "basic": True}, *card]}
    wording.leave_its_mechanics(draft, name, text)
    if not text:
        return spell | given(operations=[save] * saves)
    variable = re.search(r"\b(?:1st|2nd|3rd|4th|5th) ?:", text)
    halved = {"damage": damage, "basic": True} if damage and outcome == "half" and not variable else {}
    return spell | {"operations": [given(do="by-hand", text=text, buttons=[save | halved] * saves)]}


def _set_the_dc(node: Any, dc: int | str) -> None:
    if isinstance(node, dict):
        node |= {"dc": dc} if node.get("do") == "save" else {}
    for each in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
        _set_the_dc(each, dc)

"""Puts a stat block's abilities on a sheet, whichever tool they came from. Add its Strikes first."""

import re
from collections.abc import Iterable

from turnlog.content.imports.known import identifier, name_keys
from turnlog.content.imports.mechanics import entry_for, has_entry
from turnlog.content.imports.mechanics.glossary import glossary_ability, without_references
from turnlog.content.imports.parts.draft import Draft
from turnlog.content.imports.parts.fields import Json, given
from turnlog.content.imports.parts.markup import label
from turnlog.content.imports.sentences.abilities import Around, Cost, Reading, read_ability
from turnlog.content.imports.sentences.circumstances import with_its_toggles
from turnlog.content.imports.sentences.creatures import with_its_kin
from turnlog.content.imports.sentences.patterns import lazy
from turnlog.content.imports.sentences.troops import with_its_other_shape, with_its_smaller_area
from turnlog.content.imports.sentences.words import Setting
from turnlog.content.typing_slips import folded
from turnlog.rules.tables.traits import GENERAL_TRAITS

_ALONE = Around()
_OF_A_MELEE_GROUP = re.compile("(?:Axe|Club|Flail|Hammer|Pick|Polearm|Sword) Critical Specialization")
_REPLACES = {
    "'rule': 'damage'": ("damagedice",),
    "'rule': 'modifier'": ("flatmodifier", "itemalteration"),
    "(speed + ": ("flatmodifier",),
    "'rule': 'degree'": ("adjustdegreeofsuccess",),
    "'rule': 'condition'": ("grantitem",),
    "'rule': 'roll-twice'": ("rolltwice",),
    "'resistance'": ("resistance",),
    "'prevent'": ("resistance",),
    "'rule': 'aura'": ("aura",),
    "'exact': True": ("fasthealing",),
    "'rule': 'size'": ("creaturesize", "damagedice"),
    "'rule': 'substitute'": ("substituteroll",),
    "'kind': 'immunity'": ("immunity",),
    "'rule': 'off-guard'": ("ephemeraleffect",),
    "'rule': 'alter-strike'": ("adjuststrike",),
    "'specialization'": ("criticalspecialization",),
    "'rule': 'speed'": ("basespeed",),
    "'rule': 'adjust'": ("multipleattackpenalty",),
}
_OF_AN_ACTION = ("attack", "concentrate", "manipulate", "move")
_CASTING = re.compile(r"(?!steady|cascade)[a-z-]+-spellcasting")  # those two feats do something in play
_BUILT_IN = ("reactive-strike", "shield-block")
_NOT_A_NAME = {"of", "on", "in", "the", "and", "bb", "creature", "target", "swarm's"}
_OPENS_WITH_TWO = re.compile(r"^The ([a-z]+) ([a-z]+) (?=[a-z]+s |can )")  # as in `The forest troll`
_OPENS = re.compile(
    r"(?:Effect )?The (?:[a-z]+ )??([a-z]+) (?:Strides|Flies|Swims|draws a|makes (?:an?|one|two|three) (?:\w+ "
    r"){0,2}Strikes?)\b"
)
_BY_ANOTHER_NAME = lazy(
    r"(?:^|\s)[Tt]he ((?:[a-z]+ )??[a-z]+) (?:is targeted|can't use [A-Z][A-Za-z ]+ again for [0-9]d|"
    r"(?:Strides|can Fly up to its)\b)"
)
_SOMEONE_ELSE = (
    "creature", "target", "victim", "ally", "rider", "mount", "enemy", "foe", "master", "ward", "companion", "host",
    "object", "triggering", "then", "and", "it", "that",
)  # fmt: skip
_KINDS = (
    "dragon",
    "devil",
    "demon",
    "daemon",
    "angel",
    "archon",
    "elemental",
    "giant",
    "golem",
    "swarm",
    "trap",
    "haunt",
    "hazard",
    "troop",
)


def setting_of(draft: Draft, name: str, text: str) -> Setting:
    """A character's feats say `you`. A monster's abilities use its name, or its kind."""
    sheet = draft.data
    if "hp" not in sheet or sheet.get("pc"):
        return Setting(
            name, strikes=sheet.get("strikes", {}), speeds=sheet.get("speeds", {}), built=bool(sheet.get("pc"))
        )
    names = {*re.findall(r"[^\W\d][\w'-]*", draft.name.lower())[:12], "monster"} - _NOT_A_NAME
    traits = (*sheet.get("traits", ()), *["hazard"] * ("hazard" in sheet))
    names |= {"trap", "haunt"} if "hazard" in sheet else set()
    names |= {
        each for each in traits if each in _KINDS or (each not in GENERAL_TRAITS and f"the {each}" in text.lower())
    }
    names |= {
        each
        for each in re.findall(r"\b(?:the|an?) ([a-z]{7,})", text.lower())
        if any(each[-5:] == own[-5:] for own in names)
    }
    names |= {f"{each}s" for each in names if f"{each}s'" in text.lower() or "troop" in traits}
    strikes, speeds, level = sheet.get("strikes", {}), sheet.get("speeds", {}), sheet.get("level", 1)
    if (first := _OPENS.match(text)) and first[1] not in _SOMEONE_ELSE:  # an older printing's name for it
        names.add(first[1])
    for called in map(str.split, _BY_ANOTHER_NAME.findall(text)):
        names |= {*called} if {*called}.isdisjoint(_SOMEONE_ELSE) else set()
    if (pair := _OPENS_WITH_TWO.search(text)) and pair[2] in names and pair[1] not in _SOMEONE_ELSE:
        names.add(pair[1])
    return Setting(
        name,
        frozenset(names),
        strikes,
        speeds,
        level,
        sheet=sheet,
        traits=traits,
        siblings=draft.siblings,
    )


def list_what_is_left(draft: Draft, name: str, reading: Reading) -> None:
    if reading.left:
        draft.leave(name, " ".join(dict.fromkeys(reading.left)).replace("\n", " "))


def _ours(draft: Draft, name: str, text: str, cost: Cost) -> Reading | None:
    stem = identifier(name.partition("(")[0])
    is_covered = any(has_entry("covered", each) for each in (stem, identifier(name))) or _CASTING.fullmatch(stem)
    if draft.data.get("pc") and cost == "passive" and is_covered:
        return Reading({"passive": True}, [])
    entry = entry_for("feats", identifier(name), text, {})
    return None if entry is None else Reading(entry, [*filter(None, [entry.pop("by_hand", "")])], True)


def ability(
    draft: Draft, name: str, cost: Cost, traits: Iterable[str], text: str, once_per: str = "", around: Around = _ALONE
) -> Json:
    """Our own mechanics come first, then the text's sentences. What is left is handed over, and listed."""
    name = label(name) or "Unnamed"
    setting, known_traits = setting_of(draft, name, text), draft.traits(traits)
    reading = (
        (
            glossary_ability(name, text, setting, around, draft.data.get("strikes", {}))
            if setting.own_names or "in the rules." in text
            else None
        )
        or _ours(draft, name, text, cost)
        or read_ability(text, cost, setting, around)
    )
    fields = with_its_kin(with_its_toggles(dict(reading.fields))) if setting.own_names else dict(reading.fields)
    part = given(name=name, traits=list(dict.fromkeys((*known_traits, *fields.pop("traits", ())))))
    part |= given(text=draft.fitted(name, fields.pop("text", text)))
    if not fields.get("passive"):
        part |= given(once_per=once_per, times=once_per and around.times > 1 and around.times)
        part |= given(actions=cost if isinstance(cost, int) and "trigger" not in fields else None)
    for each in _afflictions(fields):
        each |= given(traits=known_traits)
    if fields.get("passive") and "rules" in fields:
        fields["rules"] = [_with_traits(each, known_traits) for each in fields["rules"]]
    if _OF_A_MELEE_GROUP.match(name):  # only its name says which Strikes it follows
        for each in fields.get("rules", ()):
            each |= given(when=each.get("events") == ["hits"] and [*each.get("when", ()), "melee"])
    list_what_is_left(draft, name, reading)
    if reading.stands_alone:
        draft.replaced[name] = _replaced_by(fields, around)
    return with_its_smaller_area(name, with_its_other_shape(name, part | fields))


def _with_traits(rule: Json, traits: list[str]) -> Json:
    """What a passive ability sets off has its traits, so that immunities and bonuses against them count."""
    own = [each for each in traits if each not in _OF_AN_ACTION] if rule["rule"] in ("trigger", "aura") else []
    return rule | given(traits=list(dict.fromkeys((*rule.get("traits", ()), *own))))


def _replaced_by(fields: Json, around: Around) -> tuple[str, ...]:
    """A file may hang other rule elements on the same ability, and those still count."""
    written = str(fields)
    kinds = [kind for sign, kinds in _REPLACES.items() if sign in written for kind in kinds]
    return ("note", "rolloption", "activeeffectlike", *kinds, *["aura"] * ("aura" not in around.cover.kinds))


def _afflictions(node: object) -> Iterable[Json]:
    if isinstance(node, dict) and "affliction" in node:
        yield node["affliction"]
    for each in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
        if isinstance(each, dict | list):
            yield from _afflictions(each)


def _names_it(rider: str, name: str) -> bool:
    """A file's slug may begin with the creature's name, and leave out the ability's remark or distance."""
    stems = (name, re.sub(r"\s*\(.*|\s+[0-9].*", "", name))
    prefixed = " " in name and identifier(rider).endswith(f"-{identifier(name)}") and "improved" not in rider.lower()
    return prefixed or any(folded(identifier(rider)) == folded(identifier(each)) for each in stems)


def add_ability(
    draft: Draft, name: str, cost: Cost, traits: Iterable[str], text: str, once_per: str = "", around: Around = _ALONE
) -> Json | None:
    """None if the referee has it built in."""
    keys = name_keys(name)
    if keys[-1] in _BUILT_IN and not (
        (" only)" in name.lower() or "concentrate" in text)
        and glossary_ability(name, text, setting_of(draft, name, text), around, draft.data.get("strikes", {}))
    ):
        draft.extend("reactions", [keys[-1]])
        if len(keys) > 1:
            _add_its_exceptions(draft, name, text)
        return None
    riders = [(strike, rider) for strike, rider in draft.riders if _names_it(rider, name)]
    draft.riders = [each for each in draft.riders if each not in riders]
    strikes = tuple(dict.fromkeys(strike for strike, _ in riders))
    part = ability(draft, name, cost, traits, text, once_per, around._replace(rides=strikes))
    for key in strikes:
        strike = draft.data["strikes"][key]
        if "affliction" in part:
            _on_a_hit(strike, {"do": "afflict", "affliction": part["affliction"]})
        elif cost == "passive" and [each["do"] for each in part.get("operations", ())] == ["afflict"]:
            _on_a_hit(strike, part["operations"][0])
        elif "rules" not in part and name not in draft.replaced and (cost == "passive") != bool(part.get("passive")):
            _on_a_hit(strike, {"do": "by-hand", "text": f"{name}: {part.get('text', '')}"[:4000]})
    draft.add("abilities", keys[-1] if keys[-1] in _BUILT_IN else _stem(draft, name), part)
    if keys[-1] == "void-healing" or identifier(name) == "negative-healing":
        draft.extend("traits", ["void-healing"])
    return part


def _add_its_exceptions(draft: Draft, name: str, text: str) -> None:
    """A built-in reaction may come with more uses."""
    own = without_references(text)
    reading = read_ability(own, "passive", setting_of(draft, name, text), _ALONE)
    if reading.stands_alone and reading.fields.get("passive"):
        draft.add("abilities", name, {"name": label(name), "text": own} | reading.fields)
    else:
        draft.keep(name, text or "its limit is not applied")


def know_abilities(draft: Draft, texts: Iterable[tuple[str, str]]) -> None:
    """Call it with each ability's name and text before any is added."""
    draft.siblings |= {identifier(re.sub(r"\s*\(.*|\s+[0-9]+ feet$", "", name)): text for name, text in texts}


def _stem(draft: Draft, name: str) -> str:
    """An ID leaves out a remark in brackets or a distance, unless that tells two abilities apart."""
    stem = re.sub(r"\s*\(.*|\s+[0-9]+ feet$", "", name) or name
    return name if identifier(stem) in draft.data.get("abilities", ()) else stem


def _on_a_hit(strike: Json, operation: Json) -> None:
    if operation["do"] == "afflict" and "on_hit" not in strike and "when" not in operation:
        strike["on_hit"] = {"affliction": operation["affliction"]}
    else:
        rule = {"rule": "trigger", "events": ["hits"], "aim": "other", "operations": [operation]}
        strike["rules"] = [*strike.get("rules", ()), rule]


def _add_its_nature(draft: Draft) -> None:
    """Some traits have rules that a stat block takes for granted. An incorporeal creature's own Grab still works."""
    for trait in [each for each in ("incorporeal", "swarm") if each in draft.data.get("traits", ())]:
        if (entry := entry_for("glossary", f"{trait}-trait", "", {})) and trait not in draft.data.get("abilities", ()):
            grabs = re.search(
                r"\b(?:Grab|Grappl|Knockdown|Push|Trip|Shove)", f"{draft.siblings} {draft.riders}".title()
            )
            draft.add("abilities", trait, given(**entry | {"rules": None if grabs else entry.get("rules")}))


def add_riders(draft: Draft) -> None:
    """Call it after the last ability. What a Strike names and nothing describes is in the glossary, or is by hand."""
    _add_its_nature(draft)
    while draft.riders:
        key, rider = draft.riders[0]
        name, strike = rider.replace("-", " ").title(), draft.data["strikes"][key]
        if re.fullmatch(r"(?:Improved )?(?:Grab|Knockdown|Push|Pull)(?: [0-9]+ Feet)?", name):
            add_ability(draft, name.replace("Feet", "feet"), "free" if "Improved" in name else 1, (), "")
        else:
            draft.riders.pop(0)
            draft.keep(f"{strike['name']} (on a hit)", rider)
            _on_a_hit(strike, {"do": "by-hand", "text": f"The hit also has this effect: {rider}."[:4000]})

"""Foundry's ancestries, heritages, backgrounds and feats."""

import re
from collections.abc import Collection

from turnlog.content.documents import BadFile
from turnlog.content.imports.checking import fault
from turnlog.content.imports.foundry import features
from turnlog.content.imports.foundry.bearer import Bearer
from turnlog.content.imports.foundry.entries import Entry, actor_values
from turnlog.content.imports.foundry.rule_elements import mechanics
from turnlog.content.imports.foundry.rule_elements.element import Setting
from turnlog.content.imports.foundry.rule_elements.lifting import lasting_rules, sheet_fields
from turnlog.content.imports.foundry.rule_elements.translation import translated
from turnlog.content.imports.known import identifier
from turnlog.content.imports.parts.draft import Draft
from turnlog.content.imports.parts.fields import (
    Json,
    at,
    given,
    mapping,
    needed,
    number,
    records,
    stated,
    text,
    word,
    words,
)
from turnlog.content.imports.parts.formulas import worked_out
from turnlog.content.imports.parts.markup import label
from turnlog.content.imports.parts.vocabulary import ATTRIBUTES, known_defense, known_sense
from turnlog.content.imports.shipped import for_one_with, shipped_feature
from turnlog.content.imports.things import Kind, Thing
from turnlog.rules.characters.attributes import NAMES
from turnlog.rules.characters.training import PROFICIENCIES, RANKS
from turnlog.rules.tables.traits import ALL_TRAITS

_CATEGORIES = ("ancestry", "class", "skill", "general")
_RANK_PATH = re.compile(r"system\.(?:skills|saves|proficiencies\.(?:attacks|defenses))\.([a-z-]+)\.rank")
_NEEDS_RANK = re.compile(rf"({'|'.join(RANKS)}) in ([a-z]+(?: lore)?)")
_NEEDS_ATTRIBUTE = re.compile(rf"({'|'.join(NAMES.values())}) (\+?)([0-9]{{1,2}})", re.I)
_A_NAME = re.compile(r"(?:[A-Z][\w'’!-]*)(?: (?:[A-Z][\w'’!-]*|of|the|a|an|and|to|in|on|for|from|with))*")
_SIZES = {"tiny": "tiny", "sm": "small", "lg": "large", "huge": "huge", "grg": "gargantuan"}
_RARITIES = ("uncommon", "rare", "unique")
# A feat's owners are among its traits. Of those that the rules know as traits, these name an ancestry or a class.
_ALSO_OWNERS = (
    "android", "dwarf", "elf", "gnome", "goblin", "halfling", "human", "kobold", "orc", "skeleton", "monk", "operative",
    "alchemist", "animist", "barbarian", "bard", "champion", "cleric", "commander", "druid", "envoy", "exemplar",
    "fighter", "guardian", "gunslinger", "inventor", "investigator", "kineticist", "magus", "mystic", "oracle",
    "psychic", "ranger", "rogue", "solarian", "soldier", "sorcerer", "summoner", "swashbuckler", "thaumaturge", "witch",
    "witchwarper", "wizard",
)  # fmt: skip
_BOOKKEEPING = ("flags.",)  # such as the count of an archetype's feats, which we make ourselves
_TWO_LEVELS = (4, 10)


def rank_named(step: int | None) -> str:
    return RANKS[max(0, min(len(RANKS) - 1, step or 0))]


def _by_level(formula: object) -> list[int | None]:
    return [worked_out(formula, actor_values(level, {})) for level in _TWO_LEVELS]


def _taken_as_a_gain(rule: Json, gains: Json) -> bool:
    """The rule elements that a build has its own fields for."""
    kind, path, amounts = word(rule, "key"), text(rule, "path"), _by_level(at(rule, "value"))
    if kind == "activeeffectlike" and path.startswith(_BOOKKEEPING):
        return True
    if at(rule, "predicate"):
        return False
    if kind == "activeeffectlike" and (found := _RANK_PATH.fullmatch(path)) and number(rule, "value"):
        gains.setdefault("proficiencies", {})[found[1]] = rank_named(number(rule, "value"))
    elif kind == "activeeffectlike" and path.startswith("system.skills.{") and number(rule, "value") == 1:
        gains["free_skills"] = gains.get("free_skills", 0) + 1
    elif kind == "flatmodifier" and word(rule, "selector") == "hp" and amounts == [*_TWO_LEVELS]:
        gains["hp_per_level"] = 1
    elif kind == "resistance" and amounts == [each // 2 for each in _TWO_LEVELS] and known_defense(word(rule, "type")):
        gains.setdefault("resists", []).append(known_defense(word(rule, "type")))
    else:
        return False
    return True


def gains_of(draft: Draft, entry: Entry) -> Json:
    """What every kind of option has."""
    system, gains = entry.system, Json()
    others = [rule for rule in records(system, "rules") if not _taken_as_a_gain(rule, gains)]
    setting = Setting(draft, entry._replace(system=system | {"rules": others}), Bearer())
    result = translated(setting)
    gains |= sheet_fields(result, ("sense", "speed"))
    if rules := lasting_rules(result):
        gains["abilities"] = {identifier(entry.name): {"name": entry.name, "passive": True, "rules": rules}}
    result.list_gaps(setting, entry.name)
    ranks = {
        identifier(name): number(each, "rank") for name, each in mapping(system, "subfeatures.proficiencies").items()
    }
    ranks |= dict.fromkeys(words(system, "trainedSkills.value"), 1)
    lores = [*words(system, "trainedSkills.lore"), *words(system, "trainedLore")]
    known = {name: rank_named(step) for name, step in ranks.items() if name in PROFICIENCIES}
    known |= {f"{identifier(each).removesuffix('-lore')}-lore": "trained" for each in lores if each}
    senses = [*gains.get("senses", ()), word(system, "vision"), *mapping(system, "subfeatures.senses")]
    return gains | given(
        name=draft.name,
        text=draft.fitted(entry.name, entry.description({})),
        game="starfinder" if draft.ruleset == "sf2e" else "pathfinder",
        proficiencies=gains.get("proficiencies", {}) | known,
        senses=[sense for each in senses if each not in ("", "normal") and (sense := known_sense(each))],
    )


def finished(draft: Draft, kind: Kind, data: Json, entry: Entry) -> Thing:
    """What the referee would refuse costs only its automation."""
    if problem := fault(kind, data, draft.ruleset):
        draft.leave(draft.name, f"its abilities and modifiers are left out. {problem}")
        data = {key: each for key, each in data.items() if key not in ("abilities", "modifiers", "traits")}
        if problem := fault(kind, data, draft.ruleset):
            raise BadFile(problem)
    gaps = tuple(dict.fromkeys(draft.unautomated))
    return Thing(
        draft.source.file, kind, draft.name, draft.ruleset, data.get("level", 1), tuple(entry.traits), data, gaps,
        wanted=tuple(dict.fromkeys(draft.wanted)),
    )  # fmt: skip


def _boosts(entry: Entry, path: str) -> list[list[str]]:
    """For each boost or flaw, the attributes that it may go to."""
    listed = ([str(each) for each in words(row, "value") if each in ATTRIBUTES] for row in records(entry.system, path))
    return [each for each in listed if each]


def granted(entry: Entry) -> list[tuple[int, str]]:
    """The level and name of each thing that it brings along."""
    rows = records(entry.system, "items")
    return sorted((max(1, min(20, number(row, "level") or 1)), label(text(row, "name")) or "Unnamed") for row in rows)


def read_ancestry(draft: Draft, entry: Entry) -> Thing:
    system, boosts = entry.system, _boosts(entry, "boosts")
    data = gains_of(draft, entry) | {
        "hp": needed(system, "Hit Points", "hp"),
        "size": _SIZES.get(word(system, "size"), "medium"),
        "speed": stated(system, "Speed", "speed") or 25,
        "hands": number(system, "hands") or 2,
        "boosts": [each[0] for each in boosts if len(each) == 1],
        "free_boosts": sum(len(each) > 1 for each in boosts),
        "flaws": [each[0] for each in _boosts(entry, "flaws")],
        "languages": [each.title() for each in words(system, "languages.value")],
        "free_languages": number(system, "additionalLanguages.count") or 0,
        "traits": [each for each in entry.traits if each not in _RARITIES],
    }
    for _, name in granted(entry):
        draft.leave(name, "known only by name")
    return finished(draft, "ancestry", data, entry)


def read_heritage(draft: Draft, entry: Entry) -> Thing:
    traits = [each for each in entry.traits if each not in _RARITIES]
    own = given(ancestry=label(text(entry.system, "ancestry.name")), traits=traits)
    return finished(draft, "heritage", gains_of(draft, entry) | own, entry)


def read_background(draft: Draft, entry: Entry) -> Thing:
    """Its feat is only a name until the library has one of that name."""
    limited = next((each for each in _boosts(entry, "boosts") if len(each) < len(ATTRIBUTES)), [])
    feat = next(({"name": name, "category": "skill"} for _, name in granted(entry)), None)
    return finished(draft, "background", gains_of(draft, entry) | given(boosts=limited, feat=feat), entry)


def _prerequisites(draft: Draft, entry: Entry) -> Json:
    feats, ranks, attributes, other = [], {}, {}, []
    for row in records(entry.system, "prerequisites.value"):
        for written in filter(None, map(str.strip, text(row, "value").split(";"))):
            if (found := _NEEDS_RANK.fullmatch(written.lower())) and (found[2] in PROFICIENCIES or " " in found[2]):
                ranks[identifier(found[2])] = found[1]
            elif found := _NEEDS_ATTRIBUTE.fullmatch(written):  # a modifier, or an older book's score
                attributes[found[1][:3].lower()] = int(found[3]) if found[2] else (int(found[3]) - 10) // 2
            elif _A_NAME.fullmatch(written) and len(written) <= 80:
                feats.append(written)
            else:
                other.append(written)
    if other:
        draft.leave(entry.name, f"its prerequisite {'; '.join(other)} is for the table to judge")
    return given(feats=feats, proficiencies=ranks, attributes=attributes, other="; ".join(other))


def automation_of(draft: Draft, name: str, level: int, traits: Collection[str] = ()) -> Json | None:
    """Our own data for a feat or a class feature, as it stands at that level."""
    entry = shipped_feature(name, {"level": level, "specialization": 0} | dict.fromkeys(ATTRIBUTES, 0))
    if entry is None or (traits and "trait" in entry and entry["trait"] not in traits):
        return None
    entry = dict(for_one_with(entry, ()))
    if by_hand := entry.get("by_hand"):
        draft.leave(name, by_hand)
    return given(reactions=entry.get("reactions"), abilities=entry.get("abilities"))


def read_feat(draft: Draft, entry: Entry) -> Thing:
    """A class feature is in Foundry a feat too, but nobody chooses it."""
    category = word(entry.system, "category", "featType").replace("archetype", "class")
    if category not in _CATEGORIES:
        return features.read(draft, entry)
    data, needs, traits = gains_of(draft, entry), _prerequisites(draft, entry), entry.traits
    level = max(1, min(20, entry.level))
    ours = automation_of(draft, entry.name, level, entry.traits)
    if ours is None and (ability := features.action_of(draft, entry)):
        rules = data.get("abilities", {}).get(identifier(entry.name), {}).get("rules", [])
        if replaced := draft.replaced.get(entry.name):
            rules = mechanics(draft, entry, {}, replaced)[0].get("rules", [])
        ours = {"abilities": {identifier(entry.name): ability | given(rules=[*ability.get("rules", ()), *rules])}}
    dedications = (each for each in (entry.name, *needs.get("feats", ())) if each.endswith(" Dedication"))
    owners = [each for each in traits if each in _ALSO_OWNERS or each not in (*ALL_TRAITS, "lineage")] or traits
    data |= (ours or {}) | given(
        category=category,
        level=level,
        of=owners if category in ("ancestry", "class") and "archetype" not in traits else None,
        archetype=next((each.removesuffix(" Dedication") for each in dedications), None),
        dedication="dedication" in traits,
        prerequisites=needs,
        repeatable=entry.system.get("maxTakable", 1) != 1,
    )
    return finished(draft, "feat", data, entry)

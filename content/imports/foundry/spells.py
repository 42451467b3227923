"""Foundry's spells, and the entries that an actor casts them from."""

import re
from collections.abc import Callable

from msgspec.structs import replace

from turnlog.content.imports.foundry.entries import Entry, rank_values
from turnlog.content.imports.parts.abilities import automated_only
from turnlog.content.imports.parts.draft import Draft
from turnlog.content.imports.parts.fields import (
    Json,
    as_number,
    at,
    flag,
    given,
    mapping,
    number,
    records,
    text,
    word,
    words,
)
from turnlog.content.imports.parts.prose import halves_and_doubles, outcomes_in, says_only_damage
from turnlog.content.imports.parts.vocabulary import SHAPES, TRADITIONS, known_damage
from turnlog.content.imports.things import Thing
from turnlog.rules.tables.statistics import SAVES

_VARYING = ("range", "area", "targets", "damage", "heal", "heighten")
_SPAN = re.compile(r"[1-9][0-9]{0,3} (?:round|minute|hour|day)s?")
_COMPONENTS = {"somatic": "manipulate", "material": "manipulate", "verbal": "concentrate"}


def read(draft: Draft, entry: Entry) -> Thing:
    draft.data = spell(draft, entry)
    thing = draft.finished("spell", draft.data["rank"])
    lists = [each for each in words(entry.system, "traits.traditions", "traditions") if each in TRADITIONS]
    return replace(thing, traits=tuple(dict.fromkeys((*thing.traits, *lists))))


def spell(draft: Draft, entry: Entry) -> Json:
    system, name, rank = entry.system, entry.name, max(1, entry.level)
    written = entry.description(rank_values(rank))
    traits = entry.traits + [
        trait for key, trait in _COMPONENTS.items() if at(system, "components") and flag(system, f"components.{key}")
    ]
    traits += ["cantrip"] if number(system, "level") == 0 else []
    overlays = [
        (word(each, "name"), _overlaid(system, mapping(each, "system"))) for each in records(system, "overlays")
    ]
    fields = _mechanics(draft, name, system, traits)
    if overlays:
        fields = _with_variants(draft, name, fields, overlays, traits)
    for level, changes in mapping(system, "heightening.levels").items():
        if isinstance(changes, dict) and (
            changed := _changes(fields, _mechanics(draft, name, system | changes, traits))
        ):
            fields.setdefault("at_rank", {})[level] = changed
    if "save" in fields and "damage" in fields and "basic" not in fields:
        if halves_and_doubles(written):
            fields["basic"] = True
        else:  # who takes how much is only in the text
            fields = {key: each for key, each in fields.items() if key not in ("damage", "heighten", "at_rank")}
    if "save" in fields and (outcomes := outcomes_in(written, False)):
        fields["outcomes"] = outcomes
    lead, *heightened = written.split("\nHeightened")
    rolls = "heal" in fields or "damage" in fields
    if not (rolls and says_only_damage(lead) and len(heightened) <= ("heighten" in fields)):
        draft.leave(name, automated_only(fields))
    heading = given(name=name, rank=rank, traits=draft.traits(traits), text=draft.fitted(name, written))
    return heading | _timing(draft, name, system, bool(rolls or "save" in fields)) | fields


def _timing(draft: Draft, name: str, system: Json, rolled: bool) -> Json:
    time, duration = word(system, "time"), word(system, "duration")
    fields: Json = {}
    if time in ("1", "2", "3", "free"):
        fields["actions"] = as_number(time) or 0
    elif time == "reaction":
        fields["trigger"] = {}
    elif time and not (time[0] == "1" and "to 3" in time and at(system, "overlays")):
        draft.keep(f"{name} (casting time)", time)
    if not rolled and (flag(system, "duration.sustained") or duration.startswith("sustained")):
        fields["lasts"] = "sustained"
    elif not rolled and _SPAN.fullmatch(duration):
        fields["lasts"] = duration
    else:
        draft.keep(f"{name} (duration)", duration)
    draft.keep(f"{name} (cost)", text(system, "cost"))
    return fields


def _overlaid(base: Json, changes: Json) -> Json:
    return base | {
        key: _overlaid(base[key], each) if isinstance(each, dict) and isinstance(base.get(key), dict) else each
        for key, each in changes.items()
    }


def _changes(usual: Json, other: Json) -> Json:
    changed = {key: other[key] for key in _VARYING if key in other and other[key] != usual.get(key)}
    return changed | given(without=[key for key in _VARYING if key in usual and key not in other])


def _with_variants(draft: Draft, name: str, fields: Json, overlays: list[tuple[str, Json]], traits: list[str]) -> Json:
    variants = [(title, number(each, "time"), _mechanics(draft, name, each, traits)) for title, each in overlays]
    if "damage" not in fields and "heal" not in fields:
        fields = next((dict(each) for _, _, each in variants if "heal" in each and "healing" in traits), fields)
        harm = next((each for title, _, each in variants if "undead" in title and "damage" in each), None)
        if harm and "heal" in fields:
            fields["by_trait"] = {"undead": _for_undead(fields, harm)}
    if len({actions for _, actions, _ in variants}) > 1:
        for_the_living = sorted(
            variants, key=lambda each: ("undead" in each[0], ("heal" in each[2]) != ("heal" in fields))
        )
        for _, actions, each in for_the_living:
            if actions in (1, 2, 3):
                fields.setdefault("by_actions", {}).setdefault(str(actions), _changes(fields, each))
    elif "by_trait" not in fields:
        draft.leave(name, "its variants")
    return fields


def _for_undead(living: Json, undead: Json) -> Json:
    own = ("damage", "heal", "heighten", "save", "basic")
    without = [key for key in own if key in living and key not in undead]
    return {key: undead[key] for key in own if key in undead} | given(without=without)


def _aim(draft: Draft, name: str, system: Json) -> Json:
    reach, shape, feet = word(system, "range"), word(system, "area.type", "area.areaType"), number(system, "area")
    targets = re.match(r"(?:up to )?([0-9]{1,2}) (?!or )", word(system, "target"))
    fields = given(
        range="touch" if reach == "touch" else as_number(reach.replace(",", "")),
        area={shape: feet} if shape in SHAPES and feet else None,
    )
    if "range" not in fields and reach != "varies":
        draft.keep(f"{name} (range)", reach)
    if "area" not in fields and (size := text(system, "area")) not in ("", "0"):
        draft.keep(f"{name} (area)", f"{size if feet is None else feet}-foot {shape}")
    return fields | given(targets=int(targets[1]) if targets and "area" not in fields else None)


def _mechanics(draft: Draft, name: str, system: Json, traits: list[str]) -> Json:
    save = word(system, "defense.save.statistic", "save")
    if "attack" in traits and save not in SAVES:
        harm: Json = {"attack": True}
    else:
        basic = flag(system, "defense.save.basic") or word(system, "save.basic") == "basic"
        harm = given(save=save, basic=basic) if save in SAVES else {}
    help_: Json = {}
    every = number(system, "heightening.interval")
    steps = mapping(system, "heightening.damage")
    kind = ""
    for key, part in (mapping(system, "damage.value") or mapping(system, "damage")).items():
        formula = text(part, "formula", "value")
        if not formula:
            continue
        kind = word(part, "type", "damageType")
        kinds = words(part, "kinds") or [
            "healing" if kind == "healing" or word(system, "spellType") == "heal" else "damage"
        ]
        suffix = f"{word(part, 'category', 'type.subtype')} {kind}".strip()
        step = str(steps.get(key) or "").strip("0 ") and str(steps[key])
        if kinds == ["healing"] and kind in ("vitality", "positive") and harm.get("basic"):
            kinds = ["healing", "damage"]  # its save is for the undead, whom the same roll harms
        if flag(part, "applyMod"):
            draft.keep(name, "add the caster's attribute modifier to its roll")
        if not known_damage(formula if "healing" in kinds else f"{formula} {suffix}"):
            draft.keep(f"{name} (roll)", f"{formula} {suffix}")
            continue
        if "healing" in kinds:
            help_ = given(heal=formula, heighten=every and step and {"every": every, "heal": step}) | help_
        if "damage" in kinds:
            harm.setdefault("damage", []).append(known_damage(f"{formula} {suffix}"))
            if every and step:
                harm.setdefault("heighten", {"every": every, "damage": []})["damage"].append(f"{step} {suffix}".strip())
    fields = help_ if help_ and "damage" not in harm else harm
    if help_ and "damage" in harm and kind in ("vitality", "positive", "void", "negative"):
        living, undead = (help_, harm) if kind in ("vitality", "positive") else (harm, help_)
        fields = living | {"by_trait": {"undead": _for_undead(living, undead)}}
    elif help_ and "damage" in harm:
        draft.keep(f"{name} (healing)", help_["heal"])
    return _aim(draft, name, system) | fields


def add_casting(draft: Draft, items: list[Entry], numbers: Callable[[Entry], Json]) -> None:
    """`numbers` gives an entry's attack and DC."""
    sources = {each.id: each for each in items if each.type == "spellcastingentry"}
    keys = {place: draft.add("casting", each.name, _casting(each) | numbers(each)) for place, each in sources.items()}
    added: dict[str, str] = {}
    for entry in items:
        if entry.type != "spell":
            continue
        place = text(entry.system, "location")
        if not (key := keys.get(place)):
            draft.note(entry.name, entry.description(rank_values(entry.level)))
            draft.leave(entry.name, "a ritual, or a spell of no spellcasting entry; text only")
        elif found := draft.add(
            "spells", entry.name, _placed(spell(draft, entry), entry, sources[place]) | {"entry": key}
        ):
            added[entry.id] = found
    for place, key in keys.items():
        casting = draft.data["casting"].get(key, {})
        for rank, count in casting.get("slots", {}).items() if casting.get("kind") == "prepared" else ():
            chosen = [
                added.get(text(each, "id")) for each in records(sources[place].system, f"slots.slot{rank}.prepared")
            ]
            spells = draft.data.get("spells", {})
            fitting = [
                each for each in chosen if each and spells[each]["entry"] == key and spells[each]["rank"] <= int(rank)
            ]
            casting.setdefault("prepared", {})[rank] = fitting[:count]


def _casting(source: Entry) -> Json:
    kind, tradition = word(source.system, "prepared"), word(source.system, "tradition")
    kind = "spontaneous" if flag(source.system, "prepared.flexible") else kind
    slotted = kind in ("prepared", "spontaneous")
    slots = {str(rank): number(source.system, f"slots.slot{rank}.max") for rank in range(1, 11) if slotted}
    return given(
        kind=kind if slotted or kind == "innate" else "spontaneous" if kind == "focus" else "item",
        tradition=tradition if tradition in TRADITIONS else None,
        slots={rank: count for rank, count in slots.items() if count},
    )


def _placed(part: Json, entry: Entry, source: Entry) -> Json:
    kind, traits = word(source.system, "prepared"), part.get("traits", [])
    if "cantrip" in traits or "focus" in traits or kind == "prepared":
        return part
    if kind == "focus":
        return part | {"traits": [*traits, "focus"]}
    part["known"] = [max(part["rank"], number(entry.system, "location.heightenedLevel", "heightenedLevel") or 0)]
    if kind == "spontaneous":
        return part | given(signature=flag(entry.system, "location.signature"))
    endless = re.search(r"\((?:at.will|constant)", entry.name.lower())
    return part if endless else part | {"uses": number(entry.system, "location.uses.max") or 1}

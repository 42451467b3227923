"""Actors of Foundry VTT's sfrpg system."""

import re

from turnlog.content.documents import BadFile
from turnlog.content.imports.first_edition import phrases, sfrpg_items
from turnlog.content.imports.first_edition.sfrpg_characters import SKILLS, work_out
from turnlog.content.imports.parts.draft import Draft
from turnlog.content.imports.parts.fields import (
    Json,
    at,
    flag,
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
from turnlog.content.imports.parts.vocabulary import ATTRIBUTES
from turnlog.content.imports.source import Source
from turnlog.content.imports.things import Thing

_SPEEDS = {"flying": "fly", "swimming": "swim", "climbing": "climb", "burrowing": "burrow"}
_SAVES = {"fortitude": "fort", "reflex": "reflex", "will": "will"}


def recognises(document: Json) -> bool:
    game = word(document, "_stats.systemId", "flags.exportSource.system")
    return game == "sfrpg" or at(mapping(document, "system", "data"), "attributes.eac") is not None


def read(document: Json, source: Source) -> Thing:
    kind, system = word(document, "type"), mapping(document, "system", "data")
    if kind not in ("npc", "npc2", "character"):
        raise BadFile(f'It is an sfrpg document of the type "{kind[:40]}"; export a character or an NPC.')
    draft, items = Draft(source, text(document, "name"), "sf1e"), records(document, "items")
    if kind == "character":
        work_out(draft, system, items)
    else:
        _totals(draft, system, "base" if kind == "npc2" else "value")
    _movement(draft, mapping(system, "attributes"))
    _defenses(draft, mapping(system, "traits"))
    sfrpg_items.add_modifiers(draft, "", system, kind == "character")
    for level in range(1, 7):
        if slots := number(system, f"spells.spell{level}.max"):
            draft.data.setdefault("slots", {}).setdefault(str(level), slots)
    sfrpg_items.add_all(draft, items, kind == "character")
    draft.keep("Aura", text(system, "details.aura"))
    draft.note("Languages", ", ".join((*words(system, "traits.languages"), *words(system, "traits.languages.custom"))))
    return draft.finished("creature", phrases.level_of(draft))


def _totals(draft: Draft, system: Json, key: str) -> None:
    """The older kind of NPC keeps each number under another name."""
    current, stats = key == "base", mapping(system, "attributes")
    skills = {
        name: number(each, "ranks" if current else "mod")
        for short, name in SKILLS.items()
        if (each := mapping(system, f"skills.{short}")) and (flag(each, "enabled") or number(each, "ranks"))
    }
    phrases.begin_sheet(
        draft,
        word(system, "traits.size"),
        text(system, "details.type"),
        cr=_rating(system),
        hp=needed(stats, "Hit Points", "hp.max"),
        sp=number(stats, "sp.max") or None,
        rp=number(stats, "rp.max") or None,
        eac=needed(stats, "EAC", f"eac.{key}", "eac.value"),
        kac=needed(stats, "KAC", f"kac.{key}", "kac.value"),
        **{save: stated(stats, save, f"{short}.{key if current else 'bonus'}") or 0 for save, short in _SAVES.items()},
        initiative_bonus=number(stats, *(("init.value",) if current else ("init.total", "init.value"))),
        perception=skills.pop("perception", None),
        skills=given(**skills),
        attributes=given(
            **{each: number(system, f"abilities.{each}.{key if current else 'mod'}") for each in ATTRIBUTES}
        ),
        class_dc=number(stats, "abilityDC.base") or None,
        caster_level=number(system, "details.cl") or None,
    )


def _movement(draft: Draft, stats: Json) -> None:
    for theirs, ours in _SPEEDS.items():
        if feet := number(stats, f"speed.{theirs}.base"):
            phrases.add_speeds(draft, f"{ours} {feet}")
    phrases.add_speeds(draft, text(stats, "speed.land.base", "speed.value") or "0")
    phrases.add_speeds(draft, re.sub("original (?:base|special): ?", "", word(stats, "speed.special")))
    phrases.add_reach(draft, text(stats, "reach"))


def _defenses(draft: Draft, traits: Json) -> None:
    def all_of(field: str) -> str:
        return ", ".join((*words(traits, field), text(traits, f"{field}.custom")))

    phrases.add_senses(draft, text(traits, "senses"))
    phrases.add_immunities(draft, f"{all_of('di')}, {all_of('ci')}")
    phrases.add_weaknesses(draft, all_of("dv"))
    resisted = [f"{kind} {amount}" for each in records(traits, "dr.value") for kind, amount in each.items()]
    phrases.add_resistances(draft, ", ".join((*resisted, text(traits, "dr.custom"))))
    if amount := number(traits, "damageReduction.value"):
        phrases.add_reduction(draft, amount, text(traits, "damageReduction.negatedBy"))
    draft.data |= given(sr=number(traits, "sr", "spellResistance.base") or None)


def _rating(system: Json) -> int | str | None:
    written = text(system, "details.cr")
    rating = phrases.rating(written)
    if written and rating is None:
        raise BadFile(f'It gives "{written[:40]}" for its CR, which is neither a whole number nor a fraction.')
    return rating

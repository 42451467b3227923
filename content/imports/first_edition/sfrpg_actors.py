"""The characters, drones and NPCs of Foundry VTT's sfrpg system."""

import re

from turnlog.content.documents import BadFile
from turnlog.content.imports.first_edition import phrases, riders, sfrpg_items
from turnlog.content.imports.first_edition.sfrpg_characters import work_out, work_out_a_drone
from turnlog.content.imports.first_edition.sfrpg_modifiers import SKILLS, SPEEDS
from turnlog.content.imports.parts.draft import Draft
from turnlog.content.imports.parts.fields import (
    Json,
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
from turnlog.content.imports.things import Thing

_SAVES = {"fortitude": "fort", "reflex": "reflex", "will": "will"}


def read(draft: Draft, document: Json) -> Thing:
    kind, system, items = word(document, "type"), mapping(document, "system", "data"), records(document, "items")
    if kind in ("character", "drone"):
        numbers = (work_out if kind == "character" else work_out_a_drone)(draft, system, items)
    else:
        _totals(draft, system, "base" if kind == "npc2" else "value")
        numbers = dict.fromkeys(ATTRIBUTES, 0) | draft.data.get("attributes", {})
        numbers |= given(
            **{
                "level": max(1, phrases.level_of(draft)),
                "spell-dc": number(system, "attributes.baseSpellDC.base") or None,
            }
        )
    _movement(draft, mapping(system, "attributes"))
    _defenses(draft, mapping(system, "traits"))
    sfrpg_items.add_all(draft, system, items, numbers)
    riders.lengthen(draft, text(system, "attributes.reach"))
    draft.note("Languages", ", ".join((*words(system, "traits.languages"), *words(system, "traits.languages.custom"))))
    return draft.finished("creature", phrases.level_of(draft))


def _totals(draft: Draft, system: Json, key: str) -> None:
    """The older kind of NPC keeps each number under another name."""
    current, stats, kinds = key == "base", mapping(system, "attributes"), text(system, "details.type")
    skills = {
        name: number(each, "ranks" if current else "mod")
        for short, name in SKILLS.items()
        if (each := mapping(system, f"skills.{short}")) and (flag(each, "enabled") or number(each, "ranks"))
    }
    phrases.begin_sheet(
        draft,
        word(system, "traits.size"),
        kinds if "(" in kinds else f"{kinds} ({text(system, 'details.subtype')})",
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
        slots={level: most for level in "123456" if (most := number(system, f"spells.spell{level}.max"))},
    )


def _movement(draft: Draft, stats: Json) -> None:
    for theirs, ours in SPEEDS.items():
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

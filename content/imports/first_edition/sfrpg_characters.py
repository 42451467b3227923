"""An sfrpg character's file holds its choices, and Foundry works the totals out on loading; so do we."""

from turnlog.content.documents import BadFile
from turnlog.content.imports.first_edition import phrases
from turnlog.content.imports.first_edition.sfrpg_bonuses import Bonuses
from turnlog.content.imports.parts.draft import Draft
from turnlog.content.imports.parts.fields import (
    Json,
    as_list,
    as_number,
    at,
    flag,
    given,
    mapping,
    number,
    stated,
    text,
    word,
)
from turnlog.content.imports.parts.vocabulary import ATTRIBUTES
from turnlog.rules.editions.first import arithmetic

SKILLS = {
    "acr": "acrobatics", "ath": "athletics", "blu": "bluff", "com": "computers", "cul": "culture", "dip": "diplomacy",
    "dis": "disguise", "eng": "engineering", "int": "intimidate", "lsc": "life-science", "med": "medicine",
    "mys": "mysticism", "per": "perception", "phs": "physical-science", "pil": "piloting", "pro": "profession",
    "sen": "sense-motive", "sle": "sleight-of-hand", "ste": "stealth", "sur": "survival",
}  # fmt: skip
_QUARTERS_OF_ATTACK_BONUS = {"full": 4, "moderate": 3, "slow": 2}


def _scores(system: Json, of_type: dict[str, list[Json]]) -> dict[str, int]:
    scores: dict[str, int] = {
        each: stated(system, f"{each} score", f"abilities.{each}.base") or 10 for each in ATTRIBUTES
    }
    changes = [part for race in of_type["race"] for part in as_list(at(race, "abilityMods.parts"))]
    changes += [[at(theme, "abilityMod.mod"), at(theme, "abilityMod.ability")] for theme in of_type["theme"]]
    for amount, name in changes:
        if str(name).lower() in scores:
            scores[name.lower()] += as_number(amount) or 0
    for increase in of_type["asi"]:
        for name in scores:
            scores[name] += flag(increase, f"abilities.{name}") * (1 if scores[name] >= 17 else 2)
    return scores


def _save(classes: list[Json], short: str) -> int:
    levels = [(number(each, "levels") or 1, word(each, short) == "fast") for each in classes]
    return sum(2 + level // 2 if fast else level // 3 for level, fast in levels)


def _slots(classes: list[Json], modifiers: dict[str, int]) -> dict[str, int]:
    """From each class's own tables. A high ability adds slots only of the levels that the class can cast."""
    slots: dict[str, int] = {}
    for each in classes:
        modifier = modifiers.get(word(each, "spellAbility", "kas"), 0)
        for level in "123456":
            if usual := number(each, f"spellsPerDay.{number(each, 'levels') or 1}.{level}"):
                slots[level] = (
                    slots.get(level, 0) + usual + (number(each, f"bonusSpellsPerDay.{modifier}.{level}") or 0)
                )
    return slots


def work_out(draft: Draft, system: Json, items: list[Json]) -> None:
    of_type = {
        kind: [mapping(each, "system", "data") for each in items if word(each, "type") == kind]
        for kind in ("race", "theme", "class", "asi", "equipment")
    }
    if not (classes := of_type["class"]):
        raise BadFile("The character has no class, so its totals cannot be worked out.")
    scores, levels = _scores(system, of_type), [number(each, "levels") or 1 for each in classes]
    modifiers, level = {name: score // 2 - 5 for name, score in scores.items()}, sum(levels)
    key = word(system, "attributes.keyability") or word(classes[0], "kas")
    armor = next((mapping(each, "armor") for each in of_type["equipment"] if flag(each, "equipped")), {})
    cap, bonuses = number(armor, "dex"), Bonuses(system, items)
    dexterity = modifiers["dex"] if cap is None else min(cap, modifiers["dex"])

    def per_level(field: str) -> int:
        return sum(count * (number(each, field) or 0) for each, count in zip(classes, levels, strict=True))

    def skill(short: str, name: str) -> int:
        ranks, ability = number(system, f"skills.{short}.ranks") or 0, arithmetic.SKILLS[name]
        of_its_class = number(system, f"skills.{short}.value") or any(flag(each, f"csk.{short}") for each in classes)
        penalty = abs(number(armor, "acp") or 0) if ability in ("str", "dex") and name != "piloting" else 0
        return (
            ranks
            + 3 * bool(ranks and of_its_class)
            + modifiers[ability]
            + (number(system, f"skills.{short}.misc") or 0)
            + bonuses.to("all-skills", f"skill:{short}")
            - penalty
        )

    skills = {name: skill(short, name) for short, name in SKILLS.items()}
    race = next(iter(of_type["race"]), {})
    phrases.begin_sheet(
        draft,
        word(race, "size") or word(system, "traits.size"),
        text(race, "type"),
        pc=True,
        level=level,
        hp=(number(race, "hp") or 0) + per_level("hp"),
        sp=max(0, per_level("sp") + level * modifiers["con"]),
        rp=max(1, max(1, level // 2) + modifiers.get(key, 0)),
        scores=scores,
        key_ability=key if key in scores else None,
        **{
            name: 10 + dexterity + (number(armor, name) or 0) + bonuses.to("ac:both", f"ac:{name}")
            for name in ("eac", "kac")
        },
        initiative_bonus=modifiers["dex"] + bonuses.to("initiative"),
        slots=_slots(classes, modifiers),
        bab=sum(
            count * _QUARTERS_OF_ATTACK_BONUS.get(word(each, "bab"), 3) // 4
            for each, count in zip(classes, levels, strict=True)
        ),
        base_saves={
            save: _save(classes, short) + bonuses.to("saves", f"save:{save if save == 'reflex' else short}")
            for save, short in (("fortitude", "fort"), ("reflex", "ref"), ("will", "will"))
        },
        perception=skills.pop("perception"),
        skills=skills,
    )
    draft.data |= given(
        speed=(number(system, "attributes.speed.land.base") or 30) - abs(number(armor, "speedAdjust") or 0)
    )

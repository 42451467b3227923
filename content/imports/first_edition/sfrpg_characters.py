"""An sfrpg character's or drone's file holds its choices, and Foundry works the totals out on loading; so do we."""

import re

from turnlog.content.documents import BadFile
from turnlog.content.imports.first_edition import phrases
from turnlog.content.imports.first_edition.sfrpg_bonuses import Bonuses
from turnlog.content.imports.first_edition.sfrpg_modifiers import CATEGORIES, SKILLS, is_a_specialization, modifiers_of
from turnlog.content.imports.known import identifier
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
    words,
)
from turnlog.content.imports.parts.vocabulary import ATTRIBUTES
from turnlog.rules.editions.first import arithmetic

_QUARTERS_OF_ATTACK_BONUS = {"full": 4, "moderate": 3, "slow": 2}
_SAVES = {"fortitude": ("fort", "fort"), "reflex": ("ref", "reflex"), "will": ("will", "will")}
_TRAINING = {
    "bmelee": "basic-melee", "amelee": "advanced-melee", "sarms": "small-arm", "larms": "longarm",
    "hweap": "heavy-weapon", "snipe": "sniper", "gren": "grenade", "spec": "special",
}  # fmt: skip
# A drone's, by level.
_DRONE_HP = (*range(10, 180, 10), 190, 210, 230)
_DRONE_AC = (*range(10), *range(9, 19))
_DRONE_ATTACK = (1, 2, 3, 3, 4, 5, 6, 6, 7, 8, 9, 9, 10, 11, 12, 12, 13, 14, 15, 15)
_DRONE_GOOD_SAVE = (2, 3, 3, 3, 4, 4, 5, 5, 5, 6, 6, 6, 7, 7, 8, 8, 8, 9, 9, 9)
_DRONE_POOR_SAVE = (0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5)


def _of_type(items: list[Json], kind: str) -> list[Json]:
    return [mapping(each, "system", "data") for each in items if word(each, "type") == kind]


def _scores(system: Json, items: list[Json], bonuses: Bonuses) -> dict[str, int]:
    scores: dict[str, int] = {
        each: stated(system, f"{each} score", f"abilities.{each}.base") or 10 for each in ATTRIBUTES
    }
    changes = [part for race in _of_type(items, "race") for part in as_list(at(race, "abilityMods.parts"))]
    changes += [[at(theme, "abilityMod.mod"), at(theme, "abilityMod.ability")] for theme in _of_type(items, "theme")]
    for amount, name in changes:
        if str(name).lower() in scores:
            scores[name.lower()] += as_number(amount) or 0
    for increase in _of_type(items, "asi"):
        for name in scores:
            scores[name] += flag(increase, f"abilities.{name}") * (1 if scores[name] >= 17 else 2)
    return {name: score + bonuses.to(f"ability-score:{name}") for name, score in scores.items()}


def _save(classes: list[Json], short: str) -> int:
    levels = [(number(each, "levels") or 1, word(each, short) == "fast") for each in classes]
    return sum(2 + level // 2 if fast else level // 3 for level, fast in levels)


def _casts(its_class: Json) -> bool:
    """Every class has the tables of a caster. Older files do not say which is one."""
    return flag(its_class, "isCaster") or at(its_class, "isCaster") is None


def _slots(system: Json, classes: list[Json], numbers: dict[str, int]) -> dict[str, int]:
    """From each class's own tables. A high ability adds slots only of the levels that the class can cast."""
    slots: dict[str, int] = {}
    for each in classes:
        modifier = min(10, numbers.get(word(each, "spellAbility", "kas"), 0))
        for level in "123456":
            if usual := number(each, f"spellsPerDay.{number(each, 'levels') or 1}.{level}"):
                more = number(each, f"bonusSpellsPerDay.{modifier}.{level}") or 0
                slots[level] = slots.get(level, 0) + usual + more
    return slots or {
        level: most for level in "123456" if classes and (most := number(system, f"spells.spell{level}.max"))
    }


def _skills(system: Json, items: list[Json], bonuses: Bonuses, numbers: dict[str, int], penalty: int) -> dict[str, int]:
    classes, units = _of_type(items, "class"), {word(each, "bonusSkill") for each in _of_type(items, "mod")}

    def total(short: str, name: str) -> int:
        ranks = (number(system, f"skills.{short}.ranks") or 0) + bonuses.to(f"skill-ranks:{short}")
        ranks = numbers["level"] if short in units else min(ranks, numbers["level"])
        of_its_class = number(system, f"skills.{short}.value") or any(flag(each, f"csk.{short}") for each in classes)
        ability = own if (own := word(system, f"skills.{short}.ability")) in ATTRIBUTES else arithmetic.SKILLS[name]
        return (
            ranks
            + 3 * bool(ranks and (of_its_class or short in units))
            + numbers[ability]
            + (number(system, f"skills.{short}.misc") or 0)
            + bonuses.to("all-skills", f"skill:{short}")
            - penalty * (arithmetic.SKILLS[name] in ("str", "dex") and name != "piloting")
        )

    return {name: total(short, name) for short, name in SKILLS.items()}


def _training(system: Json, items: list[Json]) -> Json:
    """Every class specializes in its weapons, so a file that names no specialization is left to the usual rule."""
    classes = _of_type(items, "class")
    listed = {*words(system, "traits.weaponProf"), *(word(e, "weaponProficiency") for e in _of_type(items, "mod"))}
    feats = [key for each in items if "proficiency" in (key := identifier(text(each, "name")))]
    trained = [
        ours
        for theirs, ours in _TRAINING.items()
        if theirs in listed
        or any(each.startswith(ours) for each in feats if ours != "special")
        or any(flag(each, f"proficiencies.weapon.{theirs}") for each in classes)
    ]
    specialized = [
        CATEGORIES[subject]
        for item in items
        for each in modifiers_of(mapping(item, "system", "data"))
        if is_a_specialization(text(item, "name"), each) and flag(each, "enabled")
        if word(each, "effectType") == "weapon-damage" and (subject := word(each, "valueAffected")) in CATEGORIES
    ]
    return given(proficiencies=dict.fromkeys(trained, "trained"), specializations=[*dict.fromkeys(specialized)])


def _armor_classes(dexterity: int, bonuses: Bonuses, eac: int, kac: int) -> dict[str, int]:
    return {name: e + dexterity + bonuses.to("ac:both", f"ac:{name}") for name, e in (("eac", eac), ("kac", kac))}


def work_out(draft: Draft, system: Json, items: list[Json]) -> dict[str, int]:
    """Return the numbers that its items' formulas may ask for."""
    if not (classes := _of_type(items, "class")):
        raise BadFile("The character has no class, so its totals cannot be worked out.")
    names = [identifier(text(e, "system.slug") or text(e, "name")) for e in items if word(e, "type") == "class"]
    levels = [number(each, "levels") or 1 for each in classes]
    level, casters = sum(levels), [each for each in classes if _casts(each)]
    numbers = {"level": level} | {f"classes.{name}.levels": count for name, count in zip(names, levels, strict=True)}
    bonuses = Bonuses(system, items, numbers)
    scores = _scores(system, items, bonuses)
    numbers |= {name: score // 2 - 5 for name, score in scores.items()}
    key = word(system, "attributes.keyability") or word(classes[0], "kas")
    numbers["base-attack"] = sum(
        count * _QUARTERS_OF_ATTACK_BONUS.get(word(each, "bab"), 3) // 4
        for each, count in zip(classes, levels, strict=True)
    )
    numbers |= {f"base-{subject}": _save(classes, short) for short, subject in _SAVES.values()}
    armor = next((mapping(each, "armor") for each in _of_type(items, "equipment") if flag(each, "equipped")), {})
    eased = bonuses.to("acp:acp-all", f"acp:acp-{word(armor, 'type')}")
    numbers["check-penalty"] = max(0, abs(number(armor, "acp") or 0) - eased)
    cap, race = number(armor, "dex"), next(iter(_of_type(items, "race")), {})
    skills = _skills(system, items, bonuses, numbers, numbers["check-penalty"])

    def per_level(field: str) -> int:
        return sum(count * (number(each, field) or 0) for each, count in zip(classes, levels, strict=True))

    phrases.begin_sheet(
        draft, word(race, "size") or word(system, "traits.size"), text(race, "type"), pc=True, level=level,
        hp=(number(race, "hp") or 0) + per_level("hp") + bonuses.to("hit-points"),
        sp=max(0, per_level("sp") + level * numbers["con"] + bonuses.to("stamina-points")),
        rp=max(1, max(1, level // 2) + numbers.get(key, 0)) + bonuses.to("resolve-points"),
        scores=scores, key_ability=key if key in scores else None, bab=numbers["base-attack"],
        **_armor_classes(
            numbers["dex"] if cap is None else min(cap, numbers["dex"]), bonuses, 10 + (number(armor, "eac") or 0),
            10 + (number(armor, "kac") or 0),
        ),
        initiative_bonus=numbers["dex"] + bonuses.to("initiative"), slots=_slots(system, casters, numbers),
        caster_level=sum(number(each, "levels") or 1 for each in casters) if casters and classes[1:] else None,
        base_saves={
            save: _save(classes, short) + bonuses.to("saves", f"save:{subject}")
            for save, (short, subject) in _SAVES.items()
        },
        perception=skills.pop("perception"), skills=skills, **_training(system, items),
        hands=arms if 2 < (arms := number(system, "attributes.arms") or 2) <= 8 else None,
        speed=max(5, (number(system, "attributes.speed.land.base") or 30) - abs(number(armor, "speedAdjust") or 0)),
    )  # fmt: skip
    if (casting := word(next(iter(casters), {}), "spellAbility")) in ATTRIBUTES and casting != key:
        numbers["spell-dc"] = 10 + numbers[casting]  # before the spell's level
    for pool in ("hp", "sp", "rp"):
        if (theirs := number(system, f"attributes.{pool}.max")) and theirs != draft.data[pool]:
            draft.leave(pool.upper(), f"worked out as {draft.data[pool]}, where the file was saved with {theirs}")
    return numbers


def work_out_a_drone(draft: Draft, system: Json, items: list[Json]) -> dict[str, int]:
    if not (chassis := next(iter(_of_type(items, "chassis")), None)):
        raise BadFile("The drone has no chassis, so its totals cannot be worked out.")
    level = max(1, min(20, number(chassis, "levels") or 1))
    numbers = {"level": level, "base-attack": _DRONE_ATTACK[level - 1]}
    bonuses, raised = Bonuses(system, items, numbers), mapping(chassis, "abilityIncreaseStats").values()
    scores = {
        each: (number(chassis, f"abilityScores.{each}") or 10)
        + (level - 1) // 3 * (each in raised)
        + bonuses.to(f"ability-score:{each}")
        for each in ATTRIBUTES
    }
    numbers |= {name: score // 2 - 5 for name, score in scores.items()}
    skills, training = _skills(system, items, bonuses, numbers, 0), _training(system, items)
    eac, kac = ((number(chassis, each) or 10) + _DRONE_AC[level - 1] for each in ("eac", "kac"))
    wielded = [CATEGORIES.get(word(each, "weaponType"), "special") for each in _of_type(items, "weapon")]
    phrases.begin_sheet(
        draft, word(chassis, "size"), "construct (technological, drone, minion)", side="party", level=level,
        hp=_DRONE_HP[level - 1] + bonuses.to("hit-points"), rp=level // 2 if level >= 10 else None, scores=scores,
        bab=numbers["base-attack"], **_armor_classes(numbers["dex"], bonuses, eac, kac),
        base_saves={
            save: (_DRONE_GOOD_SAVE if word(chassis, short) == "fast" else _DRONE_POOR_SAVE)[level - 1]
            + bonuses.to("saves", f"save:{subject}")
            for save, (short, subject) in _SAVES.items()
        },
        perception=skills.pop("perception"), skills=skills, speed=number(chassis, "speed.land.base") or 30,
        specializations=[*training.get("proficiencies", dict.fromkeys(wielded))] if level >= 3 else None,
    )  # fmt: skip
    phrases.add_immunities(draft, "construct immunities")
    for each in _of_type(items, "mod"):
        phrases.add_senses(draft, re.sub("(?i)(low-light vision)[ 0-9]*", r"\1", text(each, "additionalSenses")))
    return numbers

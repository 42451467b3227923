"""An eidolon's sheet, from the text of its kind and from its summoner's choices and features."""

import re
from collections.abc import Sequence
from string import capwords
from typing import NamedTuple

from turnlog.content.imports.known import identifier
from turnlog.content.imports.parts.characters import Arm, Build
from turnlog.content.imports.parts.companions import keep
from turnlog.content.imports.parts.draft import Draft
from turnlog.content.imports.parts.fields import given
from turnlog.content.imports.parts.vocabulary import ATTRIBUTES, known_trait
from turnlog.content.imports.shipped import for_one_with, shipped

_SCORES = ", ".join(rf"{each.title()} ([+-]?[0-9]+)" for each in ATTRIBUTES)
_ARRAY = re.compile(rf"^(.+?) {_SCORES}(?:; \+([0-9]) AC \(\+([0-9]) Dex cap\))?", re.M)
_ATTACK = re.compile(r"(\w+) \((bludgeoning|piercing|slashing)\)")
_OWN_ABILITIES = re.compile(r"Initial ([^;\n]{1,60}); Symbiosis ([^;\n]{1,60}); Transcendence (.{1,60})")
_ABILITY_LEVELS = (1, 7, 17)
PRIMARY_ATTACKS = {
    **{f"1d8, {each}": ("d8", each) for each in ("disarm", "nonlethal", "shove", "trip")},
    "1d6, fatal d10": ("d6", "fatal-d10"),
    "1d6, forceful and sweep": ("d6", "forceful", "sweep"),
    "1d6, deadly d8 and finesse": ("d6", "deadly-d8", "finesse"),
}
_FIRST_RANKS = {"perception": 1, "fortitude": 2, "reflex": 1, "will": 2, "unarmed": 1, "unarmored": 1}
_RAISES = {
    "shared-vigilance": ("perception", 2), "shared-reflexes": ("reflex", 2), "twin-juggernauts": ("fortitude", 3),
    "shared-resolve": ("will", 3),
    "eidolon-unarmed-expertise": ("unarmed", 2), "eidolon-unarmed-mastery": ("unarmed", 3),
    "eidolon-defensive-expertise": ("unarmored", 2), "eidolon-defensive-mastery": ("unarmored", 3),
}  # fmt: skip
_BETTER_SAVES = {"twin-juggernauts": "fortitude", "shared-resolve": "will"}


class Array(NamedTuple):
    attributes: dict[str, int]
    ac: int
    dex_cap: int


class Choices(NamedTuple):
    """Each is the name of an offer. What is not chosen is the first."""

    array: str | None = None
    traits: str | None = None
    primary: str | None = None
    secondary: str | None = None
    boosts: Sequence[str] = ()


def is_a_kind_of_eidolon(tags: Sequence[str]) -> bool:
    return "summoner-eidolon" in tags


def arrays_in(text: str) -> dict[str, Array]:
    """An older book gives scores, and a newer one modifiers."""
    found = {}
    for name, *scores, ac, cap in _ARRAY.findall(text.replace("–", "-")):
        values = [int(each) if each[0] in "+-" else (int(each) - 10) // 2 for each in scores]
        is_strong = values[0] > values[1]
        found[name.strip()[:60]] = Array(
            dict(zip(ATTRIBUTES, values, strict=True)), int(ac or 1 + is_strong), int(cap or 4 - is_strong)
        )
    return found


def attacks_in(text: str) -> list[str]:
    return [f"{name.title()} ({kind})" for name, kind in _ATTACK.findall(_line(text, "Suggested Attacks"))]


def _line(text: str, heading: str) -> str:
    found = re.search(rf"^{heading} (.*)", text, re.M)
    return found[1] if found else ""


def _boosted(attributes: dict[str, int], boosts: Sequence[str]) -> dict[str, int]:
    """From +4, it takes two boosts to gain 1."""
    halves = {name: 2 * each for name, each in attributes.items()}
    for name in boosts:
        halves[name] += 1 if halves[name] >= 8 else 2
    return {name: each // 2 for name, each in halves.items()}


def add_eidolon(summoner: Build, kind: str, text: str, chosen: Choices, name: str = "") -> None:
    """Its skills and its summoner's runes are added when it joins a table."""
    name = name or kind
    arrays, attacks = arrays_in(text), attacks_in(text) or ["Fist (bludgeoning)"]
    if not arrays:
        summoner.draft.leave(name, "its numbers are not in its text, so the GM adds its sheet")
        return
    array = arrays.get(chosen.array or "") or next(iter(arrays.values()))
    draft = Draft(summoner.draft.source, name, summoner.draft.ruleset)
    build = Build(draft, summoner.level, _boosted(array.attributes, chosen.boosts), ())
    build.ranks = _FIRST_RANKS | dict(
        each for feature, each in _RAISES.items() if feature in summoner.features_with_eidolons
    )
    build.write_totals("", 0)
    traits = (known_trait(identifier(each)) for each in _line(text, "Traits").split(","))
    draft.data |= given(
        hp=summoner.draft.data["hp"], bond="eidolon", traits=list(filter(None, traits)),
        ac=10 + build.proficiency(build.ranks["unarmored"]) + min(build.attributes["dex"], array.dex_cap) + array.ac,
        senses=[identifier(each) for each in re.findall("darkvision|low-light vision", _line(text, "Senses"))],
        not_immune_to=["bleed", "death", "disease", "doomed", "drained", "fatigued", "healing", "mental", "nonlethal",
                       "paralyzed", "poison", "sickened", "spirit", "unconscious", "vitality", "void"]
        if "construct" in _line(text, "Traits") else None,
    )  # fmt: skip
    del draft.data["skills"]
    rank = build.ranks["unarmed"]
    specialized = sum(
        each in summoner.features_with_eidolons
        for each in ("eidolon-weapon-specialization", "greater-eidolon-specialization")
    )
    primary = PRIMARY_ATTACKS.get(chosen.traits or "") or next(iter(PRIMARY_ATTACKS.values()))
    for picked, (die, *own) in (
        (chosen.primary, primary),
        (chosen.secondary or attacks[-1], ("d6", "agile", "finesse")),
    ):
        limb, _, harm = (picked or attacks[0]).rstrip(")").partition(" (")
        arm = Arm(limb, die, harm, rank, [*own, "magical", "unarmed"], group="brawling", category="unarmed")
        build.add_strike(arm._replace(bonus=build.attributes["str"] + specialized * rank * (rank > 1)))
    saves = [save for feature, save in _BETTER_SAVES.items() if feature in summoner.features_with_eidolons]
    if saves:
        rules = [{"rule": "degree", "to": saves, "change": {"success": "critical-success"}}]
        draft.add("abilities", "Shared Resilience", {"name": "Shared Resilience", "passive": True, "rules": rules})
    _add_its_own_abilities(summoner, draft, kind, text)
    keep(summoner, "eidolon", {"name": draft.name} | draft.data)


def _add_its_own_abilities(summoner: Build, draft: Draft, kind: str, text: str) -> None:
    """What is left of each is listed by its name, in place of the whole text of the kind."""
    found = _OWN_ABILITIES.search(text)
    if not found:
        return
    features, notes = summoner.features_with_eidolons, summoner.draft.unautomated
    notes[:] = [each for each in notes if not each.startswith(f"{kind}:")]
    if "summoner-dedication" in features:
        due = int("initial-eidolon-ability" in features)
    else:
        due = sum(summoner.level >= each for each in _ABILITY_LEVELS)
    for name in map(capwords, found.groups()[:due]):
        ability = for_one_with(shipped("eidolons", name, {}) or {"by_hand": "all of it"}, features)
        if left := ability.pop("by_hand", ""):
            summoner.draft.leave(f"{kind} ({name})", left)
        for variant, fields in ability.pop("variants", {"": {}}).items():
            label = f"{name} {variant.title()}".strip()
            draft.add("abilities", label, {"name": label} | (ability or {"passive": True}) | fields)
    summoner.draft.note(kind, text[found.end() :].strip())

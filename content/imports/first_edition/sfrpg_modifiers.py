"""The modifiers of an sfrpg item, as rules.

Foundry always applies an enabled "constant". It asks about any other at each roll, so that becomes a toggle.
"""

import re

from turnlog.content.imports.first_edition import formulas, phrases
from turnlog.content.imports.first_edition.formulas import Numbers
from turnlog.content.imports.known import identifier
from turnlog.content.imports.parts.draft import Draft
from turnlog.content.imports.parts.fields import Json, flag, given, mapping, records, text, word
from turnlog.content.imports.parts.markup import label
from turnlog.rules.editions.first import arithmetic
from turnlog.rules.tables.damage_types import ENERGY

SKILLS = {
    "acr": "acrobatics", "ath": "athletics", "blu": "bluff", "com": "computers", "cul": "culture", "dip": "diplomacy",
    "dis": "disguise", "eng": "engineering", "int": "intimidate", "lsc": "life-science", "med": "medicine",
    "mys": "mysticism", "per": "perception", "phs": "physical-science", "pil": "piloting", "pro": "profession",
    "sen": "sense-motive", "sle": "sleight-of-hand", "ste": "stealth", "sur": "survival",
}  # fmt: skip
CATEGORIES = {
    "basicm": "basic-melee", "advancedm": "advanced-melee", "smalla": "small-arm", "longa": "longarm",
    "heavy": "heavy-weapon", "sniper": "sniper", "grenade": "grenade", "special": "special",
}  # fmt: skip
SPEEDS = {"flying": "fly", "swimming": "swim", "climbing": "climb", "burrowing": "burrow"}
_TYPES = ("armor", "circumstance", "divine", "enhancement", "insight", "luck", "morale", "racial")
_PLAIN = {
    "saves": "saves", "all-skills": "skills", "initiative": "initiative", "ability-checks": "ability-checks",
    "all-attacks": "attack", "melee-attacks": "melee-attack", "ranged-attacks": "ranged-attack", "all-speeds": "speed",
    "all-damage": "damage", "spell-damage": "spell-damage", "spell-save-dc": "spell-dc", "bulk": "bulk-limit",
    "hit-points": "max-hp",
}  # fmt: skip
_BY_SUBJECT: dict[str, dict[str, str]] = {
    "ac": {"both": "ac", "eac": "eac", "kac": "kac"},
    "save": {"fort": "fortitude", "reflex": "reflex", "will": "will"},
    "skill": SKILLS,
    "ability-check": {str(short): name for name, short in arithmetic.ABILITIES.items()},
    "specific-speed": {theirs: f"{ours}-speed" for theirs, ours in (SPEEDS | {"land": "land"}).items()},
}
_MANEUVERS = " or ".join(
    f"against:{each}" for each in ("bull-rush", "dirty-trick", "disarm", "grapple", "reposition", "sunder", "trip")
)


def is_standing(modifier: Json) -> bool:
    return flag(modifier, "enabled") and word(modifier, "modifierType") in ("constant", "")


def is_a_specialization(name: str, modifier: Json) -> bool:
    """The referee adds it. In older files only its feature's name says so."""
    named = re.match("(?i)(?:weapon|versatile) specialization", name)
    return word(modifier, "type") == "weapon-specialization" or bool(named)


def type_of(modifier: Json) -> str:
    return kind if (kind := word(modifier, "type")) in _TYPES else "untyped"


def _reach(effect: str, subject: str) -> tuple[str | list[str], str] | None:
    """Return what it is added to, and when."""
    if to := _PLAIN.get(effect) or _BY_SUBJECT.get(effect, {}).get(subject):
        return to, ""
    to = "attack" if effect.endswith("attacks") else "strike-damage"
    match effect.rpartition("-")[0]:
        case "melee" | "ranged" as kind:
            return to, kind
        case "weapon" if subject in CATEGORIES:
            return to, f"category:{CATEGORIES[subject]}"
        case "weapon-property" if subject in phrases.PROPERTIES:
            return to, subject
        case "weapon-category" if subject:
            return to, f"group:{identifier(subject)}"
    skills = [name for name, ability in arithmetic.SKILLS.items() if ability == subject]
    return (
        ("kac", f"({_MANEUVERS})")
        if effect == "cmd"
        else (skills, "")
        if effect == "ability-skills" and skills
        else None
    )


def _rule(modifier: Json, numbers: Numbers) -> Json | None:
    effect, subject = word(modifier, "effectType"), word(modifier, "valueAffected")
    amount = formulas.read(text(modifier, "modifier"), numbers)
    if amount is None:
        return None
    if word(modifier, "modifierType") == "damagesection":
        types = [
            each for each in mapping(modifier, "damage.damageTypes") if flag(modifier, f"damage.damageTypes.{each}")
        ]
        return {"rule": "damage", "damage": " ".join((str(amount), *types))} if len(types) < 2 else None
    if effect == "save" and subject == "lowest" and "base-will" in numbers:
        subject = min(("fort", "reflex", "will"), key=lambda each: numbers[f"base-{each}"])
    to, when = _reach(effect, subject) or ("", "")
    if amount.dice:
        rolled = to in ("damage", "strike-damage", "spell-damage") and len(amount.dice) == 1
        return given(rule="damage", to=to, damage=str(amount), when=when) if rolled else None
    if "counter:" in str(amount.bonus) and re.search("speed|resistance|reduction|bulk|hit-points", effect):
        return None  # these are worked out from the sheet alone
    if effect == "energy-resistance" and subject in ENERGY:
        return {"rule": "defense", "kind": "resistance", "type": subject, "value": amount.bonus}
    if effect == "damage-reduction" and subject != "custom":
        bypass = ["bleed", *("magical" if each == "magic" else each for each in phrases.bypasses(subject))]
        return {"rule": "defense", "kind": "resistance", "type": "physical", "value": amount.bonus, "except": bypass}
    if effect == "specific-speed" and subject in SPEEDS and type_of(modifier) == "untyped":
        return {"rule": "speed", "mode": SPEEDS[subject], "feet": amount.bonus}
    return given(rule="modifier", to=to, type=type_of(modifier), value=amount.bonus, when=when) if to else None


def rules_of(draft: Draft, name: str, modifiers: list[Json], numbers: Numbers, standing: bool = True) -> list[Json]:
    """With `standing` false, even a constant is a toggle, as for an item that has to be switched on."""
    rules: list[Json] = []
    toggles: dict[str, Json] = {}
    for each in modifiers:
        if (rule := _rule(each, numbers)) is None:
            about = f"{text(each, 'modifier')} to {word(each, 'effectType')} {word(each, 'valueAffected')}"
            draft.keep(f"{name} (modifier)", about.strip())
            continue
        of_its_weapon = (
            flag(each, "enabled") and word(each, "limitTo") and word(each, "modifierType") == "damagesection"
        )
        if not (standing and (is_standing(each) or of_its_weapon)):
            shown = label(text(each, "name") or name)
            toggles[identifier(shown)] = {"rule": "toggle", "name": identifier(shown), "label": shown}
            rule["when"] = " and ".join(filter(None, (rule.get("when"), f"toggle:{identifier(shown)}")))
        rules.append(rule)
    if toggles:
        draft.leave(name, "switch its modifier on while it applies")
    return [*toggles.values(), *rules]


def modifiers_of(system: Json) -> list[Json]:
    return records(system, "modifiers")

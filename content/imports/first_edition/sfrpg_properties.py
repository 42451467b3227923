"""A weapon's special properties, and the fusions and crystals that are fitted to it."""

import re
from collections.abc import Collection

from turnlog.content.imports.first_edition import formulas, mechanics, phrases, wording
from turnlog.content.imports.first_edition.sfrpg_modifiers import modifiers_of, rules_of
from turnlog.content.imports.first_edition.sfrpg_parts import Part
from turnlog.content.imports.parts.draft import Draft
from turnlog.content.imports.parts.fields import Json, flag, mapping, text, word

_WITH_NO_RULE = ("one", "two", "amm", "analog", "hybrid", "explode")
# The trait that each becomes, and how its amount is written.
_WITH_AN_AMOUNT = {"boost": ("boost-by", r"[1-9][0-9]?d[0-9]{1,2}"), "sniper": ("sniper", r"(?:[0-9],)?[0-9]{3,4}")}


def properties_of(system: Json) -> list[str]:
    return [key for key in mapping(system, "properties") if flag(system, f"properties.{key}")]


def _with_its_amount(part: Part, name: str) -> str | None:
    """Few files have a field for it. A text that covers several models may give several."""
    trait, amount = _WITH_AN_AMOUNT[name]
    modifiers = " ".join(f"{text(each, 'name')} {text(each, 'modifier')}" for each in modifiers_of(part.system))
    extension = f"{name} {text(part.system, f'properties.{name}.extension')}"
    for place in (extension, text(part.system, "chatFlavor"), modifiers, part.written):
        if len(found := {*re.findall(rf"(?i)\b{name}?\W{{0,3}}({amount})\b", place)}) == 1:
            return f"{trait}-{found.pop().replace(',', '')}"
    return None


def read(draft: Draft, name: str, part: Part, played: Collection[str] = ()) -> tuple[list[str], list[Json]]:
    """Return the weapon's traits and rules. Our own entry for it has `played` those properties already."""
    traits: list[str] = []
    rules: list[Json] = []
    left = []
    for each in properties_of(part.system):
        if each in phrases.PROPERTIES:
            traits.append(each)
        elif each in _WITH_AN_AMOUNT and (trait := _with_its_amount(part, each)):
            traits.append(trait)
        elif each in _WITH_AN_AMOUNT:
            left.append(f"{each}, whose amount its file does not give")
        elif own := mechanics.entry("properties", each):
            rules += own.data["rules"]
            left += [f"{each} ({own.left})"] * bool(own.left)
        elif each not in (*_WITH_NO_RULE, *played):
            left.append(each)
    draft.keep(f"{name} (properties)", "; ".join(left))
    return traits, rules


def says_more(part: Part) -> bool:
    """Whether its line for the chat says anything but its properties, which are applied or listed already."""
    known = {*properties_of(part.system), *re.findall(r"\w+", part.name.lower()), "snipe"}
    listed = phrases.listed(word(part.system, "chatFlavor"))
    return any(re.sub(r"^(boost|sniper?)\W+[0-9][\w ,.)]*$", r"\1", each) not in known for each in listed)


def own_modifiers(part: Part, traits: list[str]) -> list[Json]:
    """Without one that stands for a boost which the referee applies."""
    boosts = any(each.startswith("boost-by") for each in traits)
    return [each for each in modifiers_of(part.system) if not (boosts and "boost" in word(each, "name"))]


def fit(draft: Draft, fields: Json, critical: str, fitting: Part) -> str:
    """Change the weapon's `fields`, and return its critical effect."""
    rules, more = _crystal(draft, fitting) if fitting.kind == "weapon" else _fusion(draft, fields, fitting)
    fields["rules"] = [*fields.get("rules", ()), *rules]
    if more and critical:
        draft.leave(fitting.name, f"choosing {more} over the weapon's own critical effect is by hand")
    return critical or more


def _crystal(draft: Draft, part: Part) -> tuple[list[Json], str]:
    """It always adds its damage, whether its file gives that as damage or as a modifier that is asked about."""
    rules = rules_of(
        draft, part.name, [each | {"modifierType": "constant"} for each in modifiers_of(part.system)], part.numbers
    )
    for formula, types in [] if rules else part.damage():
        if (rolled := formulas.read(formula, part.numbers)) and len(types) < 2:
            rules.append({"rule": "damage", "damage": " ".join((str(rolled), *types))})
        else:
            draft.keep(f"{part.name} (damage)", formula)
    draft.keep(f"{part.name} (properties)", ", ".join(e for e in properties_of(part.system) if e not in _WITH_NO_RULE))
    if wording.with_mechanics(part.written):
        wording.leave_its_mechanics(draft, part.name, part.written, "its damage and critical effect are applied")
    return rules, part.critical()


def _fusion(draft: Draft, fields: Json, part: Part) -> tuple[list[Json], str]:
    """Any fusion makes its weapon magical."""
    traits, level = fields.get("traits", []), part.numbers["weapon.level"]
    if part.kind == "fusion":
        fields["traits"] = [*dict.fromkeys((*traits, "magical"))]
    blanks = {"bleed": max(1, level // 5), "burn": 1 + (level - 1) // 5}
    own = mechanics.entry("fusions", mechanics.key_of(part.name), None, **blanks)
    if own is None or ("split-" in str(own.data) and any(each.startswith("split-") for each in traits)):
        rules = rules_of(draft, part.name, modifiers_of(part.system), part.numbers)
        wording.leave_its_mechanics(draft, part.name, part.written)
        return rules, ""
    if own.left:
        draft.leave(part.name, own.left)
    return own.data.get("rules", []), own.data.get("critical", "")

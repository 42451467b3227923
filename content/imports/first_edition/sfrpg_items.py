"""The weapons, features and spells that an sfrpg actor holds."""

import re

from turnlog.content.imports.first_edition import phrases
from turnlog.content.imports.first_edition.powers import add_power, add_spell
from turnlog.content.imports.first_edition.sfrpg_bonuses import is_counted
from turnlog.content.imports.foundry.inline import readable
from turnlog.content.imports.parts.draft import Draft
from turnlog.content.imports.parts.fields import Json, at, flag, given, mapping, number, records, text, word

_CATEGORIES = {
    "basicm": "basic-melee", "advancedm": "advanced-melee", "smalla": "small-arm", "longa": "longarm",
    "heavy": "heavy-weapon", "sniper": "sniper", "grenade": "grenade", "special": "special",
}  # fmt: skip
_TAKES = {"action": "standard", "move": "move", "swift": "swift", "full": "full"}
_SHAPES = {"cone": "cone", "line": "line", "sphere": "burst", "cylinder": "burst"}
_AUTOMATED_PROPERTIES = ("operative", "unwieldy", "thrown", "reach", "nonlethal", "automatic", "blast", "line")
_CHOICES = ("class", "race", "theme", "asi", "actorresource", "archetypes")


def add_all(draft: Draft, items: list[Json], is_a_character: bool) -> None:
    """Weapons come last, so that they find the poisons that they name."""
    for item in sorted(items, key=lambda each: word(each, "type") == "weapon"):
        kind, name, system = word(item, "type"), text(item, "name"), mapping(item, "system", "data")
        written = readable(text(system, "description"), {})
        add_modifiers(draft, name, system, is_a_character)
        if kind == "weapon":
            _weapon(draft, name, system, is_a_character)
        elif kind == "spell":
            _spell(draft, name, system, written)
        elif kind == "feat" or re.search(r"\bTrack\b", written):
            add_power(draft, name, written, _effect(draft, name, system))
        elif kind in _CHOICES:
            draft.note(kind.capitalize(), name)
        else:
            draft.keep("Gear", name + (f" ×{count}" if (count := number(system, "quantity") or 1) > 1 else ""))


def add_modifiers(draft: Draft, name: str, system: Json, is_a_character: bool) -> None:
    for each in records(system, "modifiers"):
        if is_a_character and is_counted(each):
            continue
        effect, amount, subject = word(each, "effectType"), number(each, "modifier"), word(each, "valueAffected")
        subject = text(each, "notes") if subject == "custom" else subject
        if flag(each, "enabled") and amount and effect == "damage-reduction":
            phrases.add_reduction(draft, amount, subject)
        elif flag(each, "enabled") and amount and effect == "energy-resistance":
            phrases.add_resistances(draft, f"{subject} {amount}")
        else:
            draft.keep(
                f"{text(each, 'name') or name} (modifier)", f"{text(each, 'modifier')} to {effect} {subject}".strip()
            )


def _damage(draft: Draft, name: str, system: Json) -> list[str]:
    """Later parts are often other modes of fire, so only the first is rolled."""
    parts = records(system, "damage.parts") or [
        {"formula": each[0], "types": dict.fromkeys(str(each[1]).split("+"), True)}
        for each in at(system, "damage.parts") or ()
        if isinstance(each, list) and each[1:]
    ]
    written = [
        (
            text(each, "formula"),
            [kind.lower() for kind in mapping(each, "types") if kind and flag(each, f"types.{kind}")],
        )
        for each in parts
    ]
    found = phrases.damage_of(draft, name, *written[0]) if written else None
    for formula, types in written[1 if found else 0 :]:
        draft.keep(f"{name} (damage)", f"{formula} {' and '.join(types)}".strip())
    return [found] if found else []


def _effect(draft: Draft, name: str, system: Json) -> Json:
    fields = given(takes=_TAKES.get(word(system, "activation.type")))
    save, dc, outcome = word(system, "save.type"), number(system, "save.dc"), word(system, "save.descriptor")
    dc = dc or (int(named[1]) if (named := re.search(r"DC ([0-9]{1,3})", name, re.I)) else None)
    save = "fortitude" if save == "fort" else save
    if save in ("fortitude", "reflex", "will") and (dc or "key_ability" in draft.data):
        fields |= given(save=save, dc=dc, traits=["harmless"] * (outcome == "harmless"))
    damage = _damage(draft, name, system)
    if damage and word(system, "actionType") == "heal":
        fields["heal"] = damage[0].split()[0]
    elif damage and "save" in fields and outcome in ("half", "negate"):
        fields |= given(damage=damage, basic=outcome == "half")
    else:
        draft.keep(f"{name} (damage)", ", ".join(damage))
    shape, feet = _SHAPES.get(word(system, "area.shape")), number(system, "area.value") or 0
    if shape and 5 <= feet <= 500 and "save" in fields:
        fields["area"] = {
            "emanation" if shape == "burst" and word(system, "range.units") == "personal" else shape: feet
        }
    if word(system, "uses.per") == "day" and number(system, "uses.max") == 1 and at(system, "school") is None:
        fields["once_per"] = "day"
    return fields


def _spell(draft: Draft, name: str, system: Json, written: str) -> None:
    spell = _effect(draft, name, system) | given(rank=number(system, "level") or 0, text=draft.fitted(name, written))
    spell.pop("once_per", None)
    if not flag(system, "sr"):
        spell["traits"] = [*spell.get("traits", ()), "unresisted"]
    innate = word(system, "preparation.mode") in ("innate", "always") or "slots" not in draft.data
    add_spell(draft, name, spell, number(system, "uses.max") or None, innate)


def _weapon(draft: Draft, written: str, system: Json, is_a_character: bool) -> None:
    action, bonus = word(system, "actionType"), number(system, "attackBonus") or 0
    if written.lower().startswith("[multiatk]") or action not in ("mwak", "rwak", "msak", "rsak"):
        dealt = ", ".join(text(each, "formula") for each in records(system, "damage.parts"))
        draft.keep(written, f"{bonus:+} to hit, {dealt}" if action.endswith("ak") else dealt or "see its text")
        return
    name, _, rider = written.partition(" (plus ")
    properties = [key for key in mapping(system, "properties") if flag(system, f"properties.{key}")]
    feet, capacity = number(system, "range.value"), number(system, "capacity.max")
    ranged, category = action.startswith("r"), _CATEGORIES.get(word(system, "weaponType"))
    fields = given(
        damage=_damage(draft, name, system) or "0", level=number(system, "level") if is_a_character else None,
        range=feet if ranged and feet else None, category=category if is_a_character else None,
        traits=[each for each in properties if each in _AUTOMATED_PROPERTIES and (ranged or each != "thrown")],
        against=word(system, "actionTarget") if word(system, "actionTarget") in ("eac", "kac") else None,
    )  # fmt: skip
    if "explode" in properties and (radius := number(system, "area.value")):
        fields["traits"] = [*fields.get("traits", ()), f"explode-{radius}"]
        properties.remove("explode")
    if word(system, "usage.per") in ("minute", "minute10", "hour", "day"):
        draft.keep(f"{name} (charges)", f"{text(system, 'usage.value')} of {capacity} a {word(system, 'usage.per')}")
    elif category == "grenade" and is_a_character:
        fields["magazine"] = number(system, "quantity") or 1
    elif capacity:
        fields |= given(magazine=capacity, expend=number(system, "usage.value") or None)
    if not is_a_character:
        fields["attack"] = bonus + draft.data.get("attributes", {}).get(word(system, "ability"), 0)
    elif bonus or at(system, "proficient") is False:
        draft.leave(name, "its own attack bonus, or the lack of proficiency with it, is not applied")
    draft.keep(
        f"{name} (properties)",
        ", ".join(each for each in properties if each not in (*fields.get("traits", ()), "one", "two")),
    )
    critical = word(system, "critical.effect")
    if critical in ("arc", "bleed", "burn", "corrode", "frostbite") and (parts := records(system, "critical.parts")):
        critical += " " + text(parts[0], "formula").replace(" ", "")
    phrases.add_attack(draft, name, fields, critical, ranged, rider.removesuffix(")"))

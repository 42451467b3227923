"""The weapons, gear, features and spells that an sfrpg actor holds."""

import re
from typing import Literal

from turnlog.content.imports.first_edition import formulas, mechanics, phrases, sfrpg_gear, sfrpg_weapons
from turnlog.content.imports.first_edition.formulas import Numbers
from turnlog.content.imports.first_edition.powers import add_power, own_power, printed_in, stem_of
from turnlog.content.imports.first_edition.saves import DESCRIPTORS
from turnlog.content.imports.first_edition.sfrpg_bonuses import is_always_on, is_counted, is_in_use
from turnlog.content.imports.first_edition.sfrpg_modifiers import (
    is_a_specialization,
    is_standing,
    modifiers_of,
    rules_of,
)
from turnlog.content.imports.first_edition.sfrpg_parts import TAKES, Part
from turnlog.content.imports.first_edition.spells import add_spell
from turnlog.content.imports.parts.draft import Draft
from turnlog.content.imports.parts.fields import Json, flag, given, number, records, text, word

Bearer = Literal["character", "creature", "anyone"]
FEATURES = ("feat", "actorresource", "mod", "chassis")
_CHOICES = ("class", "race", "theme", "asi", "archetypes")
_WITH_BENEFITS = {
    "theme": "its ability increase is applied; its other benefits are by hand",
    "archetypes": "its features are by hand, unless the file has them as items",
}
_RANGES = {25: "close", 100: "medium", 400: "long"}
_DESCRIPTORS = {"mind-affecting": "mental", "language-dependent": "linguistic"} | DESCRIPTORS


def add_all(draft: Draft, system: Json, items: list[Json], numbers: Numbers) -> None:
    """Weapons come last, so that they find the poisons and abilities that they name."""
    bearer: Bearer = "character" if "bab" in draft.data else "creature"
    parts = [Part.of(each, numbers) for each in items]
    weapons = [each for each in parts if sfrpg_weapons.is_a_weapon(each)]
    auras = {stem_of(each): each for each in phrases.auras_in(text(system, "details.aura"))}
    if bearer == "creature":
        weapons += [each for each in parts if sfrpg_weapons.is_a_rule_that_attacks(each, weapons)]
    fitted = {text(e, "id"): weapon for weapon in weapons for e in records(weapon.system, "container.contents")}
    fittings: dict[int, list[Part]] = {}
    stored = {text(e, "id"): each for each in parts for e in records(each.system, "container.contents")}
    _add_standing(draft, Part.of({"name": draft.name, "system": {"modifiers": modifiers_of(system)}}, numbers), bearer)
    for part in [each for each in parts if not sfrpg_weapons.is_a_weapon(each)]:
        if part.kind == "spell" and (holder := stored.get(text(part.document, "_id"))):
            draft.keep(holder.name, f"it holds {part.name}, which is cast by hand")
        elif part.kind == "spell":
            add_a_spell(draft, part, bearer)
        elif part.kind in FEATURES or (bearer == "creature" and re.search(r"\bTrack\b", part.written)):
            if not sfrpg_weapons.stands_for(part, weapons):
                add_a_feature(draft, part, bearer, auras.pop(stem_of(part.name), ""))
        elif part.kind in (*_CHOICES, "effect"):
            draft.note(part.kind.capitalize(), part.name)
            _add_standing(draft, part, bearer)
            if part.kind in _WITH_BENEFITS:
                draft.leave(part.name, _WITH_BENEFITS[part.kind])
        elif part.kind == "ammunition" and (bearer == "creature" or text(part.document, "_id") in fitted):
            continue  # what is loaded is the weapon's magazine
        elif weapon := fitted.get(text(part.document, "_id")):
            fittings.setdefault(id(weapon), []).append(part)
            sfrpg_gear.add_a_fitting(draft, part)
        elif mechanics.of_its_family("gear", part.name):
            sfrpg_gear.add_gear(draft, part, [])
        elif bearer == "character" or part.kind == "consumable":
            sfrpg_gear.add_gear(draft, part, _rules(draft, part, bearer) if is_in_use(part.document) else [])
        elif part.kind == "equipment":
            sfrpg_gear.add_a_creatures_armor(draft, part)
        else:
            _rules(draft, part, bearer)
            draft.keep("Gear", part.name + (f" ×{n}" if (n := number(part.system, "quantity") or 1) > 1 else ""))
    for aura in auras.values():
        if own := own_power(aura, "", {}, True, {}):
            add_power(draft, aura, "", {}, own)
        else:
            draft.keep("Aura", aura)
    sfrpg_weapons.add_all(draft, [(each, fittings.get(id(each), [])) for each in weapons])
    _widen_the_trick(draft, parts)


def _add_standing(draft: Draft, part: Part, bearer: Bearer) -> None:
    if rules := _rules(draft, part, bearer):
        draft.add("abilities", part.name, {"name": part.name[:80], "passive": True, "rules": rules})


def _rules(draft: Draft, part: Part, bearer: Bearer) -> list[Json]:
    """Of the modifiers that are not in the sheet's totals. An NPC's totals hold all its constant bonuses."""
    standing, left = is_always_on(part.document), []
    for each in modifiers_of(part.system):
        effect, subject = word(each, "effectType"), word(each, "valueAffected")
        subject = text(each, "notes") if subject == "custom" else subject
        amount = formulas.value(text(each, "modifier"), part.numbers)
        fixed = bearer != "anyone" and standing and is_standing(each)
        if fixed and isinstance(amount, int) and amount > 0 and effect == "damage-reduction":
            phrases.add_reduction(draft, amount, subject)
        elif fixed and isinstance(amount, int) and amount > 0 and effect == "energy-resistance":
            phrases.add_resistances(draft, f"{subject} {amount}")
        elif fixed and is_a_specialization(part.name, each):
            continue
        elif not (fixed and (bearer == "creature" or is_counted(each, part.numbers))):
            left.append(each)
    return rules_of(draft, part.name, left, part.numbers, standing)


def add_a_feature(draft: Draft, part: Part, bearer: Bearer, aura: str = "") -> None:
    """`aura` is its entry among the creature's auras, which has its reach and its DC."""
    levels = {
        each: part.numbers[key] for each in mechanics.CLASSES if (key := f"classes.{each}.levels") in part.numbers
    }
    standing = any(map(is_standing, modifiers_of(part.system)))
    stated = part.save() | given(
        takes=TAKES.get(word(part.system, "activation.type")), area=part.area(), uses=part.daily_uses(),
        reaction=word(part.system, "activation.type") == "reaction", damage=part.plain_damage(),
        attack=word(part.system, "actionType").endswith("ak") and not aura,
        counted=bearer == "character" and is_always_on(part.document) and standing,
    )  # fmt: skip
    stated = printed_in(aura) | stated
    draft.note("Aura", aura)
    own = own_power(part.name, part.written, stated, bearer == "creature", levels)
    if own and own.data.get("modifiers") == "needed" and not standing:
        own = own._replace(left="its file has no modifier for it, so add it by hand")
    if part.kind == "chassis":  # all of it is in the totals
        own = mechanics.Entry({"passive": True}, "", False)
    rules = [] if own and "modifiers" not in own.data else _rules(draft, part, bearer)
    if part.kind == "actorresource" and not own:
        rules += _a_counter(part)
    add_power(draft, part.name, part.written, stated, own, rules)


def _a_counter(part: Part) -> list[Json]:
    """Its modifiers follow the counter, which its player moves."""
    name, most = formulas.counter_named(text(part.system, "subType")), number(part.system, "range.max")
    return [
        {
            "rule": "activity", "id": f"{verb.lower()}-{name}",
            "ability": {
                "name": f"{verb} {part.name}"[:80], "takes": "free",
                "operations": [given(do="count", to="self", counter=name, by=by, most=most or None)],
            },
        }
        for verb, by in (("Raise", 1), ("Lower", -1))
    ]  # fmt: skip


def _widen_the_trick(draft: Draft, parts: list[Part]) -> None:
    """An operative's specialization gives its trick attack another skill, or a bonus to one."""
    abilities = draft.data.get("abilities", {})
    trick = abilities.get("trick-attack", {})
    check = next((each for each in trick.get("operations", ()) if each["do"] == "check"), None)
    wording = r"(?:You can (?:attempt|use)|When you use|, you can attempt) (?:an? )?([A-Z][\w ]+?)(?: check)?"
    for part in [
        each for each in parts if check and "Associated Skills" in each.written and "vehicle" not in each.written[:500]
    ]:
        found = re.search(
            rf"{wording}(?: with a \+([0-9]) bonus)? to make a trick attack(?:, you gain a \+([0-9]))?", part.written
        )
        if check and found and (skill := found[1].lower().replace(" ", "-")) in phrases.SKILLS:
            check["stat"] = [*dict.fromkeys((*check["stat"], skill))]
            if bonus := found[2] or found[3]:
                rule = {"rule": "modifier", "to": skill, "value": int(bonus), "when": "trick-attack"}
                abilities[mechanics.key_of(part.name)].setdefault("rules", []).append(rule)


def add_a_spell(draft: Draft, part: Part, bearer: Bearer) -> None:
    system, save = part.system, part.save()
    named = re.search(r"\b([1-6])(?:st|nd|rd|th)\b", part.name, re.I)
    rank, units = int(named[1]) if named else number(system, "level") or 0, word(system, "range.units")
    innate = bearer != "anyone" and (
        word(system, "preparation.mode") in ("innate", "always")
        or "slots" not in draft.data
        or "at will" in part.name.lower()
    )
    if "dc" not in save and "spell-dc" in part.numbers and not (innate and bearer == "character"):
        save["dc"] = f"{part.numbers['spell-dc']} + {'rank' if rank else 0}"
    target, time = word(system, "target.value"), word(system, "activation.type")
    feet = min(10_000, number(system, "range.value") or 0)
    if units == "ft" and text(system, "range.per"):  # it grows with the caster's level
        units = _RANGES.get(feet, units)
    if units == "personal" and not part.area():  # many such files name a save by mistake
        save.pop("save", None)
    traits = [f"{units}-range"] * (units in _RANGES.values()) + ["unresisted"] * (not flag(system, "sr"))
    traits += [ours for theirs, ours in _DESCRIPTORS.items() if flag(system, f"descriptors.{theirs}")]
    instant = word(system, "duration.units") == "instantaneous"
    spell = save | given(
        rank=rank, text=part.written, takes=TAKES.get(time, "full" if time in ("min", "hour", "day") else None),
        reaction=time == "reaction", area=part.area(), attack=number(system, "attackBonus") or None,
        range="touch" if units == "touch" else feet if units == "ft" and feet else None,
        targets=1 if re.match(r"one [\w ,]*?(?:creature|humanoid|ally)(?! or| per|/| plus| \+)", target) else None,
        traits=traits,
        damage=part.plain_damage(), instant=instant,
    )  # fmt: skip
    daily = re.search(r"(?i)\b([1-9]) ?/ ?day", part.name)
    add_spell(
        draft,
        part.name,
        spell,
        number(system, "uses.max") or (int(daily[1]) if daily else None),
        innate,
        bearer == "anyone",
    )

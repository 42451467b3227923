"""The weapons of an sfrpg file. A character's are worked out when it attacks; an NPC's come as totals."""

import re
from copy import deepcopy

from turnlog.content.imports.first_edition import formulas, mechanics, phrases, riders, sfrpg_properties, wording
from turnlog.content.imports.first_edition.powers import add_power, own_power, stem_of
from turnlog.content.imports.first_edition.sfrpg_modifiers import CATEGORIES, rules_of
from turnlog.content.imports.first_edition.sfrpg_parts import Part
from turnlog.content.imports.known import identifier
from turnlog.content.imports.parts.draft import Draft
from turnlog.content.imports.parts.fields import Json, flag, given, number, text, word
from turnlog.rules.editions.first import FIRST
from turnlog.rules.tables.damage_types import ENERGY

_ATTACKS = ("mwak", "rwak", "msak", "rsak")
_MULTIATTACK = r"(?i)^\[multi-?(?:atk|attack)\] *"
_MATERIALS = {"adamantine": "adamantine", "coldiron": "cold-iron", "silver": "silver"}
_AMMUNITION = {"charge": "battery", "rounds": "small-arm-round", "roundl": "longarm-round", "roundh": "heavy-round"}
_OWN_AREA = ("blast", "line")
_ALL_IN_ITS_FIELDS = ("unarmed-strike", "solar-weapon", "natural-weapons")
_WITH_NO_ROLL = ("swarm-attack", "troop-attack", "crush", "engulf", "trample", "whirlwind", "vortex")
_USUAL_RADIUS = {"frag grenade": 15, "shock grenade": 15, "smoke grenade": 20}  # the same for all their models
_IN_AN_EXPLOSION = ("extinguish", "holyWater", "mind-affecting", "mire")
_IN_ONE_TYPE = {"solar-weapon": "slashing"}


def is_a_weapon(part: Part) -> bool:
    """A solarian's crystal is filed as one."""
    return part.kind == "weapon" and word(part.system, "weaponType") != "solarian"


def is_a_rule_that_attacks(part: Part, weapons: list[Part]) -> bool:
    """Attach may be filed as a feature with an attack modifier."""
    attacks = word(part.system, "actionType") in _ATTACKS and number(part.system, "attackBonus")
    return bool(attacks) and stem_of(part.name) == "attach" and all(stem_of(e.name) != "attach" for e in weapons)


def stands_for(feature: Part, weapons: list[Part]) -> bool:
    """Whether it is only the text of a rule whose numbers one of the weapons has."""
    return stem_of(feature.name) in _WITH_NO_ROLL and any(
        stem_of(each.name) == stem_of(feature.name) and each.damage() and not feature.save() for each in weapons
    )


def own_grenade(part: Part) -> mechanics.Entry | None:
    if word(part.system, "weaponType") != "grenade":
        return None
    first = "".join(f"{each.formula.removesuffix(' daze')} {''.join(each.types[:1])}" for each in part.damage()[:1])
    return mechanics.of_its_family(
        "grenades", part.name, damage=first.strip() or None, level=part.numbers["item.level"]
    )


def ammunition_of(system: Json) -> str:
    kind = word(system, "ammunitionType")
    return _AMMUNITION.get(kind, identifier(kind) if kind not in ("", "none") else "")


def _damage(draft: Draft, name: str, part: Part, totals: bool, traits: list[str] | None) -> list[str]:
    """Later parts are other modes of fire. The referee adds a character's Strength, so it is taken out here."""
    if not (parts := part.damage()):
        return []
    (formula, types), others = parts[0], parts[1:]
    formula = formula.removesuffix(" daze")  # as the mindspike grenade's file has it
    strength, by_another = part.numbers.get("str", 0), re.search(r"abilities\.(?!str)", formula)
    rolled = formulas.read(formula, part.numbers if totals or by_another else {**part.numbers, "str": 0})
    if (
        rolled
        and by_another
        and not totals
        and isinstance(rolled.bonus, int)
        and word(part.system, "actionType") == "mwak"
    ):
        rolled = rolled._replace(bonus=rolled.bonus - strength)
    if not types and identifier(name) in _IN_ONE_TYPE:
        types = [_IN_ONE_TYPE[identifier(name)]]
        draft.leave(name, f"its file gives no damage type, so it deals {types[0]} until one is set")
    found = phrases.damage_of(draft, name, str(rolled), types, traits) if rolled else None
    for each in others if found else parts:
        draft.keep(f"{name} (damage)", f"{each.formula[:60]} {' and '.join(each.types)}".strip())
    return [found] if found else []


def _on_a_failed_save(draft: Draft, name: str, part: Part) -> Json:
    """An explosive's other effect, which its file gives only as a line for the chat."""
    written = re.sub(r"[\[\]]|/r ", "", word(part.system, "chatFlavor"))
    found = re.fullmatch(rf"([a-z]+)(?: for)?(?: ([0-9]+|{phrases.DICE}))?(?: (round|minute)s?)?", written)
    if not (found and found[1] in FIRST.conditions):
        draft.keep(f"{name} (explosion)", written)
        return {}
    if found[1] == "entangled":
        draft.leave(name, "getting free of it early is by hand")
    if found[1] == "burning" and found[2]:
        return {"on_hit": {"damage": f"{found[2]} persistent fire"}}
    if found[3] and "d" in (found[2] or ""):
        gain = {"do": "gain", "condition": found[1], "lasts": f"(span) {found[3]}s"}
        steps = [{"do": "let", "name": "span", "value": found[2]}, gain]
        return {"rules": [{"rule": "trigger", "events": ["hits"], "aim": "other", "operations": steps}]}
    return {"on_hit": {"conditions": {found[1]: True}, "lasts": f"{found[2] or 1} {found[3] or 'round'}s"}}


def _radius(part: Part) -> int | None:
    """A creature's copy of a grenade may have it only in words, or not at all."""
    written = " ".join((part.name, text(part.system, "chatFlavor"), text(part.system, "special"))).lower()
    found = re.search(r"explode[^.]*?\b([0-9]{1,2})[ -]f", written)
    usual = next((feet for family, feet in _USUAL_RADIUS.items() if family in written), None)
    return number(part.system, "area.value") or (int(found[1]) if found else usual)


def weapon_of(draft: Draft, name: str, part: Part, totals: bool = False) -> tuple[Json, str]:
    """Return its fields and its critical effect. With `totals`, its damage has everything in it."""
    system, properties = part.system, sfrpg_properties.properties_of(part.system)
    ranged, feet = word(system, "actionType").startswith("r"), number(system, "range.value")
    category, capacity = CATEGORIES.get(word(system, "weaponType")), number(system, "capacity.max")
    own = own_grenade(part)
    traits, rules = sfrpg_properties.read(draft, name, part, _IN_AN_EXPLOSION if own else ())
    if not feet and any(each in properties for each in _OWN_AREA):
        feet = number(system, "area.value")
    if "thrown" in traits and not ranged:
        traits.remove("thrown")
        traits += [f"thrown-{feet}"] if feet else []
    dealt = _damage(draft, name, part, totals, None if "explode" in properties else traits)
    fields = given(
        damage=dealt or "0", range=feet if ranged and feet else None,
        against=word(system, "actionTarget") if word(system, "actionTarget") in ("eac", "kac") else None,
        level=None if totals else min(30, number(system, "level") or 0), category=None if totals else category,
        material=next((ours for key, ours in _MATERIALS.items() if flag(system, f"specialMaterials.{key}")), None),
        group=identifier(group) if (group := word(system, "weaponCategory")) not in ("", "uncategorized") else None,
    )  # fmt: skip
    if "against" not in fields and fields["damage"] != "0":  # it stays so when a power changes the type of damage
        fields["against"] = "eac" if fields["damage"][0].split()[-1] in ENERGY else "kac"
    radius = _radius(part) if "explode" in properties or category == "grenade" else None
    if ("explode" in properties or category == "grenade") and not radius:
        draft.keep(f"{name} (properties)", "explode, whose radius its file does not give")
    traits = [*traits, f"explode-{radius}"] if radius else traits
    if radius and own:
        fields |= own.data
        if own.left:
            draft.leave(name, own.left)
    elif radius:
        fields |= _on_a_failed_save(draft, name, part)
        save, outcome = word(system, "save.type"), word(system, "save.descriptor")
        if save not in ("", "reflex") or (save and outcome == "negate" and part.damage()):
            draft.leave(name, f"it is played with a Reflex save for half, where its file gives {save} {outcome}")
    if word(system, "usage.per") in ("minute", "minute10", "hour", "day") and capacity:
        draft.keep(f"{name} (charges)", f"{text(system, 'usage.value')} of {capacity} a {word(system, 'usage.per')}")
    elif capacity and category != "grenade":
        fields |= given(magazine=capacity, expend=number(system, "usage.value") or None)
        fields |= given(ammunition=None if totals else ammunition_of(system))
        if not totals and "ammunition" not in fields:
            draft.leave(name, "its file names no ammunition, so reloading it uses none up")
    if not radius and sfrpg_properties.says_more(part):
        draft.keep(f"{name} (special)", text(system, "chatFlavor"))
    if fields["damage"] == "0" and not (totals or fields.keys() & {"on_hit", "rules", "explosion"}):
        draft.keep(name, f"by hand: {part.written or 'see its text'}")
    return fields | given(traits=traits, rules=[*fields.get("rules", ()), *rules]), part.critical()


def _as_wielded(draft: Draft, name: str, part: Part, fitted: list[Part], totals: bool) -> tuple[Json, str]:
    """As `weapon_of`, with what is fitted to it."""
    fields, critical = weapon_of(draft, name, part, totals)
    for each in fitted:
        if not (totals and each.kind == "weapon"):  # a crystal is in the totals
            numbers = {**each.numbers, "weapon.level": part.numbers["item.level"]}
            critical = sfrpg_properties.fit(draft, fields, critical, each._replace(numbers=numbers))
    is_all_read = fields["damage"] == "0" or identifier(name) in _ALL_IN_ITS_FIELDS or own_grenade(part)
    if not is_all_read and wording.with_mechanics(part.written):
        wording.leave_its_mechanics(draft, name, part.written, "its attack and damage are applied")
    return fields, critical


def add_all(draft: Draft, weapons: list[tuple[Part, list[Part]]]) -> None:
    """Each weapon comes with what is fitted to it."""
    if "bab" in draft.data:
        for part, fitted in weapons:
            _add_a_characters(draft, part, fitted)
        return
    several = [part for part, _ in weapons if re.match(_MULTIATTACK, part.name)]
    single = [(part, fitted) for part, fitted in weapons if not re.match(_MULTIATTACK, part.name)]
    for part, fitted in single:
        others = [each for each, _ in single if each is not part and number(each.system, "attackBonus")]
        if _is_only_gear(part, others):
            (draft.note if _twins(part, others) else draft.keep)("Gear", part.name)
        else:
            _add_a_creatures(draft, part, part.name, fitted)
    riders.add_multiattack(draft, [found for part in several if (found := _in_the_multiattack(draft, part))])


def _add_a_characters(draft: Draft, part: Part, fitted: list[Part]) -> None:
    """A file does not say what is in hand, so every weapon is ready."""
    name, system = re.sub(r" \((?:Ex|Su|Sp)\)", "", part.name), part.system
    if word(system, "actionType") not in _ATTACKS:
        draft.keep(name, part.written or "see its text")
        return
    if identifier(name) in draft.data.get("strikes", ()) and identifier(name) == "unarmed-strike":
        return
    fields, critical = _as_wielded(draft, name, part, fitted, False)
    if identifier(name) == "solar-weapon":
        fields["level"] = part.numbers.get("classes.solarian.levels", part.numbers["level"])
    if identifier(name) == "entropic-strike":  # each attack chooses, and its file leaves the property out
        fields["traits"] = ["operative", "magical", "versatile-acid"]
        draft.leave(name, "it deals bludgeoning or acid; dealing both, or striking through a weapon, is by hand")
    carried = [each.get("ammunition") for each in draft.data.get("gear", {}).values()]
    if "ammunition" in fields and fields["ammunition"] not in carried:
        draft.leave(name, f"its file has no spare {fields.pop('ammunition')}, so reloading it uses none up")
    bonus = (number(system, "attackBonus") or 0) + 2 * (
        "blast" in fields.get("traits", ()) and number(system, "attackBonus") == -2
    )
    modifiers = sfrpg_properties.own_modifiers(part, fields.get("traits", []))
    rules = [*fields.get("rules", ()), *rules_of(draft, name, modifiers, part.numbers)]
    rules += [{"rule": "modifier", "to": "attack", "value": bonus}] * bool(bonus)
    if fields.get("category") == "grenade" and not draft.data.get("pc"):
        fields |= {"magazine": number(system, "quantity") or 1, "ammunition": identifier(name)}  # so it has no reload
    key = riders.add_attack(draft, name, fields | given(rules=rules), critical, word(system, "actionType")[0] == "r")
    trained = draft.data.get("proficiencies")
    if trained and key and fields.get("category") not in trained and flag(system, "proficient"):
        trained[key] = "trained"
    if key and fields.get("category") == "grenade" and draft.data.get("pc"):  # as gear, it is used up
        stack = {"quantity": max(1, min(10_000, number(system, "quantity") or 1)), "hands": 0}
        weapon = {"weapon": deepcopy(draft.data["strikes"][key])}
        draft.data.setdefault("gear", {})[key] = part.as_an_item(draft) | stack | weapon


def _stem(name: str) -> str:
    return re.split(r" ?[(\[]", name)[0].strip() or name


def _twins(part: Part, others: list[Part]) -> list[Part]:
    words = {*identifier(_stem(part.name)).split("-")}
    return [each for each in others if {*identifier(_stem(each.name)).split("-")} == words]


def _is_only_gear(part: Part, attacks: list[Part]) -> bool:
    """A stat block's attack may come with a copy of the weapon from the shop, which has no attack modifier."""
    twins = _twins(part, attacks)
    if stem_of(part.name) in _WITH_NO_ROLL or not (word(part.system, "actionType") in _ATTACKS or twins):
        return False
    if number(part.system, "attackBonus") not in (None, 0, -2):
        return not part.damage() and any(each.damage() for each in twins)
    return bool(attacks)


def _add_a_creatures(draft: Draft, part: Part, written: str, fitted: list[Part]) -> str | None:
    system, name = part.system, _stem(written)
    action, bonus = word(system, "actionType"), number(system, "attackBonus") or 0
    if action not in _ATTACKS or (stem_of(name) in _WITH_NO_ROLL and not bonus):
        dealt = ", ".join(f"{each.formula} {' and '.join(each.types)}".strip() for each in part.damage())
        damage = part.plain_damage() or (
            stem_of(name) in _WITH_NO_ROLL and "".join(_damage(draft, name, part, True, None))
        )
        stated = part.save() | given(damage=damage, area=part.area(), takes="standard")
        own = own_power(written, part.written, stated, True, {})
        add_power(draft, written, part.written or dealt, stated, own)
        return None
    remarks = re.sub(r"(?i)\((?:ex|su|sp)\)", "", written.removeprefix(name)).strip()
    remarks = remarks[1:-1] if re.fullmatch(r"\([^()]*\)", remarks) else remarks
    rider, *named = re.split(r"(?i)[;,]? ?\bcritical:? ", remarks, maxsplit=1)
    rider = re.sub(r"(?i)^DC [0-9]+$", "", rider)  # which is read with its save
    fields, critical = _as_wielded(draft, name, part, fitted, True)
    fields |= given(dc=part.save().get("dc"))
    if "dc" not in fields and word(system, "weaponType") == "grenade":
        fields["level"] = min(30, part.numbers["item.level"])
    fields["attack"] = bonus + draft.data.get("attributes", {}).get(word(system, "ability"), 0)
    if word(system, "weaponType") == "grenade":
        fields["magazine"] = number(system, "quantity") or 1
    if "damage" in fields and fields["damage"] == "0":
        rider = rider or name
    return riders.add_attack(
        draft, name, fields, critical or "".join(named).lower(), action[0] == "r", rider, part.written
    )


def _in_the_multiattack(draft: Draft, part: Part) -> tuple[str, int, int] | None:
    """It uses the creature's own Strike of that name, unless its dice differ."""
    written = re.sub(_MULTIATTACK, "", part.name)
    count, name = riders.counted(_stem(written))
    key, dealt = riders.strike_named(draft, name), "".join(e.formula for e in part.damage()[:1]).replace(" ", "")
    if not (key and (not dealt or str(draft.data["strikes"][key]["damage"][0]).split()[0] == dealt)):
        key = _add_a_creatures(
            draft, part, name + " in a multiattack" * bool(key) + written.removeprefix(_stem(written)), []
        )
    bonus = (number(part.system, "attackBonus") or 0) + draft.data.get("attributes", {}).get(
        word(part.system, "ability"), 0
    )
    return (key, count, bonus) if key else None

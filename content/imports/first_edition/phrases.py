"""The phrases of a first-edition stat block, which Foundry's actors keep as they are printed."""

import re
from copy import deepcopy

from turnlog.content.imports.known import identifier
from turnlog.content.imports.parts.draft import Draft
from turnlog.content.imports.parts.fields import given
from turnlog.content.imports.parts.vocabulary import MOVEMENTS, known_damage
from turnlog.rules.editions.first import FIRST, arithmetic
from turnlog.rules.space.grid import SIZES
from turnlog.rules.tables.damage_types import DAMAGE_TYPES, MATERIALS

DICE = r"[0-9]{1,3}d[0-9]{1,3}(?: ?[+-] ?[0-9]{1,4})?"
LETTERS = {
    "a": "acid", "b": "bludgeoning", "c": "cold", "e": "electricity", "f": "fire", "p": "piercing", "s": "slashing",
    "so": "sonic",
}  # fmt: skip
SKILLS = tuple(arithmetic.SKILLS)
# The properties of a weapon that become its traits.
PROPERTIES = (
    "operative",
    "unwieldy",
    "thrown",
    "reach",
    "nonlethal",
    "automatic",
    "blast",
    "line",
    "injection",
    "powered",
    "stun",
    "force",
)
_RUN_TOGETHER = {each.replace("-", ""): each for each in MATERIALS}
ANY_RANGE = 10_000
_KINETIC = ("bludgeoning", "piercing", "slashing")
_LIFELESS = (
    "bleeding bleed death disease mental paralyzed poison asleep stunned exhausted fatigued nonlethal negative-levels "
    + " ".join(f"{ability}-{harm}" for ability in arithmetic.ABILITIES for harm in ("damage", "drain"))
)
_IMMUNITIES = {
    "undead-immunities": _LIFELESS, "construct-immunities": _LIFELESS,
    "plant-immunities": "mental paralyzed poison polymorph asleep stunned",
    "elemental-immunities": "bleeding bleed critical-hits paralyzed poison asleep stunned flanking",
    "ooze-immunities": "critical-hits paralyzed poison polymorph asleep stunned visual flanking",
    "swarm-immunities": "bleeding bleed critical-hits flat-footed off-target grappled pinned prone staggered stunned "
    "flanking",
    "troop-immunities": "pinned grappled prone staggered stunned flanking",
    "mind-affecting": "mental", "paralysis": "paralyzed", "sleep": "asleep", "stunning": "stunned", "fear": "fear",
    "disease": "disease", "death": "death", "critical-hits": "critical-hits", "nonlethal": "nonlethal",
    "fatigue": "fatigued", "exhaustion": "exhausted", "bleed": "bleeding bleed",
}  # fmt: skip
_LEFT_OF_IMMUNITIES = {
    **dict.fromkeys(("undead-immunities", "construct-immunities"), "most effects that work on objects are by hand"),
    **dict.fromkeys(("swarm-immunities", "troop-immunities"), "the GM waives combat maneuvers"),
    "ooze-immunities": "the GM waives gazes and illusions",
}  # fmt: skip
_SHRUGS_OFF_FORTITUDE = {
    "name": "Immune to Fortitude effects", "passive": True,
    "rules": [{
        "rule": "degree", "to": "fortitude", "when": "not against:works-on-objects",
        "change": dict.fromkeys(("critical-failure", "failure", "success"), "critical-success"),
    }],
}  # fmt: skip
_SIZES = {"fine": "tiny", "diminutive": "tiny", "colossal": "gargantuan"}


def listed(written: str, separators: str = "[,;]") -> list[str]:
    """Splits outside parentheses."""
    parts, depth, start = [], 0, 0
    for found in re.finditer(rf"[(\[]|[)\]]|{separators}", written, re.I):
        if found[0] in "([":
            depth += 1
        elif found[0] in ")]":
            depth = max(0, depth - 1)
        elif not depth:
            parts.append(written[start : found.start()])
            start = found.end()
    return [part for each in (*parts, written[start:]) if (part := each.strip(" \n,;"))]


def auras_in(written: str) -> list[str]:
    """A comma also parts one aura's figures, as in `Hum - 60 ft., DC 18`."""
    return listed(written, r"[,;](?! *(?:[0-9]|dc\b|will\b|fort|ref))")


def begin_sheet(draft: Draft, size: str, kinds: str, **numbers: object) -> None:
    if size in _SIZES:
        draft.leave("Size", f"{size} is played as {_SIZES[size]}")
    stem, _, subtypes = kinds.lower().partition("(")
    traits = [identifier(each) for each in (stem, *listed(subtypes.partition(")")[0])) if each.strip()]
    size = _SIZES.get(size, size)
    draft.data |= given(**numbers, size=size if size in SIZES else None, traits=draft.traits(traits))
    draft.data["reactions"] = [FIRST.opportunity]


def rating(written: object) -> int | str | None:
    """As a sheet's `cr`. Foundry writes a third as 0.333."""
    found = re.fullmatch(r"1/([23468])|([0-9]{1,2})(\.[0-9]+)?", str(written).strip().replace("½", "1/2"))
    if not found:
        return None
    fraction = found[1] or (int(found[2]) == 0 and float(found[0]) and round(1 / float(found[0])))
    return f"1/{fraction}" if fraction else int(found[2])


def level_of(draft: Draft) -> int:
    written = draft.data.get("cr", draft.data.get("level", 1))
    return written if isinstance(written, int) else 0


def add_senses(draft: Draft, written: str) -> None:
    for each in listed(written.lower()):
        if each == "sightless":
            draft.extend("immunities", ["visual", "blinded", "dazzled"])
            continue
        draft.sense(re.sub(r"(?<=[0-9])(?=f)", " ", re.sub(r" ?\([^()]*\)", "", each)).strip())
        if "(" in each:
            draft.note("Sense", each)


def add_speeds(draft: Draft, written: str) -> None:
    for each in listed(written.lower()):
        found = re.match(rf"(?:({'|'.join(MOVEMENTS)}|land) )?([0-9]{{1,3}})\b(?: ?(?:ft\.?|feet))?(.*)", each)
        if not found or int(found[2]) > 300:
            draft.keep("Speed", each)
            continue
        if found[1] in MOVEMENTS:
            draft.data.setdefault("speeds", {}).setdefault(found[1], int(found[2]))
        else:
            draft.data.setdefault("speed", int(found[2]))
        draft.note("Speed", each if found[3].strip() else "")


def add_reach(draft: Draft, written: str) -> None:
    if written.strip() == "0" and draft.data.get("size") in ("small", "medium"):
        return  # as a file has it where the stat block gives none
    if found := re.match(r"\s*([0-9]{1,3})\b(?: ?(?:ft\.?|feet))?(.*)", written, re.I):
        draft.data["reach"] = max(5, int(found[1]))
        draft.keep("Reach", written if found[2].strip(" .") or int(found[1]) < 5 else "")


def add_immunities(draft: Draft, written: str) -> None:
    for each in listed(written, r"[,;]|\band\b"):
        name = re.sub("-(?:effects|damage)$", "", identifier(each))
        known = _IMMUNITIES.get(name, name if name in DAMAGE_TYPES or name in FIRST.conditions else "")
        draft.extend("immunities", [one for one in known.split() if one != "flanking"])
        if "flanking" in known:
            unflankable = {"name": "Unflankable", "passive": True, "rules": [{"rule": "ignore", "what": "flanking"}]}
            draft.data.setdefault("abilities", {}).setdefault("unflankable", unflankable)
        if name in ("undead-immunities", "construct-immunities"):
            draft.data.setdefault("abilities", {}).setdefault("lifeless", deepcopy(_SHRUGS_OFF_FORTITUDE))
        if not known or name in _LEFT_OF_IMMUNITIES:
            draft.keep("Immunity", f"{each}: {_LEFT_OF_IMMUNITIES[name]}" if known else each)


def add_resistances(draft: Draft, written: str) -> None:
    for each in listed(written.lower()):
        found = re.fullmatch("([a-z]+) ([0-9]{1,3})", each)
        if found and found[1] in DAMAGE_TYPES:
            draft.extend("resistances", [{"type": found[1], "value": int(found[2])}])
        else:
            draft.keep("Resistance", each)


def add_weaknesses(draft: Draft, written: str) -> None:
    for each in listed(written.lower(), r"[,;]|\band\b"):
        kind = re.sub("^vulnerab(?:le|ility) to | vulnerability$| damage$", "", each)
        if kind in DAMAGE_TYPES:
            draft.extend("vulnerabilities", [kind])
        else:
            draft.keep("Weakness", each)


def bypasses(written: str) -> list[str]:
    ways = (identifier(each) for each in listed(written, r",|\bor\b") if re.search(r"\w", each))
    return [_RUN_TOGETHER.get(each, each) for each in ways if each not in ("none", "damage")]


def add_self_healing(draft: Draft, written: str) -> bool:
    """Return whether `written` is a fast healing or a regeneration and no more. One with a condition is not applied."""
    text = written.lower().strip()
    if found := re.search(r"fast healing \(?([0-9]{1,3})\)?(?:[,.;]|$)", text):
        draft.data["fast_healing"] = int(found[1])
    elif found := re.search(r"regeneration ([0-9]{1,3})(?:(?: ?[(\[/]| [-–] )([a-z ,/]+)[)\]]?)?(?:[,.;]|$)", text):
        stopped_by = bypasses(re.sub(r"/|\band\b", ",", found[2] or ""))
        draft.data["regeneration"] = given(value=int(found[1]), stopped_by=stopped_by)
        return found[0] == text and all(each in (*DAMAGE_TYPES, *MATERIALS) for each in stopped_by)
    return bool(found and found[0] == text)


def add_reduction(draft: Draft, amount: int, bypass: str) -> None:
    """One that takes two things at once to get past is left to the GM to waive."""
    ways = bypasses(bypass)
    if draft.data.get("dr") == {"value": amount} | ({"except": ways} if ways else {}):
        return
    if "dr" in draft.data or re.search(r"\band\b", bypass, re.I):
        draft.keep("DR", f"{amount}/{bypass}: the GM applies what gets past it")
        ways = []
    draft.data.setdefault("dr", {"value": amount} | ({"except": ways} if ways else {}))


def damage_of(draft: Draft, name: str, formula: str, types: list[str], traits: list[str] | None = None) -> str | None:
    """Of two types the kinetic one is first, since it decides the armour class. A weapon's `traits` gain the other."""
    kind = next((each for each in types if each in _KINETIC), next(iter(types), ""))
    others = [each for each in types if each != kind]
    if traits is not None and len(others) == 1 and others[0] in DAMAGE_TYPES:
        traits.append(f"split-{others[0]}")
    elif others:
        draft.leave(name, f"its {' and '.join(types)} damage is all dealt as {kind}")
    return known_damage(f"{formula.replace(' ', '')} {kind or 'untyped'}")

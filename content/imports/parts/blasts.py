"""A kineticist's Elemental Blast, which depends on the elements that its gates have opened."""

from collections.abc import Collection
from typing import NamedTuple

from turnlog.content.imports.parts.characters import Build
from turnlog.content.imports.parts.fields import Json, copied, given
from turnlog.content.imports.shipped import shipped

_PHYSICAL = ("bludgeoning", "piercing", "slashing")
_TRAITS = ["attack", "impulse", "kineticist", "primal"]


class _Element(NamedTuple):
    sides: int
    types: tuple[str, ...]
    feet: int


_ELEMENTS = {
    "air": _Element(6, ("electricity", "slashing"), 60),
    "earth": _Element(8, ("bludgeoning", "piercing"), 30),
    "fire": _Element(6, ("fire",), 60),
    "metal": _Element(8, ("piercing", "slashing"), 30),
    "water": _Element(8, ("bludgeoning", "cold"), 30),
    "wood": _Element(8, ("bludgeoning", "vitality"), 30),
}
_SPLASH = {"do": "damage", "damage": "(2 + 2 * ((level - 1) // 4)) $type"}
_PULL_FREE = {
    "name": "Pull Free", "traits": ["manipulate"], "targets": 0,
    "operations": [{"do": "check", "stat": "athletics", "dc": 10, "success": [{"do": "lose", "name": "rooted"}]}],
}  # fmt: skip
_CRITICAL_BLASTS: dict[str, list[Json]] = {
    "air": [{"do": "push", "feet": 10}],
    "earth": [
        {"do": "gain", "condition": "prone", "when": "not target:airborne"},
        {"do": "lift", "feet": -20, "when": "target:airborne"},
    ],
    "fire": [{"do": "damage", "damage": "1d6 persistent fire"}],
    "metal": [
        {"do": "damage", "damage": "1d6 persistent bleed", "when": "not target:metal"},
        {"do": "damage", "damage": "1d6 persistent untyped", "when": "target:metal"},
    ],
    "water": [_SPLASH, {"do": "each", "of": "others", "within": 5, "together": True, "operations": [_SPLASH]}],
    "wood": [
        {
            "do": "effect", "name": "rooted", "label": "Rooted", "conditions": {"immobilized": 1},
            "when": "not (target:airborne or target:incorporeal)",
            "rules": [{"rule": "activity", "id": "pull-free", "ability": _PULL_FREE}],
        }
    ],
}  # fmt: skip
_VERSATILE = {
    "air": "cold",
    "earth": "poison",
    "fire": "cold",
    "metal": "electricity",
    "water": "acid",
    "wood": "poison",
}


def add_blasts(build: Build, options: Collection[str] = ()) -> None:
    """`options` are a Foundry character's roll options, which say how its gate began."""
    abilities = build.draft.data.get("abilities", {})
    elements = _elements(build)
    if "elemental-blast" not in abilities:
        return
    if not elements:
        build.draft.leave("Elemental Blast", "the file names no kinetic element, so its attack and damage")
        return
    dice = "1 + (level - 1) // 4"
    if "kineticist-dedication" in build.features:  # its dice come from a feat, which a file may hold several times
        dice = str(1 + ("improved-elemental-blast" in build.features))
        if dice == "2":
            build.draft.leave("Elemental Blast", "a die for each Improved Elemental Blast after the first")
    farthest = max(_ELEMENTS[name].feet for name in elements)
    blast = abilities["elemental-blast"] | {"traits": _TRAITS, "most_actions": 2, "targets": 1}
    constitution = {"rule": "modifier", "to": "damage", "type": "status", "value": "max(0, con)"}
    rules: list[Json] = [constitution | {"when": "(elemental-blast or melee-elemental-blast) and actions == 2"}]
    if _has_junction(build, options, "fire", "impulse"):
        rules.append({"rule": "dice", "to": "damage", "larger": True, "when": "impulse and fire and actions >= 2"})
    criticals = {name: _CRITICAL_BLASTS[name] * _has_junction(build, options, name, "critical") for name in elements}
    versatile = "versatile-blasts" in build.features
    ranged = {"range": farthest, "operations": _blast(criticals, dice, farthest, versatile), "rules": rules}
    abilities["elemental-blast"] = blast | ranged
    melee = {"name": "Melee Elemental Blast", "range": "reach", "operations": _blast(criticals, dice, None, versatile)}
    abilities["melee-elemental-blast"] = blast | melee


def _has_junction(build: Build, options: Collection[str], element: str, kind: str) -> bool:
    """A single gate has its element's impulse junction."""
    first = "kinetic-gate:initial:single-gate" in options and any(
        each.startswith(f"kinetic-gate:first-element:{element}") for each in options
    )
    only = "single-gate" in build.features and _elements(build) == [element]
    return f"junction:{element}:{kind}" in options or (kind == "impulse" and (first or only))


def add_junctions(build: Build, options: Collection[str]) -> None:
    """An impulse junction follows each of its element's impulses that takes two actions or more."""
    abilities = build.draft.data.get("abilities", {})
    for element in _elements(build):
        if _has_junction(build, options, element, "aura"):
            build.add_shipped_feature(f"{element.title()} Aura Junction")
        ours = shipped("impulse-junctions", element, build.values)
        if ours and _has_junction(build, options, element, "impulse"):
            after = {"do": "if", "to": "self", "test": f"actions >= 2 and {element}", "then": ours["operations"]}
            for key, each in abilities.items():
                fits = key.endswith("elemental-blast") or {"impulse", element} <= {*each.get("traits", ())}
                if fits and each.get("operations") and max(each.get("actions", 1), each.get("most_actions", 1)) > 1:
                    each["operations"] = [*each["operations"], after]


def _elements(build: Build) -> list[str]:
    return [name for name in _ELEMENTS if build.features & {f"{name}-gate", f"{name}-element"}]


def _blast(criticals: dict[str, list[Json]], dice: str, farthest: int | None, versatile: bool) -> list[Json]:
    """`criticals` has what a critical hit adds for each element. A melee blast has no `farthest`."""
    branches = [
        {"do": "if", "test": f"chose:{name}", "then": _of_one(name, dice, farthest, critical, versatile)}
        for name, critical in criticals.items()
    ]
    return [{"do": "choose", "name": "element", "options": [*criticals]}, *branches]


def _of_one(name: str, dice: str, farthest: int | None, critical: list[Json], versatile: bool) -> list[Json]:
    element = _ELEMENTS[name]
    types = [*element.types, *[_VERSATILE[name]] * versatile]
    damage = f"({dice})d{element.sides}{'' if farthest else '+(str)'} $type"
    attack: list[Json] = [{"do": "attack", "modifier": "class-dc - 10", "damage": damage}]
    attack[0] |= given(critical_success=copied(critical))
    if farthest and element.feet < farthest:
        short = [{"do": "note", "text": f"A blast of {name} reaches only {element.feet} feet."}]
        attack = [{"do": "if", "test": f"distance <= {element.feet}", "then": attack, "else": short}]
    energies = [each for each in types if each not in (*_PHYSICAL, name)]
    return [
        {"do": "choose", "name": "type", "options": types, "question": "Which type of damage?"},
        {"do": "change-traits", "gains": [name]},
        *({"do": "change-traits", "gains": [each], "when": f"chose:{each}"} for each in energies),
        *attack,
    ]

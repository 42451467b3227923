"""First edition's class engines and creature rules, played by invented sfrpg files. The scenes are in `first_edition`.

`it` is a character of level 4, unless a scene says otherwise, with base attack +3, 24 HP, 32 Stamina and 6 Resolve. It
has Str +1, Dex +3, Con +2, Int +2, Wis +4 (its key ability) and Cha +2, so EAC and KAC 13, and an ability DC of 16.
With `alien`, it is a Large NPC of CR 4 with 50 HP, EAC 15 and KAC 17. `foe` is beside it, `far` 20 feet away past the
foe, and `pal` beside both it and the foe. Each is of CR 3, with 100 HP, EAC 12, KAC 14, saves of +0, and a club that is
+10 to hit for 10 damage. A step's `d20` and `d100` list those dice, and every other die shows 2.
"""

from pathlib import Path

import pytest
from foreign_files import read

from turnlog.content.imports.checking import fault
from turnlog.content.imports.first_edition import mechanics
from turnlog.content.imports.households import joined
from turnlog.content.imports.own_data import loaded
from turnlog.content.rehearsal import rehearse, set_up
from turnlog.content.scenes import scene_from

FILES = sorted(Path(__file__).with_name("first_edition").glob("*.yaml"))
SCENES = {title: scene for file in FILES for title, scene in loaded(file).items()}
FOR_THE_IMPORTER = ("id", "sheet", "modifiers", "as_a_full_action")
SCORES = {"str": 12, "dex": 16, "con": 14, "int": 14, "wis": 18, "cha": 14}


def item(kind, name, **system):
    return {"type": kind, "name": name, "system": {"modifiers": []} | system}


def weapon(name, formula, types, properties="", **system):
    parts = [{"formula": formula, "types": dict.fromkeys(types.split(), True)}]
    listed = {each: {"value": True} for each in properties.split()}
    return item("weapon", name, damage={"parts": parts}, properties=listed, **{"actionType": "mwak"} | system)


def gun(name, formula, types, properties="", kind="smallA", **system):
    return weapon(name, formula, types, properties, actionType="rwak", weaponType=kind, **{"range": 30} | system)


WEAPONS = {
    "knife": weapon("Knife", "1d4 + @abilities.str.mod", "slashing", "operative", weaponType="basicM"),
    "club": weapon("Club", "1d6 + @abilities.str.mod", "bludgeoning", weaponType="basicM"),
    "pistol": gun("Pistol", "1d6", "fire", weaponCategory="laser"),
    "darter": gun("Darter", "1d4", "piercing", "injection"),
    "arcer": gun("Arcer", "2d8", "electricity fire"),
    "torch": gun("Torch", "1d6", "fire", "blast", range=None, area={"value": 15}, attackBonus=-2),
    "firepot": gun("Firepot", "2d6", "fire", "explode", "grenade", area={"value": 5}, chatFlavor="burning 1d4"),
    "flasher": gun("Flasher", "", "", "explode", "grenade", area={"value": 5}, chatFlavor="blinded [[1d4]] rounds"),
}


def armed(like, properties="", holds=(), name=None, **system):
    """One of `WEAPONS` with more to it. It `holds` the scene's features of those names."""
    base = WEAPONS[like]
    more = {"properties": base["system"]["properties"] | dict.fromkeys(properties.split(), True)}
    more["container"] = {"contents": [{"id": each} for each in holds]}
    return base | {"name": name or base["name"], "system": base["system"] | more | system}


def items_of(scene):
    named = (each if isinstance(each, dict) else {"name": each} for each in scene.get("features", ()))
    return [
        *(item(e.get("type", "feat"), e["name"], **e.get("system", {})) | {"_id": e["name"]} for e in named),
        *(item("spell", name, level=level) for name, level in scene.get("spells", {}).items()),
        *(item("spell", name, level=level) for name, level in scene.get("copies", ())),
        *(WEAPONS[each] if isinstance(each, str) else armed(**each) for each in scene.get("weapons", ())),
        *(
            weapon(name, dice, kind, attackBonus=bonus)
            for name, (bonus, dice, kind) in scene.get("attacks", {}).items()
        ),
    ]


def character(scene):
    level = scene.get("level", 4)
    table = {str(level): {"1": 2, "2": 1}}
    its_class = item("class", scene.get("class", "Hero"), levels=level, hp=6, sp=6, kas="wis", bab="moderate",
                     isCaster="spells" in scene, spellsPerDay=table)  # fmt: skip
    system = {"attributes": {"rp": {}}, "abilities": {name: {"base": score} for name, score in SCORES.items()}}
    return read({"name": "It", "type": "character", "system": system, "items": [its_class, *items_of(scene)]})


def alien(scene):
    numbers = {"hp": {"max": 50}, "eac": {"base": 15}, "kac": {"base": 17}, "speed": {"land": {"base": 30}}}
    system = {
        "details": {"cr": 4} | scene.get("details", {}),
        "attributes": numbers | scene.get("attributes", {}),
        "traits": {"size": "large"} | scene["alien"],
    }
    return read({"name": "It", "type": "npc2", "system": system, "items": items_of(scene)})


def drone():
    scores = {"str": 6, "dex": 16, "con": "-", "int": 6, "wis": 8, "cha": 6}
    raised = {"first": "dex", "second": "wis"}
    chassis = item(
        "chassis", "Flitter", levels=4, eac=11, kac=11, ref="fast", abilityScores=scores, abilityIncreaseStats=raised
    )
    flight = {"effectType": "specific-speed", "valueAffected": "flying", "modifier": "@attributes.speed.land.value"}
    more = {"effectType": "weapon-damage", "valueAffected": "smallA", "modifier": "floor(@details.level.value / 2)"}
    items = [
        chassis,
        WEAPONS["pistol"],
        item("mod", "Wings", modifiers=[flight | {"enabled": True}]),
        item("feat", "Weapon Specialization (Ex) (Mechanic)", modifiers=[more | {"enabled": True, "type": "untyped"}]),
    ]
    return read({"name": "Bee", "type": "drone", "system": {"skills": {}}, "items": items})


def written_out(step):
    """`act`, `cast`, `answer` and `strike` are those commands, by `it` unless they say otherwise."""
    step = {"do": step} if isinstance(step, str) else dict(step)
    for verb, field in (("act", "action"), ("cast", "spell"), ("answer", "choice"), ("strike", "with")):
        if verb in step:
            step |= {"do": verb, "actor": step.get("actor", "it"), field: step.pop(verb)}
    if step["do"] == "strike":
        step.setdefault("target", "foe" if step["actor"] != "foe" else "it")
    dice = {each: step.pop(each, []) for each in ("d20", "d100")}
    return step | {"dice": dice | {f"d{sides}": [2] * 20 for sides in (2, 3, 4, 6, 8, 10, 12)}}


@pytest.mark.parametrize("title", SCENES)
def test_a_first_edition_scene(title):
    scene = SCENES[title]
    sheet = (alien if "alien" in scene else character)(scene).data
    if "drone" in scene:
        sheet = joined([sheet, drone().data | {"at": [4, 5]}])[0]
    other = {"cr": 3, "hp": 100, "eac": 12, "kac": 14, "side": "foes", "traits": ["humanoid"]}
    other["strikes"] = {"club": {"attack": 10, "damage": "10 bludgeoning"}}
    creatures = {
        "it": sheet
        | {"at": [4, 4] if "alien" in scene else [5, 5], "side": "party", "initiative": 40, "reactions": []},
        "foe": other | {"at": [6, 5], "initiative": 30},
        "far": other | {"at": [9, 5], "initiative": 20},
        "pal": other | {"at": [5, 6], "initiative": 10, "side": "party", "pc": True, "sp": 20, "current_sp": 0},
    }
    creatures = {name: each | scene.get(name, {}) for name, each in creatures.items()}
    played = scene_from({"ruleset": "sf1e", "creatures": creatures, "steps": [*map(written_out, scene["steps"])]})
    faults = [(at, fault) for at, step in enumerate(rehearse(played, set_up(played)), 1) for fault in step.faults]
    assert not faults, faults


@pytest.mark.parametrize(
    "shelf", ["features", "spells", "creature-rules", "riders", "properties", "fusions", "gear", "grenades"]
)
def test_the_referee_accepts_all_our_mechanics(shelf):
    blanks = {"dc": 15, "damage": "1d6 fire", "feet": 30, "choice": "trip", "melee": 5, "ranged": 5, "keyed": 5}
    blanks |= {"attack": 9, "blow": "1d6 piercing", "inside": "1d6 acid", "bleed": 1, "burn": 1}
    blanks |= {"mark": 2, "level": 3, "drained": 2, "uses": 1, "condition": "shaken", "rounds": "1d4"}
    faults = {}
    for key in mechanics.shelf(shelf):
        data = mechanics.entry(shelf, key, **blanks).data
        data = {field: each for field, each in data.items() if field not in FOR_THE_IMPORTER}
        if shelf in ("riders", "properties", "fusions", "grenades"):
            data = {"weapon": data | {"damage": "1d6 slashing"}}
        kind = "spell" if "rank" in data else "item" if "weapon" in data or shelf == "gear" else "feature"
        faults[key] = fault(kind, data, "sf1e")
    assert {key: each for key, each in faults.items() if each} == {}

"""Class features and feats, played by an invented Foundry character. The scenes are in `classes`.

`it` is level 5 unless a scene says otherwise, and trained in everything, so its proficiency bonus is 7. It has Str +4,
Dex +3, Con +2, Int +2, Wis +0 and Cha +1, 58 HP, AC 20 and class DC 21. It holds the `weapons` that the scene names.
`foe` is beside it, `far` 20 feet away past the foe, and `pal` beside both it and the foe. Each has 100 HP, AC 15,
saves of +0, and a club that is +20 to hit for 10 damage. A step's `d20` lists those dice, and every other die shows 2
unless `faces` lists it.
"""

import re
from collections import Counter
from pathlib import Path

import pytest
from foreign_files import flame_spell, play, read

from turnlog.content.imports import Known, own_data
from turnlog.content.imports.own_data import loaded
from turnlog.content.rehearsal import rehearse, set_up
from turnlog.content.scenes import scene_from
from turnlog.rules.tables.statistics import SKILLS

FILES = sorted(Path(__file__).with_name("classes").glob("*.yaml"))
SCENES = {title: scene for file in FILES for title, scene in loaded(file).items()}
ATTRIBUTES = {"str": 4, "dex": 3, "con": 2, "int": 2, "wis": 0, "cha": 1}
WEAPONS = {
    "sword": {"group": "sword"},
    "knife": {"group": "knife", "die": "d4", "traits": ["agile", "finesse"]},
    "maul": {"group": "hammer", "die": "d12", "usage": "held-in-two-hands"},
    "pistol": {"group": "firearm", "range": 60, "reload": {"value": "1"}},
    "rifle": {"range": 60, "traits": ["analog"]},
    "flask": {"group": "bomb", "range": 20, "traits": ["bomb", "splash"], "splashDamage": {"value": 1}},
    "dart": {"die": "d4", "range": 20, "traits": ["agile", "thrown"]},
    "bow": {"group": "bow", "range": 60},
    "zapper": {"range": 30, "expend": 2, "reload": {"value": "1"}, "ammo": {"baseType": "battery", "capacity": 1}},
    "chaingun": {"range": 40, "traits": ["automatic"], "ammo": {"capacity": 20}, "usage": "held-in-two-hands"},
    "cannon": {"range": 50, "traits": ["area-burst-10", "unwieldy"], "usage": "held-in-two-hands"},
    "popper": {"group": "grenade", "range": 70, "description": "<p>They deal 1d8 harm, @Check[reflex|basic].</p>"},
}


def item(name, kind, **system):
    book = {"remaster": True}
    return {
        "_id": name.ljust(16, "x")[:16],
        "name": name,
        "type": kind,
        "system": {"rules": [], "publication": book} | system,
    }


def weapon(name, die="d8", traits=(), **system):
    hands = 2 if "usage" in system else 1
    damage = {"dice": 1, "die": die, "damageType": "slashing"}
    held = {"carryType": "held", "handsHeld": hands}
    return item(
        name, "weapon", category="martial", damage=damage, traits={"value": list(traits)}, equipped=held, **system
    )


def tonic(grade, level, dice):
    drink = (
        f"<p><strong>Activate</strong> 1 (manipulate)</p><hr /><p>You regain @Damage[{dice}[healing]] Hit Points.</p>"
    )
    traits = {"value": ["alchemical", "consumable", "healing"]}
    return item(f"Tonic ({grade})", "consumable", level={"value": level}, traits=traits, description=drink) | {
        "_id": f"{grade:x<16}"
    }


def character(scene):
    trained = dict.fromkeys(("unarmed", "simple", "martial", "unarmored", "fortitude", "reflex", "will"), 1)
    ranks = {
        "attacks": trained | scene.get("attacks", {}),
        "defenses": trained,
        "savingThrows": trained,
        "perception": 1,
    }
    features = (each if isinstance(each, dict) else {"name": each} for each in scene["features"])
    items = [
        item("Hero", "class", hp=8, keyAbility={"value": ["str"]}, **ranks),
        item("Folk", "ancestry", hp=8, speed=25, vision="normal"),
        *(item(kind="feat", level={"value": 1}, **each) for each in features),
        *(weapon(each, **WEAPONS[each]) for each in scene.get("weapons", ())),
        *scene.get("items", ()),
    ]
    system = {
        "details": {"level": {"value": scene.get("level", 5)}},
        "abilities": {name: {"mod": mod} for name, mod in ATTRIBUTES.items()},
        "skills": {name: {"rank": 1} for name in SKILLS},
        "crafting": {"formulas": [{"uuid": "Compendium.pf2e.equipment-srd.Item.Lesserxxxxxxxxxx"}]},
    }
    tonics = [read(tonic(*each)) for each in (("Lesser", 1, "1d6"), ("Moderate", 4, "3d6"), ("Greater", 9, "6d6"))]
    tonics = [*map(read, scene["formulas"])] if "formulas" in scene else tonics
    picture = f"systems/{scene.get('ruleset', 'pf2e')}/it.webp"
    return read({"name": "It", "type": "character", "img": picture, "system": system, "items": items}, Known(tonics))


def written_out(step):
    """`act`, `answer` and `strike` are those commands, by `it` unless they say otherwise. A Strike is at `foe`."""
    step = {"do": step} if isinstance(step, str) else dict(step)
    for verb, field in (("act", "action"), ("answer", "choice"), ("strike", "with")):
        if verb in step:
            step |= {"do": verb, "actor": step.get("actor", "it"), field: step.pop(verb)}
    if step["do"] == "strike":
        step.setdefault("target", "foe")
    step["dice"] = {"d20": step.pop("d20", [])} | {f"d{sides}": [2] * 12 for sides in (4, 6, 8, 10, 12)}
    step["dice"] |= step.pop("faces", {})
    return step


@pytest.mark.parametrize("title", SCENES)
def test_a_class_scene(title):
    scene = SCENES[title]
    thing = character(scene)
    other = {"hp": 100, "ac": 15, "side": "foes", "strikes": {"club": {"attack": 20, "damage": "10 bludgeoning"}}}
    creatures = {
        "it": thing.data | {"at": [5, 5], "side": "party", "initiative": 40},
        "foe": other | {"at": [6, 5], "initiative": 30},
        "far": other | {"at": [9, 5], "initiative": 20},
        "pal": other | {"at": [5, 6], "initiative": 10, "side": "party", "pc": True},
    }
    creatures = {name: each | scene.get(name, {}) for name, each in creatures.items()}
    played = scene_from(
        {"ruleset": thing.ruleset, "creatures": creatures, "steps": [*map(written_out, scene["steps"])]}
    )
    faults = [(at, fault) for at, step in enumerate(rehearse(played, set_up(played)), 1) for fault in step.faults]
    assert not faults, faults


def test_an_installed_upgrade_works_and_a_weapon_fires_its_chosen_battery():
    visor = item("Visor", "equipment", rules=[{"key": "FlatModifier", "selector": "perception", "value": 1}])
    suit = item("Suit", "armor", category="unarmored", equipped={"carryType": "worn", "inSlot": True}, subitems=[visor])
    battery = item("Big Battery", "ammo", baseItem="battery", uses={"max": 20})
    zapper = weapon("zapper", **WEAPONS["zapper"], selectedAmmoId=battery["_id"])
    thing = character({"features": [], "items": [suit, battery, zapper], "ruleset": "sf2e"})
    assert thing.data["strikes"]["zapper"]["magazine"] == 20
    play(
        thing,
        {"do": "check", "actor": "it", "stat": "perception", "dice": {"d20": [10]}, "expect": {"check.total": 18}},
    )


def test_no_feature_is_shipped_twice():
    files = Path(own_data.__file__).parent.glob("features*.yaml")
    names = Counter(name for file in files for name in re.findall(r"^([\w-]+):", file.read_text(), re.MULTILINE))
    assert len(names) > 500
    assert [name for name, times in names.items() if times > 1] == []


@pytest.mark.parametrize(("features", "dc"), [([], 15), (["Powerful Alchemy"], 21)])
def test_powerful_alchemy_gives_an_infused_item_the_class_dc(features, dc):
    text = (
        "<p><strong>Activate</strong> 1 (manipulate)</p><hr />"
        "<p>The target takes @Damage[1d6[fire]] damage (@Check[reflex|dc:15|basic] save).</p>"
    )
    puff = tonic("Lesser", 1, "1d6")
    puff["system"]["description"] = text
    thing = character({"features": ["Alchemy", "Quick Alchemy", *features], "formulas": [puff]})
    assert re.findall(r"'dc': (\d+)", str(thing.data["formulas"])) == [str(dc)]


@pytest.mark.parametrize(("kind", "is_left"), [("innate", False), ("spontaneous", True)])
def test_a_feat_that_gives_an_innate_spell_is_done_once_the_character_has_it(kind, is_left):
    said = {"value": "<p>You can cast Breathe Fire once per day as a 1st-rank primal innate spell.</p>"}
    source, spell = item("Spells", "spellcastingEntry", prepared={"value": kind}), flame_spell()
    spell["system"]["location"] = {"value": source["_id"]}
    feat = item("Ember Kin", "feat", level={"value": 1}, description=said)
    thing = character({"features": [], "items": [feat, source, spell]})
    assert any(each.startswith("Ember Kin") for each in thing.unautomated) == is_left


@pytest.mark.parametrize(("trait", "is_ours"), [("gunslinger", True), ("archetype", False)])
def test_another_feat_of_the_same_name_does_not_get_our_mechanics(trait, is_ours):
    thing = character({"features": [{"name": "Into the Fray", "traits": {"value": [trait]}}]})
    assert ("rolls-initiative" in str(thing.data["abilities"])) == is_ours


def test_property_runes_may_be_keyed_by_their_slots():
    listed, keyed = (
        character({"features": [], "items": [weapon("sword", runes={"potency": 2, "property": each})]})
        for each in (["flaming"], {"0": "flaming", "1": ""})
    )
    assert "fire" in str(keyed.data["gear"]["sword"])
    assert (keyed.data, keyed.unautomated) == (listed.data, listed.unautomated)

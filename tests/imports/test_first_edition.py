"""Foundry's sfrpg actors and Hephaistos characters, in small files of our own."""

import json

from bench import Bench

from turnlog.content.imports import Known, read_file

DUMMY = {"hp": 100, "eac": 10, "kac": 20}


def at_a_table(document):
    (thing,) = read_file("it.json", json.dumps(document).encode())
    bench = Bench(thing.ruleset, it=thing.data, dummy=DUMMY)
    return bench, bench.view()["creatures"]["it"], thing


def attack(bench, weapon, **dice):
    bench.do(do="strike", actor="it", target="dummy", with_=weapon, dice=dice)
    check = next(each for each in bench.entry.events if hasattr(each, "dc"))
    return check.total, check.dc, DUMMY["hp"] - bench.game.creatures["dummy"].hp


def item(kind, name, **system):
    return {"type": kind, "name": name, "system": system}


def weapon(name, formula, kind, **system):
    return item(
        "weapon", name, damage={"parts": [{"formula": formula, "types": {kind: True, "acid": False}}]}, **system
    )


def test_an_sfrpg_npc():
    bench, seen, thing = at_a_table(
        {
            "name": "Vent Eel",
            "type": "npc2",
            "system": {
                "details": {"cr": 0.3333, "type": "Animal (aquatic)"},
                "skills": {"per": {"enabled": True, "ranks": 7}},
                "traits": {"size": "small", "dv": {"value": ["cold"]}, "ci": {"custom": "Paralysis; Gloom"}},
                "attributes": {
                    "hp": {"max": "6"},
                    "eac": {"base": 10},
                    "kac": {"base": 12},
                    "fort": {"base": 3},
                    "reflex": {"base": 1},
                    "will": {"base": -1},
                    "speed": {"land": {"base": 10}, "special": "original base: 10 ft.; original special: swim 40 ft."},
                },
            },
            "items": [
                weapon("Bite (plus 1d4 E and Grab)", "1d6 + 2", "piercing", actionType="mwak", attackBonus=4),
                weapon("[MultiATK] 2 Bites", "1d6", "piercing", actionType="mwak", attackBonus=-2),
                item(
                    "feat",
                    "Hide (Ex)",
                    description={"value": "<p>Tough.<script>x</script></p>"},
                    modifiers=[
                        {"effectType": "damage-reduction", "modifier": "2", "valueAffected": "magic", "enabled": True}
                    ],
                ),
            ],
        }
    )
    assert [seen[each] for each in ("hp", "eac", "kac", "will", "perception", "speed")] == [6, 10, 12, -1, 7, 10]
    assert [thing.data[each] for each in ("cr", "speeds", "dr")] == [
        "1/3",
        {"swim": 40},
        {"value": 2, "except": ["magic"]},
    ]
    assert (thing.data["immunities"], thing.data["abilities"]["hide"]["text"]) == (["paralyzed"], "Tough.")
    assert attack(bench, "bite", d20=[16], d6=[3], d4=[2]) == (20, 20, 7)
    assert len(thing.data["abilities"]["multiattack"]["operations"]) == 2
    assert any("Gloom" in each for each in thing.unautomated)


def test_an_sfrpg_character_is_worked_out_from_its_race_class_and_armour():
    bench, seen, _ = at_a_table(
        {
            "name": "Rivet",
            "type": "character",
            "system": {
                "attributes": {"eac": {}},
                "abilities": {"str": {"base": 14}, "dex": {"base": 16}, "con": {"base": 12}},
                "skills": {"per": {"ranks": 2}},
            },
            "items": [
                item("race", "Own", hp={"value": 4}, size="medium", abilityMods={"parts": [[2, "dex"]]}),
                item(
                    "class",
                    "Trooper",
                    levels=4,
                    bab="full",
                    fort="fast",
                    ref="slow",
                    will="fast",
                    hp={"value": 7},
                    sp={"value": 7},
                    kas="dex",
                    csk={"per": True},
                ),
                item("equipment", "Suit", equipped=True, armor={"eac": 4, "kac": 6, "dex": 3, "speedAdjust": -5}),
                weapon("Rifle", "1d8", "fire", actionType="rwak", weaponType="longA", range={"value": 80}),
            ],
        }
    )
    wanted = {
        "hp": 32,
        "sp": 32,
        "rp": 6,
        "eac": 17,
        "kac": 19,
        "fortitude": 5,
        "reflex": 5,
        "perception": 5,
        "speed": 25,
    }
    assert {key: seen[key] for key in wanted} == wanted
    assert attack(bench, "rifle", d20=[10], d8=[3]) == (18, 10, 7)


def test_a_hephaistos_character():
    bench, seen, thing = at_a_table(
        {
            "name": "Wisp",
            "abilityScores": {"wisdom": {"total": 18}},
            "speed": {"land": 30, "notes": ""},
            "vitals": {"health": {"max": 16}, "stamina": {"max": 12}, "resolve": {"max": 5}},
            "armorClass": {"eac": {"total": 13}, "kac": {"total": 14}},
            "saves": {"will": {"total": 7}},
            "resistances": {"dr": {}, "er": {"Cold": {"value": 5}}, "sr": 0},
            "senses": [{"senseType": "LowLightVision", "range": 0}],
            "classes": [
                {
                    "name": "Seer",
                    "levels": 2,
                    "keyAbility": "Wisdom",
                    "spellsPerDay": [0, 3, 0, 0, 0, 0, 0],
                    "features": [{"name": "Hunch", "description": "It just knows."}],
                    "spells": [
                        {
                            "name": "Dread",
                            "level": [{"class": "Seer", "level": 1}],
                            "savingThrow": [{"save": "Will", "effect": "Negates"}],
                        }
                    ],
                }
            ],
            "inventory": [
                {
                    "type": "Weapon",
                    "name": "Pistol",
                    "toHit": 3,
                    "damageBonus": 0,
                    "range": 80,
                    "capacity": 20,
                    "usage": 1,
                    "damage": {"dice": {"count": 1, "sides": 4}, "damage": ["Fire"]},
                    "critical": {"name": "Burn", "additionalInfo": "1d4"},
                },
                {"type": "Item", "name": "Rope", "quantity": 2},
            ],
        }
    )
    assert [seen[each] for each in ("level", "hp", "sp", "rp", "kac", "will", "slots")] == [
        2,
        16,
        12,
        5,
        14,
        7,
        {"1": 3},
    ]
    assert (thing.data["resistances"], thing.data["senses"]) == ([{"type": "cold", "value": 5}], ["low light vision"])
    assert attack(bench, "pistol", d20=[20], d4=[1, 2]) == (23, 10, 3)
    assert "burning" in bench.game.creatures["dummy"].profile.conditions
    assert any(
        getattr(each, "dc", 0) == 15 for each in bench.do(do="cast", actor="it", spell="dread", targets=["dummy"])
    )
    assert all(any(word in each for each in thing.unautomated) for word in ("Hunch", "Rope"))


def character(*items):
    system = {"attributes": {"eac": {}}, "abilities": {"wis": {"base": 16}, "dex": {"base": 12}}}
    return at_a_table({"name": "Moth", "type": "character", "system": system, "items": items})


SEER = item(
    "class", "Seer", levels=2, kas="wis", hp=6, spellsPerDay={"1": {"1": 1}, "2": {"1": 2}},
    bonusSpellsPerDay={"3": {"1": 1, "2": 1}},
)  # fmt: skip


def test_an_sfrpg_caster_has_the_slots_of_its_class_and_ability():
    bench, seen, _ = character(SEER, item("spell", "Glow", level=1))
    assert seen["slots"] == {"1": 3}
    bench.do(do="cast", actor="it", spell="glow")
    assert bench.view()["creatures"]["it"]["slots"] == {"1": 2}


def test_an_sfrpg_characters_standing_modifiers_are_in_its_totals_and_stack_by_type():
    def bonus(effect, subject, amount, kind="racial", how="constant"):
        stated = {"effectType": effect, "valueAffected": subject, "modifier": str(amount), "modifierType": how}
        return stated | {"name": f"{effect} {amount}", "type": kind, "enabled": True}

    own = [bonus("ac", "both", 1), bonus("ac", "kac", 2), bonus("initiative", "", 4), bonus("save", "reflex", 2)]
    _, seen, thing = character(
        SEER,
        item("race", "Own", modifiers=[*own, bonus("saves", "", 5, how="formula")]),
        item("equipment", "Spare suit", equipped=False, modifiers=[bonus("ac", "both", 3, "luck")]),
    )
    assert (seen["eac"], seen["kac"], seen["reflex"], seen["will"], thing.data["initiative_bonus"]) == (12, 13, 3, 3, 5)
    assert "Own: switch its modifier on while it applies" in thing.unautomated


def test_grenades_are_counted_and_a_weapon_powered_by_the_minute_spends_nothing_on_a_blow():
    _, _, thing = character(
        SEER,
        weapon("Popper", "1d6", "fire", actionType="rwak", weaponType="grenade", range=20, quantity=3,
               capacity={"max": 1}, properties={"explode": True}, area={"value": 15}),
        weapon("Torch", "1d8", "fire", actionType="mwak", capacity={"max": 20}, usage={"value": 1, "per": "minute"}),
    )  # fmt: skip
    popper, torch = thing.data["strikes"].values()
    assert thing.data["gear"]["popper"]["quantity"] == 3
    assert (popper["traits"], torch.get("magazine")) == (["explode-15"], None)


def test_a_typed_sheet_with_two_armour_classes_is_of_first_edition():
    assert at_a_table({"name": "Bot", "hp": 5, "eac": 10, "kac": 11})[2].ruleset == "sf1e"


def alone(document):
    (thing,) = read_file("it.json", json.dumps(document).encode())
    return thing


def test_a_class_that_casts_no_spells_has_no_slots_and_toughness_gives_stamina():
    stamina = {"effectType": "stamina-points", "modifier": "@details.level.value", "enabled": True}
    wiser = {"effectType": "ability-score", "valueAffected": "wis", "modifier": "2", "enabled": True}
    brawler = SEER | {"system": SEER["system"] | {"isCaster": False, "sp": 5}}
    _, _, thing = character(
        brawler, item("feat", "Toughness", modifiers=[stamina]), item("augmentation", "Node", modifiers=[wiser])
    )
    assert ("slots" in thing.data, thing.data["sp"], thing.data["scores"]["wis"]) == (False, 12, 18)


def test_a_weapon_is_reloaded_from_the_spares_and_not_from_what_is_in_it():
    def cell(key):
        return item("ammunition", "Cell", ammunitionType="charge", useCapacity=True, capacity={"max": 2}) | {"_id": key}

    zapper = weapon("Zapper", "1d4", "fire", actionType="rwak", range=30, capacity={"max": 2}, usage={"value": 2},
                    ammunitionType="charge", container={"contents": [{"id": "in"}]})  # fmt: skip
    bench, _, _ = character(SEER, zapper, cell("in"), cell("spare"))
    attack(bench, "zapper")
    bench.do(do="act", actor="it", action="reload", with_="zapper")
    attack(bench, "zapper")
    assert bench.refusal(do="act", actor="it", action="reload", with_="zapper").code == "no-resource"


def test_one_unknown_word_costs_only_itself():
    numbers = {"hp": {"max": 9}, "eac": {"base": 10}, "kac": {"base": 11}}
    traits = {"damageReduction": {"value": 5, "negatedBy": "adamantin or silver"}}
    thing = alone({"name": "Mite", "type": "npc2", "system": {"attributes": numbers, "traits": traits}})
    assert thing.data["dr"] == {"value": 5, "except": ["silver"]}
    assert any("adamantin" in each for each in thing.unautomated)


def test_a_plain_blast_is_read_whole_and_any_further_sentence_is_listed_and_handed_over():
    def blast(more):
        written = f"It deals 3d6 cold damage to all creatures in the area.{more}"
        return alone(item(
            "spell", "Rime", allowedClasses={}, level=2, description=written, duration={"units": "instantaneous"},
            damage={"parts": [{"formula": "3d6", "types": {"cold": True}}]}, area={"shape": "cone", "value": 30},
            save={"type": "reflex", "descriptor": "half"},
        ))  # fmt: skip

    save = {"do": "save", "stat": "reflex", "damage": "3d6 cold", "basic": True}
    assert (blast("").data["operations"], blast("").unautomated) == ([save], ())
    slippery = blast(" Those who fail fall prone.")
    assert [each["do"] for each in slippery.data["operations"]] == ["save", "by-hand"]
    assert "fall prone" in slippery.unautomated[0]


def test_an_effect_and_a_trap_come_by_themselves():
    bonus = {"effectType": "ac", "valueAffected": "both", "modifier": "2", "enabled": True}
    effect = alone(item("effect", "Effect: Braced", modifiers=[bonus], activeDuration={"unit": "round", "value": "3"}))
    lines = {"effect": {"value": "sparks (2d6 E); Reflex DC 14 half"}}
    trap = alone(item("hazard", "Panel", attributes=lines, dcs={"disable": {"value": "Engineering DC 19 (cut it)"}}))
    bench = Bench("sf1e", trap=trap.data, dummy=DUMMY)
    bench.do(do="effect", target="dummy", **effect.data)
    bench.do(do="act", actor="trap", action="spring", target="dummy", dice={"d20": [14], "d6": [3, 3]})
    seen = bench.view()["creatures"]["dummy"]
    assert (seen["kac"], seen["hp"], trap.data["hazard"]["disable"]) == (22, 97, {"engineering": 19})


def test_a_first_edition_spell_never_stands_in_for_a_second_edition_one():
    assert Known([alone(item("spell", "Haste", allowedClasses={}, level=3))]).find("spell", "Haste") is None

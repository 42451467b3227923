"""Foundry's sfrpg actors and Hephaistos characters, in small files of our own."""

import json

from bench import Bench

from turnlog.content.imports import read_file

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
    assert all(any(word in each for each in thing.unautomated) for word in ("Grab", "2 Bites", "Gloom"))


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
    assert [each for each in thing.unautomated if "(modifier)" in each] == ["saves 5 (modifier): 5 to saves"]


def test_grenades_are_counted_and_a_weapon_powered_by_the_minute_spends_nothing_on_a_blow():
    _, _, thing = character(
        SEER,
        weapon("Popper", "1d6", "fire", actionType="rwak", weaponType="grenade", range=20, quantity=3,
               capacity={"max": 1}, properties={"explode": True}, area={"value": 15}),
        weapon("Torch", "1d8", "fire", actionType="mwak", capacity={"max": 20}, usage={"value": 1, "per": "minute"}),
    )  # fmt: skip
    popper, torch = thing.data["strikes"].values()
    assert (popper["magazine"], popper["traits"], torch.get("magazine")) == (3, ["explode-15"], None)


def test_a_typed_sheet_with_two_armour_classes_is_of_first_edition():
    assert at_a_table({"name": "Bot", "hp": 5, "eac": 10, "kac": 11})[2].ruleset == "sf1e"

"""Companions of an invented level-5 character, who has AC 22, Reflex +12 and 63 HP."""

from pathlib import Path

import pytest
from foreign_files import entry, hero, play, read

from turnlog.content import imports
from turnlog.content.imports import Known
from turnlog.content.imports.households import joined
from turnlog.content.imports.own_data import loaded

START = {"do": "start", "dice": {"d20": [20, 1]}}
CASTER = {"name": "Mage", "spellcastingType": "spontaneous", "ability": "int", "proficiency": 2, "perDay": [5, 2]}
SPARK_EIDOLON = """<p><b>Traits</b> eidolon, elemental</p>
<p><b>Suggested Attacks</b> fist (bludgeoning), spike (piercing)</p>
<p><b>Bright Spark</b> Str 18, Dex 14, Con 16, Int 8, Wis 12, Cha 10; +2 AC (+3 Dex cap)</p>
<p><b>Senses</b> darkvision</p>"""


def pet(animal, **grown):
    return read(hero(pets=[{"type": "Animal Companion", "name": "Pip", "animal": animal} | grown]))


def summoner(*features, own="", **changes):
    tags = {"otherTags": ["summoner-eidolon"]}
    text = SPARK_EIDOLON + (own and f"<p>Initial {own}; Symbiosis spark rain; Transcendence big bang</p>")
    kind = entry("Spark Eidolon", "feat", text, category="classfeature", level={"value": 1}, traits=tags)
    named = ["Spark Eidolon", "Act Together", "Manifest Eidolon", *features]
    return read(hero(specials=named, **changes), Known([read(kind)]))


def familiar_file(name="Soot"):
    tough = {"name": "Tough", "type": "action", "system": {"actionType": {"value": "passive"}}}
    return read({"name": name, "type": "familiar", "system": {"master": {"id": ""}}, "items": [tough]})


def by(actor, do, expect, dice=None, **fields):
    fields |= {"with": "shortsword" if actor == "it" else "fist"} if do == "strike" else {}
    return {"do": do, "actor": actor, "expect": expect, "dice": dice or {}} | fields


def test_a_familiar_has_its_masters_defences_without_their_penalties():
    scores = {"str": 10, "dex": 16, "con": 14, "int": 18, "wis": 12, "cha": 8}
    listed = [{"type": "Familiar", "name": "Soot", "abilities": ["Flier", "Tough"]}]
    thing = read(hero(familiars=listed, spellCasters=[CASTER], abilities=scores))
    thing.data["conditions"] = {"frightened": 2}
    expect = {"it-familiar.ac": 22, "it-familiar.reflex": 12, "it-familiar.max_hp": 7 * 5, "check.total": 10 + 5 + 4}
    play(thing, by("it-familiar", "check", expect, {"d20": [10]}, stat="stealth"))


def test_a_familiar_follows_its_masters_new_level():
    thing = read(hero(familiars=[{"type": "Familiar", "name": "Soot"}]))
    sheet = thing.data | {"level": 6, "ac": 23}
    play(
        thing,
        {"do": "revise", "target": "it", "sheet": sheet, "expect": {"it-familiar.max_hp": 30, "it-familiar.ac": 23}},
    )


@pytest.mark.parametrize(
    ("grown", "hp", "ac", "jaws", "size"),
    [
        ({}, 8 + 5 * (6 + 2), 10 + 7 + 2, (7 + 3, "1d8+3 piercing"), "small"),
        ({"mature": True}, 8 + 5 * (6 + 3), 10 + 7 + 3, (7 + 4, "2d8+4 piercing"), "medium"),
        (
            {"mature": True, "incredible": True, "incredibleType": "Savage", "specializations": ["Bully"]},
            8 + 5 * (6 + 4), 10 + 7 + 5, (9 + 6, "3d8+12 piercing"), "large",
        ),
    ],
)  # fmt: skip
def test_a_bear_grows(grown, hp, ac, jaws, size):
    bear = pet("Bear", **grown).data["companions"]["companion"]
    bite = bear["strikes"]["jaws"]
    assert (bear["hp"], bear["ac"], (bite["attack"], *bite["damage"]), bear["size"]) == (hp, ac, jaws, size)


def test_a_bear_that_supports_adds_to_its_masters_hits_until_the_next_turn():
    def stab(left):
        return by("it", "strike", {"foe.hp": left}, {"d20": [2], "d6": [1, 1], "d8": [5]}, target="foe")

    support = by("it-companion", "act", {}, action="bear-support-benefit", target="it")
    end = {"do": "end-turn"}
    command = by("it", "act", {}, action="command", target="it-companion")
    play(pet("Bear"), START, command, support, stab(100 - 6 - 5), end, end, stab(89 - 6))


def test_an_unknown_animal_is_listed_and_not_guessed():
    thing = pet("Moon Moth")
    assert "companions" not in thing.data
    assert any(each.startswith("Pip: turnlog has no numbers") for each in thing.unautomated)


def test_a_familiars_own_file_joins_the_only_master_that_is_due_one():
    witch, other, soot = read(hero(familiars=[{"type": "Familiar"}])).data, read(hero()).data, familiar_file().data
    master, _, alone = joined([witch, other, soot])
    assert (master["companions"]["familiar"]["name"], alone["hp"], alone["ac"]) == ("Soot", 7 * 5, 22)
    assert joined([witch, witch, soot])[0]["companions"]["familiar"]["name"] == "Familiar"


def test_an_eidolon_shares_actions_and_the_multiple_attack_penalty():
    dice = {"d20": [2], "d8": [1], "d6": [1, 1]}
    play(
        summoner("Eidolon Unarmed Expertise"),
        START,
        by("it-eidolon", "strike", {"check.total": 2 + 9 + 4, "it.actions": 2}, dice, target="foe"),
        by("it", "strike", {"check.total": 2 + 14 - 4, "it-eidolon.actions": 1}, dice, target="foe"),
        by("it", "act", {"it-eidolon.actions": 2, "it-eidolon.ac": 10 + 7 + 2 + 2}, action="act-together"),
        by("it", "act", {"refused": True}, action="act-together"),
    )


def test_an_eidolon_shares_hit_points_and_one_blast_counts_once():
    blast = {"targets": 2, "operations": [{"do": "save", "stat": "will", "dc": 20, "basic": True, "damage": "20 fire"}]}
    thing = summoner()
    thing.data["hero_points"] = 0
    play(
        thing,
        {"do": "damage", "target": "it-eidolon", "damage": "10 fire", "expect": {"it.hp": 53, "it-eidolon.hp": 53}},
        {"do": "heal", "target": "it-eidolon", "amount": 4, "expect": {"it.hp": 57}},
        {"do": "add", "creature": "imp", "sheet": {"hp": 9, "ac": 9, "abilities": {"blast": blast}}},
        by("imp", "act", {"it.hp": 37}, {"d20": [10, 10]}, action="blast", targets=["it-eidolon", "it"]),
        {"do": "damage", "target": "it-eidolon", "damage": "37 fire", "expect": {"it.conditions.dying": 1}},
        {"do": "heal", "target": "it", "amount": 4, "expect": {"it-eidolon.hp": 4}},
        by("it-eidolon", "strike", {"refused": "cannot-act"}, target="foe"),
        by("it", "act", {}, action="manifest-eidolon", target="it-eidolon"),
        by("it-eidolon", "strike", {"foe.hp": 95}, {"d20": [2], "d8": [1]}, target="foe"),
    )


def test_an_eidolon_has_its_summoners_skills_and_runes():
    wraps = {"name": "Fist", "prof": "unarmed", "die": "d4", "pot": 1, "str": "striking", "damageType": "B"}
    robe = {"name": "Robe", "prof": "unarmored", "worn": True, "pot": 1, "res": "resilient"}
    thing = summoner(weapons=[wraps], armor=[robe])
    thing.data["proficiencies"]["athletics"] = "expert"
    expect = {"check.total": 2 + 7 + 4 + 1, "foe.hp": 100 - (1 + 2 + 4), "it-eidolon.ac": 22, "it-eidolon.will": 11}
    play(
        thing,
        by("it-eidolon", "strike", expect, {"d20": [2], "d8": [1, 2]}, target="foe"),
        by("it-eidolon", "check", {"check.total": 10 + 9 + 4}, {"d20": [10]}, stat="athletics"),
    )


def own_ability(name, *steps):
    """Its eidolon has Str +4 and +11 to hit, and uses its summoner's spell DC, which is 10 + 7 + 0."""
    play(summoner(own=name, spellCasters=[CASTER]), *steps)


def test_a_dragons_breath_uses_its_summoners_dc_and_must_recharge():
    dice, breath = {"d20": [16], "d6": [1, 2, 3], "d4": [1]}, {"action": "breath-weapon", "choose": ["fire"]}
    own_ability(
        "breath weapon",
        by("it-eidolon", "act", {"check.dc": 17, "foe.hp": 94}, dice, targets=["foe"], **breath),
        by("it-eidolon", "act", {"refused": "cannot-act"}, targets=["foe"], action="breath-weapon-line"),
    )


@pytest.mark.parametrize(
    ("name", "dice", "expect"),
    [
        ("furious strike", {"d20": [2], "d8": [1, 2]}, {"foe.hp": 100 - (1 + 2 + 4 + 1)}),
        ("draconic frenzy", {"d20": [2, 2, 2], "d8": [1], "d6": [1, 1]}, {"foe.hp": 100 - 3 * (1 + 4)}),
        ("drain life", {"d20": [2, 10], "d8": [1]}, {"foe.hp": 100 - (1 + 4) - 2 - 1, "foe.conditions.drained": 1}),
        ("visions of sin", {"d20": [10]}, {"foe.conditions.slowed": 1}),
    ],
)
def test_an_eidolon_has_the_ability_of_its_kind(name, dice, expect):
    own_ability(name, by("it-eidolon", "act", expect, dice, action=name.replace(" ", "-"), target="foe"))


def test_an_eidolons_later_abilities_wait_for_their_levels_and_an_unknown_one_is_listed():
    low, high = summoner(own="spirit touch"), summoner(own="spirit touch", level=7)
    assert [*low.data["companions"]["eidolon"]["abilities"]] == ["spirit-touch"]
    assert [each for each in high.unautomated if each.startswith("Spark")] == ["Spark Eidolon (Spark Rain): all of it"]


def test_every_eidolon_ability_of_ours_fits_a_sheet():
    for name in loaded(Path(imports.__file__).with_name("eidolons.yaml")):
        assert name in summoner(own=name).data["companions"]["eidolon"]["abilities"]

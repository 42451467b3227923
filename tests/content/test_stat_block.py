from bench import Bench

from turnlog.content.reports.stat_block import stat_block

DRAKE = {
    "name": "Kiln drake", "level": 6, "hp": 90, "ac": 24, "perception": 14, "fortitude": 15, "reflex": 12, "will": 11,
    "size": "large", "traits": ["dragon"], "senses": ["darkvision"], "skills": {"athletics": 16}, "speeds": {"fly": 60},
    "immunities": ["fire"], "resistances": [{"type": "physical", "value": 5, "except": ["silver"]}],
    "strikes": {"claw": {"attack": 17, "damage": ["2d6+7 slashing", "1d4 fire"], "traits": ["agile"]}},
    "abilities": {
        "heat": {"name": "Heat", "passive": True, "text": "It is hot to hold."},
        "breath": {"name": "Breath", "actions": 2, "area": {"cone": 30}, "damage": "6d6 fire"},
    },
    "casting": {"hoard": {"kind": "prepared", "dc": 22, "slots": {"2": 2}, "prepared": {"2": ["spark", "spark"]}}},
    "spells": {"spark": {"rank": 1, "entry": "hoard", "damage": "1 fire"}},
    "notes": "Languages: draconic\nAbout: It sleeps in kilns.",
}  # fmt: skip


def lines(bench):
    block = stat_block(bench.game, bench.game.creatures["drake"])
    rows = [*(row for section in block.sections for row in section), *block.notes]
    return [f"{row.heading}: {', '.join(part.text for part in row.parts) or row.text}" for row in rows]


def test_a_stat_block_is_in_the_books_order():
    assert lines(Bench(drake=DRAKE)) == [
        "Perception: +14, darkvision", "Languages: draconic", "Skills: Athletics +16",
        ": AC 24, Fort +15, Ref +12, Will +11", "HP: 90", "Immunities: fire", "Resistances: physical 5 (except silver)",
        "Heat: It is hot to hold.", "Speed: 25 feet, fly 60 feet",
        "Melee: Claw +17 [+13/+9], 2d6+7 slashing plus 1d4 fire",
        "Hoard: DC 22", "Rank 2: Spark (×2)", "Breath: ", "About: It sleeps in kilns.",
    ]  # fmt: skip


def test_its_numbers_follow_conditions_and_what_is_spent():
    bench = Bench(drake=DRAKE, foe={"hp": 9, "ac": 9})
    bench.do(do="gain", target="drake", condition="enfeebled", value=2)
    bench.do(do="cast", actor="drake", spell="spark", rank=2, targets=["foe"])
    now = {"Skills: Athletics +14", "Melee: Claw +15 [+11/+7], 2d6+5 slashing plus 1d4 fire", "Rank 2: Spark"}
    assert now <= set(lines(bench))


def test_its_spell_dc_and_attack_are_those_that_it_would_use():
    bench = Bench(drake=DRAKE | {"spell_attack": 14})
    bench.do(do="gain", target="drake", condition="frightened", value=2)
    assert "Hoard: DC 20, attack +12" in lines(bench)  # 22 and 14, less 2

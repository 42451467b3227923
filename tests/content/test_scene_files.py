"""A scene as people really save or type it reads like a clean one."""

import json

import pytest

from turnlog.content.documents import LARGEST_FILE, BadFile, parse_document
from turnlog.content.rehearsal import rehearse, set_up
from turnlog.content.scenes import read_scene, samples

CLEAN = """\
title: Café brawl
ruleset: pf2e
creatures:
  no:
    pc: true
    hp: 20
    ac: 15
    current_hp: 9
    size: large
    traits: [undead]
steps:
  - {do: end_turn}
"""


def read(tmp_path, content):
    path = tmp_path / "scene.yaml"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_scene(path)


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "  \r"),
        CLEAN.replace("  ", "\t"),
        CLEAN.replace(" ", "\u00a0"),
        "---\n" + CLEAN,
        f"```yaml\n{CLEAN}```\n",
        CLEAN.replace("    ", "\t"),
        json.dumps(parse_document(CLEAN), indent="\t"),
        CLEAN.replace("pc: true", "PC: Yes").replace("hp: 20", 'HP: "20"').replace("15", "+15.0"),
        CLEAN.replace("current_hp", "Current HP").replace("large", "Large").replace("[undead]", "undead"),
        CLEAN.replace("pf2e", "PF2e").replace("do: end_turn", "Do: End turn").replace("steps:", "house_rules:\nsteps:"),
    ],
    ids=range(15),
)
def test_it_reads_like_the_clean_one(tmp_path, saved):
    scene = read(tmp_path, saved)
    assert scene == read(tmp_path, CLEAN)
    assert (scene.table.title, scene.creatures[0].creature, scene.creatures[0].sheet.current_hp) == (
        "Café brawl",
        "no",
        9,
    )


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}, *a{n - 1}]\n" for n in range(1, 30))


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("", "not a scene"),
        (b"\x89PNG\r\n\x1a\n\x00\x01", "not valid YAML or JSON"),
        ("title: [a\nruleset: x", "at line 2"),
        (CLEAN.replace("ruleset: pf2e\n", ""), '"ruleset" is missing'),
        (CLEAN.replace("steps", "stpes"), "did you mean steps"),
        (CLEAN.replace("ac: 15", "ac: high"), "In the sheet of no: Expected a whole number, got text (at ac)"),
        (CLEAN.replace("ac: 15", "ac: 15\n    ac: 16"), "duplicate key"),
        ('{"ruleset": "pf2e", "ruleset": "sf2e"}', '"ruleset" twice'),
        (CLEAN + "  - start", "Step 2 is not a command"),
        ("ruleset: !!python/object/apply:os.getcwd []", "not valid YAML"),
        (BOMB, "aliases"),
        ("[" * 100_000, "nested more than"),
        (" " * (LARGEST_FILE + 1), "larger than 5 MB"),
    ],
    ids=range(13),
)
def test_a_broken_file_is_refused_with_its_cause(tmp_path, content, words):
    with pytest.raises(BadFile) as caught:
        read(tmp_path, content)
    assert words in str(caught.value)


def test_the_sample_has_four_heroes_and_four_foes():
    game = set_up(read_scene(samples()["salvage-bay"])).game
    assert sorted(each.side for each in game.creatures.values()) == ["foes"] * 4 + ["party"] * 4


def test_a_quoted_distance_and_spellings_that_look_alike_play_the_same(tmp_path):
    zoe = {"pc": True, "hp": 9, "ac": 12, "money": "80 credits"}
    steps = [{"do": "travel", "miles": "2.5", "expect": {"seconds": 3600, "zoe\u0308.money": "80\u00a0credits"}}]
    scene = read(tmp_path, json.dumps({"ruleset": "sf2e", "creatures": {"zoë": zoe}, "steps": steps}))
    assert [played.faults for played in rehearse(scene, set_up(scene))] == [[]]

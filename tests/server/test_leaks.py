"""Roundabout ways by which a hidden creature's name or ID could reach a player."""

import json

import pytest

ANA = {"pc": True, "hp": 20, "ac": 18, "at": [0, 0], "strikes": {"blade": {"attack": 7, "damage": "3 slashing"}}}
FOE = {"hp": 30, "ac": 16, "at": [5, 0]}
LURKER = {"do": "add", "creature": "secret-id", "sheet": FOE | {"name": "Secret name", "unnoticed": True}}
FOG = [[x, y] for x in range(3, 9) for y in range(-3, 4)]
MIST = {"traits": ["cantrip"], "name": "Secret mist", "area": {"emanation": 5}, "zone": {"lasts": "1 minute"}}
FOGGED = [
    {"do": "map", "map": {"fog": FOG}},
    {
        "do": "add",
        "creature": "secret-id",
        "sheet": FOE | {"name": "Secret name", "spell_dc": 15, "spells": {"mist": MIST}},
    },
]
REMOVE = {"do": "remove", "target": "secret-id"}
MURK = {"target": "ana", "condition": "concealed", "observer": "secret-id"}
DIVERT = {"do": "act", "actor": "secret-id", "action": "create-a-diversion"}
DREAD = {"passive": True, "name": "Secret dread", "aura": {"feet": 50, "affects": "all", "conditions": {"clumsy": 1}}}
MAGIC = {"abilities": {"secret-id": DREAD, "call": {"summons": "wisp"}}, "summons": {"wisp": {"hp": 1, "ac": 1}}}
CASES = {
    "its aura and its summons": [
        LURKER | {"sheet": LURKER["sheet"] | MAGIC},
        {"do": "act", "actor": "secret-id", "action": "call", "to": [4, 1]},
    ],
    "its minion outlives it": [
        LURKER,
        {"do": "add", "creature": "pet", "sheet": FOE | {"master": "secret-id"}},
        REMOVE,
    ],
    "a condition toward it": [LURKER, {"do": "gain", **MURK}, {"do": "lose", **MURK}, {"do": "gain", **MURK}, REMOVE],
    "its mark runs out": [LURKER, DIVERT, {"do": "pass_time", "time": "2 minutes"}],
    "its mark outlives it": [LURKER, DIVERT, REMOVE, {"do": "pass_time", "time": "2 minutes"}],
    "a waived refusal": [LURKER, {"do": "strike", "actor": "ana", "target": "secret-id", "override": "a test"}],
    "a newcomer, after a third side found it": [
        LURKER,
        {"do": "add", "creature": "rat", "sheet": FOE | {"side": "vermin", "at": [9, 9]}},
        {"do": "gain", "target": "secret-id", "condition": "observed", "observer": "rat"},
        {"do": "add", "creature": "bo", "sheet": ANA | {"at": [0, 1]}},
    ],
    "a lasting area under the fog": [*FOGGED, {"do": "cast", "actor": "secret-id", "spell": "mist"}],
}


@pytest.mark.parametrize("case", CASES)
async def test_nothing_names_it(venue, case):
    gm = await venue.table(ana=ANA)
    player = await venue.guest(gm, "player", "ana")
    for command in CASES[case]:
        await gm.do(**command)
    await player.look()
    again = await venue.join(player.token)
    heard = json.dumps([player.frames, again.frames])
    assert "secret-id" not in heard and "Secret " not in heard and "concealed ends" not in heard


async def test_a_fogged_square_is_refused_alike_whoever_is_in_it(venue):
    gm = await venue.table(ana=ANA | {"speed": 10})
    player = await venue.guest(gm, "player", "ana")
    tries = [{"do": "stride", "actor": "ana", "to": [5, 0]}, {"do": "strike", "actor": "ana", "square": [5, 0]}]
    answers = []
    for command in FOGGED:
        await gm.do(**command)
        answers.append([(await player.attempt(**each))["message"] for each in tries])
    assert answers[0] == answers[1]


async def test_a_fallen_party_does_not_see_through_walls(venue):
    gm = await venue.table(ana=ANA, foe=FOE)
    await gm.do(do="map", map={"walls": [[3, -9, 3, 9]]})
    player = await venue.guest(gm, "player", "ana")
    await gm.do(do="damage", target="ana", damage="99 fire")
    assert (await player.look())["creatures"]["foe"]["at"] is None


async def test_a_secret_door_leaves_no_seam_in_a_slanted_wall(venue):
    gm = await venue.table(ana=ANA)
    player = await venue.guest(gm, "player", "ana")
    await gm.do(do="map", map={"walls": [[0, 2, 2, 4], [6, 8, 3, 5]], "doors": [{"at": [2, 4, 3, 5], "secret": True}]})
    assert (await player.look())["map"]["walls"] == [[0, 2, 6, 8]]

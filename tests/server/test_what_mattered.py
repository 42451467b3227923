"""The log and the summary name the modifiers that changed a result."""

import json

import pytest

SWORD = {"sword": {"attack": 7, "damage": "1d8+4 slashing"}}
ANA = {"pc": True, "hp": 50, "ac": 18, "strikes": SWORD, "initiative": 8, "at": [0, 0]}
ORC = {"hp": 200, "ac": 18, "reflex": 5, "strikes": SWORD, "initiative": 1, "at": [1, 0]}
SONG = {"rule": "modifier", "to": ["attack", "damage"], "type": "status", "value": 1}
ANTHEM = {"range": 60, "operations": [{"do": "effect", "lasts": "1 minute", "rules": [SONG]}]}
SCARE = {"range": 60, "operations": [{"do": "gain", "condition": "frightened", "value": 2}]}
BLAST = {"range": 60, "save": "reflex", "basic": True, "dc": 15, "damage": "20 fire"}
HEX = {"range": 60, "operations": [{"do": "by-hand", "text": "The target is sickened 1."}]}
LEM = ANA | {"initiative": 9, "at": [0, 5], "abilities": {"anthem": ANTHEM, "scare": SCARE, "blast": BLAST, "hex": HEX}}


async def fight(venue, **sheets):
    gm = await venue.table(**{"lem": LEM, "ana": ANA, "orc": ORC} | sheets)
    player = await venue.guest(gm, "player", "ana")
    await gm.do(do="start")
    return gm, player


async def last_roll(seat):
    entries = (await seat.ask("history", type="history"))["entries"]
    return [
        line["text"] for each in entries for line in each["log"] if " rolls " in line["text"] and ":" in line["text"]
    ][-1]


async def made(seat, name):
    found = (await seat.ask("summary", type="summary"))["summary"]["creatures"]
    [own] = [each for each in found if each["name"] == name]
    return [own[figure] for figure in ("hits_made", "misses_made", "checks_turned", "damage_added")]


async def ana_strikes(gm, d20):
    await gm.do(do="end_turn")
    await gm.do(do="strike", actor="ana", target="orc", dice={"d20": [d20], "d8": [5]})


@pytest.mark.parametrize(
    ("d20", "verdict", "credit"),
    [
        (9, "17, miss", [0, 0, 0, 0]),
        (10, "18, hit, thanks to Lem's Anthem", [1, 0, 0, 10]),  # all of 5 + 4 + 1
        (11, "19, hit", [0, 0, 0, 1]),  # only the point of damage
    ],
)
async def test_a_bonus_is_named_and_credited_only_if_it_made_the_hit(venue, d20, verdict, credit):
    gm, player = await fight(venue)
    await gm.do(do="act", actor="lem", action="anthem", target="ana")
    await ana_strikes(gm, d20)
    assert (await last_roll(player)).endswith(f": {verdict}")
    assert await made(player, "Lem") == await made(gm, "Lem") == credit


async def test_a_hit_that_is_made_critical_is_credited_with_what_that_added(venue):
    gm, player = await fight(venue, orc=ORC | {"ac": 16})
    await gm.do(do="act", actor="lem", action="anthem", target="ana")
    await ana_strikes(gm, 18)
    assert (await last_roll(player)).endswith("26, critical hit, thanks to Lem's Anthem")
    assert await made(player, "Lem") == [1, 0, 0, 11]  # 2 × 10, against 9 without it


async def test_flanking_is_credited_to_the_partner(venue):
    gm, player = await fight(venue, lem=LEM | {"at": [2, 0]})
    await ana_strikes(gm, 9)
    assert (await last_roll(player)).endswith("16, hit, thanks to flanking with Lem")
    assert await made(player, "Lem") == [1, 0, 0, 9]


async def test_modifiers_that_mattered_only_together_are_both_named(venue):
    gm, player = await fight(venue)
    await gm.do(do="act", actor="lem", action="anthem", target="ana")
    await gm.do(do="act", actor="lem", action="scare", target="orc")
    await ana_strikes(gm, 10)  # 18 against 16; 17 against 18 with neither
    assert (await last_roll(player)).endswith("hit, thanks to Lem's Anthem and Orc being frightened 2 (Lem's doing)")
    assert await made(player, "Lem") == [1, 0, 0, 10]


async def test_a_penalty_makes_a_foe_miss_and_fail_a_save_and_tells_none_of_its_numbers(venue):
    gm, player = await fight(
        venue, orc=ORC | {"strikes": {"sword": {"attack": 4057, "damage": "1 slashing"}}}, ana=ANA | {"ac": 4066}
    )
    await gm.do(do="act", actor="lem", action="scare", target="orc")
    await gm.do(do="act", actor="lem", action="blast", target="orc", dice={"d20": [10]})  # 13, and 15 without it
    await gm.do(do="end_turn")
    await gm.do(do="end_turn")
    await gm.do(do="strike", actor="orc", target="ana", dice={"d20": [10]})
    assert (await last_roll(player)).endswith(": miss, because of Orc being frightened 2 (Lem's doing)")
    assert await made(player, "Lem") == [0, 1, 1, 10]  # 20, against half
    assert "4057" not in json.dumps(player.frames)


async def test_a_bonus_did_not_matter_if_a_weaker_one_would_have_served(venue):
    better = {"range": 60, "operations": [{"do": "effect", "lasts": "1 minute", "rules": [SONG | {"value": 2}]}]}
    gm, player = await fight(venue, lem=LEM | {"abilities": {"anthem": ANTHEM, "heroism": better}})
    for action in ("anthem", "heroism"):
        await gm.do(do="act", actor="lem", action=action, target="ana")
    await ana_strikes(gm, 10)
    assert (await last_roll(player)).endswith("19, hit")


async def test_a_rule_that_would_have_given_the_same_degree_leaves_nothing_to_say(venue):
    evasion = {
        "passive": True,
        "rules": [{"rule": "degree", "to": "reflex", "change": {"success": "critical-success"}}],
    }
    lucky = {"range": 60, "operations": [{"do": "effect", "lasts": "1 minute", "rules": [SONG | {"to": "reflex"}]}]}
    lem = LEM | {"abilities": {"luck": lucky, "blast": BLAST}}
    gm, _ = await fight(venue, lem=lem, ana=ANA | {"reflex": 10, "abilities": {"evasion": evasion}})
    await gm.do(do="act", actor="lem", action="luck", target="ana")
    await gm.do(do="act", actor="lem", action="blast", target="ana", dice={"d20": [14]})
    assert (await last_roll(gm)).endswith("25 against 15, critical success")


async def test_a_foes_own_bonus_is_named_only_to_the_gm_and_a_house_rule_hides_the_rest(venue):
    guard = {"operations": [{"do": "effect", "to": "self", "lasts": "1 minute", "rules": [SONG | {"to": "ac"}]}]}
    gm, player = await fight(venue, orc=ORC | {"initiative": 20, "abilities": {"guard": guard}})
    await gm.do(do="act", actor="orc", action="guard")
    await gm.do(do="end_turn")
    await ana_strikes(gm, 11)
    assert (await last_roll(gm)).endswith("miss, because of Orc's Guard")
    assert (await last_roll(player)).endswith("18, miss")
    await gm.do(do="house_rules", rules={"players_see_what_mattered": False})
    await gm.do(do="act", actor="lem", action="anthem", target="ana", override="out of turn")
    await gm.do(do="strike", actor="ana", target="orc", dice={"d20": [16]})
    assert (await last_roll(gm)).endswith("thanks to Lem's Anthem")
    assert (await last_roll(player)).endswith("19, hit")
    assert await made(player, "Lem") == [0, 0, 0, 0]


async def test_the_gms_summary_lists_the_cards_that_nobody_resolved(venue):
    gm, player = await fight(venue)
    for _ in range(3):
        await gm.do(do="act", actor="lem", action="hex", target="orc")
    await gm.do(do="card", card=1)
    await gm.do(do="card", card=2, button=0)
    await gm.do(do="end")
    [left] = (await gm.ask("summary", type="summary"))["summary"]["unresolved"]
    assert (left["card"], left["round"], left["whose"], left["label"]) == (3, 1, "Lem", "Hex")
    assert "Lem uses Hex on Orc" in json.dumps(await gm.ask("why", type="why", at=left["at"]))
    assert (await player.ask("summary", type="summary"))["summary"]["unresolved"] == []


async def test_a_foe_that_was_tripped_is_credited_to_whoever_tripped_it(venue):
    gm, player = await fight(venue, lem=LEM | {"at": [1, 1], "skills": {"athletics": 5}})
    await gm.do(do="act", actor="lem", action="trip", target="orc", dice={"d20": [10]})
    await ana_strikes(gm, 9)
    assert (await last_roll(player)).endswith("16, hit, thanks to Orc being off-guard (Lem's doing)")
    assert await made(player, "Lem") == [1, 0, 0, 9]


@pytest.mark.parametrize(
    ("d20s", "credit"),
    [
        ([10, 2], [1, 0, 0, 10]),  # the first hit, of 5 + 4 + 1
        ([18, 15], [1, 0, 0, 11]),  # a point of the first, and all of the second
        ([11, 19], [0, 0, 0, 2]),  # a point of each
    ],
)
async def test_strikes_whose_damage_is_combined_are_credited_one_by_one(venue, d20s, credit):
    flurry = {"combine_damage": True, "operations": [{"do": "strike"}, {"do": "strike"}]}
    gm, _ = await fight(venue, ana=ANA | {"abilities": {"flurry": flurry}})
    await gm.do(do="act", actor="lem", action="anthem", target="ana")
    await gm.do(do="end_turn")
    await gm.do(do="act", actor="ana", action="flurry", target="orc", dice={"d20": d20s, "d8": [5, 5]})
    assert await made(gm, "Lem") == credit


async def test_splash_is_credited_to_nobody_as_a_miss_would_have_dealt_it(venue):
    bomb = {"bomb": {"attack": 7, "damage": "1d8 fire + 3 splash fire", "range": 20}}
    gm, _ = await fight(venue, ana=ANA | {"strikes": bomb}, rat=ORC | {"at": [2, 0], "initiative": 0})
    await gm.do(do="act", actor="lem", action="anthem", target="ana")
    await ana_strikes(gm, 10)
    assert await made(gm, "Lem") == [1, 0, 0, 6]  # 5 + 1


async def test_a_spells_own_damage_is_no_bonus_though_it_leaves_an_effect(venue):
    steps = [{"do": "effect", "to": "self", "lasts": "1 minute"}, {"do": "damage", "damage": "4d6 fire"}]
    gm, _ = await fight(venue, lem=LEM | {"abilities": {"blaze": {"range": 60, "operations": steps}}})
    await gm.do(do="act", actor="lem", action="blaze", target="orc")
    assert await made(gm, "Lem") == [0, 0, 0, 0]


async def test_an_aura_is_not_put_down_to_a_nearer_foe_that_has_the_same_one(venue):
    banner = {"abilities": {"banner": {"passive": True, "aura": {"feet": 60, "affects": "allies", "rules": [SONG]}}}}
    gm, player = await fight(venue, lem=LEM | banner, orc=ORC | banner)
    await ana_strikes(gm, 10)
    assert (await last_roll(player)).endswith("hit, thanks to Lem's Banner")
    assert await made(player, "Lem") == [1, 0, 0, 10]


async def test_a_bonus_that_the_first_roll_used_up_is_named_in_the_reroll(venue):
    once = {"do": "effect", "lasts": "1 minute", "ends_on": ["checking"], "rules": [SONG | {"to": "attack"}]}
    lem = LEM | {"abilities": {"guidance": {"range": 60, "operations": [once]}}}
    gm, player = await fight(venue, lem=lem, ana=ANA | {"hero_points": 1})
    await gm.do(do="act", actor="lem", action="guidance", target="ana")
    await ana_strikes(gm, 2)
    await gm.do(do="reroll", actor="ana", dice={"d20": [10], "d8": [5]})
    assert (await last_roll(player)).endswith("18, hit, thanks to Guidance")
    assert await made(player, "Lem") == [1, 0, 0, 9]


async def test_a_penalty_on_a_creature_in_the_fog_does_not_name_it(venue):
    blast = {key: value for key, value in BLAST.items() if key != "dc"}
    orc = ORC | {"name": "Secret name", "at": [7, 7], "class_dc": 20, "abilities": {"blast": blast}}
    gm = await venue.table(lem=LEM, ana=ANA | {"reflex": 0})
    await gm.do(do="map", map={"size": [9, 9], "fog": [[7, 7]]})
    await gm.do(do="add", creature="orc", sheet=orc)
    player = await venue.guest(gm, "player", "ana")
    await gm.do(do="gain", target="orc", condition="frightened", value=2, source="lem")
    await gm.do(do="act", actor="orc", action="blast", target="ana", dice={"d20": [18]})
    assert "success, thanks to Secret name being frightened" in await last_roll(gm)
    assert (await last_roll(player)).endswith("18, success")
    assert "Secret name" not in json.dumps(player.frames)


async def test_cover_that_turned_a_reflex_save_is_named(venue):
    burst = BLAST | {"area": {"burst": 5}}
    gm, _ = await fight(venue, orc=ORC | {"abilities": {"blast": burst}}, lem=LEM | {"reflex": 0})
    await gm.do(do="act", actor="lem", action="take-cover")
    await gm.do(do="act", actor="orc", action="blast", origin=[0, 5], dice={"d20": [13]}, override="out of turn")
    assert (await last_roll(gm)).endswith("15 against 15, success, thanks to cover")

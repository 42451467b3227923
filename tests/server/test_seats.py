"""What each role may do and know."""

import json
import re

import pytest
from wire import FOE, HERO

# Every number on this sheet is a prime that play cannot produce by chance.
SECRETIVE = FOE | {
    "notes": "a traitor", "spell_dc": 5003, "slots": {"1": 6007}, "resistances": [{"type": "slashing", "value": 2}],
    "reactions": ["reactive-strike"], "immunities": ["fear"],
    "spells": {"hex": {"save": "will", "conditions": {"sickened": 1}}},
}  # fmt: skip


@pytest.fixture
async def gm(venue):
    return await venue.table(hero=HERO, friend=HERO | {"initiative": 19}, foe=SECRETIVE)


@pytest.mark.parametrize(
    "command",
    [
        {"do": "strike", "actor": "friend", "target": "foe"},
        {"do": "strike", "actor": "foe", "target": "nobody"},
        {"do": "strike", "actor": "hero", "target": "foe", "override": "I insist"},
        {"do": "act", "actor": "hero", "action": "trip", "target": "foe", "dc": 1},
        {"do": "act", "actor": "hero", "action": "escape", "dc": 1},
        {"do": "act", "actor": "hero", "action": "demoralize", "target": "foe", "stat": "athletics"},
        {"do": "draw", "light": "bright"},
        {"do": "check", "actor": "foe", "stat": "will"},
        {"do": "damage", "target": "foe", "damage": "9 fire"},
        {"do": "heal", "target": "hero", "amount": 9},
        {"do": "undo"},
        {"do": "end"},
        {"do": "house_rules", "rules": {"lenient": True}},
    ],
)
async def test_a_player_commands_only_their_own_creatures(venue, gm, command):
    assert (await (await venue.guest(gm, "player", "hero")).attempt(**command))["code"] == "forbidden"


async def test_a_player_ends_only_their_own_turn(venue, gm):
    player = await venue.guest(gm, "player", "hero")
    await gm.do(do="start")
    await player.do(do="end_turn", actor="hero")
    assert (await player.attempt(do="end_turn", actor="hero"))["code"] == "not-your-turn"
    assert (await player.attempt(do="end_turn"))["code"] == "forbidden"
    assert (await player.attempt(do="strike", actor="hero", target="foe"))["code"] == "not-your-turn"
    assert (await player.look())["turn"] == "friend"


@pytest.mark.parametrize("role", ["player", "spectator", "auditor"])
async def test_only_the_gm_invites_and_watchers_send_nothing(venue, gm, role):
    guest = await venue.guest(gm, role)
    assert (await guest.ask("invited", type="invite", role="gm"))["code"] == "forbidden"
    assert (await guest.attempt(do="check", actor="hero", stat="will"))["code"] == "forbidden"
    assert (await guest.ask("offers", type="offers", actor="foe"))["code"] == "forbidden"
    assert (await guest.ask("preview", type="preview", command={"do": "stride", "actor": "foe"}))["preview"][
        "code"
    ] == "forbidden"


async def test_no_frame_to_a_player_holds_a_foes_numbers(venue, gm):
    player, auditor = await venue.guest(gm, "player", "hero"), await venue.guest(gm, "auditor", secrets=True)
    await gm.do(do="start")
    await player.ask("offers", type="offers", actor="hero")
    await player.do(do="strike", actor="hero", target="foe", dice={"d20": [20]})
    await gm.do(do="overrule", actor="hero", degree="success", override="a traitor lets it land", dice={"d8": [3]})
    await player.do(do="act", actor="hero", action="demoralize", target="foe")
    await player.do(do="stride", actor="hero")
    assert ((await player.look())["prompts"], (await player.look())["waiting"]) == ([], True)
    await gm.do(do="answer", actor="foe", choice="reactive-strike", dice={"d20": [10]})
    await gm.do(do="cast", actor="foe", spell="hex", targets=["hero"], override="a traitor cheats")
    await gm.do(do="heal", target="foe", amount=1)
    await gm.do(do="temp_hp", target="foe", amount=8191)
    await gm.do(do="check", actor="hero", stat="will", dc=9001)
    await gm.do(do="undo")
    await player.look()
    again = await venue.join(player.token, after=player.welcome["cursor"])
    await auditor.look()

    def numbers(*wires):
        text = re.sub(
            r'"[0-9a-f]{8,}"', "", json.dumps([wire.frames for wire in wires], ensure_ascii=False)
        )  # ids and cursors
        return set(re.findall(r"\d{4}|traitor|resistance|fear effects", text))

    assert numbers(player, again) == set()
    assert {"1013", "4057", "5003", "6007", "7919", "8191", "9001", "traitor", "resistance"} <= numbers(auditor)
    assert set((await player.look())["creatures"]["foe"]).isdisjoint({"hp", "ac", "actions", "slots", "level"})
    assert (await player.look())["creatures"]["friend"]["hp"] == 31


async def test_a_secret_check_and_its_undoing_reach_no_player_and_move_no_cursor(venue, gm):
    player = await venue.guest(gm, "player", "hero")
    await gm.do(do="check", actor="hero", stat="perception", dc=15, secret=True)
    assert (await player.attempt(do="reroll", actor="hero"))["message"] == "Hero made no check in the latest command."
    await gm.do(do="undo")
    await gm.do(do="redo")
    assert (await player.ask("state", type="look"))["cursor"] == player.welcome["cursor"]
    assert not player.updates
    assert (await venue.join(player.token)).welcome == player.welcome


async def test_the_sender_of_a_secret_check_gets_an_update_with_nothing_in_it(venue, gm):
    player = await venue.guest(gm, "player", "hero")
    await player.do(do="check", actor="hero", stat="stealth", secret=True)
    assert [(update["patch"], update["log"]) for update in player.updates] == [({}, [])]


async def test_a_players_faces_are_not_used_for_a_foes_rolls(venue):
    mage = HERO | {"spell_dc": 15, "spells": {"hex": {"save": "will", "traits": ["cantrip"]}}}
    gm = await venue.table(mage=mage, foe=FOE)
    await (await venue.guest(gm, "player", "mage")).do(
        do="cast", actor="mage", spell="hex", targets=["foe"], dice={"d20": [1]}
    )
    await gm.look()
    assert "real dice" not in gm.updates[-1]["log"][1]["working"][0]


async def test_an_impossible_total_is_no_free_look_at_the_servers_die(venue):
    gm = await venue.table(
        hero=HERO | {"strikes": {"blade": {"attack": 99, "damage": "1d8 slashing"}}}, foe={"hp": 9, "ac": 1}
    )
    player = await venue.guest(gm, "player", "hero")
    await player.do(do="strike", actor="hero", target="foe", totals=[99])
    assert (await player.look())["prompts"][0]["roll"]["sides"] == 8


async def test_an_id_that_has_gone_to_a_foe_is_no_longer_the_players(venue, gm):
    player = await venue.guest(gm, "player", "hero")
    await gm.do(do="remove", target="hero")
    await gm.do(do="add", creature="hero", sheet=FOE)
    assert "hp" not in (await player.look())["creatures"]["hero"]
    assert (await player.attempt(do="stride", actor="hero"))["code"] == "forbidden"

"""Two games that differ only in what a player may not know send that player the same frames."""

import json
import random
import re

import pytest
from random_play import cast_of, next_command
from wire import HERO

from turnlog.projections.views.shapes import patched

OPEN_CAST = ("knight", "adept", "gnats", "turret")
ROOM = {
    "size": [30, 12],
    "walls": [[0, 8, 9, 8], [9, 0, 9, 3]],
    "fog": [[x, y] for x in range(20, 30) for y in range(12)],
}
# These would reach the secret creature; after `end`, it would roll for a new place in the order, and so for its pause.
LEFT_OUT = ("undo", "redo", "overrule", "reroll", "add", "map", "remove", "reorder", "prefer", "end")
LAIR = [[x, y] for x in range(13, 18) for y in range(12)]  # in plain view, but out of everyone's way
IDS_AND_TIMES = r"[0-9a-f]{8,}|\d{4}-\d\d-\d\d \d\d:\d\d:\d\d"


def secrets(rng, name, ruleset):
    """An unnoticed creature, a secret door and a fogged room, all of which differ between the games."""
    sheet = {
        "hp": rng.randint(5000, 9000),
        **dict.fromkeys(("eac", "kac") if ruleset == "sf1e" else ("ac",), rng.randint(10, 20)),
        "unnoticed": True,
        "at": rng.choice(LAIR),
        "light": 10,
        "abilities": abilities(rng, name),
    }
    door = rng.randint(1, 7)
    walls = [[0, 10, door, 10], [door + 1, 10, 9, 10], [rng.randint(22, 28), 0, rng.randint(22, 28), 12]]
    layers = {"walls": walls, "doors": [{"at": [door, 10, door + 1, 10], "secret": True}], "difficult": [[25, door]]}
    return [{"do": "draw", "add": layers}, {"do": "add", "creature": name, "sheet": sheet | {"initiative": -5}}]


def abilities(rng, name):
    """What it does by itself differs between the games. A question holds the table up, so both ask alike."""
    card = {"do": "by-hand", "text": f"{name} takes {rng.randint(1, 9)} fire damage."}
    brooding = {"rule": "trigger", "events": [rng.choice(["starts-turn", "ends-turn", "took-damage"])], "who": "anyone"}
    brooding |= {"aim": "self", "operations": [card, {"do": "heal", "amount": rng.randint(1, 9)}]}
    asking = {"rule": "trigger", "events": ["ends-turn"], "who": "self", "offer": "free", "operations": [card]}
    return {f"{name}-{each}": {"passive": True, "rules": [rule]} for each, rule in enumerate((brooding, asking))}


def in_secret(rng, name):
    return rng.choice([
        {"do": "adjust", "target": name, "at": rng.choice(LAIR)},
        {"do": "temp_hp", "target": name, "amount": 3, "override": "a secret reason"},
        {"do": "damage", "target": name, "damage": "1 fire"},
        {"do": "heal", "target": name, "amount": 2},
        {"do": "gain", "target": name, "condition": "sickened", "lasts": "1 round", "source": name},
        {"do": "effect", "target": name, "name": "plot"},
        {"do": "check", "actor": name, "stat": "stealth", "dc": 10},
        {"do": "check", "actor": "knight", "stat": "perception", "dc": 10, "secret": True},
        {"do": "draw", "add": {"difficult": [[rng.randint(21, 29), 3]]}},
    ])  # fmt: skip


async def played(venue, seed, name, ruleset):
    """The player's frames. `seed` drives all that is open, and `name` all that is secret."""
    open_rng, secret_rng = random.Random(seed), random.Random(f"{seed} {name}")
    gm = await venue.table()
    await gm.do(do="house_rules", ruleset=ruleset)
    await gm.do(do="map", map=ROOM)
    for each in OPEN_CAST:
        sheet = {key: value for key, value in cast_of(ruleset)[each].items() if key not in ("hero_points", "rerolls")}
        await gm.do(do="add", creature=each, sheet=sheet)
    player = await venue.guest(gm, "player", "knight")
    for command in secrets(secret_rng, name, ruleset):
        await gm.do(**command)
    for _ in range(250):
        state = await gm.look()
        while not state["prompts"] and secret_rng.random() < 0.3:
            answer = await gm.attempt(**in_secret(secret_rng, name))
            if answer["type"] == "ack" and secret_rng.random() < 0.3:
                await gm.do(do="undo")
        if state["cards"] and state["cards"][0]["actor"] == name and not state["prompts"]:
            await gm.attempt(do="card", card=state["cards"][0]["id"], button=secret_rng.choice([0, None]))
        if state["prompts"] and state["prompts"][0]["actor"] == name:
            choice = secret_rng.choice(state["prompts"][0]["choices"])
            await gm.do(do="answer", actor=name, choice=choice, dice=faces(open_rng))
            continue
        if state["turn"] == name:
            await gm.attempt(do="stride", actor=name, to=secret_rng.choice(LAIR))
            await gm.do(do="end_turn", dice=faces(open_rng))
            continue
        del state["creatures"][name]
        state["cards"] = []
        command = next_command(open_rng, state) | {"dice": faces(open_rng)}
        if command["do"] not in LEFT_OUT:
            await gm.attempt(**command)
        await player.attempt("x", do="strike", actor="knight", target="nobody", with_="sword")
        await player.ask("preview", type="preview", command={"do": "stride", "actor": "knight", "to": [14, 5]})
    await player.ask("offers", type="offers", actor="knight")
    await player.look()
    again = await venue.join(player.token, after=player.welcome["cursor"])
    assert "unnoticed" in (await gm.look())["creatures"][name]["conditions"]
    assert again.updates == player.updates
    assert f"{name} takes" in json.dumps(gm.updates)
    await audited(player, open_rng)
    text = json.dumps(player.frames, ensure_ascii=False, indent=0)
    assert name not in (text + json.dumps(again.frames)).lower()
    return re.sub(IDS_AND_TIMES, "ID", text).split("\n")


async def audited(player, rng):
    """Every question about the past. The seconds that turns took are all that may differ."""
    await player.ask("history", type="history", limit=500)
    cursors = [each["cursor"] for each in player.frames[-1]["entries"]]
    await player.ask("history", type="history", limit=5, creature="gnats", seat="GM", kinds=["typed", "override"])
    for at in cursors[::5]:  # as the timeline does
        await player.ask("state", type="look", at=at)
    for at in rng.sample(cursors, 6):
        await player.ask("why", type="why", at=at)
        await player.ask("why", type="why", at=at, creature=rng.choice(OPEN_CAST), of=rng.choice(["ac", "hp", "at"]))
        await player.ask("trial", type="what_if", at=at)
    await player.ask("ack", type="dispute", id="d", at=at)
    await player.ask("file", type="report", at=at)
    await player.ask("summary", type="summary")
    summary = player.frames.pop()["summary"]
    player.frames += [summary["seats"], *(each | {"turn_seconds": []} for each in summary["creatures"])]


def faces(rng):
    return {f"d{sides}": [rng.randint(1, sides) for _ in range(25)] for sides in (3, 4, 6, 8, 10, 20, 100)}


@pytest.mark.parametrize("ruleset", ["sf2e", "sf1e"])
@pytest.mark.parametrize("seed", [0, 1])
async def test_what_a_player_may_not_know_makes_no_difference_to_their_frames(venue, ruleset, seed):
    one, other = await played(venue, seed, "zyxt", ruleset), await played(venue, seed, "quorvath", ruleset)
    assert sum('"update"' in line for line in one) > 50
    assert one == other


LURKER = {
    "hp": 9,
    "ac": 9,
    "unnoticed": True,
    "initiative": 10,
    "at": [1, 0],
    "strikes": {"claw": {"attack": 30, "damage": "1 slashing"}},
}


async def test_an_unnoticed_creature_is_a_pause_and_is_refused_like_one_that_does_not_exist(venue):
    gm = await venue.table(hero=HERO | {"at": [0, 0]})
    player = await venue.guest(gm, "player", "hero")
    absent = await player.attempt("x", do="strike", actor="hero", target="lurker")
    await gm.do(do="add", creature="lurker", sheet=LURKER)
    assert await player.attempt("x", do="strike", actor="hero", target="lurker") == absent
    await gm.do(do="start")
    await player.do(do="end_turn")
    state = await player.look()
    assert (state["turn"], state["waiting"], state["order"]) == (None, True, ["hero"])
    assert (await player.attempt(do="stride", actor="hero", to=[0, 1]))["message"] == "It is not Hero's turn."
    assert "urker" not in json.dumps(player.updates)

    await gm.do(do="strike", actor="lurker", target="hero")
    assert (await player.look())["turn"] == "lurker"
    await gm.do(do="undo")
    assert await player.look() == state
    held = player.welcome["state"]
    for update in player.updates:
        held = patched(held, update["patch"])
    assert held == state


async def test_a_creature_behind_a_door_is_only_a_name_until_the_door_opens(venue):
    gm = await venue.table(hero=HERO | {"at": [0, 0]}, foe={"hp": 9, "ac": 9, "at": [3, 0]})
    await gm.do(do="draw", add={"walls": [[1, -9, 1, 0], [1, 1, 1, 9]], "doors": [{"at": [1, 0, 1, 1]}]})
    player = await venue.guest(gm, "player", "hero")
    await gm.do(do="damage", target="foe", damage="1d4 fire")
    await gm.do(do="stride", actor="foe", to=[4, 0])
    foe = (await player.look())["creatures"]["foe"]
    assert (foe["at"], foe["detection"], foe["health"], player.updates) == (None, "undetected", "unknown", [])
    assert "don't know where" in (await player.attempt(do="strike", actor="hero", target="foe"))["message"]
    await player.do(do="act", actor="hero", action="door")
    assert (await player.look())["creatures"]["foe"]["at"] == [4, 0]


async def test_an_empty_square_and_a_miss_read_the_same_and_an_area_rolls_whoever_is_in_it(venue):
    burst = {"area": {"burst": 5}, "save": "reflex", "basic": True, "dc": 99, "damage": "1d4 fire"}
    gm = await venue.table(
        hero=HERO | {"at": [0, 0], "abilities": {"boom": burst}}, lurker=LURKER | {"ac": 999, "hp": 99}
    )
    player = await venue.guest(gm, "player", "hero")
    for square in ([1, 0], [0, 1]):
        await player.do(do="strike", actor="hero", square=square)
    for origin in ([2, 0], [7, 7]):
        await player.do(do="act", actor="hero", action="boom", origin=origin, dice={"d4": [2]})
    logs = [update["log"] for update in player.updates]
    assert (logs[0], logs[2]) == (logs[1], logs[3])
    # A player cannot give a foe's save, and only a natural 20 keeps it from being a critical failure.
    assert 99 - (await gm.look())["creatures"]["lurker"]["hp"] in (2 * 2, 2)


async def test_a_player_is_not_told_whether_hiding_worked(venue):
    gm = await venue.table(hero=HERO, foe={"hp": 9, "ac": 9})
    player = await venue.guest(gm, "player", "hero")
    for face in (1, 20):
        await gm.do(do="act", actor="hero", action="hide", dice={"d20": [face]})
    await player.look()
    assert (await gm.look())["creatures"]["hero"]["conditions"] == {"hidden": True}
    assert [(update["patch"], len(update["log"])) for update in player.updates] == [({}, 1), ({}, 1)]


async def test_the_gm_alone_can_look_as_any_seat(venue):
    gm = await venue.table(hero=HERO, lurker=LURKER)
    player = await venue.guest(gm, "player", "hero")
    seats = {seat["role"]: seat["seat"] for seat in (await gm.ask("seats", type="seats"))["seats"]}
    assert (await gm.ask("state", type="look", seat=seats["player"]))["state"] == await player.look()
    assert (await player.ask("state", type="look", seat=seats["gm"]))["code"] == "forbidden"
    assert (await player.ask("seats", type="seats"))["code"] == "forbidden"


async def test_a_path_preview_warns_only_of_reactions_that_have_been_seen(venue):
    guard = {"hp": 9, "ac": 9, "at": [1, 0], "reactions": ["reactive-strike"], "strikes": LURKER["strikes"]}
    gm = await venue.table(hero=HERO | {"at": [0, 0]}, guard=guard)
    player = await venue.guest(gm, "player", "hero")

    async def plan(seat):
        preview = (await seat.ask("preview", type="preview", command={"do": "stride", "actor": "hero", "to": [0, 8]}))[
            "preview"
        ]
        return [len(leg) for leg in preview["legs"]], preview["feet"], preview.get("risks", [])

    assert (await plan(player), await plan(gm)) == (([5, 3], 40, []), ([5, 3], 40, ["guard"]))
    await player.do(do="act", actor="hero", action="interact")
    await gm.do(do="answer", actor="guard", choice="reactive-strike")
    assert await plan(player) == ([5, 3], 40, ["guard"])


async def test_an_affliction_shows_only_its_symptoms_until_it_is_revealed(venue):
    gm = await venue.table(hero=HERO)
    player = await venue.guest(gm, "player", "hero")
    stages = [{"damage": "1 poison", "conditions": {"clumsy": 1}, "lasts": "7 rounds"}]
    await gm.do(do="expose", target="hero", affliction={"name": "nightcap", "dc": 99, "stages": stages})
    await gm.do(do="pass_time", time="1 minute")
    hero = (await player.look())["creatures"]["hero"]
    assert (hero["conditions"], hero["afflictions"], hero["hp"]) == ({"clumsy": 1}, {}, 29)
    assert not re.search("nightcap|stage|4 rounds", json.dumps(player.frames))
    await gm.do(do="reveal", target="hero", fact="afflictions")
    assert (await player.look())["creatures"]["hero"]["afflictions"] == {"nightcap": 1}


async def test_a_what_if_is_refused_alike_whether_or_not_someone_unseen_was_there(venue):
    gm = await venue.table(hero=HERO | {"at": [0, 0]}, lurker=LURKER | {"ac": 999})
    player, answers = await venue.guest(gm, "player", "hero"), []
    for square in ([1, 0], [0, 1]):
        await player.do(do="strike", actor="hero", square=square)
        answers.append(await player.ask("trial", type="what_if", at=player.updates[-1]["cursor"]))
    assert answers[0] == answers[1]
    await gm.do(do="ask", stat="will", targets=["hero"])
    await player.look()
    assert (await player.ask("trial", type="what_if", at=player.updates[-1]["cursor"]))["type"] == "trial"


async def test_no_question_finds_an_unseen_creature_its_skills_or_what_befell_it(venue):
    orc = {"name": "Orc", "hp": 99, "ac": 9, "at": [5, 5], "skills": {"cult-lore": 9}}
    gm = await venue.table(hero=HERO | {"at": [0, 0]}, guard=orc, lurker=LURKER | {"name": "Orc"})
    player = await venue.guest(gm, "player", "hero")
    await gm.do(do="damage", target="guard", damage="1")
    found = [(await player.ask("history", type="history", creature=each))["entries"] for each in ("guard", "lurker")]
    assert [len(each) for each in found] == [2, 0]
    asked = [await player.ask("why", type="why", creature="guard", of=of) for of in ("cult-lore", "sea-lore", "dead")]
    assert [(each["type"], each["why"].get("causes")) for each in asked] == [("why", None)] * 3


async def test_a_take_back_request_outlasts_the_undoing_of_a_secret_move(venue):
    gm = await venue.table(hero=HERO | {"at": [0, 0]}, lurker=LURKER)
    player = await venue.guest(gm, "player", "hero")
    await player.do(do="step", actor="hero", to=[0, 1])
    await player.ask("ack", type="take_back", id="t")
    told = len(player.updates)
    await gm.do(do="damage", target="lurker", damage="1")
    await gm.do(do="undo")
    assert (len((await player.look())["take_backs"]), len(player.updates)) == (1, told)
    await gm.do(do="undo")
    assert (await player.look())["take_backs"] == []

"""Offers that are sent when they change."""

import asyncio
import json
import random
import zlib

import pytest
from bench import Bench
from large_sheets import caster, lair_creatures
from random_play import additions, next_command
from wire import FOE, HERO

from turnlog.referee.decide import GM
from turnlog.referee.offers import offers
from turnlog.referee.offers.spellbook import listings
from turnlog.server.offers.menus import MenuKeeper


class Follower:
    """Puts a socket's `watched` messages together again, as the page does."""

    def __init__(self, wire):
        self.wire, self.values, self.menus, self._read = wire, [], {}, 0

    async def watch(self, **wanted):
        await self.wire.ask("watched", type="watch", ref="r", **wanted)
        return await self.catch_up()

    async def catch_up(self):
        """Offers follow an update, from a task that pauses as it likes."""
        await asyncio.gather(*(each for each in asyncio.all_tasks() if each.get_coro().__name__ == "_tell_all"))
        await self.wire.look()
        news = [frame for frame in self.wire.frames[self._read :] if frame["type"] == "watched"]
        self._read = len(self.wire.frames)
        for frame in news:
            self.values = ([] if frame.get("anew") else self.values) + frame.get("values", [])
            self.menus = {name: self._menu(e) if e else self.menus[name] for name, e in frame["offers"].items()}
        return news

    def _menu(self, listing):
        rows = ([self.values[place] for place in row] for row in listing["rows"])
        return [offer | {"why_not": why_not, "targets": targets} for offer, why_not, targets in rows]

    def offer(self, actor, label):
        return next((each for each in self.menus[actor] if each["label"] == label), None)


def essence(offer):
    """What a watched offer has in common with one that is asked for."""
    command = {key: value for key, value in offer["command"].items() if key != "actor"}
    nearest = list(offer.get("targets", {}).items())[:1]
    if "It is not" in (offer.get("why_not") or "") or "waiting" in (offer.get("why_not") or ""):
        nearest = [(name, each.get("code"), each.get("modifier"), each.get("working")) for name, each in nearest]
    return offer | {"command": command, "targets": nearest, "squares": None, "why_not": offer.get("why_not")}


@pytest.mark.parametrize("seed", range(2))
async def test_watched_offers_are_always_those_that_asking_gives(venue, seed):
    rng, gm = random.Random(seed), await venue.table()
    for command in additions():
        await gm.do(**command)
    own = [name for name, each in (await gm.look())["creatures"].items() if each["pc"]][seed % 2]
    followers = Follower(await venue.join(gm.token)), Follower(await venue.guest(gm, "player", own))
    await followers[0].watch(turn=True)
    await followers[1].watch(in_full=[own])
    await gm.do(do="start")
    compared = 0
    for _ in range(45):
        await gm.attempt(**next_command(rng, await gm.look()))
        for follower, in_full in zip(followers, (False, True), strict=True):
            await follower.catch_up()
            for actor, menu in follower.menus.items():
                asked = (await follower.wire.ask("offers", type="offers", actor=actor, brief=True))["offers"]
                shown = [each for each in asked if in_full or each["group"] != "action" or each.get("handy")]
                assert list(map(essence, menu)) == list(map(essence, shown))
                compared += 1
    assert compared > 45


async def test_a_waiting_player_is_sent_nothing_for_talk_or_for_others_blows(venue):
    second = HERO | {"initiative": 10}
    gm = await venue.table(ana=HERO, ben=second, orc=FOE)
    await gm.do(do="start")
    ben = Follower(await venue.guest(gm, "player", "ben"))
    await ben.watch(actors=["ben"])
    assert ben.offer("ben", "Blade")["why_not"] == "It is not Ben's turn."
    await gm.do(do="strike", actor="ana", target="orc", with_="blade", dice={"d20": [2]})
    await gm.ask("ack", type="say", id="1", text="A miss")
    assert await ben.catch_up() == []
    await gm.do(do="end_turn")
    (news,) = await ben.catch_up()
    assert ben.offer("ben", "Blade")["why_not"] is None
    assert "Up to 25 feet." not in json.dumps(news)  # Stride was described once


async def test_a_player_watches_only_their_own_creatures(venue):
    gm = await venue.table(ana=HERO, orc=FOE | {"initiative": 99})
    await gm.do(do="start")
    for role, creatures, allowed in (("player", ["ana"], {"ana"}), ("spectator", [], set())):
        seat = Follower(await venue.guest(gm, role, *creatures))
        await seat.watch(actors=["ana", "orc", "nobody"], in_full=["orc"], turn=True)
        assert seat.menus.keys() == allowed
        assert "4057" not in json.dumps(seat.wire.frames)
        assert (await seat.wire.ask("squares", type="squares", actor="orc", by="step"))["code"] == "forbidden"


async def test_previews_come_together_and_a_step_has_eight_squares(venue):
    gm = await venue.table(ana=HERO | {"at": [5, 5]}, orc=FOE | {"at": [9, 5]})
    strikes = [{"do": "strike", "actor": one, "target": other} for one, other in (("ana", "orc"), ("orc", "ana"))]
    previews = (await gm.ask("previews", type="previews", commands=strikes))["previews"]
    assert [(each["modifier"], each["code"]) for each in previews] == [(7, "too-far"), (4057, "too-far")]
    assert (await gm.ask("previews", type="previews", commands=strikes * 21))["code"] == "invalid"
    assert len((await gm.ask("squares", type="squares", actor="ana", by="step"))["squares"]) == 8


def test_what_no_target_can_make_work_is_not_shown_as_possible():
    cast = lair_creatures()
    bench = Bench("pf2e", wren=cast["wren"] | {"skills": {"medicine": 12}}, imp=cast["imp"])

    def why_not(label):
        found = offers(bench.timeline, bench.game, bench.game.creatures["wren"], GM)
        return next(each.why_not for each in found if each.label == label)

    assert why_not("Treat Wounds") is None
    bench.do(do="start")
    assert "encounter" in why_not("Treat Wounds")
    assert why_not("Demoralize") is None  # the imp is 15 feet away, within its 30
    assert "too far" in why_not("Trip")
    bench.do(do="stride", actor="wren", to=[4, 5])
    assert why_not("Trip") is None


def barred(bench, name):
    return {each.label: each.why_not for each in offers(bench.timeline, bench.game, bench.game.creatures[name], GM)}


def test_a_strike_that_reaches_nobody_is_not_shown_as_possible_unless_it_can_be_thrown():
    dagger = {"attack": 7, "damage": "1d4 piercing", "traits": ["thrown 10"]}
    ana = HERO | {"at": [0, 0], "strikes": HERO["strikes"] | {"dagger": dagger}}
    bench = Bench("pf2e", ana=ana, orc=FOE | {"at": [4, 0]})
    assert "beyond the reach" in barred(bench, "ana")["Blade"]
    assert barred(bench, "ana")["Dagger"] is None
    bench.do(do="stride", actor="ana", to=[3, 0])
    assert barred(bench, "ana")["Blade"] is None


def test_an_ability_whose_requirement_no_target_meets_is_not_shown_as_possible():
    trample = {
        "requirements": [{"that": "target:prone"}],
        "range": 30,
        "operations": [{"do": "damage", "damage": "5 force"}],
    }
    bench = Bench("pf2e", ana=HERO | {"abilities": {"stomp": trample}}, orc=FOE)
    assert "prone" in barred(bench, "ana")["Stomp"]
    bench.do(do="gain", target="orc", condition="prone")
    assert barred(bench, "ana")["Stomp"] is None


def test_a_harmful_spell_with_nobody_in_its_range_is_not_shown_as_possible():
    jolt = {"traits": ["cantrip"], "range": 30, "save": "reflex", "basic": True, "damage": "2d4 electricity"}
    spells = {"jolt": jolt, "grasp": jolt | {"range": "touch"}, "blast": jolt | {"area": {"burst": 5}}}
    spells["mend"] = {"traits": ["cantrip"], "range": "touch", "heal": "1d8"}
    ana = HERO | {"at": [0, 0], "spell_dc": 17, "spells": spells}
    bench = Bench("pf2e", ana=ana, orc=FOE | {"at": [7, 0]})

    def out_of_range():
        return {label for label, why_not in barred(bench, "ana").items() if "within the range" in (why_not or "")}

    assert out_of_range() == {"Jolt", "Grasp"}  # 35 feet
    bench.do(do="stride", actor="ana", to=[1, 0])
    assert out_of_range() == {"Grasp"}
    bench.do(do="stride", actor="ana", to=[6, 0])
    assert out_of_range() == set()


async def test_a_wound_is_news_only_to_those_whose_offers_could_ask_about_it(venue):
    bloodied = {"rule": "modifier", "to": "attack", "type": "status", "value": 2, "when": "target.hp < target.max-hp"}
    ben = HERO | {"initiative": 10, "at": [0, 0], "abilities": {"scent": {"passive": True, "rules": [bloodied]}}}
    gm = await venue.table(ana=HERO | {"at": [0, 5]}, ben=ben, orc=FOE | {"at": [1, 0]}, imp=FOE | {"at": [9, 9]})
    await gm.do(do="start")
    seat = Follower(await venue.guest(gm, "player", "ben"))
    await seat.watch(actors=["ben"])
    await gm.do(do="damage", target="imp", damage="1 fire")
    assert await seat.catch_up() == []
    await gm.do(do="damage", target="orc", damage="1 fire")
    await seat.catch_up()
    assert seat.offer("ben", "Blade")["targets"]["orc"]["modifier"] == 7 + 2


async def test_a_kept_spellbook_follows_a_rule_that_ignores_a_penalty():
    ray = {"traits": ["cantrip"], "range": 30, "attack": True, "damage": "2d4 fire"}
    bench = Bench("pf2e", ana=HERO | {"spell_attack": 7, "spells": {"ray": ray}, "conditions": {"prone": True}})
    keeper = MenuKeeper(False)

    async def spellbook():
        menu = await keeper.menu(bench.timeline, bench.game, bench.game.creatures["ana"], GM)
        return zlib.decompress(menu.spellbook).decode()

    assert "+5 to hit" in await spellbook()
    bench.do(do="effect", target="ana", name="sure", rules=[{"rule": "ignore", "what": "circumstance-penalties"}])
    assert "+7 to hit" in await spellbook()


async def test_kept_gists_follow_a_rule_that_asks_about_a_pool():
    hit = {"range": 30, "operations": [{"do": "damage", "damage": "1d6 fire"}]}
    bonus = {"rule": "modifier", "to": "damage", "value": 3, "when": "resolve-points > 0"}
    abilities = {
        "surge": hit,
        "zeal": {"passive": True, "rules": [bonus]},
        "burn": {"resolve": 1, "text": "Spends it."},
    }
    ana = {"pc": True, "hp": 20, "sp": 5, "rp": 1, "eac": 12, "kac": 13, "abilities": abilities}
    bench, keeper = Bench("sf1e", ana=ana | {"spells": {"spark": hit | {"rank": 0}}}), MenuKeeper(False)

    async def boosted():
        menu = await keeper.menu(bench.timeline, bench.game, bench.game.creatures["ana"], GM)
        return [
            b"1d6+3 fire" in each for each in (b"".join(row[0] for row in menu.rows), zlib.decompress(menu.spellbook))
        ]

    assert await boosted() == [True, True]
    bench.do(do="act", actor="ana", action="burn")
    assert await boosted() == [False, False]


def test_a_touch_spell_is_offered_wherever_the_referee_would_accept_it():
    grasp = {"traits": ["cantrip"], "range": "touch", "save": "reflex", "basic": True, "damage": "2d4 electricity"}
    ana = HERO | {"at": [5, 5], "reach": 10, "spell_dc": 17, "spells": {"grasp": grasp}}
    # Both are 15 feet away, and a 10-foot reach takes in two diagonals.
    assert barred(Bench("pf2e", ana=ana, imp=FOE | {"at": [8, 5]}, orc=FOE | {"at": [7, 7]}), "ana")["Grasp"] is None
    smite = {"traits": ["cantrip"], "range": "reach", "operations": [{"do": "attack", "weapon": "damage"}]}
    glaive = {"attack": 7, "damage": "1d8 slashing", "traits": ["reach"]}
    ana = HERO | {"at": [5, 5], "spell_attack": 7, "spells": {"smite": smite}, "strikes": {"glaive": glaive}}
    assert barred(Bench("pf2e", ana=ana, orc=FOE | {"at": [7, 5]}), "ana")["Smite"] is None


async def test_a_move_is_acknowledged_while_a_long_spellbook_is_still_being_listed(venue, monkeypatch):
    gm, other = await venue.table(maren=caster(10)), await venue.table(ana=HERO)
    begun, answered = asyncio.Event(), []

    def endless(game, actor):
        first, *_ = listed = list(listings(game, actor))
        begun.set()
        while not answered:
            yield first
        yield from listed

    monkeypatch.setattr("turnlog.server.offers.menus.listings", endless)
    monkeypatch.setattr("turnlog.server.pacing.SLICE", -1)
    watching = asyncio.create_task(Follower(gm).watch(actors=["maren"]))
    await begun.wait()
    await other.do(do="damage", target="ana", damage="1 fire")
    assert not watching.done()
    answered.append(True)
    assert (await watching)[0]["offers"].keys() == {"maren"}

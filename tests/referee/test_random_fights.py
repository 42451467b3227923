"""Whatever is thrown at the referee, in any rule set, these things stay true."""

import os
import random
import re

import pytest
from bench import Bench, as_json
from random_play import RULESET_NAMES, additions, next_command

from turnlog.events.facts import Rewound
from turnlog.events.records import Seat
from turnlog.projections.context import maximum_hp
from turnlog.projections.views.audience import EVERYTHING, Audience
from turnlog.projections.views.narration.vague import VAGUE_PHRASES, VAGUE_RULES
from turnlog.projections.views.shapes import patched
from turnlog.projections.views.sight import Watch, as_known
from turnlog.projections.views.table_view import Viewer
from turnlog.referee.decide import GM
from turnlog.referee.offers import offers
from turnlog.referee.refusal import Refusal
from turnlog.rules.editions import CITATIONS, cited
from turnlog.rules.gear.fitting import outfit_of

SEEDS = range(int(os.environ.get("TURNLOG_TEST_SEEDS", "4")))
BOTH_EDITIONS = pytest.mark.parametrize("ruleset", ["sf2e", "sf1e"])
PARTY = Audience(False, frozenset({"party"}))


def accepted_commands(bench, rng, attempts):
    for command in additions(bench.game.ruleset):
        bench.do(**command)
    viewer = Viewer(EVERYTHING, bench.game)
    for _ in range(attempts):
        command = next_command(rng, viewer.view)
        try:
            bench.do(**command)
        except Refusal as refusal:
            assert refusal.message.endswith((".", "?")), refusal.message
            continue
        viewer.advance(bench.game)
        yield command


def check_creatures(game):
    for creature in game.creatures.values():
        conditions = creature.profile.conditions
        assert 0 <= creature.hp <= maximum_hp(creature)
        assert creature.actions >= 0
        assert creature.resources.get("rp", 0) <= creature.sheet.rp
        assert not {"dying", "stable"} <= conditions.keys()
        assert creature.temp_hp >= 0
        assert all(left >= 0 for left in creature.resources.values())
        assert creature.resources["hero_points"] <= 3
        if creature.dead:
            assert creature.hp == 0
        elif not game.prompt:
            assert creature.profile.value_of("dying") < 4 - creature.profile.value_of("doomed")
            assert "dying" not in conditions or creature.hp == 0
        assert all((item.carried == "held") == bool(item.grip) for item in creature.profile.gear.values())
        assert creature.profile.outfit == outfit_of(creature.profile.sheet, creature.profile.gear)
        ids = {each.id for each in creature.profile.lasting}
        assert all(grant.parent in ids for grant in creature.profile.grants if grant.parent)


def check_nothing_outlives_its_duration(game, delayers):
    for creature in game.creatures.values():
        for lasting in creature.profile.timed:
            if getattr(lasting, "course", None):  # an affliction's clock runs to its next save, not to its end
                continue
            clock = lasting.clock
            left = clock.due - game.beat(clock.anchor)
            assert left >= 0 or game.encounter, lasting
            if left <= 0 and game.encounter and not game.prompt:  # only the turn now running, or a delayed one, is left
                anchor = game.creatures.get(clock.anchor)
                owner = (anchor and anchor.sheet.master) or clock.anchor
                owed = game.encounter.status_of(owner) in ("delaying", "returning")
                owed = owed or (left == 0 and owner in delayers)  # knocked out while it waited
                assert owed or (clock.edge == "end" and game.has_turn(clock.anchor)), lasting


def check_the_order(game):
    if game.encounter:
        places = [place.creature for place in game.encounter.order]
        assert len(places) == len(set(places))
        assert game.prompt or game.turn in game.creatures


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("ruleset", RULESET_NAMES)
def test_the_invariants_hold_and_replay_equals_live(ruleset, seed):
    bench, accepted, delayers = Bench(ruleset, seed), 0, set()
    for command in accepted_commands(bench, random.Random(f"{ruleset} {seed}"), 600):
        accepted += 1
        delayers |= {command["actor"]} if command["do"] == "delay" else set()
        assert bench.replay.game == bench.game, command
        check_creatures(bench.game)
        check_nothing_outlives_its_duration(bench.game, delayers)
        check_the_order(bench.game)
        assert all(
            cited(event.rule, bench.game.switches.edition) in CITATIONS
            for event in bench.entry.events
            if hasattr(event, "rule")
        ), command
        assert not any(isinstance(event, Rewound) for event in bench.entry.events[1:])
    assert accepted > 150
    assert bench.replay.line == bench.timeline.line


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("audience", [EVERYTHING, PARTY], ids=["gm", "party"])
@BOTH_EDITIONS
def test_patches_add_up_to_the_view_and_every_entry_can_be_told(audience, ruleset, seed):
    bench = Bench(ruleset, seed)
    viewer = Viewer(audience, bench.game)
    held = as_json(viewer.view)
    for command in accepted_commands(bench, random.Random(seed), 400):
        held = patched(held, as_json(viewer.advance(bench.game)))
        assert held == bench.view(audience), command
        assert all(line.text and (not line.rule or line.rule in CITATIONS) for line in bench.log(audience))


def words_of(log):
    return " ".join(each for line in log for each in (line.text, *line.working)).casefold()


@pytest.mark.parametrize("seed", SEEDS)
@BOTH_EDITIONS
def test_what_a_side_is_told_in_other_words_than_the_gm_is_listed_for_searches(ruleset, seed):
    bench, vague = Bench(ruleset, seed), set()
    for command in accepted_commands(bench, random.Random(seed), 300):
        names = " ".join(each.name for game in (bench.before, bench.game) for each in game.creatures.values())
        whole = bench.log()
        known = f"{words_of(whole)} {names.casefold()}"
        for log in (bench.log(Audience(False, frozenset({side}))) for side in ("party", "foes")):
            vague |= {each for each in re.findall(r"[^\W\d_]+", words_of(log)) if each not in known}
            assert {each.rule for each in log} <= {*(each.rule for each in whole), *VAGUE_RULES, ""}, command
    assert vague
    assert [each for each in vague if each not in " ".join(VAGUE_PHRASES).casefold()] == []


@pytest.mark.parametrize("seed", SEEDS)
@BOTH_EDITIONS
def test_undo_restores_the_state_before_and_redo_the_state_after(ruleset, seed):
    bench = Bench(ruleset, seed)
    for command in accepted_commands(bench, random.Random(seed), 300):
        if command["do"] not in ("undo", "redo", "prefer"):
            before, after = bench.before, bench.game
            bench.do(do="undo")
            assert bench.game == before
            bench.do(do="redo")
            assert bench.game == after


@pytest.mark.parametrize("seed", SEEDS)
@BOTH_EDITIONS
def test_a_strike_that_is_offered_is_accepted_and_one_that_is_not_is_refused(ruleset, seed):
    bench, rng, tried = Bench(ruleset, seed), random.Random(seed), 0
    for number, _ in enumerate(accepted_commands(bench, rng, 300)):
        actor = bench.game.creatures.get(bench.game.turn)
        if number % 5 or actor is None:
            continue
        for offer in [each for each in offers(bench.timeline, bench.game, actor, GM) if each.targets][:1]:
            target = rng.choice(list(offer.targets))
            tried += 1
            if why_not := offer.targets[target].why_not:
                assert bench.refusal(**offer.command, target=target).message == why_not
            else:
                bench.do(**offer.command, target=target)
                bench.do(do="undo")
    assert tried


@pytest.mark.parametrize("seed", SEEDS)
@BOTH_EDITIONS
def test_a_players_offers_name_nobody_whose_place_the_party_does_not_know(ruleset, seed):
    bench, seat, veiled = Bench(ruleset, seed), Seat("s", "player", "", ("knight", "adept"), ("party",)), 0
    for number, _ in enumerate(accepted_commands(bench, random.Random(seed), 300)):
        known = as_known(bench.game, Watch(PARTY, bench.game).sight)
        lost = bench.game.creatures.keys() - known.creatures.keys()
        for name in seat.creatures if number % 5 == 0 else ():
            text = str(offers(bench.timeline, known, known.creatures[name], seat)) if name in known.creatures else ""
            veiled += bool(lost)
            assert not any(each in text.lower() for each in lost)
    assert veiled

"""Fights that play themselves."""

import json
import random

import pytest
from bench import Bench
from large_sheets import lair_creatures
from random_play import RULESET_NAMES, additions

from turnlog.clients.cli.main import main
from turnlog.events.commands import EndTurn
from turnlog.events.facts import DamageTaken
from turnlog.referee.decide import GM
from turnlog.referee.offers import offers
from turnlog.referee.policy.bouts import MOST_ROUNDS, fought, moves
from turnlog.referee.policy.choosing import Policy
from turnlog.referee.policy.proposing import proposing
from turnlog.referee.policy.sparring import aimed_at, command_of, usual_answer
from turnlog.referee.refusal import Refusal

FIGHTER = {"hp": 30, "ac": 16, "strikes": {"sword": {"attack": 9, "damage": "1d8+4 slashing"}}}
HERO = FIGHTER | {"pc": True}
BLAST = {"actions": 2, "range": 120, "area": {"burst": 20}, "save": "reflex", "dc": 20, "damage": "6d6 fire"}


def first_turn(bench):
    commands = []
    for leaf in moves(bench.game, b"1", Policy(bench.game).attempts):
        if (command := leaf.entry.opening.command).verb == "end_turn":
            break
        commands += [command] * (command.verb != "start")
    return commands


def test_it_closes_and_strikes():
    bench = Bench(ana=HERO | {"at": [0, 0], "initiative": 9}, orc=FIGHTER | {"at": [6, 0], "initiative": 1, "hp": 99})
    assert [each.verb for each in first_turn(bench)] == ["stride", "strike", "strike"]


def test_it_lays_an_area_on_the_foes_that_no_friend_is_near():
    mage = HERO | {"at": [0, 0], "initiative": 9, "abilities": {"blast": BLAST}}
    others = {"ben": HERO | {"at": [9, 0]}, "orc": FIGHTER | {"at": [10, 0]}, "rat": FIGHTER | {"at": [0, 15]}}
    bench = Bench(mage=mage, **{name: sheet | {"initiative": 1} for name, sheet in others.items()})
    assert first_turn(bench)[0].origin == (0, 15)


def test_it_heals_the_dying_before_it_fights():
    mend = {"actions": 2, "range": 30, "targets": 1, "operations": [{"do": "heal", "amount": "1d8"}]}
    cleric = HERO | {"initiative": 9, "abilities": {"mend": mend}}
    bench = Bench(cleric=cleric, ben=HERO | {"initiative": 2}, orc=FIGHTER | {"initiative": 1})
    bench.do(do="start")
    bench.do(do="damage", target="ben", damage="30 slashing")
    while bench.game.prompt:
        bench.do(do="answer", actor="ben", choice="pass")
    first = first_turn(bench)[0]
    assert (first.action, first.target) == ("mend", "ben")


def test_what_it_does_first_does_not_depend_on_a_foes_secret_numbers():
    flame = {"flame": {"attack": 9, "damage": "3d8 fire"}}
    ana = HERO | {"initiative": 9, "strikes": FIGHTER["strikes"] | flame}
    for secrets in ({}, {"immunities": ["fire"], "ac": 40}):
        assert first_turn(Bench(ana=ana, orc=FIGHTER | {"initiative": 1} | secrets))[0].with_ == "flame"


def test_a_question_that_is_asked_as_initiative_is_rolled_is_answered():
    eager = {
        "trigger": {"events": ["rolls-initiative"], "who": "self"},
        "free": True,
        "operations": [{"do": "heal", "pool": "temp-hp", "amount": 1}],
    }
    game = Bench(ana=HERO | {"abilities": {"eager": eager}}, orc=FIGHTER).game
    assert [leaf.entry.opening.command.verb for leaf in moves(game, b"1", Policy(game).attempts)][:2] == [
        "start",
        "answer",
    ]
    assert fought(game, b"1", Policy(game).attempts).ending != "stopped"


def test_a_fight_that_cannot_end_is_stopped():
    game = Bench(ana=HERO | {"immunities": ["slashing"]}, orc=FIGHTER | {"immunities": ["slashing"]}).game
    bout = fought(game, b"1", Policy(game).attempts)
    assert (bout.ending, bout.rounds, bout.a_drop) == ("stopped", MOST_ROUNDS, False)


@pytest.mark.parametrize("ruleset", RULESET_NAMES)
def test_it_fights_in_every_rule_set(ruleset):
    bench = Bench(ruleset)
    for command in additions(ruleset):
        bench.do(**command)
    played = moves(bench.game, b"1", Policy(bench.game).attempts)
    assert any(isinstance(event, DamageTaken) for leaf in played for event in leaf.entry.events)


def test_it_goes_round_a_foe_to_flank_it():
    others = {"ben": HERO | {"at": [4, 0]}, "orc": FIGHTER | {"at": [3, 0], "hp": 99}}
    bench = Bench(ana=HERO | {"at": [5, 3], "initiative": 9}, **{k: e | {"initiative": 1} for k, e in others.items()})
    assert first_turn(bench)[0].path[-1] == (2, 0)


@pytest.mark.parametrize("ruleset", ["pf2e", "sf1e"])
def test_one_that_can_only_fly_closes_too(ruleset):
    body = {"hp": 99, "strikes": FIGHTER["strikes"]} | ({"eac": 16, "kac": 16} if ruleset == "sf1e" else {"ac": 16})
    wisp = body | {"speed": 0, "speeds": {"fly": 30}, "at": [0, 0], "initiative": 9}
    bench = Bench(ruleset, wisp=wisp, ana=body | {"pc": True, "at": [5, 0], "initiative": 1})
    moving, striking, *_ = first_turn(bench)
    assert (moving.path[-1], striking.verb) == ((4, 0), "strike")


def test_it_closes_once_its_better_spell_is_used_up():
    bolt = {
        "range": 120,
        "targets": 1,
        "once_per": "day",
        "actions": 1,
        "operations": [{"do": "damage", "damage": "40 fire"}],
    }
    ana = HERO | {"at": [0, 0], "initiative": 9, "abilities": {"bolt": bolt}}
    bench = Bench(ana=ana, orc=FIGHTER | {"at": [5, 0], "initiative": 1, "hp": 99})
    assert [each.verb for each in first_turn(bench)] == ["act", "stride", "strike"]


def test_it_reloads():
    bow = {"attack": 9, "damage": "1d8 piercing", "range": 60, "magazine": 1}
    bench = Bench(ana=HERO | {"initiative": 9, "strikes": {"bow": bow}}, orc=FIGHTER | {"initiative": 1, "hp": 99})
    assert [getattr(each, "action", each.verb) for each in first_turn(bench)] == ["strike", "reload", "strike"]


def test_a_party_opens_a_door_to_find_foes_that_wait_in_the_fog():
    bench = Bench(ana=HERO | {"at": [0, 0]}, orc=FIGHTER | {"at": [11, 0]})
    walls, fog = [[6, 0, 6, 4], [6, 5, 6, 6]], [[x, y] for x in range(6, 12) for y in range(6)]
    bench.do(do="map", map={"size": [12, 6], "walls": walls, "doors": [{"at": [6, 4, 6, 5]}], "fog": fog})
    bout = fought(bench.game, b"1", Policy(bench.game).attempts)
    assert bout.ending != "stopped"
    assert [each.action for each in bout.commands if each.verb == "act"].count("door") == 1


def test_a_caster_casts():
    cast = lair_creatures(3)
    assert "cast" in [each.verb for each in first_turn(Bench("pf2e", maren=cast["maren"], imp=cast["far-imp"]))]


def test_it_beats_a_side_that_chooses_at_random():
    game = Bench(a=FIGHTER | {"side": "party"}, b=FIGHTER | {"side": "party"}, c=FIGHTER, d=FIGHTER).game
    policy, rng = Policy(game), random.Random(1)
    found = {name: offers(Bench().timeline, game, each, GM) for name, each in game.creatures.items()}

    def play(timeline, memory):
        now = timeline.game
        if now.prompt:
            yield usual_answer(now)
        elif now.creatures[now.turn].side == "party":
            yield from policy.attempts(timeline, memory)
        for offer in rng.choices([each for each in found[now.turn] if each.group != "turn"], k=9):
            if now.creatures[now.turn].actions:
                yield command_of(offer, now.turn, **aimed_at(offer, [rng.choice("ab")]))
        yield EndTurn()

    assert sum(fought(game, b"%d" % seed, play).ending == "won" for seed in range(10)) >= 9


def test_the_command_repeats_exactly_for_a_seed_and_starts_from_the_last_state(tmp_path, capsys):
    def rehearsed(steps, seed):
        scene = tmp_path / "scene.json"
        scene.write_text(json.dumps({"ruleset": "sf2e", "creatures": {"ana": HERO, "orc": FIGHTER}, "steps": steps}))
        status = main(["rehearse", str(scene), "--runs", "12", "--seed", str(seed), "--json"])
        printed = capsys.readouterr()
        return json.loads(printed.out) if status == 0 else printed.err

    even = rehearsed([], 1)
    assert even == rehearsed([], 1) != rehearsed([], 2)
    assert even["runs"] == 12
    assert 0 < even["party_wins"] < 1
    assert rehearsed([{"do": "damage", "target": "orc", "damage": "29 fire"}], 1)["rounds"] < even["rounds"]
    assert "needs a party and at least one foe" in rehearsed([{"do": "remove", "target": "orc"}], 1)


def test_the_command_warns_of_a_step_that_was_refused(tmp_path, capsys):
    steps = [{"do": "damage", "target": "ork", "damage": "29 fire"}]
    scene = tmp_path / "scene.json"
    scene.write_text(json.dumps({"ruleset": "sf2e", "creatures": {"ana": HERO, "orc": FIGHTER}, "steps": steps}))
    assert main(["rehearse", str(scene), "--runs", "1", "--json"]) == 0
    printed = capsys.readouterr()
    assert json.loads(printed.out)["runs"] == 1
    assert "step 1 was refused, and is left out" in printed.err


def test_a_fight_that_is_over_but_for_a_companion_is_not_rehearsed():
    bench = Bench(ana=HERO, orc=FIGHTER, wolf=FIGHTER | {"master": "orc"})
    bench.do(do="damage", target="orc", damage="30 fire")
    with pytest.raises(Refusal, match="at least one foe"):
        fought(bench.game, b"1", Policy(bench.game).attempts)


def test_a_hazards_strikes_are_proposed():
    bench = Bench(ana=HERO | {"initiative": 1}, blades=FIGHTER | {"hazard": {"complex": True}, "initiative": 9})
    bench.do(do="start")
    assert next(filter(None, proposing(bench.game, Policy(bench.game)))).verb == "strike"

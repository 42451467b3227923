from bench import Bench

from turnlog.referee.offers.answers import answer_offers

STEP = [{"do": "move", "step": True}]


def asked_of(bench, name):
    return [[each.field for each in offer.inputs] for offer in answer_offers(bench.game, bench.game.creatures[name])]


def test_an_answer_that_moves_asks_for_a_square():
    dodge = {"trigger": {"events": ["is-attacked"], "who": "self", "aim": "self"}, "operations": STEP}
    order = {"targets": 1, "operations": [{"do": "grant", "question": "Step?", "operations": STEP}]}
    club = {"club": {"attack": 0, "damage": "1 bludgeoning"}}
    bench = Bench(
        ana={"hp": 9, "ac": 30, "at": [1, 1], "initiative": 1, "abilities": {"dodge": dodge}},
        bo={"hp": 9, "ac": 9, "at": [2, 1], "initiative": 9, "strikes": club, "abilities": {"order": order}},
    )
    bench.do(do="act", actor="bo", action="order", target="ana")
    assert asked_of(bench, "ana") == [["to"]]
    bench.do(do="answer", actor="ana", choice="pass")
    bench.do(do="start")
    bench.do(do="strike", actor="bo", target="ana")
    assert asked_of(bench, "ana") == [["to"]]
    assert asked_of(bench, "bo") == []

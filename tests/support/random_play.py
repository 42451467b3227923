"""Seeded random commands, most of them legal, for the property tests."""

import random
from pathlib import Path

import msgspec

from turnlog.content.documents import read_document
from turnlog.rules.campaign.downtime import DOWNTIME
from turnlog.rules.campaign.exploration import EXPLORATION
from turnlog.rules.durations import NAMED
from turnlog.rules.editions import RULEBOOKS
from turnlog.rules.rulesets import RULESETS, Switches
from turnlog.rules.tables.gear_actions import GEAR_ACTIONS

_SCENE = read_document(Path(__file__).with_name("cast.yaml"))
CAST = _SCENE["creatures"]
FIRST_CAST = read_document(Path(__file__).with_name("first_cast.yaml"))["creatures"]
LASTS = [None, None, "1 round", "2 rounds", "1 minute", *NAMED]
FLAGS = [field.name for field in msgspec.structs.fields(Switches) if field.type is bool]
FIRST_TACTICS = [
    "full-attack", "full-attack", "charge", "run", "withdraw", "fight-defensively", "total-defense", "covering-fire",
    "harrying-fire", "bull-rush", "dirty-trick", "disarm", "grapple", "sunder", "trip", "feint", "demoralize",
]  # fmt: skip
RULESET_NAMES = list(RULESETS)


def cast_of(ruleset):
    """The two casts share their IDs and their places."""
    return FIRST_CAST if RULESETS[ruleset].edition == "first" else CAST


def book_of(state):
    return RULEBOOKS[state["edition"]]


def additions(ruleset="sf2e"):
    adds = [{"do": "add", "creature": name, "sheet": sheet} for name, sheet in cast_of(ruleset).items()]
    return [*adds, {"do": "map", "map": _SCENE["map"]}]


def next_command(rng: random.Random, state):
    """`state` is the GM's view."""
    command = _choose(rng, state)
    if rng.random() < 0.04:
        command["override"] = "a whim"
    return {key: value for key, value in command.items() if value is not None}


def _choose(rng, state):
    names = list(state["creatures"])
    if len(names) < 3 or rng.random() < 0.02:
        return dict(rng.choice(additions(state["ruleset"])))
    living = [name for name in names if not state["creatures"][name]["dead"]] or names
    if state["prompts"] and rng.random() < 0.9:
        return _answer(rng, state["prompts"][0])
    if state["round"] is None and rng.random() < 0.25:
        return _between_fights(rng, state, rng.choice(living), rng.choice(names))
    if state["round"] is None and rng.random() < 0.35:
        return {"do": "start", "surprised": rng.sample(names, 1)}
    able = [name for name in living if state["creatures"][name]["actions"]]
    actor = rng.choice(able) if able and rng.random() < 0.85 else rng.choice(names)
    kind = rng.choices([_action, _gm, _flow], [10, 4, 5 if able else 15])[0]
    return kind(rng, state, actor, rng.choice(living), names)


def _between_fights(rng, state, actor, other):
    own = rng.choice(list(state["creatures"][actor]["gear"]) or ["ration"])
    return rng.choice([
        *[{"do": "explore", "actor": actor, "activity": rng.choice(list(EXPLORATION)), "ally": other}] * 4,
        {"do": "probe", "activity": rng.choice(["search", "avoid-notice", "cover-tracks"]), "target": other},
        {"do": "travel", **rng.choice([{"miles": 3}, {"time": "2 days"}, {"time": "17 hours"}])},
        {"do": "patch_up"},
        {"do": "plan", "actor": actor, "activity": rng.choice(list(DOWNTIME)), "topic": "moss", "name": "ration"},
        {"do": "downtime", "days": rng.choice([1, 3]), "free_living": rng.random() < 0.5},
        {"do": "finish", "actor": actor, "abandon": rng.random() < 0.5},
        {"do": "stock", "name": "ration", "item": {"price": "2 credits"}, "stash": rng.choice([None, "party"])},
        {"do": rng.choice(["buy", "sell"]), "actor": actor, "name": rng.choice(["ration", own])},
        {"do": "stash", "actor": actor, "name": own, "take": rng.random() < 0.5},
        {"do": "session"},
    ])  # fmt: skip


def _answer(rng, prompt):
    answer = {"do": "answer", "actor": prompt["actor"], "choice": rng.choice(prompt["choices"])}
    if roll := prompt["roll"]:
        faces = [rng.randint(1, roll["sides"]) for _ in range(roll["count"])]
        by_total = not roll["check"] and rng.random() < 0.5
        answer |= {"totals": [sum(faces) + roll["bonus"]]} if by_total else {"dice": {f"d{roll['sides']}": faces}}
    return answer


def _action(rng, state, actor, target, names):
    cast = cast_of(state["ruleset"])
    sheet, (x, y) = cast.get(actor) or cast["adept"]["summons"]["wisp"], state["creatures"][actor]["at"] or (0, 0)
    square = [x + rng.randint(-2, 2), y + rng.randint(-2, 2)]
    strike = {"do": "strike", "actor": actor, "target": target, "with": rng.choice(list(sheet["strikes"]))}
    act = {"do": "act", "actor": actor, "target": target, "to": square}
    targets = rng.sample(names, 2)
    spell = rng.choice(list(sheet.get("spells", ["none"])))
    owner = rng.choice([actor, actor, target])
    item, other = (rng.choice(list(state["creatures"][each]["gear"]) or ["patch"]) for each in (owner, actor))
    handling = {**act, "target": rng.choice([owner, target]), "item": item, "other_item": other}
    if state["edition"] == "first" and rng.random() < 0.3:
        down = state["creatures"][actor]["conditions"].keys() & {"dying", "stable"}
        tactic = rng.choice(["stabilize", "stay-in-the-fight"] if down else FIRST_TACTICS)
        extra = {"second_target": targets[0], "with": strike["with"]} if tactic == "full-attack" else {}
        if "hose" in sheet["strikes"] and not down and rng.random() < 0.3:
            tactic = rng.choice(["explode", "blast", "line-fire", "automatic-fire"])
            return {
                "do": "act",
                "actor": actor,
                "action": tactic,
                "origin" if tactic == "explode" else "toward": square,
            }
        return {**act, "action": tactic, "to": square if tactic in ("run", "withdraw") else None, **extra}
    return rng.choice([
        *[{**handling, "action": rng.choice([*GEAR_ACTIONS, *["take", "draw", "give", "patch"] * 5])}] * 4,
        *[strike] * 5,
        {**strike, "nonlethal": True, "cover": "standard"},
        {"do": rng.choice(["stride", "stride", "step"]), "actor": actor, "to": square},
        {"do": "stride", "actor": actor, "path": [[x + 1, y], [x + 1, y + 1]]},
        *[{**act, "action": rng.choice(list(book_of(state).actions)), "dc": rng.choice([None, 15])} for _ in range(3)],
        {**act, "action": rng.choice(["command", "raise-a-shield", "stand", "escape", "aid", "mount", "grapple"])},
        *[{**act, "action": rng.choice(list(sheet.get("abilities", ["readied"])))}] * 2,
        *[{"do": "cast", "actor": actor, "spell": spell, "rank": rng.randint(1, 2), "targets": targets}] * 2,
        {"do": rng.choice(["sustain", "dismiss"]), "actor": actor, "spell": rng.choice(["hum", "call"])},
        {"do": "cast", "actor": actor, "spell": rng.choice(["call", "bristle", "hop"]), "to": square},
        {"do": "ready", "actor": actor, "action": strike, "trigger": {"events": ["moves", "ends-turn"]}},
        {"do": "cast", "actor": actor, "spell": rng.choice(["blast", "smoke"]), "origin": square},
        {"do": "act", "actor": actor, "action": rng.choice(["breath", "auto-fire"]), "toward": square},
        {"do": "act", "actor": actor, "action": rng.choice(["hide", "sneak", "seek", "door", "fly"]), "to": square},
        {"do": "strike", "actor": actor, "square": square, "with": strike["with"]},
        {"do": "reroll", "actor": rng.choice(names), "dice": {"d20": [rng.randint(1, 20)]}},
    ])  # fmt: skip


def _gm(rng, state, actor, target, names):
    conditions, cast = book_of(state).conditions, cast_of(state["ruleset"])
    lasts, condition = rng.choice(LASTS), rng.choice(list(conditions))
    value = rng.randint(1, 3) if conditions[condition].valued else None
    held = list(state["creatures"][target]["conditions"]) or ["prone"]
    return rng.choice([
        {"do": "damage", "target": target, "damage": rng.choice(["2d8 fire", "9 slashing", "1d4 persistent bleed"])},
        *[{"do": "heal", "target": target, "amount": "2d8+8"}] * 2,
        {"do": "temp_hp", "target": target, "amount": rng.randint(0, 6)},
        *[{"do": "gain", "target": target, "condition": condition, "value": value, "lasts": lasts}] * 2,
        *[{"do": "lose", "target": target, "condition": rng.choice(held)}] * 3,
        {"do": "effect", "name": rng.choice("abc"), "target": target, "source": actor, "lasts": lasts,
         "conditions": {condition: value or True}, "modifiers": [{"to": "saves", "type": "status", "value": 1}]},
        {"do": "check", "actor": actor, "stat": "athletics", "dc": 15, "secret": rng.random() < 0.5},
        {"do": "ask", "stat": "will", "level": 2, "misfortune": True},
        {"do": "fall", "target": target, "feet": 20, "onto": actor},
        {"do": "air", "target": target, "breathing": rng.random() < 0.7},
        {"do": "award"},
        {"do": "damage", "target": "knight", "item": rng.choice(["mail", "sword", "shield"]), "damage": "2d8"},
        {"do": "revise", "target": target, "sheet": cast.get(target, cast["gnats"])},
        {"do": "prefer", "actor": actor, "own_saves": True},
        {"do": "counteract", "actor": actor, "target": target, "effect": rng.choice(["a", "itch"]),
         "modifier": 5, "dc": 15},
        {"do": "draw", "light": rng.choice(["bright", "bright", "dim", "dark"]), "zero_gravity": rng.random() < 0.1},
        {"do": "adjust", "target": rng.choice(names), "dead": False, "hp": 12, "override": "a miracle"},
        {"do": "overrule", "actor": actor, "degree": "critical-success", "override": "the dice slid"},
        {"do": "prefer", "actor": actor, "real_dice": rng.random() < 0.4},
        {"do": "house_rules", "rules": {rng.choice(FLAGS): rng.choice([True, False, None])}},
        {"do": "reorder", "target": target, "before": rng.choice([None, *names])},
    ])  # fmt: skip


def _flow(rng, state, actor, target, names):
    if state["round"] is None:
        return rng.choice([{"do": "pass_time", "time": rng.choice(["1 round", "10 minutes"])}, {"do": "rest"}])
    return rng.choices(
        [
            {"do": "end_turn"}, {"do": "undo"}, {"do": "redo"}, {"do": "undo", "to": "turn-start"},
            {"do": "delay", "actor": state["turn"]}, {"do": "resume", "actor": rng.choice(state["delaying"] or names)},
            {"do": "remove", "target": rng.choice(names)}, {"do": "end"},
        ],
        [30, 5, 4, 1, 3, 4, 1, 1],
    )[0]  # fmt: skip

"""Two views of a table, compared in words."""

from collections.abc import Iterator, Mapping
from typing import Any

from turnlog.projections.views.shapes import TableView
from turnlog.rules.durations import span_in_words

_FIELDS = {
    "hp": "HP", "max_hp": "maximum HP", "temp_hp": "temporary HP", "dead": "dead", "at": "square", "height": "height",
    "actions": "actions", "reaction": "reaction", "hero_points": "Hero Points", "focus": "Focus Points",
    "shield_hp": "shield HP", "air": "air", "money": "money", "ac": "AC", "eac": "EAC", "kac": "KAC", "sp": "Stamina",
    "rp": "Resolve", "rerolls": "rerolls", "level": "level", "xp": "XP",
}  # fmt: skip
_COUNTS = {"slots": "slots of rank", "castings": "castings of", "ammo": "ammunition for"}


def differences(old: TableView, new: TableView) -> list[str]:
    found = [*_of_the_table(old, new), *_of_the_campaign(old, new)]
    for name in {**old["creatures"], **new["creatures"]}:
        was, now = old["creatures"].get(name), new["creatures"].get(name)
        if was and now:
            found += [f"{now['name']}: {', '.join(changes)}"] if (changes := list(_of_a_creature(was, now))) else []
        elif either := was or now:
            found.append(f"{either['name']} {'leaves' if was else 'is at'} the table")
    return found


def _shown(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value is None else f"({value[0]}, {value[1]})" if isinstance(value, tuple) else str(value)


def _of_the_table(old: TableView, new: TableView) -> Iterator[str]:
    def moment(view: TableView) -> str:
        whose = (
            f", {view['creatures'][view['turn']]['name']}'s turn"
            if view["turn"] in view["creatures"] and view["turn"]
            else ""
        )
        return f"round {view['round']}{whose}" if view["round"] else "no encounter"

    if moment(old) != moment(new):
        yield f"The turn: {moment(old)} → {moment(new)}"
    elif old["order"] != new["order"]:
        yield "The order changes"
    if abs(seconds := new["seconds"] - old["seconds"]) > 60:
        yield f"The clock goes {'on' if seconds > 0 else 'back'} {span_in_words(abs(seconds) // 6)}"
    if old["prompts"] != new["prompts"]:
        yield f"A question is open: {new['prompts'][0]['text']}" if new["prompts"] else "The open question goes"
    if (old["ruleset"], old["house_rules"]) != (new["ruleset"], new["house_rules"]):
        yield "The rules in force change"
    if old["map"] != new["map"]:
        yield "The map changes"


def _changes(label: str, was: Mapping[str, object], now: Mapping[str, object]) -> Iterator[str]:
    for key in {**was, **now}:
        if was.get(key) != now.get(key):
            yield f"{label.format(key)}: {_shown(was.get(key))} → {_shown(now.get(key))}"


def _between_fights(view: TableView) -> dict[str, Mapping[str, object]]:
    campaign, names = view["campaign"], {name: each["name"] for name, each in view["creatures"].items()}
    stashes = campaign["stashes"].values()

    def labels(by_creature: Mapping[Any, Any]) -> dict[str, object]:
        return {names.get(name, name): each["label"] for name, each in by_creature.items()}

    return {
        "The {}": {"session": campaign["session"]},
        "{}'s activity": labels(campaign["activities"]),
        "{}'s plan": labels(campaign["plans"]),
        "{}'s crafting": labels(campaign["projects"]),
        "Research on {}": campaign["research"],
        "{} in the shop": {each["name"]: each["price"] for each in campaign["shop"].values()},
        "Money in the {} stash": {side: each["money"] for side, each in campaign["stashes"].items()},
        "{} in the stash": {item["name"]: item["quantity"] for each in stashes for item in each["items"].values()},
    }


def _of_the_campaign(old: TableView, new: TableView) -> Iterator[str]:
    was, now = _between_fights(old), _between_fights(new)
    for label in was:
        yield from _changes(label, was[label], now[label])


def _of_a_creature(was: Mapping[str, Any], now: Mapping[str, Any]) -> Iterator[str]:
    for field, label in (_FIELDS if "hp" in now else {"health": "health", "at": "square"}).items():
        if was.get(field) != now.get(field):
            yield f"{label} {_shown(was.get(field))} → {_shown(now.get(field))}"
    for field, label in _COUNTS.items():
        before, after = was.get(field, {}), now.get(field, {})
        yield from (
            f"{label} {key} {before.get(key, 0)} → {left}" for key, left in after.items() if before.get(key) != left
        )
    held, holds = ([each["label"] for each in view["lasting"] if not each["implied"]] for view in (was, now))
    yield from (f"loses {label}" for label in held if label not in holds)
    yield from (f"gains {label}" for label in holds if label not in held)
    for key, item in {**was["gear"], **now["gear"]}.items():
        states = [
            f"{each['quantity']} {each['carried']}" if each else "none"
            for each in (was["gear"].get(key), now["gear"].get(key))
        ]
        if states[0] != states[1]:
            yield f"{item['name']} {states[0]} → {states[1]}"

"""A stretch of the log as a scene: the commands with the dice that they took, and what came of each as `expect`."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from turnlog.content.documents import BadFile
from turnlog.content.rehearsal import rehearse, set_up
from turnlog.content.scenes import scene_from
from turnlog.events.facts import CheckRolled
from turnlog.events.records import Draw, Preference
from turnlog.projections.state import Game
from turnlog.projections.timeline import JUMPS, Leaf
from turnlog.projections.views.audience import EVERYTHING
from turnlog.projections.views.table_view import Viewer
from turnlog.referee.gear.totals import as_written
from turnlog.rules.notation import write

Document = dict[str, Any]
_EXPECTED = ("hp", "sp", "rp", "temp_hp", "dead", "conditions", "effects", "at")


def plain(value: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value, enc_hook=write))


def setting_of(game: Game) -> tuple[Document, int] | None:
    """A scene that sets this state up, and its number of entries; None if sheets cannot say it all."""
    if game.encounter or game.prompt or any(each.profile.timed for each in game.creatures.values()):
        return None
    creatures, steps = {}, []
    for name, each in game.creatures.items():
        own = {
            grant.condition: grant.value or True for grant in each.profile.grants if not (grant.parent or grant.damage)
        }
        sheet = replace(as_written(each), current_hp=each.hp, conditions=own, initiative=each.initiative)
        creatures[name] = plain(sheet)
        if (preference := game.preferences.get(name, Preference())) != Preference():
            steps.append({"do": "prefer", "actor": name, **plain(preference)})
        if len(each.resources) > 1 or each.dead:
            left = {key: value for key, value in each.resources.items() if key != "money"}
            steps.append(
                {"do": "adjust", "target": name, "resources": left, "dead": each.dead, "override": "as it stood"}
            )
    document: Document = {"title": game.title, "ruleset": game.ruleset, "house_rules": game.house_rules}
    document |= {"map": drawn} if (drawn := plain(game.ground.map)) else {}
    document |= {"creatures": creatures, "steps": steps}
    try:
        timeline = set_up(scene := scene_from(document))
    except BadFile:
        return None
    sound = all(played.result["ok"] for played in rehearse(scene, timeline))
    made, meant = (plain(Viewer(EVERYTHING, each).view) | {"seconds": 0, "title": ""} for each in (timeline.game, game))
    return (document, timeline.last_entry) if sound and made == meant else None


def reaches_back(leaves: Sequence[Leaf], start: int) -> bool:
    return any(isinstance(event, JUMPS) and event.to < start for leaf in leaves for event in leaf.entry.events[:1])


def transcript(setting: Document, entries: int, leaves: Sequence[Leaf], first: int) -> str:
    """The setting stands for all before the first leaf. Steps before the entry `first` only lead up to it."""
    numbers = {leaves[0].entry.opening.number - 1: entries}  # the scene's entry for each of the log's
    steps, batch = list(setting["steps"]), []
    for leaf in leaves:
        opening = leaf.entry.opening
        entries += bool(opening.command or opening.unfinished)
        numbers[opening.number] = entries
        batch.append(leaf)
        if opening.command and not opening.unfinished:
            step = {key: value for key, value in plain(opening.command).items() if key not in ("dice", "totals")}
            step |= {"point": numbers[step["point"]]} if "point" in step else {}
            step |= {"dice": dice} if (dice := _dice([d for each in batch for d in each.entry.opening.draws])) else {}
            steps.append(step | ({"expect": dict(_expected(batch))} if opening.number >= first else {}))
        batch = batch if opening.unfinished else []
    return _a_step_a_line(setting | {"steps": steps})


def _dice(draws: Sequence[Draw]) -> dict[str, list[int]]:
    dice: dict[str, list[int]] = {}
    for draw in [each for each in draws if not each.kept]:
        each, over = divmod(draw.sum, draw.count)  # where only a total was typed in
        faces = draw.faces or [each + (index < over) for index in range(draw.count)]
        dice.setdefault(f"d{draw.sides}", []).extend(faces)
    return dice


def _expected(batch: Sequence[Leaf]) -> Iterator[tuple[str, Any]]:
    checks = [event for leaf in batch for event in leaf.entry.events if isinstance(event, CheckRolled)]
    for index, check in enumerate(checks):
        yield from ((f"checks.{index}.{field}", getattr(check, field)) for field in ("total", "dc", "degree"))
    viewer = Viewer(EVERYTHING, batch[0].before.game)
    patch = plain(viewer.advance(batch[-1].after.game))
    for name, changes in patch.get("creatures", {}).items():
        yield from (
            (f"{name}.{field}", changes[field])
            for field in _EXPECTED
            if field in changes and name not in ("check", "checks")
        )
    yield from (
        (field, patch[field]) for field in ("round", "turn") if field in patch and field not in viewer.view["creatures"]
    )


def _a_step_a_line(document: Document) -> str:
    def line(value: object) -> str:
        return json.dumps(value, ensure_ascii=False)

    head = [f"{line(key)}: {line(value)}" for key, value in document.items() if key not in ("creatures", "steps")]
    creatures = ",\n".join(f"  {line(name)}: {line(sheet)}" for name, sheet in document["creatures"].items())
    steps = ",\n".join(f"  {line(step)}" for step in document["steps"])
    return "{\n" + ",\n".join([*head, f'"creatures": {{\n{creatures}\n}}', f'"steps": [\n{steps}\n]']) + "\n}\n"

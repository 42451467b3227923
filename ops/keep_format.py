"""Keeps this version's formats in tests/formats/VERSION: `uv run python ops/keep_format.py`, before each release."""

import argparse
import asyncio
import base64
import inspect
import io
import json
import random
import shutil
import sys
import tempfile
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path
from typing import Any

import msgspec
from PIL import Image

from turnlog.clients import python
from turnlog.clients.cli.main import parser
from turnlog.clients.cli.stores import copy
from turnlog.events.commands import Command
from turnlog.events.facts import Event
from turnlog.events.upgrading import RETIRED_PROCEDURES, AnyStep
from turnlog.projections.views.shapes import TableView
from turnlog.referee.registry import NAMED_STEPS, PROCEDURES
from turnlog.server.copying.copies import exported
from turnlog.server.messages.replies import AnyReply
from turnlog.server.messages.requests import AnyRequest

ROOT = Path(__file__).parents[1]
SHAPES = {
    "events": Event, "commands": Command, "steps": AnyStep, "requests": AnyRequest, "replies": AnyReply,
    "state": TableView,
}  # fmt: skip
MOVES = 150


def schemas() -> dict[str, Any]:
    """One JSON Schema, whose `properties` are the formats."""
    roots, definitions = msgspec.json.schema_components(SHAPES.values(), schema_hook=lambda _: {"type": "string"})
    names = {
        "chores": {"enum": sorted(NAMED_STEPS)},
        "procedures": {"enum": sorted({*PROCEDURES, *RETIRED_PROCEDURES})},
    }  # stored inside steps
    for each in definitions.values():
        each.pop("title", None)
        each.pop("description", None)
    whole: dict[str, Any] = json.loads(
        msgspec.json.encode({"properties": dict(zip(SHAPES, roots, strict=True)) | names, "$defs": definitions})
    )
    return whole


def calls() -> dict[str, list[str]]:
    """The parameters of each public function and method, and the options of each verb of the command line."""
    found = {name: getattr(python, name) for name in python.__all__}
    found |= {f"Client.{name}": each for name, each in inspect.getmembers(python.Client) if not name.startswith("_")}
    parameters = {
        name: [str(each.replace(annotation=each.empty)) for each in inspect.signature(call).parameters.values()]
        for name, call in found.items()
        if inspect.isfunction(call) or call in (python.Client, python.Refused)
    }
    return {name: list[str]() for name in found} | parameters | dict(_options("turnlog", parser()))


def _options(name: str, verb: argparse.ArgumentParser) -> Iterator[tuple[str, list[str]]]:
    yield name, sorted(flag for action in verb._actions for flag in action.option_strings)
    for action in verb._actions:
        for word, inner in action.choices.items() if isinstance(action.choices, dict) else ():
            yield from _options(f"{name} {word}", inner)


def facts_of(state: dict[str, Any]) -> dict[str, Any]:
    """What a log fixes for good, whatever rule is mended later."""
    creatures = {
        name: {field: each.get(field) for field in ("name", "hp", "temp_hp", "dead", "at")}
        for name, each in state["creatures"].items()
    }
    return {"creatures": creatures, **{field: state[field] for field in ("ruleset", "round", "turn", "order")}}


async def _play(venue: Any, ruleset: str, folder: Path) -> dict[str, Any]:
    from random_play import additions, next_command

    rng, gm, pixels = random.Random(ruleset), await venue.table(), io.BytesIO()
    for command in ({"do": "house_rules", "ruleset": ruleset}, *additions(ruleset)):
        await gm.do(**command)
    player = await venue.guest(gm, "player", "knight")
    Image.new("RGB", (8, 8), "teal").save(pixels, "PNG")
    upload = {"data": base64.b64encode(pixels.getvalue()).decode(), "offset": 0, "size": pixels.tell()}
    for seat, answer, request in (
        (gm, "uploaded", {"type": "upload", **upload}),
        (gm, "shelved", {"type": "save_party", "name": "The party"}),
        (player, "ack", {"type": "say", "id": "roll", "text": "/r 2d6"}),
        (player, "ack", {"type": "dispute", "id": "flag", "at": player.welcome["cursor"], "text": "Is that right?"}),
    ):
        assert (await seat.ask(answer, **request))["type"] == answer
    scene = await gm.ask("created", type="prepare_scene", id="scene", from_table=True, name="The scene")
    assert scene["type"] == "created"
    for move in range(MOVES):
        await gm.attempt(**next_command(rng, await gm.look()))
        if move % 50 == 25:
            await gm.attempt(do="correct", back=2, drop=True)
    await gm.ask("ack", type="reveal_dice", id="reveal")
    last = await venue.hub.store.last(gm.welcome["table"])
    (folder / f"{ruleset}.jsonl").write_bytes(b"".join([part async for part in exported(venue.hub.store, last)]))
    return {"scene": "The scene", "gm": gm.token, "player": player.token, "facts": facts_of(await gm.look())}


async def _play_all(db: str, folder: Path) -> dict[str, Any]:
    from wire import venue_on

    async with venue_on(db) as venue:
        return {ruleset: await _play(venue, ruleset, folder) for ruleset in ("sf2e", "sf1e")}


def keep(folder: Path) -> None:
    sys.path.append(str(ROOT / "tests/support"))
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as scratch:
        tables = asyncio.run(_play_all(db := f"sqlite:///{scratch}/turnlog.db", folder))
        copy(db, f"sqlite:///{folder}/turnlog.db")
    (folder / "calls.json").write_text(json.dumps(calls()).replace("], ", "],\n") + "\n")
    (folder / "tables.json").write_text(json.dumps(tables) + "\n")
    (folder / "schemas.json").write_text(json.dumps(schemas(), separators=(",", ":")).replace('}},"', '}},\n"') + "\n")


if __name__ == "__main__":
    keep(kept := ROOT / "tests/formats" / version("turnlog"))
    print(f"Wrote {kept}; commit it.")

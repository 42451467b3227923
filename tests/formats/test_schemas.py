"""Events, commands, steps and messages may grow, but not change."""

import json
import runpy
from pathlib import Path
from typing import Annotated, Literal

import msgspec
import pytest
from compatibility import breaks
from msgspec import Meta

HERE = Path(__file__).parent


@pytest.mark.parametrize("kept", sorted(HERE.glob("*/schemas.json")), ids=lambda path: path.parent.name)
def test_no_schema_has_changed_incompatibly(kept):
    present = runpy.run_path(HERE.parents[1] / "ops/keep_format.py")["schemas"]()
    assert breaks(json.loads(kept.read_text()), present) == []


@pytest.mark.parametrize("kept", sorted(HERE.glob("*/calls.json")), ids=lambda path: path.parent.name)
def test_no_public_call_or_flag_has_changed_incompatibly(kept):
    present = runpy.run_path(HERE.parents[1] / "ops/keep_format.py")["calls"]()
    for name, old in json.loads(kept.read_text()).items():
        if name.startswith("turnlog"):
            assert {*old} <= {*present[name]}, name
        else:
            was, now = ([each for each in each_one if not each.startswith("**")] for each_one in (old, present[name]))
            assert now[: len(was)] == was, name
            assert all("=" in added for added in now[len(was) :]), name
            assert len(present[name]) - len(now) >= len(old) - len(was), name


Short = Annotated[str, Meta(max_length=80)]
FIELDS = {"who": (Short,), "feet": (int | None, 5), "way": (Literal["up", "down"], "up"), "path": (list[int], [])}


def schema(root="events", tag="Moved.1", name="Moved", **changes):
    fields = [(field, *spec) for field, spec in (FIELDS | changes).items() if spec]
    moved = msgspec.defstruct(name, fields, tag=tag, kw_only=True)
    (union,), definitions = msgspec.json.schema_components([moved | msgspec.defstruct("Died", [], tag="Died.1")])
    return {"properties": {root: union}, "$defs": definitions}


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"tag": "Moved.2"}, "events can no longer be Moved.1"),
        ({"feet": None}, "events[Moved.1].feet is gone"),
        ({"feet": None, "distance": (int | None, 5)}, "events[Moved.1].feet is gone"),
        ({"feet": (int | None, 10)}, "events[Moved.1].feet has another default"),
        ({"feet": (int, 5)}, "events[Moved.1].feet can no longer be null"),
        ({"feet": (int | None,)}, "events[Moved.1].feet is now required"),
        ({"why": (str,)}, "events[Moved.1].why is now required"),
        ({"way": (Literal["up", "out"], "up")}, "events[Moved.1].way can no longer be down"),
        ({"who": (Annotated[str, Meta(max_length=40)],)}, "events[Moved.1].who has a stricter maxLength"),
        ({"path": (list[str], [])}, "events[Moved.1].path.* can no longer be integer"),
        ({"root": "replies", "who": (Short, "")}, "replies[Moved.1].who may now be left out"),
        ({"root": "replies", "who": (Short | None,)}, "replies[Moved.1].who may now be null"),
    ],
)
def test_an_incompatible_change_is_named(change, words):
    assert breaks(schema(change.get("root", "events")), schema(**change)) == [words]


@pytest.mark.parametrize(
    "change",
    [
        {"name": "Walked"},
        {"why": (str, "")},
        {"way": (Literal["up", "down", "out"], "up")},
        {"way": (str, "up")},
        {"who": (str | None, None)},
        {"path": (list[float], [])},
        {"root": "replies", "why": (str,)},
    ],
)
def test_growth_is_allowed(change):
    assert breaks(schema(change.get("root", "events")), schema(**change)) == []

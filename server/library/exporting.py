"""Anything in the library, as a file of our own."""

import io
import json
from typing import Literal

from turnlog.content.imports import export, name_key
from turnlog.server.library.kept import Kept
from turnlog.server.library.lineups import numbered, plain, sheets_in
from turnlog.server.messages.replies import File


def as_a_file(kept: Kept, notation: Literal["yaml", "json"]) -> File:
    """An encounter or a party is written as a scene with no steps."""
    card = kept.card
    name = f"{name_key(card.name) or card.kind}.{notation}"
    if card.kind not in ("encounter", "party"):
        return File(name, export(kept.as_thing(), notation).decode())
    creatures = {key: plain(sheet) for key, sheet in numbered(sheets_in(kept)).items()}
    scene = {"title": card.name, "ruleset": card.ruleset, "creatures": creatures, "steps": []}
    if notation == "json":
        return File(name, json.dumps(scene, indent=2, ensure_ascii=False) + "\n")
    from ruamel.yaml import YAML  # slow to import

    YAML(pure=True).dump(scene, written := io.StringIO())
    return File(name, written.getvalue())

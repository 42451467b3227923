"""Our own YAML and JSON."""

import io
from typing import Literal

import msgspec

from turnlog.content.imports.things import Thing


def export(thing: Thing, format: Literal["yaml", "json"]) -> bytes:  # noqa: A002
    document = msgspec.to_builtins(thing)
    del document["file"]
    if format == "json":
        return msgspec.json.format(msgspec.json.encode(document)) + b"\n"
    from ruamel.yaml import YAML  # slow to import

    written = io.BytesIO()
    YAML(typ="safe", pure=True).dump(document, written)
    return written.getvalue()

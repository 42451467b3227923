"""Every format that can be read. The first that recognises something reads it."""

from collections.abc import Callable
from typing import NamedTuple

from turnlog.content.imports import foundry, own, pathbuilder, pf2etools, universal_vtt
from turnlog.content.imports.first_edition import hephaistos, sfrpg
from turnlog.content.imports.parts.fields import Json
from turnlog.content.imports.source import Source
from turnlog.content.imports.stat_blocks import first, second
from turnlog.content.imports.things import Thing


class Format(NamedTuple):
    """Of one JSON or YAML object. `read` raises BadFile for what it cannot use."""

    recognises: Callable[[Json], bool]
    read: Callable[[Json, Source], Thing]


class TextFormat(NamedTuple):
    """Of a file that is not JSON. `blocks` gives the text of each thing in it, or none if it is not of this format."""

    blocks: Callable[[str], list[str]]
    read: Callable[[str, Source], Thing]


FORMATS = (
    Format(sfrpg.recognises, sfrpg.read),
    Format(hephaistos.recognises, hephaistos.read),
    Format(foundry.recognises, foundry.read),
    Format(pathbuilder.recognises, pathbuilder.read),
    Format(pf2etools.recognises, pf2etools.read),
    Format(universal_vtt.recognises, universal_vtt.read),
    Format(own.recognises, own.read),
)
TEXT_FORMATS = (TextFormat(first.blocks, first.read), TextFormat(second.blocks, second.read))

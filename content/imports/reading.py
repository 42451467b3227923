"""One file's bytes in, things and failures out."""

import contextlib
import re
from collections.abc import Callable
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from turnlog.content.documents import DEEPEST, BadFile, decoded, parse_document
from turnlog.content.imports import archives, own, strangers
from turnlog.content.imports.formats import FORMATS, TEXT_FORMATS
from turnlog.content.imports.json_size import TOO_MANY_VALUES, has_too_many_values
from turnlog.content.imports.known import NOTHING_KNOWN, Known
from turnlog.content.imports.parts.fields import at, text
from turnlog.content.imports.parts.markup import label
from turnlog.content.imports.parts.variables import in_words, with_variables_in_words
from turnlog.content.imports.pf2etools_copies import with_copies_made
from turnlog.content.imports.pieces import Piece, pieces_of_zip
from turnlog.content.imports.source import Source
from turnlog.content.imports.things import BesideThePoint, Failure, Thing

LARGEST_YAML = 2**20  # without a map's picture
MOST_THINGS = 20_000
_TOO_DEEP = f"It is nested more than {DEEPEST} deep."
_PICTURE_LINE = re.compile(rf"^{own.PICTURE}: *([A-Za-z0-9+/=]+)\s*$", re.M)
_LISTS = ("creature", "creatures", "entries", "actors")
_Part = TypeVar("_Part")


def read_file(name: str, data: bytes, known: Known = NOTHING_KNOWN) -> list[Thing | Failure]:
    """Gives at least one result, and never raises for bad input."""
    if archives.is_zip(data):
        return [result for piece in pieces_of_zip(name, data).each for result in read_piece(piece, known)]
    return read_piece(Piece(name, data, 0), known)


def read_piece(piece: Piece, known: Known) -> list[Thing | Failure]:
    try:
        if isinstance(piece.contents, BadFile):
            raise piece.contents
        return _read_one(piece.name, piece.contents, known)
    except BadFile as error:
        return [Failure(piece.name, str(error), piece.name.endswith("_folders.json"))]
    except RecursionError:
        return [Failure(piece.name, _TOO_DEEP)]


def _read_one(name: str, data: bytes, known: Known) -> list[Thing | Failure]:
    if len(data) > archives.LARGEST_FILE:
        raise BadFile(archives.TOO_LARGE)
    if stranger := strangers.by_first_bytes(data):
        raise BadFile(stranger)
    if has_too_many_values(data):
        raise BadFile(TOO_MANY_VALUES)
    source = Source(name, decoded(data).lstrip("\ufeff"), known)
    document = _json(source.text)
    if document is None:
        for each in TEXT_FORMATS:
            if blocks := each.blocks(source.text):
                return [_attempt(each.read, block, source, "") for block in blocks[:MOST_THINGS]]
        document = _yaml(source.text)
    parts = _parts(document)
    if len(parts) > MOST_THINGS:
        raise BadFile(f"It holds more than {MOST_THINGS:,} things, which is the limit.")
    if not parts:
        raise BadFile("It holds an empty list.")
    return [_attempt(_read_part, each, source, label(text(each, "name")) if len(parts) > 1 else "") for each in parts]


def document_in(written: str) -> Any:
    """Return what JSON or YAML text holds. Raises BadFile."""
    document = _json(written := written.lstrip("\ufeff"))
    return _yaml(written) if document is None else document


def _json(written: str) -> Any:
    """One document, or one a line, as in Foundry's older packs."""
    with contextlib.suppress(ValueError, msgspec.DecodeError):
        return msgspec.json.decode(written)
    with contextlib.suppress(ValueError, msgspec.DecodeError):
        return msgspec.json.Decoder().decode_lines(written) if written.startswith("{") else None
    return None


def _yaml(written: str) -> Any:
    """Also JSON with comments, or with commas to spare."""
    if stranger := strangers.by_text(written):
        raise BadFile(stranger)
    picture = _PICTURE_LINE.search(written)  # far too slow to parse as YAML
    written = written.replace(picture[0], "") if picture else written
    if len(written) > LARGEST_YAML:
        raise BadFile(f"It is not valid JSON, and YAML is read only up to {LARGEST_YAML // 2**20} MB.")
    try:
        document = parse_document(written)
    except BadFile as error:
        raise BadFile(strangers.as_prose(written) or str(error)) from None
    if isinstance(document, str) and (prose := strangers.as_prose(written)):
        raise BadFile(prose)
    return document | {own.PICTURE: picture[1]} if picture and isinstance(document, dict) else document


def _parts(document: Any) -> list[Any]:
    if isinstance(document, list):
        return document
    listed = at(document, *_LISTS)
    if isinstance(listed, list) and (not listed or isinstance(listed[0], dict)):
        return with_copies_made(listed[: MOST_THINGS + 1])
    return (own.scene_parts(document) if isinstance(listed, dict) else []) or [document]


def _read_part(part: Any, source: Source) -> Thing:
    for each in FORMATS if isinstance(part, dict) else ():
        if each.recognises(part):
            return each.read(part, source)
    raise strangers.by_content(part)


def _attempt(read: Callable[[_Part, Source], Thing], part: _Part, source: Source, name: str) -> Thing | Failure:
    """One bad creature in a bestiary costs only itself."""
    try:
        thing = read(part, source)
        if b"@" in msgspec.json.encode(thing.data):  # far quicker than looking through it
            thing = replace(thing, data=with_variables_in_words(thing.data))
        thing = replace(thing, unautomated=tuple(map(in_words, thing.unautomated)))
        if not thing.wanted:
            return thing
        return replace(
            thing, document=part.encode(errors="replace") if isinstance(part, str) else msgspec.json.encode(part)
        )
    except BesideThePoint as error:
        return Failure(source.file, f"{name}: {error}" if name else str(error), quiet=True)
    except BadFile as error:
        problem = str(error)
    except RecursionError:
        problem = _TOO_DEEP
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
        problem = f"It has a shape that turnlog does not expect ({type(error).__name__}); export it again."
    return Failure(source.file, f"{name}: {problem}" if name else problem)

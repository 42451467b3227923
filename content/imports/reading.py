"""One file's bytes in, things and failures out."""

import msgspec

from turnlog.content.documents import BadFile, decoded, parse_document
from turnlog.content.imports.known import NOTHING_KNOWN, Known
from turnlog.content.imports.things import Failure, Thing


def read_file(name: str, data: bytes, known: Known = NOTHING_KNOWN) -> list[Thing | Failure]:
    try:
        return [msgspec.convert({**parse_document(decoded(data)), "file": name}, Thing)]
    except (BadFile, msgspec.ValidationError, TypeError) as error:
        return [Failure(name, str(error))]

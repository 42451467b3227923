"""What every reader is given."""

from typing import NamedTuple

from turnlog.content.imports.known import Known


class Source(NamedTuple):
    file: str
    text: str  # the whole file, decoded
    known: Known

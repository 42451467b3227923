"""The files in a zip, within stated limits. Nothing is written to disk."""

import io
import re
import zipfile
import zlib
from collections.abc import Callable
from functools import partial
from typing import IO, NamedTuple

from turnlog.content.documents import BadFile

LARGEST_FILE = 64 * 2**20
LARGEST_ZIP = 512 * 2**20  # packed, and unpacked
MOST_FILES = 50_000
TOO_LARGE = f"It is larger than {LARGEST_FILE // 2**20} MB, which is the limit."
_TOO_MANY = f"It holds more than {MOST_FILES:,} files, which is the limit."
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError)


class Member(NamedTuple):
    path: str
    contents: Callable[[], bytes | BadFile]  # inflates it


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def is_clutter(path: str) -> bool:
    """What an operating system or Git leaves in a folder."""
    parts = path.replace("\\", "/").lower().split("/")
    return any(
        each in ("__macosx", "thumbs.db", "desktop.ini") or (each[:1] == "." and each.strip(".")) for each in parts
    )


def members_of(data: bytes | IO[bytes], only: re.Pattern[str] | None = None) -> list[Member]:
    """With `only`, the limits are on the files that it matches."""
    file = io.BytesIO(data) if isinstance(data, bytes) else data
    packed = file.seek(0, io.SEEK_END)
    if _entries_in(file) > 4 * MOST_FILES:  # not every entry is a file to read
        raise BadFile(_TOO_MANY)
    try:
        archive = zipfile.ZipFile(file)
    except _DAMAGE:
        raise BadFile("It is a damaged zip; pack or download it again.") from None
    members = [each for each in archive.infolist() if not each.filename.endswith("/") and not is_clutter(each.filename)]
    if only and not (members := [each for each in members if only.fullmatch(each.filename)]):
        raise BadFile("It holds none of the files that were looked for.")
    if "[Content_Types].xml" in archive.namelist():
        raise BadFile("It seems to be an Office document; copy one stat block's text into a plain text file.")
    if len(members) > MOST_FILES:
        raise BadFile(_TOO_MANY)
    if max(0 if only else packed, sum(each.file_size for each in members)) > LARGEST_ZIP:
        raise BadFile(f"It unpacks to more than {LARGEST_ZIP // 2**20} MB, which is the limit.")
    if not members:
        raise BadFile("It is a zip with no files in it.")
    return [Member(each.filename, partial(_contents, archive, each)) for each in members]


def _entries_in(file: IO[bytes]) -> int:
    """Counted by their signatures, as opening a zip makes an object of each."""
    file.seek(0)
    return sum(block.count(b"PK\x01\x02") for block in iter(partial(file.read, 2**20), b""))


def _contents(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes | BadFile:
    if member.file_size > LARGEST_FILE:
        return BadFile(TOO_LARGE)
    # Only these two methods stop at the size that is asked for.
    if member.flag_bits & 1 or member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return BadFile("It has a password or an unusual compression; pack it as an ordinary zip.")
    try:
        with archive.open(member) as file:
            data = file.read(member.file_size + 1)
    except _DAMAGE:
        return BadFile("It is damaged in the zip.")
    return BadFile("It is a zip inside a zip; unpack it first.") if is_zip(data) else data

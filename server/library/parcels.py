"""Files that arrive a part at a time, and the zips among them."""

import io
import zipfile
import zlib
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from turnlog.content.imports import Failure
from turnlog.referee.refusal import invalid
from turnlog.server import limits
from turnlog.server.messages.library import Enclosed

_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, OSError, EOFError, ValueError, NotImplementedError)


class Waiting(NamedTuple):
    name: str
    size: int
    open: Callable[[], bytes | Failure]


class Parcel:
    def __init__(self) -> None:
        self._parts = bytearray()

    def add(self, data: bytes, offset: int, size: int, largest: int) -> bytes | None:
        """The whole, once its last part has come."""
        if offset == 0:
            self._parts.clear()
        if max(size, offset + len(data)) > largest:
            raise invalid(f"That is over {largest // 2**20} MB, the most that can be sent at once.")
        if offset != len(self._parts):
            raise invalid("That part does not follow the last; begin the upload again.")
        self._parts += data
        if len(self._parts) < size:
            return None
        whole, self._parts = bytes(self._parts), bytearray()
        return whole


def unpacked(files: Sequence[Enclosed], whole: bytes) -> list[Waiting]:
    if sum(each.size for each in files) != len(whole):
        raise invalid("The sizes of those files do not add up to what was sent.")
    found, stream = [], io.BytesIO(whole)
    for each in files:
        data = stream.read(each.size)
        is_zip = data.startswith((b"PK\x03\x04", b"PK\x05\x06"))
        found += _members(each.name, data) if is_zip else [Waiting(each.name, each.size, partial(bytes, data))]
    return found


def _members(name: str, data: bytes) -> list[Waiting]:
    def refused(why: str) -> list[Waiting]:
        return [Waiting(name, 0, partial(Failure, name, why))]

    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except _ZIP_ERRORS:
        return refused("This zip is damaged or cut short.")
    members = [each for each in archive.infolist() if each.filename[-1:] != "/" and not _is_litter(each.filename)]
    if len(members) > limits.MOST_THINGS or sum(each.file_size for each in members) > limits.LARGEST_UNZIPPED:
        return refused(f"A zip holds at most {limits.MOST_THINGS:,} files and {limits.LARGEST_UNZIPPED // 2**30} GB.")
    found = []
    for member in members:
        path = f"{name}/{member.filename}"[-500:]
        found.append(Waiting(path, member.file_size, partial(_extracted, archive, member, path)))
    return found or refused("This zip is empty.")


def _is_litter(path: str) -> bool:
    return any(part == "__MACOSX" or (part.startswith(".") and part.strip(".")) for part in path.split("/"))


def _extracted(archive: zipfile.ZipFile, member: zipfile.ZipInfo, name: str) -> bytes | Failure:
    if member.file_size > limits.LARGEST_IMPORT:
        return Failure(name, f"A file is at most {limits.LARGEST_IMPORT // 2**20} MB.")
    if member.flag_bits & 1 or member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return Failure(name, "It has a password or an unusual compression; unpack the zip and send the folder.")
    try:
        with archive.open(member) as file:
            return file.read(member.file_size + 1)  # never more than it declared
    except _ZIP_ERRORS:
        return Failure(name, "This part of the zip is damaged.")

"""Files that arrive a part at a time, and the zips among them."""

import io
import zipfile
from collections.abc import Iterator, Sequence
from itertools import chain

from turnlog.content.documents import BadFile
from turnlog.content.imports import archives
from turnlog.referee.refusal import invalid
from turnlog.server.messages.library import Enclosed

Unpacking = Iterator[tuple[str, bytes | BadFile]]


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


def unpacked(files: Sequence[Enclosed], whole: bytes) -> tuple[Unpacking, int]:
    """And how many there will be. A zip's files are inflated only as they are asked for."""
    if sum(each.size for each in files) != len(whole):
        raise invalid("The sizes of those files do not add up to what was sent.")
    stream = io.BytesIO(whole)
    opened = [_opened(each.name, stream.read(each.size)) for each in files]
    return chain.from_iterable(inside for inside, _ in opened), sum(count for _, count in opened)


def _opened(name: str, data: bytes) -> tuple[Unpacking, int]:
    if not archives.is_zip(data):
        return iter([(name, data)]), 1
    members = archives.unpacked(data)
    try:
        first = next(members)
    except BadFile as error:
        return iter([(name, error)]), 1
    paths = zipfile.ZipFile(io.BytesIO(data)).namelist()
    count = sum(not path.endswith("/") and not archives.is_clutter(path) for path in paths)
    return ((f"{name}/{path}"[-500:], contents) for path, contents in chain([first], members)), count

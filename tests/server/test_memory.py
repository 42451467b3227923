"""Input that would take the server far more memory than its size suggests."""

import base64
import io
import sys
import tracemalloc
import zipfile

import pytest

from turnlog.content.documents import BadFile
from turnlog.content.imports import read_file
from turnlog.content.imports.json_size import has_too_many_values
from turnlog.content.imports.parts.markup import plain
from turnlog.server.library.parcels import Parcel, unpacked
from turnlog.server.messages.library import Enclosed

MB = 2**20


def zipped(name, content):
    written = io.BytesIO()
    with zipfile.ZipFile(written, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return written.getvalue()


@pytest.fixture
def peak():
    tracemalloc.start()
    yield lambda: tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()


@pytest.mark.parametrize("name", ["hero.json", "packs/heroes.json"])
def test_a_million_empty_objects_are_refused_before_they_are_decoded(name, peak):
    [failure] = read_file("hero.zip", zipped(name, b"[" + b"{}," * 1_100_000 + b"{}]"))
    assert "1,000,000 values" in failure.error
    assert peak() < 20 * MB  # the text is 3 MB, and the objects would be 80


def test_a_large_pack_of_ordinary_entries_is_within_the_limit_on_values():
    assert not has_too_many_values(b'"description":"a sentence",' * 1_100_000)


def test_an_upload_waits_on_disk(peak):
    parcel, part, last = Parcel(), bytes(MB), zipped("a.json", b"[1]")
    size = 70 * MB + len(last)
    for offset in range(0, 70 * MB, MB):
        assert parcel.add(part, offset, size, size) is None
    files = [Enclosed("large.json", 70 * MB), Enclosed("small.zip", len(last))]
    large, small = unpacked(files, parcel.add(last, 70 * MB, size, size)).each
    assert "64 MB" in str(large.contents)
    assert small[:2] == ("small.zip/a.json", b"[1]")
    assert peak() < 10 * MB


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits a process's memory")
async def test_a_file_that_takes_too_much_memory_to_read_is_refused(venue):
    player = await venue.guest(await venue.table(), "player")
    file = zipped("hero.json", '{"name": "🐉' + "x" * 63 * MB + '"}')  # with the emoji, each letter takes 4 bytes
    sent = {"id": "one", "name": "hero.zip", "data": base64.b64encode(file).decode(), "offset": 0, "size": len(file)}
    assert "320 MB of memory" in (await player.ask("brought", type="character", **sent))["message"]


def test_html_that_is_nested_without_end_is_refused():
    with pytest.raises(BadFile, match="256 deep"):
        plain("<b>" * 300 + "</i>" * 300)
    assert plain("<p title='a > b'>Hot<br>dry</p><!-- <p>not this</p> -->AC <5") == "Hot\ndry\nAC <5"

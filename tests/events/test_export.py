import hashlib
import json

import pytest

from turnlog.events.entry import DamagedLog, Entry, genesis, seal, unseal
from turnlog.events.export import BadLine, NewerExport, event_lines, header_line
from turnlog.events.facts import EntryOpened, TimePassed
from turnlog.events.verifying import verify


@pytest.fixture
def stored():
    entries, previous = [], genesis("t")
    for number in (1, 2, 3):
        entries.append(seal("t", Entry(EntryOpened(number), [TimePassed(number * 11)]), previous))
        previous = entries[-1].hash
    return entries


def exported(stored):
    previous = [genesis("t"), *(each.hash for each in stored)]
    return [
        header_line(stored[-1]),
        *(line for pair in zip(stored, previous, strict=False) for line in event_lines(*pair)),
    ]


def first_bad_line(lines):
    with pytest.raises(BadLine) as caught:
        verify(lines)
    return caught.value.number


def test_the_chain_is_the_documented_one(stored):
    digest = hashlib.sha256(b"turnlog table t").digest()
    for line in exported(stored)[1:]:
        digest = hashlib.sha256(digest + line[line.index(b'"event":') + 8 : -2]).digest()
        assert json.loads(line)["hash"] == digest.hex()
    assert verify(exported(stored)).events == 6


@pytest.mark.parametrize("index", range(1, 7))
def test_a_changed_removed_or_repeated_line_is_named(stored, index):
    lines = exported(stored)
    before, line, after = lines[:index], lines[index], lines[index + 1 :]
    assert first_bad_line([*before, line.replace(b'.1"', b'.2"'), *after]) == index + 1
    assert first_bad_line([*before, *after]) == index + 1
    assert first_bad_line([*before, line, line, *after]) == index + 2
    assert first_bad_line([*before, line[:40]]) == index + 1


def test_swapped_lines_a_cut_end_and_a_changed_header_are_named(stored):
    lines = exported(stored)
    assert first_bad_line([*lines[:2], lines[3], lines[2], *lines[4:]]) == 3
    assert first_bad_line(lines[:5]) == 6
    assert first_bad_line([lines[0].replace(b'"entries":3', b'"entries":2'), *lines[1:]]) == 1
    assert first_bad_line(lines[1:]) == 1
    assert first_bad_line([]) == 1


def test_an_edit_made_in_the_database_shows_on_loading_and_in_the_export(stored):
    stored[1] = stored[1]._replace(body=stored[1].body.replace(b"22", b"23"))
    with pytest.raises(DamagedLog, match="Entry 2 of table t does not match"):
        unseal(stored[1], stored[0].hash)
    assert first_bad_line(exported(stored)) == 5


def test_a_newer_format_is_not_called_damaged():
    with pytest.raises(NewerExport):
        verify([b'{"turnlog_export": 2, "something": "new"}'])

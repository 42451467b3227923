"""What can be proved of an export with no server: its chain, its dice, and that it is the history that a seat saw."""

import struct
from collections.abc import Collection, Iterable
from hashlib import sha256
from tempfile import SpooledTemporaryFile
from typing import IO

import msgspec

from turnlog.events.export import BadLine, EventLine, Header, read
from turnlog.rules.fair_dice import SeededDice, commitment

_THROW = struct.Struct("QH?H")  # its line, sides, secrecy and face


def receipt_for(digest: bytes) -> str:
    """It fixes all history up to an entry. It is not the hash itself, with which a seat could test guesses."""
    return sha256(b"receipt " + digest).hexdigest()[:32]


class Findings(msgspec.Struct):
    header: Header
    events: int = 0
    proved: int = 0  # dice
    unrevealed: int = 0
    typed: int = 0
    kept: int = 0
    unmatched: set[str] = set()  # receipts


# Only the fields that matter here, so that an export with newer events can still be checked.
class _Draw(msgspec.Struct):
    sides: int
    count: int
    faces: list[int] = []
    typed: int = 0
    secret: bool = False
    kept: bool = False


class _Part(msgspec.Struct):
    faces: list[int] = []


class _Event(msgspec.Struct):
    draws: list[_Draw] = []
    faces: list[int] = []
    parts: list[_Part] = []
    seed_hash: str = ""
    seed: str = ""


class _DiceCheck:
    """Dice wait on disk for their seed, so that memory does not grow with the log."""

    def __init__(self, findings: Findings, waiting: IO[bytes]) -> None:
        self._found, self._waiting = findings, waiting
        self._committed = ""
        self._drawn: list[list[int]] = []  # in this entry

    def take(self, line: EventLine) -> None:
        kind = line.type.partition(".")[0]
        if kind not in ("EntryOpened", "CheckRolled", "AmountRolled", "DiceCommitted", "DiceRevealed"):
            return
        try:
            event = msgspec.json.decode(line.event, type=_Event)
            if kind == "EntryOpened":
                self._draw(line.number, event.draws)
            elif kind == "DiceRevealed":
                self._recompute(line.number, bytes.fromhex(event.seed))
            elif kind == "DiceCommitted":
                self._committed = event.seed_hash
                self.give_up()
            elif any(each and each not in self._drawn for each in (event.faces, *(p.faces for p in event.parts))):
                raise BadLine(line.number, "uses faces that its entry did not draw")
        except (ValueError, struct.error):
            raise BadLine(line.number, "is not a well-formed event") from None

    def _draw(self, number: int, draws: list[_Draw]) -> None:
        self._drawn = [each.faces for each in draws]
        for draw in draws:
            if draw.kept:
                self._found.kept += len(draw.faces)
                continue
            if not 0 <= draw.typed <= draw.count or draw.sides < 1:
                raise ValueError
            self._found.typed += draw.typed
            self._waiting.writelines(
                _THROW.pack(number, draw.sides, draw.secret, face) for face in draw.faces[draw.typed :]
            )

    def _recompute(self, number: int, seed: bytes) -> None:
        if commitment(seed) != self._committed:
            raise BadLine(number, "reveals a seed other than the one that was committed to")
        dice, self._committed = SeededDice(seed), ""
        self._waiting.seek(0)
        while record := self._waiting.read(_THROW.size):
            line, sides, secret, face = _THROW.unpack(record)
            if (due := dice(sides, secret)) != face:
                raise BadLine(line, f"has a d{sides} showing {face}, where the seed gives {due}")
            self._found.proved += 1
        self._waiting.seek(0)
        self._waiting.truncate()

    def give_up(self) -> None:
        """On the dice whose seed has not been revealed."""
        self._found.unrevealed += self._waiting.tell() // _THROW.size
        self._waiting.seek(0)
        self._waiting.truncate()


def verify(lines: Iterable[bytes], receipts: Collection[str] = ()) -> Findings:
    """Raises BadLine for the first line that is wrong."""
    checked = read(lines)
    header = next(checked)
    assert isinstance(header, Header)
    findings = Findings(header, unmatched=set(receipts))
    with SpooledTemporaryFile(2**18) as waiting:
        dice = _DiceCheck(findings, waiting)
        for line in checked:
            if isinstance(line, EventLine):
                findings.events += 1
                dice.take(line)
                if findings.unmatched:
                    findings.unmatched.discard(receipt_for(line.digest))
        dice.give_up()
    return findings

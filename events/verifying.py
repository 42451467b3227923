"""What can be proved of an export with no server: its chain, its dice, and that it is the history that a seat saw."""

import struct
from collections.abc import Collection, Iterable
from hashlib import sha256
from tempfile import SpooledTemporaryFile
from typing import IO

import msgspec

from turnlog.events.export import BadLine, EventLine, Header, read
from turnlog.rules.fair_dice import SeededDice, commitment

_GOING_ON = ("answer", "reroll", "overrule")  # commands that take up the dice of the one before
_THROW = struct.Struct("QH?H")  # its line, sides, secrecy and face


def receipt_for(digest: bytes) -> str:
    """It fixes all history up to an entry. It is not the hash itself, with which a seat could test guesses."""
    return sha256(b"receipt " + digest).hexdigest()[:32]


class Findings(msgspec.Struct):
    header: Header
    events: int = 0
    proved: int = 0  # dice
    unrevealed: int = 0
    left_behind: int = 0  # whose seed stayed with the table that this one was copied from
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


class _Command(msgspec.Struct):
    do: str = ""


class _Event(msgspec.Struct):
    command: _Command = msgspec.field(default_factory=_Command)
    again: int = 0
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
        if kind == "TableCopied":
            self._found.left_behind += self.give_up()
        if kind not in ("EntryOpened", "CheckRolled", "AmountRolled", "DiceCommitted", "DiceRevealed"):
            return
        try:
            event = msgspec.json.decode(line.event, type=_Event)
            if kind == "EntryOpened":
                self._draw(line.number, event.draws, bool(event.again) or event.command.do in _GOING_ON)
            elif kind == "DiceRevealed":
                self._recompute(line.number, bytes.fromhex(event.seed))
            elif kind == "DiceCommitted":
                if self._committed:
                    raise BadLine(line.number, "takes a new seed for the dice without revealing the last")
                self._committed = event.seed_hash
            elif any(each and each not in self._drawn for each in (event.faces, *(p.faces for p in event.parts))):
                raise BadLine(line.number, "uses faces that its entry did not draw")
        except (ValueError, struct.error):
            raise BadLine(line.number, "is not a well-formed event") from None

    def _draw(self, number: int, draws: list[_Draw], may_keep: bool) -> None:
        self._drawn = [each.faces for each in draws]
        firsts = [each.faces[:1] for each in draws if not each.kept]  # a Hero Point against misfortune keeps one
        for draw in draws:
            if draw.kept:
                if draw.faces and not may_keep and draw.faces not in firsts:
                    raise BadLine(number, "keeps earlier dice, in a command that has none")
                self._found.kept += len(draw.faces)
                continue
            only_a_total = not draw.faces and draw.typed == draw.count
            if (
                not 0 <= draw.typed <= draw.count
                or draw.sides < 1
                or not (only_a_total or len(draw.faces) == draw.count)
            ):
                raise ValueError
            if draw.typed < draw.count and not self._committed:
                raise BadLine(number, "throws dice from a seed that was not committed to")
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

    def give_up(self) -> int:
        """On the present seed. Returns how many dice were waiting for it."""
        waiting, self._committed = self._waiting.tell() // _THROW.size, ""
        self._waiting.seek(0)
        self._waiting.truncate()
        return waiting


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
        findings.unrevealed = dice.give_up()
    return findings

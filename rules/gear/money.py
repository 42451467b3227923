"""Sums of money. A gold piece is 10 credits, so one purse serves both genres."""

import re
from typing import Literal, Self

from turnlog.rules.data import RuleError
from turnlog.rules.notation import Notation

Currency = Literal["credits", "coins"]
MOST_COPPER = 10**12
_COPPER_IN = {"pp": 1000, "gp": 100, "sp": 10, "cp": 1, "cr": 10, "credit": 10, "credits": 10}
_PART = r"([0-9]{1,12})(?:\.([0-9]{1,2}))? ?(pp|gp|sp|cp|credits?|cr)\b[ ,]*(?:and )?"


class Money(Notation):
    __slots__ = ("copper",)

    def __init__(self, written: str, copper: int) -> None:
        self.written, self.copper = written, copper

    @classmethod
    def parse(cls, raw: object) -> Self:
        text = re.sub(r"(?<=[0-9]),(?=[0-9]{3})", "", " ".join(str(raw)[:80].lower().split()))
        if not isinstance(raw, str) or len(raw) > 80 or not re.fullmatch(f"(?:{_PART})+", text):
            raise RuleError("A sum of money needs its unit, as in 150 credits or 3 gp 5 sp")
        parts = re.findall(_PART, text)
        hundredths = sum(int(whole + cents.ljust(2, "0")) * _COPPER_IN[unit] for whole, cents, unit in parts)
        if hundredths % 100 or hundredths > 100 * MOST_COPPER:
            raise RuleError(f"A sum is a whole number of copper pieces, up to {in_words(MOST_COPPER, 'coins')}")
        return cls(text, hundredths // 100)


def coins_of(copper: int) -> dict[str, int]:
    return {"gp": copper // 100, "sp": copper // 10 % 10, "cp": copper % 10}


def in_words(copper: int, currency: Currency) -> str:
    if currency == "coins":
        return " ".join(f"{count:,} {unit}" for unit, count in coins_of(copper).items() if count) or "0 gp"
    return f"{copper // 10:,}{f'.{copper % 10}' if copper % 10 else ''} credit{'' if copper == 10 else 's'}"

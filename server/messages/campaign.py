"""Asking for the campaign's history."""

from typing import Annotated

from msgspec import Meta, Struct

from turnlog.server.messages.base import Reply, Request


class AskChronicle(Request, tag="chronicle"):
    session: Annotated[int, Meta(ge=0)] | None = None  # 0 is all before the first; by default, the present one


class Fought(Struct):
    encounter: int
    session: int
    at: str  # the cursor of its beginning
    told: str = ""  # only for those of the session that was asked for


class Payment(Struct):
    at: str
    day: int  # of game time, from 1
    who: str
    why: str
    change: str
    left: str
    copper: int  # the change, for adding up


class Chronicled(Reply, tag="chronicle"):
    session: int
    sessions: int
    title: str
    recap: list[str]
    ledger: list[Payment]
    encounters: list[Fought]
    cut_short: bool = False

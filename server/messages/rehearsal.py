"""Rehearsing a fight, and asking for a foe's turn."""

from typing import Annotated, Any

from msgspec import Meta

from turnlog.content.reports.odds import Odds
from turnlog.server.limits import MOST_RUNS
from turnlog.server.messages.base import Id, Reply, Request
from turnlog.server.messages.library import Lineup, ThingId

_Place = Annotated[int, Meta(ge=0)]


class Rehearse(Request, tag="rehearse"):
    """With neither a lineup nor a scene, it is the fight at the table."""

    id: Id  # sent again, it finds the same rehearsal
    lineup: Lineup = ()
    scene: ThingId | None = None
    runs: Annotated[int, Meta(ge=1, le=MOST_RUNS)] = 100
    seed: int = 1


class AskRehearsal(Request, tag="rehearsal"):
    id: Id
    stop: bool = False


class AskRun(Request, tag="rehearsed_run"):
    id: Id
    run: _Place
    at: _Place | None = None  # for the table after that entry, in place of the log


class AskProposal(Request, tag="proposal"):
    pass


class Rehearsed(Reply, tag="rehearsal"):
    over: bool
    odds: Odds | None = None  # until the first run has ended
    plot: str = ""  # SVG
    cut_short: str = ""  # why, unless it was asked to stop


class Proposal(Reply, tag="proposal"):
    commands: list[Any]
    labels: list[str]


OfARehearsal = AskRehearsal | AskRun

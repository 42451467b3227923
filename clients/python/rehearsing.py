"""Rehearsing a fight, and having a foe's turn proposed. Both are for the GM."""

import asyncio
import contextlib
import uuid
from abc import ABC, abstractmethod
from collections.abc import AsyncGenerator
from typing import Any, TypeVar

from turnlog.clients.python.library import Lineup
from turnlog.content.reports.odds import Odds
from turnlog.projections.audit.shapes import Account
from turnlog.server.messages.rehearsal import Proposal, Rehearsed
from turnlog.server.messages.replies import History, Reply

_R = TypeVar("_R", bound=Reply)
_BETWEEN_LOOKS = 0.25  # seconds


class Rehearsing(ABC):
    _rehearsal = ""

    @abstractmethod
    async def _ask(self, kind: type[_R], request: str, **fields: Any) -> _R: ...

    async def rehearsing(
        self, lineup: Lineup = (), scene: str | None = None, runs: int = 100, seed: int = 1
    ) -> AsyncGenerator[Odds, None]:
        """Yield the odds as more runs end. Closing it stops the rehearsal.

        With neither a lineup nor a scene, it is the fight at the table. If the server cuts it short, as at its time
        limit, this raises RuntimeError after the last odds.
        """
        name = self._rehearsal = uuid.uuid4().hex
        found = await self._ask(Rehearsed, "rehearse", id=name, lineup=lineup, scene=scene, runs=runs, seed=seed)
        told = 0
        try:
            while not found.over:
                await asyncio.sleep(_BETWEEN_LOOKS)
                found = await self._ask(Rehearsed, "rehearsal", id=name)
                if found.odds and found.odds.runs > told:
                    told = found.odds.runs
                    yield found.odds
        finally:
            if not found.over:
                with contextlib.suppress(Exception):  # the server stops one that nobody watches
                    await asyncio.wait_for(self._ask(Rehearsed, "rehearsal", id=name, stop=True), 2)
        if found.cut_short:
            raise RuntimeError(found.cut_short)

    async def rehearse(self, lineup: Lineup = (), scene: str | None = None, runs: int = 100, seed: int = 1) -> Odds:
        """Return the odds once every run has ended."""
        found = [odds async for odds in self.rehearsing(lineup, scene, runs, seed)]
        if not found:
            raise RuntimeError("The rehearsal was stopped before any run had ended.")
        return found[-1]

    async def rehearsed_run(self, run: int) -> list[Account]:
        """Return the log of one run of this client's latest rehearsal, such as the odds' `typical` or `worst`."""
        return (await self._ask(History, "rehearsed_run", id=self._rehearsal, run=run)).entries

    async def proposal(self) -> Proposal:
        """Return the rest of the acting foe's turn. Nothing happens until you send its `commands`."""
        return await self._ask(Proposal, "proposal")

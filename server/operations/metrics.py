"""The figures at /metrics. Workers post theirs in shared memory, so whichever is asked answers for all."""

import asyncio
import mmap
import os
import struct
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple, Self

from turnlog.server.hub import Hub

_FIGURES: list[tuple[str, str, str, Callable[[Hub], float]]] = [
    ("sockets", "gauge", "Open WebSocket connections", lambda hub: hub.sockets),
    ("tables", "gauge", "Tables in memory", lambda hub: len(hub.tables)),
    ("commands", "counter", "Commands acknowledged", lambda hub: hub.commands["accepted"]),
    ("refusals", "counter", "Messages refused", lambda hub: hub.commands["refused"]),
    ("faults", "counter", "Messages that met a fault in turnlog", lambda hub: hub.commands["faults"]),
    ("flushes", "counter", "Groups of writes", lambda hub: hub.store.tally.flushes),
    ("flush_seconds", "counter", "Time spent waiting for groups of writes", lambda hub: hub.store.tally.seconds),
    ("lost_races", "counter", "Writes that another came before", lambda hub: hub.store.tally.lost_races),
    ("failed_writes", "counter", "Writes that the database failed", lambda hub: hub.store.tally.failures),
]
_ROW = struct.Struct(f"q{len(_FIGURES)}d")  # a process's ID, and its figures


class Board(NamedTuple):
    memory: mmap.mmap
    workers: int
    own: int = 0

    @classmethod
    def of(cls, workers: int) -> Self:
        """Processes that are forked afterwards share it."""
        return cls(mmap.mmap(-1, workers * _ROW.size), workers)

    def post(self, hub: Hub) -> None:
        row = _ROW.pack(os.getpid(), *(read(hub) for *_, read in _FIGURES))
        self.memory[self.own * _ROW.size : (self.own + 1) * _ROW.size] = row

    async def keep_posting(self, hub: Hub) -> None:
        while self.workers > 1:
            self.post(hub)
            await asyncio.sleep(1)

    def exposition(self) -> tuple[bytes, str]:
        """And its media type."""
        from prometheus_client import CONTENT_TYPE_LATEST, Metric, ProcessCollector, generate_latest  # slow to import
        from prometheus_client.registry import Collector

        families: dict[str, Metric] = {}
        for worker, (process, *values) in enumerate(_ROW.iter_unpack(self.memory[:])):
            labels = {"worker": str(worker)} if self.workers > 1 else {}
            for (name, kind, words, _), value in zip(_FIGURES, values, strict=True):
                family = families.setdefault(name, Metric(f"turnlog_{name}", words, kind))
                family.add_sample(family.name + "_total" * (kind == "counter"), labels, value)
            for each in ProcessCollector(pid=partial(int, process), registry=None).collect():
                family = families.setdefault(each.name, Metric(each.name, each.documentation, each.type))
                family.add_sample(each.samples[0].name, labels, each.samples[0].value)

        class Gathered(Collector):
            def collect(self) -> Iterator[Metric]:
                return iter(families.values())

        return generate_latest(Gathered()), CONTENT_TYPE_LATEST

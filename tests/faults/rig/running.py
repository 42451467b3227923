"""Servers in processes of their own, started without stopping the test's event loop."""

import asyncio
import contextlib
import re

from hosting import ServerProcess, fetch


@contextlib.asynccontextmanager
async def server_on(db, limited=False, **options):
    server = ServerProcess(None, db=db, environment={} if limited else {"TURNLOG_RATE_LIMIT": "0"}, **options)
    await asyncio.to_thread(server.start)
    try:
        yield server
    finally:
        server.kill()


@contextlib.asynccontextmanager
async def two_servers_on(db):
    """They start at once, so they also race to make the schema."""
    async with contextlib.AsyncExitStack() as stack:
        yield await asyncio.gather(*(stack.enter_async_context(server_on(db)) for _ in range(2)))


async def kill_and_restart(server):
    server.kill()
    await asyncio.to_thread(server.start)


async def figure(server, name):
    _, text = await fetch(server.port, "/metrics")
    return sum(map(float, re.findall(rf"^turnlog_{name}(?:_total)?(?:{{.*}})? (\S+)$", text, re.MULTILINE)))


async def reaches(server, name, least):
    return await figure(server, name) >= least


async def health_is(server, status):
    return (await fetch(server.port, "/healthz"))[0] == status

"""turnlog serve"""

import asyncio
import contextlib
import gc
import logging
import os
import signal
import sys
from argparse import Namespace
from pathlib import Path
from urllib.parse import quote

from turnlog.clients.cli.main import BadInput, default_database
from turnlog.events.store.database import StoreError
from turnlog.rules.data import RuleError
from turnlog.server.addresses import checked_url, local_url
from turnlog.server.serving import CannotListen, Running, serving

PAGE = Path(__file__).parents[1] / "web"


def main(options: Namespace) -> int:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
    try:
        if sys.platform == "win32":
            asyncio.run(_serve(options))
        else:
            import uvloop

            uvloop.run(_serve(options))
    except (StoreError, CannotListen, RuleError) as error:
        raise BadInput(str(error)) from None
    return 0


async def _serve(options: Namespace) -> None:
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with contextlib.suppress(NotImplementedError):  # on Windows, Ctrl+C cancels this task instead
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    key, limited = os.environ.get("TURNLOG_HOST_KEY"), os.environ.get("TURNLOG_RATE_LIMIT") != "0"
    db, public_url = options.db or default_database(), options.public_url and checked_url(options.public_url)
    async with serving(db, options.host, options.port, PAGE, key, limited, public_url) as running:
        running.hub.announce = _announce
        gc.freeze()  # what was imported stays for good, so the collector need not look at it again
        print(_greeting(options.host, running), flush=True)
        await stop.wait()


def _greeting(host: str, running: Running) -> str:
    link = f"{local_url(host, running.port)}#host={quote(running.host_key, safe='')}"
    lines = [f"turnlog is keeping its tables in {running.hub.store.name}", f"GM's link (keep it to yourself): {link}"]
    if running.hub.address:
        lines.append(f"Players' links will begin with {running.hub.address}")
    else:
        lines.append("Only this computer can connect. For phones on your network, add: --host 0.0.0.0")
    return "\n".join([*lines, "Press Ctrl+C to stop; nothing is lost."])


def _announce(title: str, link: str) -> None:
    """Only to a person: a service's log must not keep a link."""
    if sys.stdout.isatty():
        import segno

        print(f"\nJoin {''.join(filter(str.isprintable, title))}: {link}")
        with contextlib.suppress(UnicodeEncodeError):
            segno.make_qr(link).terminal(compact=True)

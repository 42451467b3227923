"""turnlog serve"""

import asyncio
import contextlib
import gc
import logging
import os
import signal
import socket
import sys
from argparse import Namespace
from pathlib import Path
from urllib.parse import quote

from turnlog.clients.cli.main import BadInput, default_database
from turnlog.events.store.database import StoreError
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
    except (StoreError, CannotListen) as error:
        raise BadInput(str(error)) from None
    return 0


async def _serve(options: Namespace) -> None:
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with contextlib.suppress(NotImplementedError):  # on Windows, Ctrl+C cancels this task instead
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    key, limited = os.environ.get("TURNLOG_HOST_KEY"), os.environ.get("TURNLOG_RATE_LIMIT") != "0"
    async with serving(options.db or default_database(), options.host, options.port, PAGE, key, limited) as running:
        gc.freeze()  # what was imported stays for good, so the collector need not look at it again
        print(_greeting(options.host, running), flush=True)
        await stop.wait()


def _greeting(host: str, running: Running) -> str:
    everywhere = host in ("0.0.0.0", "::", "")
    address = _own_address() if everywhere else f"[{host}]" if ":" in host else host
    lines = [
        f"turnlog is keeping its tables in {running.hub.store.name}",
        f"GM's link (keep it to yourself): http://{address}:{running.port}/#host={quote(running.host_key, safe='')}",
    ]
    if host in ("127.0.0.1", "localhost", "::1"):
        lines.append("Only this computer can connect. For phones on your network, add: --host 0.0.0.0")
    return "\n".join([*lines, "Press Ctrl+C to stop; nothing is lost."])


def _own_address() -> str:
    """Players' links are made from the GM's, so it must be one that other devices can reach."""
    import ifaddr

    found = [each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips if isinstance(each.ip, str)]
    reachable = [address for address in found if not address.startswith(("127.", "169.254."))]
    home_first = sorted(
        reachable, key=lambda address: (not address.startswith("192.168."), not address.startswith("10."))
    )
    return next(iter(home_first), socket.gethostname())

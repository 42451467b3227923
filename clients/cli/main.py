"""Parses the command line. Each verb's module is imported only when it runs, so that --help is quick."""

import argparse
import gc
import importlib
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from turnlog.clients.cli.audit_options import DESCRIPTION, add_audit_options, add_output_option

_DB_HELP = "sqlite:///PATH or postgresql://USER@HOST/NAME (default: TURNLOG_DB, or turnlog.db in your data folder)"


class BadInput(Exception):
    """The message is one sentence for the user."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message[0].upper()}{message[1:]}; see {self.prog} --help.")


def default_database() -> str:
    if given := os.environ.get("TURNLOG_DB"):
        return given
    from platformdirs import user_data_path

    return f"sqlite:///{user_data_path('turnlog', appauthor=False) / 'turnlog.db'}"


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f'a port is a number from 0 to 65535, not "{text}"')
    return int(text)


def _workers(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= 64:
        raise argparse.ArgumentTypeError(f'the number of workers is from 1 to 64, not "{text}"')
    return int(text)


def _runs(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= 100_000:
        raise argparse.ArgumentTypeError(f'the number of runs is from 1 to 100,000, not "{text}"')
    return int(text)


def parser() -> _Parser:
    top = _Parser(
        prog="turnlog",
        description="An encounter server for Starfinder and Pathfinder tables. Start with: turnlog serve",
        epilog="Exit status: 0, fine; 1, a check failed; 2, bad input.",
    )
    top.add_argument("--version", action="store_true", help="print the version and stop")
    verbs = top.add_subparsers(dest="verb", metavar="COMMAND")

    def verb(name: str, summary: str, description: str) -> argparse.ArgumentParser:
        return verbs.add_parser(
            name, help=summary, description=description, formatter_class=argparse.RawDescriptionHelpFormatter
        )

    serve = verb(
        "serve",
        "serve the page and the tables",
        "Serves the page, /ws, /healthz and /metrics on one port, and prints the GM's link.\n"
        "Every move is on disk before it is shown, so it is safe to stop at any time.\n\n"
        "For phones on your network:\n  turnlog serve --host 0.0.0.0\n\n"
        "Environment:\n"
        "  TURNLOG_HOST_KEY      the key that may create tables (default: one is made and kept)\n"
        "  TURNLOG_FETCH_FROM    where the library's Fetch button downloads from, as for turnlog fetch --from\n"
        "  TURNLOG_RATE_LIMIT=0  lift the limits on rates and connections, for benchmarks",
    )
    serve.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: this computer only)")
    serve.add_argument("--port", type=_port, default=8420, help="default: 8420; 0 takes any free port")
    serve.add_argument("--public-url", metavar="URL", help="the address in players' links, as of a tunnel or a proxy")
    serve.add_argument("--db", metavar="URL", help=_DB_HELP)
    serve.add_argument("--workers", metavar="N", type=_workers, default=1, help="processes on the port; for PostgreSQL")
    serve.add_argument("--log", choices=("text", "json"), default="text", help="the form of the log on standard error")

    run = verb(
        "run",
        "play scene files, and check what they expect",
        "Plays YAML or JSON scenes through the same referee as the server, and tells each step.\n"
        "Exits with 1 if a step does not go as the scene expects.\n\nExample:\n  turnlog run ambush.yaml",
    )
    run.add_argument("scenes", metavar="SCENE", nargs="+", type=Path, help="a scene file")
    run.add_argument("--json", action="store_true", help="one step result a line, and nothing else")

    rehearse = verb(
        "rehearse",
        "play a scene's fight many times, and say how it tends to go",
        "Starts from the scene's last state. A simple policy plays both sides, and a seed repeats exactly.\n\n"
        "Example:\n  turnlog rehearse ambush.yaml --runs 200",
    )
    rehearse.add_argument("scene", metavar="SCENE", type=Path, help="a scene file")
    rehearse.add_argument("--runs", metavar="N", type=_runs, default=100, help="default: 100")
    rehearse.add_argument("--seed", metavar="S", type=int, default=1, help="a whole number (default: 1)")
    rehearse.add_argument("--json", action="store_true", help="one object, and nothing else")

    importing = verb(
        "import",
        "read characters, creatures, spells, items and maps",
        "Reads other tools' files and our own, and says what in each is left to do by hand.\n"
        "Exits with 2 if any could not be read; the rest still are.\n\nExample:\n  turnlog import party/ bestiary.zip",
    )
    importing.add_argument("files", metavar="FILE", nargs="+", type=Path, help="a file, a folder or a zip")
    importing.add_argument("--json", action="store_true", help="one line for each thing read, and nothing else")

    export = verb(
        "export",
        "write a table's whole log as JSON Lines",
        "Writes a header, then every event with its hash, to a file or standard output. The server may be running.\n"
        "The log holds the GM's secrets, but no token, and no dice seed that is still in use.\n"
        "With no TABLE, lists the tables.\n\nExample:\n  turnlog export 3f2a9c81d07e -o friday.jsonl",
    )
    export.add_argument("table", metavar="TABLE", nargs="?", help="the table's ID")
    export.add_argument("--db", metavar="URL", help=_DB_HELP)
    add_output_option(export)

    verify = verb(
        "verify",
        "check an export's hash chain and dice",
        "Checks an export with no server or database. Exits with 1, and names the first bad line,\n"
        "if a line was changed, removed, inserted or moved, or the end was cut off;\n"
        "or if a die is not the one that its revealed seed gives.",
    )
    verify.add_argument("file", metavar="FILE", type=Path, help="a file that turnlog export wrote")
    verify.add_argument(
        "--receipts", metavar="FILE", type=Path, action="append", default=[], help="receipts that a seat saved"
    )
    verify.add_argument("--receipt", action="append", default=[], help="one receipt, as a report gives it")
    verify.add_argument(
        "--rules", action="store_true", help="decide every command again, and list where today's engine differs"
    )

    add_audit_options(verb("audit", "search a table's log, and ask why or what if", DESCRIPTION))

    send = verb(
        "send",
        "import files into the library of a running server",
        "Sends characters, creatures, spells, items and maps to a table's library, and tells what each file gave.\n"
        "Exits with 2 if a file could not be read; the others are kept.\n\n"
        "Example:\n  turnlog send bestiary/ party.zip --link 'http://127.0.0.1:8420/#seat=...'",
    )
    send.add_argument("files", metavar="FILE", nargs="+", type=Path, help="a file, a folder or a zip")
    send.add_argument("--link", help="the address of the GM's page at a table (default: TURNLOG_LINK)")

    fetch = verb(
        "fetch",
        "download a game's published creatures, spells and items into the library",
        "Shows the source and its licences, downloads the newest release of the Foundry VTT system's data, and\n"
        "imports it into the host's library. The server may be running. A failed download changes nothing.\n"
        "Exits with 2 if the download failed, or if something in it could not be read; the rest is kept.\n\n"
        "Example:\n  turnlog fetch pf2e",
    )
    fetch.add_argument("game", choices=("pf2e", "sf2e", "sf1e"), help="Pathfinder, or an edition of Starfinder")
    fetch.add_argument("--from", dest="source", metavar="URL", help="a zip, or a list of releases as GitHub gives it")
    fetch.add_argument("--yes", action="store_true", help="do not ask before downloading")
    into = fetch.add_mutually_exclusive_group()
    into.add_argument("--db", metavar="URL", help=_DB_HELP)
    into.add_argument("--link", help="the address of the GM's page at a table, to fill that table's library instead")

    backup = verb(
        "backup",
        "copy the whole database to a file",
        "Writes every table, seat, picture and library, as they are at one moment. The server may be running.\n"
        "The file holds all secrets. Exits with 1 if a table's log fails its hashes.\n\n"
        "Example:\n  turnlog backup friday.db",
    )
    backup.add_argument("file", metavar="FILE", type=Path, help="a file that does not exist yet")
    backup.add_argument("--db", metavar="URL", help=_DB_HELP)

    move = verb(
        "move",
        "move everything to another database, as from SQLite to PostgreSQL",
        "Copies all of a database, or nothing, into an empty one. Stop the server first.\n"
        "Every link still works afterwards.\n\nExample:\n  turnlog move --to postgresql://turnlog@localhost/turnlog",
    )
    move.add_argument("--to", metavar="URL", required=True, help="the empty database")
    move.add_argument("--db", metavar="URL", help=_DB_HELP)

    restore = verb(
        "restore",
        "put a backup, or an exported table, into a database",
        "Stores all of the file or nothing. A backup goes into an empty database, and its links still work.\n"
        "An export is checked, and joins the other tables while the server runs; its seats need new links.",
    )
    restore.add_argument("file", metavar="FILE", type=Path, help="a file that turnlog backup or turnlog export wrote")
    restore.add_argument("--db", metavar="URL", help=_DB_HELP)
    restore.add_argument("--copy", action="store_true", help="under a new ID, beside the table that it came from")
    return top


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # Windows gives a pipe its local code page, which lacks most letters
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    try:
        options = parser().parse_args(arguments)
        if options.version:
            print("turnlog", importlib.import_module("importlib.metadata").version("turnlog"))
            return 0
        if options.verb is None:
            parser().print_help()
            return 0
        module = "importing" if options.verb == "import" else options.verb  # a keyword cannot name a module
        gc.disable()  # importing makes no garbage, and looking for it takes a fifth of the time
        program = importlib.import_module(f"turnlog.clients.cli.{module}")
        gc.enable()
        status: int = program.main(options)
        sys.stdout.flush()
    except BadInput as error:
        print(f"turnlog: {error}", file=sys.stderr)
        return 2
    except BrokenPipeError:  # as with `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
    return status

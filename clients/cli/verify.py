"""turnlog verify"""

import io
import json
import sys
from argparse import Namespace

from turnlog.clients.cli.main import BadInput
from turnlog.events.export import LONGEST_LINE, BadLine, NewerExport, verify


def main(options: Namespace) -> int:
    try:
        with options.file.open("rb") as file:
            encoding = json.detect_encoding(file.peek(4)[:4])  # PowerShell's > writes UTF-16
            text = io.TextIOWrapper(file, encoding, errors="replace")
            header, events = verify(line.encode() for line in iter(lambda: text.readline(LONGEST_LINE), ""))
    except OSError as error:
        raise BadInput(f"{options.file} cannot be read: {error.strerror}.") from None
    except NewerExport as error:
        raise BadInput(f"{options.file} cannot be checked: {error}.") from None
    except BadLine as error:
        print(f"turnlog: {options.file}: {error}.", file=sys.stderr)
        return 1
    print(f"Table {header.table}: {events} events in {header.entries} entries, all in order. Last hash: {header.head}")
    return 0

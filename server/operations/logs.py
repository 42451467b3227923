"""The host's log, on standard error. No token, key or frame is ever written to it."""

import json
import logging
from datetime import UTC, datetime

_FIELDS = ("table", "seat", "port", "database", "worker")


class _JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "message": record.getMessage(),
            "process": record.process,
            **{name: getattr(record, name) for name in _FIELDS if hasattr(record, name)},
        }
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        return json.dumps(line)


def log_as(style: str) -> None:
    """A person is told only of trouble; a program also of starts and stops."""
    handler = logging.StreamHandler()
    handler.setFormatter(
        _JsonLines() if style == "json" else logging.Formatter("%(asctime)s %(levelname)s %(message)s")
    )
    logging.basicConfig(handlers=[handler], level=logging.WARNING)
    logging.getLogger("turnlog").setLevel(logging.INFO if style == "json" else logging.WARNING)

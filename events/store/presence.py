"""How many sockets each seat has on each server, in PostgreSQL. A server counts for as long as it is connected."""

from collections import Counter
from collections.abc import Mapping

from sqlalchemy import Connection, column, literal, select, table

from turnlog.events.store.schema import presence, writer_of

_ACTIVITY = table("pg_stat_activity", column("application_name"))


def application_name(writer: str) -> str:
    return f"turnlog {writer}"


_CONNECTED = (
    select(_ACTIVITY).where(_ACTIVITY.c.application_name == literal(application_name("")) + presence.c.writer).exists()
)


def publish(db: Connection, tables: Mapping[str, Mapping[str, int]], afresh: bool) -> None:
    """`afresh` first clears this server's rows, and those of servers that have gone."""
    own = presence.c.writer == writer_of(db)
    db.execute(presence.delete().where(own | ~_CONNECTED if afresh else own & presence.c.table_id.in_(tables)))
    rows = [
        {"table_id": table_id, "writer": writer_of(db), "seat": seat, "sockets": sockets}
        for table_id, seats in tables.items()
        for seat, sockets in seats.items()
        if sockets
    ]
    if rows:
        db.execute(presence.insert(), rows)


def elsewhere(db: Connection, table_id: str) -> Counter[str]:
    query = select(presence).where(presence.c.table_id == table_id, presence.c.writer != writer_of(db), _CONNECTED)
    found = Counter[str]()
    for row in db.execute(query):
        found[row.seat] += row.sockets
    return found

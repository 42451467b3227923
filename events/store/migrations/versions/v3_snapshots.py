"""Snapshots, and the key of the request that made each entry, so that opening a table need not read its whole log."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"

# INSERT OR REPLACE would delete the row that holds the key.
_SQLITE_GUARD = """CREATE TRIGGER entries_refuse_replace_by_request BEFORE INSERT ON entries
    WHEN EXISTS (SELECT 1 FROM entries WHERE table_id = NEW.table_id AND request = NEW.request)
    BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END"""


def upgrade() -> None:
    op.add_column("entries", sa.Column("request", sa.LargeBinary))
    op.create_index("entries_by_request", "entries", ["table_id", "request"], unique=True)
    op.create_table(
        "snapshots",
        sa.Column("table_id", sa.Text, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("format", sa.Text, nullable=False),
        sa.Column("body", sa.LargeBinary, nullable=False),
    )
    if op.get_bind().dialect.name == "sqlite":
        op.execute(_SQLITE_GUARD)

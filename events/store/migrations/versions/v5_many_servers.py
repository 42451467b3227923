"""What servers that share a database must know of each other: who is connected, and who has changed a library."""

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.create_table(
        "presence",
        sa.Column("table_id", sa.Text, primary_key=True),
        sa.Column("writer", sa.Text, primary_key=True),
        sa.Column("seat", sa.Text, primary_key=True),
        sa.Column("sockets", sa.Integer, nullable=False),
    )
    op.create_table(
        "library_changes",
        sa.Column("library", sa.Text, primary_key=True),
        sa.Column("writer", sa.Text, primary_key=True),
        sa.Column("changes", sa.BigInteger, nullable=False),
    )

"""Imported things, and which library each table uses."""

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.create_table(
        "things",
        sa.Column("library", sa.Text, primary_key=True),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("card", sa.LargeBinary, nullable=False),
        sa.Column("body", sa.LargeBinary, nullable=False),
        sa.Column("attachment", sa.LargeBinary),
    )
    op.create_table(
        "table_libraries",
        sa.Column("table_id", sa.Text, primary_key=True),
        sa.Column("library", sa.Text, nullable=False),
    )

"""The append-only store, on SQLite or PostgreSQL."""

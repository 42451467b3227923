"""A typed, asynchronous client that reconnects by itself."""

from turnlog.clients.python.client import Client, Refused, create_table, restore_table

__all__ = ["Client", "Refused", "create_table", "restore_table"]

"""turnlog's only public Python: a typed, asynchronous client that reconnects by itself."""

from turnlog.clients.python.client import Client, Refused, create_table, restore_table
from turnlog.projections.views.shapes import TableView
from turnlog.server.messages.replies import Created, Update

__all__ = ["Client", "Created", "Refused", "TableView", "Update", "create_table", "restore_table"]

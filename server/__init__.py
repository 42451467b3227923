"""All waiting on sockets and tables."""

"""A socket, from its handshake to its close."""

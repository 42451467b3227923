"""Every frame of the WebSocket protocol."""

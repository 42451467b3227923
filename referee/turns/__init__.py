"""The order, the edges of a turn, and time."""

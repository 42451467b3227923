"""The rulebook, with no state."""

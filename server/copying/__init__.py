"""Forks, exports and restores."""

"""Gear as data, and what it does to its bearer's numbers."""

"""Spells, abilities and afflictions, as data."""

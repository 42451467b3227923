"""Starfinder first edition, as other tools write it."""

"""Casting spells: what pays for them, what they become at each rank, and what they call up."""

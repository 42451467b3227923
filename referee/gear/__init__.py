"""Gear in play: carrying it, using it up, and passing it on."""

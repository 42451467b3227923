"""Seats, their keys and links, and their talk."""

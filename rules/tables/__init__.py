"""Conditions, traits, actions and citations, as data."""

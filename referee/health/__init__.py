"""Damage, healing and dying."""

"""Fights that the policy plays on a private copy of a table. Nothing of them is stored."""

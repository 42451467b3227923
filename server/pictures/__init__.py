"""Pictures for maps and tokens."""

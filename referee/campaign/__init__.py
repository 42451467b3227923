"""Play between encounters."""

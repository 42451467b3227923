"""The facts of a table, and their keeping."""

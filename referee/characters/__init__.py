"""Making characters, and their growth."""

from turnlog.referee.characters import building, experience  # noqa: F401 - each registers its rules

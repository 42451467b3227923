"""Making characters, and their growth."""

from turnlog.referee.characters import experience  # noqa: F401 - registers its rules

"""Searching the starter library."""

from turnlog.content.library import Entry, starter
from turnlog.content.references import Kind


def starters_matching(kind: Kind, text: str) -> list[Entry]:
    """Entries that hold every word, those whose names begin with them first. The first call reads files."""
    words = text.casefold().split()

    def holds_all(entry: Entry) -> bool:
        about = " ".join((entry.id, entry.name, entry.genre, entry.text, *entry.traits)).casefold()
        return all(word in about for word in words)

    def place(entry: Entry) -> tuple[int, str]:
        return -sum(f" {word}" in f" {entry.name.casefold()}" for word in words), entry.name

    found = filter(holds_all, starter().entries(kind).values())
    return sorted(found, key=place)

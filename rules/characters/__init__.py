"""Making a character and advancing it: its options, its choices, and the sheet that follows from them."""

from turnlog.rules.characters.build import Replacement

__all__ = ["Replacement"]

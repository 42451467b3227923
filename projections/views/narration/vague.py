"""What a seat without secrets may be told in other words than the GM.

The index for searches holds only the GM's words. A phrase that is missing here would hide entries from a search.
"""

from turnlog.rules.editions import RULEBOOKS, cited

VAGUE_PHRASES = (
    "moves out of sight", "comes into sight", "is noticed", "at a square", "is unaffected", "is unharmed", "is dealt",
    "but not all of it tells", "and it hurts more than it should", "looks better", "looks worse", "1 round",
    "the GM applies an effect on", "something of", "another seat", "The GM has corrected an earlier move",
    "takes back and puts back moves", "goes to another point in the game",
)  # fmt: skip
VAGUE_RULES = {cited(rule, edition) for rule in ("detection", "death", "gm", "correction") for edition in RULEBOOKS}

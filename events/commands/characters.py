"""Making a character, and its growth."""

from turnlog.events.commands.base import BaseCommand, Creatures
from turnlog.rules.data import Amount


class AwardXp(BaseCommand, frozen=True, tag="xp"):
    amount: Amount
    targets: Creatures = ()


CharacterCommand = AwardXp

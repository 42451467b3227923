"""Making a character, and its growth. These hold whole options, so a player's come through the server's builder."""

from typing import Annotated

from turnlog.events.commands.base import BaseCommand, Creatures
from turnlog.rules.characters.build import Build, Level
from turnlog.rules.data import SOME, Amount, CreatureId, Name
from turnlog.rules.gear.items import Item
from turnlog.rules.gear.money import Money
from turnlog.rules.powers.forms import Form
from turnlog.rules.sheet import Sheet


class AwardXp(BaseCommand, frozen=True, tag="xp"):
    amount: Amount | None = None
    targets: Creatures = ()
    foes: Creatures = ()
    milestone: bool = False


class WithSpells(BaseCommand, frozen=True, kw_only=True):
    """What the spells among its choices turn into, or call up."""

    forms: Annotated[dict[Name, Form], SOME] = {}
    summons: Annotated[dict[Name, Sheet], SOME] = {}


class BuildCharacter(WithSpells, frozen=True, tag="build"):
    creature: Name
    choices: Build
    name: Name | None = None
    gear: Annotated[dict[Name, Item], SOME] = {}
    money: Money | None = None  # before the gear is paid for


class LevelUp(WithSpells, frozen=True, tag="level_up"):
    target: CreatureId
    choices: Level = Level()


CharacterCommand = AwardXp | BuildCharacter | LevelUp

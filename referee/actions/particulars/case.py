"""What a basic action is given, and how it says what it has filled in."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from turnlog.events.commands import Act
from turnlog.projections.state import Creature
from turnlog.referee.actions.strike import weapon_named
from turnlog.referee.play import Play
from turnlog.referee.refusal import invalid
from turnlog.rules.modifiers import Modifier
from turnlog.rules.powers.abilities import Ability
from turnlog.rules.tables.traits import trait_values


class Case(NamedTuple):
    play: Play
    command: Act
    actor: Creature
    target: Creature  # the actor, if there is no other
    ability: Ability
    name: str

    def lacks(self, message: str) -> None:
        self.play.object("cannot-act", message, self.actor.id)

    def weapon_with(self, trait: str) -> str:
        strikes = self.actor.sheet.strikes
        fitting = [name for name, weapon in strikes.items() if trait in trait_values(weapon.traits)]
        name = weapon_named(self.actor, self.command.with_) if self.command.with_ else next(iter(fitting), None)
        if name is None or name not in fitting:
            raise invalid(f"{self.ability.name} takes a weapon with the {trait} trait.")
        return name

    def weapons_of(self, kind: Literal["melee", "ranged"]) -> list[str]:
        return [name for name, each in self.actor.sheet.strikes.items() if (each.range is None) == (kind == "melee")]

    def weapon_of(self, kind: Literal["melee", "ranged"]) -> str:
        fitting = self.weapons_of(kind)
        name = weapon_named(self.actor, self.command.with_) if self.command.with_ else next(iter(fitting), None)
        if name is None or name not in fitting:
            raise invalid(f"{self.ability.name} takes a {kind} weapon.")
        return name


class Filled(NamedTuple):
    ability: Ability
    weapon: str | None = None
    modifiers: tuple[Modifier, ...] = ()
    detail: str | None = None
    open_dc: bool = False


Filler = Callable[[Case], Filled]


PARTICULARS: dict[str, Filler] = {}


def fills(*actions: str, into: dict[str, Filler] = PARTICULARS) -> Callable[[Filler], Filler]:
    def register(fill: Filler) -> Filler:
        into.update(dict.fromkeys(actions, fill))
        return fill

    return register

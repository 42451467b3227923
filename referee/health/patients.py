"""Whom the GM's damage or healing is for."""

from turnlog.events.commands import Heal, Hurt, TempHp
from turnlog.projections.state import Creature
from turnlog.referee.play import Play
from turnlog.referee.refusal import invalid


def patients_of(play: Play, command: Hurt | Heal | TempHp) -> list[Creature]:
    if (command.target is None) == (not command.targets):
        raise invalid('Give either one "target", or several "targets".')
    return [play.living(name) for name in dict.fromkeys([command.target] if command.target else command.targets)]

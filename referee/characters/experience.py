"""Experience Points."""

from turnlog.events.commands.characters import AwardXp
from turnlog.referee.play import Play, handles


@handles
def _award(play: Play, command: AwardXp) -> None:
    party = [each.id for each in play.game.creatures.values() if each.sheet.pc]
    for name in dict.fromkeys(command.targets or party):
        play.set_resource(name, "xp", play.creature(name).resources.get("xp", 0) + command.amount, "gm")

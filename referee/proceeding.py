"""The beginning and the end of any command."""

from collections.abc import Sequence
from operator import attrgetter

from msgspec import Struct

from turnlog.events.commands import Answer, Command, Prefer
from turnlog.events.entry import Entry
from turnlog.events.facts import Event
from turnlog.events.records import Draw
from turnlog.projections.state import Game
from turnlog.referee import pins
from turnlog.referee.lasting import auras
from turnlog.referee.magic import summoning
from turnlog.referee.map import stealth
from turnlog.referee.play import COMMANDS, Play
from turnlog.referee.refusal import Refusal
from turnlog.referee.vetting.editions import refuse_foreign_command

_DEPENDS_ON_OTHERS = attrgetter("profile.depends_on_others")


class Ruling(Struct, frozen=True, gc=False):
    events: Sequence[Event]
    game: Game
    draws: tuple[Draw, ...] = ()
    earlier: Sequence[tuple[Entry, Game]] = ()  # a correction's entries, which are stored with it and before it


def begin(play: Play, command: Command) -> None:
    """Check a command and pay for it, leaving its steps to be run."""
    if play.game.prompt and not isinstance(command, Answer | Prefer):
        raise Refusal("not-your-turn", "The table is waiting for an answer; the GM can give it for anyone.")
    refuse_foreign_command(command, play.game.book)
    COMMANDS[type(command)](play, command)


def settle(play: Play) -> None:
    """What hangs on the time, and on where everyone now stands."""
    if play.game.pins:
        pins.ring_reminders(play)
    if not play.game.prompt and any(map(_DEPENDS_ON_OTHERS, play.game.creatures.values())):
        summoning.send_back(play)
        auras.settle_auras(play)
        stealth.reveal_the_exposed(play)
        play.run()

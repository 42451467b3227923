"""A turn for the foe that is acting, in commands that the GM's page may send."""

from turnlog.content.reports.transcript import plain
from turnlog.events.commands import Cast, Command, Strike
from turnlog.projections.state import Game
from turnlog.projections.views.last_action import in_words
from turnlog.referee.policy.choosing import Policy
from turnlog.referee.policy.proposing import proposing
from turnlog.rules.names import title
from turnlog.server.messages.rehearsal import Proposal
from turnlog.server.pacing import breathe


class Proposer:
    """It keeps what the policy has learned, until an encounter begins or a sheet changes."""

    def __init__(self) -> None:
        self._policy: Policy | None = None
        self._basis: object = None

    async def propose(self, game: Game, encounter: object) -> Proposal:
        basis = (
            encounter,
            game.switches,
            [(each.id, each.profile.sheet, each.at is None) for each in game.creatures.values()],
        )
        if self._policy is None or basis != self._basis:
            self._policy, self._basis = Policy(game), basis
        commands: list[Command] = []
        for command in proposing(game, self._policy):
            commands += [command] if command else []
            await breathe()
        return Proposal([*map(plain, commands)], [_label(game, each) for each in commands])


def _label(game: Game, command: Command) -> str:
    """Such as `Jaws (Kyra)`."""
    actor = game.creatures[game.turn] if game.turn else None
    assert actor
    words = in_words(game, command).removeprefix(f"{actor.name}: ")
    if isinstance(command, Strike) and (weapon := actor.sheet.strikes.get(command.with_ or "")):
        return words.replace("Strike", weapon.name or title(command.with_ or ""), 1)
    return f"Cast {words}" if isinstance(command, Cast) else words

"""The turn that the policy would take for whoever is acting."""

from collections.abc import Iterator

from turnlog.events.commands import Answer, Command, EndTurn
from turnlog.projections.state import Game
from turnlog.referee.policy.bouts import Copy
from turnlog.referee.policy.choosing import Policy, is_fighting
from turnlog.referee.policy.memory import Memory
from turnlog.referee.refusal import invalid

MOST_PROPOSED = 12  # commands, with the answers to what they ask


def proposing(game: Game, policy: Policy) -> Iterator[Command | None]:
    """Play the rest of the turn on a copy, with middling dice. None is a pause, for a caller who must."""
    actor = game.creatures.get(game.turn) if game.turn else None
    if actor is None or game.prompt:
        raise invalid("The table is waiting for an answer." if game.prompt else "It is nobody's turn.")
    if actor.sheet.pc:
        raise invalid(f"{actor.name} is a player's character, so the turn is theirs to play.")
    copy, memory = Copy(game), Memory()
    for _ in range(MOST_PROPOSED if is_fighting(actor) or actor.sheet.hazard else 0):
        if (now := copy.timeline.game).turn != actor.id:
            return
        yield from policy.learning(now, now.creatures[actor.id])
        leaf = copy.play_the_first(policy.attempts(copy.timeline, memory))
        if leaf is None or isinstance(command := leaf.entry.opening.command, EndTurn):
            break
        yield None if isinstance(command, Answer) else command
    yield EndTurn(actor.id)

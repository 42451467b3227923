"""What the policy keeps in mind during one fight."""

from turnlog.projections.state import Game
from turnlog.projections.views.audience import Audience
from turnlog.projections.views.sight import Watch, as_known
from turnlog.rules.space.grid import Square


class Memory:
    def __init__(self) -> None:
        self.spent: set[object] = set()  # what is not worth trying again in this turn
        self.explored: set[Square] = set()  # the party has looked at these, and found no foe
        self._watches: dict[Audience, Watch] = {}

    def known_to(self, side: str, game: Game) -> Game:
        """Return the game without the creatures that nobody of that side can place."""
        audience = Audience(others=frozenset(each.id for each in game.creatures.values() if each.side == side))
        if watch := self._watches.get(audience):
            watch.advance(game)
        else:
            watch = self._watches[audience] = Watch(audience, game)
        return as_known(game, watch.sight)

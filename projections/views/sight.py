"""Which creatures an audience perceives. A party shares what any of its members knows."""

from operator import attrgetter

from msgspec.structs import replace

from turnlog.projections.detection import BY_STEALTH, OBSERVED, UNDETECTED, UNNOTICED, Detection, detection, is_fogged
from turnlog.projections.state import Creature, Game
from turnlog.projections.views.audience import Audience
from turnlog.rules.data import CreatureId

Sight = dict[CreatureId, Detection]  # of every creature that is not simply observed
_CLOUDS_SIGHT = attrgetter("profile.clouds_sight")


class Watch:
    """Follows a game, looking again only between creatures of which one has moved or changed."""

    def __init__(self, audience: Audience, game: Game) -> None:
        self._audience, self._game = audience, Game()
        self._pairs: dict[CreatureId, dict[CreatureId, Detection]] = {}  # by target, then observer
        self._eyes: list[CreatureId] = []
        self.sight: Sight = {}
        self.advance(game)

    def advance(self, game: Game) -> None:
        if self._audience.everything:
            return
        old, self._game = self._game, game
        changed = [
            each
            for each in game.changed_since(old)
            if (was := old.creatures.get(each.id)) is None
            or was.at != each.at
            or was.profile is not each.profile
            or was.height != each.height
            or was.dead != each.dead
            or was.side != each.side
        ]
        left = [old.creatures[name] for name in old.creatures.keys() - game.creatures.keys()]
        if not (changed or left or old.ground is not game.ground):
            return
        moved = (*changed, *left) if self._pairs else ()
        if old.ground is not game.ground or any(_may_change_the_light(old.creatures.get(e.id, e), e) for e in moved):
            self._pairs.clear()
        for each in moved:
            self._pairs.pop(each.id, None)
            for row in self._pairs.values():
                row.pop(each.id, None)
        creatures = game.creatures.values()
        if not game.ground.hides_things and not any(map(_CLOUDS_SIGHT, creatures)):
            self.sight = {}
            return
        eyes = eyes_of(game, self._audience)
        if (names := [each.id for each in eyes]) != self._eyes:  # the dead stop looking once another has come
            self._pairs, self._eyes = {}, names
        strangers = (each for each in creatures if not self._audience.knows(each))
        states = {each.id: best_of(game, eyes, each, self._pairs.setdefault(each.id, {})) for each in strangers}
        self.sight = {name: state for name, state in states.items() if state is not OBSERVED}


def _may_change_the_light(was: Creature, now: Creature) -> bool:
    return bool(was.sheet.light or now.sheet.light)


def eyes_of(game: Game, audience: Audience) -> list[Creature]:
    """A party that has fallen still sees from where it lies, and no farther."""
    own = [each for each in game.creatures.values() if audience.knows(each)]
    return [each for each in own if not each.dead] or own


def best_of(game: Game, eyes: list[Creature], target: Creature, known: dict[CreatureId, Detection]) -> Detection:
    """`known` remembers each observer's result."""
    if is_fogged(game, target):
        return UNNOTICED
    if OBSERVED not in known.values():
        for observer in eyes:
            if observer.id not in known:
                known[observer.id] = detection(game, observer, target)
                if known[observer.id] is OBSERVED:
                    break
    stealth = (BY_STEALTH.get(grant.condition, OBSERVED) for grant in target.profile.grants)
    return min(known.values()) if known else max(stealth, default=OBSERVED)


def as_known(game: Game, sight: Sight) -> Game:
    """The game without the creatures whose place the audience does not know, for offers and previews."""
    lost = {name for name, state in sight.items() if state >= UNDETECTED} if sight else ()
    return replace(game, creatures={n: c for n, c in game.creatures.items() if n not in lost}) if lost else game

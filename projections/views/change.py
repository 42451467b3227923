"""How one game differs from another, found once for all the audiences that follow it."""

from itertools import compress
from operator import attrgetter

from turnlog.projections.state import Creature, Game

_BACKDROP = attrgetter(
    "switches", "preferences", "ground", "campaign", "prompt", "house_rules", "ruleset", "title", "pins", "cards"
)
_WAVERS = attrgetter("profile.wavers")
_SETTINGS = attrgetter("prompt", "house_rules", "ruleset", "title", "pins", "cards")


class Change:
    """Each flag errs towards yes."""

    everyone = False  # may look different
    recast = False  # a creature has come or gone
    redrawn = False
    resettled = False  # the prompt, rules, title, pins or cards differ
    reshaped = False  # a creature's profile or side differs, or whether it is dead

    def __init__(self, old: Game, new: Game) -> None:
        self.old, self.new = old, new
        self.clocks = (
            old.encounter is not new.encounter or old.beats is not new.beats or old.idle_rounds != new.idle_rounds
        )
        self.touched = new.changed_since(old)
        self.moved: list[Creature] = []  # those that may see, or be seen, otherwise
        self.in_vitals: set[str] = set()  # those that differ in nothing that a statistic could hang on
        for each in self.touched:
            was = old.creatures.get(each.id)
            if was is None or was.profile is not each.profile or was.dead != each.dead or was.side != each.side:
                self.reshaped, self.recast = True, self.recast or was is None
                self.moved.append(each)
                continue
            if was.at != each.at or was.height != each.height:
                self.moved.append(each)
            if not (each.revealed or was.revealed or (was.resources is not each.resources and _counts(was, each))):
                self.in_vitals.add(each.id)
        if _BACKDROP(old) != _BACKDROP(new):
            self.everyone = old.switches is not new.switches or old.preferences is not new.preferences
            self.redrawn, self.resettled = old.ground is not new.ground, _SETTINGS(old) != _SETTINGS(new)
        if self.everyone or len(old.creatures) != len(new.creatures):
            self.recast = True
        if new.pins and old.rounds_passed != new.rounds_passed:
            self.resettled = True
        creatures = new.creatures.values()
        self.wavering = [] if old is new else list(compress(creatures, map(_WAVERS, creatures)))
        self.is_slight = not (
            self.recast or self.redrawn or self.resettled or self.reshaped or old.campaign is not new.campaign
        )


def _counts(before: Creature, now: Creature) -> bool:
    """A rule may work a statistic out from a counter, and money has weight."""
    changed = (key for key, count in now.resources.items() if before.resources.get(key) != count)
    return any(key.startswith("counter:") for key in changed) or before.resources.get("money") != now.resources.get(
        "money"
    )

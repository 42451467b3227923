"""How well one creature perceives another: the worse of what its senses give and what stealth has achieved."""

from enum import IntEnum

from turnlog.projections.state import Creature, Game
from turnlog.rules.space import grid
from turnlog.rules.space.battle_map import Light
from turnlog.rules.space.grid import Space
from turnlog.rules.space.senses import BY_EAR, THROUGH_WALLS, Sense


class Detection(IntEnum):
    OBSERVED = 0
    CONCEALED = 1
    HIDDEN = 2
    UNDETECTED = 3
    UNNOTICED = 4

    @property
    def word(self) -> str:
        return self.name.lower()


OBSERVED, CONCEALED, HIDDEN, UNDETECTED, UNNOTICED = Detection
BY_STEALTH = {"hidden": HIDDEN, "undetected": UNDETECTED, "unnoticed": UNNOTICED}


def detection(game: Game, observer: Creature, target: Creature) -> Detection:
    if observer.id == target.id or not (game.ground.hides_things or target.profile.veiled or observer.profile.dulled):
        return OBSERVED
    stealth = by_stealth(observer, target)
    if stealth is UNNOTICED:
        return UNDETECTED if any(each.acuity == "vague" for each in _reaching(game, observer, target)) else UNNOTICED
    return stealth if stealth is UNDETECTED else max(stealth, by_senses(game, observer, target))


def by_stealth(observer: Creature, target: Creature) -> Detection:
    """What it holds toward everyone, it does not hold toward its own side."""
    toward = (observer.id,) if observer.side == target.side else (None, observer.id)
    held = (BY_STEALTH.get(grant.condition, OBSERVED) for grant in target.profile.grants if grant.observer in toward)
    return max(held, default=OBSERVED)


def by_senses(game: Game, observer: Creature, target: Creature) -> Detection:
    here, there = observer.space, target.space
    in_the_open = not (here and there) or game.ground.walls.line_of_effect(here, there)
    best = _by_sight(game, observer, target) if in_the_open else UNDETECTED
    if best > HIDDEN and in_the_open and "deafened" not in observer.profile.conditions:
        best = HIDDEN
    for each in _reaching(game, observer, target) if best is not OBSERVED else ():
        best = min(best, {"precise": OBSERVED, "imprecise": HIDDEN}.get(each.acuity or "", UNDETECTED))
    return best


def _reaching(game: Game, observer: Creature, target: Creature) -> list[Sense]:
    """The observer's senses other than sight that get as far as the target."""
    if not observer.profile.senses or "unconscious" in observer.profile.conditions:
        return []
    here, there = observer.space, target.space
    feet = grid.distance(here, there) if here and there else 0
    return [
        each
        for each in observer.profile.senses.values()
        if each.acuity
        and (each.feet is None or feet <= each.feet)
        and not (each.name in BY_EAR and "deafened" in observer.profile.conditions)
        and not (each.name == "tremorsense" and there and target.height > game.ground.level_under(there))
        and (each.name in THROUGH_WALLS or not (here and there) or game.ground.walls.line_of_effect(here, there))
    ]


def _by_sight(game: Game, observer: Creature, target: Creature) -> Detection:
    senses, dulled = observer.profile.senses, observer.profile.conditions
    veils = {grant.condition for grant in target.profile.grants if grant.observer in (None, observer.id)}
    if "blinded" in dulled or ("invisible" in veils and not ("see-invisibility" in senses or "truesight" in senses)):
        return UNDETECTED
    light = "bright" if "darkvision" in senses or "greater-darkvision" in senses else light_on(game, target)
    if light == "dark":
        return UNDETECTED
    murky = light == "dim" and "low-light-vision" not in senses
    return CONCEALED if murky or observer.profile.blurred or "concealed" in veils else OBSERVED


def light_on(game: Game, creature: Creature) -> Light:
    """The best light on any part of it. A light that an unnoticed creature carries would give it away, so it is out."""
    ground, space = game.ground, creature.space
    if space is None:
        return "bright" if creature.sheet.light else ground.map.light
    lights = {ground.painted_light.get(square, ground.map.light) for square in space.squares()}
    if "bright" in lights:
        return "bright"
    sources = [(Space(*lamp.at, 1), lamp.feet) for lamp in ground.map.lamps]
    sources += [
        (at, each.sheet.light)
        for each in game.creatures.values()
        if each.sheet.light and (at := each.space) and "unnoticed" not in each.profile.conditions
    ]
    for at, feet in sources:
        away = grid.distance(at, space)
        if away <= 2 * feet and ground.walls.line_of_effect(at, space):
            if away <= feet:
                return "bright"
            lights.add("dim")
    return "dim" if "dim" in lights else "dark"


def located_by_side(game: Game, side: str, target: Creature) -> bool:
    """Allies share what they know of where a creature is."""
    if target.side == side or not (game.ground.hides_things or target.profile.veiled):
        return True
    members = [each for each in game.creatures.values() if each.side == side]
    if is_fogged(game, target) and any(each.sheet.pc for each in members):
        return False
    return any(not each.dead and detection(game, each, target) <= HIDDEN for each in members)


def is_fogged(game: Game, creature: Creature) -> bool:
    fog, space = game.ground.fog, creature.space
    return bool(fog and space and fog.issuperset(space.squares()))


def is_unnoticed_by(observer: Creature, creature: Creature) -> bool:
    return creature.profile.veiled and by_stealth(observer, creature) is UNNOTICED


def lurks(creature: Creature) -> bool:
    """Somebody does not know where it is, so it must leave no trace on what others roll."""
    return creature.profile.veiled and any(g.condition in ("undetected", "unnoticed") for g in creature.profile.grants)


def targeting_dc(game: Game, observer: Creature, target: Creature) -> int:
    """The one flat check to target a creature that is hard to see; 0 if there is none."""
    state = detection(game, observer, target)
    if state is OBSERVED:
        return 0
    also_concealed = state is CONCEALED or "concealed" in target.profile.conditions
    return max(game.switches.hidden_flat_dc if state >= HIDDEN else 0, 5 if also_concealed else 0)

"""An aura follows its bearer: whoever stands in it holds its effect, and loses that on leaving."""

from turnlog.events.records import Effect
from turnlog.projections import positions
from turnlog.projections.state import Creature, Game
from turnlog.referee.lasting.effects import begin
from turnlog.referee.lasting.ending import end
from turnlog.referee.play import Play
from turnlog.rules.abilities import Aura


def _reaches(game: Game, bearer: Creature, aura: Aura, other: Creature) -> bool:
    friend = other.side == bearer.side
    concerned = {"allies": friend, "enemies": not friend, "all": other.id != bearer.id}[aura.affects]
    near = positions.within(bearer, other, aura.feet) and positions.line_of_effect(game, bearer, other)
    return concerned and near and not bearer.dead


def settle_auras(play: Play) -> None:
    game = play.game
    bearers = [each for each in game.creatures.values() if each.profile.auras]
    for creature in game.creatures.values():
        if creature.dead:
            continue
        due = {
            f"aura:{name}": (label, aura)
            for bearer in bearers
            for name, (label, aura) in bearer.profile.auras.items()
            if _reaches(game, bearer, aura, creature)
        }
        for effect in creature.profile.effects:
            if effect.of_an_aura and due.pop(effect.name, None) is None:
                end(play, creature.id, effect, "aura")
        for name, (label, aura) in due.items():
            effect = Effect(0, name, f"In the aura of {label}", modifiers=aura.modifiers, of_an_aura=True)
            begin(play, creature.id, effect, "aura", aura.conditions)

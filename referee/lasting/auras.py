"""An aura follows its bearer: whoever stands in it holds its effect, and loses that on leaving."""

from turnlog.events.records import Effect, Grant
from turnlog.projections import positions
from turnlog.projections.detection import is_fogged, lurks
from turnlog.projections.state import Creature, Game
from turnlog.referee.health.damage import immune_trait
from turnlog.referee.lasting.conditions import gain
from turnlog.referee.lasting.effects import begin
from turnlog.referee.lasting.ending import end
from turnlog.referee.play import Play, chore
from turnlog.rules.powers.abilities import Aura


def _reaches(game: Game, bearer: Creature, aura: Aura, other: Creature) -> bool:
    friend = other.side == bearer.side
    concerned = {"allies": friend, "enemies": not friend, "all": other.id != bearer.id}[aura.affects]
    near = positions.within(bearer, other, aura.feet) and positions.line_of_effect(game, bearer, other)
    return concerned and near and not bearer.dead and not immune_trait(other, aura.traits)


def _strength(aura: Aura) -> int:
    return sum(abs(each.value) for each in aura.modifiers) + sum(aura.conditions.values())


def _due(game: Game, bearers: list[Creature], creature: Creature) -> dict[str, Effect]:
    """Of one name, the strongest. That of a foe who is out of sight has no name to give away."""
    reaching = [
        (bearer, name, label, aura)
        for bearer in bearers
        for name, (label, aura) in bearer.profile.auras.items()
        if _reaches(game, bearer, aura, creature)
    ]
    strongest = {each[1]: each for each in sorted(reaching, key=lambda each: _strength(each[3]))}
    due: dict[str, Effect] = {}
    for bearer, name, label, aura in strongest.values():
        if not bearer.sheet.pc and (lurks(bearer) or is_fogged(game, bearer)):
            name, label = f"unknown-{len(due) + 1}", "something unseen"
        due[f"aura:{name}"] = Effect(
            0, f"aura:{name}", f"In the aura of {label}", modifiers=aura.modifiers, within=aura
        )
    return due


def settle_auras(play: Play) -> None:
    game = play.game
    bearers = [each for each in game.creatures.values() if each.profile.auras]
    for creature in [each for each in game.creatures.values() if not each.dead]:
        due = _due(game, bearers, creature)
        for effect in creature.profile.effects:
            if effect.within and effect.name in due and due[effect.name].within == effect.within:
                del due[effect.name]
                _renew_fear(play, creature, effect, effect.within)
            elif effect.within:
                end(play, creature.id, effect, "aura")
        for effect in due.values():
            begin(play, creature.id, effect, "aura", effect.within.conditions if effect.within else {})


def _renew_fear(play: Play, creature: Creature, effect: Effect, aura: Aura) -> None:
    """Fear fades by itself, but not below what the aura gives."""
    value = 0 if "frightened" in creature.sheet.immunities else aura.conditions.get("frightened", 0)
    if creature.profile.value_of("frightened") < value:
        gain(play, creature.id, "frightened", value, "aura", Grant(0, "", parent=effect.id))


@chore
def aura_ends(play: Play, creature: Creature, _: int) -> None:
    settle_auras(play)

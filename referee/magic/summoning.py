"""A summoned creature is its caster's minion for as long as the spell's effect on it lasts."""

from itertools import count

from msgspec.structs import replace

from turnlog.events.commands import Add, Remove
from turnlog.events.commands.base import MOST_CREATURES
from turnlog.events.records import Effect
from turnlog.events.steps import Chore, Use
from turnlog.projections import positions
from turnlog.projections.state import Creature
from turnlog.referee.actions.procedures import give_orders
from turnlog.referee.lasting.effects import begin, mark, timing
from turnlog.referee.map.footing import Footing
from turnlog.referee.play import COMMANDS, Play, chore
from turnlog.referee.refusal import invalid
from turnlog.rules.data import CreatureId
from turnlog.rules.durations import Lasts
from turnlog.rules.names import title


def check_arrival(play: Play, caster: Creature, use: Use) -> None:
    if caster.sheet.master:
        raise invalid(f"{caster.name} is a minion, and cannot summon.")
    if len(play.game.creatures) >= MOST_CREATURES:
        raise invalid(f"A table holds at most {MOST_CREATURES} creatures.")
    if caster.at is None:
        return
    if use.to is None:
        raise invalid(f'Say on which square {use.activity.name} brings it, with "to".')
    assert use.activity.summons
    arrived = replace(caster, id=CreatureId(""), at=use.to, sheet=caster.sheet.summons[use.activity.summons])
    if arrived.space and not play.game.ground.holds(arrived.space):
        raise invalid(f"{list(use.to)} is off the map.")
    if others := Footing(play.game, arrived).known_occupants(use.to):
        raise invalid(f"{others[0].name} is in the way.")
    feet = use.activity.range if isinstance(use.activity.range, int) else 30
    if not positions.within(caster, arrived, feet) or not positions.line_of_effect(play.game, caster, arrived):
        play.object("too-far", f"That square is not within {feet} feet and in plain reach.", caster.id)


def summon(play: Play, caster: Creature, use: Use, kind: str, lasts: Lasts | None) -> None:
    names = (CreatureId(f"{kind[:60]}-{number}".replace(".", "")) for number in count(1))
    name = next(each for each in names if each not in play.game.creatures)
    sheet = caster.sheet.summons[kind]
    sheet = replace(
        sheet, name=sheet.name or title(kind), master=caster.id, side=caster.side, at=use.to,
        traits=(*sheet.traits, "summoned"),
    )  # fmt: skip
    COMMANDS[Add](play, Add(name, sheet))
    mark(play, name, "summoned", "Summoned", None, "summoned")
    clocked = timing(play, lasts or Lasts("sustained"), caster.id, name)
    effect = Effect(0, use.id, use.activity.name or use.id, rank=use.rank or 0, summoned=True, **clocked)
    begin(play, name, effect, "summoned")
    play.then(Chore("obey_summoner", name))


@chore
def obey_summoner(play: Play, creature: Creature, _: int) -> None:
    """It gets its actions as it arrives, and then once a turn when the spell is Sustained."""
    if not creature.profile.mark("commanded"):
        give_orders(play, creature, "summoned")


def send_back(play: Play) -> None:
    """Only between commands, so that no step is left waiting on a creature that has gone."""
    for creature in play.game.creatures.values():
        unbound = creature.profile.mark("summoned") and not any(each.summoned for each in creature.profile.effects)
        if "summoned" in creature.sheet.traits and (creature.dead or unbound):
            COMMANDS[Remove](play, Remove(creature.id))

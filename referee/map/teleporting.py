"""Going to a square without crossing those between."""

from msgspec.structs import replace

from turnlog.events.facts import Moved
from turnlog.events.steps import Use
from turnlog.projections import positions
from turnlog.projections.state import Creature, Game
from turnlog.referee.lasting.ending import break_free, end_named
from turnlog.referee.map.footing import Footing
from turnlog.referee.map.walking import has_moved, perils_of
from turnlog.referee.play import Play
from turnlog.referee.refusal import invalid
from turnlog.rules.powers.abilities import Activity
from turnlog.rules.space.grid import Square


def teleport_of(activity: Activity) -> tuple[int, bool] | None:
    """The most feet, and whether it is the user who goes."""
    outcomes = (activity, *activity.outcomes.values())
    found = [(each.teleports, False) for each in outcomes] + [
        (each.actor.teleports, True) for each in outcomes if each.actor
    ]
    return max(found) if max(found)[0] else None


def _arrived(game: Game, traveller: Creature, to: Square) -> Creature:
    return replace(traveller, at=to, height=Footing(game, traveller).height_at(to))


def check_teleport(play: Play, actor: Creature, use: Use) -> None:
    if not (found := teleport_of(use.activity)):
        return
    feet, itself = found
    traveller = actor if itself or not use.targets or use.squares else play.creature(use.targets[0])
    if traveller.at is None:
        return
    if use.to is None:
        raise invalid(f'Say to which square {use.activity.name} leads, with "to".')
    arrived = _arrived(play.game, traveller, use.to)
    if arrived.space and not play.game.ground.holds(arrived.space):
        raise invalid(f"{list(use.to)} is off the map.")
    if not positions.within(traveller, arrived, feet) or not positions.line_of_effect(play.game, actor, arrived):
        play.object("too-far", f"That square is not within {feet} feet and in plain reach.", actor.id)
    elif others := Footing(play.game, replace(traveller, side=actor.side)).known_occupants(use.to):
        raise invalid(f"{others[0].name} is in the way.")


def teleport(play: Play, traveller: Creature, feet: int, to: Square | None) -> None:
    """It sets off no reactions, and leaves behind whatever held or carried it."""
    if traveller.at and to:
        footing, arrived = Footing(play.game, traveller), _arrived(play.game, traveller, to)
        fits = arrived.space and play.game.ground.holds(arrived.space) and not footing.occupants(to)
        if not fits or not positions.within(traveller, arrived, feet):
            play.note(traveller.id, "flickers, but cannot arrive there", "movement")
            return
        play.note(traveller.id, "teleports", "movement")
        play.emit(Moved(traveller.id, (to,), height=arrived.height if arrived.height != traveller.height else None))
        play.then(*perils_of(play, footing, traveller.at, to))
    else:
        play.note(traveller.id, f"teleports up to {feet} feet", "movement")
    if (riding := traveller.profile.mark("mount")) and riding.subject:
        end_named(play, traveller.id, "mount", "dismount")
        end_named(play, riding.subject, "ridden", "dismount")
    break_free(play, traveller.id, "movement")
    has_moved(play, play.creature(traveller.id))

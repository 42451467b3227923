"""What a command would do, as far as its sender knows, found by running the referee up to its first die."""

from msgspec import Struct
from msgspec.structs import replace

from turnlog.events.commands import Command, Correct, Overrule, Redo, Reroll, Stride, Undo
from turnlog.events.records import Seat
from turnlog.events.steps import Activation, Run
from turnlog.projections import positions
from turnlog.projections.context import speed
from turnlog.projections.restraints import forbidden_by
from turnlog.projections.state import Creature, Game
from turnlog.projections.timeline import Timeline
from turnlog.projections.views import arithmetic
from turnlog.projections.views.audience import Audience
from turnlog.referee.attacks.odds import attack_roll, odds_of
from turnlog.referee.authority import authorize
from turnlog.referee.dice import Dice, RealDiceNeeded
from turnlog.referee.edition import edition_of
from turnlog.referee.history import undoing
from turnlog.referee.history.correcting import points_since
from turnlog.referee.history.replaying import changed_draws
from turnlog.referee.map.footing import Footing
from turnlog.referee.operations.roll import own_check
from turnlog.referee.proceeding import begin
from turnlog.referee.refusal import Refusal
from turnlog.referee.resolution import Resolution
from turnlog.rules.data import CreatureId, RuleError
from turnlog.rules.language.operations import AttackRoll, CheckRoll
from turnlog.rules.language.plans import walk
from turnlog.rules.space.grid import Square

MOST_STRIDES = 3


class Preview(Struct, omit_defaults=True):
    code: str | None = None
    why_not: str | None = None
    modifier: int | None = None
    working: list[str] = []
    # A Strike.
    distance: int | None = None
    cover: str | None = None
    flanking: bool = False
    flat_dc: int = 0
    miss_chance: int = 0
    # An area.
    squares: tuple[Square, ...] = ()
    catches: tuple[CreatureId, ...] = ()
    # A Stride, or as many as it takes.
    legs: list[tuple[Square, ...]] = []
    feet: int | None = None
    risks: list[CreatureId] = []


def preview(timeline: Timeline, known: Game, command: Command, seat: Seat, lean: bool = False) -> Preview:
    """`known` is the game without the creatures that the seat cannot place. No die is thrown.

    A `lean` one of an attack says nothing of the target's defence.
    """
    found = Preview()
    try:
        dice = Dice(command, lambda sides, secret: 1, authorize(timeline.game, command, seat))
        res = Resolution(known, dice, command.override is not None)
        res.previewing = True
        if isinstance(command, Undo | Redo):
            undoing.undo(timeline, command, seat) if isinstance(command, Undo) else undoing.redo(timeline)
        elif isinstance(command, Correct):
            points_since(timeline, command)
        elif isinstance(command, Reroll | Overrule):
            changed_draws(res, timeline.line.point.draws if timeline.line.point else (), command)
        else:
            begin(res, command)
        _describe(res, found, lean)
        audience = Audience.of(seat)
        if isinstance(command, Stride):
            _plan(known, known.creatures[command.actor], command, audience, found)
        if not audience.everything:
            _leave_out(known.ground.fog, found)
        res.uphold_objections()
    except Refusal as refusal:
        found.code, found.why_not = refusal.code, refusal.message
    except RuleError as error:
        found.code, found.why_not = "invalid", str(error)
    except RealDiceNeeded:
        pass
    return found


def _leave_out(fog: frozenset[Square], found: Preview) -> None:
    """A path's bends and an area's shadows would trace the walls under the fog."""
    found.squares = tuple(square for square in found.squares if square not in fog)
    if any(not fog.isdisjoint(leg) for leg in found.legs):
        found.legs, found.feet, found.risks = [], None, []


def _describe(res: Resolution, found: Preview, lean: bool) -> None:
    game, act = res.game, next((each for each in res.queued if isinstance(each, Activation)), None)
    if act is None:
        return
    found.squares, found.catches = act.squares, act.targets if act.squares else ()
    operations = next(each for each in res.queued if isinstance(each, Run)).operations
    roll = next((each for each in walk(operations) if isinstance(each, AttackRoll | CheckRoll)), None)
    actor, target = game.creatures[act.actor], game.creatures[next(iter(act.targets), act.actor)]
    if isinstance(roll, AttackRoll) and act.targets and lean:
        rolled = attack_roll(game, act, roll, target)
    elif isinstance(roll, AttackRoll) and act.targets:
        rolled, dc, _ = odds_of(game, act, roll, target)
        if strike := act.strike:
            cover, terms = (
                strike.cover or positions.cover_from(game, actor, target),
                (*(dc.terms if dc else ()), *rolled.terms),
            )
            found.distance, found.cover = positions.distance(actor, target), None if cover == "none" else cover
            found.flanking = any(term.source in ("flanked", "flanking") for term in terms)
            found.flat_dc, found.miss_chance = edition_of(game).attacks.obscurity(game, actor, target)
    elif isinstance(roll, CheckRoll):
        rolled = own_check(game, act, roll, target)
    else:
        return
    found.modifier, found.working = rolled.total, arithmetic.of_terms(rolled.terms, game.switches)


def _plan(game: Game, actor: Creature, command: Stride, audience: Audience, found: Preview) -> None:
    most, footing = speed(actor, command.mode), Footing(game, actor, command.mode, command.height)
    route = next(footing.routes(MOST_STRIDES * most, command.to), None) if actor.at and command.to else None
    path = route.path if route else command.path if actor.at else ()
    if not path:
        return
    legs, done = [], 0
    while done < len(path):
        if not (end := max(footing.stops(path, most, done), default=0)):
            return
        legs.append(path[done:end])
        done = end
    found.legs, found.feet = legs, footing.measure(path)[0]
    left = [replace(actor, at=square) for square in (actor.at, *path[:-1])]
    found.risks = [
        foe.id
        for foe in game.creatures.values()
        if foe.side != actor.side and _is_known_to_strike(foe, audience)
        if any(
            positions.melee_weapons_reaching(foe, each) and positions.line_of_effect(game, foe, each) for each in left
        )
    ]


def _is_known_to_strike(foe: Creature, audience: Audience) -> bool:
    if forbidden_by(foe):
        return False
    return foe.profile.book.opportunity in (
        foe.profile.reactions if audience.knows(foe) and foe.reaction else foe.revealed
    )

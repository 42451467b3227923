"""What a command would do, as far as its sender knows, found by running the referee up to its first die."""

from msgspec import Struct
from msgspec.structs import replace

from turnlog.events.commands import Command, Correct, Overrule, Redo, Reroll, Stride, Undo
from turnlog.events.records import Seat
from turnlog.events.steps import Resolve, RollAttack
from turnlog.projections import positions, statistics
from turnlog.projections.state import Creature, Game
from turnlog.projections.timeline import Timeline
from turnlog.projections.views import arithmetic
from turnlog.projections.views.audience import Audience
from turnlog.referee.actions import resolver
from turnlog.referee.actions.strike import odds_of
from turnlog.referee.authority import authorize
from turnlog.referee.dice import Dice, RealDiceNeeded
from turnlog.referee.editions.edition import edition_of
from turnlog.referee.history import undoing
from turnlog.referee.history.correcting import points_since
from turnlog.referee.history.replaying import changed_draws
from turnlog.referee.map.footing import Footing
from turnlog.referee.play import Play
from turnlog.referee.proceeding import begin
from turnlog.referee.refusal import Refusal
from turnlog.rules.data import CreatureId, RuleError
from turnlog.rules.modifiers import Term, total_of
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


def preview(timeline: Timeline, known: Game, command: Command, seat: Seat) -> Preview:
    """`known` is the game without the creatures that the seat cannot place. No die is thrown."""
    found = Preview()
    try:
        dice = Dice(command, lambda sides, secret: 1, authorize(timeline.game, command, seat))
        play = Play(known, dice, command.override is not None)
        play.previewing = True
        if isinstance(command, Undo | Redo):
            undoing.undo(timeline, command, seat) if isinstance(command, Undo) else undoing.redo(timeline)
        elif isinstance(command, Correct):
            points_since(timeline, command)
        elif isinstance(command, Reroll | Overrule):
            changed_draws(play, timeline.line.point.draws if timeline.line.point else (), command)
        else:
            begin(play, command)
        _describe(play, found)
        audience = Audience.of(seat)
        if isinstance(command, Stride):
            _plan(known, known.creatures[command.actor], command, audience, found)
        if not audience.everything:
            _leave_out(known.ground.fog, found)
        play.uphold_objections()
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


def _describe(play: Play, found: Preview) -> None:
    game = play.game
    terms: list[Term] = []
    for step in play.queued:
        if isinstance(step, RollAttack) and (strike := step.attack.strike).target:
            actor, target, odds = (
                game.creatures[strike.actor],
                game.creatures[strike.target],
                odds_of(game, step.attack),
            )
            terms, found.distance = odds.terms, positions.distance(actor, target)
            found.cover = (
                cover if (cover := strike.cover or positions.cover_from(game, actor, target)) != "none" else None
            )
            found.flanking = any(term.source in ("flanked", "flanking") for term in (*odds.dc.terms, *terms))
            found.flat_dc, found.miss_chance = edition_of(game).attacks.obscurity(game, actor, target)
        elif isinstance(step, Resolve):
            use, actor = step.use, game.creatures[step.use.actor]
            found.squares, found.catches = use.squares, use.targets if use.squares else ()
            if use.activity.check or use.activity.attack is not False:
                terms = resolver.own_terms(game, use, actor, game.creatures[next(iter(use.targets), actor.id)])
    if terms:
        found.modifier, found.working = total_of(terms), arithmetic.of_terms(terms, game.switches)


def _plan(game: Game, actor: Creature, command: Stride, audience: Audience, found: Preview) -> None:
    speed, footing = statistics.speed(actor, command.mode), Footing(game, actor, command.mode, command.height)
    route = next(footing.routes(MOST_STRIDES * speed, command.to), None) if actor.at and command.to else None
    path = route.path if route else command.path if actor.at else ()
    if not path:
        return
    legs, done, spent = [], 0, 0
    while done < len(path):
        costs = (
            (end, footing.measure(path[:end])[0]) for end in range(done + 1, min(len(path), done + speed // 5) + 1)
        )
        stops = [
            (end, feet) for end, feet in costs if feet - spent <= speed and not footing.known_occupants(path[end - 1])
        ]
        if not stops:
            return
        legs.append(path[done : stops[-1][0]])
        done, spent = stops[-1]
    found.legs, found.feet = legs, spent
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
    if statistics.forbidden_by(foe):
        return False
    return foe.profile.book.opportunity in (
        foe.profile.reactions if audience.knows(foe) and foe.reaction else foe.revealed
    )

"""What happens as a turn starts and as it ends, in order."""

from collections.abc import Callable, Sequence

from turnlog.events.commands import EndTurn
from turnlog.events.facts import ActionsSet, EncounterEnded, PlaceReached, RoundBegan, TurnEnded, TurnStarted
from turnlog.events.steps import AnyStep, Chore, NextTurn, Occasion, RegainActions
from turnlog.projections.clocks import due
from turnlog.projections.state import Creature, Encounter, Game
from turnlog.projections.statistics import check_terms
from turnlog.referee.health.dying import wake
from turnlog.referee.lasting.conditions import change, gain, pay_for_stunned
from turnlog.referee.lasting.effects import mark
from turnlog.referee.lasting.ending import expire
from turnlog.referee.play import Play, chore, handles, runs
from turnlog.referee.rolls import Difficulty, flat_check, roll_check
from turnlog.referee.turns.order import encounter_of, set_status
from turnlog.rules.data import CreatureId
from turnlog.rules.degrees import CRITICAL_FAILURE, CRITICAL_SUCCESS, FAILURE, SUCCESSES
from turnlog.rules.durations import Lasts
from turnlog.rules.modifiers import Modifier, Term
from turnlog.rules.tables.conditions import CONDITIONS

Routine = tuple[tuple[str, Callable[[Creature], object]], ...]  # each chore, and whom it may concern


def holds_breath(creature: Creature) -> bool:
    return "air" in creature.resources and not creature.profile.mark("sealed")


# Clocks run out first at either edge. Actions come back last.
AT_THE_START: Routine = (
    ("fast_healing", lambda creature: creature.sheet.fast_healing or creature.sheet.regeneration),
    ("start_in_zones", lambda creature: creature.at),
    ("glitch", lambda creature: "glitching" in creature.profile.conditions),
    ("hear_noise", lambda creature: "unconscious" in creature.profile.conditions),
    ("start_dying_turn", lambda creature: "dying" in creature.profile.conditions),
)
HARMS_AT_THE_END: Routine = (
    ("persistent_damage", lambda creature: creature.profile.grants),
    ("run_afflictions", lambda creature: creature.profile.timed),
    ("stay_aloft", lambda creature: creature.height),
    ("drift", lambda creature: "untethered" in creature.profile.conditions),
    ("hold_breath", holds_breath),
)
RELIEF_AT_THE_END: Routine = (("count_down", lambda creature: creature.profile.grants),)


def chores(game: Game, routine: Routine, creatures: Sequence[CreatureId]) -> list[AnyStep]:
    present = [game.creatures[each] for each in creatures if each in game.creatures]
    return [Chore(name, creature.id) for creature in present for name, concerns in routine if concerns(creature)]


@handles
def _end_turn(play: Play, command: EndTurn) -> None:
    encounter_of(play)
    if command.actor is not None and not play.game.has_turn(play.creature(command.actor).id):
        play.object("not-your-turn", f"It is not {play.creature(command.actor).name}'s turn.", command.actor)
    end_turn(play)


def end_turn(play: Play) -> None:
    """A delayed turn has had its harms already, and a second turn in one round ticks nothing."""
    turn = encounter_of(play).turn
    assert turn
    everyone = (turn.creature, *turn.minions)
    expire(play, due(play.game, everyone, "end"))
    if turn.kind == "first":
        play.then(*chores(play.game, HARMS_AT_THE_END, everyone))
    if play.reactors and turn.creature in play.game.creatures:
        play.then(Occasion(("ends-turn",), turn.creature))
    if turn.kind != "again":
        play.then(*chores(play.game, RELIEF_AT_THE_END, everyone))
    play.then(NextTurn())


@chore
def finish_turn(play: Play, creature: Creature, _: int) -> None:
    end_turn(play)


@chore
def expire_at_the_end(play: Play, creature: Creature, _: int) -> None:
    expire(play, due(play.game, (creature.id,), "end"))


@runs
def _next_turn(play: Play, step: NextTurn) -> None:
    encounter = encounter_of(play)
    if turn := encounter.turn:
        delayed = encounter.status_of(turn.creature) == "delaying"
        if not delayed:  # what began, for this turn only, while it was already ending
            expire(play, due(play.game, (turn.creature, *turn.minions), "end"))
        lent = [each.id for each in play.game.creatures.values() if each.actions and _acts_out_of_turn(encounter, each)]
        play.emit(TurnEnded(turn.creature, delayed, tuple(lent)))
    if not any(_is_there(play.game, place.creature) for place in encounter.order):
        play.emit(EncounterEnded())
    elif encounter.upcoming >= len(encounter.order) or not encounter.round:
        _begin_round(play, encounter)
    else:
        _reach_place(play, encounter_of(play))


def _acts_out_of_turn(encounter: Encounter, creature: Creature) -> bool:
    is_current = encounter.turn is not None and encounter.turn.creature == creature.id
    return not is_current and encounter.status_of(creature.id) not in ("delaying", "returning")


def _is_there(game: Game, creature: CreatureId) -> bool:
    return creature in game.creatures and not game.creatures[creature].dead


def _begin_round(play: Play, encounter: Encounter) -> None:
    play.emit(RoundBegan(encounter.round + 1))
    creatures, placed = play.game.creatures.values(), {place.creature for place in encounter.order}
    placed |= {each.id for each in creatures if each.sheet.master in placed}
    anchors = {lasting.clock.anchor for each in creatures for lasting in each.profile.timed if lasting.clock}
    if placeless := tuple(sorted(anchors - placed)):  # their clocks tick as the round begins
        play.emit(PlaceReached(placeless, 0))
        expire(play, due(play.game, placeless, None))
    for creature in creatures:
        if creature.id not in placed and creature.sheet.hazard and not creature.dead and not creature.reaction:
            play.emit(ActionsSet(creature.id, 0, True))
    play.then(NextTurn())


def _reach_place(play: Play, encounter: Encounter) -> None:
    place = encounter.order[encounter.upcoming]
    minions = tuple([each.id for each in play.game.creatures.values() if each.sheet.master == place.creature])
    everyone, first = (place.creature, *minions), place.creature not in encounter.ticked
    if first and place.status == "delaying":  # the turn that it never came back for ends now
        expire(play, due(play.game, everyone, "end"))
        for name in everyone:
            count_down(play, play.creature(name), 0)
    play.emit(PlaceReached(everyone if first else (), encounter.upcoming + 1))
    if place.status == "gone" or not _is_there(play.game, place.creature):
        expire(play, due(play.game, everyone, None))
        if first:  # a minion outlives its master, and still burns
            play.then(*chores(play.game, (*AT_THE_START, *HARMS_AT_THE_END, *RELIEF_AT_THE_END), minions))
            play.then(*(Chore("expire_at_the_end", minion) for minion in minions))
        play.then(NextTurn())
        return
    if place.status != "present":
        set_status(play, place.creature, "present", "actions")
    play.emit(
        TurnStarted(place.creature, "first" if first else "again" if place.status == "present" else "resumed", minions)
    )
    expire(play, due(play.game, everyone, "start"))
    if first:
        if play.reactors:
            play.then(Occasion(("starts-turn",), place.creature))
        play.then(*chores(play.game, AT_THE_START, everyone))
    play.then(RegainActions())


@runs
def _regain_actions(play: Play, step: RegainActions) -> None:
    turn = encounter_of(play).turn
    assert turn
    creature = play.game.creatures[turn.creature]
    if creature.dead:
        end_turn(play)
    elif turn.kind != "resumed":
        hazard = creature.sheet.hazard
        give_actions(play, creature, hazard.routine if hazard else 3, True, "actions")


def give_actions(play: Play, creature: Creature, usual: int, reaction: bool, rule: str) -> None:
    """Actions lost to stunned count toward slowed. A restricted extra action is the first to go."""
    if not creature.profile.grants:
        play.emit(ActionsSet(creature.id, usual, reaction, rule=rule))
        return
    quickenings = [grant for grant in creature.profile.grants if grant.condition == "quickened"]
    actions = usual + bool(quickenings)
    stunned = pay_for_stunned(play, creature, actions)
    slowed = min(actions - stunned, max(0, creature.profile.value_of("slowed") - stunned))
    changes = (Term("quickened", actions - usual), Term("stunned", -stunned), Term("slowed", -slowed))
    terms = tuple(term for term in changes if term.value)
    restricted = all(grant.only for grant in quickenings) and not stunned and not slowed
    spare = tuple(name for grant in quickenings for name in grant.only) if restricted else ()
    working = (Term("a turn", usual), *terms) if terms else ()
    play.emit(ActionsSet(creature.id, actions - stunned - slowed, reaction, working, spare, rule))


def counting_down(game: Game, creature: Creature) -> list[str]:
    rules = ((name, CONDITIONS[name].counts_down) for name in creature.profile.conditions)
    return [name for name, counts_down in rules if counts_down and counts_down(game.switches)]


@chore
def count_down(play: Play, creature: Creature, _: int) -> None:
    for name in counting_down(play.game, creature):
        change(play, creature.id, name, -1, name)


@chore
def glitch(play: Play, creature: Creature, _: int) -> None:
    value = creature.profile.value_of("glitching")
    degree = flat_check(play, creature, 5 + value, "the flat check for glitching", "glitching")
    if degree is CRITICAL_SUCCESS:
        change(play, creature.id, "glitching", -1, "glitching")
    elif degree in (FAILURE, CRITICAL_FAILURE):
        penalties = (Modifier("checks", "item", -value), Modifier("dcs", "item", -value))
        mark(play, creature.id, "glitch", "Glitch", Lasts("source-turn-start"), "glitching", modifiers=penalties)
        if degree is CRITICAL_FAILURE:
            gain(play, creature.id, "stunned", 1, "glitching")


@chore
def hear_noise(play: Play, creature: Creature, _: int) -> None:
    """A sleeper listens only where the GM has given the noise a DC."""
    dcs = [grant.dc for grant in creature.profile.grants if grant.condition == "unconscious" and grant.dc is not None]
    if dcs and creature.hp:
        terms, dc = check_terms(creature, "perception", ("auditory",)), Difficulty.fixed(min(dcs))
        if roll_check(play, creature, "perception", "Perception to wake", "waking", terms, dc).degree in SUCCESSES:
            wake(play, creature.id)

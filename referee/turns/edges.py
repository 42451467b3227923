"""What happens as a turn starts and as it ends, in order."""

from collections.abc import Sequence

from turnlog.events.commands import EndTurn
from turnlog.events.facts import ActionsSet, EncounterEnded, PlaceReached, RoundBegan, TurnEnded, TurnStarted
from turnlog.events.steps import AnyStep, Chore, NextTurn, Occasion, RegainActions
from turnlog.projections.clocks import due
from turnlog.projections.state import Creature, Encounter, Game
from turnlog.referee.editions.edition import Routine
from turnlog.referee.lasting.conditions import change
from turnlog.referee.lasting.ending import expire
from turnlog.referee.play import Play, chore, handles, runs
from turnlog.referee.turns.order import encounter_of, set_status
from turnlog.rules.data import CreatureId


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
        play.then(*chores(play.game, play.edition.turns.harms_at_the_end, everyone))
    if play.reactors and turn.creature in play.game.creatures:
        play.then(Occasion(("ends-turn",), turn.creature))
    if turn.kind != "again":
        play.then(*chores(play.game, play.edition.turns.relief_at_the_end, everyone))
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
            turns = play.edition.turns
            play.then(
                *chores(play.game, (*turns.at_the_start, *turns.harms_at_the_end, *turns.relief_at_the_end), minions)
            )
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
        play.then(*chores(play.game, play.edition.turns.at_the_start, everyone))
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
        play.edition.turns.give_actions(play, creature, hazard.routine if hazard else 3, True, "actions")


def counting_down(game: Game, creature: Creature) -> list[str]:
    rules = ((name, game.book.conditions[name].counts_down) for name in creature.profile.conditions)
    return [name for name, counts_down in rules if counts_down and counts_down(game.switches)]


@chore
def count_down(play: Play, creature: Creature, _: int) -> None:
    for name in counting_down(play.game, creature):
        change(play, creature.id, name, -1, name)

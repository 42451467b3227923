"""Beginning and ending an encounter, and who has a place in it."""

from msgspec.structs import replace

from turnlog.events.commands import End, Remove, Reorder, Start
from turnlog.events.facts import (
    ActionsSet,
    CreatureRemoved,
    EncounterEnded,
    EncounterStarted,
)
from turnlog.events.records import Place
from turnlog.events.steps import Chore, NextTurn, RollInitiative
from turnlog.projections.campaign import doing
from turnlog.projections.clocks import due
from turnlog.projections.state import Creature
from turnlog.projections.statistics import check_terms
from turnlog.referee.campaign.exploring import initiative_of
from turnlog.referee.lasting.ending import end_on, expire, source_gone
from turnlog.referee.play import Play, chore, handles, runs
from turnlog.referee.refusal import invalid
from turnlog.referee.rolls import roll_check
from turnlog.referee.turns.edges import end_turn
from turnlog.referee.turns.order import encounter_of, precedence, put, set_status, takes_turns
from turnlog.referee.vetting.names import statistic
from turnlog.rules.data import CreatureId
from turnlog.rules.dice import Formula


@chore
def join(play: Play, creature: Creature, _: int) -> None:
    """It takes the place that its initiative gives it; if the round has passed that, it acts in the next."""
    encounter, game = encounter_of(play), play.game
    if not game.switches.reactions_before_first_turn or creature.sheet.master:
        play.emit(ActionsSet(creature.id, 0, False))
    if not takes_turns(creature):
        return
    initiative = _initiative(play, creature, None)
    mine = precedence(game, creature, initiative)
    later = (
        index
        for index, place in enumerate(encounter.order)
        if mine < precedence(game, game.creatures.get(place.creature, creature), place.initiative)
    )
    put(play, Place(creature.id, initiative), next(later, len(encounter.order)), "initiative")


def _initiative(play: Play, creature: Creature, stat: str | None) -> int:
    if creature.initiative is not None:
        return creature.initiative
    explored, bonus = initiative_of(play, creature) if play.game.campaign.activities else (None, ())
    usual = explored or ("stealth" if creature.sheet.hazard else play.game.book.initiative)
    stat = statistic(stat or usual, creature.sheet)
    terms = check_terms(creature, stat, ("initiative",), bonus)
    return roll_check(play, creature, stat, "initiative", "initiative", terms, None).total


@handles
def _start(play: Play, command: Start) -> None:
    if play.game.encounter:
        raise invalid("An encounter is already running; end it first.")
    if not any(map(takes_turns, play.game.creatures.values())):
        raise invalid("Nobody is here to take a turn; add a creature first.")
    for name, stat in command.stats.items():
        statistic(stat, play.creature(name).sheet)
    for name in command.surprised:
        play.creature(name)
    play.then(RollInitiative(Start(command.stats, command.surprised)))


@runs
def _roll_initiative(play: Play, step: RollInitiative) -> None:
    game = play.game
    fighters = [creature for creature in game.creatures.values() if takes_turns(creature)]
    if len(step.results) < len(fighters):
        creature = fighters[len(step.results)]
        result = _initiative(play, creature, step.start.stats.get(creature.id))
        play.then(RollInitiative(step.start, {**step.results, creature.id: result}))
        return
    places = {each.id: precedence(game, each, step.results[each.id]) for each in fighters}
    tied = [each for each in fighters if [*places.values()].count(places[each.id]) > 1]
    rolls = {each.id: _break_a_tie(play, each) for each in tied if game.switches.initiative_ties == "modifier"}
    fighters.sort(key=lambda each: (places[each.id], -rolls.get(each.id, 0)))
    ready = [each.id for each in game.creatures.values() if not each.dead and not each.sheet.master]
    order = tuple(Place(creature.id, step.results[creature.id]) for creature in fighters)
    expire(play, due(game, None, None))
    play.emit(EncounterStarted(order, tuple(ready) if game.switches.reactions_before_first_turn else ()))
    for name in game.creatures:
        end_on(play, name, "encounter")
    play.edition.turns.surprise(play, step.start)
    explorers = [each for each in fighters if each.id in game.campaign.activities]
    play.then(*(Chore("enter_the_fight", each.id) for each in explorers))
    for each in explorers:
        if doing(game, each) == "avoid-notice" and step.start.stats.get(each.id, "stealth") == "stealth":
            play.then(Chore("stay_unseen", each.id, step.results[each.id]))
    play.then(NextTurn())


def _break_a_tie(play: Play, creature: Creature) -> int:
    """In secret, since the other may be unnoticed. A scene with no die to spare keeps the order of adding."""
    if not (play.dice.can_throw or play.dice.kept or play.dice.can_give(Formula(1, 20), True)):
        return 0
    return roll_check(play, creature, "flat", "a tie in initiative", "initiative", (), None, ("secret",)).total


@handles
def _end(play: Play, command: End) -> None:
    encounter_of(play)
    expire(play, due(play.game, None, None))  # what would have ended with this turn
    play.emit(EncounterEnded())
    for name in play.game.creatures:
        end_on(play, name, "encounter")
    play.then(*(Chore("follow_the_expert", name) for name in play.game.campaign.activities))


@handles
def _remove(play: Play, command: Remove) -> None:
    creature, encounter = play.creature(command.target), play.game.encounter
    source_gone(play, creature.id)
    if encounter and encounter.index_of(creature.id) is not None:
        set_status(play, creature.id, "gone", "actions")
    play.emit(CreatureRemoved(creature.id))
    if play.game.turn == creature.id:
        end_turn(play)


@handles
def _reorder(play: Play, command: Reorder) -> None:
    encounter = encounter_of(play)

    def index_of(name: CreatureId) -> int:
        creature = play.creature(name)
        index = encounter.index_of(name)
        if index is None:
            raise invalid(f"{creature.name} has no place in the order.")
        return index

    place = encounter.order[index_of(command.target)]
    before = len(encounter.order) if command.before is None else index_of(command.before)
    neighbour = encounter.order[min(before, len(encounter.order) - 1)]
    put(play, replace(place, initiative=neighbour.initiative), before, "gm")

"""State and event in, state out. No rule is decided here: events say what came of everything."""

from collections.abc import Callable
from sys import intern
from typing import Any, TypeVar

from msgspec.structs import replace

from turnlog.events import facts
from turnlog.events.facts import Event
from turnlog.events.records import Stash
from turnlog.projections.ground import Ground, drawn_on
from turnlog.projections.sharing import shared_outfit, shared_profile, with_shared_parts
from turnlog.projections.state import Creature, Encounter, Game, Profile, Swing, Tally
from turnlog.projections.zones import LaidZone
from turnlog.rules.data import CreatureId
from turnlog.rules.house_rules import in_force
from turnlog.rules.registry import Registry
from turnlog.rules.rulesets import switches_for
from turnlog.rules.space.grid import adjacent

_E = TypeVar("_E")
_K = TypeVar("_K")
_V = TypeVar("_V")
FOLDS: Registry[type, Callable[[Game, Any], Game]] = Registry("fold")
_NOTHING_YET = Tally()


def apply(game: Game, event: Event) -> Game:
    fold = FOLDS.get(type(event))
    return fold(game, event) if fold else game  # notes and most rolls are for the log alone


def _folds(kind: type[_E]) -> Callable[[Callable[[Game, _E], Game]], Callable[[Game, _E], Game]]:
    return FOLDS.register(kind)


def _changed(game: Game, creature: CreatureId, **changes: Any) -> Game:
    return _put(game, replace(game.creatures[creature], **changes))


def _put(game: Game, creature: Creature) -> Game:
    creatures = game.creatures.copy()
    creatures[creature.id] = creature
    return replace(game, creatures=creatures)


def _reshaped(game: Game, creature: CreatureId, **changes: Any) -> Game:
    profile = shared_profile(replace(game.creatures[creature].profile, **changes))
    return _changed(game, creature, profile=profile, sheet=profile.shaped)


def _encounter(game: Game, **changes: Any) -> Game:
    assert game.encounter
    return replace(game, encounter=replace(game.encounter, **changes))


def _campaign(game: Game, **changes: Any) -> Game:
    return replace(game, campaign=replace(game.campaign, **changes))


def _with(mapping: dict[_K, _V], key: _K, value: _V | None) -> dict[_K, _V]:
    """None takes the key out."""
    return {name: each for name, each in mapping.items() if name != key} if value is None else {**mapping, key: value}


def _revised(game: Game, target: CreatureId, lasting: int, **changes: Any) -> Game:
    old = game.creatures[target].profile
    grants = tuple(replace(each, **changes) if each.id == lasting else each for each in old.grants)
    effects = tuple(replace(each, **changes) if each.id == lasting else each for each in old.effects)
    return _reshaped(game, target, grants=grants, effects=effects)


@_folds(facts.TableCreated)
def _table_created(game: Game, event: facts.TableCreated) -> Game:
    return apply(replace(game, title=event.title), facts.RulesChanged(event.ruleset, event.house_rules))


@_folds(facts.TableCopied)
def _table_copied(game: Game, event: facts.TableCopied) -> Game:
    return replace(game, title=event.title)


@_folds(facts.TableRenamed)
def _table_renamed(game: Game, event: facts.TableRenamed) -> Game:
    return replace(game, title=event.title)


@_folds(facts.RulesChanged)
def _rules_changed(game: Game, event: facts.RulesChanged) -> Game:
    switches = switches_for(event.ruleset, event.house_rules)
    game = replace(game, ruleset=event.ruleset, house_rules=event.house_rules, switches=switches)
    for name in [each.id for each in game.creatures.values() if each.profile.house_rules != in_force(switches)]:
        game = _reshaped(game, name, house_rules=in_force(switches))
    return game


@_folds(facts.Pinned)
def _pinned(game: Game, event: facts.Pinned) -> Game:
    return replace(game, pins=_with(game.pins, event.name, event.pin))


@_folds(facts.ReminderRang)
def _reminder_rang(game: Game, event: facts.ReminderRang) -> Game:
    return _pinned(game, facts.Pinned(event.name, event.pin))


@_folds(facts.PreferenceSet)
def _preference_set(game: Game, event: facts.PreferenceSet) -> Game:
    return replace(game, preferences={**game.preferences, event.creature: event.preference})


@_folds(facts.Prompted)
def _prompted(game: Game, event: facts.Prompted) -> Game:
    return replace(game, prompt=event)


@_folds(facts.HandedOver)
def _handed_over(game: Game, event: facts.HandedOver) -> Game:
    return replace(game, cards=(*game.cards, event.card), last_card=event.card.id)


@_folds(facts.CardUsed)
def _card_used(game: Game, event: facts.CardUsed) -> Game:
    if event.button is None:
        return replace(game, cards=tuple(each for each in game.cards if each.id != event.card))
    cards = (replace(e, pressed=(*e.pressed, event.button)) if e.id == event.card else e for e in game.cards)
    return replace(game, cards=tuple(cards))


@_folds(facts.Answered)
def _answered(game: Game, event: facts.Answered) -> Game:
    return replace(game, prompt=None)


@_folds(facts.CreatureAdded)
def _creature_added(game: Game, event: facts.CreatureAdded) -> Game:
    sheet = with_shared_parts(event.sheet)
    assert sheet.name and sheet.side
    profile = shared_profile(Profile(sheet, gear=sheet.gear, house_rules=in_force(game.switches)))
    resources = {intern(key): left for key, left in event.resources.items()}  # a caster has dozens of long keys
    creature = Creature(
        event.creature, sheet.name, sheet.side, profile.shaped, profile, event.hp, resources,
        sheet.at, sheet.initiative, height=sheet.height or 0, picture=sheet.picture,
    )  # fmt: skip
    beats = {event.creature: 0, **game.beats}
    return replace(game, creatures={**game.creatures, event.creature: creature}, beats=beats)


@_folds(facts.SheetRevised)
def _sheet_revised(game: Game, event: facts.SheetRevised) -> Game:
    sheet = with_shared_parts(event.sheet)
    game = _reshaped(game, event.creature, sheet=sheet, gear=sheet.gear)
    return _changed(game, event.creature, name=event.sheet.name, side=event.sheet.side)


@_folds(facts.ItemChanged)
def _item_changed(game: Game, event: facts.ItemChanged) -> Game:
    gear = game.creatures[event.creature].profile.gear.copy()
    if event.item is None:
        del gear[event.name]
    else:
        gear[event.name] = event.item
    return _reshaped(game, event.creature, gear=gear)


@_folds(facts.Outfitted)
def _outfitted(game: Game, event: facts.Outfitted) -> Game:
    return _reshaped(game, event.creature, outfit=shared_outfit(event.outfit))


@_folds(facts.CreatureRemoved)
def _creature_removed(game: Game, event: facts.CreatureRemoved) -> Game:
    own = {
        part: _with(getattr(game.campaign, part), event.creature, None) for part in ("activities", "plans", "projects")
    }
    return _with_its_zones(replace(_campaign(game, **own), creatures=_with(game.creatures, event.creature, None)))


@_folds(facts.EncounterStarted)
def _encounter_started(game: Game, event: facts.EncounterStarted) -> Game:
    creatures = {
        key: replace(each, actions=0, reaction=key in event.reactions, tally=_NOTHING_YET)
        for key, each in game.creatures.items()
    }
    return replace(game, creatures=creatures, encounter=Encounter(event.order))


@_folds(facts.EncounterEnded)
def _encounter_ended(game: Game, event: facts.EncounterEnded) -> Game:
    creatures = {
        key: replace(each, actions=0, reaction=True, tally=_NOTHING_YET, initiative=None)
        for key, each in game.creatures.items()
    }
    return replace(game, creatures=creatures, encounter=None)


@_folds(facts.OrderChanged)
def _order_changed(game: Game, event: facts.OrderChanged) -> Game:
    return _encounter(game, order=event.order, upcoming=event.upcoming)


@_folds(facts.RoundBegan)
def _round_began(game: Game, event: facts.RoundBegan) -> Game:
    game = replace(game, rounds_passed=game.rounds_passed + 1)
    return _encounter(game, round=event.round, upcoming=0, ticked=frozenset())


@_folds(facts.PlaceReached)
def _place_reached(game: Game, event: facts.PlaceReached) -> Game:
    assert game.encounter
    beats = game.beats.copy()
    for anchor in event.ticked:
        beats[anchor] += 1
    encounter = replace(game.encounter, upcoming=event.upcoming, ticked=game.encounter.ticked.union(event.ticked))
    return replace(game, beats=beats, encounter=encounter)


@_folds(facts.TurnStarted)
def _turn_started(game: Game, event: facts.TurnStarted) -> Game:
    if event.kind != "resumed":
        for creature in (event.creature, *event.minions):
            game = _changed(game, creature, tally=_NOTHING_YET)
    return _encounter(game, turn=event)


@_folds(facts.TurnEnded)
def _turn_ended(game: Game, event: facts.TurnEnded) -> Game:
    for creature in event.minions if event.delayed else (event.creature, *event.minions):
        if creature in game.creatures and game.creatures[creature].actions:
            game = _changed(game, creature, actions=0)
    return _encounter(game, turn=None)


@_folds(facts.TimePassed)
def _time_passed(game: Game, event: facts.TimePassed) -> Game:
    return replace(game, idle_rounds=game.idle_rounds + event.rounds, rounds_passed=game.rounds_passed + event.rounds)


@_folds(facts.ActionsSet)
def _actions_set(game: Game, event: facts.ActionsSet) -> Game:
    tally = game.creatures[event.creature].tally
    if (tally.spare, tally.types) != (event.spare, event.types):
        tally = replace(tally, spare=event.spare, types=event.types)
    return _changed(game, event.creature, actions=event.actions, reaction=event.reaction, tally=tally)


@_folds(facts.ActionTaken)
def _action_taken(game: Game, event: facts.ActionTaken) -> Game:
    actor = game.creatures[event.actor]
    old, types = actor.tally, event.types if event.cost else actor.tally.types
    tally = Tally(
        old.attacks, old.diagonals, old.used + event.tallied, () if event.spare else old.spare, types, event.action
    )
    reaction = actor.reaction and not event.reaction
    return _put(game, replace(actor, actions=actor.actions - event.cost, reaction=reaction, tally=tally))


def _wronged(game: Game, victim: CreatureId | None, by: CreatureId | None) -> Game:
    """It is noted once a minute at most, which spares most blows a copy."""
    them, other = game.creatures.get(victim or CreatureId("")), game.creatures.get(by or CreatureId(""))
    if not (them and other) or them.side == other.side or them.wronged.get(other.side, -10) > game.rounds_passed - 10:
        return game
    return _put(game, replace(them, wronged=them.wronged | {other.side: game.rounds_passed}))


@_folds(facts.Attacked)
def _attacked(game: Game, event: facts.Attacked) -> Game:
    actor, swing = game.creatures[event.actor], Swing(event.weapon, event.target, event.hit)
    game = _wronged(game, event.target, event.actor)
    attacks = (*actor.tally.attacks, swing) if event.counts else actor.tally.attacks
    return _put(game, replace(actor, tally=replace(actor.tally, attacks=attacks, swing=swing)))


@_folds(facts.Moved)
def _moved(game: Game, event: facts.Moved) -> Game:
    creature, at = game.creatures[event.creature], event.path[-1]
    tally = creature.tally if event.diagonals is None else replace(creature.tally, diagonals=event.diagonals)
    last = event.path[-2] if len(event.path) > 1 else creature.at
    heading = (at[0] - last[0], at[1] - last[1]) if last and adjacent(last, at) else (0, 0)
    height = creature.height if event.height is None else event.height
    return _put(game, replace(creature, at=at, tally=tally, heading=heading, height=height))


@_folds(facts.TakenOffMap)
def _taken_off_map(game: Game, event: facts.TakenOffMap) -> Game:
    return _put(game, replace(game.creatures[event.creature], at=None, height=0, heading=(0, 0)))


@_folds(facts.MapSet)
def _map_set(game: Game, event: facts.MapSet) -> Game:
    return replace(game, ground=Ground(event.map, game.ground.zones))


@_folds(facts.MapDrawn)
def _map_drawn(game: Game, event: facts.MapDrawn) -> Game:
    settings = {
        name: value for name in ("size", "light", "zero_gravity") if (value := getattr(event, name)) is not None
    }
    settings |= {} if event.picture is None else {"picture": event.picture or None}
    return replace(
        game, ground=game.ground.redrawn(replace(drawn_on(game.ground.map, event.add, event.erase), **settings))
    )


@_folds(facts.PictureSet)
def _picture_set(game: Game, event: facts.PictureSet) -> Game:
    return _changed(game, event.creature, picture=event.picture)


@_folds(facts.FactRevealed)
def _fact_revealed(game: Game, event: facts.FactRevealed) -> Game:
    return _changed(game, event.creature, revealed=(*game.creatures[event.creature].revealed, event.fact))


@_folds(facts.CheckRolled)
def _check_rolled(game: Game, event: facts.CheckRolled) -> Game:
    return _changed(game, event.actor, secret_check=event) if event.secret else game


@_folds(facts.ResourceChanged)
def _resource_changed(game: Game, event: facts.ResourceChanged) -> Game:
    resources = game.creatures[event.creature].resources.copy()
    if event.left is None:
        del resources[event.resource]
    else:
        resources[event.resource] = event.left
    return _changed(game, event.creature, resources=resources)


@_folds(facts.DamageTaken)
def _damage_taken(game: Game, event: facts.DamageTaken) -> Game:
    game = _wronged(game, event.target, event.source)
    if event.sp is not None:
        game = _changed(game, event.target, resources=game.creatures[event.target].resources | {"sp": event.sp})
    return _put(game, replace(game.creatures[event.target], hp=event.hp, temp_hp=event.temp_hp))


@_folds(facts.HitPointsChanged)
def _hit_points_changed(game: Game, event: facts.HitPointsChanged) -> Game:
    return _changed(game, event.target, hp=event.hp)


@_folds(facts.TempHpSet)
def _temp_hp_set(game: Game, event: facts.TempHpSet) -> Game:
    return _changed(game, event.target, temp_hp=event.amount, temp_hp_effect=event.effect)


@_folds(facts.ConditionGained)
def _condition_gained(game: Game, event: facts.ConditionGained) -> Game:
    old = game.creatures[event.target].profile
    return _reshaped(replace(game, last_id=event.grant.id), event.target, grants=(*old.grants, event.grant))


@_folds(facts.EffectBegan)
def _effect_began(game: Game, event: facts.EffectBegan) -> Game:
    old = game.creatures[event.target].profile
    game = _reshaped(replace(game, last_id=event.effect.id), event.target, effects=(*old.effects, event.effect))
    return _with_its_zones(game) if event.effect.area else game


def _with_its_zones(game: Game) -> Game:
    held = ((maker.id, each) for maker in game.creatures.values() for each in maker.profile.effects)
    zones = tuple(LaidZone(maker, e.id, e.name, e.area) for maker, e in held if e.area)
    return game if zones == game.ground.zones else replace(game, ground=game.ground.with_zones(zones))


@_folds(facts.ZoneMoved)
def _zone_moved(game: Game, event: facts.ZoneMoved) -> Game:
    area = next(each.area for each in game.ground.zones if each.id == event.id)
    moved = replace(area, squares=event.squares, bearer=event.bearer)
    return _with_its_zones(_revised(game, event.target, event.id, area=moved))


@_folds(facts.ConditionChanged)
def _condition_changed(game: Game, event: facts.ConditionChanged) -> Game:
    return _revised(game, event.target, event.id, value=event.value, modifiers=event.modifiers)


@_folds(facts.EffectChanged)
def _effect_changed(game: Game, event: facts.EffectChanged) -> Game:
    return _revised(game, event.target, event.id, bound=event.bound)


@_folds(facts.ClockReset)
def _clock_reset(game: Game, event: facts.ClockReset) -> Game:
    return _revised(game, event.target, event.id, clock=event.clock)


@_folds(facts.Ended)
def _ended(game: Game, event: facts.Ended) -> Game:
    old = game.creatures[event.target].profile
    grants = tuple(each for each in old.grants if each.id != event.id)
    effects = tuple(each for each in old.effects if each.id != event.id)
    game = _reshaped(game, event.target, grants=grants, effects=effects)
    return _with_its_zones(game) if game.ground.zones else game


@_folds(facts.Died)
def _died(game: Game, event: facts.Died) -> Game:
    return _changed(game, event.creature, dead=True, hp=0, temp_hp=0, actions=0, reaction=False)


@_folds(facts.Revived)
def _revived(game: Game, event: facts.Revived) -> Game:
    return _changed(game, event.creature, dead=False)


@_folds(facts.SessionBegan)
def _session_began(game: Game, event: facts.SessionBegan) -> Game:
    return _campaign(game, session=event.number)


@_folds(facts.ActivitySet)
def _activity_set(game: Game, event: facts.ActivitySet) -> Game:
    return _campaign(game, activities=_with(game.campaign.activities, event.creature, event.exploring))


@_folds(facts.PlanSet)
def _plan_set(game: Game, event: facts.PlanSet) -> Game:
    return _campaign(game, plans=_with(game.campaign.plans, event.creature, event.intent))


@_folds(facts.ProjectSet)
def _project_set(game: Game, event: facts.ProjectSet) -> Game:
    return _campaign(game, projects=_with(game.campaign.projects, event.creature, event.project))


@_folds(facts.Researched)
def _researched(game: Game, event: facts.Researched) -> Game:
    topics = _with(game.campaign.research.get(event.side, {}), event.topic, event.points)
    return _campaign(game, research=_with(game.campaign.research, event.side, topics))


@_folds(facts.ShopStocked)
def _shop_stocked(game: Game, event: facts.ShopStocked) -> Game:
    return _campaign(game, shop=_with(game.campaign.shop, event.name, event.item))


@_folds(facts.StashChanged)
def _stash_changed(game: Game, event: facts.StashChanged) -> Game:
    stash = game.campaign.stashes.get(event.side, Stash())
    stash = replace(stash, items=_with(stash.items, event.name, event.item))
    return _campaign(game, stashes=_with(game.campaign.stashes, event.side, stash))


@_folds(facts.StashPaid)
def _stash_paid(game: Game, event: facts.StashPaid) -> Game:
    stash = replace(game.campaign.stashes.get(event.side, Stash()), copper=event.left)
    return _campaign(game, stashes=_with(game.campaign.stashes, event.side, stash))

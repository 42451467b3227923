"""The game as it stands. It is immutable and shares what did not change, so a snapshot is a reference."""

from functools import cached_property, reduce
from itertools import chain, compress, repeat
from operator import is_not
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from turnlog.events.facts import CheckRolled, Prompted, TurnStarted
from turnlog.events.records import Card, Effect, Exploring, Grant, Intent, Pin, Place, Preference, Project, Stash
from turnlog.projections.active_rules import Triggered, of_effect, of_sheet, shaped, source_of
from turnlog.projections.ground import Ground
from turnlog.projections.own_scope import OwnScope
from turnlog.projections.profile_parts import Equipped, SharedIndex, equipped, shared_index
from turnlog.rules.data import CreatureId
from turnlog.rules.editions import RULEBOOKS, rulebook_of
from turnlog.rules.editions.rulebook import Rulebook
from turnlog.rules.gear.carrying import is_on_show
from turnlog.rules.gear.items import Item
from turnlog.rules.gear.outfit import NO_OUTFIT, Outfit, left_in
from turnlog.rules.house_rules import rules_given, with_its_dcs
from turnlog.rules.language.index import Active, RuleIndex, Source
from turnlog.rules.language.moment import expressions_in, momentary
from turnlog.rules.language.rules import (
    Adjustment,
    AuraRule,
    BaseRule,
    Forbid,
    GrantedCondition,
    Ignore,
    ModifierRule,
    ProficiencyRule,
    Toggle,
    TriggerRule,
)
from turnlog.rules.language.shorthand import active_modifier
from turnlog.rules.powers.abilities import Ability, ActionType, Aura
from turnlog.rules.powers.forms import Form
from turnlog.rules.rulesets import Setting, Switches
from turnlog.rules.sheet import Sheet, in_form
from turnlog.rules.space.grid import SQUARES_WIDE, Space, Square
from turnlog.rules.space.reach import reach_of
from turnlog.rules.space.senses import Sense, sense
from turnlog.rules.tables.conditions import DETECTION, PERSISTENT
from turnlog.rules.tables.statistics import ALWAYS_SHOWN

_R = TypeVar("_R", bound=BaseRule)


def toggle_mark(name: str) -> str:
    """A creature has this mark while the toggle is not as it is by default."""
    return f"toggled:{name}"


class Profile(Struct, frozen=True, dict=True, weakref=True):
    """The part of a creature that seldom changes, so that what follows from it is worked out once."""

    sheet: Sheet
    grants: tuple[Grant, ...] = ()
    effects: tuple[Effect, ...] = ()
    gear: dict[str, Item] = {}
    outfit: Outfit = NO_OUTFIT
    house_rules: tuple[str, ...] = ()  # those of the table's that give it rules

    @cached_property
    def book(self) -> Rulebook:
        return rulebook_of(self.sheet)

    @cached_property
    def _equipped(self) -> Equipped:
        return equipped(self.sheet, self.outfit)

    @cached_property
    def formed(self) -> Sheet:
        """The sheet, with its gear, its traits' immunities and every form that an effect has laid over it."""
        forms = [effect.form for effect in self.effects if effect.form]
        sheet = reduce(in_form, forms, self._equipped.sheet)
        inborn = [name for trait in sheet.traits if not sheet.pc for name in self.book.trait_immunities.get(trait, ())]
        inborn = [name for name in inborn if name not in sheet.not_immune_to]
        return replace(sheet, immunities=tuple(dict.fromkeys((*sheet.immunities, *inborn)))) if inborn else sheet

    @cached_property
    def _lent_rules(self) -> list[Active[Any]]:
        return [*self._equipped.lent_rules, *(each for effect in self.effects for each in of_effect(effect))]

    @cached_property
    def toggles(self) -> dict[str, bool]:
        rules = (each.rule for each in (*of_sheet(self.formed), *self._lent_rules))
        flipped = {effect.name for effect in self.effects if effect.mark}
        return {e.name: e.default != (toggle_mark(e.name) in flipped) for e in rules if isinstance(e, Toggle)}

    @cached_property
    def shaped(self) -> Sheet:
        """The sheet as it is in play, with all that its rules make of it."""
        rules = (*of_sheet(self.formed), *self._lent_rules)
        return with_its_dcs(self.house_rules, shaped(self.formed, rules, self._scope), self.gear)

    def _scope(self, sheet: Sheet, source: Source) -> OwnScope:
        return OwnScope(sheet, self.conditions, self.effects, self.toggles, source)

    def scope(self, source: Source) -> OwnScope:
        return self._scope(self.shaped, source)

    @cached_property
    def rules(self) -> RuleIndex:
        return self._shared_index.index

    @cached_property
    def _shared_index(self) -> SharedIndex:
        in_force = (grant for grant in self.grants if not grant.observer and grant.condition in self.conditions)
        granted = dict.fromkeys(each for grant in in_force for each in grant.modifiers)
        geared = left_in(self.battle_form, self.outfit) if self.battle_form else self.outfit.modifiers
        rules = [
            *map(active_modifier, geared),
            *of_sheet(self.shaped),
            *map(active_modifier, granted),
            *self._lent_rules,
            *(rules_given(self.house_rules, self.shaped, self.gear) if self.house_rules else ()),
        ]
        return shared_index(rules)

    def holding(self, kind: type[_R]) -> list[tuple[_R, OwnScope]]:
        """Return the rules of a kind whose `when` asks only about the creature itself, and holds."""
        scoped = ((each.rule, self.scope(each.source)) for each in self.rules.find(kind))
        return [(rule, scope) for rule, scope in scoped if rule.when is None or rule.when.holds(scope)]

    @cached_property
    def bans(self) -> list[tuple[str, tuple[str, ...], tuple[str, ...]]]:
        """What forbids actions: words that follow "while", the actions and traits, and those allowed after all."""
        conditions = ((name, self.book.conditions[name]) for name in self.conditions)
        ruled = [
            (rule.reason or f"{own.source.label or own.source.id} forbids it", rule.actions, rule.but)
            for rule, own in self.holding(Forbid)
        ]
        return [*((name, each.forbids, each.allows) for name, each in conditions if each.forbids), *ruled]

    @cached_property
    def ignored(self) -> frozenset[str]:
        """What it ignores at all times."""
        return frozenset(each.rule.what for each in self.rules.find(Ignore) if each.rule.when is None)

    @cached_property
    def auras(self) -> list[tuple[Source, Aura]]:
        return [
            (scope.source, Aura(max(5, min(500, e.feet.of(scope))), e.affects, (), e.conditions, e.traits, e.rules))
            for e, scope in self.holding(AuraRule)
        ]

    @cached_property
    def conditions(self) -> dict[str, int | bool]:
        """Those in force for every observer, each at its highest value."""
        found: dict[str, int | bool] = {}
        for grant in self.grants:
            if grant.condition == PERSISTENT or grant.observer:
                continue
            for overridden in self.book.conditions[grant.condition].overrides:
                found.pop(overridden, None)
            values = [each.value for each in self.grants if each.condition == grant.condition and each.value]
            adds_up = values and self.book.conditions[grant.condition].adds_up
            found[grant.condition] = sum(values) if adds_up else max(values, default=True)
        overridden_now = {name for each in found for name in self.book.conditions[each].overrides if name != each}
        return {name: value for name, value in found.items() if name not in overridden_now}

    @cached_property
    def battle_form(self) -> Form | None:
        return next((effect.form for effect in self.effects if effect.form and effect.form.battle), None)

    @cached_property
    def triggers(self) -> list[Triggered]:
        """On a sheet, an ability replaces a spell or a basic reaction of the same name."""
        sheet, basic = self.shaped, self.book.reactions
        written = {
            **{name: Triggered.of(name, basic[name], "basic") for name in basic if name in self.sheet.reactions},
            **{name: Triggered.of(name, e.as_a_reaction, "spell") for name, e in sheet.spells.items() if e.trigger},
            **{name: Triggered.of(name, e, "ability") for name, e in sheet.abilities.items() if e.trigger},
        }
        prepared = [Triggered.of(e.name, e.reaction, "effect", source_of(e)) for e in self.effects if e.reaction]
        return [*written.values(), *prepared, *map(Triggered.of_rule, self.rules.find(TriggerRule))]

    @cached_property
    def heeds(self) -> frozenset[str]:
        """The events that any of its triggers wait for."""
        return frozenset(event for each in self.triggers for event in each.trigger.events)

    @cached_property
    def reactions(self) -> dict[str, Ability]:
        return {each.id: each.ability for each in self.triggers if not each.compulsory}

    @cached_property
    def lasting(self) -> tuple[Grant | Effect, ...]:
        return (*self.effects, *self.grants)

    @cached_property
    def timed(self) -> tuple[Grant | Effect, ...]:
        return tuple(each for each in self.lasting if each.clock)

    @cached_property
    def senses(self) -> dict[str, Sense]:
        return {each.name: each for each in map(sense, self.shaped.senses)}

    @cached_property
    def veiled(self) -> bool:
        """Whether anything about it makes it harder to perceive."""
        return any(grant.condition in DETECTION for grant in self.grants)

    @cached_property
    def depends_on_others(self) -> bool:
        """Whether anything about it has to be looked at again after every command."""
        hanging = (
            "summoned" in self.sheet.traits
            or self.sheet.bond == "eidolon"
            or any(each.within or each.area or each.until or each.hangs_on_a_zone for each in self.effects)
        )
        return (
            hanging
            or bool(self.auras or self.rules.find(GrantedCondition))
            or any(grant.needs for grant in self.grants)
        )

    @cached_property
    def dulled(self) -> bool:
        return "blinded" in self.conditions or self.blurred

    @cached_property
    def clouds_sight(self) -> bool:
        """Its own, or others' of it."""
        return self.veiled or self.dulled

    @cached_property
    def blurred(self) -> bool:
        return any(self.book.conditions[name].blurs for name in self.conditions)

    @cached_property
    def threatens(self) -> int:
        """No melee Strike of its reaches a space whose edge is more squares than this from its own corner."""
        sheet = self.shaped
        feet = max((reach_of(sheet, each) for each in sheet.strikes.values() if each.range is None), default=0)
        return feet // 5 + SQUARES_WIDE[sheet.size]

    @cached_property
    def shares_spaces(self) -> bool:
        sheet = self.shaped
        return sheet.size == "tiny" or "swarm" in sheet.traits or sheet.hazard is not None

    @cached_property
    def wavers(self) -> bool:
        """Whether its AC, saves, Perception or Speed may change with the turn, the map or its pools."""
        kinds = ModifierRule, Adjustment, ProficiencyRule
        return bool(momentary(expressions_in(each for kind in kinds for each in self.rules.find(kind, ALWAYS_SHOWN))))

    @cached_property
    def on_show(self) -> dict[str, Item]:
        """What it holds, has dropped or is armoured in."""
        return {name: item for name, item in self.gear.items() if is_on_show(item)} if self.gear else self.gear

    @cached_property
    def has_dropped(self) -> bool:
        return any(each.carried == "dropped" for each in self.on_show.values())

    def mark(self, name: str) -> Effect | None:
        """One of the referee's own, which a user's effect of the same name is never taken for."""
        for effect in self.effects:
            if effect.mark and effect.name == name:
                return effect
        return None

    def value_of(self, condition: str) -> int:
        return int(self.conditions.get(condition, 0))


class Swing(Struct, frozen=True, array_like=True, gc=False):
    weapon: str | None
    target: CreatureId | None
    hit: bool


class Tally(Struct, frozen=True, gc=False):
    """What a creature has done since its turn began."""

    attacks: tuple[Swing, ...] = ()
    diagonals: int = 0
    used: tuple[str, ...] = ()
    spare: tuple[str, ...] = ()
    types: tuple[ActionType, ...] = ()  # of the actions that it has left
    previous: str = ""  # its latest action
    swing: Swing | None = None  # if that was an attack with a weapon


class Creature(Struct, frozen=True, gc=False):
    id: CreatureId
    name: str
    side: str
    sheet: Sheet
    profile: Profile
    hp: int
    resources: dict[str, int]
    at: Square | None = None
    initiative: int | None = None  # from the sheet, until an encounter has used it
    temp_hp: int = 0
    temp_hp_effect: int | None = None
    dead: bool = False
    actions: int = 0
    reaction: bool = True
    tally: Tally = Tally()
    height: int = 0  # feet above the lowest ground
    heading: Square = (0, 0)  # of its last step
    picture: str | None = None
    revealed: tuple[str, ...] = ()
    wronged: dict[str, int] = {}  # by each side, the table's round in which it last attacked or hurt this creature
    secret_check: CheckRolled | None = None  # its latest, which the GM may yet reveal

    @property
    def space(self) -> Space | None:
        # It is asked for in most loops, and a NamedTuple's own constructor is written in Python.
        return tuple.__new__(Space, (*self.at, SQUARES_WIDE[self.sheet.size], self.height // 5)) if self.at else None


class Encounter(Struct, frozen=True, gc=False):
    order: tuple[Place, ...]
    round: int = 0
    upcoming: int = 0  # the place that the order reaches next
    turn: TurnStarted | None = None
    ticked: frozenset[CreatureId] = frozenset()  # in this round

    def index_of(self, creature: CreatureId) -> int | None:
        for index, place in enumerate(self.order):
            if place.creature == creature:
                return index
        return None

    def status_of(self, creature: CreatureId) -> str | None:
        index = self.index_of(creature)
        return None if index is None else self.order[index].status


class Campaign(Struct, frozen=True, gc=False):
    session: int = 0
    activities: dict[CreatureId, Exploring] = {}
    plans: dict[CreatureId, Intent] = {}
    projects: dict[CreatureId, Project] = {}
    shop: dict[str, Item] = {}
    # By side.
    stashes: dict[str, Stash] = {}
    research: dict[str, dict[str, int]] = {}


class Game(Struct, frozen=True, gc=False):
    title: str = ""
    ruleset: str = "sf2e"
    house_rules: dict[str, Setting] = {}
    switches: Switches = Switches()
    creatures: dict[CreatureId, Creature] = {}
    encounter: Encounter | None = None
    prompt: Prompted | None = None
    beats: dict[CreatureId, int] = {}  # how often each creature's clocks have ticked in encounters
    idle_rounds: int = 0  # outside them, all clocks tick together
    rounds_passed: int = 0
    last_id: int = 0
    ground: Ground = Ground()
    preferences: dict[CreatureId, Preference] = {}
    pins: dict[str, Pin] = {}
    campaign: Campaign = Campaign()
    cards: tuple[Card, ...] = ()  # by-hand steps that the GM has yet to finish, oldest first
    last_card: int = 0

    @property
    def book(self) -> Rulebook:
        return RULEBOOKS[self.switches.edition]

    @property
    def turn(self) -> CreatureId | None:
        return self.encounter.turn.creature if self.encounter and self.encounter.turn else None

    def changed_since(self, earlier: "Game") -> list[Creature]:
        """At least those that differ, found with no loop in Python, as most commands touch few of many."""
        if self.creatures is earlier.creatures:
            return []
        now = self.creatures.values()
        return list(compress(now, map(is_not, now, chain(earlier.creatures.values(), repeat(None)))))

    def beat(self, anchor: CreatureId) -> int:
        return self.beats.get(anchor, 0) + self.idle_rounds

    def has_turn(self, creature: CreatureId) -> bool:
        """A minion shares its master's turn."""
        turn = self.encounter.turn if self.encounter else None
        return turn is not None and (turn.creature == creature or creature in turn.minions)

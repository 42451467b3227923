"""Spells, a sheet's abilities and the basic actions are all the same data, read by one resolver."""

from functools import cached_property
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from turnlog.rules.data import Amount, Circumstances, Conditions, Count, Data, Name, Names, Number, Rank, Text
from turnlog.rules.degrees import ORDINARY, Degree
from turnlog.rules.dice import Damage, Formula
from turnlog.rules.durations import Lasts
from turnlog.rules.gear.money import Money
from turnlog.rules.language.operations import Gait, Operations, Requirement
from turnlog.rules.language.rules import Concerns, Period, Rules
from turnlog.rules.language.vocabulary import Ending, TriggerEvent
from turnlog.rules.modifiers import Modifiers
from turnlog.rules.powers.afflictions import Affliction, Save
from turnlog.rules.space.areas import Shape

Actions = Annotated[int, Meta(ge=0, le=3)]
ActionType = Literal["free", "swift", "move", "standard", "full"]
Cost = int | ActionType


class Trigger(Data, frozen=True):
    """`who` does or suffers one of `events`. With none, the reaction is only ever taken by hand."""

    events: tuple[TriggerEvent, ...] = ()
    who: Concerns = "enemy"
    within: Count | Literal["reach"] | None = None
    when: Circumstances = ()
    aim: Literal["them", "other", "self"] | None = None  # `other` is their attacker or target


class ExtraDamage(Data, frozen=True):
    damage: Damage
    when: Circumstances = ()


class Subordinate(Data, frozen=True):
    """An action taken inside another, at no cost of its own."""

    do: Literal["strike", "stride", "step", "act"]
    with_: Name | None = msgspec.field(default=None, name="with")
    kind: Literal["melee", "ranged"] | None = None
    disrupts: tuple[TriggerEvent, ...] = ()  # on a critical hit, if that is what it answers
    action: Name | None = None
    feet: Count | None = None
    speeds: Annotated[int, Meta(ge=1, le=5)] = 1
    mode: Gait | None = None
    through_target: bool = False
    penalty: Literal["usual", "unchanged", "none"] = "usual"  # the multiple attack penalty
    modifiers: Modifiers = ()
    extra_damage: Damage | None = None


class Aura(Data, frozen=True):
    feet: Annotated[int, Meta(ge=5, le=500)]
    affects: Literal["all", "allies", "other-allies", "enemies"] = (
        "allies"  # the bearer is among its allies, but not among all
    )
    modifiers: Modifiers = ()
    conditions: Conditions = {}
    traits: Names = ()
    rules: Rules = ()

    def concerns(self, friend: bool, another: bool) -> bool:
        """Whether it is for such a creature. `another` is any but its bearer."""
        return {"allies": friend, "other-allies": friend and another, "enemies": not friend, "all": another}[
            self.affects
        ]


class Outcome(Data, frozen=True, kw_only=True):
    """What befalls one creature."""

    damage: Damage | None = None
    heal: Formula | None = None
    stamina: Formula | None = None
    temp_hp: Amount = 0
    conditions: Conditions = {}
    affliction: Affliction | None = None
    lose: Names = ()
    change: dict[Name, Number] = {}
    lasts: Lasts | None = None
    modifiers: Modifiers = ()
    extra_damage: tuple[ExtraDamage, ...] = ()
    forbids: Names = ()
    ends_on: tuple[Ending, ...] = ()
    aura: Aura | None = None
    form: Name | None = None
    summons: Name | None = None
    held: bool = False
    exposes: bool = False
    push: Annotated[int, Meta(ge=0, le=500)] = 0
    teleports: Annotated[int, Meta(ge=0, le=1000)] = 0  # feet, to the command's `to`
    counteracts: Names = ()  # one spell, or one affliction with any of these traits
    prevents: Amount = 0
    disrupts: bool = False
    does: Annotated[tuple[Subordinate, ...], Meta(max_length=8)] = ()
    note: Text = ""
    procedure: Name | None = None
    actor: "Outcome | None" = None

    @property
    def lingers(self) -> bool:
        changes = self.modifiers or self.extra_damage or self.forbids or self.exposes or self.aura or self.form
        return bool(changes or self.ends_on or (self.lasts and not self.summons))


class Zone(Data, frozen=True):
    """The area stays, and acts again."""

    lasts: Lasts
    acts_on: tuple[Literal["entering", "starting"], ...] = ("entering", "starting")
    difficult: bool = False


class Activity(Outcome, frozen=True, kw_only=True, dict=True, weakref=True):
    """A cost, requirements, targets and operations.

    The flat fields (an outcome's, and the roll that decides it) are shorthand for operations, which run before these.
    """

    name: Name | None = None
    takes: ActionType | None = None
    traits: Names = ()
    range: Count | Literal["reach", "touch"] | None = None
    area: Annotated[dict[Shape, Annotated[int, Meta(ge=5, le=500)]], Meta(max_length=1)] = {}
    affects: Literal["all", "allies", "enemies"] | None = None
    zone: Zone | None = None
    targets: Count | None = None
    attack: bool | Number = False
    check: Name | None = None
    against: Name | None = None
    save: Save | None = None
    basic: bool = False
    dc: Number | None = None
    outcomes: dict[Degree, Outcome] = {}
    by_trait: "Annotated[dict[Name, Variant], Meta(max_length=8)]" = {}  # of the target; the first that fits
    immunity: Lasts | None = None
    immune_to_all: bool = False  # and not only to this creature's use of it
    combine_damage: bool = False
    text: Text = ""
    requirements: Annotated[tuple[Requirement, ...], Meta(max_length=20)] = ()
    operations: Operations = ()

    @cached_property
    def memo(self) -> dict[object, object]:
        """What has been compiled from it."""
        return {}

    def outcome_of(self, degree: Degree) -> Outcome | None:
        """A critical result that is not listed counts as the ordinary one."""
        return self.outcomes.get(degree) or self.outcomes.get(ORDINARY.get(degree, degree))

    @property
    def needs_target(self) -> bool:
        if self.targets is not None:
            return self.targets > 0
        aimed = any(each.do in ("strike", "act") for each in self.does)
        return bool(self.attack is not False or self.save or self.against or self.damage or aimed)

    def bare_activity(self) -> "Activity":
        return Activity(**{field: getattr(self, field) for field in Activity.__struct_fields__})

    def bare_outcome(self) -> Outcome:
        return Outcome(**{field: getattr(self, field) for field in Outcome.__struct_fields__})


class Ability(Activity, frozen=True, kw_only=True):
    actions: Actions = 1
    most_actions: Actions = 0  # its user may spend up to this many
    passive: bool = False
    trigger: Trigger | None = None
    free: bool = False  # with a trigger: it does not spend the reaction
    quiet: bool = False  # using it does not end hiding, though a Strike inside it does
    requires: Circumstances = ()
    once_per: Period | None = None
    times: Annotated[int, Meta(ge=1, le=20)] = 1  # in that period
    recharge: Formula | None = None
    resolve: Count = 0  # Resolve Points that it costs
    rules: Rules = ()  # they hold for as long as the ability is on the sheet


class Increase(Data, frozen=True):
    damage: Damage | None = None
    heal: Formula | None = None
    temp_hp: Amount = 0


class Heighten(Increase, frozen=True):
    every: Annotated[int, Meta(ge=1, le=9)] = 1
    outcomes: dict[Degree, Increase] = {}


class Variant(Activity, frozen=True, kw_only=True):
    """The fields that it gives replace the spell's own."""

    heighten: Heighten | None = None
    without: Names = ()  # fields that go back to their defaults


class Ritual(Data, frozen=True):
    takes: Lasts
    secondary: Annotated[tuple[Name, ...], Meta(max_length=20)] = ()  # a skill for each other caster


class Spell(Variant, frozen=True, kw_only=True):
    rank: Rank = 1
    actions: Actions = 2
    at_rank: dict[Rank, Variant] = {}
    by_actions: dict[Actions, Variant] = {}
    entry: Name | None = None
    known: Annotated[tuple[Rank, ...], Meta(max_length=10)] = ()  # none: every rank
    signature: bool = False
    lasting: bool = False  # it has a duration, which some rules ask about
    uses: Count | None = None
    ritual: Ritual | None = None
    cost: Money | None = None
    trigger: Trigger | None = None

    @cached_property
    def as_a_reaction(self) -> Ability:
        """Enough of it to tell whether it could answer something, and at whom."""
        activity = {field: getattr(self, field) for field in Activity.__struct_fields__}
        return msgspec.structs.replace(Ability(**activity), traits=(*self.traits, "spell"), trigger=self.trigger)

    @property
    def lowest_rank(self) -> int:
        return max(1, self.rank)

    @property
    def lowest_slot(self) -> int:
        return self.lowest_rank if self.signature else min(self.known, default=self.lowest_rank)

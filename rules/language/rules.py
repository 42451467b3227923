"""A rule holds for as long as its source does: an ability on the sheet, an item in use, a weapon or an effect.

In a rule's expressions, `self` is the creature that has it and `target` is the other party to the roll. An effect's
rules also see its `rank`, its `dc`, and the names that were bound when it was made.
"""

from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, Literal

from msgspec import Meta, field

import turnlog.rules
from turnlog.rules.data import Count, Data, Name, Names, Number, Text
from turnlog.rules.degrees import Degree
from turnlog.rules.language.expressions import Predicate, Value
from turnlog.rules.language.templates import DamageValue
from turnlog.rules.language.vocabulary import TriggerEvent
from turnlog.rules.modifiers import ModifierType
from turnlog.rules.space.grid import Size

if TYPE_CHECKING:  # The language is recursive. msgspec looks these names up when it first decodes.
    import turnlog.rules.gear.arms
    import turnlog.rules.language.operations
    import turnlog.rules.powers.abilities
    import turnlog.rules.powers.forms

Movement = Literal["fly", "swim", "climb", "burrow"]
Concerns = Literal["self", "ally", "self-or-ally", "enemy", "marked", "anyone"]
Period = Literal["turn", "round", "minute", "10 minutes", "hour", "day"]
Selectors = Name | Names  # what a rule applies to: a statistic or a group, or a list of them


class BaseRule(Data, frozen=True, kw_only=True, tag_field="rule"):
    when: Predicate | None = None


class ModifierRule(BaseRule, frozen=True, kw_only=True, tag="modifier"):
    """A bonus or a penalty."""

    to: Selectors
    value: Value
    type: ModifierType = "untyped"


class Adjustment(BaseRule, frozen=True, kw_only=True, tag="adjust"):
    """Gives other modifiers a new `value`, which may use the `old` one. `of`, `type` and `only` say which."""

    to: Selectors
    value: Value
    of: Names = ()  # the IDs or names of their sources
    type: ModifierType | None = None
    only: Literal["bonuses", "penalties"] | None = None


class ProficiencyRule(BaseRule, frozen=True, kw_only=True, tag="proficiency"):
    """The proficiency bonus of a save, a skill or Perception is at least `value`."""

    to: Selectors
    value: Value


class Substitute(BaseRule, frozen=True, kw_only=True, tag="substitute"):
    """`die` takes the place of the d20. With `plain`, only the proficiency bonus is added to it."""

    to: Selectors
    die: Value
    plain: bool = False
    if_higher: bool = False  # the d20 is rolled, and gives way only to a higher number


class OtherSkill(BaseRule, frozen=True, kw_only=True, tag="other-skill"):
    """Where an action calls for a skill in `to`, the creature rolls `skill` instead if it is better at that."""

    to: Selectors
    skill: Name


class Impose(BaseRule, frozen=True, kw_only=True, tag="impose"):
    """The other party to an attack has these rules for it: the creature's `target`, or its `attacker`."""

    rules: "Rules"
    on: Literal["target", "attacker"] = "target"


class ExtraDice(BaseRule, frozen=True, kw_only=True, tag="damage"):
    """More damage. With no type it has that of the roll. What only a critical hit adds is never doubled."""

    damage: DamageValue
    to: Literal["strike-damage", "spell-damage", "damage"] = "strike-damage"
    doubles: bool = True


class ChangedDice(BaseRule, frozen=True, kw_only=True, tag="dice"):
    """Changes the main dice of a roll: their size, one step larger (once, and up to d12), or their least number."""

    to: Literal["strike-damage", "spell-damage", "damage", "healing"] = "strike-damage"
    sides: Value | None = None
    larger: bool = False
    at_least: Value | None = None


class ChangedDegree(BaseRule, frozen=True, kw_only=True, tag="degree"):
    """Turns one degree of success into another, as `{success: critical-success}`. Only one such rule changes a roll."""

    to: Selectors
    change: Annotated[dict[Degree, Degree], Meta(min_length=1)]


class RollTwice(BaseRule, frozen=True, kw_only=True, tag="roll-twice"):
    """Fortune, or with `keep: lower` misfortune."""

    to: Selectors
    keep: Literal["higher", "lower"] = "higher"


class Ignore(BaseRule, frozen=True, kw_only=True, tag="ignore"):
    """Something that does not count: on its own attacks, for `flanking` against it, or as it moves.

    `difficult-terrain` makes greater difficult terrain merely difficult.
    """

    what: Literal[
        "concealed", "hidden", "circumstance-penalties", "precision", "flanking", "difficult-terrain",
        "greater-difficult-terrain", "unseen-attackers", "half-of-failed-saves", "provoking", "own-area",
        "speed-penalties", "holds", "allies", "fast-healing", "invisibility", "concealment", "composition-limit",
        "concealed-to-hide", "movement-reactions", "need-of-cover", "lethality-penalty", "spell-disruption",
        "calming", "sneaking-pace", "armor-speed", "armor-strength", "opposite-sides", "run-up", "some-slowing",
        "splash-area",
    ]  # fmt: skip


class OffGuard(BaseRule, frozen=True, kw_only=True, tag="off-guard"):
    """The creature is off-guard to attackers that fit `when`; with `who: target`, its targets are off-guard to it."""

    who: Literal["self", "target"] = "self"


class DefenseRule(BaseRule, frozen=True, kw_only=True, tag="defense"):
    """An immunity, or a weakness or resistance with its value. `type` may be a chosen word, as in `$element`."""

    kind: Literal["immunity", "weakness", "resistance"]
    type: Name
    value: Value | None = None
    except_: Names = field(default=(), name="except")


class AlteredStrike(BaseRule, frozen=True, kw_only=True, tag="alter-strike"):
    """The Strikes that fit `when` gain traits, a material, another damage type or their critical specialization."""

    traits: Names = ()
    loses: Names = ()  # traits
    pierces: Names = ()  # the damage types to which the target's resistance does not count
    pierces_up_to: Annotated[int, Meta(ge=1, le=999)] | None = None  # only so much of it does not count
    material: Name | None = None
    damage_type: Name | None = None
    specialization: bool = False


class AlteredSpell(BaseRule, frozen=True, kw_only=True, tag="alter-spell"):
    """The spells that fit `when` gain traits, take fewer actions, or spend no slot."""

    traits: Names = ()
    fewer_actions: Annotated[int, Meta(ge=0, le=2)] = 0
    keeps_slot: bool = False


class Forbid(BaseRule, frozen=True, kw_only=True, tag="forbid"):
    """Bars actions by trait or ID. `acting` is all of them, and `reacting` all reactions."""

    actions: Annotated[Names, Meta(min_length=1)]
    but: Names = ()  # these are allowed after all
    reason: Annotated[str, Meta(max_length=200)] = ""  # what follows "while" in the refusal


class NoStrike(BaseRule, frozen=True, kw_only=True, tag="no-strike"):
    """The Strikes that fit `when` are refused."""


class Carry(BaseRule, frozen=True, kw_only=True, tag="carry"):
    """Those that the creature has grabbed or restrained, and that fit `when`, move with it and stay held."""


class Terrain(BaseRule, frozen=True, kw_only=True, tag="terrain"):
    """The squares within `feet` are difficult terrain for others that fit `when` and move in one of these `modes`."""

    feet: Count
    modes: tuple[Literal["land", Movement], ...] = ("land",)


class Note(BaseRule, frozen=True, kw_only=True, tag="note"):
    """A sentence for the log when that roll is made, at one of `degrees` if any are given. `by_hand` makes a card."""

    to: Selectors
    text: Text
    degrees: tuple[Degree, ...] = ()
    by_hand: bool = False


class Toggle(BaseRule, frozen=True, kw_only=True, tag="toggle"):
    """A switch for something that only the table knows. Other rules ask for it as `toggle:NAME`."""

    name: Name
    label: Name | None = None
    default: bool = False


class GrantedCondition(BaseRule, frozen=True, kw_only=True, tag="condition"):
    """The creature has a condition while `when` holds, as judged at the end of each command."""

    condition: Name
    value: Value | None = None
    forbids: Names = ()  # as a `forbid` rule's actions, for as long as this holds


class AuraRule(BaseRule, frozen=True, kw_only=True, tag="aura"):
    """Those within `feet` have these rules and conditions. The bearer is among its `allies`, but not among `all`."""

    feet: Value
    affects: Literal["all", "allies", "other-allies", "enemies"] = "allies"
    rules: "Rules" = ()
    conditions: dict[Name, Count | bool] = {}
    traits: Names = ()  # immunity to one keeps the aura out


class TriggerRule(BaseRule, frozen=True, kw_only=True, dict=True, tag="trigger"):
    """When `who` does or suffers one of `events`, the operations happen.

    They are compulsory, unless `offer` makes them a choice that is free or costs the reaction. Their target is the
    event's subject (`them`), its `other` party or the creature itself; in `when`, `target` is that same creature.
    """

    events: Annotated[tuple[TriggerEvent, ...], Meta(min_length=1)]
    operations: "turnlog.rules.language.operations.Operations"
    who: Concerns = "self"
    within: Count | Literal["reach"] | None = None
    aim: Literal["them", "other", "self"] = "them"
    offer: Literal["free", "reaction"] | None = None
    id: Name | None = None  # the choice in the prompt; its source's ID by default
    traits: Names = ()
    once_per: Period | None = None
    times: Annotated[int, Meta(ge=1, le=20)] = 1  # in that period

    @cached_property
    def memo(self) -> dict[str, Any]:
        """What has been compiled from it."""
        return {}


# These change the sheet itself, so their `when` can ask only about the creature: `self:NAME` and its numbers.


class AddedStrike(BaseRule, frozen=True, kw_only=True, tag="strike"):
    """One more Strike. With no `attack` or `proficiency` of its own, it has the creature's best melee modifier."""

    id: Name
    strike: "turnlog.rules.gear.arms.Weapon"
    only: bool = False  # it has no Strikes but those that this rule's source gives
    # These three may be words that were chosen.
    traits: Names = ()
    damage_type: Name | None = None
    group: Name | None = None


class AddedActivity(BaseRule, frozen=True, kw_only=True, tag="activity"):
    """One more ability."""

    id: Name
    ability: "turnlog.rules.powers.abilities.Ability"


class SpeedRule(BaseRule, frozen=True, kw_only=True, tag="speed"):
    """A Speed of that many feet, unless it has a better one."""

    mode: Literal["land", Movement]
    feet: Value


class SenseRule(BaseRule, frozen=True, kw_only=True, tag="sense"):
    """A sense, written as on a sheet."""

    sense: Name


class SizeRule(BaseRule, frozen=True, kw_only=True, tag="size"):
    """Another size or reach, or some `steps` of size and feet of reach more."""

    size: Size | None = None
    reach: Count | None = None
    steps: Number = 0
    more_reach: Count = 0


class TraitsRule(BaseRule, frozen=True, kw_only=True, tag="traits"):
    """The creature gains and loses traits, or loses immunities."""

    gains: Names = ()
    loses: Names = ()
    not_immune: Names = ()


class LightRule(BaseRule, frozen=True, kw_only=True, tag="light"):
    """It sheds bright light this far, and dim light as far again."""

    feet: Value


class FormRule(BaseRule, frozen=True, kw_only=True, tag="form"):
    """An effect takes the first of its forms whose `when` holds as it begins.

    The creature keeps its own unarmed attack modifier and skills where they are higher, except the `fixed` skills.
    """

    form: "turnlog.rules.powers.forms.Form"
    ac: Value | None = None
    fixed: Names = ()


Shaping = AddedStrike | AddedActivity | SpeedRule | SenseRule | SizeRule | TraitsRule | LightRule
Rule = (
    ModifierRule | ExtraDice | ChangedDice | ChangedDegree | RollTwice | Ignore | OffGuard | DefenseRule
    | AlteredStrike | Forbid | Note | Toggle | GrantedCondition | AuraRule | TriggerRule | Shaping
    | Adjustment | ProficiencyRule | Substitute | Impose | FormRule
    | AlteredSpell | NoStrike | Carry | Terrain | OtherSkill
)  # fmt: skip
Rules = Annotated[tuple[Rule, ...], Meta(max_length=100)]


def listed(selectors: Selectors) -> tuple[str, ...]:
    return (selectors,) if isinstance(selectors, str) else selectors

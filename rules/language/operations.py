"""An operation is something that happens. An activity's operations run in order, each on the present targets.

Where a field takes a name (a condition, a statistic, an action), `$word` stands for an earlier choice.
"""

from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import Meta, field

import turnlog.rules
from turnlog.rules.damage_shares import Share
from turnlog.rules.data import Count, Data, Name, Names, Text
from turnlog.rules.degrees import CRITICAL_FAILURE, CRITICAL_SUCCESS, SUCCESS, Degree
from turnlog.rules.language.expressions import Predicate, Value
from turnlog.rules.language.rules import Movement, Rules
from turnlog.rules.language.templates import DamageValue, DiceValue, LastsValue
from turnlog.rules.language.vocabulary import Ending, TriggerEvent
from turnlog.rules.powers.afflictions import Affliction

if TYPE_CHECKING:  # The language is recursive. msgspec looks these names up when it first decodes.
    import turnlog.rules.powers.forms
    import turnlog.rules.sheet

Gait = Literal[Movement, "jump"]
# `source` made the effect whose trigger is running. `them` and `other` are the parties to a trigger's event.
Who = Literal["target", "self", "source", "them", "other"]
Occasion = Literal["entering", "starting", "ending", "moving", "passing", "sustained"]  # on which a zone acts
Penalty = Literal["usual", "unchanged", "none"]  # multiple attack penalty; `unchanged`: as when the activity began


class BaseOperation(Data, frozen=True, kw_only=True, tag_field="do"):
    to: Who = "target"
    when: Predicate | None = None  # asked for each creature, as `target`; those that do not fit are passed over


class Branching(BaseOperation, frozen=True, kw_only=True):
    """What follows at each degree. A critical that is left out counts as the ordinary result; `[]` is nothing."""

    critical_success: "Operations | None" = None
    success: "Operations" = ()
    failure: "Operations" = ()
    critical_failure: "Operations | None" = None

    def at(self, degree: Degree) -> "Operations":
        if degree is CRITICAL_SUCCESS and self.critical_success is not None:
            return self.critical_success
        if degree is CRITICAL_FAILURE and self.critical_failure is not None:
            return self.critical_failure
        return self.success if degree in (SUCCESS, CRITICAL_SUCCESS) else self.failure


class Rolling(Branching, frozen=True, kw_only=True):
    """One roll for each target. `damage` is rolled once for them all; `shares` says how much of it a degree deals."""

    dc: Value | None = None
    damage: DamageValue | None = None
    shares: dict[Degree, Share] = {}
    or_type: Name | None = None  # the damage is of this type for a target that it would hurt more


class AttackRoll(Rolling, frozen=True, kw_only=True, tag="attack"):
    """An attack against AC. A hit deals `damage`, and a critical hit doubles it.

    It is a spell attack, unless it has a `modifier` or is made with the weapon that the command names. `weapon: roll`
    takes that weapon's modifier, `damage` its damage and critical effect, and `both` is a Strike.
    """

    modifier: Value | None = None
    weapon: Literal["roll", "damage", "both"] | None = None
    against: Name | None = None  # an armour class, or a statistic whose DC it must meet
    harder: Count = 0  # added to that


class CheckRoll(Rolling, frozen=True, kw_only=True, tag="check"):
    """The user rolls `stat` (the best, of a list; or `flat`) against `dc`, or against each target's DC in `against`."""

    stat: Name | Names
    against: Name | None = None


class SaveRoll(Rolling, frozen=True, kw_only=True, tag="save"):
    """Each target saves, against the user's spell DC or class DC unless `dc` is given. A failure takes `damage`."""

    stat: Name
    basic: bool = False
    or_skill: Name | None = None  # a target rolls this instead, if it is better at it
    rules: Rules = ()  # each target has them for this save alone
    chain: Count | None = None  # each later target is this near the one before, and a critical success ends it


class DealDamage(BaseOperation, frozen=True, kw_only=True, tag="damage"):
    """One roll for all the present targets."""

    damage: DamageValue
    share: Share = "full"
    or_type: Name | None = None


class Restore(BaseOperation, frozen=True, kw_only=True, tag="heal"):
    """Restores Hit Points or Stamina, or gives temporary Hit Points. One roll serves the whole activity."""

    amount: DiceValue
    pool: Literal["hp", "stamina", "temp-hp"] = "hp"
    exact: bool = False  # no rule changes the amount


class LoseHitPoints(BaseOperation, frozen=True, kw_only=True, tag="lose-hp"):
    """It is not damage, so defences and temporary Hit Points do not help."""

    amount: Value
    temporary_first: bool = False  # temporary Hit Points do help after all


class GainCondition(BaseOperation, frozen=True, kw_only=True, tag="gain"):
    """With `held`, it ends when the user moves or lets go, or the target Escapes."""

    condition: Name
    value: Value | None = None
    lasts: LastsValue | None = None
    held: bool = False
    only: Names = ()  # the actions that quickened is good for
    dc: Value | None = None  # to Escape or retch, where no save or spell gives one
    gently: bool = False  # one that falls unconscious stays upright, and keeps what it holds


class LoseCondition(BaseOperation, frozen=True, kw_only=True, tag="lose"):
    """Ends a condition, or the effect with that name. `persistent fire` ends that persistent damage."""

    name: Name


class ChangeCondition(BaseOperation, frozen=True, kw_only=True, tag="change"):
    """Moves a condition's value up or down."""

    condition: Name
    by: Value


class ApplyEffect(BaseOperation, frozen=True, kw_only=True, tag="effect"):
    """Leaves rules with a clock. It is named by the activity's ID unless it has a `name`.

    Its conditions and temporary Hit Points end with it. `values` are worked out now, for its rules to use later. An
    effect on the user marks the activity's first target, and one on a target marks the user. With `for_weapon`, its
    rules about attacks hold only for the weapon that the command names.
    """

    name: Name | None = None
    label: Name | None = None
    lasts: LastsValue | None = None
    rules: Rules = ()
    conditions: dict[Name, Value] = {}  # 0 gives no value, as for stunned with a duration
    temp_hp: Value | None = None
    ends_on: tuple[Ending, ...] = ()
    held: bool = False
    for_weapon: bool = False
    dc: Value | None = None  # in place of its maker's, as for an item
    form: "Name | turnlog.rules.powers.forms.Form | None" = None  # one of the sheet's, or written out
    values: dict[Name, Value] = {}
    until: Predicate | None = None  # it ends once this holds of its bearer, with its marked creature as `target`
    on_end: "Operations" = ()  # its maker does these to its bearer when it ends
    on_sustain: "Operations" = ()  # and these to the command's targets when it is Sustained
    sustain_range: Count | None = None
    sustain_once: bool = False  # only the first Sustain in each later round runs them


class Afflict(BaseOperation, frozen=True, kw_only=True, tag="afflict"):
    """Exposes the target to a poison, disease or curse."""

    affliction: Affliction
    dc: Value | None = None  # in place of its own
    stage: Count = 0  # it begins at this stage, with no first save


class MakeImmune(BaseOperation, frozen=True, kw_only=True, tag="immune"):
    """The target is immune for a time to this user's activity, or with `anyone` to everyone's."""

    lasts: LastsValue
    anyone: bool = False


class Kill(BaseOperation, frozen=True, kw_only=True, tag="kill"):
    """The target dies."""


class Move(BaseOperation, frozen=True, kw_only=True, tag="move"):
    """The user Strides to the command's `to` or along its `path`, as far as its Speed or `feet`. Or it Steps.

    With `over`, it may pass through any creature's space. Later operations can ask how far it `moved`.
    """

    feet: Value | None = None
    step: bool = False
    mode: Gait | None = None
    through_target: bool = False
    over: bool = False
    provokes: bool = True
    straight: bool = False
    ending: Predicate | None = None  # it must hold of the user where the move ends
    during: "Operations" = ()  # they run on each present target as it first comes within reach
    otherwise: "Operations" = ()  # they run in place of a move that cannot be made
    way: Literal["away", "toward"] | None = None  # it goes as far as it can from or to the effect's maker


class Lift(BaseOperation, frozen=True, kw_only=True, tag="lift"):
    """The target rises, or with negative `feet` sinks safely, no lower than the ground. With no `feet`, it falls."""

    feet: Value | None = None


class DropHeld(BaseOperation, frozen=True, kw_only=True, tag="drop"):
    """The target lets go of all that it holds."""


class ChangeTraits(BaseOperation, frozen=True, kw_only=True, tag="change-traits"):
    """The activity itself gains and loses traits, for the operations that follow."""

    gains: Names = ()
    loses: Names = ()


class SustainOne(BaseOperation, frozen=True, kw_only=True, tag="sustain"):
    """The user Sustains the spell with that `name`, or one of its choice, at no cost."""

    name: Name | None = None


class SpendActions(BaseOperation, frozen=True, kw_only=True, tag="spend-actions"):
    """The target loses actions: those that it has now, or as its turn starts, those that it is about to regain."""

    actions: Value


class Push(BaseOperation, frozen=True, kw_only=True, tag="push"):
    """Forced movement: toward the command's `to`, or else straight `away`, `toward` the user, or `any` way by hand."""

    feet: Value
    way: Literal["away", "toward", "any", "inward"] = "away"


class Teleport(BaseOperation, frozen=True, kw_only=True, tag="teleport"):
    """To the command's `to`, at most this far."""

    feet: Value


class MakeStrike(Branching, frozen=True, kw_only=True, tag="strike"):
    """The user Strikes each present target, or only the one at `target` (from 1) in the command's list.

    The weapon is the one named here, else the command's, else the first that fits `kind` and `fits`. With `another`,
    it differs from the last Strike's. `rules` hold for this Strike alone.
    """

    with_: Name | None = field(default=None, name="with")
    kind: Literal["melee", "ranged"] | None = None
    fits: Predicate | None = None
    another: bool = False
    target: Annotated[int, Meta(ge=1, le=20)] | None = None
    penalty: Penalty = "usual"
    counts: Annotated[int, Meta(ge=0, le=20)] | None = None  # as so many attacks in all, toward the penalty
    same_dice: bool = False  # it takes the attack and damage dice of this activity's earlier Strike that has this too
    delivers: Name | None = None  # a spell, which is cast on the target with this Strike's result
    as_save: bool = False  # that result stands for its save too, and the spell then heals nobody
    echoes: bool = False  # a spell from a slot can be delivered once more, for no slot
    type_as: Name | None = None  # the weapon's damage type gets this name, as if it had been chosen
    rules: Rules = ()


class UseActivity(Branching, frozen=True, kw_only=True, tag="use"):
    """The user takes a basic action, or one of its own abilities, at no cost. `rules` hold for that alone."""

    action: Name
    with_: Name | None = field(default=None, name="with")
    penalty: Penalty = "usual"
    any_range: bool = False  # as for a Grab, which reaches as far as the Strike did
    gains: Names = ()  # traits
    loses: Names = ()
    rules: Rules = ()
    stat: Name | None = None  # of an action whose user picks the skill
    dc: Value | None = None  # of an action whose user picks the DC
    at_once: bool = False  # the time that the action takes does not pass


class Choose(BaseOperation, frozen=True, kw_only=True, tag="choose"):
    """The user picks an option, or with `by: target` the first target does. It is then `$NAME` and `chose:OPTION`.

    With `among`, the options are the target's `weapons` or all its `strikes`, and `chosen-weapon` holds for that one.
    Or they are the other `creatures`, and an effect that follows marks the one that is chosen.
    """

    name: Name
    options: Names = ()
    among: Literal["weapons", "strikes", "damage-types", "creatures", "harmful-spells"] | None = None
    only: Names = ()  # of the harmful spells, those with these names
    question: Text = ""
    by: Literal["self", "target"] = "self"


class Bind(BaseOperation, frozen=True, kw_only=True, tag="let"):
    """Gives a name to a number or a roll, for the operations that follow."""

    name: Name
    value: DiceValue
    healing: bool = False  # the rules that change the dice of healing change these


class If(BaseOperation, frozen=True, kw_only=True, tag="if"):
    """`then` runs on the targets for which `test` holds, and `else` on the rest."""

    test: Predicate
    then: "Operations" = ()
    else_: "Operations" = field(default=(), name="else")


class ForEach(BaseOperation, frozen=True, kw_only=True, tag="each"):
    """Runs the operations for one creature at a time, or with `together` for all at once.

    The creatures are the present targets, or the user's `allies`, `enemies` or all `others` within some feet of the
    first present target (use `to: self` to measure from the user). `times` goes round them that many times in all.
    Those `passed` are the ones whose spaces the user's move in this activity went through. The one
    `chosen` was picked by a `choose` among creatures.
    """

    operations: "Operations"
    of: Literal["targets", "allies", "enemies", "others", "passed", "chosen"] = "targets"
    within: Value | None = None
    fits: Predicate | None = None
    times: Value | None = None
    together: bool = False


class ChangeCounter(BaseOperation, frozen=True, kw_only=True, tag="count"):
    """Spends or regains a counter of the creature's; spending more than it has is refused.

    `focus` and `hero-points` are the game's own. A name among the `values` of the user's effects changes that value.
    """

    counter: Name
    by: Value
    most: Value | None = None
    least: Value | None = None  # of an effect's value


class Recharge(BaseOperation, frozen=True, kw_only=True, tag="recharge"):
    """Makes an ability that has a `recharge` or a `once_per` ready again."""

    ability: Name


class Summon(BaseOperation, frozen=True, kw_only=True, tag="summon"):
    """Brings a minion to the command's `to`. It is sustained unless `lasts` is given."""

    creature: Name | None = None  # one of the sheet's `summons`, unless `sheet` is given
    traits: Names = ()  # with no `creature`, the user picks one that has any of these
    level: Value | None = None  # and at most this level
    sheet: "turnlog.rules.sheet.Sheet | None" = None
    lasts: LastsValue | None = None


class MakeZone(BaseOperation, frozen=True, kw_only=True, tag="zone"):
    """An area stays on the map. It may act on creatures, hinder them, hide them and move."""

    lasts: LastsValue
    operations: "Operations" = ()
    acts_on: tuple[Occasion, ...] = ("entering", "starting")
    difficult: bool = False
    once_per: Literal["round", "turn", "action", "square"] = "turn"
    spares: Names = ()  # the actions, such as a Step, that move a creature without setting it off
    name: Name | None = None
    over: Literal["area", "targets", "trail"] = "area"  # a trail is the squares that the user has just moved through
    rules: Rules = ()  # these two hold for whoever is inside
    conditions: dict[Name, Value] = {}
    greater_difficult: bool = False
    conceals: Literal["inside", "across"] | None = None
    cover: bool = False
    solid: Literal["opaque", "clear"] | None = None
    darkness: Literal["plain", "deep"] | None = None
    light: Count = 0
    bends: Literal["freely", "never", "ring"] = "freely"
    unoccupied: bool = False
    moves: Count = 0  # feet, when it is Sustained
    within: Count = 0  # feet from its maker, beyond which it cannot be moved
    drifts: Count = 0  # feet away from its maker, each round
    follows: Literal["self", "target"] | None = None
    most: Count | None = None  # of its name at once; one more ends the oldest


class CounteractOne(BaseOperation, frozen=True, kw_only=True, tag="counteract"):
    """Tries to end one `spell` on the target, an affliction with one of these traits, or what gives such a condition.

    With `in_the_way`, it tries each spell with such a trait on the target, on the line to it, or in the area.
    """

    kinds: Annotated[Names, Meta(min_length=1)]
    in_the_way: bool = False
    eases: bool = False  # in place of a check, an affliction goes back one stage, once in its course
    suppresses: bool = False  # what would have ended if it were 2 ranks lower is lifted for a round


class Prevent(BaseOperation, frozen=True, kw_only=True, tag="prevent"):
    """Takes damage off the blow that the target is about to take, or enough to `leave` it that many Hit Points."""

    amount: Value | None = None
    leave: Value | None = None
    resistance: Value | None = None  # to all damage, for this blow


class Intercept(BaseOperation, frozen=True, kw_only=True, tag="intercept"):
    """The user takes the blow that the target is about to take, with its own defences."""


class GrantActions(BaseOperation, frozen=True, kw_only=True, tag="grant"):
    """Each target is asked whether it spends that many `reactions` to run the `operations`, as their user."""

    operations: "Operations"
    reactions: Value | None = None  # 1, if it is left out
    question: Text = ""


class Supply(BaseOperation, frozen=True, kw_only=True, tag="supply"):
    """The target gains or loses some of an `item`. What it gains is made from one of the user's formulas."""

    item: Name
    by: Value
    formula: Name | None = None  # the item's own ID, if it is left out
    most: Value | None = None
    held: bool = False


class Disrupt(BaseOperation, frozen=True, kw_only=True, tag="disrupt"):
    """The target loses the action that set this reaction off, if it was one of `events` or none are listed."""

    events: tuple[TriggerEvent, ...] = ()


class RollAgain(BaseOperation, frozen=True, kw_only=True, tag="reroll"):
    """On `has-rolled` or `is-hit`: the waiting check is rolled again, and the new result stands, or the `higher`."""

    keep: Literal["new", "higher"] = "new"


class PassTimeBy(BaseOperation, frozen=True, kw_only=True, tag="wait"):
    """The activity takes this long. In an encounter it becomes a by-hand step."""

    time: LastsValue


class Say(BaseOperation, frozen=True, kw_only=True, tag="note"):
    """A line for the log, where nothing is left to do."""

    text: Text


class ByHand(BaseOperation, frozen=True, kw_only=True, tag="by-hand"):
    """Hands a sentence to the GM on a card, aimed at the present targets.

    The card has a button for each check, damage and condition that the sentence names, and for each of `buttons`.
    """

    text: Text
    buttons: "Operations" = ()


class Procedure(BaseOperation, frozen=True, kw_only=True, tag="procedure"):
    """The part of a basic action that is written in Python. Other data reaches it through `use`."""

    name: Name


Operation = (
    AttackRoll | CheckRoll | SaveRoll | DealDamage | Restore | GainCondition | LoseCondition | ChangeCondition
    | ApplyEffect | Afflict | MakeImmune | Kill | Move | Push | Teleport | MakeStrike | UseActivity | Choose | Bind
    | If | ForEach | ChangeCounter | Recharge | Summon | MakeZone | CounteractOne | Prevent | Disrupt | RollAgain
    | PassTimeBy | Say | ByHand | Procedure
    | LoseHitPoints | Lift | DropHeld | ChangeTraits | SustainOne | SpendActions | Intercept | GrantActions | Supply
)  # fmt: skip
Operations = Annotated[tuple[Operation, ...], Meta(max_length=100)]


class Requirement(Data, frozen=True):
    """The activity is refused unless `that` holds, of each target if it has any. `otherwise` says why, and may name
    `$self` and `$target`."""

    that: Predicate
    otherwise: Text = ""

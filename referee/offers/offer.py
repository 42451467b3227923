"""The shape of an offer, and what every kind of offer needs."""

from collections.abc import Sequence
from typing import Any, Literal

from msgspec import Struct

from turnlog.events.commands.base import BaseCommand
from turnlog.projections.state import Creature, Game
from turnlog.referee.costs import BY_ITSELF, Manner, check_price, may_act_now, not_its_turn
from turnlog.referee.dice import Dice
from turnlog.referee.edition import Price, edition_of
from turnlog.referee.offers.gist import MeantFor
from turnlog.referee.previews import Preview
from turnlog.referee.resolution import Resolution
from turnlog.rules.data import CreatureId
from turnlog.rules.durations import NAMED, how_long
from turnlog.rules.language.operations import ApplyEffect, DealDamage, Restore, Rolling, SaveRoll
from turnlog.rules.language.plans import Plan
from turnlog.rules.names import title
from turnlog.rules.powers.abilities import ActionType, Cost
from turnlog.rules.space.grid import Square
from turnlog.rules.space.walls import Segment

Pick = Literal["none", "one", "optional", "many"]
Aiming = Literal["origin", "toward", "itself", "path", "to"]
_AIMED_BY: dict[str, Aiming] = {
    "burst": "origin", "emanation": "itself", "wall": "path", "surface": "path", "square": "to",
}  # fmt: skip
_UNROLLED = Dice(BaseCommand(), None, None)  # a price takes no roll
_AS_A_REACTION = Manner(reaction=True)


class Input(Struct, omit_defaults=True):
    """One more field that the command may carry."""

    field: str
    label: str
    kind: Literal["choice", "number", "flag", "square", "text"]
    choices: Sequence[str | int] = ()
    labels: list[str] = []  # of the choices, where they have names of their own
    needed: bool = False


class Summonable(Struct):
    """What the library may bring for a spell."""

    traits: tuple[str, ...]  # any one of them; with none, any creature
    levels: dict[int, int]  # the highest, at each rank


class Doorway(Struct):
    at: Segment
    to: Square  # the square that names this door in the command


class Offer(Struct, omit_defaults=True):
    group: Literal["strike", "move", "spell", "ability", "action", "gear", "turn", "answer"]
    label: str
    command: dict[str, Any]
    cost: int | Literal[ActionType, "reaction"] = 0
    why_not: str | None = None
    text: str = ""
    pick: Pick = "none"  # `one` and `optional` fill in "target"; `many`, "targets"
    targets: dict[CreatureId, Preview] = {}
    squares: list[Square] = []
    inputs: list[Input] = []
    most: int | None = None  # targets
    handy: bool = False  # a basic action that this creature is likely to want now
    readiable: bool = False
    saved_against: bool = False  # so its command may name the `willing`
    aim: Aiming | None = None  # how its area is laid on the map, in place of targets
    doors: list[Doorway] = []
    summons: Summonable | None = None
    item: str | None = None  # the actor's own, which it concerns
    gist: str = ""  # what it rolls, in a line
    meant_for: MeantFor = "foes"
    has_text: bool = False  # in a brief offer, whose text is asked for when it is wanted
    by_hand: bool = False  # all that it does is left to the GM
    within: int | None = None  # feet, or 0 for touch: this spell is of no use unless another creature is that near


def weapon_choice(actor: Creature, weapons: list[str]) -> Input:
    return Input("with", "With", "choice", weapons, [actor.sheet.strikes[key].name or title(key) for key in weapons])


def scratch(game: Game) -> Resolution:
    return Resolution(game, Dice(BaseCommand(), None, None), False)


def cost_of(game: Game, price: Price) -> Cost:
    return edition_of(game).turns.cost(price)


def unaffordable(game: Game, actor: Creature, price: Price, reaction: bool = False) -> str | None:
    if game.prompt:
        return "The table is waiting for an answer."
    if not reaction and must_wait(game, actor):  # no other objection to a price weighs as much
        return not_its_turn(actor)
    res = Resolution(game, _UNROLLED, False)
    check_price(res, actor, price, _AS_A_REACTION if reaction else BY_ITSELF)
    refusal = res.weightiest_objection()
    return refusal.message if refusal else None


def must_wait(game: Game, actor: Creature) -> bool:
    """Whether all but its reactions are barred, because the turn is another's."""
    return not (may_act_now(game, actor) or game.encounter is None or game.switches.lenient)


def aiming(actor: Creature, shape: str | None) -> Aiming | None:
    if actor.at is None or shape is None:
        return None
    return _AIMED_BY.get(shape, "toward")


def summary(plan: Plan) -> str:
    parts: list[object] = [next((each.damage for each in plan.parts if isinstance(each, Rolling | DealDamage)), None)]
    parts += [f"heals {each.amount}" for each in plan.find(Restore)[:1] if each.pool == "hp"]
    parts += [f"{'basic ' if each.basic else ''}{each.stat.title()} save" for each in plan.find(SaveRoll)[:1]]
    parts += [f"{plan.activity.range} feet" if isinstance(plan.activity.range, int) else plan.activity.range]
    spans = [each.lasts.written for each in plan.find(ApplyEffect)[:1] if each.lasts]
    parts += [how_long(each) if each in NAMED else each for each in spans]
    return ", ".join(str(part) for part in parts if part and "(" not in str(part))  # a formula is not for a person

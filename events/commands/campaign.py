"""Between the fights: exploring, downtime, trade, and sessions of play."""

from typing import Annotated, Literal

from msgspec import Meta

from turnlog.events.commands.base import BaseCommand, ByActor
from turnlog.rules.campaign.downtime import DowntimeActivity, Standard
from turnlog.rules.campaign.exploration import ExplorationActivity, Terrain
from turnlog.rules.characters import Replacement
from turnlog.rules.data import CreatureId, Name, Number
from turnlog.rules.durations import Lasts
from turnlog.rules.gear.items import Item
from turnlog.rules.gear.money import Money

Quantity = Annotated[int, Meta(ge=1, le=10_000)]


class Explore(ByActor, frozen=True, tag="explore"):
    activity: ExplorationActivity | None = None
    ally: CreatureId | None = None  # the expert to follow
    stat: Name | None = None
    spell: Name | None = None


class Travel(BaseCommand, frozen=True, tag="travel"):
    time: Lasts | None = None
    miles: Annotated[float, Meta(gt=0, le=100_000)] | None = None
    terrain: Terrain = "normal"


class Probe(BaseCommand, frozen=True, tag="probe"):
    """The party comes to something that one of its activities bears on."""

    activity: Literal["avoid-notice", "cover-tracks", "detect-magic", "investigate", "search", "track"]
    dc: Number | None = None
    target: CreatureId | None = None  # what is hidden, watching or tracking
    stat: Name | None = None


class PatchUp(BaseCommand, frozen=True, tag="patch_up"):
    most: Lasts | None = None


class Plan(ByActor, frozen=True, tag="plan"):
    activity: DowntimeActivity | None = None
    living: Standard | None = None
    stat: Name | None = None
    level: Annotated[int, Meta(ge=0, le=20)] | None = None  # of the job
    dc: Number | None = None
    topic: Name | None = None
    name: Name | None = None  # of the item to make or improve
    item: Item | None = None
    quantity: Quantity = 1
    formula: bool = False
    improve: bool = False
    old: Name | None = None  # these two for retraining
    new: Replacement | None = None


class Finish(ByActor, frozen=True, tag="finish"):
    abandon: bool = False


class SpendDowntime(BaseCommand, frozen=True, tag="downtime"):
    days: Annotated[int, Meta(ge=1, le=3650)]
    free_living: bool = False


class Stock(BaseCommand, frozen=True, tag="stock"):
    """The GM fills the shop, or a side's stash."""

    name: Name | None = None
    item: Item | None = None  # None takes it away
    money: Money | None = None
    stash: Name | None = None  # whose; with none, the shop


class Buy(ByActor, frozen=True, tag="buy"):
    name: Name
    quantity: Quantity = 1
    item: Item | None = None  # these two are the GM's to give
    price: Money | None = None


class Sell(ByActor, frozen=True, tag="sell"):
    name: Name
    quantity: Quantity = 1
    price: Money | None = None  # the GM's to give


class UseStash(ByActor, frozen=True, tag="stash"):
    name: Name | None = None
    quantity: Quantity | None = None
    money: Money | None = None
    take: bool = False


class BeginSession(BaseCommand, frozen=True, tag="session"):
    title: Name | None = None


CampaignCommand = (
    Explore | Travel | Probe | PatchUp | Plan | Finish | SpendDowntime | Stock | Buy | Sell | UseStash | BeginSession
)

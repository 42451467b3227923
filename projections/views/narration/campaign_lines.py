"""The log of play between the fights."""

from turnlog.events import facts
from turnlog.events.commands.campaign import Plan, Stock
from turnlog.projections.views.campaign_view import activity_in_words, plan_in_words
from turnlog.projections.views.narration.teller import Teller, tells
from turnlog.projections.views.shapes import LogLine
from turnlog.rules.gear.carrying import label_of
from turnlog.rules.gear.money import in_words
from turnlog.rules.names import plural


@tells
def _session_began(teller: Teller, event: facts.SessionBegan) -> LogLine:
    return LogLine(f"Session {event.number}" + (f": {event.title}" if event.title else ""), "session", (), "turn")


@tells
def _announced(teller: Teller, event: facts.Announced) -> LogLine:
    return LogLine(event.text, event.rule, (), "action")


@tells
def _activity_set(teller: Teller, event: facts.ActivitySet) -> LogLine | None:
    if not teller.knows(event.creature):
        return None
    name, chosen = teller.name(event.creature), event.exploring
    if chosen is None:
        return LogLine(f"{name} has no exploration activity")
    return LogLine(f"{name} will {activity_in_words(teller.game, chosen)}", chosen.activity)


@tells
def _plan_set(teller: Teller, event: facts.PlanSet) -> LogLine | None:
    """Its progress is told by its checks and its pay."""
    if not (teller.knows(event.creature) and isinstance(teller.entry.opening.command, Plan)):
        return None
    text = f"{teller.name(event.creature)}'s downtime — {plan_in_words(teller.game, event.intent)}"
    return LogLine(f"{text}; {event.intent.living} living", event.intent.activity or "downtime")


@tells
def _researched(teller: Teller, event: facts.Researched) -> LogLine | None:
    text = f"Research into {event.topic}: {plural(event.points, 'point')}"
    return LogLine(text, "research") if teller.audience.is_of(event.side) else None


@tells
def _shop_stocked(teller: Teller, event: facts.ShopStocked) -> LogLine:
    item = event.item or teller.before.game.campaign.shop.get(event.name)
    label = label_of(event.name, item) if item else event.name
    return LogLine(f"{'For sale' if event.item else 'No longer for sale'}: {label}", "buy")


@tells
def _stash_changed(teller: Teller, event: facts.StashChanged) -> LogLine | None:
    """A character's own note tells what it puts in or takes."""
    if not (teller.audience.is_of(event.side) and isinstance(teller.entry.opening.command, Stock)):
        return None
    text = f"has {event.item.quantity} × {label_of(event.name, event.item)}" if event.item else f"loses {event.name}"
    return LogLine(f"The stash {text}", "stash")


@tells
def _stash_paid(teller: Teller, event: facts.StashPaid) -> LogLine | None:
    left, change = (in_words(each, teller.switches.currency) for each in (event.left, abs(event.change)))
    text = f"The stash {'gains' if event.change >= 0 else 'pays'} {change} {event.memo}, and has {left}"
    return LogLine(text, "stash") if teller.audience.is_of(event.side) else None

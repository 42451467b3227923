"""The log of the table: its rules, who is at it, turns and time."""

from turnlog.events import facts
from turnlog.events.commands.base import ByActor
from turnlog.projections.views.narration.teller import Teller, tells
from turnlog.projections.views.shapes import LogLine
from turnlog.rules.durations import span_in_words
from turnlog.rules.ruleset_names import RULESET_NAMES
from turnlog.rules.space.battle_map import BattleMap


@tells
def _rules_changed(teller: Teller, event: facts.RulesChanged) -> LogLine:
    told = {
        name: ("no", "yes")[value] if isinstance(value, bool) else value for name, value in event.house_rules.items()
    }
    changes = ", ".join(f"{name.replace('_', ' ')}: {value}".replace("gm ", "GM ") for name, value in told.items())
    book = RULESET_NAMES.get(event.ruleset, event.ruleset)
    return LogLine(f"From here on the rules are those of {book}" + (f", with {changes}" if changes else ""), "gm")


@tells
def _preference_set(teller: Teller, event: facts.PreferenceSet) -> LogLine | None:
    choices = [f"{name}: {policy}" for name, policy in event.preference.reactions.items()]
    choices += ["rolls its own saves"] * event.preference.own_saves
    dice = "real dice" if event.preference.real_dice else "the server's dice"
    return (
        LogLine(f"{teller.name(event.creature)} plays with {dice}", "", tuple(choices))
        if teller.knows(event.creature)
        else None
    )


@tells
def _creature_added(teller: Teller, event: facts.CreatureAdded) -> LogLine:
    return LogLine(f"{teller.name(event.creature)} arrives" + f", brought by {teller.by}" * _is_brought(teller))


def _is_brought(teller: Teller) -> bool:
    return teller.by_a_player and not isinstance(teller.entry.opening.command, ByActor)


@tells
def _creature_removed(teller: Teller, event: facts.CreatureRemoved) -> LogLine:
    return LogLine(f"{teller.name(event.creature)} leaves")


@tells
def _encounter_started(teller: Teller, event: facts.EncounterStarted) -> LogLine:
    order = [
        teller.name(p.creature) + (f": {p.initiative}" if teller.knows(p.creature) else "")
        for p in event.order
        if p.creature not in teller.unnamed
    ]
    return LogLine("The encounter begins", "initiative", tuple(order), "turn")


@tells
def _encounter_ended(teller: Teller, event: facts.EncounterEnded) -> LogLine:
    return LogLine("The encounter ends", "", (), "turn")


@tells
def _order_changed(teller: Teller, event: facts.OrderChanged) -> LogLine | None:
    what = {
        "knocked-out": "moves to just before this turn in the order",
        "initiative": "joins the order",
        "delay": "will act when this turn ends",
        "gm": "is moved in the order",
    }.get(event.rule)
    return LogLine(f"{teller.name(event.creature)} {what}", event.rule) if what else None


@tells
def _round_began(teller: Teller, event: facts.RoundBegan) -> LogLine:
    return LogLine(f"Round {event.round}", "", (), "turn")


@tells
def _turn_started(teller: Teller, event: facts.TurnStarted) -> LogLine:
    return LogLine(f"{teller.name(event.creature)}'s turn", "", (), "turn")


@tells
def _time_passed(teller: Teller, event: facts.TimePassed) -> LogLine:
    return LogLine(f"Time passes: {span_in_words(event.rounds)}", "", (), "turn")


@tells
def _map_set(teller: Teller, event: facts.MapSet) -> LogLine:
    return LogLine("The GM puts the map away" if event.map == BattleMap() else "The GM sets out a map")


@tells
def _taken_off_map(teller: Teller, event: facts.TakenOffMap) -> LogLine | None:
    """Nothing is said if the whole map has gone, or if the creature has been put on a new one."""
    creature = teller.game.creatures.get(event.creature)
    left_out = creature and not creature.at and teller.game.ground.map != BattleMap()
    return LogLine(f"{teller.name(event.creature)} is taken off the map", "gm") if left_out else None


@tells
def _table_renamed(teller: Teller, event: facts.TableRenamed) -> LogLine:
    return LogLine(f"The table is now called {event.title}")


@tells
def _dice_revealed(teller: Teller, event: facts.DiceRevealed) -> LogLine:
    """The seed would tell the secret rolls."""
    working = (f"seed {event.seed}",) if teller.audience.everything else ()
    return LogLine("The dice so far can now be checked in an export", "", working)


@tells
def _table_copied(teller: Teller, event: facts.TableCopied) -> LogLine:
    text = f"This table was forked here from table {event.origin}" if event.how == "fork" else "The table is restored"
    return LogLine(text, "", (), "turn")


@tells
def _pinned(teller: Teller, event: facts.Pinned) -> LogLine | None:
    pin = (teller.game if event.pin else teller.before.game).pins.get(event.name)
    if pin is None or not (pin.shown or teller.audience.everything):
        return None
    if event.pin is None:
        return LogLine(f"{event.name} is taken down", "gm")
    due = "" if pin.due is None else f" (in {span_in_words(max(0, pin.due - teller.game.rounds_passed))})"
    count = "" if pin.count is None else f": {pin.count}"
    return LogLine(f"{event.name}{count}{due}", "gm", (pin.text,) if pin.text else ())


@tells
def _reminder_rang(teller: Teller, event: facts.ReminderRang) -> LogLine | None:
    told = teller.audience.everything or (event.pin.shown and event.name in teller.game.pins)
    return LogLine(f"Reminder: {event.pin.text or event.name}", "gm", (), "reminder") if told else None

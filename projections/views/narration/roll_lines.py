"""The log of actions and rolls."""

from turnlog.events import facts
from turnlog.projections.detection import OBSERVED, UNDETECTED
from turnlog.projections.views import arithmetic
from turnlog.projections.views.mattered import tipping
from turnlog.projections.views.narration.teller import Teller, tells
from turnlog.projections.views.shapes import LogLine
from turnlog.rules.rulesets import term
from turnlog.rules.tables.gear_actions import GEAR_ACTIONS

_DEGREES = {"critical-success": "critical success", "critical-failure": "critical failure"}


_TOLD_BY_A_NOTE = GEAR_ACTIONS.keys() - {"repair", "recharge", "seal", "unseal"}
_HITS = {"critical-success": "critical hit", "success": "hit", "failure": "miss", "critical-failure": "critical miss"}


@tells
def _action_taken(teller: Teller, event: facts.ActionTaken) -> LogLine | None:
    if event.rule == event.action and event.action in _TOLD_BY_A_NOTE:
        return None
    aimed_at = [each for each in event.targets if each not in teller.lost] if teller.lost else event.targets
    actor, targets = teller.name(event.actor), ", ".join(map(teller.name, aimed_at))
    if event.action == "strike":
        verb = term("Strikes", teller.switches)
        return LogLine(f"{actor} {verb} {targets or 'at a square'} with {event.weapon}", event.rule, (), "action")
    if event.action in ("stride", "step"):
        return LogLine(f"{actor} {term(event.action.title() + 's', teller.switches)}", event.rule, (), "action")
    verb = "casts" if event.action == "cast" else "reacts with" if event.reaction else "uses"
    rank = f" at {term('rank', teller.switches)} {event.rank}" if event.rank and teller.knows(event.actor) else ""
    return LogLine(
        f"{actor} {verb} {event.name}{rank}" + (f" on {targets}" if targets else ""), event.rule, (), "action"
    )


@tells
def _moved(teller: Teller, event: facts.Moved) -> LogLine | None:
    if event.rule in ("terrain", "falling"):
        return None
    if teller.after.sight.get(event.creature, OBSERVED) >= UNDETECTED:
        return LogLine(f"{teller.name(event.creature)} moves out of sight", "detection")
    if teller.before.sight.get(event.creature, OBSERVED) >= UNDETECTED:
        return LogLine(f"{teller.name(event.creature)} comes into sight", "detection")
    how = {"forced-movement": f"is pushed {event.feet} feet", "gm": "is placed on the map", "untethered": "drifts"}.get(
        event.rule
    )
    height = "" if event.height is None else f", at a height of {event.height} feet"
    how = how or (f"moves {event.feet} feet" if event.feet else "moves")
    square = f"The square is in column {event.path[-1][0]} and row {event.path[-1][1]}, counted from 0."
    return LogLine(f"{teller.name(event.creature)} {how}{height}", event.rule, (square,))


@tells
def _check_rolled(teller: Teller, event: facts.CheckRolled) -> LogLine | None:
    if event.secret and not teller.audience.everything:
        return None
    degree = str(event.degree) if event.degree else ""
    verdict = (_HITS if event.stat == "attack" else _DEGREES).get(degree, degree)
    verdict += tipping.in_words(teller, event)
    sees_dc = event.open_dc or teller.knows(event.dc_of)
    opening = f"{teller.name(event.actor)} rolls {event.label}" + (" in secret" if event.secret else "")
    if teller.knows(event.actor) or event.stat == "flat":
        against = f" against {event.dc}" if sees_dc and event.dc is not None else ""
        text = f"{opening}: {event.total}{against}" + (f", {verdict}" if verdict else "")
        return LogLine(text, event.rule, tuple(arithmetic.of_check(event, teller.switches, sees_dc)), degree)
    working = tuple(arithmetic.of_dc(event, teller.switches)) if sees_dc else ()
    return LogLine(f"{opening}: {verdict}" if verdict else opening, event.rule, working, degree)


@tells
def _amount_rolled(teller: Teller, event: facts.AmountRolled) -> LogLine | None:
    nothing = event.label == "damage" and not event.total and not any(each.formula.count for each in event.parts)
    if nothing or not teller.knows(event.actor):
        return None
    who = teller.name(event.actor) if event.actor else "The GM"
    doubled = ", doubled" if event.remarks and event.remarks[0].startswith("doubled") else ""
    return LogLine(
        f"{who} rolls {event.total} {event.label}{doubled}",
        event.rule,
        tuple(arithmetic.of_amount(event, teller.switches)),
    )


@tells
def _rewound(teller: Teller, event: facts.Rewound) -> LogLine | None:
    if event.creature is None:
        return None
    if event.rule == "gm" and not teller.audience.everything:  # the check may have been secret; if not, it is told anew
        return None
    name = teller.name(event.creature)
    what = (
        f"{name} spends {term('a Hero Point', teller.switches)}"
        if event.rule == "hero-point"
        else f"The GM rules on {name}'s check"
    )
    return LogLine(what, event.rule, (), "action")


@tells
def _answered(teller: Teller, event: facts.Answered) -> LogLine | None:
    prompt, name = teller.before.game.prompt, teller.name(event.actor)
    if not teller.knows(event.actor):
        return None
    if prompt and not prompt.roll and "pass" not in prompt.choices and event.choice in prompt.choices:
        return LogLine(f"{name} chooses {event.choice.replace('-', ' ')}")
    return LogLine(f"{name} lets it pass", "reaction") if event.choice == "pass" else None


@tells
def _waived(teller: Teller, event: facts.Waived) -> LogLine | None:
    if not teller.knows(event.creature) or any(teller.name(each) in event.message for each in teller.lost):
        return None
    return LogLine(f"Allowed all the same: {event.message}", "gm")


@tells
def _noted(teller: Teller, event: facts.Noted) -> LogLine | None:
    if event.private and not teller.knows(event.creature):
        return None
    if event.rule == "immunity" and not teller.knows(event.creature):
        return LogLine(f"{teller.name(event.creature)} is unaffected")
    return LogLine(f"{teller.name(event.creature)} {event.text}", event.rule)

"""Foundry's effects, as the fields of our `effect` command."""

from turnlog.content.imports.foundry.entries import Entry, rank_values
from turnlog.content.imports.foundry.rule_elements import mechanics
from turnlog.content.imports.known import identifier
from turnlog.content.imports.parts.draft import Draft
from turnlog.content.imports.parts.fields import at, flag, given, number, word
from turnlog.content.imports.things import Thing
from turnlog.rules.names import plural


def read(draft: Draft, entry: Entry) -> Thing:
    rank = min(10, max(0, entry.level))
    values = rank_values(entry.level) | given(**{"item.badge.value": number(entry.system, "badge")})
    fields, left = mechanics(draft, entry, values)
    if fields.get("form", {}).pop("regeneration", None):
        draft.leave(entry.name, "its regeneration")
    if not fields and not left:
        draft.leave(entry.name, "only its duration is automated")
    if fields and "@item." in str(at(entry.system, "rules")):
        draft.leave(entry.name, f"its numbers are those of rank {entry.level}")
    shown = entry.name.partition("Effect: ")[2] or entry.name
    draft.data = given(name=identifier(shown), label=shown, rank=rank, text=entry.description(values), **fields)
    unit, count = word(entry.system, "duration.unit"), number(entry.system, "duration") or 0
    ending = word(entry.system, "duration.expiry") == "turn-end"
    if unit == "encounter":
        draft.data["ends_on"] = ["encounter"]
    elif unit == "rounds" and count in (0, 1) and (ending or not count):
        draft.data["lasts"] = "source-turn-end" if count else "this-turn"
    elif unit in ("rounds", "minutes", "hours", "days") and count > 0:
        draft.data["lasts"] = plural(count, unit[:-1])
    if flag(entry.system, "duration.sustained"):
        draft.keep("Duration", "it must be sustained")
    return draft.finished("effect", rank)

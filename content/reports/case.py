"""The report of a disputed command, as one HTML file that tells the story in order."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from turnlog.content.reports.pages import add, add_list, add_table, byline, page, written
from turnlog.projections.audit.differences import differences
from turnlog.projections.audit.shapes import Account, Replayed, Why
from turnlog.projections.views.shapes import CreatureView, LogLine, TableView
from turnlog.rules.editions import CITATIONS, RULEBOOKS
from turnlog.rules.rulesets import MEANING


class Change(NamedTuple):
    """A correction or a reroll that gave the command another result."""

    heading: str
    made: Account
    itself: Account | None  # the command as it then went; None if it was left out
    others: Sequence[Replayed]  # that went otherwise because of it
    result: Sequence[str]
    undone: bool


class Case(NamedTuple):
    table: str
    made_by: str
    sees_secrets: bool
    why: Why
    answers: Sequence[Account]
    forebears: Sequence[Account]  # the same command, before it was decided in this entry
    before: TableView
    after: TableView
    now: TableView
    earlier: Sequence[Account]
    later: Sequence[Account]
    disputes: Sequence[Mapping[str, Any]]
    changes: Sequence[Change]
    on_the_line: bool
    signed: str


def _entry(parent: Element, account: Account, in_full: bool, kind: str = "entry") -> None:
    article = add(parent, "article", class_=kind)
    add(article, "small", byline(account))
    for index, line in enumerate(account.log):
        add(article, "p", line.text)
        if in_full:
            add_list(article, line.working)
            comes_again = any(later.rule == line.rule for later in account.log[index + 1 :])
            if not comes_again and (citation := CITATIONS.get(line.rule)):
                add(add(article, "p"), "cite", f"{citation.section}: {citation.text}")
    if in_full and account.command:
        add(add(article, "p"), "code", json.dumps(account.command, ensure_ascii=False)[:2000])


def _health(creature: CreatureView) -> str:
    if "hp" not in creature:
        return creature["health"]
    parts = [f"{creature['hp']} of {creature['max_hp']}"]
    parts += [f"Stamina {creature['sp']} of {creature['max_sp']}"] if creature.get("max_sp") else []
    parts += [f"Resolve {creature['rp']} of {creature['max_rp']}"] if creature.get("max_rp") else []
    return "; ".join(parts)


def _creatures(parent: Element, view: TableView) -> None:
    armor_classes = next(book.armor_classes for name, book in RULEBOOKS.items() if name == view["edition"])
    rows = [
        (
            each["name"],
            _health(each),
            " / ".join(str(each.get(name)) for name in armor_classes if name in each),
            f"{each['at'][0]}, {each['at'][1]}" if each["at"] else "",
            ", ".join(lasting["label"] for lasting in each["lasting"]),
        )
        for each in view["creatures"].values()
    ]
    add_table(parent, ("Creature", "HP", " / ".join(armor_classes).upper(), "Square", "Conditions and effects"), rows)


def _verdict(case: Case) -> str:
    assert case.why.entry
    if not case.on_the_line:
        return "This command has been taken back, and no longer counts."
    if any(not each.undone for each in case.changes):
        return "This command was decided again, with another result. The last one below that was not taken back counts."
    return "This command no longer counts as it is shown here." if case.why.entry.taken_back else "This command stands."


def _text(lines: Sequence[LogLine]) -> str:
    return "\n".join(each.text for each in lines)


def _change(body: Element, change: Change) -> None:
    add(body, "h2", change.heading + " (since taken back)" * change.undone)
    if change.made is not change.itself:
        _entry(body, change.made, False)
    if change.itself:
        _entry(body, change.itself, True, "disputed")
    else:
        add(body, "p", "It leaves this command out.")
    if change.others:
        add(body, "h3", "Other commands that went otherwise")
        rows = [(_text(e.was), f"No longer holds: {e.dropped}" if e.dropped else _text(e.now)) for e in change.others]
        add_table(body, ("As played", "After the correction"), rows)
    add(body, "h3", "What it changed at the table")
    add_list(body, change.result or ["Nothing."])


def dispute_report(case: Case) -> str:
    why, entry = case.why, case.why.entry
    assert entry
    root, body = page(f"{case.before['title'] or case.after['title']}: a disputed ruling")
    knowing = "It holds the GM's secrets." if case.sees_secrets else "It holds only what that seat may see."
    add(body, "p", f"Made by: {case.made_by}. {knowing}")
    add(add(body, "p"), "strong", _verdict(case))
    add(body, "h2", "What happened")
    for account in (entry, *case.answers):
        _entry(body, account, True, "disputed")
    add_list(body, differences(case.before, case.after))
    add(body, "h2", "The dispute") if case.disputes else None
    for each in case.disputes:
        add(body, "blockquote", f"{each['by']} disputes it: {each['text'] or 'no reason given'}", class_="disputed")
        add(body, "blockquote", f"The GM's ruling: {each['ruling']}" if each["ruling"] else "The GM has not ruled.")
    for change in case.changes:
        _change(body, change)
    add(body, "h2", "The rules in force")
    add(body, "p", why.ruleset + (", with these house rules:" if why.house_rules else ", with no house rules."))
    add_list(body, [f"{name}: {str(each).lower()}. {MEANING.get(name, '')}" for name, each in why.house_rules.items()])
    for heading, view in (("The table just before", case.before), ("The table when this report was made", case.now)):
        add(body, "h2", heading)
        _creatures(body, view)
    causes = [each for each in why.causes if each not in case.forebears]
    sections = {"As it was first played": case.forebears, "Its causes": causes}
    for heading, accounts in (sections | {"Before it": case.earlier, "After it": case.later}).items():
        add(body, "h2", heading) if accounts else None
        for account in accounts:
            _entry(body, account, heading in sections)
    add(body, "h2", "Checking this report")
    add(body, "p", "Anyone can edit this file. To tie it to the log, get an export of the table and run:")
    add(add(body, "p"), "code", f"turnlog verify {case.table}.jsonl --receipt {case.signed or entry.receipt}")
    return written(root)

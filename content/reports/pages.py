"""Reports as one HTML file each. They are built as trees, so users' text cannot become markup."""

import json
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple
from urllib.parse import quote
from xml.etree.ElementTree import Element, SubElement, tostring

from turnlog.content.reports.plots import luck_of, plots_of
from turnlog.projections.audit.differences import differences
from turnlog.projections.audit.shapes import Account, Summary, Why
from turnlog.projections.views.shapes import CreatureView, TableView
from turnlog.rules.editions import CITATIONS, RULEBOOKS
from turnlog.rules.rulesets import MEANING

_STYLE = """body{font:16px/1.45 system-ui,sans-serif;max-width:46rem;margin:2rem auto;padding:0 1rem;color:#1c2230}
h1{font-size:1.6rem;line-height:1.2}h2{font-size:1.2rem}cite{font-size:.85rem}small+p{font-weight:600}
h2{margin-top:2rem;border-bottom:1px solid #ccd}p,li,td,code{overflow-wrap:anywhere}p,ul{margin:.3rem 0}
article,blockquote{border-left:4px solid #ccd;margin:1rem 0;padding:.1rem 1rem;white-space:pre-line}
.disputed{border-color:#c40}small,cite,article ul{color:#556}img{width:100%;max-width:30rem}
table{border-collapse:collapse;width:100%}td,th{border-bottom:1px solid #dde;padding:.3rem;text-align:left}
th,td:not(:last-child){overflow-wrap:normal}table+ul{margin-top:1rem}"""
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"


class Case(NamedTuple):
    table: str
    made_by: str
    sees_secrets: bool
    why: Why
    before: TableView
    after: TableView
    earlier: Sequence[Account]
    later: Sequence[Account]
    disputes: Sequence[Mapping[str, Any]]


def _add(parent: Element, tag: str, text: object = None, **attributes: str) -> Element:
    child = SubElement(parent, tag, {name.strip("_").replace("_", "-"): value for name, value in attributes.items()})
    child.text = None if text is None else str(text)
    return child


def _page(title: str) -> tuple[Element, Element]:
    root = Element("html", lang="en")
    head = _add(root, "head")
    _add(head, "meta", charset="utf-8")
    _add(head, "meta", http_equiv="Content-Security-Policy", content=_POLICY)
    _add(head, "meta", name="viewport", content="width=device-width")
    _add(head, "title", title)
    _add(head, "style", _STYLE)
    body = _add(root, "body")
    _add(body, "h1", title)
    return root, body


def _written(root: Element) -> str:
    return "<!doctype html>\n" + tostring(root, "unicode", method="html")


def _list(parent: Element, items: Sequence[str]) -> None:
    listed = _add(parent, "ul") if items else parent
    for item in items:
        _add(listed, "li", item)


def _table(parent: Element, headings: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    table = _add(parent, "table")
    for tag, cells in (("th", headings), *(("td", row) for row in rows)):
        row = _add(table, "tr")
        for cell in cells:
            _add(row, tag, cell)


def byline(account: Account) -> str:
    parts = (
        account.number and f"Entry {account.number}",
        account.round and f"round {account.round}",
        account.by,
        f"{datetime.fromtimestamp(account.at / 1000, UTC):%Y-%m-%d %H:%M:%S} UTC",
        account.undone and "taken back",
    )
    return " · ".join(part for part in parts if isinstance(part, str))


def _entry(parent: Element, account: Account, in_full: bool, kind: str = "entry") -> None:
    article = _add(parent, "article", class_=kind)
    _add(article, "small", byline(account))
    for index, line in enumerate(account.log):
        _add(article, "p", line.text)
        if in_full:
            _list(article, line.working)
            comes_again = any(later.rule == line.rule for later in account.log[index + 1 :])
            if not comes_again and (citation := CITATIONS.get(line.rule)):
                _add(_add(article, "p"), "cite", f"{citation.section}: {citation.text}")
    if in_full and account.command:
        _add(_add(article, "p"), "code", json.dumps(account.command, ensure_ascii=False)[:2000])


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
    _table(parent, ("Creature", "HP", " / ".join(armor_classes).upper(), "Square", "Conditions and effects"), rows)


def dispute_report(case: Case) -> str:
    why, entry = case.why, case.why.entry
    assert entry
    root, body = _page(f"{case.before['title'] or case.after['title']}: a disputed ruling")
    knowing = "It holds the GM's secrets." if case.sees_secrets else "It holds only what that seat may see."
    _add(body, "p", f"Made by: {case.made_by}. {knowing}")
    for dispute in case.disputes:
        _add(
            body,
            "blockquote",
            f"{dispute['by']} disputes it: {dispute['text'] or 'no reason given'}",
            class_="disputed",
        )
        _add(
            body,
            "blockquote",
            f"The GM's ruling: {dispute['ruling']}" if dispute["ruling"] else "The GM has not ruled.",
        )
    _add(body, "h2", "What happened")
    _entry(body, entry, True, "disputed")
    _list(body, differences(case.before, case.after))
    _add(body, "h2", "The rules in force")
    _add(body, "p", why.ruleset + (", with these house rules:" if why.house_rules else ", with no house rules."))
    _list(body, [f"{name}: {str(value).lower()}. {MEANING.get(name, '')}" for name, value in why.house_rules.items()])
    _add(body, "h2", "The table just before")
    _creatures(body, case.before)
    for heading, accounts in (("Its causes", why.causes), ("Before it", case.earlier), ("After it", case.later)):
        _add(body, "h2", heading) if accounts else None
        for account in accounts:
            _entry(body, account, accounts is why.causes)
    _add(body, "h2", "Checking this report")
    _add(body, "p", "Anyone can edit this file. To tie it to the log, get an export of the table and run:")
    _add(_add(body, "p"), "code", f"turnlog verify {case.table}.jsonl --receipt {entry.receipt}")
    return _written(root)


def summary_report(title: str, summary: Summary) -> str:
    root, body = _page(title)
    rows = [(each.name, each.dealt, each.taken, each.healed) for each in summary.creatures]
    _table(body, ("Creature", "Dealt", "Taken", "Healed"), rows)
    _list(body, [f"{each.name}'s d20s: {luck_of(each)}" for each in summary.seats])
    for heading, svg in plots_of(summary).items():
        _add(body, "h2", heading)
        _add(body, "img", src=f"data:image/svg+xml,{quote(svg)}", alt=heading)
    return _written(root)

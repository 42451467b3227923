"""Reports as one HTML file each. They are built as trees, so users' text cannot become markup."""

from collections.abc import Sequence
from datetime import UTC, datetime
from urllib.parse import quote
from xml.etree.ElementTree import Element, SubElement, tostring

from turnlog.content.reports.plots import luck_of, plots_of
from turnlog.projections.audit.shapes import Account, Summary

_STYLE = """body{font:16px/1.45 system-ui,sans-serif;max-width:46rem;margin:2rem auto;padding:0 1rem;color:#1c2230}
h1{font-size:1.6rem;line-height:1.2}h2{font-size:1.2rem}cite{font-size:.85rem}small+p{font-weight:600}
h2{margin-top:2rem;border-bottom:1px solid #ccd}p,li,td,code{overflow-wrap:anywhere}p,ul{margin:.3rem 0}
article,blockquote{border-left:4px solid #ccd;margin:1rem 0;padding:.1rem 1rem;white-space:pre-line}
.disputed{border-color:#c40}small,cite,article ul{color:#556}img{width:100%;max-width:30rem}
table{border-collapse:collapse;width:100%}td,th{border-bottom:1px solid #dde;padding:.3rem;text-align:left}
th,td:not(:last-child){overflow-wrap:normal}td{white-space:pre-line;vertical-align:top}table+ul{margin-top:1rem}"""
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"


def add(parent: Element, tag: str, text: object = None, **attributes: str) -> Element:
    child = SubElement(parent, tag, {name.strip("_").replace("_", "-"): value for name, value in attributes.items()})
    child.text = None if text is None else str(text)
    return child


def page(title: str) -> tuple[Element, Element]:
    root = Element("html", lang="en")
    head = add(root, "head")
    add(head, "meta", charset="utf-8")
    add(head, "meta", http_equiv="Content-Security-Policy", content=_POLICY)
    add(head, "meta", name="viewport", content="width=device-width")
    add(head, "title", title)
    add(head, "style", _STYLE)
    body = add(root, "body")
    add(body, "h1", title)
    return root, body


def written(root: Element) -> str:
    return "<!doctype html>\n" + tostring(root, "unicode", method="html")


def add_list(parent: Element, items: Sequence[str]) -> None:
    listed = add(parent, "ul") if items else parent
    for item in items:
        add(listed, "li", item)


def add_table(parent: Element, headings: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    table = add(parent, "table")
    for tag, cells in (("th", headings), *(("td", row) for row in rows)):
        row = add(table, "tr")
        for cell in cells:
            add(row, tag, cell)


def byline(account: Account) -> str:
    parts = (
        account.number and f"Entry {account.number}",
        account.round and f"round {account.round}",
        account.by,
        f"{datetime.fromtimestamp(account.at / 1000, UTC):%Y-%m-%d %H:%M:%S} UTC",
        account.undone and ("decided again" if account.replaced else "changed later" if account.now else "taken back"),
    )
    return " · ".join(part for part in parts if isinstance(part, str) and part)


def summary_report(title: str, summary: Summary) -> str:
    root, body = page(title)
    rows = [(each.name, each.dealt, each.taken, each.healed) for each in summary.creatures]
    add_table(body, ("Creature", "Dealt", "Taken", "Healed"), rows)
    made = [(e.name, e.hits_made, e.misses_made, e.checks_turned, e.damage_added) for e in summary.creatures]
    if made := [row for row in made if any(row[1:])]:
        add(body, "h2", "What their bonuses, penalties and flanking made")
        add_table(body, ("Creature", "Hits", "Foes' misses", "Other rolls", "Damage"), made)
    if summary.unresolved:
        add(body, "h2", "By hand, and never resolved")
        add_list(body, [f"Round {each.round}, {each.whose}'s {each.label}: {each.text}" for each in summary.unresolved])
    add_list(body, [f"{each.name}'s d20s: {luck_of(each)}" for each in summary.seats])
    for heading, svg in plots_of(summary).items():
        add(body, "h2", heading)
        add(body, "img", src=f"data:image/svg+xml,{quote(svg)}", alt=heading)
    return written(root)

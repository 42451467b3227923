"""The plots of an encounter and of a rehearsal, as SVG that needs no script or style sheet."""

from collections.abc import Mapping, Sequence
from math import sqrt
from statistics import fmean
from xml.etree.ElementTree import Element, SubElement, tostring

from msgspec.structs import replace

from turnlog.content.reports.odds import interval_of
from turnlog.projections.audit.shapes import Fighter, Roller, Summary
from turnlog.referee.policy.bouts import Bout

_WIDTH, _LABELS = 440, 120
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#8a6d00", "#333333")
_ENDINGS = ("#56b4e9", "#9ad0c2", "#f0c75e", "#f08a4b", "#bbbbbb")
_DASHES = ("", "7 3", "2 3", "9 3 2 3")  # so that no line is told by colour alone
_MOST_LINES = 12
_D20_DEVIATION = sqrt((20**2 - 1) / 12)


def plots_of(summary: Summary) -> dict[str, str]:
    fighters = summary.creatures
    damage = {
        f"{each.name}\0{n}": (each.dealt, each.taken) for n, each in enumerate(fighters) if each.dealt or each.taken
    }
    times = {
        f"{each.name}\0{n}": (round(fmean(each.turn_seconds)),) for n, each in enumerate(fighters) if each.turn_seconds
    }
    stamina = [replace(each, hp=each.sp) for each in fighters if each.sp]
    plots = {
        "Damage dealt and taken": damage and _bars(damage, ("dealt", "taken")),
        "Hit Points over the rounds": fighters and _lines(fighters[:_MOST_LINES], summary.rounds),
        "Stamina over the rounds": stamina and _lines(stamina[:_MOST_LINES], summary.rounds),
        "Seconds for an average turn": times and _bars(times, ("s",)),
        **{f"d20s: {each.name}": _spread(each) for each in summary.seats},
    }
    return {title: tostring(plot, "unicode") for title, plot in plots.items() if isinstance(plot, Element)}


def plot_of_endings(bouts: Sequence[Bout]) -> str:
    """Each way of ending, with a line through its margin of error."""
    won = [each for each in bouts if each.ending == "won"]
    counts = {
        "Won, no drop": sum(not each.a_drop for each in won),
        "Won, a drop": sum(each.a_drop and not each.deaths for each in won),
        "Won, a death": sum(each.deaths > 0 for each in won),
        "Lost": sum(each.ending == "lost" for each in bouts),
        "Could not end": sum(each.ending == "stopped" for each in bouts),
    }
    svg, scale = _canvas(26 * len(counts) + 12), _WIDTH - _LABELS - 50
    for row, (name, count) in enumerate(counts.items()):
        share, top = count / len(bouts), 10 + 26 * row
        low, high = (_LABELS + scale * each for each in interval_of(share, len(bouts)))
        _text(svg, _LABELS - 8, top + 13, name, "end")
        _shape(svg, "rect", x=_LABELS, y=top, width=scale * share, height=18, fill=_ENDINGS[row])
        _shape(svg, "path", d=f"M{low:.1f} {top + 5}v8m0 -4H{high:.1f}m0 -4v8", stroke="#222", fill="none")
        _text(svg, high + 6, top + 13, f"{share:.0%}")
    return tostring(svg, "unicode")


def luck_of(roller: Roller) -> str:
    count = sum(roller.faces)
    margin = 1.96 * _D20_DEVIATION / sqrt(max(1, count))
    low, high = max(1, 10.5 - margin), min(20, 10.5 + margin)
    return f"{count} rolled, mean {roller.mean:.1f}; fair dice give {low:.1f} to {high:.1f}, 19 times in 20"


def _canvas(height: int) -> Element:
    svg = Element(
        "svg",
        {
            "xmlns": "http://www.w3.org/2000/svg",
            "viewBox": f"0 0 {_WIDTH} {height}",
            "font-size": "12",
            "font-family": "sans-serif",
        },
    )
    _shape(svg, "rect", width=_WIDTH, height=height, fill="#fff")
    return svg


def _shape(svg: Element, tag: str, **fields: object) -> Element:
    shown = {
        name.replace("_", "-"): f"{each:.1f}" if isinstance(each, float) else str(each) for name, each in fields.items()
    }
    return SubElement(svg, tag, shown)


def _text(svg: Element, x: float, y: float, text: object, anchor: str = "start") -> None:
    _shape(svg, "text", x=x, y=y, text_anchor=anchor, fill="#222").text = str(text)


def _short(name: str) -> str:
    return name if len(name) <= 16 else name[:15] + "…"


def _bars(rows: Mapping[str, Sequence[int]], units: Sequence[str]) -> Element:
    pitch, most = 16 * len(units) + 8, max(1, *(value for values in rows.values() for value in values))
    svg = _canvas(pitch * len(rows) + 12)
    for row, (name, values) in enumerate(rows.items()):
        top = 10 + row * pitch
        _text(svg, _LABELS - 8, top + 8 * len(units) + 3, _short(name.partition("\0")[0]), "end")
        for index, value in enumerate(values):
            length = max(0, value) / most * (_WIDTH - _LABELS - 80)
            _shape(svg, "rect", x=_LABELS, y=top + 16 * index, width=length, height=14, fill=_COLOURS[index])
            _text(svg, _LABELS + length + 5, top + 16 * index + 11, f"{value} {units[index]}")
    return svg


def _lines(fighters: Sequence[Fighter], rounds: int) -> Element:
    svg, left, right, top, bottom = _canvas(max(200, 16 * len(fighters) + 24)), 44, _WIDTH - _LABELS - 34, 14, 166
    most = max(1, *(hp or 0 for each in fighters for hp in each.hp))
    _shape(svg, "path", d=f"M{left} {top}V{bottom}H{right}", fill="none", stroke="#888")
    _text(svg, left - 5, top + 5, most, "end")
    _text(svg, left - 5, bottom + 3, 0, "end")
    pitch = (right - left) / max(1, rounds)
    for number in range(0, rounds + 1, 1 + rounds // 8):
        _text(svg, left + number * pitch, bottom + 16, number or "start", "middle")
    for index, each in enumerate(fighters):
        pen = {
            "fill": "none",
            "stroke": _COLOURS[index % 6],
            "stroke_width": 2,
            "stroke_dasharray": _DASHES[index % 4] or "none",
        }
        points = (
            f"{left + n * pitch:.1f},{bottom - hp / most * (bottom - top):.1f}"
            for n, hp in enumerate(each.hp)
            if hp is not None
        )
        _shape(svg, "polyline", points=" ".join(points), **pen)
        _shape(svg, "path", d=f"M{right + 14} {top + 16 * index}h24", **pen)
        _text(svg, right + 42, top + 16 * index + 4, _short(each.name))
    return svg


def _spread(roller: Roller) -> Element:
    svg, bottom, most = _canvas(140), 96, max(1, *roller.faces)
    for face, count in enumerate(roller.faces, 1):
        x, height = face * 20, count / most * 70
        _shape(svg, "rect", x=x, y=bottom - height, width=17, height=height, fill=_COLOURS[0])
        _text(svg, x + 8.5, bottom - height - 3, count or "", "middle")
        _text(svg, x + 8.5, bottom + 14, face, "middle")
    expected = bottom - sum(roller.faces) / 20 / most * 70
    _shape(svg, "path", d=f"M16 {expected:.1f}H424", stroke=_COLOURS[1], stroke_dasharray="5 3")
    _text(svg, _WIDTH / 2, bottom + 35, luck_of(roller), "middle")
    return svg

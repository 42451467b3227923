"""An encounter's figures as CSV."""

import csv
import io
from typing import get_args

from turnlog.projections.audit.crediting import Figure
from turnlog.projections.audit.shapes import Summary


def _as_text(cell: str) -> str:
    """A spreadsheet would take these for the start of a formula."""
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@", "＝", "＋", "－", "＠")) else cell


def csv_of(summary: Summary) -> str:
    """One figure a row, so that it can be pivoted. The mark at the start tells Excel that it is UTF-8."""
    file = io.StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(("who", "figure", "index", "value"))
    for each in summary.creatures:
        name = _as_text(each.name)
        writer.writerows((name, figure, "", getattr(each, figure)) for figure in ("dealt", "taken", "healed", "max_hp"))
        writer.writerows(
            (name, figure, "", getattr(each, figure)) for figure in get_args(Figure) if getattr(each, figure)
        )
        for figure, rounds in (("hp after round", each.hp), ("sp after round", each.sp)):
            writer.writerows((name, figure, index, left) for index, left in enumerate(rounds) if left is not None)
        writer.writerows((name, "seconds in turn", index, value) for index, value in enumerate(each.turn_seconds, 1))
    for seat in summary.seats:
        writer.writerows((_as_text(seat.name), "d20s showing", face, count) for face, count in enumerate(seat.faces, 1))
    return "\ufeff" + file.getvalue()

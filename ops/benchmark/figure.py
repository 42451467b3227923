"""One measure, beside what it is judged against."""

from typing import NamedTuple


class Figure(NamedTuple):
    measure: str
    unit: str
    ours: float
    against: float
    at_most: float | None = None
    at_least: float | None = None

    @property
    def ratio(self) -> float:
        return self.ours / self.against

    def row(self, lowest: float, highest: float) -> str:
        ours, against = (f"{each:,.0f}" if each >= 100 else f"{each:.3g}" for each in (self.ours, self.against))
        met = (self.at_least or 0) <= self.ratio <= (self.at_most or self.ratio)
        target = f"≤ {self.at_most:g}" if self.at_most else f"≥ {self.at_least:g}" if self.at_least else ""
        cells = (
            self.measure, f"{ours} {self.unit}", f"{against} {self.unit}",
            f"{self.ratio:.2f} ({lowest:.2f}–{highest:.2f})", target + ("" if met else ", **missed**"),
        )  # fmt: skip
        return f"| {' | '.join(cell.strip() for cell in cells)} |"

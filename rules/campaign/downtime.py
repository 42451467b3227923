"""What a day of downtime earns and costs. Sums are in copper pieces, of which a credit is 10."""

from typing import Literal, NamedTuple

from turnlog.rules.degrees import CRITICAL_FAILURE, CRITICAL_SUCCESS, FAILURE, PROFICIENCY_STEP, Degree, Proficiency

DowntimeActivity = Literal["craft", "earn-income", "prepare", "research", "long-term-rest", "retrain", "subsist"]
Standard = Literal["subsistence", "comfortable", "fine", "extravagant"]


class Pursuit(NamedTuple):
    name: str
    text: str


DOWNTIME: dict[DowntimeActivity, Pursuit] = {
    "craft": Pursuit("Craft", "Half the price in materials, a Crafting check, then days of work lower the other half."),
    "earn-income": Pursuit("Earn Income", "One check after the first day sets the pay for every day of the job."),
    "prepare": Pursuit("Prepare for Adventure", "Batteries, magazines and armour's air are filled."),
    "research": Pursuit("Research", "A check each day adds 1 point to the topic; a critical adds 2, or loses 1."),
    "long-term-rest": Pursuit("Long-Term Rest", "A day and night in bed heal twice as much as a night."),
    "retrain": Pursuit("Retrain", "Seven days change one feat or skill."),
    "subsist": Pursuit(
        "Subsist", "A check each day finds food and shelter for nothing; a failure leaves you fatigued."
    ),
}

DAYS_TO_RETRAIN = 7
RESEARCH_POINTS = {CRITICAL_SUCCESS: 2, Degree.SUCCESS: 1, FAILURE: 0, CRITICAL_FAILURE: -1}

# By the task's level: failed, then trained to legendary. The last row is a critical success at level 20.
_INCOME = (
    (1, 5, 5, 5, 5), (2, 20, 20, 20, 20), (4, 30, 30, 30, 30), (8, 50, 50, 50, 50), (10, 70, 80, 80, 80),
    (20, 90, 100, 100, 100), (30, 150, 200, 200, 200), (40, 200, 250, 250, 250), (50, 250, 300, 300, 300),
    (60, 300, 400, 400, 400), (70, 400, 500, 600, 600), (80, 500, 600, 800, 800), (90, 600, 800, 1000, 1000),
    (100, 700, 1000, 1500, 1500), (150, 800, 1500, 2000, 2000), (200, 1000, 2000, 2800, 2800),
    (250, 1300, 2500, 3600, 4000), (300, 1500, 3000, 4500, 5500), (400, 2000, 4500, 7000, 9000),
    (600, 3000, 6000, 10_000, 13_000), (800, 4000, 7500, 15_000, 20_000), (0, 5000, 9000, 17_500, 30_000),
)  # fmt: skip

# A week, a month and a year.
_COST_OF_LIVING: dict[Standard, tuple[int, int, int]] = {
    "subsistence": (40, 200, 2400),
    "comfortable": (100, 400, 5200),
    "fine": (3000, 13_000, 160_000),
    "extravagant": (10_000, 43_000, 520_000),
}


def daily_income(level: int, rank: Proficiency, degree: Degree) -> int:
    """A critical success pays as a task one level higher. Untrained work that the GM allows pays as trained."""
    level = max(0, min(20, level))
    if degree in (FAILURE, CRITICAL_FAILURE):
        return _INCOME[level][0] if degree is FAILURE else 0
    return _INCOME[level + (degree is CRITICAL_SUCCESS)][max(1, PROFICIENCY_STEP[rank] // 2)]


def cost_of_living(standard: Standard, days: int) -> int:
    """Whole years, then months of 30 days, and the days over at the weekly rate, but for no more than a month."""
    week, month, year = _COST_OF_LIVING[standard]
    years, days = divmod(days, 365)
    months, days = divmod(days, 30)
    return years * year + months * month + min(month, days * week // 7)


def rank_to_craft(item_level: int) -> Proficiency:
    return "legendary" if item_level >= 17 else "master" if item_level >= 9 else "trained"

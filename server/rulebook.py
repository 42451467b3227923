"""The names and summaries that the page shows, served as /rulebook.json. None of it is secret."""

from typing import Any, get_args

import msgspec

from turnlog.content.scenes import samples
from turnlog.events.commands import Fact
from turnlog.rules import durations, rulesets
from turnlog.rules.abilities import Happening
from turnlog.rules.degrees import Degree
from turnlog.rules.editions import CITATIONS
from turnlog.rules.space.grid import SIZES, SQUARES_WIDE
from turnlog.rules.tables import statistics
from turnlog.rules.tables.actions import REACTIONS
from turnlog.rules.tables.conditions import CONDITIONS, DETECTION
from turnlog.rules.tables.damage_types import DAMAGE_TYPES, MATERIALS


def rulebook() -> dict[str, Any]:
    return {
        "conditions": {
            name: {
                "summary": each.summary,
                "valued": each.valued,
                "automated": each.automated,
                "observer": name in DETECTION,
            }
            for name, each in CONDITIONS.items()
        },
        "rules": {name: citation._asdict() for name, citation in CITATIONS.items()},
        "rulesets": {name: msgspec.structs.asdict(switches) for name, switches in rulesets.RULESETS.items()},
        "switches": {
            name: {"summary": text, "choices": rulesets.choices_of(name)} for name, text in rulesets.MEANING.items()
        },
        "older_terms": rulesets.OLDER_TERMS,
        "damage_types": DAMAGE_TYPES,
        "materials": MATERIALS,
        "durations": durations.NAMED,
        "statistics": list(statistics.STATISTICS),
        "happenings": get_args(Happening),
        "sizes": {size: SQUARES_WIDE[size] for size in SIZES},
        "reactions": {name: each.name for name, each in REACTIONS.items()},
        "degrees": list(Degree),
        "facts": get_args(Fact),
        "samples": list(samples()),
    }

"""The names and summaries that the page shows, served as /rulebook.json. None of it is secret."""

from typing import Any, get_args

import msgspec

from turnlog.content.scenes import read_scene, samples
from turnlog.events.commands import Fact
from turnlog.rules import durations, rulesets
from turnlog.rules.campaign.downtime import DOWNTIME, Standard
from turnlog.rules.campaign.exploration import EXPLORATION
from turnlog.rules.degrees import Degree
from turnlog.rules.editions import CITATIONS, RULEBOOKS
from turnlog.rules.language.vocabulary import TriggerEvent
from turnlog.rules.ruleset_names import RULESET_NAMES
from turnlog.rules.rulesets import EditionName
from turnlog.rules.space.grid import SIZES, SQUARES_WIDE
from turnlog.rules.tables.conditions import DETECTION
from turnlog.rules.tables.damage_types import DAMAGE_TYPES, MATERIALS
from turnlog.server.page.edition_wording import PRESENTATIONS, foreign_to


def rulebook() -> dict[str, Any]:
    return {
        "editions": {edition: _of_edition(edition) for edition in RULEBOOKS},
        "rules": {name: citation._asdict() for name, citation in CITATIONS.items()},
        "rulesets": {name: msgspec.structs.asdict(switches) for name, switches in rulesets.RULESETS.items()},
        "ruleset_names": {name: RULESET_NAMES[name] for name in rulesets.RULESETS},
        "older_terms": rulesets.OLDER_TERMS,
        "damage_types": DAMAGE_TYPES,
        "materials": MATERIALS,
        "durations": durations.NAMED,
        "happenings": get_args(TriggerEvent),
        "sizes": {size: SQUARES_WIDE[size] for size in SIZES},
        "degrees": list(Degree),
        "facts": get_args(Fact),
        "exploration": {name: {"name": each.name, "text": each.text} for name, each in EXPLORATION.items()},
        "downtime": {name: each._asdict() for name, each in DOWNTIME.items()},
        "standards": get_args(Standard),
        "samples": _samples(),
    }


def _of_edition(edition: EditionName) -> dict[str, Any]:
    book, shown = RULEBOOKS[edition], PRESENTATIONS[edition]
    foreign_switches = foreign_to(book, lambda each: each.own_switches)
    return {
        "conditions": {
            name: {
                "summary": each.summary,
                "valued": each.valued,
                "automated": each.automated,
                "observer": name in DETECTION,
            }
            for name, each in book.conditions.items()
        },
        "switches": {
            name: {"summary": text, "choices": rulesets.choices_of(name)}
            for name, text in rulesets.MEANING.items()
            if name not in foreign_switches
        },
        "statistics": list(book.statistics),
        "reactions": {name: each.name for name, each in book.reactions.items()},
        "armor_classes": book.armor_classes,
        "covers": book.covers,
        "terms": rulesets.EDITION_TERMS[edition],
        "foreign": sorted(foreign_to(book, lambda each: (*each.own_commands, *each.own_fields))),
        "resources": shown.resources,
        "action_types": shown.action_types,
        "moving_types": shown.moving_types,
        "modifier_types": shown.modifier_types,
    }


def _samples() -> list[dict[str, str]]:
    """In the order of their rule sets."""
    order = list(rulesets.RULESETS)
    found = [{"id": name, "ruleset": read_scene(path).table.ruleset} for name, path in samples().items()]
    return sorted(found, key=lambda each: order.index(each["ruleset"]))

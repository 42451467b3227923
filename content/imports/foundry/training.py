"""The proficiency ranks that a character's features give through rule elements."""

import re
from collections.abc import Collection
from typing import Any

import msgspec

from turnlog.content.imports.foundry.entries import Entry
from turnlog.content.imports.known import identifier
from turnlog.content.imports.parts.fields import Json, as_list, at, records, word, words

_CHOICE = re.compile(r"\{item\|flags\.\w+\.rulesSelections\.(\w+)\}", re.I)


def rules_in_force(features: list[Entry]) -> list[Json]:
    """With the player's choices written in, and without those meant for another class or feat."""
    kinds = [(each.type, identifier(each.name)) for each in features]
    facts = {f"{prefix}:{name}" for kind, name in kinds for prefix in (kind, "feature")}
    return [rule for each in features for rule in _chosen(each) if satisfied(at(rule, "predicate"), facts)]


def _chosen(entry: Entry) -> list[Json]:
    rules = records(entry.system, "rules")
    choices = {word(each, "flag"): identifier(word(each, "selection")) for each in rules if word(each, "selection")}
    written = _CHOICE.sub(lambda choice: choices.get(choice[1].lower(), ""), msgspec.json.encode(rules).decode())
    return msgspec.json.decode(written, type=list[Json])


def weapon_facts(weapon: Entry) -> set[str]:
    system = weapon.system
    paths = {"category": "category", "group": "group", "base": "baseItem", "slug": "slug", "trait": "traits"}
    return {f"item:{fact}:{each}" for fact, path in paths.items() for each in words(system, path)}


def satisfied(predicate: Any, facts: Collection[str]) -> bool:
    if isinstance(predicate, str):
        return predicate.lower() in facts
    if not isinstance(predicate, dict):
        return (
            all(satisfied(each, facts) for each in as_list(predicate)) if isinstance(predicate, list) else not predicate
        )
    for joiner, terms in predicate.items():
        held = [satisfied(each, facts) for each in as_list(terms)]
        if not {"and": all(held), "or": any(held), "not": not any(held), "nor": not any(held)}.get(joiner.lower()):
            return False
    return True

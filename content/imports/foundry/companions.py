"""Foundry keeps a familiar or a companion as an actor of its own, apart from its master."""

import re
from collections.abc import Iterable

from turnlog.content.imports.foundry.entries import Entry
from turnlog.content.imports.foundry.features import add_feature
from turnlog.content.imports.known import identifier
from turnlog.content.imports.parts import companions, eidolons
from turnlog.content.imports.parts.characters import Build
from turnlog.content.imports.parts.draft import Draft
from turnlog.content.imports.parts.fields import Json, text, words
from turnlog.content.imports.things import Thing

_LEVEL_IN_A_NAME = re.compile(r"\(Level ([0-9]{1,2})\)")
_CLASSES = re.compile(r"(.+-)?companion|eidolon")
_OWN_FILE = "send its own file after this one"


def read_familiar(draft: Draft, entry: Entry) -> Thing:
    found = _LEVEL_IN_A_NAME.search(entry.name)
    level, abilities = int(found[1]) if found else 1, [each for each in entry.items if each.type in ("action", "feat")]
    texts = Draft(draft.source, draft.name, draft.ruleset)
    for each in abilities:
        add_feature(texts, each, {})
    draft.data = {"abilities": texts.data.get("abilities", {})}
    draft.data = companions.as_a_companion(companions.familiar(draft, level, (each.name for each in abilities)))
    draft.note("Creature", text(entry.system, "details.creature"))
    return draft.finished("creature", level)


def as_its_class_has_it(data: Json, its_class: Entry) -> Json:
    """A companion is written as a character whose class says what it is."""
    if not _CLASSES.fullmatch(identifier(its_class.name)):
        return data
    if identifier(its_class.name) == "eidolon":
        return companions.as_a_companion(data) | {"bond": "eidolon"}
    return companions.as_a_companion(data) | {"traits": list(dict.fromkeys((*data.get("traits", ()), "minion")))}


def kind_of_eidolon(features: Iterable[Entry]) -> Entry | None:
    return next((e for e in features if eidolons.is_a_kind_of_eidolon(words(e.system, "traits.otherTags"))), None)


def add_unchosen_eidolon(build: Build, features: Iterable[Entry], name: str = "") -> None:
    """A summoner's file names the kind of its eidolon, and none of the choices inside it."""
    if kind := kind_of_eidolon(features):
        eidolons.add_eidolon(build, kind.name, kind.description({}), eidolons.Choices(), name)
        guessed = (
            "the file does not give its attributes, boosts or attacks. It has the first of each, so edit its sheet"
        )
        build.draft.leave("Eidolon", guessed)


def add_those_it_is_due(build: Build, features: Iterable[Entry]) -> None:
    """A plain familiar or construct stands in until its own file comes."""
    if companions.has(build.features, companions.GIVES_A_FAMILIAR):
        companions.add_familiar(build)
    if companions.has(build.features, companions.GIVES_A_CONSTRUCT):
        companions.add_construct(build)
    elif companions.has(build.features, companions.GIVES_AN_ANIMAL):
        build.draft.leave("Companion", f"this file does not say which animal it is; {_OWN_FILE}")
    add_unchosen_eidolon(build, features)

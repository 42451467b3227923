"""A feat that lets a character cast an innate spell leaves nothing to do, once the spell is on its sheet."""

import re

from turnlog.content.imports.known import name_key
from turnlog.content.imports.parts.draft import Draft

_NAME = r"[A-Z][\w'-]*(?: (?:of|the|to|[A-Z][\w'-]*))*(?<! the)(?<! of)(?<! to)"
_GIVES = re.compile(
    rf"You can (?:also )?cast (?:the )?(?:[0-9]\w\w-(?:rank|level) )?(?P<names>{_NAME}(?:(?:,? and |, ){_NAME})*) "
    r"(?:cantrips? |spells? )?(?:(?:each )?once per day,? |at will )?as (?:an? )?(?:[0-9]\w\w-(?:rank|level) )?"
    r"(?:\w+ innate|innate \w+) (?:spell|cantrip)s?(?:,? (?:each )?once (?:per|a) day(?: each)?| at will)?\. ?"
)
_HEIGHTENED = re.compile(r"A cantrip is heightened to a spell (?:rank|level) equal to half your level,? rounded up\. ?")


def settle_innate_spells(draft: Draft) -> None:
    """Call it after the last spell has been added."""
    entries, spells = draft.data.get("casting", {}), draft.data.get("spells", {}).values()
    innate = {
        name_key(each["name"].partition(" (")[0])
        for each in spells
        if entries.get(each.get("entry"), {}).get("kind") == "innate"
    }

    def unless_held(found: re.Match[str]) -> str:
        return "" if {*map(name_key, re.split(",? and |, ", found["names"]))} <= innate else found[0]

    left = []
    for note in draft.unautomated:
        name, _, said = note.partition(": ")
        if (rest := _GIVES.sub(unless_held, said)) == said:
            left.append(note)
        elif rest := _HEIGHTENED.sub("", rest).strip():
            left.append(f"{name}: {rest}")
    draft.unautomated[:] = left

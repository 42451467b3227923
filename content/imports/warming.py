"""Does beforehand what the importer otherwise does at first use, so that forked processes need not each do it."""

from typing import get_args

from turnlog.content.imports.mechanics import Subject, has_entry
from turnlog.content.imports.sentences.patterns import compile_all
from turnlog.content.imports.shipped import is_shipped


def warm_up() -> None:
    compile_all()
    for subject in get_args(Subject):
        has_entry(subject, "")
    for table in ("effects", "features", "runes", "arms", "eidolons"):
        is_shipped(table, "")

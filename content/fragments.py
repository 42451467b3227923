"""Reads one field's worth of the rules language, as a GM types it into the page's editor."""

from typing import Any, Literal, get_args

import msgspec

from turnlog.content.documents import BadFile, parse_document
from turnlog.content.typing_slips import convert
from turnlog.events.commands import GiveEffect
from turnlog.rules.data import RuleError
from turnlog.rules.gear.arms import Weapon
from turnlog.rules.mistakes import explain
from turnlog.rules.notation import write
from turnlog.rules.powers.abilities import Ability

TextField = Literal["operations", "requirements", "rules", "values", "explosion"]
WRITTEN_AS_TEXT: tuple[TextField, ...] = get_args(TextField)
LONGEST_TEXT = 50_000  # characters


def read_fragment(field: TextField, text: str) -> Any:
    """The value as JSON would hold it. The text may begin with the field's own name, as it does in the manual."""
    owner = GiveEffect if field == "values" else Weapon if field == "explosion" else Ability
    expected = next(each.type for each in msgspec.structs.fields(owner) if each.name == field)
    try:
        written = parse_document(text)
    except BadFile as error:
        raise RuleError(str(error)) from None
    if isinstance(written, dict) and written.keys() == {field}:
        written = written[field]
    if isinstance(written, dict) and field != "values":
        written = [written]
    try:
        value = None if written is None else convert(written, expected)
    except msgspec.ValidationError as error:
        raise RuleError(explain(error, expected, written).replace("(at [", f"(at {field}[")) from None
    return msgspec.json.decode(msgspec.json.encode(value, enc_hook=write))

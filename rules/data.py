"""The shape and limits of everything that users type: sheets, commands and scenes."""

from typing import Annotated, Any, Literal, NewType

from msgspec import Meta, Struct

CreatureId = NewType("CreatureId", str)

Name = Annotated[str, Meta(min_length=1, max_length=80, pattern=r"^[^\x00-\x1f\x7f]+\Z")]
Text = Annotated[str, Meta(max_length=4000)]
Number = Annotated[int, Meta(ge=-10_000, le=10_000)]
Count = Annotated[int, Meta(ge=0, le=10_000)]
Amount = Annotated[int, Meta(ge=0, le=1_000_000_000)]
Rank = Annotated[int, Meta(ge=0, le=10)]
Speed = Annotated[int, Meta(ge=0, le=300)]
Attribute = Literal["str", "dex", "con", "int", "wis", "cha"]
SOME = Meta(max_length=200)
Names = Annotated[tuple[Name, ...], Meta(max_length=100)]
Circumstances = Annotated[tuple[Name, ...], Meta(max_length=8)]
Conditions = Annotated[dict[Name, Count | bool], Meta(max_length=50)]


class Data(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Stored without its defaults, so a default can never change once released."""


class RuleError(ValueError):
    """Something that the rulebook does not know or allow. The message is one sentence for the user."""


_EMPTY: dict[type, Any] = {dict: {}, list: []}


def sharing_empties(fields: dict[str, Any]) -> dict[str, Any]:
    """Empty containers are most of a plain sheet, and of its view. Neither is ever changed, so all can share one."""
    return {name: value or _EMPTY.get(type(value), value) for name, value in fields.items()}

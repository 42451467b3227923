"""What all commands have in common."""

from functools import cache
from typing import Annotated

from msgspec import Meta

from turnlog.rules.data import CreatureId, Data, Text

MOST_CREATURES = 500
Creatures = Annotated[tuple[CreatureId, ...], Meta(max_length=MOST_CREATURES)]
Faces = Annotated[tuple[int, ...], Meta(max_length=2000)]


class BaseCommand(Data, frozen=True, kw_only=True, tag_field="do"):
    dice: dict[str, Faces] = {}
    totals: Faces = ()
    override: Text | None = None

    @property
    def verb(self) -> str:
        return _verb_of(type(self))


@cache
def _verb_of(kind: type[Data]) -> str:
    """msgspec builds a struct's config anew each time that it is asked for."""
    return str(kind.__struct_config__.tag)


class ByActor(BaseCommand, frozen=True):
    """A command that the actor's own player may send."""

    actor: CreatureId

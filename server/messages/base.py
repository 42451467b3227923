"""What all requests, and all replies, have in common."""

from typing import Annotated

from msgspec import Meta, Struct

from turnlog.events.commands import EntryNumber

Secret = Annotated[str, Meta(max_length=500)]
Id = Annotated[str, Meta(min_length=1, max_length=200)]
At = Secret | EntryNumber  # a cursor; or, for a seat that sees secrets, an entry's number
Words = Annotated[str, Meta(max_length=1000)]


class Request(Struct, tag_field="type", forbid_unknown_fields=True, omit_defaults=True, kw_only=True, gc=False):
    ref: Id | None = None  # comes back in the answer


class Reply(Struct, tag_field="type", omit_defaults=True, kw_only=True, gc=False):
    ref: str | None = None

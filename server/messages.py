"""Every frame of the WebSocket protocol."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from turnlog.content.library import Entry
from turnlog.content.references import Kind
from turnlog.events.commands import Command, Creatures
from turnlog.events.records import Role
from turnlog.projections.views.shapes import LogLine, Patch
from turnlog.referee.offers import Offer
from turnlog.referee.previews import Preview
from turnlog.rules.data import CreatureId, Name
from turnlog.rules.notation import write
from turnlog.rules.rulesets import Setting
from turnlog.rules.space.grid import Square

Secret = Annotated[str, Meta(max_length=500)]
Id = Annotated[str, Meta(min_length=1, max_length=200)]
encode = msgspec.json.Encoder(enc_hook=write).encode


class Request(Struct, tag_field="type", forbid_unknown_fields=True, omit_defaults=True, kw_only=True, gc=False):
    ref: Id | None = None  # comes back in the answer


class Create(Request, tag="create"):
    key: Secret
    ruleset: Name | None = None
    title: Name | None = None
    house_rules: dict[Name, Setting] = {}
    sample: Name | None = None


class ListTables(Request, tag="tables"):
    key: Secret


class Reclaim(Request, tag="reclaim"):
    key: Secret
    table: Name


class Join(Request, tag="join"):
    token: Secret
    after: Secret | None = None


class Invite(Request, tag="invite"):
    role: Role
    creatures: Creatures = ()
    name: Name | None = None
    secrets: bool = False


class Send(Request, tag="command"):
    id: Id
    command: Command


class Look(Request, tag="look"):
    seat: Id | None = None  # the GM may look as any seat


class ListSeats(Request, tag="seats"):
    pass


class Measure(Request, tag="measure"):
    start: Square
    end: Square


class Point(Request, tag="point"):
    at: Square


class Upload(Request, tag="upload"):
    data: bytes
    offset: int
    size: int  # of the whole


class AskPicture(Request, tag="picture"):
    picture: Name


class AskOffers(Request, tag="offers"):
    actor: CreatureId


class AskPreview(Request, tag="preview"):
    command: Command


class AskSheet(Request, tag="sheet"):
    creature: CreatureId


class SearchLibrary(Request, tag="library"):
    kind: Kind
    text: Annotated[str, Meta(max_length=200)] = ""


class Ping(Request, tag="ping"):
    pass


AnyRequest = (
    Create | ListTables | Reclaim | Join | Invite | Send | Look | AskOffers | AskPreview | Ping | ListSeats | Measure
    | Point | Upload | AskPicture | AskSheet | SearchLibrary
)  # fmt: skip


class Reply(Struct, tag_field="type", omit_defaults=True, kw_only=True, gc=False):
    ref: str | None = None


class Created(Reply, tag="created"):
    table: str
    token: str


class TableSummary(Struct):
    table: str
    title: str
    created: int


class Tables(Reply, tag="tables"):
    tables: list[TableSummary]


class Told(Struct, omit_defaults=True):
    """One entry of the log, as a seat reads it."""

    cursor: str
    log: list[LogLine]
    undoes: list[str] = []
    redoes: list[str] = []


class Welcome(Reply, tag="welcome"):
    table: str
    role: Role
    cursor: str
    state: Any  # a TableView, kept open so that older readers carry newer fields along
    seat: str
    creatures: tuple[CreatureId, ...]
    recent: list[Told]


class Invited(Reply, tag="invited"):
    token: str


class Ack(Reply, tag="ack"):
    id: str


class Refused(Reply, tag="refused"):
    code: str
    message: str
    id: str | None = None


class State(Reply, tag="state"):
    cursor: str
    state: Any


class Update(Reply, tag="update"):
    cursor: str
    patch: Patch
    log: list[LogLine]
    undoes: list[str] = []
    redoes: list[str] = []


class Offers(Reply, tag="offers"):
    actor: CreatureId
    offers: list[Offer]


class Previewed(Reply, tag="preview"):
    preview: Preview


class WrittenSheet(Reply, tag="sheet"):
    creature: CreatureId
    sheet: Any  # a Sheet, kept open so that older readers carry newer fields along


class Entries(Reply, tag="library"):
    entries: list[Entry]


class Pong(Reply, tag="pong"):
    pass


class SeatSummary(Struct):
    seat: str
    role: Role
    name: str
    creatures: tuple[CreatureId, ...]


class Seats(Reply, tag="seats"):
    seats: list[SeatSummary]


class Measured(Reply, tag="measured"):
    feet: int


class Pointed(Reply, tag="pointed"):
    at: Square
    by: str


class Uploaded(Reply, tag="uploaded"):
    picture: str | None = None  # once the last part has come
    width: int = 0
    height: int = 0


class Picture(Reply, tag="picture"):
    picture: str
    data: bytes  # WebP


AnyReply = (
    Created | Tables | Welcome | Invited | Ack | Refused | State | Update | Offers | Previewed | Pong | Seats | Measured
    | Pointed | Uploaded | Picture | WrittenSheet | Entries
)  # fmt: skip

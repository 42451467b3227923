"""What the server sends."""

from typing import Any

import msgspec
from msgspec import Struct

from turnlog.content.library import Entry
from turnlog.content.reports.stat_block import StatBlock
from turnlog.events.records import Role
from turnlog.projections.audit.shapes import Account, Summary, Trial, Why
from turnlog.projections.views.shapes import LogLine, Patch
from turnlog.referee.offers import Offer
from turnlog.referee.offers.spellbook import Spellbook, Supply
from turnlog.referee.previews import Preview
from turnlog.rules.data import CreatureId
from turnlog.rules.encounters.budgets import Threat
from turnlog.rules.notation import write
from turnlog.rules.space.grid import Square
from turnlog.server.messages.base import Reply as Reply
from turnlog.server.messages.builder import BuilderReply
from turnlog.server.messages.campaign import Chronicled
from turnlog.server.messages.library import Arrival, Card, Member, Result, Summonable
from turnlog.server.messages.offers import Preparations, Previews, RulesText, Squares, Watched
from turnlog.server.messages.rehearsal import Proposal, Rehearsed

encode = msgspec.json.Encoder(enc_hook=write).encode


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
    number: int = 0  # for a seat that sees secrets
    replaced: list[str] = []


class Welcome(Reply, tag="welcome"):
    table: str
    role: Role
    cursor: str
    state: Any  # a TableView, kept open so that older readers carry newer fields along
    seat: str
    creatures: tuple[CreatureId, ...]
    recent: list[Told]
    secrets: bool = False
    signer: str = ""  # the public key of its receipts


class Invited(Reply, tag="invited"):
    token: str


class Ack(Reply, tag="ack"):
    id: str


class Refused(Reply, tag="refused"):
    code: str
    message: str
    id: str | None = None
    overridable: bool = False  # by the GM, with a reason


class State(Reply, tag="state"):
    cursor: str
    state: Any


class Update(Reply, tag="update"):
    cursor: str
    patch: Patch
    log: list[LogLine]
    undoes: list[str] = []
    redoes: list[str] = []
    number: int = 0
    receipt: str = ""
    earlier: list[Told] = []  # the commands that a correction has decided again
    replaced: list[str] = []  # those of `undoes` whose commands still stand, and are now told in another entry
    signed: str = ""  # the receipt with its signature, when a turn has ended

    def as_told(self) -> list[Told]:
        return [
            *self.earlier,
            *([Told(self.cursor, self.log, self.undoes, self.redoes, self.number, self.replaced)] if self.log else []),
        ]


class Offers(Reply, tag="offers"):
    actor: CreatureId
    offers: list[Offer]
    # These are for a caster, and only if `brief` was asked for.
    spellbook: Spellbook | None = None  # unless the asker has it
    digest: str | None = None
    supply: Supply | None = None


class Previewed(Reply, tag="preview"):
    preview: Preview


class WrittenSheet(Reply, tag="sheet"):
    creature: CreatureId
    sheet: Any  # a Sheet, kept open so that older readers carry newer fields along


class TextRead(Reply, tag="text_read"):
    value: Any  # as it would be written in JSON


class Entries(Reply, tag="library"):
    entries: list[Entry]


class Cards(Reply, tag="cards"):
    cards: list[Card]
    total: int


class Imported(Reply, tag="imported"):
    results: list[Result]
    done: int  # files, of the `total` that there are once zips are opened
    total: int
    matched: list[str] = []  # characters that have gained what they wanted


class Fetching(Reply, tag="fetching"):
    name: str
    received: int  # bytes
    size: int  # 0 if it is not known


class AboutLibrary(Reply, tag="about_library"):
    things: int
    older: int  # of them, read by an earlier release
    source: str  # of a fetch
    licences: str


class Summons(Reply, tag="summons"):
    creatures: list[Summonable]
    total: int


class Brought(Reply, tag="brought"):
    creature: CreatureId
    card: Card
    arrival: Arrival | None = None
    waiting: bool = False  # for the GM; until then a new character has no `creature`


class Checked(Reply, tag="checked"):
    card: Card
    arrival: Arrival


class Weighed(Reply, tag="threat"):
    threat: Threat


class Shelved(Reply, tag="shelved"):
    card: Card | None = None


class Signed(Reply, tag="receipt"):
    signed: str


class Renamed(Reply, tag="renamed"):
    pass


class Contents(Reply, tag="contents"):
    members: list[Member]
    notes: list[str] = []
    has_map: bool = False


class Statted(Reply, tag="stat_block"):
    block: StatBlock


class Pong(Reply, tag="pong"):
    pass


class SeatSummary(Struct):
    seat: str
    role: Role
    name: str
    creatures: tuple[CreatureId, ...]
    connected: int = 0  # sockets
    open: bool = False


class Character(Struct):
    creature: CreatureId
    name: str
    taken: bool


class Characters(Reply, tag="characters"):
    characters: list[Character]


class Link(Reply, tag="link"):
    link: str
    qr: list[str]
    reachable: bool  # from other devices, as far as the server knows
    addresses: list[str] = []  # for a GM to choose from, the likeliest first


class Interpreted(Reply, tag="interpreted"):
    label: str = ""
    commands: list[dict[str, Any]] = []
    why_not: str | None = None
    examples: tuple[str, ...] = ()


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
    size: int = 0  # of the whole picture, in bytes


class History(Reply, tag="history"):
    entries: list[Account]
    more: bool


class Because(Reply, tag="why"):
    why: Why


class Tried(Reply, tag="trial"):
    trial: Trial


class Summed(Reply, tag="summary"):
    encounter: int
    encounters: dict[str, str]  # the cursor at which each began, by its count
    summary: Summary
    plots: dict[str, str]  # SVG, by title
    csv: str
    html: str


class File(Reply, tag="file"):
    name: str
    text: str
    more: bool = False


class Received(Reply, tag="received"):
    pass


AnyReply = (
    Created | Tables | Welcome | Invited | Ack | Refused | State | Update | Offers | Previewed | Pong | Seats | Measured
    | Pointed | Uploaded | Picture | WrittenSheet | Entries | History | Because | Tried | Summed | File | Received
    | Cards | Imported | Brought | Weighed | Shelved | Characters | Link | Interpreted | BuilderReply | Chronicled
    | RulesText | Preparations | TextRead | Fetching | AboutLibrary | Checked | Summons | Contents | Statted | Renamed
    | Signed | Watched | Squares | Previews | Rehearsed | Proposal
)  # fmt: skip

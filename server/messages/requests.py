"""What a client sends."""

from typing import Annotated, Any, Literal

from msgspec import Meta, field

from turnlog.content.fragments import LONGEST_TEXT, TextField
from turnlog.content.references import Kind
from turnlog.events.commands import Command, Cover
from turnlog.events.commands.base import Creatures
from turnlog.events.records import Role
from turnlog.rules.data import CreatureId, Name
from turnlog.rules.modifiers import Modifiers
from turnlog.rules.rulesets import Setting
from turnlog.rules.space.grid import Square
from turnlog.server.limits import FILES_AT_ONCE
from turnlog.server.messages.base import At, Id, Request, Secret, Words
from turnlog.server.messages.builder import OfTheBuilder
from turnlog.server.messages.campaign import AskChronicle
from turnlog.server.messages.library import Belongings, Enclosed, FileName, Lineup, PublishedGame, ThingId, ThingKind
from turnlog.server.messages.offers import AskPreviews, OfTheSheet, WatchOffers
from turnlog.server.messages.rehearsal import AskProposal, OfARehearsal, Rehearse


class Create(Request, tag="create"):
    key: Secret
    ruleset: Name | None = None
    title: Name | None = None
    house_rules: dict[Name, Setting] = {}
    sample: Name | None = None
    hosts_library: bool = False


class ListTables(Request, tag="tables"):
    key: Secret
    put_away: bool = False  # those, and not the others


class PutAway(Request, tag="put_away"):
    key: Secret
    table: Name
    away: bool = True


class Rename(Request, tag="rename"):
    """A GM renames the table that it has joined. The host gives its `key`, and any `table`."""

    title: Name
    key: Secret | None = None
    table: Name | None = None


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
    open: bool = False
    id: Id | None = None  # sent again, it gives the same seat


class ListCharacters(Request, tag="characters"):
    pass


class Claim(Request, tag="claim"):
    creature: CreatureId | None = None
    name: Name | None = None
    # Sent again, it gives the same seat. Everybody shares the open link, so it must be too long to guess.
    id: Annotated[str, Meta(min_length=16, max_length=200)] | None = None


class Assign(Request, tag="assign"):
    id: Id
    seat: Id
    creatures: Creatures


class Revoke(Request, tag="revoke"):
    id: Id
    seat: Id


class Admit(Request, tag="admit"):
    id: Id
    seat: Id
    allow: bool = True
    sheet: Id | None = None  # the one that the GM has looked at


class AskLink(Request, tag="link"):
    token: Annotated[str, Meta(max_length=100)]
    page: Annotated[str, Meta(max_length=300, pattern=r"^[!-~]*\Z")] = ""  # the asker's own, for want of a better
    announce: bool = False  # in the server's terminal
    address: Annotated[str, Meta(max_length=300)] = ""  # one of an earlier answer's `addresses`


class Say(Request, tag="say"):
    id: Id
    text: Words
    to: Id | None = None


class Interpret(Request, tag="interpret"):
    text: Annotated[str, Meta(max_length=300)]


class Send(Request, tag="command"):
    id: Id
    command: Command


class Look(Request, tag="look"):
    seat: Id | None = None  # the GM may look as any seat
    at: At | None = None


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
    offset: Annotated[int, Meta(ge=0)] | None = None  # asks for one part, from this byte on


class AskOffers(Request, tag="offers"):
    actor: CreatureId
    brief: bool = False  # with a spellbook in place of the spells, and without long texts
    digest: Id | None = None  # of the spellbook that the asker has already


class AskPreview(Request, tag="preview"):
    command: Command


class AskSheet(Request, tag="sheet"):
    creature: CreatureId = CreatureId("")
    offered: Id | None = None  # in its place, a sheet that waits for the GM


class ReadText(Request, tag="read_text"):
    """The page has no YAML parser, so the server reads what is typed into the editor's boxes."""

    field: TextField
    text: Annotated[str, Meta(max_length=LONGEST_TEXT)]


class SearchLibrary(Request, tag="library"):
    kind: Kind
    text: Annotated[str, Meta(max_length=200)] = ""


class Browse(Request, tag="browse"):
    kinds: Annotated[tuple[ThingKind, ...], Meta(max_length=20)] = ("creature", "hazard")
    text: Annotated[str, Meta(max_length=200)] = ""


class Import(Request, tag="import"):
    files: Annotated[tuple[Enclosed, ...], Meta(min_length=1, max_length=FILES_AT_ONCE)]
    data: bytes  # a part of the files, laid end to end
    offset: int
    size: int


class ImportMore(Request, tag="import_more"):
    pass


class AskLibrary(Request, tag="about_library"):
    pass


class Fetch(Request, tag="fetch"):
    key: Secret  # the host's, since it is the host's machine that downloads
    game: PublishedGame


class Mend(Request, tag="mend"):
    thing: ThingId | None = None
    creature: CreatureId | None = None  # stands for the entry of its name
    data: dict[str, Any] | None = None  # without it, the mend is taken back
    before: dict[str, Any] | None = None  # what `data` was edited from, if not from the entry


class AskSummons(Request, tag="summons"):
    actor: CreatureId
    spell: Name
    rank: Annotated[int, Meta(ge=1, le=10)] | None = None
    text: Annotated[str, Meta(max_length=200)] = ""


class BringCharacter(Request, tag="character"):
    id: Id
    name: FileName
    data: bytes
    offset: int
    size: int
    creature: CreatureId | None = None
    belongings: Belongings = "table"
    check: bool = False  # only say what it would do


class Weigh(Request, tag="weigh"):
    lineup: Lineup
    party_level: Annotated[int, Meta(ge=1, le=30)] | None = None
    party_size: Annotated[int, Meta(ge=1, le=50)] | None = None


class Deploy(Request, tag="deploy"):
    id: Id
    lineup: Lineup


class UseMap(Request, tag="use_map"):
    id: Id
    thing: ThingId
    covered: bool = False  # by fog, from the start


class SaveEncounter(Request, tag="save_encounter"):
    name: Name
    lineup: Lineup
    replace: bool = True  # if false, a name that is in use is refused


class SaveParty(Request, tag="save_party"):
    name: Name
    replace: bool = True


class AskContents(Request, tag="contents"):
    thing: ThingId


class PrepareScene(Request, tag="prepare_scene"):
    """Asks for a GM's seat at the private table where a scene is built: that `thing`, or else a new one."""

    id: Id
    thing: ThingId | None = None
    name: Name | None = None
    from_table: bool = False  # a new one begins as a copy of this table's map, foes and notes


class OpenScene(Request, tag="open_scene"):
    id: Id
    thing: ThingId


class AskStatBlock(Request, tag="stat_block"):
    creature: CreatureId | None = None
    thing: ThingId | None = None


class ExportThing(Request, tag="export_thing"):
    thing: ThingId | None = None
    creature: CreatureId | None = None
    format: Literal["yaml", "json"] = "yaml"


class Forget(Request, tag="forget"):
    thing: ThingId


class ShareLibrary(Request, tag="share_library"):
    token: Secret  # a GM's, at the table whose library is wanted


class Ping(Request, tag="ping"):
    pass


class Search(Request, tag="history", kw_only=True):
    before: At | None = None
    after: At | None = None
    limit: Annotated[int, Meta(ge=1, le=500)] = 100
    creature: Name | None = None
    round: int | None = None
    kinds: Annotated[tuple[Name, ...], Meta(max_length=20)] = ()  # any of them
    seat: Name | None = None
    text: Words = ""
    undone: bool = True
    as_: Id | None = field(default=None, name="as")  # the GM reads it as that seat does


class AskReceipt(Request, tag="receipt"):
    at: At | None = None


class AskWhy(Request, tag="why"):
    at: At | None = None
    creature: CreatureId | None = None
    of: Name | None = None


class Foresee(Request, tag="foresee"):
    command: Command


class WhatIf(Request, tag="what_if"):
    at: At
    ruleset: Name | None = None
    house_rules: dict[Name, Setting | None] = {}
    modifiers: Modifiers = ()
    cover: Cover | None = None
    flanking: bool | None = None
    target: CreatureId | None = None


class AskSummary(Request, tag="summary"):
    at: At | None = None


class AskReport(Request, tag="report"):
    at: At


class AskScene(Request, tag="scene"):
    first: At
    last: At | None = None


class Flag(Request, tag="dispute"):
    id: Id
    at: At
    text: Words = ""


class RuleOn(Request, tag="ruling"):
    id: Id
    dispute: At
    text: Words


class AskTakeBack(Request, tag="take_back"):
    id: Id


class Decline(Request, tag="decline"):
    id: Id
    seat: Id


class RevealDice(Request, tag="reveal_dice"):
    id: Id


class Fork(Request, tag="fork"):
    at: At | None = None
    title: Name | None = None
    id: Id | None = None  # sent again, it gives the same fork


class AskExport(Request, tag="export"):
    more: bool = False  # the next part of the one that this socket has begun


class Restore(Request, tag="restore"):
    key: Secret
    data: bytes
    offset: int
    size: int  # of the whole
    copy: bool = False


Question = Search | AskWhy | Foresee | WhatIf | AskSummary | AskReport | AskScene | AskChronicle | AskReceipt
LongReading = Search | AskSummary | AskReport | AskScene | AskChronicle  # each stops when its socket closes
Notice = Flag | RuleOn | AskTakeBack | Decline | RevealDice | Say | Assign | Revoke  # each is stored, once for its id
OfTheLibrary = (
    SearchLibrary | Browse | Import | ImportMore | Weigh | Deploy | UseMap | SaveEncounter | SaveParty | ExportThing
    | Forget | AskLibrary | Fetch | Mend | AskContents | PrepareScene | OpenScene
)  # fmt: skip
AnyRequest = (
    Create | ListTables | Reclaim | Join | Invite | Send | Look | AskOffers | AskPreview | Ping | ListSeats | Measure
    | Point | Upload | AskPicture | AskSheet | Question | Notice | Fork | AskExport | Restore | OfTheLibrary
    | BringCharacter | ShareLibrary | ListCharacters | Claim | AskLink | Interpret | OfTheBuilder | ReadText
    | OfTheSheet | AskPreviews | WatchOffers
    | AskSummons | PutAway | Rename | AskStatBlock | Admit | Rehearse | OfARehearsal | AskProposal
)  # fmt: skip

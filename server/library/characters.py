"""Characters at a table that follow their files: a player's upload, and names that a later import matches."""

from typing import Any

from msgspec.structs import replace

from turnlog.events.commands import Add, Revise
from turnlog.events.facts import SeatInvited
from turnlog.events.records import Seat
from turnlog.projections.state import Creature, Game
from turnlog.referee.authority import controlled_by
from turnlog.referee.gear.totals import as_written
from turnlog.referee.refusal import Refusal, invalid
from turnlog.rules.data import CreatureId
from turnlog.server.library.kept import Kept
from turnlog.server.library.lineups import check_edition, numbered, plain, sheet_from, sheets_in
from turnlog.server.table import Table


def character_of(game: Game, seat: Seat, named: CreatureId | None) -> Creature | None:
    """The one that this seat's upload revises; None for a player who has yet to bring one."""
    if seat.role not in ("gm", "player"):
        raise Refusal("forbidden", "Only a player or the GM can bring a character.")
    own = game.creatures if seat.role == "gm" else controlled_by(game, seat)
    characters = [game.creatures[each] for each in own if game.creatures[each].sheet.pc]
    if named is None and seat.role == "player" and not seat.creatures:
        return None
    fitting = [each for each in characters if named in (None, each.id)]
    if len(fitting) > 1:
        raise invalid('Say which "creature" the file is for.')
    if not fitting:
        raise Refusal("forbidden", "A file can replace only a player character of your own.")
    return fitting[0]


async def bring(table: Table, seat: Seat, request_id: str, kept: Kept, present: Creature | None) -> CreatureId:
    """The file gives the character's own numbers. Its side and its place stay the GM's to say."""
    check_edition(kept, table.timeline.game)
    sheet = replace(sheets_in(kept)[0], pc=True, master=None, hazard=None, picture=None)
    trusted = replace(seat, role="gm")  # for this one command, which the log puts down to the player
    if present:
        await table.command(trusted, request_id, Revise(present.id, replace(sheet, side=present.side)))
        return present.id
    sheet = replace(sheet, side="party", at=None, height=None, initiative=None, unnoticed=False)
    [(name, sheet)] = numbered([sheet], table.timeline.game).items()
    await table.command(trusted, f"first character of {seat.id}", Add(name, sheet))
    if name not in table.timeline.game.creatures:
        raise invalid("This link has brought a character already; ask the GM for a new link.")
    await table.enter(seat.id, "", lambda _: [SeatInvited(replace(seat, creatures=(CreatureId(name),)))])
    return CreatureId(name)


async def catch_up(table: Table, gm: Seat, request_id: str, before: Kept, after: Kept) -> None:
    """Gives the character at the table only what the new reading changed, so edits and loot stay."""
    for creature in list(table.timeline.game.creatures.values()):
        if creature.sheet.pc and (creature.name, creature.sheet.level) == (before.card.name, before.card.level):
            sheet = sheet_from(_merged(plain(as_written(creature)), before.data, after.data))
            await table.command(gm, f"{request_id}:{creature.id}", Revise(creature.id, sheet))


def _merged(held: dict[str, Any], before: dict[str, Any], after: dict[str, Any]) -> dict[str, Any]:
    merged = {key: value for key, value in held.items() if key in after or key not in before}
    for key, value in after.items():
        if value != before.get(key):
            nested = isinstance(value, dict) and isinstance(held.get(key), dict)
            merged[key] = _merged(held[key], before.get(key) or {}, value) if nested else value
    return merged

"""A scene is built at a private table of its own, its workshop, with all the tools of any table.

The library's entry names that table, so nothing needs saving. An imported scene has no workshop until it is edited.
"""

import secrets
from collections.abc import Collection
from itertools import count
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from turnlog.events.commands import Add, Combinable, SetMap, Together
from turnlog.events.facts import SeatInvited, TableCreated
from turnlog.events.records import Seat
from turnlog.referee.refusal import invalid
from turnlog.rules.notation import read
from turnlog.rules.space.battle_map import BattleMap
from turnlog.server.hub import Hub
from turnlog.server.library import lineups
from turnlog.server.library.kept import Kept, thing_id
from turnlog.server.library.mended_parts import with_mended_parts
from turnlog.server.library.shelf import Shelf
from turnlog.server.messages import replies, requests
from turnlog.server.messages.library import Card
from turnlog.server.messages.replies import encode
from turnlog.server.scenes.opening import opening
from turnlog.server.scenes.prepared import Prepared, is_a_stand_in, off_the_map, party_at, stand_in
from turnlog.server.seats.keys import new_seat_id
from turnlog.server.table import Table

_HOST = Seat("host", "gm")


class Scenes(NamedTuple):
    """The scenes of one table's library, for its GM."""

    hub: Hub
    shelf: Shelf
    table: Table
    gm: Seat

    async def read(self, kept: Kept) -> Prepared:
        if kept.card.kind != "scene":
            raise invalid(f"{kept.card.name} is not a scene.")
        if not kept.card.workshop:
            return msgspec.json.decode(kept.body, type=Prepared, dec_hook=read)
        async with self.hub.holding(kept.card.workshop) as workshop:
            return Prepared.of(workshop.timeline.game)

    async def background(self, kept: Kept, scene: Prepared) -> bytes | None:
        if kept.card.workshop and scene.map.picture:
            return await self.hub.store.picture(kept.card.workshop, scene.map.picture)
        return kept.attachment

    async def contents(self, kept: Kept) -> replies.Contents:
        if kept.card.kind != "scene":
            return replies.Contents(lineups.members(lineups.sheets_in(kept)))
        scene = await self.read(kept)
        members = lineups.members([each for each in scene.creatures.values() if not is_a_stand_in(each)])
        for pin in scene.pins:
            members += lineups.members([*(pin.creatures or {}).values()], pin.name)
        return replies.Contents(members, [e.name for e in scene.pins if not e.creatures], scene.map != BattleMap())

    async def open(self, request: requests.OpenScene) -> None:
        kept, table = await self.shelf.get(request.thing), self.table
        if table.timeline.now.desk.private:
            raise invalid("Go back to the table to open a scene; this is where one is prepared.")
        scene = await self._mended(await self._for_use_at(table, kept))
        await table.command(self.gm, request.id, opening(table.timeline.game, scene, kept.card.name))

    async def to_rehearse(self, thing: str) -> Prepared:
        """It has no pictures, as those would have to be stored with this table."""
        scene = await self.read(kept := await self.shelf.get(thing))
        lineups.check_edition(kept, self.table.timeline.game)
        creatures = {key: replace(each, picture=None) for key, each in scene.creatures.items()}
        return await self._mended(replace(scene, map=replace(scene.map, picture=None), creatures=creatures))

    async def prepare(self, request: requests.PrepareScene) -> replies.Created:
        thing = request.thing or thing_id("scene", self.table.id, self.gm.id, request.id)
        if thing not in self.shelf and not request.thing:
            card = Card(thing, "scene", request.name or self._unused_name(), ruleset=self.table.timeline.game.ruleset)
            await self._found(Kept(card, encode(Prepared())), request.from_table)
        elif not (kept := await self.shelf.get(thing)).card.workshop:
            await self._found(kept, False)
        card = (await self.shelf.get(thing)).card
        lineups.check_edition(Kept(card, b""), self.table.timeline.game)
        async with self.hub.holding(card.workshop) as workshop:
            await self._add_newcomers(workshop)
            seat, asker = Seat(new_seat_id(), "gm"), f"{self.table.id} {self.gm.id}"
            return replies.Created(
                workshop.id, await workshop.seat_by(lambda _: [SeatInvited(seat)], seat.id, _HOST, asker)
            )

    async def _found(self, kept: Kept, from_table: bool) -> None:
        game = self.table.timeline.game
        await self.read(kept)
        lineups.check_edition(kept, game)
        founding = TableCreated(kept.card.name, game.ruleset, game.house_rules, private=True)
        workshop, _, _ = await self.hub.found(founding)
        await self.hub.shelves.share(self.table.id, workshop.id)
        if from_table:
            scene = Prepared.of(game, with_party=False)
            await self._copy_pictures(self.table.id, workshop.id, scene.pictures)
        else:
            scene = await self._for_use_at(workshop, kept)
        commands: list[Combinable] = [SetMap(scene.map)] if scene.map != BattleMap() else []
        commands += (Add(*each) for each in sorted(scene.creatures.items(), key=lambda each: bool(each[1].master)))
        if commands := [*commands, *scene.pins]:
            await workshop.command(_HOST, "", Together(tuple(commands), "Lay out the scene"))
        await self.shelf.put([Kept(replace(kept.card, workshop=workshop.id), b"{}")])

    async def _add_newcomers(self, workshop: Table) -> None:
        there = {key for each in workshop.timeline.game.creatures.values() for key in (each.id, each.name)}
        new = [each for each in party_at(self.table.timeline.game) if there.isdisjoint((each.id, each.name))]
        adds = tuple(Add(each.id, off_the_map(stand_in(each))) for each in new if each.sheet.pc)
        if adds and not workshop.timeline.game.prompt:
            await workshop.command(_HOST, secrets.token_hex(8), Together(adds, "The party's tokens"))

    async def _for_use_at(self, table: Table, kept: Kept) -> Prepared:
        """Read a scene, and give that table its pictures."""
        scene = await self.read(kept)
        lineups.check_edition(kept, table.timeline.game)
        await self._copy_pictures(kept.card.workshop, table.id, scene.pictures if kept.card.workshop else ())
        if kept.attachment:
            picture = (await self.hub.gallery.keep(table, kept.attachment)).picture
            return replace(scene, map=replace(scene.map, picture=picture))
        return scene

    async def _copy_pictures(self, origin: str, table_id: str, names: Collection[str]) -> None:
        for name in names:
            if body := await self.hub.store.picture(origin, name):
                await self.hub.store.keep_picture(table_id, name, body)

    async def _mended(self, scene: Prepared) -> Prepared:
        if not self.shelf.mended():
            return scene
        as_one = Kept(Card("", "encounter", ""), encode({"sheets": scene.sheets}))
        sheets = iter(lineups.sheets_in(await with_mended_parts(self.shelf, as_one, self.table.timeline.game.ruleset)))
        creatures = {key: next(sheets) for key in scene.creatures}
        pins = [
            replace(e, creatures={key: next(sheets) for key in e.creatures}) if e.creatures else e for e in scene.pins
        ]
        return Prepared(scene.map, creatures, tuple(pins))

    def _unused_name(self) -> str:
        used = {each.name for each in self.shelf.cards() if each.kind == "scene"}
        return next(name for name in (f"Scene {number}" for number in count(1)) if name not in used)

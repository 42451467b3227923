"""What a prepared caster can put in each slot at the next daily preparations."""

from collections.abc import Iterator

from msgspec import Struct

from turnlog.projections.state import Creature, Game
from turnlog.referee import spell_slots
from turnlog.referee.offers.spells import listed_offers
from turnlog.rules.names import title
from turnlog.rules.rulesets import term


class Candidate(Struct):
    spell: str
    name: str
    gist: str
    count: int  # of the copies that are planned
    heightened: bool


class Slots(Struct):
    title: str
    source: str
    rank: int
    count: int
    open: bool  # one that is left empty can cast any of the spells
    spells: list[Candidate]


def preparations(game: Game, actor: Creature) -> Iterator[Slots]:
    entries = {name: each for name, each in actor.sheet.casting.items() if each.kind == "prepared" and each.slots}
    return (
        Slots(
            f"{title(term('rank', game.switches))} {rank}", title(name.removesuffix("-spells")) * (len(entries) > 1),
            rank, count, entry.open_slots, _candidates(game, actor, name, rank),
        )
        for name, entry in entries.items()
        for rank, count in sorted(entry.slots.items(), reverse=True)
        if count
    )  # fmt: skip


def _candidates(game: Game, actor: Creature, entry: str, rank: int) -> list[Candidate]:
    found = []
    for name, spell in actor.sheet.spells.items():
        if spell.entry == entry and spell.lowest_slot <= rank and spell_slots.uses_slots(actor.sheet, spell):
            usual = next(listed_offers(game, actor, name, rank, [spell.actions]))
            planned = actor.resources.get(f"plan:{entry}:{rank}:{name}", 0)
            found.append(Candidate(name, usual.label, usual.gist, planned, spell.lowest_slot < rank))
    return sorted(found, key=lambda each: (each.heightened, each.name))

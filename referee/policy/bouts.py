"""One fight played to its end by a policy, on a copy of the game and with dice of its own."""

import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Literal, NamedTuple

import msgspec
from msgspec.structs import replace

from turnlog.events import facts
from turnlog.events.commands import Command, Start
from turnlog.events.facts import EntryOpened
from turnlog.projections.state import Creature, Game
from turnlog.projections.timeline import Leaf, Standing, Timeline
from turnlog.referee.decide import GM, decide, leaves_of
from turnlog.referee.dice import Throw
from turnlog.referee.policy.choosing import Attempts, is_fighting
from turnlog.referee.policy.memory import Memory
from turnlog.referee.policy.sparring import even_dice
from turnlog.referee.refusal import Refusal, invalid
from turnlog.rules.data import CreatureId
from turnlog.rules.fair_dice import SeededDice
from turnlog.rules.notation import read, write

MOST_ROUNDS = 30
_MOST_COMMANDS_A_TURN = 60
_A_MIDDLING_ROLL = 11
_RESOURCES = {
    "cast": "spells", "slot": "spells", "focus": "Focus Points", "hero_points": "Hero Points", "rp": "Resolve Points",
}  # fmt: skip
Player = Callable[[Timeline, Memory], Attempts]


class Bout(NamedTuple):
    ending: Literal["won", "lost", "stopped"]
    rounds: int
    a_drop: bool  # a character fell to 0 Hit Points
    harm: dict[str, int]  # to the party, by who did it and with what
    spent: dict[str, int]  # by the party
    deaths: int
    unplayed: set[tuple[str, str]]  # whose by-hand cards came up, and for what
    seed: bytes
    moves: bytes  # its commands, packed; with the seed, these play it again

    @property
    def commands(self) -> list[Command]:
        return msgspec.json.decode(zlib.decompress(self.moves), type=list[Command], dec_hook=read)


def _sides_standing(game: Game) -> set[str]:
    return {each.side for each in game.creatures.values() if is_fighting(each) and not each.sheet.master}


def party_side(game: Game) -> str:
    sides = _sides_standing(game)
    side = next((each.side for each in game.creatures.values() if each.sheet.pc), "party")
    if side not in sides or len(sides) < 2:
        raise invalid("A rehearsal needs a party and at least one foe, each with someone who is still standing.")
    return side


def _ending(game: Game, party: str) -> Literal["won", "lost"] | None:
    sides = _sides_standing(game)
    return "lost" if party not in sides else "won" if len(sides) == 1 else None


class Copy:
    """A game that is played apart from its table, with dice of its own. With no seed, every roll is middling."""

    def __init__(self, start: Game, seed: bytes | None = None) -> None:
        ground = start.ground  # fog hides things from players, and not from their characters
        ground = ground.redrawn(replace(ground.map, fog=())) if ground.fog else ground
        self.timeline, self._seed = Timeline(0, Standing(replace(start, ground=ground, preferences={})), 2), seed

    @property
    def dice(self) -> Throw:
        """A command that is refused uses up none."""
        return even_dice(_A_MIDDLING_ROLL) if self._seed is None else SeededDice(self._seed, self.timeline.now.thrown)

    def play(self, command: Command) -> Leaf:
        timeline = self.timeline
        opening = EntryOpened(timeline.last_entry + 1, seat=GM.id, command=command)
        (leaf,) = leaves_of(timeline, decide(timeline, command, GM, self.dice), opening)
        timeline.advance(leaf.after)
        return leaf

    def play_the_first(self, attempts: Attempts) -> Leaf | None:
        """Of those that are not refused."""
        with suppress(StopIteration):
            command = next(attempts)
            while True:
                try:
                    return self.play(command)
                except Refusal as refusal:
                    command = attempts.send(refusal)
        return None


def moves(start: Game, seed: bytes, play: Player) -> Iterator[Leaf]:
    """Once one side is down, it goes on until nobody of the party is dying."""
    copy, party, memory = Copy(start, seed), party_side(start), Memory()
    turn, commands = None, 0
    while _round(game := copy.timeline.game) < _round(start) + MOST_ROUNDS:
        if _ending(game, party) and not any(map(_is_dying, (e for e in game.creatures.values() if e.side == party))):
            return
        if game.encounter and game.encounter.turn is not turn:
            turn, commands, memory.spent = game.encounter.turn, 0, set()
        if (commands := commands + 1) > _MOST_COMMANDS_A_TURN or (game.encounter and not (turn or game.prompt)):
            return
        if not (game.encounter or game.prompt):
            yield copy.play(Start())
        elif leaf := copy.play_the_first(play(copy.timeline, memory)):
            yield leaf
        else:
            return


def _is_dying(creature: Creature) -> bool:
    return not creature.dead and "dying" in creature.profile.conditions


def _round(game: Game) -> int:
    return max(1, game.encounter.round) if game.encounter else 1


def seed_of(seed: int, run: int) -> bytes:
    return b"%d %d" % (seed, run)


def fought(start: Game, seed: bytes, play: Player) -> Bout:
    party, game, ending, rounds = party_side(start), start, None, 1
    ours = [each for each in start.creatures.values() if each.side == party and not each.sheet.master and not each.dead]
    characters, harm, spent, a_drop = {each.id: each.name for each in ours}, Counter[str](), Counter[str](), False
    doing: dict[CreatureId | None, str] = {}  # by creature, in the present turn
    commands, unplayed = list[Command](), set[tuple[str, str]]()
    for leaf in moves(start, seed, play):
        commands += filter(None, [leaf.entry.opening.command])
        before, game = leaf.before.game, leaf.after.game
        if ending is None:
            ending, rounds = _ending(game, party), _round(before) - _round(start) + 1
        for event in leaf.entry.events:
            match event:
                case facts.TurnStarted():
                    doing.clear()
                case facts.ActionTaken() if event.actor in before.creatures:
                    doing[event.actor] = f"{before.creatures[event.actor].name}: {event.weapon or event.name}"
                case facts.DamageTaken() if event.target in characters:
                    harm[doing.get(event.source, "Lasting harm")] += event.amount
                    a_drop |= event.amount > 0 and not event.hp
                case facts.ResourceChanged() if event.creature in characters and event.change < 0:
                    if kind := _RESOURCES.get(event.resource.partition(":")[0]):
                        spent[f"{characters[event.creature]}: {kind}"] -= event.change
                case facts.HandedOver(card=card) if card.activity and (
                    owner := game.creatures.get(card.maker or card.actor)
                ):
                    unplayed.add((owner.name, card.label))
                case facts.ItemChanged(item=None) if event.creature in characters:
                    spent[f"{characters[event.creature]}: items"] += 1
    deaths = sum(name in game.creatures and game.creatures[name].dead for name in characters)
    packed = zlib.compress(msgspec.json.encode(commands, enc_hook=write), 1)
    return Bout(ending or "stopped", rounds, a_drop or deaths > 0, harm, spent, deaths, unplayed, seed, packed)

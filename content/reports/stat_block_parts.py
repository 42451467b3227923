"""The rows that a stat block is made of, and those for its Strikes and spells."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from turnlog.events.commands import Strike
from turnlog.events.steps import Activation
from turnlog.projections.context import Context
from turnlog.projections.state import Creature, Game, Profile
from turnlog.referee import spell_slots
from turnlog.referee.activities.striking import STRIKE, WITH_THE_WEAPON
from turnlog.referee.attacks.odds import attack_context, attack_roll
from turnlog.referee.attacks.weapon_damage import weapon_roll
from turnlog.rules.data import CreatureId
from turnlog.rules.degrees import rank_by_level
from turnlog.rules.dice import Formula
from turnlog.rules.gear.outfit import FROM_AN_ITEM
from turnlog.rules.modifiers import total_of
from turnlog.rules.names import signed, title
from turnlog.rules.powers.abilities import Spell
from turnlog.rules.rulesets import term
from turnlog.rules.sheet import Casting, Sheet
from turnlog.rules.tables.statistics import SPELL_ATTACK, SPELL_DC


class Part(Struct, omit_defaults=True):
    text: str
    use: dict[str, Any] | None = None  # the beginning of the command that a tap on it stands for
    change: int = 0  # from the sheet's number, by conditions and effects
    spent: bool = False


class Row(Struct, omit_defaults=True):
    heading: str
    parts: list[Part] = []
    part: Part | None = None  # the heading is itself a thing that the creature has
    cost: int | str | None = None
    most_actions: int = 0
    traits: list[str] = []
    text: str = ""
    under: bool = False  # it belongs to the row above that is not


def changed(creature: Creature, measure: Callable[[Creature], int]) -> int:
    """Return how much its conditions and effects add to that number."""
    if not creature.profile.lasting:
        return 0
    calm = replace(creature.profile, grants=(), effects=())
    return measure(creature) - measure(replace(creature, sheet=calm.shaped, profile=calm))


def strike_rows(game: Game, creature: Creature) -> Iterator[Row]:
    """Each is worked out against a foe who has nothing to change it."""
    blank = Sheet(hp=1, edition=creature.sheet.edition, ac=10, eac=10, kac=10)
    foe = Creature(CreatureId(f"{creature.id}."), "", f"{creature.side}.", blank, Profile(blank), 1, {})
    game = replace(game, creatures={**game.creatures, foe.id: foe})
    attacks = 3 if "ac" in game.book.armor_classes else 1  # first edition has no multiple attack penalty
    for name, weapon in creature.sheet.strikes.items():
        strike = Strike(creature.id, foe.id, name)
        act = Activation(creature.id, "strike", STRIKE.name, traits=STRIKE.traits, weapon=name, strike=strike)
        first, *later = (_bonus(game, replace(act, earlier_attacks=n), foe, creature) for n in range(attacks))
        bonus = signed(first) + (f" [{'/'.join(map(signed, later))}]" if later else "")
        change = changed(creature, partial(_bonus, game, act, foe)) if name in creature.profile.sheet.strikes else 0
        attack = Part(f"{weapon.name or title(name)} {bonus}", {"do": "strike", "with": name}, change)
        traits = [*weapon.traits, *([f"range {weapon.range} feet"] if weapon.range else [])]
        cost = 1 if later else None
        yield Row("Ranged" if weapon.range else "Melee", [attack, Part(_damage(game, act, foe))], None, cost, 0, traits)


def _bonus(game: Game, act: Activation, foe: Creature, striker: Creature) -> int:
    game = replace(game, creatures={**game.creatures, striker.id: striker})
    return attack_roll(game, act, WITH_THE_WEAPON, foe).total


def _damage(game: Game, act: Activation, foe: Creature) -> str:
    roll = weapon_roll(attack_context(game, act, WITH_THE_WEAPON, foe), act)
    first, *others = (each.part for each in roll.pieces)
    dice = first.formula
    first = first._replace(formula=Formula(dice.count, dice.sides, dice.bonus + total_of(roll.terms)))
    return " plus ".join(term(str(each), game.switches) for each in (first, *others))


def spell_rows(game: Game, creature: Creature) -> Iterator[Row]:
    sheet, by_entry = creature.sheet, defaultdict[str | None, dict[str, Spell]](dict)
    for name, spell in sheet.spells.items():
        by_entry[spell.entry][name] = spell
    for key, spells in by_entry.items():
        entry = sheet.casting.get(key or "", Casting())
        dc, attack = entry.dc or sheet.spell_dc, sheet.spell_attack if entry.attack is None else entry.attack
        numbers = []
        if dc:
            dc, change = _modified(game, creature, dc, SPELL_DC)
            numbers.append(Part(f"DC {dc}", change=change))
        if attack is not None:
            attack, change = _modified(game, creature, attack, SPELL_ATTACK)
            numbers.append(Part(f"attack {signed(attack)}", change=change))
        yield Row("From Items" if key == FROM_AN_ITEM else title(key or "spells").title(), numbers, Part(""))
        ranks = defaultdict[tuple[int, str], list[Part]](list)
        for name, spell in sorted(spells.items()):
            for place, part in _listed(game, creature, name, spell):
                ranks[place].append(part)
        for (rank, heading), parts in sorted(ranks.items(), reverse=True):
            left = creature.resources.get(f"cast:{key}:{rank}" if key else f"slot:{rank}")
            slots = f" ({left} left)" if left is not None and entry.kind == "spontaneous" else ""
            yield Row(heading + slots, _once_each(parts), under=True)


def _modified(game: Game, creature: Creature, base: int, selectors: frozenset[str]) -> tuple[int, int]:
    """Return that number as it now stands, and how much of it is from conditions and effects."""

    def measure(of: Creature) -> int:
        return base + total_of(Context(game, of).modifiers(selectors))

    return measure(creature), changed(creature, measure)


def _once_each(parts: list[Part]) -> list[Part]:
    """A file may list a spell once for each copy that is prepared."""
    ready, last = Counter(each.text for each in parts if not each.spent), {each.text: each for each in parts}
    last |= {each.text: each for each in parts if not each.spent}
    return [replace(each, text=f"{text} (×{ready[text]})") if ready[text] > 1 else each for text, each in last.items()]


def _listed(game: Game, creature: Creature, name: str, spell: Spell) -> Iterator[tuple[tuple[int, str], Part]]:
    """Yield it for each rank at which it is known or prepared, with the place of that rank's row."""
    sheet, left, label = creature.sheet, creature.resources, spell.name or title(name)
    use, word = {"do": "cast", "spell": name}, title(term("rank", game.switches))
    if "cantrip" in spell.traits or "focus" in spell.traits or not spell.rank:
        kind = "Cantrips" if "cantrip" in spell.traits or not spell.rank else f"Focus ({left.get('focus', 0)} left)"
        heightened = f" ({word.lower()} {max(1, rank_by_level(sheet.level))})" * (
            kind == "Cantrips" and bool(spell.rank)
        )
        yield (0, kind + heightened), Part(label, use, spent=not spell_slots.can_pay_for(creature, name))
    elif spell.ritual:
        yield (-1, "Rituals"), Part(label, use)
    elif not spell_slots.uses_slots(sheet, spell):
        rank, uses = max(spell.known, default=spell.rank), left.get(f"cast:{spell.entry}:{name}")
        innate = spell_slots.entry_of(sheet, spell).kind == "innate"
        times = (
            " (at will)" * (innate and "at will" not in label.lower()) if uses is None else f" (×{uses})" * (uses > 1)
        )
        yield (rank, f"{word} {rank}"), Part(label + times, use, spent=uses == 0)
    elif spell_slots.entry_of(sheet, spell).kind == "prepared":
        copies = {rank: n for rank in range(1, 11) if (n := left.get(f"cast:{spell.entry}:{rank}:{name}")) is not None}
        for rank, count in copies.items():
            part = Part(label + f" (×{count})" * (count > 1), use | {"rank": rank}, spent=not count)
            yield (rank, f"{word} {rank}"), part
        if not copies:
            yield (-1, "Not prepared"), Part(label, use, spent=not spell_slots.can_pay_for(creature, name))
    else:
        for rank in spell.known or (spell.rank,):
            part = Part(label, use | {"rank": rank}, spent=not spell_slots.can_pay_for(creature, name))
            yield (rank, f"{word} {rank}"), part

"""The slots of a spellcasting archetype. Each brings one spell into a repertoire of the archetype's own."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from turnlog.rules.characters.character import BorrowedSlot, Character
from turnlog.rules.characters.options import key_of
from turnlog.rules.characters.spells import TRADITIONS, is_a_cantrip
from turnlog.rules.names import title
from turnlog.rules.powers.abilities import Spell

PART = "archetype_spells"


def new_slots(character: Character) -> list[BorrowedSlot]:
    """A feat that is taken late brings at once every slot that its level has reached."""
    given = (
        BorrowedSlot(rank, key_of(feat.archetype or feat.name), feat.key, casting.tradition, casting.attribute)
        for feat in character.feats
        if (casting := feat.spell_slots)
        for rank, level in casting.from_level.items()
        if level <= character.level
    )
    return sorted((each for each in dict.fromkeys(given) if each not in character.borrowed), key=lambda each: each.rank)


def against_spell(slot: BorrowedSlot, name: str, spell: Spell) -> str | None:
    label, lists = spell.name or title(name), [each for each in TRADITIONS if each in spell.traits]
    if is_a_cantrip(spell) or "focus" in spell.traits or spell.ritual:
        return f"{label} takes no slot."
    if lists and slot.tradition not in lists:
        return f"{label} is not on the {slot.tradition} list."
    if spell.rank > slot.rank:
        return f"{label} is of rank {spell.rank}, and the archetype's new slot is of rank {slot.rank}."
    return None


def learn_spells(character: Character, chosen: Mapping[str, Spell]) -> None:
    """The lowest spell goes to the lowest slot."""
    slots, spells = new_slots(character), sorted(chosen.items(), key=lambda each: each[1].rank)
    character.choose(PART, len(slots), len(spells), "archetype spell")
    character.borrowed |= dict.fromkeys(slots)
    for slot, (name, spell) in zip(slots, spells, strict=False):
        character.object(PART, against_spell(slot, name, spell))
        character.borrowed[slot] = name, spell


def repertoires(character: Character, taken: Mapping[str, Spell]) -> Iterator[tuple[str, Spell]]:
    """A spell that it also has from elsewhere gets an ID of its own."""
    ranks: dict[tuple[str, str], set[int]] = {}
    for slot, learned in character.borrowed.items():
        if learned:
            name, spell = learned
            known = ranks.setdefault((slot.archetype, name), set())
            known.add(max(slot.rank, spell.rank))
            shared = name in taken or next(of for of, each in ranks if each == name) != slot.archetype
            traits = tuple(each for each in spell.traits if each not in TRADITIONS)
            spell = replace(spell, entry=slot.archetype, known=tuple(sorted(known)), traits=traits, uses=None)
            yield f"{name[:40]}-{slot.archetype[:39]}" if shared else name, spell

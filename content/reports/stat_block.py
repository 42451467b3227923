"""A creature laid out as the books do it, with its numbers as they stand now."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from msgspec import Struct

from turnlog.content.reports.stat_block_parts import Part, Row, changed, spell_rows, strike_rows
from turnlog.projections import statistics
from turnlog.projections.context import Context, maximum_hp, speed
from turnlog.projections.state import Creature, Game
from turnlog.rules.modifiers import total_of
from turnlog.rules.names import signed, title
from turnlog.rules.powers.abilities import Ability
from turnlog.rules.powers.forms import Defense
from turnlog.rules.rulesets import term

_SAVES = {"fortitude": "Fort", "reflex": "Ref", "will": "Will"}
_ATTRIBUTES = ("str", "dex", "con", "int", "wis", "cha")


class StatBlock(Struct, omit_defaults=True):
    name: str
    level: str
    traits: list[str]
    sections: list[list[Row]]  # what it notices and knows; its defences; what it does on its turn
    notes: list[Row] = []


class _Notes(dict[str, str]):
    """The importers write a sheet's notes as lines of `Heading: text`, and some belong in a row of the block."""

    def remark(self, heading: str) -> list[Part]:
        return [Part(text)] if (text := self.pop(heading, "")) else []


def stat_block(game: Game, creature: Creature) -> StatBlock:
    sheet, notes = creature.sheet, _notes_of(creature.sheet.notes)
    remarks = sheet.notes.casefold()
    abilities = [
        (_section_of(each), _ability(name, each))
        for name, each in sheet.abilities.items()
        if each.text or not each.passive or (each.name or name).casefold() not in remarks  # or it is said twice
    ]
    sections = [
        [*_awareness(game, creature, notes)],
        [*_defenses(game, creature, notes), *(row for section, row in abilities if section == "defense")],
        [
            *_speeds(creature, notes),
            *strike_rows(game, creature),
            *spell_rows(game, creature),
            *(row for section, row in abilities if section == "turn"),
        ],
    ]
    kind = "Hazard" if sheet.hazard else "Level" if sheet.pc else "Creature"
    level = f"{kind} {sheet.level}" if sheet.cr is None else f"CR {str(sheet.cr).removesuffix('.0')}"
    traits = [title(term(each, game.switches)) for each in (sheet.size, *sheet.traits)]
    rest = [Row(heading, text=text) for heading, text in notes.items()]
    return StatBlock(creature.name, level, traits, [[e for e in rows if e.parts or e.part] for rows in sections], rest)


def _notes_of(text: str) -> _Notes:
    notes, heading = _Notes(), "Notes"
    for line in filter(None, text.splitlines()):
        first, colon, rest = line.partition(": ")
        if colon and len(first) <= 30:
            heading, line = first, rest
        notes[heading] = f"{notes[heading]}\n{line}" if heading in notes else line
    return notes


def _rolled(game: Game, creature: Creature, stat: str, label: str = "") -> Part:
    def total(of: Creature) -> int:
        return statistics.statistic(Context(game, of), stat).total

    return Part(f"{label} {signed(total(creature))}".strip(), {"do": "check", "stat": stat}, changed(creature, total))


def _armor_class(game: Game, name: str, creature: Creature) -> int:
    return total_of(statistics.ac_terms(Context(game, creature), name))


def _awareness(game: Game, creature: Creature, notes: _Notes) -> Iterator[Row]:
    sheet = creature.sheet
    if hazard := sheet.hazard:
        yield Row("Stealth", [Part(signed(hazard.stealth)), *notes.remark("Stealth")])
        ways = [Part(f"DC {dc} {title(skill)}") for skill, dc in hazard.disable.items()]
        times = [Part(f"{hazard.successes} successes")] * (hazard.successes > 1)
        yield Row("Disable", notes.remark("Disable") or ways + times)
        return
    senses = [Part(term(each, game.switches).replace("-vision", " vision")) for each in sheet.senses]
    yield Row("Perception", [_rolled(game, creature, "perception"), *senses, *notes.remark("Perception")])
    yield Row("Languages", notes.remark("Languages"))
    yield Row("Skills", [_rolled(game, creature, each, title(each).title()) for each in sorted(sheet.skills)])
    yield Row(
        "",
        [Part(f"{each.title()} {signed(sheet.attributes[each])}") for each in _ATTRIBUTES if each in sheet.attributes],
    )
    gear = creature.profile.gear.items()
    items = [(each.name or title(key)) + f" ({each.quantity})" * (each.quantity > 1) for key, each in gear]
    yield Row("Items", [*map(Part, (*notes.pop("Carries", "").splitlines(), *items))])


def _defenses(game: Game, creature: Creature, notes: _Notes) -> Iterator[Row]:
    sheet = creature.sheet
    if sheet.hazard and "physical" in sheet.immunities and sheet.hp == 1:  # it cannot be attacked at all
        notes.pop("Hit Points", None)
        return
    classes = {each.upper(): partial(_armor_class, game, each) for each in game.book.armor_classes}
    armor = [Part(f"{name} {of(creature)}", change=changed(creature, of)) for name, of in classes.items()]
    saves = [_rolled(game, creature, stat, label) for stat, label in _SAVES.items()]
    yield Row("", [*armor, *notes.remark("AC"), *saves, *notes.remark("Saves")])
    mending = [f"fast healing {sheet.fast_healing}"] if sheet.fast_healing else []
    if regeneration := sheet.regeneration:
        stopped = f" (stopped by {' or '.join(regeneration.stopped_by)})" if regeneration.stopped_by else ""
        mending.append(f"regeneration {regeneration.value}{stopped}")
    mending += [f"Hardness {hardness}"] if (hardness := statistics.hardness(creature)) else []
    yield Row("HP", [*map(Part, (str(maximum_hp(creature)), *mending)), *notes.remark("Hit Points")])
    yield Row("Immunities", [Part(_words(game, each)) for each in sheet.immunities])
    yield Row("Weaknesses", [*_valued(game, sheet.weaknesses), *(Part(e) for e in sheet.vulnerabilities)])
    yield Row("Resistances", _valued(game, sheet.resistances))
    yield Row("DR", [Part(f"{sheet.dr.value}/{' or '.join(sheet.dr.except_) or '—'}")] if sheet.dr else [])
    yield Row("SR", [Part(str(sheet.sr))] if sheet.sr else [])
    for name in sheet.reactions:
        if name not in sheet.abilities and (basic := game.book.reactions.get(name)):
            yield Row(term(basic.name or title(name), game.switches), part=Part(""), cost="reaction", text=basic.text)


def _words(game: Game, name: str) -> str:
    return term(name, game.switches).replace("-", " ")


def _valued(game: Game, defenses: Iterable[Defense]) -> list[Part]:
    return [
        Part(f"{_words(game, e.type)} {e.value}" + (f" (except {' or '.join(e.except_)})" if e.except_ else ""))
        for e in defenses
    ]


def _speeds(creature: Creature, notes: _Notes) -> Iterator[Row]:
    sheet = creature.sheet
    land = [Part(f"{speed(creature)} feet", {"do": "stride"}, changed(creature, speed))] if sheet.speed else []
    others = [Part(f"{mode} {speed(creature, mode)} feet") for mode in sheet.speeds]
    yield Row("Speed", [*land, *others, *notes.remark("Speed")])


def _section_of(ability: Ability) -> str:
    """The books list what is automatic or reactive with the defences, and what takes actions after the Strikes."""
    return "defense" if ability.passive or ability.trigger is not None else "turn"


def _ability(name: str, ability: Ability) -> Row:
    cost: int | str | None = ability.takes or ability.actions
    if ability.passive or ability.trigger is not None:
        # A passive ability that is left to the GM is imported as a free action with nothing to set it off.
        untriggered = ability.trigger is not None and not ability.trigger.events and "Trigger" not in ability.text
        cost = None if ability.passive or (ability.free and untriggered) else 0 if ability.free else "reaction"
    use: dict[str, Any] | None = None if ability.passive else {"do": "act", "action": name}
    return Row(
        ability.name or title(name), [], Part("", use), cost, ability.most_actions, [*ability.traits], ability.text
    )

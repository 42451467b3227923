"""Handing a sentence of the rules to the GM."""

import textwrap
from sys import intern

from msgspec.structs import replace

from turnlog.events.facts import CardUsed, HandedOver
from turnlog.events.records import Card
from turnlog.projections.state import Creature
from turnlog.referee.resolution import Resolution
from turnlog.rules.language.mentions import buttons_for
from turnlog.rules.language.operations import Bind, ByHand, Choose, ForEach, Operation, Say
from turnlog.rules.language.rules import Note, TriggerRule
from turnlog.rules.names import title
from turnlog.rules.powers.abilities import Ability, Spell

_REMINDER = 300  # characters of each ability
MOST_CARDS = 100  # past that the oldest goes; its line stays in the log


def hand_over(res: Resolution, card: Card) -> None:
    named = [each for each in buttons_for(card.text, res.game.book.conditions) if each not in card.buttons]
    _add(res, replace(card, buttons=(*_grouped(card.buttons), *named)))


def _add(res: Resolution, card: Card) -> None:
    if len(res.game.cards) >= MOST_CARDS:
        res.emit(CardUsed(res.game.cards[0].id))
    res.emit(HandedOver(replace(card, id=res.game.last_card + 1)))


def remind(res: Resolution, creature: Creature) -> None:
    """No event brings up an ability with an empty trigger, so the GM is told of it once an encounter."""
    own: list[tuple[str, Ability | Spell]] = [*creature.sheet.abilities.items(), *creature.sheet.spells.items()]
    lines = [
        f"Watch for {each.name or title(name)}: {textwrap.shorten(each.text, _REMINDER)}"
        for name, each in own
        if each.trigger and not each.trigger.events and each.text and not each.affliction
        if not any(isinstance(rule, Note | TriggerRule) for rule in getattr(each, "rules", ()))
    ]
    text = intern("\n".join(lines))  # it is long, and the same for every creature of a kind
    if lines and all(each.text != text for each in res.game.cards):
        _add(res, Card(0, creature.id, "", "Reminder", text, (creature.id,), secret=not creature.sheet.pc))


def _grouped(buttons: tuple[Operation, ...]) -> list[Operation]:
    """A choice or a named number is of no use without the button after it, nor a remark without the one before it."""
    groups: list[list[Operation]] = []
    for each in buttons:
        if groups and (isinstance(groups[-1][-1], Choose | Bind) or isinstance(each, ByHand | Say)):
            groups[-1].append(each)
        else:
            groups.append([each])
    return [ForEach(operations=tuple(group), together=True) if group[1:] else group[0] for group in groups]

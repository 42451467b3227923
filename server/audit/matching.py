"""Whether an entry fits a search. It goes by what the seat was told, and so never by what that leaves out."""

import re

from turnlog.projections.audit.shapes import Account
from turnlog.projections.detection import UNNOTICED
from turnlog.projections.timeline import Leaf
from turnlog.projections.views.audience import Audience
from turnlog.projections.views.sight import Watch
from turnlog.rules.data import CreatureId
from turnlog.rules.names import slug
from turnlog.server.messages.requests import Search


def fits(wanted: Search, leaf: Leaf, account: Account, audience: Audience) -> bool:
    return (
        (wanted.undone or not account.undone)
        and wanted.round in (None, account.round)
        and (not wanted.kinds or _is_of_a_kind(account, wanted.kinds))
        and (not wanted.seat or _was_sent_by(leaf, account, wanted.seat))
        and (not wanted.text or _holds_every_word(account, wanted.text))
        and (not wanted.creature or _concerns(leaf, account, audience, wanted.creature))
    )


def _is_of_a_kind(account: Account, kinds: tuple[str, ...]) -> bool:
    return not set(map(slug, kinds)).isdisjoint(map(slug, account.kinds))


def _was_sent_by(leaf: Leaf, account: Account, id_or_name: str) -> bool:
    return id_or_name == leaf.entry.opening.seat or id_or_name.casefold() in account.by.casefold()


def _holds_every_word(account: Account, words: str) -> bool:
    text = "\n".join(each for line in account.log for each in (line.text, *line.working)).casefold()
    return all(word in text for word in words.casefold().split())


def _concerns(leaf: Leaf, account: Account, audience: Audience, id_or_name: str) -> bool:
    if _names(account, id_or_name):
        return True
    for game in (leaf.after.game, leaf.before.game):
        creature = game.creatures.get(CreatureId(id_or_name))
        # An unnoticed creature may share its name with one in plain view.
        if (
            creature
            and _names(account, creature.name)
            and Watch(audience, game).sight.get(creature.id) is not UNNOTICED
        ):
            return True
    return False


def _names(account: Account, name: str) -> bool:
    """Orc is not Orc 2, but is the one in "heals Orc 2 HP"."""
    whole = re.compile(rf"(?<!\w){re.escape(name)}(?!\w| \d+\b(?! HP))", re.IGNORECASE)
    return any(whole.search(line.text) for line in account.log)

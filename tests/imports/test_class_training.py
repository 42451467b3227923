"""What a class is trained in by its book, where its file leaves that out."""

from turnlog.content.imports import NOTHING_KNOWN
from turnlog.content.imports.foundry.building.compendium import Compendium, only_named
from turnlog.content.imports.foundry.building.holdings import Holdings


def holding(name):
    holdings = Holdings(Compendium([], NOTHING_KNOWN, {}, []))
    holdings.take(only_named(name, "class"), name)
    return holdings


def test_an_animist_is_trained_in_nature_or_occultism():
    holdings = holding("Animist")
    assert [each.offers for each in holdings.settle({"animist": "Nature"})] == [("Nature", "Occultism")]
    assert holdings.prepared().bearer.values["actor.skills.nature.rank"] == 1


def test_a_commander_is_trained_in_warfare_lore():
    holdings = holding("Commander")
    assert holdings.ranks_in_words(holdings.held[0]) == {"warfare-lore": 1}

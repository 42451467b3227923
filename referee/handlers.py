"""Imports every module that registers a handler, and names the editions. A new one is listed here."""

# ruff: noqa: F401
from turnlog.referee import characters
from turnlog.referee.activities import (
    acting,
    casting,
    checks,
    daily,
    granting,
    moving,
    reacting,
    ready,
    striking,
    subordinates,
    sustaining,
)
from turnlog.referee.basic_actions import (
    arms,
    attitudes,
    firing,
    handling,
    jumping,
    maneuvers,
    others,
    recovery,
    stealth,
    upkeep,
)
from turnlog.referee.basic_actions.first import area_weapons, confusion, tactics
from turnlog.referee.basic_actions.first import maneuvers as first_maneuvers
from turnlog.referee.basic_actions.first import recovery as first_recovery
from turnlog.referee.campaign import downtime, exploring, patching_up, planning, sessions, travel
from turnlog.referee.edition import EDITIONS
from turnlog.referee.editions import first, second
from turnlog.referee.editions.first import criticals
from turnlog.referee.effects import auras
from turnlog.referee.gm import (
    cards,
    drawing,
    effects,
    gear,
    health,
    pins,
    reinforcements,
    revealing,
    roster,
    summoned,
    table,
    together,
)
from turnlog.referee.operations import (
    actions,
    by_hand,
    compulsion,
    conditions,
    counters,
    effect,
    flow,
    heal,
    movement,
    reactions,
    roll,
    summon,
    supply,
    zone,
)
from turnlog.referee.turns import delay, encounter, time

EDITIONS.update({"first": first.EDITION, "second": second.EDITION})

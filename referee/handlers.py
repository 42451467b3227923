"""Each of these registers its commands, steps and chores on being imported. A new module of rules is listed here."""
# ruff: noqa: F401

from turnlog.referee import characters, gm, revealing, roster
from turnlog.referee.actions import checks, outcomes, subordinates
from turnlog.referee.campaign import attitudes, downtime, patching_up, planning, sessions, travel
from turnlog.referee.editions import first, second
from turnlog.referee.gear import commands as gear_commands
from turnlog.referee.gear import upkeep
from turnlog.referee.health import perils
from turnlog.referee.lasting import auras, commands
from turnlog.referee.magic import casting, counteracting, summoning
from turnlog.referee.map import drawing, jumping, stealth
from turnlog.referee.reactions import offering
from turnlog.referee.turns import delay, encounter, time

"""Spell resistance, and going without a save."""

from turnlog.events.steps import Use
from turnlog.projections import positions, statistics
from turnlog.projections.state import Creature
from turnlog.referee.play import Play
from turnlog.referee.rolls import Difficulty, degree_of, roll_check
from turnlog.rules.degrees import SUCCESSES
from turnlog.rules.modifiers import Term


def resists_the_spell(play: Play, use: Use, caster: Creature, target: Creature) -> bool:
    if not target.sheet.sr or use.rank is None or target.id == caster.id:
        return False
    if "unresisted" in use.activity.traits or target.profile.mark("suppress-resistance"):
        return False
    level = caster.sheet.level if caster.sheet.caster_level is None else caster.sheet.caster_level
    terms = [Term("caster level", level, "base"), *statistics.modifiers(caster, ("caster-level",))]
    dc = Difficulty([Term("spell resistance", target.sheet.sr, "base")], target.id)
    secrecy = ("secret",) if use.squares and target.profile.veiled else ()
    check = roll_check(play, caster, "caster-level", "a caster level check", "spell-resistance", terms, dc, secrecy)
    return degree_of(check) not in SUCCESSES


def forgoes_its_save(use: Use, actor: Creature, target: Creature) -> bool:
    friendly = target.id == actor.id or positions.allies(actor, target)
    return target.id in use.willing or (friendly and "harmless" in use.activity.traits)

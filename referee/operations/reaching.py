"""Whether an activity gets to a target at all, and what merely aiming it there does."""

from turnlog.events.facts import Attacked
from turnlog.events.steps import Activation, ApplyDefenses, Blow
from turnlog.projections.context import Context
from turnlog.projections.defenses import immune_trait
from turnlog.projections.state import Creature
from turnlog.projections.statistics import other_statistic
from turnlog.referee.activation import context_of
from turnlog.referee.attacks.odds import as_ruled
from turnlog.referee.attacks.targeting import has_acted_against, has_attacked
from turnlog.referee.attacks.weapons import armed
from turnlog.referee.edition import edition_of
from turnlog.referee.effects.ending import end_on, end_on_hostility
from turnlog.referee.map.noticing import give_away
from turnlog.referee.resolution import Resolution
from turnlog.referee.rolls import Difficulty, degree_of, roll_check
from turnlog.rules.degrees import SUCCESSES
from turnlog.rules.modifiers import Term


def immunity_to(act: Activation, anyone: bool) -> str:
    """Name the mark of a temporary immunity."""
    return f"immune:{act.id}" if anyone else f"immune:{act.id}:{act.maker or act.actor}"


def reaches(res: Resolution, target: Creature, saving: bool = False) -> bool:
    """It is found once for each target, when an operation first comes to it."""
    act = res.activation()
    if target.id not in act.reached:
        res.update(reached=act.reached | {target.id: _gets_through(res, act, target, saving)})
        return res.activation().reached[target.id]
    return act.reached[target.id] and (act.corpses or not target.dead)


def is_immune(res: Resolution, act: Activation, target: Creature, saving: bool) -> bool:
    borne = act.effect is not None and target.id == act.actor  # what it already bears runs its course
    if not borne and (
        target.profile.effects
        and act.rule != "by-hand"
        and any(target.profile.mark(immunity_to(act, each)) for each in (True, False))
    ):
        if not act.rider:  # or an aura would say so every turn
            res.note(target.id, f"is immune for now to {act.label}", "temporary-immunity")
        return True
    guarded = target.sheet.immunities or target.profile.grants or target.profile.rules or target.sheet.traits
    if guarded and (saving or target.id != act.actor):
        defense = Context(res.game, target, res.game.creatures[act.actor], (), act.tags)
        if trait := immune_trait(defense, (*act.traits, act.id) if act.basic else act.traits):
            res.note(target.id, f"is immune to {trait} effects", "immunity")
            return True
    return False


def _gets_through(res: Resolution, act: Activation, target: Creature, saving: bool) -> bool:
    if target.dead:
        return act.corpses
    if is_immune(res, act, target, saving):
        return False
    if target.id == act.actor:
        return True
    actor = res.game.creatures[act.actor]
    if act.aimed and (res.game.ground.hides_things or target.profile.veiled or actor.profile.dulled):
        context = context_of(as_ruled(res.game, act, target), act, target)
        if not edition_of(res.game).attacks.finds_target(res, armed(context, act) if act.strike else context):
            return False
    return (
        act.rank is None
        or act.rule == "by-hand"
        or not target.sheet.sr
        or _beats_spell_resistance(res, act, actor, target)
    )


def _beats_spell_resistance(res: Resolution, act: Activation, caster: Creature, target: Creature) -> bool:
    if "unresisted" in act.traits or target.profile.mark("suppress-resistance"):
        return True
    level = caster.sheet.level if caster.sheet.caster_level is None else caster.sheet.caster_level
    base, context = [Term("caster level", level, "base")], context_of(res.game, act, target)
    dc = Difficulty([Term("spell resistance", target.sheet.sr or 0, "base")], target.id)
    rolled = other_statistic(context, "caster-level", base, "caster-level")
    secrecy = ("secret",) if act.squares and target.profile.veiled else ()
    return degree_of(roll_check(res, rolled, "a caster level check", "spell-resistance", dc, secrecy)) in SUCCESSES


def touch(res: Resolution, act: Activation, target: Creature) -> None:
    """A weakness to water hurts, though water deals no damage."""
    if not act.deals_damage and target.id != act.actor and any(e.type in act.traits for e in target.sheet.weaknesses):
        res.then(ApplyDefenses(Blow(target.id, (), act.actor, act.traits)))


def act_openly(res: Resolution, act: Activation, targets: list[Creature], harmful: bool) -> None:
    """Once the dice have fallen, an activity counts as an attack or a hostile act, and gives its user away."""
    if act.rider:
        return
    actor, attacking = res.game.creatures[act.actor], "attack" in act.traits
    if attacking and act.earlier_attacks is not None and not res.activation().counted:
        res.emit(Attacked(actor.id))
        res.update(counted=True)
    for target in [each for each in targets if each.id != actor.id and not each.dead and not act.indirect]:
        if attacking:
            has_attacked(res, actor, target, False)
        elif target.side != actor.side and "secret" not in act.traits:
            has_acted_against(res, actor, target)
        elif harmful:
            end_on_hostility(res, actor.id, target.id)
    if harmful and (act.squares or any(each.id != actor.id for each in targets)):
        end_on(res, actor.id, "hostile")
    if actor.profile.veiled and (act.rank is not None or act.squares):
        give_away(res, actor.id, hostile=bool(act.squares))

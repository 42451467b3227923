"""Medicine, and other ways of getting better."""

from msgspec.structs import replace

from turnlog.events.steps import Activation, Elapse, NamedStep
from turnlog.projections.context import Context
from turnlog.projections.state import Creature
from turnlog.projections.statistics import other_skills
from turnlog.referee.activities.preparing import ActionContext, Prepared, offered_if, prepares
from turnlog.referee.effects.effects import mark
from turnlog.referee.health import persistent
from turnlog.referee.order import between_encounters
from turnlog.referee.refusal import invalid
from turnlog.referee.registry import named_step, procedure
from turnlog.referee.resolution import Resolution
from turnlog.rules.degrees import PROFICIENCY_STEP, Proficiency
from turnlog.rules.durations import ROUNDS_IN, Lasts
from turnlog.rules.names import slug

TREATMENT: dict[int, tuple[int, Proficiency]] = {
    15: (0, "trained"),
    20: (10, "expert"),
    30: (30, "master"),
    40: (50, "legendary"),
}
offered_if("refocus")(lambda game, actor: not game.encounter and actor.resources.get("focus", 0) < actor.sheet.focus)


@prepares("battle-medicine", "treat-wounds")
def _medicine(action: ActionContext) -> Prepared:
    if "exploration" in action.ability.traits:
        between_encounters(action.res, action.label, "10 minutes")
    if (dc := 15 if action.command.dc is None else action.command.dc) not in TREATMENT:
        raise invalid(f"{action.ability.name} is attempted at DC 15, 20, 30 or 40.")
    bonus, needed = TREATMENT[dc]
    ranks, context = action.actor.sheet.proficiencies, Context(action.res.game, action.actor, tags=(action.name,))
    held = [ranks[each] for each in ("medicine", *other_skills(context, ["medicine"])) if each in ranks] or [needed]
    if max(PROFICIENCY_STEP[each] for each in held) < PROFICIENCY_STEP[needed]:
        action.lacks(f"{action.actor.name} must be {needed} in Medicine for that DC.")
    return {"bound": {"more": bonus}}


@prepares("administer-first-aid")
def _first_aid(action: ActionContext) -> Prepared:
    if "dying" in action.target.profile.conditions and action.command.damage_type is None:
        return {"bound": {"stabilizing": 1}, "dc": None, "open_dc": True}
    if not any(grant.damage and grant.damage.type == "bleed" for grant in action.target.profile.grants):
        raise invalid(f"{action.target.name} is neither dying nor bleeding.")
    return {"detail": "bleed"}


@procedure("stanch")
def _stanch(res: Resolution, act: Activation, actor: Creature, bearer: Creature) -> None:
    _recover_from_persistent(res, replace(act, dc=10), actor, bearer)


@procedure("bleed-now")
def _bleed_now(res: Resolution, act: Activation, actor: Creature, bearer: Creature) -> None:
    persistent.take(res, bearer, [g for g in bearer.profile.grants if g.damage and g.damage.type == "bleed"])


@prepares("treat-poison", "treat-disease")
def _treat_affliction(action: ActionContext) -> Prepared:
    kind = action.name.removeprefix("treat-")
    if kind == "disease":
        between_encounters(action.res, action.label, "8 hours")
    courses = [each.course for each in action.target.profile.effects if each.course]
    dcs = [course.affliction.dc for course in courses if kind in course.affliction.traits]
    if not dcs:
        raise invalid(f"{action.target.name} has no {kind} to treat.")
    return {"dc": max(dcs)} if action.command.dc is None else None


@prepares("assist-recovery")
def _assist_recovery(action: ActionContext) -> Prepared:
    kinds = [grant.damage.type for grant in action.target.profile.grants if grant.damage]
    kind = slug(action.command.damage_type) if action.command.damage_type else next(iter(kinds), None)
    if kind not in kinds:
        raise invalid(f"{action.target.name} has no such persistent damage.")
    if not 10 <= (action.command.dc or 15) <= 15:
        raise invalid("The flat check with help is DC 15, and at best DC 10.")
    return {"detail": kind}


@procedure("recover-from-persistent")
def _recover_from_persistent(res: Resolution, act: Activation, actor: Creature, bearer: Creature) -> None:
    for grant in bearer.profile.grants:
        if grant.damage and grant.damage.type == act.detail:
            persistent.try_to_recover(res, bearer, grant, act.dc or 15)


@prepares("retch")
def _retch(action: ActionContext) -> Prepared:
    dcs = [grant.dc for grant in action.actor.profile.grants if grant.condition == "sickened" and grant.dc is not None]
    if action.command.dc is None and not dcs and "sickened" in action.actor.profile.conditions:
        raise invalid(f'Nothing says what sickened {action.actor.name}; give its "dc".')
    return {"dc": max(dcs, default=None)} if action.command.dc is None else None


@prepares("refocus")
def _prepare_to_refocus(action: ActionContext) -> Prepared:
    actor = action.actor
    between_encounters(action.res, action.label, "10 minutes")
    if actor.resources.get("focus", 0) >= actor.sheet.focus:
        raise invalid(f"{actor.name} has no Focus Point to regain.")
    if actor.profile.mark("refocused") and not action.res.game.switches.refocus_repeats:
        action.lacks(f"{actor.name} must spend a Focus Point before it can Refocus again.")
    return None


@procedure("refocus")
def _refocus(res: Resolution, act: Activation, actor: Creature, bearer: Creature) -> None:
    res.then(Elapse(10 * ROUNDS_IN["minute"]), NamedStep("regain_focus", actor.id))


@named_step("regain_focus")
def regain_focus(res: Resolution, creature: Creature, _: int) -> None:
    res.set_resource(creature.id, "focus", creature.resources["focus"] + 1, "refocus")
    if not res.game.switches.refocus_repeats:
        mark(res, creature.id, "refocused", "Refocused", Lasts("daily"), "refocus")

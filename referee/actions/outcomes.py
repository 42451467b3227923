"""An outcome befalls one creature."""

from msgspec.structs import replace

from turnlog.events.records import Effect, Grant
from turnlog.events.steps import Affect, Contract, Gather, Land, Perform, Use
from turnlog.projections.state import Creature
from turnlog.referee.actions.procedures import PROCEDURES
from turnlog.referee.actions.resolver import save_dc
from turnlog.referee.health.damage_rolls import blow_from, pieces_of, roll_damage
from turnlog.referee.health.dying import shift_dying
from turnlog.referee.health.healing import give_temp_hp, heal, restore_stamina, roll_healing
from turnlog.referee.lasting.conditions import change, gain
from turnlog.referee.lasting.effects import FOUGHT_OFF, begin, timing
from turnlog.referee.lasting.ending import end, end_named, let_go
from turnlog.referee.magic.counteracting import counteract_one
from turnlog.referee.magic.summoning import summon
from turnlog.referee.map.forced import push
from turnlog.referee.map.teleporting import teleport
from turnlog.referee.play import Play, runs
from turnlog.referee.reactions.interrupts import disrupt, lessen, waiting_blow
from turnlog.rules.modifiers import total_of
from turnlog.rules.powers.forms import Form


@runs
def _affect(play: Play, step: Affect) -> None:
    use, outcome = step.use, step.outcome
    actor, bearer = play.game.creatures[use.actor], play.game.creatures[step.bearer]
    if not bearer.dead:
        _befall(play, step, actor, bearer)
    if outcome.actor:
        play.then(Affect(use, actor.id, bearer.id, outcome.actor))
    play.then(*(Perform(use, bearer.id, action) for action in outcome.does))
    if outcome.does and use.activity.combine_damage:
        play.then(Gather())


def _befall(play: Play, step: Affect, actor: Creature, bearer: Creature) -> None:
    use, outcome = step.use, step.outcome
    label = use.activity.name or use.id
    rule = use.id if use.basic else "ability" if use.rank is None else "cast"
    if outcome.damage:
        rolled = roll_damage(play, actor.id, pieces_of(label, outcome.damage.parts))
        traits = tuple(trait for trait in use.activity.traits if trait != "attack")
        play.then(Land(blow_from(play, rolled, bearer.id, "full", traits, critical=step.critical and not use.basic)))
    if outcome.heal:
        heal(play, bearer.id, roll_healing(play, actor.id, label, outcome.heal), "healing")
    if outcome.stamina:
        restore_stamina(play, bearer.id, roll_healing(play, actor.id, label, outcome.stamina))
    if outcome.affliction:
        play.then(Contract(bearer.id, outcome.affliction))
    if outcome.procedure:
        PROCEDURES[outcome.procedure](play, use, actor, bearer)
    for name in outcome.lose:
        if name == "dying":
            play.edition.health.stop_dying(play, bearer.id, rule)
        else:
            end_named(play, bearer.id, name, rule)
        for held in bearer.profile.effects if not use.basic else ():
            if held.name == name:
                end(play, bearer.id, held, rule)
    for name, by in outcome.change.items():
        if name == "dying" and bearer.profile.book.conditions[name].valued:
            shift_dying(play, play.creature(bearer.id), by, rule)
        else:
            change(play, bearer.id, name, by, rule)
    if outcome.summons and (
        reason := play.attempt(lambda: summon(play, actor, use, outcome.summons or "", outcome.lasts))
    ):
        play.note(actor.id, f"summons nothing: {reason}", "summoned", private=True)
    effect = _linger(play, step, label, rule)
    if outcome.temp_hp:
        give_temp_hp(play, bearer.id, outcome.temp_hp, effect=effect)
    if outcome.push and use.id == "reposition" and use.basic and use.to is None:
        play.note(bearer.id, f"can be moved {outcome.push} feet, which the GM places", rule)
    elif outcome.push:
        push(play, play.creature(step.subject), play.creature(bearer.id), outcome.push, use.to)
    if outcome.teleports:
        teleport(play, play.creature(bearer.id), outcome.teleports, use.to)
    if outcome.counteracts:
        dc = save_dc(use, actor, bearer).terms[0].value
        counteract_one(play, actor, play.creature(bearer.id), outcome.counteracts, dc - 10, use.rank)
    if outcome.prevents and (index := waiting_blow(play, bearer.id)) is not None:
        lessen(play, index, outcome.prevents, label)
    if outcome.disrupts:
        disrupt(play, bearer.id)
    if outcome.note:
        play.note(bearer.id, f"— {label}: {outcome.note}", rule)


def _form_named(use: Use, actor: Creature, name: str) -> Form | None:
    """A weapon's hit names a form of the item's. A lasting area may outlive the sheet or item that held its form."""
    items = (each for item in actor.profile.gear.values() for each in (item, *item.upgrades.values()))
    holders = (use.forms, actor.sheet.forms, *(each.forms for each in items))
    return next((forms[name] for forms in holders if name in forms), None)


def _linger(play: Play, step: Affect, label: str, rule: str) -> int | None:
    """Leave the outcome's effect, which its conditions then end with. A basic action leaves only a mark."""
    use, outcome = step.use, step.outcome
    clocked = timing(play, outcome.lasts, use.actor, step.bearer)
    if outcome.held:
        let_go(play, use.actor, step.bearer)
    has_a_dc = outcome.conditions and (use.activity.save or use.rank is not None)
    dc = total_of(save_dc(use, play.creature(use.actor), play.creature(step.bearer)).terms) if has_a_dc else None
    only_conditions = use.basic and outcome.conditions and not replace(outcome, lasts=None).lingers
    exclusive = next((trait for trait in ("stance", "polymorph") if trait in use.activity.traits), None)
    if only_conditions or not (outcome.lingers or exclusive == "stance"):
        for name, value in outcome.conditions.items():
            terms = Grant(0, "", held=outcome.held, dc=(dc or None) if name in FOUGHT_OFF else None, **clocked)
            gain(play, step.bearer, name, value, rule, terms)
        return None
    name = f"boost:{use.weapon}" if use.basic and use.id == "boost" else use.id
    form = _form_named(use, play.creature(use.actor), outcome.form) if outcome.form else None
    effect = Effect(
        0, name, label, use.basic, rank=use.rank or 0, modifiers=outcome.modifiers, extra_damage=outcome.extra_damage,
        forbids=(*outcome.forbids, "spell") if form and form.battle else outcome.forbids,
        ends_on=(*outcome.ends_on, "unconscious", "encounter") if exclusive == "stance" else outcome.ends_on,
        subject=step.subject, exposes=outcome.exposes, held=outcome.held, aura=outcome.aura, form=form,
        exclusive=exclusive, dc=use.entry_dc, **clocked,
    )  # fmt: skip
    return begin(play, step.bearer, effect, rule, outcome.conditions, dc or None)

"""The few results of basic actions that an outcome's fields cannot say."""

from collections.abc import Callable

from msgspec.structs import replace

from turnlog.events.facts import ActionsSet, Moved
from turnlog.events.steps import Chore, Elapse, Occasion, Suffer, Use
from turnlog.projections.state import Creature
from turnlog.referee.gear.inventory import damage_item, let_fall, refit
from turnlog.referee.gear.supplies import reload
from turnlog.referee.health import persistent
from turnlog.referee.health.damage import damage_pending
from turnlog.referee.health.dying import wake
from turnlog.referee.lasting.effects import mark
from turnlog.referee.lasting.ending import break_free, end, end_named, let_go
from turnlog.referee.play import Play, chore
from turnlog.referee.reactions.interrupts import lessen, waiting_blow
from turnlog.rules.degrees import CRITICAL_FAILURE, CRITICAL_SUCCESS, SUCCESS
from turnlog.rules.durations import ROUNDS_IN, Lasts
from turnlog.rules.gear.carrying import label_of
from turnlog.rules.modifiers import Modifier
from turnlog.rules.powers.abilities import Ability, Outcome, Trigger
from turnlog.rules.tables.damage_types import GROUP

Procedure = Callable[[Play, Use, Creature, Creature], None]
PROCEDURES: dict[str, Procedure] = {}
_THIS_TURN = Lasts("this-turn")


def procedure(work: Procedure) -> Procedure:
    PROCEDURES[work.__name__.strip("_").replace("_", "-")] = work
    return work


@procedure
def _shield_block(play: Play, use: Use, actor: Creature, bearer: Creature) -> None:
    shield, index = actor.sheet.shield, waiting_blow(play, actor.id)
    if shield is None or index is None:
        return
    pending = play.agenda[index]
    assert isinstance(pending, Suffer)
    physical = sum(each.amount for each in pending.blow.instances if GROUP.get(each.type) == "physical")
    stopped = min(shield.hardness, physical, damage_pending(pending))
    lessen(play, index, stopped, "Shield Block")
    if item := actor.profile.outfit.shield_item:
        damage_item(play, actor.id, item, damage_pending(pending) - stopped, "shield-block", past_hardness=True)
        return
    left = max(0, actor.resources["shield_hp"] - damage_pending(pending) + stopped)
    play.set_resource(actor.id, "shield_hp", left, "shield-block")
    if 2 * left <= shield.hp:
        play.note(actor.id, f"has a {'broken' if left else 'destroyed'} shield", "shield-block")
        end_named(play, actor.id, "raise-a-shield", "shield-block")


@procedure
def _reload(play: Play, use: Use, actor: Creature, bearer: Creature) -> None:
    if use.weapon in actor.sheet.strikes:
        play.attempt(lambda: reload(play, actor, use.weapon or ""))


@procedure
def _knock_away(play: Play, use: Use, actor: Creature, bearer: Creature) -> None:
    item = bearer.profile.gear.get(use.detail or "")
    if use.detail and item and item.carried == "held":
        play.note(bearer.id, f"drops the {label_of(use.detail, item)}", "disarm")
        let_fall(play, bearer.id, use.detail, bearer.at, "disarm")
        refit(play, bearer.id)


@procedure
def _refocus(play: Play, use: Use, actor: Creature, bearer: Creature) -> None:
    _take_ten_minutes(play, use, actor, bearer)
    play.then(Chore("regain_focus", actor.id))


@procedure
def _take_ten_minutes(play: Play, use: Use, actor: Creature, bearer: Creature) -> None:
    play.then(Elapse(10 * ROUNDS_IN["minute"]))


@procedure
def _take_a_day_of_work(play: Play, use: Use, actor: Creature, bearer: Creature) -> None:
    play.then(Elapse(8 * ROUNDS_IN["hour"]))


@procedure
def _forfeit_actions(play: Play, use: Use, actor: Creature, bearer: Creature) -> None:
    if actor.actions:
        play.emit(ActionsSet(actor.id, 0, actor.reaction, rule=use.id))


@procedure
def _provoke(play: Play, use: Use, actor: Creature, bearer: Creature) -> None:
    play.then(Occasion(("moves",), actor.id))


@chore
def regain_focus(play: Play, creature: Creature, _: int) -> None:
    play.set_resource(creature.id, "focus", creature.resources["focus"] + 1, "refocus")
    if not play.game.switches.refocus_repeats:
        mark(play, creature.id, "refocused", "Refocused", Lasts("daily"), "refocus")


@procedure
def _let_go(play: Play, use: Use, actor: Creature, bearer: Creature) -> None:
    let_go(play, actor.id, None if bearer.id == actor.id else bearer.id)


@procedure
def _break_free(play: Play, use: Use, actor: Creature, bearer: Creature) -> None:
    break_free(play, actor.id, "escape")
    for name in ("grabbed", "restrained", "immobilized"):
        end_named(play, actor.id, name, "escape")


@procedure
def _wake(play: Play, use: Use, actor: Creature, bearer: Creature) -> None:
    if bearer.hp:
        wake(play, bearer.id)


@procedure
def _recover_from_persistent(play: Play, use: Use, actor: Creature, bearer: Creature) -> None:
    for grant in bearer.profile.grants:
        if grant.damage and grant.damage.type == use.detail:
            persistent.try_to_recover(play, bearer, grant, use.activity.dc or 15)


@procedure
def _stanch(play: Play, use: Use, actor: Creature, bearer: Creature) -> None:
    _recover_from_persistent(play, replace(use, activity=replace(use.activity, dc=10)), actor, bearer)


@procedure
def _bleed_now(play: Play, use: Use, actor: Creature, bearer: Creature) -> None:
    persistent.take(play, bearer, [g for g in bearer.profile.grants if g.damage and g.damage.type == "bleed"])


@procedure
def _prepare_aid(play: Play, use: Use, actor: Creature, bearer: Creature) -> None:
    stat = use.detail or "attack"
    best = {"master": 3, "legendary": 4}.get(actor.sheet.proficiencies.get(stat, ""), 2)

    def helps(value: int) -> Outcome:
        return Outcome(modifiers=(Modifier("checks", "circumstance", value),), ends_on=("checking",), lasts=_THIS_TURN)

    weapon = actor.sheet.strikes.get(use.weapon or "")
    reaction = Ability(
        name="Aid", trigger=Trigger(("attempts",), "marked", aim="them"), targets=1,
        check=None if weapon else stat, attack=(weapon.attack or 0) if weapon else False,
        dc=play.game.switches.aid_dc if use.activity.dc is None else use.activity.dc,
        outcomes={CRITICAL_SUCCESS: helps(best), SUCCESS: helps(1), CRITICAL_FAILURE: helps(-1)},
    )  # fmt: skip
    label = f"Ready to Aid {bearer.name}"
    mark(play, actor.id, "aid", label, Lasts("source-turn-start"), "aid", subject=bearer.id, reaction=reaction)


@procedure
def _command_minion(play: Play, use: Use, actor: Creature, bearer: Creature) -> None:
    give_orders(play, bearer, "minion")


def give_orders(play: Play, minion: Creature, rule: str) -> None:
    if play.game.encounter:
        mark(play, minion.id, "commanded", "Commanded", _THIS_TURN, rule)
        play.edition.turns.give_actions(play, minion, 2, False, rule)


@procedure
def _command_animal(play: Play, use: Use, actor: Creature, bearer: Creature) -> None:
    if play.game.encounter:
        mark(play, bearer.id, "commanded", "Commanded", _THIS_TURN, "command-an-animal")
        play.emit(ActionsSet(bearer.id, bearer.actions + 1, bearer.reaction, rule="command-an-animal"))


@procedure
def _mount(play: Play, use: Use, actor: Creature, bearer: Creature) -> None:
    unsteady = (Modifier("reflex", "circumstance", -2),)
    mark(play, actor.id, "mount", f"Riding {bearer.name}", None, "mount", subject=bearer.id, modifiers=unsteady)
    mark(play, bearer.id, "ridden", f"Ridden by {actor.name}", None, "mount", subject=actor.id)
    if bearer.at:
        play.emit(Moved(actor.id, (bearer.at,), rule="mount"))


@procedure
def _dismount(play: Play, use: Use, actor: Creature, bearer: Creature) -> None:
    riding = actor.profile.mark("mount")
    if riding and riding.subject:
        end(play, actor.id, riding, "dismount")
        end_named(play, riding.subject, "ridden", "dismount")
    if use.to:
        play.emit(Moved(actor.id, (use.to,), rule="dismount"))


@procedure
def _disable(play: Play, use: Use, actor: Creature, bearer: Creature) -> None:
    hazard, done = bearer.sheet.hazard, play.creature(bearer.id).resources.get("disabling", 0) + 1
    if hazard and done <= hazard.successes:
        play.set_resource(bearer.id, "disabling", done, "hazard")
        if done == hazard.successes:
            mark(play, bearer.id, "disabled", "Disabled", None, "hazard", forbids=("acting",))


@procedure
def _disable_twice(play: Play, use: Use, actor: Creature, bearer: Creature) -> None:
    _disable(play, use, actor, bearer)
    _disable(play, use, actor, bearer)

"""The gain, lose, change and afflict operations."""

from msgspec.structs import replace

from turnlog.events.records import Grant
from turnlog.events.steps import Contract
from turnlog.projections.state import Creature
from turnlog.referee.activation import save_dc
from turnlog.referee.edition import edition_of
from turnlog.referee.effects.conditions import change, gain
from turnlog.referee.effects.effects import FOUGHT_OFF, timing
from turnlog.referee.effects.ending import end, end_named, let_go
from turnlog.referee.health.dying import shift_dying
from turnlog.referee.operations.running import Running, performs
from turnlog.rules.language.operations import Afflict, ChangeCondition, GainCondition, LoseCondition
from turnlog.rules.modifiers import total_of


def escape_dc(run: Running, target: Creature) -> int | None:
    """The DC to fight a condition off is that of the save or spell that gave it."""
    written = run.step.bound.get("dc")
    if run.act.rank is None and not written:
        return None
    return total_of(save_dc(run.context(target), run.act, int(written) if written else None).terms) or None


_IMMUNITY = "immunity-to-"


@performs(GainCondition)
def _gain(run: Running, operation: GainCondition) -> None:
    res, act, name = run.res, run.act, run.name(operation.condition)
    for target in run.targets:
        value = max(0, min(10_000, operation.value.of(run.context(target)))) if operation.value else True
        if operation.held:
            let_go(res, act.actor, target.id, but=run.act.began)
        clocked = timing(res, run.lasts(operation.lasts, target), act.actor, target.id)
        dc = escape_dc(run, target) if name in FOUGHT_OFF else None
        dc = max(0, min(10_000, operation.dc.of(run.context(target)))) if operation.dc else dc
        gain(
            res,
            target.id,
            name,
            value,
            act.rule,
            Grant(0, "", held=operation.held, dc=dc, only=operation.only, rank=act.rank or 0, **clocked),
            operation.gently,
        )


@performs(LoseCondition)
def _lose(run: Running, operation: LoseCondition) -> None:
    res, rule, name = run.res, run.act.rule, run.name(operation.name)
    for target in run.targets:
        if name == "dying":
            edition_of(res.game).health.stop_dying(res, target.id, rule)
        elif name.startswith(_IMMUNITY):
            end_named(res, target.id, f"immune:{name.removeprefix(_IMMUNITY)}:{run.act.actor}", rule)
        else:
            end_named(res, target.id, name, rule)
        for grant in target.profile.grants:
            if grant.damage and name in (f"persistent {grant.damage.type}", "persistent"):
                end(res, target.id, grant, rule)
        for effect in [each for each in target.profile.effects if each.name == name and not run.act.basic]:
            end(res, target.id, effect, rule)


@performs(ChangeCondition)
def _change(run: Running, operation: ChangeCondition) -> None:
    name = run.name(operation.condition)
    for target in run.targets:
        by = operation.by.of(run.context(target))
        if name == "dying" and target.profile.book.conditions[name].valued:
            shift_dying(run.res, target, by, run.act.rule)
        else:
            change(run.res, target.id, name, by, run.act.rule)


@performs(Afflict)
def _afflict(run: Running, operation: Afflict) -> None:
    for target in run.targets:
        own = {"dc": max(0, min(1000, operation.dc.of(run.context(target))))} if operation.dc else {}
        run.res.then(Contract(target.id, replace(operation.affliction, **own), run.act.actor, operation.stage))

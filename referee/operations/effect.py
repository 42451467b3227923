"""The effect and immune operations: each leaves something with a clock."""

from msgspec.structs import replace

from turnlog.events.records import Effect
from turnlog.projections.state import Creature
from turnlog.referee.activation import base_dc
from turnlog.referee.effects.effects import begin, mark, timing
from turnlog.referee.effects.ending import let_go
from turnlog.referee.effects.upholding import OWN_ATTACK, has_sustained
from turnlog.referee.health.healing import give_temp_hp
from turnlog.referee.operations.conditions import escape_dc
from turnlog.referee.operations.flow import MARKED
from turnlog.referee.operations.reaching import immunity_to
from turnlog.referee.operations.running import Running, performs
from turnlog.rules.data import CreatureId
from turnlog.rules.durations import Lasts
from turnlog.rules.language.operations import ApplyEffect, MakeImmune
from turnlog.rules.language.rules import Forbid, ModifierRule
from turnlog.rules.language.shorthand import only_with
from turnlog.rules.modifiers import total_of
from turnlog.rules.powers.abilities import Ability
from turnlog.rules.powers.forms import Form

_OF_THE_MOMENT = ("rank", "dc", "targets", "margin", "hits", "moved", "amount", "dealt")
_OF_A_BASIC_ACTION = (*_OF_THE_MOMENT, "weapon", "detail")


def kept(run: Running) -> dict[str, int | str]:
    passing = _OF_A_BASIC_ACTION if run.act.basic else _OF_THE_MOMENT
    return {name: value for name, value in run.act.bound.items() if name not in passing and " " not in name}


def _form(run: Running, written: str | Form | None) -> Form | None:
    """A weapon's hit names a form of the item's. A lasting area may outlive the sheet or item that held its form."""
    if not isinstance(written, str):
        return written
    items = (each for item in run.actor.profile.gear.values() for each in (item, *item.upgrades.values()))
    holders, name = (run.act.forms, run.actor.sheet.forms, *(each.forms for each in items)), run.name(written)
    return next((forms[name] for forms in holders if name in forms), None)


@performs(ApplyEffect)
def _apply(run: Running, operation: ApplyEffect) -> None:
    for target in run.targets:
        _leave(run, operation, target)


def _when_sustained(run: Running, operation: ApplyEffect) -> Ability | None:
    if not operation.on_sustain:
        return None
    return Ability(
        traits=run.act.traits, range=operation.sustain_range, operations=operation.on_sustain,
        once_per="round" if operation.sustain_once else None,
    )  # fmt: skip


def _leave(run: Running, operation: ApplyEffect, target: Creature) -> None:
    """A basic action leaves only a mark."""
    res, act, context, form = run.res, run.act, run.context(target), _form(run, operation.form)
    if operation.held:
        let_go(res, act.actor, target.id, but=act.began)
    exclusive = next((trait for trait in ("stance", "polymorph") if trait in act.traits), None)
    plain = all(isinstance(each, ModifierRule) and "dc" not in each.value.numbers for each in operation.rules)
    later = operation.until or operation.on_end or operation.on_sustain
    plain = plain and not later and "escape" not in operation.ends_on
    weapon = [f"with:{act.weapon}"] if operation.for_weapon and act.weapon else []
    rules = [only_with(each, *weapon) for each in operation.rules] if weapon else operation.rules
    values = {name: each.of(context) for name, each in operation.values.items()}
    marked = run.present.id if operation.to == "self" and run.present else act.actor
    effect = Effect(
        0, run.name(operation.name or "") or act.id, operation.label or act.label, act.basic,
        rank=int(act.bound.get("rank", 0)), held=operation.held, form=form, exclusive=exclusive,
        rules=(*rules, *[Forbid(actions=("spell",))] * bool(form and form.battle)),
        ends_on=(*operation.ends_on, "unconscious", "encounter") if exclusive == "stance" else operation.ends_on,
        subject=CreatureId(str(act.bound.get(MARKED, marked))),
        dc=act.own_dc if plain or act.basic else int(context.bound.get("dc", 0)) or base_dc(act, run.actor),
        bound=(kept(run) if operation.rules or later else {}) | values,
        until=operation.until, on_end=operation.on_end, on_sustain=_when_sustained(run, operation),
        **timing(res, run.lasts(operation.lasts, target), act.actor, target.id),
    )  # fmt: skip
    if operation.dc:
        effect = replace(effect, dc=operation.dc.of(context))
    if operation.on_sustain and act.own_attack is not None:
        effect = replace(effect, bound=effect.bound | {OWN_ATTACK: act.own_attack})
    if operation.sustain_once:
        has_sustained(res, act.actor, effect.name, effect.label)
    conditions = {run.name(name): max(0, value.of(context)) or True for name, value in operation.conditions.items()}
    begun = begin(res, target.id, effect, act.rule, conditions, escape_dc(run, target) if conditions else None)
    if operation.temp_hp:
        give_temp_hp(res, target.id, max(0, operation.temp_hp.of(context)), effect=begun)


@performs(MakeImmune)
def _make_immune(run: Running, operation: MakeImmune) -> None:
    act = run.act
    label = f"Immune to {act.label}" if operation.anyone else f"Immune to {run.actor.name}'s {act.label}"
    for target in [each for each in run.targets if not each.dead]:
        name, lasts = immunity_to(act, operation.anyone), run.lasts(operation.lasts, target)
        sides = (run.context(target), run.context(target).defending())
        if minutes := [total for each in sides if (total := total_of(each.modifiers(("immunity-minutes",)))) > 0]:
            lasts = Lasts.parse(f"{min(minutes)} minutes")
        mark(run.res, target.id, name, label, lasts, "temporary-immunity", source=act.actor)

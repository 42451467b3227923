"""Bleeding, burning, and what other conditions set off."""

from turnlog.events.facts import AmountRolled, ConditionGained, HitPointsChanged
from turnlog.events.records import Grant, Persistent
from turnlog.events.steps import Blow, Chore, Land, Use
from turnlog.projections.state import Creature
from turnlog.projections.statistics import check_terms, maximum_hp, maximum_sp
from turnlog.referee.actions.procedures import procedure
from turnlog.referee.editions.first import dying
from turnlog.referee.editions.first.turns import cut_short
from turnlog.referee.health.dying import die
from turnlog.referee.lasting.conditions import gain
from turnlog.referee.lasting.ending import end, end_named, let_go
from turnlog.referee.play import Play, chore
from turnlog.referee.rolls import Difficulty, degree_of, roll_check, roll_part
from turnlog.rules.damage import Instance, is_immune, merged, shared
from turnlog.rules.data import CreatureId
from turnlog.rules.degrees import SUCCESSES
from turnlog.rules.dice import Formula
from turnlog.rules.editions.first.arithmetic import score_of
from turnlog.rules.editions.first.conditions import DAMAGED, DRAINED, modifier_lost
from turnlog.rules.modifiers import Modifier

_BURNED, _TRIES = "count:burned", "count:tries"
_ON_FIRE = Formula(1, 6)


def ongoing_damage(play: Play, target: CreatureId, damage: Persistent, source: CreatureId | None) -> None:
    """Whatever is not bleeding works as burning does, acid included."""
    before, name = play.creature(target), "bleeding" if damage.type == "bleed" else "burning"
    if name in before.sheet.immunities or is_immune(before.sheet, damage.type):
        play.note(target, f"is immune to {name}", "immunity")
    else:
        play.emit(ConditionGained(target, Grant(play.game.last_id + 1, name, source=source, damage=damage), name))
        after_a_condition(play, before, name, True)


def _sources(creature: Creature, name: str, usual_type: str) -> list[Persistent]:
    grants = [grant for grant in creature.profile.grants if grant.condition == name]
    return [
        each.damage or Persistent(Formula(bonus=each.value) if each.value else _ON_FIRE, usual_type) for each in grants
    ]


def _suffer(play: Play, creature: Creature, name: str, sources: list[Persistent]) -> int:
    parts = tuple(roll_part(play, creature.id, name, each.formula, each.type) for each in sources)
    instances = merged(
        instance
        for source, part in zip(sources, parts, strict=True)
        for instance in shared((Instance(source.type, max(1, part.total)),), source.share, 1)
    )
    total = sum(each.amount for each in instances)
    if any(part.formula.count for part in parts):
        play.emit(AmountRolled(creature.id, "damage", parts, total, name))
    play.then(Land(Blow(creature.id, instances, rule=name)))
    return total


@chore
def bleed(play: Play, creature: Creature, _: int) -> None:
    if sources := _sources(creature, "bleeding", "bleed"):
        _suffer(play, creature, "bleeding", [max(sources, key=lambda each: each.formula.average)])


@chore
def burn(play: Play, creature: Creature, _: int) -> None:
    if sources := _sources(creature, "burning", "fire"):
        play.set_resource(creature.id, _BURNED, _suffer(play, creature, "burning", sources), "burning")


@chore
def fight_the_flames(play: Play, creature: Creature, bonus: int) -> None:
    """There is no DC until the fire has done some damage."""
    tries, burned = creature.resources.get(_TRIES, 0), creature.resources.get(_BURNED)
    if "burning" not in creature.profile.conditions or (burned is None and not bonus):
        return
    helps = {"earlier tries": 2 * tries, "smothering": bonus}
    extra = [Modifier("reflex", "untyped", value, (), source) for source, value in helps.items() if value]
    terms, dc = check_terms(creature, "reflex", ("against:fire",), extra), Difficulty.fixed(10 + (burned or 0), True)
    if degree_of(roll_check(play, creature, "reflex", "Reflex against burning", "burning", terms, dc)) in SUCCESSES:
        end_named(play, creature.id, "burning", "burning")
    else:
        play.set_resource(creature.id, _TRIES, tries + 1, "burning")


@procedure
def _smother(play: Play, use: Use, actor: Creature, bearer: Creature) -> None:
    fight_the_flames(play, actor, 4)


def after_healing(play: Play, before: Creature) -> None:
    end_named(play, before.id, "bleeding", "healing")


def after_a_condition(play: Play, before: Creature, name: str, worse: bool) -> None:
    creature = play.creature(before.id)
    if name in DAMAGED or name in DRAINED or name == "negative-levels":
        _weaken(play, before, creature, name)
    elif not worse:
        return
    elif name == "dying":
        dying.has_begun_dying(play, creature)
    elif name == "stable":
        dying.has_stabilized(play, creature)
    elif name == "burning" and name not in before.profile.conditions:
        for count in (_BURNED, _TRIES):
            play.set_resource(creature.id, count, None, name)
    elif name in ("stunned", "panicked"):
        let_go(play, creature.id)
        play.then(*([Chore("drop_everything", creature.id)] if creature.profile.gear else ()))
    elif name in ("staggered", "nauseated") and name not in before.profile.conditions and creature.actions:
        cut_short(play, creature, name)


def _weaken(play: Play, before: Creature, creature: Creature, name: str) -> None:
    sheet, value, attribute = creature.sheet, creature.profile.value_of(name), DAMAGED.get(name) or DRAINED.get(name)
    if creature.hp > maximum_hp(creature):
        play.emit(HitPointsChanged(creature.id, maximum_hp(creature) - creature.hp, maximum_hp(creature), name))
    play.set_resource(creature.id, "sp", min(creature.resources["sp"], maximum_sp(creature)), name)
    if attribute is None:
        if value >= max(1, sheet.level):
            die(play, creature.id, name)
        return
    lost = modifier_lost(sheet, name, value) - modifier_lost(sheet, name, before.profile.value_of(name))
    if attribute == sheet.key_ability and lost > 0:
        play.set_resource(creature.id, "rp", max(0, creature.resources["rp"] - lost), name)
    both = [each for each, of in (DAMAGED | DRAINED).items() if of == attribute]
    grants = [grant for grant in creature.profile.grants if grant.condition in both]
    comas = [
        each
        for each in creature.profile.grants
        if each.condition == "comatose" and each.parent in {g.id for g in grants}
    ]
    if sum(map(creature.profile.value_of, both)) < score_of(sheet, attribute):
        for coma in comas:
            end(play, creature.id, coma, name)
    elif attribute == "con":
        die(play, creature.id, name)
    elif grants and not comas:
        gain(play, creature.id, "comatose", True, name, Grant(0, "", parent=grants[-1].id))

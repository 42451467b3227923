"""An aura follows its bearer: whoever stands in it holds its effect, and loses that on leaving."""

from msgspec.structs import replace

from turnlog.events.facts import EffectChanged
from turnlog.events.records import Effect, Grant
from turnlog.projections import positions
from turnlog.projections.active_rules import source_of
from turnlog.projections.context import Context
from turnlog.projections.defenses import immune_trait
from turnlog.projections.detection import is_fogged, lurks
from turnlog.projections.state import Creature, Game
from turnlog.projections.zones import LaidZone
from turnlog.referee.effects.conditions import gain
from turnlog.referee.effects.effects import begin
from turnlog.referee.effects.ending import end
from turnlog.referee.registry import named_step
from turnlog.referee.resolution import Resolution
from turnlog.rules.language.index import Source
from turnlog.rules.language.rules import GrantedCondition, ModifierRule
from turnlog.rules.powers.abilities import Aura


def _reaches(game: Game, bearer: Creature, aura: Aura, other: Creature) -> bool:
    concerned = aura.concerns(other.side == bearer.side, other.id != bearer.id)
    near = concerned and positions.within(bearer, other, aura.feet) and positions.line_of_effect(game, bearer, other)
    return near and not immune_trait(Context(game, other, bearer), aura.traits)


def _strength(bearer: Creature, source: Source, aura: Aura) -> int:
    sizes = (each.value.of(bearer.profile.scope(source)) for each in aura.rules if isinstance(each, ModifierRule))
    return sum(map(abs, sizes)) + sum(aura.conditions.values())


def _due(game: Game, bearers: list[Creature], creature: Creature) -> dict[str, Effect]:
    """Of one name, the strongest. That of a foe who is out of sight has no name to give away."""
    reaching = [
        (each, *aura) for each in bearers for aura in each.profile.auras if _reaches(game, each, aura[1], creature)
    ]
    due: dict[str, Effect] = {}
    for bearer, source, aura in {
        each[1].id: each for each in sorted(reaching, key=lambda each: _strength(*each))
    }.values():
        unseen = not bearer.sheet.pc and (lurks(bearer) or is_fogged(game, bearer))
        name, label = (f"unknown-{len(due) + 1}", "something unseen") if unseen else (source.id, source.label)
        within = replace(aura, feet=5, rules=())  # it is the same effect when the aura grows
        due[f"aura:{name}"] = Effect(
            0, f"aura:{name}", f"In the aura of {label}", within=within, rules=aura.rules, bound=dict(source.bound)
        )
    for zone in [each for each in game.ground.zones if each.terms.rules or each.terms.conditions]:
        due |= _inside(game, zone, creature)
    for rule, own in Context(game, creature).rules(GrantedCondition):
        name, given = (
            f"granted:{own.source.id}:{rule.condition}",
            {rule.condition: rule.value.of(own) if rule.value else True},
        )
        due[name] = Effect(0, name, own.source.label, True, within=Aura(5, conditions=given), forbids=rule.forbids)
    return due


def _inside(game: Game, zone: LaidZone, creature: Creature) -> dict[str, Effect]:
    maker, activity = game.creatures[zone.maker], zone.area.activity
    concerned = zone.concerns(creature.side == maker.side)
    if not (concerned and zone.holds(creature.space)) or immune_trait(Context(game, creature, maker), activity.traits):
        return {}
    effect, name = next(each for each in maker.profile.effects if each.id == zone.id), f"aura:{zone.name}"
    bound = {"rank": effect.rank, "allied": int(creature.side == maker.side), **effect.bound}
    given = {key: each.of(Context(game, maker, creature, bound=bound)) for key, each in zone.terms.conditions.items()}
    within = Aura(5, conditions=given)
    return {name: Effect(0, name, f"In {effect.label}", within=within, rules=zone.terms.rules, bound=bound)}


def end_what_has_lapsed(res: Resolution) -> None:
    """One's end may bring on another's."""
    while lapsed := [
        (creature.id, effect)
        for creature in res.game.creatures.values()
        for effect in creature.profile.effects
        if effect.until and effect.until.holds(_own_context(res.game, creature, effect))
    ]:
        for bearer, effect in lapsed:
            end(res, bearer, effect, "duration")


def _own_context(game: Game, bearer: Creature, effect: Effect) -> Context:
    return Context(game, bearer, game.creatures.get(effect.subject or bearer.id), source=source_of(effect))


def settle_auras(res: Resolution) -> None:
    game = res.game
    bearers = [each for each in game.creatures.values() if not each.dead and each.profile.auras]
    for creature in [each for each in game.creatures.values() if not each.dead]:
        due = _due(game, bearers, creature)
        for effect in [each for each in creature.profile.effects if each.within]:
            wanted = due.get(effect.name)
            if effect.within and wanted and (wanted.within, wanted.rules) == (effect.within, effect.rules):
                del due[effect.name]
                _renew(res, creature, effect, effect.within)
                if wanted.bound != effect.bound:
                    res.emit(EffectChanged(creature.id, effect.id, wanted.bound))
            else:
                end(res, creature.id, effect, "aura")
        for effect in due.values():
            begin(res, creature.id, effect, "aura", effect.within.conditions if effect.within else {})


def _renew(res: Resolution, creature: Creature, effect: Effect, aura: Aura) -> None:
    """A condition may fade or be shaken off, but not below what its rule gives. Of an aura's, only fear returns."""
    for name, value in aura.conditions.items():
        kept = effect.mark or name == "frightened"
        lacking = name not in creature.profile.conditions or (
            value is not True and creature.profile.value_of(name) < value
        )
        if kept and lacking and name not in creature.sheet.immunities:
            gain(res, creature.id, name, value, "aura", Grant(0, "", parent=effect.id))


@named_step("aura_ends")
def aura_ends(res: Resolution, creature: Creature, _: int) -> None:
    settle_auras(res)

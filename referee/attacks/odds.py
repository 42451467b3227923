"""The modifier and the DC of any attack roll, by weapon or by spell."""

from typing import NamedTuple

from msgspec.structs import replace

from turnlog.events.steps import Activation
from turnlog.projections import positions, statistics
from turnlog.projections.context import Context
from turnlog.projections.state import Creature, Game
from turnlog.projections.statistics import Statistic
from turnlog.referee.activation import context_of, defense_of
from turnlog.referee.attacks.imposing import imposed
from turnlog.referee.attacks.weapons import armed, is_nonlethal, range_penalty
from turnlog.referee.edition import edition_of
from turnlog.referee.rolls import Difficulty
from turnlog.rules.degrees import ATTACK_PENALTIES, multiple_attack_penalty
from turnlog.rules.gear.arms import Weapon
from turnlog.rules.language.operations import AttackRoll
from turnlog.rules.language.rules import Impose
from turnlog.rules.modifiers import Modifier, Term
from turnlog.rules.tables.damage_types import DAMAGE_TYPES
from turnlog.rules.tables.statistics import SPELL_ATTACK


class Odds(NamedTuple):
    statistic: Statistic
    dc: Difficulty | None
    against_armor: bool  # and not against a fixed DC


def as_ruled(game: Game, act: Activation, target: Creature) -> Game:
    """Cover given by hand replaces what the walls say, of sight too."""
    if act.strike and act.strike.cover and not positions.line_of_effect(game, game.creatures[act.actor], target):
        return replace(game, ground=game.ground.redrawn(replace(game.ground.map, walls=(), doors=())))
    return game


def attack_context(game: Game, act: Activation, operation: AttackRoll, target: Creature) -> Context:
    context = context_of(as_ruled(game, act, target), act, target)
    context = armed(context, act) if operation.weapon else context.tagged("ranged" if act.ranged else "melee")
    return imposed(context, context.defending(), "attacker") if target.profile.rules.find(Impose) else context


def attack_penalty(act: Activation, weapon: Weapon | None, to: str) -> list[Modifier]:
    if not act.earlier_attacks or "attack" not in act.traits:
        return []
    source = ATTACK_PENALTIES[act.earlier_attacks > 1]
    agile = "agile" in act.traits or (weapon is not None and "agile" in weapon.traits)
    return [Modifier(to, "untyped", multiple_attack_penalty(act.earlier_attacks, agile), (), source)]


def attack_roll(game: Game, act: Activation, operation: AttackRoll, target: Creature) -> Statistic:
    """Work out only what is added to the die."""
    return _roll_and_fixed_dc(game, act, operation, target)[0]


def _roll_and_fixed_dc(
    game: Game, act: Activation, operation: AttackRoll, target: Creature
) -> tuple[Statistic, int | None]:
    context, rules = attack_context(game, act, operation, target), edition_of(game).attacks
    held = context.weapon if operation.weapon != "damage" else None
    dc = operation.dc.of(context) if operation.dc and act.dc is None else act.dc
    extra = attack_penalty(act, held.weapon if held else None, "attack") + (rules.edge(context) if dc is None else [])
    if held:
        awkward = act.strike is not None and is_nonlethal(act.strike, held) != ("nonlethal" in held.traits)
        awkward = awkward and not context.ignores("lethality-penalty")
        rolled = rules.weapon_attack(context, held, extra + range_penalty(held), awkward)
    else:
        rolled = _without_a_weapon(context, act, operation, extra)
    if context.ignores("circumstance-penalties"):
        rolled = replace(rolled, terms=[e for e in rolled.terms if e.type != "circumstance" or e.value > 0])
    return rolled, dc


def odds_of(game: Game, act: Activation, operation: AttackRoll, target: Creature) -> Odds:
    rolled, dc = _roll_and_fixed_dc(game, act, operation, target)
    if dc is not None:
        return Odds(rolled, Difficulty.fixed(dc, act.open_dc), False)
    context = rolled.context
    held = context.weapon if operation.weapon != "damage" else None
    against = opposed_by(context, act, operation.against or (held.weapon.against if held else None))
    harder = [Term("combat maneuver", operation.harder)] if operation.harder else []
    return Odds(rolled, replace(against, terms=[*against.terms, *harder]) if harder else against, True)


def _without_a_weapon(context: Context, act: Activation, operation: AttackRoll, extra: list[Modifier]) -> Statistic:
    if operation.modifier:
        base = Term(act.label, operation.modifier.of(context), "base")
    else:
        usual = statistics.spell_attack_base(context.actor.sheet) or 0
        base = Term("spell attack", usual if act.own_attack is None else act.own_attack, "base")
    selectors = SPELL_ATTACK if act.rank or not operation.modifier else ("attack", "checks")
    return Statistic(context, "attack", selectors, [base, *context.modifiers(selectors, extra)])


def opposed_by(context: Context, act: Activation, against: str | None) -> Difficulty:
    """Work out the target's armour class, or the DC of one of its statistics."""
    game, target, strike, held = context.game, context.target, act.strike, context.weapon
    assert target
    defense = defense_of(context, act.modifiers)
    if context.has_rules:
        defense = imposed(defense, context, "target")
    if against and against not in game.book.armor_classes:
        return Difficulty(statistics.dc_terms(defense, against), target.id)
    if held and strike:
        first, *others = [part.type for part in held.weapon.damage.parts]
        types = [strike.damage_type or first, *others]
    else:
        types = [each for each in act.tags if each in DAMAGE_TYPES and act.deals_damage]
    cover = (strike and strike.cover) or positions.cover_from(game, context.actor, target)
    return Difficulty(edition_of(game).attacks.armor_class(context, defense, cover, types, against), target.id)

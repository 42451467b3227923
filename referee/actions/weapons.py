"""A weapon in use: what its traits and the situation do to the attack roll and to the damage."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from msgspec import Struct

from turnlog.events.commands import Cover, Strike
from turnlog.events.steps import Attack
from turnlog.projections import positions
from turnlog.projections.detection import HIDDEN, detection, located_by_side
from turnlog.projections.state import Creature, Game
from turnlog.projections.statistics import ac_terms, facts_about, modifiers
from turnlog.referee.health.damage_rolls import Piece
from turnlog.referee.rolls import Difficulty
from turnlog.rules.data import Attribute
from turnlog.rules.degrees import multiple_attack_penalty, proficiency_bonus
from turnlog.rules.dice import DamagePart, Formula, next_larger_die
from turnlog.rules.gear.arms import RANK_FACTS, Weapon
from turnlog.rules.modifiers import Modifier, Term, holds
from turnlog.rules.space.reach import reach_of
from turnlog.rules.tables.specializations import DAMAGE_FOR_EACH_DIE
from turnlog.rules.tables.traits import attack_attribute, item_bonus, trait_values

_COVER: dict[Cover | None, int] = {None: 0, "none": 0, "lesser": 1, "partial": 1, "standard": 2, "greater": 4}


class Wielding(Struct, frozen=True, gc=False):
    id: str
    weapon: Weapon
    traits: dict[str, int]
    distance: int | None
    increment: int  # 0 in melee
    attribute: Attribute

    @property
    def label(self) -> str:
        return self.weapon.name or self.id

    @property
    def dice(self) -> int:
        return self.weapon.damage.parts[0].formula.count

    @property
    def attack_domains(self) -> tuple[str, ...]:
        return "attack", "checks", "ranged-attack" if self.increment else "melee-attack", f"{self.attribute}-based"

    @property
    def is_thrown(self) -> bool:
        return bool(self.increment) and ("thrown" in self.traits or self.weapon.category == "grenade")

    @property
    def adds_strength(self) -> bool:
        return not self.increment or ("thrown" in self.traits and "splash" not in self.traits)


class Shot(Struct, frozen=True, gc=False):
    """Any attack roll, by weapon or by spell."""

    actor: Creature
    target: Creature
    tags: Collection[str]
    damage_types: Collection[str]
    cover: Cover
    flanking: bool | None = None  # None: by the map
    one_off: Collection[Modifier] = ()
    against: str | None = None  # the armour class, where the damage is not to decide it


class Guard(NamedTuple):
    dc: Difficulty
    exposed: bool = False  # to this attacker, though not to all
    edge: Sequence[Modifier] = ()  # what position adds to the attack roll


def wielding(actor: Creature, target: Creature, name: str, thrown: bool = False) -> Wielding:
    """A melee weapon that can be thrown is, when the target is out of reach."""
    weapon = actor.sheet.strikes[name]
    traits, increment = trait_values(weapon.traits), weapon.range or 0
    if not increment and traits.get("thrown"):
        reaches = positions.in_reach(actor, target, reach_of(actor.sheet, weapon))
        increment = traits["thrown"] if thrown or not reaches else 0
    attribute = attack_attribute(actor.sheet.attributes, weapon.traits, bool(increment))
    distance = positions.distance(actor, target) if increment else None
    return Wielding(name, weapon, traits, distance, increment, attribute)


def usable_in_a_reaction(actor: Creature, target: Creature, only: str | None = None) -> list[str]:
    strikes = actor.sheet.strikes
    reaching = positions.melee_weapons_reaching(actor, target)
    return [name for name in reaching if only in (None, name) and "unwieldy" not in strikes[name].traits]


def is_nonlethal(strike: Strike, held: Wielding) -> bool:
    return "nonlethal" in held.traits if strike.nonlethal is None else strike.nonlethal


def exposure(game: Game, actor: Creature, target: Creature, melee: bool, flanking: bool | None) -> str | None:
    """Why the target is off-guard to this attacker, though not to all."""
    if "off-guard" in target.sheet.immunities:
        return None
    if melee and (positions.flanks(game, actor, target) if flanking is None else flanking):
        return "flanked"
    if melee and any(effect.exposes and effect.subject == actor.id for effect in target.profile.effects):
        return "feinted"
    if detection(game, target, actor) >= HIDDEN:
        return "cannot see the attacker"
    return None


def facts_between(actor: Creature, target: Creature, own: Collection[str]) -> set[str]:
    """What a `when` on the actor's side may ask."""
    side = "target:ally" if actor.side == target.side else "target:enemy"
    facts = {*own, side, f"versus:{target.id}", *facts_about(actor, "self"), *facts_about(target, "target")}
    if is_significant(target, actor):
        facts.add("target:significant")
    return facts


def is_significant(foe: Creature, to: Creature) -> bool:
    rating = foe.sheet.level if foe.sheet.cr is None else foe.sheet.challenge or 0
    return foe.side != to.side and rating > to.sheet.level - 4 and "insignificant" not in foe.sheet.traits


def is_in_danger(game: Game, creature: Creature) -> bool:
    """From a foe that it knows of, so that no refusal gives one away."""
    foes = (each for each in game.creatures.values() if is_significant(each, creature) and each.hp and not each.dead)
    return game.encounter is not None and any(located_by_side(game, creature.side, each) for each in foes)


def facts_against(target: Creature, actor: Creature, incoming: Collection[str]) -> set[str]:
    """And on the defender's side."""
    return facts_between(target, actor, [f"against:{fact}" for fact in incoming])


def armor_class(
    actor: Creature, target: Creature, incoming: Collection[str], exposed: str | None, cover: Cover | None,
    one_off: Collection[Modifier],
) -> Difficulty:  # fmt: skip
    extra = [each for each in one_off if each.to == "ac"]
    if exposed:
        extra.append(Modifier("ac", "circumstance", -2, (), exposed))
    if target.profile.mark("take-cover"):
        lying_low = "prone" in target.profile.conditions and "ranged" in incoming
        behind_a_shield = target.sheet.shield and target.sheet.shield.cover and target.profile.mark("raise-a-shield")
        cover = "greater" if lying_low or behind_a_shield or cover in ("standard", "greater") else "standard"
    if _COVER[cover]:
        extra.append(Modifier("ac", "circumstance", _COVER[cover], (), f"{cover} cover"))
    facts = facts_against(target, actor, incoming) if target.profile.modifiers or one_off else ()
    return Difficulty(ac_terms(target, facts, extra), target.id)


def guard(game: Game, shot: Shot) -> Guard:
    exposed = exposure(game, shot.actor, shot.target, "ranged" not in shot.tags, shot.flanking)
    return Guard(armor_class(shot.actor, shot.target, shot.tags, exposed, shot.cover, shot.one_off), bool(exposed))


def range_penalty(held: Wielding) -> list[Modifier]:
    beyond = (held.distance - 1) // held.increment if held.distance else 0
    return [Modifier("attack", "untyped", -2 * beyond, (), f"range increment {beyond + 1}")] if beyond else []


def penalty_for(earlier_attacks: int | None, agile: bool, to: str) -> list[Modifier]:
    if not earlier_attacks:
        return []
    source = "second attack" if earlier_attacks == 1 else "third or later attack"
    return [Modifier(to, "untyped", multiple_attack_penalty(earlier_attacks, agile), (), source)]


def strike_tags(held: Wielding) -> tuple[str, ...]:
    tags = ("strike", "attack", "ranged" if held.increment else "melee", f"with:{held.id}", *held.traits)
    return (*tags, RANK_FACTS[held.weapon.proficiency]) if held.weapon.proficiency in RANK_FACTS else tags


def attack_terms(
    actor: Creature,
    target: Creature,
    attack: Attack,
    held: Wielding,
    facts: Collection[str],
    edge: Sequence[Modifier] = (),
) -> list[Term]:
    sheet, weapon, traits = actor.sheet, held.weapon, held.traits
    extra = [*attack.strike.modifiers, *edge, *penalty_for(attack.earlier_attacks, "agile" in traits, "attack")]
    if weapon.attack is not None:
        base = [Term(held.label, weapon.attack, "base")]
    else:
        rank = weapon.proficiency or "untrained"
        base = [
            Term(held.attribute, sheet.attributes.get(held.attribute, 0), "attribute"),
            Term(f"{rank} with {held.label}", proficiency_bonus(rank, sheet.level), "proficiency"),
        ]
        source, bonus = item_bonus(weapon.traits)
        if bonus:
            extra.append(Modifier("attack", "item", bonus, (), source))
    extra += range_penalty(held)
    if traits or attack.strike.nonlethal:
        extra += _trait_modifiers(actor, target, attack, held)
    return base + modifiers(actor, held.attack_domains, facts, extra)


def _trait_modifiers(actor: Creature, target: Creature, attack: Attack, held: Wielding) -> list[Modifier]:
    traits = held.traits
    swings = [swing for swing in actor.tally.attacks if swing.weapon == held.id and attack.earlier_attacks is not None]
    applying = {
        ("volley", "untyped", -2): held.distance is not None and held.distance <= traits.get("volley", -1),
        ("sweep", "circumstance", 1): "sweep" in traits and any(swing.target != target.id for swing in swings),
        ("backswing", "circumstance", 1): "backswing" in traits and bool(swings) and not swings[-1].hit,
        ("kickback", "circumstance", -2): "kickback" in traits and actor.sheet.attributes.get("str", 2) < 2,
        ("against the weapon's lethality", "circumstance", -2): is_nonlethal(attack.strike, held)
        != ("nonlethal" in traits),
    }
    return [Modifier("attack", kind, value, (), source) for (source, kind, value), on in applying.items() if on]  # type: ignore[arg-type]


def damage_pieces(
    actor: Creature, target: Creature, attack: Attack, held: Wielding, facts: Collection[str], critical: bool
) -> list[Piece]:
    first, *others = held.weapon.damage.parts
    traits, strike, dice = held.traits, attack.strike, held.dice
    fatal = (traits.get("fatal") or (strike.two_handed and traits.get("fatal-aim"))) if critical and dice else 0
    sides = fatal or (strike.two_handed and traits.get("two-hand"))
    if not fatal and dice and any(term.value > 0 for term in modifiers(actor, ("die-size",), facts)):
        sides = next_larger_die(sides or first.formula.sides)
    if sides or strike.damage_type:
        formula = Formula(dice, sides or first.formula.sides, first.formula.bonus)
        first = DamagePart(formula, strike.damage_type or first.type, first.category)
    pieces = [Piece(held.label, part) for part in (first, *others)]

    def add(source: str, formula: Formula, category: str = "direct", doubles: bool = True) -> None:
        pieces.append(Piece(source, DamagePart(formula, "", category), doubles))  # type: ignore[arg-type]

    pieces += extra_damage(actor, facts)
    pieces += [Piece("the activity", part) for part in attack.extra_damage.parts] if attack.extra_damage else ()
    if "backstabber" in traits and "target:off-guard" in facts:
        add("backstabber", Formula(bonus=2 if item_bonus(held.weapon.traits)[1] >= 3 else 1), "precision")
    if "scatter" in traits:
        add("scatter", Formula(bonus=dice), "splash")
    if "razing" in traits and target.sheet.hazard:
        add("razing", Formula(bonus=2 * dice))
    if "boost" in traits and actor.profile.mark(f"boost:{held.id}"):
        add("boost", Formula(max(1, dice), traits["boost"]), doubles=False)
    if fatal:
        add("fatal", Formula(1, fatal), doubles=False)
    if critical and "deadly" in traits:
        listed = next(trait for trait in held.weapon.traits if trait.startswith("deadly-"))[7]
        add(
            "deadly",
            Formula(int(listed) if listed in "234" else max(1, min(dice - 1, 3)), traits["deadly"]),
            doubles=False,
        )
    if critical and held.weapon.specialization and strike.specialization and held.weapon.group in DAMAGE_FOR_EACH_DIE:
        add("critical specialization", Formula(bonus=DAMAGE_FOR_EACH_DIE[held.weapon.group] * dice), doubles=False)
    return pieces


def extra_damage(actor: Creature, facts: Collection[str]) -> list[Piece]:
    """What passive abilities, effects and gear add to a Strike."""
    if not actor.sheet.abilities and not actor.profile.effects and not actor.profile.gear:
        return []
    sources = [(each.name or name, each.extra_damage) for name, each in actor.sheet.abilities.items() if each.passive]
    sources += [(effect.label, effect.extra_damage) for effect in actor.profile.effects]
    sources += actor.profile.outfit.extra_damage.items()
    return [
        Piece(source, part)
        for source, extras in sources
        for extra in extras
        if holds(extra.when, facts)
        for part in extra.damage.parts
    ]


def damage_terms(actor: Creature, attack: Attack, held: Wielding, facts: Collection[str]) -> list[Term]:
    traits, extra = held.traits, list(attack.strike.modifiers)
    if traits and attack.earlier_attacks is not None:
        earlier = [swing.weapon for swing in actor.tally.attacks[:-1]]  # the last is this one
        if "forceful" in traits and held.id in earlier:
            extra.append(Modifier("damage", "circumstance", held.dice * min(2, earlier.count(held.id)), (), "forceful"))
        strikes = actor.sheet.strikes
        if "twin" in traits and any(
            name in earlier and "twin" in strikes[name].traits for name in strikes.keys() - {held.id}
        ):
            extra.append(Modifier("damage", "circumstance", held.dice, (), "twin"))
    strong = held.adds_strength or "propulsive" in traits
    domains = ("damage", "strike-damage", "str-damage") if strong else ("damage", "strike-damage")
    return _own_damage_terms(actor, held) + modifiers(actor, domains, facts, extra)


def _own_damage_terms(actor: Creature, held: Wielding) -> list[Term]:
    """A Strike that is given by its totals already holds these."""
    if held.weapon.attack is not None:
        return []
    strength = actor.sheet.attributes.get("str", 0)
    terms = [Term("kickback", 1)] if "kickback" in held.traits else []
    if held.adds_strength:
        return [Term("str", strength, "attribute"), *terms]
    if "propulsive" in held.traits:
        return [Term("propulsive", strength // 2 if strength > 0 else strength, "attribute"), *terms]
    return terms

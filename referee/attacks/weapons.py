"""Taking up a weapon for one attack: how it is used, and what its wielder's rules make of it."""

from msgspec.structs import replace

from turnlog.events.commands import Strike
from turnlog.events.steps import Activation
from turnlog.projections import positions
from turnlog.projections.context import Context
from turnlog.projections.state import Creature
from turnlog.projections.wielding import Wielding
from turnlog.referee.gear.supplies import why_not_in_use
from turnlog.referee.refusal import Refusal, invalid
from turnlog.rules.dice import Damage
from turnlog.rules.gear.arms import RANK_FACTS, Weapon
from turnlog.rules.language.rules import AlteredStrike
from turnlog.rules.language.templates import with_words
from turnlog.rules.modifiers import Modifier
from turnlog.rules.names import unknown
from turnlog.rules.space.reach import reach_of
from turnlog.rules.tables.traits import attack_attribute, trait_values
from turnlog.rules.tables.weapon_rules import weapon_rules

_BARE_HANDS = Weapon(Damage.parse("1d3 bludgeoning"), name="bare hands")


def weapon_named(actor: Creature, name: str | None) -> str:
    """A creature with one Strike need not name it."""
    strikes = actor.sheet.strikes
    if name is None and len(strikes) == 1:
        return next(iter(strikes))
    if name is None:
        raise invalid(f'Say which weapon {actor.name} uses, in "with".' if strikes else f"{actor.name} has no Strikes.")
    if name not in strikes and (item := actor.profile.gear.get(name)) and item.weapon:
        raise Refusal("cannot-act", why_not_in_use(actor, name, item))
    if name not in strikes:
        raise unknown(f"Strike of {actor.name}'s named", name, strikes)
    return name


def wielding(
    actor: Creature, target: Creature, name: str, thrown: bool = False, weapon: Weapon | None = None
) -> Wielding:
    """A melee weapon that can be thrown is, when the target is out of reach."""
    weapon = weapon or actor.sheet.strikes[name]
    traits, increment = trait_values(weapon.traits), weapon.range or 0
    if not increment and traits.get("thrown"):
        reaches = positions.in_reach(actor, target, reach_of(actor.sheet, weapon))
        increment = traits["thrown"] if thrown or not reaches else 0
    if increment and traits.get("sniper") and actor.profile.mark(f"aim:{name}"):
        increment = traits["sniper"]
    attribute = attack_attribute(actor.sheet.attributes, weapon.traits, bool(increment))
    distance = positions.distance(actor, target) if increment else None
    rules = weapon_rules(weapon.traits, weapon.group, actor.profile.book.weapon_traits_modify)
    return Wielding(name, weapon, traits, distance, increment, attribute, rules, target.id)


def armed(context: Context, act: Activation) -> Context:
    """Give an attack's context the activation's weapon, and the tags that come with it."""
    actor, strike, name = context.actor, act.strike, act.weapon or ""
    weapon = actor.sheet.strikes.get(name) or act.lent or _BARE_HANDS
    shot = strike is not None or "shooting" in act.traits
    target, thrown = (context.target if shot else None) or actor, strike is not None and strike.thrown
    own = _holding(context, act, wielding(actor, target, name, thrown, weapon))
    for rule, its in own.rules(AlteredStrike) if own.has_rules else ():
        first, *others = weapon.damage.parts
        weapon = replace(
            weapon, traits=tuple(e for e in dict.fromkeys((*weapon.traits, *rule.traits)) if not _is_lost(e, rule)),
            material=rule.material or weapon.material,
            damage=Damage(first._replace(type=with_words(rule.damage_type or first.type, its)), *others),
            specialization=weapon.specialization or (rule.specialization and weapon.group is not None),
        )  # fmt: skip
    return (
        own
        if own.weapon and own.weapon.weapon is weapon
        else _holding(context, act, wielding(actor, target, name, thrown, weapon))
    )


def _is_lost(trait: str, rule: AlteredStrike) -> bool:
    """`volley` stands for `volley-30` too."""
    return any(trait == each or trait.startswith(f"{each}-") for each in rule.loses)


def _holding(context: Context, act: Activation, held: Wielding) -> Context:
    actor, weapon, strike = context.actor, held.weapon, act.strike
    tags = [*context.tags, "ranged" if held.increment or (act.ranged and not strike) else "melee", f"with:{held.id}"]
    tags += [*held.traits, f"group:{weapon.group}", f"category:{weapon.category}", weapon.damage.parts[0].type]
    if (item := actor.profile.gear.get(held.id)) and item.hands_needed == 2:
        tags.append("needs-two-hands")
    if held.traits or weapon.proficiency or weapon.specialization:
        facts = {
            RANK_FACTS.get(weapon.proficiency or "untrained", ""): weapon.proficiency in RANK_FACTS,
            "two-handed": strike and strike.two_handed,
            "specialized": weapon.specialization and (not strike or strike.specialization),
            "boosted": actor.profile.mark(f"boost:{held.id}"),
        }
        tags += [tag for tag, holds in facts.items() if holds]
    if act.earlier_attacks is not None and actor.tally.attacks and (held.traits or actor.profile.rules):
        twins = tuple(key for key, each in actor.sheet.strikes.items() if "twin" in each.traits and key != held.id)
        held = replace(held, swings=actor.tally.attacks[: -1 if act.counted else None], twins=twins)
    return replace(context, tags=tags, weapon=held, flanking=strike.flanking if strike else None)


def is_nonlethal(strike: Strike | None, held: Wielding) -> bool:
    return "nonlethal" in held.traits if strike is None or strike.nonlethal is None else strike.nonlethal


def range_penalty(held: Wielding) -> list[Modifier]:
    beyond = (held.distance - 1) // held.increment if held.distance else 0
    return [Modifier("attack", "untyped", -2 * beyond, (), f"range increment {beyond + 1}")] if beyond else []

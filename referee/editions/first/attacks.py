"""The attack roll, which armour class it meets, the miss chance, and the damage."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from turnlog.events.commands import Cover
from turnlog.events.steps import CriticalEffect
from turnlog.projections.context import Context
from turnlog.projections.detection import CONCEALED, HIDDEN, detection
from turnlog.projections.state import Creature, Game
from turnlog.projections.statistics import Statistic, ac_terms
from turnlog.projections.wielding import Wielding
from turnlog.referee.attacks.targeting import secrecy
from turnlog.referee.attacks.weapons import range_penalty
from turnlog.referee.edition import Rolled
from turnlog.referee.resolution import Resolution
from turnlog.referee.rolls import roll_part
from turnlog.rules.damage import merged
from turnlog.rules.damage_shares import Share
from turnlog.rules.data import Attribute
from turnlog.rules.dice import Formula
from turnlog.rules.editions.first.arithmetic import is_proficient
from turnlog.rules.modifiers import Modifier, Term, total_of
from turnlog.rules.sheet import Sheet
from turnlog.rules.tables.damage_types import ENERGY, KINETIC

CRITICAL_REMARK = "a critical hit: the damage is rolled again"
_COVER = {"none": 0, "partial": 2, "lesser": 4, "standard": 4, "greater": 8}
_D100 = Formula(1, 100)


def _armor_class_for(attack: Context, damage_types: Sequence[str]) -> str:
    if not {*KINETIC}.isdisjoint(damage_types):
        return "kac"
    return "eac" if (damage_types and {*ENERGY}.issuperset(damage_types)) or "spell" in attack.tags else "kac"


def armor_class(
    attack: Context, defense: Context, cover: Cover, damage_types: Sequence[str], against: str | None
) -> list[Term]:
    exposed = "flat-footed" not in defense.actor.profile.conditions and attack.exposure()
    extra = [Modifier("ac", "untyped", -2, (), exposed)] if exposed else []
    if _COVER[cover]:
        extra.append(Modifier("ac", "untyped", _COVER[cover], (), f"{attack.game.book.covers[cover]} cover"))
    return ac_terms(defense, against or _armor_class_for(attack, damage_types), extra)


def edge(attack: Context) -> list[Modifier]:
    harried = attack.target and attack.target.profile.mark(f"harried:{attack.actor.side}")
    found = [Modifier("attack", "untyped", 2, (), "flanking")] if "melee" in attack.tags and attack.flanks() else []
    if harried and harried.source != attack.actor.id:
        found.append(Modifier("attack", "circumstance", 2, (), harried.label))
    return found


def ability_for(held: Wielding) -> Attribute:
    return "str" if held.is_thrown else held.attribute


def lacks_proficiency(sheet: Sheet, held: Wielding) -> bool:
    """A Strike that is given by its total already counts it."""
    category = held.weapon.category
    known = category in (None, "natural", "unarmed") or held.weapon.attack is not None
    return not known and not is_proficient(sheet, category, held.id)


def weapon_attack(attack: Context, held: Wielding, extra: list[Modifier], awkward: bool) -> Statistic:
    sheet, held = attack.actor.sheet, replace(held, attribute=ability_for(held))
    base = [Term(held.label, held.weapon.attack, "base")] if held.weapon.attack is not None else [
        Term("base attack bonus", sheet.bab or 0, "base"),
        Term(held.attribute, sheet.attributes.get(held.attribute, 0), "attribute"),
    ]  # fmt: skip
    hindrances = {
        f"not proficient with {held.label}": lacks_proficiency(sheet, held),
        "against the weapon's lethality": awkward,
    }
    extra += [Modifier("attack", "untyped", -4, (), source) for source, applies in hindrances.items() if applies]
    return Statistic(attack, "attack", held.attack_selectors, base + attack.modifiers(held.attack_selectors, extra))


def specialization(sheet: Sheet, held: Wielding) -> int:
    """Unless the sheet lists them, a character of level 3 has it with all that it is proficient with."""
    category = held.weapon.category
    by_class = sheet.pc and sheet.level >= 3 and not sheet.specializations and not lacks_proficiency(sheet, held)
    if category == "grenade" or not (by_class or category in sheet.specializations or held.id in sheet.specializations):
        return 0
    return sheet.level // 2 if category == "small-arm" or "operative" in held.traits else sheet.level


def weapon_damage(attack: Context, held: Wielding) -> tuple[list[Term], bool]:
    sheet, strong = attack.actor.sheet, held.weapon.category != "grenade" and (held.is_thrown or not held.increment)
    own = [
        Term("str", sheet.attributes.get("str", 0) * strong, "attribute"),
        Term("specialization", specialization(sheet, held)),
    ]
    return [each for each in own if each.value and held.weapon.attack is None], strong


def obscurity(game: Game, actor: Creature, target: Creature) -> tuple[int, int]:
    seen = detection(game, actor, target)
    return 0, 50 if seen >= HIDDEN else 20 if seen is CONCEALED else 0


def finds_target(res: Resolution, attack: Context) -> bool:
    return True


def hit_stands(res: Resolution, attack: Context) -> bool:
    game, actor, target = attack.game, attack.actor, attack.target
    assert target
    _, chance = obscurity(game, actor, target)
    if not chance or attack.ignores("hidden" if chance == 50 else "concealed"):
        return True
    if secrecy(game, actor, target):
        return res.dice.roll(actor.id, _D100, "the miss chance", False, secret=True).faces > (chance,)
    face = roll_part(res, actor.id, "the miss chance", _D100, "percent").total
    verdict = "the hit stands" if face > chance else "it misses after all"
    res.note(actor.id, f"rolls {face} against a {chance}% miss chance: {verdict}", "targeting")
    return face > chance


def multiplied(rolled: Rolled, again: Callable[[], Rolled], times: int) -> tuple[Rolled, Share]:
    """Each further roll has all the modifiers. The least damage is 1 for the hit, not for each roll."""
    rolls = [each for each in (rolled, *(again() for _ in range(times - 1))) if not each.floored] or [rolled]
    instances = merged(instance for each in rolls for instance in each.instances)
    return replace(rolled, instances=instances, floored=rolls[0].floored), "full"


def weapon_dc(attack: Context, held: Wielding) -> int:
    """With Dexterity even if it is thrown, and with every penalty that the attack roll takes."""
    actor, terms = attack.actor, weapon_attack(attack, held, range_penalty(held), False).terms
    level = actor.sheet.level if held.weapon.level is None else held.weapon.level
    penalties = [each for each in terms if each.value < 0 and each.type not in ("base", "attribute")]
    usual = 10 + level // 2 + actor.sheet.attributes.get(held.attribute, 0)
    return (held.weapon.dc or usual) + total_of(penalties)


def after_a_critical_hit(res: Resolution, attack: Context, held: Wielding) -> None:
    target, weapon = attack.target, held.weapon
    if (
        weapon.critical
        and target
        and ("critical-hits" not in target.sheet.immunities or "amorphous" in target.sheet.traits)
    ):
        res.then(
            CriticalEffect(
                attack.actor.id, target.id, weapon.critical, weapon_dc(attack, held), weapon.damage.parts[0].type
            )
        )

"""Damage arithmetic: doubling and halving, then immunities, weaknesses and resistances."""

from collections.abc import Collection, Iterable

from msgspec import Struct
from msgspec.structs import replace

from turnlog.rules.damage_shares import Share
from turnlog.rules.modifiers import Term
from turnlog.rules.powers.forms import Defense
from turnlog.rules.sheet import Sheet
from turnlog.rules.tables.damage_types import COUNTS_AS, DAMAGE_TYPES, GROUP, HARMS_ONLY, KINETIC, NEVER_HARMS, PIERCES

_GROUPS = ("all", "physical", "energy")


class Instance(Struct, frozen=True, array_like=True, gc=False):
    """All of a blow's damage of one type. `precision` is the part of the amount that is precision damage."""

    type: str
    amount: int
    precision: int = 0


def merged(instances: Iterable[Instance]) -> tuple[Instance, ...]:
    by_type: dict[str, Instance] = {}
    for each in instances:
        other = by_type.get(each.type)
        by_type[each.type] = (
            Instance(each.type, each.amount + other.amount, each.precision + other.precision) if other else each
        )
    return tuple(by_type.values())


def shared(instances: tuple[Instance, ...], share: Share, halved_minimum: int) -> tuple[Instance, ...]:
    """Halving rounds down, but leaves the table's minimum of a blow that did any damage."""
    match share:
        case "none":
            return ()
        case "full":
            return instances
        case "double":
            return tuple([Instance(each.type, each.amount * 2, each.precision * 2) for each in instances])
        case "half":
            halves = tuple(Instance(each.type, each.amount // 2, each.precision // 2) for each in instances)
            if any(each.amount for each in halves) or not any(each.amount for each in instances):
                return halves
            return (Instance(next(each.type for each in instances if each.amount), halved_minimum),)


def is_immune(sheet: Sheet, damage_type: str) -> bool:
    if damage_type in sheet.immunities or GROUP.get(damage_type) in sheet.immunities:
        return True
    if damage_type in sheet.not_immune_to:
        return False
    if damage_type in ("vitality", "void") and "void-healing" in sheet.traits:
        return damage_type == "void"
    if damage_type in HARMS_ONLY:
        return HARMS_ONLY[damage_type] not in sheet.traits
    return damage_type in NEVER_HARMS and any(trait in sheet.traits for trait in NEVER_HARMS[damage_type])


def after_defenses(
    sheet: Sheet, instances: tuple[Instance, ...], traits: Collection[str], material: str | None, once: bool = False
) -> tuple[tuple[Instance, ...], tuple[Term, ...]]:
    """What is left of each instance, and the working. With `once`, a resistance to a group meets one instance."""
    if not (sheet.immunities or sheet.weaknesses or sheet.resistances or sheet.dr or sheet.vulnerabilities) and not any(
        [is_immune(sheet, each.type) for each in instances]  # noqa: C419 - quicker than a generator, on every blow
    ):
        return instances, ()
    types = {each.type for each in instances}
    tags = {trait for trait in traits if trait not in types}
    if material:
        tags |= {material, COUNTS_AS.get(material, material)}
    if "magical" not in tags:
        tags.add("non-magical")
    unspent_tags = tags  # a weakness to a material or trait counts once in a blow
    left, working = [], []
    spared = {each: _helps_most(sheet, each, instances) for each in sheet.resistances if once and each.type in _GROUPS}
    for each in instances:
        if "concussive" in tags and each.type == "piercing" and _guards_better(sheet, "piercing", "bludgeoning", tags):
            each = Instance("bludgeoning", each.amount, each.precision)
        amount, precision = each.amount, each.precision
        if is_immune(sheet, each.type) or ("nonlethal" in tags and "nonlethal" in sheet.immunities):
            working.append(Term(f"immune to {each.type}", -amount, "immunity"))
            continue
        if precision and "precision" in sheet.immunities:
            working.append(Term("immune to precision", -precision, "immunity"))
            amount, precision = amount - precision, 0
        if amount <= 0:
            continue
        if sheet.vulnerabilities and (soft := [e for e in sheet.vulnerabilities if e == each.type or e in tags]):
            working.append(Term(f"vulnerable to {soft[0]}", amount // 2, "weakness"))
            amount += amount // 2
        found = Instance(each.type, amount, precision)
        weakness = _strongest(sheet.weaknesses, found, unspent_tags, tags, "weakness", working)
        unspent_tags = set()
        found = Instance(each.type, amount + weakness, precision)
        resistances = [one for one in sheet.resistances if spared.get(one, each.type) == each.type]
        resistances = _pierced(resistances, each.type, tags) if resistances else resistances
        resistance = _strongest(resistances, found, tags, tags, "resistance", working)
        left.append(Instance(each.type, found.amount - resistance))
    if not any(each.amount for each in instances):  # a weakness to water hurts though water deals no damage
        touched = [each for each in sheet.weaknesses if each.type in traits and each.type not in DAMAGE_TYPES]
        if weakness := _strongest(touched, Instance("untyped", 0), tags, tags, "weakness", working):
            left.append(Instance("untyped", weakness))
    if sheet.dr and (tags | types).isdisjoint(sheet.dr.except_):
        left = _reduced(left, sheet.dr.value, working)
    return tuple(left), tuple(working)


def _helps_most(sheet: Sheet, resistance: Defense, instances: tuple[Instance, ...]) -> str:
    """Return the damage type of which a resistance to a group prevents most, beyond what others already do."""
    others = [each for each in sheet.resistances if each.type not in _GROUPS]

    def prevented(instance: Instance) -> int:
        own, anyway = (_strongest(each, instance, set(), set(), "resistance", []) for each in ([resistance], others))
        return 0 if is_immune(sheet, instance.type) else own - anyway

    return max(instances, key=prevented, default=Instance("", 0)).type


def _reduced(instances: list[Instance], reduction: int, working: list[Term]) -> list[Instance]:
    """Damage reduction comes off a blow's kinetic damage once, however many types that has."""
    left, unused = [], reduction
    for each in instances:
        stopped = min(unused, each.amount) if each.type in KINETIC else 0
        left.append(Instance(each.type, each.amount - stopped))
        unused -= stopped
    working += [Term(f"DR {reduction}", unused - reduction, "resistance")] if unused < reduction else []
    return left


def _pierced(resistances: list[Defense], kind: str, tags: Collection[str]) -> list[Defense]:
    """Return what is left of them against a blow that ignores all resistance to this type, or up to some amount."""
    if (piercing := PIERCES + kind) in tags:
        return []
    most = max((int(each.rpartition(":")[2]) for each in tags if each.startswith(f"{piercing}:")), default=0)
    return [replace(e, value=e.value - most) for e in resistances if e.value > most] if most else resistances


def _strongest(
    defenses: Iterable[Defense], found: Instance, tags: set[str], bypasses: set[str], kind: str, working: list[Term]
) -> int:
    """Only the highest weakness, or resistance, counts against one instance."""
    names = {"all", found.type, GROUP.get(found.type, ""), "precision" if found.precision else ""}
    values = []
    for defense in defenses:
        if defense.type in names | tags and (names | bypasses).isdisjoint(defense.except_):
            most = found.precision if defense.type == "precision" else found.amount
            values.append((defense.value if kind == "weakness" else min(defense.value, most), defense))
    values.sort(key=lambda pair: -pair[0])
    for place, (value, defense) in enumerate(values):
        change = value if kind == "weakness" else -value
        working.append(Term(f"{kind} {defense.value} to {defense.type}", change, kind, place == 0))
    return values[0][0] if values else 0


def _guards_better(sheet: Sheet, first: str, second: str, tags: set[str]) -> bool:
    def guard(damage_type: str) -> float:
        if is_immune(sheet, damage_type):
            return float("inf")
        return _strongest(sheet.resistances, Instance(damage_type, 10**9), tags, tags, "resistance", [])

    return guard(first) > guard(second)


def falling_damage(feet: int) -> int:
    """Half the distance, for a fall of more than 5 feet; no fall counts as more than 1,500."""
    return 0 if feet <= 5 else min(feet, 1500) // 2

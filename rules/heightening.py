"""What a spell is at a given rank and with a given number of actions."""

from typing import Any, TypeVar

from msgspec.structs import replace

from turnlog.rules.abilities import Activity, Spell, Variant
from turnlog.rules.data import RuleError
from turnlog.rules.dice import Damage, DamagePart, Formula

_V = TypeVar("_V", bound=Variant)
_UNCHANGED = Variant()


def changes_of(variant: Variant) -> dict[str, Any]:
    fields = ((name, getattr(variant, name)) for name in Variant.__struct_fields__)
    return {name: value for name, value in fields if value != getattr(_UNCHANGED, name)}


def varied(spell: _V, variant: Variant) -> _V:
    return replace(spell, **changes_of(variant))


def heightened(spell: Spell, rank: int, actions: int) -> Activity:
    """The actions change it first, then every fixed rank that it has reached, then the steps."""
    if actions in spell.by_actions:
        spell = varied(spell, spell.by_actions[actions])
    for fixed in sorted(spell.at_rank):
        spell = varied(spell, spell.at_rank[fixed]) if fixed <= rank else spell
    activity, heighten = spell.bare_activity(), spell.heighten
    times = (rank - spell.lowest_rank) // heighten.every if heighten else 0
    if not heighten or not times:
        return activity
    parts = list(spell.damage.parts) if spell.damage else []
    for extra in heighten.damage.parts if heighten.damage else ():
        _add(parts, extra._replace(formula=extra.formula.times(times)))
    heal = spell.heal
    if heighten.heal and not (heal := _sum(heal or Formula(), heighten.heal.times(times))):
        raise RuleError("A spell's heightened healing must use the same size of die as its own.")
    temp_hp = spell.temp_hp + times * heighten.temp_hp
    return replace(activity, damage=Damage(*parts) if parts else None, heal=heal, temp_hp=temp_hp)


def _add(parts: list[DamagePart], extra: DamagePart) -> None:
    for index, part in enumerate(parts):
        alike = extra.type in ("", part.type) and part.category == extra.category
        if alike and (joined := _sum(part.formula, extra.formula)):
            parts[index] = part._replace(formula=joined)
            return
    parts.append(extra)


def _sum(a: Formula, b: Formula) -> Formula | None:
    if a.count and b.count and a.sides != b.sides:
        return None
    return Formula(a.count + b.count, a.sides or b.sides, a.bonus + b.bonus)

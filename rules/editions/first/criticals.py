"""A weapon's critical effect, written as its name and perhaps an amount: `burn 1d6`, `knockdown`."""

from typing import NamedTuple

from turnlog.rules.data import RuleError
from turnlog.rules.dice import Formula
from turnlog.rules.names import slug, unknown
from turnlog.rules.powers.afflictions import Save


class Critical(NamedTuple):
    condition: str = ""
    save: Save | None = None
    rounds: Formula | None = None
    minutes: Formula | None = None
    amount: Formula | None = None
    ongoing: str = ""  # a type of damage
    penalty: tuple[str, int] | None = None
    note: str = ""
    stopped_by: str = ""  # an immunity
    lasts_its_amount: bool = False  # in rounds


_ONE, _D4 = Formula(bonus=1), Formula(1, 4)
CRITICALS = {
    "arc": Critical(),
    "bleed": Critical(ongoing="bleed"),
    "blind": Critical("blinded", "reflex", Formula(1, 3)),
    "burn": Critical(ongoing="fire"),
    "confuse": Critical("confused", "will", _ONE),
    "corrode": Critical(ongoing="acid"),
    "deafen": Critical("deafened", "fortitude", minutes=_D4),
    "electrocute": Critical("dexterity-damage", "fortitude", amount=_D4),
    "enfeeble": Critical("strength-damage", "fortitude", amount=_D4),
    "fatigue": Critical("fatigued", "fortitude", lasts_its_amount=True),
    "frostbite": Critical(ongoing="cold"),
    "knockdown": Critical("prone"),
    "leech": Critical("off-target", "fortitude", stopped_by="disease", lasts_its_amount=True),
    "nauseate": Critical("nauseated", "fortitude", _ONE),
    "severe-wound": Critical(),
    "sicken": Critical("sickened", "fortitude", minutes=_D4, stopped_by="disease"),
    "staggered": Critical("staggered", "fortitude", _ONE),
    "stunned": Critical("stunned", None, _ONE),
    "wound": Critical(),
}
# By the highest face of a d20 that gives each.
WOUNDS = {
    10: Critical(ongoing="bleed", amount=Formula(1, 6)),
    13: Critical(save="reflex", penalty=("perception", -2), note="Lost eye"),
    15: Critical(save="fortitude", penalty=("speed", -10), note="Lost leg"),
    17: Critical(save="reflex", note="Lost hand"),
    19: Critical("constitution-damage", "fortitude", amount=_D4),
    20: Critical("stunned", "fortitude", _ONE),
}


def critical_named(written: str) -> tuple[str, Critical]:
    *words, last = written.split() or [""]
    has_an_amount = bool(words) and last[0].isdigit()
    name = slug(" ".join(words) if has_an_amount else written)
    name = {"stagger": "staggered", "stun": "stunned"}.get(name, name)
    if name not in CRITICALS:
        raise unknown("critical effect", written, CRITICALS)
    effect = CRITICALS[name]
    if has_an_amount != bool(effect.ongoing or effect.lasts_its_amount or name == "arc"):
        raise RuleError(f'The critical effect {name} should read like "{name}{"" if has_an_amount else " 1d6"}".')
    if effect.lasts_its_amount:
        return name, effect._replace(rounds=Formula.parse(last))
    return name, effect._replace(amount=Formula.parse(last)) if has_an_amount else effect

"""What a critical hit does, by weapon group, for a wielder who has the critical specialization."""

from turnlog.rules.dice import Damage
from turnlog.rules.durations import Lasts
from turnlog.rules.powers.abilities import Activity
from turnlog.rules.powers.afflictions import Save

_NEXT_TURN = Lasts("source-turn-start")


def _unless_saved(save: Save, condition: str, lasts: Lasts | None = None) -> Activity:
    return Activity(save=save, conditions={condition: 1}, lasts=lasts)


def _lingering(damage_type: str) -> Activity:
    return Activity(damage=Damage.parse(f"1d6 persistent {damage_type}"))


# Saves are against the wielder's class DC. Persistent damage adds the weapon's item bonus.
SPECIALIZATIONS = {
    "axe": Activity(note="a foe beside the target and in reach takes the weapon's dice too, if the roll beats its AC"),
    "bomb": Activity(),
    "bow": Activity(note="a target beside a surface is pinned to it, immobilized until a DC 10 Athletics check"),
    "brawling": _unless_saved("fortitude", "slowed", Lasts("source-turn-end")),
    "club": Activity(push=10),
    "corrosive": _lingering("acid"),
    "crossbow": Activity(damage=Damage.parse("1d8 persistent bleed")),
    "cryo": Activity(conditions={"clumsy": 1}, lasts=_NEXT_TURN),
    "dart": _lingering("bleed"),
    "firearm": _unless_saved("fortitude", "stunned"),
    "flail": _unless_saved("reflex", "prone"),
    "flame": _lingering("fire"),
    "grenade": Activity(note="the grenade's own critical effect applies"),
    "hammer": _unless_saved("fortitude", "prone"),
    "knife": _lingering("bleed"),
    "laser": _unless_saved("fortitude", "dazzled", _NEXT_TURN),
    "mental": _unless_saved("will", "stupefied", _NEXT_TURN),
    "pick": Activity(),
    "plasma": _lingering("electricity"),
    "poison": _unless_saved("fortitude", "sickened", _NEXT_TURN),
    "polearm": Activity(note="the target may be moved 5 feet in any direction"),
    "projectile": _unless_saved("fortitude", "slowed", _NEXT_TURN),
    "shield": Activity(push=5),
    "shock": _unless_saved("fortitude", "stunned", _NEXT_TURN),
    "sling": _unless_saved("fortitude", "stunned"),
    "sniper": Activity(),
    "sonic": _unless_saved("fortitude", "deafened", Lasts.parse("1 minute")),
    "spear": Activity(conditions={"clumsy": 1}, lasts=_NEXT_TURN),
    "sword": Activity(conditions={"off-guard": True}, lasts=_NEXT_TURN),
}
DAMAGE_FOR_EACH_DIE = {"pick": 2, "sniper": 2}
SPLASH_RADIUS = {"bomb": 10}
PINNED_DC = 10
KNOCKDOWNS = ("flail", "hammer")

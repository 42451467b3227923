"""A sheet's abilities, and the basic actions."""

from collections.abc import Callable, Iterator
from typing import Literal

from msgspec.structs import replace

from turnlog.projections import statistics
from turnlog.projections.state import Creature, Game
from turnlog.referee.actions.particulars.arms import weapon_area
from turnlog.referee.map.drawing import door_beside
from turnlog.referee.map.teleporting import teleport_of
from turnlog.referee.offers.offer import (
    Doorway,
    Input,
    Offer,
    Pick,
    aiming,
    cost_of,
    summary,
    unaffordable,
    weapon_choice,
)
from turnlog.referee.reactions.triggers import price_of
from turnlog.rules.editions.first.actions import AREA_PROPERTIES, DIRTY_TRICKS
from turnlog.rules.modifiers import holds
from turnlog.rules.powers.abilities import Ability, Cost, Outcome
from turnlog.rules.space.grid import Space
from turnlog.rules.tables.gear_actions import GEAR_ACTIONS
from turnlog.rules.tables.statistics import SKILLS
from turnlog.rules.tables.traits import trait_values


def _shape(actor: Creature, name: str, ability: Ability) -> str | None:
    if name == "area-fire":
        return next(
            weapon_area(each, False)[0] for each in actor.sheet.strikes.values() if "area" in trait_values(each.traits)
        )
    return "cone" if name == "auto-fire" else next(iter(ability.area), None)


def ability_offer(
    game: Game, actor: Creature, name: str, ability: Ability, group: Literal["ability", "action"]
) -> Offer:
    price = price_of(game, name, ability, name)
    why_not = unaffordable(game, actor, price, ability.trigger is not None)
    if actor.profile.mark(f"limit:{name}"):
        why_not = why_not or f"{actor.name} cannot use {price.name} again yet."
    pick: Pick = (
        "many" if ability.save or (group == "action" and ability.area) else "one" if ability.needs_target else "none"
    )
    if pick == "none" and (ability.range is not None or name == "recall-knowledge"):
        pick = "optional"
    cost: Cost | Literal["reaction"] = "reaction" if price.reaction else 0 if ability.trigger else cost_of(game, price)
    inputs = list(_inputs(actor, name, ability, group == "action"))
    tactics = list(_tactics(game, actor, name, ability.procedure)) if group == "action" else []
    first_weapon = {each.field: each.choices[0] for each in tactics if each.field == "with"}
    if ability.resolve > actor.resources.get("rp", 0):
        why_not = why_not or f"{actor.name} has too little Resolve."
    return Offer(
        group,
        price.name,
        {"do": "act", "action": name, **first_weapon},
        0 if "exploration" in ability.traits else cost,
        why_not,
        ability.text or summary(ability),
        pick,
        inputs=inputs + tactics,
        most=ability.targets,
        aim=aiming(actor, _shape(actor, name if group == "action" else "", ability)),
        saved_against=bool(ability.save),
        handy=group == "action" and name in _HANDY,
        doors=_doorways(game, actor) if group == "action" and name == "door" else [],
    )


def _doorways(game: Game, actor: Creature) -> list[Doorway]:
    space = actor.space
    around = Space(space.x - 1, space.y - 1, space.width + 2).squares() if space else ()
    named = {door.at: square for square in around if (door := door_beside(game, actor, square))}
    return [Doorway(at, to) for at, to in named.items()]


def _inputs(actor: Creature, name: str, ability: Ability, basic: bool) -> Iterator[Input]:
    outcomes: tuple[Outcome, ...] = (ability, *ability.outcomes.values())
    does = [action for outcome in outcomes for action in outcome.does]
    if actor.at and (
        any(action.do in ("stride", "step") for action in does)
        or name in ("reposition", "dismount", "sneak", "long-jump")
        or ability.summons
        or teleport_of(ability)
    ):
        yield Input("to", "To", "square")
    if actor.at and name == "fly":
        yield Input("height", "Height in feet", "number")
    open_choice = name in ("reload", "aid") or any(action.do == "strike" and not action.with_ for action in does)
    trait = _WEAPON_TRAIT.get(name, name)
    fitting = [
        key for key, weapon in actor.sheet.strikes.items() if open_choice or trait in trait_values(weapon.traits)
    ]
    if name == "reload":  # a lone magazine needs no naming
        fitting = [key for key in fitting if actor.sheet.strikes[key].magazine is not None]
        fitting = fitting if len(fitting) > 1 else []
    if fitting and (basic or open_choice):
        yield weapon_choice(actor, fitting)
    if not basic:
        return
    if name in ("aid", "recall-knowledge", "escape", "disable-a-device") and ability.check != "acrobatics":
        yield Input("stat", "Skill", "choice", list(dict.fromkeys((*actor.sheet.skills, *SKILLS))))
    if (ability.check and not ability.against and name != "first-aid") or name in (
        "assist-recovery",
        "climb",
        "swim",
        "aid",
    ):
        yield Input("dc", "DC", "number")
    if name == "assist-recovery":
        yield Input(
            "damage_type", "Against", "choice", ["bleed", "acid", "cold", "electricity", "fire", "mental", "poison"]
        )


def _tactics(game: Game, actor: Creature, name: str, procedure: str | None) -> Iterator[Input]:
    """What the procedures that attack or move ask for."""
    kind = _ATTACKS_WITH.get(procedure or "")
    strikes = actor.sheet.strikes.items()
    weapons = [key for key, each in strikes if kind in ("any", "melee" if each.range is None else "ranged")]
    if len(weapons) > 1:
        yield weapon_choice(actor, weapons)
    if name == "full-attack":
        foes = [each for each in game.creatures.values() if each.side != actor.side and not each.dead]
        if len(foes) > 1:
            yield Input(
                "second_target", "Second target", "choice", [each.id for each in foes], [each.name for each in foes]
            )
        if len(weapons) > 1:
            yield replace(weapon_choice(actor, weapons), field="second_with", label="Second weapon")
    if name == "dirty-trick":
        yield Input("condition", "Condition", "choice", DIRTY_TRICKS)
    if procedure == "hurry" and actor.at:
        yield Input("to", "To", "square", needed=True)


_ATTACKS_WITH = {
    "full-attack": "any", "fight-defensively": "any", "coup-de-grace": "any", "charge": "melee", "suppress": "ranged",
}  # fmt: skip
_HANDY = (
    "door", "fly", "crawl", "raise-a-shield", "reload", "stand", "escape", "retch", "command", "area-fire", "auto-fire",
    "boost", "full-attack", "stabilize", "stay-in-the-fight", "smother", "recover-stamina", "right-yourself",
    "shake-off", "charge", "run", "withdraw", *AREA_PROPERTIES,
)  # fmt: skip
_WEAPON_TRAIT = {"area-fire": "area", "auto-fire": "automatic", "escape": "unarmed", **AREA_PROPERTIES}
_NEEDS: dict[str, Callable[[Game, Creature], object]] = {
    "raise-a-shield": lambda game, actor: actor.sheet.shield,
    "reload": lambda game, actor: any(weapon.magazine is not None for weapon in actor.sheet.strikes.values()),
    "command": lambda game, actor: any(each.sheet.master == actor.id for each in game.creatures.values()),
    "command-an-animal": lambda game, actor: any("animal" in each.sheet.traits for each in game.creatures.values()),
    "disable-a-device": lambda game, actor: any(each.sheet.hazard for each in game.creatures.values()),
    "fly": lambda game, actor: "fly" in actor.sheet.speeds,
    "arrest-a-fall": lambda game, actor: "fly" in actor.sheet.speeds,
    "maneuver-in-flight": lambda game, actor: "fly" in actor.sheet.speeds,
    "burrow": lambda game, actor: "burrow" in actor.sheet.speeds,
    "door": lambda game, actor: door_beside(game, actor, None),
    **dict.fromkeys(("coerce", "make-an-impression"), lambda game, actor: not game.encounter),
    "refocus": lambda game, actor: not game.encounter and actor.resources.get("focus", 0) < actor.sheet.focus,
    "recover-stamina": lambda game, actor: not game.encounter and actor.resources["sp"] < statistics.maximum_sp(actor),
    "suppress-resistance": lambda game, actor: actor.sheet.sr,
    "full-attack": lambda game, actor: actor.sheet.strikes,
    **dict.fromkeys(
        ("covering-fire", "harrying-fire"), lambda game, actor: any(each.range for each in actor.sheet.strikes.values())
    ),
    "push-off": lambda game, actor: "untethered" in actor.profile.conditions,
}


def is_relevant(game: Game, actor: Creature, name: str) -> bool:
    if name in actor.sheet.abilities or name in GEAR_ACTIONS:
        return False
    if name in ("area-fire", "auto-fire", "boost", "parry", *AREA_PROPERTIES):
        return any(_WEAPON_TRAIT.get(name, name) in trait_values(each.traits) for each in actor.sheet.strikes.values())
    if name in _NEEDS:
        return bool(_NEEDS[name](game, actor))
    return holds(
        [each for each in game.book.actions[name].requires if "target:" not in each],
        statistics.facts_about(actor, "self"),
    )

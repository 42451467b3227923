"""What a creature can do now, at what cost and modifier, and why not. The page knows no rules; it asks here."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from turnlog.events.commands import BaseCommand, Cast, Command, Delay, Reroll, Resume, Strike
from turnlog.events.records import Seat
from turnlog.projections import positions, statistics
from turnlog.projections.state import Creature, Game
from turnlog.projections.timeline import Timeline
from turnlog.referee.actions.costs import Manner, Price, pay
from turnlog.referee.actions.particulars.arms import weapon_area
from turnlog.referee.actions.triggers import price_of
from turnlog.referee.decide import OWN_DC
from turnlog.referee.dice import Dice
from turnlog.referee.magic import casting, sources
from turnlog.referee.map.drawing import door_beside
from turnlog.referee.map.footing import Footing
from turnlog.referee.play import Play
from turnlog.referee.previews import Preview, preview
from turnlog.rules.abilities import Ability, Activity, Outcome
from turnlog.rules.data import CreatureId
from turnlog.rules.heightening import heightened
from turnlog.rules.modifiers import holds
from turnlog.rules.names import title
from turnlog.rules.rulesets import term
from turnlog.rules.space.grid import Space, Square
from turnlog.rules.space.walls import Segment
from turnlog.rules.tables.actions import ACTIONS
from turnlog.rules.tables.statistics import SKILLS, STATISTICS
from turnlog.rules.tables.traits import other_damage_types, trait_values

Pick = Literal["none", "one", "optional", "many"]
FARTHEST_SHOWN = 120  # feet


class Input(Struct, omit_defaults=True):
    """One more field that the command may carry."""

    field: str
    label: str
    kind: Literal["choice", "number", "flag", "square"]
    choices: Sequence[str | int] = ()
    labels: list[str] = []  # of the choices, where they have names of their own


class Doorway(Struct):
    at: Segment
    to: Square  # the square that names this door in the command


class Offer(Struct, omit_defaults=True):
    group: Literal["strike", "move", "spell", "ability", "action", "turn", "answer"]
    label: str
    command: dict[str, Any]
    cost: int | Literal["reaction"] = 0
    why_not: str | None = None
    text: str = ""
    pick: Pick = "none"  # `one` and `optional` fill in "target"; `many`, "targets"
    targets: dict[CreatureId, Preview] = {}
    squares: list[Square] = []
    inputs: list[Input] = []
    most: int | None = None  # targets
    handy: bool = False  # a basic action that this creature is likely to want now
    readiable: bool = False
    aim: Literal["origin", "toward", "itself"] | None = None  # how its area is laid on the map, in place of targets
    doors: list[Doorway] = []


def offers(timeline: Timeline, game: Game, actor: Creature, seat: Seat) -> list[Offer]:
    """`game` is the game without the creatures that the seat cannot place."""
    if actor.dead:
        return []
    found = [*_strikes(timeline, game, actor, seat), *_moves(game, actor), *_spells(timeline, game, actor, seat)]
    found += [
        _ability(game, actor, name, each, "ability") for name, each in actor.sheet.abilities.items() if not each.passive
    ]
    found += [
        _ability(game, actor, name, each, "action") for name, each in ACTIONS.items() if _is_relevant(game, actor, name)
    ]
    found += _turn(timeline, game, actor, seat)
    found += _answers(game, actor)
    if seat.role != "gm":
        found = list(map(_without_the_gms_inputs, found))
    return [
        replace(offer, command={**offer.command, "actor": actor.id}, readiable=_readiable(offer)) for offer in found
    ]


def _without_the_gms_inputs(offer: Offer) -> Offer:
    if offer.command["do"] != "act" or offer.command["action"] in OWN_DC:
        return offer
    return replace(offer, inputs=[each for each in offer.inputs if each.field != "dc"])


def _readiable(offer: Offer) -> bool:
    return offer.cost in (0, 1) and offer.command["do"] in ("strike", "stride", "step", "cast", "act")


def _weapon_choice(actor: Creature, weapons: list[str]) -> Input:
    return Input("with", "With", "choice", weapons, [actor.sheet.strikes[key].name or title(key) for key in weapons])


def _answers(game: Game, actor: Creature) -> Iterator[Offer]:
    """The choices of an open prompt that leave a choice of weapon."""
    for choice in game.prompt.choices if game.prompt and game.prompt.actor == actor.id else ():
        reaction = actor.profile.reactions.get(choice)
        strike = next((each for each in reaction.does if each.do == "strike"), None) if reaction else None
        if strike is None or strike.with_:
            continue
        weapons = [
            key
            for key, weapon in actor.sheet.strikes.items()
            if strike.kind in (None, "melee" if weapon.range is None else "ranged")
        ]
        if len(weapons) > 1:
            yield Offer(
                "answer", title(choice), {"do": "answer", "choice": choice}, inputs=[_weapon_choice(actor, weapons)]
            )


def _unaffordable(game: Game, actor: Creature, price: Price, reaction: bool = False) -> str | None:
    if game.prompt:
        return "The table is waiting for an answer."
    play = Play(game, Dice(BaseCommand(), None, None), False)
    return play.attempt(lambda: pay(play, actor, price, Manner(reaction=reaction)))


def _strikes(timeline: Timeline, game: Game, actor: Creature, seat: Seat) -> Iterator[Offer]:
    others = [each for each in game.creatures.values() if each.id != actor.id and not each.dead]
    others.sort(key=lambda each: (each.side == actor.side, positions.distance(actor, each) or 0))
    for name, weapon in actor.sheet.strikes.items():
        traits = trait_values(weapon.traits)
        if "area" in traits:
            continue
        flags = {
            "flanking": True, "nonlethal": "nonlethal" not in traits, "thrown": bool(traits.get("thrown")),
            "two_handed": "two-hand" in traits or "fatal-aim" in traits,
        }  # fmt: skip
        inputs = [Input("cover", "Cover", "choice", ["none", "lesser", "standard", "greater"])]
        inputs += [Input(field, title(field.replace("_", " ")), "flag") for field, fits in flags.items() if fits]
        inputs += (
            [Input("damage_type", "Damage type", "choice", kinds)]
            if (kinds := other_damage_types(weapon.traits))
            else []
        )
        yield Offer(
            "strike", weapon.name or title(name), {"do": "strike", "with": name}, 1,
            _unaffordable(game, actor, Price("strike", "Strike", "attack", 1, ("attack",))),
            ", ".join((str(weapon.damage), *weapon.traits)), "one",
            {each.id: preview(timeline, game, Strike(actor.id, each.id, name), seat) for each in others[:40]},
            inputs=inputs,
        )  # fmt: skip


def _moves(game: Game, actor: Creature) -> Iterator[Offer]:
    for name, feet in (("stride", statistics.speed(actor)), ("step", 10)):
        footing = Footing(game, actor)
        ends = [route.path for route in footing.routes(min(feet, FARTHEST_SHOWN))] if actor.at else []
        ends = [path for path in ends if name == "stride" or (len(path) == 1 and not footing.terrain(path[0], path[0]))]
        squares = [path[-1] for path in ends if game.ground.fog.isdisjoint(path)]
        why_not = _unaffordable(game, actor, Price(name, title(name), "movement", 1, ("move",)))
        text = f"Up to {feet} feet." if name == "stride" else "5 feet, setting off no reactions."
        inputs = [Input("to", "To", "square")] if actor.at else []
        if name == "stride" and game.switches.stride_uses_any_speed and actor.sheet.speeds:
            inputs.append(Input("mode", "Speed", "choice", list(map(str, actor.sheet.speeds))))
            inputs += [Input("height", "Height in feet", "number")] if actor.at and "fly" in actor.sheet.speeds else []
        yield Offer("move", title(name), {"do": name}, 1, why_not, text, squares=squares, inputs=inputs)


def _spells(timeline: Timeline, game: Game, actor: Creature, seat: Seat) -> Iterator[Offer]:
    for name, spell in actor.sheet.spells.items():
        ranks, word = sources.slots_left_for(actor, name), title(term("rank", game.switches))
        label, costs = spell.name or title(name), sorted({spell.actions, *spell.by_actions})
        for actions in costs:
            cast = heightened(spell, spell.lowest_rank, actions)
            found = preview(
                timeline, game, Cast(actor.id, name, next(iter(ranks), None), (actor.id,), actions=actions), seat
            )
            needs_more = bool(cast.summons) and found.code == "invalid"
            inputs = [Input("rank", word, "choice", ranks)] if len(ranks) > 1 else []
            inputs += [Input("to", "Where", "square")] if cast.summons and actor.at else []
            command = {
                "do": "cast",
                "spell": name,
                "rank": next(iter(ranks), None),
                "actions": actions if costs[1:] else None,
            }
            yield Offer(
                "spell", label, {key: value for key, value in command.items() if value is not None}, actions,
                None if needs_more else found.why_not, cast.text or _summary(cast),
                "none" if cast.targets == 0 or cast.summons else "many", inputs=inputs, most=cast.targets,
                aim=_aim(actor, next(iter(cast.area), None)),
            )  # fmt: skip
        entry = sources.entry_of(actor.sheet, spell)
        if entry.kind == "prepared" and sources.uses_slots(actor.sheet, spell) and not game.encounter:
            slots = Input("rank", word, "choice", [rank for rank in sorted(entry.slots) if rank >= spell.rank])
            yield Offer(
                "action", f"Prepare {label}", {"do": "prepare", "spell": name}, text="From the next rest.",
                inputs=[slots, Input("count", "Copies", "number")],
            )  # fmt: skip
    play = Play(game, Dice(BaseCommand(), None, None), False)
    for name, held in casting.kept_up_by(play, actor).items():
        for verb in ("sustain", "dismiss") if held[0][1].sustained_until is not None else ("dismiss",):
            why_not = _unaffordable(game, actor, Price(verb, title(verb), "sustain", 1, ("concentrate",)))
            yield Offer("spell", f"{title(verb)} {name}", {"do": verb, "spell": name}, 1, why_not)


def _aim(actor: Creature, shape: str | None) -> Literal["origin", "toward", "itself"] | None:
    if actor.at is None or shape is None:
        return None
    return "origin" if shape == "burst" else "itself" if shape == "emanation" else "toward"


def _shape(actor: Creature, name: str, ability: Ability) -> str | None:
    if name == "area-fire":
        return next(
            weapon_area(each, False)[0] for each in actor.sheet.strikes.values() if "area" in trait_values(each.traits)
        )
    return "cone" if name == "auto-fire" else next(iter(ability.area), None)


def _summary(activity: Activity) -> str:
    defense = activity.save and f"{'basic ' if activity.basic else ''}{activity.save.title()} save"
    feet = f"{activity.range} feet" if isinstance(activity.range, int) else activity.range
    parts = (activity.damage, activity.heal and f"heals {activity.heal}", defense, feet, activity.lasts)
    return ", ".join(str(part) for part in parts if part)


def _ability(game: Game, actor: Creature, name: str, ability: Ability, group: Literal["ability", "action"]) -> Offer:
    price = price_of(game, name, ability, name)
    why_not = _unaffordable(game, actor, price, ability.trigger is not None)
    if actor.profile.mark(f"limit:{name}"):
        why_not = why_not or f"{actor.name} cannot use {price.name} again yet."
    pick: Pick = "many" if ability.save else "one" if ability.needs_target else "none"
    if pick == "none" and (ability.range is not None or name == "recall-knowledge"):
        pick = "optional"
    cost: int | Literal["reaction"] = "reaction" if price.reaction else 0 if ability.trigger else ability.actions
    inputs = list(_inputs(actor, name, ability, group == "action"))
    return Offer(
        group,
        price.name,
        {"do": "act", "action": name},
        cost,
        why_not,
        ability.text or _summary(ability),
        pick,
        inputs=inputs,
        most=ability.targets,
        aim=_aim(actor, _shape(actor, name, ability)),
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
        yield _weapon_choice(actor, fitting)
    if not basic:
        return
    if name in ("aid", "recall-knowledge", "escape", "disable-a-device"):
        yield Input("stat", "Skill", "choice", list(dict.fromkeys((*actor.sheet.skills, *SKILLS))))
    if (ability.check and not ability.against) or name in ("assist-recovery", "climb", "swim", "aid"):
        yield Input("dc", "DC", "number")
    if name == "assist-recovery":
        yield Input(
            "damage_type", "Against", "choice", ["bleed", "acid", "cold", "electricity", "fire", "mental", "poison"]
        )


_HANDY = (
    "door", "fly", "crawl", "raise-a-shield", "reload", "stand", "escape", "retch", "command", "area-fire", "auto-fire",
    "boost",
)  # fmt: skip
_WEAPON_TRAIT = {"area-fire": "area", "auto-fire": "automatic", "escape": "unarmed"}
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
    "refocus": lambda game, actor: not game.encounter and actor.resources.get("focus", 0) < actor.sheet.focus,
    "push-off": lambda game, actor: "untethered" in actor.profile.conditions,
}


def _is_relevant(game: Game, actor: Creature, name: str) -> bool:
    if name in actor.sheet.abilities:
        return False
    if name in ("area-fire", "auto-fire", "boost", "parry"):
        return any(_WEAPON_TRAIT.get(name, name) in trait_values(each.traits) for each in actor.sheet.strikes.values())
    if name in _NEEDS:
        return bool(_NEEDS[name](game, actor))
    return holds(ACTIONS[name].requires, statistics.facts_about(actor, "self"))


def _turn(timeline: Timeline, game: Game, actor: Creature, seat: Seat) -> Iterator[Offer]:
    stats = list(dict.fromkeys((*STATISTICS, *actor.sheet.skills, "flat")))
    inputs = [Input("stat", "Check", "choice", stats), Input("dc", "DC", "number")]
    inputs += [Input(flag, title(flag), "flag") for flag in ("fortune", "misfortune", "secret")]
    yield Offer("turn", "Roll a check", {"do": "check", "stat": "perception"}, inputs=inputs)
    maybe: dict[str, Command] = {
        "Delay": Delay(actor.id),
        "Come back": Resume(actor.id),
        "Reroll with a Hero Point": Reroll(actor.id),
    }
    for label, command in maybe.items():
        if not preview(timeline, game, command, seat).why_not:
            yield Offer("turn", label, {"do": command.verb})
    if game.encounter:
        why_not = _unaffordable(game, actor, Price("ready", "Ready", "ready", 2, ("concentrate",)))
        yield Offer(
            "turn", "Ready", {"do": "ready"}, 2, why_not, "Ends the turn; take one action later, as a reaction."
        )
    if readied := actor.profile.mark("readied"):
        why_not = _unaffordable(game, actor, Price("readied", "it", "ready", 0, (), True), True)
        yield Offer("turn", readied.label, {"do": "act", "action": "readied"}, "reaction", why_not)

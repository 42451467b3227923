"""Strikes, movement, and what can be done with the turn itself."""

from collections.abc import Iterator

from turnlog.events.commands import Command, Delay, Reroll, Resume, Strike
from turnlog.events.records import Seat
from turnlog.projections import positions
from turnlog.projections.context import speed, step_distance
from turnlog.projections.state import Creature, Game
from turnlog.projections.timeline import Timeline
from turnlog.referee.activities.moving import STEP, STRIDE
from turnlog.referee.activities.striking import STRIKE
from turnlog.referee.decide import GM
from turnlog.referee.edition import Price
from turnlog.referee.map.footing import Footing
from turnlog.referee.offers.offer import Input, Offer, cost_of, must_wait, unaffordable
from turnlog.referee.offers.trying import why_no_strike_can_land
from turnlog.referee.previews import preview
from turnlog.rules.language.rules import Toggle
from turnlog.rules.names import title
from turnlog.rules.rulesets import term
from turnlog.rules.space.grid import Square
from turnlog.rules.tables.traits import other_damage_types, trait_values

FARTHEST_SHOWN = 120  # feet
MOST_PREVIEWS = 40


def likeliest_targets(game: Game, actor: Creature, most: int) -> list[Creature]:
    """Its foes, and then its friends, the nearest first."""
    others = [each for each in game.creatures.values() if each.id != actor.id and not each.dead]
    foes = [each for each in others if each.side != actor.side]
    friends = [each for each in others if each.side == actor.side] if len(foes) < most else []
    return [*positions.nearest_first(actor, foes), *positions.nearest_first(actor, friends)][:most]


def strike_offers(timeline: Timeline, game: Game, actor: Creature, seat: Seat, lean: bool) -> Iterator[Offer]:
    others = likeliest_targets(game, actor, 1 if lean else MOST_PREVIEWS)
    unpaid = unaffordable(game, actor, STRIKE)
    # A seat that watches a creature may command it, and `game` has only those whom that seat may name.
    asker = GM if lean else seat
    idle = lean and must_wait(game, actor)
    for name, weapon in sorted(actor.sheet.strikes.items(), key=lambda each: each[0] == "fist"):  # the last resort
        traits = trait_values(weapon.traits)
        if "area" in traits:
            continue
        flags = {
            "flanking": True, "nonlethal": "nonlethal" not in traits, "thrown": bool(traits.get("thrown")),
            "two_handed": "two-hand" in traits or "fatal-aim" in traits,
        }  # fmt: skip
        inputs = [Input("cover", "Cover", "choice", list(game.book.covers), list(game.book.covers.values()))]
        inputs += [Input(field, title(field.replace("_", " ")), "flag") for field, fits in flags.items() if fits]
        inputs += (
            [Input("damage_type", "Damage type", "choice", kinds)]
            if (kinds := other_damage_types(weapon.traits))
            else []
        )
        critical = [f"critical {weapon.critical}"] if weapon.critical else []
        previews = {each.id: preview(timeline, game, Strike(actor.id, each.id, name), asker, idle) for each in others}
        hopeless = not unpaid and all(each.why_not for each in previews.values())
        yield Offer(
            "strike", weapon.name or title(name), {"do": "strike", "with": name}, cost_of(game, STRIKE),
            why_no_strike_can_land(timeline, game, actor, name, seat) if hopeless else unpaid,
            ", ".join((str(weapon.damage), *weapon.traits, *critical)), "one", previews, inputs=inputs,
            gist=str(weapon.damage),
        )  # fmt: skip


def reachable(game: Game, actor: Creature, by: str) -> list[Square]:
    """Return the squares in which a `stride` or a `step` could end."""
    step, footing = step_distance(actor), Footing(game, actor)
    feet = speed(actor) if by == "stride" else max(10, step)
    ends = [route.path for route in footing.routes(min(feet, FARTHEST_SHOWN))] if actor.at else []
    if by == "step":
        ends = [path for path in ends if 5 * len(path) <= step and not any(footing.terrain(e, e) for e in path)]
    return [path[-1] for path in ends if game.ground.fog.isdisjoint(path)]


def move_offers(game: Game, actor: Creature, lean: bool) -> Iterator[Offer]:
    for name in ("stride", "step"):
        squares = [] if lean else reachable(game, actor, name)
        price = STRIDE if name == "stride" else STEP
        why_not = unaffordable(game, actor, price)
        text = (
            f"Up to {speed(actor)} feet."
            if name == "stride"
            else f"{step_distance(actor)} feet, setting off no reactions."
        )
        inputs = [Input("to", "To", "square")] if actor.at else []
        if name == "stride" and game.switches.stride_uses_any_speed and actor.sheet.speeds:
            inputs.append(Input("mode", "Speed", "choice", list(map(str, actor.sheet.speeds))))
            inputs += [Input("height", "Height in feet", "number")] if actor.at and "fly" in actor.sheet.speeds else []
        label = term(price.name, game.switches)
        yield Offer("move", label, {"do": name}, cost_of(game, price), why_not, text, squares=squares, inputs=inputs)


def turn_offers(timeline: Timeline, game: Game, actor: Creature, seat: Seat) -> Iterator[Offer]:
    stats = list(dict.fromkeys((*game.book.statistics, *actor.sheet.skills, "flat")))
    inputs = [Input("stat", "Check", "choice", stats), Input("dc", "DC", "number")]
    inputs += [Input(flag, title(flag), "flag") for flag in ("fortune", "misfortune", "secret")]
    yield Offer("turn", "Roll a check", {"do": "check", "stat": "perception"}, inputs=inputs)
    maybe: dict[str, Command] = {
        "Delay": Delay(actor.id),
        "Come back": Resume(actor.id),
        f"Reroll with {term('a Hero Point', game.switches)}".removesuffix(" with a reroll"): Reroll(actor.id),
    }
    for label, command in maybe.items():
        if _might_be_allowed(timeline, game, actor, command) and not preview(timeline, game, command, seat).why_not:
            yield Offer("turn", label, {"do": command.verb})
    for rule in {each.rule.name: each.rule for each in actor.profile.rules.find(Toggle)}.values():
        on, why_not = (
            actor.profile.toggles.get(rule.name, False),
            "The table is waiting for an answer." if game.prompt else None,
        )
        name = rule.label or title(rule.name)
        label = f"Turn {'off' if on else 'on'}: {name}"
        yield Offer("ability", label, {"do": "toggle", "name": rule.name, "on": not on}, why_not=why_not, gist=name)
    reacts = game.switches.waiting_costs_the_reaction
    if game.encounter:
        price = Price("ready", "Ready", "ready", 2, ("concentrate",))
        text = (
            "Ends the turn; take one action later, as a reaction." if reacts else "Take one action later, on a trigger."
        )
        yield Offer("turn", "Ready", {"do": "ready"}, cost_of(game, price), unaffordable(game, actor, price), text)
    if readied := actor.profile.mark("readied"):
        why_not = unaffordable(game, actor, Price("readied", "it", "ready", 0, (), reacts), True)
        yield Offer("turn", readied.label, {"do": "act", "action": "readied"}, "reaction" if reacts else 0, why_not)


def _might_be_allowed(timeline: Timeline, game: Game, actor: Creature, command: Command) -> bool:
    """This only spares the referee a question whose answer is plainly no."""
    if isinstance(command, Reroll):
        return has_just_rolled(timeline, actor)
    if game.switches.lenient or game.encounter is None:
        return True
    if isinstance(command, Delay):
        return game.has_turn(actor.id) and not actor.tally.used
    return game.encounter.status_of(actor.id) == "delaying"


def has_just_rolled(timeline: Timeline, actor: Creature) -> bool:
    point = timeline.line.point
    return point is not None and any(each.check and each.by == actor.id for each in point.draws)

"""First edition's actions. One that says nothing of its cost is a standard action."""

from typing import Any

from turnlog.rules.language.reading import table_of
from turnlog.rules.powers.basic_actions import BasicAction
from turnlog.rules.tables.gear_actions import GEAR_ACTIONS
from turnlog.rules.tables.writing import Json, action, bonus, check, effect, gain, lose, move, procedure, wait

DIRTY_TRICKS = ("off-target", "blinded", "deafened", "entangled", "shaken", "sickened")
_NEXT_TURN, _THROUGH_NEXT_TURN = "source-turn-start", "source-turn-end"
_BY_FIVES = "1 + margin // 5"


def _maneuver(text: str, *success: Json, **more: Any) -> Json:
    roll = {"do": "attack", "weapon": "roll", "against": "kac", "harder": 8, "success": success}
    return action(f"A melee attack against KAC + 8. {text}", "attack", roll, targets=1, range="reach", **more)


def _suppress(text: str, leaves: Json) -> Json:
    roll = {"do": "attack", "weapon": "roll", "dc": 15, "success": [leaves]}
    text = f"Hit AC 15 with a ranged attack: {text}"
    return action(text, "attack shooting", roll, targets=1, weapons="ranged", needs_weapon=True, open_dc=True)


def _area(shape: str, name_of_procedure: str, weapons: str, text: str, **more: Any) -> Json:
    """The weapon gives its size. The procedure runs once, whoever is in it."""
    once = procedure(name_of_procedure, to="self")
    return action(
        text,
        "attack shooting",
        once,
        area={shape: 5},
        weapons=weapons,
        needs_weapon=True,
        handy=True,
        unaimed=True,
        **more,
    )


def _moving(text: str, feet: int | None = None, **more: Any) -> Json:
    return action(text, "move", move(feet=feet), takes="move", **more)


def _attack(penalty: int = 0, **more: Any) -> Json:
    return {"do": "strike", "rules": [bonus("attack", -penalty, "untyped")] if penalty else [], **more}


def _adjusting(trait: str, text: str, *operations: Json, **more: Any) -> Json:
    return action(text, "", *operations, takes="move", weapons=trait, needs_weapon=True, handy=True, **more)


_ACTIONS: dict[str, Json] = {
    "aim": _adjusting(
        "sniper", "Use a sniper weapon's longer range increment for the rest of this turn.",
        effect(name="aim:$weapon", label="Aiming", lasts="this-turn"),
    ),
    "boost": _adjusting(
        "boost-by", "Spend a shot's charge for more damage on the weapon's next attack, before your next turn ends.",
        procedure("charge-up"),
        effect(name="boost:$weapon", label="Boosted", lasts=_THROUGH_NEXT_TURN),
    ),
    "set-to-kill": _adjusting("stun", "Take a weapon out of stun mode.", lose("stun:$weapon"), name="Set to kill"),
    "set-to-stun": _adjusting(
        "stun", "The weapon's attacks are nonlethal until it is set back.",
        effect({"rule": "alter-strike", "traits": ["nonlethal"]}, name="stun:$weapon", label="Set to stun",
               for_weapon=True),
        name="Set to stun",
    ),
    "automatic-fire": _area(
        "cone", "sweep", "automatic",
        "Empty the weapon: an attack at −4 on each in a cone of half its increment, with no critical hits.",
        takes="full",
    ),
    "blast": _area(
        "cone", "sweep", "blast", "An attack at −2 on each in a cone of the weapon's increment, ignoring concealment."
    ),
    "explode": _area(
        "burst", "explode", "explode", "Hit AC 5 to place a burst, or it goes astray. A Reflex save halves the damage.",
        name="Throw or fire an explosive",
    ),
    "line-fire": _area(
        "line", "sweep", "line", "One attack roll against everyone in a line of the weapon's increment."
    ),
    "bull-rush": _maneuver(
        "Push the target 5 feet, and 5 more for every 5 over.", {"do": "push", "feet": f"5 * ({_BY_FIVES})"}
    ),
    "burrow": _moving("Move at a burrow speed."),
    "charge": action(
        "Move 10 feet to double speed in a straight line, then attack in melee: −2 to it, and to AC.", "move attack",
        effect(bonus("ac", -2, "untyped"), to="self", label="Charged", lasts=_NEXT_TURN), procedure("rush"), _attack(2),
        takes="full", targets=1, weapons="melee", needs_weapon=True, walks=True, handy=True,
    ),
    "climb": _moving("Move at a climb speed, or attempt Athletics against a DC.", own_dc=True, asks=["dc"]),
    "command": action(
        "Give your minion a standard and a move action.", "", procedure("command-minion"), takes="move", targets=1,
        handy=True,
    ),
    "coup-de-grace": action(
        "A critical hit on an adjacent helpless creature, which then saves or dies.", "attack",
        procedure("coup-de-grace"), takes="full", targets=1, range=5, requires=["target:helpless"],
        name="Coup de grace", weapons="any",
    ),
    "covering-fire": _suppress(
        "an ally has +2 AC against the next attack before your next turn.",
        effect(bonus("ac", 2), lasts=_NEXT_TURN, ends_on=["exploited"]),
    ),
    "crawl": _moving("Move 5 feet while prone.", 5, requires=["self:prone"], handy=True),
    "demoralize": action(
        "Intimidate: the target is shaken for 1 round, and 1 more for every 5 over.", "emotion fear mental",
        check("intimidate", against="intimidate", success=[gain("shaken", lasts=f"({_BY_FIVES}) rounds")]), range=30,
        targets=1,
    ),
    "dirty-trick": _maneuver(
        "The target has a condition for 1 round, and 1 more for every 5 over.",
        effect(conditions={"$detail": 1}, lasts=f"({_BY_FIVES}) rounds"), asks=["condition"],
    ),
    "disarm": _maneuver("The target drops what it holds.", procedure("knock-away")),
    "door": action(
        "The door beside you.", "manipulate", procedure("work-door"), name="Open or shut a door", takes="move",
        handy=True,
    ),
    "drop-prone": action("Fall prone.", "", gain("prone"), takes="swift", requires=["not:self:prone"]),
    "escape": action(
        "Acrobatics against 10 + the grappler's KAC.", "", check("acrobatics", success=[procedure("break-free")]),
        requires=["self:grappled|self:pinned"], own_skill=True, asks=["dc"], handy=True,
    ),
    "feint": action(
        "Bluff: the target is flat-footed to your next attack before your next turn ends.", "mental",
        check("bluff", against="sense-motive", success=[effect(
            bonus("ac", -2, "untyped", when="target:marked and not self:flat-footed"), name="feint:$self",
            label="Feinted", lasts=_THROUGH_NEXT_TURN, ends_on=["exploited"],
        )]),
        targets=1,
    ),
    "fight-defensively": action(
        "−4 to attack and +2 AC until your next turn. With no target, say it before you attack.", "",
        effect(bonus("attack", -4, "untyped"), bonus("ac", 2, "untyped"), to="self", label="Fighting defensively",
               lasts=_NEXT_TURN),
        _attack(when="not target:itself"), range=10_000, requires=["not:self:total-defense"],
        optional_target=True,        weapons="any",
    ),
    "first-aid": action(
        "DC 15 Medicine stabilizes, and stops bleeding.", "manipulate",
        check("medicine", dc=15, success=[lose("dying"), lose("bleeding")]), range="touch",
    ),
    "fly": _moving("Move at a fly speed.", asks=["height"], handy=True),
    "full-attack": action(
        "Two attacks, each at −4.", "attack", _attack(4), _attack(4, target=2), takes="full", targets=1, weapons="any",
        asks=["second_target"], handy=True,
    ),
    "grapple": _maneuver(
        "The target is grappled until your next turn ends; at KAC + 13, pinned.",
        gain("grappled", when="margin < 5", lasts=_THROUGH_NEXT_TURN, held=True),
        gain("pinned", when="margin >= 5", lasts=_THROUGH_NEXT_TURN, held=True),
    ),
    "harrying-fire": _suppress(
        "the next ally to attack that foe before your next turn has +2.",
        effect(name="harried:$side", lasts=_NEXT_TURN, ends_on=["exploited"]),
    ),
    "hide": action(
        "Stealth against 10 + Perception, in cover or concealment.", "secret", procedure("hide"), takes="move",
        quiet=True,
    ),
    "interact": action(
        "Handle something.", "manipulate", procedure("wake", when="not target:itself"), name="Manipulate an item",
        takes="move",
    ),
    "recover-stamina": action(
        "Ten minutes and 1 Resolve restore all Stamina.", "exploration", wait("10 minutes"),
        {"do": "heal", "amount": 1_000_000, "pool": "stamina"}, procedure("catch-breath"), resolve=1, handy=True,
    ),
    "release": action("Let go of a grappled creature.", "", procedure("let-go"), takes="free", optional_target=True),
    "reload": action(
        "Put in a battery or a magazine.", "manipulate", procedure("reload"), takes="move", weapons="loaded", handy=True
    ),
    "reposition": _maneuver(
        "Move the target 5 feet within your reach, and 5 more for every 5 over.",
        {"do": "push", "feet": f"5 * ({_BY_FIVES})", "way": "any"}, asks=["to"],
    ),
    "right-yourself": action(
        "With a handhold or a thruster.", "", lose("off-kilter"), takes="move", requires=["self:off-kilter"], handy=True
    ),
    "run": action(
        "Up to four times your speed in a straight line; flat-footed until your next turn.", "move",
        effect(label="Running", conditions={"flat-footed": 1}, lasts=_NEXT_TURN), procedure("run"), takes="full",
        walks=True, asks=["needed-to"], handy=True,
    ),
    "seek": action(
        "Perception against 10 + Stealth, within 30 feet.", "secret", procedure("seek"), name="Search", takes="move",
        optional_target=True, unaimed=True, quiet=True,
    ),
    "shake-off": action(
        "End the condition that it gave.", "", lose("dirty-trick"), name="Recover from a dirty trick", takes="move",
        requires=["self:dirty-trick"], handy=True,
    ),
    "smother": action(
        "Another save against burning, at +4.", "", procedure("smother"), takes="full", requires=["self:burning"],
        handy=True,
    ),
    "sneak": action(
        "Move at half speed, and stay hidden.", "move secret", procedure("sneak"), procedure("end-sneaking"),
        takes="move", quiet=True, walks=True, asks=["to"],
    ),
    "stabilize": action(
        "A quarter of your maximum Resolve, from 1 to 3, ends dying.", "", lose("dying"), takes="free",
        requires=["self:dying"], handy=True,
    ),
    "stand": action("Get up.", "", lose("prone"), name="Stand up", takes="move", requires=["self:prone"], handy=True),
    "stay-in-the-fight": action(
        "As your turn starts, 1 Resolve buys 1 Hit Point; not in the round of stabilizing.", "",
        {"do": "heal", "amount": 1}, takes="free", requires=["self:stable"], resolve=1, handy=True,
    ),
    "sunder": _maneuver("Deal your weapon's damage to an item.", procedure("sunder")),
    "suppress-resistance": action("Your spell resistance is down until your next turn.", "", effect(lasts=_NEXT_TURN)),
    "swim": _moving("Move at a swim speed, or attempt Athletics against a DC.", own_dc=True, asks=["dc"]),
    "total-defense": action(
        "+4 AC, and no attacks of opportunity, until your next turn.", "",
        effect(bonus("ac", 4, "untyped"), {"rule": "forbid", "actions": ["attack-of-opportunity"]}, lasts=_NEXT_TURN),
        requires=["not:self:fight-defensively"],
    ),
    "trip": _maneuver(
        "The target falls prone; in zero gravity, it is off-kilter.", gain("prone", when="not zero-gravity"),
        gain("off-kilter", when="zero-gravity"),
    ),
    "wake": action(
        "Rouse a sleeper, or one who is fascinated.", "", procedure("wake"), lose("asleep"), lose("fascinated"),
        range="touch", targets=1,
    ),
    "withdraw": action(
        "Up to double speed; leaving the first square provokes nobody that you can see.", "move",
        procedure("withdraw"), takes="full", walks=True, asks=["needed-to"], handy=True,
    ),
}  # fmt: skip
_GEAR_TAKES = {"grip": "swift", "loosen-grip": "swift"}
_NOT_HERE = ("choose-apex", "extract", "implant", "repair")
_GEAR = {
    name: {**each, "takes": _GEAR_TAKES.get(name, "move"), "text": each["text"].partition(";")[0].rstrip(".") + "."}
    for name, each in GEAR_ACTIONS.items()
    if name not in _NOT_HERE
}
_REACTIONS = {
    "attack-of-opportunity": action(
        "A melee attack on a foe that leaves a threatened square, makes a ranged attack or casts a spell.", "",
        _attack(kind="melee"), name="Attack of opportunity", revealing=True,
        trigger={"events": ["moves", "shoots", "casts"], "within": "reach", "when": ["not:unprovoking", "not:covered"]},
    ),
}  # fmt: skip

ACTIONS = table_of(dict(sorted((_ACTIONS | _GEAR).items())), dict[str, BasicAction])
REACTIONS = table_of(_REACTIONS, dict[str, BasicAction])
OTHER_NAMES = {
    "stand-up": "stand",
    "pick-up": "take",
    "sheathe": "stow",
    "wear": "stow",
    "search": "seek",
    "change-grips": "grip",
    "fighting-defensively": "fight-defensively",
    "total-defence": "total-defense",
    "stabilise": "stabilize",
    "administer-first-aid": "first-aid",
    "manipulate-an-item": "interact",
}

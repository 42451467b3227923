"""The names that expressions and triggers may use, and what each means."""

from typing import Literal

from turnlog.rules.language.expressions import Expression

TriggerEvent = Literal[
    "moves", "manipulates", "shoots", "casts", "attempts", "is-attacked", "hits", "misses", "is-damaged", "drops",
    "starts-turn", "ends-turn", "saves", "has-rolled", "is-hit", "took-damage", "would-drop", "gains", "enters",
    "sustains", "rolls-initiative", "loses", "begins", "rolled", "acts", "has-acted", "would-die",
    "aims-area",
    "is-missed", "fells",
]  # fmt: skip
# The subject is the creature that the trigger's `who` speaks of. Some events have an other party.
EVENTS: dict[TriggerEvent, str] = {
    "moves": "is moving",
    "manipulates": "is using its hands",
    "shoots": "is making a ranged attack",
    "aims-area": "is about to fire at an area",
    "casts": "is casting a spell",
    "acts": "is taking an action",  # the tags hold its ID and traits
    "has-acted": "has taken an action",
    "attempts": "is about to roll",  # an attack, a skill or Perception
    "saves": "is about to roll a save",
    "rolls-initiative": "is about to roll initiative",
    "has-rolled": "has rolled",  # before the result counts; the tags hold its statistic and degree
    "rolled": "has finished a check",  # its result stands; the tags hold its statistic and degree
    "is-attacked": "is being attacked",
    "is-hit": "is about to be hit",  # the roll is judged again afterward, so a higher AC can turn it
    "hits": "has hit",
    "misses": "has missed",
    "is-missed": "has been missed",
    "fells": "has brought a creature to 0 Hit Points",
    "is-damaged": "is about to take damage",
    "took-damage": "has taken damage",  # `amount` is how much
    "would-drop": "is about to drop to 0 Hit Points",
    "would-die": "is about to die",  # but not of a death effect; it lives if it has Hit Points afterward
    "drops": "has dropped",
    "gains": "has gained a condition",  # the tags hold its name
    "loses": "has lost a condition",
    "enters": "has come near",  # it has moved from outside the trigger's `within` to inside
    "sustains": "Sustains an effect",  # only the Sustained effect's own triggers hear it
    "begins": "has gained an effect",  # only that effect's own triggers hear it
    "starts-turn": "is starting its turn",
    "ends-turn": "is ending its turn",
}

# `checking`: one of its rules counted in a roll. `acting`: its bearer's next action is over.
Ending = Literal[
    "moving", "attacking", "hostile", "checking", "damage", "exploited", "unconscious", "encounter", "acting",
    "escape", "leaving", "zone", "wronged", "provoked", "stamina-rest",
]  # fmt: skip

# Numbers of a creature. Each may be asked of another: `target.level`, or `source.level` for an effect's maker.
OF_A_CREATURE = {
    "level": "Its level.",
    **dict.fromkeys(("str", "dex", "con", "int", "wis", "cha"), "That attribute modifier."),
    "hp": "Its Hit Points now.",
    "max-hp": "Its maximum Hit Points.",
    "speed": "Its land Speed in feet.",
    "size": "Its size, from 0 for tiny to 5 for gargantuan.",
    "reach": "Its reach in feet.",
    "cr": "Its challenge rating rounded down, or else its level.",
    "attacks": "The attacks that it has made this turn.",
    "class-dc": "Its class DC, or the DC for its level.",
    "spell-dc": "Its best spell DC.",
    "casting": "Its spellcasting attribute modifier: the best of Intelligence, Wisdom and Charisma.",
    "height": "Its height above the ground in feet.",
    "allies-in-reach": "How many of the acting creature's allies have it within their reach.",
    "armored-dex": "Its Dexterity modifier, up to its armour's cap.",
    "shield-bonus": "The bonus to AC that its shield gives when raised.",
    "weakness": "The value of its highest weakness.",
    "free-hands": "How many of its hands are free.",
    "holding": "How many creatures it has grabbed or restrained.",
    "adjacent-allies": "How many of its allies are adjacent to it.",
    "adjacent-enemies": "How many of its enemies are adjacent to it; 1 off the map.",
    "base-attack": "In first edition, its base attack bonus.",
    "caster-level": "In first edition, its caster level.",
    "key-modifier": "In first edition, its key ability's modifier.",
    "resolve-points": "In first edition, the Resolve Points that it has left.",
    "kac-over-eac": "In first edition, how far its KAC is above its EAC.",
}
# These take a name after a colon: `condition:frightened`, `target.proficiency:athletics`.
BY_NAME = {
    "condition": "That condition's value; 1 if it has none, and 0 if the creature lacks it.",
    "proficiency": "Its rank in that statistic, from 0 for untrained to 4 for legendary.",
    "modifier": "Its total modifier for that save, skill or Perception, without conditions and effects.",
    "casts": "1 if it has a casting entry of that tradition, and otherwise 0.",
    "gear": "How many it has of that item.",
    "counter": "That counter, which the `count` operation changes; `counter:focus` is its Focus Points.",
}
OF_THE_MOMENT = {
    "rank": "The rank of the spell or effect; 0 if it has none.",
    "actions": "The actions spent on this activity.",
    "dc": "The DC of this activity, or of the effect.",
    "spread": "The most feet between any two of this activity's targets, once a requirement has asked for it.",
    "targets": "How many targets this activity has.",
    "distance": "Feet to the target; 0 off the map.",
    "round": "The round of the encounter; 0 outside one.",
    "margin": "How far the latest roll of this activity was above its DC; with no DC, its total.",
    "moved": "The feet that the user has moved inside this activity.",
    "allied": "In a zone's rules, 1 for a creature on the side of the zone's maker, and otherwise 0.",
    "area": "In a modifier to `spell-area` or `weapon-area`, the usual size of that area in feet.",
    "hits": "How many attacks inside this activity have hit.",
    "dealt": "The most damage that any one creature has taken from this activity so far.",
    "amount": (
        "The damage that set this trigger off; on `has-rolled`, how far the roll is below its DC; on `hits` and "
        "`is-hit`, how far it is above the AC; on a spell's casting, its rank."
    ),
    "dice": "The weapon's number of damage dice.",
    "increment": "Which range increment the target is in; 1 in melee or off the map.",
    "sides": "In a damage roll, the size of its main dice.",
    "natural": "In a `degree` rule, the number on the d20.",
    "spell-rank": "The rank of the spell that is being cast, where `rank` would be an effect's own.",
    "item-bonus": "The weapon's potency or tracking.",
    "earlier-attacks": "The attacks that count toward this one's multiple attack penalty.",
    "weapon-attacks": "The earlier attacks with this weapon this turn.",
    "melee-attacks": "In first edition's full attack, how many of its attacks are in melee.",
    "light-weapons": "In that full attack, how many weapons it uses, if all are small arms or all are operative.",
    "old": "In an `adjust` rule, the value that the modifier had.",
    "trait-value": "In a weapon trait's own rules, its die size or distance.",
}

# `self:NAME` and `target:NAME` hold if the creature has that condition, trait or effect, or is one of these.
STATES = {
    "ally": "It is on the acting creature's side.",
    "enemy": "It is on another side.",
    "itself": "It is the acting creature.",
    "marked": "It is the creature that this effect, or any of the acting creature's, was made against.",
    "source": "It made this effect.",
    "held": "The acting creature has it grabbed or restrained.",
    "just-hit": "The acting creature's previous action was a Strike that hit it. `after:ID` asks which Strike.",
    "wronged": "The acting creature's side has attacked or hurt it in the last 10 minutes, or has it frightened.",
    "in-cloud": "A zone conceals it from the acting creature.",
    "too-large": "It is at least two sizes larger than the acting creature.",
    "significant": "It is a foe whose level or CR is at most 3 below the acting creature's level.",
    "in-danger": "It is in an encounter with a significant foe that it knows of.",
    "living": "It is not undead, a construct or a hazard.",
    "pc": "It is a player character.",
    "dead": "It is dead.",
    "acted": "It has begun a turn in this encounter.",
    "own-turn": "It is its turn.",
    "flanked": "The acting creature flanks it.",
    "unseen": "It is concealed, hidden or undetected to the acting creature.",
    "shield": "It has an unbroken shield in hand.",
    "lightly-armored": "It wears light armour.",
    "heavily-armored": "It wears heavy armour.",
    "armored": "It wears armour, and not only clothing.",
    "two-handing": "It holds a weapon in two hands.",
    "free-hand": "It has a hand free.",
    "rider": "It is riding the acting creature.",
    "unaware": "The acting creature is hidden or undetected to it.",
    "reacted": "It has no reaction left.",
    "in-water": "It touches water on the map.",
    "airborne": "It is above the ground on the map.",
    "in-bright-light": "It is in bright light, on a map that has dim light or darkness too.",
    "in-darkness": "It is in darkness.",
    "has-strength": "Its sheet gives its Strength.",
}

# A bare tag asks about the creature's own action, and `against:TAG` about what it is defending against. A trait, a
# damage type, a degree, a condition that is being inflicted, the statistic rolled, and the ID of an action, ability or
# spell are tags, and so are these.
TAGS = {
    "strike": "It is a Strike.",
    "melee": "It is a melee attack.",
    "ranged": "It is a ranged attack.",
    "critical": "It is a critical hit.",
    "initiative": "It is an initiative roll.",
    "save": "It is a saving throw.",
    "skill": "It is a skill check.",
    "physical": "The damage is physical.",
    "energy": "The damage is energy.",
    "reaction": "It is a reaction.",
    "encounter": "An encounter is running.",
    "chosen-weapon": "The attack is made with the weapon that a `choose` picked.",
    "bulky": "The weapon is an item of 1 Bulk or more.",
    "two-handed": "The weapon is in two hands.",
    "needs-two-hands": "The weapon is an item that takes two hands to wield.",
    "expert-weapon": "The Strike's proficiency is expert.",
    "master-weapon": "The Strike's proficiency is master.",
    "legendary-weapon": "The Strike's proficiency is legendary.",
    "after-a-miss": "The previous attack with this weapon this turn missed.",
    "after-another-target": "This weapon has attacked another target this turn.",
    "after-its-twin": "Another twin weapon has attacked this turn.",
    "specialized": "The Strike has its critical specialization.",
    "spares-source": "It rolls against an ally of the effect's maker, and not against the maker.",
    "slotted": "The spell is cast from a spell slot.",
    "recast": "The spell was prepared at this rank, and has been cast since.",
    "lasting": "The spell has a duration.",
    "damaging": "It is a spell or an ability that can deal damage.",
    "boosted": "The weapon has been Boosted.",
    "zero-gravity": "The map has no gravity.",
    **dict.fromkeys(
        ("burst", "cone", "line", "emanation", "square", "wall", "surface"), "The activity's area has that shape."
    ),
    "provoked": "It is a reaction that a move has set off, or a part of one.",
    "covered": "The target has cover from the acting creature, or is hidden from it.",
}
PREFIXES = {
    "with": "`with:ID`: the attack is made with that Strike.",
    "spell": "`spell:daze`: that spell is being cast.",
    "group": "`group:sword`: the weapon is of that group.",
    "category": "`category:martial`: the weapon is of that category.",
    "after": "`after:ID`: the previous action was that action, or a Strike with that weapon.",
    "initiative": "`initiative:stealth`: the creature rolled that for initiative in this encounter.",
    "chose": "`chose:fire`: that option was chosen.",
    "has": "`has:ID`: the creature has that ability or spell.",
    "persistent": "`persistent:bleed`: the creature is taking persistent damage of that type.",
    "wielding": "`wielding:parry`: the creature has a Strike at hand with that trait.",
    "armed": "`armed:agile`: the creature has a melee weapon in hand with that trait, and not only a fist.",
    "toggle": "`toggle:NAME`: the creature has that toggle switched on.",
    "switch": "`switch:NAME`: the table has that house rule switched on, written with hyphens.",
}

# What a rule's `to` may name besides a statistic and the groups in rules/tables/statistics.py.
MORE_SELECTORS = {
    "healing": "Hit Points that the creature restores with an activity.",
    "healing-received": "Hit Points that an activity restores to the creature.",
    "spell-range": "The range of its spells in feet. A touch spell counts as 0.",
    "maneuver-size": "How many sizes larger than usual a creature can be before it is `too-large`.",
    "immunity-minutes": "The most minutes that an `immune` operation lasts, whether it uses that or is its target.",
    "extra-reactions": "Its extra reactions each round, for the reactions whose IDs and traits fit `when`.",
    "weapon-area": "The size in feet of its Area Fire or Auto-Fire.",
    "allies-spared": "How many allies its Area Fire or Auto-Fire leaves out.",
    "spell-area": "The size of its spells' areas in feet.",
    "least-save": "The least total that its saves can have.",
    "max-hp": "Its maximum Hit Points.",
    **{f"{mode}-speed": "That Speed alone." for mode in ("land", "fly", "swim", "climb", "burrow")},
    "hardness": "Its Hardness.",
    "bulk-limit": "Both of its Bulk limits. Its load is weighed against them whenever its gear changes.",
    "recovery": "Its recovery checks.",
    "dying-limit": "The dying value at which it dies.",
    "persistent-recovery": "Its flat checks to end persistent damage, whose type is a tag.",
    "persistent-dc": "The DC of those checks, which an `adjust` rule can change.",
    "shield-hardness": "Its shield's Hardness, when it blocks.",
    "targeting-dc": "The DC of its flat checks to target a concealed or hidden creature.",
    "move-distance": "The feet that it can go in one move, such as a Leap, a Crawl or a Sneak, which is a tag.",
    "jump-distance": "The feet that a successful Long Jump clears.",
    "own-dc": "The DC of its own checks, where that is a number and not another creature's DC.",
    "least-splash": "The least splash damage that its Strikes deal, if they deal any.",
    "splash-radius": "How far its splash damage spreads, in feet.",
    "breath": "The rounds for which it can hold its breath.",
    "step-distance": "The feet that it can Step, if its Speed is at least twice as many.",
    "fall-distance": "The feet that count when it falls.",
}


OWN_STATES = ("living", "pc", "has-strength")
_CHANGING = {
    "hp",
    "attacks",
    "allies-in-reach",
    "holding",
    "adjacent-allies",
    "adjacent-enemies",
    "counter",
    "gear",
    *OF_THE_MOMENT,
}
_CHANGING = (_CHANGING | {"armored-dex", "free-hands", "height"}) - {"rank", "dc", "old", "allied"}


def needs_the_table(expression: Expression, of_a_total: bool = False) -> str | None:
    """Name something in it that a creature's sheet, conditions and effects cannot answer."""
    for tag in sorted(expression.tags):
        prefix, _, name = tag.partition(":")
        if of_a_total and prefix == "persistent":  # a modifier is worked out with the creature's grants at hand
            continue
        if prefix not in ("self", "toggle", "chose", "has") or (
            prefix == "self" and name in STATES and name not in OWN_STATES
        ):
            return tag
    return next((each for each in sorted(expression.numbers) if "." in each or each.split(":")[0] in _CHANGING), None)

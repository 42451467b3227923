"""First edition's own rules, in our own words, under the names of the common ones that they replace."""

from turnlog.rules.editions.first.actions import ACTIONS, REACTIONS
from turnlog.rules.editions.first.conditions import CONDITIONS
from turnlog.rules.tables.citations import citations_of

_RULES = {
    "actions": (
        "Action Types",
        "A turn is a standard, a move and a swift action, or one full action. Each trades down.",
    ),
    "affliction": ("Afflictions", "A failed save is one step down the track. Its cure is so many successes in a row."),
    "ammunition": ("Ammunition", "Each attack spends the weapon's usage."),
    "attack": ("Attack Roll", "Energy alone goes against EAC, all else against KAC. A 1 misses; a 20 hits."),
    "basic-save": ("Saving Throw Terminology", "A successful save halves the damage."),
    "bulk": ("Carrying Capacity", "Above half its Strength score it is encumbered, and the score is the most."),
    "cast": ("Cast a Spell", "A spell spends a slot of its level or higher. Damage while casting loses it."),
    "check": (
        "Checks and Saving Throws",
        "Meet the DC to succeed. A natural 1 fails a save, and a natural 20 makes it.",
    ),
    "cover": ("Cover", "+4 AC and +2 Reflex; partial cover is half that, and improved double. A creature gives +4 AC."),
    "critical": ("Critical Hits", "The damage is rolled twice, modifiers and all, and the weapon's effect follows."),
    "damage": ("Damage", "Immunity, vulnerability, resistance and DR; then temporary HP, Stamina and Hit Points."),
    "death": ("Injury and Death", "With no Resolve left to lose it dies. Most creatures die at 0 Hit Points."),
    "delay": ("Delay", "Step out of the order before acting, and return after any other turn."),
    "disrupted": ("Concentration", "Damage from an attack, or from a failed save, loses the spell and its slot."),
    "falling": ("Falling", "1d6 for every 10 feet, up to 20d6, and it lands prone."),
    "healing": ("Healing", "It restores Hit Points, not Stamina; it stabilizes, wakes, and stops bleeding."),
    "hero-point": (
        "Rerolls and Rolling Twice",
        "A reroll counts only if it is better, and never follows a roll made twice.",
    ),
    "initiative": ("Initiative", "The highest result goes first; on a tie, the higher modifier, and then a roll."),
    "knocked-out": ("Dying", "At 0 Hit Points a character is unconscious and dying."),
    "massive-damage": ("Massive Damage", "What is left over at 0 Hit Points kills, if it equals the maximum."),
    "movement": ("Move Your Speed", "Every second diagonal of a turn costs 10 feet. A guarded step provokes nobody."),
    "nonlethal": ("Nonlethal Damage", "At 0 Hit Points it leaves the target unconscious but stable."),
    "reaction": ("Reactions", "One a round, and none before a creature has first acted."),
    "ready": ("Ready an Action", "A standard action holds one action for its trigger, and moves the initiative there."),
    "resolve": (
        "Resolve Points",
        "Dying costs 1 a round, and so does the round's first blow, and each later heavy one.",
    ),
    "rest": ("Healing", "A night restores Stamina, Resolve and spells, 1 Hit Point a level, and 1 of ability damage."),
    "spell-resistance": (
        "Spell Resistance",
        "A d20 + caster level must meet it, or the spell does nothing to the target.",
    ),
    "stamina": ("Stamina Points", "Damage takes them before Hit Points."),
    "surprise": (
        "Surprise",
        "The surprised are flat-footed and sit out a round, in which the others have half a turn.",
    ),
    "sustain": ("Concentrate to Maintain a Spell", "A standard action keeps it to the end of the caster's next turn."),
    "targeting": ("Concealment", "After a hit, a d100 of 20 or less misses; with total concealment, 50 or less."),
    "waking": (
        "Long-Term Stability",
        "With no Resolve, a Constitution check each hour: 20 wakes it, and under 10 kills.",
    ),
}

CITATIONS = citations_of(CONDITIONS, {**ACTIONS, **REACTIONS}, _RULES)

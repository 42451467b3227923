"""What a person is told that each rule set is called."""

RULESET_NAMES = {
    "sf2e": "Starfinder second edition",
    "pf2e": "Pathfinder second edition",
    "pf2e-legacy": "Pathfinder second edition, before the remaster",
    "sf2e-compiled": "Starfinder second edition, compiled text",
    "sf1e": "Starfinder first edition",
}

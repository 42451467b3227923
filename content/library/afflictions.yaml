# Afflictions by genre, then by ID. `text` is only for the catalogue: leave it out of a copy.
fantasy:
  fen-adder-venom:
    text: A quick venom that takes the strength out of the limbs.
    level: 1
    dc: 16
    traits: [poison, injury]
    max_duration: 6 rounds
    stages:
      - {damage: 1d6 poison, lasts: 1 round}
      - {damage: 1d8 poison, conditions: {enfeebled: 1}, lasts: 1 round}
  drowsy-cup:
    text: Slipped into wine, it brings yawns, then sleep.
    level: 2
    dc: 18
    traits: [poison, ingested, sleep]
    onset: 1 minute
    max_duration: 4 hours
    stages:
      - {conditions: {fatigued: true}, lasts: 1 minute}
      - {conditions: {unconscious: true}, lasts: 1 hour}
  barrow-cough:
    text: Tomb dust settles in the lungs, and kills if it is left alone.
    level: 4
    dc: 19
    traits: [disease, inhaled]
    onset: 1 day
    stages:
      - {conditions: {fatigued: true}, modifiers: [{to: stealth, type: status, value: -2}], lasts: 1 day}
      - {conditions: {fatigued: true, drained: 1}, lasts: 1 day}
      - {conditions: {fatigued: true, drained: 2}, lasts: 1 day}
      - {kills: true}
  oathbreakers-mark:
    name: Oathbreaker's mark
    text: A brand on the tongue that makes every promise ring false.
    level: 5
    dc: 20
    save: will
    traits: [curse, magical]
    identified: true
    stages:
      - {modifiers: [{to: cha-based, type: status, value: -1}], lasts: 1 day}
      - {modifiers: [{to: cha-based, type: status, value: -2}], conditions: {doomed: 1}, lasts: 1 day}
space:
  coolant-fumes:
    text: Sweet vapour from a split pipe, which stings the eyes and turns the stomach.
    level: 1
    dc: 15
    traits: [poison, inhaled]
    max_duration: 4 rounds
    identified: true
    stages:
      - {conditions: {dazzled: true}, lasts: 1 round}
      - {damage: 1d6 poison, conditions: {dazzled: true, sickened: 1}, lasts: 1 round}
  reactor-sickness:
    text: The price of a minute beside an unshielded core.
    level: 5
    dc: 20
    traits: [disease, radiation]
    onset: 1 hour
    forbids: [retch]
    stages:
      - {conditions: {sickened: 1}, lasts: 8 hours}
      - {conditions: {sickened: 2, fatigued: true}, lasts: 1 day}
      - {conditions: {sickened: 2, drained: 2}, lasts: 1 day}
      - {kills: true}
  grey-bloom:
    text: Stray nanites rebuild the joints as something that does not bend.
    level: 7
    dc: 23
    traits: [poison, tech, virulent]
    max_duration: 6 rounds
    stages:
      - {damage: 2d6 poison, conditions: {clumsy: 1}, lasts: 1 round}
      - {damage: 3d6 poison, conditions: {clumsy: 2}, modifiers: [{to: speed, type: status, value: -10}], lasts: 1 round}
      - {damage: 4d6 poison, conditions: {clumsy: 2, slowed: 1}, lasts: 1 round}
  carrier-song:
    text: A tune heard on a dead channel, which crowds out other thoughts.
    level: 6
    dc: 22
    save: will
    traits: [curse, mental, occult]
    max_duration: 1 minute
    stages:
      - {conditions: {stupefied: 1}, lasts: 1 round}
      - {damage: 2d6 mental, conditions: {stupefied: 2}, lasts: 1 round}
      - {damage: 2d6 mental, conditions: {confused: true}, lasts: 1 round}
both:
  bilge-fever:
    text: Caught from vermin in the lowest deck of any kind of ship.
    level: 0
    dc: 14
    traits: [disease]
    onset: 4 hours
    stages:
      - {conditions: {fatigued: true}, lasts: 1 day}
      - {conditions: {fatigued: true, enfeebled: 1}, lasts: 1 day}
      - {conditions: {fatigued: true, enfeebled: 2}, lasts: 1 day}
  lockjoint-toxin:
    text: A hunter's venom that keeps the meal fresh and still.
    level: 3
    dc: 19
    traits: [poison, injury]
    max_duration: 4 rounds
    stages:
      - {damage: 1d6 poison, conditions: {clumsy: 1}, lasts: 1 round}
      - {damage: 1d6 poison, conditions: {clumsy: 2}, lasts: 1 round}
      - {damage: 2d6 poison, conditions: {slowed: 1}, lasts: 1 round}

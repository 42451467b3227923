# Heritages by genre, then by ID. One with no `ancestry` is versatile.
both:
  port-raised:
    name: Port-raised
    text: You grew up among every trade, and are trained in one more skill.
    ancestry: wayfolk
    free_skills: 1
  trail-hardened:
    name: Trail-hardened
    text: Your ancestry gives 10 Hit Points, not 8.
    ancestry: wayfolk
    ancestry_hp: 10
  self-taught:
    name: Self-taught
    text: You gain a general feat.
    ancestry: wayfolk
    bonus_feat: general
  stormmarked:
    text: Lightning runs in your family. You resist electricity by half your level.
    resists: [electricity]
    traits: [stormmarked]
space:
  reactor-deck:
    text: You were raised by the engines, and resist fire by half your level.
    game: starfinder
    ancestry: hullborn
    resists: [fire]
  duct-runner:
    text: You have a climb Speed of 10 feet.
    game: starfinder
    ancestry: hullborn
    speeds: {climb: 10}
fantasy:
  flint-knuckled:
    name: Flint-knuckled
    text: Your fists deal 1d6, and can kill.
    game: pathfinder
    ancestry: cairnkin
    strikes:
      fist: {name: Fist, damage: 1d6 bludgeoning, group: brawling, traits: [agile, unarmed]}
  deep-rooted:
    name: Deep-rooted
    text: You have +1 to saves against poison.
    game: pathfinder
    ancestry: cairnkin
    modifiers: [{to: saves, type: circumstance, value: 1, when: ["against:poison"]}]

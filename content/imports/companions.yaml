# The kinds of companion, and what each stage of growth adds. `attributes` are Strength, Dexterity, Constitution and
# Wisdom. A Strike is its die, its type of damage and its traits. What a kind does in support is in features-companions.yaml.
kinds:
  ape: {hp: 8, attributes: [3, 1, 2, 2], skill: intimidation, speed: 25, speeds: {climb: 25}, senses: &dim [low-light-vision], strikes: {fist: d8 bludgeoning}}
  arboreal-sapling: {hp: 8, attributes: [3, 1, 2, 2], skill: stealth, speed: 25, trait: plant, senses: *dim, strikes: {branch: d8 bludgeoning}}
  badger:
    {hp: 8, attributes: [2, 2, 2, 2], skill: survival, speed: 25, speeds: {burrow: 10, climb: 10},
     senses: &scent [low-light-vision, scent (imprecise) 30 feet], strikes: &maul {jaws: d8 piercing, claw: d6 slashing agile}}
  bat:
    {hp: 6, attributes: [2, 3, 2, 1], skill: stealth, speed: 15, speeds: {fly: 30}, senses: [low-light-vision, echolocation (precise) 20 feet],
     strikes: {jaws: d6 piercing finesse, wing: d4 slashing agile finesse}}
  bear: {hp: 8, attributes: [3, 2, 2, 1], skill: intimidation, speed: 35, senses: *scent, strikes: *maul}
  bird: {hp: 4, attributes: [2, 3, 1, 2], skill: stealth, speed: 10, speeds: {fly: 60}, senses: *dim, strikes: {jaws: d6 piercing finesse, talon: d4 slashing agile finesse}}
  boar: {hp: 8, attributes: [3, 1, 2, 2], skill: survival, speed: 35, senses: *scent, strikes: {tusk: d8 piercing}}
  cat:
    {hp: 4, attributes: [2, 3, 1, 2], skill: stealth, speed: 35, senses: *scent, strikes: {jaws: d6 piercing finesse, claw: d4 slashing agile finesse},
     rules: [{rule: damage, damage: 1d4 precision, when: target:off-guard}]}
  dromaeosaur: {hp: 6, attributes: [2, 3, 2, 1], skill: stealth, speed: 50, senses: *scent, strikes: {jaws: d8 piercing finesse, talon: d6 slashing agile finesse}}
  horse: {hp: 8, attributes: [3, 2, 2, 1], skill: survival, speed: 40, size: large, senses: *scent, strikes: {hoof: d6 bludgeoning agile}}
  scorpion:
    {hp: 6, attributes: [3, 3, 1, 1], skill: stealth, speed: 30, senses: [darkvision], strikes: {stinger: d6 piercing, pincer: d6 slashing agile},
     rules: [{rule: damage, damage: (2 if dice == 3 else 1)d4 poison, when: with:stinger}]}
  snake: {hp: 6, attributes: [3, 3, 1, 1], skill: stealth, speed: 20, speeds: {climb: 20, swim: 20}, senses: *scent, strikes: {jaws: d8 piercing finesse}}
  wolf: {hp: 6, attributes: [2, 3, 2, 1], skill: survival, speed: 40, senses: *scent, strikes: {jaws: d8 piercing finesse}}
  construct:
    {hp: 10, attributes: [3, 3, 2, 1], speed: 25, size: medium, trait: construct,
     strikes: {fist: d8 bludgeoning, blade: d6 slashing agile finesse}}
stages:
  mature: &grown {attributes: [1, 1, 1, 1], grows: true, dice: 2, ranks: {perception: 2, fortitude: 2, reflex: 2, will: 2}, raises: [intimidation, stealth, survival]}
  nimble: {attributes: [1, 2, 1, 1], damage: 2, ranks: {acrobatics: 2}}
  savage: {attributes: [2, 1, 1, 1], grows: true, damage: 3, ranks: {athletics: 2}}
  specialized: {attributes: [0, 1, 0, 0], int: 2, dice: 3, doubles: true, ranks: {unarmed: 2, perception: 3, fortitude: 3, reflex: 3, will: 3}}
  advanced: {<<: *grown, grows: false}
  incredible: {attributes: [2, 2, 2, 2], damage: 2, ranks: {acrobatics: 2, athletics: 2}}
  paragon:
    {attributes: [1, 1, 1, 1], dice: 3, doubles: true,
     ranks: {unarmed: 2, unarmored: 2, acrobatics: 3, athletics: 3, perception: 3, fortitude: 3, reflex: 3, will: 3}}
# What each of a familiar's abilities puts on its sheet. Tough counts by its name.
familiar:
  amphibious: {speeds: {swim: 25}}
  burrower: {speeds: {burrow: 5}}
  climber: {speeds: {climb: 25}}
  darkvision: {senses: [darkvision]}
  echolocation: {senses: [echolocation (precise) 20 feet]}
  flier: {speeds: {fly: 25}}
  scent: {senses: [scent (imprecise) 30 feet]}
  manual-dexterity: {hands: 2}
  tough: {}

title: Silence at the relay station
ruleset: sf1e
map:
  size: [16, 10]
  walls: [[0, 0, 16, 0], [16, 0, 16, 10], [16, 10, 0, 10], [0, 10, 0, 0], [7, 0, 7, 2], [7, 8, 7, 10], [11, 6, 14, 6]]
  difficult: [[7, 2], [7, 7], [12, 2], [12, 3]]
creatures:
  anvil:
    name: Anvil
    pc: true
    level: 2
    hp: 20
    sp: 16
    rp: 4
    bab: 2
    scores: {str: 16, dex: 14, con: 12, int: 10, wis: 10, cha: 8}
    key_ability: str
    base_saves: {fortitude: 3, will: 3}
    skills: {athletics: 6, intimidate: 4}
    proficiencies: {basic-melee: trained, advanced-melee: trained, small-arm: trained, longarm: trained, light: trained, heavy: trained}
    at: [3, 4]
    reactions: [attack-of-opportunity]
    gear:
      plates: {name: Dockworker's plates, level: 2, bulk: 2, armor: {category: heavy, eac: 3, kac: 5, dex_cap: 2, check_penalty: 2, speed_penalty: 5}}
      cutter: {name: Hull cutter, level: 2, bulk: 1, carried: held, weapon: {damage: 1d8 slashing, category: advanced-melee, critical: bleed 1d4}}
      slugger: {name: Slug pistol, level: 1, carried: held, weapon: {damage: 1d6 piercing, category: small-arm, range: 30, magazine: 9}}
  patter:
    name: Patter
    pc: true
    level: 2
    hp: 16
    sp: 12
    rp: 4
    rerolls: 1
    bab: 1
    scores: {str: 10, dex: 16, con: 10, int: 12, wis: 10, cha: 16}
    key_ability: cha
    base_saves: {reflex: 3, will: 3}
    skills: {acrobatics: 8, bluff: 8, intimidate: 8, medicine: 6, perception: 5, stealth: 8}
    at: [2, 6]
    reactions: [attack-of-opportunity]
    abilities:
      chin-up:
        name: Chin Up
        text: In real danger, an ally within 30 feet regains 7 Stamina, once until it rests.
        range: 30
        targets: 1
        stamina: 7
        requires: ["self:in-danger", "target:ally"]
        immunity: 10 minutes
    gear:
      jacket: {name: Flight jacket, level: 1, armor: {eac: 1, kac: 2, dex_cap: 5}}
      laser: {name: Survey laser, level: 1, carried: held, weapon: {damage: 1d4 fire, category: small-arm, range: 80, magazine: 20, critical: burn 1d4}}
      baton: {name: Baton, level: 1, carried: held, weapon: {damage: 1d4 bludgeoning, category: basic-melee, traits: [operative]}}
      serum: {name: Healing serum, quantity: 2, traits: [consumable], use: {heal: 1d8, range: touch}}
  vesper:
    name: Vesper
    pc: true
    level: 2
    hp: 16
    sp: 14
    rp: 5
    bab: 1
    scores: {str: 10, dex: 14, con: 12, int: 10, wis: 18, cha: 10}
    key_ability: wis
    base_saves: {will: 3}
    skills: {medicine: 5, mysticism: 9, perception: 9}
    at: [1, 4]
    reactions: [attack-of-opportunity]
    slots: {1: 3}
    spells:
      frost-needle: {name: Frost Needle, rank: 0, attack: true, range: 30, targets: 1, damage: 1d3 cold}
      headache: {name: Headache, range: 30, targets: 1, save: will, basic: true, damage: 2d10 mental, traits: [mental]}
      knit: {name: Knit, range: touch, targets: 1, heal: 1d8+4, traits: [harmless, unprovoking]}
    gear:
      robe: {name: Woven vacuum robe, level: 1, armor: {eac: 1, kac: 2, dex_cap: 5}}
      staff: {name: Staff, level: 1, carried: held, weapon: {damage: 1d4 bludgeoning, category: basic-melee, critical: knockdown}}
  warden:
    name: Relay warden
    cr: 2
    traits: [construct]
    hp: 25
    eac: 13
    kac: 15
    fortitude: 2
    reflex: 2
    will: -1
    perception: 7
    initiative_bonus: 2
    dr: {value: 2}
    vulnerabilities: [electricity]
    immunities: [mental, poison, bleeding]
    at: [11, 4]
    reactions: [attack-of-opportunity]
    strikes:
      clamp: {attack: 10, damage: 1d6+5 bludgeoning}
      coil: {name: arc coil, attack: 7, damage: 1d6+2 electricity, range: 50, critical: arc 2}
  crawler-1: &crawler
    name: Duct crawler 1
    cr: 1/2
    size: small
    hp: 12
    eac: 10
    kac: 12
    fortitude: 4
    reflex: 2
    will: 0
    perception: 4
    initiative_bonus: 3
    at: [9, 2]
    reactions: [attack-of-opportunity]
    strikes:
      bite:
        attack: 6
        damage: 1d4+2 piercing
        on_hit: {affliction: {name: crawler spit, dc: 11, track: dexterity, frequency: 1 round, max_duration: 4 rounds, end_state: staggered}}
  crawler-2: {<<: *crawler, name: Duct crawler 2, at: [9, 8]}

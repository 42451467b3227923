title: A grenade needs AC 5 and is saved against with Dexterity in the DC, less the range penalty; a miss goes astray
ruleset: sf1e
creatures:
  kit:
    pc: true
    hp: 30
    bab: 1
    attributes: {str: 1, dex: 3}
    at: [0, 0]
    strikes: {popper: {damage: 1d6 fire, category: grenade, level: 2, range: 20, traits: [explode-5], magazine: 2}}
  far: {hp: 20, eac: 30, kac: 30, reflex: 0, at: [7, 0]}
  farther: {hp: 20, eac: 30, kac: 30, reflex: 0, at: [6, 1]}
  near: {hp: 20, eac: 30, kac: 30, reflex: 0, at: [3, 1]}
steps:
  - {do: act, actor: kit, action: explode, origin: [22, 1], expect: {refused: too-far}}
  - {do: act, actor: kit, action: explode, origin: [7, 1], dice: {d20: [5, 11, 12], d6: [5]},
     expect: {checks.0.total: 5, checks.0.dc: 5, check.dc: 12, far.hp: 15, farther.hp: 18, near.hp: 20}}
  - {do: act, actor: kit, action: explode, origin: [7, 1], dice: {d20: [4, 2], d8: [1], d4: [3], d6: [5]},
     expect: {far.hp: 15, near.hp: 15}}
  - {do: act, actor: kit, action: explode, origin: [7, 1], expect: {refused: no-resource}}
---
title: A blast attacks each in its cone at −2, nearest first and friends too, with one roll of damage and no miss chance
ruleset: sf1e
creatures:
  kit: {pc: true, hp: 30, eac: 10, kac: 10, strikes: {jet: {attack: 4, damage: 1d6 fire, range: 15, traits: [blast], magazine: 8, expend: 2}}}
  a: {hp: 20, eac: 12, kac: 30, conditions: {concealed: true}}
  b: {pc: true, hp: 20, eac: 12, kac: 30}
  c: {hp: 20, eac: 12, kac: 30}
steps:
  - {do: act, actor: kit, action: blast, expect: {refused: invalid}}
  - {do: act, actor: kit, action: blast, targets: [a, b, c], dice: {d20: [10, 20, 9], d6: [3, 4]},
     expect: {a.hp: 17, b.hp: 13, c.hp: 20, kit.ammo.jet: 6}}
---
title: A line is one roll against each armour class, and is critical only for the nearest
ruleset: sf1e
creatures:
  kit: {pc: true, hp: 30, eac: 10, kac: 10, at: [0, 0], strikes: {beam: {attack: 0, damage: 1d6 cold, range: 20, traits: [line]}}}
  c: {hp: 20, eac: 12, kac: 30, at: [4, 0]}
  b: {hp: 20, eac: 13, kac: 30, at: [3, 0]}
  a: {hp: 20, eac: 11, kac: 30, at: [2, 0]}
  beyond: {hp: 20, eac: 1, kac: 1, at: [5, 0]}
steps:
  - {do: act, actor: kit, action: line-fire, toward: [4, 0], dice: {d20: [12], d6: [3]}, expect: {a.hp: 17, b.hp: 20, c.hp: 17, beyond.hp: 20}}
  - {do: act, actor: kit, action: line-fire, toward: [4, 0], dice: {d20: [20], d6: [3, 4]}, expect: {a.hp: 10, b.hp: 17, c.hp: 14}}
---
title: Automatic fire is a full attack that empties the weapon, at two shots a target and with no critical hits
ruleset: sf1e
creatures:
  kit: {pc: true, hp: 30, eac: 10, kac: 10, at: [0, 0], initiative: 20,
        strikes: {gun: {attack: 4, damage: 1d6 piercing, range: 60, traits: [automatic], magazine: 5}}}
  c: {hp: 20, eac: 1, kac: 1, at: [5, 0], initiative: 3}
  b: {hp: 20, eac: 1, kac: 1, at: [3, 1], initiative: 2}
  a: {hp: 20, eac: 1, kac: 12, at: [2, 0], initiative: 1}
steps:
  - do: start
  - {do: act, actor: kit, action: automatic-fire, toward: [5, 0], dice: {d20: [20, 10], d6: [3, 6]},
     expect: {checks.0.total: 20, a.hp: 17, b.hp: 17, c.hp: 20, kit.ammo.gun: 0, kit.actions: 0}}
---
title: A critical effect's DC takes the attack's penalties, and Dexterity if thrown; an arc finds a friend; no disease, no sickening
ruleset: sf1e
creatures:
  kit:
    pc: true
    hp: 30
    bab: 1
    attributes: {str: 1, dex: 3}
    at: [0, 0]
    conditions: {off-target: true}
    strikes:
      dart: {damage: 1 piercing, level: 4, range: 10, traits: [thrown], critical: enfeeble}
      coil: {damage: 1 electricity, range: 30, critical: arc 1d4}
      rot: {damage: 1 acid, range: 30, critical: sicken}
  bot: {hp: 90, eac: 10, kac: 10, fortitude: 0, at: [3, 0], immunities: [disease]}
  friend: {pc: true, hp: 9, eac: 10, kac: 10, at: [4, 0]}
  other: {hp: 9, eac: 10, kac: 10, at: [5, 0]}
steps:
  - {do: strike, actor: kit, target: bot, with: dart, dice: {d20: [20, 10], d4: [2]}, expect: {check.dc: 11, bot.conditions.strength-damage: 2}}
  - {do: strike, actor: kit, target: bot, with: coil, dice: {d20: [20], d4: [3]}, expect: {friend.hp: 6, other.hp: 9}}
  - {do: strike, actor: kit, target: bot, with: rot, dice: {d20: [20]}, expect: {bot.conditions.sickened: null}}
---
title: A charge cannot pass an ally, unless it is helpless
ruleset: sf1e
creatures:
  kit: {pc: true, hp: 30, eac: 10, kac: 10, at: [0, 0], strikes: {blade: {attack: 0, damage: 1 slashing}}}
  friend: {pc: true, hp: 9, eac: 10, kac: 10, at: [1, 0]}
  bot: {hp: 9, eac: 10, kac: 10, at: [4, 0]}
steps:
  - {do: act, actor: kit, action: charge, target: bot, expect: {refused: too-far}}
  - {do: gain, target: friend, condition: helpless}
  - {do: act, actor: kit, action: charge, target: bot, dice: {d20: [12]}, expect: {kit.at: [3, 0], bot.hp: 8}}

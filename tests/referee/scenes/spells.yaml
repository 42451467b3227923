title: Heightening adds its dice for each rank, and a tenth-level cantrip is of the fifth
ruleset: sf2e-compiled
creatures:
  mage:
    pc: true
    hp: 20
    ac: 15
    level: 10
    spell_dc: 20
    slots: {6: 1, 8: 1}
    spells:
      rend: {rank: 6, save: fortitude, basic: true, damage: 7d8 void, heighten: {every: 1, damage: 1d8}}
      spark: {traits: [cantrip], save: reflex, basic: true, damage: 1d4 fire, heighten: {every: 2, damage: 1d4+1}}
  foe: {hp: 200, ac: 15}
steps:
  - {do: cast, actor: mage, spell: rend, rank: 5, targets: [foe], expect: {refused: invalid}}
  - {do: cast, actor: mage, spell: rend, rank: 8, targets: [foe], dice: {d20: [15], d8: [1, 1, 1, 1, 1, 1, 1, 1, 1, 8]}, expect: {foe.hp: 191, mage.slots: {6: 1, 8: 0}}}
  - {do: cast, actor: mage, spell: spark, targets: [foe], dice: {d20: [15], d4: [1, 1, 1, 4]}, expect: {foe.hp: 186}}
---
title: A spell attack doubles on a critical hit; healing is rolled once, and stops at the maximum
ruleset: sf2e
creatures:
  mage:
    pc: true
    hp: 20
    current_hp: 18
    ac: 15
    at: [0, 0]
    spell_attack: 7
    slots: {1: 1, 2: 1}
    spells:
      ray: {attack: true, range: 30, damage: 2d6 cold}
      balm: {targets: 2, heal: 1d8, heighten: {heal: 1d8}}
  friend: {pc: true, hp: 30, current_hp: 1, ac: 15, at: [7, 0]}
  foe: {hp: 50, ac: 15, at: [0, 6]}
steps:
  - {do: cast, actor: mage, spell: ray, targets: [friend], expect: {refused: too-far, mage.slots.1: 1}}
  - {do: cast, actor: mage, spell: ray, expect: {refused: invalid}}
  - {do: cast, actor: mage, spell: ray, targets: [foe], dice: {d20: [18], d6: [2, 3]}, expect: {foe.hp: 40}}
  - {do: cast, actor: mage, spell: balm, rank: 2, targets: [mage, friend, foe], expect: {refused: invalid}}
  - {do: cast, actor: mage, spell: balm, rank: 2, targets: [mage, friend], dice: {d8: [4, 5]}, expect: {mage.hp: 20, friend.hp: 10}}
---
title: A frightened caster's DC is lower, and a save that succeeds leaves no effect
ruleset: sf2e
creatures:
  mage: {pc: true, hp: 20, ac: 15, spell_dc: 18, conditions: {frightened: 1}, spells: {hex: {traits: [cantrip], save: will, lasts: 1 minute, modifiers: [{to: ac, type: status, value: -1}]}}}
  firm: {hp: 50, ac: 15}
  weak: {hp: 50, ac: 15}
steps:
  - {do: cast, actor: mage, spell: hex, targets: [firm, weak], dice: {d20: [17, 16]}, expect: {check.dc: 17, firm.effects: [], weak.effects: [hex], weak.ac: 14}}
---
title: Refocus repeats, but in the older game only after a point has been spent again
ruleset: pf2e-legacy
creatures:
  mage: {pc: true, hp: 20, ac: 15, focus: 3, spells: {hum: {traits: [focus], lasts: 10 minutes}}}
steps:
  - {do: cast, actor: mage, spell: hum}
  - {do: cast, actor: mage, spell: hum}
  - {do: act, actor: mage, action: refocus, expect: {mage.focus: 2, mage.effects: []}}
  - {do: act, actor: mage, action: refocus, expect: {refused: cannot-act}}
  - {do: cast, actor: mage, spell: hum}
  - {do: act, actor: mage, action: refocus, expect: {mage.focus: 2}}
  - {do: house_rules, ruleset: pf2e}
  - {do: act, actor: mage, action: refocus, expect: {mage.focus: 3}}

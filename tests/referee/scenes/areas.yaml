title: A cone, a line and an emanation catch whom they cover, in initiative order
ruleset: pf2e
creatures:
  mage:
    pc: true
    hp: 20
    ac: 15
    initiative: 30
    at: [0, 0]
    abilities:
      fan: {area: {cone: 15}, save: reflex, basic: true, dc: 20, damage: 2 fire}
      bolt: {area: {line: 30}, save: reflex, basic: true, dc: 20, damage: 2 electricity}
      ring: {area: {emanation: 10}, affects: enemies, save: reflex, basic: true, dc: 20, damage: 2 sonic}
  ahead: {hp: 20, ac: 15, initiative: 5, at: [3, 0]}
  aslant: {hp: 20, ac: 15, initiative: 10, at: [2, 1]}
  wide: {hp: 20, ac: 15, initiative: 3, at: [3, 2]}
  friend: {pc: true, hp: 20, ac: 15, initiative: 2, at: [0, 1]}
steps:
  - do: start
  - {do: act, actor: mage, action: fan, toward: [0, 0], expect: {refused: invalid}}
  - {do: act, actor: mage, action: fan, toward: [5, 0], dice: {d20: [20, 15]}, expect: {aslant.hp: 20, ahead.hp: 18, wide.hp: 20, checks.2: null}}
  - {do: act, actor: mage, action: bolt, toward: [9, 0], dice: {d20: [15]}, expect: {ahead.hp: 16, checks.1: null}}
  - {do: act, actor: mage, action: ring, dice: {d20: [15]}, expect: {aslant.hp: 18, friend.hp: 20, mage.hp: 20, checks.1: null}}
---
title: A burst needs its corner in range and in the open; a wall's corner gives cover from it, and its length shelter
ruleset: sf2e
map: {walls: [[10, 0, 10, 5]]}
creatures:
  mage: {pc: true, hp: 20, ac: 15, at: [2, 2], spell_dc: 20, spells: {boom: {traits: [cantrip], range: 40, area: {burst: 20}, save: reflex, basic: true, damage: 4 fire}}}
  sheltered: {hp: 20, ac: 15, at: [10, 2]}
  peeking: {hp: 20, ac: 15, at: [11, 4]}
steps:
  - {do: cast, actor: mage, spell: boom, origin: [2, 12], expect: {refused: too-far}}
  - {do: cast, actor: mage, spell: boom, origin: [11, 2], expect: {refused: too-far}}
  - {do: cast, actor: mage, spell: boom, origin: [9, 5], dice: {d20: [18, 18]}, expect: {sheltered.hp: 20}}
  - {do: adjust, target: peeking, at: [10, 5]}
  - {do: cast, actor: mage, spell: boom, origin: [9, 4], dice: {d20: [18]}, expect: {check.actor: peeking, check.total: 20, checks.1: null}}
---
title: Auto-Fire is a cone of half the increment, at 2 rounds a target
ruleset: sf2e
creatures:
  hero: {pc: true, hp: 20, ac: 15, at: [0, 0], class_dc: 20, strikes: {rifle: {attack: 5, damage: 2 piercing, range: 30, magazine: 9, traits: [automatic]}}}
  near: {hp: 20, ac: 15, at: [1, 1]}
  edge: {hp: 20, ac: 15, at: [3, 1]}
  far: {hp: 20, ac: 15, at: [3, 3]}
steps:
  - {do: act, actor: hero, action: auto-fire, toward: [4, 4], dice: {d20: [15, 15]}, expect: {near.hp: 18, edge.hp: 18, far.hp: 20, hero.ammo.rifle: 5}}
---
title: A lasting area acts on entering and on starting a turn there, once a turn, and outlives its maker
ruleset: sf2e
creatures:
  mage:
    {pc: true, hp: 20, ac: 15, initiative: 20, at: [0, 0], spell_dc: 20,
     spells: {brambles: {traits: [cantrip], area: {burst: 5}, save: reflex, basic: true, damage: 2 piercing, zone: {lasts: 2 rounds, difficult: true}}}}
  foe: {hp: 20, ac: 15, initiative: 10, at: [6, 0]}
steps:
  - do: start
  - {do: cast, actor: mage, spell: brambles, origin: [5, 1], expect: {zones.0.squares: [[4, 0], [4, 1], [5, 0], [5, 1]]}}
  - do: end_turn
  - {do: stride, actor: foe, path: [[5, 0], [4, 0], [3, 0], [2, 0]], expect: {refused: too-far}}
  - {do: stride, actor: foe, path: [[5, 0], [4, 0], [3, 0]], dice: {d20: [15]}, expect: {foe.hp: 18, foe.at: [3, 0]}}
  - {do: stride, actor: foe, path: [[4, 0]], expect: {foe.hp: 18}}
  - {do: damage, target: mage, damage: 40 fire}
  - {do: end_turn, dice: {d20: [15]}, expect: {turn: foe, foe.hp: 16}}
  - {do: end_turn, expect: {foe.hp: 16, zones: []}}
---
title: Two creatures see each other along a corridor, and a wall between flankers and foe undoes the flank
ruleset: sf2e
map: {walls: [[0, 0, 9, 0], [0, 1, 9, 1]]}
creatures:
  hero: {pc: true, hp: 20, ac: 15, at: [0, 0], strikes: {gun: {attack: 0, damage: 1 fire, range: 60}, pike: {attack: 0, damage: 1 piercing, reach: 20}}}
  foe: {hp: 20, ac: 15, at: [4, 0]}
  friend: {pc: true, hp: 20, ac: 15, at: [5, 0], strikes: {club: {attack: 0, damage: 1 bludgeoning}}}
steps:
  - {do: strike, actor: hero, target: foe, with: gun, dice: {d20: [2]}, expect: {check.dc: 15}}
  - {do: strike, actor: hero, target: foe, with: pike, dice: {d20: [2]}, expect: {check.dc: 13}}
  - {do: draw, add: {doors: [{at: [5, 0, 5, 1]}]}}
  - {do: strike, actor: hero, target: foe, with: pike, dice: {d20: [2]}, expect: {check.dc: 15}}
  - {do: strike, actor: friend, target: foe, dice: {d20: [2]}, expect: {refused: too-far}}

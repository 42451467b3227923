title: Dim light conceals and darkness hides, but not from the right eyes, nor by a lamp
ruleset: sf2e
map: {light: dark, dim: [[5, 0]]}
creatures:
  human: {pc: true, hp: 20, ac: 15, at: [0, 0], strikes: &gun {gun: {attack: 0, damage: 1 fire, range: 100}}}
  elf: {pc: true, hp: 20, ac: 15, at: [0, 1], senses: [low-light vision], strikes: *gun}
  dwarf: {pc: true, hp: 20, ac: 15, at: [0, 2], senses: [darkvision], strikes: *gun}
  dusky: {hp: 20, ac: 15, at: [5, 0], senses: [darkvision], strikes: *gun}
  dark: {hp: 20, ac: 15, at: [5, 9], senses: [darkvision], strikes: *gun}
steps:
  - {do: strike, actor: human, target: dusky, dice: {d20: [2]}, expect: {check.stat: flat, check.dc: 5}}
  - {do: strike, actor: elf, target: dusky, dice: {d20: [2]}, expect: {check.stat: attack}}
  - {do: strike, actor: elf, target: dark, dice: {d20: [2]}, expect: {check.dc: 11}}
  - {do: strike, actor: dwarf, target: dark, dice: {d20: [2]}, expect: {check.stat: attack}}
  - {do: strike, actor: dark, target: human, cover: none, dice: {d20: [2]}, expect: {check.dc: 13}}
  - {do: draw, add: {lamps: [{at: [5, 13], feet: 10}]}}
  - {do: strike, actor: human, target: dark, dice: {d20: [2]}, expect: {check.dc: 5}}
  - {do: draw, add: {lamps: [{at: [5, 13], feet: 20}]}}
  - {do: strike, actor: human, target: dark, dice: {d20: [2]}, expect: {check.stat: attack}}
---
title: Invisibility hides from sight, but not from a precise sense within its range
ruleset: pf2e
creatures:
  hero: {pc: true, hp: 20, ac: 15, at: [0, 0], strikes: &gun {gun: {attack: 0, damage: 1 fire, range: 100}}}
  bat: {pc: true, hp: 20, ac: 15, at: [0, 1], senses: ["echolocation (precise) 20 feet"], strikes: *gun}
  foe: {hp: 20, ac: 15, at: [4, 0]}
steps:
  - {do: gain, target: foe, condition: invisible}
  - {do: strike, actor: hero, target: foe, dice: {d20: [2]}, expect: {check.dc: 11}}
  - {do: strike, actor: bat, target: foe, dice: {d20: [2]}, expect: {check.stat: attack}}
  - {do: step, actor: foe, to: [5, 0]}
  - {do: strike, actor: bat, target: foe, dice: {d20: [2]}, expect: {check.dc: 11}}
---
title: Hide needs cover, beats each Perception DC by itself, and ends with a Strike
ruleset: pf2e
map: {walls: [[1, 0, 1, 1]]}
creatures:
  thief: {pc: true, hp: 20, ac: 15, at: [0, 3], skills: {stealth: 5}, strikes: &bow {bow: {attack: 0, damage: 1 piercing, range: 100}}}
  dull: {hp: 20, ac: 15, at: [4, 2], perception: 7, strikes: *bow}
  keen: {hp: 20, ac: 15, at: [6, 2], perception: 8, strikes: *bow}
steps:
  - {do: act, actor: thief, action: hide, dice: {d20: [10]}, expect: {refused: cannot-act}}
  - {do: stride, actor: thief, to: [0, 0]}
  - {do: act, actor: thief, action: hide, dice: {d20: [10]}, expect: {check.total: 17, check.dc: 17}}
  - {do: strike, actor: dull, target: thief, dice: {d20: [2]}, expect: {check.stat: flat}}
  - {do: strike, actor: keen, target: thief, dice: {d20: [2]}, expect: {check.stat: attack}}
  - {do: strike, actor: thief, target: dull, cover: none, dice: {d20: [2]}, expect: {check.dc: 13, thief.conditions: {}}}
---
title: Sneak makes the hidden undetected, Seek undoes it a step at a time, and Point Out shares the find
ruleset: pf2e
map: {light: dim}
creatures:
  hero: {pc: true, hp: 20, ac: 15, at: [0, 0], perception: 5}
  friend: {pc: true, hp: 20, ac: 15, at: [0, 1], perception: 5}
  foe: {hp: 20, ac: 15, at: [3, 0], skills: {stealth: 5}, conditions: {hidden: true}}
steps:
  - {do: act, actor: foe, action: sneak, to: [6, 0], dice: {d20: [10]}, expect: {refused: too-far}}
  - {do: act, actor: foe, action: sneak, to: [5, 0], dice: {d20: [9]}, expect: {foe.conditions: {hidden: true}}}
  - {do: act, actor: foe, action: sneak, to: [4, 0], dice: {d20: [10]}, expect: {foe.conditions: {undetected: true}}}
  - {do: act, actor: hero, action: seek, dice: {d20: [10]}, expect: {check.dc: 15, foe.conditions: {undetected: true, hidden: true}}}
  - {do: act, actor: hero, action: point-out, expect: {foe.conditions: {hidden: true}}}
  - {do: act, actor: hero, action: seek, dice: {d20: [10]}, expect: {foe.lasting.0.label: hidden to Friend, foe.lasting.1: null}}
  - {do: stride, actor: foe, to: [5, 0], expect: {foe.conditions: {}}}
---
title: A diversion hides until the turn ends, and the next is 4 harder
ruleset: pf2e
creatures:
  hero: {pc: true, hp: 20, ac: 15, initiative: 20, skills: {deception: 5}}
  foe: {hp: 20, ac: 15, initiative: 10, perception: 5}
steps:
  - do: start
  - {do: act, actor: hero, action: create-a-diversion, dice: {d20: [10]}, expect: {check.dc: 15, hero.conditions.hidden: true}}
  - {do: end_turn, expect: {hero.conditions: {}}}
  - do: end_turn
  - {do: act, actor: hero, action: create-a-diversion, dice: {d20: [10]}, expect: {check.dc: 19, hero.conditions: {}}}
---
title: The wrong square is a miss, and the right one still takes the flat check; bumping into it finds it
ruleset: pf2e-legacy
creatures:
  hero: {pc: true, hp: 20, ac: 15, initiative: 20, at: [0, 0], conditions: {quickened: true}, strikes: {pike: {attack: 20, damage: 3 piercing, reach: 10}}}
  mage: {hp: 20, ac: 15, initiative: 10, at: [2, 1], conditions: {invisible: true}}
steps:
  - do: start
  - {do: strike, actor: hero, square: [3, 0], expect: {refused: too-far}}
  - {do: strike, actor: hero, square: [2, 0], expect: {hero.actions: 3, checks: []}}
  - {do: strike, actor: hero, square: [2, 1], dice: {d20: [10]}, expect: {mage.hp: 20}}
  - {do: strike, actor: hero, square: [2, 1], dice: {d20: [11, 5]}, expect: {check.total: 15, mage.hp: 17}}
  - {do: stride, actor: hero, path: [[1, 1], [2, 1], [3, 1]], expect: {hero.at: [1, 1], mage.conditions.hidden: true}}
---
title: An unnoticed creature neither flanks nor provokes nor is given away by moving, until it attacks
ruleset: sf2e
creatures:
  hero: {pc: true, hp: 20, ac: 15, at: [1, 0], reactions: [reactive-strike], strikes: &club {club: {attack: 0, damage: 1 bludgeoning}}}
  foe: {hp: 20, ac: 15, at: [0, 0], strikes: *club}
  lurker: {hp: 20, ac: 15, at: [2, 1], unnoticed: true, strikes: *club}
steps:
  - {do: stride, actor: lurker, to: [2, 0], expect: {prompts: [], lurker.conditions: {unnoticed: true}}}
  - {do: strike, actor: foe, target: hero, dice: {d20: [2]}, expect: {check.dc: 15}}
  - {do: strike, actor: lurker, target: hero, flanking: false, dice: {d20: [2]}, expect: {check.dc: 13, lurker.conditions: {}}}
  - {do: strike, actor: foe, target: hero, dice: {d20: [2]}, expect: {check.dc: 13}}
---
title: Recall Knowledge and the GM make facts known one at a time
ruleset: pf2e
creatures:
  hero: {pc: true, hp: 20, ac: 15}
  foe: {hp: 20, ac: 17, level: 1, will: 4, weaknesses: [{type: fire, value: 5}]}
steps:
  - {do: act, actor: hero, action: recall-knowledge, target: foe, dice: {d20: [14]}, expect: {foe.facts: {}}}
  - {do: act, actor: hero, action: recall-knowledge, target: foe, dice: {d20: [20]}, expect: {foe.facts: {weaknesses: fire 5, will: "+4"}}}
  - {do: act, actor: hero, action: recall-knowledge, target: foe, fact: ac, dice: {d20: [15]}, expect: {foe.facts.ac: "17"}}
  - {do: reveal, target: foe, fact: hp}
  - {do: damage, target: foe, damage: 3 cold, expect: {foe.facts.hp: 17 of 20}}
  - {do: reveal, target: hero, fact: check, expect: {check.total: 15}}
---
title: Cover given by hand replaces the wall, for sight too
ruleset: sf2e
map: {walls: [[3, -10, 3, 10]]}
creatures:
  ana: {pc: true, hp: 20, ac: 18, initiative: 20, strikes: {gun: {attack: 7, damage: 3 piercing, range: 100}}, at: [0, 1]}
  orc: {hp: 30, ac: 16, initiative: 10, strikes: {blade: {attack: 7, damage: 3 slashing}}, at: [5, 1]}
steps:
  - {do: start}
  - {do: strike, actor: ana, target: orc, cover: none, dice: {d20: [2]}, expect: {check.dc: 16, check.stat: attack}}
  - {do: strike, actor: ana, target: orc, cover: standard, dice: {d20: [2]}, expect: {check.dc: 18, check.stat: attack}}
---
title: A creature that a third cannot find still gives cover
ruleset: sf2e
creatures:
  ana: {pc: true, hp: 20, ac: 18, initiative: 20, strikes: {gun: {attack: 7, damage: 3 piercing, range: 100}}, at: [0, 0]}
  bo: {pc: true, hp: 20, ac: 18, initiative: 15, strikes: {blade: {attack: 7, damage: 3 slashing}}, at: [2, 0]}
  orc: {hp: 30, ac: 16, initiative: 10, strikes: {blade: {attack: 7, damage: 3 slashing}}, at: [5, 0]}
  imp: {hp: 30, ac: 16, initiative: 5, strikes: {blade: {attack: 7, damage: 3 slashing}}, at: [20, 5]}
steps:
  - {do: start}
  - {do: gain, target: bo, condition: undetected, observer: imp}
  - {do: strike, actor: ana, target: orc, dice: {d20: [2]}, expect: {check.dc: 17}}
---
title: An invisible ally flanks
ruleset: sf2e
creatures:
  ana: {pc: true, hp: 20, ac: 18, initiative: 20, strikes: {blade: {attack: 7, damage: 3 slashing}}, at: [4, 5]}
  bo: {pc: true, hp: 20, ac: 18, initiative: 15, strikes: {blade: {attack: 7, damage: 3 slashing}}, at: [6, 5], conditions: {invisible: true}}
  orc: {hp: 30, ac: 16, initiative: 10, strikes: {blade: {attack: 7, damage: 3 slashing}}, at: [5, 5]}
steps:
  - {do: start}
  - {do: strike, actor: ana, target: orc, dice: {d20: [2]}, expect: {check.dc: 14}}
---
title: Hiding ends with the concealment
ruleset: sf2e
creatures:
  ana: {pc: true, hp: 20, ac: 18, initiative: 5, strikes: {gun: {attack: 7, damage: 3 piercing, range: 100}}, at: [0, 0]}
  orc: {hp: 30, ac: 16, initiative: 10, strikes: {blade: {attack: 7, damage: 3 slashing}}, at: [4, 0], skills: {stealth: 10}}
steps:
  - {do: start}
  - {do: gain, target: orc, condition: concealed}
  - {do: act, actor: orc, action: hide, dice: {d20: [15]}}
  - {do: lose, target: orc, condition: concealed}
  - {do: end_turn}
  - {do: strike, actor: ana, target: orc, dice: {d20: [2]}, expect: {check.stat: attack}}
---
title: Hiding ends when the observer walks round the cover
ruleset: sf2e
map: {walls: [[3, 0, 3, 3]]}
creatures:
  ana: {pc: true, hp: 20, ac: 18, initiative: 5, strikes: {gun: {attack: 7, damage: 3 piercing, range: 100}}, at: [0, 3]}
  orc: {hp: 30, ac: 16, initiative: 10, strikes: {blade: {attack: 7, damage: 3 slashing}}, at: [4, 2], skills: {stealth: 10}}
steps:
  - {do: start}
  - {do: act, actor: orc, action: hide, dice: {d20: [15]}, expect: {check.dc: 10, check.total: 27}}
  - {do: end_turn}
  - {do: strike, actor: ana, target: orc, dice: {d20: [2]}, expect: {check.dc: 11}}
  - {do: stride, actor: ana, to: [4, 3]}
  - {do: strike, actor: ana, target: orc, dice: {d20: [2]}, expect: {check.stat: attack}}
---
title: Hiding ends on a Step into the open
ruleset: sf2e
map: {walls: [[3, 0, 3, 3]]}
creatures:
  ana: {pc: true, hp: 20, ac: 18, initiative: 5, strikes: {gun: {attack: 7, damage: 3 piercing, range: 100}}, at: [0, 3]}
  orc: {hp: 30, ac: 16, initiative: 10, strikes: {blade: {attack: 7, damage: 3 slashing}}, at: [4, 2], skills: {stealth: 10}}
steps:
  - {do: start}
  - {do: act, actor: orc, action: hide, dice: {d20: [15]}}
  - {do: step, actor: orc, to: [4, 3]}
  - {do: end_turn}
  - {do: strike, actor: ana, target: orc, dice: {d20: [2]}, expect: {check.stat: attack}}
---
title: A precise sense ignores invisibility
ruleset: sf2e
creatures:
  ana: {pc: true, hp: 20, ac: 18, initiative: 20, strikes: {blade: {attack: 7, damage: 3 slashing}}, at: [0, 0], senses: [echolocation (precise) 60 feet]}
  orc: {hp: 30, ac: 16, initiative: 10, strikes: {blade: {attack: 7, damage: 3 slashing}}, at: [1, 0], conditions: {invisible: true}}
steps:
  - {do: start}
  - {do: strike, actor: ana, target: orc, dice: {d20: [2]}, expect: {check.stat: attack}}
---
title: Hidden to all can end for one observer
ruleset: sf2e
creatures:
  ana: {pc: true, hp: 20, ac: 18, initiative: 20, strikes: {blade: {attack: 7, damage: 3 slashing}}}
  bo: {pc: true, hp: 20, ac: 18, initiative: 15, strikes: {blade: {attack: 7, damage: 3 slashing}}}
  orc: {hp: 30, ac: 16, initiative: 10, strikes: {blade: {attack: 7, damage: 3 slashing}}}
steps:
  - {do: start}
  - {do: gain, target: orc, condition: hidden}
  - {do: lose, target: orc, condition: hidden, observer: ana}
  - {do: strike, actor: ana, target: orc, dice: {d20: [2]}, expect: {check.stat: attack}}
  - {do: end_turn}
  - {do: strike, actor: bo, target: orc, dice: {d20: [2]}, expect: {check.dc: 11}}
---
title: A creature that arrived invisible is observed once it is visible
ruleset: sf2e
creatures:
  ana: {pc: true, hp: 20, ac: 18, initiative: 20, strikes: {blade: {attack: 7, damage: 3 slashing}}}
  orc: {hp: 30, ac: 16, initiative: 10, strikes: {blade: {attack: 7, damage: 3 slashing}}, conditions: {invisible: true}}
steps:
  - {do: start}
  - {do: lose, target: orc, condition: invisible}
  - {do: strike, actor: ana, target: orc, dice: {d20: [2]}, expect: {check.stat: attack}}
---
title: Seek rolls against a named creature at any distance
ruleset: sf2e
creatures:
  ana: {pc: true, hp: 20, ac: 18, initiative: 20, strikes: {gun: {attack: 7, damage: 3 piercing, range: 100}}, at: [0, 0]}
  orc: {hp: 30, ac: 16, initiative: 10, strikes: {blade: {attack: 7, damage: 3 slashing}}, at: [8, 0], skills: {stealth: 5}}
steps:
  - {do: start}
  - {do: gain, target: orc, condition: hidden, observer: ana}
  - {do: act, actor: ana, action: seek, target: orc, dice: {d20: [15]}, expect: {check.dc: 15}}
---
title: Seek rolls against an invisible creature
ruleset: sf2e
creatures:
  ana: {pc: true, hp: 20, ac: 18, initiative: 20, strikes: {blade: {attack: 7, damage: 3 slashing}}, at: [0, 0]}
  orc: {hp: 30, ac: 16, initiative: 10, strikes: {blade: {attack: 7, damage: 3 slashing}}, at: [1, 0], skills: {stealth: 5}}
steps:
  - {do: start}
  - {do: gain, target: orc, condition: invisible}
  - {do: act, actor: ana, action: seek, target: orc, dice: {d20: [15]}, expect: {check.dc: 15, check.degree: success}}
---
title: Sneak is at half Speed, and takes one-off modifiers
ruleset: sf2e
creatures:
  ana: {pc: true, hp: 20, ac: 18, initiative: 20, strikes: {blade: {attack: 7, damage: 3 slashing}}, at: [0, 0], skills: {stealth: 5}}
  orc: {hp: 30, ac: 16, initiative: 10, strikes: {gun: {attack: 7, damage: 3 piercing, range: 100}}, at: [5, 0]}
steps:
  - {do: start}
  - {do: gain, target: ana, condition: concealed}
  - {do: act, actor: ana, action: hide, dice: {d20: [10]}, expect: {check.dc: 10}}
  - {do: act, actor: ana, action: sneak, path: [[0, 1], [0, 2], [0, 3]], dice: {d20: [10]}, expect: {refused: too-far}}
  - {do: act, actor: ana, action: sneak, path: [[0, 1], [0, 2]], modifiers: [{to: stealth, type: item, value: 2}], dice: {d20: [10]}, expect: {check.total: 17, ana.conditions.undetected: true}}

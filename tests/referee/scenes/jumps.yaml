title: A Leap clears rough and hazardous ground, and suffers only what it lands on
ruleset: pf2e
map: {size: [9, 3], difficult: [[1, 0]], hazardous: [{at: [1, 0], damage: 5 acid}, {at: [4, 0], damage: 3 acid}]}
creatures:
  hero: {pc: true, hp: 20, ac: 15, at: [0, 0], speed: 25}
steps:
  - {do: act, actor: hero, action: leap, to: [3, 0], expect: {refused: too-far}}
  - {do: act, actor: hero, action: leap, path: [[1, 0], [2, 0]], expect: {hero.at: [2, 0], hero.hp: 20}}
  - {do: act, actor: hero, action: leap, path: [[3, 0], [4, 0]], expect: {hero.at: [4, 0], hero.hp: 17}}
---
title: A Long Jump goes as far as the Athletics result, and a short one falls into the gap
ruleset: pf2e
map:
  size: [9, 1]
  raised: [{at: [0, 0], feet: 20}, {at: [1, 0], feet: 20}, {at: [2, 0], feet: 20}, {at: [6, 0], feet: 20}]
creatures:
  hero: {pc: true, hp: 30, ac: 15, at: [0, 0], speed: 25, skills: {athletics: 7}}
steps:
  - {do: act, actor: hero, action: long-jump, to: [6, 0], dice: {d20: [13]}, expect: {hero.at: [6, 0], hero.hp: 30}}
  - do: undo
  - {do: act, actor: hero, action: long-jump, to: [6, 0], dice: {d20: [12]}, expect: {hero.at: [5, 0], hero.hp: 20}}
  - do: undo
  - {do: act, actor: hero, action: long-jump, to: [6, 0], dice: {d20: [7]}, expect: {hero.at: [4, 0], hero.hp: 20}}
  - do: undo
  - {do: act, actor: hero, action: long-jump, expect: {refused: invalid}}
  - {do: stride, actor: hero, to: [1, 0]}
  - {do: act, actor: hero, action: long-jump, to: [6, 0], expect: {hero.at: [4, 0], checks.0: null}}  # a 5-foot run-up
---
title: In the older game a Long Jump's DC is its distance
ruleset: pf2e-legacy
map: {size: [9, 1], difficult: [[3, 0]]}
creatures:
  hero: {pc: true, hp: 30, ac: 15, at: [0, 0], speed: 25, skills: {athletics: 7}}
steps:
  - {do: act, actor: hero, action: long-jump, to: [7, 0], dice: {d20: [18]}, expect: {checks.0.dc: 25, hero.at: [7, 0]}}
  - do: undo
  - {do: act, actor: hero, action: long-jump, to: [7, 0], dice: {d20: [8]}, expect: {hero.at: [4, 0], hero.conditions.prone: true}}
---
title: Balance moves at half Speed, or full on a critical; a critical failure falls and loses the turn
ruleset: sf2e
creatures:
  hero: {pc: true, hp: 20, ac: 15, at: [0, 0], speed: 30, initiative: 20}
steps:
  - do: start
  - {do: act, actor: hero, action: balance, dc: 10, to: [3, 0], dice: {d20: [10]}, expect: {hero.at: [3, 0]}}
  - {do: act, actor: hero, action: balance, dc: 10, to: [9, 0], dice: {d20: [20]}, expect: {hero.at: [9, 0]}}
  - do: end_turn
  - {do: act, actor: hero, action: balance, dc: 10, to: [8, 0], dice: {d20: [9]}, expect: {hero.at: [9, 0], hero.actions: 2}}
  - {do: act, actor: hero, action: balance, dc: 10, to: [8, 0], dice: {d20: [1]}, expect: {hero.actions: 0, hero.conditions.prone: true}}
---
title: Arrest a Fall takes off all the damage, and Grab an Edge 20 feet of it
ruleset: pf2e
creatures:
  moth: {hp: 40, ac: 15, speeds: {fly: 30}, reactions: [arrest-a-fall]}
  climber: {hp: 40, ac: 15, reactions: [grab-an-edge]}
steps:
  - {do: damage, target: moth, damage: 5 bludgeoning, expect: {prompts: [], moth.hp: 35}}
  - {do: fall, target: moth, feet: 50, expect: {prompts.0.actor: moth}}
  - {do: answer, actor: moth, choice: arrest-a-fall, dice: {d20: [15]}, expect: {moth.hp: 35, moth.conditions: {}}}
  - {do: fall, target: climber, feet: 50}
  - {do: answer, actor: climber, choice: grab-an-edge, dice: {d20: [15]}, expect: {climber.hp: 25}}
---
title: A run-up does not end on an ally
ruleset: pf2e
creatures:
  hero: {pc: true, hp: 20, ac: 15, at: [0, 0], skills: {athletics: 7}}
  friend: {pc: true, hp: 20, ac: 15, at: [5, 0]}
steps:
  - {do: act, actor: hero, action: long-jump, to: [8, 0], dice: {d20: [8]}, expect: {hero.at: [7, 0]}}  # 15 feet from [4, 0]

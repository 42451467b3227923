title: Diagonals alternate over the turn; allies can be passed and foes cannot
ruleset: sf2e
creatures:
  hero: {pc: true, hp: 20, ac: 15, initiative: 20, at: [0, 0], speed: 15}
  friend: {pc: true, hp: 20, ac: 15, initiative: 15, at: [1, 1]}
  foe: {hp: 20, ac: 15, initiative: 10, at: [3, 2]}
steps:
  - do: start
  - {do: stride, actor: hero, path: [[2, 2]], expect: {refused: invalid}}
  - {do: stride, actor: hero, path: [[1, 1]], expect: {refused: invalid}}
  - {do: stride, actor: hero, path: [[1, 1], [2, 2]], expect: {hero.at: [2, 2]}}  # 5 + 10
  - {do: stride, actor: hero, path: [[3, 2], [4, 2]], expect: {refused: invalid}}
  - {do: stride, actor: hero, to: [4, 2], expect: {hero.at: [4, 2]}}  # round the foe: 5 + 10
  - {do: step, actor: hero, to: [6, 2], expect: {refused: too-far}}
  - {do: step, actor: hero, to: [5, 3], expect: {hero.at: [5, 3], hero.actions: 0}}
---
title: The prone move only by Crawl or Stand
ruleset: sf2e
creatures:
  hero: {pc: true, hp: 20, ac: 15, at: [0, 0]}
steps:
  - {do: act, actor: hero, action: stand, expect: {refused: cannot-act}}
  - {do: act, actor: hero, action: drop-prone, expect: {hero.conditions.prone: true}}
  - {do: stride, actor: hero, to: [1, 0], expect: {refused: cannot-act}}
  - {do: act, actor: hero, action: crawl, to: [2, 0], expect: {refused: too-far}}
  - {do: act, actor: hero, action: crawl, to: [1, 0], expect: {hero.at: [1, 0]}}
  - {do: act, actor: hero, action: stand, expect: {hero.conditions: {}}}
  - {do: act, actor: hero, action: leap, to: [3, 0], expect: {hero.at: [3, 0]}}
---
title: Only the compiled rules let Stride use another Speed
ruleset: sf2e
creatures:
  bird: {hp: 20, ac: 15, at: [0, 0], speed: 5, speeds: {fly: 30}}
steps:
  - {do: stride, actor: bird, mode: fly, to: [6, 0], expect: {refused: invalid}}
  - {do: act, actor: bird, action: fly, to: [6, 0], expect: {bird.at: [6, 0]}}
  - {do: house_rules, ruleset: sf2e-compiled}
  - {do: stride, actor: bird, mode: fly, to: [0, 0], expect: {bird.at: [0, 0]}}
---
title: A grab is escaped against the grappler's Athletics DC, and ends when the grappler moves
ruleset: sf2e
creatures:
  hero: {pc: true, hp: 20, ac: 15, initiative: 20, at: [0, 0], skills: {athletics: 8}}
  foe: {hp: 20, ac: 15, initiative: 10, at: [1, 0], skills: {acrobatics: 6}}
  giant: {hp: 20, ac: 15, initiative: 5, at: [-3, 0], size: huge}
steps:
  - do: start
  - {do: act, actor: hero, action: grapple, target: giant, dice: {d20: [20]}, expect: {refused: cannot-act}}
  - {do: act, actor: hero, action: grapple, target: foe, dice: {d20: [12]}, expect: {foe.conditions.restrained: true}}
  - {do: step, actor: hero, to: [0, 1], expect: {foe.conditions: {}}}
  - {do: act, actor: hero, action: grapple, target: foe, dice: {d20: [12]}, expect: {check.total: 15, foe.conditions.grabbed: true}}
  - do: end_turn
  - {do: act, actor: foe, action: escape, dice: {d20: [11]}, expect: {check.dc: 18, check.total: 17, foe.conditions.grabbed: true}}
  - {do: act, actor: foe, action: escape, dice: {d20: [17]}, expect: {check.total: 18, foe.conditions: {}}}
  - {do: undo}
  - {do: act, actor: foe, action: escape, dice: {d20: [2]}}
  - {do: act, actor: foe, action: escape, dice: {d20: [20]}, expect: {refused: cannot-act}}
---
title: Trip, Shove and Reposition at each degree
ruleset: pf2e
creatures:
  hero: {pc: true, hp: 20, ac: 15, at: [0, 0], skills: {athletics: 5}}
  foe: {hp: 20, ac: 15, at: [1, 0], fortitude: 5, reflex: 5}
  wall: {hp: 20, ac: 15, at: [3, 0]}
steps:
  - {do: act, actor: hero, action: trip, target: foe, dice: {d20: [20], d6: [4]}, expect: {foe.hp: 16, foe.conditions.prone: true}}
  - {do: act, actor: hero, action: reposition, target: foe, to: [1, 1], dice: {d20: [10]}, expect: {foe.at: [1, 1]}}
  - do: undo
  - {do: act, actor: hero, action: shove, target: foe, dice: {d20: [1]}, expect: {hero.conditions.prone: true}}
  - {do: act, actor: hero, action: shove, target: foe, dice: {d20: [20]}, expect: {foe.at: [2, 0]}}  # 10 feet, but for the other
  - {do: act, actor: hero, action: shove, target: foe, dice: {d20: [20]}, expect: {refused: too-far}}
---
title: Demoralize leaves its target immune to that creature for 10 minutes, and the fear stays
ruleset: sf2e
creatures:
  hero: {pc: true, hp: 20, ac: 15, skills: {intimidation: 5}}
  friend: {pc: true, hp: 20, ac: 15}
  foe: {hp: 20, ac: 15, will: 5}
steps:
  - {do: act, actor: hero, action: demoralize, target: foe, dice: {d20: [10]}, expect: {foe.conditions.frightened: 1, foe.effects: []}}
  - {do: act, actor: hero, action: demoralize, target: foe, dice: {d20: [20]}, expect: {foe.conditions.frightened: 1, checks: []}}
  - {do: act, actor: friend, action: demoralize, target: foe, dice: {d20: [20]}, expect: {foe.conditions.frightened: 2}}
  - {do: pass_time, time: 10 minutes}
  - {do: act, actor: hero, action: demoralize, target: foe, dice: {d20: [10]}, expect: {foe.conditions.frightened: 1}}
---
title: A Feint opens one melee attack, and only the feinter's; Disarm loosens a grip until it is taken again
ruleset: pf2e
creatures:
  hero: {pc: true, hp: 20, ac: 15, initiative: 20, skills: {deception: 5, athletics: 15}, conditions: {quickened: true}, strikes: {foil: {attack: 0, damage: 1 piercing}}}
  foe: {hp: 20, ac: 20, initiative: 10, perception: 5, strikes: {axe: {attack: 0, damage: 1 slashing}}}
steps:
  - do: start
  - {do: act, actor: hero, action: feint, target: foe, dice: {d20: [10]}, expect: {foe.ac: 20}}
  - {do: strike, actor: hero, target: foe, dice: {d20: [2]}, expect: {check.dc: 18, check.total: 2}}
  - {do: strike, actor: hero, target: foe, dice: {d20: [2]}, expect: {check.dc: 20}}
  - {do: act, actor: hero, action: disarm, target: foe, dice: {d20: [5]}, expect: {check.total: 10, check.degree: success}}
  - do: end_turn
  - {do: strike, actor: foe, target: hero, dice: {d20: [10]}, expect: {check.total: 8}}
  - {do: act, actor: foe, action: interact}
  - {do: strike, actor: foe, target: hero, dice: {d20: [10]}, expect: {check.total: 5}}
---
title: Take Cover gives standard cover, or makes it greater, until the creature attacks
ruleset: sf2e
creatures:
  hero: {pc: true, hp: 20, ac: 15, strikes: {gun: {attack: 0, damage: 1 fire, range: 30}}}
  foe: {hp: 20, ac: 30, strikes: {gun: {attack: 0, damage: 1 fire, range: 30}}}
steps:
  - {do: act, actor: hero, action: take-cover}
  - {do: strike, actor: foe, target: hero, dice: {d20: [2]}, expect: {check.dc: 17}}
  - {do: strike, actor: foe, target: hero, cover: standard, dice: {d20: [2]}, expect: {check.dc: 19}}
  - {do: strike, actor: hero, target: foe, dice: {d20: [2]}}
  - {do: strike, actor: foe, target: hero, dice: {d20: [2]}, expect: {check.dc: 15}}
---
title: Tumble Through passes a foe at the cost of difficult ground
ruleset: sf2e
creatures:
  hero: {pc: true, hp: 20, ac: 15, at: [0, 0], speed: 15, skills: {acrobatics: 5}}
  foe: {hp: 20, ac: 15, at: [1, 0], reflex: 5}
steps:
  - {do: act, actor: hero, action: tumble-through, target: foe, path: [[1, 0], [2, 0]], dice: {d20: [9]}, expect: {hero.at: [0, 0]}}
  - {do: act, actor: hero, action: tumble-through, target: foe, path: [[1, 0], [2, 0]], dice: {d20: [10]}, expect: {hero.at: [2, 0]}}
---
title: Battle Medicine heals once a day from each healer, and leaves wounded
ruleset: pf2e
creatures:
  medic: {pc: true, hp: 20, ac: 15, skills: {medicine: 10}, proficiencies: {medicine: expert}}
  hero: {pc: true, hp: 60, current_hp: 10, ac: 15, conditions: {wounded: 1}}
steps:
  - {do: act, actor: medic, action: battle-medicine, target: hero, dc: 30, dice: {d20: [20]}, expect: {refused: cannot-act}}
  - {do: act, actor: medic, action: battle-medicine, target: hero, dc: 20, dice: {d20: [10], d8: [3, 4]}, expect: {hero.hp: 27, hero.conditions.wounded: 1}}
  - {do: act, actor: medic, action: battle-medicine, target: hero, expect: {hero.hp: 27}}
  - {do: pass_time, time: 1 day}
  - {do: act, actor: medic, action: battle-medicine, target: hero, dice: {d20: [15], d8: [1, 1, 1, 1]}, expect: {hero.hp: 31}}
---
title: Retching goes against the DC of what sickened; Recall Knowledge against the DC for the level
ruleset: sf2e
creatures:
  hero: {pc: true, hp: 20, ac: 15, fortitude: 6, skills: {arcana: 7}}
  foe: {hp: 20, ac: 15, level: 3, abilities: {stench: {save: fortitude, dc: 14, conditions: {sickened: 3}}}}
steps:
  - {do: act, actor: hero, action: recall-knowledge, target: foe, stat: arcana, dice: {d20: [11]}, expect: {check.dc: 18, check.degree: success}}
  - {do: act, actor: foe, action: stench, target: hero, dice: {d20: [5]}}
  - {do: act, actor: hero, action: retch, dice: {d20: [11]}, expect: {check.total: 14, hero.conditions.sickened: 2}}
  - {do: act, actor: hero, action: retch, dice: {d20: [20]}, expect: {hero.conditions: {}}}
---
title: What a spell causes is retched or escaped against the spell's DC; a bare grab against the named holder's
ruleset: sf2e
creatures:
  hero: {pc: true, hp: 20, ac: 15}
  mage: {hp: 20, ac: 15, spell_dc: 22, skills: {athletics: 3}, spells: {mire: {traits: [cantrip], save: reflex, lasts: 1 minute, conditions: {immobilized: true, sickened: 1}}}}
steps:
  - {do: cast, actor: mage, spell: mire, targets: [hero], dice: {d20: [15]}}
  - {do: act, actor: hero, action: retch, dice: {d20: [15]}, expect: {check.dc: 22}}
  - {do: act, actor: hero, action: escape, dice: {d20: [15]}, expect: {check.dc: 22}}
  - {do: end_effect, target: hero, name: mire}
  - {do: gain, target: hero, condition: grabbed}
  - {do: act, actor: hero, action: escape, target: mage, dice: {d20: [13]}, expect: {check.dc: 13, hero.conditions: {}}}
---
title: Treat Wounds takes 10 minutes, ends wounded, and works once an hour whoever tries
ruleset: pf2e
creatures:
  medic: {pc: true, hp: 20, ac: 15, skills: {medicine: 5}}
  other: {pc: true, hp: 20, ac: 15, skills: {medicine: 5}}
  hero: {pc: true, hp: 60, current_hp: 10, ac: 15, conditions: {wounded: 2}}
steps:
  - {do: act, actor: medic, action: treat-wounds, target: hero, dice: {d20: [10], d8: [3, 4]}, expect: {hero.hp: 17, hero.conditions: {}, seconds: 600}}
  - {do: act, actor: other, action: treat-wounds, target: hero, expect: {hero.hp: 17}}
  - {do: pass_time, time: 40 minutes}
  - {do: act, actor: other, action: treat-wounds, target: hero, dice: {d20: [1], d8: [5]}, expect: {hero.hp: 12}}
---
title: In the older game a loosened grip is firm again by the target's turn
ruleset: pf2e-legacy
creatures:
  hero: {pc: true, hp: 20, ac: 15, initiative: 20}
  foe: {hp: 20, ac: 15, initiative: 10, strikes: {axe: {attack: 0, damage: 1 slashing}}}
steps:
  - do: start
  - {do: act, actor: hero, action: disarm, target: foe, dice: {d20: [12]}}
  - do: end_turn
  - {do: strike, actor: foe, target: hero, dice: {d20: [10]}, expect: {check.total: 10}}
---
title: An effect is never taken for one of the referee's marks, whatever its name
ruleset: sf2e
creatures:
  hero: {pc: true, hp: 20, ac: 15, at: [0, 0]}
steps:
  - {do: effect, name: mount, target: hero}
  - {do: stride, actor: hero, to: [1, 0], expect: {hero.at: [1, 0], hero.effects: [mount]}}
  - {do: act, actor: hero, action: readied, actions: 1, expect: {hero.effects: [mount]}}

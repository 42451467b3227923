title: Each condition lowers what it should
ruleset: sf2e
creatures:
  a: {hp: 20, ac: 20, conditions: {fatigued: true}}
  b: {hp: 20, ac: 20, conditions: {encumbered: true}}
  c: {hp: 20, ac: 20, conditions: {stupefied: 2}}
  d: {hp: 20, ac: 20, conditions: {fascinated: true}}
  e: {hp: 20, ac: 20, conditions: {suppressed: true}, speed: 10}
  f: {hp: 20, ac: 20, conditions: {petrified: true}}
  g: {hp: 20, ac: 20, conditions: {flat-footed: true, broken: 2}}
steps:
  - do: damage
    target: f
    damage: 10 slashing
    expect:
      {a.ac: 19, a.will: -1, a.perception: 0, b.ac: 19, b.reflex: -1, b.speed: 15, b.conditions.clumsy: 1, c.will: -2,
       c.perception: -2, c.ac: 20, d.perception: -2, e.speed: 5, f.ac: 9, f.hp: 18, g.ac: 16, g.conditions.off-guard: true}
---
title: Blinded overrides dazzled, and restrained grabbed, only for as long as they last
ruleset: sf2e
creatures:
  hero: {pc: true, hp: 20, ac: 15, conditions: {dazzled: true, grabbed: true}, strikes: {fist: {attack: 5, damage: 1 bludgeoning}}}
  foe: {hp: 20, ac: 30, strikes: {fist: {attack: 0, damage: 1 bludgeoning}}}
steps:
  - {do: gain, target: hero, condition: restrained, lasts: 1 round}
  - {do: gain, target: hero, condition: blinded, lasts: 2 rounds, expect: {hero.conditions: {restrained: true, blinded: true, off-guard: true, immobilized: true}}}
  - {do: strike, actor: hero, target: foe, expect: {refused: cannot-act}}
  - {do: lose, target: hero, condition: immobilized, expect: {refused: invalid}}
  - {do: pass_time, time: 1 round, expect: {hero.conditions.grabbed: true}}
  - {do: lose, target: hero, condition: grabbed}
  - {do: strike, actor: hero, target: foe, dice: {d20: [11, 10]}, expect: {checks.0.dc: 11, check.total: 15}}
  - {do: strike, actor: foe, target: hero, dice: {d20: [2]}, expect: {check.dc: 13}}
  - {do: pass_time, time: 1 round, expect: {hero.conditions: {dazzled: true}}}
  - {do: strike, actor: hero, target: foe, dice: {d20: [4]}, expect: {check.dc: 5, check.stat: flat}}
---
title: Blinded and deafened differ in the compiled rules
ruleset: sf2e-compiled
creatures:
  blind: {pc: true, hp: 20, ac: 15, initiative: 5, conditions: {blinded: true}, strikes: {fist: {attack: 5, damage: 1 bludgeoning}}}
  deaf: {hp: 20, ac: 30, conditions: {deafened: true}}
steps:
  - {do: strike, actor: blind, target: deaf, dice: {d20: [5, 10]}, expect: {checks.0.dc: 5, check.total: 11, deaf.perception: -2}}
  - {do: house_rules, ruleset: sf2e, expect: {deaf.perception: 0}}
  - {do: start, dice: {d20: [10]}, expect: {check.total: 8}}
---
title: Grabbed and deafened can lose an action to a flat check; the deafened are immune to a shout
ruleset: sf2e
creatures:
  hero: {pc: true, hp: 20, ac: 15, initiative: 20, conditions: {grabbed: true, deafened: true}, strikes: {gun: {attack: 5, damage: 1 fire, range: 30, magazine: 2}}}
  foe: {hp: 20, ac: 30, initiative: 10}
steps:
  - do: start
  - {do: strike, actor: hero, target: foe, dice: {d20: [2]}}
  - {do: act, actor: hero, action: reload, dice: {d20: [4]}, expect: {check.dc: 5, hero.ammo.gun: 1, hero.actions: 1}}
  - {do: act, actor: hero, action: demoralize, target: foe, dice: {d20: [5, 10]}, expect: {checks.0.stat: flat, foe.conditions.frightened: 1}}
  - do: end_turn
  - {do: act, actor: foe, action: demoralize, target: hero, expect: {hero.conditions.frightened: null, foe.actions: 2}}
---
title: Damage may end confusion, and an attack on an ally ends fascination
ruleset: sf2e
creatures:
  hero: {pc: true, hp: 20, ac: 15, conditions: {confused: true}}
  friend: {pc: true, hp: 20, ac: 15, conditions: {fascinated: true}}
  foe: {hp: 20, ac: 15, strikes: {fist: {attack: 5, damage: 1 bludgeoning}}}
steps:
  - {do: strike, actor: foe, target: hero, dice: {d20: [8, 10]}, expect: {checks.0.dc: 13, check.dc: 11, hero.conditions.confused: true, friend.conditions: {}}}
  - {do: damage, target: hero, damage: 1 fire, dice: {d20: [11]}, expect: {hero.conditions: {}}}
---
title: Glitching is rolled as each turn starts
ruleset: sf2e
creatures:
  robot: {hp: 20, ac: 15, initiative: 10, conditions: {glitching: 2}}
steps:
  - {do: start, dice: {d20: [6]}, expect: {check.dc: 7, robot.ac: 13, robot.will: -2, robot.actions: 3}}
  - {do: end_turn, dice: {d20: [1]}, expect: {robot.actions: 2}}
  - {do: end_turn, dice: {d20: [17]}, expect: {robot.ac: 15, robot.conditions: {glitching: 1}}}
---
title: A swarm cannot be tripped or grabbed, and shares its space
ruleset: pf2e
creatures:
  hero: {pc: true, hp: 20, ac: 15, at: [0, 0], skills: {athletics: 10}}
  rats: {hp: 20, ac: 15, at: [1, 0], size: large, traits: [swarm], weaknesses: [{type: area-damage, value: 3}]}
steps:
  - {do: act, actor: hero, action: trip, target: rats, dice: {d20: [5]}, expect: {rats.conditions: {}}}
  - {do: stride, actor: hero, to: [1, 1], expect: {hero.at: [1, 1]}}
  - {do: damage, target: rats, damage: 2 fire, traits: [area-damage], expect: {rats.hp: 15}}
---
title: Lose lowers a value, and a weaker gain does not
ruleset: sf2e
creatures:
  hero: {pc: true, hp: 20, ac: 15}
steps:
  - {do: gain, target: hero, condition: Sickened, value: 3}
  - {do: gain, target: hero, condition: sickened, value: 1, expect: {hero.conditions.sickened: 3}}
  - {do: lose, target: hero, condition: sickened, value: 1, expect: {hero.conditions.sickened: 2}}
  - {do: gain, target: hero, condition: prone, value: 2, expect: {refused: invalid}}
  - {do: gain, target: hero, condition: friendly}
  - {do: gain, target: hero, condition: hostile, expect: {hero.conditions: {sickened: 2, hostile: true}}}
---
title: The blinded fail Perception by sight without a roll
ruleset: sf2e-compiled
creatures:
  hero: {pc: true, hp: 20, ac: 15, conditions: {blinded: true}}
steps:
  - {do: check, actor: hero, stat: perception, dc: 5, traits: [visual], expect: {checks: []}}
  - {do: check, actor: hero, stat: perception, dc: 5, traits: [auditory], dice: {d20: [10]}, expect: {check.total: 6}}
---
title: A side is the same side however it is typed
ruleset: sf2e
creatures:
  hero: {side: party, pc: true, hp: 20, ac: 15, at: [0, 0]}
  friend: {side: Party, hp: 20, ac: 15, at: [1, 0]}
steps:
  - {do: stride, actor: hero, path: [[1, 0], [2, 0]], expect: {hero.at: [2, 0]}}
---
title: Any hostile action ends fascination; immunity to off-guard holds against flanking
ruleset: sf2e
creatures:
  hero: {pc: true, hp: 20, ac: 15, conditions: {fascinated: true}, immunities: [off-guard]}
  foe: {hp: 20, ac: 15, strikes: {fist: {attack: 0, damage: 1 bludgeoning}}}
steps:
  - {do: act, actor: foe, action: demoralize, target: hero, dice: {d20: [2]}, expect: {hero.conditions: {}}}
  - {do: strike, actor: foe, target: hero, flanking: true, dice: {d20: [2]}, expect: {check.dc: 15}}
---
title: Fear fades with a turn that is lost to Delay; dying by the GM's word still offers heroic recovery
ruleset: sf2e
creatures:
  hero: {pc: true, hp: 20, ac: 15, initiative: 20, hero_points: 1, conditions: {frightened: 2}}
  foe: {hp: 20, ac: 15, initiative: 10}
steps:
  - do: start
  - {do: delay, actor: hero}
  - {do: end_turn, expect: {turn: hero, hero.conditions.frightened: 1}}
  - {do: gain, target: hero, condition: dying, value: 2, expect: {prompts.0.choices.0: heroic-recovery}}
  - {do: answer, actor: hero, choice: pass, expect: {hero.hp: 0, hero.conditions.dying: 2}}

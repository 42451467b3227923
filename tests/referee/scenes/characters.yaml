title: Starting wealth is 15 gp, and a level takes 1,000 XP between fights
ruleset: pf2e
creatures:
  rat: {hp: 5, ac: 10, level: 0, initiative: 1}
steps:
  - do: build
    creature: tor
    choices: &tor
      ancestry: {from: cairnkin}
      ancestry_boosts: [dex]
      heritage: {from: flint-knuckled}
      background: {from: toll-keeper}
      background_boosts: [cha, str]
      class: {from: linebreaker}
      key_attribute: str
      levels:
        - boosts: [str, dex, con, wis]
          skills: [medicine, stealth, survival]
          feats: {ancestry: {from: rolling-start}, class: {from: headlong}}
    gear: {kits: {from: healers-kit, quantity: 4}}  # 20 gp
    expect: {refused: no-resource}
  # Str +4, Dex +2, Con +2, Wis +1. Chain mail caps Dexterity at 1; Strength 3 lifts its 5 feet.
  - do: build
    creature: tor
    choices: *tor
    gear: {mail: {from: chain-mail}}
    expect: {tor.max_hp: 22, tor.ac: 18, tor.speed: 25, tor.reflex: 7, tor.will: 4, tor.money: 9 gp, tor.xp: 0}
  - {do: level_up, target: tor, expect: {refused: no-resource}}
  - {do: xp, expect: {refused: invalid}}
  - {do: start, dice: {d20: [10]}}
  - {do: strike, actor: tor, target: rat, with: fist, dice: {d20: [3], d6: [1]}, expect: {check.total: 10, rat.dead: true}}
  - {do: xp, amount: 10, expect: {refused: cannot-act}}
  - {do: level_up, target: tor, expect: {refused: cannot-act}}
  - {do: build, creature: twin, choices: *tor, expect: {refused: cannot-act}}
  - do: end
  # One level below is 30 XP, and a lone character did the work of four.
  - {do: xp, expect: {tor.xp: 120}}
  - {do: xp, foes: [rat], expect: {refused: invalid}}
  - {do: xp, milestone: true, expect: {tor.xp: 1000, tor.level_due: true}}
  - do: level_up
    target: tor
    choices: {feats: {class: {from: full-weight}, skill: {from: sure-grip}}}
    expect: {tor.level: 2, tor.max_hp: 34, tor.ac: 19, tor.xp: 0, tor.level_due: false}
  - {do: undo, expect: {tor.level: 1, tor.xp: 1000}}
---
title: A first-edition table builds no characters
ruleset: sf1e
creatures:
  ana: {pc: true, hp: 10, eac: 10, kac: 10}
steps:
  - {do: xp, amount: 10, expect: {refused: invalid}}
  - {do: build, creature: bo, choices: {ancestry: {from: wayfolk}, class: {from: prowler}}, override: try it, expect: {refused: invalid, bo: null}}

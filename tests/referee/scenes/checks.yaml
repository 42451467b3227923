title: Ten over or under is critical, and a natural 20 or 1 moves one step after that
ruleset: pf2e
creatures:
  hero: {pc: true, hp: 20, ac: 15, reflex: 4}
steps:
  - {do: check, actor: hero, stat: reflex, dc: 12, dice: {d20: [8]}, expect: {check.total: 12, check.degree: success}}
  - {do: check, actor: hero, stat: reflex, dc: 12, dice: {d20: [17]}, expect: {check.degree: success}}
  - {do: check, actor: hero, stat: reflex, dc: 12, dice: {d20: [18]}, expect: {check.degree: critical-success}}
  - {do: check, actor: hero, stat: reflex, dc: 17, dice: {d20: [4]}, expect: {check.degree: failure}}
  - {do: check, actor: hero, stat: reflex, dc: 17, dice: {d20: [3]}, expect: {check.degree: critical-failure}}
  - {do: check, actor: hero, stat: reflex, dc: 34, dice: {d20: [20]}, expect: {check.degree: failure}}
  - {do: check, actor: hero, stat: reflex, dc: -5, dice: {d20: [1]}, expect: {check.degree: success}}
---
title: Two status bonuses give one; a status bonus and a status penalty both count
ruleset: pf2e-legacy
creatures:
  hero: {pc: true, hp: 20, ac: 15, strikes: {fist: {attack: 5, damage: 1 bludgeoning}}}
  foe: {hp: 20, ac: 30}
steps:
  - {do: effect, name: courage, target: hero, modifiers: [{to: attack, type: status, value: 1}]}
  - {do: effect, name: favour, target: hero, modifiers: [{to: attack, type: status, value: 1}]}
  - {do: strike, actor: hero, target: foe, dice: {d20: [10]}, expect: {check.total: 16}}
  - {do: gain, target: hero, condition: sickened, value: 2}
  - {do: strike, actor: hero, target: foe, dice: {d20: [10]}, expect: {check.total: 14}}
---
title: A raised buckler and cover are both circumstance bonuses, so only cover counts
ruleset: pf2e-legacy
creatures:
  hero: {pc: true, hp: 20, ac: 15, shield: {ac: 1, hardness: 3, hp: 6}}
  foe: {hp: 20, ac: 15, strikes: {bow: {attack: 0, damage: 1 piercing, range: 60}}}
steps:
  - {do: act, actor: hero, action: raise-a-shield, expect: {hero.ac: 16, hero.effects: []}}
  - {do: strike, actor: foe, target: hero, cover: standard, dice: {d20: [5]}, expect: {check.dc: 17}}
---
title: Proficiency is level plus 2, 4, 6 or 8, and nothing when untrained
ruleset: sf2e
creatures:
  veteran: {pc: true, hp: 90, ac: 25, level: 10, proficiencies: {stealth: trained, will: legendary}, attributes: {wis: 2, str: 3}}
  novice: {pc: true, hp: 15, ac: 15, proficiencies: {stealth: expert}}
steps:
  - {do: check, actor: veteran, stat: stealth, dice: {d20: [5]}, expect: {check.total: 17, check.dc: null, veteran.will: 20}}
  - {do: check, actor: novice, stat: stealth, dice: {d20: [5]}, expect: {check.total: 10}}
  - {do: check, actor: veteran, stat: athletics, dice: {d20: [5]}, expect: {check.total: 8}}
---
title: A flat check takes no modifiers, and is not rolled at DC 1 or DC 21
ruleset: sf2e
creatures:
  hero: {pc: true, hp: 20, ac: 15, conditions: {frightened: 3}}
steps:
  - {do: check, actor: hero, stat: flat, dc: 5, dice: {d20: [5]}, expect: {check.total: 5, check.degree: success}}
  - {do: check, actor: hero, stat: flat, dc: 1, expect: {checks: []}}
  - {do: check, actor: hero, stat: flat, dc: 21, expect: {checks: []}}
---
title: The GM asks the whole party, against a DC by level or a simple one
ruleset: sf2e
creatures:
  first: {pc: true, hp: 20, ac: 15, perception: 7}
  foe: {hp: 20, ac: 15}
  second: {pc: true, hp: 20, ac: 15, perception: 2}
steps:
  - {do: ask, stat: perception, level: 5, dice: {d20: [13, 13]},
     expect: {checks.0.dc: 20, checks.0.degree: success, checks.1.actor: second, checks.1.degree: failure, checks.2: null}}
  - {do: ask, stat: perception, difficulty: master, targets: [foe], dice: {d20: [13]}, expect: {check.dc: 30}}
  - {do: ask, stat: perception, level: 5, dc: 12, expect: {refused: invalid}}
---
title: A modifier against fear counts only against fear
ruleset: sf2e
creatures:
  hero:
    {pc: true, hp: 20, ac: 15, will: 3,
     abilities: {stout: {passive: true, modifiers: [{to: saves, type: status, value: 2, when: [against fear]}]}}}
  foe: {hp: 20, ac: 15, skills: {intimidation: 0}}
steps:
  - {do: check, actor: hero, stat: will, dc: 15, dice: {d20: [10]}, expect: {check.total: 13, hero.will: 3}}
  - {do: check, actor: hero, stat: will, dc: 15, traits: [fear], dice: {d20: [10]}, expect: {check.total: 15}}
  - {do: act, actor: foe, action: demoralize, target: hero, dice: {d20: [10]}, expect: {check.dc: 15}}
---
title: Hero Points stop at 3, and a reroll must be kept
ruleset: sf2e
creatures:
  hero: {pc: true, hp: 20, ac: 15, hero_points: 2, strikes: {fist: {attack: 5, damage: 1d4 bludgeoning}}}
  foe: {hp: 20, ac: 15}
steps:
  - {do: award, amount: 2, expect: {hero.hero_points: 3, foe.hero_points: 0}}
  - {do: strike, actor: hero, target: foe, dice: {d20: [12], d4: [3]}, expect: {foe.hp: 17}}
  - {do: reroll, actor: hero, dice: {d20: [2]}, expect: {check.total: 7, foe.hp: 20, hero.hero_points: 2}}
  - {do: undo, expect: {foe.hp: 17, hero.hero_points: 3}}
  - {do: reroll, actor: hero, dice: {d20: [20], d4: [1]}, expect: {foe.hp: 14}}  # the 3 is kept, and doubled
  - {do: check, actor: hero, stat: will, dc: 10, fortune: true, dice: {d20: [2, 3]}}
  - {do: reroll, actor: hero, dice: {d20: [20]}, expect: {refused: invalid}}
  - {do: check, actor: hero, stat: will, dc: 10, misfortune: true, dice: {d20: [15, 3]}}
  - {do: reroll, actor: hero, expect: {check.total: 15, hero.hero_points: 1}}  # the two cancel
---
title: Two heroes can each reroll their own save against one spell
ruleset: sf2e
creatures:
  first: {pc: true, hp: 30, ac: 15, hero_points: 1}
  second: {pc: true, hp: 30, ac: 15, hero_points: 1}
  foe: {hp: 20, ac: 15, spell_dc: 15, spells: {gust: {traits: [cantrip], save: reflex, basic: true, damage: 2d6 cold}}}
steps:
  - {do: cast, actor: foe, spell: gust, targets: [first, second], dice: {d20: [8, 9], d6: [4, 4]}, expect: {first.hp: 22, second.hp: 22}}
  - {do: reroll, actor: first, dice: {d20: [16]}, expect: {first.hp: 26, second.hp: 22}}
  - {do: reroll, actor: second, dice: {d20: [20]}, expect: {first.hp: 26, second.hp: 30, first.hero_points: 0, second.hero_points: 0}}
---
title: A Hero Point rerolls the recovery check that killed
ruleset: sf2e
creatures:
  foe: {hp: 20, ac: 15, initiative: 20}
  hero: {pc: true, hp: 30, ac: 15, hero_points: 1, initiative: 10, conditions: {dying: 3}}
steps:
  - {do: prefer, actor: hero, reactions: {heroic-recovery: never}}
  - do: start
  - {do: end_turn, dice: {d20: [5]}, expect: {check.dc: 13, hero.dead: true, turn: foe}}
  - {do: reroll, actor: hero, dice: {d20: [13]}, expect: {hero.dead: false, hero.conditions.dying: 2, turn: hero, hero.hero_points: 0}}
---
title: Aid is prepared with an action, spent as a reaction, and helps one check
ruleset: sf2e
creatures:
  helper: {pc: true, hp: 20, ac: 15, initiative: 20, skills: {athletics: 5}, proficiencies: {athletics: master}}
  climber: {pc: true, hp: 20, ac: 15, initiative: 10, skills: {athletics: 3}}
steps:
  - do: start
  - {do: act, actor: helper, action: aid, target: climber, stat: athletics, expect: {helper.actions: 2}}
  - do: end_turn
  - {do: check, actor: climber, stat: athletics, dc: 15, expect: {prompts.0.actor: helper, prompts.0.choices: [aid, pass]}}
  - {do: answer, actor: helper, choice: aid, dice: {d20: [20, 10]}, expect: {checks.0.dc: 15, check.total: 16, helper.reaction: false}}
  - {do: check, actor: climber, stat: athletics, dc: 15, dice: {d20: [10]}, expect: {check.total: 13}}
---
title: In the older game Aid is DC 20, and a critical failure hinders
ruleset: pf2e-legacy
creatures:
  helper: {pc: true, hp: 20, ac: 15, strikes: {club: {attack: 2, damage: 1d6 bludgeoning}}}
  hero: {pc: true, hp: 20, ac: 15, strikes: {fist: {attack: 5, damage: 1 bludgeoning}}}
  foe: {hp: 20, ac: 30}
steps:
  - {do: act, actor: helper, action: aid, target: hero}
  - {do: strike, actor: hero, target: foe}
  - {do: answer, actor: helper, choice: aid, dice: {d20: [8, 10]}, expect: {checks.0.dc: 20, checks.0.total: 10, check.total: 14}}
---
title: A seat with real dice is asked for each of its rolls, and may give a total
ruleset: sf2e
creatures:
  hero: {pc: true, hp: 20, ac: 15, perception: 2, strikes: {maul: {attack: 5, damage: 3d6+2 bludgeoning}}}
  foe: {hp: 40, ac: 15, initiative: 10}
steps:
  - {do: prefer, actor: hero, real_dice: true}
  - {do: start, expect: {round: null, prompts.0.actor: hero, prompts.0.roll.sides: 20}}
  - {do: answer, actor: hero, choice: roll, expect: {refused: missing-dice}}
  - {do: answer, actor: hero, choice: roll, dice: {d20: [11]}, expect: {order: [hero, foe], turn: hero}}
  - {do: strike, actor: hero, target: foe, expect: {hero.actions: 2, prompts.0.roll.check: true}}
  - {do: answer, actor: hero, choice: roll, dice: {d20: [20]}, expect: {prompts.0.roll.count: 3, foe.hp: 40}}
  - {do: answer, actor: hero, choice: roll, totals: [21], expect: {refused: invalid}}  # 3d6+2 is at most 20
  - {do: answer, actor: hero, choice: roll, totals: [12], expect: {foe.hp: 16, prompts: []}}
  - {do: end_turn}
  - {do: damage, target: hero, damage: 20 fire}
  - {do: end_turn, expect: {turn: hero, prompts.0.roll.sides: 20}}
  - {do: answer, actor: hero, choice: roll, dice: {d20: [11]}, expect: {check.dc: 11, hero.conditions.dying: null}}
---
title: The GM can rule on a check's result, with a reason
ruleset: sf2e
creatures:
  hero: {pc: true, hp: 20, ac: 15, strikes: {fist: {attack: 5, damage: 1d4 bludgeoning}}}
  foe: {hp: 20, ac: 15}
steps:
  - {do: strike, actor: hero, target: foe, dice: {d20: [9]}, expect: {foe.hp: 20}}
  - {do: overrule, actor: hero, degree: success, dice: {d4: [2]}, expect: {refused: invalid}}
  - {do: overrule, actor: hero, degree: success, override: higher ground, dice: {d4: [2]}, expect: {check.total: 14, foe.hp: 18}}
  - {do: adjust, target: foe, hp: 5, override: it was already hurt, expect: {foe.hp: 5}}
---
title: A reroll reaches back through the answers of the command, which stand; a miss's spare dice serve the hit
ruleset: sf2e
creatures:
  first: {pc: true, hp: 30, current_hp: 5, ac: 15, hero_points: 1}
  second: {pc: true, hp: 30, current_hp: 5, ac: 15, hero_points: 2, strikes: {fist: {attack: 5, damage: 1d4 bludgeoning}}}
  foe: {hp: 20, ac: 15, abilities: {gust: {save: reflex, basic: true, dc: 15, damage: 8 cold}}}
steps:
  - {do: act, actor: foe, action: gust, targets: [first, second], dice: {d20: [8, 9]}, expect: {prompts.0.actor: first}}
  - {do: answer, actor: first, choice: pass, expect: {prompts.0.actor: second}}
  - {do: reroll, actor: second, dice: {d20: [16]}, expect: {first.conditions.dying: 1, second.hp: 1, second.hero_points: 1, prompts: []}}
  - {do: strike, actor: second, target: foe, dice: {d20: [2], d4: [3]}}
  - {do: reroll, actor: second, dice: {d20: [12]}, expect: {foe.hp: 17}}

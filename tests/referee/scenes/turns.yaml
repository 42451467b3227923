title: A fight of one monster starts, and goes round
ruleset: sf2e
creatures:
  foe: {hp: 20, ac: 15}
steps:
  - {do: start, dice: {d20: [3]}, expect: {round: 1, turn: foe, foe.actions: 3}}
  - {do: end_turn, expect: {round: 2, turn: foe}}
  - {do: damage, target: foe, damage: 20 fire}
  - {do: end_turn, expect: {round: null}}
---
title: The weightiest refusal is the one given
ruleset: sf2e
creatures:
  hero: {pc: true, hp: 20, ac: 15, initiative: 20, at: [0, 0], strikes: {gun: {attack: 5, damage: 1d6 fire, range: 10, magazine: 0}}}
  foe: {hp: 20, ac: 15, initiative: 10, at: [30, 0], conditions: {paralyzed: true}, strikes: {bite: {attack: 5, damage: 1d6 piercing}}}
steps:
  - do: start
  - {do: strike, actor: foe, target: hero, with: tail, expect: {refused: invalid}}
  - {do: strike, actor: foe, target: hero, expect: {refused: not-your-turn}}
  - {do: strike, actor: hero, target: foe, expect: {refused: no-resource}}
  - {do: act, actor: hero, action: dance, actions: 3, expect: {hero.actions: 0}}
  - {do: strike, actor: hero, target: foe, expect: {refused: no-actions}}
  - do: end_turn
  - {do: strike, actor: foe, target: hero, expect: {refused: cannot-act}}
  - {do: lose, target: foe, condition: paralyzed}
  - {do: strike, actor: foe, target: hero, expect: {refused: too-far}}
---
title: A lenient table lets the rules' refusals pass, but not nonsense
ruleset: sf2e
house_rules: {lenient: true}
creatures:
  hero: {pc: true, hp: 20, ac: 15, initiative: 20}
  foe: {hp: 20, ac: 15, initiative: 10, strikes: {bite: {attack: 5, damage: 2 piercing}}}
steps:
  - do: start
  - {do: strike, actor: foe, target: hero, dice: {d20: [10]}, expect: {hero.hp: 18, foe.actions: 0, turn: hero}}
  - {do: strike, actor: foe, target: nobody, expect: {refused: invalid}}
---
title: Newcomers take their place by initiative, and wait if the round has passed it
ruleset: sf2e
creatures:
  first: {pc: true, hp: 20, ac: 15, initiative: 20}
  second: {pc: true, hp: 20, ac: 15, initiative: 10}
steps:
  - do: start
  - {do: add, creature: quick, sheet: {hp: 5, ac: 10, perception: 10}, dice: {d20: [15]}}
  - {do: add, creature: tied, sheet: {hp: 5, ac: 10, initiative: 10}, expect: {order: [quick, first, tied, second], turn: first}}
  - {do: end_turn, expect: {turn: tied}}
  - {do: remove, target: tied, expect: {turn: second, order: [quick, first, second]}}
  - {do: end_turn, expect: {turn: quick, round: 2}}
---
title: Ending the encounter, or clearing the foes, leaves the party as it was
ruleset: sf2e
creatures:
  hero: {pc: true, hp: 20, ac: 15, initiative: 20}
  foe: {hp: 20, ac: 15, initiative: 10}
steps:
  - do: start
  - {do: damage, target: hero, damage: 7 fire}
  - {do: gain, target: hero, condition: frightened, value: 2}
  - {do: effect, name: flash, target: hero, lasts: this-turn}
  - {do: end, expect: {hero.hp: 13, hero.conditions.frightened: 2, hero.effects: [], round: null}}
  - {do: remove, target: foe, expect: {hero.hp: 13}}
  - {do: start, expect: {refused: missing-dice}}  # the sheet's initiative was for the last fight
---
title: Delay brings the turn's harms at once, ends what helps, and ticks no clock twice
ruleset: sf2e
creatures:
  hero: {pc: true, hp: 20, ac: 15, initiative: 20}
  foe: {hp: 20, ac: 15, initiative: 10}
steps:
  - do: start
  - {do: effect, name: boon, target: hero, lasts: source-turn-end, modifiers: [{to: ac, type: status, value: 1}]}
  - {do: effect, name: long, target: hero, lasts: 2 rounds}
  - do: end_turn
  - {do: damage, target: hero, damage: 3 persistent fire}
  - {do: gain, target: hero, condition: frightened, value: 2}
  - {do: gain, target: hero, condition: clumsy, lasts: target-turn-end}
  - do: end_turn
  - {do: delay, actor: hero, dice: {d20: [2]},
     expect: {hero.hp: 17, hero.effects: [long], hero.conditions: {frightened: 2, clumsy: 1}, turn: foe}}
  - {do: resume, actor: hero}
  - {do: end_turn, expect: {round: 2, turn: hero, hero.effects: [long], hero.actions: 3, order: [foe, hero]}}
  - {do: delay, actor: hero, expect: {refused: cannot-act}}
  - {do: end_turn, expect: {hero.hp: 17, hero.conditions: {frightened: 1}, round: 3}}
  - {do: end_turn, expect: {hero.effects: []}}
---
title: A whole round of Delay loses the turn and keeps the place; there are no reactions meanwhile
ruleset: sf2e
creatures:
  hero: {pc: true, hp: 20, ac: 15, initiative: 20, reactions: [reactive-strike], strikes: {fist: {attack: 5, damage: 1 bludgeoning}}}
  foe: {hp: 20, ac: 15, initiative: 10}
steps:
  - do: start
  - {do: delay, actor: hero}
  - {do: stride, actor: foe, expect: {prompts: []}}
  - {do: end_turn, expect: {round: 2, turn: hero, order: [hero, foe], hero.actions: 3}}
  - {do: stride, actor: hero}
  - {do: delay, actor: hero, expect: {refused: cannot-act}}
---
title: A creature moved later in the round acts again, but its clocks tick once
ruleset: sf2e
creatures:
  hero: {pc: true, hp: 20, ac: 15, initiative: 20}
  foe: {hp: 20, ac: 15, initiative: 10}
steps:
  - do: start
  - {do: effect, name: ward, target: hero, lasts: 1 round}
  - do: end_turn
  - {do: reorder, target: hero, expect: {order: [foe, hero], turn: foe}}
  - {do: end_turn, expect: {round: 1, turn: hero, hero.effects: [ward]}}
  - do: end_turn
  - {do: end_turn, expect: {round: 2, turn: hero, hero.effects: []}}
---
title: Actions lost to stunned count toward slowed; stunned on one's own turn is paid at once
ruleset: sf2e
creatures:
  hero: {pc: true, hp: 20, ac: 15, initiative: 20}
  foe: {hp: 20, ac: 15, initiative: 10, conditions: {stunned: 1, slowed: 2}}
steps:
  - do: start
  - {do: gain, target: hero, condition: stunned, value: 2, expect: {hero.actions: 1, hero.conditions: {}}}
  - {do: gain, target: hero, condition: stunned, value: 2, expect: {hero.actions: 0, hero.conditions.stunned: 1}}
  - {do: end_turn, expect: {foe.actions: 1, foe.conditions: {slowed: 2}}}
  - {do: gain, target: hero, condition: stunned, lasts: 1 round}
  - {do: end_turn, expect: {hero.actions: 0, hero.conditions.stunned: true}}
  - {do: end_turn, expect: {hero.conditions: {}}}
---
title: A quickened action for Stride or Strike cannot pay for an activity that holds one
ruleset: pf2e-legacy
creatures:
  hero:
    {pc: true, hp: 20, ac: 15, initiative: 20, strikes: {fist: {attack: 5, damage: 1 bludgeoning}},
     abilities: {jab: {does: [{do: strike}]}}}
  foe: {hp: 20, ac: 30, initiative: 10}
steps:
  - {do: gain, target: hero, condition: quickened, only: [stride, strike]}
  - {do: gain, target: hero, condition: quickened, only: [stride], lasts: 1 minute}
  - {do: start, expect: {hero.actions: 4}}
  - {do: act, actor: hero, action: ponder, actions: 3}
  - {do: act, actor: hero, action: jab, target: foe, dice: {d20: [5]}, expect: {refused: no-actions}}
  - {do: strike, actor: hero, target: foe, dice: {d20: [5]}, expect: {hero.actions: 0}}
---
title: The compiled rules' slowed 1 leaves 2 actions, and the surprised begin off-guard
ruleset: sf2e-compiled
creatures:
  hero: {pc: true, hp: 20, ac: 15, initiative: 20, conditions: {slowed: 1}}
  foe: {hp: 20, ac: 15, initiative: 10}
steps:
  - {do: start, surprised: [foe], expect: {hero.actions: 2, foe.ac: 13}}
  - {do: end_turn, expect: {hero.conditions: {}, foe.ac: 15}}
---
title: A house rule changes the game from then on, and can be undone
ruleset: sf2e
creatures:
  hero: {pc: true, hp: 20, ac: 15, conditions: {frightened: 2}}
steps:
  - {do: house_rules, rules: {frightened_lowers_dcs: false}, expect: {hero.ac: 15, hero.will: -2}}
  - {do: undo, expect: {hero.ac: 13, house_rules: {}}}
  - {do: house_rules, rules: {frightend_lowers_dcs: false}, expect: {refused: invalid}}
  - {do: house_rules, rules: {hidden_flat_dc: often}, expect: {refused: invalid}}
  - {do: house_rules, ruleset: sf2e-compiled, expect: {hero.ac: 15, ruleset: sf2e-compiled}}
---
title: A minion acts on its master's turn, with 2 actions and its own multiple attack penalty
ruleset: sf2e
creatures:
  hero: {pc: true, hp: 20, ac: 15, initiative: 20, hero_points: 1, strikes: {fist: {attack: 5, damage: 1 bludgeoning}}}
  drone: {master: hero, hp: 10, ac: 15, conditions: {frightened: 1}, strikes: {zap: {attack: 5, damage: 1 electricity}}}
  foe: {hp: 20, ac: 30, initiative: 10}
steps:
  - {do: start, expect: {order: [hero, foe], drone.reaction: false}}
  - {do: strike, actor: drone, target: foe, dice: {d20: [10]}, expect: {refused: no-actions}}
  - {do: strike, actor: hero, target: foe, dice: {d20: [10]}}
  - {do: act, actor: hero, action: command, target: drone, expect: {hero.actions: 1, drone.actions: 2}}
  - {do: act, actor: hero, action: command, target: drone, expect: {refused: cannot-act}}
  - {do: strike, actor: drone, target: foe, dice: {d20: [10]}, expect: {check.total: 14}}
  - {do: reroll, actor: drone, dice: {d20: [12]}, expect: {check.total: 16, hero.hero_points: 0}}
  - {do: end_turn, expect: {drone.actions: 0, drone.conditions: {}}}
---
title: A rider moves with its mount, and they share the multiple attack penalty
ruleset: pf2e
creatures:
  rider: {pc: true, hp: 20, ac: 15, reflex: 5, initiative: 20, at: [0, 0], strikes: {lance: {attack: 5, damage: 1 piercing, reach: 10}}}
  steed: {master: rider, size: large, speed: 40, hp: 20, ac: 15, at: [1, 0], strikes: {hoof: {attack: 5, damage: 1 bludgeoning}}}
  foe: {hp: 20, ac: 30, initiative: 10, at: [9, 0]}
steps:
  - do: start
  - {do: act, actor: rider, action: mount, target: steed, expect: {rider.reflex: 3}}
  - {do: stride, actor: rider, to: [0, 3], expect: {refused: cannot-act}}
  - {do: act, actor: rider, action: command-an-animal, target: steed}
  - {do: stride, actor: steed, to: [7, 0], expect: {rider.at: [7, 0]}}
  - {do: strike, actor: steed, target: foe, dice: {d20: [10]}, expect: {check.total: 15}}
  - {do: strike, actor: rider, target: foe, dice: {d20: [10]}, expect: {check.total: 10}}
---
title: A complex hazard rolls Stealth, runs its routine, and stops when disabled
ruleset: sf2e
creatures:
  hero: {pc: true, hp: 20, ac: 15, initiative: 12, skills: {thievery: 5}}
  saw: {hp: 40, ac: 15, hardness: 5, hazard: {complex: true, stealth: 8, routine: 2, successes: 3, disable: {thievery: 15}}, strikes: {blade: {attack: 5, damage: 1 slashing}}}
  pit: {hp: 10, ac: 10, hazard: {disable: {thievery: 15}}}
steps:
  - {do: start, dice: {d20: [3]}, expect: {check.total: 11, order: [hero, saw]}}
  - {do: act, actor: hero, action: disable-a-device, target: saw, dice: {d20: [20]}, expect: {check.dc: 15, hero.actions: 1}}
  - {do: damage, target: saw, damage: 8 fire, expect: {saw.hp: 37}}
  - {do: end_turn, expect: {saw.actions: 2}}
  - do: end_turn
  - {do: act, actor: hero, action: disable-a-device, target: saw, dice: {d20: [10]}}
  - do: end_turn
  - {do: strike, actor: saw, target: hero, dice: {d20: [10]}, expect: {refused: cannot-act}}
---
title: Undo goes back to the start of the turn, and gives back no more than was lost
ruleset: sf2e
creatures:
  hero: {pc: true, hp: 40, current_hp: 30, ac: 15, initiative: 20}
  foe: {hp: 20, ac: 15, initiative: 10}
steps:
  - {do: undo, expect: {refused: invalid}}
  - do: start
  - do: end_turn
  - {do: undo, to: turn-start, expect: {refused: invalid}}
  - {do: damage, target: hero, damage: 50 fire}
  - {do: heal, target: hero, amount: 1, expect: {hero.conditions.wounded: 1}}
  - {do: undo, to: turn-start, expect: {hero.hp: 30, hero.conditions: {}, turn: foe}}
  - {do: redo, expect: {hero.hp: 1, hero.conditions.wounded: 1, hero.conditions.prone: true}}

title: An adder's venom worsens, and a spell mends the harm
ruleset: pf2e
creatures:
  adder: {from: fen-adder, initiative: 20}
  adept: {from: wandering-adept, pc: true, hp: 30, initiative: 10}
steps:
  - do: start
  # 8+8 hits AC 14 for 3+1. Fortitude 5+4 fails DC 16: stage 1 deals 2.
  - {do: strike, actor: adder, target: adept, dice: {d20: [8, 5], d6: [3, 2]}, expect: {check.dc: 16, adept.hp: 24}}
  - do: end_turn
  # With 1 action it heals only its die.
  - {do: cast, actor: adept, spell: close-wounds, actions: 1, targets: [adept], dice: {d8: [5]}, expect: {adept.hp: 29}}
  # 6+4 fails: stage 2 deals 7.
  - {do: end_turn, dice: {d20: [6], d8: [7]}, expect: {adept.hp: 22, adept.conditions.enfeebled: 1}}

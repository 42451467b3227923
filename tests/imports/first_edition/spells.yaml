A forcedisk deals 3d6 to its first target and 2d6 to the next:
  spells: {Hurl Forcedisk: 2}
  steps: [{cast: hurl-forcedisk, targets: [foe, far], d20: [15, 15], expect: {foe.hp: 94, far.hp: 96}}]
Mirror images take hits and near misses until they are gone:
  spells: {Mirror Image: 2}
  foe: {strikes: {club: {attack: 0, damage: 10 bludgeoning}}}
  steps:
    - {cast: mirror-image}  # two images
    - {strike: club, actor: foe, d20: [7], expect: {it.effects: [mirror-image]}}  # it misses by 6
    - {strike: club, actor: foe, d20: [15], expect: {it.sp: 32, it.effects: [mirror-image]}}
    - {strike: club, actor: foe, d20: [8], expect: {it.effects: []}}
Displacement turns half of all hits:
  spells: {Displacement: 3}
  it: {slots: {3: 1}}
  steps:
    - {cast: displacement, targets: [it]}
    - {strike: club, actor: foe, d20: [15], d100: [50], expect: {it.sp: 32}}
    - {strike: club, actor: foe, d20: [15], d100: [51], expect: {it.sp: 22}}
A curse takes 4 off every roll, or takes half of the turns:
  spells: {Bestow Curse: 3}
  it: {slots: {3: 2}}
  steps:
    - {cast: bestow-curse, targets: [foe], choose: [penalty], d20: [1], expect: {foe.will: -4}}
    - {cast: bestow-curse, targets: [pal], choose: [hesitation], d20: [1]}
    - start
    - end_turn
    - end_turn
    - {do: end_turn, d100: [50]}
    - {strike: club, actor: pal, expect: {refused: cannot-act}}
A spell that works on objects gets a real save from a construct:
  alien: {di: {custom: construct immunities}}
  details: {type: Construct, subtype: Technological}
  features: [{name: Discharge (DC 15), type: spell, system: {level: 3}}]
  steps: [{cast: discharge, targets: [it], d20: [14], expect: {it.conditions.staggered: true}}]
Strangulation holds its target, and goes on while the caster concentrates:
  spells: {Psychokinetic Strangulation: 3}
  it: {slots: {3: 1}}
  steps:
    - start
    - {cast: psychokinetic-strangulation, targets: [far], d20: [1], expect: {far.hp: 94}}
    - &turn end_turn
    - *turn
    - {do: stride, actor: far, to: [10, 5], expect: {refused: cannot-act}}
    - *turn
    - *turn
    - {do: sustain, actor: it, spell: psychokinetic-strangulation, target: far, d20: [20], expect: {far.hp: 91}}
Lesser restoration heals ability damage and eases exhaustion:
  spells: {"Restoration, Lesser": 2}
  steps:
    - {do: gain, target: pal, condition: strength-damage, value: 5}
    - {do: gain, target: pal, condition: exhausted}
    - {cast: restoration-lesser, targets: [pal], choose: [strength], expect: {pal.conditions: {strength-damage: 3, fatigued: true}}}
A wisp harries its foe against one attack each round:
  spells: {Wisp Ally: 1}
  steps:
    - start
    - {cast: wisp-ally, targets: [far], expect: {far.kac: 12}}
    - *turn
    - {do: stride, actor: foe, to: [8, 5]}
    - {strike: club, actor: foe, target: far, d20: [2], expect: {far.hp: 90, far.kac: 14}}
    - *turn
    - *turn
    - {do: end_turn, expect: {far.kac: 12}}
The targets of slow must be within 30 feet of each other:
  spells: {Slow: 3}
  it: {slots: {3: 1}}
  foe: {at: [0, 5]}
  steps: [{cast: slow, targets: [foe, far], expect: {refused: cannot-act}}]

Shielded Stride sets off no reaction within half its Speed:
  features: [Shielded Stride]
  it: {shield: {ac: 2, hardness: 5, hp: 20}}
  foe: {reactions: [reactive-strike]}
  steps:
    - start
    - {act: raise-a-shield}
    - {do: stride, actor: it, to: [3, 5], expect: {prompts: [], it.at: [3, 5]}}
Flying Kick Leaps and then Strikes:
  features: [Flying Kick]
  it: {at: [3, 5]}
  steps:
    - {act: flying-kick, target: foe, to: [5, 5], d20: [10], expect: {it.at: [5, 5], foe.hp: 94}}
Cobra Stance gives its fang and its Fortitude:
  features: [Cobra Stance]
  steps:
    - start
    - {act: cobra-stance, expect: {it.fortitude: 10}}
    - {strike: cobra-fang, d20: [10], expect: {foe.hp: 94}}
Bespell Strikes and Divine Weapon add a die after a spell:
  features: [Bespell Strikes, Divine Weapon]
  weapons: [sword]
  it: &caster
    spell_dc: 20
    slots: {1: 2}
    spells: {hum: {rank: 1, actions: 1, targets: 0, traits: [monk], operations: [{do: note, text: Hum.}]}}
  steps:
    - start
    - {do: cast, actor: it, spell: hum}
    - {answer: divine-weapon}
    - {act: bespell-strikes, choose: [fire, sword], expect: {refused: cannot-act}}  # the spell was not the last action
    - {do: cast, actor: it, spell: hum}
    - {act: bespell-strikes, choose: [fire, sword]}
    - {strike: sword, d20: [10], expect: {foe.hp: 90}}
Align Qi heals after a monk's spell:
  features: [Align Qi]
  it: *caster
  steps:
    - {strike: club, actor: foe, target: it, d20: [2]}
    - {do: cast, actor: it, spell: hum}
    - {answer: align-qi, expect: {it.hp: 53}}
Raise Symbol adds to saves, and improves one against void:
  features: [Raise Symbol]
  steps:
    - {act: raise-symbol}
    - {do: check, actor: it, stat: will, dc: 19, traits: [void], d20: [10], expect: {check.degree: critical-success}}
The Harder They Fall hurts only a foe that was off-guard:
  features: [The Harder They Fall]
  far: {at: [4, 5], conditions: {off-guard: true}}
  steps:
    - {act: trip, target: foe, d20: [5], expect: {foe.hp: 100, foe.conditions.prone: true}}
    - {act: trip, target: far, d20: [5], expect: {far.hp: 98}}
Twist the Knife opens a wound:
  features: [Twist the Knife]
  weapons: [knife]
  steps:
    - start
    - {strike: knife, d20: [10]}
    - {act: twist-the-knife, target: foe}
    - end_turn
    - {do: end_turn, d20: [2], expect: {foe.hp: 92}}
Predictable raises AC against that foe:
  features: [Predictable]
  foe: {strikes: {club: {attack: 11, damage: 10 bludgeoning}}}
  steps:
    - {act: predictable, target: foe, d20: [15]}
    - {strike: club, actor: foe, target: it, d20: [10], expect: {check.dc: 22, it.hp: 58}}
Guardian's Deflection turns a hit on an ally and gives panache:
  features: [Panache, Guardian's Deflection (Swashbuckler)]
  weapons: [sword]
  foe: {strikes: {club: {attack: 6, damage: 10 bludgeoning}}}
  steps:
    - start
    - end_turn
    - {strike: club, actor: foe, target: pal, d20: [10]}
    - {answer: guardians-deflection, expect: {pal.hp: 100, it.effects: [panache]}}
Dastardly Dash Trips on the way:
  features: [Dastardly Dash]
  it: {at: [4, 5]}
  steps:
    - {act: dastardly-dash, target: foe, to: [5, 4], d20: [5], expect: {foe.conditions.prone: true, it.at: [5, 4]}}
Agile Maneuvers and Disarming Assault lessen a second attack's penalty:
  features: [Rage, Agile Maneuvers, Disarming Assault]
  weapons: [sword]
  steps:
    - start
    - {act: rage}
    - {act: disarming-assault, target: foe, d20: [10, 5], expect: {check.total: 12}}
Advantageous Assault adds the number of dice:
  features: [Advantageous Assault]
  weapons: [maul]
  foe: {conditions: {prone: true}}
  steps:
    - start
    - {strike: maul, d20: [1]}
    - {act: advantageous-assault, target: foe, d20: [10], expect: {foe.hp: 91}}
Supernatural Senses lower the flat check while raging:
  features: [Rage, Supernatural Senses]
  weapons: [sword]
  foe: {conditions: {concealed: true}}
  steps:
    - {act: rage}
    - {strike: sword, d20: [3, 10], expect: {checks.0.dc: 3, foe.hp: 92}}
Triangulate lifts the second increment's penalty and eases the third's:
  features: [Triangulate]
  weapons: [pistol]
  foe: {at: [20, 5]}
  far: {at: [30, 9]}
  steps:
    - {strike: pistol, d20: [10], expect: {check.total: 20}}
    - {act: reload}
    - {strike: pistol, target: far, d20: [10], expect: {check.total: 17}}
Final Gate opens the aura as a turn starts, for no action:
  features: [Kinetic Aura, Impulses, Channel Elements, Air Gate, Elemental Blast, Final Gate]
  steps:
    - start
    - {answer: final-gate, expect: {it.effects: [kinetic-aura], it.actions: 3}}
Swift Prey hunts for no action, and Nature's Edge catches the prey off-guard:
  features: [Hunt Prey, Swift Prey, Nature's Edge]
  weapons: [sword]
  steps:
    - start
    - {act: swift-prey, target: foe, expect: {it.effects: [hunt-prey], it.actions: 3}}
    - {do: toggle, actor: it, name: foe-in-difficult-terrain}
    - {strike: sword, d20: [10], expect: {check.dc: 13}}
Eternal Confidence gives any finisher's failure half of its dice:
  features: [Panache, Precise Strike, Confident Finisher, Unbalancing Finisher, Eternal Confidence]
  weapons: [knife]
  steps:
    - start
    - {do: effect, target: it, name: panache}
    - {act: unbalancing-finisher, target: foe, d20: [2], expect: {foe.hp: 97}}
    - &next end_turn
    - *next
    - *next
    - *next
    - {do: effect, target: it, name: panache}
    - {act: confident-finisher, target: foe, d20: [2], expect: {foe.hp: 94}}
A critical blast of earth knocks its target prone:
  features: [Elemental Blast, Earth Gate, {name: Gate Junction, rules: [{key: RollOption, option: "junction:earth:critical"}]}]
  steps:
    - {act: elemental-blast, target: foe, choose: [piercing], d20: [5], expect: {foe.conditions.prone: null}}
    - {act: elemental-blast, target: foe, choose: [piercing], d20: [15], expect: {foe.conditions.prone: true}}
A critical blast of metal leaves its target bleeding:
  features: [Elemental Blast, Metal Gate, {name: Gate Junction, rules: [{key: RollOption, option: "junction:metal:critical"}]}]
  steps:
    - start
    - {act: elemental-blast, target: foe, choose: [piercing], d20: [15], expect: {foe.hp: 92}}
    - end_turn
    - {do: end_turn, d20: [2], expect: {foe.hp: 90}}
A critical blast of water splashes 2 for each die:
  features: [Elemental Blast, Water Gate, {name: Gate Junction, rules: [{key: RollOption, option: "junction:water:critical"}]}]
  steps: [{act: elemental-blast, target: foe, choose: [cold], d20: [15], expect: {foe.hp: 88, pal.hp: 96}}]
A critical blast of wood roots its target until it pulls free:
  features: [Elemental Blast, Wood Gate, Versatile Blasts, {name: Gate Junction, rules: [{key: RollOption, option: "junction:wood:critical"}]}]
  steps:
    - {act: elemental-blast, target: foe, choose: [poison], d20: [15], expect: {foe.conditions.immobilized: true}}
    - {act: pull-free, actor: foe, d20: [10], expect: {foe.conditions.immobilized: null}}

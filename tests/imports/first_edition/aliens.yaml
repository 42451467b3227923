A gaze is saved against as a turn starts within its reach, and an ally looks at it obliquely:
  alien: {}
  features:
    - name: Crushing Gaze (Su)
      system: {description: A living creature that can see and begins its turn within 15 feet of it must succeed at a DC 15 Fortitude save or take 1d4+3 bludgeoning damage.}
  steps:
    - start
    - {do: end_turn, d20: [14], expect: {foe.hp: 95}}
    - {do: end_turn, expect: {far.hp: 100}}
    - {do: end_turn, d20: [11], expect: {check.total: 15, pal.hp: 100}}
    - {do: gain, target: foe, condition: blinded}
    - end_turn
    - {do: end_turn, expect: {foe.hp: 95}}
A gaze with only the printed figures is rolled too:
  alien: {}
  features: ["Numbing Gaze (60 ft., Will DC 14)"]
  steps: [start, {do: end_turn, d20: [13], expect: {check.stat: will, check.dc: 14, check.degree: failure}}]
An aura has its reach and DC from the list of auras, and works once a day if it says so:
  alien: {}
  details: {aura: "Drone - 10 Ft., DC 18, Frightful Presence (10 ft., DC 13)"}
  features:
    - name: Drone (Su)
      system: {description: Any enemy that can hear must succeed at a Fortitude saving throw within the aura or become dazed for 1 round. A creature that successfully saves or is dazed can't be dazed by it for 24 hours.}
  steps:
    - start
    - {do: end_turn, d20: [17], expect: {foe.conditions.dazed: true}}
    - &turn end_turn
    - *turn
    - *turn
    - {act: frightful-presence, d20: [12], expect: {foe.conditions.shaken: true, far.conditions.shaken: null}}
    - {do: end_turn, expect: {foe.conditions.dazed: null}}
An aura that works only on entering from somewhere is not rolled each turn:
  alien: {}
  details: {aura: Undertow (5 ft. DC 15 Ref)}
  features: [{name: Undertow, system: {description: Any creature entering this aura from the air must succeed at a DC 15 Reflex saving throw or fall.}}]
  steps: [start, {do: end_turn, expect: {turn: foe}}]
Alien presence gives the condition that is printed with it:
  alien: {}
  features: ["Alien Presence (10 ft., DC 15, sickened 2d4 rounds)"]
  steps: [{act: alien-presence, d20: [14], expect: {foe.conditions.sickened: true, foe.conditions.shaken: null}}]
The save that an attack's ability asks for is rolled on a hit:
  alien: {}
  features:
    - name: Numbness (Ex)
      system: {description: "When it deals damage with its claw, the target must succeed at a DC 12 Fortitude save or gain the paralyzed condition for 1d4+1 rounds."}
  attacks: {Claw (plus Numbness): [10, 1d6, slashing]}
  steps:
    - {strike: claw, d20: [10, 12], expect: {foe.conditions.paralyzed: null}}
    - {strike: claw, d20: [10, 11], expect: {foe.conditions.paralyzed: true}}
Energy drain gives negative levels, twice as many on a critical hit, and feeds the drainer:
  alien: {}
  features: ["Energy Drain (1 level, DC 15)"]
  attacks: {Touch (plus Energy Drain): [10, 1d6, cold]}
  foe: {cr: 9}
  steps:
    - {strike: touch, d20: [10], expect: {foe.conditions.negative-levels: 1, it.temp_hp: 5}}
    - {strike: touch, d20: [20], expect: {foe.conditions.negative-levels: 3, it.temp_hp: 10}}
Crush pins a creature three sizes smaller:
  alien: {}
  features: ["Crush (4d6+8 B)"]
  foe: {size: tiny}
  steps:
    - {act: crush, target: pal, expect: {refused: cannot-act}}
    - {act: crush, target: foe, d20: [11], expect: {check.dc: 12, foe.hp: 84, foe.conditions.pinned: true, foe.conditions.prone: true}}
A swarm's attack of two types needs no roll, though its rule's text is filed beside it:
  alien: {}
  features:
    - Swarm Attack (Ex)
    - {name: Swarm Attack, type: weapon, system: {actionType: mwak, damage: {parts: [{formula: 2d6+1, types: {bludgeoning: true, electricity: true}}]}}}
  attacks: {Spit: [10, 1d6, acid]}
  foe: {at: [5, 5]}
  steps: [start, {do: end_turn, expect: {foe.hp: 95, pal.hp: 100}}]
A troop takes half damage from a single attack:
  alien: {}
  features: [Troop Defenses]
  steps: [{strike: club, actor: foe, d20: [10], expect: {it.hp: 45}}]
Attach that is filed as a feature is an attack, and its target can pull it off:
  alien: {}
  features: [{name: Attach, system: {actionType: mwak, attackBonus: 6}}]
  steps:
    - {strike: attach, d20: [8], expect: {it.kac: 21, foe.hp: 100}}
    - {act: pull-it-off, actor: foe, target: it, d20: [15], expect: {it.kac: 21}}
    - {act: pull-it-off, actor: foe, target: it, d20: [16], expect: {it.kac: 17, foe.effects: []}}
A critical effect may begin with the word, and a range may be only in the weapon's text:
  alien: {}
  features:
    - name: Shove
      type: weapon
      system: {actionType: rwak, attackBonus: 10, critical: {effect: critical knockdown}, description: It has a range increment of 10 feet., damage: {parts: [[1d6, bludgeoning]]}}
  steps: [{strike: shove, target: far, d20: [20], expect: {check.total: 28, far.conditions.prone: true}}]
A whirlwind hurts those that it sweeps over:
  alien: {}
  features: ["Whirlwind (4d6+8 B, DC 15, 1/day)"]
  steps:
    - {act: whirlwind}
    - {act: sweep-over, path: [[5, 4], [6, 4], [7, 4]], d20: [14], expect: {foe.hp: 84}}
    - {act: whirlwind, expect: {refused: no-resource}}
One of the Swarm near another saves twice against a mental effect:
  alien: {}
  features: [Swarm Mind]
  pal: {abilities: {swarm-mind: {passive: true}}}
  foe: {abilities: {dread: {traits: [mental], targets: 1, save: will, dc: 15}}}
  steps:
    - {act: dread, actor: foe, target: pal, d20: [3, 18], expect: {check.total: 18}}
An attack has the longer reach that is printed for it:
  alien: {}
  attributes: {reach: 5 ft. (20 ft. with tendrils)}
  attacks: {Tendril: [10, 1d6, slashing], Bite: [10, 1d6, piercing]}
  steps:
    - {strike: bite, target: far, expect: {refused: too-far}}
    - {strike: tendril, target: far, d20: [10], expect: {far.hp: 98}}
A mind-affecting aura spares a creature that is immune to such effects:
  alien: {}
  details: {aura: "Dazzle - 60 Ft., DC 14"}
  features:
    - name: Dazzle
      system: {description: Each creature must succeed at the listed Will save or be off-target while within the aura. This is a mind-affecting effect.}
  foe: {immunities: [mental]}
  steps: [start, {do: end_turn, expect: {turn: foe}}, {do: end_turn, d20: [5], expect: {check.dc: 14}}]
A creature's frag grenade explodes though its file gives no radius:
  alien: {}
  weapons: [{like: firepot, name: Frag Grenade II, area: {}, chatFlavor: "", attackBonus: 11}]
  steps: [{act: explode, origin: [12, 6], d20: [10, 1], expect: {far.hp: 96, foe.hp: 100}}]

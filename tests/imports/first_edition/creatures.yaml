Grab grapples at KAC + 4 and pins at KAC + 13:
  alien: {}
  features: [Grab]
  attacks: {Claw (plus Grab): [10, 1d6+2, slashing], Horn: [10, 1d6, piercing], Spark (plus Grab): [10, 1d6, fire]}
  steps:
    - {strike: claw, d20: [7], expect: {foe.hp: 96, foe.conditions.grappled: null}}
    - {strike: horn, d20: [15], expect: {foe.conditions.grappled: null}}
    - {strike: spark, d20: [7], expect: {foe.conditions.grappled: null}}  # EAC + 5 is only KAC + 3
    - {strike: claw, d20: [8], expect: {foe.conditions.grappled: true}}
    - {strike: claw, target: pal, d20: [17], expect: {pal.conditions.pinned: true}}
A multiattack makes each of its attacks, and a weapon from the shop is no attack:
  alien: {}
  attacks:
    Lash: [10, 1d6+2, slashing]
    Bite: [10, 1d8+4, piercing]
    "[MultiATK] 2 Lashes": [4, 1d6+2, slashing]
    "[MultiATK] Bite": [4, 1d4, piercing]
    Bite (Ex): [0, "1d8 + @abilities.str.mod", piercing]
  steps:
    - {strike: bite-2, expect: {refused: true}}
    - start
    - {act: multiattack, targets: [foe], d20: [10, 9, 10], expect: {foe.hp: 94, it.actions: 0}}
Fast healing, and a reduction with a run-together name:
  alien: {damageReduction: {value: 5, negatedBy: coldiron}}
  features: [Fast Healing 3 (Ex)]
  far: {strikes: {bolt: {attack: 20, damage: 10 piercing, range: 60, material: cold-iron}}}
  steps:
    - {strike: club, actor: foe, d20: [10], expect: {it.hp: 45}}
    - {strike: bolt, actor: far, target: it, d20: [10], expect: {it.hp: 35}}
    - {do: start, expect: {it.hp: 38}}
Regeneration stops for the damage that its name gives:
  alien: {}
  features: [Regeneration 5 - Electricity]
  steps:
    - {do: damage, target: it, damage: 20 fire}
    - {do: start, expect: {it.hp: 35}}
    - end_turn
    - {do: damage, target: it, damage: 5 electricity}
    - end_turn
    - end_turn
    - {do: end_turn, expect: {it.hp: 30}}
An amorphous creature takes a critical hit's effect, but not its damage:
  alien: {}
  features: [Amorphous]
  foe: {strikes: {club: {attack: 10, damage: 10 bludgeoning, critical: knockdown}}}
  steps:
    - {strike: club, actor: foe, d20: [20], expect: {it.hp: 40, it.conditions.prone: true}}
An incorporeal creature takes half, or nothing, or all:
  alien: {}
  features: [Incorporeal]
  foe:
    strikes:
      club: {attack: 20, damage: 10 bludgeoning}
      wand: {attack: 20, damage: 10 bludgeoning, traits: [magical]}
      ray: {attack: 20, damage: 9 fire}
      bolt: {attack: 20, damage: 10 force}
  steps:
    - {strike: club, actor: foe, d20: [10], expect: {it.hp: 50}}
    - {strike: wand, actor: foe, d20: [10], expect: {it.hp: 45}}
    - {strike: ray, actor: foe, d20: [10], expect: {it.hp: 41}}
    - {strike: bolt, actor: foe, d20: [10], expect: {it.hp: 31}}
A swarm shrugs off a club, fears an area, and bites those inside it:
  alien: {}
  features: [Swarm Defenses (Ex), Swarm Attack (1d6+2 P), Distraction (DC 13)]
  far: {abilities: {burst: {area: {burst: 5}, range: 60, save: reflex, dc: 30, basic: true, damage: 10 fire}}}
  steps:
    - {strike: club, actor: foe, d20: [10], expect: {it.hp: 50}}
    - {act: burst, actor: far, origin: [4, 4], d20: [2], expect: {it.hp: 35}}
    - start
    - {do: stride, actor: it, to: [5, 4]}
    - {do: end_turn, d20: [2], expect: {foe.hp: 96, pal.hp: 100, foe.conditions.nauseated: true}}
Ferocity gives one more turn:
  alien: {}
  features: [Ferocity (Ex)]
  it: {initiative: 25}
  steps:
    - start
    - {do: damage, target: it, damage: 60 fire, expect: {it.dead: false}}
    - {do: end_turn, expect: {it.dead: false}}
    - {do: end_turn, expect: {it.dead: true}}
A breath weapon, a trample and a frightful presence are read from their names:
  alien: {}
  features:
    - Breath Weapon (30-ft. line, 4d6 A, Reflex DC 14 half, usable every 1d4 rounds)
    - Trample (2d4+5 B, DC 13)
    - Frightful Presence (10 ft., Will DC 15)
  pal: {at: [0, 0]}
  steps:
    - {act: frightful-presence, d20: [14], expect: {foe.conditions.shaken: true, far.conditions.shaken: null}}
    - {act: breath-weapon, toward: [9, 5], d20: [2, 14], expect: {foe.hp: 92, far.hp: 96}}
    - {act: breath-weapon, toward: [9, 5], expect: {refused: true}}
    - {act: trample, path: [[5, 4], [6, 4], [7, 4]], d20: [2], expect: {foe.hp: 83, far.hp: 96}}
A rider that we cannot read is put to the GM on a hit:
  alien: {}
  features: [{name: Gloom (Su), system: {description: The target forgets a face.}}]
  attacks: {Touch (plus Gloom): [10, 1d6, cold]}
  steps:
    - {strike: touch, d20: [10], expect: {cards.0.text: "Gloom: The target forgets a face."}}
A confused creature babbles, hurts itself, or turns on its attacker:
  alien: {}
  steps:
    - {do: gain, target: foe, condition: confused}
    - start
    - {do: end_turn, d100: [26]}
    - {strike: club, actor: foe, expect: {refused: true}}
    - &turn end_turn
    - *turn
    - *turn
    - {do: end_turn, d100: [75], expect: {foe.hp: 98}}
    - *turn
    - *turn
    - {strike: club, actor: pal, d20: [1]}
    - *turn
    - {do: end_turn, d20: [10], expect: {pal.hp: 90, foe.actions: 2}}  # no d100 is rolled
A confused creature attacks the nearest creature, or is left to its player if it cannot reach that one:
  alien: {}
  it: {at: [0, 0]}
  steps:
    - {do: gain, target: foe, condition: confused}
    - {do: gain, target: far, condition: confused}
    - start
    - {do: end_turn, d100: [76], d20: [10], expect: {pal.hp: 90}}
    - {do: end_turn, d100: [100], expect: {foe.hp: 100, far.actions: 3}}
A confused creature that cannot act makes no attack:
  alien: {}
  steps:
    - {do: gain, target: foe, condition: confused}
    - {do: gain, target: foe, condition: stunned}
    - start
    - {do: end_turn, d100: [76], d20: [10], expect: {it.hp: 50, pal.hp: 100}}
Without air it holds its breath, falls, is dying, and dies:
  it: {scores: {con: 1}, rp: 9}
  steps:
    - {do: gain, target: it, condition: suffocating}
    - start
    - {act: total-defense}  # the second of its two rounds
    - *turn
    - *turn
    - *turn
    - {do: end_turn, d20: [15], expect: {check.dc: 10, it.hp: 24}}
    - *turn
    - *turn
    - *turn
    - {do: end_turn, d20: [15], expect: {check.dc: 11, it.hp: 0, it.conditions.stable: true}}
    - *turn
    - *turn
    - *turn
    - {do: end_turn, expect: {it.conditions.dying: true}}
    - *turn
    - *turn
    - *turn
    - {do: end_turn, expect: {it.dead: true}}
An impaired victim saves to act, a debilitated one pays a Hit Point, and a stiffened one loses its Dexterity:
  foe:
    abilities:
      cough: {targets: 1, operations: [{do: afflict, stage: 4, affliction: {name: rot, dc: 12, track: physical, frequency: 1 day}}]}
      sting: {targets: 1, operations: [{do: afflict, stage: 2, affliction: {name: starch, dc: 10, track: dexterity, frequency: 1 day}}]}
  pal: {attributes: {dex: 3}}
  steps:
    - {act: sting, actor: foe, target: pal, expect: {pal.kac: 9}}  # and it is flat-footed
    - {act: cough, actor: foe, target: it}
    - start
    - {act: total-defense, d20: [19], expect: {it.hp: 23, it.kac: 14}}  # exhausted
    - *turn
    - *turn
    - *turn
    - *turn
    - {act: total-defense, d20: [2], expect: {it.hp: 23, it.kac: 10, it.conditions.nauseated: true}}

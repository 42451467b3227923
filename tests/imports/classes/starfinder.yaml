A solarian's manifestations follow its attunement:
  ruleset: sf2e
  features: [Attune, Stellar Attunement, Solar Manifestations, Re-Forge Solar Weapon, Shattering Impact, Nimbus Surge]
  steps:
    - {strike: solar-weapon, expect: {refused: true}}
    - {act: attune, choose: [photon]}
    - {strike: solar-weapon, d20: [5], expect: {check.total: 16, foe.hp: 91}}  # 2 + 4, and 3 fire
    - {strike: solar-flare, d20: [5], expect: {check.total: 15, foe.hp: 85}}  # Dexterity to hit, Strength to damage
    - {act: re-forge-solar-weapon, choose: [piercing, spear, reach]}
    - {act: attune, choose: [graviton]}
    - {do: stride, actor: it, to: [7, 6]}
    - {strike: solar-weapon, target: far, d20: [5], expect: {far.hp: 94}}
    - start
    - {act: shattering-impact, target: foe, d20: [5], expect: {foe.hp: 77, foe.speed: 15}}
    - {strike: solar-weapon, expect: {refused: true}}
    - {act: attune, choose: [photon]}
    - end_turn
    - {do: stride, actor: foe, to: [4, 4]}
    - {answer: nimbus-surge, d20: [5], expect: {foe.hp: 68}}
A hit on the primary target turns its success into a failure, and a bombard spares an ally:
  ruleset: sf2e
  features: [Primary Target, Suppressing Fire, Bombard]
  weapons: [cannon]
  it: {at: [0, 5]}
  far: {at: [7, 5], reflex: 10}
  foe: {reflex: 10}
  steps:
    - start
    - {act: area-fire, origin: [6, 6], expect: {prompts.0.choices: [primary-target, pass]}}
    - answer: primary-target
      d20: [8, 12, 12]
      expect: {foe.hp: 96, far.hp: 99, pal.hp: 100, far.conditions.suppressed: true, checks.1.degree: failure}
An action hero's Auto-Fire reaches the whole range increment:
  ruleset: sf2e
  features: [Action Hero]
  weapons: [chaingun]
  far: {at: [12, 5]}
  steps:
    - {act: auto-fire, toward: [9, 5], d20: [15, 15], expect: {far.hp: 98}}
    - {strike: chaingun, d20: [8], expect: {foe.conditions.suppressed: true}}
A battery holds ten charges, and a grenade is an area of one action:
  ruleset: sf2e
  features: []
  weapons: [zapper, popper]
  steps:
    - start
    - {strike: zapper, d20: [8], expect: {foe.hp: 98, it.ammo.zapper: 8}}
    - {act: popper, origin: [10, 5], d20: [15], expect: {check.dc: 21, far.hp: 98, it.actions: 1, it.gear.popper: null}}
A skirmisher's pistol provokes nothing:
  ruleset: sf2e
  features: [Aim, Skirmisher]
  weapons: [pistol]
  foe: {reactions: [reactive-strike]}
  steps:
    - start
    - {act: aim, target: foe}
    - {strike: pistol, d20: [8], expect: {foe.hp: 94, prompts.0.actor: null}}  # 2, and 2d4 from Aim
An envoy gives one directive a round, and an ally answers it with a reaction:
  ruleset: sf2e
  features: [Envoy Directives, Get in There!, Get 'Em!]
  steps:
    - start
    - {act: get-in-there, actions: 2, choose: [step], to: [5, 4], expect: {prompts.0.actor: pal, pal.speed: 30}}
    - {answer: get-in-there, actor: pal, choose: [stride], to: [5, 9], expect: {pal.at: [5, 9], pal.reaction: false}}
    - {act: get-em, target: foe, expect: {refused: cannot-act}}
An ally who braces gets temporary Hit Points for an action:
  ruleset: sf2e
  features: [Steel Yourselves!]
  pal: {initiative: 35}
  steps:
    - start
    - {act: steel-yourselves, actions: 2, expect: {it.temp_hp: 3}}
    - end_turn
    - {answer: brace-for-impact, actor: pal, expect: {pal.temp_hp: 3, pal.actions: 2}}
A precog's field slows foes and speeds friends, and an anchoring action Sustains it:
  ruleset: sf2e
  features: [Quantum Field, Warp Reality, Precog]
  steps:
    - start
    - {act: warp-reality, origin: [6, 6], expect: {foe.speed: 20, pal.speed: 30}}
    - &round {do: end_turn}
    - *round
    - *round
    - *round
    - {act: Steady myself, actions: 1, traits: [anchoring]}
    - *round
    - {do: end_turn, expect: {foe.speed: 20}}
    - *round
    - *round
    - {do: end_turn, expect: {foe.speed: 25}}
An anomaly disrupts a foe's concentration once:
  ruleset: sf2e
  features: [Warp Reality, Anomaly]
  foe: {current_hp: 50, abilities: {mend: {traits: [concentrate], operations: [{do: heal, to: self, amount: 5}]}}}
  steps:
    - {act: warp-reality, origin: [7, 5]}
    - {act: mend, actor: foe, d20: [4], expect: {foe.hp: 50}}
    - {act: mend, actor: foe, expect: {foe.hp: 55}}
An elemental mystic's harmony changes the damage of one Strike:
  ruleset: sf2e
  features: [Vitality Network, Transfer Vitality, Elemental]
  pal: {current_hp: 50}
  foe: {weaknesses: [{type: cold, value: 5}]}
  steps:
    - {act: transfer-vitality, target: pal, choose: [cold], expect: {pal.hp: 70}}
    - {strike: club, actor: pal, d20: [2], expect: {foe.hp: 85}}
    - {strike: club, actor: pal, d20: [2], expect: {foe.hp: 75}}
Hair Trigger shoots the creature that was Aimed at when it moves:
  ruleset: sf2e
  features: [Aim, Hair Trigger]
  weapons: [pistol]
  steps:
    - start
    - {act: aim, target: far}
    - end-turn
    - end-turn
    - {do: stride, actor: far, to: [10, 3]}
    - {answer: hair-trigger, d20: [10], expect: {far.hp: 98, check.total: 20}}
Switch Target Aims again once the mark has fallen:
  ruleset: sf2e
  features: [Aim, Switch Target]
  weapons: [zapper]
  foe: {hp: 1}
  steps:
    - start
    - {act: aim, target: foe}
    - {act: switch-target, target: far, expect: {refused: cannot-act}}
    - {strike: zapper, d20: [10]}
    - {act: switch-target, target: far, expect: {it.actions: 1}}
    - {strike: zapper, target: far, d20: [12], expect: {far.hp: 94}}
Watch Out turns a hit on an ally:
  ruleset: sf2e
  features: [Watch Out]
  foe: {strikes: {club: {attack: 5, damage: 10 bludgeoning}}}
  steps:
    - {strike: club, actor: foe, target: pal}
    - {answer: watch-out, d20: [11], expect: {pal.hp: 100}}
Improvised Mastery makes a master for one check:
  ruleset: sf2e
  features: [Improvised Mastery]
  steps:
    - {act: demoralize, target: foe}
    - {answer: improvised-mastery, d20: [10], expect: {check.total: 22}}
    - {act: demoralize, target: far, d20: [10], expect: {check.total: 18}}
Confident Actualization rolls twice, and a chosen pahtra rerolls one disaster:
  ruleset: sf2e
  features: [Confident Actualization, Meyel's Chosen Pahtra]
  it: {hero_points: 0}
  foe: {abilities: {howl: {targets: 1, operations: [{do: save, stat: will, dc: 20, failure: [{do: gain, condition: prone}]}]}}}
  steps:
    - {act: howl, actor: foe, target: it}
    - {answer: confident-actualization, d20: [2, 15], expect: {check.total: 22}}
    - {act: howl, actor: foe, target: it, d20: [2, 14], expect: {check.total: 21, it.conditions.prone: null}}
Rebellious Defiance helps against one foe, and Terrifying Bravado answers a failed threat:
  ruleset: sf2e
  features: [Rebellious Defiance, Terrifying Bravado]
  weapons: [sword]
  steps:
    - {act: rebellious-defiance, target: foe}
    - {strike: sword, d20: [2], expect: {check.total: 14}}
    - {act: demoralize, actor: foe, target: it, d20: [10]}
    - {answer: terrifying-bravado, d20: [5], expect: {foe.conditions.frightened: 1}}
Dive for Cover ends prone, and Intimidating Shot carries far:
  ruleset: sf2e
  features: [Dive for Cover, Intimidating Shot]
  far: {at: [19, 5]}
  steps:
    - {act: intimidating-shot, target: far, d20: [5], expect: {far.conditions.frightened: 1}}
    - {act: dive-for-cover, to: [3, 5], expect: {it.conditions.prone: true, it.at: [3, 5]}}
Walking Armory wears armour by Constitution:
  ruleset: sf2e
  features: [Walking Armory]
  it: {attributes: {str: 0, con: 4}}
  steps:
    - {do: item, target: it, name: plate, item: {carried: worn, armor: {category: heavy, ac: 5, strength: 4, speed_penalty: 10}}, expect: {it.speed: 20}}
Quantum Pulse lays the field where the answer says, and it lasts into the first turn:
  ruleset: sf2e
  features: [Quantum Field, Warp Reality, Quantum Pulse, Precog]
  it: {initiative: null, perception: 30}
  steps:
    - {do: start, d20: [20]}
    - {answer: quantum-pulse, d20: [20], to: [13, 5], expect: {far.speed: 20, foe.speed: 25, it.actions: 3}}
Kill Steal Aims and shoots after an ally's second hit:
  ruleset: sf2e
  features: [Aim, Kill Steal]
  weapons: [rifle]
  pal: {initiative: 50}
  steps:
    - start
    - {strike: club, actor: pal, d20: [2]}
    - {strike: club, actor: pal, d20: [2]}
    - end_turn
    - {answer: kill-steal, d20: [10], expect: {foe.hp: 74}}  # 1d8, and Aim's 2d4

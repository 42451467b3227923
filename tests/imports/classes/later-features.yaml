Shake It Off is a rage action:
  features: [Rage, Shake It Off]
  it: {conditions: {frightened: 2}}
  steps: [{act: rage}, {act: shake-it-off, expect: {it.conditions.frightened: 1}}]
Crashing Slam deals a two-handed weapon's die:
  features: [Slam Down, Crashing Slam]
  weapons: [maul]
  steps:
    - {act: slam-down, target: foe, d20: [10], faces: {d12: [2, 11]}, expect: {foe.hp: 83, foe.conditions.prone: true}}
Reactive Pursuit gives the foe no reaction:
  features: [Reactive Pursuit]
  foe: {reactions: [reactive-strike], initiative: 50, reach: 15}
  steps:
    - start
    - {do: stride, actor: foe, to: [8, 5]}
    - {answer: reactive-pursuit, expect: {it.at: [7, 5], prompts: []}}
Mindshift makes Psi Burst a Will save:
  features: [Psi Burst]
  it: {spell_dc: 20}
  foe: {reflex: 30}
  steps:
    - {do: toggle, actor: it, name: mindshift}
    - {act: psi-burst, target: foe, d20: [15], expect: {foe.hp: 94}}
Haughty Obstinacy shrugs off control:
  features: [Haughty Obstinacy]
  foe: {abilities: {order: {targets: 1, traits: [mental], operations: [{do: save, stat: will, dc: 15, failure: [{do: gain, condition: controlled}]}]}}}
  steps: [{act: order, actor: foe, target: it, d20: [10], expect: {check.degree: critical-success}}]
Double Spellstrike echoes a slot's spell once:
  features: [Spellstrike, Double Spellstrike]
  weapons: [sword]
  it:
    spell_dc: 20
    slots: {1: 1}
    spells:
      zap: {rank: 1, operations: [{do: attack, damage: 10 electricity}], targets: 1, range: 30}
      puff: {rank: 1, traits: [cantrip], operations: [{do: attack, damage: 1 fire}], targets: 1, range: 30}
  steps:
    - {act: spellstrike, target: foe, choose: [zap], d20: [10], expect: {foe.hp: 84}}
    - {act: recharge-spellstrike}
    - {act: spellstrike, target: foe, choose: [zap-echo], d20: [10], expect: {foe.hp: 68}}
    - {act: recharge-spellstrike}
    - {act: spellstrike, target: foe, d20: [10], expect: {foe.hp: 61}}  # only the cantrip is left

# Thaumaturge. A roll of 12 exploits a weakness of 2 + 5 // 2.
An adept's amulet goes on resisting, and a mirror hides its bearer:
  features: [Exploit Vulnerability, Esoteric Lore, Amulet's Abeyance, Adept Benefit (Amulet), Intensify Vulnerability, Mirror]
  steps:
    - &exploit {act: exploit-vulnerability, target: foe, d20: [12]}
    - {strike: club, actor: foe, target: pal, d20: [2]}
    - {answer: amulets-abeyance, choose: [bludgeoning], expect: {pal.hp: 97}}
    - {do: damage, target: pal, damage: 10 bludgeoning, expect: {pal.hp: 92}}
    - {act: intensify-vulnerability, target: foe, choose: [mirror]}
    - {strike: club, actor: foe, target: it, d20: [4], expect: {it.hp: 58}}
An intensified bell is harder to resist, and a paragon's is worse:
  features: [Exploit Vulnerability, Esoteric Lore, Ring Bell, Bell, Intensify Vulnerability, Adept Benefit (Bell), Paragon Benefit (Bell)]
  weapons: [sword]
  steps:
    - *exploit
    - {act: intensify-vulnerability, target: foe, choose: [bell]}
    - {strike: sword, d20: [10]}
    - {strike: club, actor: foe, target: pal}
    - {answer: ring-bell, choose: [clumsy], d20: [13, 2], expect: {foe.conditions.clumsy: 3}}  # 13 - 2 is 10 below DC 21
A chalice gives more after a critical cut and after a hit:
  features: [Exploit Vulnerability, Esoteric Lore, Drink from the Chalice, Chalice, Intensify Vulnerability, Adept Benefit (Chalice)]
  weapons: [sword]
  foe: {strikes: {club: {attack: 20, damage: 20 slashing}}}
  steps:
    - {strike: club, actor: foe, target: pal, d20: [10], expect: {pal.hp: 60}}
    - *exploit
    - {act: intensify-vulnerability, target: foe, choose: [chalice]}
    - {strike: sword, d20: [10]}
    - {act: drink-from-the-chalice, target: pal}
    - {answer: drain, actor: pal, expect: {pal.hp: 90}}  # 5 × 5 + 5
Regalia inspire damage, and an ally after a hit:
  features: [Exploit Vulnerability, Esoteric Lore, Regalia, Intensify Vulnerability, Initiate Benefit (Regalia), Adept Benefit (Regalia)]
  weapons: [sword]
  steps:
    - *exploit
    - {act: intensify-vulnerability, target: foe, choose: [regalia]}
    - {strike: sword, d20: [10], expect: {foe.hp: 88}}  # 2 + 4 + 2, and the weakness
    - {answer: pal}
    - {strike: club, actor: pal, d20: [2], expect: {check.total: 23, foe.hp: 76}}
A lantern's glare hinders Stealth, but not in the round of the exploit:
  features: [Exploit Vulnerability, Esoteric Lore, Lantern, Intensify Vulnerability, Adept Benefit (Lantern)]
  steps:
    - start
    - *exploit
    - {act: intensify-vulnerability, target: foe, choose: [lantern], expect: {refused: cannot-act}}
    - &next {do: end_turn}
    - *next
    - *next
    - *next
    - {act: intensify-vulnerability, target: foe, choose: [lantern]}
    - {do: check, actor: foe, stat: stealth, d20: [10], expect: {check.total: 8}}
An adept's wand reaches 120 feet and shocks, and its weapon grazes:
  features: [Exploit Vulnerability, Esoteric Lore, Fling Magic, Adept Benefit (Wand), Implement's Interruption, Adept Benefit (Weapon)]
  weapons: [sword]
  far: {at: [25, 5]}
  steps:
    - {act: fling-magic, target: far, choose: [electricity, plain], d20: [15], expect: {far.hp: 93, far.conditions.off-guard: true}}
    - *exploit
    - {do: stride, actor: foe, to: [8, 5]}
    - {answer: implements-interruption, d20: [2], expect: {foe.hp: 95}}  # 1 and the weakness
An adept's tome helps the next attack:
  features: [Adept Benefit (Tome)]
  weapons: [sword]
  steps:
    - start
    - {answer: adept-benefit-tome, choose: [foe], d20: [15]}
    - {strike: sword, d20: [10], expect: {check.total: 22}}

A chirurgeon's quick elixir of life heals its most, and fortifies:
  features: [Alchemy, Versatile Vials, Quick Alchemy, Field Discovery (Chirurgeon), Greater Field Discovery (Chirurgeon)]
  formulas:
    - _id: Lesserxxxxxxxxxx
      name: Elixir of Life (Lesser)
      type: consumable
      system:
        level: {value: 1}
        traits: {value: [alchemical, consumable, elixir, healing]}
        description: <p><strong>Activate</strong> 1 (manipulate)</p><hr /><p>You regain @Damage[(3d6+6)[healing]] Hit Points.</p>
  steps:
    - {do: damage, target: it, damage: 30 slashing}
    - {act: quick-alchemy, choose: [elixir-of-life-lesser]}
    - {act: quick-elixir-of-life-lesser, target: it, expect: {it.hp: 52, it.temp_hp: 2}}
A bomber's greater discovery splashes 10 feet:
  features: [Bomber, Greater Field Discovery (Bomber)]
  weapons: [flask]
  far: {at: [8, 5]}
  steps:
    - {strike: flask, d20: [10], expect: {far.hp: 100}}
    - {do: toggle, actor: it, name: wide-splash}
    - {strike: flask, d20: [10], expect: {far.hp: 99}}

Sabotage reaches 15 feet when trained, and follows a critical hit from 9th level:
  ruleset: sf2e
  level: 9
  features: [Sharpshooter, Infiltrator, Sabotage]
  weapons: [sword]
  it: {skills: {computers: 10}, proficiencies: {computers: trained}}
  foe: {traits: [tech]}
  far: {traits: [tech]}
  steps:
    - {act: sabotage, target: far, expect: {refused: cannot-act}}
    - {strike: sword, d20: [15]}
    - {answer: infiltrator, d20: [5], expect: {foe.conditions.glitching: 1}}
A striker overwhelms its mark once, and follows a foe 10 feet:
  ruleset: sf2e
  features: [Aim, Striker, Overwhelming Strike, Reactive Step]
  weapons: [knife]
  far: {at: [15, 5]}
  steps:
    - start
    - {act: aim, target: foe}
    - {strike: knife, d20: [10]}
    - {answer: overwhelming-strike, choose: [suppressed], expect: {foe.conditions.suppressed: true}}
    - {strike: knife, d20: [12], expect: {prompts: []}}
    - end_turn
    - {do: stride, actor: foe, to: [9, 5]}
    - {answer: reactive-step, expect: {it.at: [7, 5]}}
A tactician warns twice in a round:
  ruleset: sf2e
  features: [Tactician, Watch Out]
  steps:
    - start
    - end_turn
    - &swing {strike: club, actor: foe, target: pal}
    - &warn {answer: watch-out, d20: [2], expect: {check.dc: 17}}
    - *swing
    - *warn
    - {<<: *swing, d20: [10], expect: {check.dc: 15}}
A savvy, legendary improviser does it twice a day:
  ruleset: sf2e
  features: [Improvised Mastery, Savvy Improviser, Legendary Improvisation]
  steps:
    - &try {do: check, actor: it, stat: medicine}
    - &wing {answer: improvised-mastery, d20: [10], expect: {check.total: 23}}
    - *try
    - *wing
    - {<<: *try, d20: [10], expect: {check.total: 17}}
A silver tongue keeps the better roll:
  ruleset: sf2e
  features: [Silver Tongue]
  it: {skills: {diplomacy: 20}, proficiencies: {diplomacy: legendary}}
  steps:
    - {do: check, actor: it, stat: diplomacy, dc: 40, d20: [12]}
    - {answer: silver-tongue-diplomacy, d20: [3], expect: {check.total: 32}}
Coordinated Ambush leaves a foe off-guard for a hidden ally's whole turn:
  ruleset: sf2e
  features: [Coordinated Ambush!]
  pal: {initiative: 35, conditions: {hidden: true}}
  steps:
    - start
    - {act: coordinated-ambush, target: foe, choose: [pal]}
    - end_turn
    - {strike: club, actor: pal, d20: [2], expect: {check.dc: 13}}
    - {strike: club, actor: pal, d20: [2], expect: {check.dc: 13}}
Relentless Endurance grows at 6th level:
  ruleset: sf2e
  level: 6
  features: [Relentless Endurance]
  steps: [{strike: club, actor: foe, target: it, d20: [2]}, {answer: relentless-endurance, expect: {it.temp_hp: 12}}]
A class feature that a file holds twice counts once:
  features:
    - &twice {name: Hard Hitter, category: classfeature, rules: [{key: DamageDice, selector: strike-damage, diceNumber: 1, dieSize: d6}]}
    - *twice
  weapons: [sword]
  steps: [{strike: sword, d20: [10], expect: {foe.hp: 92}}]

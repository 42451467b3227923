A trick attack adds its die, catches the foe flat-footed, and debilitates:
  class: Operative
  features:
    - Trick Attack (Ex)
    - Debilitating Trick (Ex)
    - name: Snoop
      system: {description: "Associated Skills: Culture. You can attempt a Culture check with a +4 bonus to make a trick attack."}
  weapons: [pistol, club]
  steps:
    - start
    - {act: trick-attack, target: foe, with: club, d20: [17, 10], expect: {refused: true}}
    - act: trick-attack  # Culture 2 + 4 against DC 23; then 3 + 3 against EAC 12 − 2
      target: foe
      with: pistol
      to: [5, 4]
      choose: [off-target]
      d20: [17, 4]
      expect: {foe.hp: 94, foe.conditions.off-target: true, it.at: [5, 4], it.actions: 0}  # d6, d8, and half its level
A failed trick is a plain attack:
  features: [Trick Attack (Ex), Debilitating Trick (Ex)]
  weapons: [knife]
  steps:
    - {act: trick-attack, target: foe, d20: [19, 8], expect: {foe.hp: 95, check.dc: 14}}  # d4, Strength 1, and 2
Evasion turns half damage into none:
  features: [Evasion (Ex) (Operative)]
  foe: {abilities: {spit: {save: reflex, dc: 12, basic: true, damage: 10 acid}}}
  steps:
    - {act: spit, actor: foe, target: it, d20: [10], expect: {it.sp: 32}}
    - {act: spit, actor: foe, target: it, d20: [2], expect: {it.sp: 22}}
Get 'Em helps the envoy's side until its next turn, and a boost restores Stamina once a rest:
  class: Envoy
  features: [Get 'Em (Ex), Inspiring Boost (Ex)]
  steps:
    - start
    - {act: get-em, target: foe}
    - {act: inspiring-boost, target: pal, expect: {pal.sp: 10}}  # twice its level, and Charisma
    - end_turn
    - end_turn
    - {strike: club, actor: far, override: out of reach, d20: [5], expect: {check.total: 15}}
    - end_turn
    - {strike: club, actor: pal, d20: [5], expect: {check.total: 16}}
    - end_turn
    - {act: inspiring-boost, target: pal, expect: {refused: true}}
    - end
    - {strike: club, actor: pal, d20: [5], expect: {check.total: 15}}
    - {act: recover-stamina, actor: pal, override: it has no Resolve}
    - {act: inspiring-boost, target: pal}
A failed clever feint still opens the foe to the envoy, and a taunt always does something:
  features: [Clever Feint (Ex), Dispiriting Taunt (Ex), Not in the Face (Ex)]
  weapons: [pistol]
  steps:
    - {act: clever-feint, target: foe, d20: [16], expect: {check.dc: 19}}  # 15, and one and a half times its CR
    - {strike: pistol, d20: [1], expect: {check.dc: 10}}
    - {strike: club, actor: pal, d20: [1], expect: {check.dc: 14}}
    - {act: clever-feint, target: foe, d20: [17]}
    - {strike: club, actor: pal, d20: [1], expect: {check.dc: 12}}
    - {act: dispiriting-taunt, target: far, d20: [2], expect: {far.conditions.off-target: true}}
    - {act: not-in-the-face, target: foe, d20: [15], expect: {check.dc: 16}}
    - {strike: club, actor: foe, d20: [2], expect: {check.total: 8}}
    - {strike: club, actor: foe, target: pal, d20: [2], expect: {check.total: 12}}
An envoy's expertise die joins its chosen skills:
  features: [Expertise (Ex), Skill Expertise (Ex) (Bluff)]
  steps:
    - {do: check, actor: it, stat: bluff, d20: [10], expect: {check.total: 14}}
    - {do: check, actor: it, stat: sense-motive, d20: [10], expect: {check.total: 16}}
    - {do: check, actor: it, stat: diplomacy, d20: [10], expect: {check.total: 12}}
A solarian is fully attuned on its third turn, and a supernova spends that:
  class: Solarian
  features: [{name: Stellar Mode (Su), type: actorResource}, Supernova (Su), Black Hole (Su), Plasma Sheath (Su)]
  weapons: [club]
  steps:
    - {do: start, expect: {prompts.0.choices: [photon, graviton, unattuned]}}
    - {answer: photon}
    - {act: supernova, expect: {refused: true}}
    - {act: plasma-sheath}
    - {strike: club, d20: [10], expect: {foe.hp: 90, check.dc: 14}}  # d6, Strength 1, level 4, photon 1, sheath 2
    - &round {do: end_turn}
    - *round
    - *round
    - *round
    - {act: supernova, expect: {refused: true}}
    - *round
    - *round
    - *round
    - *round
    - {act: black-hole, targets: [far], expect: {refused: true}}
    - {act: supernova, d20: [2, 19], expect: {foe.hp: 79, pal.hp: 95, far.hp: 100}}  # 5d6, and photon 1
    - *round
    - *round
    - *round
    - {do: end_turn, expect: {prompts.0.choices: [photon, graviton, unattuned]}}
A black hole pulls those who fail:
  class: Solarian
  features: [Stellar Mode (Su), Black Hole (Su)]
  foe: {at: [6, 4]}
  steps:
    - start
    - {answer: graviton, expect: {it.reflex: 5}}
    - *round
    - *round
    - *round
    - *round
    - *round
    - *round
    - *round
    - *round
    - {act: black-hole, targets: [far], d20: [3], expect: {far.at: [7, 5], it.reflex: 4}}
A soldier's styles and gear boosts:
  class: Soldier
  features: [Charge Attack (Ex) (2nd), Keep Fighting (Ex) (3rd), Laser Accuracy (Ex), Sniper's Aim (Ex) (1st), Deadly Aim (Combat), Flashing Strikes (Ex)]
  weapons: [pistol, club]
  it: {current_sp: 0}
  steps:
    - {strike: pistol, cover: standard, d20: [1], expect: {check.total: 8, check.dc: 14}}
    - {act: full-attack, target: foe, with: club, d20: [1, 1], expect: {check.total: 2}}  # 3 + 1 − 3
    - {do: toggle, actor: it, name: deadly-aim}
    - {strike: club, d20: [12], expect: {check.total: 14, foe.hp: 92}}
    - {act: keep-fighting, expect: {it.sp: 8, it.rp: 5}}
    - {act: keep-fighting, expect: {refused: true}}
    - {do: remove, target: foe}
    - start
    - {act: charge-attack, target: far, with: club, to: [8, 5], d20: [12], expect: {far.hp: 92, it.kac: 13, it.actions: 2}}
Mobility and Cleave:
  features: [Mobility (Combat), Cleave (Combat)]
  weapons: [club]
  foe: {reactions: [attack-of-opportunity], initiative: 50}
  far: {at: [6, 4]}
  steps:
    - {act: cleave, targets: [foe, far], d20: [2, 15], expect: {foe.hp: 100, far.hp: 100}}
    - {act: cleave, targets: [foe, far], d20: [15, 15], expect: {foe.hp: 93, far.hp: 93}}
    - start
    - end_turn
    - {do: stride, actor: it, to: [3, 5]}
    - {answer: attack-of-opportunity, actor: foe, d20: [2], expect: {check.dc: 17}}
A mystic's spells are known at each level up to their own:
  class: Mystic
  spells: {Mind Thrust: 2, Mystic Cure: 1, Daze: 0}
  features: [Healing Channel (Su)]
  pal: {current_hp: 50}
  far: {at: [13, 5]}
  steps:
    - {cast: mind-thrust, targets: [far], expect: {refused: true}}  # 40 feet, and close range is 35
    - {cast: mind-thrust, targets: [foe], d20: [14], expect: {check.dc: 15, foe.hp: 96}}
    - {cast: mind-thrust, rank: 2, targets: [foe], d20: [16], expect: {check.dc: 16, foe.hp: 92}}  # half of 4d10
    - {cast: mystic-cure, targets: [pal], expect: {pal.hp: 56, it.slots.1: 0}}
    - {act: healing-channel, target: pal, expect: {pal.hp: 64, it.rp: 5}}  # 4d8
    - {cast: daze, targets: [foe], d20: [13], expect: {foe.conditions.dazed: true}}
A technomancer's missiles, ray, cache and empowered weapon:
  class: Technomancer
  spells: {Magic Missile: 1, Energy Ray: 0, Jolting Surge: 1}
  features: [Spell Cache (Su), Empowered Weapon (Su)]
  weapons: [pistol]
  steps:
    - {cast: magic-missile, targets: [foe], expect: {foe.hp: 94}}
    - {cast: magic-missile-full, targets: [foe, far], expect: {foe.hp: 88, far.hp: 97, it.slots.1: 0}}
    - {cast: energy-ray, targets: [foe], choose: [cold], d20: [6], expect: {check.dc: 12, foe.hp: 86}}
    - {act: spell-cache}
    - {cast: jolting-surge, targets: [foe], d20: [8], expect: {foe.hp: 78}}
    - {cast: jolting-surge, targets: [foe], rank: 1, expect: {refused: true}}
    - {cast: empowered-weapon, rank: 2}
    - {strike: pistol, d20: [4], expect: {check.total: 12, foe.hp: 70}}
Haste, slow and hold person:
  spells: {Hold Person: 2, Haste: 3, Slow: 3}
  it: {slots: {2: 1, 3: 3}}
  steps:
    - {cast: haste, targets: [it, pal], expect: {it.speed: 60, pal.speed: 60}}
    - {cast: slow, targets: [far, pal], d20: [2, 2], expect: {far.speed: 15, far.conditions.staggered: true, pal.speed: 30}}
    - start
    - {cast: hold-person, targets: [foe], d20: [2], expect: {foe.conditions.paralyzed: true}}
    - end_turn
    - {do: end_turn, d20: [16], expect: {check.dc: 16, foe.conditions.paralyzed: null}}
An exocortex tracks one foe, and a shield is raised once a rest:
  class: Mechanic
  features: [Exocortex, Combat Tracking (Ex), Energy Shield (Ex), Overcharge (Ex)]
  weapons: [pistol]
  steps:
    - {act: combat-tracking, target: foe}
    - {act: overcharge, target: foe, d20: [5], expect: {check.total: 12, foe.hp: 94}}
    - {strike: pistol, target: far, d20: [1], expect: {check.total: 7}}
    - {act: energy-shield, expect: {it.temp_hp: 6}}
    - {act: energy-shield, expect: {refused: true}}
A drone has one action of its own, and a second when it is commanded:
  class: Mechanic
  features: [Drone]
  drone: true
  steps:
    - {do: start, expect: {it-companion.hp: 40, it-companion.eac: 17, it-companion.reflex: 6}}  # 11 + 3 + Dexterity 3
    - {strike: pistol, actor: it-companion, cover: none, d20: [10], expect: {check.total: 16, foe.hp: 96}}
    - {do: stride, actor: it-companion, to: [3, 5], expect: {refused: true}}
    - {act: command, target: it-companion}
    - {strike: pistol, actor: it-companion, expect: {refused: true}}
    - {do: stride, actor: it-companion, to: [3, 5]}
    - {do: damage, target: it-companion, damage: 45 fire, expect: {it-companion.dead: false, it-companion.conditions.unconscious: true}}
A vanguard gains entropy from a heavy blow, and spends it:
  class: Vanguard
  features: [{name: Entropic Pool (Su), type: actorResource}, Mitigate (Ex)]
  steps:
    - {do: start, expect: {it.kac: 14}}
    - end_turn
    - {strike: club, actor: foe, d20: [10], expect: {prompts.0.choices: [mitigate, pass]}}
    - {answer: mitigate, expect: {it.sp: 26, it.kac: 13}}
    - {strike: club, actor: foe, override: again, d20: [10], expect: {it.sp: 16, it.kac: 14}}
A biohacker has one biohack more than its key modifier:
  features: [Biohacks (Ex), Painful Injection (Ex)]
  weapons: [darter]
  steps:
    - {act: biohacks, target: foe, choose: [lower-ac], d20: [10], expect: {foe.hp: 94, foe.kac: 12}}
    - &boosted {act: basic-booster, target: pal, choose: [ac], expect: {pal.kac: 15}}
    - *boosted
    - *boosted
    - *boosted
    - {act: basic-booster, target: pal, choose: [ac], expect: {refused: true}}
    - {act: recover-stamina}
    - *boosted
A witchwarper spends slots on infinite worlds:
  class: Witchwarper
  spells: {}
  features: [Infinite Worlds (Su)]
  steps:
    - {cast: infinite-worlds, rank: 2, origin: [10, 5], choose: [quake], d20: [15], expect: {far.conditions.prone: true, it.slots.2: 0}}
    - {cast: infinite-worlds, origin: [3, 3], choose: [terrain], expect: {it.slots.1: 1}}
    - start
    - {do: stride, actor: it, to: [0, 0], expect: {refused: true}}
A formula modifier is a toggle, and a constant one follows its formula:
  class: Drifter
  features:
    - name: Knack
      system:
        modifiers:
          - {name: Knack, effectType: save, valueAffected: will, type: insight, modifierType: constant, enabled: true, modifier: "lookupRange(@classes.drifter.levels, 0, 3, 2, 9, 4)"}
          - {name: Lunge, effectType: melee-damage, modifierType: formula, enabled: true, modifier: "(floor(@details.level.value / 2))d6"}
  weapons: [club]
  steps:
    - {strike: club, d20: [10], expect: {foe.hp: 93, it.will: 7}}
    - {do: toggle, actor: it, name: lunge}
    - {strike: club, d20: [10], expect: {foe.hp: 82}}
Grenades, a blast, two types of damage and a serum:
  weapons: [firepot, flasher, torch, arcer]
  features:
    - name: Serum of Healing, Mk 1
      type: consumable
      system: {actionType: heal, damage: {parts: [{formula: 1d8, types: {healing: true}}]}}
  foe: {immunities: [electricity]}
  it: {current_hp: 10}
  steps:
    - {act: explode, with: firepot, origin: [10, 6], d20: [10, 2], expect: {far.hp: 96, far.conditions.burning: true}}
    - {act: explode, with: flasher, origin: [10, 6], d20: [10, 2], expect: {far.hp: 96, far.conditions.blinded: true}}
    - {strike: arcer, d20: [10], expect: {foe.hp: 97}}  # half of 2d8 + 2
    - {act: blast, with: torch, toward: [9, 5], d20: [8], expect: {check.total: 12, foe.hp: 93}}
    - {act: serum-of-healing-mk-1, target: it, expect: {it.hp: 12}}
    - {act: serum-of-healing-mk-1, target: it, expect: {refused: true}}

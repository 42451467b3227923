Communal Healing heals another by the spell's rank:
  features: [Communal Healing]
  it: &caster
    spell_dc: 20
    slots: {2: 4}
    spells:
      heal:
        rank: 2
        actions: 1
        range: 30
        targets: 1
        traits: [vitality]
        operations:
          - {do: if, test: target:undead, then: [{do: save, stat: fortitude, basic: true, damage: 1d8 vitality}], else: [{do: heal, amount: 1d8}]}
      harm: {rank: 2, actions: 1, range: 30, targets: 1, traits: [void], operations: [{do: save, stat: fortitude, basic: true, damage: 1d8 void}]}
      zap: {rank: 2, actions: 1, range: 30, targets: 1, traits: [air, electricity, mental], operations: [{do: save, stat: reflex, basic: true, damage: 1d6 electricity}]}
      dread: {rank: 2, actions: 1, range: 30, targets: 1, traits: [emotion], operations: [{do: save, stat: will, failure: [{do: gain, condition: dazzled}]}]}
      courageous-anthem: {rank: 1, actions: 1, targets: 0, traits: [cantrip], operations: [{do: note, text: La.}]}
  steps:
    - {do: damage, target: it, damage: 10 slashing}
    - {do: cast, actor: it, spell: heal, targets: [pal]}
    - {answer: communal-healing, choose: [it], expect: {it.hp: 50}}
Cremate Undead burns and Panic the Dead frightens:
  features: [Cremate Undead, Panic the Dead]
  it: *caster
  foe: {traits: [undead, mindless], immunities: [mental]}
  steps:
    - start
    - {do: cast, actor: it, spell: heal, targets: [foe], d20: [5], expect: {foe.hp: 96, foe.conditions.frightened: 1, foe.conditions.fleeing: true, it.effects: []}}
    - end_turn
    - {do: end_turn, d20: [2], expect: {foe.hp: 94}}
Void Siphon drains on a critical failure:
  features: [Void Siphon]
  it: *caster
  steps:
    - {do: cast, actor: it, spell: harm, targets: [foe], d20: [15], expect: {foe.conditions.drained: null}}
    - {do: cast, actor: it, spell: harm, targets: [foe], d20: [5], expect: {foe.conditions.drained: 1}}
Divine Infusion adds a die to the healed ally's Strikes:
  features: [Divine Infusion]
  it: *caster
  steps:
    - start
    - {act: divine-infusion}
    - {do: cast, actor: it, spell: heal, targets: [pal], expect: {it.effects: []}}
    - {strike: club, actor: pal, d20: [2], override: now, expect: {foe.hp: 90}}  # vitality does not harm the living
Martyr gives a d8 for each rank:
  features: [Martyr]
  it: *caster
  steps:
    - {do: damage, target: pal, damage: 20 slashing}
    - start
    - {act: martyr}
    - {do: cast, actor: it, spell: heal, targets: [pal], expect: {pal.hp: 86, it.hp: 54}}
Sanctify Armament adds 2d6 against the opposite trait:
  features: [Sanctify Armament]
  it: {traits: [holy]}
  foe: {traits: [unholy]}
  steps: [{act: sanctify-armament, target: pal}, {strike: club, actor: pal, d20: [2], expect: {foe.hp: 86}}]
Courageous Advance lets one ally Stride:
  features: [Courageous Advance]
  it: *caster
  steps:
    - start
    - {act: courageous-advance, target: pal}
    - {do: cast, actor: it, spell: courageous-anthem}
    - {answer: courageous-advance, actor: pal, to: [5, 9], expect: {pal.at: [5, 9]}}
Emotional Push makes the foe off-guard to one attack:
  features: [Emotional Push]
  it: *caster
  steps:
    - start
    - {do: cast, actor: it, spell: dread, targets: [foe], d20: [15]}
    - {answer: emotional-push}
    - {strike: fist, d20: [10], expect: {check.dc: 13}}
    - {strike: fist, d20: [10], expect: {check.dc: 15}}
Current Spell guards, and Thunderclap Spell deafens:
  features: [Current Spell, Thunderclap Spell, Psychic Rapport]
  it: *caster
  steps:
    - {act: current-spell}
    - {do: cast, actor: it, spell: zap, targets: [foe], d20: [15], expect: {it.ac: 21, foe.conditions.deafened: null}}
    - {act: thunderclap-spell}
    - {do: cast, actor: it, spell: zap, targets: [foe], d20: [5], expect: {foe.conditions.deafened: true, foe.conditions.prone: true}}
    - {do: check, actor: it, stat: diplomacy, d20: [10], expect: {check.total: 19}}
Debilitating Dichotomy hurts both, and its user one degree less:
  features: [Debilitating Dichotomy]
  level: 8
  steps:  # 9d6 against DC 24
    - {act: debilitating-dichotomy, target: foe, d20: [5, 5], expect: {foe.hp: 64, foe.conditions.stunned: 1, it.hp: 79}}
Energy Ward resists 4 and the rank, and Diverting Vortex must follow a spell:
  features: [Energy Ward, Diverting Vortex]
  it: *caster
  steps:
    - start
    - {act: diverting-vortex, expect: {refused: cannot-act}}
    - {do: cast, actor: it, spell: zap, targets: [foe], d20: [15]}
    - {answer: energy-ward, choose: [fire]}
    - {do: damage, target: it, damage: 10 fire, expect: {it.hp: 54}}
Divine Aegis guards against other magic:
  features: [Divine Aegis]
  foe: *caster
  steps:
    - start
    - end_turn
    - {do: cast, actor: foe, spell: dread, targets: [it]}
    - {answer: divine-aegis, d20: [10], expect: {check.total: 18}}
Psi Strikes adds force after a spell, and Psi Burst is a basic save:
  features: [Psi Strikes, Psi Burst]
  weapons: [sword]
  it: *caster
  steps:
    - start
    - {do: cast, actor: it, spell: courageous-anthem}
    - {answer: psi-strikes, choose: [sword]}
    - {strike: sword, d20: [10], expect: {foe.hp: 92}}
    - {act: psi-burst, target: foe, d20: [15], expect: {foe.hp: 86}}
Violent Unleash harms everyone near, and stuns its user:
  features: [Unleash Psyche, Violent Unleash]
  it: *caster
  steps:
    - start
    - {do: cast, actor: it, spell: courageous-anthem}
    - end_turn
    - end_turn
    - end_turn
    - end_turn
    - {answer: unleash-psyche}
    - {answer: violent-unleash, d20: [15, 15, 15], expect: {far.hp: 94, pal.hp: 94, it.actions: 2}}
Spell Protection Array gives +1 against magic inside it:
  features: [Spell Protection Array]
  steps:
    - {act: spell-protection-array, origin: [5, 6]}
    - {do: check, actor: it, stat: will, traits: [magical], d20: [10], expect: {check.total: 18}}
Assured Knowledge takes 10 and the proficiency bonus:
  features: [Assured Knowledge]
  steps: [{act: recall-knowledge, target: foe, stat: arcana}, {answer: assured-knowledge, expect: {check.total: 17}}]
Ocean's Balm may put out a fire:
  features: [Impulses, Channel Elements, Water Gate, Elemental Blast, "Ocean's Balm"]
  steps:
    - {act: oceans-balm, target: pal, expect: {refused: cannot-act}}
    - {do: damage, target: pal, damage: 5 persistent fire}
    - start
    - {act: channel-elements}
    - {act: oceans-balm, target: pal, d20: [10]}
    - end_turn
    - end_turn
    - end_turn
    - {do: end_turn, expect: {pal.hp: 100}}
Divine Aegis is a penalty against a spell from a divine source:
  features: [Divine Aegis]
  foe:
    casting: {faith: {kind: innate, tradition: divine, dc: 20}}
    spells: {dread: {rank: 1, entry: faith, range: 30, targets: 1, operations: [{do: save, stat: will, failure: [{do: gain, condition: dazzled}]}]}}
  steps: [start, end_turn, {do: cast, actor: foe, spell: dread, targets: [it]}, {answer: divine-aegis, d20: [10], expect: {check.total: 16}}]
Magus's Analysis recharges Spellstrike, and Spell Parry gives +1:
  features: [Spellstrike, "Magus's Analysis", Spell Parry]
  it: *caster
  steps:
    - start
    - {do: effect, target: it, name: spellstrike-spent}
    - {strike: fist, d20: [10]}
    - {act: maguss-analysis, target: foe, d20: [10], expect: {check.total: 20, it.effects: []}}
    - {act: spell-parry, expect: {it.ac: 21}}
Volcanic Escape burns the attacker and leaps away:
  features: [Volcanic Escape]
  level: 6
  steps:
    - start
    - end_turn
    - {strike: club, actor: foe, target: it, d20: [2]}
    - {answer: volcanic-escape, to: [3, 5], d20: [15], expect: {foe.hp: 98, it.at: [3, 5]}}
Magic Hands adds the level to Treat Wounds:
  features: [Magic Hands]
  steps: [{do: damage, target: pal, damage: 20 slashing}, {act: treat-wounds, target: pal, d20: [10], expect: {pal.hp: 89}}]
Channeled Protection shelters adjacent allies:
  features: ["Channeler's Stance", Channeled Protection]
  it: *caster
  steps:
    - start
    - {act: channelers-stance}
    - {do: cast, actor: it, spell: heal, targets: [pal]}
    - {act: channeled-protection, expect: {it.ac: 21, pal.ac: 16}}

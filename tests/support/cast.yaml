# Creatures that between them use every mechanism, for seeded random play.
title: Random play
ruleset: sf2e
map:
  walls: [[5, 0, 5, 3], [0, 5, 2, 5]]
  doors: [{at: [2, 5, 3, 5]}]
  difficult: [[1, 1], [2, 3]]
  hazardous: [{at: [3, 3], damage: 1d4 acid}]
  raised: [{at: [4, 1], feet: 15}]
  lamps: [{at: [2, 2], feet: 10}]
  fog: [[6, 6]]
creatures:
  knight:
    pc: true
    level: 3
    hp: 40
    ac: 18
    at: [2, 2]
    hero_points: 2
    class_dc: 18
    skills: {athletics: 9, medicine: 6, nature: 8}
    attributes: {str: 2, dex: 2}
    hands: 3
    money: 20 gp
    gear:
      sword: {carried: held, bulk: 1, grade: advanced, hp: 20, upgrades: {frost: {upgrade: {fits: weapon}, extra_damage: [{damage: 1d4 cold}]}}}
      flail: {carried: held, bulk: 1}
      shield: {carried: held, bulk: 1, shield: {ac: 2, hardness: 4, hp: 16}}
      mail: {bulk: 2, hp: 20, armor: {category: medium, ac: 4, dex_cap: 1, check_penalty: 2, speed_penalty: 5, group: plate, specialization: true}}
      kit: {bulk: 1, tools: [medicine, crafting]}
      patch: {traits: [consumable], quantity: 5, bulk: L, use: {range: touch, heal: 1d8}}
    reactions: [reactive-strike, shield-block]
    strikes:
      sword: {attack: 10, damage: 1d8+4 slashing, traits: [versatile-p, sweep, parry], group: sword, specialization: true}
      flail: {attack: 10, damage: 1d6+4 bludgeoning, traits: [trip, disarm, forceful], group: flail, specialization: true}
      fist: {attack: 9, damage: 1d4+4 bludgeoning, traits: [unarmed, agile, nonlethal]}
    abilities:
      fury: {temp_hp: 5, lasts: 1 minute, forbids: [concentrate], requires: ["not:self:fury"], modifiers: [{to: damage, type: untyped, value: 2, when: [melee]}]}
      cover-a-friend: {trigger: {events: [is-damaged], who: ally, within: 30}, prevents: 3}
      both-blades: {actions: 2, traits: [flourish], combine_damage: true, does: [{do: strike, with: sword, penalty: unchanged}, {do: strike, with: flail, penalty: unchanged}]}
      charge: {actions: 2, once_per: round, does: [{do: stride, speeds: 2}, {do: strike, kind: melee}]}
  hound: {master: knight, dying_rules: true, hp: 15, ac: 15, size: large, at: [0, 3], traits: [animal], strikes: {jaws: {attack: 7, damage: 1d8+2 piercing}}}
  adept:
    pc: true
    level: 3
    hp: 24
    ac: 15
    at: [3, 4]
    hero_points: 1
    focus: 2
    hands: 4
    gear:
      bomb: {carried: held, quantity: 9, traits: [consumable]}
      rifle: {carried: held, hands: 2, bulk: 2}
      cell: {ammunition: battery, charges: 6, quantity: 2, recharges: station}
      heart: {carried: implanted, augmentation: {apex: con}}
    spell_dc: 18
    slots: {1: 4, 2: 3}
    skills: {deception: 8, intimidation: 8, thievery: 7}
    strikes:
      bomb: {attack: 7, damage: [1d8 fire, 1 persistent fire, 1 splash fire], range: 20, traits: [splash, thrown]}
      rifle: {attack: 8, damage: 1d8 piercing, range: 60, magazine: 6, ammunition: battery, traits: [automatic, boost-d6, deadly-d8, arc], group: shock, specialization: true}
    spells:
      blast: {rank: 1, area: {burst: 10}, save: reflex, basic: true, damage: 2d6 fire, heighten: {every: 1, damage: 1d6}, traits: [manipulate]}
      ray: {rank: 1, actions: 1, attack: true, range: 60, damage: [1d6 acid, 1d4 persistent acid], traits: [cantrip]}
      smoke: {area: {burst: 5}, traits: [cantrip], save: fortitude, conditions: {sickened: 1}, zone: {lasts: 3 rounds, difficult: true}}
      mend: {rank: 1, heal: 1d8+8, heighten: {heal: 1d8+8}}
      hum: {traits: [focus], lasts: sustained, modifiers: [{to: ac, type: status, value: 1}]}
      hop: {traits: [cantrip], actions: 1, teleports: 20, lasts: 2 rounds, ends_on: [hostile]}
      unpick: {traits: [cantrip], counteracts: [spell, poison], by_trait: {swarm: {save: will, damage: 1d4 force}}}
      ward: {entry: gift, uses: 2, trigger: {events: [is-damaged], who: ally}, targets: 1, prevents: 3}
      call: {traits: [cantrip], actions: 3, summons: wisp}
      bristle: {entry: gift, uses: 3, lasts: 2 rounds, traits: [polymorph], form: boar, by_actions: {1: {lasts: this-turn}}}
      daze: {save: will, traits: [mental, incapacitation], outcomes: {success: {conditions: {stunned: 1}}, failure: {conditions: {slowed: 1, stupefied: 1}, lasts: 2 rounds}}}
    casting: {gift: {kind: innate, tradition: primal}}
    summons: {wisp: {hp: 6, ac: 14, strikes: {zap: {attack: 6, damage: 1d4 electricity}}}}
    forms: {boar: {battle: true, ac: 18, size: large, strikes: {tusk: {attack: 9, damage: 1d8+3 piercing}}}}
    abilities:
      glower: {traits: [stance], aura: {feet: 10, affects: enemies, modifiers: [{to: attack, type: status, value: -1}]}}
      duck: {trigger: {events: [is-attacked], who: self, aim: self}, lasts: this-turn, modifiers: [{to: ac, type: circumstance, value: 2}]}
  brute:
    level: 4
    hp: 50
    ac: 17
    at: [3, 2]
    reach: 10
    shield: {ac: 1, hardness: 2, hp: 10}
    gear: {club: {carried: held, bulk: 3}, tooth: {}}
    skills: {athletics: 11}
    class_dc: 19
    regeneration: {value: 4, stopped_by: [fire]}
    weaknesses: [{type: fire, value: 3}]
    reactions: [reactive-strike]
    strikes:
      claw: {attack: 11, damage: 2d6+4 slashing, on_hit: {conditions: {grabbed: true}, lasts: source-turn-end, held: true}}
      club: {attack: 11, damage: 1d10+4 bludgeoning, group: club, specialization: true}
    abilities:
      breath: {actions: 2, area: {cone: 30}, save: fortitude, basic: true, damage: 3d6 poison, recharge: 1d4}
      lash-out: {trigger: {events: [is-damaged, drops], who: self-or-ally}, free: true, once_per: round, does: [{do: strike, with: claw, penalty: none}]}
  gnats: {hp: 20, ac: 14, at: [4, 3], size: large, traits: [swarm], speeds: {fly: 30}, senses: [scent 30], fast_healing: 1, immunities: [precision], weaknesses: [{type: area-damage, value: 3}], strikes: {sting: {attack: 8, damage: [1d4 piercing, 1d4 persistent bleed], on_hit: {affliction: {name: itch, dc: 16, traits: [poison], max_duration: 4 rounds, stages: [{damage: 1d4 poison, lasts: 1 round}, {conditions: {clumsy: 1, sickened: 1}, lasts: 1 round}]}}}}}
  sentry: {unnoticed: true, hp: 18, ac: 15, resistances: [{type: physical, value: 2}], strikes: {bolt: {attack: 8, damage: 1d8+2 electricity, range: 30, traits: [unwieldy]}}}
  turret: {hp: 20, ac: 16, hardness: 3, at: [6, 6], hazard: {complex: true, stealth: 5, successes: 2, disable: {thievery: 15}}, strikes: {dart: {attack: 9, damage: 1d6 piercing, range: 40}}}

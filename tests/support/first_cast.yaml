# The first-edition cast for seeded random play.
title: Random play, first edition
ruleset: sf1e
creatures:
  knight:
    pc: true
    level: 3
    hp: 25
    sp: 24
    rp: 5
    rerolls: 2
    bab: 3
    at: [2, 2]
    scores: {str: 16, dex: 14, con: 12}
    key_ability: str
    base_saves: {fortitude: 3, reflex: 1, will: 3}
    proficiencies: {basic-melee: trained, advanced-melee: trained, small-arm: trained, heavy: trained}
    reactions: [attack-of-opportunity]
    gear:
      mail: {level: 2, hp: 20, bulk: 2, armor: {category: heavy, eac: 3, kac: 5, dex_cap: 2, speed_penalty: 5}}
      sword: {carried: held, hp: 12}
      patch: {quantity: 3, traits: [consumable], use: {heal: 1d8, range: touch}}
    strikes:
      sword: {damage: 1d8 slashing, category: advanced-melee, critical: severe wound}
      rifle: {damage: 1d8 fire, category: longarm, range: 60, magazine: 8, expend: 2, critical: burn 1d6}
      popper: {damage: 1d6 fire, category: grenade, range: 20, traits: [explode-10]}
      hose: {damage: 1d4 acid, range: 30, traits: [blast, line, automatic], magazine: 12, critical: corrode 1d4}
    abilities:
      rally: {takes: move, resolve: 1, stamina: 1d6+3, range: 30, requires: ["self:in-danger"]}
  adept:
    pc: true
    level: 3
    hp: 20
    sp: 15
    rp: 4
    bab: 2
    at: [1, 2]
    attributes: {dex: 2, wis: 3}
    key_ability: wis
    slots: {1: 6, 2: 4}
    reactions: [attack-of-opportunity]
    strikes: {pistol: {damage: 1d4 electricity, range: 30, category: small-arm, critical: arc 1d4}}
    summons: {wisp: {hp: 6, eac: 11, kac: 12, strikes: {zap: {attack: 5, damage: 1d4 cold}}}}
    spells:
      ray: {rank: 0, attack: true, range: 60, damage: 1d3 cold}
      blast: {rank: 2, range: 100, area: {burst: 10}, save: reflex, basic: true, damage: 3d6 fire}
      smoke: {range: 60, area: {burst: 10}, save: fortitude, conditions: {nauseated: true}, lasts: 1 round, zone: {lasts: 3 rounds}}
      hum: {targets: 2, range: 30, save: will, conditions: {shaken: true}, lasts: sustained}
      mend: {targets: 2, range: 30, save: will, traits: [harmless], heal: 2d8}
      call: {actions: 3, summons: wisp, lasts: 3 rounds}
  brute:
    cr: 3
    hp: 45
    eac: 14
    kac: 16
    sr: 12
    at: [3, 2]
    reach: 10
    dr: {value: 2}
    vulnerabilities: [fire]
    reactions: [attack-of-opportunity]
    gear: {club: {carried: held, bulk: 1}}
    strikes:
      club: {attack: 11, damage: 1d10+6 bludgeoning, critical: staggered}
      claw: {attack: 11, damage: 2d6+4 slashing, critical: bleed 1d4, on_hit: {affliction: {name: itch, dc: 13, track: dexterity, frequency: 1 round, max_duration: 4 rounds}}}
    abilities:
      breath: {area: {cone: 30}, save: fortitude, dc: 13, basic: true, damage: 3d6 acid, recharge: 1d4}
      drain: {takes: swift, range: 30, save: will, dc: 12, conditions: {strength-damage: 3}}
  gnats: {cr: 1/2, hp: 20, eac: 12, kac: 13, at: [4, 3], size: large, traits: [swarm], speeds: {fly: 30}, fast_healing: 1, strikes: {sting: {attack: 6, damage: 1d4-2 piercing}}}
  sentry: {unnoticed: true, hp: 18, rp: 3, eac: 13, kac: 15, resistances: [{type: fire, value: 2}], strikes: {bolt: {attack: 8, damage: 1d8+2 electricity, range: 30, traits: [unwieldy]}}}
  turret: {hp: 20, eac: 14, kac: 16, hardness: 3, at: [6, 6], hazard: {complex: true, stealth: 5}, strikes: {dart: {attack: 9, damage: 1d6 piercing, range: 40}}}

title: Trouble in the salvage bay
ruleset: sf2e
map:
  size: [16, 10]
  walls: [[0, 0, 16, 0], [16, 0, 16, 10], [16, 10, 0, 10], [0, 10, 0, 0], [12, 0, 12, 2], [12, 3, 12, 5], [12, 5, 16, 5], [5, 8, 8, 8]]
  doors: [{at: [12, 2, 12, 3]}]
  difficult: [[4, 1], [5, 1], [5, 2], [9, 8], [10, 8], [10, 9]]
creatures:
  bulwark:
    name: Bulwark
    pc: true
    level: 2
    hp: 34
    ac: 19
    fortitude: 9
    reflex: 6
    will: 5
    perception: 6
    skills: {athletics: 8, intimidation: 5}
    class_dc: 18
    at: [2, 3]
    hero_points: 1
    shield: {ac: 2, hardness: 5, hp: 20}
    reactions: [reactive-strike, shield-block]
    strikes:
      maul: {name: piston hammer, attack: 10, damage: 1d8+4 bludgeoning, traits: [shove], group: hammer}
      sidearm: {attack: 6, damage: 1d6 piercing, range: 40, magazine: 6}
  flicker:
    name: Flicker
    pc: true
    level: 2
    hp: 26
    ac: 18
    fortitude: 5
    reflex: 10
    will: 7
    perception: 8
    skills: {acrobatics: 8, deception: 7, stealth: 8, thievery: 8}
    speed: 30
    at: [2, 5]
    hero_points: 1
    strikes:
      knife: {name: monowire knife, attack: 8, damage: 1d6+4 slashing, traits: [agile, finesse]}
      pistol: {name: needle pistol, attack: 8, damage: 1d6 piercing, range: 40, magazine: 8}
    abilities:
      weak-spot:
        name: Weak Spot
        passive: true
        extra_damage: [{damage: 1d6 precision, when: ["target:off-guard"]}]
  halo:
    name: Halo
    pc: true
    level: 2
    hp: 26
    ac: 16
    fortitude: 6
    reflex: 5
    will: 10
    perception: 8
    skills: {medicine: 8, diplomacy: 6}
    at: [1, 4]
    hero_points: 1
    spell_attack: 8
    spell_dc: 18
    slots: {1: 3}
    strikes:
      staff: {name: signal staff, attack: 5, damage: 1d6+1 bludgeoning}
    spells:
      knit: {name: Knit Flesh, rank: 1, range: 30, targets: 1, heal: 1d8+8, traits: [healing, manipulate]}
      steady:
        name: Steady Hands
        rank: 1
        range: 30
        targets: 3
        lasts: 3 rounds
        modifiers: [{to: attack, type: status, value: 1}]
        text: Up to three allies have +1 to attack rolls for 3 rounds.
      glare: {name: Cold Glare, rank: 1, range: 60, targets: 1, attack: true, damage: 2d4 cold, traits: [cantrip, manipulate]}
  cinder:
    name: Cinder
    pc: true
    level: 2
    hp: 22
    ac: 16
    fortitude: 5
    reflex: 7
    will: 8
    perception: 5
    skills: {arcana: 8, computers: 8, crafting: 8}
    at: [1, 6]
    hero_points: 1
    spell_attack: 8
    spell_dc: 18
    slots: {1: 3}
    strikes:
      torch: {name: cutting torch, attack: 7, damage: 1d6 fire, range: 20, magazine: 4}
    spells:
      flashover: {name: Flashover, rank: 1, range: 60, area: {burst: 10}, save: reflex, basic: true, damage: 2d6 fire, traits: [fire, manipulate]}
      dread:
        name: Dread Signal
        rank: 1
        range: 30
        targets: 1
        save: will
        traits: [emotion, fear, mental, manipulate]
        outcomes:
          success: {conditions: {frightened: 1}}
          failure: {conditions: {frightened: 2}}
          critical-failure: {conditions: {frightened: 3}}
        text: A Will save, or frightened 1 to 3.
      jolt: {name: Jolt, rank: 1, range: 30, targets: 2, save: reflex, basic: true, damage: 2d4 electricity, traits: [cantrip, manipulate]}
  loader:
    name: Haywire loader
    level: 3
    size: large
    hp: 45
    ac: 18
    fortitude: 11
    reflex: 5
    will: 6
    perception: 6
    skills: {athletics: 11}
    speed: 20
    at: [8, 3]
    traits: [construct, mindless]
    weaknesses: [{type: electricity, value: 3}]
    reactions: [reactive-strike]
    strikes:
      clamp: {attack: 11, damage: 1d10+5 bludgeoning}
  mite-1:
    name: Hull mite 1
    <<: &mite
      level: 0
      size: small
      hp: 15
      ac: 15
      fortitude: 5
      reflex: 8
      will: 3
      perception: 6
      speed: 30
      strikes:
        bite: {attack: 7, damage: [1d6+1 piercing, 1 persistent acid], traits: [finesse]}
    at: [6, 6]
  mite-2: {name: Hull mite 2, <<: *mite, at: [7, 1]}
  scrapper:
    name: Scrap raider
    level: 1
    hp: 20
    ac: 16
    fortitude: 6
    reflex: 8
    will: 4
    perception: 7
    skills: {intimidation: 6}
    at: [10, 6]
    strikes:
      rivet-gun: {name: rivet gun, attack: 8, damage: 1d8+1 piercing, range: 30, magazine: 3}
      pry-bar: {name: pry bar, attack: 6, damage: 1d6+2 bludgeoning}

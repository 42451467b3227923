title: A party is made, explores, fights, recovers, spends a week in town, and gains a level
ruleset: sf2e
creatures:
  # Perception DC 16.
  raider: {side: foes, level: 3, hp: 12, ac: 15, perception: 6, strikes: {pipe: {attack: 8, damage: 1d8+3 bludgeoning}}}
steps:
  - do: build  # Strength +4, Dexterity +1, Constitution +2, Wisdom +2
    creature: ana
    choices:
      ancestry: {from: wayfolk}
      ancestry_boosts: [str, con]
      heritage: {from: trail-hardened}
      background: {from: stretcher-bearer}
      background_boosts: [wis, str]
      class: {from: linebreaker}
      key_attribute: str
      levels:
        - boosts: [str, dex, con, wis]
          skills: [crafting, intimidation, stealth]
          feats: {ancestry: {from: far-from-home}, class: {from: headlong}}
    gear: {suit: {from: boarding-suit}, sword: {from: longsword, carried: held}, kit: {from: healers-kit}}
    expect:
      ana.max_hp: 22  # 10 ancestry + 10 class + 2
      ana.ac: 17  # 10 + 1 + 3 trained + 3 armour
      ana.money: 30 credits  # 150 − 60 − 10 − 50
  - do: build  # Strength −1, Dexterity +2, Constitution +2, Intelligence +1, Wisdom +4, Charisma +1
    creature: bo
    choices:
      ancestry: {from: hullborn}
      ancestry_boosts: [wis]
      heritage: {from: stormmarked}
      background: {from: signal-clerk}
      background_boosts: [wis, con]
      class: {from: resonant}
      key_attribute: wis
      levels:
        - boosts: [wis, dex, con, cha]
          skills: [nature, diplomacy, society, stealth]
          feats: {ancestry: {from: lights-out}}
          spells:
            spark: {from: spark}
            ember-flick: {from: ember-flick}
            glancing-ward: {from: glancing-ward}
            close-wounds: {from: close-wounds}
            cold-sweat: {from: cold-sweat}
    expect: {bo.max_hp: 14, bo.ac: 15, bo.will: 9, bo.money: 150 credits}  # 6 + 6 + 2; 10 + 2 + 3; 4 + 5 expert
  - {do: session, title: The long walk, expect: {ana.hero_points: 1}}
  # Exploration. Half of 25 feet is 1.25 miles an hour.
  - {do: explore, actor: ana, activity: scout}
  - {do: explore, actor: bo, activity: avoid-notice}
  - {do: travel, miles: 2.5, expect: {seconds: 7200}}
  # The fight.
  - do: start
    dice: {d20: [14, 10, 11]}
    expect:
      checks.1.total: 16  # 10 + 2 Wisdom + 3 trained + 1 scout
      checks.2.stat: stealth
      checks.2.total: 17  # 11 + 2 Dexterity + 3 trained + 1 scout
      order: [raider, bo, ana]
      bo.lasting.0.name: undetected
  - {do: strike, actor: raider, target: ana, dice: {d20: [9], d8: [7]}, expect: {ana.hp: 12}}
  - {do: end_turn}
  - {do: end_turn}
  - {do: strike, actor: ana, target: raider, with: sword, dice: {d20: [8], d8: [8]},
     expect: {check.total: 15, raider.dead: true}}  # 8 + 4 + 3; 8 + 4 damage
  - {do: plan, actor: ana, activity: earn-income, expect: {refused: invalid}}
  - {do: end}
  - {do: xp, expect: {ana.xp: 160, bo.xp: 160}}  # 80 for a foe 2 levels up, shared by two and not four
  # Recovery: Medicine +5, and +1 from her background's feat, against DC 15, and 2d8.
  - {do: patch_up, dice: {d20: [9], d8: [4, 6]}, expect: {check.total: 15, ana.hp: 22, seconds: 7806}}
  # A week of downtime. Subsistence is 4 credits, and a level 1 job pays 2 a day.
  - {do: plan, actor: ana, activity: earn-income, stat: athletics}
  - {do: plan, actor: bo, activity: retrain, old: computers, new: arcana, expect: {refused: invalid}}  # its background's
  - {do: plan, actor: bo, activity: retrain, old: diplomacy, new: arcana, living: comfortable}
  - {do: downtime, days: 7, dice: {d20: [8]}, expect: {check.total: 15, ana.money: 40 credits, bo.money: 140 credits}}
  - {do: check, actor: bo, stat: arcana, dice: {d20: [10]}, expect: {check.total: 14}}
  - {do: check, actor: bo, stat: diplomacy, dice: {d20: [10]}, expect: {check.total: 11}}
  # A new level.
  - {do: level_up, target: ana, choices: {feats: {class: {from: dig-in}, skill: {from: hard-stare}}}, expect: {refused: true}}
  - {do: xp, amount: 850}
  - do: level_up
    target: ana
    choices: {feats: {class: {from: dig-in}, skill: {from: hard-stare}}}
    expect: {ana.level: 2, ana.hp: 34, ana.ac: 18, ana.fortitude: 8, ana.xp: 10, ana.money: 40 credits}
  - {do: plan, actor: ana, activity: retrain, old: intimidation, new: arcana, expect: {refused: invalid}}  # her feat needs it

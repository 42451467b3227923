title: Activities shape initiative, and the first moments of a fight
ruleset: sf2e
creatures:
  ana: {side: party, pc: true, hp: 20, ac: 18, perception: 4, skills: {stealth: 9}, proficiencies: {stealth: expert}}
  bo: {side: party, pc: true, level: 3, hp: 20, ac: 18, perception: 5, attributes: {dex: 1}}
  cy: {side: party, pc: true, hp: 20, ac: 18, perception: 6}
  di: {side: party, pc: true, hp: 20, ac: 18, perception: 0, shield: {ac: 2, hardness: 5, hp: 20}}
  el: {side: party, pc: true, hp: 20, ac: 15, perception: 0,
       spells: {ward: {rank: 1, traits: [cantrip], lasts: source-turn-start, modifiers: [{to: ac, type: circumstance, value: 1}]},
                zap: {rank: 1, traits: [cantrip], damage: 1d4 fire}}}
  orc: {side: foes, hp: 30, ac: 16, perception: 5, strikes: {axe: {attack: 5, damage: 1d6 slashing}}}
  owl: {side: foes, hp: 30, ac: 16, perception: 7}
steps:
  - {do: explore, actor: ana, activity: avoid-notice}
  - {do: explore, actor: cy, activity: follow-the-expert, ally: bo, stat: stealth, expect: {refused: cannot-act}}
  - {do: explore, actor: bo, activity: follow-the-expert, ally: ana}
  - {do: explore, actor: cy, activity: track, expect: {refused: cannot-act}}  # untrained
  - {do: explore, actor: cy, activity: defend, expect: {refused: cannot-act}}  # no shield
  - {do: explore, actor: cy, activity: scout}
  - {do: explore, actor: di, activity: defend}
  - {do: explore, actor: el, activity: repeat-a-spell, spell: zap, expect: {refused: invalid}}
  - {do: explore, actor: el, activity: repeat-a-spell, spell: ward, expect: {campaign.pace: "1.25 miles an hour, Ana's pace"}}
  - do: start
    dice: {d20: [8, 9, 5, 2, 1, 15, 3]}
    expect:
      checks.0.total: 18  # 8 + 9 Stealth + 1 for the scout
      checks.1.total: 15  # 9 + 1 Dexterity + 3 level + 2 for the expert; the scout's +1 is a circumstance bonus too
      checks.2.total: 12  # 5 + 6 + 1
      checks.5.total: 20  # no scout on that side
      turn: orc
      di.ac: 20
      el.ac: 16
  - {do: explore, actor: cy, activity: search, expect: {refused: invalid}}
  # Perception DCs are 15 and 17. Ana's 18 meets both, and beats the owl's initiative of 10 but not the orc's 20.
  - {do: end_turn, expect: {turn: ana, ana.lasting.0.name: undetected, ana.lasting.0.observer: orc,
                            ana.lasting.1.name: unnoticed, ana.lasting.1.observer: owl,
                            bo.lasting.0.name: undetected, bo.lasting.0.observer: orc, bo.lasting.1: null}}
  - {do: end}
  - {do: check, actor: bo, stat: stealth, dice: {d20: [10]}, expect: {check.total: 16}}  # following again
---
title: Searching and sneaking are secret checks of those who do them
ruleset: pf2e
creatures:
  ana: {side: party, pc: true, hp: 20, ac: 18, perception: 7}
  bo: {side: party, pc: true, hp: 20, ac: 18, skills: {survival: 8, arcana: 6}}
  trap: {side: foes, hp: 10, ac: 10, unnoticed: true, hazard: {stealth: 10}}
  hound: {side: foes, hp: 10, ac: 10, level: 3, skills: {survival: 6}}
steps:
  - {do: probe, activity: search, dc: 15, expect: {refused: invalid}}
  - {do: explore, actor: ana, activity: search}
  - {do: probe, activity: search, expect: {refused: invalid}}
  - {do: probe, activity: search, target: trap, dice: {d20: [12]},
     expect: {check.total: 19, check.dc: 20, checks.1: null, trap.conditions.unnoticed: true}}
  - {do: probe, activity: search, target: trap, dice: {d20: [13]}, expect: {trap.conditions.unnoticed: null}}
  - {do: explore, actor: bo, activity: cover-tracks}
  - {do: probe, activity: cover-tracks, target: hound, dc: 15, dice: {d20: [11]},
     expect: {check.actor: hound, check.dc: 18, check.degree: failure}}
  - {do: probe, activity: cover-tracks, target: hound, dc: 20, dice: {d20: [11]}, expect: {check.dc: 20}}
  - {do: explore, actor: bo, activity: investigate, stat: arcana}
  - {do: probe, activity: investigate, target: hound, dice: {d20: [12]}, expect: {check.total: 18, check.dc: 18}}
  - {do: explore, actor: bo, activity: track}
  - {do: probe, activity: track, dc: 20, dice: {d20: [12]}, expect: {check.stat: survival, check.degree: success}}
---
title: The party travels at the pace of its slowest, 8 hours a day
ruleset: pf2e
creatures:
  ana: {side: party, pc: true, hp: 20, current_hp: 10, ac: 18, speed: 30, attributes: {con: 3}}
  bo: {side: party, pc: true, hp: 20, ac: 18, speed: 20, attributes: {con: 2}}
steps:
  - {do: travel, expect: {refused: invalid}}
  - {do: travel, miles: 4, expect: {seconds: 7200}}  # 2 miles an hour
  - {do: travel, miles: 1, terrain: difficult, expect: {seconds: 10800}}
  - {do: travel, miles: 1, terrain: greater-difficult, expect: {seconds: 16200}}  # an hour and a half
  - {do: explore, actor: ana, activity: search}
  - {do: travel, miles: 1.5, expect: {seconds: 19800}}  # Ana is now the slowest, at 15 feet
  - {do: explore, actor: ana, activity: hustle}
  - {do: explore, actor: bo, activity: hustle}
  - {do: travel, miles: 2, expect: {seconds: 22200}}  # 20 minutes at 4 miles an hour, and 20 at 2
  - {do: explore, actor: ana}
  - {do: explore, actor: bo}
  - {do: travel, miles: 36, expect: {seconds: 202200, ana.hp: 16, ana.conditions: {}}}  # 16, 16 and 4; two nights of 3 HP
---
title: More than 16 hours on the road tire, and the tired have no activity
ruleset: pf2e
creatures:
  ana: {side: party, pc: true, hp: 20, ac: 18}
steps:
  - {do: explore, actor: ana, activity: scout}
  - {do: travel, time: 16 hours, expect: {ana.conditions: {}}}
  - {do: travel, time: 1 minute, expect: {ana.conditions: {fatigued: true}, ana.ac: 17}}
  - {do: explore, actor: ana, activity: search, expect: {refused: cannot-act}}
  - {do: start, dice: {d20: [10]}, expect: {check.total: 10}}
  - {do: travel, time: 1 hour, expect: {refused: invalid}}
  - {do: end}
  - {do: rest}
  - {do: travel, time: 3 days, expect: {ana.conditions: {}}}
---
title: Attitudes move a step at a time
ruleset: sf2e
creatures:
  ana: {side: party, pc: true, hp: 20, ac: 18, skills: {diplomacy: 7, intimidation: 7}}
  bo: {side: party, pc: true, hp: 20, ac: 18}
  clerk: {side: town, hp: 8, ac: 12, will: 5}
steps:
  - {do: act, actor: ana, action: request, target: clerk, dice: {d20: [10]}, expect: {refused: cannot-act}}
  - {do: act, actor: ana, action: make-an-impression, target: bo, expect: {refused: invalid}}
  - {do: act, actor: ana, action: make-an-impression, target: clerk, dice: {d20: [8]},
     expect: {check.dc: 15, clerk.conditions: {friendly: true}, seconds: 60}}
  - {do: act, actor: ana, action: request, target: clerk, dc: 20, dice: {d20: [3]}, expect: {clerk.conditions: {indifferent: true}}}
  - {do: act, actor: ana, action: make-an-impression, target: clerk, dice: {d20: [18]}, expect: {clerk.conditions: {helpful: true}}}
  - {do: act, actor: ana, action: coerce, target: clerk, dice: {d20: [8]}, expect: {clerk.conditions: {helpful: true}}}
  - {do: pass_time, time: 1 day, expect: {clerk.conditions: {unfriendly: true}}}
  - {do: act, actor: ana, action: coerce, target: clerk, dice: {d20: [1]}, expect: {clerk.conditions: {hostile: true}}}
  - {do: pass_time, time: 6 days}
  - {do: act, actor: ana, action: coerce, target: clerk, expect: {checks: []}}
  - {do: pass_time, time: 1 day}
  - {do: act, actor: ana, action: coerce, target: clerk, dice: {d20: [5]}, expect: {clerk.conditions: {hostile: true}}}
---
title: Patching up treats, refocuses and repairs side by side, and waits out the immunity
ruleset: sf2e
creatures:
  doc: {side: party, pc: true, hp: 20, ac: 18, at: [0, 0], skills: {medicine: 7}}
  tank: {side: party, pc: true, hp: 30, current_hp: 12, ac: 18, at: [9, 9], conditions: {wounded: 1},
         skills: {crafting: 5}, shield: {ac: 2, hardness: 5, hp: 20}}
  seer: {side: party, pc: true, hp: 16, current_hp: 12, ac: 15, focus: 2}
steps:
  - {do: adjust, target: seer, resources: {focus: 0}, override: spent}
  - {do: adjust, target: tank, resources: {shield_hp: 12}, override: dented}
  # 0:00 the tank gains 9, and mends its shield by 10; 0:10 the seer gains 4; 1:00 the tank gains 9 more.
  - do: patch_up
    dice: {d20: [10, 10, 10, 10], d8: [4, 5, 2, 2, 4, 5]}
    expect: {tank.hp: 30, tank.conditions: {}, tank.shield_hp: 20, seer.hp: 16, seer.focus: 2, seconds: 4200}
  - {do: patch_up, expect: {refused: invalid}}
  - {do: damage, target: tank, damage: 20}
  - {do: patch_up, most: 30 minutes, expect: {tank.hp: 10, seconds: 4200}}  # immune for 50 minutes more
---
title: A medic takes the DC that heals most
ruleset: pf2e
creatures:
  doc: {side: party, pc: true, hp: 40, current_hp: 10, ac: 18, skills: {medicine: 14}, proficiencies: {medicine: expert}}
steps:
  - {do: patch_up, most: 10 minutes, dice: {d20: [6], d8: [1, 1]}, expect: {check.dc: 20, doc.hp: 22, seconds: 600}}
---
title: A session begins with one Hero Point each
ruleset: sf2e
creatures:
  ana: {side: party, pc: true, hp: 20, ac: 18, hero_points: 3}
  bo: {side: party, pc: true, hp: 20, ac: 18}
  orc: {side: foes, hp: 20, ac: 18}
steps:
  - {do: session, expect: {ana.hero_points: 1, bo.hero_points: 1, orc.hero_points: 0, campaign.session: 1}}
  - {do: undo, expect: {ana.hero_points: 3, campaign.session: 0}}

title: One check sets a job's pay, and living is paid for first
ruleset: pf2e
creatures:
  ana: {side: party, pc: true, level: 4, hp: 20, ac: 18, money: 2 gp, skills: {performance: 10}, proficiencies: {performance: expert}}
  bo: {side: party, pc: true, level: 4, hp: 20, ac: 18, money: 5 sp, skills: {sea-lore: 6}}
steps:
  - {do: plan, actor: bo, activity: earn-income, stat: crafting, expect: {refused: cannot-act}}
  - {do: plan, actor: ana, activity: earn-income, living: comfortable}
  - {do: plan, actor: bo, activity: earn-income, level: 2, living: comfortable}
  - {do: downtime, days: 7, dice: {d20: [9, 9]}, expect: {refused: no-resource}}
  - {do: plan, actor: bo, activity: earn-income, level: 2, living: subsistence}
  - do: downtime
    days: 7
    dice: {d20: [9, 9]}
    expect:
      checks.0.dc: 19
      checks.1.dc: 16
      checks.2: null
      ana.money: 6 gp 6 sp  # 2 gp − 1 gp + 7 × 8 sp
      bo.money: 3 sp 8 cp  # 5 sp − 4 sp + 7 × 4 cp for a failure
      seconds: 604800
  - {do: downtime, days: 30, free_living: true, expect: {checks: [], ana.money: 30 gp 6 sp}}
  - {do: plan, actor: ana, activity: earn-income, level: 3}
  - {do: plan, actor: bo, activity: earn-income, level: 4}
  # A critical success pays as level 4; a critical failure loses the job.
  - {do: downtime, days: 2, free_living: true, dice: {d20: [18, 3]}, expect: {ana.money: 32 gp 2 sp, campaign.plans.bo.activity: null}}
---
title: Crafting takes half the price first, from UPBs if there are any, and days work off the rest
ruleset: sf2e
creatures:
  ana:
    {side: party, pc: true, level: 2, hp: 20, ac: 18, money: 100 credits, skills: {crafting: 8}, attributes: {str: 0},
     gear: {kit: {tools: [crafting]}, upb: {traits: [upb], price: 1 credit, quantity: 30}}}
  bo: {side: party, pc: true, hp: 20, ac: 18, full_inventory: false}
steps:
  - {do: stock, name: scanner, item: {level: 1, price: 100 credits}}
  - {do: stock, name: drone, item: {level: 3, price: 10 credits}}
  - {do: stock, name: yacht, item: {price: 900 credits}}
  - {do: plan, actor: ana, activity: craft, name: drone, expect: {refused: cannot-act}}
  - {do: plan, actor: bo, activity: craft, name: scanner, expect: {refused: cannot-act}}
  - {do: plan, actor: ana, activity: craft, name: yacht, expect: {refused: no-resource}}
  - {do: plan, actor: ana, activity: craft, name: scanner, expect: {ana.money: 80 credits, ana.gear.upb: null}}
  - {do: downtime, days: 1, free_living: true, expect: {checks: []}}
  - {do: finish, actor: ana, expect: {refused: invalid}}
  # A critical failure ruins a tenth of the 50.
  - {do: downtime, days: 1, free_living: true, dice: {d20: [1]}, expect: {check.dc: 15, ana.money: 125 credits, campaign.projects: {}}}
  - {do: plan, actor: ana, activity: craft, name: scanner, formula: true}
  # The check comes after 1 day; 6 more take 3 credits each off the other 50.
  - {do: downtime, days: 7, free_living: true, dice: {d20: [7]}, expect: {campaign.projects.ana.balance: 32 credits}}
  - {do: plan, actor: ana, activity: long-term-rest}
  - {do: downtime, days: 7, free_living: true, expect: {campaign.projects.ana.balance: 32 credits}}
  - {do: finish, actor: ana, expect: {ana.money: 43 credits, ana.gear.scanner.quantity: 1}}
  - {do: undo}
  - {do: plan, actor: ana, activity: craft}
  - {do: downtime, days: 10, free_living: true, expect: {ana.gear.scanner: null}}
  - {do: downtime, days: 300, free_living: true, expect: {ana.money: 75 credits, ana.gear.scanner.quantity: 1}}
---
title: With no formula, a grade costs the whole difference and a day
ruleset: sf2e-compiled
creatures:
  ana:
    {side: party, pc: true, level: 2, hp: 20, ac: 18, money: 400 credits, skills: {crafting: 8},
     gear: {kit: {tools: [crafting]}, pistol: {price: 30 credits, weapon: {attack: 5, damage: 1d6 fire, range: 40}}}}
steps:
  - {do: plan, actor: ana, activity: craft, name: kit, improve: true, expect: {refused: invalid}}
  - {do: plan, actor: ana, activity: craft, name: pistol, improve: true, expect: {ana.money: 50 credits, ana.gear.pistol: null}}
  - {do: finish, actor: ana, abandon: true, expect: {ana.money: 400 credits, ana.gear.pistol.quantity: 1}}
  - {do: undo}
  - {do: downtime, days: 1, free_living: true, dice: {d20: [8]}, expect: {check.dc: 16, ana.gear.pistol.details.0: tactical}}
---
title: Bed rest heals double while a disease runs its course
ruleset: pf2e
creatures:
  ana: {side: party, pc: true, level: 2, hp: 40, current_hp: 5, ac: 18, fortitude: 5, attributes: {con: 2}, conditions: {drained: 2}}
  bo: {side: party, pc: true, level: 2, hp: 40, current_hp: 5, ac: 18, fortitude: 5, attributes: {con: 2}}
steps:
  - do: expose
    target: bo
    affliction: {name: ague, save: fortitude, dc: 15, traits: [disease],
                 stages: [{conditions: {enfeebled: 1}, lasts: 2 days}, {conditions: {enfeebled: 2}, lasts: 2 days}]}
    dice: {d20: [5]}
  - {do: plan, actor: ana, activity: long-term-rest}
  - {do: downtime, days: 3, dice: {d20: [5]}, expect: {ana.hp: 29, ana.conditions: {}, bo.hp: 17, bo.afflictions: {ague: 2}}}
---
title: Subsisting is free, research adds up, and preparing fills batteries
ruleset: sf2e
creatures:
  ana: {side: party, pc: true, hp: 20, ac: 18, money: 0 credits, skills: {survival: 5, society: 2}}
  bo: {side: party, pc: true, hp: 20, ac: 18, skills: {computers: 7, athletics: 9}}
  cy: {side: party, pc: true, hp: 20, ac: 18, gear: {cell: {ammunition: battery, charges: 10, spent: 10, recharges: station}}}
steps:
  - {do: plan, actor: ana, activity: subsist}
  - {do: plan, actor: bo, activity: research, expect: {refused: invalid}}
  - {do: plan, actor: bo, activity: research, topic: the signal}
  - {do: plan, actor: cy, activity: prepare}
  - do: downtime
    days: 2
    dice: {d20: [10, 18, 1, 8]}
    expect: {checks.1.stat: computers, campaign.research: {the signal: 3}, ana.conditions: {fatigued: true},
             cy.gear.cell.details.0: 10 of 10 charges}
  - {do: downtime, days: 1, dice: {d20: [12, 1]}, expect: {checks.0.total: 15, ana.conditions: {}, campaign.research: {the signal: 2}}}
  - {do: start, dice: {d20: [1, 2, 3]}}
  - {do: downtime, days: 1, expect: {refused: invalid}}
---
title: Gear sells for half, gems for all, and the stash is shared
ruleset: pf2e
creatures:
  ana: {side: party, pc: true, hp: 20, ac: 18, money: 15 gp, attributes: {str: 0}, gear: {ruby: {price: 10 gp, traits: [treasure]}}}
  bo: {side: party, pc: true, hp: 20, ac: 18}
steps:
  - {do: stock, name: rope, item: {price: 5 sp, bulk: 1}}
  - {do: stock, name: pebble, item: {}, expect: {refused: invalid}}
  - {do: buy, actor: ana, name: lamp, expect: {refused: invalid}}
  - {do: buy, actor: ana, name: rope, quantity: 31, expect: {refused: cannot-act}}
  - {do: buy, actor: bo, name: rope, expect: {refused: no-resource}}
  - {do: buy, actor: ana, name: rope, quantity: 4, expect: {ana.money: 13 gp, ana.gear.rope.quantity: 4}}
  - {do: sell, actor: ana, name: rope, expect: {ana.money: 13 gp 2 sp 5 cp}}
  - {do: sell, actor: ana, name: rope, quantity: 4, expect: {refused: invalid}}
  - {do: sell, actor: ana, name: ruby, expect: {ana.money: 23 gp 2 sp 5 cp}}
  - {do: stash, actor: ana, money: 20 gp, expect: {campaign.stashes.party.money: 20 gp}}
  - {do: stash, actor: ana, name: rope, expect: {ana.gear: {}, campaign.stashes.party.items.rope.quantity: 3}}
  - {do: stash, actor: bo, money: 21 gp, take: true, expect: {refused: no-resource}}
  - {do: stash, actor: bo, money: 5 gp, take: true, expect: {bo.money: 5 gp}}
  - {do: stash, actor: bo, name: rope, quantity: 2, take: true, expect: {bo.gear.rope.quantity: 2}}
  - {do: stock, stash: party, money: 1 gp, expect: {campaign.stashes.party.money: 16 gp}}
  - {do: start, dice: {d20: [1, 2]}}
  - {do: buy, actor: ana, name: rope, expect: {refused: invalid}}
---
title: First edition trades at its own rate, and has no downtime activities
ruleset: sf1e
creatures:
  ana: {side: party, pc: true, hp: 20, eac: 12, kac: 12, money: 0 credits, gear: {comm: {price: 70 credits}}}
steps:
  - {do: sell, actor: ana, name: comm, expect: {ana.money: 7 credits}}
  - {do: session, expect: {campaign.session: 1}}
  - {do: downtime, days: 1, expect: {refused: invalid}}
---
title: 29 days cost no more than a month, and nobody Subsists by Athletics
ruleset: sf2e
creatures:
  ana: {side: party, pc: true, hp: 20, ac: 18, money: 100 credits, skills: {athletics: 7}}
steps:
  - {do: plan, actor: ana, activity: subsist, stat: athletics, expect: {refused: cannot-act}}
  - {do: plan, actor: ana, living: comfortable}
  # A month is 4 gp, and 29 days at 1 gp a week would be more.
  - {do: downtime, days: 29, expect: {ana.money: 60 credits}}

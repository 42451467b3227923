title: A weapon must be in hand, and hands are counted
ruleset: sf2e
creatures:
  ana:
    pc: true
    hp: 20
    ac: 15
    initiative: 20
    skills: {athletics: 7}
    attributes: {str: 3, dex: 2}
    proficiencies: {martial: trained}
    gear:
      sword: {weapon: {damage: 1d8 slashing, category: martial, traits: [two-hand-d12]}}
      rifle: {hands: 2, carried: stowed, weapon: {damage: 1d8 fire, range: 60, category: martial}}
      torch: {hands: 1, carried: held}
  orc: {hp: 60, ac: 15, initiative: 10}
steps:
  - do: start
  - {do: strike, actor: ana, target: orc, with: sword, expect: {refused: cannot-act}}
  - {do: act, actor: ana, action: draw, item: sword, expect: {ana.actions: 2, ana.free_hands: 0, ana.gear.sword.carried: held}}
  - {do: act, actor: ana, action: trip, target: orc, expect: {refused: cannot-act}}
  - {do: act, actor: ana, action: draw, item: rifle, expect: {refused: cannot-act}}
  - {do: strike, actor: ana, target: orc, with: sword, two_handed: true, expect: {refused: cannot-act}}
  - {do: act, actor: ana, action: drop, item: torch, expect: {ana.actions: 2, ana.gear.torch.carried: dropped}}
  - {do: act, actor: ana, action: grip, item: sword, expect: {ana.actions: 1, ana.free_hands: 0}}
  # level 1 + 2 for trained + 3 Strength; a d12 in two hands
  - {do: strike, actor: ana, target: orc, with: sword, dice: {d20: [10], d12: [11]}, expect: {check.total: 16, orc.hp: 46}}
  - do: end_turn
  - do: end_turn
  - {do: act, actor: ana, action: swap, item: rifle, expect: {ana.actions: 1, ana.gear.sword.carried: worn, ana.free_hands: 0}}
  - {do: strike, actor: ana, target: orc, dice: {d20: [10], d8: [4]}, expect: {check.total: 15, orc.hp: 42}}
---
title: Bulk encumbers above 5 + Strength and stops at 10 + Strength; ten light items are 1
ruleset: pf2e
creatures:
  ana: {pc: true, hp: 20, ac: 15, attributes: {str: 1}, gear: {rocks: {bulk: 1, quantity: 6}, knives: {bulk: L, quantity: 9}}}
  bo: {pc: true, hp: 20, ac: 15, money: 2000 gp, gear: {anvil: {bulk: 5}, statue: {bulk: 4}}}
steps:
  - {do: check, actor: ana, stat: will, dice: {d20: [1]}, expect: {ana.bulk: {carried: "6, 9 L", encumbered_above: 6, most: 11}, ana.speed: 25}}
  - {do: item, target: ana, name: knives, quantity: 10, expect: {ana.conditions: {encumbered: true, clumsy: 1}, ana.speed: 15, ana.ac: 14}}
  - {do: act, actor: bo, action: give, target: ana, item: anvil, expect: {refused: cannot-act}}
  - {do: act, actor: bo, action: give, target: ana, item: statue, expect: {ana.bulk.carried: "11"}}
  - {do: act, actor: ana, action: drop, item: statue}
  - {do: item, target: ana, name: pack, item: {relieves: 2}}
  - {do: act, actor: ana, action: pack, item: rocks, expect: {ana.bulk.carried: "5", ana.conditions: {}}}
  # 1,000 coins are 1 Bulk
  - {do: act, actor: bo, action: give, target: ana, money: 2000 gp, expect: {ana.bulk.carried: "7", ana.conditions.encumbered: true, bo.money: 0 gp}}
  - {do: act, actor: bo, action: give, target: ana, money: 1 cp, expect: {refused: no-resource}}
---
title: A gold piece is 10 credits
ruleset: sf2e
creatures:
  ana: {pc: true, hp: 20, ac: 15, money: 15 gp}
steps:
  - {do: money, target: ana, amount: 25 credits, take: true, expect: {ana.money: 125 credits}}
  - {do: money, target: ana, amount: "1,000 Credits and 5 cp", expect: {ana.money: "1,125.5 credits"}}
  - {do: money, target: ana, amount: 113 gp, take: true, expect: {refused: no-resource}}
  - {do: money, target: ana, amount: 5, expect: {refused: invalid}}
  - {do: house_rules, rules: {currency: coins}, expect: {ana.money: 112 gp 5 sp 5 cp}}
---
title: AC is 10 + capped Dexterity + proficiency + armour, and follows the armour
ruleset: sf2e
creatures:
  ana:
    pc: true
    hp: 20
    ac: 18  # 10 + 3 + 3 + 2
    reflex: 6
    skills: {stealth: 6, athletics: 4}
    attributes: {str: 1, dex: 3}
    proficiencies: {unarmored: trained, light: trained, medium: trained}
    gear:
      suit: {hp: 16, hardness: 4, armor: {category: light, ac: 2, dex_cap: 3}}
      mail: {carried: stowed, grade: advanced, armor: {category: medium, ac: 4, dex_cap: 1, strength: 3, check_penalty: 2, speed_penalty: 5}}
      plate: {carried: stowed, armor: {category: heavy, ac: 6, dex_cap: 0, strength: 1, check_penalty: 3, speed_penalty: 10}}
  orc: {hp: 20, ac: 15}
steps:
  - {do: damage, target: ana, item: suit, damage: 11 fire, expect: {ana.ac: 18, ana.hp: 20}}
  - {do: damage, target: ana, item: suit, damage: 5 fire, expect: {ana.ac: 17}}
  - {do: act, actor: ana, action: doff, expect: {ana.ac: 16, seconds: 60}}
  # 10 + 1 + 3 + 4, and 1 for the grade, which is resilient too
  - {do: act, actor: ana, action: don, item: mail, expect: {ana.ac: 19, ana.reflex: 7, ana.speed: 20, seconds: 360}}
  - {do: check, actor: ana, stat: stealth, dice: {d20: [10]}, expect: {check.total: 14}}
  - {do: act, actor: ana, action: shove, target: orc, dice: {d20: [5]}, expect: {check.total: 9}}
  # untrained: 10 + 0 + 0 + 6; she is strong enough for this one
  - {do: act, actor: ana, action: don, item: plate, expect: {ana.ac: 16, ana.reflex: 6, ana.speed: 20, seconds: 720}}
  - {do: check, actor: ana, stat: stealth, dice: {d20: [10]}, expect: {check.total: 16}}
  - {do: effect, name: ward, target: ana, modifiers: [{to: ac, type: item, value: 1}], expect: {ana.ac: 16}}
  - {do: start, dice: {d20: [20, 1]}}
  - {do: act, actor: ana, action: doff, expect: {refused: invalid}}
---
title: Grades and runes give dice and an item bonus, and on one weapon the better of each
ruleset: sf2e
creatures:
  ana:
    pc: true
    hp: 20
    ac: 15
    strikes: {blade: {attack: 9, damage: 1d8+4 slashing}}
    gear: {blade: {carried: held, grade: tactical}}
  orc: {hp: 200, ac: 12}
steps:
  - {do: strike, actor: ana, target: orc, dice: {d20: [5], d8: [1, 1, 1, 1]}, expect: {check.total: 14, orc.hp: 195}}
  - {do: item, target: ana, name: blade, item: {carried: held, grade: paragon, weapon: {damage: 1d8 slashing}}}
  - {do: strike, actor: ana, target: orc, dice: {d20: [5], d8: [1, 1, 1, 1]}, expect: {check.total: 16, orc.hp: 187}}
  - {do: item, target: ana, name: blade, item: {carried: held, grade: superior, runes: {potency: 1, striking: 2}, weapon: {damage: 1d8 slashing}}}
  - {do: strike, actor: ana, target: orc, dice: {d20: [5], d8: [1, 1, 1, 1]}, expect: {check.total: 15, orc.hp: 180}}
  - {do: item, target: ana, name: blade, quantity: 0}
  - {do: strike, actor: ana, target: orc, with: blade, expect: {refused: invalid}}
---
title: Batteries are swapped, arrows are counted, and an empty battery is refused
ruleset: sf2e
creatures:
  ana:
    pc: true
    hp: 20
    ac: 15
    hands: 4
    strikes:
      laser: {attack: 7, damage: 2 fire, range: 60, magazine: 10, expend: 4, ammunition: battery}
      bow: {attack: 7, damage: 2 piercing, range: 60, ammunition: arrows}
    gear:
      laser: {carried: held}
      bow: {carried: held, hands: 2}
      battery: {ammunition: battery, charges: 10, recharges: station}
      arrows: {ammunition: arrows}
  orc: {hp: 200, ac: 30}
steps:
  - {do: strike, actor: ana, target: orc, with: bow, dice: {d20: [2]}, expect: {ana.gear.arrows: null}}
  - {do: strike, actor: ana, target: orc, with: bow, dice: {d20: [2]}, expect: {refused: no-resource}}
  - {do: strike, actor: ana, target: orc, with: laser, dice: {d20: [2]}}
  - {do: strike, actor: ana, target: orc, with: laser, dice: {d20: [2]}, expect: {ana.ammo.laser: 2}}
  - {do: strike, actor: ana, target: orc, with: laser, dice: {d20: [2]}, expect: {refused: no-resource}}
  - {do: act, actor: ana, action: reload, expect: {ana.ammo.laser: 10, ana.gear.battery.details: [2 of 10 charges]}}
  - {do: strike, actor: ana, target: orc, with: laser, dice: {d20: [2]}}
  - {do: act, actor: ana, action: reload, expect: {refused: no-resource}}
  - {do: act, actor: ana, action: recharge, expect: {ana.ammo.laser: 10, ana.gear.battery.details: [10 of 10 charges], seconds: 600}}
---
title: Consumables are drawn and used up; a wand works once a day
ruleset: sf2e
creatures:
  ana:
    pc: true
    hp: 30
    current_hp: 10
    ac: 15
    class_dc: 17
    spell_dc: 16
    initiative: 20
    at: [0, 0]
    gear:
      patch: {traits: [consumable], quantity: 2, use: {range: touch, heal: 1d8}}
      grenade: {traits: [consumable], carried: held, use: {traits: [attack], range: 70, area: {burst: 5}, save: reflex, basic: true, damage: 1d8 piercing}}
      wand: {charges: 1, spell: {rank: 1, save: will, damage: 3 mental}}
      tonic: {traits: [consumable], use: {lasts: 1 minute, form: quick}, forms: {quick: {speed: 40}}}
  orc: {hp: 30, ac: 15, initiative: 10, at: [6, 0]}
steps:
  - do: start
  - {do: act, actor: ana, action: patch, dice: {d8: [5]}, expect: {refused: cannot-act}}
  - {do: act, actor: ana, action: grenade, origin: [6, 0], dice: {d20: [10], d8: [6]}, expect: {check.dc: 17, orc.hp: 24, ana.gear.grenade: null}}
  - {do: act, actor: ana, action: draw, item: patch}
  - {do: act, actor: ana, action: patch, dice: {d8: [5]}, expect: {ana.hp: 15, ana.gear.patch.quantity: 1, ana.free_hands: 2}}
  - do: end
  - {do: cast, actor: ana, spell: wand, targets: [orc], dice: {d20: [10]}, expect: {check.dc: 16, orc.hp: 21}}
  - {do: cast, actor: ana, spell: wand, targets: [orc], dice: {d20: [10]}, expect: {refused: no-resource}}
  - {do: act, actor: ana, action: tonic, expect: {ana.speed: 40, ana.gear.tonic: null}}
  - {do: rest, expect: {ana.speed: 25, ana.gear.wand.details: [1 of 1 charge]}}
---
title: Disarm knocks a weapon down, a thrown one lies where it hit, and the fallen can be looted
ruleset: pf2e
creatures:
  ana:
    pc: true
    hp: 20
    ac: 15
    at: [0, 0]
    skills: {athletics: 10}
    attributes: {str: 2}
    strikes: {knife: {attack: 8, damage: 1d4+2 piercing, traits: [thrown-10]}}
    gear: {knife: {carried: held, quantity: 2}}
  orc:
    hp: 6
    ac: 12
    at: [1, 0]
    money: 3 gp
    strikes: {axe: {attack: 12, damage: 1d8+6 slashing}, fist: {attack: 9, damage: 2 bludgeoning}}
    gear: {axe: {carried: held}, key: {carried: stowed}}
steps:
  - {do: act, actor: ana, action: take, target: orc, item: axe, expect: {refused: cannot-act}}
  - {do: act, actor: ana, action: take, target: orc, item: key, expect: {refused: invalid}}
  - {do: act, actor: ana, action: disarm, target: orc, dice: {d20: [5]}}
  - {do: strike, actor: orc, target: ana, with: axe, dice: {d20: [2]}, expect: {check.total: 12}}
  - {do: strike, actor: orc, target: ana, with: fist, dice: {d20: [2]}, expect: {check.total: 11}}
  - {do: act, actor: ana, action: disarm, target: orc, dice: {d20: [15]}, expect: {orc.gear.axe.carried: dropped, orc.gear.axe.at: [1, 0]}}
  - {do: strike, actor: orc, target: ana, with: axe, expect: {refused: cannot-act}}
  - {do: stride, actor: ana, to: [-1, 0]}
  - {do: strike, actor: ana, target: orc, dice: {d20: [10], d4: [4]}, expect: {orc.dead: true, ana.gear.knife.carried: worn, ana.gear.knife-2.at: [1, 0]}}
  - {do: act, actor: ana, action: loot, target: orc, expect: {refused: too-far}}
  - {do: stride, actor: ana, to: [0, 0]}
  - {do: act, actor: ana, action: take, item: knife-2, expect: {ana.gear.knife.quantity: 2, ana.gear.knife-2: null}}
  - {do: act, actor: ana, action: loot, target: orc, expect: {ana.money: 3 gp, ana.gear.key.carried: worn, orc.gear: {}}}
  - {do: act, actor: ana, action: draw, item: axe}
  - {do: add, creature: rat, sheet: {hp: 20, ac: 12}}
  # her own +8 and Strength, not the orc's numbers
  - {do: strike, actor: ana, target: rat, with: axe, dice: {d20: [10], d8: [3]}, expect: {check.total: 18, rat.hp: 15}}
  - {do: damage, target: ana, damage: 20 fire, expect: {ana.gear.axe.carried: dropped, ana.free_hands: 2}}
---
title: A shield that is an item blocks, breaks at half its Hit Points, and is repaired
ruleset: sf2e-compiled
creatures:
  ana:
    pc: true
    hp: 40
    ac: 15
    money: 5 credits
    reactions: [shield-block]
    skills: {crafting: 7}
    proficiencies: {crafting: expert}
    gear: {shield: {carried: held, price: 20 credits, shield: {ac: 2, hardness: 5, hp: 20, cover: true}}}
  orc: {hp: 20, ac: 15, strikes: {club: {attack: 10, damage: 17 bludgeoning}}}
steps:
  - {do: act, actor: ana, action: raise-a-shield, expect: {ana.ac: 17}}
  - {do: act, actor: ana, action: take-cover}
  - {do: strike, actor: orc, target: ana, dice: {d20: [10]}, expect: {check.dc: 19}}
  - {do: answer, actor: ana, choice: shield-block, expect: {ana.hp: 28, ana.shield_hp: 8, ana.ac: 15}}
  - {do: act, actor: ana, action: raise-a-shield, expect: {refused: cannot-act}}
  - {do: act, actor: ana, action: repair, item: shield, dice: {d20: [10]}, expect: {refused: no-resource}}
  - {do: item, target: ana, name: kit, item: {tools: [crafting]}}
  # 2d6 less Hardness; a tenth of the price each time
  - {do: act, actor: ana, action: repair, item: shield, dice: {d20: [1], d6: [4, 3]}, expect: {check.dc: 14, ana.shield_hp: 6, ana.money: 3 credits}}
  - {do: act, actor: ana, action: repair, item: shield, dice: {d20: [10]}, expect: {ana.shield_hp: 20, seconds: 1200}}
  - {do: act, actor: ana, action: raise-a-shield, expect: {ana.ac: 17}}
  - {do: damage, target: ana, item: shield, damage: 25 acid, expect: {ana.gear.shield: null, ana.ac: 15}}
---
title: Sealed armour gives a day of air for each level
ruleset: sf2e
creatures:
  ana: {pc: true, hp: 20, ac: 15, gear: {suit: {level: 2, armor: {ac: 1}}}}
  bo: {pc: true, hp: 20, ac: 15, gear: {hide: {traits: [exposed], armor: {ac: 1}}}}
steps:
  - {do: act, actor: bo, action: seal, expect: {refused: no-resource}}
  - {do: air, target: ana, breathing: false}
  - {do: pass_time, time: 2 rounds, expect: {ana.air: 3}}
  - {do: act, actor: ana, action: seal, expect: {ana.air: 5}}
  - {do: pass_time, time: 47 hours, expect: {ana.air: 5, ana.gear.suit.details: [0 of 2 days of air, level 2]}}
  - {do: pass_time, time: 1 hour, expect: {ana.air: 5}}
  - {do: pass_time, time: 2 rounds, expect: {ana.air: 3}}
  - {do: act, actor: ana, action: seal, expect: {refused: no-resource}}
  - {do: air, target: ana, breathing: true}
  - {do: act, actor: ana, action: recharge, expect: {ana.gear.suit.details.0: 2 of 2 days of air}}
---
title: An upgrade takes a slot and works only with its weapon; one sight to a weapon
ruleset: sf2e
creatures:
  ana:
    pc: true
    hp: 20
    ac: 15
    strikes: {gun: {attack: 7, damage: 3 fire, range: 60}, fist: {attack: 7, damage: 1 bludgeoning}}
    gear:
      gun: {carried: held, upgrade_slots: 2}
      frost: {upgrade: {fits: weapon}, extra_damage: [{damage: 2 cold}]}
      scope: {upgrade: {fits: weapon, part: sight}, modifiers: [{to: attack, type: circumstance, value: 1}]}
      dot: {upgrade: {fits: weapon, part: sight}}
      grip: {upgrade: {fits: weapon}}
      lining: {upgrade: {fits: armor}}
  orc: {hp: 50, ac: 15}
steps:
  - {do: act, actor: ana, action: install, item: lining, other_item: gun, expect: {refused: invalid}}
  - {do: act, actor: ana, action: install, item: scope, other_item: gun, expect: {seconds: 600, ana.gear.scope: null}}
  - {do: act, actor: ana, action: install, item: dot, other_item: gun, expect: {refused: invalid}}
  - {do: act, actor: ana, action: install, item: frost, other_item: gun}
  - {do: act, actor: ana, action: install, item: grip, other_item: gun, expect: {refused: invalid}}
  - {do: strike, actor: ana, target: orc, with: gun, dice: {d20: [10]}, expect: {check.total: 18, orc.hp: 45}}
  - {do: strike, actor: ana, target: orc, with: fist, dice: {d20: [10]}, expect: {check.total: 17, orc.hp: 44}}
  - {do: act, actor: ana, action: uninstall, item: gun, other_item: frost}
  - {do: strike, actor: ana, target: orc, with: gun, dice: {d20: [10]}, expect: {orc.hp: 41}}
---
title: Four augmentations at most, apexes aside, and one apex a day raises its attribute by 1 or to +4
ruleset: sf2e
creatures:
  doc: {pc: true, hp: 20, ac: 15, proficiencies: {medicine: master}}
  ana:
    pc: true
    level: 5
    hp: 50
    ac: 15
    fortitude: 8
    will: 9
    attributes: {con: 1, wis: 4}
    gear:
      a: {augmentation: {}, carried: implanted}
      b: {augmentation: {}, carried: implanted}
      c: {augmentation: {}, carried: implanted}
      d: {augmentation: {}, carried: implanted}
      legs: {level: 5, augmentation: {}, modifiers: [{to: speed, type: item, value: 5}]}
      heart: {augmentation: {apex: con}}
      mind: {augmentation: {apex: wis}}
steps:
  - {do: act, actor: ana, action: implant, item: heart, expect: {refused: cannot-act}}
  - {do: act, actor: doc, action: implant, target: ana, item: legs, expect: {refused: cannot-act}}
  - {do: act, actor: doc, action: extract, target: ana, item: a, expect: {seconds: 3600, ana.speed: 25}}
  - {do: act, actor: doc, action: implant, target: ana, item: legs, expect: {seconds: 10800, ana.speed: 30}}
  - {do: act, actor: doc, action: implant, target: ana, item: heart, expect: {ana.fortitude: 11, ana.max_hp: 65}}
  - {do: act, actor: doc, action: implant, target: ana, item: mind, expect: {ana.will: 9}}
  - {do: act, actor: ana, action: choose-apex, item: mind, expect: {ana.will: 9, ana.fortitude: 11}}
  - {do: rest, expect: {ana.will: 10, ana.fortitude: 8, ana.max_hp: 50, ana.hp: 50}}
---
title: A revised sheet keeps the damage, the effects and what was spent
ruleset: sf2e
creatures:
  ana: {pc: true, hp: 20, ac: 15, at: [2, 2], slots: {1: 2}, spells: {ward: {lasts: 1 hour, modifiers: [{to: ac, type: status, value: 1}]}}}
steps:
  - {do: cast, actor: ana, spell: ward}
  - {do: damage, target: ana, damage: 7 fire}
  - do: revise
    target: ana
    sheet: {pc: true, level: 2, hp: 28, ac: 16, slots: {1: 3, 2: 1}}
    expect: {ana.hp: 21, ana.max_hp: 28, ana.ac: 17, ana.slots: {"1": 2, "2": 1}, ana.at: [2, 2], ana.effects: [ward]}
---
title: A bow is held in one hand, and needs another free to shoot
ruleset: pf2e
creatures:
  ana: {pc: true, hp: 20, ac: 15, gear: {bow: {from: shortbow, carried: held}, arrows: {from: arrows}, torch: {from: torch}}}
  orc: {hp: 60, ac: 15}
steps:
  - {do: act, actor: ana, action: draw, item: torch, expect: {ana.free_hands: 0}}
  - {do: strike, actor: ana, target: orc, with: bow, expect: {refused: cannot-act}}
  - {do: act, actor: ana, action: stow, item: torch, expect: {ana.free_hands: 1}}
  - {do: strike, actor: ana, target: orc, with: bow, dice: {d20: [15], d6: [4]}, expect: {orc.hp: 56, ana.free_hands: 1}}
---
title: A torch in hand lights the dark, so that no flat check is needed
ruleset: pf2e
creatures:
  ana: {pc: true, hp: 20, ac: 15, at: [0, 0], gear: {torch: {from: torch}}, strikes: {fist: {attack: 5, damage: 3 bludgeoning}}}
  orc: {hp: 60, ac: 15, at: [1, 0], senses: [darkvision]}
steps:
  - {do: draw, light: dark}
  - {do: strike, actor: ana, target: orc, dice: {d20: [10]}, expect: {orc.hp: 60}}
  - {do: act, actor: ana, action: draw, item: torch}
  - {do: strike, actor: ana, target: orc, dice: {d20: [10]}, expect: {orc.hp: 57}}
---
title: In a battle form gear still helps saves and Hit Points, but not the form's numbers, and cannot be activated
ruleset: pf2e
creatures:
  ana:
    pc: true
    hp: 30
    ac: 18
    will: 7
    gear:
      mail: {armor: {ac: 2}, runes: {potency: 1, resilient: 1}}
      heart: {carried: implanted, augmentation: {apex: con}}
      potion: {from: healing-potion}
steps:
  - {do: effect, target: ana, name: bear, form: {battle: true, ac: 20}, expect: {ana.ac: 20, ana.will: 7, ana.max_hp: 30, ana.hp: 30}}
  - {do: act, actor: ana, action: potion, expect: {refused: cannot-act}}
---
title: A weapon's hit can give one of the item's forms
ruleset: pf2e
creatures:
  ana:
    pc: true
    hp: 30
    ac: 18
    gear:
      rod: {carried: held, weapon: {attack: 9, damage: 1 force, on_hit: {form: toad, lasts: 1 round}}, forms: {toad: {size: tiny}}}
  orc: {hp: 60, ac: 15}
steps:
  - {do: strike, actor: ana, target: orc, dice: {d20: [10]}, expect: {orc.size: tiny}}
---
title: Looting does not fetch what was thrown far away
ruleset: pf2e
creatures:
  ana: {pc: true, hp: 20, ac: 15, at: [0, 0]}
  orc: {hp: 5, ac: 15, at: [1, 0], gear: {axe: {carried: held, hands: 1}, spear: {carried: dropped, at: [9, 0]}}}
steps:
  - {do: damage, target: orc, damage: 5}
  - {do: act, actor: ana, action: loot, target: orc, expect: {ana.gear.axe.carried: worn, ana.gear.spear: null, orc.gear.spear.at: [9, 0]}}
---
title: Nothing passes to or from a summoned creature
ruleset: pf2e
creatures:
  ana:
    pc: true
    hp: 20
    ac: 15
    gear: {key: {}}
    spells: {call: {traits: [cantrip], summons: imp}}
    summons: {imp: {hp: 5, ac: 10, money: 9 gp, gear: {ruby: {}}}}
steps:
  - {do: cast, actor: ana, spell: call}
  - {do: act, actor: imp-1, action: give, target: ana, item: ruby, expect: {refused: cannot-act}}
  - {do: act, actor: imp-1, action: give, target: ana, money: 9 gp, expect: {refused: cannot-act}}
  - {do: act, actor: ana, action: give, target: imp-1, item: key, expect: {refused: cannot-act}}
  - {do: act, actor: imp-1, action: drop, item: ruby}
  - {do: act, actor: ana, action: take, target: imp-1, item: ruby, expect: {refused: cannot-act}}
---
title: Splitting a stack of two-dose vials, one of them started, leaves three doses
ruleset: pf2e
creatures:
  ana: {pc: true, hp: 20, ac: 15, gear: {vial: {traits: [consumable], charges: 2, quantity: 2, use: {temp_hp: 1}}}}
  bo: {pc: true, hp: 20, ac: 15}
steps:
  - {do: act, actor: ana, action: vial}
  - {do: act, actor: ana, action: give, target: bo, item: vial, quantity: 1, expect: {ana.gear.vial.details: [2 of 2 charges], bo.gear.vial.details: [1 of 2 charges]}}
---
title: Surgery needs a willing patient, and Repair the item in reach
ruleset: sf2e
creatures:
  ana: {pc: true, hp: 20, ac: 15, at: [0, 0], proficiencies: {medicine: master}}
  bo: {pc: true, hp: 20, ac: 15, at: [9, 0], gear: {bar: {hp: 10, current_hp: 4}}}
  orc: {hp: 20, ac: 15, at: [1, 0], gear: {eye: {carried: held, augmentation: {}}}}
steps:
  - {do: act, actor: ana, action: implant, target: orc, item: eye, expect: {refused: invalid}}
  - {do: act, actor: ana, action: repair, target: bo, item: bar, expect: {refused: too-far}}

title: A prepared spell is cast once for each slot that holds it, and a new choice waits for the rest
ruleset: sf2e
creatures:
  mage:
    pc: true
    hp: 20
    ac: 15
    casting: {book: {kind: prepared, tradition: arcane, dc: 19, slots: {1: 2, 2: 1}, prepared: {1: [spark, spark], 2: [spark]}}}
    spells:
      spark: {entry: book, save: reflex, basic: true, damage: 4 fire, heighten: {damage: 2 fire}}
      mend: {entry: book, heal: "5"}
  foe: {hp: 50, ac: 15}
steps:
  - {do: cast, actor: mage, spell: mend, expect: {refused: no-resource}}
  - {do: cast, actor: mage, spell: spark, targets: [foe], dice: {d20: [10]}, expect: {check.dc: 19, foe.hp: 46}}
  - {do: cast, actor: mage, spell: spark, targets: [foe], dice: {d20: [10]}, expect: {foe.hp: 42}}
  - {do: cast, actor: mage, spell: spark, rank: 1, targets: [foe], expect: {refused: no-resource}}
  - {do: cast, actor: mage, spell: spark, targets: [foe], dice: {d20: [10]}, expect: {foe.hp: 36}}
  - {do: prepare, actor: mage, spell: mend, expect: {refused: no-resource}}
  - {do: prepare, actor: mage, spell: spark, rank: 1, count: 1}
  - {do: prepare, actor: mage, spell: mend}
  - {do: cast, actor: mage, spell: mend, expect: {refused: no-resource}}
  - {do: rest, expect: {mage.castings: {"book:1:spark": 1, "book:2:spark": 1, "book:1:mend": 1}}}
---
title: A spell known at ranks 3 and 7 works at rank 3 from a slot of rank 5, unless it is a signature spell
ruleset: sf2e
creatures:
  mystic:
    pc: true
    hp: 20
    ac: 15
    slots: {2: 1, 5: 2, 7: 1}
    spells:
      wings: {rank: 2, known: [3, 7], damage: 3 fire, heighten: {damage: 1 fire}}
      favourite: {rank: 2, known: [3], signature: true, damage: 3 fire, heighten: {damage: 1 fire}}
  foe: {hp: 50, ac: 15}
steps:
  - {do: cast, actor: mystic, spell: wings, rank: 2, targets: [foe], expect: {refused: invalid}}
  - {do: cast, actor: mystic, spell: wings, rank: 5, targets: [foe], expect: {foe.hp: 46, mystic.slots.5: 1}}
  - {do: cast, actor: mystic, spell: wings, rank: 7, targets: [foe], expect: {foe.hp: 38}}
  - {do: cast, actor: mystic, spell: favourite, rank: 5, targets: [foe], expect: {foe.hp: 32}}
---
title: Innate and item spells come back with a rest, and a consumable's do not
ruleset: pf2e
creatures:
  hero:
    pc: true
    hp: 20
    ac: 15
    casting: {blood: {kind: innate, attack: 6}, scroll: {kind: consumable}}
    spells:
      ray: {entry: blood, uses: 1, known: [2], attack: true, damage: 3 cold, heighten: {damage: 3 cold}}
      ward: {entry: scroll, uses: 1, temp_hp: 5}
  foe: {hp: 50, ac: 15}
steps:
  - {do: cast, actor: hero, spell: ray, targets: [foe], dice: {d20: [9]}, expect: {check.total: 15, foe.hp: 44}}
  - {do: cast, actor: hero, spell: ray, targets: [foe], expect: {refused: no-resource}}
  - {do: cast, actor: hero, spell: ward, expect: {hero.temp_hp: 5}}
  - {do: rest, expect: {hero.castings: {"blood:ray": 1, "scroll:ward": 0}}}
---
title: Actions and fixed ranks change a spell, and its steps add to what they give
ruleset: pf2e
creatures:
  priest:
    pc: true
    hp: 20
    ac: 15
    at: [0, 0]
    initiative: 20
    slots: {1: 2, 2: 1, 4: 1}
    spells:
      mend: {actions: 1, range: touch, heal: "2", heighten: {heal: "2"}, by_actions: {2: {range: 30, heal: "10", heighten: {heal: "10"}}}}
      ward: {lasts: 1 minute, modifiers: [{to: ac, type: status, value: 1}], at_rank: {3: {modifiers: [{to: ac, type: status, value: 2}]}}}
  friend: {pc: true, hp: 50, current_hp: 1, ac: 15, at: [4, 0], initiative: 10}
steps:
  - {do: cast, actor: priest, spell: ward, expect: {priest.ac: 16}}
  - {do: cast, actor: priest, spell: ward, rank: 4, expect: {priest.ac: 17}}
  - do: start
  - {do: cast, actor: priest, spell: mend, targets: [friend], expect: {refused: too-far}}
  - {do: cast, actor: priest, spell: mend, actions: 3, targets: [friend], expect: {refused: invalid}}
  - {do: cast, actor: priest, spell: mend, actions: 2, rank: 2, targets: [friend], expect: {friend.hp: 21, priest.actions: 1}}
---
title: A summoned creature acts as it arrives and when Sustained, and goes when it is not
ruleset: pf2e
creatures:
  mage:
    pc: true
    hp: 20
    ac: 15
    at: [0, 0]
    initiative: 20
    slots: {1: 1}
    summons: {wisp: {hp: 6, ac: 14}}
    spells: {call: {actions: 3, range: 30, summons: wisp}}
  foe: {hp: 50, ac: 15, at: [3, 0], initiative: 10}
steps:
  - do: start
  - {do: cast, actor: mage, spell: call, to: [3, 0], expect: {refused: invalid}}
  - {do: cast, actor: mage, spell: call, to: [7, 0], expect: {refused: too-far}}
  - {do: cast, actor: mage, spell: call, to: [2, 0], expect: {wisp-1.at: [2, 0], wisp-1.actions: 2}}
  - {do: step, actor: wisp-1, to: [2, 1]}
  - do: end_turn
  - {do: end_turn, expect: {wisp-1.actions: 0}}
  - {do: sustain, actor: mage, spell: call, expect: {wisp-1.actions: 2}}
  - do: end_turn
  - {do: end_turn, expect: {wisp-1.hp: 6}}
  - do: end_turn
  - {do: heal, target: wisp-1, amount: 1, expect: {refused: invalid}}
---
title: Secondary casters add 2, take 4, and on a critical failure cost a degree too
ruleset: sf2e
creatures:
  leader:
    pc: true
    level: 3
    hp: 20
    ac: 15
    skills: {religion: 10}
    spells:
      hallow: {rank: 2, check: religion, ritual: {takes: 1 hour, secondary: [society, crafting]}, temp_hp: 5}
  smith: {pc: true, hp: 20, ac: 15, skills: {crafting: 9}}
  clerk: {pc: true, hp: 20, ac: 15, skills: {society: 9}}
steps:
  - {do: cast, actor: leader, spell: hallow, rank: 3, expect: {refused: cannot-act}}
  - {do: cast, actor: leader, spell: hallow, helpers: [smith, smith], expect: {refused: invalid}}
  - do: cast
    actor: leader
    spell: hallow
    dice: {d20: [20, 10, 12]}
    expect: {checks.0.actor: clerk, checks.0.dc: 19, checks.2.dc: 24, checks.2.total: 24, leader.temp_hp: 5, seconds: 3600}
  - do: undo
  - {do: cast, actor: leader, spell: hallow, dice: {d20: [1, 10, 19]}, expect: {checks.2.total: 25, checks.2.degree: failure}}
---
title: A battle form replaces Strikes and AC and bars spells, and takes its resistance along when it ends
ruleset: pf2e
creatures:
  druid:
    pc: true
    hp: 30
    ac: 15
    strikes: {staff: {attack: 4, damage: 2 bludgeoning}}
    forms: {bear: {battle: true, ac: 19, resistances: [{type: cold, value: 5}], strikes: {claw: {attack: 9, damage: 7 slashing}}}}
    spells: {shift: {traits: [cantrip, polymorph], lasts: 1 minute, form: bear}}
  foe: {hp: 50, ac: 15}
steps:
  - {do: cast, actor: druid, spell: shift, expect: {druid.ac: 19}}
  - {do: strike, actor: druid, target: foe, with: staff, expect: {refused: invalid}}
  - {do: strike, actor: druid, target: foe, dice: {d20: [6]}, expect: {foe.hp: 43}}
  - {do: cast, actor: druid, spell: shift, expect: {refused: cannot-act}}
  - {do: damage, target: druid, damage: 7 cold, expect: {druid.hp: 28}}
  - {do: pass_time, time: 1 minute, expect: {druid.ac: 15}}
  - {do: damage, target: druid, damage: 7 cold, expect: {druid.hp: 21}}
---
title: One stance replaces another, once a round; an aura follows its bearer
ruleset: pf2e
creatures:
  monk:
    pc: true
    hp: 30
    ac: 15
    at: [0, 0]
    initiative: 20
    abilities:
      crouch: {traits: [stance], modifiers: [{to: ac, type: circumstance, value: 2}]}
      rally: {traits: [stance], aura: {feet: 10, modifiers: [{to: ac, type: status, value: 1}]}}
  friend: {pc: true, hp: 30, ac: 15, at: [3, 0], initiative: 10}
steps:
  - {do: act, actor: monk, action: crouch, expect: {refused: cannot-act}}
  - do: start
  - {do: act, actor: monk, action: crouch, expect: {monk.ac: 17}}
  - {do: act, actor: monk, action: rally, expect: {refused: cannot-act}}
  - do: end_turn
  - do: end_turn
  - {do: act, actor: monk, action: rally, expect: {monk.ac: 16, friend.ac: 15}}
  - {do: step, actor: monk, to: [1, 0], expect: {friend.ac: 16}}
  - do: end_turn
  - {do: step, actor: friend, to: [4, 0], expect: {friend.ac: 15}}
  - {do: end, expect: {monk.ac: 15}}
---
title: A Strike is lost with the stance that lent it
ruleset: pf2e
creatures:
  a:
    hp: 30
    ac: 15
    pc: true
    current_hp: 2
    at: [0, 0]
    initiative: 20
    forms: {f: {strikes: {claw: {attack: 9, damage: 7 slashing}}}}
    abilities: {tiger: {form: f, traits: [stance]}}
  foe:
    hp: 30
    ac: 15
    at: [1, 0]
    initiative: 10
    abilities: {spines: {trigger: {events: [is-attacked], who: self, aim: other}, damage: 5 piercing}}
steps:
  - {do: start}
  - {do: act, actor: a, action: tiger}
  - {do: strike, actor: a, target: foe}
  - {do: answer, actor: foe, choice: spines, dice: {d20: [10]}, expect: {foe.hp: 30, a.hp: 0}}
---
title: A Strike is lost with the form that a reaction ends
ruleset: pf2e
creatures:
  a:
    hp: 30
    ac: 15
    pc: true
    at: [0, 0]
    initiative: 20
    forms: {f: {strikes: {spit: {attack: 9, range: 30, damage: 7 acid}}}}
    abilities: {grow: {form: f, ends_on: [damage]}}
  foe:
    hp: 30
    ac: 15
    at: [1, 0]
    initiative: 10
    reactions: [reactive-strike]
    strikes: {s: {attack: 9, damage: 3 slashing}}
steps:
  - {do: start}
  - {do: act, actor: a, action: grow}
  - {do: strike, actor: a, target: foe}
  - {do: answer, actor: foe, choice: reactive-strike, dice: {d20: [10, 10]}, expect: {foe.hp: 30, a.hp: 27}}
---
title: A form that ends on attacking still deals its damage
ruleset: pf2e
creatures:
  a:
    hp: 30
    ac: 15
    pc: true
    forms: {f: {strikes: {claw: {attack: 9, damage: 7 slashing}}}}
    abilities: {grow: {form: f, ends_on: [attacking]}}
  foe: {hp: 30, ac: 15}
steps:
  - {do: act, actor: a, action: grow}
  - {do: strike, actor: a, target: foe, dice: {d20: [10]}, expect: {foe.hp: 23, a.effects: []}}
---
title: A casting entry's DC serves for counteracting and for Escape
ruleset: pf2e
creatures:
  a: {hp: 30, ac: 15, pc: true, spell_attack: 5}
  w:
    hp: 30
    ac: 15
    casting: {book: {kind: innate, dc: 25}}
    spells: {hex: {entry: book, targets: 1, lasts: 1 minute, modifiers: [{to: ac, type: status, value: -1}]}, vine: {entry: book, attack: true, conditions: {immobilized: true}, lasts: 1 minute}}
steps:
  - {do: cast, actor: w, spell: hex, targets: [a]}
  - {do: counteract, actor: a, target: a, effect: hex, dice: {d20: [10]}, expect: {check.dc: 25}}
  - {do: cast, actor: w, spell: vine, targets: [a], dice: {d20: [10]}}
  - {do: act, actor: a, action: escape, dice: {d20: [5]}, expect: {check.dc: 25}}
---
title: A stage's damage does not wake whom that stage puts to sleep
ruleset: pf2e
creatures:
  a: {hp: 30, ac: 15, pc: true, initiative: 10, spell_attack: 10}
  foe: {hp: 30, ac: 15, initiative: 20}
steps:
  - {do: start}
  - {do: expose, target: a, affliction: {name: venom, traits: [poison], dc: 15, max_duration: 3 rounds, stages: [{damage: 2 poison, lasts: 1 round, conditions: {sickened: 1}}, {damage: 3 poison, conditions: {drained: 1, unconscious: true}, lasts: 1 round}]}, dice: {d20: [10]}}
  - {do: end_turn}
  - {do: end_turn, dice: {d20: [10]}, expect: {a.conditions.unconscious: true}}
---
title: An aura that ends while time passes helps no later save
ruleset: pf2e
creatures:
  ana:
    hp: 30
    ac: 15
    pc: true
    fortitude: 0
    abilities: {song: {lasts: 1 round, aura: {feet: 10, modifiers: [{to: saves, type: status, value: 5}]}}}
steps:
  - {do: expose, target: ana, affliction: {name: flu, dc: 15, stages: [{lasts: 1 day}, {lasts: 1 day}]}, dice: {d20: [10]}}
  - {do: act, actor: ana, action: song}
  - {do: pass_time, time: 1 day, dice: {d20: [10]}, expect: {check.total: 10, ana.afflictions: {flu: 2}}}
---
title: Of two auras of one name, the stronger that is near holds
ruleset: pf2e
creatures:
  ana: {hp: 30, ac: 15, pc: true, at: [0, 0]}
  big:
    hp: 30
    ac: 15
    pc: true
    at: [1, 0]
    abilities: {ward: {passive: true, aura: {feet: 10, modifiers: [{to: ac, type: status, value: 3}]}}}
  small:
    hp: 30
    ac: 15
    pc: true
    at: [0, 1]
    abilities: {ward: {passive: true, aura: {feet: 10, modifiers: [{to: ac, type: status, value: 1}]}}}
steps:
  - {do: stride, actor: big, to: [5, 0], expect: {ana.ac: 16}}
  - {do: stride, actor: small, to: [0, 5], expect: {ana.ac: 15}}
  - {do: stride, actor: small, to: [0, 1]}
  - {do: stride, actor: big, to: [1, 0], expect: {ana.ac: 18}}
---
title: Fear does not fade inside its aura, and the immune never feel it
ruleset: pf2e
creatures:
  ana: {hp: 30, ac: 15, pc: true, at: [0, 0], initiative: 20}
  golem: {hp: 30, ac: 15, pc: true, at: [0, 1], initiative: 15, immunities: [mental, fear]}
  foe:
    hp: 30
    ac: 15
    at: [1, 0]
    initiative: 10
    abilities: {dread: {passive: true, traits: [fear, mental], aura: {feet: 10, affects: enemies, conditions: {frightened: 1}}}}
steps:
  - {do: start}
  - {do: end_turn, expect: {ana.conditions: {frightened: 1}, golem.conditions: {}}}
---
title: A consumable's cantrip or ritual is used up too
ruleset: pf2e
creatures:
  a:
    hp: 30
    ac: 15
    pc: true
    level: 9
    skills: {arcana: 20}
    casting: {s: {kind: consumable}}
    spells: {card: {entry: s, uses: 1, traits: [cantrip], temp_hp: 2}, rite: {entry: s, uses: 1, check: arcana, ritual: {takes: 1 hour}}}
steps:
  - {do: cast, actor: a, spell: card}
  - {do: cast, actor: a, spell: card, expect: {refused: no-resource}}
  - {do: cast, actor: a, spell: rite, dice: {d20: [10]}, expect: {a.castings: {"s:card": 0, "s:rite": 0}}}
---
title: One Sustain serves one of two summons, and a slain one goes
ruleset: pf2e
creatures:
  m:
    hp: 30
    ac: 15
    pc: true
    at: [0, 0]
    initiative: 20
    slots: {1: 3}
    summons: {wisp: {hp: 6, ac: 14, strikes: {z: {attack: 5, damage: 2 fire}}}}
    spells: {call: {actions: 1, range: 30, summons: wisp}}
  foe: {hp: 30, ac: 15, at: [1, 0], initiative: 10}
steps:
  - {do: start}
  - {do: cast, actor: m, spell: call, to: [2, 0]}
  - {do: cast, actor: m, spell: call, to: [2, 1]}
  - {do: end_turn}
  - {do: end_turn}
  - {do: sustain, actor: m, spell: call, expect: {wisp-1.actions: 2, wisp-2.actions: 0}}
  - {do: damage, target: wisp-1, damage: 9 fire}
  - {do: adjust, target: wisp-1, hp: 1, expect: {refused: invalid}}
---
title: A spell that is a stance keeps a stance's limits
ruleset: pf2e
creatures:
  a:
    hp: 30
    ac: 15
    pc: true
    initiative: 3
    spells: {s: {actions: 1, traits: [cantrip, stance], modifiers: [{to: ac, type: status, value: 1}]}}
steps:
  - {do: cast, actor: a, spell: s, expect: {refused: cannot-act}}
  - {do: start}
  - {do: cast, actor: a, spell: s}
  - {do: cast, actor: a, spell: s, expect: {refused: cannot-act}}
---
title: A summons with nowhere to go, and a ritual with an unfit helper, are refused and spend nothing
ruleset: pf2e
map: {size: [9, 3]}
creatures:
  mage:
    pc: true
    hp: 20
    ac: 15
    at: [0, 0]
    slots: {1: 1}
    summons: {wisp: {hp: 6, ac: 14}}
    spells: {call: {summons: wisp}, rite: {check: arcana, ritual: {takes: 1 hour, secondary: [society]}}}
    abilities: {whistle: {range: 10, summons: wisp}}
  foe: {hp: 50, ac: 15, at: [8, 2]}
steps:
  - {do: cast, actor: mage, spell: call, to: [-1, 0], expect: {refused: invalid, mage.slots.1: 1}}
  - {do: act, actor: mage, action: whistle, to: [3, 0], expect: {refused: too-far}}
  - {do: cast, actor: mage, spell: rite, helpers: [foe], expect: {refused: cannot-act, seconds: 0}}
---
title: A creature that grows over the map's edge can walk back onto it
ruleset: pf2e
map: {size: [5, 5]}
creatures:
  druid: {pc: true, hp: 20, ac: 15, at: [4, 4], forms: {giant: {size: huge}}, abilities: {grow: {form: giant}}}
steps:
  - {do: act, actor: druid, action: grow}
  - {do: stride, actor: druid, to: [2, 2], expect: {druid.at: [2, 2]}}
---
title: A spell that lasts until daily preparations goes on for a slot, and a cost is paid from the purse
ruleset: sf2e
creatures:
  mage: {pc: true, hp: 20, ac: 15, money: 30 credits, slots: {1: 2}, spells: {ward: {lasts: daily, cost: 2 gp}}}
steps:
  - {do: extend, actor: mage, spell: ward, expect: {refused: invalid}}
  - {do: cast, actor: mage, spell: ward, expect: {mage.money: 10 credits}}
  - {do: cast, actor: mage, spell: ward, expect: {refused: no-resource}}
  - {do: extend, actor: mage, spell: ward}
  - {do: rest, expect: {mage.effects: [ward], mage.slots.1: 1}}
  - {do: rest, expect: {mage.effects: [], mage.slots.1: 2}}
---
title: A seat that rolls its own saves is asked for them, and may spend a Hero Point before the outcome lands
ruleset: sf2e
creatures:
  ana: {pc: true, hp: 40, ac: 15, reflex: 5, hero_points: 3}
  bo: {pc: true, hp: 40, ac: 15, reflex: 5, hero_points: 1}
  foe: {hp: 20, ac: 15, abilities: {blast: {save: reflex, dc: 15, basic: true, damage: 10 fire}}}
steps:
  - {do: prefer, actor: ana, own_saves: true}
  - {do: act, actor: foe, action: blast, targets: [ana, bo], expect: {prompts.0.choices: [roll, server]}}
  - {do: answer, actor: ana, choice: roll, dice: {d20: [3]}, expect: {prompts.0.choices: [hero-point, pass], checks: [], ana.hp: 40}}
  - {do: answer, actor: ana, choice: hero-point, dice: {d20: [12, 4]}, expect: {checks.0.total: 17, ana.hp: 35, bo.hp: 30, ana.hero_points: 2, prompts: []}}
  - {do: reroll, actor: ana, dice: {d20: [19]}, expect: {refused: invalid}}
  - {do: reroll, actor: bo, dice: {d20: [10]}, expect: {ana.hp: 35, ana.hero_points: 2, bo.hp: 35}}
  - {do: prefer, actor: ana, real_dice: true}
  - {do: act, actor: foe, action: blast, target: ana, dice: {d20: [4]}}
  - {do: answer, actor: ana, choice: pass, expect: {ana.hp: 25, ana.hero_points: 2}}
  - do: undo
  - {do: answer, actor: ana, choice: hero-point, expect: {prompts.0.choices: [roll, server]}}
  - {do: answer, actor: ana, choice: roll, dice: {d20: [10]}, expect: {ana.hp: 30, ana.hero_points: 1, prompts: []}}
  - {do: overrule, actor: ana, degree: critical-success, override: a gust, expect: {ana.hp: 35, ana.hero_points: 1, prompts: []}}
  - {do: prefer, actor: ana, reactions: {hero-point: always}}
  - {do: act, actor: foe, action: blast, target: ana, dice: {d20: [10]}, expect: {ana.hp: 30, ana.hero_points: 1}}
  - {do: act, actor: foe, action: blast, target: ana, dice: {d20: [9, 11]}, expect: {ana.hp: 25, ana.hero_points: 0}}

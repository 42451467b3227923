title: Until the start of its next turn is less than a round when it begins out of turn, or before the fight
ruleset: sf2e
creatures:
  foe: {hp: 20, ac: 15, initiative: 20}
  hero: {pc: true, hp: 20, ac: 15, initiative: 10}
steps:
  - {do: effect, name: early, target: hero, source: hero, lasts: source-turn-start}
  - {do: start, expect: {hero.effects: [early]}}
  - {do: effect, name: hasty, target: hero, source: hero, lasts: source-turn-start, modifiers: [{to: ac, type: status, value: 2}]}
  - {do: end_turn, expect: {round: 1, hero.effects: [], hero.ac: 15}}
---
title: The end of the target's next turn is not the end of the one that is running
ruleset: sf2e
creatures:
  hero: {pc: true, hp: 20, ac: 15, initiative: 20}
  foe: {hp: 20, ac: 15, initiative: 10}
steps:
  - do: start
  - {do: effect, name: next, target: hero, source: foe, lasts: target-turn-end}
  - {do: effect, name: now, target: hero, source: foe, lasts: this-turn}
  - {do: end_turn, expect: {hero.effects: [next]}}
  - {do: end_turn, expect: {hero.effects: [next]}}
  - {do: end_turn, expect: {hero.effects: []}}
---
title: A source that has left keeps its clocks, but not what it sustained or held
ruleset: sf2e
creatures:
  hero: {pc: true, hp: 20, ac: 15, initiative: 20}
  foe: {hp: 20, ac: 15, initiative: 15}
  other: {hp: 20, ac: 15, initiative: 10}
steps:
  - do: start
  - do: end_turn
  - {do: effect, name: hex, target: hero, lasts: 1 round}
  - {do: effect, name: chant, target: hero, lasts: sustained}
  - {do: effect, name: scar, target: hero, lasts: 2 rounds}
  - {do: gain, target: hero, condition: grabbed, source: foe}
  - do: end_turn
  - {do: remove, target: foe, expect: {hero.effects: [hex, scar], hero.conditions: {}}}
  - {do: end_turn, expect: {turn: hero, hero.effects: [hex, scar]}}
  - {do: end_turn, expect: {turn: other, hero.effects: [scar]}}
  - do: end
  - {do: start, dice: {d20: [10, 5]}, expect: {hero.effects: []}}
---
title: Minutes, hours and days run on one clock, and daily effects wait for a rest
ruleset: sf2e
creatures:
  hero: {pc: true, hp: 40, current_hp: 10, level: 4, attributes: {con: 3}, ac: 15}
steps:
  - {do: effect, name: minute, target: hero, lasts: 1 minute}
  - {do: effect, name: hour, target: hero, lasts: 2 hours}
  - {do: effect, name: day, target: hero, lasts: 1 day}
  - {do: effect, name: daily, target: hero, lasts: daily}
  - {do: effect, name: ever, target: hero, lasts: unlimited}
  - {do: pass_time, time: 9 rounds, expect: {hero.effects: [minute, hour, day, daily, ever], seconds: 54}}
  - {do: pass_time, time: 1 round, expect: {hero.effects: [hour, day, daily, ever]}}
  - {do: pass_time, time: 118 minutes, expect: {hero.effects: [hour, day, daily, ever]}}
  - {do: pass_time, time: 1 minute, expect: {hero.effects: [day, daily, ever]}}
  - {do: rest, expect: {hero.effects: [day, ever], hero.hp: 22}}  # 3 × 4
  - {do: pass_time, time: 365 days, expect: {hero.effects: [ever]}}
---
title: Persistent damage and fear play out after the fight
ruleset: sf2e
creatures:
  hero: {pc: true, hp: 20, ac: 15, conditions: {frightened: 2}}
steps:
  - {do: damage, target: hero, damage: 1d6 persistent acid}
  - {do: pass_time, time: 1 hour, dice: {d6: [2, 3, 4], d20: [3, 14, 15]}, expect: {hero.hp: 11, hero.persistent: [], hero.conditions: {}}}
---
title: Of two of one effect the higher rank stays, and on a tie the newer
ruleset: pf2e-legacy
creatures:
  hero: {pc: true, hp: 20, ac: 15}
steps:
  - {do: effect, name: ward, target: hero, rank: 4, lasts: 1 minute, modifiers: [{to: ac, type: untyped, value: 2}]}
  - {do: effect, name: ward, target: hero, rank: 1, lasts: 1 hour, modifiers: [{to: ac, type: untyped, value: 1}], expect: {hero.ac: 17}}
  - {do: effect, name: ward, target: hero, rank: 4, lasts: 2 minutes, modifiers: [{to: ac, type: untyped, value: 2}], expect: {hero.ac: 17, hero.effects: [ward]}}
  - {do: pass_time, time: 1 minute, expect: {hero.ac: 17}}
  - {do: pass_time, time: 1 minute, expect: {hero.ac: 15}}
---
title: An effect takes its conditions along, and Dismiss ends it for an action
ruleset: sf2e
creatures:
  hero: {pc: true, hp: 20, ac: 15, initiative: 20, slots: {1: 1}, spells: {bind: {lasts: 1 minute, conditions: {immobilized: true}}}}
  foe: {hp: 20, ac: 15, initiative: 10}
steps:
  - do: start
  - {do: cast, actor: hero, spell: bind, targets: [foe], expect: {foe.effects: [bind], foe.conditions: {immobilized: true}}}
  - {do: dismiss, actor: hero, spell: bind, expect: {foe.effects: [], foe.conditions: {}, hero.actions: 0}}

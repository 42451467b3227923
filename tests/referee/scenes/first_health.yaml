title: Dying costs 1 Resolve a turn, but not in the turn of dropping; with none left to lose, it dies
ruleset: sf1e
creatures:
  kit: {pc: true, hp: 11, rp: 1, eac: 10, kac: 10, initiative: 20}
  bot: {hp: 9, eac: 10, kac: 10, initiative: 10}
steps:
  - do: start
  - {do: damage, target: kit, damage: 11 fire, expect: {kit.conditions.dying: true, kit.conditions.unconscious: true}}
  - {do: end_turn, expect: {kit.rp: 1}}
  - do: end_turn
  - {do: end_turn, expect: {kit.rp: 0, kit.dead: false}}
  - do: end_turn
  - {do: end_turn, expect: {kit.dead: true}}
---
title: The round's first blow costs the dying 1 Resolve, as does each later one over half its Hit Points; damage undoes stability
ruleset: sf1e
creatures:
  bot: {hp: 9, eac: 10, kac: 10, initiative: 20, skills: {medicine: 0}}
  kit: {pc: true, hp: 20, rp: 12, eac: 10, kac: 10, initiative: 10}
steps:
  - do: start
  - {do: damage, target: kit, damage: 39 fire, expect: {kit.rp: 12, kit.dead: false}}
  - {do: damage, target: kit, damage: 1 fire, expect: {kit.rp: 11}}
  - {do: damage, target: kit, damage: 10 fire, expect: {kit.rp: 11}}
  - {do: damage, target: kit, damage: 11 fire, expect: {kit.rp: 10}}
  - {do: act, actor: bot, action: first-aid, target: kit, dice: {d20: [15]}, expect: {kit.conditions.stable: true, kit.conditions.dying: null}}
  - {do: damage, target: kit, damage: 1 fire, expect: {kit.conditions.stable: null, kit.conditions.dying: true}}
  - do: end_turn
  - {do: act, actor: kit, action: stabilize, expect: {kit.rp: 7, kit.conditions.stable: true}}
  - {do: act, actor: kit, action: stay-in-the-fight, expect: {refused: cannot-act}}
  - do: end_turn
  - do: end_turn
  - {do: act, actor: kit, action: stay-in-the-fight, expect: {kit.rp: 6, kit.hp: 1, kit.conditions: {prone: true}, kit.actions: 3}}
  - {do: damage, target: kit, damage: 5 fire}
  - {do: heal, target: kit, amount: 2, expect: {kit.hp: 2, kit.conditions: {prone: true}}}
  - {do: damage, target: kit, damage: 22 fire, expect: {kit.dead: true}}
---
title: A creature without Resolve dies at 0, unless the blow was nonlethal, which a lethal weapon deals at −4
ruleset: sf1e
creatures:
  kit: {pc: true, hp: 20, eac: 10, kac: 10, strikes: {blade: {attack: 5, damage: 30 slashing}}}
  a: {hp: 9, eac: 10, kac: 10}
  b: {hp: 9, eac: 10, kac: 10}
  boss: {hp: 20, rp: 3, eac: 10, kac: 10}
steps:
  - {do: strike, actor: kit, target: a, dice: {d20: [9]}, expect: {a.dead: true}}
  - {do: strike, actor: kit, target: b, nonlethal: true, dice: {d20: [9]}, expect: {check.total: 10, b.dead: false, b.conditions.stable: true}}
  - {do: strike, actor: kit, target: boss, dice: {d20: [9]}, expect: {boss.conditions.dying: true}}
---
title: Stable with no Resolve, an hourly Constitution check of 20 wakes it, and under 10 kills
ruleset: sf1e
creatures:
  kit: {pc: true, hp: 20, current_hp: 0, rp: 2, current_rp: 0, attributes: {con: 1, dex: 0}}
steps:
  - {do: pass_time, time: 1 hour, dice: {d20: [9]}, expect: {kit.hp: 0, kit.dead: false}}
  - {do: pass_time, time: 1 hour, dice: {d20: [8]}, expect: {kit.dead: true}}
  - do: undo
  - {do: pass_time, time: 1 hour, dice: {d20: [19]}, expect: {kit.hp: 1, kit.conditions.unconscious: null}}
---
title: Ten minutes and 1 Resolve restore Stamina; a night restores it, Resolve, and 1 Hit Point a level
ruleset: sf1e
creatures:
  kit: {pc: true, level: 3, hp: 20, current_hp: 5, sp: 18, current_sp: 2, rp: 4, current_rp: 1, eac: 10, kac: 10, conditions: {fatigued: true}}
steps:
  - {do: act, actor: kit, action: recover-stamina, expect: {kit.sp: 18, kit.rp: 0, kit.hp: 5, seconds: 600}}
  - {do: damage, target: kit, damage: 4 cold}
  - {do: act, actor: kit, action: recover-stamina, expect: {refused: no-resource}}
  - {do: rest, expect: {kit.sp: 18, kit.rp: 4, kit.hp: 8, kit.conditions: {}}}
---
title: Reduction stops kinetic damage once a blow, resistance its own type; vulnerability adds half; a fall is 1d6 for 10 feet
ruleset: sf1e
creatures:
  bot: {hp: 99, eac: 10, kac: 10, dr: {value: 5, except: [magic]}, resistances: [{type: cold, value: 3}], vulnerabilities: [sonic], immunities: [acid]}
steps:
  - {do: damage, target: bot, damage: [4 slashing, 4 piercing, 4 cold, 4 acid], expect: {bot.hp: 95}}
  - {do: damage, target: bot, damage: 4 slashing, traits: [magical], expect: {bot.hp: 91}}
  - {do: damage, target: bot, damage: 7 sonic, expect: {bot.hp: 81}}
  - {do: fall, target: bot, feet: 25, dice: {d6: [5, 6]}, expect: {bot.hp: 75, bot.conditions.prone: true}}
---
title: Only the worst bleeding counts, as the turn starts, until any healing
ruleset: sf1e
creatures:
  kit: {pc: true, hp: 30, sp: 2, eac: 10, kac: 10, initiative: 10, conditions: {bleeding: 3}}
steps:
  - {do: gain, target: kit, condition: bleeding, value: 5}
  - {do: gain, target: kit, condition: bleeding, value: 2}
  - {do: start, expect: {kit.sp: 0, kit.hp: 27}}
  - {do: heal, target: kit, amount: 1}
  - {do: end_turn, expect: {kit.hp: 28, kit.conditions: {}}}
---
title: Burning adds up; the save is against 10 + its damage, with +2 for each earlier try
ruleset: sf1e
creatures:
  kit: {pc: true, hp: 40, eac: 10, kac: 10, reflex: 0, initiative: 10, conditions: {burning: 2}}
  bot: {hp: 9, eac: 10, kac: 10, initiative: 5}
steps:
  - {do: damage, target: kit, damage: 1d6 persistent fire}
  - {do: start, dice: {d6: [4]}, expect: {kit.hp: 34}}
  - {do: end_turn, dice: {d20: [15]}, expect: {check.dc: 16, check.degree: failure}}
  - {do: end_turn, dice: {d6: [1]}, expect: {kit.hp: 31}}
  - {do: act, actor: kit, action: smother, dice: {d20: [6]}, expect: {check.total: 12, check.dc: 13}}
  - {do: end_turn, dice: {d20: [9]}, expect: {check.total: 13, kit.conditions: {}}}
---
title: The conditions' penalties
ruleset: sf1e
creatures:
  kit:
    pc: true
    hp: 40
    eac: 20
    kac: 20
    reflex: 0
    will: 0
    strikes: {blade: {attack: 10, damage: 1d4+9 slashing}, gun: {attack: 10, damage: 1d4+9 fire, range: 30}}
  bot: {hp: 900, eac: 1, kac: 1, strikes: {blade: {attack: 0, damage: 1 slashing}, gun: {attack: 0, damage: 1 fire, range: 30}}}
steps:
  - {do: gain, target: kit, condition: fatigued, expect: {kit.eac: 19, kit.reflex: -1, kit.will: 0, kit.speed: 30}}
  - {do: gain, target: kit, condition: fatigued, expect: {kit.conditions: {exhausted: true}, kit.kac: 17, kit.speed: 15}}
  - {do: strike, actor: kit, target: bot, with: blade, dice: {d20: [10], d4: [1]}, expect: {check.total: 17, bot.hp: 893}}
  - {do: strike, actor: kit, target: bot, with: gun, dice: {d20: [10], d4: [1]}, expect: {bot.hp: 883}}
  - do: rest
  - {do: effect, target: kit, name: x, conditions: {sickened: true, off-target: true, dazzled: true}}
  - {do: strike, actor: kit, target: bot, with: gun, dice: {d20: [10], d4: [1]}, expect: {check.total: 15, bot.hp: 875, kit.will: -2}}
  - {do: effect, target: kit, name: x, conditions: {entangled: true, frightened: true}, expect: {kit.eac: 18, kit.reflex: -4, kit.speed: 15}}
  - {do: effect, target: kit, name: x, conditions: {prone: true}}
  - {do: strike, actor: kit, target: bot, with: blade, dice: {d20: [10], d4: [1]}, expect: {check.total: 16}}
  - {do: strike, actor: bot, target: kit, with: blade, dice: {d20: [2]}, expect: {check.dc: 16}}
  - {do: strike, actor: bot, target: kit, with: gun, dice: {d20: [2]}, expect: {check.dc: 24}}
  - {do: gain, target: kit, condition: dazed}
  - {do: strike, actor: kit, target: bot, with: gun, expect: {refused: cannot-act}}
---
title: An effect of 2 rounds ends just before the count on which it began
ruleset: sf1e
creatures:
  kit: {pc: true, hp: 9, eac: 10, kac: 10, initiative: 20}
  bot: {hp: 9, eac: 10, kac: 10, initiative: 10}
steps:
  - do: start
  - {do: gain, target: bot, condition: shaken, lasts: 2 rounds}
  - do: end_turn
  - do: end_turn
  - {do: end_turn, expect: {bot.conditions.shaken: true}}
  - {do: end_turn, expect: {bot.conditions: {}}}
---
title: Ability damage is −1 for every 2 points and heals by night; drain lowers the score; negative levels kill at the level
ruleset: sf1e
creatures:
  kit: {pc: true, level: 3, hp: 20, sp: 21, rp: 4, scores: {str: 10, dex: 15, con: 12}, key_ability: dex}
steps:
  - {do: gain, target: kit, condition: dex-damage, value: 1, expect: {kit.eac: 12}}
  - {do: gain, target: kit, condition: dex-damage, value: 3, expect: {kit.eac: 10, kit.reflex: 0, kit.rp: 2}}
  - {do: rest, expect: {kit.conditions.dexterity-damage: 3, kit.eac: 11}}
  - {do: gain, target: kit, condition: con-drain, value: 1, expect: {kit.fortitude: 0, kit.max_sp: 18, kit.sp: 18}}
  - {do: gain, target: kit, condition: str-damage, value: 10, expect: {kit.conditions.unconscious: true}}
  - {do: rest, expect: {kit.conditions.unconscious: null, kit.conditions.constitution-drain: 1}}
  - {do: gain, target: kit, condition: negative-levels, value: 2, expect: {kit.max_hp: 10, kit.hp: 10, kit.will: -2}}
  - {do: gain, target: kit, condition: negative-levels, value: 1, expect: {kit.dead: true}}
---
title: A poison takes DC − 10 Hit Points whatever the save, goes down its track, and is slept off two nights a step
ruleset: sf1e
creatures:
  kit: {pc: true, hp: 30, sp: 9, eac: 10, kac: 10, fortitude: 0, will: 0}
steps:
  - {do: expose, target: kit, affliction: &moss {name: moss, dc: 14, track: wisdom, frequency: 1 round, max_duration: 6 rounds, cure: 2}, dice: {d20: [14]}, expect: {kit.hp: 26, kit.sp: 9, kit.afflictions: {}}}
  - {do: expose, target: kit, affliction: *moss, dice: {d20: [2]}, expect: {kit.hp: 22, kit.afflictions.moss: 1, kit.will: -2}}
  - {do: pass_time, time: 2 rounds, dice: {d20: [14, 13]}, expect: {kit.afflictions.moss: 2, kit.will: -4}}
  - {do: pass_time, time: 1 minute, dice: {d20: [14, 14]}, expect: {kit.afflictions.moss: 2}}
  - {do: rest, expect: {kit.afflictions.moss: 2}}
  - {do: rest, expect: {kit.afflictions.moss: 1}}
  - do: rest
  - {do: rest, expect: {kit.afflictions: {}, kit.will: 0}}
---
title: A disease starts latent, and each cure is one step back; its end state needs no more saves
ruleset: sf1e
creatures:
  kit: {pc: true, hp: 30, eac: 10, kac: 10, fortitude: 0}
steps:
  - {do: expose, target: kit, affliction: {name: ague, dc: 12, track: physical, frequency: 1 day, end_state: impaired}, dice: {d20: [2]}, expect: {kit.hp: 30, kit.conditions: {}}}
  - {do: pass_time, time: 1 day, dice: {d20: [2]}, expect: {kit.conditions: {sickened: true, fatigued: true}}}
  - {do: pass_time, time: 2 days, dice: {d20: [14, 12]}, expect: {kit.afflictions: {}}}
  - do: undo
  - {do: pass_time, time: 9 days, dice: {d20: [13]}, expect: {kit.afflictions.ague: 3, kit.conditions.exhausted: true}}

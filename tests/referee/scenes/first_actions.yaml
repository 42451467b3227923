title: A turn is a standard, a move and a swift action, or a full one; a larger action trades for a smaller
ruleset: sf1e
creatures:
  kit: {pc: true, hp: 11, eac: 10, kac: 10, initiative: 20, strikes: {blade: {attack: 0, damage: 1 slashing}}, abilities: {wink: {takes: swift}}}
  bot: {hp: 40, eac: 10, kac: 10, initiative: 10}
steps:
  - {do: start, expect: {kit.action_types: [standard, move, swift]}}
  - {do: act, actor: kit, action: wink}
  - {do: act, actor: kit, action: full-attack, target: bot, expect: {refused: no-actions}}
  - {do: act, actor: kit, action: wink, expect: {kit.action_types: [standard]}}
  - {do: stride, actor: kit, expect: {kit.actions: 0}}
  - do: end_turn
  - do: end_turn
  - {do: strike, actor: kit, target: bot, dice: {d20: [2]}}
  - {do: step, actor: kit, expect: {kit.action_types: [swift]}}
  - {do: stride, actor: kit, expect: {refused: no-actions}}
---
title: Staggered has one large action, and nauseated only a move
ruleset: sf1e
creatures:
  kit: {pc: true, hp: 11, eac: 10, kac: 10, initiative: 20}
steps:
  - do: start
  - {do: stride, actor: kit}
  - {do: gain, target: kit, condition: staggered, expect: {kit.action_types: [swift]}}
  - {do: end_turn, expect: {kit.action_types: [standard, swift]}}
  - {do: gain, target: kit, condition: nauseated, expect: {kit.action_types: [move]}}
---
title: Ties in initiative go to the higher modifier, and then to a roll
ruleset: sf1e
creatures:
  slow: {pc: true, hp: 9, attributes: {dex: 1}}
  twin: {hp: 9, eac: 10, kac: 10, initiative_bonus: 1}
  quick: {hp: 9, eac: 10, kac: 10, initiative_bonus: 4}
steps:
  - {do: start, dice: {d20: [13, 13, 10, 5, 6]}, expect: {order: [quick, twin, slow]}}
---
title: The surprised are flat-footed and sit out a round in which the others have half a turn
ruleset: sf1e
creatures:
  kit: {pc: true, hp: 11, eac: 12, kac: 14, initiative: 20}
  bot: {hp: 40, eac: 10, kac: 10, initiative: 10}
steps:
  - {do: start, surprised: [kit], expect: {turn: bot, bot.action_types: [standard, swift], kit.eac: 10, kit.conditions.flat-footed: true}}
  - {do: end_turn, expect: {turn: kit, kit.actions: 3, kit.eac: 12}}
  - {do: end_turn, expect: {bot.actions: 3}}
---
title: A readied attack follows its trigger, keeps the reaction and moves the initiative; a delayer keeps its reaction too
ruleset: sf1e
creatures:
  kit: {pc: true, hp: 11, eac: 10, kac: 10, initiative: 20, strikes: {gun: {attack: 5, damage: 9 fire, range: 30}}}
  ona: {pc: true, hp: 11, eac: 10, kac: 10, initiative: 15}
  bot: {hp: 9, eac: 10, kac: 10, initiative: 10, strikes: {gun: {attack: 5, damage: 3 fire, range: 30}}}
steps:
  - do: start
  - {do: ready, actor: kit, action: {do: act, actor: kit, action: full-attack, target: bot}, expect: {refused: invalid}}
  - {do: ready, actor: kit, action: {do: strike, actor: kit, target: bot}, trigger: {events: [shoots]}, expect: {turn: kit, kit.action_types: [move, swift]}}
  - do: end_turn
  - do: end_turn
  - {do: strike, actor: bot, target: ona, expect: {prompts.0.actor: kit}}
  - {do: answer, actor: kit, choice: readied, dice: {d20: [10, 10]}, expect: {ona.hp: 8, bot.dead: true, kit.reaction: true, order.0: ona, order.1: kit}}
  - {do: end_turn, expect: {turn: ona}}
  - {do: delay, actor: ona, expect: {turn: kit, ona.reaction: true}}
---
title: A full attack may take two targets and two weapons, and needs the ammunition for both
ruleset: sf1e
creatures:
  kit:
    pc: true
    hp: 11
    eac: 10
    kac: 10
    strikes:
      gun: {attack: 6, damage: 2 fire, range: 30, magazine: 2}
      blade: {attack: 4, damage: 3 slashing}
      maul: {attack: 4, damage: 9 bludgeoning, traits: [unwieldy]}
  a: {hp: 9, eac: 10, kac: 10}
  b: {hp: 9, eac: 10, kac: 10}
steps:
  - {do: act, actor: kit, action: full-attack, target: a, with: gun, second_target: b, second_with: blade, dice: {d20: [8, 10]}, expect: {checks.0.total: 10, check.total: 10, a.hp: 7, b.hp: 6, kit.ammo.gun: 1}}
  - {do: act, actor: kit, action: full-attack, target: a, with: gun, dice: {d20: [8, 8]}, expect: {refused: no-resource}}
  - {do: act, actor: kit, action: full-attack, target: a, with: maul, dice: {d20: [8, 8]}, expect: {refused: cannot-act}}
  - {do: act, actor: kit, action: reload, expect: {kit.ammo.gun: 2}}
---
title: A charge goes 10 feet to double speed in a line, at −2 to hit and to AC; fighting defensively is −4 and +2
ruleset: sf1e
creatures:
  kit: {pc: true, hp: 11, eac: 12, kac: 14, initiative: 20, at: [0, 0], strikes: {blade: {attack: 5, damage: 3 slashing}}}
  near: {hp: 9, eac: 10, kac: 10, initiative: 3, at: [0, 2]}
  bot: {hp: 9, eac: 10, kac: 10, initiative: 2, at: [13, 0], strikes: {fist: {attack: 5, damage: 1 bludgeoning}}}
  far: {hp: 9, eac: 10, kac: 10, initiative: 1, at: [-14, 0]}
steps:
  - do: start
  - {do: act, actor: kit, action: charge, target: near, dice: {d20: [7]}, expect: {refused: too-far}}
  - {do: act, actor: kit, action: charge, target: far, dice: {d20: [7]}, expect: {refused: too-far}}
  - {do: act, actor: kit, action: charge, target: bot, dice: {d20: [7]}, expect: {kit.at: [12, 0], check.total: 10, bot.hp: 6, kit.kac: 12, kit.actions: 0}}
  - do: end_turn
  - do: end_turn
  - {do: act, actor: bot, action: fight-defensively, target: kit, dice: {d20: [10]}, expect: {check.total: 11, check.dc: 12, bot.eac: 12, bot.action_types: [move, swift]}}
  - do: end_turn
  - {do: end_turn, expect: {kit.kac: 14, bot.eac: 12}}
  - {do: act, actor: kit, action: fight-defensively}
  - {do: act, actor: kit, action: full-attack, target: bot, dice: {d20: [10, 10]}, expect: {check.total: 7, kit.kac: 16}}
---
title: Covering fire guards an ally against one attack, and harrying fire helps one ally's
ruleset: sf1e
creatures:
  kit: {pc: true, hp: 11, eac: 10, kac: 10, strikes: {gun: {attack: 5, damage: 1 fire, range: 30, magazine: 9}}}
  ona: {pc: true, hp: 11, eac: 10, kac: 10, strikes: {gun: {attack: 0, damage: 1 fire, range: 30}}}
  bot: {hp: 9, eac: 30, kac: 30, strikes: {gun: {attack: 0, damage: 1 fire, range: 30}}}
steps:
  - {do: act, actor: kit, action: covering-fire, target: ona, dice: {d20: [9]}, expect: {check.dc: 15, ona.eac: 10, kit.ammo.gun: 8}}
  - {do: act, actor: kit, action: covering-fire, target: ona, dice: {d20: [10]}, expect: {ona.eac: 12}}
  - {do: strike, actor: bot, target: ona, dice: {d20: [11]}, expect: {check.dc: 12, ona.eac: 10}}
  - {do: act, actor: kit, action: harrying-fire, target: bot, dice: {d20: [10]}}
  - {do: strike, actor: kit, target: bot, dice: {d20: [10]}, expect: {check.total: 15}}
  - {do: strike, actor: ona, target: bot, dice: {d20: [10]}, expect: {check.total: 12}}
  - {do: strike, actor: ona, target: bot, dice: {d20: [10]}, expect: {check.total: 10}}
---
title: Maneuvers go against KAC + 8, and a grapple pins at + 13
ruleset: sf1e
creatures:
  kit: {pc: true, hp: 11, bab: 4, attributes: {str: 4, dex: 0}, at: [0, 0], strikes: {blade: {damage: 1d8 slashing}}}
  bot: {hp: 40, eac: 5, kac: 10, at: [1, 0], skills: {acrobatics: 2}, gear: {gun: {carried: held}, plate: {hp: 20, hardness: 2}}}
steps:
  - {do: act, actor: kit, action: trip, target: bot, dice: {d20: [9]}, expect: {check.total: 17, check.dc: 18, bot.conditions: {}}}
  - {do: act, actor: kit, action: trip, target: bot, dice: {d20: [10]}, expect: {bot.conditions.prone: true}}
  - {do: act, actor: bot, action: stand}
  - {do: act, actor: kit, action: disarm, target: bot, dice: {d20: [10]}, expect: {bot.gear.gun.carried: dropped}}
  - {do: act, actor: kit, action: dirty-trick, target: bot, condition: shaken, dice: {d20: [15]}, expect: {bot.conditions.shaken: true}}
  - {do: pass_time, time: 1 round, expect: {bot.conditions.shaken: true}}
  - {do: act, actor: bot, action: shake-off, expect: {bot.conditions: {}}}
  - {do: act, actor: kit, action: grapple, target: bot, dice: {d20: [14]}, expect: {bot.conditions.grappled: true, bot.kac: 8}}
  - {do: stride, actor: bot, to: [2, 0], expect: {refused: cannot-act}}
  - {do: act, actor: kit, action: grapple, target: bot, dice: {d20: [13]}, expect: {bot.conditions.pinned: true, bot.kac: 4}}
  - {do: act, actor: bot, action: escape, dice: {d20: [19]}, expect: {check.dc: 20, check.total: 17, bot.conditions.pinned: true}}
  - {do: act, actor: kit, action: release, expect: {bot.conditions: {}}}
  - {do: act, actor: kit, action: reposition, target: bot, to: [1, 1], dice: {d20: [10]}, expect: {bot.at: [1, 1]}}
  - {do: act, actor: kit, action: bull-rush, target: bot, dice: {d20: [15]}, expect: {bot.at: [2, 2]}}
---
title: Sunder deals the weapon's damage to an item; Acrobatics slips a grapple
ruleset: sf1e
creatures:
  kit: {pc: true, hp: 11, bab: 4, attributes: {str: 4, dex: 0}, strikes: {blade: {damage: 1d8 slashing}}}
  bot: {hp: 40, eac: 5, kac: 10, skills: {acrobatics: 5}, gear: {gun: {carried: held, hp: 20, hardness: 2}}}
steps:
  - {do: act, actor: kit, action: sunder, target: bot, dice: {d20: [10], d8: [3]}, expect: {bot.gear.gun.details: ["Hardness 2, 15 of 20 HP"], bot.hp: 40}}
  - {do: act, actor: kit, action: grapple, target: bot, dice: {d20: [10]}}
  - {do: act, actor: bot, action: escape, dice: {d20: [15]}, expect: {check.total: 20, bot.conditions: {}}}
---
title: Demoralize and Feint go against 15 + 1½ × CR, or 10 and the skill
ruleset: sf1e
creatures:
  kit: {pc: true, hp: 11, eac: 10, kac: 10, skills: {intimidate: 10, bluff: 10}, strikes: {blade: {attack: 0, damage: 1 slashing}}}
  bot: {cr: 3, hp: 40, eac: 15, kac: 15, skills: {sense-motive: 12}}
steps:
  - {do: act, actor: kit, action: demoralize, target: bot, dice: {d20: [9]}, expect: {check.dc: 19, bot.conditions.shaken: true}}
  - {do: pass_time, time: 1 round, expect: {bot.conditions: {}}}
  - {do: act, actor: kit, action: feint, target: bot, dice: {d20: [12]}, expect: {check.dc: 22, bot.kac: 15}}
  - {do: strike, actor: kit, target: bot, dice: {d20: [2]}, expect: {check.dc: 13}}
  - {do: strike, actor: kit, target: bot, dice: {d20: [2]}, expect: {check.dc: 15}}
---
title: Leaving a threatened square, shooting and casting provoke first; a guarded step, standing up and a withdrawal don't
ruleset: sf1e
creatures:
  bot: {hp: 40, eac: 10, kac: 10, initiative: 20, at: [0, 0], reactions: [attack-of-opportunity], strikes: {claw: {attack: 5, damage: 3 slashing}}}
  kit:
    pc: true
    hp: 30
    sp: 9
    eac: 10
    kac: 10
    initiative: 10
    at: [1, 0]
    conditions: {prone: true}
    spell_dc: 15
    slots: {1: 2}
    spells: {zap: {damage: 5 fire, range: 30}}
    strikes: {gun: {attack: 5, damage: 1 fire, range: 30}}
steps:
  - do: start
  - do: end_turn
  - {do: act, actor: kit, action: stand, expect: {prompts: []}}
  - {do: cast, actor: kit, spell: zap, targets: [bot], expect: {prompts.0.actor: bot}}
  - {do: answer, actor: bot, choice: attack-of-opportunity, dice: {d20: [10]}, expect: {kit.sp: 6, bot.hp: 40, kit.slots.1: 1, bot.reaction: false}}
  - do: end_turn
  - do: end_turn
  - {do: strike, actor: kit, target: bot, expect: {prompts.0.actor: bot}}
  - {do: answer, actor: bot, choice: pass, dice: {d20: [10]}, expect: {bot.hp: 39}}
  - {do: step, actor: kit, to: [1, 1], expect: {prompts: []}}
  - do: end_turn
  - do: end_turn
  - {do: stride, actor: kit, to: [3, 1], expect: {prompts.0.actor: bot, kit.at: [1, 1]}}
  - do: undo
  - {do: act, actor: kit, action: withdraw, path: [[0, 1], [-1, 2]], expect: {prompts.0.actor: bot, kit.at: [0, 1]}}
  - do: undo
  - {do: act, actor: kit, action: withdraw, to: [13, 1], expect: {prompts: [], kit.at: [13, 1]}}
  - do: end_turn
  - do: end_turn
  - {do: act, actor: kit, action: run, to: [38, 1], expect: {refused: too-far}}
  - {do: act, actor: kit, action: run, to: [37, 1], expect: {kit.at: [37, 1], kit.conditions.flat-footed: true}}
---
title: Nobody reacts before their first turn, while flat-footed or in total defense
ruleset: sf1e
creatures:
  kit: {pc: true, hp: 30, eac: 10, kac: 10, initiative: 20, strikes: {gun: {attack: 0, damage: 1 fire, range: 30}}, at: [0, 0]}
  bot: {hp: 40, eac: 10, kac: 10, initiative: 10, at: [1, 0], reactions: [attack-of-opportunity], strikes: {claw: {attack: 5, damage: 3 slashing}}}
steps:
  - do: start
  - {do: strike, actor: kit, target: bot, dice: {d20: [2]}, expect: {prompts: []}}
  - do: end_turn
  - {do: act, actor: bot, action: total-defense}
  - do: end_turn
  - {do: strike, actor: kit, target: bot, dice: {d20: [2]}, expect: {prompts: [], check.dc: 14}}
  - do: end_turn
  - {do: gain, target: bot, condition: flat-footed}
  - do: end_turn
  - {do: strike, actor: kit, target: bot, dice: {d20: [2]}, expect: {prompts: [], check.dc: 8}}
---
title: Flanking is +2 to melee attacks; cover is +4 AC; concealment is a miss chance after a hit
ruleset: sf1e
creatures:
  kit: {pc: true, hp: 30, eac: 10, kac: 10, at: [0, 0], strikes: {blade: {attack: 0, damage: 1 slashing}, gun: {attack: 0, damage: 1 fire, range: 30}}}
  ona: {pc: true, hp: 30, eac: 10, kac: 10, at: [2, 0], strikes: {blade: {attack: 0, damage: 1 slashing}}}
  bot: {hp: 40, eac: 10, kac: 10, at: [1, 0]}
  far: {hp: 40, eac: 10, kac: 10, at: [5, 0]}
steps:
  - {do: strike, actor: kit, target: bot, with: blade, dice: {d20: [2]}, expect: {check.total: 4, check.dc: 10}}
  - {do: strike, actor: kit, target: bot, with: gun, dice: {d20: [2]}, expect: {check.total: 2}}
  - {do: strike, actor: kit, target: far, with: gun, dice: {d20: [2]}, expect: {check.dc: 14}}
  - {do: strike, actor: kit, target: far, with: gun, cover: partial, dice: {d20: [2]}, expect: {check.dc: 12}}
  - {do: gain, target: bot, condition: concealed}
  - {do: strike, actor: kit, target: bot, with: gun, dice: {d20: [20], d100: [20]}, expect: {bot.hp: 40}}
  - {do: strike, actor: kit, target: bot, with: gun, dice: {d20: [15], d100: [21]}, expect: {bot.hp: 39}}
  - {do: gain, target: bot, condition: hidden}
  - {do: strike, actor: kit, target: bot, with: gun, dice: {d20: [15], d100: [50]}, expect: {bot.hp: 39}}
  - {do: strike, actor: kit, target: bot, with: gun, dice: {d20: [15], d100: [51]}, expect: {bot.hp: 38}}
---
title: Critical effects, at DC 10 + half the item's level + the attack's ability; a spell's critical hit is rolled twice too
ruleset: sf1e
creatures:
  kit:
    pc: true
    hp: 30
    bab: 1
    attributes: {str: 2, dex: 0}
    at: [0, 0]
    strikes:
      maul: {damage: 1 bludgeoning, level: 5, critical: staggered}
      saw: {damage: 1 slashing, level: 2, critical: wound}
      coil: {damage: 1 electricity, critical: arc 1d4}
      torch: {damage: 1 fire, critical: burn 1d4}
    spells: {ray: {rank: 0, attack: true, range: 30, damage: 1d6 cold}}
  bot: {hp: 90, eac: 10, kac: 12, fortitude: 0, at: [1, 0]}
  other: {hp: 9, eac: 10, kac: 10, at: [3, 0]}
steps:
  - {do: strike, actor: kit, target: bot, with: maul, dice: {d20: [20, 13]}, expect: {check.dc: 14, bot.hp: 84, bot.conditions.staggered: true}}
  - {do: strike, actor: kit, target: bot, with: saw, dice: {d20: [20, 14, 12]}, expect: {check.dc: 13, bot.speed: 20}}
  - {do: strike, actor: kit, target: bot, with: coil, dice: {d20: [20], d4: [3]}, expect: {other.hp: 6}}
  - {do: strike, actor: kit, target: bot, with: torch, dice: {d20: [20]}, expect: {bot.conditions.burning: true, bot.hp: 66}}
  - {do: cast, actor: kit, spell: ray, targets: [bot], dice: {d20: [20], d6: [1, 4]}, expect: {check.dc: 10, check.total: 21, bot.hp: 61}}
---
title: A coup de grace is a critical hit, and then a save or death
ruleset: sf1e
creatures:
  kit: {pc: true, level: 4, hp: 30, eac: 10, kac: 10, strikes: {blade: {attack: 0, damage: 1d4 slashing}}}
  bot: {hp: 90, eac: 10, kac: 10, fortitude: 0}
steps:
  - {do: act, actor: kit, action: coup-de-grace, target: bot, expect: {refused: cannot-act}}
  - {do: gain, target: bot, condition: helpless}
  - {do: act, actor: kit, action: coup-de-grace, target: bot, dice: {d4: [1, 2], d20: [14]}, expect: {bot.hp: 87, check.dc: 14}}
  - {do: act, actor: kit, action: coup-de-grace, target: bot, dice: {d4: [1, 2], d20: [13]}, expect: {bot.dead: true}}

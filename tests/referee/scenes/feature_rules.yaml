title: A rule can ask what its creature rolled for initiative, also after a Delay
ruleset: pf2e
creatures:
  ana: &rogue
    hp: 20
    ac: 15
    side: party
    initiative: 20
    strikes: {knife: {attack: 0, damage: 1 piercing}}
    abilities: {ambush: {passive: true, rules: [{rule: off-guard, who: target, when: "initiative:stealth"}]}}
  bo: {<<: *rogue, initiative: 15}
  orc: {hp: 60, ac: 15, side: foes, initiative: 10}
steps:
  - {do: start, stats: {ana: stealth}}
  - {do: delay, actor: ana}
  - {do: strike, actor: bo, target: orc, dice: {d20: [2]}, expect: {check.dc: 15}}
  - {do: resume, actor: ana}
  - {do: end_turn}
  - {do: strike, actor: ana, target: orc, dice: {d20: [2]}, expect: {check.dc: 13}}
---
title: A bonus to one Speed leaves the others alone
ruleset: pf2e
creatures:
  bat: {hp: 20, ac: 15, at: [0, 0], speed: 10, speeds: {fly: 20}}
steps:
  - {do: effect, target: bat, name: legs, rules: [{rule: modifier, to: land-speed, value: 5}], expect: {bat.speed: 15}}
  - {do: start, dice: {d20: [1]}}
  - {do: act, actor: bat, action: fly, to: [5, 0], expect: {refused: too-far}}
  - {do: effect, target: bat, name: wings, rules: [{rule: modifier, to: fly-speed, value: 5}], expect: {bat.speed: 15}}
  - {do: act, actor: bat, action: fly, to: [5, 0], expect: {bat.at: [5, 0]}}
---
title: A higher Bulk limit prevents encumbrance
ruleset: pf2e
creatures:
  ana: &porter {hp: 20, ac: 15, attributes: {str: 0}, gear: {anvil: {bulk: 7}}}
  bo: {<<: *porter, abilities: {haul: {passive: true, rules: [{rule: modifier, to: bulk-limit, value: 2}]}}}
steps:
  - {do: pass_time, time: 1 minute, expect: {ana.conditions.encumbered: true, bo.conditions: {}}}
---
title: A rule can ease the multiple attack penalty, and adds nothing to an attack that has none
ruleset: pf2e
creatures:
  ana:
    hp: 20
    ac: 15
    initiative: 20
    strikes: {axe: {attack: 5, damage: 1 slashing}}
    abilities:
      ease: {passive: true, rules: [{rule: modifier, to: attack, value: "2 * min(earlier-attacks, 2)"}]}
      jab: {targets: 1, operations: [{do: strike, penalty: none}]}
  orc: {hp: 60, ac: 25, initiative: 10}
steps:
  - do: start
  - {do: strike, actor: ana, target: orc, dice: {d20: [10]}, expect: {check.total: 15}}
  - {do: strike, actor: ana, target: orc, dice: {d20: [10]}, expect: {check.total: 12}}  # −5 + 2
  - {do: act, actor: ana, action: jab, target: orc, dice: {d20: [10]}, expect: {check.total: 15}}
---
title: A note on AC comes up when the creature is attacked, and clothing is not armour
ruleset: pf2e
creatures:
  ana:
    hp: 20
    ac: 15
    gear: {robe: {armor: {category: unarmored}}}
    abilities: {sway: {passive: true, rules: [{rule: note, to: ac, when: "not self:armored", text: Sway., by_hand: true}]}}
  orc: {hp: 60, ac: 15, strikes: {axe: {attack: 0, damage: 1 slashing}}}
steps:
  - {do: strike, actor: orc, target: ana, dice: {d20: [2]}, expect: {cards.0.actor: ana, cards.0.text: Sway.}}
---
title: An effect can be on one of its target's weapons
ruleset: pf2e
creatures:
  ana:
    hp: 20
    ac: 15
    abilities:
      hone:
        targets: 1
        operations:
          - {do: choose, name: blade, among: weapons}
          - {do: effect, rules: [{rule: damage, damage: 2 fire, when: chosen-weapon}]}
  bo:
    hp: 20
    ac: 15
    strikes:
      axe: {attack: 5, damage: 1 slashing}
      club: {attack: 5, damage: 1 bludgeoning}
      fist: {attack: 5, damage: 1 bludgeoning, traits: [unarmed]}
  orc: {hp: 60, ac: 15}
steps:
  - {do: act, actor: ana, action: hone, target: bo, choose: [fist], expect: {refused: invalid}}
  - {do: act, actor: ana, action: hone, target: bo, choose: [club]}
  - {do: strike, actor: bo, target: orc, with: axe, dice: {d20: [10]}, expect: {orc.hp: 59}}
  - {do: strike, actor: bo, target: orc, with: club, dice: {d20: [10]}, expect: {orc.hp: 56}}
---
title: A target that is hidden only to this creature is hidden for its rules
ruleset: pf2e
creatures:
  ana:
    hp: 20
    ac: 15
    side: party
    perception: 5
    abilities: {keen: {passive: true, rules: [{rule: modifier, to: perception, value: 2, when: "seek and target:hidden"}]}}
  orc: {hp: 60, ac: 15, side: foes}
steps:
  - {do: gain, target: orc, condition: hidden, observer: ana}
  - {do: act, actor: ana, action: seek, target: orc, dice: {d20: [10]}, expect: {check.total: 17}}
---
title: A creature cannot Trip, Grapple, Demoralize or taunt itself
ruleset: pf2e
creatures:
  ana:
    hp: 20
    ac: 15
    skills: {athletics: 5, intimidation: 5}
    abilities:
      jeer: {targets: 1, operations: [{do: check, stat: intimidation, against: will, success: [{do: gain, condition: dazzled}]}]}
steps:
  - {do: act, actor: ana, action: trip, target: ana, expect: {refused: invalid}}
  - {do: act, actor: ana, action: grapple, target: ana, expect: {refused: invalid}}
  - {do: act, actor: ana, action: demoralize, target: ana, expect: {refused: invalid}}
  - {do: act, actor: ana, action: jeer, target: ana, expect: {refused: invalid}}
---
title: An effect keeps a choice that is named weapon
ruleset: pf2e
creatures:
  ana:
    hp: 20
    ac: 15
    strikes: {knife: {attack: 0, damage: 1 piercing}, club: {attack: 0, damage: 1 bludgeoning}}
    abilities:
      whet:
        operations:
          - {do: choose, name: weapon, among: weapons}
          - {do: effect, rules: [{rule: damage, damage: 2 fire, when: chosen-weapon}]}
  orc: {hp: 60, ac: 10}
steps:
  - {do: act, actor: ana, action: whet, choose: [club]}
  - {do: strike, actor: ana, target: orc, with: knife, dice: {d20: [10]}, expect: {orc.hp: 59}}
  - {do: strike, actor: ana, target: orc, with: club, dice: {d20: [10]}, expect: {orc.hp: 56}}
---
title: A gauntlet takes up no hand, and cannot Strike while both hands hold something else
ruleset: pf2e
creatures:
  ana:
    pc: true
    hp: 20
    ac: 15
    attributes: {str: 0}
    gear:
      gauntlet: {carried: held, hands: 1, weapon: {attack: 5, damage: 1 bludgeoning, traits: [free-hand]}}
      maul: {hands: 2, weapon: {attack: 5, damage: 3 bludgeoning}}
  orc: {hp: 60, ac: 10}
steps:
  - {do: strike, actor: ana, target: orc, with: gauntlet, dice: {d20: [10]}, expect: {orc.hp: 59}}
  - {do: act, actor: ana, action: draw, item: maul}
  - {do: strike, actor: ana, target: orc, with: maul, dice: {d20: [10]}, expect: {orc.hp: 56}}
  - {do: strike, actor: ana, target: orc, with: gauntlet, expect: {refused: cannot-act}}

A precog rolls its paradoxes, and one stands for a later roll:
  class: Precog
  features: [Paradox (Su)]
  steps:
    - {act: paradox, d20: [4, 18]}  # 1, and half its Dexterity
    - {act: use-a-paradox, choose: [highest]}
    - {do: check, actor: it, stat: will, d20: [2], expect: {check.total: 7}}  # not before level 5
    - {do: check, actor: it, stat: reflex, expect: {check.total: 22}}
    - {do: check, actor: it, stat: reflex, d20: [2], expect: {check.total: 6}}
    - {act: use-a-paradox, choose: [highest]}
    - {do: check, actor: it, stat: reflex, expect: {check.total: 8}}
    - {act: use-a-paradox, choose: [highest], expect: {refused: cannot-act}}
A nanocyte's sheath and dispersal share its surges:
  class: Nanocyte
  level: 2
  features: [Nanite Array (EX), Sheath Array (EX), Defensive Dispersal (EX)]
  steps:
    - {act: sheath-array, choose: [athletics, stealth, surge], expect: {it.temp_hp: 2, it.reflex: 4}}
    - {do: check, actor: it, stat: stealth, d20: [10], expect: {check.total: 14}}
    - {strike: club, actor: foe, d20: [10]}
    - {answer: defensive-dispersal, expect: {it.sp: 12}}  # 10, less its level and Constitution, less 2 temporary
    - {strike: club, actor: foe, d20: [10]}
    - {answer: defensive-dispersal, expect: {it.sp: 6}}
    - {strike: club, actor: foe, d20: [10], expect: {it.sp: 0, it.hp: 8}}  # its three surges are gone
An evolutionist gains a point a turn, and with it speed and then armour:
  class: Evolutionist
  features: [{name: Evolution Track (Su), type: actorResource}]
  steps:
    - {do: start, expect: {it.speed: 35}}
    - {act: gain-a-mutation-point, expect: {it.rp: 5}}
    - &next end_turn
    - *next
    - *next
    - {do: end_turn, expect: {it.speed: 40, it.kac: 13}}
    - {act: gain-a-mutation-point, expect: {it.kac: 14}}
    - {act: spend-a-mutation-point, expect: {it.kac: 13}}
    - {do: end, expect: {it.speed: 30}}
A spell of variable level that is filed once for each level is one spell:
  class: Mystic
  spells: {Mind Thrust: 1, Overheat: 1, Command: 1}
  copies: [[Mind Thrust, 2]]
  features: [Lifelink (Su)]
  pal: {current_hp: 97}
  steps:
    - {cast: mind-thrust, rank: 2, targets: [foe], d20: [2], expect: {foe.hp: 92}}
    - {cast: overheat, targets: [foe], d20: [20], expect: {foe.hp: 90}}
    - {cast: command, targets: [foe], choose: [halt], d20: [2], expect: {foe.conditions.dazed: true}}
    - {act: lifelink, target: pal, expect: {pal.hp: 100, it.hp: 21, it.sp: 32}}
A corona scalds whoever hits, and a gravity surge trips from afar:
  class: Solarian
  level: 6
  features: [Corona (Su), Gravity Surge (Su)]
  steps:
    - {act: corona}
    - {strike: club, actor: foe, d20: [10], expect: {foe.hp: 96}}
    - {strike: club, actor: foe, d20: [2], expect: {foe.hp: 96}}
    - {act: gravity-surge, target: far, choose: [trip], d20: [16], expect: {check.total: 26, far.conditions.prone: true}}
An exploit is a third debilitation:
  class: Operative
  features: [Trick Attack (Ex), Debilitating Trick (Ex), Bleeding Shot (Ex)]
  weapons: [pistol]
  steps:
    - {act: trick-attack, target: foe, choose: [exploit], d20: [20, 10], expect: {foe.conditions.bleeding: 4}}
A warned ally dives, and then lies prone:
  features: [Watch Out (Ex)]
  far: {strikes: {gun: {attack: 10, damage: 5 fire, range: 100}}, at: [5, 9]}
  steps:
    - {strike: gun, actor: far, target: pal}
    - {answer: watch-out}
    - {answer: watch-out, actor: pal, d20: [5], expect: {check.dc: 16, pal.hp: 100, pal.conditions.prone: true}}
A swallower grabs, chews, swallows and digests:
  alien: {}
  attacks: {"Bite (plus Swallow Whole [1d6+3 A, EAC 15])": [10, 1d8+4, piercing]}
  steps:
    - start
    - {strike: bite, d20: [8], expect: {foe.hp: 94, foe.conditions.grappled: true}}  # KAC 14, and 4
    - *next
    - *next
    - *next
    - {do: end_turn, expect: {foe.hp: 88}}
    - {act: swallow, target: foe, d20: [4], expect: {foe.hp: 88}}
    - {do: end_turn, expect: {foe.hp: 88, foe.conditions.grappled: true}}
    - *next
    - *next
    - {do: end_turn, expect: {foe.hp: 82}}
    - {act: swallow, target: foe, d20: [8]}
    - {do: end_turn, expect: {foe.hp: 77, foe.conditions.grappled: true}}
    - *next
    - *next
    - {do: end_turn, expect: {foe.hp: 77}}
An aligned alien is fully attuned once its d3 of rounds has passed:
  alien: {}
  features: [Stellar Alignment (Su), Supernova (Su)]
  pal: {at: [20, 20]}
  steps:
    - start
    - *next
    - *next
    - *next
    - *next
    - {act: supernova, expect: {refused: cannot-act}}
    - *next
    - *next
    - *next
    - *next
    - {act: supernova, d20: [1], expect: {foe.hp: 90}}
The undead shrug off what calls for a Fortitude save:
  alien: {di: {custom: Undead Immunities}}
  foe: {abilities: {rot: {save: fortitude, dc: 30, basic: true, damage: 10 acid}}}
  steps:
    - {act: rot, actor: foe, target: it, d20: [1], expect: {it.hp: 50}}
The unconscious hold no breath, and a failed check leaves them dying:
  steps:
    - {do: gain, target: it, condition: unconscious}
    - {do: gain, target: it, condition: suffocating}
    - {do: start, d20: [2], expect: {check.dc: 10, it.hp: 0, it.conditions.dying: true}}
Mobility and Combat Casting guard only the action that provoked:
  features: [Mobility (Combat), Combat Casting (Combat)]
  spells: {Magic Missile: 1}
  weapons: [pistol]
  foe: {reactions: [attack-of-opportunity], initiative: 50}
  far: {reactions: [attack-of-opportunity], initiative: 45, at: [2, 5]}
  steps:
    - start
    - *next
    - *next
    - {do: stride, actor: it, to: [3, 5]}
    - {answer: attack-of-opportunity, actor: foe, d20: [2], expect: {check.dc: 17}}
    - {strike: pistol, target: far}
    - {answer: attack-of-opportunity, actor: far, d20: [3, 2], expect: {it.sp: 22}}  # 13 meets its KAC
    - *next
    - *next
    - *next
    - *next
    - {cast: magic-missile, targets: [far]}
    - {answer: attack-of-opportunity, actor: far, d20: [4], expect: {it.sp: 22}}

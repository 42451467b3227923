Every weapon is ready, even after its wielder has been knocked out:
  weapons:
    - {like: pistol, name: Rifle, weaponType: longA, price: 100, level: 3}
    - {like: knife, price: 10, level: 1}
  steps:
    - {strike: knife, d20: [10], expect: {foe.hp: 95}}  # d4, Strength 1, and half its level
    - {do: damage, target: it, damage: 56 fire}
    - {do: heal, target: it, amount: 5}
    - {strike: rifle, d20: [10], expect: {foe.hp: 89}}  # d6, and its level
A weapon whose file has no spare ammunition can still be reloaded:
  features: [{name: Rope, type: goods}]
  weapons: [{like: pistol, ammunitionType: charge, capacity: {max: 10}, usage: {value: 2}}]
  steps:
    - {strike: pistol, d20: [2], expect: {it.ammo.pistol: 8}}
    - {act: reload, with: pistol, expect: {it.ammo.pistol: 10}}
A grenade is used up, whether or not it is drawn first:
  weapons: [{like: firepot, price: 10, quantity: 2}]
  steps:
    - {act: explode, origin: [10, 5], d20: [10, 1], expect: {far.hp: 96, it.gear.firepot.quantity: 1}}
    - {act: draw, item: firepot}
    - {act: explode, origin: [10, 5], d20: [10, 1], expect: {far.hp: 92, it.gear.firepot: null}}
    - {act: explode, origin: [10, 5], d20: [10, 1], expect: {refused: true}}
A boost costs a shot's charge, and lasts for one attack, hit or miss:
  weapons: [{like: pistol, properties: boost, chatFlavor: Boost 2d4, capacity: {max: 10}, usage: {value: 2}}, club]
  steps:
    - {act: boost}
    - {act: boost, expect: {refused: cannot-act}}
    - {strike: club, d20: [2]}
    - {strike: pistol, d20: [15], expect: {foe.hp: 92, it.ammo.pistol: 6}}  # d6, 2d4, and 2
    - {strike: pistol, d20: [15], expect: {foe.hp: 88}}
    - {act: boost}
    - {strike: pistol, d20: [2]}
    - {act: reload}
    - {strike: pistol, d20: [15], expect: {foe.hp: 84}}
Aiming gives a sniper weapon its longer increment:
  weapons: [{like: pistol, properties: sniper, chatFlavor: "Sniper (250 ft.)", range: {value: 10}}]
  steps:
    - {strike: pistol, target: far, d20: [10], expect: {check.total: 14}}  # +6, and a second increment
    - start
    - {act: aim}
    - {strike: pistol, target: far, d20: [10], expect: {check.total: 16}}
A weapon that is set to stun knocks out, at no penalty:
  weapons: [{like: pistol, properties: stun}]
  foe: {current_hp: 1}
  far: {current_hp: 1, at: [5, 2]}
  steps:
    - {act: set-to-stun}
    - {strike: pistol, d20: [10], expect: {check.total: 16, foe.dead: false, foe.conditions.unconscious: true}}
    - {act: set-to-kill}
    - {strike: pistol, target: far, d20: [10], expect: {far.dead: true}}
Block guards against the foe that was hit, trip helps a trip, and armour blunts the archaic:
  weapons: [{like: club, properties: block trip archaic}]
  pal: {gear: {suit: {armor: {eac: 1, kac: 1}}}}
  steps:
    - {strike: club, d20: [15], expect: {foe.hp: 93}}
    - {strike: club, actor: foe, d20: [1], expect: {check.dc: 14}}
    - {strike: club, actor: pal, target: it, d20: [1], expect: {check.dc: 13}}
    - {act: trip, target: foe, with: club, d20: [10], expect: {check.total: 16}}
    - {strike: club, target: pal, d20: [15], expect: {pal.hp: 98}}
A crystal adds its damage and its critical effect, though its file has no modifier:
  features:
    - name: Heavy crystal
      type: weapon
      system: {weaponType: solarian, damage: {parts: [{formula: 1d3}]}, critical: {effect: Knockdown}}
  weapons: [{like: club, holds: [Heavy crystal]}]
  steps:
    - {strike: club, d20: [20], expect: {foe.hp: 82, foe.conditions.prone: true}}  # twice d6, d3, 1 and 4
A fusion makes its weapon magical, and a flaming one makes half of it fire:
  features: [{name: Flaming, type: fusion}, {name: Bleeding, type: fusion}]
  weapons: [{like: club, holds: [Flaming]}, {like: knife, level: 10, holds: [Bleeding]}]
  foe: {dr: {value: 5, except: [magic]}, immunities: [fire]}
  steps:
    - {strike: club, d20: [15], expect: {foe.hp: 96}}  # 3 of the 7 are fire
    - {strike: knife, d20: [20], expect: {foe.hp: 86, foe.conditions.bleeding: true}}
Flashing Strikes helps only a full attack that is all in melee, and two light weapons help too:
  features: [Flashing Strikes (Ex), Multi-Weapon Fighting (Combat)]
  weapons: [club, pistol, darter]
  steps:
    - {act: full-attack, target: foe, with: club, d20: [2, 2], expect: {check.total: 3}}  # +4, and −3
    - {act: full-attack, target: foe, with: pistol, second_with: club, d20: [2, 2], expect: {check.total: 2}}
    - {act: full-attack, target: foe, with: pistol, d20: [2, 2], expect: {check.total: 4}}  # +6, and −4
    - {act: full-attack, target: foe, with: pistol, second_with: darter, d20: [2, 2], expect: {check.total: 5}}
An alien's critical effect has the DC that its file prints:
  alien: {}
  weapons: [{like: club, attackBonus: 9, critical: {effect: "Staggered [DC 17]"}}, {like: knife, attackBonus: 9, level: 3, critical: {effect: Leech}}]
  steps:
    - {strike: club, d20: [20, 16], expect: {check.dc: 17, foe.conditions.staggered: true}}
    - {strike: knife, d20: [20, 2], expect: {foe.conditions.off-target: true}}
Serums, medpatches and upgrades do what they say:
  features:
    - {name: "Serum of enhancement, commando", type: consumable}
    - {name: Medpatch, type: technological}
    - {name: Ring, type: magic, system: {modifiers: [{enabled: true, type: enhancement, effectType: save, valueAffected: lowest, modifier: "1"}]}}
  steps:
    - {act: serum-of-enhancement-commando, expect: {it.temp_hp: 2}}
    - {do: check, actor: it, stat: athletics, d20: [10], expect: {check.total: 13}}
    - {do: gain, target: pal, condition: bleeding, value: 2}
    - {act: medpatch, target: pal, d20: [3], expect: {check.total: 15, pal.conditions.bleeding: null, it.gear.medpatch: null}}
    - {do: check, actor: it, stat: fortitude, d20: [10], expect: {check.total: 14}}  # 1, Constitution 2, and the ring

Smoke conceals, and chokes whoever has no armour, with a DC that rises:
  weapons: [{like: flasher, name: Smoke grenade, chatFlavor: ""}]
  steps:
    - start
    - {do: stride, actor: it, to: [5, 4]}
    - {act: draw, item: smoke-grenade}  # as part of the move
    - {act: explode, origin: [10, 5], d20: [10], expect: {far.hp: 100}}
    - &turn end_turn
    - {do: end_turn, d20: [14], expect: {check.dc: 15, far.hp: 100}}
    - {do: stride, actor: far, to: [12, 5], expect: {refused: cannot-act}}
    - *turn
    - *turn
    - *turn
    - {do: end_turn, d20: [15], expect: {check.dc: 16, far.hp: 98}}
    - *turn
    - *turn
Each family of grenade has its own save and its own victims:
  weapons:
    - {like: firepot, name: Pulse Grenade I, chatFlavor: "", quantity: 2}
    - {like: flasher, name: "Panic grenade, mk 2", chatFlavor: ""}
    - {like: flasher, name: Foam Grenade I, chatFlavor: ""}
    - {like: flasher, name: "Concussion grenade, Mk 1", chatFlavor: ""}
    - {like: flasher, name: Gravity Grenade I, area: {value: 15}}
    - {like: flasher, name: Web Grenade I}
  foe: {traits: [construct, technological], at: [10, 5]}
  steps:
    - {act: explode, with: pulse-grenade-i, origin: [10, 6], d20: [10, 1], expect: {far.hp: 100, foe.hp: 96}}
    - {act: explode, with: panic-grenade-mk-2, origin: [9, 6], d20: [10, 1], expect: {check.stat: will, far.conditions.confused: true}}
    - {do: gain, target: far, condition: burning}
    - {act: explode, with: foam-grenade-i, origin: [9, 6], d20: [10], expect: {far.conditions.burning: null}}
    - {act: explode, with: concussion-grenade-mk-1, origin: [9, 6], d20: [10, 1], expect: {far.conditions.prone: true}}
    - {act: explode, with: gravity-grenade-i, origin: [13, 6], d20: [15, 1], expect: {check.stat: fortitude, foe.at: [11, 5]}}
    - {act: explode, with: web-grenade-i, origin: [5, 3], d20: [10]}
    - {do: stride, actor: it, path: [[5, 4], [5, 3], [5, 2], [5, 1], [5, 0]], expect: {refused: too-far}}
An adaptive serum resists the first energy that hurts, from that attack on:
  features: [{name: "Adaptive serum, Mk 2", type: consumable}]
  steps:
    - {act: adaptive-serum-mk-2, target: it}
    - {do: damage, target: it, damage: 12 fire, expect: {it.sp: 30}}
    - {do: damage, target: it, damage: 12 cold, expect: {it.sp: 18}}
    - {do: damage, target: it, damage: 12 fire, expect: {it.sp: 16}}

title: A bear's form replaces AC, and a drake's breath must recharge
ruleset: pf2e
creatures:
  druid: {pc: true, level: 5, hp: 60, ac: 19, reflex: 9, initiative: 20, slots: {3: 1}, spells: {bearskin: {from: bearskin}}}
  drake: {from: kiln-drake, initiative: 10}
steps:
  - do: start
  - {do: cast, actor: druid, spell: bearskin, expect: {druid.ac: 22, druid.temp_hp: 10}}
  # 12+14 meets AC 26, for 4+4+5 of its 135.
  - {do: strike, actor: druid, target: drake, with: jaws, dice: {d20: [12], d8: [4, 4]}, expect: {drake.hp: 122}}
  - do: end_turn
  # 10+9 fails DC 26. Of 9×3, temporary HP take 10.
  - do: act
    actor: drake
    action: kiln-breath
    targets: [druid]
    dice: {d20: [10], d6: [3, 3, 3, 3, 3, 3, 3, 3, 3], d4: [3]}
    expect: {druid.hp: 43}
  - do: end_turn
  - do: end_turn
  - {do: act, actor: drake, action: kiln-breath, targets: [druid], expect: {refused: no-resource}}

title: The library's creatures fight with the gear that they name
ruleset: sf2e
creatures:
  guard: {from: dock-guard, current_hp: 10, gear: {pistol: {grade: tactical}}}
  knight: {from: oathbound-knight, reactions: []}
  sergeant: {from: boarding-sergeant, side: boarders}
steps:
  # Level 1, expert 4, Dexterity 3 and tracking 1 make +9. The suit's lining resists 2 of the 5 fire.
  - {do: strike, actor: guard, target: sergeant, with: pistol, dice: {d20: [13], d6: [5]}, expect: {check.total: 22, sergeant.hp: 75, guard.ammo.pistol: 8}}
  # Level 7, expert 4, Strength 5 and potency 1 make +17. Two dice and Strength deal 12; of the rune's 6 fire, 4 pass.
  - {do: strike, actor: knight, target: sergeant, with: sword, dice: {d20: [5], d8: [3, 4], d6: [6]}, expect: {check.total: 22, sergeant.hp: 59}}
  # Level 5, expert 4, Dexterity 4 and tracking 1 make +14. An advanced rifle has two dice, and plate resists only slashing.
  - {do: strike, actor: sergeant, target: knight, with: rifle, dice: {d20: [12], d8: [4, 4]}, expect: {check.total: 26, check.dc: 26, knight.hp: 107}}
  - {do: act, actor: guard, action: medpatch, dice: {d6: [4]}, expect: {guard.hp: 14, guard.gear.medpatch: null}}
  # The suit gives 1 more AC than the vest, but caps Dexterity 1 lower. Strength 2 lifts its Speed penalty.
  - {do: item, target: guard, name: vest, item: {from: boarding-suit}, expect: {guard.ac: 16, guard.speed: 25}}

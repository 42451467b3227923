title: Library effects change a wolf's numbers
ruleset: pf2e
creatures:
  wolf: {from: wolf}
  sentry: {from: rattling-sentry, side: tomb}
steps:
  - {do: effect, from: dug-in, target: wolf, expect: {wolf.ac: 17, wolf.reflex: 10}}
  - {do: effect, from: heartened, target: wolf, lasts: 1 hour}
  - {do: pass_time, time: 10 minutes}
  # 7+8+1 meets AC 16. Bones resist 3 of 4+3, and attacking ends the cover.
  - {do: strike, actor: wolf, target: sentry, dice: {d20: [7], d6: [4]}, expect: {check.total: 16, sentry.hp: 8, wolf.ac: 15}}
  - {do: effect, from: oaken-hide, target: wolf}
  - {do: damage, target: wolf, damage: 5 piercing, expect: {wolf.hp: 20}}
  - {do: damage, target: wolf, damage: 5 fire, expect: {wolf.hp: 12}}
  - {do: expose, target: wolf, affliction: {from: coolant-fumes, dc: 20}, dice: {d20: [10]}, expect: {check.dc: 20, wolf.conditions.dazzled: true}}

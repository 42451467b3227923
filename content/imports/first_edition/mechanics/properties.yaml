# The special properties that are rules of their weapon. Those that the referee knows as traits are not here.
archaic:
  left: applied only against a creature whose gear holds its armour
  rules: [{rule: modifier, to: strike-damage, value: -5, when: "target:armored"}]
block:
  rules:
    - rule: trigger
      id: block
      events: [hits]
      aim: other
      when: melee and strike
      operations:
        - do: effect
          name: blocked:$self
          label: Blocked
          lasts: 1 round
          rules:
            - rule: impose
              when: melee and target:source
              rules: [{rule: modifier, to: ac, type: enhancement, value: 1}]
disarm: {rules: [{rule: modifier, to: attack, value: 2, when: disarm}]}
feint: {rules: [{rule: modifier, to: bluff, type: circumstance, value: 2, when: feint}]}
grapple:
  left: its critical effect on a grapple is by hand
  rules: [{rule: modifier, to: attack, value: 2, when: grapple}]
harrying: {rules: [{rule: modifier, to: attack, type: insight, value: 2, when: harrying-fire}]}
reposition: {rules: [{rule: modifier, to: attack, value: 2, when: reposition}]}
sunder: {rules: [{rule: modifier, to: attack, value: 2, when: sunder}]}
trip: {rules: [{rule: modifier, to: attack, value: 2, when: trip}]}

# Gear, by name: the `rules` that hold while it is in use, and its `use`.
infrared-sensors: {rules: [{rule: sense, sense: darkvision 60}]}
targeting-computer: {rules: [{rule: ignore, what: concealed}]}
jetpack:
  left: its charges and cruising flight are by hand
  rules: [{rule: speed, mode: fly, feet: 30, when: "not self:encumbered"}]
medpatch:
  left: it is used for first aid; its other tasks are by hand
  traits: [consumable]
  use:
    takes: standard
    range: touch
    operations:
      - {do: effect, to: self, lasts: this-turn, ends_on: [checking], rules: [{rule: modifier, to: medicine, type: circumstance, value: 10}]}
      - {do: check, stat: medicine, dc: 15, success: [{do: lose, name: dying}, {do: lose, name: bleeding}]}
serum-of-enhancement-commando:
  use:
    <<: &serum
      takes: standard
      range: touch
      requirements: [{that: "target:living", otherwise: $target is not a living creature.}]
    operations:
      - {do: effect, lasts: 1 hour, temp_hp: target.level // 2, rules: [{rule: modifier, to: [acrobatics, athletics], type: insight, value: 2}]}
serum-of-enhancement-diplomat:
  left: the language that it gives is by hand
  use:
    <<: *serum
    operations:
      - {do: effect, lasts: 1 hour, rules: [{rule: modifier, to: [bluff, diplomacy], type: insight, value: 2}]}
serum-of-enhancement-scientist:
  use:
    <<: *serum
    operations:
      - {do: effect, lasts: 1 hour, rules: [{rule: modifier, to: [computers, engineering, physical-science], type: insight, value: 2}]}
serum-of-enhancement-sensate:
  use:
    <<: *serum
    operations:
      - {do: effect, lasts: 1 hour, rules: [{rule: modifier, to: [life-science, mysticism], type: insight, value: 2}]}
serum-of-enhancement-sneak:
  use:
    <<: *serum
    operations:
      - {do: effect, lasts: 1 hour, rules: [{rule: modifier, to: [sleight-of-hand, stealth], type: insight, value: 2}]}
serum-of-enhancement-warrior:
  left: the longer demoralizing is by hand
  use:
    <<: *serum
    operations:
      - {do: effect, lasts: 1 hour, rules: [{rule: modifier, to: [intimidate, sense-motive], type: insight, value: 2}]}

# Precog. Each paradox is a counter that holds its number, or 0 once it is used.
paradox:
  class: precog
  takes: free
  once_per: day
  name: Roll paradoxes
  left: a paradox stands for the next roll that it may; its focal use, caster level checks and the need of training are by hand
  operations:
    - {do: let, name: face, value: 1d20}
    - {do: count, counter: paradox-one, by: "face - counter:paradox-one"}
    - {do: let, name: face, value: 1d20}
    - {do: count, counter: paradox-two, by: "face - counter:paradox-two"}
    - {do: let, name: face, value: 1d20, when: dex >= 4}
    - {do: count, counter: paradox-three, by: "face - counter:paradox-three", when: dex >= 4}
    - {do: let, name: face, value: 1d20, when: dex >= 6}
    - {do: count, counter: paradox-four, by: "face - counter:paradox-four", when: dex >= 6}
    - {do: let, name: face, value: 1d20, when: dex >= 8}
    - {do: count, counter: paradox-five, by: "face - counter:paradox-five", when: dex >= 8}
  rules:
    - rule: activity
      id: use-a-paradox
      ability:
        name: Use a paradox
        takes: free
        text: Its number stands for your next d20 of a kind that it may replace.
        requirements:
          - {that: "counter:paradox-one + counter:paradox-two + counter:paradox-three + counter:paradox-four + counter:paradox-five > 0", otherwise: $self has no paradox left.}
        operations:
          - {do: choose, name: which, options: [highest, lowest], question: Which paradox?}
          - do: let
            name: face
            value: "(max(counter:paradox-one, counter:paradox-two, counter:paradox-three, counter:paradox-four, counter:paradox-five) if chose:highest else min(counter:paradox-one if counter:paradox-one > 0 else 20, counter:paradox-two if counter:paradox-two > 0 else 20, counter:paradox-three if counter:paradox-three > 0 else 20, counter:paradox-four if counter:paradox-four > 0 else 20, counter:paradox-five if counter:paradox-five > 0 else 20))"
          - do: effect
            name: paradox-in-hand
            label: Paradox
            ends_on: [checking]
            rules:
              - {rule: substitute, to: ability-checks, die: face}
              - {rule: substitute, to: [initiative, reflex, skills, perception], die: face, when: class-level >= 3}
              - {rule: substitute, to: [attack, fortitude, will], die: face, when: class-level >= 5}
          - {do: if, test: "counter:paradox-one == face", then: [{do: count, counter: paradox-one, by: 0 - face}, {do: let, name: face, value: 21}]}
          - {do: if, test: "counter:paradox-two == face", then: [{do: count, counter: paradox-two, by: 0 - face}, {do: let, name: face, value: 21}]}
          - {do: if, test: "counter:paradox-three == face", then: [{do: count, counter: paradox-three, by: 0 - face}, {do: let, name: face, value: 21}]}
          - {do: if, test: "counter:paradox-four == face", then: [{do: count, counter: paradox-four, by: 0 - face}, {do: let, name: face, value: 21}]}
          - {do: if, test: "counter:paradox-five == face", then: [{do: count, counter: paradox-five, by: 0 - face}, {do: let, name: face, value: 21}]}

# Nanocyte
nanite-surge:
  passive: true
  left: surges are counted for the sheath array and defensive dispersal; buying one with Resolve is by hand
nanite-array: &sheath
  class: nanocyte
  id: sheath-array
  name: Sheath Array
  takes: move
  left: the sheath array is applied; the cloud and gear arrays, and forming one as a swift action, are by hand
  operations:
    - {do: choose, name: first, options: &nimble [acrobatics, athletics, sleight-of-hand, stealth], question: Which skill?}
    - {do: choose, name: second, options: *nimble, question: Which other skill?}
    - do: if
      test: &has-a-surge not self:surges-used or counter:surges-used < class-level // 2 + con
      then: [{do: choose, name: surge, options: [plain, surge], question: Use a nanite surge?}]
    - do: if
      test: chose:surge
      then:
        - &new-day {do: count, to: self, counter: surges-used, by: "0 - counter:surges-used", when: "not self:surges-used and counter:surges-used > 0"}
        - &one-more {do: count, to: self, counter: surges-used, by: 1}
        - &used {do: effect, to: self, name: surges-used, label: Has used nanite surges, lasts: daily}
    - do: effect
      name: sheath-array
      ends_on: [unconscious]
      temp_hp: class-level if chose:surge else 0
      rules:
        - {rule: modifier, to: reflex, type: enhancement, value: &bonus 1 + (class-level + 1) // 4}
        - {rule: modifier, to: acrobatics, type: insight, value: *bonus, when: "chose:acrobatics"}
        - {rule: modifier, to: athletics, type: insight, value: *bonus, when: "chose:athletics"}
        - {rule: modifier, to: sleight-of-hand, type: insight, value: *bonus, when: "chose:sleight-of-hand"}
        - {rule: modifier, to: stealth, type: insight, value: *bonus, when: "chose:stealth"}
sheath-array: *sheath
defensive-dispersal:
  class: nanocyte
  passive: true
  left: its +1 to the first save against the effect is by hand
  rules:
    - rule: trigger
      events: [is-damaged]
      aim: self
      when: *has-a-surge
      offer: reaction
      operations: [*new-day, *one-more, *used, {do: prevent, amount: class-level + con}]

# Evolutionist
evolution-track:
  class: evolutionist
  passive: true
  left: the points, and the bonuses to land speed, AC and saves, are applied; the adaptive strike's gains, and what points buy, are by hand
  rules:
    - rule: trigger
      events: [starts-turn]
      when: self:in-danger
      operations:
        - {do: count, counter: evolution-track, by: "0 - counter:evolution-track", when: "not self:mutating and counter:evolution-track > 0"}
        - &a-point {do: count, counter: evolution-track, by: 1, most: 5 + class-level // 7 + class-level // 20}
        - &mutating
          do: effect
          name: mutating
          label: Mutating
          ends_on: [encounter]
          values: {points: "counter:evolution-track"}
          rules:
            - {rule: modifier, to: land-speed, type: enhancement, value: 20 if points >= 7 else 10 if points >= 3 else 5 if points >= 1 else 0}
            - {rule: modifier, to: ac, type: enhancement, value: points // 4, when: "points >= 4 and not self:heavily-armored"}
            - {rule: modifier, to: eac, type: enhancement, value: points // 4, when: "points >= 4 and self:heavily-armored"}
            - {rule: modifier, to: saves, type: enhancement, value: 1, when: points >= 6}
    - rule: activity
      id: gain-a-mutation-point
      when: self:mutating
      ability: {name: Gain a Mutation Point, takes: free, resolve: 1, once_per: turn, operations: [*a-point, *mutating]}
    - rule: activity
      id: spend-a-mutation-point
      when: self:mutating
      ability:
        name: Spend a Mutation Point
        takes: free
        operations: [{do: count, counter: evolution-track, by: -1}, *mutating]

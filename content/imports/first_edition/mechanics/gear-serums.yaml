# Serums of the later books, by the name of their family. `<mark>` is the model's number.
adaptive-serum:
  use:
    <<: &serum
      takes: standard
      range: touch
      requirements: [{that: "target:living", otherwise: $target is not a living creature.}]
    operations:
      - do: effect
        name: adapting
        lasts: 1 hour
        rules:
          - <<: &adapts {rule: trigger, events: [is-damaged], aim: self}
            when: acid
            operations:
              - &spent {do: lose, name: adapting}
              - &softened {do: prevent, amount: 5 * <mark>}
              - <<: &adapted {do: effect, name: adapted, lasts: 1 hour, ends_on: [stamina-rest]}
                rules: [{rule: defense, kind: resistance, type: acid, value: 5 * <mark>}]
          - <<: *adapts
            when: cold
            operations:
              - *spent
              - *softened
              - <<: *adapted
                rules: [{rule: defense, kind: resistance, type: cold, value: 5 * <mark>}]
          - <<: *adapts
            when: electricity
            operations:
              - *spent
              - *softened
              - <<: *adapted
                rules: [{rule: defense, kind: resistance, type: electricity, value: 5 * <mark>}]
          - <<: *adapts
            when: fire
            operations:
              - *spent
              - *softened
              - <<: *adapted
                rules: [{rule: defense, kind: resistance, type: fire, value: 5 * <mark>}]
          - <<: *adapts
            when: sonic
            operations:
              - *spent
              - *softened
              - <<: *adapted
                rules: [{rule: defense, kind: resistance, type: sonic, value: 5 * <mark>}]
  left: its resistance lasts an hour from the first damage, so end it when the serum's own hour is up
bloodbrother-serum:
  use:
    <<: *serum
    operations:
      - do: effect
        lasts: 5 rounds
        rules:
          - {rule: defense, kind: resistance, type: cold, value: 5}
          - {rule: trigger, events: [ends-turn], aim: self, operations: [{do: heal, amount: "2"}]}
haeshi-shaa-serum:
  left: the chance that its own attacks and spells fail is by hand
  use:
    <<: *serum
    operations:
      - {do: effect, lasts: 1 minute, conditions: {concealed: 1}, rules: [{rule: defense, kind: immunity, type: critical-hits}]}
pact-world-serum-aballon-spark:
  left: being mended as a construct is by hand
  use: {<<: *serum, operations: [{do: effect, lasts: 1 hour, rules: [{<<: &insight {rule: modifier, type: insight, value: 2}, to: computers}]}]}
pact-world-serum-absalom-affable:
  left: the quicker gathering of information is by hand
  use: {<<: *serum, operations: [{do: effect, lasts: 1 hour, rules: [{<<: *insight, to: [diplomacy, disguise]}]}]}
pact-world-serum-akiton-rustrider:
  use: {<<: *serum, operations: [{do: effect, lasts: 1 hour, rules: [{<<: *insight, to: [athletics, survival]}]}]}
pact-world-serum-castrovel-effloresce:
  use: {<<: *serum, operations: [{do: effect, lasts: 1 hour, rules: [{<<: *insight, to: [life-science, survival]}]}]}
pact-world-serum-diaspora-daredevil:
  left: its bonus to Computers aboard a ship is by hand
  use: {<<: *serum, operations: [{do: effect, lasts: 1 hour, rules: [{<<: *insight, to: piloting}]}]}
pact-world-serum-eox-deliquesce:
  use:
    <<: *serum
    operations:
      - do: effect
        lasts: 1 hour
        rules:
          - {<<: *insight, to: mysticism}
          - {rule: activity, id: stanch, ability: {name: Stop bleeding, takes: standard, operations: [{do: lose, to: self, name: bleeding}]}}
pact-world-serum-idari-gold:
  use: {<<: *serum, operations: [{do: effect, lasts: 1 hour, rules: [{<<: *insight, to: [acrobatics, sense-motive], value: 3}]}]}
pact-world-serum-triaxus-dragonsight:
  use: {<<: *serum, operations: [{do: effect, lasts: 1 hour, rules: [{<<: *insight, to: perception}, {rule: sense, sense: low-light vision}]}]}
pact-world-serum-verces-gleam:
  left: the wider margin before falling or sinking is by hand
  use: {<<: *serum, operations: [{do: effect, lasts: 1 hour, rules: [{<<: *insight, to: athletics, value: 3}]}]}

# What follows a hit with an attack that names it after "plus".
grab:
  rules:
    - &grabs
      rule: trigger
      id: grab
      events: [hits]
      aim: other
      when: strike and amount >= 4 and (bludgeoning or piercing or slashing)
      operations:
        - {do: gain, condition: grappled, when: amount < 13, lasts: source-turn-end, held: true}
        - {do: gain, condition: pinned, when: amount >= 13, lasts: source-turn-end, held: true}
    - &grabs-with-energy
      <<: *grabs
      when: strike and amount >= 4 + target.kac-over-eac and not (bludgeoning or piercing or slashing)
      operations:
        - {do: gain, condition: grappled, when: amount < 13 + target.kac-over-eac, lasts: source-turn-end, held: true}
        - {do: gain, condition: pinned, when: amount >= 13 + target.kac-over-eac, lasts: source-turn-end, held: true}
attach:
  left: moving with its target, and attacking only that one, are by hand
  rules:
    - rule: trigger
      id: attach
      events: [hits]
      aim: other
      operations:
        - do: effect
          to: self
          name: attached
          label: Attached
          ends_on: [encounter]
          rules:
            - {rule: modifier, to: ac, value: 4}
            - {rule: modifier, to: melee-attack, type: circumstance, value: 2}
            - {rule: forbid, actions: [attack-of-opportunity, move]}
            - {rule: activity, id: detach, ability: {name: Detach, takes: move, operations: [{do: lose, to: self, name: attached}]}}
        - do: effect
          name: clung-to
          label: Clung to
          until: not target:attached
          rules:
            - rule: activity
              id: pull-it-off
              ability:
                name: Pull it off
                takes: move
                targets: 1
                requirements: [{that: "target:attached", otherwise: $target is not attached.}]
                operations: [{do: check, stat: strength, dc: 10 + target.cr * 3 // 2, success: [{do: lose, name: attached}]}]
energy-drain:
  left: the saves against its negative levels a day later are by hand
  rules:
    - &drains
      rule: trigger
      id: energy-drain
      events: [hits]
      aim: other
      when: strike and target:living and not critical-success
      operations:
        - {do: gain, condition: negative-levels, value: <drained>}
        - &feeds {do: effect, to: self, label: Drained energy, lasts: 1 hour, temp_hp: 5 * <drained>}
    - <<: *drains
      when: strike and target:living and critical-success
      operations:
        - {do: gain, condition: negative-levels, value: 2 * <drained>}
        - {<<: *feeds, temp_hp: 10 * <drained>}
# `<blow>` is the attack's damage, and `<inside>` is what a swallowed creature takes.
swallow-whole:
  left: the room in its stomach, and cutting or climbing out, are by hand
  rules:
    - *grabs
    - *grabs-with-energy
    - &bites-down
      rule: trigger
      id: swallow-whole
      events: [hits]
      aim: other
      when: strike and amount >= 4 + (0 if bludgeoning or piercing or slashing else target.kac-over-eac)
      operations:
        - &in-its-jaws
          do: effect
          name: in-its-jaws
          label: In its jaws
          lasts: source-turn-end
          held: true
          rules:
            - rule: trigger
              events: [starts-turn]
              who: marked
              aim: self
              operations: [{do: note, text: The jaws bite down again.}, {do: damage, damage: <blow>}]
    - rule: activity
      id: swallow
      ability: &swallow
        name: Swallow
        takes: standard
        targets: 1
        requirements: [{that: "target:held and target:in-its-jaws", otherwise: $self does not have $target in its jaws.}]
        operations:
          - &gulp
            do: attack
            modifier: <attack>
            against: kac
            success:
              - do: if
                test: margin >= 4 and target.size < size
                then:
                  - &let-go {do: lose, name: in-its-jaws}
                  - {do: lose, name: pinned}
                  - do: effect
                    name: swallowed
                    label: Swallowed
                    conditions: {grappled: 1}
                    rules: [{rule: trigger, events: [starts-turn], operations: [{do: damage, damage: <inside>}]}]
                else: &keeps-its-hold
                  - {do: gain, condition: pinned, when: "target:pinned", lasts: source-turn-end, held: true}
                  - {do: gain, condition: grappled, when: "not target:pinned", lasts: source-turn-end, held: true}
                  - *in-its-jaws
swallow-whole-unsaid:
  left: its file gives no damage for a swallowed creature; that, and cutting or climbing out, are by hand
  rules:
    - *grabs
    - *grabs-with-energy
    - *bites-down
    - rule: activity
      id: swallow
      ability:
        <<: *swallow
        operations:
          - <<: *gulp
            success:
              - do: if
                test: margin >= 4 and target.size < size
                then:
                  - *let-go
                  - {do: lose, name: pinned}
                  - do: effect
                    name: swallowed
                    label: Swallowed
                    conditions: {grappled: 1}
                    rules: [{rule: trigger, events: [starts-turn], operations: [{do: by-hand, text: It takes the damage of being swallowed.}]}]
                else: *keeps-its-hold

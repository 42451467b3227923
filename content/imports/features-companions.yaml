# The summoner, and what animal companions do in support. See features.yaml for the fields.
eidolon: &passive {ability: {passive: true}}
eidolon-unarmed-expertise: *passive
eidolon-unarmed-mastery: *passive
eidolon-weapon-specialization: *passive
greater-eidolon-specialization: *passive
eidolon-defensive-expertise: *passive
eidolon-defensive-mastery: *passive
animal-companion: *passive
animal-companion-ranger: *passive
prototype-companion: *passive
unlimited-signature-spells: *passive
familiar-witch: {ability: {passive: true}, by_hand: the abilities that you choose for it each day}
pet: {ability: {passive: true}, by_hand: the abilities that you choose for it}
act-together:
  by_hand: that each of the two acts, and that one of them takes only a single action
  ability:
    actions: 0
    once_per: round
    targets: 0
    operations: [{do: spend-actions, actions: -1}]
manifest-eidolon:
  by_hand: placing or removing its token, its single action as it appears, and the 100 feet that it must stay within
  ability: &manifest
    actions: 3
    targets: 1
    traits: [concentrate, manipulate, teleportation]
    requirements: [{that: target:eidolon and target:ally, otherwise: $target is not $self's eidolon.}]
    operations:
      - do: if
        test: target:unmanifested
        then: [{do: lose, name: unmanifested}]
        else: [{do: effect, name: unmanifested, label: Unmanifested, rules: [{rule: forbid, actions: [acting]}]}]
instant-manifestation: {ability: {<<: *manifest, actions: 1}}

# The companion uses one of these on its master. Its effect then answers the master's hits.
ape-support-benefit:
  ability:
    <<: &support {targets: 1, requirements: [{that: target:ally and target:pc, otherwise: $self supports only its master.}]}
    operations:
      - <<: &supporting {do: effect, to: self, label: Supporting, lasts: source-turn-start}
        rules:
          - &quiet {rule: forbid, actions: [attack]}
          - <<: &on-a-hit {rule: trigger, events: [hits], who: marked, aim: other, when: strike and distance <= reach}
            operations: [{do: gain, condition: frightened, value: 1}]
bat-support-benefit:
  ability:
    <<: *support
    operations:
      - <<: *supporting
        rules:
          - *quiet
          - <<: *on-a-hit
            operations: [{do: effect, name: flapped-at, label: Flapped at, lasts: source-turn-start, rules: [{rule: modifier, to: attack, type: circumstance, value: -1}]}]
bear-support-benefit:
  ability:
    <<: *support
    operations:
      - <<: *supporting
        rules: [*quiet, {<<: *on-a-hit, operations: [{do: damage, damage: "(2 if has:nimble-companion or has:savage-companion else 1)d8 slashing"}]}]
bird-support-benefit:
  ability:
    <<: *support
    operations:
      - <<: *supporting
        rules:
          - *quiet
          - <<: *on-a-hit
            operations:
              - {do: damage, damage: "(2 if has:nimble-companion or has:savage-companion else 1)d4 persistent bleed"}
              - {do: effect, name: pecked, label: Pecked, conditions: {dazzled: 1}, until: not self:persistent-bleed}
boar-support-benefit:
  ability:
    <<: *support
    operations:
      - <<: *supporting
        rules: [*quiet, {<<: *on-a-hit, operations: [{do: damage, damage: "(2 if has:nimble-companion or has:savage-companion else 1)d6 persistent bleed"}]}]
cat-support-benefit:
  ability:
    <<: *support
    operations:
      - <<: *supporting
        rules: [*quiet, {<<: *on-a-hit, operations: [{do: gain, condition: off-guard, lasts: source-turn-end}]}]
scorpion-support-benefit:
  ability:
    <<: *support
    operations:
      - <<: *supporting
        rules: [*quiet, {<<: *on-a-hit, operations: [{do: damage, damage: "(2 if has:nimble-companion or has:savage-companion else 1)d6 persistent poison"}]}]
wolf-support-benefit:
  ability:
    <<: *support
    operations:
      - <<: *supporting
        rules:
          - *quiet
          - <<: *on-a-hit
            when: strike and distance <= reach and not critical
            operations:
              - &hamstrung
                do: effect
                name: hamstrung
                label: Hamstrung
                lasts: 1 minute
                values: {feet: 5}
                rules: [{rule: modifier, to: speed, type: status, value: -feet}]
          - {<<: *on-a-hit, when: strike and distance <= reach and critical, operations: [{<<: *hamstrung, values: {feet: 10}}]}
# A companion that has grown up takes one action of its own in a turn in which it is not commanded.
mature-animal-companion: &independent
  ability:
    actions: 0
    targets: 1
    operations:
      - {do: use, action: command, loses: [auditory, concentrate]}
      - {do: spend-actions, actions: 1, when: encounter}
      - do: effect
        name: acting-alone
        lasts: this-turn
        when: encounter
        rules: [{rule: forbid, actions: [acting], but: [stride, strike], reason: it acts without a command}]
advanced-construct-companion: *independent

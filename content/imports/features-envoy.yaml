# The envoy. See features.yaml for the fields.
envoy-directives:
  ability:
    passive: true
    rules:
      - rule: trigger
        events: [has-acted]
        aim: self
        when: directive and encounter
        operations:
          - {do: effect, name: directive-issued, label: Has issued a directive, lasts: source-turn-start, rules: [{rule: forbid, actions: [directive], reason: done with directives for the round}]}
get-em:
  ability:
    <<: &directive {most_actions: 2, traits: [directive]}
    range: 60
    targets: 1
    requirements: &an-enemy [{that: target:enemy, otherwise: $target is not an enemy.}]
    operations:
      - do: effect
        lasts: source-turn-start
        rules:
          - {rule: impose, "on": attacker, when: target:enemy, rules: [{rule: modifier, to: attack, type: status, value: 1}]}
      - do: if
        test: actions == 2
        then:
          - {do: strike, rules: [{rule: modifier, to: strike-damage, type: status, value: "max(0, cha)"}]}
          - do: effect
            name: led-by-example
            label: Singled out
            lasts: source-turn-start
            values: {lead: 1 + level // 5}
            rules:
              - rule: impose
                "on": attacker
                when: target:enemy
                rules: [{rule: modifier, to: strike-damage, type: status, value: lead}]
get-in-there:
  ability:
    <<: *directive
    targets: 0
    operations:
      - &hustle
        do: effect
        lasts: source-turn-start
        values: {hustle: 5 if level < 7 else 10 if level < 12 else 15 if level < 17 else 20}
        rules: [{rule: modifier, to: speed, type: status, value: hustle}]
      - {do: each, of: allies, within: 100, together: true, operations: [*hustle]}
      - do: if
        test: actions == 2
        then:
          - &step-or-stride {do: choose, name: gait, options: [stride, step], question: Stride or Step?}
          - &step {do: move, step: true, when: chose:step}
          - &stride {do: move, when: chose:stride}
          - do: each
            of: allies
            within: 100
            operations:
              - do: grant
                question: Step, or Stride up to half your Speed?
                operations: [*step-or-stride, *step, {<<: *stride, feet: speed // 10 * 5}]
into-position:
  by_hand: that an ally who Strides ends closer to the target, and a reach of more than 5 feet
  ability:
    <<: *directive
    range: 60
    targets: 1
    requirements: *an-enemy
    operations:
      - {do: each, of: allies, within: 5, operations: [{do: effect, name: beside-the-target, lasts: this-turn}, {do: grant, question: Step?, operations: [{do: move, step: true}]}]}
      - do: each
        to: self
        of: allies
        within: 30
        fits: not target:beside-the-target
        operations: [{do: grant, question: Stride toward the target?, operations: [{do: move}]}]
      - do: if
        test: actions == 2
        then:
          - {do: strike}
          - {do: effect, lasts: source-turn-start, rules: [{rule: modifier, to: attack, type: circumstance, value: -1, when: not target:source}]}
ready-arms:
  by_hand: drawing or swapping a weapon is a card, and leading by example with an area weapon is not offered
  ability:
    <<: *directive
    targets: 1
    operations:
      - {do: by-hand, to: self, text: "The envoy, and each ally within 30 feet, may spend a reaction to draw or swap a weapon."}
      - do: strike
        when: actions == 2
        success:
          - do: each
            to: self
            of: allies
            within: 30
            operations:
              - do: grant
                when: not self:ally-has-struck
                question: Strike the same target?
                operations: [{do: effect, to: source, name: ally-has-struck, label: An ally has followed up, lasts: this-turn}, {do: strike}]
dance-partner:
  by_hand: that the ally ends no farther from you, and the example that you set with two actions
  ability:
    <<: *directive
    range: 10
    targets: 1
    requirements: &an-ally [{that: target:ally and not target:itself, otherwise: $target is not an ally.}]
    operations:
      - *step-or-stride
      - *step
      - *stride
      - {do: grant, question: Stride or Step?, operations: [*step-or-stride, *step, *stride]}
      - do: by-hand
        when: actions == 2
        text: For a round, a foe in the reach of either partner is off-guard to the other's Strikes. Until it moves, the ally is concealed from ranged Strikes made within 10 feet.
digital-assessment:
  ability:
    <<: *directive
    range: 100
    targets: 1
    operations:
      - {do: use, action: recall-knowledge, success: [{do: note, text: The GM also names one of its resistances or immunities.}]}
      - do: if
        test: actions == 2
        then:
          - {do: strike}
          - do: effect
            lasts: source-turn-start
            rules: [{rule: impose, when: target:enemy, rules: [{rule: modifier, to: ac, type: circumstance, value: 1}]}]
          - do: if
            test: target:tech
            then:
              - {do: save, stat: fortitude, dc: class-dc, failure: [{do: gain, condition: glitching, value: 1}]}
              - {do: immune, lasts: 1 hour}
keep-on-keeping-on:
  by_hand: that its Battle Medicine leaves the target immune for only 10 minutes
  ability:
    <<: *directive
    range: 30
    targets: 1
    requirements: *an-ally
    operations:
      - do: effect
        lasts: source-turn-start
        values: {more: cha + level // 2, before: target.hp}
        until: hp > before
        rules: [{rule: modifier, to: healing-received, value: more}]
      - {do: use, action: battle-medicine, when: actions == 2}
steel-yourselves:
  ability:
    <<: *directive
    once_per: hour
    targets: 0
    operations:
      - {do: let, name: grit, value: "(max(0, cha + level // 2))"}
      - do: if
        test: actions == 2
        then:
          - &steeled
            do: effect
            to: self
            name: braced
            label: Braced for impact
            lasts: 1 minute
            temp_hp: grit
            rules: [{rule: modifier, to: saves, type: status, value: 1, when: against:damaging}]
      - do: each
        of: allies
        within: 60
        together: true
        operations:
          - do: effect
            lasts: source-turn-start
            values: {example: actions - 1}
            rules:
              - rule: trigger
                id: brace-for-impact
                events: [starts-turn]
                offer: free
                operations:
                  - {do: spend-actions, actions: 1}
                  - {<<: *steeled, rules: [{rule: modifier, to: saves, type: status, value: example, when: against:damaging}]}
weapon-expertise:
  game: sf2e
  ability: {passive: true, rules: [{if_has: envoy-directives, rule: alter-strike, specialization: true, when: target:get-em and not category:advanced}]}
tactician:
  game: sf2e
  ability: {passive: true, rules: [{rule: modifier, to: extra-reactions, value: 1, when: envoy}]}
silver-tongue:
  game: sf2e
  by_hand: its use with your leadership skill
  ability:
    passive: true
    rules:
      - &glib
        rule: trigger
        id: silver-tongue-deception
        events: [has-rolled]
        aim: self
        offer: free
        once_per: day
        traits: [fortune]
        when: deception and proficiency:deception == 4
        operations: [{do: reroll, keep: higher}]
      - {<<: *glib, id: silver-tongue-diplomacy, when: diplomacy and proficiency:diplomacy == 4}
      - {<<: *glib, id: silver-tongue-intimidation, when: intimidation and proficiency:intimidation == 4}
coordinated-ambush:
  by_hand: the example that you set with two actions is a card
  ability:
    <<: *directive
    range: 60
    targets: 1
    requirements: *an-enemy
    operations:
      - {do: choose, name: ambusher, among: creatures, question: Which ally lies in wait?}
      - do: effect
        lasts: source-turn-start
        rules:
          - rule: trigger
            events: [starts-turn]
            who: marked
            when: target:unseen and (target:hidden or target:undetected or target:unnoticed)
            operations: [{do: effect, to: self, name: ambushed, lasts: this-turn, rules: [{rule: off-guard, when: target:marked}]}]
      - do: by-hand
        when: actions == 2
        text: The envoy Hides or Sneaks, and may Strike this enemy as a reaction when that ally first attacks it before the envoy's next turn.

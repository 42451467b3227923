# The operative and the soldier. See features.yaml for the fields.
aim:
  ability: &aim
    traits: [concentrate]
    targets: 1
    operations:
      - &mark
        do: effect
        to: self
        name: aim
        label: Aim
        lasts: this-turn
        rules:
          - rule: damage
            damage: (1 if level < 5 else 2 if level < 11 else 3 if level < 17 else 4)d4 precision
            when: &aimed >-
              strike and target:marked and increment == 1
              and (ranged and not area or has:striker and melee and (agile or finesse) and not needs-two-hands)
          - rule: impose
            when: [*aimed, level < 11]
            rules: [{rule: adjust, to: ac, of: [cover], value: "max(0, old - 1)"}]
          - rule: impose
            when: [*aimed, level >= 11 and level < 17]
            rules: [{rule: adjust, to: ac, of: [cover], value: "max(0, old - 2)"}]
          - {rule: impose, when: [*aimed, level >= 17], rules: [{rule: adjust, to: ac, of: [cover], value: 0}]}
          - {if_has: focused, rule: degree, to: reflex, change: {success: critical-success}, when: target:marked}
          - {if_has: tactical-barrage, rule: modifier, to: attack, value: "2 * min(earlier-attacks, 2)", when: target:marked and earlier-attacks > 0}
      - &watched
        if_has: hair-trigger
        do: effect
        to: self
        name: hair-trigger-ready
        label: Hair trigger
        lasts: source-turn-start
        rules:
          - rule: trigger
            id: hair-trigger
            events: [moves, manipulates, shoots]
            who: marked
            offer: reaction
            operations: [{do: strike, kind: ranged, penalty: none, counts: 0}]
focused: &passive {game: sf2e, ability: {passive: true}}
tactical-barrage: *passive
mobile-aim:
  ability: {targets: 1, traits: [concentrate], operations: [{do: move}, *mark, *watched]}
sharpshooter: *passive
hair-trigger: *passive
switch-target:
  ability:
    actions: 0
    targets: 1
    requirements: [{that: self:aim and self:mark-has-fallen, otherwise: The creature that $self Aimed at has not fallen.}]
    operations: [{do: lose, to: self, name: mark-has-fallen}, *mark, *watched]
    rules:
      - rule: trigger
        events: [fells]
        aim: other
        when: self:aim and target:marked
        operations: [{do: effect, to: self, name: mark-has-fallen, label: May switch target, lasts: this-turn}]
ghost:
  <<: *passive
  abilities:
    aim-unseen:
      <<: *aim
      name: Aim Unseen
      text: Aim as a free action, at a target that cannot tell where you are.
      actions: 0
      quiet: true
      requirements: [{that: target:unaware and self:undetected, otherwise: $target knows where $self is.}]
skirmisher:
  game: sf2e
  by_hand: the highest result on the lowest damage die against an adjacent enemy
  by_hand_from: 9
  ability: {passive: true, rules: [{rule: ignore, what: provoking, when: not needs-two-hands}]}
sniper:
  game: sf2e
  by_hand: the free reload after a first miss at your mark, and that the miss adds no multiple attack penalty
  by_hand_from: 9
  ability: {passive: true, rules: [{rule: alter-strike, loses: [unwieldy, volley], when: group:sniper}]}
striker: *passive
reactive-step:
  ability:
    traits: [move]
    trigger: {events: [moves], who: enemy, within: reach}
    operations:
      - do: effect
        to: self
        lasts: this-turn
        rules:
          - rule: trigger
            events: [has-acted]
            who: marked
            aim: self
            operations: [{do: move, way: toward, feet: 10, provokes: false}, {do: lose, name: reactive-step}]
overwhelming-strike:
  game: sf2e
  ability:
    trigger: {events: [hits], who: self, aim: other, when: [strike]}
    free: true
    requirements: [{that: self:aim and target:marked and not target:overwhelmed, otherwise: "$target is not $self's mark, or is immune."}]
    operations:
      - {do: choose, name: harm, options: [enfeebled, off-guard, suppressed], question: Which condition?}
      - {do: gain, condition: enfeebled, value: 1, lasts: source-turn-end, when: chose:enfeebled}
      - {do: gain, condition: off-guard, lasts: source-turn-end, when: chose:off-guard}
      - {do: gain, condition: suppressed, lasts: source-turn-end, when: chose:suppressed}
      - {do: effect, name: overwhelmed, label: Immune to Overwhelming Strike, lasts: source-turn-end}
sabotage:
  game: sf2e
  by_hand: Sabotaging an item
  ability:
    traits: [concentrate, manipulate]
    range: 60
    targets: 1
    requirements:
      - {that: target:tech, otherwise: $target is not a tech creature.}
      - {that: "distance <= 15 * max(1, proficiency:computers)", otherwise: $target is too far for $self's skill in Computers.}
    operations:
      - do: check
        stat: computers
        against: fortitude
        critical_success: [{do: gain, condition: glitching, value: 1, lasts: 1 minute}]
        success: [{do: gain, condition: glitching, value: 1, lasts: 2 rounds}]
        failure: [{do: immune, lasts: source-turn-end}]
        critical_failure: [{do: immune, lasts: 10 minutes}]
infiltrator:
  game: sf2e
  ability:
    passive: true
    rules:
      - &tinkering
        rule: trigger
        events: [hits]
        aim: other
        offer: free
        when: level >= 9 and has:sharpshooter and critical and target:tech
        operations: [{do: use, action: sabotage}]
      - {<<: *tinkering, events: [is-missed], offer: reaction, when: level >= 9 and has:sharpshooter and melee and critical-failure and target:tech}
urban-operator:
  by_hand: Switch on "In an urban environment" when that is so.
  ability:
    passive: true
    rules:
      - {rule: toggle, name: urban, label: In an urban environment}
      - {rule: ignore, what: difficult-terrain, when: toggle:urban}

suppressing-fire:
  ability:
    passive: true
    rules:
      - rule: trigger
        events: [rolled]
        who: enemy
        aim: other
        when: target:itself and save and (area-fire or auto-fire) and (failure or critical-failure or success and has:bombard)
        operations: [{do: gain, to: them, condition: suppressed, lasts: source-turn-start}]
primary-target:
  ability:
    trigger: {events: [aims-area], who: self, aim: other}
    free: true
    operations:
      - do: strike
        fits: area or automatic
        counts: 0
        rules: [{rule: alter-strike, loses: [area, unwieldy]}]
        success:
          - do: effect
            lasts: this-turn
            rules:
              - {rule: degree, to: reflex, change: {success: failure}, when: target:source and (against:area-fire or against:auto-fire)}
              - {rule: trigger, events: [rolled], aim: self, when: save, operations: [{do: lose, name: primary-target}]}
bombard:
  ability: {passive: true, rules: [{rule: modifier, to: allies-spared, value: con // 2}]}
action-hero:
  ability:
    passive: true
    rules:
      - {rule: modifier, to: weapon-area, value: area, when: auto-fire}
      - rule: trigger
        events: [hits]
        aim: other
        when: strike and ranged and automatic
        operations: &suppress [{do: gain, condition: suppressed, lasts: source-turn-start}]
armor-storm:
  by_hand: that its maneuvers need no free hand
  ability:
    passive: true
    rules:
      - {rule: ignore, what: own-area}
      - {rule: defense, kind: resistance, type: all, value: "max(1, level // 2)", when: against:attack and target:suppressed}
      - {rule: modifier, to: athletics, type: status, value: 1, when: [&maneuver disarm or grapple or reposition or shove or trip, target:suppressed]}
      - {rule: trigger, events: [rolled], aim: other, when: [*maneuver, athletics and (success or critical-success)], operations: *suppress}
close-quarters:
  game: sf2e
  ability: {passive: true}
  by_hand: the 5-foot burst that your two-handed melee weapons have in soldier feats, and their use for Primary Target
oppressive-presence:
  ability:
    once_per: round
    range: 60
    targets: 1
    operations:
      - do: effect
        lasts: source-turn-start
        conditions: {suppressed: 1}
        rules:
          - {rule: trigger, events: [acts], aim: other, when: target:source and (attack or damaging), operations: [{do: lose, to: self, name: oppressive-presence}]}
walking-armory:
  by_hand: the rest of its larger maximum Bulk, and the lighter armour of one who has the Strength for it
  ability: {passive: true, rules: [{rule: modifier, to: bulk-limit, value: (con + 1) // 2}, {rule: ignore, what: armor-strength}]}
fearsome-bulwark:
  ability:
    passive: true
    rules:
      - {rule: modifier, to: intimidation, value: "max(0, con - cha)", when: coerce or demoralize}
      - {rule: modifier, to: athletics, value: "max(0, con - str)", when: reposition or shove}
menacing-laughter:
  ability:
    traits: [auditory]
    targets: 0
    operations: [{do: each, of: enemies, within: 30, fits: target:suppressed, operations: [{do: use, action: demoralize}]}]
widen-area:
  ability:
    traits: [manipulate]
    targets: 0
    operations:
      - do: effect
        lasts: this-turn
        ends_on: [acting]
        rules:
          - {rule: modifier, to: weapon-area, value: 5, when: burst and area >= 10}
          - {rule: modifier, to: weapon-area, value: 5 if area <= 15 else 10, when: cone or line}
relentless-endurance:
  game: sf2e
  ability:
    trigger: {events: [took-damage], who: self, aim: self}
    once_per: hour
    operations:
      - {do: let, name: grit, value: ((level + 2) // 4)d8+(4 * ((level + 2) // 4))}
      - {do: effect, lasts: 1 minute, temp_hp: grit}
punitive-strike:
  by_hand: making it with an unwieldy weapon
  ability:
    trigger: {events: [moves, manipulates, shoots], who: enemy, within: reach}
    operations: [{do: strike, kind: melee, penalty: none, counts: 0}]
kill-steal:
  ability:
    passive: true
    rules:
      - &watching
        rule: trigger
        id: watching
        events: [hits]
        who: ally
        aim: other
        when: target:enemy and (critical or target:hit-this-turn)
        operations:
          - do: if
            to: them
            test: target:own-turn
            then:
              - do: if
                to: other
                test: not target:dead
                then:
                  - do: effect
                    to: self
                    name: kill-steal
                    label: Kill Steal
                    lasts: 1 round  # this turn's effects are over before its end is announced
                    rules:
                      - {rule: trigger, id: too-late, events: [starts-turn], who: anyone, aim: self, operations: [{do: lose, name: kill-steal}]}
                      - rule: trigger
                        events: [ends-turn]
                        who: ally
                        aim: self
                        offer: reaction
                        operations:
                          - do: each
                            of: enemies
                            fits: target:marked
                            operations: [{do: use, action: aim}, {do: strike, kind: ranged, fits: analog or tech}]
      - <<: *watching
        when: target:enemy and not (critical or target:hit-this-turn)
        operations: [{do: effect, name: hit-this-turn, label: Hit this turn, lasts: this-turn}]

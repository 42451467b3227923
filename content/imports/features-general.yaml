# Feats and features that many characters have. See features.yaml for the fields.
assurance:
  ability:
    passive: true
    rules:
      - rule: trigger
        id: assurance
        events: [attempts]
        aim: self
        offer: free
        when: <remark>
        operations:
          - do: effect
            to: self
            ends_on: [checking]
            rules: [{rule: substitute, to: <remark>, die: 10, plain: true}]
diehard: {ability: {passive: true, rules: [{rule: modifier, to: dying-limit, type: status, value: 1}]}}
bravery:
  ability:
    passive: true
    rules:
      - {rule: degree, to: will, change: {success: critical-success}, when: against:fear}
      - {rule: trigger, events: [gains], aim: self, when: frightened, operations: [{do: change, to: self, condition: frightened, by: -1}]}
deny-advantage:
  ability:
    passive: true
    rules:
      - {rule: traits, gains: [unsurprised]}
      - {rule: ignore, what: flanking, when: target.level <= level}
      - {rule: ignore, what: unseen-attackers, when: target.level <= level}
sorcerous-potency:
  ability:
    passive: true
    rules: [{rule: modifier, to: [spell-damage, healing], type: status, value: spell-rank, when: slotted}]
spell-repertoire:
  ability: {passive: true, text: The spells that you know are on your sheet. You learn more as you gain spell slots.}
bon-mot:
  ability:
    traits: [auditory, concentrate, emotion, linguistic, mental]
    range: 30
    targets: 1
    operations:
      - do: check
        stat: diplomacy
        against: will
        critical_success:
          - &recovered {do: lose, to: self, name: bad-joke}
          - do: effect
            lasts: 1 minute
            rules:
              - {rule: modifier, to: [perception, will], type: status, value: -3}
              - &retort {rule: activity, id: retort, ability: {name: Retort, traits: [concentrate], operations: [{do: lose, to: self, name: bon-mot}]}}
        success:
          - *recovered
          - {do: effect, lasts: 1 minute, rules: [&distracted {rule: modifier, to: [perception, will], type: status, value: -2}, *retort]}
        critical_failure: [{do: effect, to: self, name: bad-joke, lasts: 1 minute, rules: [*distracted]}]
combat-assessment:
  ability:
    targets: 1
    operations:
      - do: strike
        kind: melee
        success: [{do: use, action: recall-knowledge}]
        critical_success:
          - {do: use, action: recall-knowledge, rules: [{rule: modifier, to: skills, type: circumstance, value: 2}]}
      - {do: immune, lasts: 1 day}
intimidating-glare:
  ability:
    traits: [concentrate]
    range: 30
    targets: 1
    operations: [{do: use, action: demoralize, gains: [visual], loses: [auditory]}]
musetouched:
  ability:
    passive: true
    rules:
      - {rule: modifier, to: &escaping [attack, acrobatics, athletics], type: circumstance, value: 1, when: escape}
      - {rule: degree, to: *escaping, change: {critical-failure: failure, success: critical-success}, when: escape}
underwater-marauder: {ability: {passive: true}}  # it lifts hindrances that the referee does not impose
no-cause-for-alarm:
  ability:
    actions: 3
    traits: [auditory, concentrate, emotion, linguistic, mental]
    area: {emanation: 10}
    operations:
      - {do: let, name: appeal, value: 1d20}  # one roll serves for everyone
      - {do: effect, to: self, lasts: this-turn, rules: [{rule: substitute, to: diplomacy, die: appeal}]}
      - do: if
        test: target:frightened
        then:
          - do: check
            stat: diplomacy
            against: will
            critical_success: [{do: change, condition: frightened, by: -2}]
            success: [{do: change, condition: frightened, by: -1}]
          - {do: immune, lasts: 1 hour}
      - {do: lose, to: self, name: no-cause-for-alarm}
goading-feint:
  ability:
    traits: [mental]
    range: reach
    targets: 1
    operations:
      - do: check
        stat: deception
        against: perception
        critical_success:
          - &goaded
            do: effect
            lasts: target-turn-end
            rules: [{rule: modifier, to: attack, type: circumstance, value: -2, when: target:source}]
        success: [{<<: *goaded, ends_on: [checking]}]
        critical_failure:
          - {do: effect, to: self, lasts: source-turn-end, rules: [{rule: off-guard, when: target:marked and against:melee}]}
cover-fire:
  ability:
    traits: [gunslinger]
    once_per: round
    targets: 1
    operations:
      - {do: choose, name: answer, by: target, options: [duck, stand], question: Duck out of the way?}
      - do: if
        test: chose:duck
        then:
          - do: strike
            fits: &gun ranged and (group:firearm or group:crossbow)
            rules:
              - {rule: impose, when: not covered, rules: [{rule: modifier, to: ac, type: circumstance, value: 2}]}
              - {rule: impose, when: covered, rules: [{rule: modifier, to: ac, type: circumstance, value: 4}]}
          - {do: effect, lasts: target-turn-end, rules: [{rule: modifier, to: ranged-attack, type: circumstance, value: -2}]}
        else: [{do: strike, fits: *gun, rules: [{rule: modifier, to: attack, type: circumstance, value: 1}]}]
set-up-strike:
  ability:
    traits: [commander, flourish]
    targets: 1
    operations:
      - do: strike
        success:
          - do: effect
            lasts: source-turn-start
            rules:
              - {rule: off-guard, when: target:enemy and not target:source}
              - rule: trigger
                id: set-up-used
                events: [hits, misses]
                who: enemy
                aim: other
                when: target:itself
                operations: [{do: if, to: them, test: not target:source, then: [{do: lose, to: self, name: set-up-strike}]}]
survey-wildlife:
  ability:
    traits: [exploration]
    targets: 0
    operations:
      - {do: wait, time: 10 minutes}
      - do: check
        stat: survival
        success:
          - do: note
            text: The GM says what lives nearby. The next Recall Knowledge is about those creatures.
          - do: effect
            to: self
            when: proficiency:survival < 3
            lasts: 1 minute
            ends_on: [checking]
            rules: [{rule: modifier, to: skills, value: -2, when: recall-knowledge}]
keen-recollection:
  ability: {passive: true, rules: [{rule: proficiency, to: skills, value: level, when: recall-knowledge}]}
stunning-blows: {ability: {passive: true}}
bloodline-imperial:
  ability:
    passive: true
    rules:
      - rule: trigger
        events: [has-acted]
        aim: self
        when: >-
          spell and focus and sorcerer or slotted and (force-barrage or dispel-magic or haste or translocate
          or scouting-eye or disintegrate or retrocognition or quandary or implosion)
        operations:
          - {do: choose, name: ward, options: [ac, saves], question: What does your blood magic protect?}
          - do: effect
            to: self
            label: Imperious Defense
            lasts: source-turn-start
            rules:
              - {rule: modifier, to: ac, type: status, value: 1, when: chose:ac}
              - {rule: modifier, to: saves, type: status, value: 1, when: chose:saves}
quick-draw:
  ability: {targets: 1, operations: [{do: use, action: draw}, {do: strike}]}
fascinating-performance:
  ability:
    traits: [concentrate]
    targets: 100
    requirements:
      - that: "targets <= (1 if proficiency:performance < 2 else 4 if proficiency:performance == 2 else 10 if proficiency:performance == 3 else 100)"
        otherwise: $self cannot fascinate so many.
    operations:
      - {do: change-traits, gains: [incapacitation], when: encounter}
      - {do: let, name: performed, value: 1d20}  # one roll serves for everyone
      - {do: effect, to: self, lasts: this-turn, rules: [{rule: substitute, to: performance, die: performed}]}
      - do: check
        stat: performance
        against: will
        critical_success: [&fascinated {do: gain, condition: fascinated, lasts: 1 round}]
        success: [{<<: *fascinated, when: not encounter}]
      - {do: lose, to: self, name: fascinating-performance}
      - {do: immune, lasts: 1 hour}

# Spells of the later books, and of the higher levels.
acid-puddle:
  rank: 3
  area: {burst: 20}
  lasting: true
  traits: [medium-range, unresisted]
  operations:
    - {do: save, stat: reflex, basic: true, damage: 6d6 acid}
    - {do: zone, lasts: (caster-level) rounds, operations: [{do: save, stat: reflex, basic: true, damage: 2d6 acid}]}
acidic-mist:
  rank: 1
  area: {burst: 10}
  lasting: true
  traits: [close-range, unresisted]
  operations:
    - do: zone
      lasts: (caster-level) rounds
      acts_on: [starting]
      operations: [{do: save, stat: fortitude, basic: true, damage: 2d6 acid}]
battle-sonata:
  rank: 3
  area: {cone: 15}
  operations:
    - {do: save, stat: will, basic: true, damage: 8d6 sonic, failure: [{do: gain, condition: staggered, lasts: 1 round}]}
days-weariness:
  rank: 2
  traits: [close-range]
  targets: 1
  requirements: &living [{that: "target:living", otherwise: $target is not a living creature.}]
  operations:
    - {do: save, stat: will, basic: true, damage: 4d8, failure: [{do: gain, condition: fatigued, lasts: (caster-level) rounds}]}
dissonance-strike:
  rank: 1
  range: touch
  traits: [unprovoking]
  left: its critical deafening is by hand
  operations:
    - do: attack
      modifier: <melee>
      against: eac
      damage: 4d4 sonic
      success: [{do: effect, lasts: 1 round, rules: [{rule: forbid, actions: [reacting]}]}]
grim-insight:
  rank: 3
  range: touch
  traits: [unprovoking]
  operations:
    - do: attack
      modifier: <keyed>
      against: eac
      damage: 6d10
      success:
        - do: save
          stat: will
          success: [{do: gain, condition: shaken, lasts: 1 round}]
          failure: [{do: gain, condition: shaken, lasts: (caster-level) rounds}]
haunted-armor:
  rank: 2
  traits: [close-range]
  targets: 1
  left: the table checks that the target wears armour
  operations:
    - do: save
      stat: will
      failure:
        - do: effect
          lasts: (caster-level) rounds
          rules:
            - {rule: modifier, to: speed, value: -10}
            - {rule: modifier, to: ac, value: -1}
            - {rule: modifier, to: stealth, value: -4}
inflict-pain-mass:
  rank: 6
  traits: [close-range, mental]
  targets: 20
  requirements: &one-a-level
    - {that: targets <= caster-level, otherwise: That is too many targets.}
    - {that: spread <= 30, otherwise: The targets must be within 30 feet of each other.}
  operations:
    - do: save
      stat: will
      success: [{do: effect, lasts: 1 round, rules: &pain [{rule: modifier, to: [ability-checks, attack, skills], value: -2}]}]
      failure: [{do: effect, lasts: (caster-level) rounds, rules: *pain}]
rhapsodic-aegis:
  rank: 3
  area: {emanation: 30}
  affects: allies
  traits: [unresisted]
  operations:
    - &aegis {do: effect, lasts: (caster-level) rounds, temp_hp: 10, rules: [{rule: defense, kind: resistance, type: sonic, value: 5}]}
    - {<<: *aegis, to: self}
soul-reap:
  rank: 4
  area: {burst: 20}
  traits: [medium-range, unresisted]
  operations:
    - {do: save, when: "target:undead and not target:mindless", stat: will, basic: true, damage: 10d8, failure: [&reeling {do: gain, condition: staggered, lasts: 1 round}]}
    - {do: if, test: "target:undead and target:mindless", then: [{do: damage, damage: 10d8}, *reeling]}
star-storm:
  rank: 6
  area: {burst: 40}
  traits: [medium-range]
  operations: [{do: save, stat: reflex, basic: true, damage: 6d8 electricity plus 6d8 fire}]
stumble:
  rank: 0
  traits: [close-range]
  targets: 1
  left: a flying creature's descent is by hand
  operations:
    - do: save
      stat: reflex
      failure:
        - {do: effect, lasts: 1 round, conditions: {off-target: 1}, rules: [{rule: modifier, to: speed, value: speed // 10 * 5 - speed}]}
synapse-overload:
  rank: 5
  range: touch
  traits: [unprovoking]
  requirements: *living
  operations:
    - do: attack
      modifier: <keyed>
      against: eac
      damage: 18d8
      success: [{do: save, stat: fortitude, failure: [{do: gain, condition: staggered, lasts: 1 minute}]}]
synaptic-pulse-greater: &greater-pulse
  rank: 5
  area: {emanation: 20}
  traits: [mental]
  operations:
    - {do: let, name: span, value: 1d4}
    - do: save
      stat: will
      success: [{do: gain, condition: sickened, lasts: 1 round}]
      failure: [{do: gain, condition: stunned, lasts: (span) rounds}]
greater-synaptic-pulse: *greater-pulse
time-loop: &loop
  rank: 2
  traits: [close-range]
  targets: 1
  operations:
    - do: save
      stat: will
      success: [{do: gain, condition: off-target, lasts: (caster-level) rounds}]
      failure:
        - {do: gain, condition: confused, lasts: 1 round}
        - {do: gain, condition: entangled, lasts: (caster-level) rounds}
time-loop-mass: {<<: *loop, rank: 4, targets: 20, requirements: *one-a-level}
weight-of-ages:
  rank: 5
  traits: [medium-range]
  targets: 20
  requirements: *one-a-level
  operations:
    - do: save
      when: target:living
      stat: fortitude
      basic: true
      damage: 10d8
      failure:
        - do: if
          test: target:encumbered
          then: [{do: gain, condition: overburdened, lasts: (caster-level) minutes}]
          else: [{do: gain, condition: encumbered, lasts: (caster-level) minutes}]

# `<melee>`, `<ranged>` and `<keyed>` are the caster's attack modifiers. A spell with `known` has a variable level.
# `as_a_full_action` holds the fields of a second way to cast it.
caustic-conversion:
  rank: 2
  lasting: true
  traits: [medium-range]
  targets: 1
  operations:
    - do: attack
      modifier: <ranged>
      against: eac
      damage: 4d4 acid
      success:
        - do: effect
          lasts: (1 + caster-level // 3) rounds
          rules: [{rule: trigger, events: [ends-turn], operations: [{do: damage, damage: 5 acid}]}]
confusion:
  rank: 4
  area: {burst: 15}
  traits: [medium-range, mental]
  operations: [{do: save, stat: will, failure: [{do: gain, condition: confused, lasts: (caster-level) rounds}]}]
confusion-lesser: &lesser-confusion
  rank: 1
  traits: [close-range, mental]
  targets: 1
  requirements: &living [{that: "target:living", otherwise: $target is not a living creature.}]
  operations: [{do: save, stat: will, failure: [{do: gain, condition: confused, lasts: 1 round}]}]
lesser-confusion: *lesser-confusion
darkvision:
  rank: 2
  range: touch
  traits: [harmless]
  operations: [{do: effect, lasts: (caster-level) hours, rules: [{rule: sense, sense: darkvision 60}]}]
daze:
  rank: 0
  traits: [close-range, mental]
  targets: 1
  operations:
    - {do: save, when: "target:humanoid and target.cr <= 3", stat: will, failure: &dazed [{do: gain, condition: dazed, lasts: 1 round}, {do: immune, lasts: 1 minute, anyone: true}]}
daze-monster:
  rank: 2
  traits: [medium-range, mental]
  targets: 1
  operations: [{do: save, when: "target:living and target.cr <= 5", stat: will, failure: *dazed}]
energy-ray:
  rank: 0
  traits: [close-range]
  targets: 1
  operations:
    - {do: choose, name: energy, options: [acid, cold, electricity, fire]}
    - {do: attack, modifier: <ranged>, against: eac, damage: 1d3 $energy}
explosive-blast:
  rank: 3
  area: {burst: 20}
  traits: [medium-range]
  left: the attack roll to send it through a narrow opening is by hand
  operations: [{do: save, stat: reflex, basic: true, damage: 9d6 fire}]
fatigue:
  rank: 0
  range: touch
  traits: [unprovoking]
  operations:
    - do: attack
      modifier: <keyed>
      against: eac
      success:
        - {do: save, when: "not target:fatigued", stat: fortitude, failure: [{do: gain, condition: fatigued, lasts: (caster-level) rounds}]}
fear:
  rank: 1
  known: [1, 2, 3, 4]
  traits: [emotion, fear, mental]
  targets: 1
  requirements: [{that: distance <= 25 + caster-level // 2 * 5, otherwise: $target is too far away.}]
  operations:
    - do: save
      when: target:living and target.cr <= 4
      stat: will
      success: &shaken [{do: gain, condition: shaken, lasts: 1 round}]
      failure: [{do: let, name: span, value: 1d4}, {do: gain, condition: frightened, lasts: (span) rounds}]
  at_rank:
    "2":
      targets: 6
      requirements:
        - {that: distance <= 100 + 10 * caster-level, otherwise: $target is too far away.}
        - {that: "targets <= max(1, caster-level // 3)", otherwise: That is too many targets.}
        - {that: spread <= 30, otherwise: The targets must be within 30 feet of each other.}
      operations:
        - {do: save, when: "target:living and target.cr <= 4", stat: will, success: *shaken, failure: [{do: gain, condition: frightened, lasts: 1 minute}]}
    "3":
      area: {cone: 30}
      without: [targets, requirements]
      operations:
        - {do: save, when: "target:living and (rank > 3 or target.cr <= 8)", stat: will, success: *shaken, failure: [{do: gain, condition: panicked, lasts: 1 minute}]}
force-blast:
  rank: 2
  area: {cone: 30}
  left: its bull rush is by hand
  operations:
    - {do: save, stat: reflex, basic: true, damage: 2d6 force}
    - {do: by-hand, text: "Roll one bull rush at caster level + key modifier against each KAC + 8.", buttons: [{do: push, feet: 5}]}
haste:
  rank: 3
  traits: [close-range, harmless]
  targets: 20
  left: the move that comes with a full attack is a free action of its own, which the table ties to that attack
  requirements: &one-a-level
    - {that: targets <= caster-level, otherwise: That is too many targets.}
    - {that: spread <= 30, otherwise: The targets must be within 30 feet of each other.}
  operations:
    - do: if
      test: target:slow
      then: [{do: lose, name: slow}]
      else:
        - do: effect
          lasts: (caster-level) rounds
          rules:
            - {rule: modifier, to: speed, type: enhancement, value: "min(30, speed)"}
            - {rule: activity, id: hasted-move, ability: {name: Move with a full attack, takes: free, once_per: turn, operations: [{do: move}]}}
hazard:
  rank: 0
  area: {burst: 5}
  traits: [close-range]
  operations:
    - {do: choose, name: energy, options: [acid, cold, electricity, fire, sonic]}
    - {do: save, stat: reflex, damage: 1d3 $energy}
heat-leech:
  rank: 5
  area: {cone: 60}
  left: storing the heat for an explosive blast is by hand
  operations: [{do: save, stat: reflex, basic: true, damage: 13d8 cold}]
hold-monster: &hold
  rank: 4
  traits: [medium-range, mental]
  targets: 1
  requirements: *living
  operations:
    - do: save
      stat: will
      failure:
        - do: effect
          name: held-fast
          dc: &with-focus dc + (0 if spell-like or not has:spell-focus else 3 if level >= 17 else 2 if level >= 11 else 1)
          lasts: (caster-level) rounds
          conditions: {paralyzed: 1}
          rules:
            - {rule: trigger, events: [ends-turn], operations: [{do: save, stat: will, success: [{do: lose, name: held-fast}]}]}
hold-person:
  <<: *hold
  rank: 2
  requirements: [{that: "target:humanoid", otherwise: $target is not a humanoid.}]
inflict-pain:
  rank: 2
  traits: [close-range, mental]
  targets: 1
  operations:
    - do: save
      stat: will
      success: [{do: effect, lasts: 1 round, rules: &pain [{rule: modifier, to: [ability-checks, attack, skills], value: -2}]}]
      failure: [{do: effect, lasts: (caster-level) rounds, rules: *pain}]
inject-nanobots:
  rank: 2
  range: touch
  traits: [unprovoking]
  operations:
    - do: attack
      modifier: <melee>
      against: eac
      success:
        - do: save
          stat: fortitude
          basic: true
          damage: 4d8
          failure:
            - do: effect
              lasts: (caster-level) rounds
              conditions: {confused: 1}
              dc: *with-focus
              rules:
                - {rule: trigger, events: [starts-turn], operations: [{do: save, stat: will, success: [{do: lose, name: inject-nanobots}]}]}
invisibility:
  rank: 2
  range: touch
  traits: [harmless]
  operations: [{do: effect, lasts: (caster-level) minutes, conditions: {invisible: 1}, ends_on: [hostile]}]
invisibility-greater: &greater-invisibility
  rank: 4
  range: touch
  traits: [harmless]
  operations: [{do: effect, lasts: (caster-level) rounds, conditions: {invisible: 1}}]
greater-invisibility: *greater-invisibility
jolting-surge:
  rank: 1
  range: touch
  traits: [unprovoking]
  left: the +2 against a target that wears or is an electrical device is added only for a technological creature
  operations:
    - {do: attack, modifier: "<melee> + (2 if target:technological else 0)", against: eac, damage: 4d6 electricity}
keen-senses:
  rank: 1
  range: touch
  traits: [harmless]
  left: doubling a low-light vision that the target has already is by hand
  operations:
    - do: effect
      lasts: (caster-level) minutes
      rules: [{rule: modifier, to: perception, type: insight, value: 2}, {rule: sense, sense: low-light vision}]
magic-missile:
  rank: 1
  traits: [medium-range, force]
  targets: 2
  operations: [{do: each, times: 2, operations: &missile [{do: damage, damage: 1d4+1 force}]}]
  as_a_full_action: {targets: 3, operations: [{do: each, times: 3, operations: *missile}]}
mind-thrust:
  rank: 1
  known: [1, 2, 3, 4, 5, 6]
  at_rank: {"6": {}}
  traits: [close-range, mental]
  targets: 1
  operations:
    - do: save
      stat: will
      basic: true
      damage: (2 * rank if rank <= 2 else 7 if rank == 3 else 10 if rank == 4 else 15 if rank == 5 else 17)d10
      success: [{do: gain, condition: fatigued, lasts: 1 round, when: rank >= 5}]
      failure:
        - {do: gain, condition: fatigued, lasts: 1 round, when: rank == 4}
        - {do: gain, condition: exhausted, lasts: 1 round, when: rank >= 5}
        - {do: gain, condition: stunned, lasts: 1 round, when: rank == 6}
mystic-cure:
  rank: 1
  known: [1, 2, 3, 4, 5, 6]
  at_rank: {"6": {}}
  range: touch
  traits: [harmless, unprovoking]
  requirements: *living
  left: sharing Hit Points with the caster, and reviving in place of the extra dice from level 4, are by hand
  operations: [{do: heal, amount: (2 * rank - 1 + (2 * rank - 3 if rank >= 4 else 0))d8+(wis)}]
mystic-cure-mass: &mass-cure
  rank: 5
  known: [5, 6]
  at_rank: {"6": {}}
  traits: [close-range, harmless]
  targets: 20
  requirements: *living
  left: the number of targets, and sharing Hit Points with the caster, are by hand
  operations: [{do: heal, amount: (2 * rank - 7)d8+(wis)}]
mass-mystic-cure: *mass-cure
puncture-veil:
  rank: 1
  traits: [medium-range]
  targets: 1
  operations: [{do: damage, damage: 1d4 piercing}, {do: gain, condition: bleeding, value: 1, lasts: 3 rounds}]
  as_a_full_action:
    targets: 2
    operations:
      - {do: damage, damage: (3 - targets)d4 piercing}
      - {do: gain, condition: bleeding, value: 3 - targets, lasts: 3 rounds}
ray-of-exhaustion:
  rank: 3
  traits: [close-range]
  targets: 1
  operations:
    - do: attack
      modifier: <ranged>
      against: eac
      success:
        - do: save
          when: not target:exhausted
          stat: fortitude
          success: [{do: gain, condition: fatigued, lasts: (caster-level) minutes}]
          failure: [{do: gain, condition: exhausted, lasts: (caster-level) minutes}]
reflecting-armor:
  rank: 1
  traits: [unresisted]
  targets: 0
  operations:
    - do: effect
      lasts: (10 * caster-level) minutes
      dc: *with-focus
      rules:
        - rule: trigger
          events: [took-damage]
          aim: other
          when: strike and target:enemy and distance <= 100
          offer: reaction
          operations:
            - {do: save, stat: reflex, basic: true, damage: "(min(10, amount)) force"}
            - {do: lose, to: self, name: reflecting-armor}
remove-condition:
  rank: 2
  range: touch
  traits: [harmless, unprovoking]
  operations:
    - {do: choose, name: ill, options: [frightened, nauseated, paralyzed, shaken, sickened, staggered]}
    - {do: lose, name: $ill}
remove-condition-lesser: &lesser-removal
  rank: 1
  range: touch
  traits: [harmless, unprovoking]
  operations: [{do: choose, name: ill, options: [shaken, sickened, staggered]}, {do: lose, name: $ill}]
lesser-remove-condition: *lesser-removal
remove-condition-greater:
  rank: 5
  range: touch
  traits: [harmless, unprovoking]
  operations:
    - {do: lose, name: cowering}
    - {do: lose, name: dazed}
    - {do: lose, name: frightened}
    - {do: lose, name: nauseated}
    - {do: lose, name: panicked}
    - {do: lose, name: paralyzed}
    - {do: lose, name: shaken}
    - {do: lose, name: sickened}
    - {do: lose, name: staggered}
    - {do: lose, name: stunned}
resistant-armor-lesser: &lesser-armor
  rank: 3
  range: touch
  traits: [harmless]
  left: its damage reduction is added to any that the target has, which the GM takes back
  operations:
    - {do: choose, name: first, options: [kinetic, acid, cold, electricity, fire, sonic]}
    - do: if
      test: chose:kinetic
      then:
        - {do: effect, lasts: (10 * caster-level) minutes, rules: [{rule: defense, kind: resistance, type: physical, except: [bleed], value: 5}]}
      else:
        - {do: choose, name: second, options: [acid, cold, electricity, fire, sonic]}
        - do: effect
          lasts: (10 * caster-level) minutes
          rules:
            - {rule: defense, kind: resistance, type: $first, value: 5}
            - {rule: defense, kind: resistance, type: $second, value: 5}
lesser-resistant-armor: *lesser-armor
slice-reality:
  rank: 2
  traits: [medium-range]
  targets: 7
  requirements: [{that: targets <= 1 + caster-level // 3, otherwise: That is too many targets.}]
  operations:
    - {do: save, stat: fortitude, basic: true, damage: 2d6}
    - {do: gain, condition: staggered, lasts: (caster-level) rounds, when: targets == 1}
slow:
  rank: 3
  traits: [close-range]
  targets: 20
  requirements: *one-a-level
  operations:
    - do: save
      stat: will
      failure:
        - do: if
          test: target:haste
          then: [{do: lose, name: haste}]
          else:
            - do: effect
              lasts: (caster-level) rounds
              conditions: {staggered: 1}
              rules: [{rule: modifier, to: speed, value: speed // 10 * 5 - speed}]
stabilize:
  rank: 0
  traits: [close-range, harmless]
  targets: 1
  operations: [{do: lose, name: dying}]
supercharge-weapon:
  rank: 1
  range: touch
  traits: [unresisted]
  left: with an area weapon, add 2d6 by hand
  operations:
    - {do: choose, name: weapon-used, among: weapons}
    - do: effect
      lasts: 2 rounds
      ends_on: [attacking]
      rules: [{rule: damage, damage: 4d6, when: chosen-weapon and not (blast or line or explode)}]
synaptic-pulse:
  rank: 3
  area: {emanation: 20}
  traits: [mental]
  operations: [{do: save, stat: will, failure: [{do: gain, condition: stunned, lasts: 1 round}]}]
telekinetic-projectile:
  rank: 0
  traits: [close-range, unresisted]
  targets: 1
  operations: [{do: attack, modifier: <ranged>, against: kac, damage: 1d6 bludgeoning}]
waves-of-fatigue:
  rank: 5
  area: {cone: 30}
  operations: [{do: gain, condition: fatigued, when: "target:living and not target:fatigued"}]

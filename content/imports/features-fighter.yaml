# The fighter's feats, and those that it shares with other classes. See features.yaml for the fields.
vicious-swing:
  ability:
    actions: 2
    traits: [flourish]
    targets: 1
    operations:
      - {if_has: furious-focus, do: effect, to: self, name: swinging, label: Swinging, lasts: this-turn}
      - {do: strike, kind: melee, counts: 2, rules: [{rule: damage, damage: (1 if level < 10 else 2 if level < 18 else 3)d(sides)}]}
      - {if_has: furious-focus, do: lose, to: self, name: swinging}
furious-focus:
  ability:
    passive: true
    rules:
      - rule: trigger
        events: [hits, misses]
        aim: self
        when: self:swinging and (two-handed or needs-two-hands)
        operations:
          - &forgiven
            do: effect
            to: self
            name: uncounted-attack
            label: An attack that does not count
            lasts: this-turn
            values: {uncounted: 2 if self:uncounted-attack else 1}
            rules:
              - rule: modifier
                to: [attack, athletics]
                when: attack and earlier-attacks > 0
                value: "(min(earlier-attacks, 2) - min(max(earlier-attacks - uncounted, 0), 2)) * (5 if not agile else 3 if has:agile-grace else 4)"
exacting-strike:
  ability: {<<: &press {traits: [press], targets: 1}, operations: [{do: strike, failure: [*forgiven], critical_failure: []}]}
snagging-strike:
  ability:
    range: reach
    targets: 1
    requirements: &a-free-hand [{that: self:free-hand and distance <= reach, otherwise: "$self needs a free hand, with $target in its reach."}]
    operations:
      - {do: strike, success: [{do: effect, lasts: source-turn-start, until: distance > source.reach, conditions: {off-guard: 1}}]}
combat-grab:
  ability:
    <<: *press
    requirements: *a-free-hand
    operations: [{do: strike, kind: melee, success: [{do: gain, condition: grabbed, held: true, lasts: source-turn-end, dc: 10 + modifier:athletics}]}]
intimidating-strike:  # the fear is a trigger of its own, so that a foe who is immune to it is still hurt
  ability:
    actions: 2
    traits: [fighter]
    targets: 1
    operations:
      - {do: effect, to: self, lasts: this-turn}
      - {do: strike, kind: melee}
      - {do: lose, to: self, name: intimidating-strike}
    rules:
      - &fear
        rule: trigger
        events: [hits]
        aim: other
        traits: [emotion, fear, mental]
        when: self:intimidating-strike and not critical
        operations: [{do: gain, condition: frightened, value: 1}]
      - {<<: *fear, when: self:intimidating-strike and critical, operations: [{do: gain, condition: frightened, value: 2}]}
slam-down:
  ability:
    actions: 2
    traits: [flourish]
    targets: 1
    operations:
      - do: strike
        kind: melee
        penalty: unchanged
        success:
          - {do: use, action: trip, penalty: unchanged, any_range: true, when: (self:free-hand or self:two-handing or armed:trip) and not has:crashing-slam and not target:too-large and not target:dead}
          - {do: gain, condition: prone, when: has:crashing-slam and not target:too-large}
        rules:  # the fall, which may use the weapon's die
          - if_has: crashing-slam
            rule: damage
            damage: 1d(max(6, sides) if two-handed or needs-two-hands else 6) bludgeoning
            doubles: false
            when: not target:too-large
crashing-slam: {ability: {passive: true}}
brutish-shove:
  by_hand: following the target
  ability:
    <<: *press
    operations:
      - do: strike
        kind: melee
        fits: needs-two-hands or two-hand
        success:
          - &staggered {do: gain, condition: off-guard, lasts: this-turn, when: &shovable target.size <= size + (2 if has:powerful-shove else 0)}
          - &shove {do: choose, name: shove, options: [shove, stay], when: *shovable, question: Shove it?}
          - {do: push, feet: 5, when: chose:shove}
        critical_success: [*staggered, *shove, {do: push, feet: 10, when: chose:shove}]
        failure: [{do: gain, condition: off-guard, lasts: this-turn}]
        critical_failure: []
powerful-shove: {ability: {passive: true}, by_hand: the damage to a creature that is pushed into an object}
assisting-shot:
  ability:
    <<: *press
    operations:
      - do: strike
        kind: ranged
        success:
          - &assisted
            do: effect
            lasts: source-turn-start
            values: {help: 1}
            rules:
              - {rule: impose, "on": attacker, when: not target:source, rules: [{rule: modifier, to: attack, type: circumstance, value: help}]}
              - rule: trigger
                events: [hits, misses]
                who: anyone
                aim: other
                when: target:itself
                operations: [{do: if, to: them, test: not target:source, then: [{do: lose, to: self, name: assisting-shot}]}]
        critical_success: [{<<: *assisted, values: {help: 2}}]
dueling-parry:
  ability:
    targets: 0
    requirements: [{that: &dueling free-hands == 1 and not self:shield, otherwise: $self must hold one weapon and nothing else.}]
    operations: [{do: effect, lasts: source-turn-start, rules: [{rule: modifier, to: ac, type: circumstance, value: 2, when: *dueling}]}]
dueling-riposte:
  ability:
    trigger: {events: [misses], who: enemy, within: reach, when: [strike, critical-failure], aim: other}
    requirements: [{that: target:itself and (self:dueling-parry or self:dueling-dance), otherwise: $self is not parrying that Strike.}]
    operations:
      - {do: choose, name: riposte, options: [strike, disarm]}
      - {do: strike, to: them, kind: melee, when: chose:strike}
      - {do: use, to: them, action: disarm, when: chose:disarm}
twin-parry:
  ability:
    targets: 0
    requirements: [{that: free-hands == 0, otherwise: $self needs a melee weapon in each hand.}]
    operations:
      - do: effect
        lasts: source-turn-start
        rules: [{rule: modifier, to: ac, type: circumstance, value: 2 if wielding:parry else 1, when: free-hands == 0}]
lunge:
  by_hand: "a Disarm, Shove or Trip in place of the Strike"
  ability:
    targets: 1
    operations:
      - do: strike
        kind: melee
        fits: not unarmed
        rules: [{rule: alter-strike, traits: [reach-15], when: reach}, {rule: alter-strike, traits: [reach], when: not reach}]
point-blank-stance:
  ability:
    traits: [stance]
    targets: 0
    operations:
      - do: effect
        rules:
          - {rule: adjust, to: attack, of: [volley], value: 0}
          - {rule: modifier, to: strike-damage, type: circumstance, value: 2, when: ranged and not volley and increment == 1}
mobile-shot-stance:
  by_hand: a Reactive Strike with a ranged weapon
  ability: {traits: [stance], targets: 0, operations: [{do: effect, rules: [{rule: ignore, what: provoking}]}]}
disarming-stance:
  ability:
    traits: [stance]
    targets: 0
    requirements: [{that: *dueling, otherwise: $self must hold one weapon and nothing else.}]
    operations:
      - do: effect
        until: free-hands != 1
        rules:
          - {rule: modifier, to: athletics, type: circumstance, value: 1, when: disarm}
          - {rule: modifier, to: reflex, type: circumstance, value: 2, when: against:disarm}
          - {rule: modifier, to: maneuver-size, type: status, value: 1, when: disarm}
double-shot:
  ability:
    actions: 2
    most_actions: 3
    traits: [flourish]
    targets: 3
    requirements:
      - {that: has:triple-shot or targets == 2 and actions == 2, otherwise: Double Shot takes two actions and two targets.}
    operations:
      - {do: let, name: shots, value: (actions)}
      - &shot {do: strike, kind: ranged, target: 1, penalty: unchanged, rules: [{rule: modifier, to: attack, value: 2 - 2 * shots}]}
      - {<<: *shot, target: 2}
      - {<<: *shot, target: 3, when: shots == 3}
triple-shot: &passive {ability: {passive: true}}
parting-shot:
  ability:
    actions: 2
    targets: 1
    operations: [{do: move, step: true}, {do: strike, kind: ranged, rules: [{rule: off-guard, who: target}]}]
incredible-aim:
  ability:
    actions: 2
    traits: [concentrate]
    targets: 1
    operations:
      - {do: strike, kind: ranged, rules: [{rule: modifier, to: attack, type: circumstance, value: 2}, {rule: ignore, what: concealed}]}
swipe:
  ability:
    actions: 2
    traits: [flourish]
    targets: 2
    requirements: [{that: spread <= 5, otherwise: The two targets of a Swipe must be adjacent to each other.}]
    operations:
      - do: strike
        kind: melee
        same_dice: true
        penalty: unchanged
        rules: [{rule: modifier, to: attack, type: circumstance, value: 1, when: sweep}]
        when: targets == 2
      - {do: strike, kind: melee, counts: 2, when: targets == 1, rules: [{rule: modifier, to: attack, type: circumstance, value: 1, when: sweep}]}
advantageous-assault:
  by_hand: the damage of its failure is a card
  ability:
    <<: *press
    requirements: [{that: target:grabbed or target:prone or target:restrained, otherwise: "$target is not grabbed, prone or restrained."}]
    operations:
      - do: strike
        rules: [{rule: modifier, to: strike-damage, type: circumstance, value: dice + (2 if two-handed or needs-two-hands else 0)}]
        failure: [{do: by-hand, text: "It takes 1 damage for each of the weapon's dice, and 2 more from a weapon in two hands."}]
        critical_failure: []
dazing-blow:
  ability:
    <<: *press
    requirements: [{that: target:held, otherwise: $self has not grabbed $target.}]
    operations:
      - do: strike
        kind: melee
        rules: [{rule: alter-strike, damage_type: bludgeoning}]
        success:
          - {do: change-traits, gains: [incapacitation]}
          - do: save
            stat: fortitude
            dc: class-dc
            critical_success: []
            success: [{do: gain, condition: stunned, value: 1}]
            failure: [{do: gain, condition: stunned, value: 2}]
            critical_failure: [{do: gain, condition: stunned, value: 3}]
shatter-defenses:
  ability:
    <<: *press
    requirements: [{that: target:frightened, otherwise: $target is not frightened.}]
    operations:
      - {do: let, name: exposed, value: "(1 if target:off-guard or target:flanked else 0)"}
      - do: strike
        kind: melee
        success:
          - {do: effect, name: shaken, label: Shaken, lasts: source-turn-start, when: exposed == 1, rules: [{rule: condition, condition: frightened, value: 1}]}
          - {do: effect, until: not self:frightened and not self:shaken, conditions: {off-guard: 1}}
felling-strike:
  ability:
    actions: 2
    targets: 1
    operations:
      - do: strike
        success: [&felled {do: lift, feet: -120, when: target:airborne}]
        critical_success:
          - {do: effect, when: target:airborne, lasts: source-turn-end, rules: [{rule: forbid, actions: [fly, leap, high-jump, long-jump]}]}
          - *felled
quick-reversal:
  by_hand: that both targets flank you
  ability:
    traits: [flourish, press]
    targets: 2
    requirements: [{that: targets == 2, otherwise: Quick Reversal takes two targets.}]
    operations: [{do: strike, kind: melee, target: 1}, {do: strike, kind: melee, target: 2, penalty: unchanged, counts: 0}]
blind-fight:
  by_hand: that an undetected creature beside you is only hidden, if its level is no higher than yours
  ability:
    passive: true
    rules:
      - {rule: ignore, what: concealed}
      - {rule: ignore, what: unseen-attackers, when: target:hidden}
      - {rule: modifier, to: targeting-dc, type: circumstance, value: -6, when: target:hidden}
agile-grace:
  ability: {passive: true, rules: [{rule: modifier, to: attack, value: "min(earlier-attacks, 2)", when: agile and earlier-attacks > 0}]}
fearsome-brute:
  ability:
    passive: true
    rules:
      - rule: modifier
        to: strike-damage
        type: circumstance
        value: target.condition:frightened * (3 if proficiency:intimidation >= 3 else 2)
        when: target:frightened
defensive-advance:
  ability:
    actions: 2
    traits: [flourish]
    targets: 1
    operations: [{do: use, to: self, action: raise-a-shield}, {do: move}, {do: strike, kind: melee}]
smite:
  by_hand: that it lasts on while its target keeps attacking your side
  ability:
    traits: [concentrate]
    targets: 1
    operations:
      - do: effect
        to: self
        lasts: source-turn-start
        rules:
          - rule: modifier
            to: strike-damage
            type: status
            when: target:marked
            value: >-
              (6 if proficiency:martial >= 3 else 4) if self:holy and target:unholy or self:unholy and target:holy
              else 4 if proficiency:martial >= 3 else 3
divine-health:
  ability:
    passive: true
    rules:
      - &hale {rule: modifier, to: saves, type: status, value: 2, when: against:disease or against:poison}
      - &mending {rule: modifier, to: persistent-recovery, type: status, value: 2, when: poison}
      - {rule: degree, to: saves, change: {success: critical-success}, when: against:disease or against:poison}
      - {if_has: sacred-body, rule: degree, to: saves, change: {critical-failure: failure}, when: against:disease or against:poison}
      - {rule: aura, feet: 15, affects: other-allies, rules: [{<<: *hale, value: 1}, {<<: *mending, value: 1}]}
tactical-reflexes:
  ability: {passive: true, rules: [{rule: modifier, to: extra-reactions, value: 1, when: reactive-strike}]}
quick-shield-block:
  ability: {passive: true, rules: [{rule: modifier, to: extra-reactions, value: 1, when: shield-block}]}
reaction-time:
  ability: {passive: true, rules: [{rule: modifier, to: extra-reactions, value: 1, when: guardian or shield-block}]}
divine-reflexes:
  ability:
    passive: true
    rules:
      - rule: modifier
        to: extra-reactions
        value: 1
        when: >-
          retributive-strike or glimpse-of-redemption or liberating-step or flash-of-grandeur or iron-command
          or selfish-shield or destructive-vengeance

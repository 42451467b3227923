# Class features and feats, by remastered name. The files beside it whose names begin with `features` are more of the same.
#
# - `ability` is the one ability that takes the feature's name and the file's text. `abilities` are any others.
# - `by_hand` says what is left to the table, and `by_hand_from` from which level on.
# - `by_archetype` names a dedication, and the feat without which a character who has it gains nothing from the entry.
# - An entry takes the place of a file's rule elements, but for the kinds in `keeps`. With `stands_in`, it gives way to them.
# - An item of any list that has `if_has` is kept only for a character with one of those features.
# - `upgrades` maps a feature to the fields that take the place of its neighbours for a character who has that feature.
# - With `trait`, the entry is not for a file's feat that lacks the trait, because two feats have this name.
# - With `game`, the entry is only for that rule set, because its name is a common word.
# - With `remastered`, it is not for a file from before the remaster, where the feature had other rules.
# - A {formula} may use @level, an attribute, or @specialization (1 with weapon specialization, and 2 with the greater one).
#   @expertise is the same, also for one whose archetype's abilities do not grow with it.
reactive-strike: {reactions: [reactive-strike]}
shield-block: {reactions: [shield-block]}
battle-medicine: {}
powerful-fist: {}
# A Strike that is written with its total has this already. The rules are for those that a stance or a new weapon gives.
weapon-specialization:
  ability:
    passive: true
    rules:
      - {rule: modifier, to: strike-damage, value: "{2 * @expertise}", when: expert-weapon}
      - {rule: modifier, to: strike-damage, value: "{3 * @expertise}", when: master-weapon}
      - {rule: modifier, to: strike-damage, value: "{4 * @expertise}", when: legendary-weapon}
greater-weapon-specialization: {}
thief-racket: {}
thief: {}
toughness:
  abilities:
    toughness:
      name: Toughness
      passive: true
      text: Its Hit Points are in the total. Recovery checks are easier by 1.
      rules: [{rule: modifier, to: recovery, value: 1}]
sneak-attack:
  stands_in: true
  abilities:
    sneak-attack:
      name: Sneak Attack
      passive: true
      text: Extra precision damage to an off-guard target, with an agile, finesse or ranged Strike.
      extra_damage:
        - damage: "{1 + gte(@level,5) + gte(@level,11) + gte(@level,17)}d6 precision"
          when: [strike, "target:off-guard", agile|finesse|ranged]
flurry-of-blows:
  abilities:
    flurry-of-blows:
      name: Flurry of Blows
      text: Two unarmed Strikes, whose damage counts as one blow.
      traits: [flourish]
      combine_damage: true
      operations:
        - {do: strike, fits: unarmed, target: 1}
        - {do: strike, fits: unarmed, target: 2}
        - do: if
          test: has:stunning-blows and targets == 1 and hits > 0
          then:
            - {do: change-traits, gains: [incapacitation]}
            - do: save
              stat: fortitude
              dc: class-dc
              failure: [{do: gain, condition: stunned, value: 1}]
              critical_failure: [{do: gain, condition: stunned, value: 3}]
sudden-charge:
  abilities:
    sudden-charge:
      name: Sudden Charge
      text: Move up to twice your Speed, then make a melee Strike.
      actions: 2
      traits: [flourish]
      does: [{do: stride, speeds: 2}, {do: strike, kind: melee}]
double-slice:
  abilities:
    double-slice:
      name: Double Slice
      text: >-
        One Strike with each of two melee weapons, at the same multiple attack penalty. The second takes −2 unless its
        weapon is agile. Their damage counts as one blow, with precision damage once.
      actions: 2
      targets: 1
      combine_damage: true
      operations:
        - {do: strike, kind: melee, fits: not unarmed, penalty: unchanged}
        - do: strike
          kind: melee
          fits: not unarmed
          another: true
          penalty: unchanged
          rules:
            - {rule: modifier, to: attack, value: -2, when: not agile}
            - {rule: ignore, what: precision, when: hits > 0}
nimble-dodge:
  abilities:
    nimble-dodge:
      name: Nimble Dodge
      text: Twist away from one attack.
      trigger: {events: [is-attacked], who: self, aim: self}
      requires: ["not:self:encumbered"]
      lasts: this-turn
      ends_on: [exploited]
      modifiers: [{to: ac, type: circumstance, value: 2}]
reactive-shield:
  abilities:
    reactive-shield:
      name: Reactive Shield
      text: Raise your shield as a melee Strike hits you, which may turn it into a miss.
      trigger: {events: [is-hit], who: self, when: [melee, strike], aim: self}
      requires: ["self:shield", "not:self:raise-a-shield"]
      does: [{do: act, action: raise-a-shield}]
incredible-initiative:
  abilities:
    incredible-initiative:
      name: Incredible Initiative
      passive: true
      modifiers: [{to: initiative, type: circumstance, value: 2}]

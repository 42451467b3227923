# The abilities that an eidolon has by its kind. Each is an ability, and `by_hand` says what of it is left to the table.
# With `variants`, it is one ability for each, with those fields added. Its primary Strike is the one that is not agile.
hallowed-strikes:
  passive: true
  rules:
    - {rule: alter-strike, traits: [holy], when: unarmed}
    - {rule: damage, damage: 1 spirit, when: unarmed and target:unholy}
    - {rule: ignore, what: lethality-penalty, when: not nonlethal}
travelers-aura:
  by_hand: the protection from heat and cold, and being off-guard for a reason other than flanking or an unseen foe
  passive: true
  rules:
    - {rule: ignore, what: flanking, when: &lesser target.level < level and distance <= 20}
    - {rule: ignore, what: unseen-attackers, when: *lesser}
furious-strike:
  actions: 2
  targets: 1
  operations:
    - do: strike
      kind: melee
      counts: 2
      rules:
        - {rule: damage, damage: (1 if level < 10 else 2 if level < 18 else 3)d(sides)}
        - {rule: modifier, to: strike-damage, type: circumstance, value: 1 if level < 10 else 2 if level < 18 else 3}
seething-frenzy:
  traits: [concentrate, emotion, mental]
  targets: 0
  requirements: [{that: not self:seething-frenzy and not self:frenzy-spent, otherwise: $self cannot start another frenzy yet.}]
  operations:
    - do: effect
      lasts: 1 minute
      temp_hp: level
      on_end: [{do: effect, name: frenzy-spent, label: Spent by its frenzy, lasts: 1 minute, conditions: {fatigued: 1}}]
      rules:
        - {rule: modifier, to: strike-damage, type: status, value: "min(8, 2 * dice)", when: unarmed}
        - {rule: modifier, to: ac, value: -2}
beasts-charge:
  actions: 2
  targets: 1
  operations:
    - {do: let, name: apart, value: (distance)}
    - {do: move, feet: 2 * speed}
    - {do: let, name: rush, value: (1 if moved >= 20 and apart - distance >= moved - 5 else 0)}  # it went straight at its foe
    - {do: strike, rules: [{rule: modifier, to: attack, type: circumstance, value: rush}]}
primal-roar:
  actions: 2
  traits: [auditory]
  targets: 0
  operations: [{do: each, of: enemies, within: 30, operations: [{do: use, action: demoralize}]}]
whirlwind-maul:
  actions: 2
  targets: 4
  operations: [{do: strike, kind: melee, penalty: unchanged}]
construct-heart:
  passive: true
  rules:
    - rule: modifier
      to: saves
      type: circumstance
      value: 2
      when: against:death or against:disease or against:poison or against:fatigued or against:sickened
    - &stanched {rule: adjust, to: persistent-dc, value: old - 5, when: bleed}
demonic-strikes:
  by_hand: the versatile trait of one of its attacks
  passive: true
  rules:
    - {rule: alter-strike, traits: [unholy], when: unarmed}
    - {rule: damage, damage: 1 spirit, when: unarmed and target:holy}
visions-of-sin:
  by_hand: making it last longer
  actions: 2
  traits: [divine, emotion, mental]
  once_per: 10 minutes
  range: 30
  targets: 1
  operations:
    - do: save
      stat: will
      dc: spell-dc
      rules: [{rule: modifier, to: will, type: circumstance, value: -2, when: self:unholy}]
      critical_success: []
      success: [&tormented {do: effect, lasts: source-turn-end, rules: [{rule: forbid, actions: [reacting]}]}]
      failure: [&slowed {<<: *tormented, conditions: {slowed: 1}}]
      critical_failure: [*slowed, {do: gain, condition: confused, lasts: 1 round}]
    - {do: immune, lasts: 1 day}
steadfast-devotion:
  passive: true
  rules:
    - {rule: modifier, to: saves, type: circumstance, value: 2, when: against:mental}
    - {rule: degree, to: saves, change: {success: critical-success}, when: against:mental}
    - {if_has: shared-resolve, rule: degree, to: saves, change: {critical-failure: failure}, when: against:mental}
breath-weapon:
  <<: &breath
    by_hand: that it always has the shape and the type of damage that you first chose
    actions: 2
    traits: [magical]
    requirements: [{that: not self:out-of-breath, otherwise: $self cannot breathe again yet.}]
  operations:
    - &element {do: choose, name: element, options: [acid, cold, electricity, fire, piercing, poison, void], question: Which type of damage?}
    - {do: save, stat: reflex, dc: spell-dc, basic: true, damage: ((level + 1) // 2)d6 $element}
    - &rounds {do: let, name: rounds, value: 1d4+1}  # the round in which it breathes does not count
    - &spent {do: effect, to: self, name: out-of-breath, label: Out of breath, lasts: (rounds) rounds}
  variants: {"": {area: {cone: 30}}, line: {area: {line: 60}}}
draconic-frenzy:
  actions: 2
  targets: 3
  operations:
    - {do: strike, target: 1, fits: not agile, critical_success: &regained [{do: lose, to: self, name: out-of-breath}]}
    - {do: strike, target: 2, fits: agile, critical_success: *regained}
    - {do: strike, target: 3, fits: agile, critical_success: *regained}
wyrms-breath:
  <<: *breath
  traits: [concentrate, magical]
  once_per: minute
  operations: [*element, {do: save, stat: reflex, dc: spell-dc, basic: true, damage: (2 * ((level + 1) // 2))d6 $element}, *rounds, *spent]
  variants: {"": {area: {cone: 60}}, line: {area: {line: 120}}}
elemental-core:
  by_hand: what its element gives it
  passive: true
  rules: [{rule: modifier, to: saves, type: circumstance, value: 2, when: against:poison or against:sleep or against:paralyzed}, *stanched]
elemental-burst:
  actions: 2
  traits: [concentrate]
  once_per: 10 minutes
  range: 60
  area: {burst: 20}
  operations:
    - {do: choose, name: matter, options: [bludgeoning, fire, piercing, slashing], question: "Fire, or the type of its primary attack?"}
    - {do: lose-hp, to: self, amount: level}
    - {do: save, stat: reflex, dc: spell-dc, basic: true, damage: (level - 1)d6 $matter}
tendril-strike:
  by_hand: a maneuver in place of the Strike
  targets: 1
  operations:
    - {do: effect, to: self, lasts: this-turn, rules: [{rule: size, more_reach: 5}]}
    - {do: strike, kind: melee}
    - {do: lose, to: self, name: tendril-strike}
growing-vines: {passive: true, rules: [{rule: size, more_reach: 5}]}
spirit-touch:
  passive: true
  rules:
    - {rule: alter-strike, traits: [ghost-touch], when: unarmed}
    - {rule: damage, damage: 1 void, when: unarmed and target:living}
    - {rule: damage, damage: 1 vitality, when: unarmed and target:undead}
negative-essence:
  passive: true
  rules:
    - {rule: traits, gains: [void-healing]}
    - {rule: modifier, to: saves, type: circumstance, value: 2, when: against:death or against:disease or against:poison}
    - *stanched
drain-life:
  actions: 2
  traits: [divine, void]
  targets: 1
  requirements: [{that: target:living, otherwise: $target is not alive.}]
  operations:
    - do: strike
      success:
        - &drain
          do: save
          stat: fortitude
          dc: spell-dc
          critical_success: []
          success: [&sip {do: damage, damage: (level // 2) void}]
          failure:
            - *sip
            - {do: gain, condition: drained, value: 1}
            - {do: let, name: meal, value: "(max(0, target.level))"}
            - &fed {do: effect, to: self, lasts: 1 minute, temp_hp: meal}
          critical_failure: [*sip, {do: gain, condition: drained, value: 2}, {do: let, name: meal, value: "(max(0, 2 * target.level))"}, *fed]
      critical_success:
        - <<: *drain
          rules: [{rule: degree, to: fortitude, change: {critical-success: success, success: failure, failure: critical-failure}}]

# More feats of the rogue, the swashbuckler, the monk and the fighter. See features.yaml for the fields.
sly-striker:
  ability:
    passive: true
    rules:
      - rule: damage
        damage: (2 if level >= 14 else 1)d6 precision
        when:
          - not target:off-guard
          - >-
            agile or finesse or ranged and not thrown
            or (has:ruffian or has:ruffian-racket) and not unarmed and sides <= (8 if category:simple else 6)
head-stomp:
  remastered: true
  ability:
    targets: 1
    requirements: [{that: target:prone, otherwise: $target is not prone.}]
    operations:
      - do: strike
        kind: melee
        fits: unarmed
        success: [{do: effect, lasts: source-turn-end, conditions: {stupefied: 1, off-guard: 1}}]
        critical_success: [{do: effect, lasts: source-turn-end, conditions: {stupefied: 2, off-guard: 1}}]
watch-your-back:
  ability:
    traits: [emotion, fear, mental]
    range: 30
    targets: 1
    operations:
      - do: check
        stat: intimidation
        against: will
        success:
          - do: effect
            lasts: 1 minute
            rules:
              - {rule: modifier, to: perception, type: status, value: 2, when: target:source}
              - {rule: modifier, to: will, type: status, value: -2, when: against:fear}
analyze-weakness:
  by_hand: that you have identified the creature
  ability:
    targets: 1
    operations:
      - do: effect
        to: self
        lasts: this-turn
        rules:
          - rule: damage
            damage: (2 if level < 11 else 3 if level < 17 else 4)d6 precision
            when: &analysed target:marked and target:off-guard and (agile or finesse or ranged or has:ruffian or has:ruffian-racket)
          - {rule: trigger, events: [hits], aim: other, when: *analysed, operations: [{do: lose, to: self, name: analyze-weakness}]}
tactical-entry:
  by_hand: that no enemy has acted yet
  ability:
    actions: 0
    targets: 0
    once_per: round
    requirements: [{that: initiative:stealth and round == 1, otherwise: $self must have just rolled Stealth for initiative.}]
    operations: [{do: move, provokes: false}]
antagonize:
  by_hand: that it ends once the foe has not sensed you for a round
  ability:
    passive: true
    rules:
      - rule: trigger
        events: [rolled]
        aim: other
        when: demoralize and (success or critical-success)
        operations:
          - do: effect
            ends_on: [encounter]
            rules:
              - {rule: ignore, what: calming}
              - {rule: trigger, events: [acts], aim: other, when: target:source and (attack or strike or damaging or demoralize), operations: [{do: lose, to: self, name: antagonize}]}
finishing-follow-through:
  ability:
    passive: true
    rules:
      - {rule: trigger, events: [fells], aim: self, when: self:finishing, operations: [{do: effect, name: following-through, label: Following through, lasts: this-turn}]}
dual-finisher:
  ability:
    traits: [finisher]
    targets: 2
    requirements:
      - {that: self:panache, otherwise: $self has no panache.}
      - {that: targets == 2, otherwise: Dual Finisher takes two targets.}
    operations:
      - {do: strike, kind: melee, target: 1, penalty: unchanged, fits: not unarmed}
      - do: strike
        kind: melee
        target: 2
        penalty: unchanged
        fits: not unarmed
        another: true
        rules: [{rule: modifier, to: attack, value: -2, when: not agile}]
vivacious-bravado:
  by_hand: that the panache was gained this turn
  ability:
    targets: 0
    requirements: [{that: self:panache, otherwise: $self has no panache.}]
    operations: [{do: effect, lasts: source-turn-start, temp_hp: level + cha}]
crushing-grab:
  by_hand: making its damage nonlethal
  ability:
    passive: true
    rules:
      - rule: trigger
        events: [rolled]
        aim: other
        offer: free
        when: grapple and (success or critical-success) and str > 0
        operations: [{do: damage, damage: (str) bludgeoning}]
deflect-projectile:
  by_hand: that it cannot turn a massive projectile
  ability:
    trigger: {events: [is-attacked], who: self, aim: self, when: [ranged, bludgeoning|piercing|slashing]}
    requirements: [{that: self:free-hand and not self:off-guard, otherwise: "$self is off-guard, or has no hand free."}]
    operations: [{do: effect, lasts: this-turn, ends_on: [exploited], rules: [{rule: modifier, to: ac, type: circumstance, value: 4}]}]
disorienting-opening:
  ability:
    passive: true
    rules:
      - {rule: trigger, events: [has-acted], aim: other, when: reactive-strike and (success or critical-success), operations: [{do: gain, condition: off-guard, lasts: source-turn-start}]}
resounding-bravery:
  ability:
    passive: true
    rules:
      - &heartened
        rule: trigger
        events: [rolled]
        aim: other
        when: will and critical-success and target:enemy and not fear
        operations: [{do: effect, to: self, lasts: 1 minute, temp_hp: level // 2, rules: [{rule: modifier, to: saves, type: status, value: 1}]}]
      - <<: *heartened
        id: fearless
        when: will and critical-success and target:enemy and fear
        operations: [{do: effect, to: self, lasts: 1 minute, temp_hp: level // 2 * 2, rules: [{rule: modifier, to: saves, type: status, value: 2}]}]
dual-handed-assault:
  by_hand: a two-hand weapon's own larger die and its bonus, in place of one step
  ability:
    traits: [flourish]
    targets: 1
    requirements: [{that: self:free-hand, otherwise: $self needs a free hand.}]
    operations: [{do: strike, kind: melee, fits: not unarmed, rules: [{rule: dice, larger: true}]}]
aggressive-block:
  by_hand: that a foe with no room to be pushed must be off-guard
  ability:
    passive: true
    rules:
      - rule: trigger
        events: [has-acted]
        aim: other
        offer: free
        when: shield-block and target:enemy and distance <= 5 and target.size <= size + (2 if has:powerful-shove else 0)
        operations:
          - {do: choose, name: answer, by: target, options: [moved, off-guard], question: Be moved or be off-guard?}
          - {do: push, feet: 5, when: chose:moved}
          - {do: gain, condition: off-guard, lasts: source-turn-start, when: chose:off-guard}
aura-of-despair:
  ability:
    passive: true
    rules:
      - rule: aura
        feet: 15
        affects: enemies
        rules: [{rule: modifier, to: saves, type: circumstance, value: -1, when: against:fear}, {rule: ignore, what: calming}]
brilliant-flash: &passive {ability: {passive: true}}
weight-of-guilt: *passive
scalpels-point: *passive

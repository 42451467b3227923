# The feats of the monk and the barbarian. See features.yaml for the fields.
crane-stance:
  ability:
    <<: &stance {traits: [stance], targets: 0, requirements: [{that: not self:armored, otherwise: $self is wearing armour.}]}
    operations:
      - do: effect
        rules:
          - {rule: modifier, to: ac, type: circumstance, value: 1}
          - {rule: modifier, to: own-dc, value: -5, when: high-jump or long-jump}
          - {rule: modifier, to: move-distance, value: 5, when: leap}
          - rule: strike
            id: crane-wing
            only: true
            strike: {<<: &unarmed {category: unarmed, group: brawling}, name: Crane Wing, damage: 1d6 bludgeoning, traits: [agile, finesse, nonlethal, unarmed]}
crane-flutter:
  ability:
    trigger: {events: [is-attacked], who: self, aim: other}
    requirements: [{that: self:crane-stance and not target:hidden and not target:undetected, otherwise: "$self is not in Crane Stance, or cannot see $target."}]
    operations:
      - do: effect
        to: self
        lasts: this-turn
        rules:
          - {rule: modifier, to: ac, type: circumstance, value: 3}
          - rule: trigger
            events: [misses]
            who: marked
            within: reach
            operations: [{do: strike, fits: with:crane-wing, rules: [{rule: modifier, to: attack, value: -2}]}]
          - {rule: trigger, id: fluttered, events: [hits, misses], who: marked, operations: [{do: lose, to: self, name: crane-flutter}]}
dragon-stance:
  by_hand: the first square of difficult terrain in each Stride
  ability:
    <<: *stance
    operations:
      - do: effect
        rules: [{rule: strike, id: dragon-tail, strike: {<<: *unarmed, name: Dragon Tail, damage: 1d10 bludgeoning, traits: [backswing, nonlethal, unarmed]}}]
mountain-stance:
  by_hand: that its bonus to AC adds to a potency rune or Mystic Armor
  ability:
    <<: *stance
    operations:
      - do: effect
        until: self:airborne
        rules:
          - {rule: modifier, to: ac, type: item, value: 4}
          - {rule: modifier, to: ac, value: "-max(0, armored-dex - (2 if has:mountain-quake else 1 if has:mountain-stronghold else 0))"}
          - {rule: modifier, to: saves, type: circumstance, value: 2, when: against:reposition or against:shove or against:trip}
          - {rule: modifier, to: speed, value: -5}
          - rule: strike
            id: falling-stone
            only: true
            strike: {<<: *unarmed, name: Falling Stone, damage: 1d8 bludgeoning, traits: [forceful, nonlethal, unarmed]}
wolf-stance:
  by_hand: a Trip with the wolf jaw while you flank
  ability:
    <<: *stance
    operations:
      - do: effect
        rules:
          - {rule: strike, id: wolf-jaw, strike: {<<: *unarmed, name: Wolf Jaw, damage: 1d8 piercing, traits: [agile, backstabber, finesse, nonlethal, unarmed]}}
wolf-drag:
  ability:
    actions: 2
    targets: 1
    requirements: [{that: self:wolf-stance, otherwise: $self is not in Wolf Stance.}]
    operations: [{do: strike, fits: with:wolf-jaw, rules: [{rule: alter-strike, traits: [fatal-d12]}], success: [{do: gain, condition: prone}]}]
stumbling-stance:
  ability:
    traits: [stance]
    targets: 0
    operations:
      - do: effect
        rules:
          - {rule: modifier, to: deception, type: circumstance, value: 1, when: feint}
          - rule: strike
            id: stumbling-swing
            only: true
            strike: {<<: *unarmed, name: Stumbling Swing, damage: 1d8 bludgeoning, traits: [agile, backstabber, finesse, nonlethal, unarmed]}
          - rule: trigger
            events: [hits]
            who: enemy
            aim: other
            when: target:itself and melee and strike
            operations:
              - do: effect
                to: them
                name: overcommitted
                label: Overcommitted
                lasts: source-turn-end
                ends_on: [exploited]
                rules: [{rule: off-guard, when: target:source and against:melee}]
ironblood-stance:
  ability:
    <<: *stance
    operations:
      - do: effect
        rules:
          - {rule: defense, kind: resistance, type: all, value: "max(2, level // 4)"}
          - {rule: strike, id: iron-sweep, strike: {<<: *unarmed, name: Iron Sweep, damage: 1d8 bludgeoning, traits: [nonlethal, parry, sweep, unarmed]}}
tiger-slash:
  by_hand: the Strength that a critical hit adds to the bleeding
  ability:
    actions: 2
    targets: 1
    operations:
      - do: strike
        fits: with:tiger-claw
        rules: [{rule: damage, damage: (2 if level < 14 else 3)d(sides)}]
        success: [{do: choose, name: shove, options: [push, stay], question: Push it?}, {do: push, feet: 5, when: chose:push}]
one-inch-punch:
  ability:
    actions: 2
    most_actions: 3
    targets: 1
    operations:
      - {do: let, name: more, value: ((actions - 1) * (1 if level < 10 else 2 if level < 18 else 3))}
      - {do: strike, fits: unarmed, rules: [{rule: damage, damage: (more)d(sides)}]}
stand-still:
  ability:
    trigger: {events: [moves], who: enemy, within: reach}
    operations: [{do: strike, kind: melee, critical_success: [{do: disrupt}]}]

brutal-bully:
  ability:
    passive: true
    rules:
      - rule: trigger
        events: [rolled]
        aim: other
        when: self:rage and target:enemy and athletics and (disarm or grapple or reposition or shove or trip) and (success or critical-success)
        operations: [{do: damage, damage: "(max(0, str)) bludgeoning"}]
no-escape:
  ability:
    trigger: {events: [moves], who: enemy, within: reach}
    traits: [rage]
    requirements: &raging [{that: self:rage, otherwise: $self is not raging.}]
    operations:
      - do: effect
        to: self
        lasts: this-turn
        rules: [{rule: trigger, events: [has-acted], who: marked, aim: self, operations: [{do: move, way: toward}, {do: lose, name: no-escape}]}]
cleave:
  ability:
    trigger: {events: [drops], who: enemy, within: reach, aim: other}
    traits: [rage]
    requirements: [{that: target:itself and self:rage and after:strike, otherwise: $self has nobody to Cleave.}]
    operations:
      - {do: choose, name: victim, among: creatures, question: Whom does the swing reach next?}
      - {do: each, to: them, of: chosen, within: 5, operations: [{do: strike, kind: melee}]}
wounded-rage:
  ability:
    trigger: {events: [took-damage], who: self, aim: self}
    requirements: [{that: not self:fatigued and not self:rage, otherwise: $self cannot Rage.}]
    operations: [{if_has: rage, do: use, action: rage}, {do: note, text: The wound wakes its rage.}]
giants-stature:
  ability:
    traits: [polymorph, primal, rage]
    targets: 0
    requirements: [{that: self:rage and size <= 2, otherwise: "$self is not raging, or is Large already."}]
    operations: [{do: effect, until: not self:rage, conditions: {clumsy: 1}, rules: [{rule: size, size: large, more_reach: 5}]}]
renewed-vigor:
  ability:
    traits: [concentrate, rage]
    targets: 0
    requirements: *raging
    operations: [{do: effect, until: not self:rage, temp_hp: "max(0, con + (level if attacks > 0 else level // 2))"}]
inner-strength:
  ability: {traits: [concentrate, rage], targets: 0, requirements: *raging, operations: [{do: change, condition: enfeebled, by: -1}]}
scars-of-steel:
  ability:
    trigger: {events: [is-damaged], who: self, aim: self, when: [critical, attack, physical]}
    traits: [rage]
    once_per: day
    requirements: *raging
    operations: [{do: prevent, resistance: con + level // 2}]
raging-thrower: {ability: {passive: true}}
monk-moves: {ability: {passive: true}, keeps: [flatmodifier], by_hand: that it is lost in armour}

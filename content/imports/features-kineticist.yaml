# The kineticist. See features.yaml for the fields.
# The blast's attack and damage depend on the character's elements, so parts/blasts.py adds them. It adds the junctions too.
elemental-blast:
  ability: &blast
    targets: 1
    operations: [{do: by-hand, text: Roll the attack and the damage of a blast of one of its elements.}]
    requirements: &impulse
      - {that: self:kinetic-aura or not has:channel-elements, otherwise: $self must Channel Elements first.}
      - {that: self:free-hand, otherwise: $self needs a free hand for an impulse.}
kinetic-aura: {ability: {passive: true}}
impulses:
  by_hand: that an impulse takes a free hand, and that what hinders spells hinders it
  ability:
    passive: true
    rules:
      - {rule: forbid, actions: [impulse], when: has:channel-elements and not self:kinetic-aura, reason: the kinetic aura is down; Channel Elements first}
      - {rule: trigger, events: [has-acted], aim: self, when: overflow, operations: [{do: lose, to: self, name: kinetic-aura}]}
channel-elements:
  ability:
    traits: [aura, kineticist, primal]
    requirements: [{that: not self:kinetic-aura, otherwise: $self's kinetic aura is already active.}]
    operations:
      - {do: effect, to: self, name: kinetic-aura, label: Kinetic aura, ends_on: [unconscious]}
      - {do: use, action: elemental-blast, when: not target:itself}
  abilities:
    elemental-blast: {<<: *blast, name: Elemental Blast}
burning-jet:
  by_hand: the Leap
  by_hand_from: 6
  ability:
    actions: 2
    traits: [fire, impulse, kineticist, primal]
    requirements: *impulse
    operations:
      - {do: effect, to: self, lasts: this-turn, rules: [{rule: ignore, what: difficult-terrain}]}
      - {do: move, feet: 40 if level < 6 else 60, straight: true, provokes: false}
      - {do: lose, to: self, name: burning-jet}
scorching-column:
  ability:
    actions: 3
    traits: [fire, impulse, kineticist, overflow, primal]
    range: 60
    area: {burst: 5}
    requirements: *impulse
    operations:
      - {do: save, stat: reflex, basic: true, dc: class-dc, damage: ((level + 2) // 3)d6 fire}
      - do: zone
        lasts: sustained
        acts_on: [moving]
        once_per: square
        operations: [{do: damage, damage: (1 + 2 * ((level - 1) // 3)) fire}]
flying-flame:
  by_hand: that its targets lie on one path of 30 feet
  ability:
    actions: 2
    traits: [fire, impulse, kineticist, primal]
    range: 30
    targets: 6
    requirements: *impulse
    operations: [{do: save, stat: reflex, basic: true, dc: class-dc, damage: ((level + 1) // 2)d6 fire}]
aerial-boomerang:
  by_hand: the whirling blade at the end of the line, and its return
  ability:
    actions: 2
    traits: [air, impulse, primal]
    area: {line: 60}
    requirements: *impulse
    operations: [{<<: &reflex {do: save, stat: reflex, basic: true, dc: class-dc}, damage: ((level + 3) // 2)d4 slashing}]
four-winds:
  by_hand: a target's flight in place of its Stride
  ability:
    actions: 2
    traits: [air, impulse, primal]
    range: 30
    targets: 4
    requirements: *impulse
    operations:
      - {do: let, name: halves, value: "(2 if level >= 10 else 1)"}
      - {do: grant, reactions: 0, question: Let the wind move you?, operations: [{do: move, feet: speed * halves // 10 * 5}]}
lightning-dash:
  ability:
    actions: 2
    traits: [air, electricity, impulse, overflow, primal]
    targets: 0
    requirements: *impulse
    operations:
      - {do: effect, lasts: this-turn, rules: [{rule: ignore, what: greater-difficult-terrain}]}
      - {do: move, feet: 30 + 5 * ((level - 4) // 3), straight: true, over: true, provokes: false}
      - {do: lose, name: lightning-dash}
      - {do: each, of: passed, together: true, operations: [{<<: *reflex, damage: ((level + 2) // 3)d12 electricity}]}
tremor:
  ability:
    actions: 2
    traits: [earth, impulse, overflow, primal]
    range: 30
    area: {burst: 10}
    requirements: *impulse
    operations:
      - {<<: *reflex, stat: fortitude, damage: ((level + 1) // 2)d8 bludgeoning, critical_failure: &floored [{do: gain, condition: prone}]}
      - {do: zone, lasts: source-turn-start, difficult: true}
  by_hand: that only earth and stone become difficult terrain
shard-strike:
  ability:
    actions: 2
    traits: [impulse, metal, primal]
    area: {cone: 15}
    requirements: *impulse
    operations: [{<<: *reflex, damage: ((level + 1) // 2)d6 slashing, critical_failure: [{do: damage, damage: 1d6 persistent bleed}]}]
  abilities:
    shard-strike-spines:
      name: Shard Strike (Spines)
      text: The same impulse as a line of spines.
      actions: 2
      traits: [impulse, metal, primal]
      area: {line: 30}
      requirements: *impulse
      operations:
        - {<<: *reflex, damage: ((level + 1) // 2)d6 piercing, critical_failure: [{do: gain, condition: clumsy, value: 1, lasts: source-turn-start}]}
magnetic-pinions:
  by_hand: the bonus against a target that wears metal
  ability:
    actions: 3
    traits: [attack, impulse, metal, overflow, primal]
    range: 60
    targets: 3
    requirements: *impulse
    operations: [{do: attack, modifier: class-dc - 10, damage: ((level + 1) // 2)d4 bludgeoning plus ((level + 1) // 2)d4 piercing}]
hail-of-splinters:
  ability:
    actions: 2
    traits: [impulse, overflow, primal, wood]
    area: {cone: 30}
    requirements: *impulse
    operations: [{<<: *reflex, damage: ((level + 1) // 2)d4 piercing plus ((level + 1) // 2)d4 persistent bleed}]
fresh-produce:
  by_hand: that the produce needs an open hand
  ability:
    traits: [impulse, plant, primal, wood]
    range: 10
    targets: 1
    requirements: *impulse
    operations:
      - do: effect
        lasts: source-turn-start
        values: {ripeness: (level + 1) // 2}
        rules:
          - rule: trigger
            events: [starts-turn]
            offer: free
            when: not self:well-fed
            traits: [healing, vitality]
            operations: &eat
              - {do: spend-actions, actions: 1}
              - {do: heal, amount: (ripeness)d4+(5 * ripeness - 4)}
              - {do: effect, name: well-fed, label: Full, lasts: 10 minutes, rules: [{rule: defense, kind: resistance, type: void, value: 2 * ripeness}]}
      - do: if
        test: target:itself and not self:well-fed
        then:
          - {do: let, name: ripeness, value: ((level + 1) // 2)}
          - {do: grant, reactions: 0, question: Spend an action to eat it now?, operations: [{do: each, to: self, operations: *eat}]}
oceans-balm:
  ability:
    traits: [healing, impulse, manipulate, primal, vitality, water]
    range: touch
    targets: 1
    requirements: *impulse
    operations:
      - {do: heal, amount: ((level + 1) // 2)d8, when: target:living and not target:balmed}
      - {do: effect, name: balmed, label: Healed by Ocean's Balm, lasts: 10 minutes, when: not target:balmed}
      - {do: effect, lasts: 1 minute, values: {damp: (level + 3) // 2}, rules: [{rule: defense, kind: resistance, type: fire, value: damp}]}
      - {do: check, stat: flat, dc: 10, when: target:persistent-fire, success: [{do: lose, name: persistent fire}]}
tidal-hands:
  by_hand: the two smaller cones, whose targets you list
  ability:
    actions: 2
    traits: [impulse, overflow, primal, water]
    area: {cone: 30}
    requirements: *impulse
    operations: [{<<: *reflex, damage: ((level + 1) // 2)d8 bludgeoning, critical_failure: [{do: push, feet: 5}]}]
winters-clutch:
  by_hand: the melting of the drift
  ability:
    actions: 2
    traits: [cold, impulse, primal, water]
    range: 60
    area: {burst: 10}
    requirements: *impulse
    operations: [{<<: *reflex, damage: ((level + 3) // 2)d4 cold}, {do: zone, lasts: 1 hour, difficult: true}]
deflecting-wave:
  ability:
    passive: true
    rules:
      - &wave
        rule: trigger
        events: [is-damaged]
        aim: self
        offer: reaction
        traits: [impulse, primal, water]
        when: [&ready self:kinetic-aura and self:free-hand and not self:off-guard, acid or fire]
        operations: [{do: prevent, amount: 2 * level}]
      - {<<: *wave, when: [*ready, (bludgeoning or slashing) and not (acid or fire)], operations: [{do: prevent, amount: level}]}
  by_hand: that it takes nothing off the other types of damage in a blow
blazing-wave:
  ability:
    actions: 2
    traits: [fire, impulse, overflow, primal]
    area: {cone: 30}
    requirements: *impulse
    operations: [{<<: *reflex, damage: (level // 2 + 2)d6 fire, critical_failure: *floored}]
thermal-nimbus:
  ability:
    traits: [fire, impulse, primal, stance]
    targets: 0
    requirements: *impulse
    operations:
      - {do: choose, name: type, options: [cold, fire], question: Cold or fire?}
      - do: effect
        until: not self:kinetic-aura
        values: {warmth: level}
        rules:
          - {rule: aura, feet: 10, rules: [{rule: defense, kind: resistance, type: $type, value: warmth}]}
          - {rule: trigger, events: [starts-turn, enters], who: anyone, within: 10, when: target:own-turn, operations: [{do: damage, damage: (level // 2) $type}]}

air-aura-junction:
  ability:
    passive: true
    rules:
      - rule: trigger
        events: [starts-turn]
        who: self-or-ally
        within: 10
        when: self:kinetic-aura
        operations: [{do: effect, lasts: this-turn, rules: [{rule: modifier, to: [land-speed, fly-speed], type: status, value: 10}]}]
fire-aura-junction:
  ability:
    passive: true
    rules:
      - rule: aura
        when: self:kinetic-aura
        feet: 10
        affects: enemies
        rules: [{rule: defense, kind: weakness, type: fire, value: "{max(1, floor(@level / 2))}", when: against:impulse and against:fire}]
water-aura-junction:
  ability:
    passive: true
    rules:
      - {rule: defense, kind: resistance, type: fire, value: level // 2, when: self:kinetic-aura}
      - {rule: aura, when: self:kinetic-aura, feet: 10, affects: all, rules: [{rule: defense, kind: resistance, type: fire, value: "{floor(@level / 2)}"}]}
wood-aura-junction:
  ability:
    passive: true
    rules:
      - rule: trigger
        events: [starts-turn]
        who: ally
        within: 10
        when: self:kinetic-aura
        operations: [{do: effect, lasts: target-turn-start, temp_hp: 1 if level < 10 else 2 if level < 15 else 3}]
earth-aura-junction: {ability: {passive: true}, by_hand: the difficult terrain for enemies that move away from you}
metal-aura-junction: {ability: {passive: true}, by_hand: the penalties for enemies with metal weapons or armour}
final-gate:
  ability:
    passive: true
    rules:
      - {rule: trigger, events: [starts-turn], aim: self, offer: free, when: not self:kinetic-aura, operations: [{do: use, action: channel-elements}]}

# A gate's rule elements give its resistance and its skill. Its other junctions are worked into the blast and the impulses.
air-gate: &gate {keeps: [activeeffectlike, flatmodifier, immunity, resistance], ability: {passive: true}}
earth-gate: *gate
fire-gate: *gate
metal-gate: *gate
water-gate: *gate
wood-gate: *gate

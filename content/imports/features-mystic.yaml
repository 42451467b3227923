# The mystic and the witchwarper. See features.yaml for the fields.
# The counter holds what has been taken from the network, so that a new character's network is full.
vitality-network:
  ability:
    passive: true
    rules:
      - rule: trigger
        events: [starts-turn]
        when: counter:vitality-spent > 0
        operations:
          - {do: count, counter: vitality-spent, by: "-min(counter:vitality-spent, 4 if level < 15 else 6 if level < 19 else 8)"}
      - rule: trigger
        events: [has-acted]
        aim: self
        when: refocus and counter:vitality-spent > 0
        operations: [{do: count, counter: vitality-spent, by: -counter:vitality-spent}]
transfer-vitality:
  by_hand: that the target is in your bond
  ability:
    traits: [concentrate, healing]
    range: 60
    targets: 1
    requirements: [{that: counter:vitality-spent < 6 + 4 * level, otherwise: $self's vitality network is empty.}]
    operations:
      - do: let
        name: vitality
        value: (max(1, min(10 + 10 * (level // 5), 6 + 4 * level - counter:vitality-spent, target.max-hp - target.hp)))
      - {do: count, to: self, counter: vitality-spent, by: vitality}
      - {do: heal, amount: (vitality), exact: true}
      # Each connection's harmony.
      - {if_has: akashic, do: grant, question: Recall Knowledge?, operations: [{do: use, action: recall-knowledge}]}
      - if_has: elemental
        do: choose
        name: type
        options: [acid, bludgeoning, cold, electricity, fire, piercing, poison, slashing, sonic]
        question: Which type of damage does the target's next Strike deal?
      - if_has: elemental
        do: effect
        name: elemental-harmony
        label: Elemental harmony
        lasts: target-turn-end
        rules:
          - {rule: alter-strike, damage_type: $type}
          - {rule: trigger, events: [has-acted], aim: self, when: strike, operations: [{do: lose, name: elemental-harmony}]}
      - if_has: healing
        do: if
        test: has:perfect-harmony
        then: [{do: counteract, suppresses: true, kinds: [poison, disease, curse, blinded, clumsy, dazzled, deafened, enfeebled, sickened, doomed, drained, paralyzed, stunned]}]
        else: [{do: counteract, kinds: [poison, disease, curse, blinded, clumsy, dazzled, deafened, enfeebled, sickened]}]
      - {if_has: rhythm, do: by-hand, to: self, text: An active rhythm epiphany may last 1 round longer.}
      - if_has: shadow
        do: effect
        name: shadow-harmony
        label: Shadow harmony
        lasts: source-turn-end
        conditions: {concealed: 1}
akashic: &connection {game: sf2e, ability: {passive: true}, by_hand: its perfect harmony, by_hand_from: 19}
elemental: {<<: *connection, by_hand_from: 1, by_hand: "that its harmony keeps to the element of an active epiphany, and its perfect harmony"}
healing: {game: sf2e, ability: {passive: true}}
rhythm: {<<: *connection, by_hand_from: 1, by_hand: its harmony is a card}
shadow: {<<: *connection, by_hand_from: 1, by_hand: "the dim light around the target, which darkvision sees through, and its perfect harmony"}

quantum-field:
  ability:
    passive: true
    rules:
      - {rule: forbid, actions: [anchoring], when: not self:warp-reality}
      - {rule: trigger, events: [has-acted], aim: self, when: anchoring and self:warp-reality, operations: [{do: sustain, name: warp-reality}]}
      - {rule: trigger, id: field-collapses, events: [gains], aim: self, when: unconscious, operations: [{do: lose, name: warp-reality}]}
warp-reality:
  by_hand: leaving a creature out of the field, and its end when you move more than 100 feet away
  ability: &warp
    traits: [concentrate, magical]
    range: 100
    area: {burst: 20}
    requirements: [{that: not self:warp-reality, otherwise: $self's quantum field is already active.}]
    operations:
      - do: zone
        name: warp-reality
        lasts: sustained
        moves: 200
        within: 100
        rules:
          - {if_has: precog, rule: modifier, to: speed, type: status, value: 5 if allied == 1 else -5}
          - if_has: anomaly
            rule: trigger
            events: [acts]
            aim: self
            when: concentrate and allied == 0 and not self:used-to-the-anomaly
            operations:
              - do: check
                stat: flat
                dc: 5
                failure: [{do: effect, name: used-to-the-anomaly, label: Used to the anomaly, lasts: 1 day}, {do: disrupt}]
          - if_has: gap-influenced
            rule: note
            to: attack
            when: target:warp-reality and allied == 0
            text: The witchwarper is concealed to this creature, unless it has hit them since their last turn.
            by_hand: true
quantum-pulse:
  ability:
    trigger: {events: [rolls-initiative], who: self, aim: self}
    free: true
    requirements: [{that: not self:warp-reality, otherwise: $self's quantum field is already active.}]
    operations: [{do: use, action: warp-reality}]
  abilities: {warp-reality: {<<: *warp, name: Warp Reality}}  # the builder checks each feature by itself
warp-wounds:
  by_hand: the damage that it passes on is a card
  ability:
    trigger: {events: [is-damaged], who: self, aim: other}
    requirements: [{that: target:enemy and self:warp-reality, otherwise: $self's quantum field is not active.}]
    operations:
      - {do: prevent, to: self, resistance: level // 2}
      - {do: by-hand, text: "One enemy or willing ally in the field takes the damage that was prevented, with a basic Fortitude save."}
anchoring-strike:
  by_hand: rolling a critical hit's damage again
  ability:
    traits: [flourish, fortune]
    targets: 1
    requirements: [{that: self:warp-reality, otherwise: $self's quantum field is not active.}]
    operations: [{do: strike, success: [{do: sustain, to: self, name: warp-reality}]}]
tangible-object:
  keeps: [flatmodifier]
  ability:
    passive: true
    rules:
      - rule: trigger
        events: [has-acted]
        aim: self
        once_per: round
        when: anchoring
        operations:
          - do: if
            test: self:frightened
            then: [{do: change, condition: frightened, by: -1}]
            else:
              - do: effect
                lasts: source-turn-start
                rules:
                  - {rule: modifier, to: will, type: circumstance, value: 1, when: against:fear}
                  - {rule: modifier, to: will, type: circumstance, value: 2, when: against:demoralize}
anomaly: &paradox {game: sf2e, ability: {passive: true}}
precog: *paradox
gap-influenced: {<<: *paradox, by_hand: the concealment that your field gives you is a card}
analyst: {<<: *paradox, by_hand: "the free Seek or Recall Knowledge when you Sustain your field, and its second subject"}

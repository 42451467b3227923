# Feats and features of 4th level and above, for several classes. See features.yaml for the fields.
shielded-stride:
  ability:
    passive: true
    rules: [{rule: ignore, what: movement-reactions, when: self:raise-a-shield and moved <= speed // 2}]
flying-kick:
  by_hand: a High Jump or a Long Jump in place of the Leap
  ability:
    actions: 2
    targets: 1
    operations: [{do: use, to: self, action: leap}, {do: strike, fits: unarmed}]
cobra-stance:
  by_hand: what the venomous trait adds
  ability:
    traits: [stance]
    targets: 0
    operations:
      - do: effect
        rules:
          - {rule: modifier, to: fortitude, type: circumstance, value: 1}
          - {rule: defense, kind: resistance, type: poison, value: level // 2}
          - rule: strike
            id: cobra-fang
            only: true
            strike: {name: Cobra Fang, category: unarmed, group: brawling, damage: 1d4 piercing, traits: [agile, deadly-d10, finesse, unarmed]}
align-qi:
  ability:
    passive: true
    rules:
      - {rule: trigger, events: [has-acted], aim: self, offer: reaction, once_per: hour, when: spell and monk, operations: [{do: heal, amount: (level + wis)}]}
divine-weapon:
  ability:
    passive: true
    rules:
      - rule: trigger
        events: [has-acted]
        aim: self
        offer: free
        once_per: turn
        when: spell and slotted and self:own-turn
        operations:
          - {do: choose, name: blade, among: weapons, question: Which weapon?}
          - do: effect
            lasts: this-turn
            rules:
              - {rule: damage, damage: 1d4 spirit, when: chosen-weapon}
              - {rule: damage, damage: 1d4 spirit, when: chosen-weapon and (self:holy and target:unholy or self:unholy and target:holy)}
              - {rule: alter-strike, traits: [holy], when: chosen-weapon and self:holy}
              - {rule: alter-strike, traits: [unholy], when: chosen-weapon and self:unholy}
steady-spellcasting:
  ability: {passive: true, rules: [{rule: ignore, what: spell-disruption}]}
raise-symbol:
  by_hand: that you hold a religious symbol, and a symbol that is a shield
  ability:
    targets: 0
    operations:
      - do: effect
        lasts: source-turn-start
        rules:
          - {rule: modifier, to: saves, type: circumstance, value: 2}
          - {rule: degree, to: saves, change: {success: critical-success}, when: against:vitality or against:void}
the-harder-they-fall:
  trait: rogue
  ability:
    passive: true
    rules:
      - rule: trigger
        events: [attempts]
        aim: other
        when: trip and target:off-guard
        operations:
          - do: effect
            to: self
            name: toppling
            lasts: this-turn
            rules:
              - {rule: trigger, events: [rolled], aim: other, when: trip and success, operations: [{do: damage, damage: 1d6 bludgeoning}]}
              - rule: trigger
                events: [rolled]
                aim: other
                when: trip and critical-success
                operations: [{do: damage, damage: "{1 + gte(@level,5) + gte(@level,11) + gte(@level,17)}d6 precision bludgeoning"}]
              - {rule: trigger, events: [has-acted], aim: self, operations: [{do: lose, name: toppling}]}
predictable:
  by_hand: a hard DC of the foe's level, where that is higher than its Deception DC
  ability:
    targets: 1
    operations:
      - do: check
        stat: perception
        against: deception
        critical_success:
          - &armor {do: effect, to: self, lasts: source-turn-start, values: {edge: 2}, rules: [{rule: modifier, to: ac, type: circumstance, value: edge, when: target:marked}]}
          - &save {<<: *armor, name: predictable-save, ends_on: [checking], rules: [{rule: modifier, to: saves, type: circumstance, value: edge, when: target:marked}]}
        success: [{<<: *armor, values: {edge: 1}}, {<<: *save, values: {edge: 1}}]
        critical_failure: [{<<: *armor, values: {edge: -1}}, {<<: *save, values: {edge: -1}}]
dastardly-dash:
  by_hand: a Dirty Trick in place of the Trip
  ability:
    traits: [flourish]
    targets: 1
    operations: [{do: move, feet: speed // 2, during: [{do: use, action: trip}]}]
agile-maneuvers:
  ability:
    passive: true
    rules:
      - rule: modifier
        to: athletics
        value: min(earlier-attacks, 2)
        when: (disarm or grapple or reposition or shove or trip) and earlier-attacks > 0 and (not agile or self:panache)
disarming-assault:
  ability:
    traits: [flourish, rage]
    targets: 1
    requirements: [{that: self:rage, otherwise: $self is not raging.}]
    operations: [{do: strike, kind: melee, success: [{do: use, action: disarm}]}]
supernatural-senses:
  ability:
    passive: true
    rules: [{rule: modifier, to: targeting-dc, type: circumstance, value: -2, when: self:rage}]
far-shot:
  keeps: [adjuststrike, itemalteration]
  ability: {passive: true}
triangulate:
  ability:
    passive: true
    rules:
      - {rule: toggle, name: triangulate, label: Your spotter sees the target, default: true}
      - {rule: adjust, to: attack, of: [range-increment-2], value: 0, when: &spotted toggle:triangulate and (group:firearm or group:crossbow)}
      - {rule: adjust, to: attack, of: [range-increment-3, range-increment-4, range-increment-5, range-increment-6], value: old + 1, when: *spotted}
practiced-guidance:
  ability:
    passive: true
    rules:
      - {rule: toggle, name: aiding-your-crop, label: Aiding a member of your crop, default: true}
      - {rule: degree, to: [skills, attack], change: {success: critical-success}, when: aid and toggle:aiding-your-crop}
natures-edge:
  ability:
    passive: true
    rules:
      - {rule: toggle, name: foe-in-difficult-terrain, label: The target is in difficult terrain}
      - {rule: off-guard, who: target, when: toggle:foe-in-difficult-terrain}
swift-prey:
  by_hand: that it is the first action of your turn
  ability: {actions: 0, targets: 1, once_per: round, operations: [{do: use, action: hunt-prey}]}
unlimited-esoterica:
  by_hand: Intensify Vulnerability as a free action
  ability: {actions: 0, targets: 1, once_per: round, operations: [{do: use, action: exploit-vulnerability}]}
eternal-confidence:
  by_hand: the same for Opportune Riposte, and the type of the damage
  ability:
    passive: true
    rules:
      - rule: trigger
        events: [acts]
        aim: self
        when: finisher and not confident-finisher
        operations:
          - do: effect
            lasts: this-turn
            rules:
              - rule: trigger
                events: [rolled]
                aim: other
                when: strike and failure and self:finishing and (agile or finesse)
                operations:
                  - {do: damage, damage: ((level + 7) // 4)d6 precision, when: has:precise-finisher}
                  - {do: damage, damage: ((level + 7) // 4)d6 precision, share: half, when: not has:precise-finisher}

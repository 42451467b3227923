# The solarian. Its attunement is an effect, `photon` or `graviton`. See features.yaml for the fields.
attune:
  ability:
    traits: [concentrate]
    once_per: round
    targets: 0
    operations: &attune
      - {do: choose, name: aspect, options: [photon, graviton], question: To which aspect?}
      - &no-photon {do: lose, to: self, name: photon}
      - &no-graviton {do: lose, to: self, name: graviton}
      - {do: lose, to: self, name: solar-weapon-shattered}
      - {<<: &photon {do: effect, to: self, name: photon, label: Photon-attuned}, when: chose:photon}
      - {<<: &graviton {do: effect, to: self, name: graviton, label: Graviton-attuned}, when: chose:graviton}
    rules: [{rule: trigger, events: [rolls-initiative], aim: self, offer: free, operations: *attune}]
stellar-attunement:
  ability:
    passive: true
    rules:
      - {rule: forbid, actions: [attuned, cycle, disharmony], when: not self:photon and not self:graviton}
      - rule: trigger
        events: [has-acted]
        aim: self
        when: cycle
        operations: [{do: if, test: self:photon, then: [*no-photon, *graviton], else: [*no-graviton, *photon]}]
      - {rule: trigger, events: [has-acted], aim: self, when: disharmony, operations: [*no-photon, *no-graviton]}
stellar-resilience:
  ability:
    passive: true
    rules:
      - rule: trigger
        id: attune
        events: [rolled]
        aim: self
        offer: free
        when: (fortitude or will) and (mental or incapacitation) and (success or critical-success)
        operations: *attune
solar-manifestations:
  by_hand: >-
    that the solar weapon takes a hand, and the difficult terrain of its graviton hits, which is a card. It is a slashing
    sword with no traits until you Re-Forge it.
  by_archetype: {solarian-dedication: solar-flare}
  ability:
    passive: true
    rules:
      - rule: strike
        id: solar-flare
        when: self:graviton
        strike: {<<: &flare {name: Solar Flare, category: martial, group: brawling}, damage: 1d8 bludgeoning, range: 15}
      - {rule: strike, id: solar-flare, when: self:photon, strike: {<<: *flare, damage: 1d6 fire, range: 30}}
      - {rule: modifier, to: strike-damage, value: str, when: with:solar-flare}
      - {rule: damage, damage: 1d6 persistent fire, when: with:solar-flare and critical and self:photon}
      - rule: trigger
        id: trip
        events: [hits]
        aim: other
        offer: free
        when: with:solar-flare and critical and self:graviton
        operations: [{do: use, action: trip, any_range: true}]
      - rule: strike
        id: solar-weapon
        when: [&manifest (self:photon or self:graviton) and not self:solar-weapon-shattered, not self:re-forge-solar-weapon]
        strike: &weapon {name: Solar Weapon, damage: 1d8 slashing, category: martial, group: sword}
      - {rule: damage, damage: ((level + 1) // 2) fire, when: with:solar-weapon and self:photon}
      - {rule: light, feet: 5, when: self:photon and not self:solar-weapon-shattered}
      - rule: trigger
        events: [hits]
        aim: other
        when: with:solar-weapon and self:graviton
        operations: [{do: by-hand, text: "Until its next turn ends, its space and the squares beside it are difficult terrain for it."}]
re-forge-solar-weapon:
  ability:
    traits: [concentrate, exploration]
    targets: 0
    operations:
      - {do: choose, name: type, options: [bludgeoning, piercing, slashing], question: Which type of damage?}
      - {do: choose, name: group, options: [axe, brawling, club, flail, hammer, knife, pick, polearm, spear, sword], question: Which weapon group?}
      - do: choose
        name: first
        options: [reach, two-hand-d10, disarm, free-hand, grapple, nonlethal, parry, shove, sweep, trip, versatile-b, versatile-p, versatile-s, none]
        question: Which trait? Reach and two-hand each count as two.
      - do: choose
        name: second
        when: not chose:reach and not chose:two-hand-d10
        options: [disarm, free-hand, grapple, nonlethal, parry, shove, sweep, trip, versatile-b, versatile-p, versatile-s, none]
        question: Which second trait?
      - {do: wait, time: 10 minutes}
      - do: effect
        label: Re-forged solar weapon
        rules: [{rule: strike, id: solar-weapon, when: *manifest, strike: *weapon, damage_type: $type, group: $group, traits: [$first, $second]}]
solar-weapon-expertise:
  ability: {passive: true, rules: [{rule: alter-strike, specialization: true, when: with:solar-weapon or with:solar-flare}]}
stellar-paragon:  # legendary is 2 more than master, both to hit and from greater weapon specialization
  ability: {passive: true, rules: [{rule: modifier, to: [attack, strike-damage], value: 2, when: with:solar-weapon or with:solar-flare}]}
nimbus-surge:
  ability:
    trigger: {events: [moves, manipulates, shoots], who: enemy, within: reach}
    requirements: &attuned [{that: self:photon or self:graviton, otherwise: $self is unattuned.}]
    operations:
      - do: strike
        kind: melee
        penalty: none
        counts: 0
        critical_success:
          - do: save
            stat: fortitude
            dc: class-dc
            failure:
              - {do: gain, condition: enfeebled, value: 1, lasts: this-turn, when: self:graviton and target:own-turn}
              - {do: gain, condition: enfeebled, value: 1, lasts: target-turn-end, when: self:graviton and not target:own-turn}
              - {do: gain, condition: clumsy, value: 1, lasts: target-turn-start, when: self:photon}
stellar-rush:
  by_hand: the concealment of its photon field is a card
  ability:
    actions: 2
    targets: 0
    operations:
      - {do: effect, lasts: this-turn, rules: [{rule: modifier, to: speed, type: circumstance, value: 10}]}
      - {do: move, feet: 2 * speed}
      - {do: lose, name: stellar-rush}
      - do: each
        when: self:graviton
        of: enemies
        within: 15
        operations: [{do: save, stat: fortitude, dc: class-dc, failure: [{do: push, way: toward, feet: distance - 5, when: distance > 5}]}]
      - {do: by-hand, when: self:photon, text: "Until the solarian's next turn, those within 15 feet of here see everyone farther away as concealed."}
shattering-impact:
  ability:
    actions: 2
    targets: 1
    requirements: *attuned
    operations:
      - do: strike
        fits: with:solar-weapon
        rules:
          - {rule: damage, damage: 1d(sides)}
          - {rule: damage, damage: ((level + 1) // 2) persistent fire, when: self:photon}
        success:
          - {do: effect, when: self:graviton, lasts: source-turn-start, rules: [{rule: modifier, to: speed, type: status, value: -10}]}
      - {do: effect, to: self, name: solar-weapon-shattered, label: Solar weapon shattered}

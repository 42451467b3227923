# Starfinder's ancestry, skill and envoy feats. See features.yaml for the fields.
watch-out:
  game: sf2e
  ability:
    traits: [concentrate, envoy]
    trigger: {events: [is-attacked], who: ally, within: 60, aim: them}
    operations: [{do: effect, lasts: this-turn, ends_on: [exploited], rules: [{rule: modifier, to: ac, type: circumstance, value: 2}]}]
improvised-mastery:
  ability:
    passive: true
    rules:
      - rule: trigger
        events: [attempts]
        aim: self
        offer: free
        once_per: day
        upgrades: {savvy-improviser: {times: 2}}
        when: skill
        operations:
          - do: effect
            to: self
            rules:
              - {rule: proficiency, to: skills, value: level + 6, upgrades: {legendary-improvisation: {value: level + 8}}}
              - {rule: trigger, id: spent, events: [rolled], aim: self, operations: [{do: lose, name: improvised-mastery}]}
legendary-improvisation: {ability: {passive: true}}
savvy-improviser: {ability: {passive: true}, by_hand: the first natural 1 of the day on a social check}
confident-actualization:
  ability:
    passive: true
    rules:
      - rule: trigger
        events: [attempts, saves]
        aim: self
        offer: free
        once_per: day
        when: skill or save
        operations: [{do: effect, to: self, ends_on: [checking], rules: [{rule: roll-twice, to: [skills, saves]}]}]
meyels-chosen-pahtra:
  ability:
    passive: true
    rules: [{rule: trigger, events: [has-rolled], aim: self, once_per: day, when: save and critical-failure, operations: [{do: reroll}]}]
rebellious-defiance:
  ability:
    traits: [mental]
    once_per: day
    range: 100
    targets: 1
    operations:
      - do: effect
        to: self
        lasts: 1 minute
        rules: [{rule: modifier, to: [attack, saves], type: circumstance, value: 1, when: target:marked}]
terrifying-bravado:
  ability:
    passive: true
    rules:
      - &laugh
        rule: trigger
        events: [rolled]
        aim: other
        offer: reaction
        when: save and fear and critical-success and target:enemy
        operations: [{do: use, action: demoralize}]
      - {<<: *laugh, who: enemy, when: demoralize and (failure or critical-failure) and target:itself, operations: [{do: use, to: them, action: demoralize}]}
fearless:
  game: sf2e
  ability: {passive: true, rules: [{rule: degree, to: saves, change: {success: critical-success}, when: against:fear}]}
nimbus-ward:
  by_hand: its resistance against the blow that set it off is a card, and it is not offered as an action
  ability:
    trigger: {events: [is-damaged], who: self, aim: self}
    requirements: [{that: (self:photon or self:graviton) and not self:off-guard, otherwise: "$self is unattuned, or off-guard."}]
    operations:
      - {do: choose, name: type, when: self:graviton, options: [bludgeoning, force, piercing, slashing], question: Resist which type?}
      - {do: choose, name: type, when: self:photon, options: [acid, cold, electricity, fire, sonic], question: Resist which type?}
      - {do: by-hand, text: The resistance also counts against the damage that set it off.}
      - {do: effect, lasts: source-turn-start, rules: [{rule: defense, kind: resistance, type: $type, value: (level + 1) // 2}]}
intimidating-shot:
  by_hand: the ammunition that it spends, and the weapon's maximum range
  ability:
    targets: 1
    operations: [{do: use, action: demoralize, any_range: true, rules: [{rule: adjust, to: intimidation, type: circumstance, only: penalties, of: [language], value: 0}]}]
dive-for-cover:
  ability:
    targets: 0
    operations: [{do: use, action: leap}, {do: gain, condition: prone}, {do: use, action: take-cover}]

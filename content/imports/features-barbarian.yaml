# The barbarian's feats and later features. Rage is in features-martial.yaml. See features.yaml for the fields.
mighty-rage:  # only Quick-Tempered can have begun a rage before the first turn
  remastered: true
  ability:
    passive: true
    rules:
      - rule: trigger
        events: [starts-turn]
        when: round == 1 and self:rage
        operations:
          - do: effect
            lasts: this-turn
            rules: [{rule: trigger, events: [hits, misses], aim: self, when: strike, operations: [{do: lose, name: mighty-rage}]}]
second-wind:
  remastered: true
  ability:
    traits: [barbarian, concentrate, emotion, mental]
    targets: 0
    requirements: [{that: self:rage-spent and not self:rage and not self:fatigued, otherwise: "$self needs no second wind, or cannot Rage."}]
    operations:
      - {do: lose, name: rage-spent}
      - {do: use, action: rage}
      - {do: effect, until: not self:rage, on_end: [{do: gain, condition: fatigued}]}
follow-up-assault:
  ability:
    traits: [rage]
    targets: 1
    requirements:
      - {that: self:rage, otherwise: $self is not raging.}
      - {that: after:strike, otherwise: $self has not just missed.}
    operations: [{do: strike, kind: melee, fits: after-a-miss, rules: [{rule: alter-strike, traits: [backswing, forceful]}]}]
invulnerable-rager: {keeps: [activeeffectlike], ability: {passive: true}}

# Spells of Starfinder's second edition.
injury-echo:
  numbers: [1d4, 1d8, 2]
  operations:
    - {do: choose, name: wound, options: [bludgeoning, piercing, slashing], question: Which type of damage?}
    - do: save
      stat: will
      basic: true
      damage: ((rank + 1) // 2)d8 $wound
      failure:
        - do: effect
          lasts: source-turn-end
          rules:
            - rule: trigger
              events: [took-damage]
              aim: self
              when: chose:bludgeoning and bludgeoning or chose:piercing and piercing or chose:slashing and slashing
              operations: [{do: lose, name: injury-echo}, {do: damage, damage: ((rank + 1) // 2)d4 persistent bleed}]

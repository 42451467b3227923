# The alchemist. parts/alchemy.py adds its formulas and vials. See features.yaml for the fields.
alchemy: &passive {remastered: true, ability: {passive: true}}
alchemical-expertise: *passive
double-brew: *passive
versatile-vials:
  abilities:
    gather-reagents:
      name: Gather Reagents
      text: Ten minutes of exploration bring back some vials. This takes no time of its own, so use it as that time passes.
      actions: 0
      once_per: 10 minutes
      targets: 0
      requirements: [{that: not encounter, otherwise: Reagents are gathered between encounters.}]
      operations: [{do: supply, item: versatile-vial, by: 3 if has:alchemical-expertise else 2, most: 2 + int}]
  ability: {passive: true}
  by_hand: Use Gather Reagents for each 10 minutes of exploration. Advanced Alchemy refills the vials each day.
advanced-alchemy:
  remastered: true
  ability:
    actions: 0
    targets: 0
    requirements:
      - {that: not encounter, otherwise: Advanced Alchemy is part of the daily preparations.}
    operations:
      - {do: supply, item: versatile-vial, by: 2 + int, most: 2 + int, when: has:versatile-vials and not self:alchemy-prepared}
      - {do: effect, name: alchemy-prepared, label: Has prepared today's alchemy, lasts: daily}
      - &formula {do: choose, name: formula, options: [versatile-vial], question: Which formula?}
      - {do: supply, item: infused-$formula, formula: $formula, by: 1}
      - do: effect
        name: $formula-lasts
        label: Infused for the day
        lasts: daily
        on_end: [{do: supply, item: infused-$formula, by: -100}]
quick-alchemy:
  remastered: true
  by_hand: that what its items do lasts at most 10 minutes
  ability:
    traits: [manipulate]
    targets: 0
    requirements: [{that: self:free-hand, otherwise: $self needs a free hand for Quick Alchemy.}]
    operations:
      - &brew
        do: each
        operations:
          - *formula
          - do: if
            test: chose:versatile-vial
            then:
              - {do: supply, item: quick-vial, formula: versatile-vial, by: 1, held: true}
              - {do: effect, name: quick-vial-lasts, label: Quick vial, lasts: this-turn, on_end: [{do: supply, item: quick-vial, by: -100}]}
            else:
              - do: if
                test: gear:versatile-vial > 0
                then:
                  - {do: supply, item: versatile-vial, by: -1}
                  - {do: supply, item: quick-$formula, formula: $formula, by: 1, held: true}
                  - do: effect
                    name: quick-$formula-lasts
                    label: Made with Quick Alchemy
                    lasts: source-turn-start
                    on_end: [{do: supply, item: quick-$formula, by: -100}]
                else: [{do: note, text: "No versatile vial is left, so nothing is made."}]
quick-bomber:
  by_hand: making the bomb with Quick Alchemy as part of it
  ability: {targets: 1, operations: [{do: use, action: draw}, {do: strike}]}
bomber:
  remastered: true
  ability:
    passive: true
    rules:
      - {rule: toggle, name: careful-splash, label: Bombs splash only their target}
      - {rule: ignore, what: splash-area, when: toggle:careful-splash and group:bomb}
      - {rule: toggle, name: cold-vials, label: Vials deal cold}
      - {rule: toggle, name: electric-vials, label: Vials deal electricity}
      - {rule: toggle, name: fiery-vials, label: Vials deal fire}
      - {rule: alter-strike, damage_type: cold, when: [&vial with:versatile-vial or with:quick-vial, toggle:cold-vials]}
      - {rule: alter-strike, damage_type: electricity, when: [*vial, toggle:electric-vials]}
      - {rule: alter-strike, damage_type: fire, when: [*vial, toggle:fiery-vials]}
chirurgeon:
  remastered: true
  by_hand: your Crafting rank where a rank in Medicine is needed, and healing with a quick vial
  ability:
    passive: true
    rules: [{rule: modifier, to: medicine, value: "max(0, modifier:crafting - modifier:medicine)"}]
  abilities:
    healing-vial:
      name: Healing Vial
      text: A versatile vial in hand heals a living creature within 20 feet, once in 10 minutes.
      traits: [healing, manipulate]
      range: 20
      targets: 1
      requirements:
        - {that: gear:versatile-vial > 0 and target:living, otherwise: "$self has no vial, or $target is not alive."}
      operations:
        - {do: supply, to: self, item: versatile-vial, by: -1}
        - {do: let, name: badly, value: "(1 if level >= 11 and target.hp * 2 <= target.max-hp else 0)"}
        - {do: heal, amount: "{1 + gte(@level,4) + gte(@level,12) + gte(@level,18)}d6", when: badly == 1 or not target:coagulant}
        - {do: effect, name: coagulant, label: Coagulant, lasts: 10 minutes, when: badly == 0 and not target:coagulant}
mutagenist:
  remastered: true
  by_hand: drinking a vial to lift a mutagen's drawback
  ability:
    passive: true
    rules:
      - rule: trigger
        events: [has-acted]
        aim: other
        when: mutagen and target:itself
        once_per: minute
        operations: [{do: effect, to: self, lasts: 1 minute, temp_hp: "max(0, int) + level // 2"}]
toxicologist: {<<: *passive, by_hand: "poisoning a weapon in one action or with a vial, and acid in place of poison"}
abundant-vials:
  by_hand: that the extra action makes only a quick vial
  ability:
    passive: true
    rules: [{rule: trigger, events: [starts-turn], operations: [{do: gain, condition: quickened, only: [quick-alchemy], lasts: this-turn}]}]
perpetual-infusions: &perpetual
  by_hand: which items Quick Alchemy makes at no cost
  ability: {passive: true}
perpetual-potency: *perpetual
perpetual-perfection: *perpetual
powerful-alchemy: {ability: {passive: true}}
field-discovery-bomber:
  remastered: true
  ability: {passive: true, rules: [{rule: modifier, to: least-splash, value: "max(1, int)", when: group:bomb}]}
field-discovery-chirurgeon: *passive
field-discovery-toxicologist:
  remastered: true
  ability: {passive: true, rules: [{rule: defense, kind: resistance, type: poison, value: level // 2}]}
field-discovery-mutagenist: {<<: *passive, by_hand: ending a mutagen that is not in your formula book}
greater-field-discovery-bomber:
  remastered: true
  ability:
    passive: true
    rules:
      - {rule: toggle, name: wide-splash, label: Bombs splash farther}
      - {rule: modifier, to: splash-radius, value: 10 if has:expanded-splash else 5, when: toggle:wide-splash and group:bomb}
greater-field-discovery-chirurgeon: *passive
advanced-vials-chirurgeon: *passive
advanced-vials-bomber:
  remastered: true
  by_hand: a vial of another precious material
  ability:
    passive: true
    rules:
      - {rule: toggle, name: adamantine-vials, label: Vials are adamantine}
      - {rule: toggle, name: cold-iron-vials, label: Vials are cold iron}
      - {rule: toggle, name: silver-vials, label: Vials are dawnsilver}
      - {rule: alter-strike, material: adamantine, when: [*vial, toggle:adamantine-vials]}
      - {rule: alter-strike, material: cold-iron, when: [*vial, toggle:cold-iron-vials]}
      - {rule: alter-strike, material: silver, when: [*vial, toggle:silver-vials]}

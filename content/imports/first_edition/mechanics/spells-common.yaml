# More spells of the levels that most tables play at.
charm-person:
  rank: 1
  traits: [close-range, mental]
  targets: 1
  left: the GM plays the friendship, and ends it if the caster's allies threaten the target
  requirements: [{that: "target:humanoid", otherwise: $target is not a humanoid.}]
  operations:
    - do: save
      stat: will
      rules: [{rule: modifier, to: will, value: 5, when: encounter}]
      failure: [{do: effect, lasts: (caster-level) hours, ends_on: [wronged]}]
charming-veneer:
  rank: 0
  traits: [medium-range, unresisted, harmless]
  targets: 1
  left: the quicker gathering of information is by hand
  operations:
    - do: effect
      lasts: 10 minutes
      rules: [{rule: modifier, to: [charisma, bluff, diplomacy, disguise, intimidate], type: circumstance, value: 1}]
command:
  rank: 1
  traits: [close-range, mental, linguistic]
  targets: 1
  requirements: [{that: "target:living", otherwise: $target is not a living creature.}]
  left: fall and halt are applied; the GM makes the target approach, drop or flee
  operations:
    - {do: choose, name: order, options: [halt, fall, approach, drop, flee], question: Which command?}
    - do: save
      stat: will
      failure:
        - {do: gain, condition: dazed, lasts: 1 round, when: "chose:halt"}
        - do: effect
          when: chose:fall
          lasts: target-turn-end
          rules:
            - {rule: trigger, events: [starts-turn], operations: [{do: gain, condition: prone}]}
            - {rule: forbid, actions: [stand]}
        - {do: by-hand, when: "chose:approach", text: "On its next turn it only moves toward the caster, as fast as it can."}
        - {do: by-hand, when: "chose:flee", text: "On its next turn it only moves away from the caster, as fast as it can."}
        - {do: by-hand, when: "chose:drop", text: "On its next turn it drops what it holds.", buttons: [{do: drop}]}
crystal-eruption:
  rank: 2
  area: {cone: 30}
  lasting: true
  traits: [unresisted]
  operations:
    - {do: save, when: "not target:airborne", stat: reflex, basic: true, damage: 2d8 piercing}
    - do: zone
      lasts: (caster-level) rounds
      difficult: true
      acts_on: [moving]
      once_per: square
      operations: [{do: damage, damage: 1d4 piercing, when: "not target:airborne"}]
dimension-door:
  rank: 4
  targets: 0
  traits: [unresisted]
  left: passengers, and arriving inside something solid, are by hand
  operations:
    - {do: teleport, to: self, feet: 400 + 40 * caster-level}
    - {do: effect, to: self, lasts: this-turn, rules: [{rule: forbid, actions: [acting]}]}
enervation:
  rank: 4
  traits: [close-range]
  targets: 1
  left: the negative levels are removed by hand, after as many hours as the caster's level, up to 15
  operations:
    - do: attack
      modifier: <ranged>
      against: eac
      success:
        - {do: gain, condition: negative-levels, value: 2, when: "not target:undead"}
        - {do: effect, lasts: 1 hour, temp_hp: 10, when: "target:undead"}
flight:
  rank: 1
  known: [1, 2, 3, 4, 5, 6]
  targets: 1
  traits: [harmless]
  left: the fly speed of levels 3 to 5 is applied; slow falling, levitating, level 6 and floating down are by hand
  operations: [{do: by-hand, text: "At level 1 the targets fall slowly. At level 2 a move action lifts or lowers one by 20 feet."}]
  at_rank:
    "3":
      range: touch
      operations:
        - do: effect
          lasts: (caster-level * (1 if rank == 3 else 10 if rank == 4 else 60)) minutes
          rules: [{rule: speed, mode: fly, feet: 60 if rank == 3 else 70}]
    "6":
      targets: 20
      without: [range]
      operations: [{do: effect, lasts: (caster-level) minutes, rules: [{rule: speed, mode: fly, feet: 60}]}]
fog-cloud:
  rank: 2
  area: {burst: 20}
  lasting: true
  traits: [medium-range, unresisted]
  left: it conceals; total concealment beyond 5 feet, and wind, are by hand
  operations: [{do: zone, lasts: (10 * caster-level) minutes, conceals: inside}]
grease:
  rank: 1
  area: {square: 10}
  lasting: true
  traits: [close-range, unresisted]
  left: the first save is rolled, and the square is difficult terrain; the Acrobatics check, and greasing an item, are by hand
  operations:
    - {do: save, stat: reflex, failure: [{do: gain, condition: prone}]}
    - {do: zone, lasts: (caster-level) minutes, difficult: true}
injury-echo:
  rank: 0
  traits: [close-range]
  targets: 1
  operations:
    - {do: choose, name: wound, options: [bludgeoning, piercing, slashing]}
    - {do: save, stat: will, damage: 1d6 $wound}
life-bubble:
  rank: 1
  traits: [medium-range, harmless]
  targets: 20
  left: it keeps off suffocation and inhaled afflictions; heat, cold and pressure are by hand
  requirements: [{that: targets <= caster-level, otherwise: That is too many targets.}]
  operations:
    - {do: lose, name: suffocating}
    - do: effect
      lasts: (caster-level) days
      rules: [{rule: defense, kind: immunity, type: suffocating}, {rule: defense, kind: immunity, type: inhaled}]
make-whole:
  rank: 2
  takes: full
  traits: [close-range, harmless, unresisted]
  targets: 1
  left: it mends a construct; an object, and its time of casting, are by hand
  requirements: [{that: "target:construct", otherwise: $target is not a construct.}]
  operations: [{do: heal, amount: 5d6}]
overheat:
  rank: 1
  area: {cone: 15}
  operations: [{do: save, stat: reflex, basic: true, damage: 2d8 fire}]
probability-prediction:
  rank: 3
  targets: 0
  traits: [unresisted]
  left: it is offered on a failed roll
  operations:
    - do: effect
      lasts: (caster-level) rounds
      rules:
        - rule: trigger
          events: [has-rolled]
          when: failure
          offer: free
          operations: [{do: reroll}, {do: lose, to: self, name: probability-prediction}]
realign:
  rank: 0
  traits: [close-range, harmless]
  targets: 1
  operations: [{do: lose, name: off-kilter}]
resistant-armor:
  rank: 4
  range: touch
  traits: [harmless]
  left: its damage reduction is added to any that the target has, which the GM takes back
  operations:
    - {do: choose, name: first, options: [kinetic, acid, cold, electricity, fire, sonic]}
    - do: if
      test: chose:kinetic
      then:
        - {do: effect, lasts: (10 * caster-level) minutes, rules: [{rule: defense, kind: resistance, type: physical, except: [bleed], value: 10}]}
      else:
        - {do: choose, name: second, options: &energies [acid, cold, electricity, fire, sonic]}
        - {do: choose, name: third, options: *energies}
        - do: effect
          lasts: (10 * caster-level) minutes
          rules:
            - {rule: defense, kind: resistance, type: $first, value: 10}
            - {rule: defense, kind: resistance, type: $second, value: 10}
            - {rule: defense, kind: resistance, type: $third, value: 10}
see-invisibility:
  rank: 2
  targets: 0
  traits: [unresisted]
  operations: [{do: effect, lasts: (10 * caster-level) minutes, rules: [{rule: sense, sense: see invisibility}]}]
shifting-surge:
  rank: 1
  range: touch
  traits: [harmless]
  left: changing the type of damage, and the 1d6 of an area weapon, are by hand
  operations:
    - {do: choose, name: weapon-used, among: weapons}
    - do: effect
      lasts: source-turn-end
      rules:
        - {rule: damage, damage: 2d6, when: "chosen-weapon and (acid or cold or electricity or fire or sonic) and not (blast or line or explode)"}
        - {rule: trigger, events: [hits], aim: self, when: chosen-weapon, operations: [{do: lose, name: shifting-surge}]}
spider-climb:
  rank: 2
  range: touch
  traits: [harmless]
  left: the table checks that the target has limbs free
  operations: [{do: effect, lasts: (10 * caster-level) minutes, rules: [{rule: speed, mode: climb, feet: 20}]}]
times-edge:
  rank: 3
  area: {line: 120}
  operations: [{do: save, stat: reflex, basic: true, damage: 10d6 slashing}]

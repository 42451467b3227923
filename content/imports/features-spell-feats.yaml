# Feats that add to a spell, or follow from one. See features.yaml for the fields.
harming-hands:
  ability:
    passive: true
    rules: [{rule: dice, to: healing, sides: 10, when: spell:harm}, {rule: dice, to: spell-damage, sides: 10, when: spell:harm}]
magic-hands:
  remastered: true
  ability:
    passive: true
    rules:
      - {rule: dice, to: healing, sides: 10, when: treat-wounds}
      - {rule: modifier, to: healing, type: status, value: level, when: treat-wounds}
communal-healing:
  remastered: true
  ability:
    passive: true
    rules:
      - rule: trigger
        events: [has-acted]
        aim: other
        offer: free
        when: spell:heal and not emanation and target:living
        operations:
          - {do: choose, name: other, among: creatures, question: Who else regains Hit Points?}
          - {do: each, to: self, of: chosen, within: 30, operations: [{do: heal, amount: (amount), exact: true, when: target:living}]}
# Each of these three watches what comes of one casting.
cremate-undead:
  ability:
    passive: true
    rules:
      - rule: trigger
        events: [casts]
        when: spell:heal
        operations:
          - do: effect
            lasts: this-turn
            values: {power: amount}
            rules:
              - {rule: trigger, events: [took-damage], who: anyone, when: vitality and target:undead, operations: [{do: damage, damage: (power) persistent fire}]}
              - {rule: trigger, id: cast, events: [has-acted], aim: self, when: spell, operations: [{do: lose, name: cremate-undead}]}
panic-the-dead:
  remastered: true
  ability:
    passive: true
    rules:
      - rule: trigger
        events: [casts]
        when: spell:heal
        operations:
          - do: effect
            lasts: this-turn
            rules:
              - &panic
                rule: trigger
                events: [rolled]
                who: anyone
                when: spell:heal and failure and target:undead
                operations: [&shaken {do: gain, condition: frightened, value: 1}]
              - <<: *panic
                when: spell:heal and critical-failure and target:undead
                operations: [*shaken, {do: gain, condition: fleeing, lasts: source-turn-start}]
              - {rule: trigger, id: cast, events: [has-acted], aim: self, when: spell, operations: [{do: lose, name: panic-the-dead}]}
void-siphon:
  ability:
    passive: true
    rules:
      - rule: trigger
        events: [casts]
        when: spell:harm
        operations:
          - do: effect
            lasts: this-turn
            rules:
              - {<<: *panic, when: spell:harm and critical-failure and target:living, operations: [{do: gain, condition: drained, value: 1}]}
              - {rule: trigger, id: cast, events: [has-acted], aim: self, when: spell, operations: [{do: lose, name: void-siphon}]}
divine-infusion:
  ability:
    traits: [concentrate, spellshape]
    targets: 0
    operations:
      - do: effect
        lasts: this-turn
        rules:
          - &infusing
            rule: trigger
            events: [has-acted]
            aim: other
            when: spell:heal and not emanation and target:living
            operations:
              - &infused
                do: effect
                name: infused
                lasts: target-turn-end
                values: {power: 3 if amount >= 8 else 2 if amount >= 5 else 1}
                rules: [{rule: damage, damage: (power)d6 vitality, when: melee}]
          - <<: *infusing
            when: spell:harm and not emanation and (target:undead or target:void-healing)
            operations: [{<<: *infused, rules: [{rule: damage, damage: (power)d6 void, when: melee}]}]
          - {rule: trigger, events: [has-acted], aim: self, operations: [{do: lose, name: divine-infusion}]}
martyr:
  ability:
    traits: [spellshape]
    targets: 0
    operations:
      - do: effect
        lasts: this-turn
        rules:
          - <<: *infusing
            when:
              - not emanation and target:ally and not target:itself
              - spell:heal and target:living or spell:harm and (target:undead or target:void-healing)
            operations:
              - {do: let, name: gift, value: (amount)d8}
              - {do: heal, amount: (gift), exact: true}
              - {do: lose-hp, to: self, amount: gift}
          - {rule: trigger, events: [has-acted], aim: self, operations: [{do: lose, name: martyr}]}
sanctify-armament:
  ability:
    traits: [divine]
    range: touch
    targets: 1
    requirements: [{that: self:holy or self:unholy, otherwise: $self is neither holy nor unholy.}]
    operations:
      - {do: choose, name: blade, among: weapons, question: Which weapon?}
      - {do: each, to: self, of: allies, fits: target:sanctify-armament, operations: [{do: lose, name: sanctify-armament}]}
      - {do: lose, to: self, name: sanctify-armament}
      - do: effect
        lasts: 1 round
        when: self:holy
        rules: [{rule: alter-strike, traits: [holy], when: chosen-weapon}, {rule: damage, damage: 2d6 spirit, when: chosen-weapon and target:unholy}]
      - do: effect
        lasts: 1 round
        when: self:unholy
        rules: [{rule: alter-strike, traits: [unholy], when: chosen-weapon}, {rule: damage, damage: 2d6 spirit, when: chosen-weapon and target:holy}]
premonition-of-avoidance:
  ability:
    trigger: {events: [saves], who: self, aim: other}
    requirements: [{that: target:hazard or target:trap or target:haunt, otherwise: $target is not a hazard.}]
    operations: [{do: effect, to: self, lasts: this-turn, ends_on: [checking], rules: [{rule: modifier, to: saves, type: circumstance, value: 2}]}]

courageous-advance:
  ability:
    traits: [auditory, concentrate, spellshape]
    range: 60
    targets: 1
    requirements: &an-ally [{that: target:ally and not target:itself, otherwise: $target is not an ally.}]
    operations:
      - do: effect
        to: self
        lasts: this-turn
        rules:
          - &inspiring
            rule: trigger
            events: [has-acted]
            aim: self
            when: spell:courageous-anthem or spell:inspire-courage
            operations: [{do: each, of: allies, fits: target:marked, operations: [{do: grant, question: Stride?, operations: [{do: move}]}]}]
          - {rule: trigger, events: [has-acted], aim: self, operations: [{do: lose, name: courageous-advance}]}
defensive-coordination:
  ability:
    traits: [auditory, concentrate, spellshape]
    range: 60
    targets: 1
    requirements: *an-ally
    operations:
      - do: effect
        to: self
        lasts: this-turn
        rules:
          - <<: *inspiring
            when: spell:rallying-anthem or spell:inspire-defense
            operations:
              - &shield {do: use, to: self, action: raise-a-shield, when: self:shield}
              - {do: each, of: allies, fits: target:marked and target:shield, operations: [{do: grant, question: Raise your shield?, operations: [*shield]}]}
          - {rule: trigger, events: [has-acted], aim: self, operations: [{do: lose, name: defensive-coordination}]}
assured-knowledge:
  ability:
    trigger: {events: [attempts], who: self, aim: self, when: [recall-knowledge]}
    free: true
    operations: [{do: effect, ends_on: [checking], rules: [{rule: substitute, to: skills, die: 10, plain: true}]}]
eclectic-skill: {ability: {passive: true, rules: [{rule: proficiency, to: skills, value: level}]}}
emotional-push:
  ability:
    traits: [concentrate]
    trigger: {events: [has-rolled], who: enemy, aim: them, when: [save, spell, emotion, failure|critical-failure]}
    operations:
      - do: effect
        to: self
        lasts: source-turn-end
        rules:
          - {rule: off-guard, who: target, when: target:marked}
          - {rule: trigger, events: [hits, misses], aim: other, when: target:marked, operations: [{do: lose, to: self, name: emotional-push}]}

current-spell:
  ability:
    traits: [concentrate, spellshape]
    targets: 0
    operations:
      - do: effect
        lasts: this-turn
        ends_on: [acting]
        rules:
          - rule: trigger
            events: [casts]
            when: air
            operations:
              - &current
                do: effect
                name: air-current
                lasts: source-turn-start
                rules:
                  - &swirl {rule: modifier, to: ac, type: circumstance, value: 2 if against:ranged else 1}
                  - {rule: modifier, to: saves, type: circumstance, value: 1, when: against:air}
          - rule: trigger
            events: [casts]
            when: water
            operations:
              - {<<: *current, name: water-current, rules: [*swirl, {rule: modifier, to: saves, type: circumstance, value: 1, when: against:water}]}
thunderclap-spell:
  ability:
    traits: [sonic, spellshape]
    targets: 0
    operations:
      - do: effect
        lasts: this-turn
        ends_on: [acting]
        rules:
          - <<: *panic
            when: [&bolt spell and electricity and reflex and not lasting, failure]
            operations: [&deafened {do: gain, condition: deafened, lasts: 1 round}]
          - {<<: *panic, when: [*bolt, critical-failure], operations: [*deafened, {do: gain, condition: prone}]}
floral-restoration:
  ability:
    traits: [healing, vitality]
    once_per: day
    targets: 0
    requirements: [{that: toggle:among-plants, otherwise: $self is not among healthy plants.}]
    operations: [{do: count, counter: focus, by: 1}, {do: heal, amount: ((level + 1) // 2)d8}]
    rules: [{rule: toggle, name: among-plants, label: Among healthy plants, default: true}]
debilitating-dichotomy:
  remastered: true
  ability:
    actions: 2
    traits: [concentrate, cursebound, divine, mental]
    range: 30
    targets: 1
    operations:
      - {do: let, name: anguish, value: (3 * ((level - 2) // 2))d6}
      - &torment {do: save, stat: will, dc: "max(class-dc, spell-dc)", basic: true, damage: (anguish) mental, critical_failure: [{do: gain, condition: stunned, value: 1}]}
      - <<: *torment
        to: self
        critical_failure: []
        rules: [{rule: degree, to: will, change: {critical-failure: failure, failure: success, success: critical-success}}]
divine-aegis:
  ability:
    traits: [divine]
    trigger: {events: [saves], who: self, aim: self, when: [magical]}
    operations:
      - do: effect
        lasts: source-turn-start
        rules: [{rule: modifier, to: saves, type: circumstance, value: -1 if against:divine else 1, when: against:magical or against:divine}]
energy-ward:
  ability:
    trigger: {events: [has-acted], who: self, aim: self, when: [spell, damaging, "not:cantrip", acid|cold|electricity|fire|force|sonic|vitality|void]}
    free: true
    once_per: turn
    operations:
      - {do: choose, name: energy, options: [acid, cold, electricity, fire, force, sonic, vitality, void], question: Which energy will you resist?}
      - {do: effect, lasts: source-turn-start, values: {ward: 4 + amount}, rules: [{rule: defense, kind: resistance, type: $energy, value: ward}]}
diverting-vortex:
  ability:
    targets: 0
    requirements: &just-cast [{that: self:just-cast, otherwise: $self has not just cast a spell that is no cantrip.}]
    operations:
      - {do: effect, lasts: source-turn-start, rules: [{rule: modifier, to: ac, type: status, value: 1, when: against:ranged and against:strike}]}
    rules:
      - &remembering
        rule: trigger
        id: has-cast
        events: [has-acted]
        aim: self
        when: spell and not cantrip
        operations: [{do: effect, name: just-cast, label: Has just cast a spell, lasts: this-turn, ends_on: [acting]}]
bespell-strikes:
  ability:
    actions: 0
    targets: 0
    once_per: turn
    requirements: *just-cast
    operations:
      - do: choose
        name: residue
        options: [force, acid, bludgeoning, cold, electricity, fire, mental, piercing, poison, slashing, sonic, spirit, vitality, void]
        question: Which damage did the spell deal? Choose force if it dealt none.
      - &blade {do: choose, name: blade, among: strikes, question: Which weapon?}
      - do: effect
        lasts: this-turn
        rules: [{rule: damage, damage: 1d6 $residue, when: chosen-weapon}, {rule: alter-strike, traits: [magical], when: chosen-weapon}]
    rules: [*remembering]
apparitions-enhancement:
  ability:
    actions: 0
    traits: [divine, spirit]
    targets: 0
    once_per: turn
    requirements: *just-cast
    operations:
      - *blade
      - do: effect
        lasts: this-turn
        rules: [{rule: damage, damage: 1d6 spirit, when: chosen-weapon}, {rule: alter-strike, traits: [divine, magical], when: chosen-weapon}]
    rules: [*remembering]
channeled-protection:
  ability:
    targets: 0
    requirements: [{that: self:channeling and self:channelers-stance, otherwise: $self has not just cast from a slot in Channeler's Stance.}]
    operations:
      - {do: let, name: shelter, value: "(2 if self:channeling-greatly else 1)"}
      - &sheltered {do: effect, lasts: source-turn-start, rules: [{rule: modifier, to: [ac, reflex], type: status, value: shelter}]}
      - {do: each, of: allies, within: 5, together: true, operations: [*sheltered]}
    rules:
      - <<: *remembering
        when: spell and slotted and self:channelers-stance
        operations:
          - &channeling {do: effect, name: channeling, label: Has just cast from a slot, lasts: this-turn, ends_on: [acting]}
          - {<<: *channeling, name: channeling-greatly, label: Has just cast a mighty spell, when: amount >= 7}
sympathetic-strike:
  ability:
    once_per: round
    targets: 1
    operations:
      - do: strike
        fits: unarmed and not nonlethal
        success:
          - &linked
            do: effect
            lasts: source-turn-start
            values: {sympathy: 1}
            rules: [{rule: modifier, to: saves, type: circumstance, value: -sympathy, when: against:hex and target:source}]
        critical_success: [{<<: *linked, values: {sympathy: 2}}]
spell-protection-array:
  ability:
    traits: [arcane, manipulate]
    range: 30
    area: {burst: 5}
    operations: [{do: zone, lasts: sustained, rules: [{rule: modifier, to: saves, type: status, value: 1, when: against:magical}]}]

psi-burst:
  ability:
    traits: [concentrate, mindshift, occult, psyche]
    once_per: round
    range: 30
    targets: 1
    operations:
      - {do: save, stat: reflex, dc: spell-dc, basic: true, damage: ((level + 1) // 2)d4 bludgeoning, when: not toggle:mindshift}
      - &shifted {do: change-traits, gains: [mental], when: toggle:mindshift}
      - {do: save, stat: will, dc: spell-dc, basic: true, damage: ((level + 1) // 2)d4 mental, when: toggle:mindshift}
    rules: &mindshift [{rule: toggle, name: mindshift, label: "Mindshift: mental damage and a Will save"}]
psi-strikes:
  ability:
    passive: true
    rules:
      - &siphoning
        rule: trigger
        events: [has-acted]
        aim: self
        offer: free
        once_per: turn
        when: spell and self:own-turn
        operations:
          - *blade
          - {do: effect, when: not self:unleash-psyche, lasts: this-turn, rules: [&force {rule: damage, damage: 1d6 force, when: chosen-weapon}]}
          - {do: effect, when: self:unleash-psyche, until: not self:unleash-psyche, rules: [*force]}
      - {<<: *siphoning, if_has: unleash-psyche, when: unleash-psyche}
violent-unleash:
  ability:
    traits: [mindshift, occult]
    trigger: {events: [has-acted], who: self, aim: self, when: [unleash-psyche]}
    free: true
    operations:
      - *shifted
      - do: each
        of: others
        within: 20
        together: true
        operations:
          - {do: save, stat: reflex, dc: spell-dc, basic: true, damage: ((level + 1) // 2)d6 force, when: not toggle:mindshift}
          - {do: save, stat: will, dc: spell-dc, basic: true, damage: ((level + 1) // 2)d6 mental, when: toggle:mindshift}
      - {do: gain, condition: stunned, value: 1}
    rules: *mindshift
psychic-rapport:
  ability:
    passive: true
    rules:
      - rule: trigger
        events: [has-acted]
        aim: self
        when: spell and mental
        operations:
          - do: effect
            lasts: source-turn-start
            rules:
              - {rule: modifier, to: [deception, diplomacy, intimidation], type: circumstance, value: 1}
              - {rule: modifier, to: perception, type: circumstance, value: 1, when: sense-motive}
maguss-analysis:
  ability:
    targets: 1
    operations:
      - do: use
        action: recall-knowledge
        rules: [{rule: modifier, to: skills, type: circumstance, value: 1, when: target:analysed}]
        success: [{do: lose, to: self, name: spellstrike-spent}]
      - {do: immune, lasts: 1 day}
    rules:
      - {rule: trigger, id: first-hand, events: [hits], aim: other, when: strike and self:own-turn, operations: [{do: effect, name: analysed, label: Struck by the magus, lasts: this-turn}]}
spell-parry:
  ability:
    targets: 0
    requirements: [{that: self:free-hand, otherwise: $self needs a free hand.}]
    operations:
      - do: effect
        lasts: source-turn-start
        rules:
          - {rule: modifier, to: ac, type: circumstance, value: 1, when: self:free-hand}
          - rule: modifier
            to: saves
            type: circumstance
            value: 1
            when: self:free-hand and against:spell and not (against:burst or against:cone or against:emanation or against:line)

versatile-blasts: {ability: {passive: true}}
driving-rain:
  ability:
    actions: 3
    traits: [impulse, overflow, primal, water]
    range: 120
    area: {burst: 15}
    operations:
      - {do: save, stat: reflex, dc: class-dc, basic: true, damage: (level // 2)d8 bludgeoning}
      - {do: zone, lasts: source-turn-start, conceals: inside}
volcanic-escape:
  ability:
    traits: [fire, impulse, overflow, primal]
    trigger: {events: [took-damage], who: self, aim: other}
    requirements: [{that: target:enemy and distance <= 10, otherwise: $target is not in $self's kinetic aura.}]
    operations:
      - {do: save, stat: reflex, dc: class-dc, basic: true, damage: ((level - 2) // 4)d6 fire}
      - {do: move, mode: jump, feet: speed // 10 * 5, provokes: false}

# The barbarian, the guardian, the ranger and the swashbuckler. See features.yaml for the fields.
rage:
  ability: &rage
    traits: [barbarian, concentrate, emotion, mental]
    requirements: [{that: not self:fatigued and not self:rage, otherwise: "$self is fatigued, or is raging already."}]
    operations:
      - {do: choose, name: fury, when: has:spirit-instinct, options: [spirit, weapon], question: What does your rage deal?}
      - do: choose
        name: fury
        when: has:dragon-instinct
        options: [acid, bludgeoning, cold, electricity, fire, force, mental, piercing, poison, slashing, sonic, spirit, void, weapon]
        question: Does your rage deal the damage of your dragon's breath, or the weapon's?
      - do: let
        name: extra
        value: >-
          ({3 + 4 * gte(@specialization,1) + 6 * gte(@specialization,2)}
          if has:fury-instinct or has:superstition-instinct or chose:spirit and has:spirit-instinct
          else {4 + 4 * gte(@specialization,1) + 8 * gte(@specialization,2)} if has:dragon-instinct and not chose:weapon
          else {2 + 3 * gte(@specialization,1) + 7 * gte(@specialization,2)} if has:animal-instinct else 2)
      - do: effect
        to: self
        lasts: 1 minute
        ends_on: [unconscious, encounter]
        temp_hp: 0 if self:rage-spent else max(0, level + con)
        values: {titan: "{6 + 4 * gte(@specialization,1) + 8 * gte(@specialization,2)}"}
        on_end:
          - &spent {do: effect, name: rage-spent, label: No temporary Hit Points from Rage, lasts: 1 minute, when: not has:revitalizing-rage}
          - {<<: *spent, lasts: target-turn-end, when: has:revitalizing-rage}
        rules:
          - {rule: forbid, actions: [concentrate], but: [rage, seek], when: not has:raging-intimidation}
          - {rule: forbid, actions: [concentrate], but: [rage, seek, demoralize, intimidating-glare, scare-to-death], when: has:raging-intimidation}
          - rule: modifier
            to: strike-damage
            value: (titan if toggle:larger-weapon and not unarmed else extra) // (2 if agile else 1) * (2 if self:mighty-rage else 1)
            when: (melee or thrown and has:raging-thrower) and (chose:weapon or not (has:spirit-instinct or has:dragon-instinct))
          - rule: damage
            damage: ((extra // 2 if agile else extra) * (2 if self:mighty-rage else 1)) $fury
            when: (melee or thrown and has:raging-thrower) and not chose:weapon and (has:spirit-instinct or has:dragon-instinct)
          - {rule: alter-strike, traits: [ghost-touch], when: has:spirit-instinct and chose:spirit}
          - if_has: thrash
            rule: trigger
            id: thrashing
            events: [has-acted]
            aim: other
            when: thrash
            operations:
              - do: save
                stat: fortitude
                dc: class-dc
                basic: true
                damage: (str + {@specialization * (2 + gte(@level,13))} + (titan if toggle:larger-weapon else extra)) bludgeoning
          - {rule: no-strike, when: has:animal-instinct and not unarmed}
          - {rule: modifier, to: saves, type: status, value: 2, when: has:superstition-instinct and against:magical}
raging-intimidation: &passive {ability: {passive: true}}
revitalizing-rage: *passive
thrash:  # its damage is in Rage, which knows the instinct's
  ability:
    traits: [rage]
    targets: 1
    requirements: [{that: self:rage and target:held, otherwise: $self must be raging and have $target grabbed.}]
    operations: [{do: note, text: is thrashed about}]
energy-interceptor: *passive
quick-tempered:
  abilities: {rage: {<<: *rage, name: Rage}}  # the builder checks each feature by itself
  ability:
    trigger: {events: [rolls-initiative], who: self, aim: self}
    free: true
    requirements:
      - that: not (self:encumbered or self:heavily-armored and not has:invulnerable-rager or self:fatigued or self:rage)
        otherwise: $self is encumbered, in heavy armour, or unable to Rage.
    operations:
      - {do: use, to: self, action: rage, when: encounter}
      # The start of an encounter ends a rage, so this one waits for it.
      - {do: effect, to: self, when: not encounter, ends_on: [encounter], on_end: [{do: use, action: rage}]}
unimpeded-journey: {ability: {passive: true, rules: [{rule: ignore, what: difficult-terrain}]}}
dragon-instinct: &instinct {ability: {passive: true}, keeps: [resistance], by_archetype: {barbarian-dedication: instinct-ability}}
animal-instinct: {<<: *instinct, keeps: [strike, damagedice, resistance]}
fury-instinct: *instinct
spirit-instinct: *instinct
superstition-instinct:
  <<: *instinct
  by_hand: the Hit Points that Rage restores, the extra damage to a spellcaster, and the fright from accepting magic
giant-instinct:
  <<: *instinct
  by_hand: Switch on "Wielding a larger weapon" when that is so.
  ability:
    passive: true
    rules:
      - {rule: toggle, name: larger-weapon, label: Wielding a larger weapon}
      - {rule: condition, condition: clumsy, value: 1, when: toggle:larger-weapon}

long-distance-taunt: *passive
taunt:
  ability:
    traits: [concentrate, guardian]
    range: 120
    targets: 1
    requirements:
      - {that: target:enemy, otherwise: $target is not an enemy.}
      - {that: distance <= 30 or has:long-distance-taunt, otherwise: $target is more than 30 feet away.}
    operations:
      - {do: each, to: self, of: enemies, fits: target:taunt and target:marked, operations: [{do: lose, name: taunt}]}
      - {do: effect, to: self, name: taunting, label: Taunting, lasts: source-turn-start}
      - do: effect
        lasts: source-turn-start
        rules:
          - {rule: modifier, to: [attack, dcs], type: circumstance, value: -1, when: spares-source}
          - rule: trigger
            events: [acts]
            aim: self
            when: spares-source
            operations: [{do: gain, to: self, condition: off-guard, lasts: source-turn-start}]

intercept-attack:
  by_hand: that you end beside the ally, and the longer reach against your taunted enemy
  ability:
    traits: [guardian]
    trigger: {events: [is-damaged], who: ally, within: 10, when: [physical|acid|cold|electricity|fire|sonic], aim: them}
    requirements: [{that: physical or has:energy-interceptor or not (acid or cold or electricity or fire or sonic), otherwise: $self intercepts only physical damage.}]
    operations: [{do: move, step: true}, {do: intercept}]

hunt-prey:
  ability:
    traits: [concentrate, ranger]
    targets: 1
    operations:
      - do: effect
        to: self
        lasts: daily
        rules:
          - rule: modifier
            to: perception
            type: circumstance
            value: 4 if has:masterful-hunter and proficiency:perception >= 3 else 2
            when: seek and target:marked
          - rule: modifier
            to: survival
            type: circumstance
            value: 4 if has:masterful-hunter and proficiency:survival >= 3 else 2
            when: track and target:marked
          - {rule: adjust, to: attack, of: [range-increment-2], value: 0, when: target:marked}
          - rule: adjust
            to: attack
            of: [range-increment-3]
            value: 0
            when: target:marked and has:masterful-hunter and not category:advanced
          - rule: modifier
            to: attack
            value: "(3 if has:masterful-hunter and not category:advanced else 2) * min(earlier-attacks, 2)"
            when: has:flurry and target:marked and earlier-attacks > 0
          - {rule: modifier, to: ac, type: circumstance, value: 1, when: has:outwit and target:marked}
          - rule: modifier
            to: skills
            type: circumstance
            value: 2
            when: has:outwit and target:marked and (deception or intimidation or stealth or recall-knowledge)
          - rule: damage
            damage: (1 if level < 11 else 2 if level < 19 else 3)d8 precision
            when: has:precision and target:marked and not self:prey-hit-once
          - rule: damage
            damage: (1 if level < 19 else 2)d8 precision
            when: has:precision and has:masterful-hunter and target:marked and self:prey-hit-once and not self:prey-hit-twice
          - rule: damage
            damage: 1d8 precision
            when: has:precision and level >= 19 and target:marked and self:prey-hit-twice and not self:prey-hit-thrice
          - rule: trigger
            events: [hits]
            aim: other
            when: has:precision and target:marked and encounter and strike
            operations:
              - {do: effect, to: self, name: prey-hit-thrice, label: Has hit its prey three times, lasts: source-turn-start, when: level >= 19 and self:prey-hit-twice}
              - {do: effect, to: self, name: prey-hit-twice, label: Has hit its prey twice, lasts: source-turn-start, when: has:masterful-hunter and self:prey-hit-once}
              - {do: effect, to: self, name: prey-hit-once, label: Has hit its prey, lasts: source-turn-start}
flurry: *passive
precision: *passive
outwit: *passive
monster-warden: *passive
masterful-hunter: *passive
masterful-hunter-flurry: *passive
masterful-hunter-precision: *passive
masterful-hunter-outwit: {ability: {passive: true}, by_hand: the larger bonuses to skills and to AC against your prey}
monster-hunter:
  ability:
    trigger: {events: [has-acted], who: self, aim: other, when: [hunt-prey]}
    free: true
    operations:
      - do: use
        action: recall-knowledge
        critical_success:
          - do: if
            test: not target:monster-hunter
            then:
              - do: effect
                label: Studied by a monster hunter
                lasts: daily
              - {do: lose, to: self, name: weak-spot-used}
              - {do: each, to: self, of: allies, operations: [{do: lose, name: weak-spot-used}]}
              - &warded
                if_has: monster-warden
                do: effect
                to: self
                name: monster-warden
                label: Monster Warden
                lasts: daily
                ends_on: [checking, exploited]
                rules: [{rule: modifier, to: [ac, saves], type: circumstance, value: 2, when: target:monster-hunter}]
              - {if_has: monster-warden, do: each, to: self, of: allies, operations: [{<<: *warded, to: target}]}
              - do: effect
                name: weak-spot
                label: Weak spot
                lasts: daily
                rules:
                  - rule: impose
                    "on": attacker
                    when: target:enemy and not target:weak-spot-used
                    rules: [{rule: modifier, to: attack, type: circumstance, value: 1}]
                  - rule: trigger
                    events: [hits, misses]
                    who: enemy
                    aim: other
                    when: target:itself
                    operations: [{do: effect, to: them, name: weak-spot-used, label: Has used a weak spot, lasts: daily}]
twin-takedown:
  ability:
    traits: [flourish, ranger]
    combine_damage: true
    targets: 1
    requirements: &at-the-prey [{that: self:hunt-prey and target:marked, otherwise: $target is not $self's prey.}]
    operations: [{do: strike, kind: melee, fits: not unarmed}, {do: strike, kind: melee, fits: not unarmed, another: true}]
hunted-shot:
  ability:
    traits: [flourish, ranger]
    once_per: round
    combine_damage: true
    targets: 1
    requirements: *at-the-prey
    operations: [{do: strike, kind: ranged}, {do: strike, kind: ranged}]

battledancer: *passive
braggart: *passive
fencer: *passive
gymnast: *passive
rascal: *passive
wit: *passive
vivacious-speed: *passive
continuous-flair: *passive
panache:
  ability:
    passive: true
    rules:
      - rule: trigger
        events: [rolled]
        aim: self
        when:
          - &bravado >-
            bravado or tumble-through or has:battledancer and (perform or fascinating-performance) or has:braggart and demoralize
            or has:fencer and (feint or goading-feint or create-a-diversion) or has:gymnast and (grapple or reposition or shove or trip)
            or has:rascal and dirty-trick or has:wit and bon-mot or has:disarming-flair and disarm
            or has:one-for-all and aid and diplomacy
          - encounter and not save and (success or critical-success)
        operations: [{do: effect, to: self, ends_on: [encounter]}]
      - rule: trigger
        events: [rolled]
        aim: self
        when: [*bravado, encounter and not save and failure and not self:panache]
        operations: [{do: effect, to: self, lasts: source-turn-end, ends_on: [encounter]}]
      - {rule: forbid, actions: [finisher], when: not self:panache}
      - rule: trigger
        events: [acts]
        aim: self
        when: finisher
        operations: [{do: effect, to: self, name: finishing, label: Making a finisher, lasts: this-turn}]
      - rule: trigger
        events: [has-acted]
        aim: self
        when: finisher
        operations:
          - {do: lose, to: self, name: panache}
          - {do: lose, to: self, name: finishing}
          - {if_has: finishing-follow-through, do: effect, to: self, ends_on: [encounter], when: self:following-through}
          - {do: effect, to: self, name: finished, label: Has used a finisher, lasts: this-turn, rules: [{rule: forbid, actions: [attack, finisher], reason: spent by a finisher}]}
stylish-combatant:
  ability:
    passive: true
    rules:
      - {rule: modifier, to: skills, type: circumstance, value: 1, when: [*bravado, encounter or has:continuous-flair]}
      - {rule: modifier, to: speed, type: status, value: 5, when: self:panache and not has:vivacious-speed}
      - rule: modifier
        to: speed
        type: status
        value: 5 * ((level + 5) // 4 // (1 if self:panache else 2))
        when: has:vivacious-speed
precise-strike:
  ability:
    passive: true
    rules:
      - rule: damage
        damage: (1 if has:swashbuckler-dedication else (level + 7) // 4) precision
        when: [&precise (agile or finesse) and (melee or thrown and has:flying-blade and increment == 1), not self:finishing]
      - {rule: damage, damage: (1 if has:swashbuckler-dedication else (level + 7) // 4)d6 precision, when: [*precise, self:finishing]}
confident-finisher:
  ability:
    traits: [finisher, swashbuckler]
    targets: 1
    requirements: &panache [{that: self:panache, otherwise: $self has no panache.}]
    operations:
      - do: strike
        fits: *precise
        type_as: blow
        failure:
          - do: if
            test: has:precise-finisher
            then: [{do: damage, damage: ((level + 7) // 4)d6 precision $blow}]
            else: [{do: damage, damage: ((level + 7) // 4)d6 precision $blow, share: half}]
        critical_failure: []
precise-finisher: *passive
unbalancing-finisher:
  ability:
    traits: [finisher, swashbuckler]
    targets: 1
    requirements: *panache
    operations:
      - {do: strike, kind: melee, fits: *precise, success: [{do: gain, condition: off-guard, lasts: source-turn-end}]}
opportune-riposte:
  ability:
    traits: [bravado, swashbuckler]
    trigger: {events: [misses], who: enemy, within: reach, when: [strike, critical-failure], aim: other}
    requirements: [{that: target:itself, otherwise: The Strike was not at $self.}]
    operations:
      - {do: choose, name: riposte, options: [strike, disarm]}
      - {do: strike, to: them, kind: melee, when: chose:strike, success: &flair [{do: effect, to: self, name: panache, label: Panache, ends_on: [encounter], when: has:panache}], failure: &brief-flair [{do: effect, to: self, name: panache, label: Panache, lasts: source-turn-end, when: has:panache and not self:panache}], critical_failure: []}
      - {do: use, to: them, action: disarm, when: chose:disarm, success: *flair, failure: *brief-flair, critical_failure: []}
keen-flair:
  ability:
    passive: true
    rules: [{rule: degree, to: attack, change: {success: critical-success}, when: strike and natural == 19 and not category:advanced}]
exemplary-finisher:
  ability:
    passive: true
    rules:
      - rule: modifier
        to: strike-damage
        type: circumstance
        value: 2 * dice
        when: has:gymnast and self:finishing and (target:grabbed or target:restrained or target:prone)
      - if_has: battledancer
        rule: trigger
        events: [hits]
        aim: self
        when: strike and self:finishing
        operations:
          - do: effect
            name: dancing-on
            lasts: this-turn
            rules: [{rule: trigger, events: [has-acted], aim: self, offer: free, when: finisher, operations: [{do: move, step: true}]}]
      - rule: trigger
        events: [hits]
        aim: other
        when: strike and self:finishing
        operations:
          - {if_has: braggart, do: lose, name: immunity-to-demoralize}
          - {do: gain, condition: off-guard, lasts: source-turn-start, when: has:fencer}
          - do: effect
            when: has:rascal
            lasts: source-turn-start
            rules: [{rule: modifier, to: speed, type: circumstance, value: -10}]
          - do: effect
            when: has:wit
            lasts: source-turn-start
            rules: [{rule: modifier, to: attack, type: circumstance, value: -2, when: target:source}]

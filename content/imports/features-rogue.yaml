# The rogue, and the feats of the ranger and the swashbuckler. See features.yaml for the fields.
ruffian-racket: &ruffian
  stands_in: true
  ability:
    passive: true
    rules:
      - rule: damage
        damage: "{1 + gte(@level,5) + gte(@level,11) + gte(@level,17)}d6 precision"
        when:
          - &brutal target:off-guard and not unarmed and sides <= (8 if category:simple else 6)
          - melee and not (agile or finesse) or thrown and not (agile or finesse) and not splash
      - {rule: alter-strike, specialization: true, when: *brutal}
scoundrel-racket: &scoundrel
  ability:
    passive: true
    rules:
      - rule: trigger
        events: [rolled]
        aim: other
        when: feint and (success or critical-success)
        operations: [{do: effect, name: feinted, lasts: source-turn-end, rules: [{rule: off-guard, when: against:melee and target:source}]}]
      - rule: trigger
        id: scoundrels-feint
        events: [rolled]
        aim: other
        when: feint and critical-success
        operations: [{do: effect, lasts: source-turn-end, label: Wide open, rules: [{rule: off-guard, when: against:melee}]}]
      - {rule: trigger, id: step, events: [has-acted], aim: self, offer: free, when: feint and (armed:agile or armed:finesse), operations: [{do: move, step: true}]}
mastermind-racket: &mastermind
  ability:
    passive: true
    rules:
      - &identified
        rule: trigger
        events: [rolled]
        aim: other
        when: recall-knowledge and success and target:enemy
        operations: [&known {do: effect, lasts: source-turn-start, rules: [{rule: off-guard, when: target:source}]}]
      - {<<: *identified, when: recall-knowledge and critical-success and target:enemy, operations: [{<<: *known, lasts: 1 minute}]}
ruffian: *ruffian
scoundrel: *scoundrel
mastermind: *mastermind
surprise-attack:
  ability:
    passive: true
    rules:
      - rule: off-guard
        who: target
        when:
          - round == 1 and not target:acted and (initiative:stealth or initiative:deception)
          - level > target.level or not target:unsurprised
debilitating-strike:
  ability:
    passive: true
    rules:
      - rule: trigger
        events: [hits]
        aim: other
        offer: free
        when: &caught strike and target:off-guard and not target:dead
        operations:
          - &debility
            do: choose
            name: first
            question: Which debilitation?
            options:
              - speed
              - enfeebled
              - {if_has: precise-debilitations, option: precision}
              - {if_has: precise-debilitations, option: off-guard}
              - {if_has: vicious-debilitations, option: clumsy}
              - {if_has: vicious-debilitations, option: bludgeoning}
              - {if_has: vicious-debilitations, option: piercing}
              - {if_has: vicious-debilitations, option: slashing}
          - {<<: *debility, if_has: double-debilitation, name: second}
          - do: effect
            lasts: source-turn-end
            rules:
              - {rule: modifier, to: speed, type: status, value: -10, when: chose:speed}
              - {rule: condition, condition: enfeebled, value: 1, when: chose:enfeebled}
              - {rule: condition, condition: clumsy, value: 1, when: chose:clumsy}
              - {rule: condition, condition: off-guard, when: chose:off-guard}
              - {rule: impose, "on": attacker, when: chose:precision and target:source, rules: [{rule: damage, damage: 2d6 precision}]}
              - {rule: defense, kind: weakness, type: bludgeoning, value: 5, when: chose:bludgeoning}
              - {rule: defense, kind: weakness, type: piercing, value: 5, when: chose:piercing}
              - {rule: defense, kind: weakness, type: slashing, value: 5, when: chose:slashing}
debilitating-strikes: &passive {ability: {passive: true}}
double-debilitation: *passive
precise-debilitations: *passive
vicious-debilitations: *passive
master-strike:
  ability:
    passive: true
    rules:
      - rule: trigger
        events: [hits]
        aim: other
        offer: free
        traits: [incapacitation]
        when: *caught
        operations:
          - do: save
            stat: fortitude
            dc: class-dc
            critical_success: []
            success: [{do: gain, condition: enfeebled, value: 2, lasts: source-turn-end}]
            failure: [&paralyzed {do: gain, condition: paralyzed, lasts: 4 rounds}]
            critical_failure:
              - {do: choose, name: fate, options: [paralyzed, unconscious, dead], question: What becomes of it?}
              - {<<: *paralyzed, when: chose:paralyzed}
              - {do: gain, condition: unconscious, lasts: 2 hours, when: chose:unconscious}
              - {do: kill, when: chose:dead}
          - {do: immune, lasts: 1 day}
twin-feint:
  ability:
    actions: 2
    targets: 1
    operations:
      - {do: strike, kind: melee, fits: not unarmed}
      - {do: strike, kind: melee, fits: not unarmed, another: true, rules: [{rule: off-guard, who: target}]}
      - if_has: twin-distraction
        do: save
        when: hits == 2
        stat: will
        dc: class-dc
        failure: [{do: gain, condition: stupefied, value: 1, lasts: source-turn-end}]
twin-distraction: *passive
tumble-behind:
  ability:
    passive: true
    rules:
      - rule: trigger
        events: [rolled]
        aim: other
        when: tumble-through and (success or critical-success)
        operations: [{do: effect, to: self, lasts: this-turn, ends_on: [attacking], rules: [{rule: off-guard, who: target, when: target:marked}]}]
youre-next:
  ability:
    passive: true
    rules:
      - &next
        rule: trigger
        events: [drops]
        who: enemy
        aim: other
        offer: reaction
        when: target:itself and proficiency:intimidation < 4
        operations:
          - {do: choose, name: victim, among: creatures, question: Who is next?}
          - {do: effect, name: picking-a-victim, lasts: this-turn}
          - do: each
            of: enemies
            within: 60
            fits: target:marked
            operations: [{do: use, action: demoralize, any_range: true, rules: [{rule: modifier, to: intimidation, type: circumstance, value: 2}]}]
          - {do: lose, name: picking-a-victim}
      - {<<: *next, offer: free, when: target:itself and proficiency:intimidation == 4}
trap-finder:
  by_hand: "the bonus to find a trap, the check for one when you are not Searching, and disabling one above your rank"
  ability:
    passive: true
    rules: [{rule: modifier, to: [ac, saves], type: circumstance, value: 2 if proficiency:thievery >= 3 else 1, when: target:trap}]
brutal-beating:
  ability:
    passive: true
    rules: [{rule: trigger, events: [hits], aim: other, when: strike and critical, operations: [{do: gain, condition: frightened, value: 1}]}]
unbalancing-blow:
  ability:
    passive: true
    rules:
      - rule: trigger
        events: [hits]
        aim: other
        when: strike and critical
        operations: [{do: effect, lasts: source-turn-end, rules: [{rule: off-guard, when: target:source}]}]
distracting-feint:
  ability:
    passive: true
    rules:
      - rule: trigger
        events: [has-acted]
        aim: other
        when: feint and target:feint
        operations:
          - do: effect
            until: not self:feint and not self:feinted
            rules: [{rule: modifier, to: [perception, reflex], type: circumstance, value: -2}]
dread-striker: {ability: {passive: true, rules: [{rule: off-guard, who: target, when: target:frightened}]}}
gang-up: {ability: {passive: true, rules: [{rule: ignore, what: opposite-sides}]}}
mobility:
  ability:
    passive: true
    rules:
      - rule: ignore
        what: movement-reactions
        when: moved <= speed // 2 and not (balance or burrow or crawl or high-jump or leap or long-jump or sneak or tumble-through)
light-step: {ability: {passive: true, rules: [{rule: ignore, what: difficult-terrain}]}}
skirmish-strike:
  ability:
    traits: [flourish]
    targets: 1
    operations:
      - {do: choose, name: order, options: [step-first, strike-first], question: Which comes first?}
      - {do: move, step: true, when: chose:step-first}
      - {do: strike}
      - {do: move, step: true, when: chose:strike-first}
twist-the-knife:
  by_hand: that the Strike dealt Sneak Attack's damage
  ability:
    range: reach
    targets: 1
    requirements: [{that: target:just-hit, otherwise: The last action was not a hit on $target.}]
    operations: [{do: damage, damage: "{1 + gte(@level,5) + gte(@level,11) + gte(@level,17)} persistent bleed"}]
opportune-backstab:
  ability:
    trigger: {events: [hits], who: ally, when: [melee], aim: other}
    requirements: [{that: target:enemy, otherwise: $target is not an enemy.}]
    operations: [{do: strike, kind: melee}]

hunters-aim:
  ability:
    actions: 2
    traits: [concentrate]
    targets: 1
    requirements: &at-the-prey [{that: self:hunt-prey and target:marked, otherwise: $target is not $self's prey.}]
    operations:
      - do: strike
        kind: ranged
        rules:
          - {rule: modifier, to: attack, type: circumstance, value: 2}
          - {rule: ignore, what: concealed}
          - {rule: impose, rules: [{rule: adjust, to: ac, of: [lesser-cover], value: 0}]}
deadly-aim:
  ability:
    traits: [flourish]
    targets: 1
    requirements: *at-the-prey
    operations:
      - do: strike
        kind: ranged
        rules:
          - {rule: modifier, to: attack, value: -2}
          - {rule: modifier, to: strike-damage, type: circumstance, value: 4 if level < 11 else 6 if level < 15 else 8}
disrupt-prey:
  ability:
    trigger: {events: [moves, manipulates], who: enemy, within: reach}
    requirements: *at-the-prey
    operations: [{do: strike, kind: melee, critical_success: [{do: disrupt}]}]

flashy-dodge:
  ability:
    trigger: {events: [is-attacked], who: self, aim: self}
    requirements: [{that: not self:encumbered, otherwise: $self is encumbered.}]
    operations:
      - do: effect
        lasts: this-turn
        rules:
          - {rule: modifier, to: ac, type: circumstance, value: 2}
          - &missed-me
            rule: trigger
            events: [misses]
            who: enemy
            aim: other
            when: target:itself and strike and has:panache and not self:panache
            operations: [&flair {do: effect, to: self, name: panache, label: Panache, lasts: source-turn-end, ends_on: [encounter]}]
          - {rule: trigger, id: dodged, events: [hits, misses], who: enemy, aim: other, when: target:itself, operations: [{do: lose, to: self, name: flashy-dodge}]}
extravagant-parry:
  ability:
    targets: 0
    operations:
      - do: effect
        lasts: source-turn-start
        rules: [{rule: modifier, to: ac, type: circumstance, value: 2 if self:free-hand or wielding:parry else 1}, *missed-me]
charmed-life:
  ability:
    trigger: {events: [saves], who: self, aim: self}
    operations:
      - {do: effect, lasts: this-turn, ends_on: [checking], rules: [{rule: modifier, to: saves, type: circumstance, value: 2}]}
      - do: effect
        name: tempting-fate
        label: Tempting fate
        lasts: this-turn
        rules:
          - {rule: trigger, events: [rolled], aim: self, when: save and (success or critical-success) and has:panache and not self:panache, operations: [*flair]}
          - {rule: trigger, id: tempted, events: [rolled], aim: self, when: save, operations: [{do: lose, name: tempting-fate}]}
retreating-finisher:
  ability:
    <<: &finisher {traits: [finisher], targets: 1, requirements: [{that: self:panache, otherwise: $self has no panache.}]}
    operations: [{do: strike, fits: &precise (agile or finesse) and (melee or thrown and has:flying-blade and increment == 1), failure: [{do: move, step: true}], critical_failure: []}]
bleeding-finisher:
  ability:
    <<: *finisher
    operations: [{do: strike, fits: [*precise, slashing or piercing], success: [{do: damage, damage: ((level + 7) // 4)d6 persistent bleed}]}]
stunning-finisher:
  ability:
    <<: *finisher
    operations:
      - do: strike
        fits: *precise
        success:
          - {do: change-traits, gains: [incapacitation]}
          - do: save
            stat: fortitude
            dc: class-dc
            critical_success: []
            success: [{do: effect, lasts: target-turn-start, rules: [{rule: forbid, actions: [reacting]}]}]
            failure: [{do: gain, condition: stunned, value: 1}]
            critical_failure: [{do: gain, condition: stunned, value: 3}]
combination-finisher:
  ability: {passive: true, rules: [{rule: modifier, to: attack, value: "min(earlier-attacks, 2)", when: self:finishing and earlier-attacks > 0}]}
flying-blade: *passive
disarming-flair: *passive

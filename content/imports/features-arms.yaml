# More feats of the classes that fight with weapons. See features.yaml for the fields.
animal-skin:
  keeps: [activeeffectlike]
  ability:
    passive: true
    rules:
      - rule: modifier
        to: ac
        value: (3 if has:greater-juggernaut else 2) - max(0, armored-dex - 3)
        when: self:rage and not self:armored
shake-it-off:
  trait: barbarian
  ability:
    traits: [concentrate, rage]
    targets: 0
    requirements: &raging [{that: self:rage, otherwise: $self is not raging.}]
    operations:
      - {do: change, condition: frightened, by: -1}
      - do: use
        action: retch
        when: self:sickened
        success: &eased [{do: change, condition: sickened, by: -1}]
        failure: *eased
        critical_failure: []
raging-athlete:
  ability:
    passive: true
    rules:
      - {rule: speed, mode: climb, feet: speed, when: self:rage}
      - {rule: speed, mode: swim, feet: speed, when: self:rage}
      - {rule: modifier, to: own-dc, type: status, value: -10, when: self:rage and (high-jump or long-jump)}
      - {rule: modifier, to: jump-distance, value: 10, when: self:rage}
      - {rule: modifier, to: move-distance, value: 5, when: self:rage and leap}
spirits-interference:
  ability:
    traits: [divine, rage]
    targets: 0
    requirements: *raging
    operations:
      - do: effect
        until: not self:rage
        rules:
          - rule: trigger
            events: [is-attacked]
            aim: other
            when: ranged
            operations: [{do: check, stat: flat, dc: 5, failure: [{do: disrupt, events: [is-attacked]}]}]
mage-hunter:
  ability:
    actions: 2
    traits: [rage]
    targets: 1
    requirements:
      - {that: self:rage, otherwise: $self is not raging.}
      - {that: target:seen-casting, otherwise: $self has not seen $target cast a spell.}
    operations:
      - do: strike
        kind: melee
        success: [{do: gain, condition: stupefied, value: 1, lasts: source-turn-start}]
        critical_success: [{do: gain, condition: stupefied, value: 2, lasts: source-turn-start}]
    rules:
      - rule: trigger
        id: caster-seen
        events: [casts]
        who: enemy
        within: 500
        when: not target:seen-casting and not target:unseen
        operations: [{do: effect, name: seen-casting, label: Seen casting, lasts: daily}]
dragons-rage-breath:
  remastered: true
  ability:
    actions: 2
    traits: [magical, concentrate, rage]
    once_per: 10 minutes
    area: {cone: 30}
    requirements: *raging
    operations:
      - do: choose
        name: breath
        options: [acid, bludgeoning, cold, electricity, fire, force, mental, piercing, poison, slashing, sonic, spirit, void]
        question: Which damage does your dragon breathe?
      - {do: save, stat: reflex, dc: class-dc, basic: true, damage: (level)d6 $breath}
devastator:
  ability:
    passive: true
    rules: [{rule: alter-strike, pierces: [bludgeoning, piercing, slashing], pierces_up_to: 10, when: melee}]

guardians-deflection:
  ability:
    trigger: {events: [is-hit], who: ally, within: reach, aim: them}
    requirements:
      - {that: free-hands == 1 and not self:shield, otherwise: $self must hold one weapon and nothing else.}
      - {that: amount < 2 or amount == 10 or amount == 11, otherwise: It would not change the result.}
    operations:
      - {do: effect, lasts: this-turn, ends_on: [exploited], rules: [{rule: modifier, to: ac, type: circumstance, value: 2}]}
      - &flair {do: effect, to: self, name: panache, label: Panache, lasts: source-turn-end, ends_on: [encounter], when: has:panache and not self:panache}
positioning-assault:
  ability:
    actions: 2
    traits: [flourish]
    targets: 1
    operations: [{do: strike, kind: melee, fits: two-handed or needs-two-hands, success: [{do: push, feet: 5, way: any}]}]
sleek-reposition:
  ability:
    traits: [press]
    targets: 1
    operations:
      - do: strike
        kind: melee
        fits: not unarmed and (finesse or group:polearm)
        success: [{do: push, feet: 5, way: any, when: target.size <= size}]
        critical_success: [{do: push, feet: 10, way: any, when: target.size <= size}]
        failure: [{do: gain, condition: off-guard, lasts: this-turn}]
        critical_failure: []
spear-dancer:
  ability:
    targets: 1
    operations:
      - {do: choose, name: order, options: [step-first, strike-first], question: Which comes first?}
      - {do: move, step: true, when: chose:step-first}
      - {do: strike, fits: group:spear or group:polearm}
      - {do: move, step: true, when: chose:strike-first}
takedown-expert:
  ability: {passive: true, rules: [{rule: ignore, what: lethality-penalty, when: not nonlethal}]}

guarded-movement:
  ability: {passive: true, rules: [{rule: modifier, to: ac, type: circumstance, value: 4, when: against:provoked}]}
mixed-maneuver:
  ability:
    actions: 2
    targets: 2
    operations:
      - do: each
        times: 2
        operations:
          - {do: choose, name: maneuver, options: [grapple, reposition, shove, trip], question: Which maneuver?}
          - {do: use, action: $maneuver, penalty: unchanged}
mountain-stronghold:
  ability:
    targets: 0
    requirements: [{that: self:mountain-stance, otherwise: $self is not in Mountain Stance.}]
    operations: [{do: effect, lasts: source-turn-start, rules: [{rule: modifier, to: ac, type: circumstance, value: 2}]}]
stumbling-feint:
  ability:
    trigger: {events: [acts], who: self, aim: other, when: [flurry-of-blows]}
    free: true
    requirements: [{that: self:stumbling-stance, otherwise: $self is not in Stumbling Stance.}]
    operations:
      - do: use
        action: feint
        success:
          - do: effect
            to: self
            name: staggering-flurry
            lasts: this-turn
            rules:
              - {rule: off-guard, who: target, when: target:marked}
              - {rule: trigger, events: [has-acted], aim: self, when: flurry-of-blows, operations: [{do: lose, name: staggering-flurry}]}
perfected-form:
  ability:
    passive: true
    rules:
      - {rule: substitute, to: attack, die: 10, if_higher: true, when: strike and self:own-turn and not self:form-shown}
      - rule: trigger
        events: [hits, misses]
        aim: self
        when: strike and self:own-turn and not self:form-shown
        operations: [{do: effect, name: form-shown, label: Has made its first Strike, lasts: this-turn}]

bullseye:
  ability:
    targets: 0
    operations:
      - do: effect
        lasts: this-turn
        rules:
          - {rule: modifier, to: attack, type: circumstance, value: 1, when: &thrown strike and thrown and ranged}
          - {rule: ignore, what: concealed, when: *thrown}
          - {rule: impose, when: *thrown, rules: [{rule: adjust, to: ac, of: [cover], value: "max(0, old - 2)"}]}
          - {rule: trigger, events: [hits, misses], aim: self, when: *thrown, operations: [{do: lose, name: bullseye}]}
overextending-feint:
  ability:
    traits: [mental]
    range: reach
    targets: 1
    operations:
      - do: check
        stat: deception
        against: perception
        critical_success:
          - &overextended
            do: effect
            lasts: target-turn-end
            rules: [{rule: modifier, to: attack, type: circumstance, value: -2, when: target:source}]
        success: [{<<: *overextended, ends_on: [checking]}]
        critical_failure:
          - {do: effect, to: self, lasts: source-turn-end, rules: [{rule: off-guard, when: target:marked and against:melee}]}
reactive-pursuit:
  ability:
    trigger: {events: [moves], who: enemy, within: 5}
    operations:
      - do: effect
        to: self
        lasts: this-turn
        rules:
          - rule: trigger
            events: [has-acted]
            who: marked
            aim: self
            operations:
              - {do: effect, to: them, name: outpaced, lasts: this-turn, rules: [{rule: forbid, actions: [reacting]}]}
              - {do: move, way: toward}
              - {do: lose, to: them, name: outpaced}
              - {do: lose, name: reactive-pursuit}
sly-disarm:
  ability:
    passive: true
    rules:
      - {rule: other-skill, to: athletics, skill: thievery, when: disarm}
      - rule: trigger
        events: [rolled]
        aim: other
        when: disarm and thievery and (success or critical-success)
        operations: [{do: effect, lasts: this-turn, ends_on: [exploited], rules: [{rule: off-guard, when: target:source}]}]

one-for-all:
  ability:
    traits: [auditory, concentrate, emotion, linguistic, mental]
    range: 30
    targets: 1
    operations: [{do: use, action: aid, stat: diplomacy}]
elegant-buckler:
  ability:
    passive: true
    rules:
      - {rule: modifier, to: ac, type: circumstance, value: 2, when: &buckler self:raise-a-shield and shield-bonus == 1}
      - {rule: trigger, events: [is-missed], aim: self, when: [*buckler, strike and critical-failure], operations: [*flair]}
enjoy-the-show:
  ability:
    traits: [auditory, bravado, concentrate, linguistic]
    range: 30
    targets: 1
    operations:
      - do: check
        stat: performance
        against: will
        critical_success:
          - &needled
            do: effect
            lasts: target-turn-end
            values: {sting: 2}
            rules: [{rule: modifier, to: attack, type: circumstance, value: -sting, when: not target:source}]
        success: [{<<: *needled, values: {sting: 1}}]
        critical_failure:
          - {do: effect, lasts: target-turn-end, rules: [{rule: modifier, to: attack, type: circumstance, value: 1, when: target:source}]}
flamboyant-athlete:
  ability:
    passive: true
    rules:
      - {rule: speed, mode: climb, feet: speed // 10 * 5, when: self:panache}
      - {rule: speed, mode: swim, feet: speed // 10 * 5, when: self:panache}
      - {rule: modifier, to: own-dc, type: status, value: -10, when: self:panache and (high-jump or long-jump)}
      - {rule: modifier, to: move-distance, value: 5, when: self:panache and leap}

guiding-shot:
  ability:
    traits: [flourish]
    targets: 1
    operations:
      - do: strike
        kind: ranged
        success:
          - &guided
            do: effect
            lasts: source-turn-start
            values: {help: 1}
            rules:
              - {rule: impose, "on": attacker, when: not target:source, rules: [{rule: modifier, to: attack, type: circumstance, value: help}]}
              - rule: trigger
                events: [hits, misses]
                who: anyone
                aim: other
                when: target:itself
                operations: [{do: if, to: them, test: not target:source, then: [{do: lose, to: self, name: guiding-shot}]}]
        critical_success: [{<<: *guided, values: {help: 2}}]
unsteadying-strike:
  ability:
    traits: [flourish]
    targets: 1
    operations:
      - do: strike
        kind: melee
        success:
          - do: effect
            lasts: source-turn-start
            rules:
              - {rule: modifier, to: fortitude, type: circumstance, value: -2, when: against:grapple or against:reposition or against:shove}
              - {rule: modifier, to: reflex, type: circumstance, value: -2, when: against:disarm}
taunting-strike:
  ability: {traits: [flourish], targets: 1, operations: [{do: strike}, {do: use, action: taunt, gains: [visual], when: not target:dead}]}
proud-nail:
  ability:
    traits: [flourish]
    targets: 1
    requirements: [{that: target:taunt and target:off-guard, otherwise: $target has not ignored $self's Taunt.}]
    operations: [{do: strike, kind: melee, rules: [{rule: damage, damage: (1 if level < 10 else 2 if level < 18 else 3)d(sides)}]}]
armored-courage:
  ability:
    once_per: hour
    targets: 0
    requirements: [{that: self:armored and not self:lightly-armored, otherwise: $self wears no medium or heavy armour.}]
    operations: [{do: effect, lasts: 1 minute, temp_hp: level}, {do: change, condition: frightened, by: -1}]
shield-your-eyes:
  ability:
    passive: true
    rules:
      - {rule: modifier, to: [ac, saves], type: circumstance, value: 2, when: &glare self:raise-a-shield and (against:light or against:visual)}
      - {rule: degree, to: saves, change: {critical-failure: failure}, when: *glare}
      - {rule: degree, to: ac, change: {critical-success: success}, when: *glare}
raise-haft:
  ability: &haft
    targets: 0
    requirements: [{that: self:two-handing, otherwise: $self holds no weapon in two hands.}]
    operations:
      - do: effect
        lasts: source-turn-start
        rules:
          - {rule: modifier, to: ac, type: circumstance, value: 2 if wielding:parry else 1, when: self:two-handing}
          - {if_has: defensive-armaments, rule: defense, kind: immunity, type: splash-damage}
defensive-armaments: {ability: *haft}
hit-the-dirt:
  ability:
    trigger: {events: [is-attacked], who: self, aim: self, when: [ranged, strike]}
    operations:
      - {do: move, mode: jump, feet: 15 if speed >= 30 else 10}
      - do: effect
        lasts: this-turn
        ends_on: [exploited]
        on_end: [{do: gain, condition: prone}]
        rules: [{rule: modifier, to: ac, type: circumstance, value: 2}]
snipers-aim:
  ability:
    actions: 2
    traits: [concentrate]
    targets: 1
    operations:
      - do: strike
        kind: ranged
        fits: not unarmed
        rules:
          - {rule: modifier, to: attack, type: circumstance, value: 2}
          - {rule: ignore, what: concealed}
          - {rule: adjust, to: attack, of: [kickback], value: 0}
flow-of-war:
  ability:
    trigger: {events: [starts-turn], who: self, aim: self}
    free: true
    once_per: hour
    operations: [{do: gain, condition: quickened, only: [strike, stride], lasts: this-turn}]

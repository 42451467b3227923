# Ancestry feats. See features.yaml for the fields.
burn-it:
  by_hand: the bonus to an alchemical item's fire damage, and to persistent fire damage
  ability:
    passive: true
    rules: [{rule: modifier, to: spell-damage, type: status, value: "max(1, spell-rank // 2)", when: fire}]
dwarven-doughtiness:
  ability:
    passive: true
    rules: [{rule: trigger, events: [ends-turn], when: self:frightened, operations: [{do: change, condition: frightened, by: -1}]}]
goblin-song:
  ability:
    traits: [concentrate]
    range: 30
    targets: 8
    requirements:
      - that: "targets <= (1 if proficiency:performance < 2 else 2 if proficiency:performance == 2 else 4 if proficiency:performance == 3 else 8)"
        otherwise: $self cannot sing at so many.
    operations:
      - {do: let, name: sung, value: 1d20}  # one roll serves for everyone
      - {do: effect, to: self, name: singing, lasts: this-turn, rules: [{rule: substitute, to: performance, die: sung}]}
      - do: check
        stat: performance
        against: will
        critical_success: [&distracted {do: effect, lasts: 1 minute, rules: [{rule: modifier, to: [perception, will], type: status, value: -1}]}]
        success: [{<<: *distracted, lasts: 1 round}]
        critical_failure: [{do: immune, lasts: 1 hour}]
      - {do: lose, to: self, name: singing}
orc-superstition:
  ability: &superstition
    traits: [concentrate]
    trigger: {events: [saves], who: self, aim: self, when: [magical]}
    operations:
      - {do: effect, lasts: this-turn, ends_on: [checking], rules: [{rule: modifier, to: saves, type: circumstance, value: 1}]}
leshy-superstition: {ability: {<<: *superstition, traits: []}}
pervasive-superstition:
  ability: {passive: true, rules: [{rule: modifier, to: saves, type: circumstance, value: 1, when: against:magical}]}
titan-slinger:
  ability: {passive: true, rules: [{rule: dice, larger: true, when: group:sling and target.size >= 3}]}
unburdened-iron:
  ability: {passive: true, rules: [{rule: ignore, what: armor-speed}, {rule: ignore, what: some-slowing}]}
bloody-blows:
  by_hand: the bleeding from a fist that you use lethally
  ability:
    passive: true
    rules: [{rule: damage, damage: 1d4 persistent bleed, when: critical and unarmed and not nonlethal}]
scar-thick-skin:
  ability: {passive: true, rules: [{rule: adjust, to: persistent-dc, value: old - 5, when: bleed}]}
mountains-stoutness:  # its Hit Points are in the total
  ability: {passive: true, rules: [{rule: modifier, to: recovery, value: 3 if has:toughness else 1}]}
stone-bones:
  by_hand: that the hit deals physical damage
  ability:
    trigger: {events: [is-hit], who: self, aim: self, when: [critical-success|critical]}
    operations:
      - do: check
        stat: flat
        dc: 17
        success: [{do: effect, lasts: this-turn, ends_on: [exploited], rules: [{rule: degree, to: ac, change: {critical-success: success}}]}]
incredible-improvisation:
  by_hand: that the skill is one in which you are untrained
  ability:
    trigger: {events: [attempts], who: self, aim: self, when: [skill]}
    free: true
    once_per: day
    operations:
      - {do: effect, ends_on: [checking], rules: [{rule: modifier, to: skills, type: circumstance, value: 4}]}
pack-stalker: {ability: {passive: true}, by_hand: sharing Terrain Stalker with allies}
catfolk-dance:
  ability:
    range: 5
    targets: 1
    operations:
      - do: check
        stat: acrobatics
        against: reflex
        success: [&in-the-way {do: effect, lasts: source-turn-start, rules: [{rule: modifier, to: reflex, type: circumstance, value: -2}]}]
        critical_success: [{<<: *in-the-way, conditions: {off-guard: 1}}]
remorseless-lash:
  ability:
    passive: true
    rules:
      - rule: trigger
        events: [hits]
        aim: other
        when: strike and melee and not unarmed and target:frightened
        operations: [{do: effect, lasts: source-turn-start, rules: [{rule: ignore, what: calming}]}]
cringe:
  ability:
    traits: [emotion, mental, visual]
    trigger: {events: [is-damaged], who: self, aim: other, when: [strike, critical]}
    requirements: [{that: not target:cringe, otherwise: $target has seen $self cringe today.}]
    operations: [{do: prevent, to: self, amount: level + 2}, {do: effect, label: Unmoved by cringing, lasts: 1 day}]
cornered-fury:
  ability:
    passive: true
    rules:
      - rule: trigger
        events: [took-damage]
        aim: other
        when: critical and target.size > size
        operations: [{do: effect, lasts: 1 round, rules: [{rule: off-guard, when: target:source}]}]
mountain-strategy:
  ability:
    passive: true
    rules:
      - rule: modifier
        to: strike-damage
        type: circumstance
        value: dice
        when: target:giant or target:goblin or target:hryngar or target:orc
      - rule: trigger
        events: [took-damage]
        aim: other
        when: critical
        operations:
          - do: effect
            lasts: 1 minute
            rules: [{rule: impose, "on": attacker, when: target:source, rules: [{rule: modifier, to: strike-damage, type: circumstance, value: dice}]}]
athletic-might:
  ability: {passive: true, rules: [{rule: degree, to: athletics, change: {success: critical-success}, when: climb or swim}]}
rabid-sprint:
  ability:
    actions: 2
    traits: [flourish]
    targets: 0
    requirements: [{that: free-hands >= 2, otherwise: $self needs both hands free.}]
    operations: [{do: move, feet: 3 * speed}]
agonizing-rebuke:
  ability:
    passive: true
    rules:
      - rule: trigger
        events: [rolled]
        aim: other
        when: demoralize and (success or critical-success)
        operations:
          - do: effect
            lasts: 1 minute
            until: not self:frightened or distance > 30
            values: {pangs: "max(1, proficiency:intimidation - 1)"}
            rules: [{rule: trigger, events: [starts-turn], operations: [{do: damage, damage: (pangs)d4 mental}]}]
unfettered-halfling:
  by_hand: that a creature's failure to Grapple you is a critical failure
  keeps: [adjustdegreeofsuccess]
  ability: {passive: true}

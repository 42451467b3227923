# Class feats of 10th level, and ancestry feats of 9th. See features.yaml for the fields.
resounding-blow:
  ability:
    actions: 2
    traits: [rage]
    targets: 1
    requirements: &raging [{that: self:rage, otherwise: $self is not raging.}]
    operations:
      - do: strike
        kind: melee
        fits: bludgeoning and not unarmed
        success: [{do: gain, condition: deafened, lasts: source-turn-start}]
        critical_success: [{do: gain, condition: deafened, lasts: 1 minute}]
terrifying-howl:
  ability:
    traits: [auditory, rage]
    area: {emanation: 30}
    affects: enemies
    requirements: *raging
    operations: [{do: use, action: demoralize, loses: [concentrate]}, {do: immune, lasts: 1 minute}]
courageous-assault:
  ability:
    traits: [auditory, concentrate, spellshape]
    range: 60
    targets: 1
    requirements: [{that: target:ally and not target:itself, otherwise: $target is not an ally.}]
    operations:
      - do: effect
        to: self
        lasts: this-turn
        rules:
          - rule: trigger
            events: [has-acted]
            aim: self
            when: spell:courageous-anthem or spell:inspire-courage
            operations:
              - {do: each, of: allies, fits: target:marked, operations: [{do: grant, question: Strike?, operations: [{do: strike, kind: melee}]}]}
          - {rule: trigger, events: [has-acted], aim: self, operations: [{do: lose, name: courageous-assault}]}
healing-transformation:
  ability:
    traits: [spellshape]
    targets: 0
    operations:
      - do: effect
        lasts: this-turn
        rules:
          - {rule: trigger, events: [has-acted], aim: other, when: spell and polymorph and not cantrip, traits: [healing], operations: [{do: heal, amount: (amount)d6}]}
          - {rule: trigger, events: [has-acted], aim: self, operations: [{do: lose, name: healing-transformation}]}
debilitating-shot:
  ability:
    actions: 2
    traits: [flourish]
    targets: 1
    operations: [{do: strike, kind: ranged, fits: not unarmed, success: [{do: gain, condition: slowed, value: 1, lasts: target-turn-end}]}]
twin-riposte:
  ability:
    trigger: {events: [misses], who: enemy, within: reach, when: [strike, critical-failure], aim: other}
    requirements: [{that: target:itself and self:twin-parry, otherwise: $self is not parrying that Strike.}]
    operations:
      - {do: choose, name: riposte, options: [strike, disarm]}
      - {do: strike, to: them, kind: melee, when: chose:strike}
      - {do: use, to: them, action: disarm, when: chose:disarm}
camouflage:
  ability:
    passive: true
    rules:
      - {rule: toggle, name: in-natural-terrain, label: In natural terrain}
      - {rule: ignore, what: need-of-cover, when: toggle:in-natural-terrain}
between-the-scales:
  ability: {passive: true, rules: [{rule: alter-strike, traits: [backstabber], when: melee and agile and finesse}]}
cantorian-rejuvenation:
  ability:
    actions: 2
    traits: [healing, vitality]
    once_per: day
    targets: 0
    operations:
      - {do: heal, amount: (6 if level >= 15 else 4)d6}
      - {do: effect, lasts: 1 minute, temp_hp: 15 if level >= 15 else 10}
moisture-bath:
  ability:
    traits: [manipulate]
    once_per: day
    targets: 0
    operations:
      - do: check
        stat: flat
        dc: 10
        when: target:persistent-fire or target:persistent-cold
        success: [{do: lose, name: persistent fire}, {do: lose, name: persistent cold}]
      - do: effect
        lasts: 1 minute
        rules: [{rule: defense, kind: resistance, type: fire, value: level // 2}, {rule: defense, kind: resistance, type: cold, value: level // 2}]
pride-in-arms:
  ability:
    traits: [auditory]
    trigger: {events: [fells], who: ally, within: 30, aim: them}
    operations: [{do: effect, lasts: target-turn-end, temp_hp: "max(0, target.con)"}]
squad-tactics:
  ability: {passive: true, rules: [{rule: off-guard, who: target, when: distance <= reach and target.allies-in-reach >= 2}]}

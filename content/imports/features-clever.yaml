# The inventor, the investigator and the magus. See features.yaml for the fields.
expert-overdrive: &passive {ability: {passive: true}}
master-overdrive: *passive
legendary-overdrive: *passive
innovation:
  ability:
    passive: true
    rules:
      - {rule: forbid, actions: [unstable], when: self:malfunction}
      - rule: trigger
        events: [has-acted]
        aim: self
        when: unstable
        operations:
          - do: check
            stat: flat
            dc: 13 if proficiency:crafting == 4 else 15
            failure: [&malfunction {do: effect, name: malfunction, label: Malfunctioning innovation}]
            critical_failure: [*malfunction, {do: damage, damage: "(max(1, level // 2)) fire"}]
  abilities:
    retune:
      name: Retune
      text: Ten minutes of work end your innovation's malfunction.
      traits: [exploration, manipulate]
      targets: 0
      requirements: [{that: self:malfunction, otherwise: $self's innovation is in order.}]
      operations: [{do: wait, time: 10 minutes}, {do: lose, name: malfunction}]
explode:
  by_hand: "a larger blast at higher levels, and one around a minion, whose targets you list"
  ability:
    actions: 2
    traits: [fire, manipulate, unstable]
    area: {emanation: 5}
    operations: [{do: save, stat: reflex, basic: true, dc: class-dc, damage: "(max(2, level))d6 fire"}]
searing-restoration:
  ability:
    traits: [fire, healing, manipulate, unstable]
    range: 5
    targets: 1
    operations:
      - {do: heal, amount: ((level + 1) // 2)d10, when: target:living}
      - {do: check, stat: flat, dc: 10, when: target:persistent-bleed, success: [{do: lose, name: persistent bleed}]}
overdrive:
  ability:
    traits: [inventor, manipulate]
    once_per: round
    targets: 0
    requirements: [{that: not self:overdrive-cooling, otherwise: $self's gizmos are still cooling.}]
    operations:
      - do: let
        name: skilled
        value: (3 if has:legendary-overdrive else 2 if has:master-overdrive else 1 if has:expert-overdrive else 0)
      - do: check
        stat: crafting
        dc: 14 + level + level // 3
        critical_success:
          - {do: effect, to: self, name: critical-overdrive, label: Critical overdrive, when: self:overdrive, until: not self:overdrive}
          - do: if
            test: not self:overdrive
            then:
              - &overdrive
                do: effect
                to: self
                lasts: 1 minute
                rules: [{rule: modifier, to: strike-damage, value: "max(0, int if self:critical-overdrive else int // 2) + skilled"}]
                on_end: [{do: effect, name: overdrive-cooling, label: Gizmos cooling, lasts: 1 minute}]
              - {do: effect, to: self, name: critical-overdrive, label: Critical overdrive, until: not self:overdrive}
          - &no-smoke {do: lose, to: self, name: smoking-gizmos}
        success: [{<<: *overdrive, when: not self:overdrive}, *no-smoke]
        failure:
          - do: effect
            to: self
            when: not self:overdrive
            name: smoking-gizmos
            label: Smoking gizmos
            lasts: 1 minute
            rules: [{rule: damage, damage: 1 fire}]
        critical_failure:
          - {do: damage, to: self, damage: ((level + 1) // 2) fire}
          - *no-smoke
          - do: if
            test: self:overdrive
            then: [{do: lose, to: self, name: overdrive}]
            else:
              - {do: let, name: rounds, value: 1d4}
              - {do: effect, to: self, name: overdrive-cooling, label: Gizmos cooling, lasts: (rounds) rounds}

devise-a-stratagem:
  by_hand: that it is a free action against the subject of a lead, and the larger bonus from a lead
  ability:
    traits: [concentrate, investigator]
    once_per: round
    targets: 1
    operations:
      - {do: let, name: foreseen, value: 1d20}
      - {do: choose, name: stratagem, options: [attack, skill], question: Which stratagem?}
      - do: effect
        to: self
        when: chose:attack
        lasts: source-turn-start
        rules:
          - {rule: substitute, to: attack, die: foreseen, when: strike and target:marked}
          - rule: modifier
            to: attack
            value: "int - (dex if ranged else max(str, dex) if finesse else str)"
            when: &reasoned >-
              strike and target:marked and not has:investigator-dedication
              and (agile or finesse or with:sap or has:takedown-expert and group:club and not (two-handed or needs-two-hands)
              or ranged and (not thrown or group:bomb or group:dart))
          - {rule: damage, damage: ((level + 3) // 4)d6 precision, when: [*reasoned, has:strategic-strike]}
          - if_has: scalpels-point
            rule: damage
            damage: 1d6 persistent bleed
            when: strike and critical and target:marked and (piercing or slashing)
          - rule: trigger
            id: shared-stratagem
            events: [hits]
            aim: other
            when: has:shared-stratagem and strike and target:marked
            operations:
              - {do: choose, name: ally, among: creatures, question: Which ally shares your stratagem?}
              - do: effect
                label: Shared Stratagem
                lasts: source-turn-start
                ends_on: [exploited]
                rules: [{rule: off-guard, when: target:marked}]
          - rule: trigger
            id: stratagem-used
            events: [hits, misses]
            aim: other
            when: strike and target:marked
            operations: [{do: lose, to: self, name: devise-a-stratagem}]
      - do: if
        test: chose:skill
        then:
          - {do: effect, to: self, lasts: source-turn-start, rules: [{rule: no-strike, when: target:marked}]}
          - do: effect
            to: self
            name: skill-stratagem
            label: Skill stratagem
            lasts: source-turn-start
            ends_on: [checking]
            rules:
              - rule: modifier
                to: [int-based, wis-based, cha-based]
                type: circumstance
                value: 1
                when: target:marked and (skill or perception)
strategic-strike: *passive
shared-stratagem: *passive
known-weaknesses:
  ability:
    trigger: {events: [acts], who: self, aim: other, when: [devise-a-stratagem]}
    free: true
    operations:
      - do: use
        action: recall-knowledge
        critical_success:
          - do: effect
            lasts: source-turn-start
            rules:
              - rule: impose
                "on": attacker
                when: target:enemy and not target:known-weakness-used
                rules: [{rule: modifier, to: attack, type: circumstance, value: 1}]
              - rule: trigger
                events: [hits, misses]
                who: enemy
                aim: other
                when: target:itself
                operations: [{do: effect, to: them, name: known-weakness-used, label: Has used a known weakness, lasts: 1 round}]

spellstrike:
  ability:
    actions: 2
    traits: [magus]
    targets: 1
    requirements: [{that: not self:spellstrike-spent, otherwise: $self must recharge Spellstrike first.}]
    operations:
      - {do: choose, name: spell, among: harmful-spells, question: Which spell?}
      - {do: effect, to: self, name: spellstrike-spent, label: Spellstrike spent}
      - do: strike
        kind: melee
        counts: 2
        delivers: $spell
        upgrades: {double-spellstrike: {echoes: true}}
        rules: [{rule: alter-strike, traits: [arcane, magical]}]
    rules:
      - rule: trigger
        events: [has-acted]
        aim: self
        when: spell and focus and magus and not reaction and not has:spellstriker and self:spellstrike-spent
        operations: &recharged [{do: lose, to: self, name: spellstrike-spent}]
  abilities:
    recharge-spellstrike:
      name: Recharge Spellstrike
      text: Makes Spellstrike ready again.
      traits: [concentrate]
      requirements:
        - {that: self:spellstrike-spent, otherwise: $self's Spellstrike is ready.}
        - {that: not (has:spellstriker and encounter), otherwise: $self needs a minute to recharge Spellstrike.}
      operations: *recharged
double-spellstrike: {ability: {passive: true}}
arcane-cascade:
  by_hand: that your last action was a spell or a Spellstrike, and which type of damage that spell could deal
  ability:
    traits: [concentrate, magus, stance]
    operations:
      - do: choose
        name: type
        options: [force, acid, bludgeoning, cold, electricity, fire, mental, piercing, poison, slashing, sonic, spirit, vitality, void]
        question: Which type of damage could your last spell deal? If none, choose force.
      - do: effect
        to: self
        rules:
          - {rule: damage, damage: "{1 + @specialization} $type", when: melee}
          - {rule: alter-strike, traits: [arcane, magical], when: melee}

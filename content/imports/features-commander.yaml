# The commander and the gunslinger. See features.yaml for the fields.
commanders-banner:
  by_hand: that the banner is in sight, and the fright from losing it
  ability:
    passive: true
    rules:
      - rule: aura
        feet: 30
        traits: [emotion, mental, visual]
        rules: [{rule: modifier, to: will, type: status, value: 1, when: against:fear}]
tactics:
  by_hand: who your squadmates are, which tactics are prepared, and holding the banner for those that brandish it
  ability: {passive: true}
drilled-reactions: {ability: {passive: true}}
# Every ally is signalled, and may pass. The first to answer in a round has the drilled reaction.
strike-hard:
  ability:
    actions: 2
    traits: [tactic]
    range: 30
    targets: 1
    requirements: &a-squadmate [{that: target:ally and not target:has-responded, otherwise: $target cannot answer a tactic now.}]
    operations:
      - <<: &signal
          do: grant
          when: not target:has-responded
          reactions: 0 if has:drilled-reactions and not self:has-drilled else 1
        question: Strike?
        operations:
          - &responded {do: effect, to: self, name: has-responded, label: Has answered a tactic, lasts: 1 round}
          - &drilled {do: effect, to: source, name: has-drilled, label: Has given the drilled reaction, lasts: 1 round, when: not target:has-drilled}
          - {do: strike}
pincer-attack:
  ability:
    traits: [tactic]
    targets: 0
    operations:
      - &in-the-pincer {do: effect, name: in-the-pincer, label: In the pincer, lasts: 1 round}
      - do: each
        of: allies
        operations:
          - <<: *signal
            question: Step?
            operations:
              - *responded
              - *drilled
              - {do: move, step: true}
              - {do: effect, to: self, name: has-stepped, label: Has Stepped, lasts: this-turn}
          - do: if
            test: target:has-stepped
            then:
              - *in-the-pincer
              - do: each
                of: enemies
                within: 5
                operations: [{do: effect, lasts: 1 round, rules: [{rule: off-guard, when: against:melee and target:in-the-pincer}]}]
gather-to-me:
  by_hand: that each ends inside the banner's aura, or as near to it as they can
  ability:
    traits: [tactic]
    targets: 0
    operations: [{do: each, of: allies, operations: [{<<: *signal, question: Stride toward the banner?, operations: [*responded, *drilled, {do: move}]}]}]
defensive-retreat:
  by_hand: that each Step leads away from a foe
  ability:
    actions: 2
    traits: [tactic]
    targets: 0
    operations:
      - &retreat {<<: *signal, reactions: 0, question: Step up to three times?, operations: [*responded, {do: move, feet: 15, provokes: false}]}
      - {do: each, of: allies, within: 30, operations: [*retreat]}
shields-up:
  by_hand: a parry, or the Shield cantrip, in place of a shield
  ability:
    traits: [tactic]
    targets: 0
    operations:
      - &shields
        <<: *signal
        when: target:shield and not target:has-responded
        question: Raise a Shield?
        operations: [*responded, *drilled, {do: use, to: self, action: raise-a-shield}]
      - {do: each, of: allies, within: 30, operations: [*shields]}
coordinating-maneuvers:
  ability:
    traits: [tactic]
    range: 30
    targets: 1
    requirements: *a-squadmate
    operations:
      - {<<: *signal, reactions: 0, question: Step?, operations: [*responded, {do: move, step: true}]}
      - <<: *signal
        when: target:has-responded and target.adjacent-enemies > 0
        question: Reposition a foe beside you?
        operations: [*drilled, {do: use, action: reposition}]
tactical-takedown:
  by_hand: the save of a foe that both end beside is a card
  ability:
    actions: 2
    traits: [tactic]
    range: 30
    targets: 2
    requirements: *a-squadmate
    operations:
      - {<<: *signal, question: Stride up to half your Speed?, operations: [*responded, *drilled, {do: move, feet: speed // 10 * 5}]}
      - do: by-hand
        to: self
        text: A foe that both squadmates now stand beside makes a Reflex save, or falls prone.
        buttons: [{do: save, stat: reflex, dc: class-dc, failure: [{do: gain, condition: prone}]}]

raconteurs-reload:
  ability:
    targets: 1
    operations:
      - &reload {do: use, to: self, action: reload}
      - {do: choose, name: patter, options: [demoralize, create-a-diversion], question: Demoralize or Create a Diversion?}
      - {do: use, action: $patter}
covered-reload:
  ability:
    quiet: true
    targets: 0
    operations:
      - {do: choose, name: shelter, options: [take-cover, hide], question: Take Cover or Hide?}
      - {do: use, action: $shelter}
      - *reload
crossbow-ace:
  remastered: true
  ability:
    targets: 0
    operations:
      - {do: choose, name: shelter, options: [take-cover, create-a-diversion], question: Take Cover or Create a Diversion?}
      - {do: use, action: $shelter}
      - *reload
reloading-strike:
  ability:
    targets: 1
    operations: [{do: strike, kind: melee, fits: not needs-two-hands}, {<<: *reload, loses: [manipulate]}]
thoughtful-reload:
  ability: {targets: 1, operations: [{do: use, action: recall-knowledge}, *reload]}
clear-a-path:
  by_hand: the weapon's item bonus on the Shove
  ability:
    range: reach
    targets: 1
    operations:
      - do: use
        action: shove
        any_range: true
        rules: [{rule: modifier, to: athletics, value: 5, when: after:strike and (earlier-attacks == 1 or earlier-attacks == 2)}]
      - *reload
running-reload:
  ability:
    targets: 0
    operations:
      - {do: choose, name: gait, options: [stride, step, sneak], question: "Stride, Step or Sneak?"}
      - {do: move, when: chose:stride}
      - {do: move, step: true, when: chose:step}
      - {do: use, action: sneak, when: chose:sneak}
      - *reload
ten-paces:
  by_hand: drawing the weapon is a card
  ability:
    trigger: &initiative {events: [rolls-initiative], who: self, aim: self}
    free: true
    operations:
      - {do: effect, name: quick-off-the-mark, lasts: 1 round, ends_on: [checking], rules: [{rule: modifier, to: initiative, type: circumstance, value: 2}]}
      - &draw {do: by-hand, text: The gunslinger may draw the weapon that this deed names.}
      - do: effect
        rules:
          - rule: trigger
            events: [starts-turn]
            operations:
              - {do: grant, reactions: 0, question: Step up to 10 feet?, operations: [{do: move, feet: 10, provokes: false}]}
              - {do: lose, name: ten-paces}
into-the-fray:
  trait: gunslinger
  by_hand: drawing the weapons is a card
  ability:
    trigger: *initiative
    free: true
    operations:
      - *draw
      - do: effect
        rules:
          - rule: trigger
            events: [starts-turn]
            operations:
              - {do: grant, reactions: 0, question: Stride toward an enemy?, operations: [{do: move}]}
              - {do: lose, name: into-the-fray}
one-shot-one-kill:
  by_hand: drawing the weapon is a card
  ability:
    trigger: {<<: *initiative, when: [stealth]}
    free: true
    operations:
      - *draw
      - do: effect
        lasts: 10 minutes
        rules:
          - {rule: damage, damage: (1 if level < 9 else 2 if level < 15 else 3)d6 precision, when: &gun ranged and (group:firearm or group:crossbow)}
          - {rule: trigger, events: [hits], aim: self, when: *gun, operations: [{do: lose, name: one-shot-one-kill}]}
living-fortification:
  by_hand: drawing the weapon is a card, and the larger bonus from a parry weapon
  ability:
    trigger: *initiative
    free: true
    operations:
      - *draw
      - do: effect
        rules:
          - {rule: modifier, to: ac, type: circumstance, value: 1}
          - {rule: trigger, events: [ends-turn], operations: [{do: lose, name: living-fortification}]}
pistoleros-retort:
  ability:
    trigger: {events: [misses], who: enemy, when: [critical-failure], aim: other}
    requirements: [{that: target:itself, otherwise: The attack was not at $self.}]
    operations: [{do: strike, to: them, fits: [*gun, not needs-two-hands]}]
vital-shot:
  ability:
    actions: 2
    targets: 1
    operations:
      - do: strike
        kind: ranged
        rules:
          - {rule: damage, damage: 1d(sides), when: target:off-guard}
          - {rule: damage, damage: (1 if level < 9 else 2 if level < 15 else 3)d6 persistent bleed, when: target:off-guard}
shootists-edge:
  ability:
    passive: true
    rules: [{rule: adjust, to: attack, of: [range-increment-2, range-increment-3], value: 0, when: *gun}]
  by_hand: the same for any other ranged weapon in which you are a master

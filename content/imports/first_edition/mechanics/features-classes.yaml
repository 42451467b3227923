# Operative
trick-attack:
  class: operative
  creatures: true
  takes: full
  targets: 1
  operations:
    - {do: move}
    - do: check
      stat: [bluff, intimidate, stealth]
      dc: 20 + target.cr
      failure:
        - {do: strike, fits: &tricky "((operative and melee) or category:small-arm or base-attack == 0 and not self:pc) and not unwieldy"}
      success:
        - do: strike
          fits: *tricky
          rules:
            - {rule: off-guard, who: target}
            - rule: damage
              damage: (1 if class-level < 5 else (class-level + 1) // 2)d(4 if class-level < 3 else 8)
          success:
            - do: if
              test: has:debilitating-trick
              then:
                - do: if
                  test: has:bleeding-shot or has:staggering-shot or has:interfering-shot
                  then: [{do: choose, name: trick, options: [flat-footed, off-target, exploit], question: Which debilitation?}]
                  else: [{do: choose, name: trick, options: [flat-footed, off-target], question: Which debilitation?}]
                - {do: gain, condition: flat-footed, lasts: source-turn-start, when: "chose:flat-footed"}
                - {do: gain, condition: off-target, lasts: source-turn-start, when: "chose:off-target"}
                - do: if
                  test: chose:exploit and not has:staggering-shot and not (has:bleeding-shot and has:interfering-shot)
                  then:
                    - {do: gain, condition: bleeding, value: class-level, when: "has:bleeding-shot"}
                    - do: effect
                      when: has:interfering-shot
                      name: interfering-shot
                      label: Interfering shot
                      lasts: source-turn-end
                      rules: [{rule: forbid, actions: [reacting]}]
                  else: [{do: by-hand, text: Apply the exploit's debilitation., when: "chose:exploit"}]
bleeding-shot: &an-exploit {passive: true, creatures: true, left: "with a second such exploit, the GM applies the one chosen"}
interfering-shot: *an-exploit
debilitating-trick: {passive: true, creatures: true}
evasion:
  creatures: true
  passive: true
  rules:
    - rule: degree
      to: reflex
      change: {success: critical-success}
      when: not (self:heavily-armored or self:encumbered or self:overburdened or self:helpless or self:paralyzed or self:pinned)
quick-movement:
  class: operative
  passive: true
  left: it is lost in heavy armour or when encumbered, which is by hand
  rules: [{rule: modifier, to: land-speed, value: 30 if class-level >= 15 else 20 if class-level >= 9 else 10}]
triple-attack:
  creatures: true
  takes: full
  targets: 3
  operations:
    - {do: strike, target: 1, fits: *tricky, rules: &at-four [{rule: modifier, to: attack, value: -4}]}
    - {do: strike, target: 2, fits: *tricky, rules: *at-four}
    - {do: strike, target: 3, fits: *tricky, rules: *at-four}
quad-attack:
  creatures: true
  takes: full
  targets: 4
  operations:
    - {do: strike, target: 1, fits: *tricky, rules: *at-four}
    - {do: strike, target: 2, fits: *tricky, rules: *at-four}
    - {do: strike, target: 3, fits: *tricky, rules: *at-four}
    - {do: strike, target: 4, fits: *tricky, rules: *at-four}
uncanny-agility:
  creatures: true
  passive: true
  left: being prone, and covering and harrying fire, are waived by hand
  rules: [{rule: defense, kind: immunity, type: flat-footed}, {rule: ignore, what: flanking}]
uncanny-shooter:
  passive: true
  rules: [{rule: ignore, what: provoking, when: "category:small-arm"}]

# Envoy
get-em:
  class: envoy
  creatures: true
  takes: move
  range: 60
  targets: 1
  operations:
    - &get-em
      do: effect
      name: get-em
      lasts: source-turn-start
      values: {spirit: "2 if has:improved-get-em else 1"}
      rules:
        - rule: impose
          "on": attacker
          when: target:enemy
          rules: [{rule: modifier, to: attack, type: morale, value: spirit}]
  rules:
    - rule: activity
      id: get-em-all
      when: class-level >= 6
      ability:
        name: Get 'Em, against all
        takes: move
        resolve: 1
        area: {emanation: 60}
        affects: enemies
        operations:
          - do: effect
            name: get-em
            lasts: source-turn-start
            values: {spirit: "2 if has:improved-get-em else 1"}
            rules:
              - rule: impose
                "on": attacker
                when: target:enemy
                rules: [{rule: modifier, to: [attack, damage], type: morale, value: spirit}]
improved-get-em:
  creatures: true
  takes: standard
  range: 60
  targets: 1
  left: to spend Resolve with the attack, use "Get 'Em, against all" and waive its action
  operations: [*get-em, {do: strike}]
clever-feint:
  creatures: true
  takes: standard
  range: 60
  targets: 1
  left: from level 6, spending Resolve to turn a failure is by hand
  requirements: &has-a-mind [{that: "not target:mindless", otherwise: $target has no mind to fool.}]
  operations:
    - &feint
      do: check
      stat: bluff
      dc: max(10 + target.modifier:sense-motive, 15 + 3 * target.cr // 2)
      success:
        - {do: effect, name: clever-feint, lasts: source-turn-end, rules: [{rule: off-guard, when: "target:enemy"}]}
      failure:
        - {do: effect, name: clever-feint, lasts: source-turn-end, rules: [{rule: off-guard, when: "target:source"}]}
clever-attack:
  creatures: true
  takes: standard
  range: 60
  targets: 1
  requirements: *has-a-mind
  operations: [*feint, {do: strike}]
dispiriting-taunt: &taunt
  creatures: true
  takes: standard
  range: 60
  targets: 1
  traits: [emotion, fear, mental, linguistic]
  left: from level 6, spending Resolve to turn a failure is by hand
  operations:
    - do: check
      stat: intimidate
      dc: max(10 + target.modifier:intimidate, 15 + 3 * target.cr // 2)
      success: [{do: gain, condition: shaken, lasts: source-turn-end}]
      failure: [{do: gain, condition: off-target, lasts: source-turn-end}]
quick-dispiriting-taunt: {<<: *taunt, takes: move}
inspiring-boost: &boost
  class: envoy
  creatures: true
  takes: standard
  range: 30
  targets: 1
  traits: [mental, linguistic]
  left: the table checks that a foe has hurt the ally since your last turn; from level 6, spending Resolve is by hand
  requirements:
    - {that: "target:ally and not target:itself", otherwise: It takes an ally.}
    - {that: "not target:inspired", otherwise: $target must rest before another boost.}
  operations:
    - {do: heal, pool: stamina, amount: "((3 if class-level >= 15 else 2) * class-level + cha)"}
    - &inspired {do: effect, name: inspired, label: Has had an inspiring boost, ends_on: [stamina-rest]}
quick-inspiring-boost:
  <<: *boost
  takes: move
  operations: [{do: heal, pool: stamina, amount: "((2 if class-level >= 15 else 1) * class-level + cha)"}, *inspired]
not-in-the-face:
  class: envoy
  creatures: true
  takes: move
  range: 60
  targets: 1
  operations:
    - do: save
      stat: will
      failure:
        - &cringe
          do: effect
          name: not-in-the-face
          lasts: source-turn-end
          rules: [{rule: modifier, to: attack, value: -4, when: "target:source"}]
  rules:
    - rule: activity
      id: not-in-the-face-surely
      when: class-level >= 6
      ability: {name: "Not in the Face, with no save", takes: move, resolve: 1, range: 60, targets: 1, operations: [*cringe]}
watch-out:
  passive: true
  left: from level 8, spending Resolve to keep the ally upright is by hand
  rules:
    - rule: trigger
      events: [is-attacked]
      who: ally
      within: 60
      when: ranged and not target:itself and not target:reacted
      offer: reaction
      operations:
        - do: grant
          question: Dive for +4 AC against this attack, and then fall prone?
          operations:
            - do: effect
              to: self
              name: watch-out
              lasts: this-turn
              rules:
                - {rule: modifier, to: ac, value: 4}
                - rule: trigger
                  events: [is-missed, is-damaged]
                  aim: self
                  operations: [{do: gain, condition: prone}, {do: lose, name: watch-out}]
watch-your-step:
  passive: true
  left: from level 6, spending Resolve for a second roll is by hand
  rules:
    - rule: trigger
      events: [saves]
      who: ally
      within: 60
      when: reflex and not target:itself
      offer: reaction
      operations: [{do: effect, lasts: this-turn, ends_on: [checking], rules: [{rule: modifier, to: reflex, value: 2}]}]
expertise:
  class: envoy
  passive: true
  left: from level 9, the daily second roll is by hand
  rules:
    - rule: trigger
      events: [attempts]
      aim: self
      when: sense-motive and resolve-points > 0
      operations: &expertise
        - do: let
          name: die
          value: 1d(8 if class-level >= 13 else 6)+(4 if class-level >= 20 else 3 if class-level >= 17 else 2 if class-level >= 9 else 1 if class-level >= 5 else 0)
        - {do: effect, lasts: this-turn, ends_on: [checking], rules: [{rule: modifier, to: skills, type: insight, value: die}]}
skill-expertise:
  class: envoy
  passive: true
  rules: [{rule: trigger, events: [attempts], aim: self, when: <choice> and resolve-points > 0, operations: *expertise}]

# Solarian
stellar-mode:
  class: solarian
  creatures: true
  passive: true
  rules:
    - rule: trigger
      events: [starts-turn]
      when: self:in-danger and not self:unconscious
      operations:
        - do: if
          test: not (self:photon-mode or self:graviton-mode)
          then:
            - {do: choose, name: mode, options: [photon, graviton, unattuned], question: Which stellar mode?}
            - &no-points {do: count, to: self, counter: attunement, by: "0 - counter:attunement", when: "counter:attunement > 0"}
            - do: effect
              when: chose:photon
              name: photon-mode
              label: Photon mode
              ends_on: [unconscious, encounter]
              rules: [{rule: modifier, to: damage, type: insight, value: 1 + class-level // 6}]
            - do: effect
              when: chose:graviton
              name: graviton-mode
              label: Graviton mode
              ends_on: [unconscious, encounter]
              rules: [{rule: modifier, to: reflex, type: insight, value: 1 + class-level // 9}]
        - {do: count, counter: attunement, by: 1, most: 3, when: "self:photon-mode or self:graviton-mode"}
    - rule: activity
      id: become-unattuned
      when: self:photon-mode or self:graviton-mode
      ability:
        takes: free
        text: Give up the stellar mode and its points. Do so as the turn starts.
        operations: [&no-photon {do: lose, to: self, name: photon-mode}, &no-graviton {do: lose, to: self, name: graviton-mode}, *no-points]
supernova:
  class: solarian
  creatures: true
  takes: standard
  area: {emanation: 10}
  left: from level 9, the wider radius is by hand
  requirements: [{that: "self:photon-mode and counter:attunement >= 3", otherwise: $self is not fully photon-attuned.}]
  operations: [{do: save, stat: reflex, basic: true, damage: (1 + class-level)d6 fire}, *no-photon, *no-points]
black-hole:
  class: solarian
  creatures: true
  takes: standard
  targets: 20
  traits: [unprovoking]
  left: the GM waives a wall between you and a target
  requirements:
    - {that: "self:graviton-mode and counter:attunement >= 3", otherwise: $self is not fully graviton-attuned.}
    - {that: distance <= 20 + 5 * ((class-level - 1) // 4), otherwise: $target is too far away.}
  operations:
    - {do: save, stat: fortitude, failure: [{do: push, way: toward, feet: 10 + 5 * ((class-level - 1) // 4)}]}
    - *no-graviton
    - *no-points
stellar-rush:
  class: solarian
  creatures: true
  takes: standard
  targets: 1
  left: the push of its bull rush is by hand
  operations: &rush [{do: move, feet: 2 * speed, straight: true}, {do: strike, kind: melee}]
  rules:
    - rule: activity
      id: stellar-bull-rush
      when: self:photon-mode
      ability:
        name: Stellar Rush, with a bull rush
        takes: standard
        targets: 1
        operations:
          - {do: move, feet: 2 * speed, straight: true}
          - do: attack
            weapon: roll
            against: kac
            harder: 8
            success: [{do: by-hand, text: "Push it 5 feet, and 5 more for every 5 over."}]
          - {do: save, stat: reflex, basic: true, damage: "(max(2, class-level // 2))d6 fire"}
plasma-sheath:
  class: solarian
  creatures: true
  takes: move
  operations:
    - do: if
      test: self:photon-mode
      then:
        - do: effect
          until: not self:photon-mode
          rules:
            - &as-fire {rule: alter-strike, damage_type: fire, when: melee}
            - {rule: damage, damage: (level // 2) fire, when: melee}
      else: [{do: effect, lasts: 1 round, rules: [*as-fire]}]
dark-matter:
  class: solarian
  creatures: true
  takes: move
  operations:
    - do: if
      test: self:graviton-mode
      then:
        - do: effect
          until: not self:graviton-mode
          rules: [{rule: defense, kind: resistance, type: physical, except: [bleed], value: class-level // 2}]
      else:
        - do: effect
          lasts: 1 round
          rules: [{rule: defense, kind: resistance, type: physical, except: [bleed], value: "max(1, class-level // 3)"}]
flashing-strikes:
  creatures: true
  passive: true
  rules: [{rule: adjust, to: attack, of: [full-attack], value: old + 1, when: melee-attacks == 2}]
solarians-onslaught:
  creatures: true
  takes: full
  targets: 3
  left: it is for melee attacks; three attacks that include a ranged one are by hand
  operations:
    - {do: strike, kind: melee, target: 1, rules: &flashing [{rule: modifier, to: attack, value: "0 - (5 if has:flashing-strikes else 6)"}]}
    - {do: strike, kind: melee, target: 2, rules: *flashing}
    - {do: strike, kind: melee, target: 3, rules: *flashing}
corona:
  class: solarian
  creatures: true
  takes: standard
  operations:
    - do: if
      test: self:photon-mode
      then:
        - do: effect
          until: not self:photon-mode
          rules:
            - &warm {rule: defense, kind: resistance, type: cold, value: "max(10, 5 + class-level // 6 * 5)"}
            - &scalding
              rule: trigger
              events: [is-hit]
              aim: other
              when: melee and distance <= 5
              operations: [{do: damage, damage: "(max(2, 1 + class-level // 6))d6 fire"}]
            - rule: trigger
              events: [starts-turn]
              who: anyone
              within: 5
              when: not target:itself
              operations: [{do: damage, damage: (class-level // 2) fire}]
      else: [{do: effect, lasts: 1 round, rules: [*warm, *scalding]}]
gravity-surge:
  takes: full
  range: 30
  targets: 1
  left: a disarm, and the pull when attuned, are by hand
  operations:
    - {do: choose, name: maneuver, options: [trip, disarm], question: Which maneuver?}
    - do: attack
      modifier: base-attack + cha + 4
      against: kac
      harder: 8
      success:
        - {do: gain, condition: prone, when: "chose:trip"}
        - {do: by-hand, when: "chose:trip and self:graviton-mode", text: You may pull it 10 feet closer., buttons: [{do: push, way: toward, feet: 10}]}
        - {do: by-hand, when: "chose:disarm", text: It drops one item that it holds.}
solar-manifestation: {passive: true, left: its light is by hand}
solar-armor:
  class: solarian
  passive: true
  left: it begins formed; the move action to form it or change its resistance is by hand
  rules:
    - {rule: toggle, name: solar-armor, label: Solar armour, default: true}
    - {rule: toggle, name: against-cold, label: "Solar armour resists cold, not fire"}
    - rule: modifier
      to: ac
      type: enhancement
      value: 2 if class-level >= 10 else 1
      when: toggle:solar-armor and not self:heavily-armored
    - {rule: defense, kind: resistance, type: fire, value: class-level // 5 * 5, when: "class-level >= 5 and toggle:solar-armor and not toggle:against-cold"}
    - {rule: defense, kind: resistance, type: cold, value: class-level // 5 * 5, when: "class-level >= 5 and toggle:solar-armor and toggle:against-cold"}

# Soldier
armored-advantage:
  passive: true
  rules: [{rule: modifier, to: kac, type: insight, value: 1, when: "self:armored"}]
brutal-blast:
  class: soldier
  passive: true
  left: it is added only to a plain attack; add it by hand to those within 10 feet of a blast
  rules: [{rule: modifier, to: strike-damage, type: insight, value: 2 + class-level // 4, when: "blast and distance <= 10 and not target:itself"}]
bullet-barrage:
  class: soldier
  passive: true
  rules: [{rule: modifier, to: strike-damage, type: insight, value: 1 + class-level // 4, when: "group:projectile"}]
charge-attack:
  creatures: true
  takes: standard
  targets: 1
  left: a bull rush in place of the attack, and the two attacks of level 11, are by hand
  operations: *rush
focus-fire:
  takes: full
  targets: 1
  left: turning on another foe when the first falls is by hand
  operations:
    - {do: strike, kind: ranged, rules: &at-three [{rule: modifier, to: attack, value: -3}]}
    - {do: strike, kind: ranged, rules: *at-three}
guards-protection:
  passive: true
  left: sharing the conditions that the attack delivers is by hand
  rules:
    - rule: trigger
      events: [is-damaged]
      who: ally
      within: 5
      when: attack and not spell and not target:itself
      offer: reaction
      operations:
        - {do: prevent, amount: amount // 2}
        - {do: damage, to: self, damage: (amount // 2)}
heavy-fire:
  takes: full
  targets: 1
  left: with an area weapon, add the damage by hand
  operations: [{do: strike, kind: ranged, rules: [{rule: modifier, to: strike-damage, value: "max(0, str)"}]}]
keep-fighting:
  class: soldier
  takes: move
  resolve: 1
  requirements: [{that: "not self:kept-fighting", otherwise: $self must rest first.}]
  operations:
    - {do: heal, to: self, pool: stamina, amount: "(2 + max(0, class-level // 5 - 1))d6+(class-level)"}
    - {do: effect, to: self, name: kept-fighting, label: Has used Keep Fighting, ends_on: [stamina-rest]}
laser-accuracy:
  passive: true
  rules: [{rule: modifier, to: attack, type: insight, value: 1, when: "group:laser"}]
melee-striker:
  passive: true
  rules: [{rule: modifier, to: strike-damage, value: "max(0, str) // 2", when: melee}]
nimble-fusillade:
  takes: full
  targets: 2
  left: a guarded step, or a move between or after the attacks, is by hand
  operations:
    - {do: move, feet: speed // 10 * 5}
    - {do: strike, target: 1, rules: *at-four}
    - {do: strike, target: 2, rules: *at-four}
snipers-aim:
  passive: true
  rules: [{rule: impose, when: ranged, rules: [{rule: adjust, to: ac, of: [cover], value: "max(0, old - 2)"}]}]
soldiers-onslaught:
  creatures: true
  takes: full
  targets: 3
  operations:
    - {do: strike, target: 1, rules: &at-six [{rule: modifier, to: attack, value: -6}]}
    - {do: strike, target: 2, rules: *at-six}
    - {do: strike, target: 3, rules: *at-six}

# Mystic and technomancer
healing-touch:
  class: mystic
  takes: full
  range: touch
  once_per: day
  requirements: [{that: not encounter, otherwise: It takes 10 minutes.}]
  operations: [{do: wait, time: 10 minutes}, {do: heal, amount: (5 * class-level)}]
healing-channel:
  class: mystic
  creatures: true
  takes: standard
  range: touch
  resolve: 1
  operations: &channel [{do: heal, amount: (2 + 2 * (class-level // 3))d8}]
  rules:
    - rule: activity
      id: healing-channel-self
      ability: {name: "Healing Channel, on yourself", takes: move, resolve: 1, targets: 0, operations: *channel}
    - rule: activity
      id: healing-channel-all
      ability:
        name: Healing Channel, on all allies
        takes: full
        resolve: 1
        area: {emanation: 30}
        affects: allies
        operations: *channel
lifelink:
  class: mystic
  takes: free
  once_per: turn
  range: 30
  targets: 1
  left: it moves as many Hit Points as it can; use it as your turn starts
  requirements:
    - {that: "target:ally and not target:itself", otherwise: It takes an ally.}
    - {that: target.hp < target.max-hp, otherwise: $target has lost no Hit Points.}
  operations:
    - {do: let, name: wounds, value: "(min(class-level, target.max-hp - target.hp))"}
    - {do: heal, amount: (wounds), exact: true}
    - {do: lose-hp, to: self, amount: wounds}
spell-cache:
  takes: free
  once_per: day
  operations: [{do: effect, to: self, ends_on: [checking], rules: [{rule: alter-spell, keeps_slot: true, when: slotted}]}]
harmful-spells:
  class: technomancer
  passive: true
  left: it is added to every roll of a spell's damage; take it off further missiles and lasting spells by hand
  rules: [{rule: modifier, to: spell-damage, value: class-level // 2, when: "not spell:magic-missile and not lasting"}]
empowered-weapon:
  rank: 1
  known: [1, 2, 3, 4, 5, 6]
  at_rank: {"6": {}}
  takes: move
  traits: [unprovoking, unresisted]
  operations:
    - {do: choose, name: weapon-used, among: weapons}
    - do: effect
      lasts: source-turn-start
      rules:
        - {rule: modifier, to: attack, value: rank, when: chosen-weapon}
        - {rule: damage, damage: (rank)d6, when: chosen-weapon}
flash-teleport:
  takes: move
  resolve: 1
  operations: [{do: teleport, to: self, feet: 30}]

# Mechanic
combat-tracking: &tracking
  class: mechanic
  id: combat-tracking
  takes: move
  targets: 1
  operations:
    - do: effect
      to: self
      ends_on: [encounter]
      rules: [{rule: modifier, to: attack, value: class-level - 3 * class-level // 4, when: "target:marked and not target:hidden and not target:undetected"}]
exocortex: {<<: *tracking, left: all but its combat tracking is by hand}
drone: {passive: true, left: import the drone's own file with this one; its repairs are by hand}
limited-ai: {passive: true, left: the table checks that the drone is in range and that its own standard action is an attack}
master-control: {passive: true, left: use Command; the drone's swift and full actions are by hand}
energy-shield:
  class: mechanic
  takes: standard
  requirements: [{that: "not self:shield-spent", otherwise: $self must rest first.}]
  operations:
    - {do: effect, to: self, lasts: (class-level) minutes, temp_hp: "int + class-level * (2 if has:boost-shield else 1)", ends_on: [stamina-rest]}
    - {do: effect, to: self, name: shield-spent, label: Has used Energy Shield, ends_on: [stamina-rest]}
boost-shield: {passive: true, left: spending Resolve to raise the shield again is by hand}
overcharge:
  takes: standard
  targets: 1
  left: the two further uses of charge, and overcharging an ally's weapon, are by hand
  operations:
    - do: strike
      fits: powered or (ranged and (acid or cold or electricity or fire or sonic))
      rules: [{rule: damage, damage: 1d6}]
miracle-worker:
  class: mechanic
  takes: move
  range: touch
  once_per: day
  left: its further daily uses from level 11, and mending a starship, are by hand
  operations:
    - {do: choose, name: work, options: [armor, weapon]}
    - {do: effect, when: "chose:armor", lasts: 1 minute, rules: [{rule: modifier, to: ac, type: enhancement, value: 2}]}
    - do: if
      test: chose:weapon
      then:
        - {do: choose, name: weapon-used, among: weapons}
        - do: effect
          lasts: 1 minute
          rules: [{rule: modifier, to: [attack, strike-damage], type: enhancement, value: 2, when: chosen-weapon}]

# Vanguard
entropic-pool:
  class: vanguard
  creatures: true
  passive: true
  left: points for a double move or an entropic focus, and spending one on speed, are by hand
  rules:
    - {rule: modifier, to: ac, type: enhancement, value: 1, when: "self:entropy and counter:entropy > 0"}
    - rule: trigger
      id: entropy-begins
      events: [starts-turn]
      when: self:in-danger and not self:entropy
      operations:
        - {do: count, counter: entropy, by: "0 - counter:entropy", when: "counter:entropy > 0"}
        - {do: effect, name: entropy, label: Entropic pool, ends_on: [encounter]}
        - &a-point {do: count, to: self, counter: entropy, by: 1, most: "max(0, con)"}
    - {rule: trigger, id: entropy-from-a-critical, events: [took-damage], when: "self:entropy and critical and not self:mitigated", operations: [*a-point]}
    - rule: trigger
      id: entropy-from-harm
      events: [took-damage]
      aim: self
      when: self:entropy
      operations:
        - {<<: *a-point, when: "amount >= 2 * level and not self:mitigated"}
        - {do: lose, name: mitigated}
    - {rule: trigger, id: entropy-from-a-hit, events: [hits], aim: other, when: "self:entropy and critical and target:significant", operations: [*a-point]}
    - {rule: trigger, id: entropy-from-a-charge, events: [has-acted], when: "self:entropy and charge", operations: [*a-point]}
    - rule: activity
      id: gather-entropy
      when: self:entropy
      ability:
        takes: move
        resolve: 1
        requirements: [{that: "counter:entropy == 0", otherwise: $self still has Entropy Points.}]
        operations: [{<<: *a-point, by: 2 if class-level >= 10 else 1}]
    - rule: activity
      id: boost-entropic-strike
      when: self:entropy
      ability:
        takes: move
        requirements: [{that: "counter:entropy > 0", otherwise: $self has no Entropy Points.}]
        operations:
          - {do: choose, name: points, options: [one, two, three, all], question: How many Entropy Points?}
          - do: let
            name: spent
            value: "(min(level, counter:entropy, 1 if chose:one else 2 if chose:two else 3 if chose:three else level))"
          - {do: count, counter: entropy, by: 0 - spent}
          - do: effect
            lasts: source-turn-start
            ends_on: [attacking]
            rules: [{rule: damage, damage: (spent)d4, when: "with:entropic-strike"}]
mitigate:
  class: vanguard
  creatures: true
  passive: true
  left: giving up a defence is by hand
  rules:
    - rule: trigger
      events: [is-damaged]
      aim: self
      when: self:entropy and counter:entropy > 0
      offer: reaction
      operations:
        - {do: count, counter: entropy, by: -1}
        - {do: effect, name: mitigated, lasts: this-turn, when: amount > class-level}
        - {do: prevent, amount: class-level}

# Biohacker
biohacks:
  takes: standard
  targets: 1
  left: the basic booster and the inhibitor of AC are applied; other biohacks, and one kept after a melee miss, are by hand
  requirements: &has-a-biohack
    - {that: "not self:biohacks-used or counter:biohacks-used <= key-modifier", otherwise: $self has no biohack left.}
  operations:
    - &refilled {do: count, to: self, counter: biohacks-used, by: "0 - counter:biohacks-used", when: "not self:biohacks-used and counter:biohacks-used > 0"}
    - &one-more {do: count, to: self, counter: biohacks-used, by: 1}
    - &used {do: effect, to: self, name: biohacks-used, label: Has used biohacks, ends_on: [stamina-rest]}
    - {do: choose, name: hack, options: [lower-ac, other], question: Which inhibitor?}
    - do: strike
      fits: injection
      success:
        - do: effect
          when: chose:lower-ac
          name: basic-inhibitor
          label: Basic inhibitor
          lasts: (max(1, 3 + key-modifier)) rounds
          rules: [{rule: modifier, to: ac, value: -2}]
        - {do: by-hand, when: "chose:other", text: Apply the inhibitor.}
  rules:
    - rule: activity
      id: basic-booster
      ability:
        takes: standard
        range: 60
        targets: 1
        text: For a willing creature within reach, or an attuned ally with a ranged injection weapon.
        requirements: *has-a-biohack
        operations:
          - *refilled
          - *one-more
          - *used
          - {do: choose, name: hack, options: [ac, skills, speed], question: Which booster?}
          - do: effect
            lasts: (max(1, key-modifier)) rounds
            rules:
              - {rule: modifier, to: ac, type: enhancement, value: 1, when: "chose:ac"}
              - {rule: modifier, to: skills, type: enhancement, value: 2, when: "chose:skills"}
              - {rule: modifier, to: land-speed, type: enhancement, value: 10, when: "chose:speed"}
injection-expert:
  class: biohacker
  passive: true
  left: sparing an ally the damage is by hand
  rules:
    - {rule: modifier, to: attack, value: 3 if class-level >= 18 else 2 if class-level >= 9 else 1, when: injection and class-level >= 2}
treat-condition:
  takes: standard
  range: touch
  requirements: [{that: "not self:treatments or counter:treatments < key-modifier", otherwise: $self must rest first.}]
  operations:
    - {do: count, to: self, counter: treatments, by: "0 - counter:treatments", when: "not self:treatments and counter:treatments > 0"}
    - {do: count, to: self, counter: treatments, by: 1}
    - {do: effect, to: self, name: treatments, label: Has treated conditions, ends_on: [stamina-rest]}
    - {do: choose, name: ill, options: [shaken, sickened, staggered]}
    - {do: lose, name: $ill}
painful-injection:
  passive: true
  rules: [{rule: modifier, to: strike-damage, value: key-modifier // 2, when: "injection and target:enemy"}]

# Witchwarper
infinite-worlds:
  class: witchwarper
  rank: 1
  known: [1, 2, 3, 4, 5, 6]
  at_rank: {"6": {}}
  area: {burst: 10}
  traits: [medium-range, unprovoking, unresisted]
  left: difficult terrain, the flash and the quake are applied, but for a natural 1; the other effects are by hand
  operations:
    - do: if
      test: rank >= 2
      then: [{do: choose, name: world, options: [terrain, flash, quake, other]}]
      else: [{do: choose, name: world, options: [terrain, flash, other]}]
    - {do: if, to: self, test: "chose:terrain", then: [{do: zone, lasts: (class-level) rounds, difficult: true}]}
    - {do: save, when: "chose:flash", stat: fortitude, failure: [{do: gain, condition: dazzled, lasts: (class-level) rounds}]}
    - {do: save, when: "chose:quake", stat: reflex, failure: [{do: gain, condition: prone}]}
    - {do: if, to: self, test: "chose:other", then: [{do: by-hand, text: Apply the effect that was chosen.}]}
alternate-outcome:
  passive: true
  left: it is offered on a failed roll; turning a critical hit, and the uses of levels 12 and 18, are by hand
  rules:
    - {rule: trigger, events: [has-rolled], when: failure, offer: reaction, once_per: day, operations: [{do: reroll}]}

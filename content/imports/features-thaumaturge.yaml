# The thaumaturge. Its `exploit-vulnerability` effect marks the foe. See features.yaml for the fields.
esoteric-lore:
  by_hand: that it serves to Recall Knowledge about any creature, haunt or curse
  ability: {passive: true}
exploit-vulnerability:
  by_hand: a mortal weakness against other creatures of the same kind
  ability:
    traits: [manipulate]
    once_per: round
    targets: 1
    operations:
      - {do: each, to: self, of: others, fits: target:exploited-weakness and target:marked, operations: [{do: lose, name: exploited-weakness}]}
      - {do: lose, to: self, name: exploit-vulnerability}
      - {if_has: intensify-vulnerability, do: effect, to: self, name: just-exploited, label: Has just exploited a foe, lasts: this-turn, when: encounter}
      - do: check
        stat: esoteric-lore
        dc: max(13, 14 + target.level + target.level // 3 if target.level <= 20 else 2 * target.level)
        critical_success:
          - {do: note, text: "The GM tells all its resistances, weaknesses and immunities."}
          - &mortal
            do: effect
            name: exploited-weakness
            label: Exploited
            values: {frailty: "max(target.weakness, 2 + level // 2)"}
            rules: [{rule: defense, kind: weakness, type: strike, value: frailty, when: target:source}]
          - &exploiting
            do: effect
            to: self
            rules: [{rule: alter-strike, traits: [magical], when: target:marked}]
        success: [{do: note, text: The GM tells its highest weakness.}, *mortal, *exploiting]
        failure: [{<<: *mortal, values: {frailty: 2 + level // 2}}, *exploiting]
        critical_failure: [{do: gain, to: self, condition: off-guard, lasts: source-turn-start}]
implements-empowerment:
  ability:
    passive: true
    rules:
      - {rule: toggle, name: holding-an-implement, label: "Holding an implement, and nothing else but one weapon", default: true}
      - {rule: modifier, to: strike-damage, value: 2 * dice, when: toggle:holding-an-implement and not (needs-two-hands or two-handed or self:shield)}
amulets-abeyance:
  ability:
    traits: [magical, manipulate]
    trigger: {events: [is-damaged], who: self-or-ally, within: 15, aim: other}
    requirements: &exploited [{that: target:exploited-weakness and target:marked, otherwise: $self is not exploiting $target.}]
    operations:
      - {do: prevent, to: them, resistance: 2 + level}
      - if_has: adept-benefit-amulet
        do: choose
        name: ward
        options: [acid, bleed, bludgeoning, cold, electricity, fire, force, mental, piercing, poison, slashing, sonic, spirit, vitality, void]
        question: Which type of that damage does the amulet go on resisting?
      - if_has: adept-benefit-amulet
        do: effect
        to: them
        lasts: source-turn-start
        rules: [{rule: defense, kind: resistance, type: $ward, value: "{5 + 5 * gte(@level,15)}"}]
implements-interruption:
  by_hand: its use with a ranged weapon
  ability:
    passive: true
    rules:
      - &interruption
        rule: trigger
        events: [moves]
        who: enemy
        within: reach
        offer: reaction
        when: &the-foe target:exploited-weakness and target:marked
        operations:
          - do: strike
            kind: melee
            penalty: none
            counts: 0
            critical_success: [{do: disrupt}]
            upgrades:
              adept-benefit-weapon:
                type_as: graze
                failure: [{do: change-traits, gains: [strike]}, {do: damage, damage: 1 $graze}]
                critical_failure: []
              paragon-benefit-weapon: {success: [{do: disrupt}]}
      - {<<: *interruption, events: [acts], when: [*the-foe, concentrate or manipulate]}
ring-bell:
  ability:
    passive: true
    rules:
      - &bell
        rule: trigger
        events: [acts]
        who: enemy
        within: 30
        offer: reaction
        traits: [auditory, emotion, magical, manipulate, mental]
        when: [*the-foe, spell]
        operations:
          - do: save
            stat: fortitude
            dc: class-dc
            failure:
              - &rung
                do: gain
                condition: stupefied
                value: 2 if has:paragon-benefit-bell else 1
                lasts: source-turn-end
                upgrades: {adept-benefit-bell: {lasts: 3 rounds}}
            critical_failure: [&rung-hard {<<: *rung, value: 3 if has:paragon-benefit-bell else 2}]
      - <<: *bell
        when: [*the-foe, strike]
        operations:
          - {do: choose, name: discord, options: [enfeebled, clumsy], question: Enfeebled or clumsy?}
          - do: save
            stat: will
            dc: class-dc
            failure: [{<<: *rung, condition: $discord}]
            critical_failure: [{<<: *rung-hard, condition: $discord}]
fling-magic:
  by_hand: that it deals your wand's own type of damage
  ability:
    actions: 2
    traits: [concentrate, magical, manipulate]
    range: 60
    upgrades: {adept-benefit-wand: {range: 120}, paragon-benefit-wand: {range: 180}}
    targets: 1
    operations:
      - {do: choose, name: type, options: [cold, electricity, fire], question: Which type is your wand?}
      - {do: choose, name: power, options: [boost, plain], when: not self:wand-recharging, question: Boost it?}
      - do: save
        stat: reflex
        basic: true
        dc: class-dc
        damage: "((level + 1) // 2)d(6 if chose:boost else 4)+(cha) $type"
        upgrades:
          adept-benefit-wand:
            failure:
              - &chilled {do: effect, when: chose:cold and dealt > 0, lasts: 1 round, rules: [{rule: modifier, to: speed, type: status, value: -10}]}
              - &shocked {do: gain, when: chose:electricity and dealt > 0, condition: off-guard, lasts: source-turn-end}
              - {do: damage, when: chose:fire and dealt > 0, damage: (2 if has:paragon-benefit-wand else 1)d10 persistent fire}
            critical_failure:
              - *chilled
              - *shocked
              - {do: damage, when: chose:fire and dealt > 0, damage: (4 if has:paragon-benefit-wand else 2)d10 persistent fire}
      - do: if
        test: chose:boost
        then:
          - {do: let, name: rounds, value: 1d4}
          - do: effect
            to: self
            name: wand-recharging
            label: Wand recharging
            lasts: (rounds) rounds
            rules: [{rule: trigger, events: [hits], aim: self, when: strike and critical, operations: [{do: lose, name: wand-recharging}]}]
drink-from-the-chalice:
  ability:
    traits: [magical, manipulate]
    once_per: round
    range: 5
    targets: 1
    operations:
      - {do: choose, name: draught, by: target, options: [sip, drain], when: not self:chalice-drained, question: Sip or drain?}
      - do: if
        test: chose:drain
        then:
          - {do: heal, amount: (level * (5 if target:blood-shed else 3) + (level if self:brimming else 0))}
          - &soothed {if_has: paragon-benefit-chalice, do: change, condition: clumsy, by: -1}
          - {<<: *soothed, condition: enfeebled}
          - {<<: *soothed, condition: frightened}
          - {<<: *soothed, condition: stupefied}
        else:
          - do: effect
            lasts: source-turn-end
            temp_hp: (2 + cha + level if target:blood-shed else 2 + level // 2) + (level // 2 if self:brimming else 0)
      - {do: effect, to: self, name: chalice-drained, label: Chalice drained, lasts: 10 minutes, when: chose:drain or self:chalice-drained}
weapon: {game: pf2e, ability: {passive: true}}  # each of the implement's benefits is a feature of its own
intensify-vulnerability:
  ability:
    traits: [concentrate, magical]
    once_per: round
    targets: 1
    requirements:
      - {that: *the-foe, otherwise: $self is not exploiting $target.}
      - {that: not self:just-exploited, otherwise: $self has used Exploit Vulnerability this round.}
    operations:
      - do: choose
        name: implement
        question: Which implement?
        options:
          - {if_has: amulet, option: amulet}
          - {if_has: bell, option: bell}
          - {if_has: chalice, option: chalice}
          - {if_has: lantern, option: lantern}
          - {if_has: mirror, option: mirror}
          - {if_has: regalia, option: regalia}
          - {if_has: tome, option: tome}
          - {if_has: wand, option: wand}
          - {if_has: weapon, option: weapon}
          - another
      - {do: let, name: foreseen, value: 1d20, when: chose:tome}
      - {do: by-hand, text: The implement's intensified benefit lasts until the thaumaturge's next turn., when: chose:another}
      - {if_has: mirror, do: note, text: The foe also needs a DC 5 flat check to target the thaumaturge with what is not an attack., when: chose:mirror}
      - if_has: lantern
        do: effect
        name: lit-up
        label: In the lantern's glare
        when: chose:lantern and distance <= (40 if has:paragon-benefit-lantern else 30 if has:adept-benefit-lantern else 20)
        lasts: source-turn-start
        values: {glare: 40 if has:paragon-benefit-lantern else 30 if has:adept-benefit-lantern else 20}
        until: distance > glare
        rules: [{rule: modifier, to: [deception, stealth], type: status, value: -2}, {rule: ignore, what: concealment}]
      - do: effect
        to: self
        lasts: source-turn-start
        rules:
          - {if_has: amulet, rule: modifier, to: [ac, saves], type: status, value: 2, when: chose:amulet and target:marked}
          - {if_has: weapon, rule: modifier, to: attack, type: status, value: 2, when: chose:weapon and target:marked}
          - {if_has: wand, rule: modifier, to: damage, value: 1 + (level + 1) // 2, when: chose:wand and fling-magic and target:marked}
          - {if_has: lantern, rule: modifier, to: [perception, skills], type: status, value: 2, when: target:lit-up and (perception or recall-knowledge)}
          - if_has: tome
            rule: trigger
            id: tome
            events: [attempts]
            aim: other
            offer: free
            once_per: round
            when: chose:tome and strike and target:marked
            operations: [{do: effect, to: self, name: foretold, lasts: this-turn, ends_on: [checking], rules: [{rule: substitute, to: attack, die: foreseen}]}]
          - if_has: mirror
            rule: trigger
            id: mirror
            events: [is-attacked]
            aim: other
            when: chose:mirror and target:marked and not self:concealed and not self:hidden
            operations: [{do: check, stat: flat, dc: 5, failure: [{do: disrupt, events: [is-attacked]}]}]
          - &on-a-hit
            if_has: chalice
            rule: trigger
            id: chalice
            events: [hits]
            aim: other
            when: chose:chalice and strike and target:marked
            operations: [{do: effect, to: self, name: brimming, label: Chalice brimming, lasts: this-turn}]
          - &tolling
            <<: *on-a-hit
            if_has: bell
            id: bell
            traits: [auditory, emotion, mental]
            when: chose:bell and strike and target:marked and not critical
            operations:
              - &haunted
                do: effect
                name: haunting-tone
                label: Haunting tone
                lasts: 1 round
                values: {dread: 2}
                rules: [{rule: modifier, to: saves, type: status, value: -dread, when: against:ring-bell}]
          - {<<: *tolling, when: chose:bell and strike and target:marked and critical, operations: [{<<: *haunted, values: {dread: 3}}]}
          - &inspiring
            <<: *on-a-hit
            if_has: regalia
            id: regalia
            when: chose:regalia and strike and target:marked and not critical
            operations:
              - &champion {do: choose, name: ally, among: creatures, question: Which ally does your regalia inspire?}
              - &singled-out
                do: effect
                name: singled-out
                label: Singled out by the regalia
                lasts: source-turn-start
                values: {pride: 1}
                rules: [{rule: impose, "on": attacker, when: target:marked, rules: [{rule: modifier, to: attack, type: circumstance, value: pride}]}]
          - {<<: *inspiring, when: chose:regalia and strike and target:marked and critical, operations: [*champion, {<<: *singled-out, values: {pride: 2}}]}

# Most adept and paragon benefits are written into the power that they improve.
adept-benefit-amulet: &passive {ability: {passive: true}}
adept-benefit-bell: *passive
adept-benefit-wand: *passive
adept-benefit-weapon: *passive
adept-benefit-regalia: {<<: *passive, by_hand: the larger bonus when others Follow the Expert}
paragon-benefit-weapon: *passive
paragon-benefit-bell: {<<: *passive, by_hand: ringing it at a foe that you are not exploiting}
paragon-benefit-wand: {<<: *passive, by_hand: flinging it as a burst}
paragon-benefit-chalice: {<<: *passive, by_hand: "what draining it does for stunned and drained, and against afflictions"}
paragon-benefit-lantern: {<<: *passive, keeps: [activeeffectlike], by_hand: seeing through illusions}
adept-benefit-chalice:
  ability:
    passive: true
    rules:
      - rule: trigger
        events: [took-damage]
        who: self-or-ally
        within: 30
        when: critical and (piercing or slashing) or bleed
        operations: [{do: effect, name: blood-shed, label: The chalice restores more, lasts: source-turn-end}]
adept-benefit-lantern:
  keeps: [activeeffectlike]
  ability:
    passive: true
    rules:
      - {rule: toggle, name: revealing-lantern, label: The lantern is lit and in hand, default: true}
      - rule: aura
        feet: 30
        upgrades: {paragon-benefit-lantern: {feet: 40}}
        affects: all
        when: toggle:revealing-lantern
        rules: [{rule: ignore, what: invisibility}]
adept-benefit-tome:
  keeps: [activeeffectlike, rolloption]
  ability:
    passive: true
    rules:
      - rule: trigger
        events: [starts-turn]
        offer: free
        operations:
          - {do: choose, name: subject, among: creatures, question: About whom does your tome write?}
          - do: each
            of: chosen
            operations:
              - do: use
                action: recall-knowledge
                success:
                  - do: effect
                    to: self
                    label: The tome's insight
                    lasts: source-turn-start
                    ends_on: [checking]
                    upgrades: {paragon-benefit-tome: {ends_on: []}}
                    rules: [{rule: modifier, to: attack, type: circumstance, value: 1, when: target:marked}]
initiate-benefit-regalia:
  by_hand: that others may Follow the Expert when you are only trained
  ability:
    passive: true
    rules:
      - {rule: toggle, name: holding-regalia, label: Holding the regalia, default: true}
      - {rule: modifier, to: [deception, diplomacy, intimidation], type: circumstance, value: 1, when: toggle:holding-regalia}
      - &regal {if_has: adept-benefit-regalia, rule: modifier, to: deception, type: circumstance, value: 2, when: toggle:holding-regalia and proficiency:deception >= 3}
      - {<<: *regal, to: diplomacy, when: toggle:holding-regalia and proficiency:diplomacy >= 3}
      - {<<: *regal, to: intimidation, when: toggle:holding-regalia and proficiency:intimidation >= 3}
      - rule: aura
        feet: 15
        traits: [emotion, mental, visual]
        when: toggle:holding-regalia
        rules:
          - {rule: modifier, to: saves, type: status, value: 1, when: against:fear, upgrades: {adept-benefit-regalia: {when: against:fear or against:mental}}}
          - {if_has: adept-benefit-regalia, rule: modifier, to: damage, type: status, value: "{2 + gte(@level,11) + gte(@level,17)}"}
      - rule: trigger
        events: [ends-turn]
        when: toggle:holding-regalia
        operations: [{do: each, of: allies, within: 15, fits: target:frightened, operations: [{do: change, condition: frightened, by: -1}]}]

# The universal creature rules. Those that only say how a creature lives, or that its senses hold, have no rules.
amorphous: {passive: true, sheet: {traits: [amorphous], immunities: [critical-hits]}}
amphibious: {passive: true}
attach: {passive: true, left: no attack names it; it is by hand}
blindsense: &a-sense {passive: true, left: its range is among the senses of the sheet}
blindsight: *a-sense
darkvision: *a-sense
distraction:
  passive: true
  rules:
    - rule: trigger
      events: [took-damage]
      who: anyone
      when: target:living and target:enemy and (distance == 0 or target:just-hit)
      operations:
        - {do: save, stat: fortitude, dc: <dc>, failure: [{do: gain, condition: nauseated, lasts: 1 round}]}
  left: it follows the creature's Strikes and its swarm attack; other damage is by hand
engulf:
  takes: standard
  left: how many it can hold, carrying them, their air, and stepping aside on a save are by hand
  operations:
    - {do: move, over: true}
    - do: each
      of: passed
      fits: target.size < size
      operations:
        - do: save
          stat: reflex
          dc: <dc>
          failure:
            - do: effect
              name: engulfed
              label: Engulfed
              conditions: {pinned: 1}
              until: not self:pinned
              rules: [{rule: trigger, events: [starts-turn], operations: [{do: damage, damage: <damage>}]}]
ferocious-charge:
  takes: full
  targets: 1
  left: a trip in place of the attack is by hand
  operations:
    - {do: move, feet: 2 * speed, straight: true}
    - {do: strike, kind: melee}
ferocity:
  passive: true
  left: its last round is played at 1 Hit Point
  rules:
    - rule: trigger
      events: [would-drop]
      when: not self:last-round
      operations:
        - {do: prevent, leave: 1}
        - do: effect
          name: last-round
          label: Fighting on
          lasts: target-turn-end
          on_end: [{do: kill, when: target.hp <= 1}]
frightful-presence:
  takes: move
  once_per: round
  area: {emanation: <feet>}
  affects: enemies
  traits: [emotion, fear, mental]
  left: to use it as part of an attack, waive its action
  operations:
    - do: save
      stat: will
      dc: <dc>
      failure: [{do: let, name: span, value: 5d6}, {do: gain, condition: shaken, lasts: (span) rounds}]
    - {do: immune, lasts: 1 day}
grab: {passive: true, left: no attack names it; it is by hand}
incorporeal:
  passive: true
  left: passing through walls, attacking EAC, and the even chance against effects without damage are by hand
  sheet: {traits: [incorporeal], immunities: [critical-hits]}
  rules:
    - {rule: defense, kind: resistance, type: physical, value: 10000, except: [magical, incorporeal]}
    - rule: trigger
      events: [is-damaged]
      aim: other
      when: not force and not target:incorporeal
      operations: [{do: prevent, to: them, amount: amount - amount // 2}]
light-blindness:
  passive: true
  left: switch on "In bright light"; the first round of blindness is by hand
  rules:
    - {rule: toggle, name: in-bright-light, label: In bright light}
    - {rule: condition, condition: dazzled, when: "toggle:in-bright-light"}
limited-telepathy: {passive: true}
low-light-vision: {passive: true, sheet: {senses: [low-light vision]}}
mindless: {passive: true, sheet: {traits: [mindless], immunities: [mental]}}
multiarmed: {passive: true, left: set the sheet's hands to its number of arms}
multiattack: {passive: true, left: no attack names it; it is by hand}
no-breath: {passive: true, sheet: {immunities: [suffocating, inhaled]}}
plantlike:
  passive: true
  sheet: {traits: [plant]}
  rules:
    - rule: modifier
      to: saves
      type: racial
      value: 2
      when: against:mental or against:paralyzed or against:poison or against:polymorph or against:asleep or against:stunned
pounce:
  takes: full
  targets: 2
  operations:
    - do: effect
      to: self
      label: Charged
      lasts: source-turn-start
      rules: [{rule: modifier, to: ac, value: -2}]
    - {do: move, feet: 2 * speed, straight: true}
    - {do: strike, kind: melee, target: 1, rules: &pouncing [{rule: modifier, to: attack, value: -6}]}
    - {do: strike, kind: melee, target: 2, rules: *pouncing}
sightless: {passive: true, sheet: {immunities: [visual, blinded, dazzled]}}
solar-adaptation: {passive: true, left: its immunity to a star's heat and radiation is by hand}
spaceflight: {passive: true}
stellar-alignment:
  passive: true
  left: after a zenith power it counts as unattuned until its next turn
  rules:
    - rule: trigger
      events: [starts-turn]
      when: encounter
      operations:
        - do: if
          test: self:photon-mode and self:graviton-mode
          then: [{do: count, counter: attunement, by: 1, most: 3}]
          else:
            - {do: let, name: wait, value: 1d3}
            - {do: count, counter: attunement, by: "(4 if self:aligned else 3) - wait - counter:attunement"}
            - {do: effect, name: aligned, label: Stellar alignment, ends_on: [encounter]}
            - {do: effect, name: photon-mode, label: Photon mode, ends_on: [encounter]}
            - {do: effect, name: graviton-mode, label: Graviton mode, ends_on: [encounter]}
swallow-whole: {passive: true, left: no attack names it; it is by hand}
swarm-attack:
  passive: true
  sheet: {traits: [swarm]}
  rules:
    - rule: trigger
      events: [ends-turn]
      operations:
        - {do: each, to: self, of: others, within: 0, together: true, operations: [{do: damage, damage: <damage>}]}
swarm-defenses:
  passive: true
  left: the GM waives single-target spells and abilities
  sheet: {traits: [swarm], vulnerabilities: [area-damage, blast]}
  rules:
    - rule: defense
      kind: resistance
      type: all
      value: 10000
      when: against:strike and not (against:blast or against:line or against:automatic)
telepathy: {passive: true}
trample:
  takes: full
  left: a creature that makes an attack of opportunity gets no save
  operations:
    - {do: move, over: true}
    - do: each
      of: passed
      fits: target.size < size
      together: true
      operations: [{do: save, stat: reflex, dc: <dc>, basic: true, damage: <damage>}]
troop-attack:
  passive: true
  left: it reaches 5 feet; its attacks of opportunity are by hand
  rules:
    - rule: trigger
      events: [ends-turn]
      operations:
        - {do: each, to: self, of: others, within: 5, together: true, operations: [{do: damage, damage: <damage>}]}
truespeech: {passive: true}
unflankable: {passive: true, rules: [{rule: ignore, what: flanking}]}
unliving: {passive: true, sheet: {traits: [unliving], immunities: [suffocating]}}
void-adaptation: {passive: true, sheet: {immunities: [suffocating]}}
water-breathing: {passive: true}

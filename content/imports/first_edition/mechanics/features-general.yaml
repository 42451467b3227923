# Feats and species traits. With `modifiers`, the file's own modifiers are all that there is to it. If they are
# `needed`, a file that has none is listed.
ability-score-increase: &optional {passive: true, modifiers: true}
skilled: *optional
weapon-specialization: *optional
extra-resolve: &stated {passive: true, modifiers: needed}
channel-skill: *stated
techlore: *stated
weapon-focus: *stated
enhanced-senses-drone:
  <<: *stated
  rules: [{rule: sense, sense: low-light vision}, {rule: sense, sense: darkvision 60}]
great-fortitude: *stated
improved-initiative: *stated
iron-will: *stated
lightning-reflexes: *stated
natural-grace: *stated
historian: *stated
scrounger: *stated
armor-savant: *stated
operatives-edge: *stated
bypass: *stated
rapid-response: *stated
toughness: {passive: true, modifiers: needed, left: its bonus against hardships is by hand}
# These only say that a choice was made, or that the sheet has something.
artificial-intelligence: &heading {passive: true}
bonus-feat: *heading
camera: *heading
combat-feat: *heading
connection: *heading
envoy-improvisation: *heading
exceptional-vision: *heading
fighting-style: *heading
four-armed: *heading
gear-boost: *heading
lashunta-magic: *heading
limited-telepathy: *heading
magic-hack: *heading
mechanic-trick: *heading
operative-exploit: *heading
paradigm-shift: *heading
primary-style-technique: *heading
skill-adept: *heading
skill-unit: *heading
specialization: *heading
spells: *heading
stellar-revelation: *heading
theorem: *heading
vanguard-discipline: *heading
weapon-mount: *heading

bodyguard:
  passive: true
  rules:
    - rule: trigger
      events: [is-attacked]
      who: ally
      within: 5
      when: not target:itself
      offer: reaction
      operations:
        - do: effect
          lasts: this-turn
          rules:
            - {rule: modifier, to: ac, type: circumstance, value: 2}
            - {rule: trigger, events: [is-missed, is-damaged], aim: self, operations: [{do: lose, name: bodyguard}]}
        - {do: effect, to: self, name: guarding, lasts: source-turn-start, rules: [{rule: modifier, to: ac, value: -2}]}
cleave:
  creatures: true
  takes: standard
  targets: 2
  left: the table checks that the second foe is beside the first
  operations:
    - {do: effect, to: self, lasts: source-turn-start, rules: [{rule: modifier, to: ac, value: -2}]}
    - {do: strike, kind: melee, target: 1}
    - {do: strike, kind: melee, target: 2, when: hits > 0 and targets > 1}
combat-casting:
  passive: true
  rules:
    - rule: trigger
      events: [casts]
      when: encounter
      operations:
        - do: effect
          lasts: this-turn
          rules:
            - {rule: modifier, to: [ac, saves], value: 2, when: "against:reaction"}
            - {rule: trigger, events: [moves, shoots], aim: self, operations: [{do: lose, name: combat-casting}]}
constructed:
  passive: true
  left: effects that name constructs are by hand
  sheet: {immunities: [suffocating]}
  rules:
    - rule: modifier
      to: saves
      type: racial
      value: 2
      when: against:disease or against:mental or against:poison or against:asleep
deadly-aim:
  passive: true
  rules:
    - {rule: toggle, name: deadly-aim, label: Deadly Aim}
    - {rule: modifier, to: attack, value: -2, when: &aiming "toggle:deadly-aim and strike and not reaction"}
    - {rule: modifier, to: strike-damage, value: "max(1, base-attack // 2)", when: *aiming}
fearless:
  passive: true
  rules: [{rule: modifier, to: saves, type: racial, value: 2, when: "against:fear"}]
improved-combat-maneuver:
  passive: true
  rules: [{rule: modifier, to: attack, value: 4, when: <choice>}]
improved-feint:
  takes: move
  targets: 1
  operations: [{do: use, action: feint}]
kip-up:
  takes: swift
  requirements: [{that: "self:prone", otherwise: $self is not prone.}]
  operations: [{do: lose, to: self, name: prone}]
mobility:
  creatures: true
  passive: true
  rules:
    - rule: trigger
      events: [moves]
      when: encounter
      operations:
        - do: effect
          lasts: this-turn
          rules:
            - {rule: modifier, to: ac, value: 4, when: "against:reaction"}
            - {rule: trigger, events: [shoots, casts], aim: self, operations: [{do: lose, name: mobility}]}
multi-weapon-fighting:
  passive: true
  rules: [{rule: adjust, to: attack, of: [full-attack], value: old + 1, when: light-weapons == 2}]
spell-focus:
  passive: true
  rules: [{rule: modifier, to: spell-dc, value: 3 if level >= 17 else 2 if level >= 11 else 1, when: not spell-like}]
spell-penetration:
  passive: true
  rules: [{rule: modifier, to: caster-level, value: 2}]
spellbane:
  passive: true
  rules: [{rule: modifier, to: saves, type: insight, value: 2, when: "against:spell"}]

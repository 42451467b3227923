# The universal creature rules that fewer creatures have.
alien-presence:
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
      failure: [{do: let, name: span, value: <rounds>}, {do: gain, condition: <condition>, lasts: (span) rounds}]
    - {do: immune, lasts: 1 day}
change-shape: {passive: true, left: "its new size, senses and bonus to Disguise are by hand"}
create-darkness:
  takes: standard
  area: {emanation: 20}
  operations: [{do: zone, lasts: "(max(1, cr)) minutes", darkness: plain}]
crush:
  takes: free
  once_per: turn
  range: touch
  targets: 9
  left: use it as a flight or a jump ends beside its targets; the GM moves it onto them, and moves aside those who save
  requirements: [{that: target.size <= size - 3, otherwise: $target is too large to crush.}]
  operations:
    - do: save
      stat: reflex
      dc: <dc>
      basic: true
      damage: <damage>
      failure: [{do: gain, condition: prone}, {do: gain, condition: pinned, held: true}]
detect-alignment: {passive: true}
energy-drain: {passive: true, left: no attack names it; it is by hand}
integrated-weapons: {passive: true}
limited-plant-benefits:
  passive: true
  rules:
    - rule: modifier
      to: saves
      type: racial
      value: 2
      when: against:mental or against:paralyzed or against:poison or against:polymorph or against:asleep or against:stunned
radioactive:
  passive: true
  left: the GM is asked as a creature's turn starts near it; armour's protection and the weaker outer ring are by hand
  rules:
    - rule: trigger
      events: [starts-turn]
      who: anyone
      within: <feet>
      when: target:living
      traits: [poison]
      operations:
        - do: by-hand
          text: It is exposed to radiation, unless its armour keeps that out.
          buttons: [{do: afflict, affliction: {name: Radiation, save: fortitude, dc: <dc>, track: constitution, frequency: 1 round}}]
see-in-darkness: {passive: true, sheet: {senses: [greater darkvision]}}
spider-climb: {passive: true, rules: [{rule: speed, mode: climb, feet: 20}]}
swarm-mind:
  passive: true
  left: what one of the Swarm notices is shared by hand
  rules:
    - rule: aura
      feet: 30
      affects: other-allies
      rules:
        - rule: trigger
          events: [saves]
          aim: self
          when: mental and has:swarm-mind
          once_per: round
          operations: [{do: effect, lasts: this-turn, ends_on: [checking], rules: [{rule: roll-twice, to: saves}]}]
tracking: {passive: true}
troop-defenses:
  passive: true
  left: the GM waives spells and abilities that have a number of targets
  sheet: {traits: [troop], vulnerabilities: [area-damage, blast]}
  rules:
    - rule: trigger
      events: [is-damaged]
      when: strike and not (blast or line or automatic-fire or area-damage)
      operations: [{do: prevent, amount: amount - amount // 2}]
whirlwind: &whirlwind
  takes: standard
  once_per: day
  times: <uses>
  left: its size, and picking up and carrying creatures, are by hand
  operations:
    - do: effect
      to: self
      lasts: "(max(1, cr // 2)) rounds"
      rules:
        - {rule: no-strike}
        - {rule: ignore, what: movement-reactions}
        - rule: activity
          id: sweep-over
          ability:
            name: Sweep over
            takes: move
            operations:
              - {do: move, over: true}
              - do: each
                of: passed
                operations:
                  - {do: save, stat: fortitude, dc: <dc>, damage: <damage>}
                  - {do: by-hand, text: "If it is wholly covered, it is picked up unless it makes a Reflex save.", buttons: [{do: save, stat: reflex, dc: <dc>}]}
vortex: *whirlwind

# The Core Rulebook's spells of the first levels that take more than a roll and a result.
bestow-curse:
  rank: 3
  range: touch
  traits: [curse, unprovoking]
  operations:
    - {do: choose, name: curse, options: [penalty, hesitation], question: Which curse?}
    - do: save
      stat: will
      failure:
        - {do: effect, when: "chose:penalty", rules: [{rule: modifier, to: [ability-checks, attack, saves, skills], value: -4}]}
        - do: effect
          when: chose:hesitation
          rules:
            - rule: trigger
              events: [starts-turn]
              operations:
                - {do: let, name: chance, value: 1d100}
                - {do: effect, when: chance <= 50, name: hesitating, label: Hesitating, lasts: this-turn, rules: [{rule: forbid, actions: [acting]}]}
charm-monster:
  rank: 3
  traits: [close-range, mental]
  targets: 1
  left: the GM plays the friendship, and ends it if the caster's allies threaten the target
  requirements: &living [{that: "target:living", otherwise: $target is not a living creature.}]
  operations:
    - do: save
      stat: will
      rules: [{rule: modifier, to: will, value: 5, when: encounter}]
      failure: [{do: effect, lasts: (caster-level) days, ends_on: [wronged]}]
command-undead:
  rank: 2
  traits: [close-range]
  targets: 1
  left: the GM plays its obedience, and ends it if the caster's allies threaten the target
  requirements: [{that: "target:undead", otherwise: $target is not undead.}]
  operations:
    - do: if
      test: target:mindless
      then: &commanded
        - {do: effect, lasts: (caster-level) days, ends_on: [wronged], rules: [{rule: forbid, actions: [hostility-to-source]}]}
      else: [{do: save, stat: will, failure: *commanded}]
deep-slumber:
  rank: 3
  takes: full
  area: {burst: 10}
  traits: [close-range, mental, sleep]
  left: it reaches creatures of CR 8 or lower; if their CRs add up to more than 8, the GM wakes those with the highest
  operations:
    - do: save
      when: target:living and not target:unconscious and target.cr <= 8
      stat: will
      failure: [{do: gain, condition: asleep, lasts: (caster-level) minutes}]
discharge:
  rank: 3
  traits: [medium-range, unresisted, works-on-objects]
  targets: 1
  left: it staggers a technological construct; barring its energy attacks, and draining an item, are by hand
  operations:
    - do: if
      test: target:construct and target:technological
      then:
        - do: save
          stat: fortitude
          failure:
            - {do: let, name: span, value: 1d4}
            - do: effect
              lasts: (span) rounds
              conditions: {staggered: 1}
              rules:
                - {rule: trigger, events: [ends-turn], aim: self, traits: [works-on-objects], operations: [{do: save, stat: fortitude, success: [{do: lose, name: discharge}]}]}
      else: [{do: by-hand, text: One of its charged items loses all its charges unless it makes a Fortitude save.}]
displacement:
  rank: 3
  range: touch
  traits: [harmless]
  left: the GM waives it for an attacker with true seeing, blindsense or blindsight
  operations:
    - do: effect
      lasts: (caster-level) rounds
      rules:
        - rule: trigger
          events: [is-hit]
          aim: self
          operations:
            - {do: let, name: chance, value: 1d100}
            - do: effect
              when: chance <= 50
              name: elsewhere
              label: Not where it seems
              lasts: this-turn
              rules:
                - {rule: degree, to: ac, change: {critical-success: failure, success: failure}}
                - {rule: trigger, events: [is-missed], aim: self, operations: [{do: lose, name: elsewhere}]}
entropic-grasp:
  rank: 3
  range: touch
  traits: [unprovoking, unresisted, works-on-objects]
  left: it harms a construct; spoiling armour, sundering and destroying objects are by hand
  operations:
    - &grasp
      do: attack
      modifier: <melee>
      against: eac
      success:
        - {do: save, when: "target:construct", stat: fortitude, damage: 6d12}
        - {do: save, when: "target:armored and not target:construct", stat: fortitude, failure: [{do: by-hand, text: Its armour gives 3 less to EAC and KAC.}]}
    - do: effect
      to: self
      lasts: (caster-level) rounds
      rules: [{rule: activity, id: grasp-again, ability: {name: Entropic touch, takes: standard, range: touch, traits: [works-on-objects], operations: [*grasp]}}]
hurl-forcedisk:
  rank: 2
  traits: [medium-range, force]
  targets: 5
  left: the table checks that each target is within 15 feet of the last
  operations:
    - {do: let, name: discs, value: "3"}
    - do: each
      operations:
        - {do: attack, modifier: <ranged>, against: eac, damage: (discs)d6 force}
        - {do: let, name: discs, value: "2"}
irradiate:
  rank: 3
  area: {burst: 10}
  traits: [medium-range, unresisted, poison]
  left: its save is rolled; armour's protection, the weaker radiation around it, and radiation sickness are by hand
  operations:
    - do: save
      when: target:living
      stat: fortitude
      failure: [{do: by-hand, text: "Unless its armour keeps out radiation of this strength, it goes one step down the Constitution poison track."}]
mirror-image:
  rank: 2
  targets: 0
  traits: [unresisted]
  left: the GM waives it for an attacker that is blind or has blindsight, and takes off an image for a miss chance
  operations:
    - {do: let, name: made, value: 1d4}
    - do: effect
      lasts: (caster-level) minutes
      values: {images: made}
      rules:
        - rule: trigger
          events: [is-hit]
          aim: self
          operations:
            - {do: let, name: face, value: 1d(images + 1)}
            - do: effect
              when: face > 1
              name: image-struck
              label: An image is struck
              lasts: this-turn
              rules: [{rule: degree, to: ac, change: {critical-success: failure, success: failure}}]
        - rule: trigger
          events: [has-rolled]
          who: anyone
          aim: other
          when: attack and target:itself and failure and amount <= 5 and not self:image-struck
          operations: [{do: effect, name: image-struck, label: An image is struck, lasts: this-turn}]
        - rule: trigger
          events: [is-missed]
          aim: self
          when: self:image-struck
          operations:
            - {do: note, text: An image is destroyed.}
            - {do: lose, name: image-struck}
            - {do: count, counter: images, by: -1}
            - {do: lose, name: mirror-image, when: images <= 0}
psychokinetic-strangulation:
  rank: 3
  traits: [close-range]
  targets: 1
  requirements: *living
  left: holding its breath, and losing concentration, are by hand
  operations:
    - &strangle
      do: save
      stat: fortitude
      basic: true
      damage: 3d8 bludgeoning
      failure: [{do: effect, name: strangled, label: Strangled, lasts: source-turn-start, rules: [{rule: forbid, actions: [move]}]}]
    - {do: effect, to: self, lasts: sustained, on_sustain: [*strangle], sustain_once: true}
restoration-lesser: &lesser-restoration
  rank: 2
  takes: full
  range: touch
  traits: [harmless]
  left: dispelling a magical loss of ability, and the limit of one rest from fatigue a day, are by hand
  operations:
    - {do: choose, name: ability, options: [strength, dexterity, constitution, intelligence, wisdom, charisma]}
    - {do: let, name: mended, value: 1d4}
    - {do: change, condition: $ability-damage, by: 0 - mended}
    - do: if
      test: target:exhausted
      then: [{do: lose, name: exhausted}, {do: gain, condition: fatigued}]
      else: [{do: lose, name: fatigued}]
lesser-restoration: *lesser-restoration
suggestion:
  rank: 3
  traits: [close-range, mental, linguistic]
  targets: 1
  requirements: *living
  left: the GM plays what is suggested
  operations: [{do: save, stat: will, failure: [{do: effect, lasts: (caster-level) hours}]}]
wisp-ally:
  rank: 1
  traits: [close-range, unresisted]
  targets: 1
  left: it harries the foe that it is cast on; covering fire, its light, and moving it to another are by hand
  operations:
    - &harry {do: effect, name: harried-by-a-wisp, label: Harried by a wisp, lasts: 1 round, ends_on: [exploited], rules: [{rule: modifier, to: ac, value: -2}]}
    - do: effect
      lasts: (caster-level) rounds
      rules: [{rule: trigger, events: [starts-turn], who: marked, aim: self, operations: [*harry]}]

# Grenades, by the name of their family. An entry's fields join the weapon's, and its `explosion` takes the place of the
# usual Reflex save. `<mark>` is the model's number, `<level>` its item level, and `<damage>` what its file gives.
concussion-grenade:
  left: a flying creature's descent is by hand
  on_hit: {conditions: {prone: true}}
darkwater-grenade:
  left: wind, magical light, and darkvision within 5 feet are by hand
  explosion: [{do: zone, name: darkwater, lasts: 10 minutes, darkness: plain, conceals: inside}]
decoupler-grenade:
  left: the cloud conceals for a minute and its save is rolled; corrosion, inhaling it, and dispersing it are by hand
  explosion:
    - do: zone
      name: nanite-cloud
      lasts: 1 minute
      conceals: inside
      acts_on: [starting]
      operations: [{do: save, stat: fortitude, dc: 10 + <level> // 2, failure: [{do: by-hand, text: It corrodes.}]}]
defoliant-grenade:
  left: clearing vegetation is by hand
  explosion: [{do: save, when: "target:plant", stat: reflex, basic: true, damage: <damage>}]
foam-grenade:
  explosion: [{do: lose, name: burning}, {do: lose, name: persistent acid}]
gravity-grenade:
  left: loose objects are moved by hand
  explosion: [{do: save, stat: fortitude, failure: [{do: push, way: inward, feet: 5 * <mark>}]}]
holy-water-grenade:
  explosion:
    - {do: save, when: "target:undead or (target:outsider and target:evil)", stat: reflex, basic: true, damage: <damage>}
mindspike-grenade:
  left: a telepathic creature's lower CR is by hand
  explosion:
    - {do: change-traits, gains: [mental]}
    - do: save
      stat: will
      basic: true
      damage: <damage>
      failure:
        - {do: gain, condition: dazed, lasts: 1 round, when: target.cr <= <level>}
        - {do: gain, condition: staggered, lasts: 1 round, when: target.cr > <level>}
necro-grenade:
  left: what it does for undead is by hand
  explosion:
    - {do: save, when: "target:living", stat: reflex, basic: true, damage: <damage>}
    - {do: by-hand, when: "target:undead", text: The grenade's negative energy mends the undead.}
panic-grenade:
  explosion:
    - {do: change-traits, gains: [mental]}
    - {do: save, stat: will, failure: [{do: gain, condition: confused, lasts: <mark> rounds}]}
pheromone-grenade:
  left: a day's immunity after a successful save is by hand
  explosion:
    - {do: change-traits, gains: [mental, inhaled]}
    - {do: save, stat: will, failure: [{do: gain, condition: fascinated, lasts: <mark> rounds}]}
pulse-grenade:
  left: a construct that it brings to 0 Hit Points can be repaired
  explosion:
    - {do: save, when: "target:construct and target:technological", stat: reflex, basic: true, damage: <damage>}
smoke-grenade:
  explosion:
    - {do: change-traits, gains: [inhaled]}
    - do: zone
      name: smoke
      lasts: 1 minute
      conceals: inside
      acts_on: [starting]
      operations:
        - do: save
          when: target:living and not target:armored
          stat: fortitude
          dc: 15 + target.counter:breaths-of-smoke
          success: &breathes
            - {do: count, counter: breaths-of-smoke, by: 1}
            - do: effect
              when: not target:smoke-in-its-lungs
              name: smoke-in-its-lungs
              label: Smoke in its lungs
              lasts: 1 minute
              on_end: [{do: count, counter: breaths-of-smoke, by: 0 - target.counter:breaths-of-smoke}]
          failure:
            - {do: if, test: "target:coughing", then: [{do: change-traits, gains: [nonlethal]}, {do: damage, damage: 1d6}]}
            - {do: effect, name: choking, label: Choking, lasts: this-turn, rules: [{rule: forbid, actions: [acting]}]}
            - {do: effect, name: coughing, label: Coughing, lasts: target-turn-end}
            - {do: each, operations: *breathes}
web-grenade:
  explosion:
    - {do: let, name: span, value: (1 if <mark> == 1 else 2)d4}
    - {do: zone, name: webbing, difficult: true, lasts: (span if <mark> < 3 else 10) rounds}

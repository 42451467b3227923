# More ancestry feats. See features.yaml for the fields.
affliction-resistance:
  ability:
    passive: true
    rules:
      - {rule: modifier, to: saves, type: circumstance, value: 1, when: &afflicted against:disease or against:poison}
      - &shrugs-off {rule: degree, to: saves, change: {success: critical-success}, when: *afflicted}
      - &doubly
        if_has: >-
          anvils-hardness battle-hardened chemical-hardiness juggernaut kinetic-durability lead-constitution
          mortality-reforged rogue-resilience sacred-body twin-juggernauts wardens-endurance
        rule: degree
        to: fortitude
        change: {critical-failure: failure}
        when: *afflicted
cantorian-reinforcement: {ability: {passive: true, rules: [*shrugs-off, *doubly]}}
lab-rat:
  ability: {passive: true, rules: [{rule: modifier, to: saves, type: circumstance, value: 1, when: *afflicted}, *shrugs-off]}
well-groomed:
  ability:
    passive: true
    rules:
      - {rule: modifier, to: saves, type: circumstance, value: 2, when: against:disease}
      - {<<: *shrugs-off, when: against:disease}
      - {<<: *doubly, when: against:disease}
called:
  ability:
    passive: true
    rules:
      - {rule: modifier, to: will, type: circumstance, value: 1, when: against:mental}
      - {<<: *shrugs-off, when: against:mental and against:controlled}
ancestral-suspicion:
  ability:
    passive: true
    rules:
      - {rule: modifier, to: saves, type: circumstance, value: 2, when: against:controlled}
      - {<<: *shrugs-off, when: against:controlled}
      - {rule: modifier, to: perception, type: circumstance, value: 2, when: sense-motive and target:controlled}
undaunted:
  ability:
    passive: true
    rules: [{rule: modifier, to: saves, type: circumstance, value: 1, when: against:emotion}, {<<: *shrugs-off, when: against:emotion}]
animal-elocutionist:
  ability: {passive: true, rules: [{rule: modifier, to: skills, type: circumstance, value: 1, when: make-an-impression and target:animal}]}
cat-nap:
  ability:
    traits: [concentrate, exploration]
    once_per: hour
    targets: 0
    requirements: [{that: not encounter, otherwise: That takes 10 minutes.}]
    operations: [{do: wait, time: 10 minutes}, {do: effect, lasts: 1 hour, temp_hp: level}]
deliberate-death:
  ability:
    trigger: {events: [would-drop], who: self, aim: other}
    once_per: day
    operations: [{do: strike, kind: melee}]
defy-death: {ability: {passive: true, rules: [{rule: modifier, to: recovery, value: 1}]}}
envenom-fangs:
  ability:
    once_per: hour
    targets: 0
    operations:
      - do: effect
        lasts: source-turn-end
        rules:
          - {rule: damage, damage: 1d6 persistent poison, when: &bite unarmed and piercing}
          - {rule: trigger, events: [hits], aim: self, when: *bite, operations: [{do: lose, name: envenom-fangs}]}
left-hand-blood:
  ability:
    once_per: hour
    targets: 0
    operations:
      - {do: damage, damage: 1 slashing}
      - {do: choose, name: blade, among: weapons, question: Which weapon?}
      - do: effect
        lasts: source-turn-end
        rules:
          - {rule: damage, damage: 1d4 persistent poison, when: chosen-weapon}
          - {rule: trigger, events: [hits], aim: self, when: chosen-weapon, operations: [{do: lose, name: left-hand-blood}]}
leech-clip:
  ability:
    actions: 2
    targets: 1
    operations:
      - do: strike
        kind: melee
        fits: group:flail
        success: [{do: effect, lasts: 1 round, rules: [{rule: modifier, to: land-speed, type: status, value: -10}]}]
        critical_success: [{do: effect, lasts: 1 round, rules: [{rule: modifier, to: land-speed, type: status, value: -15}]}]
ghost-hunter:
  ability:
    passive: true
    rules:
      - {rule: alter-strike, traits: [ghost-touch], when: target:incorporeal and magical}
      - {rule: alter-strike, traits: [magical], when: target:incorporeal}
rock-runner:
  ability:
    passive: true
    rules:
      - {rule: toggle, name: on-stone, label: The rough ground is of stone or earth}
      - {rule: ignore, what: difficult-terrain, when: toggle:on-stone}
      - {rule: degree, to: acrobatics, change: {success: critical-success}, when: balance and toggle:on-stone}
jungle-strider:
  ability:
    passive: true
    rules:
      - {rule: toggle, name: in-a-forest, label: In a forest or a jungle}
      - {rule: ignore, what: difficult-terrain, when: toggle:in-a-forest}
      - {rule: degree, to: acrobatics, change: {success: critical-success}, when: balance and toggle:in-a-forest}
sure-feet:
  ability: {passive: true, rules: [{rule: degree, to: [acrobatics, athletics], change: {success: critical-success}, when: balance or climb}]}
brine-may:
  ability: {passive: true, rules: [{rule: degree, to: athletics, change: {success: critical-success}, when: swim}]}
scamper:
  ability:
    targets: 0
    requirements: [{that: adjacent-enemies > 0, otherwise: No enemy is beside $self.}]
    operations:
      - do: effect
        lasts: this-turn
        rules:
          - {rule: modifier, to: land-speed, type: status, value: 5}
          - {rule: modifier, to: ac, type: circumstance, value: 2, when: against:provoked}
      - {do: move, ending: adjacent-enemies == 0}
      - {do: lose, name: scamper}
undead-slayer:
  ability:
    passive: true
    rules: [{rule: modifier, to: strike-damage, type: circumstance, value: dice * (2 if target:vampire else 1), when: target:undead}]
terrifying-croak:
  ability:
    range: 30
    targets: 1
    operations: [{do: use, action: demoralize, success: [{do: effect, lasts: 1 round, rules: [{rule: ignore, what: calming}]}]}]
winglets:
  ability:
    passive: true
    rules:
      - {rule: modifier, to: move-distance, type: circumstance, value: 5, when: leap}
      - {rule: modifier, to: jump-distance, value: 10}
      - {rule: ignore, what: run-up}
harmlessly-cute:
  ability: {passive: true, rules: [{rule: modifier, to: initiative, type: circumstance, value: 1, when: deception}]}
haughty-obstinacy:  # nobody rolls to Coerce a player's character
  ability: {passive: true, rules: [{<<: *shrugs-off, when: against:mental and against:controlled}]}

# Features that improve the result of a save. See features.yaml for the fields.
agile-mind: &agile-mind
  ability:
    passive: true
    rules:
      - {rule: degree, to: will, change: {success: critical-success}}
anvils-hardness: &anvils-hardness
  ability:
    passive: true
    rules:
      - {rule: degree, to: fortitude, change: {success: critical-success}}
assured-evasion: &assured-evasion
  ability:
    passive: true
    rules:
      - {rule: degree, to: reflex, change: {critical-failure: failure}}
      - {rule: ignore, what: half-of-failed-saves, when: reflex}
battle-hardened: *anvils-hardness
battlefield-intuition: &battlefield-intuition
  ability:
    passive: true
    rules:
      - {rule: degree, to: reflex, change: {success: critical-success}}
blast-dodger: *battlefield-intuition
chemical-hardiness: *anvils-hardness
churning-mind: *agile-mind
commanding-will: *agile-mind
confident-evasion: *battlefield-intuition
divine-will: *agile-mind
dogged-will: *agile-mind
evasion: *battlefield-intuition
evasive-reflexes: *battlefield-intuition
explosion-dodger: *battlefield-intuition
fifth-doctrine-warpriest: *anvils-hardness
greater-dogged-will: &greater-dogged-will
  ability:
    passive: true
    rules:
      - {rule: degree, to: will, change: {critical-failure: failure}}
      - {rule: ignore, what: half-of-failed-saves, when: will}
greater-juggernaut: &greater-juggernaut
  ability:
    passive: true
    rules:
      - {rule: degree, to: fortitude, change: {critical-failure: failure}}
      - {rule: ignore, what: half-of-failed-saves, when: fortitude}
greater-kinetic-durability: *greater-juggernaut
greater-mysterious-resolve: *greater-dogged-will
greater-natural-reflexes: *assured-evasion
greater-performers-heart: *greater-dogged-will
greater-resolve: &greater-resolve
  ability:
    passive: true
    rules:
      - {rule: degree, to: will, change: {success: critical-success, critical-failure: failure}}
      - {rule: ignore, what: half-of-failed-saves, when: will}
greater-rogue-reflexes: *assured-evasion
greater-unassailable-soul: *greater-resolve
indomitable-will: *agile-mind
juggernaut: *anvils-hardness
kinetic-durability: *anvils-hardness
kinetic-quickness: *battlefield-intuition
lead-constitution: *anvils-hardness
majestic-will: *agile-mind
master-of-mind-and-spirit: *agile-mind
mortality-reforged: *anvils-hardness
mysterious-resolve: *agile-mind
performers-heart: *agile-mind
prodigious-will: *agile-mind
reinforced-ego: *agile-mind
resolute-faith: *agile-mind
resolve: *agile-mind
rogue-resilience: *anvils-hardness
sacred-body: *anvils-hardness
savvy-reflexes: *battlefield-intuition
tempered-reflexes: *battlefield-intuition
unassailable-soul: *agile-mind
unyielding-resolve: *agile-mind
wardens-endurance: *anvils-hardness
wild-willpower: *agile-mind
will-of-the-pupil: *agile-mind
natural-reflexes: *battlefield-intuition
improved-evasion: *assured-evasion
third-path-to-perfection:
  ability:
    passive: true
    rules:  # the save that was chosen is the monk's only legendary one
      - {rule: degree, to: saves, change: {critical-failure: failure}, when: &perfected fortitude and proficiency:fortitude == 4 or reflex and proficiency:reflex == 4 or will and proficiency:will == 4}
      - {rule: ignore, what: half-of-failed-saves, when: *perfected}
twin-juggernauts: *anvils-hardness
shared-resolve: *agile-mind
fortress-of-will:
  ability:
    passive: true
    rules:
      - {rule: degree, to: will, change: {critical-failure: failure}}
      - {rule: ignore, what: half-of-failed-saves, when: will}
tough-as-nails: {<<: *anvils-hardness, game: sf2e}
unshakable-juggernaut: *greater-juggernaut
soldiers-resolution: *agile-mind
gravitas: {<<: *battlefield-intuition, game: sf2e}
stellar-partition:
  ability:
    passive: true
    rules:
      - {rule: degree, to: will, change: {success: critical-success}, when: against:mental or against:incapacitation}

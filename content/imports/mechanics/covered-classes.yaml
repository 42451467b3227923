# More passive features whose whole text is already on a character's sheet. See covered.yaml.

# Each only asks for a choice, and what was chosen is a feature of its own.
bloodline: {}
cause: {}
gates-threshold: {}
second-gates-threshold: {}
third-gates-threshold: {}
fourth-gates-threshold: {}
druidic-order: {}
gunslingers-way: {}
hunters-edge: {}
hybrid-study: {}
instinct: {}
methodology: {}
muses: {}
mystery: {}
patron: {}
research-field: {}
rogues-racket: {}
root-epithet: {}
swashbucklers-style: {}

# Each only grants skills, spells and other features.
animal-order: {}
conflux-spells: {}
devotion-spells: {}
link-spells: {}
bloodline-spells: {}
empiricism-methodology: {}
on-the-case: {}
tempest: {}

# It trains a skill, and the weather that it foretells is for the GM to say.
caretakers-intuition: {}

# The totals, the Strikes and the file's rule elements hold all that these say.
canny-acumen: {}
deific-weapon: {}
expert-protections: {}
simple-weapon-expertise: {}
unbreakable-mastery: {}
fleet: {}
healing-hands: {}
humble-strikes: {}
incredible-movement: {}
mystic-strikes: {}
ruffian: {}
sharp-beak: {}
slingers-precision: {}
witchs-armaments: {}
untrained-improvisation: {}

# The rest of each lifts a hindrance that the referee does not impose.
combat-climber: {}
guardians-armor: {}
guardians-techniques: {}

# Each raises a rank that is in the totals, and any more that it does is in the file's rule elements.
adamantine-strikes: {}
expert-spellcaster: {}
fighter-weapon-mastery: {}
graceful-legend: {}
graceful-mastery: {}
legendary-spellcaster: {}
light-armor-expertise: {}
light-armor-mastery: {}
master-spellcaster: {}
medium-armor-expertise: {}
medium-armor-mastery: {}
metal-strikes: {}
path-to-perfection: {}
raging-resistance: {}
second-path-to-perfection: {}
weapon-expertise: {}
weapon-mastery: {}

armor-expertise: {}
armor-mastery: {}
final-doctrine: {}
wizard-weapon-expertise: {}

# What each gives is a feature, an action, a spell or a rank of its own, and the rest of its text describes it.
ancestors: {}
battle: {}
bones: {}
cosmos: {}
flames: {}
life: {}
lore: {}
blessing-of-the-devoted: {}
dominion-epithet: {}
emotional-acceptance: {}
wandering-reverie: {}
amulet: {}
bell: {}
chalice: {}
lantern: {}
mirror: {}
regalia: {}
tome: {}
wand: {}
initiate-benefit-amulet: {}
initiate-benefit-bell: {}
initiate-benefit-chalice: {}
initiate-benefit-mirror: {}
initiate-benefit-weapon: {}
way-of-the-pistolero: {}
way-of-the-sniper: {}
wave-order: {}
zoophonia: {}
multifarious-muse: {}
advanced-weapon-training: {}
wild-winds-initiate: {}
third-apparition: {}
fourth-apparition: {}
multilingual: {}
barbarian-dedication: {}
bard-dedication: {}
cleric-dedication: {}
druid-dedication: {}
investigator-dedication: {}
oracle-dedication: {}
sorcerer-dedication: {}
witch-dedication: {}
anchoring-roots: {}
aquatic-adaptation: {}
catfolk-lore: {}
ratfolk-lore: {}
clever-improviser: {}
divine-dragonblood: {}
runtsage: {}
slip-with-the-breeze: {}
gnome-polyglot: {}
crunch: {}
leshy-familiar: {}

# Backgrounds by genre, then by ID.
both:
  stretcher-bearer:
    text: You carried the wounded out, and learned what keeps them alive.
    boosts: [con, wis]
    proficiencies: {medicine: trained, warfare-lore: trained}
    feat: {from: steady-stitch}
  dockhand:
    text: You shifted other people's cargo, and heard what they said over it.
    boosts: [str, dex]
    proficiencies: {athletics: trained, freight-lore: trained}
    feat: {from: sure-grip}
space:
  signal-clerk:
    text: You sat a relay's night watch, sorting messages from noise.
    game: starfinder
    boosts: [int, wis]
    proficiencies: {computers: trained, relay-lore: trained}
    feat: {from: back-door}
fantasy:
  toll-keeper:
    text: You kept a bridge, and talked coin out of people with swords.
    game: pathfinder
    boosts: [cha, int]
    proficiencies: {diplomacy: trained, road-lore: trained}
    feat: {from: good-first-word}

# Ancestries by genre, then by ID.
both:
  wayfolk:
    text: Quick to settle and quicker to leave, they are found wherever a road or a route ends.
    hp: 8
    free_boosts: 2
    languages: [Common]
    free_languages: 1
    traits: [wayfolk, humanoid]
space:
  hullborn:
    text: Small, nimble people, raised in the dim crawlways of ships that never land.
    game: starfinder
    hp: 6
    size: small
    boosts: [dex, int]
    flaws: [str]
    senses: [low-light-vision]
    languages: [Common, Knock]
    traits: [hullborn, humanoid]
fantasy:
  cairnkin:
    text: Slow, broad hill people, whose skin hardens to slate as they age.
    game: pathfinder
    hp: 10
    speed: 20
    boosts: [con, str]
    flaws: [cha]
    senses: [darkvision]
    languages: [Common, Cairnish]
    traits: [cairnkin, humanoid]

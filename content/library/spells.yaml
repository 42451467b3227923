both:
  spark:
    text: A snap of current leaps to one or two creatures.
    traits: [cantrip, concentrate, manipulate, electricity]
    range: 30
    targets: 2
    save: reflex
    basic: true
    damage: 2d4 electricity
    heighten: {damage: 1d4}
  borrowed-wings:
    text: The creature that you touch can fly for 5 minutes.
    rank: 4
    traits: [concentrate, manipulate, morph]
    range: touch
    targets: 1
    lasts: 5 minutes
    form: winged
    needs: {forms: {winged: {speeds: {fly: 30}}}}

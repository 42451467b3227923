fantasy:
  longsword:
    text: A straight blade for one hand.
    price: 1 gp
    bulk: 1
    weapon: {damage: 1d8 slashing, category: martial, group: sword, traits: [versatile-p]}

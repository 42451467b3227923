fantasy:
  fen-adder:
    notes: Lies in the reeds until it is stepped on.
    level: 1
    traits: [animal]
    hp: 16
    ac: 16
    strikes:
      fangs: {attack: 8, damage: 1d6+1 piercing, on_hit: {affliction: {from: fen-adder-venom}}}

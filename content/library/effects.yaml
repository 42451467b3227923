both:
  heartened:
    text: +1 to attack rolls, and to saves against fear.
    lasts: 1 minute
    modifiers: [{to: attack, type: status, value: 1}, {to: saves, type: status, value: 1, when: ["against:fear"]}]

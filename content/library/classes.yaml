# Classes by genre, then by ID. A later feature's ability replaces an earlier one of the same ID.
both:
  linebreaker:
    text: You go first, in the heaviest armour, with any weapon that comes to hand.
    hp: 10
    key_attributes: [str, dex]
    free_skills: 3
    proficiencies: {perception: trained, fortitude: expert, reflex: expert, will: trained, athletics: trained, unarmed: trained, simple: trained, martial: trained, unarmored: trained, light: trained, medium: trained, heavy: trained, class: trained}
    features:
      - {name: Hold the line, text: You have Reactive Strike and Shield Block., reactions: [reactive-strike, shield-block]}
      - {level: 3, name: Settled nerves, proficiencies: {will: expert}}
      - {level: 5, name: Drilled arms, proficiencies: {unarmed: expert, simple: expert, martial: expert}}
      - {level: 7, name: Telling blows, weapon_specialization: 1, proficiencies: {perception: expert}}
      - {level: 9, name: Iron frame, proficiencies: {fortitude: master, class: expert}}
      - {level: 11, name: Worn-in armour, proficiencies: {unarmored: expert, light: expert, medium: expert, heavy: expert}}
      - {level: 13, name: Mastered arms, proficiencies: {unarmed: master, simple: master, martial: master}}
      - {level: 15, name: Crushing blows, weapon_specialization: 2, proficiencies: {reflex: master}}
      - {level: 17, name: Second hide, proficiencies: {unarmored: master, light: master, medium: master, heavy: master}}
      - {level: 19, name: Living rampart, proficiencies: {class: master}}
  resonant:
    text: You hear the note that everything hums, and cast spells by answering it.
    hp: 6
    key_attributes: [wis, cha]
    free_skills: 3
    proficiencies: {perception: trained, fortitude: trained, reflex: trained, will: expert, occultism: trained, unarmed: trained, simple: trained, unarmored: trained, light: trained, class: trained, spellcasting: trained}
    spellcasting: {tradition: occult, cantrips: 3, signature_level: 3}
    class_feats: [2, 4, 6, 8, 10, 12, 14, 16, 18, 20]
    features:
      - {name: Keynote, text: You have a focus spell that heals., spells: {steadying-hand: {from: steadying-hand}}}
      - {level: 3, name: Light on the beat, proficiencies: {reflex: expert}}
      - {level: 5, name: Deep breath, proficiencies: {fortitude: expert}}
      - {level: 7, name: True pitch, proficiencies: {spellcasting: expert}}
      - {level: 9, name: Inner quiet, proficiencies: {will: master}}
      - {level: 11, name: Open ear, proficiencies: {perception: expert, unarmed: expert, simple: expert}}
      - {level: 13, name: Braced stance, weapon_specialization: 1, proficiencies: {unarmored: expert, light: expert}}
      - {level: 15, name: Full voice, proficiencies: {spellcasting: master}}
      - {level: 19, name: The whole chord, proficiencies: {spellcasting: legendary}}
  prowler:
    text: You know many trades, and strike where nobody is looking.
    hp: 8
    key_attributes: [dex]
    free_skills: 5
    proficiencies: {perception: expert, fortitude: trained, reflex: expert, will: expert, stealth: trained, unarmed: trained, simple: trained, martial: trained, unarmored: trained, light: trained, class: trained}
    features:
      - name: Blind side
        text: Your Strikes deal 1d6 more to an off-guard target.
        abilities:
          blind-side: {name: Blind side, passive: true, extra_damage: [{damage: 1d6 precision, when: [strike, "target:off-guard"]}]}
      - level: 5
        name: Practised hand
        text: Blind side deals 2d6.
        proficiencies: {unarmed: expert, simple: expert, martial: expert}
        abilities:
          blind-side: {name: Blind side, passive: true, extra_damage: [{damage: 2d6 precision, when: [strike, "target:off-guard"]}]}
      - {level: 7, name: Never there, weapon_specialization: 1, proficiencies: {reflex: master, perception: master}}
      - {level: 9, name: Hard living, proficiencies: {fortitude: expert}}
      - level: 11
        name: Unerring hand
        text: Blind side deals 3d6.
        proficiencies: {class: expert}
        abilities:
          blind-side: {name: Blind side, passive: true, extra_damage: [{damage: 3d6 precision, when: [strike, "target:off-guard"]}]}
      - {level: 13, name: Old hand, proficiencies: {unarmed: master, simple: master, martial: master, unarmored: expert, light: expert}}
      - {level: 15, name: Cruel angles, weapon_specialization: 2}
      - {level: 17, name: Closed book, proficiencies: {will: master}}
      - {level: 19, name: Rumour only, proficiencies: {unarmored: master, light: master, class: master}}

# Feats whose rule elements do only a part of what they say. See features.yaml for the fields.
aurochs-headed:
  <<: &partial {keeps: [flatmodifier, adjustmodifier, activeeffectlike, grantitem, sense], ability: {passive: true}}
  by_hand: the penalty to the initiative of enemy orcs
avenger-dedication: {<<: *partial, by_hand: "using Religion to Coerce, Gather Information or Track"}
call-of-elysium: {<<: *partial, by_hand: the Speed of an ally who begins a turn beside you}
covet-hoard: {<<: *partial, by_hand: the bonus to a save for an item that you hold or carry}
deceptive-tactics: {<<: *partial, by_hand: using Warfare Lore to Create a Diversion or Feint}
emberkin: {<<: *partial, by_hand: "seeing through flames, fog and smoke that are not magical"}
forge-days-rest: {<<: *partial, by_hand: "that Fast Recovery takes 12 hours of rest, and going 20 hours without it"}
nocturnal-senses: {<<: *partial, by_hand: "that its darkvision needs low-light vision, and its scent needs scent"}
scout-dedication: {<<: *partial, by_hand: "Scouting while you Avoid Notice, and your allies' greater bonus"}
tattooed-historian-dedication: {<<: *partial, by_hand: the further uses of Storied Skin and the further invested tattoos}
unwavering-guide: {<<: *partial, by_hand: "your allies' greater bonus when you Scout, and the group's Hustle"}
green-empathy:
  ability:
    passive: true
    rules: [{rule: modifier, to: diplomacy, type: circumstance, value: 2, when: request and (target:plant or target:fungus)}]
psi-catastrophe:
  by_hand: shifting its damage to mental
  ability:
    actions: 2
    area: {emanation: 20}
    operations:
      - {do: save, stat: reflex, dc: spell-dc, basic: true, damage: (level)d6 bludgeoning}
      - {do: lose, to: self, name: unleash-psyche}
loremaster-dedication: {<<: *partial, by_hand: using Loremaster Lore to Recall Knowledge on any topic}

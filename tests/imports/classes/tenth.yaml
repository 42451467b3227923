Terrifying Howl Demoralizes every foe near:
  features: [Rage, Terrifying Howl]
  steps:
    - {act: rage}
    - {act: terrifying-howl, d20: [5, 5], expect: {foe.conditions.frightened: 1, far.conditions.frightened: 1, pal.conditions.frightened: null}}
Debilitating Shot slows, and Squad Tactics needs two allies:
  features: [Debilitating Shot, Squad Tactics]
  weapons: [bow]
  far: {at: [7, 5], side: party}
  steps:
    - {strike: fist, d20: [10], expect: {check.dc: 13}}
    - {act: debilitating-shot, target: foe, d20: [10], expect: {foe.conditions.slowed: 1}}
Twin Riposte answers a critical failure:
  features: [Twin Parry, Twin Riposte]
  weapons: [sword, knife]
  foe: {strikes: {club: {attack: 0, damage: 10 bludgeoning}}}
  steps:
    - start
    - {act: twin-parry}
    - end_turn
    - {strike: club, actor: foe, target: it, d20: [2]}
    - {answer: twin-riposte, choose: [strike], d20: [10], expect: {foe.hp: 94}}
Pride in Arms heartens the ally who felled a foe:
  features: [Pride in Arms]
  foe: {hp: 5}
  pal: {initiative: 50, attributes: {con: 3}}
  steps: [start, {strike: club, actor: pal, d20: [2]}, {answer: pride-in-arms, expect: {pal.temp_hp: 3}}]
Courageous Assault lets an ally Strike, and Healing Transformation heals a d6 a rank:
  features: [Courageous Assault, Healing Transformation]
  it:
    spell_dc: 20
    slots: {2: 1}
    spells:
      courageous-anthem: {rank: 1, actions: 1, targets: 0, traits: [cantrip], operations: [{do: note, text: La.}]}
      furry: {rank: 2, targets: 0, traits: [polymorph], operations: [{do: note, text: Fur.}]}
  steps:
    - {do: damage, target: it, damage: 10 slashing}
    - {act: healing-transformation}
    - {do: cast, actor: it, spell: furry, expect: {it.hp: 52}}
    - start
    - {act: courageous-assault, target: pal}
    - {do: cast, actor: it, spell: courageous-anthem}
    - {answer: courageous-assault, actor: pal, d20: [2], expect: {foe.hp: 90}}
Between the Scales adds a backstabber's damage:
  features: [Between the Scales]
  weapons: [knife]
  foe: {conditions: {off-guard: true}}
  steps: [{strike: knife, d20: [10], expect: {foe.hp: 93}}]

Shake It Off eases fright, and sickness even on a failure:
  features: [Rage, Shake It Off]
  steps:
    - {act: rage}
    - {do: gain, target: it, condition: frightened, value: 2}
    - {do: gain, target: it, condition: sickened, value: 4, dc: 20}
    - {act: shake-it-off, d20: [10], expect: {it.conditions.frightened: 1, it.conditions.sickened: 3}}
    - {act: shake-it-off, d20: [15], expect: {it.conditions.sickened: 1}}
Animal Skin, Raging Athlete and Thrash work only in a rage:
  features: [Rage, Animal Skin, Raging Athlete, Thrash]
  steps:
    - {act: leap, to: [5, 2], expect: {refused: too-far}}
    - {act: rage, expect: {it.ac: 22}}
    - {act: grapple, target: foe, d20: [5]}
    - {act: thrash, target: foe, d20: [15], expect: {foe.hp: 94}}  # Strength 4 and Rage 2
    - {act: high-jump, d20: [9], expect: {check.dc: 20, check.degree: success}}
    - {act: leap, to: [5, 2], expect: {it.at: [5, 2]}}
Spirits' Interference turns a ranged attack on a failed flat check:
  features: [Rage, "Spirits' Interference"]
  far: &archer {strikes: {bow: {attack: 20, damage: 10 piercing, range: 60}}}
  steps:
    - {act: rage}
    - {act: spirits-interference}
    - {strike: bow, actor: far, target: it, d20: [4], expect: {it.temp_hp: 7}}
    - {strike: bow, actor: far, target: it, d20: [5, 2], expect: {it.hp: 55}}
Mage Hunter stupefies only a foe that has cast a spell:
  features: [Rage, Mage Hunter]
  weapons: [sword]
  foe: {spell_dc: 15, spells: {hum: {rank: 1, traits: [cantrip], targets: 0, operations: [{do: note, text: Hum.}]}}}
  steps:
    - {act: rage}
    - {act: mage-hunter, target: foe, expect: {refused: cannot-act}}
    - {do: cast, actor: foe, spell: hum}
    - {act: mage-hunter, target: foe, d20: [10], expect: {foe.conditions.stupefied: 1}}
Dragon's Rage Breath deals a d6 for each level:
  features: [Rage, "Dragon's Rage Breath"]
  steps:
    - {act: rage}
    - {act: dragons-rage-breath, toward: [9, 5], choose: [fire], d20: [15, 15, 15], expect: {far.hp: 90}}
Devastator ignores 10 of a resistance to physical damage:
  features: [Devastator]
  weapons: [sword]
  foe: {resistances: [{type: physical, value: 12}]}
  steps: [{strike: sword, d20: [10], expect: {foe.hp: 96}}]
No Escape follows a foe once it has moved:
  features: [Rage, No Escape]
  far: {at: [15, 15]}
  steps:
    - start
    - {act: rage}
    - end_turn
    - {do: stride, actor: foe, to: [10, 5]}
    - {answer: no-escape, expect: {foe.at: [10, 5], it.at: [9, 5]}}
Cleave and Swipe need foes that stand together:
  features: [Rage, Cleave, Swipe]
  weapons: [sword]
  foe: {hp: 5}
  far: {at: [4, 5]}
  pal: {side: foes, pc: false}
  steps:
    - start
    - {act: swipe, targets: [foe, far], expect: {refused: cannot-act}}
    - {act: rage}
    - {strike: sword, d20: [10]}
    - {answer: cleave, choose: [pal], d20: [10], expect: {pal.hp: 92}}
Follow-up Assault needs a miss:
  features: [Rage, Follow-up Assault]
  weapons: [sword]
  steps:
    - start
    - {act: rage}
    - {act: follow-up-assault, target: foe, expect: {refused: cannot-act}}
    - {strike: sword, d20: [2]}
    - {act: follow-up-assault, target: foe, d20: [10], expect: {check.total: 17, foe.hp: 91}}  # −5, backswing, forceful
Guardian's Deflection is offered only when it would turn a hit:
  features: ["Guardian's Deflection"]
  weapons: [sword]
  foe: {strikes: {club: {attack: 0, damage: 10 bludgeoning}}}
  steps:
    - start
    - end_turn
    - {strike: club, actor: foe, target: pal, d20: [16]}
    - {answer: guardians-deflection, expect: {pal.hp: 100}}
Slam Down trips with a weapon in two hands, and Positioning Assault moves:
  features: [Slam Down, Positioning Assault]
  weapons: [maul]
  steps:
    - {act: slam-down, target: foe, d20: [10, 5], expect: {foe.conditions.prone: true}}
    - {act: positioning-assault, target: foe, to: [6, 4], d20: [10], expect: {foe.at: [6, 4]}}
Guarded Movement is only against what a move provokes:
  features: [Guarded Movement]
  foe: {reactions: [reactive-strike]}
  steps:
    - start
    - {do: stride, actor: it, to: [3, 5]}
    - {answer: reactive-strike, actor: foe, d20: [2], expect: {check.dc: 24}}
    - {do: stride, actor: it, to: [5, 5]}
    - end_turn
    - {strike: club, actor: foe, target: it, d20: [2], expect: {check.dc: 20}}
Mixed Maneuver makes two attempts at one penalty:
  features: [Mixed Maneuver]
  steps:
    - start
    - {act: mixed-maneuver, target: foe, choose: [trip, grapple], d20: [5, 5], expect: {check.total: 16, foe.conditions.prone: true, foe.conditions.grabbed: true}}
Stumbling Feint leaves the foe off-guard to both blows:
  features: [Flurry of Blows, Stumbling Stance, Stumbling Feint]
  steps:
    - start
    - {act: stumbling-stance}
    - {act: flurry-of-blows, target: foe}
    - {answer: stumbling-feint, d20: [5, 10, 10], expect: {check.dc: 13}}
    - {strike: stumbling-swing, d20: [10], expect: {check.dc: 15}}
Perfected Form makes the first Strike's die at least 10:
  features: [Perfected Form]
  steps:
    - start
    - {strike: fist, d20: [3], expect: {check.total: 21}}
    - {strike: fist, d20: [3], expect: {check.total: 10}}
Crane Stance lengthens a Leap and eases a Long Jump:
  features: [Crane Stance]
  steps:
    - start
    - {act: crane-stance}
    - {act: leap, to: [5, 2], expect: {it.at: [5, 2]}}
Gang Up flanks from any side, for the ally too:
  features: [Gang Up]
  weapons: [sword]
  steps:
    - {strike: sword, d20: [10], expect: {check.dc: 13}}
    - {strike: club, actor: pal, d20: [2], expect: {check.dc: 13}}
Mobility spares a Stride of half Speed, and not a Leap:
  features: [Mobility]
  foe: {reactions: [reactive-strike]}
  steps:
    - start
    - {do: stride, actor: it, to: [5, 4], expect: {prompts: []}}
    - {act: leap, to: [4, 4], expect: {prompts.0.actor: foe}}
Twin Distraction stupefies after two hits, and The Harder They Fall adds Sneak Attack:
  features: [Twin Feint, Twin Distraction, The Harder They Fall]
  weapons: [sword, knife]
  far: {at: [4, 5], conditions: {off-guard: true}}
  steps:
    - {act: twin-feint, target: foe, d20: [10, 10, 15], expect: {foe.conditions.stupefied: 1}}
    - {act: trip, target: far, d20: [15], override: hands, expect: {far.hp: 94}}  # 1d6 and 2d6
Sly Disarm may roll Thievery, and Overextending Feint spoils one attack:
  features: [Sly Disarm, Overextending Feint]
  it: {skills: {athletics: 0, thievery: 10, deception: 8}}
  steps:
    - start
    - {act: disarm, target: pal, d20: [5], expect: {check.total: 15}}
    - {strike: fist, target: pal, d20: [10], expect: {check.dc: 13}}
    - {act: overextending-feint, target: foe, d20: [5]}
    - end_turn
    - {strike: club, actor: foe, target: it, d20: [4], expect: {check.total: 22}}
Deny Advantage foils the Surprise Attack of a rogue of no higher level:
  features: [Surprise Attack]
  weapons: [sword]
  foe: {level: 5, traits: [unsurprised]}
  steps:
    - {do: start, stats: {it: stealth}}
    - {strike: sword, d20: [10], expect: {check.dc: 15}}
One for All aids with Diplomacy, and gives panache:
  features: [Panache, One for All]
  steps:
    - start
    - {act: one-for-all, target: pal}
    - end_turn
    - end_turn
    - end_turn
    - {strike: club, actor: pal}
    - {answer: aid, d20: [10, 2], expect: {check.total: 23, it.effects: [panache]}}
Elegant Buckler gives +2, and Enjoy the Show draws a foe's attacks:
  features: [Panache, Elegant Buckler, Enjoy the Show]
  it: {shield: {ac: 1, hardness: 3, hp: 6}}
  steps:
    - start
    - {act: raise-a-shield, expect: {it.ac: 22}}
    - {act: enjoy-the-show, target: foe, d20: [5]}
    - end_turn
    - {strike: club, actor: foe, target: pal, d20: [2], expect: {check.total: 21}}
A braggart's finisher ends the foe's immunity to Demoralize, and a battledancer's offers a Step:
  features: [Panache, Precise Strike, Confident Finisher, Exemplary Finisher, Braggart, Battledancer]
  weapons: [knife]
  steps:
    - start
    - {act: demoralize, target: foe, d20: [5]}
    - {act: confident-finisher, target: foe, d20: [10]}
    - {answer: dancing-on, to: [5, 4], expect: {it.at: [5, 4]}}
    - {act: demoralize, target: foe, d20: [15], expect: {foe.conditions.frightened: 2}}
Guiding Shot helps the next attacker, and Unsteadying Strike the next Grapple:
  features: [Guiding Shot, Unsteadying Strike]
  weapons: [bow]
  steps:
    - {act: guiding-shot, target: foe, d20: [10]}
    - {strike: club, actor: pal, d20: [2], expect: {check.total: 23}}
    - {act: unsteadying-strike, target: foe, d20: [10]}
    - {act: grapple, target: foe, d20: [5], expect: {check.dc: 8}}
Taunting Strike Taunts on a miss, and Raise Haft parries:
  features: [Taunt, Taunting Strike, Raise Haft]
  weapons: [maul]
  steps:
    - start
    - {act: taunting-strike, target: foe, d20: [2]}
    - {act: raise-haft, expect: {it.ac: 21}}
    - end_turn
    - {strike: club, actor: foe, target: pal, d20: [2], expect: {check.total: 21}}
Only Energy Interceptor intercepts fire:
  features: [Intercept Attack]
  foe: &burning {strikes: {torch: {attack: 20, damage: 10 fire}}}
  steps: [start, end_turn, {strike: torch, actor: foe, target: pal, d20: [2], expect: {prompts: [], pal.hp: 90}}]
Energy Interceptor intercepts fire:
  features: [Intercept Attack, Energy Interceptor]
  foe: *burning
  steps: [start, end_turn, {strike: torch, actor: foe, target: pal, d20: [2]}, {answer: intercept-attack, expect: {it.hp: 48}}]
Hit the Dirt gives +2 and ends prone:
  features: [Hit the Dirt]
  far: *archer
  foe: {at: [6, 9]}
  steps:
    - start
    - end_turn
    - end_turn
    - {strike: bow, actor: far, target: it}
    - {answer: hit-the-dirt, to: [4, 5], d20: [10], expect: {check.dc: 22, it.conditions.prone: true, it.at: [4, 5]}}
Flow of War quickens for this turn:
  features: [Flow of War]
  steps: [start, {answer: flow-of-war, expect: {it.actions: 4}}]
Monster Warden guards once against the prey:
  features: [Hunt Prey, Monster Hunter, Monster Warden]
  steps:
    - start
    - {act: hunt-prey, target: foe}
    - {answer: monster-hunter, d20: [20]}
    - end_turn
    - {strike: club, actor: foe, target: pal, d20: [2], expect: {check.dc: 17}}
    - {strike: club, actor: foe, target: pal, d20: [2], expect: {check.dc: 15}}
Intensify Vulnerability gives the weapon's bonus:
  features: [Esoteric Lore, Exploit Vulnerability, Weapon, Intensify Vulnerability]
  weapons: [sword]
  steps:
    - {act: exploit-vulnerability, target: foe, d20: [10]}
    - {act: intensify-vulnerability, target: foe, choose: [weapon]}
    - {strike: sword, d20: [10], expect: {check.total: 23}}
Quick Jump is one action with no run-up, and Powerful Leap and Nimble Crawl go farther:
  features: [Quick Jump, Powerful Leap, Nimble Crawl]
  foe: {at: [15, 15]}
  steps:
    - start
    - {act: quick-jump, choose: [long-jump], to: [5, 1], d20: [10], expect: {it.at: [5, 1], it.actions: 2}}
    - {act: leap, to: [8, 1], expect: {it.at: [8, 1]}}
    - {do: gain, target: it, condition: prone}
    - {act: crawl, to: [10, 1], expect: {it.at: [10, 1]}}
Natural Medicine rolls Nature, and Ward Medic treats two in the same 10 minutes:
  features: [Natural Medicine, Ward Medic]
  it: {skills: {medicine: 0, nature: 9}, proficiencies: {nature: expert}}
  steps:
    - {do: damage, target: it, damage: 30 slashing}
    - {do: damage, target: pal, damage: 30 slashing}
    - {act: ward-medic, targets: [it, pal, foe], expect: {refused: cannot-act}}
    - {act: ward-medic, targets: [it, pal], choose: [dc-20], d20: [11, 11], expect: {it.hp: 42, pal.hp: 84}}
Group Impression compares one roll with everyone's Will:
  features: [Group Impression]
  far: {will: 10}
  steps:
    - {act: group-impression, targets: [foe, far], d20: [5], expect: {foe.conditions.friendly: true, far.conditions.friendly: null}}
Unburdened Iron takes 5 feet off one penalty:
  features: [Unburdened Iron]
  steps: [{do: gain, target: it, condition: encumbered, expect: {it.speed: 20}}]
Affliction Resistance with Juggernaut turns a critical failure:
  features: [Affliction Resistance, Juggernaut]
  steps:
    - {do: check, actor: it, stat: fortitude, dc: 30, traits: [poison], d20: [5], expect: {check.total: 15, check.degree: failure}}
    - {do: check, actor: it, stat: fortitude, dc: 30, d20: [5], expect: {check.degree: critical-failure}}
Scamper must end away from foes:
  features: [Scamper]
  steps:
    - {act: scamper, to: [5, 4], expect: {refused: invalid}}
    - {act: scamper, to: [5, 11], expect: {it.at: [5, 11], it.speed: 25}}
Deliberate Death Strikes back before falling:
  features: [Deliberate Death]
  weapons: [sword]
  it: {hp: 5}
  steps:
    - start
    - end_turn
    - {strike: club, actor: foe, target: it, d20: [2]}
    - {answer: deliberate-death, d20: [10], expect: {foe.hp: 94, it.hp: 0}}
Terrifying Croak keeps the fright for a round, and Leech-Clip needs a flail:
  features: [Terrifying Croak, Leech-Clip]
  weapons: [sword]
  steps:
    - start
    - {act: leech-clip, target: foe, expect: {refused: invalid}}
    - {act: terrifying-croak, target: foe, d20: [5]}
    - end_turn
    - {do: end_turn, expect: {foe.conditions.frightened: 1}}
A mature companion takes one Stride or Strike without a command:
  features: [Mature Animal Companion]
  pal: {master: it, pc: false, traits: [minion]}
  steps:
    - start
    - {act: mature-animal-companion, target: pal, expect: {it.actions: 3, pal.actions: 1}}
    - {act: trip, actor: pal, target: foe, expect: {refused: cannot-act}}
    - {strike: club, actor: pal, d20: [2], expect: {foe.hp: 90}}
    - {act: command, target: pal, expect: {refused: cannot-act}}
A bomber's splash is its Intelligence, and may be kept to the target:
  features: [Bomber, Field Discovery (Bomber)]
  weapons: [flask]
  steps:
    - {strike: flask, d20: [10], expect: {pal.hp: 98}}
    - {do: toggle, actor: it, name: careful-splash}
    - {strike: flask, d20: [10], override: another, expect: {pal.hp: 98, foe.hp: 92}}
Reactive Pursuit ends beside the foe:
  features: [Reactive Pursuit]
  far: {at: [15, 15]}
  steps: [start, end_turn, {do: stride, actor: foe, to: [9, 5]}, {answer: reactive-pursuit, expect: {it.at: [8, 5]}}]
Bullseye helps one thrown Strike, and Sniper's Aim one shot:
  features: [Bullseye, "Sniper's Aim"]
  weapons: [dart, pistol]
  far: {at: [5, 2], conditions: {concealed: true}}
  steps:
    - {act: bullseye}
    - {strike: dart, target: far, d20: [10], expect: {check.total: 21, it.effects: []}}
    - {act: snipers-aim, target: far, with: pistol, d20: [10], expect: {check.total: 22}}
Flying Blade lets a finisher be thrown:
  features: [Panache, Precise Strike, Retreating Finisher, Flying Blade]
  weapons: [dart]
  steps:
    - start
    - {act: tumble-through, target: foe, to: [7, 5], d20: [5]}
    - {act: retreating-finisher, target: far, with: dart, d20: [10], expect: {far.hp: 88}}  # 1d4+4, and 3d6
Impressive Performance wins over an audience, and Cat Nap gives temporary Hit Points:
  features: [Impressive Performance, Cat Nap]
  steps:
    - {act: impressive-performance, targets: [foe, far], d20: [5], expect: {foe.conditions.friendly: true, far.conditions.friendly: true}}
    - {act: cat-nap, expect: {it.temp_hp: 5}}
Left-Hand Blood poisons one hit, and Undead Slayer adds the weapon's dice:
  features: [Left-Hand Blood, Undead Slayer]
  weapons: [sword]
  far: {at: [4, 5], traits: [undead]}
  steps:
    - {act: left-hand-blood, expect: {it.hp: 57}}
    - {strike: sword, d20: [10], expect: {foe.persistent: [poison], it.effects: []}}
    - {strike: sword, target: far, d20: [10], expect: {far.hp: 93}}

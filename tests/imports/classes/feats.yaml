Vicious Swing adds a die, and counts as one attack with Furious Focus:
  features: [Vicious Swing, Furious Focus]
  weapons: [maul]
  steps:
    - start
    - {act: vicious-swing, target: foe, d20: [5], expect: {foe.hp: 92}}
    - {strike: maul, d20: [10], expect: {check.total: 16}}
Vicious Swing counts as two attacks:
  features: [Vicious Swing, Furious Focus]
  weapons: [sword]
  steps:
    - start
    - {act: vicious-swing, target: foe, d20: [5]}
    - {strike: sword, d20: [10], expect: {check.total: 11}}
A failed Exacting Strike adds no penalty:
  features: [Exacting Strike]
  weapons: [sword]
  steps:
    - start
    - {act: exacting-strike, target: foe, expect: {refused: true}}
    - {strike: sword, d20: [2]}
    - {act: exacting-strike, target: foe, d20: [5]}
    - {strike: sword, d20: [10], expect: {check.total: 16}}
Snagging Strike holds while the foe is in reach, and Combat Grab grabs:
  features: [Snagging Strike, Combat Grab]
  weapons: [sword]
  steps:
    - {act: snagging-strike, target: foe, d20: [5], expect: {foe.ac: 13}}
    - {do: stride, actor: foe, to: [8, 4], expect: {foe.ac: 15}}
    - {do: stride, actor: foe, to: [6, 5]}
    - start
    - {strike: sword, d20: [2]}
    - {act: combat-grab, target: foe, d20: [10], expect: {foe.conditions.grabbed: true}}
Intimidating Strike hurts a mindless foe, and frightens another:
  features: [Intimidating Strike]
  weapons: [sword]
  far: {at: [6, 4], traits: [mindless]}
  steps:
    - {act: intimidating-strike, target: foe, d20: [15], expect: {foe.conditions.frightened: 2}}
    - {act: intimidating-strike, target: far, d20: [5], expect: {far.hp: 94, far.conditions.frightened: null}}
Slam Down Trips at the same penalty:
  features: [Slam Down]
  weapons: [maul]
  steps:
    - start
    - {act: slam-down, target: foe, d20: [5, 2], expect: {checks.1.total: 13, foe.conditions.prone: true}}
    - {strike: maul, d20: [10], expect: {check.total: 11}}
Lunge reaches 5 feet farther:
  features: [Lunge]
  weapons: [sword]
  far: {at: [5, 3]}
  steps:
    - {strike: sword, target: far, expect: {refused: too-far}}
    - {act: lunge, target: far, d20: [5], expect: {far.hp: 94}}
Double Shot is at two targets, each at -2:
  features: [Double Shot, Point Blank Stance]
  weapons: [bow]
  far: {at: [5, 1]}
  steps:
    - start
    - {act: point-blank-stance}
    - {act: double-shot, targets: [foe, far], d20: [7, 7], expect: {checks.1.total: 15, foe.hp: 96, far.hp: 96}}
Swipe rolls once for two foes:
  features: [Swipe]
  weapons: [sword]
  far: {at: [6, 4]}
  steps:
    - start
    - {act: swipe, targets: [foe, far], d20: [5], expect: {foe.hp: 94, far.hp: 94}}
    - {strike: sword, d20: [10], expect: {check.total: 11}}
Twin Feint's second Strike finds the foe off-guard:
  features: [Twin Feint]
  weapons: [sword, knife]
  steps:
    - start
    - {act: twin-feint, target: foe, with: sword, d20: [5, 6], expect: {checks.0.dc: 15, checks.1.dc: 13, checks.1.total: 13}}
You're Next Demoralizes another foe:
  features: [You're Next]
  weapons: [sword]
  foe: {current_hp: 1}
  steps:
    - start
    - {strike: sword, d20: [5]}
    - {answer: youre-next, choose: [far], d20: [2], expect: {check.total: 12, far.conditions.frightened: 1}}
Cleave swings on into another foe:
  features: [Rage, Cleave]
  weapons: [sword]
  foe: {current_hp: 1}
  far: {at: [6, 4]}
  steps:
    - start
    - {act: rage}
    - {strike: sword, d20: [5]}
    - {answer: cleave, choose: [far], d20: [10], expect: {check.total: 16, far.hp: 92}}
A missed swashbuckler gains panache:
  features: [Panache, Flashy Dodge, Stylish Combatant]
  foe: {strikes: {club: {attack: 10, damage: 10 bludgeoning}}}
  steps:
    - start
    - end_turn
    - {strike: club, actor: foe, target: it, d20: [11]}
    - {answer: flashy-dodge, d20: [11], expect: {check.dc: 22, it.speed: 30, it.ac: 20}}
Mountain Stance trades Dexterity for an item bonus:
  features: [Mountain Stance]
  steps:
    - start
    - {act: mountain-stance, expect: {it.ac: 21, it.speed: 20}}
    - {strike: fist, expect: {refused: true}}
Crane Flutter answers a miss:
  features: [Crane Stance, Crane Flutter]
  foe: {strikes: {club: {attack: 10, damage: 10 bludgeoning}}}
  steps:
    - start
    - {act: crane-stance}
    - end_turn
    - {strike: club, actor: foe, target: it, d20: [12]}
    - {answer: crane-flutter, d20: [12, 6], expect: {checks.0.dc: 23, foe.hp: 94, it.ac: 21}}
Titan Wrestler Trips a foe two sizes larger:
  features: [Titan Wrestler]
  foe: {size: huge, at: [6, 2]}
  far: {size: gargantuan, at: [1, 1]}
  steps:
    - {act: trip, target: foe, d20: [2], expect: {foe.conditions.prone: true}}
    - {act: trip, target: far, expect: {refused: cannot-act}}
Continual Recovery lets wounds be treated again at once:
  features: [Continual Recovery, Risky Surgery]
  pal: {current_hp: 50}
  steps:
    - {act: treat-wounds, target: pal, d20: [7]}
    - {answer: risky-surgery, d20: [7], expect: {check.total: 16, pal.hp: 56}}  # 2 of harm, then 4d8
    - {do: pass_time, time: 10 minutes}
    - {act: treat-wounds, target: pal, d20: [8]}
    - {answer: pass, d20: [8], expect: {pal.hp: 60}}
Blind-Fight needs only a 5 against a hidden foe:
  features: [Blind-Fight]
  weapons: [sword]
  steps:
    - {do: gain, target: foe, condition: hidden}
    - {strike: sword, d20: [5, 5], expect: {foe.hp: 94}}
A scoundrel's Feint lasts, and a mastermind's knowledge exposes:
  features: [Scoundrel, Mastermind, Distracting Feint]
  weapons: [sword, knife]
  steps:
    - start
    - {act: feint, target: foe, d20: [5]}
    - {answer: pass, expect: {foe.reflex: -2}}
    - {strike: sword, d20: [2], expect: {check.dc: 13}}
    - {strike: sword, d20: [2], expect: {check.dc: 13}}
Tactical Reflexes gives a second Reactive Strike:
  features: [Reactive Strike, Tactical Reflexes]
  weapons: [sword]
  steps:
    - start
    - end_turn
    - {do: stride, actor: foe, to: [6, 4]}
    - {answer: reactive-strike, d20: [5], expect: {it.reaction: true}}
    - {do: stride, actor: foe, to: [5, 4]}
    - {answer: reactive-strike, d20: [5], expect: {foe.hp: 88, it.reaction: false}}
    - {do: stride, actor: foe, to: [4, 4], expect: {prompts.0.actor: null}}
Stone Bones may turn a critical hit into a hit:
  features: [Stone Bones]
  steps:
    - start
    - end_turn
    - {strike: club, actor: foe, target: it, d20: [10]}
    - {answer: stone-bones, d20: [17], expect: {it.hp: 48}}
A doughty dwarf's fear fades twice as fast:
  features: [Dwarven Doughtiness]
  steps:
    - start
    - {do: gain, target: it, condition: frightened, value: 3}
    - {do: end_turn, expect: {it.conditions.frightened: 1}}
A bonus against a skill's checks counts against its actions:
  features:
    - name: Poker Face
      rules: [{key: FlatModifier, selector: will-dc, type: circumstance, value: 2, predicate: ["check:statistic:intimidation"]}]
  steps:
    - {act: demoralize, actor: foe, target: it, d20: [10], expect: {check.dc: 19}}

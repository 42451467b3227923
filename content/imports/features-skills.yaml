# General and skill feats. See features.yaml for the fields.
titan-wrestler:
  ability: {passive: true, rules: [{rule: modifier, to: maneuver-size, type: status, value: 2 if proficiency:athletics == 4 else 1}]}
continual-recovery:
  ability: {passive: true, rules: [{rule: modifier, to: immunity-minutes, type: status, value: 10, when: treat-wounds}]}
robust-health:
  ability:
    passive: true
    rules:
      - {rule: modifier, to: healing-received, type: circumstance, value: level, when: against:treat-wounds or against:battle-medicine}
      - {rule: modifier, to: immunity-minutes, type: status, value: 60, when: against:battle-medicine}
risky-surgery:
  ability:
    trigger: {events: [acts], who: self, aim: other, when: [treat-wounds]}
    free: true
    operations:
      - {do: damage, damage: 1d8 slashing}
      - do: effect
        to: self
        ends_on: [checking]
        rules:
          - {rule: modifier, to: medicine, type: circumstance, value: 2, when: treat-wounds}
          - {rule: degree, to: medicine, change: {success: critical-success}, when: treat-wounds}
intimidating-prowess:
  ability:
    passive: true
    rules:
      - {rule: toggle, name: menacing, label: Can physically menace the target, default: true}
      - rule: modifier
        to: intimidation
        type: circumstance
        value: 2 if str >= 5 and proficiency:intimidation >= 3 else 1
        when: toggle:menacing and (coerce or demoralize)
terrified-retreat:
  ability:
    passive: true
    rules:
      - rule: trigger
        events: [rolled]
        aim: other
        when: demoralize and critical-success and target.level < level
        operations: [{do: gain, condition: fleeing, lasts: 1 round}]
battle-cry:
  by_hand: the legendary reaction after a critical hit
  by_hand_from: 15
  ability:
    trigger: {events: [rolls-initiative], who: self, aim: self}
    free: true
    operations:
      - {do: choose, name: victim, among: creatures, question: Whom do you Demoralize?}
      - {do: effect, name: crying-out, lasts: 1 round}
      - {do: each, of: enemies, fits: target:marked, operations: [{do: use, action: demoralize}]}
      - {do: lose, name: crying-out}
dirty-trick:
  ability:
    traits: [attack, manipulate]
    range: reach
    targets: 1
    requirements: [{that: self:free-hand, otherwise: $self needs a free hand.}]
    operations:
      - do: check
        stat: thievery
        against: reflex
        critical_success:
          - &tangled
            do: effect
            conditions: {clumsy: 1}
            rules:
              - {rule: activity, id: untangle, ability: {name: Untangle, traits: [manipulate], operations: [{do: lose, to: self, name: dirty-trick}]}}
        success: [{<<: *tangled, lasts: 1 round}]
        critical_failure: [{do: gain, to: self, condition: prone}]
kip-up:
  ability:
    actions: 0
    targets: 0
    requirements: [{that: self:prone, otherwise: $self is not prone.}]
    operations: [{do: lose, name: prone}]
steady-balance:  # the rest of it lifts a hindrance that the referee does not impose
  ability: {passive: true, rules: [{rule: degree, to: acrobatics, change: {success: critical-success}, when: balance}]}
scouts-warning:
  by_hand: the larger bonus while you Scout
  ability:
    trigger: {events: [rolls-initiative], who: self, aim: self}
    free: true
    operations:
      - do: each
        of: allies
        together: true
        operations: [{do: effect, lasts: 1 round, ends_on: [checking], rules: [{rule: modifier, to: initiative, type: circumstance, value: 1}]}]
terrifying-resistance:
  ability:
    passive: true
    rules:
      - {rule: modifier, to: saves, type: circumstance, value: 1, when: against:spell and target:terrifying-resistance}
      - rule: trigger
        events: [rolled]
        aim: other
        when: demoralize and (success or critical-success)
        operations: [{do: effect, label: Cowed, lasts: 1 day}]
disturbing-knowledge:
  ability:
    actions: 2
    traits: [emotion, fear, mental]
    range: 30
    targets: 1
    operations:
      - do: check
        stat: occultism
        against: will
        critical_success: [{do: gain, condition: confused, lasts: 1 round}, &unsettled {do: gain, condition: frightened, value: 1}]
        success: [*unsettled]
        critical_failure: [{<<: *unsettled, to: self}]
      - {do: immune, lasts: 1 day}
  by_hand: using it on many enemies at once, if you are legendary in Occultism
  by_hand_from: 15
quick-jump:
  ability:
    targets: 0
    operations:
      - {do: choose, name: jump, options: [long-jump, high-jump], question: Which jump?}
      - {do: use, action: $jump, rules: [{rule: ignore, what: run-up}]}
powerful-leap:
  ability:
    passive: true
    rules: [{rule: modifier, to: move-distance, type: circumstance, value: 5, when: leap}, {rule: modifier, to: jump-distance, value: 5}]
nimble-crawl:
  by_hand: that you are not off-guard while prone, once you are legendary
  by_hand_from: 15
  ability:
    passive: true
    rules: [{rule: modifier, to: move-distance, value: "max(0, (speed if proficiency:acrobatics >= 3 else speed // 10 * 5) - 5)", when: crawl}]
natural-medicine:
  ability:
    passive: true
    rules:
      - {rule: other-skill, to: medicine, skill: nature, when: treat-wounds}
      - {rule: toggle, name: fresh-ingredients, label: Has fresh ingredients}
      - {rule: modifier, to: nature, type: circumstance, value: 2, when: treat-wounds and toggle:fresh-ingredients}
ward-medic:
  by_hand: Treat Disease for several patients
  ability:
    traits: [exploration, healing, manipulate]
    targets: 8
    requirements:
      - {that: not encounter, otherwise: That takes 10 minutes.}
      - {that: targets <= (8 if proficiency:medicine == 4 else 4 if proficiency:medicine == 3 else 2), otherwise: $self cannot treat so many.}
    operations:
      - {do: choose, name: difficulty, options: [dc-15, dc-20, dc-30, dc-40], question: At which DC?}
      - {do: use, action: treat-wounds, at_once: true, dc: 40 if chose:dc-40 else 30 if chose:dc-30 else 20 if chose:dc-20 else 15}
      - {do: wait, to: self, time: 10 minutes}
acrobatic-performer:
  ability:
    passive: true
    rules:
      - {rule: other-skill, to: performance, skill: acrobatics, when: perform}
      - {rule: modifier, to: acrobatics, type: circumstance, value: 1, when: perform and proficiency:performance > 0}
group-impression:
  remastered: true
  ability:
    traits: &talk [auditory, concentrate, exploration, linguistic, mental]
    targets: 100
    requirements:
      - that: targets <= (100 if proficiency:diplomacy == 4 else 50 if proficiency:diplomacy == 3 else 20 if proficiency:diplomacy == 2 else 10)
        otherwise: $self cannot impress so many.
    operations:
      - {do: let, name: appeal, value: 1d20}  # one roll serves for everyone
      - {do: use, action: make-an-impression, at_once: true, rules: [{rule: substitute, to: skills, die: appeal}]}
      - {do: wait, to: self, time: 1 minute}
impressive-performance:
  remastered: true
  ability:
    traits: *talk
    targets: 50
    operations:
      - {do: let, name: appeal, value: 1d20}
      - {do: use, action: make-an-impression, stat: performance, at_once: true, rules: [{rule: substitute, to: skills, die: appeal}]}
      - {do: wait, to: self, time: 1 minute, when: targets == 1}
      - {do: wait, to: self, time: 10 minutes, when: targets > 1 and targets <= 10}
      - {do: wait, to: self, time: 1 hour, when: targets > 10 and targets <= 20}
      - {do: wait, to: self, time: 2 hours, when: targets > 20}
    rules: [{rule: other-skill, to: diplomacy, skill: performance, when: make-an-impression}]
courtly-graces:
  by_hand: its use to Impersonate a noble
  ability:
    passive: true
    rules:
      - {rule: toggle, name: among-nobles, label: Dealing with a noble}
      - {rule: other-skill, to: diplomacy, skill: society, when: &courtly make-an-impression and toggle:among-nobles}
      - {rule: modifier, to: diplomacy, type: circumstance, value: 1, when: *courtly}
exhort-the-faithful:
  ability:
    passive: true
    rules:
      - {rule: toggle, name: among-the-faithful, label: Speaking to a member of your faith}
      - {rule: other-skill, to: [diplomacy, intimidation], skill: religion, when: &exhorting (coerce or request) and toggle:among-the-faithful}
      - {rule: modifier, to: religion, type: circumstance, value: 2, when: *exhorting}
      - {rule: degree, to: religion, change: {critical-failure: failure}, when: request}
evangelize:
  ability:
    traits: [auditory, linguistic, mental]
    targets: 1
    operations:
      - do: check
        stat: diplomacy
        against: will
        critical_success: [{do: gain, condition: stupefied, value: 2, lasts: 1 round}]
        success: [{do: gain, condition: stupefied, value: 1, lasts: 1 round}]
      - {do: immune, lasts: 1 day}
forager:
  by_hand: the others whom you feed
  ability:
    passive: true
    rules: [{rule: degree, to: survival, change: {critical-failure: success, failure: success}, when: subsist}]
specialty-crafting:
  ability:
    passive: true
    rules:
      - {rule: toggle, name: within-its-specialty, label: Crafting within your specialty}
      - {rule: modifier, to: crafting, type: circumstance, value: 2 if proficiency:crafting >= 3 else 1, when: &specialty craft and toggle:within-its-specialty}
      - {if_has: impeccable-crafting, rule: degree, to: crafting, change: {success: critical-success}, when: *specialty}
impeccable-crafting: {ability: {passive: true}}
seasoned:
  ability:
    passive: true
    rules:
      - {rule: toggle, name: cooking, label: Crafting food or drink}
      - rule: modifier
        to: crafting
        type: circumstance
        value: 2 if max(proficiency:crafting, proficiency:cooking-lore, proficiency:alcohol-lore) >= 3 else 1
        when: craft and toggle:cooking
terrain-expertise:
  ability:
    passive: true
    rules:
      - {rule: toggle, name: in-its-terrain, label: In the terrain of your expertise}
      - {rule: modifier, to: survival, type: circumstance, value: 1, when: toggle:in-its-terrain}
breath-control:
  ability:
    passive: true
    rules:
      - {rule: modifier, to: breath, value: "24 * max(1, 5 + con)"}
      - {rule: modifier, to: saves, type: circumstance, value: 1, when: against:inhaled}
      - {rule: degree, to: saves, change: {success: critical-success}, when: against:inhaled}
student-of-the-canon:
  ability:
    passive: true
    rules:
      - {rule: toggle, name: studying-a-faith, label: Studying the tenets or writings of a faith}
      - {rule: toggle, name: studying-its-own-faith, label: Recalling the tenets of your own faith}
      - {rule: degree, to: religion, change: {critical-failure: failure}, when: toggle:studying-a-faith or toggle:studying-its-own-faith}
      - {rule: degree, to: religion, change: {failure: success, success: critical-success}, when: toggle:studying-its-own-faith}
wary-disarmament:
  ability:
    passive: true
    rules:
      - rule: trigger
        events: [rolled]
        aim: other
        when: disable-a-device and critical-failure
        operations:
          - do: effect
            to: self
            lasts: this-turn
            rules: [{rule: modifier, to: [ac, saves], type: circumstance, value: 2, when: target:marked}]
root-magic:
  ability:
    actions: 0
    once_per: day
    targets: 1
    requirements: [{that: not target:itself and not encounter, otherwise: The pouch is made for an ally during daily preparations.}]
    operations:
      - do: effect
        lasts: daily
        ends_on: [checking]
        values: {charm: 3 if proficiency:occultism == 4 else 2 if proficiency:occultism >= 2 else 1}
        rules: [{rule: modifier, to: saves, type: circumstance, value: charm, when: against:spell or target:haunt}]
pickpocket:  # until then, it only lifts a penalty that the referee does not impose
  by_hand: the second action and the penalty for stealing in combat, once you are a master
  by_hand_from: 7
  ability: {passive: true}

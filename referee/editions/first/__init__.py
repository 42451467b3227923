"""Starfinder first edition in play."""

from turnlog.referee.editions.edition import EDITIONS, Attacks, Edition, Health, Turns
from turnlog.referee.editions.first import (  # noqa: F401 - some only register their rules
    afflictions,
    area_weapons,
    attacks,
    criticals,
    dying,
    lingering,
    maneuvers,
    recovery,
    tactics,
    turns,
)
from turnlog.referee.editions.first.particulars import PARTICULARS

_TURNS = Turns(
    surprise=turns.surprise,
    give_actions=turns.give_actions,
    cost=turns.cost,
    spend=turns.spend,
    particulars=PARTICULARS,
    at_the_start=(*turns.AT_THE_START, ("start_in_zones", lambda creature: creature.at)),
    harms_at_the_end=turns.AT_THE_END,
    relief_at_the_end=(),
    each_idle_round=(*turns.AT_THE_START, *turns.AT_THE_END),
    is_restless=lambda game, creature: creature.profile.conditions.keys() & {"bleeding", "burning", "dying"},
)
_ATTACKS = Attacks(
    guard=attacks.guard,
    attack_terms=attacks.attack_terms,
    damage_terms=attacks.damage_terms,
    obscurity=lambda game, actor, target: (0, attacks.miss_chance(game, actor, target)),
    finds_target=lambda play, game, actor, target: True,
    hit_stands=attacks.hit_stands,
    multiplied=attacks.multiplied,
    critical_remark="a critical hit: the damage is rolled again",
    after_a_hit=criticals.after_a_hit,
)
_HEALTH = Health(
    after_damage=dying.after_damage,
    reach_zero=dying.reach_zero,
    begin_dying=dying.begin_dying,
    stop_dying=dying.stop_dying,
    after_healing=lingering.after_healing,
    after_a_condition=lingering.after_a_condition,
    ongoing_damage=lingering.ongoing_damage,
    rest=recovery.rest,
    contract=afflictions.contract,
    progress=afflictions.progress,
)

EDITIONS["first"] = Edition(_TURNS, _ATTACKS, _HEALTH)

"""Second edition in play."""

from turnlog.projections.detection import targeting_dc
from turnlog.referee.actions import riders, targeting, weapons
from turnlog.referee.editions.edition import EDITIONS, Attacks, Edition
from turnlog.referee.editions.second.health import HEALTH
from turnlog.referee.editions.second.turns import TURNS

_ATTACKS = Attacks(
    guard=weapons.guard,
    attack_terms=weapons.attack_terms,
    damage_terms=weapons.damage_terms,
    obscurity=lambda game, actor, target: (targeting_dc(game, actor, target), 0),
    finds_target=targeting.finds_target,
    hit_stands=lambda play, game, actor, target: True,
    multiplied=lambda rolled, again, times: (rolled, "double"),
    critical_remark="doubled for a critical hit",
    after_a_hit=riders.after_a_hit,
)

EDITIONS["second"] = Edition(TURNS, _ATTACKS, HEALTH)

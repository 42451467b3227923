"""Lasting areas, which act on those who enter them or start a turn in them."""

from turnlog.events.records import Effect
from turnlog.events.steps import Resolve, Use
from turnlog.projections.state import Creature, Game
from turnlog.referee.lasting.effects import mark
from turnlog.referee.play import Play, chore
from turnlog.rules.durations import Lasts
from turnlog.rules.powers.abilities import Activity


def zones(game: Game, when: str) -> list[tuple[Creature, Effect]]:
    return [
        (maker, effect)
        for maker in game.creatures.values()
        for effect in maker.profile.effects
        if effect.area and effect.area.activity.zone and when in effect.area.activity.zone.acts_on
    ]


def is_affected(activity: Activity, maker: Creature, creature: Creature) -> bool:
    friend = creature.side == maker.side
    return not creature.dead and {"allies": friend, "enemies": not friend}.get(activity.affects or "all", True)


@chore
def start_in_zones(play: Play, creature: Creature, _: int) -> None:
    for _maker, effect in zones(play.game, "starting"):
        if effect.area and creature.space and any(square in effect.area.squares for square in creature.space.squares()):
            suffer_zone(play, creature, effect.id)


@chore
def suffer_zone(play: Play, creature: Creature, effect_id: int) -> None:
    for maker in play.game.creatures.values():
        for effect in maker.profile.effects:
            area, name = effect.area, f"zone:{effect.name}:{maker.id}"
            if effect.id != effect_id or not area or creature.profile.mark(name):
                continue
            if is_affected(area.activity, maker, creature):
                if play.game.encounter:
                    mark(play, creature.id, name, f"Has met {effect.label} this turn", Lasts("this-turn"), "zone")
                play.then(Resolve(Use(maker.id, effect.name, area.activity, (creature.id,), area.rank, rider=True)))

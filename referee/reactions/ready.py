"""Ready: pay now for one action later, when its trigger comes."""

from msgspec.structs import replace

from turnlog.events.commands import Act, Cast, Readiable, Ready, Step, Stride, Strike
from turnlog.events.steps import Attack, Chore, Done, Occasion, Release
from turnlog.projections.state import Creature
from turnlog.referee.actions.acting import begin_act, look_up
from turnlog.referee.actions.costs import BY_ITSELF, Manner, Price, attacks_made, pay
from turnlog.referee.actions.strike import begin_strike, weapon_named
from turnlog.referee.lasting.effects import mark
from turnlog.referee.lasting.ending import end
from turnlog.referee.magic.casting import actions_for, begin_cast
from turnlog.referee.magic.sources import spell_named
from turnlog.referee.map.movement import begin_step, begin_stride
from turnlog.referee.play import Play, chore, handles, runs
from turnlog.referee.refusal import invalid
from turnlog.referee.turns.order import encounter_of, move_before_this_turn
from turnlog.referee.vetting.names import vetted_trigger
from turnlog.rules.data import CreatureId
from turnlog.rules.durations import Lasts
from turnlog.rules.powers.abilities import Ability

READIABLE = (0, 1, "free", "swift", "move", "standard")


@handles
def _ready(play: Play, command: Ready) -> None:
    actor, action = play.creature(command.actor), replace(command.action, dice={}, totals=(), override=None)
    encounter_of(play)
    if action.actor != actor.id:
        raise invalid(f"{actor.name} can only Ready an action of its own.")
    waits = play.game.switches.waiting_costs_the_reaction
    if (cost := play.edition.turns.cost(_price(play, actor, action))) not in READIABLE:
        what = "A full action cannot" if cost == "full" else "Only a single action, or a free one, can"
        play.object("invalid", f"{what} be readied.", actor.id)
    attacks = attacks_made(play.game, actor) or 0
    pay(play, actor, Price("ready", "Ready", "ready", 2, ("concentrate",)), BY_ITSELF)
    reaction = Ability(name="its readied action", trigger=vetted_trigger(command.trigger, actor.sheet), free=not waits)
    label = f"Readied: {action.action if isinstance(action, Act) else action.verb}" + (
        f" ({command.note[:200]})" if command.note else ""
    )
    mark(
        play,
        actor.id,
        "readied",
        label,
        Lasts("source-turn-start"),
        "ready",
        reaction=reaction,
        readied=action,
        attacks=attacks,
    )
    if play.game.turn == actor.id and waits:
        play.then(Chore("finish_turn", actor.id))


def _price(play: Play, actor: Creature, action: Readiable) -> Price:
    price = Price(action.verb, "", "ready")
    match action:
        case Strike():
            play.creature(action.target or actor.id)
            weapon_named(actor, action.with_)
        case Cast():
            spell = spell_named(actor, action.spell)
            if spell.trigger:
                raise invalid("A spell with a trigger of its own cannot be readied.")
            return price._replace(actions=actions_for(spell, action), takes=spell.takes)
        case Act():
            ability = look_up(actor, action)[1]
            if ability.trigger:
                raise invalid("An action with a trigger of its own cannot be readied.")
            return price._replace(actions=ability.actions, takes=ability.takes)
    return price


@chore
def release_readied(play: Play, creature: Creature, _: int) -> None:
    release(play, creature, None)


def set_off(play: Play, actor: Creature, provoker: CreatureId | None, occasion: Occasion) -> None:
    """Where it is no reaction, an attack or a spell waits until the action that set it off is over."""
    effect = actor.profile.mark("readied")
    assert effect and effect.readied
    offensive = isinstance(effect.readied, Strike | Cast) or (isinstance(effect.readied, Act) and effect.readied.target)
    ends = [index for index, step in enumerate(play.agenda) if isinstance(step, Done)]
    if offensive and ends and "moves" not in occasion.events and not play.game.switches.waiting_costs_the_reaction:
        play.agenda.insert(ends[-1], Release(actor.id, provoker))
    else:
        release(play, actor, provoker)


@runs
def _release_afterward(play: Play, step: Release) -> None:
    actor = play.creature(step.actor)
    if actor.profile.mark("readied") and (reason := play.attempt(lambda: release(play, actor, step.provoker))):
        play.note(actor.id, f"cannot take its readied action: {reason}", "ready", private=True)


def release(play: Play, actor: Creature, provoker: CreatureId | None) -> None:
    """A readied Strike goes to the foe that set it off, if one did."""
    effect = actor.profile.mark("readied")
    assert effect and effect.readied
    reacts = play.game.switches.waiting_costs_the_reaction
    pay(play, actor, Price("readied", "its readied action", "ready", 0, (), reacts), Manner(reaction=True))
    if not reacts:
        move_before_this_turn(play, actor.id, "ready")
    end(play, actor.id, effect, "ready")
    manner = Manner(True, True, effect.attacks)
    match action := effect.readied:
        case Strike():
            begin_strike(
                play, Attack(replace(action, target=provoker, square=None) if provoker else action, None), manner
            )
        case Stride():
            begin_stride(play, action, manner)
        case Step():
            begin_step(play, action, manner)
        case Cast():
            begin_cast(play, action, manner)
        case Act():
            begin_act(play, action, manner)

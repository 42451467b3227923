"""Each character's exploration activity, its checks, and its part in the start of a fight."""

from msgspec.structs import replace

from turnlog.events.commands import Act, Cast
from turnlog.events.commands.campaign import Explore, Probe
from turnlog.events.facts import ActivitySet, Announced
from turnlog.events.records import Exploring
from turnlog.events.steps import Chore, RollProbe
from turnlog.projections import statistics
from turnlog.projections.belongings import shows_all_to
from turnlog.projections.campaign import doing, exploring, party, rank_in
from turnlog.projections.detection import HIDDEN, OBSERVED, UNDETECTED, UNNOTICED, by_stealth
from turnlog.projections.state import Creature
from turnlog.referee.actions.acting import begin_act
from turnlog.referee.actions.costs import Manner
from turnlog.referee.lasting.effects import mark
from turnlog.referee.lasting.ending import end_named
from turnlog.referee.magic.casting import begin_cast
from turnlog.referee.magic.sources import spell_named
from turnlog.referee.map.noticing import make_at_most, set_stealth
from turnlog.referee.play import Play, chore, handles, runs
from turnlog.referee.refusal import invalid
from turnlog.referee.rolls import Difficulty, roll_check
from turnlog.referee.turns.order import between_encounters
from turnlog.referee.vetting.names import statistic
from turnlog.rules.campaign.exploration import EXPERTS_HELP, EXPLORATION
from turnlog.rules.degrees import SUCCESSES, dc_by_level
from turnlog.rules.modifiers import Modifier, total_of
from turnlog.rules.names import title

_BEFOREHAND = Manner(subordinate=True, earlier_attacks=None)


@handles
def _explore(play: Play, command: Explore) -> None:
    between_encounters(play, "Exploration activities")
    actor, activity = play.living(command.actor), command.activity
    end_named(play, actor.id, "following", "follow-the-expert")
    if activity is None:
        play.emit(ActivitySet(actor.id, None))
        return
    name = EXPLORATION[activity].name
    if reason := statistics.forbidden_by(actor) or ("fatigued" in actor.profile.conditions and "fatigued"):
        play.object("cannot-act", f"{actor.name} cannot {name} while {reason}.", actor.id)
    chosen = Exploring(activity)
    if activity == "follow-the-expert":
        chosen = _following(play, actor, command)
    elif activity == "repeat-a-spell":
        chosen = Exploring(activity, spell=_cantrip(actor, command.spell))
    elif activity == "investigate" and command.stat:
        chosen = Exploring(activity, stat=statistic(command.stat, actor.sheet))
    elif activity in ("track", "cover-tracks") and rank_in(actor, "survival") == "untrained":
        play.object("cannot-act", f"{actor.name} must be trained in Survival to {name}.", actor.id)
    elif activity == "defend" and not actor.sheet.shield:
        play.object("cannot-act", f"{actor.name} needs a shield in hand to Defend.", actor.id)
    play.emit(ActivitySet(actor.id, chosen))
    play.then(Chore("follow_the_expert", actor.id))


def _following(play: Play, actor: Creature, command: Explore) -> Exploring:
    if command.ally is None or command.ally == actor.id:
        raise invalid('Name the expert to follow, in "ally".')
    expert = play.living(command.ally)
    if not shows_all_to(expert, actor):
        raise invalid(f"{expert.name} is not one of {actor.name}'s party.")
    led = exploring(play.game, expert)
    typed = command.stat or (led and (led.stat or EXPLORATION[led.activity].stat))
    if not typed:
        raise invalid(f'Say which skill of {expert.name}\'s to follow, in "stat".')
    skill = statistic(typed, expert.sheet)
    if rank_in(expert, skill) not in EXPERTS_HELP:
        play.object(
            "cannot-act", f"{expert.name} must be at least an expert in {title(skill)} to be followed.", actor.id
        )
    return Exploring("follow-the-expert", expert.id, skill)


def _cantrip(actor: Creature, name: str | None) -> str:
    if name is None:
        raise invalid('Name the cantrip to repeat, in "spell".')
    spell = spell_named(actor, name)
    if "cantrip" not in spell.traits or spell.actions > 2 or not spell.lasts or spell.damage or spell.save:
        raise invalid("The spell to repeat is a cantrip of at most 2 actions that lasts on its caster.")
    return name


@chore
def follow_the_expert(play: Play, creature: Creature, _: int) -> None:
    own = play.game.campaign.activities.get(creature.id)
    expert = play.game.creatures.get(own.ally) if own and own.ally else None
    if own and own.stat and expert and not expert.dead:
        bonus = Modifier(own.stat, "circumstance", EXPERTS_HELP.get(rank_in(expert, own.stat), 2))
        level = (Modifier(own.stat, "untyped", creature.sheet.level),) * (rank_in(creature, own.stat) == "untrained")
        label, rule = f"Following {expert.name}", "follow-the-expert"
        mark(play, creature.id, "following", label, None, rule, modifiers=(*level, bonus), ends_on=("encounter",))


@handles
def _probe(play: Play, command: Probe) -> None:
    between_encounters(play, "Exploration activities")
    activity, name = command.activity, EXPLORATION[command.activity].name
    doers = [each for each in party(play.game) if doing(play.game, each) == activity]
    target = play.creature(command.target) if command.target else None
    if not doers:
        raise invalid(f"Nobody in the party has {name} as their activity.")
    if activity == "detect-magic":
        for each in doers:
            play.note(each.id, "senses magic nearby", activity)
        return
    if target is None and (command.dc is None or activity == "cover-tracks"):
        whose = 'the tracker as "target"' if activity == "cover-tracks" else 'a "dc", or a "target" to take it from'
        raise invalid(f"For {name}, give {whose}.")
    rollers = [target] if target and activity == "cover-tracks" else doers
    play.then(*(RollProbe(replace(command, dice={}, totals=(), override=None), each.id) for each in rollers))


@runs
def _roll_probe(play: Play, step: RollProbe) -> None:
    probe, actor = step.probe, play.creature(step.actor)
    activity, own = probe.activity, play.game.campaign.activities.get(actor.id)
    chosen = own.stat if own and activity == "investigate" else None
    stat = statistic(probe.stat or chosen or EXPLORATION[activity].stat or "", actor.sheet)
    label = f"{title(stat)} to {'Track' if activity == 'cover-tracks' else EXPLORATION[activity].name}"
    terms, secrecy = statistics.check_terms(actor, stat, (activity,)), () if activity == "track" else ("secret",)
    check = roll_check(play, actor, stat, label, activity, terms, _difficulty(play, probe), secrecy)
    if check.degree not in SUCCESSES:
        return
    if activity == "track":
        play.note(actor.id, "follows the trail", activity)
    elif activity == "search":
        play.emit(Announced(f"{actor.name} finds something", activity))
        if probe.target:
            found = OBSERVED if play.creature(probe.target).sheet.hazard else HIDDEN
            for told in [each for each in play.game.creatures.values() if each.side == actor.side]:
                make_at_most(play, probe.target, told, found)


def _difficulty(play: Play, probe: Probe) -> Difficulty:
    if probe.activity == "cover-tracks":
        coverers = (each for each in party(play.game) if doing(play.game, each) == probe.activity)
        covered = [Difficulty(statistics.dc_terms(each, "survival"), each.id) for each in coverers]
        return max((*covered, Difficulty.fixed(probe.dc or 0)), key=lambda dc: total_of(dc.terms))
    if probe.dc is not None or probe.target is None:
        return Difficulty.fixed(probe.dc or 0)
    target = play.creature(probe.target)
    if probe.activity == "investigate":
        return Difficulty.fixed(dc_by_level(target.sheet.level))
    against = {"search": "stealth", "avoid-notice": "perception", "track": "survival"}[probe.activity]
    return Difficulty(statistics.dc_terms(target, against), target.id)


def initiative_of(play: Play, creature: Creature) -> tuple[str | None, tuple[Modifier, ...]]:
    """The skill that its activity has it roll, and the bonus from a scout."""
    game = play.game
    scouted = any(each.side == creature.side and doing(game, each) == "scout" for each in game.creatures.values())
    bonus = (Modifier("initiative", "circumstance", 1, (), "Scout"),) if scouted else ()
    return "stealth" if doing(game, creature) == "avoid-notice" else None, bonus


@chore
def enter_the_fight(play: Play, creature: Creature, _: int) -> None:
    own, activity = exploring(play.game, creature), doing(play.game, creature)
    if activity == "defend":
        play.attempt(lambda: begin_act(play, Act(creature.id, "raise-a-shield"), _BEFOREHAND))
    elif own and (spell := own.spell):
        play.attempt(lambda: begin_cast(play, Cast(creature.id, spell), _BEFOREHAND))


@chore
def stay_unseen(play: Play, creature: Creature, stealth: int) -> None:
    """Meeting a foe's Perception DC leaves it undetected; beating that foe's initiative as well, unnoticed."""
    assert play.game.encounter
    for place in play.game.encounter.order:
        foe = play.creature(place.creature)
        if foe.side != creature.side:
            unseen = stealth >= total_of(statistics.dc_terms(foe, "perception"))
            state = OBSERVED if not unseen else UNNOTICED if stealth > place.initiative else UNDETECTED
            if state != by_stealth(foe, play.creature(creature.id)):
                set_stealth(play, creature.id, foe.id, state)

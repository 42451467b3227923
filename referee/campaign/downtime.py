"""Days of downtime. They are played one at a time only while something can change from one to the next."""

from msgspec.structs import replace

from turnlog.events.commands.campaign import SpendDowntime
from turnlog.events.facts import Announced, PlanSet, Researched
from turnlog.events.records import Intent
from turnlog.events.steps import Chore, Elapse, SpendDays
from turnlog.projections import statistics
from turnlog.projections.campaign import party, rank_in
from turnlog.projections.state import Creature, Game
from turnlog.referee.campaign.crafting import craft_for, days_to_next_stage
from turnlog.referee.characters.retraining import retrain
from turnlog.referee.gear.inventory import change_money, refit
from turnlog.referee.gear.upkeep import recharge_everything
from turnlog.referee.health.healing import heal, nights_healing
from turnlog.referee.lasting.conditions import gain
from turnlog.referee.lasting.effects import mark
from turnlog.referee.play import Play, chore, handles, runs
from turnlog.referee.refusal import invalid
from turnlog.referee.rolls import Difficulty, degree_of, roll_check
from turnlog.referee.turns.order import between_encounters
from turnlog.rules.campaign.downtime import DAYS_TO_RETRAIN, DOWNTIME, RESEARCH_POINTS, cost_of_living, daily_income
from turnlog.rules.degrees import CRITICAL_FAILURE, CRITICAL_SUCCESS, SUCCESSES, Degree
from turnlog.rules.durations import ROUNDS_IN, Lasts
from turnlog.rules.gear.money import in_words
from turnlog.rules.modifiers import Modifier
from turnlog.rules.names import plural, title

_NO_PLAN = Intent()


def _plan_of(game: Game, creature: Creature) -> Intent:
    return game.campaign.plans.get(creature.id, _NO_PLAN)


@handles
def _downtime(play: Play, command: SpendDowntime) -> None:
    between_encounters(play, "Downtime")
    if not party(play.game):
        raise invalid("There are no player characters here to spend downtime.")
    play.emit(Announced(f"{plural(command.days, 'day')} of downtime", "downtime"))
    for creature in () if command.free_living else party(play.game):
        _pay_for_living(play, creature, command.days)
    play.then(SpendDays(command.days), *(Chore("collect_wages", each.id) for each in party(play.game)))


def _pay_for_living(play: Play, creature: Creature, days: int) -> None:
    """In advance. A sheet with no purse keeps no accounts."""
    plan, had = _plan_of(play.game, creature), creature.resources.get("money")
    cost, currency = cost_of_living(plan.living, days), play.game.switches.currency
    if had is None or plan.activity == "subsist":
        return
    if cost > had:
        lacking = f"{plural(days, 'day')} of {plan.living} living cost {in_words(cost, currency)}"
        play.object(
            "no-resource",
            f"{lacking}, and {creature.name} has {in_words(had, currency)}; to Subsist is free.",
            creature.id,
        )
    change_money(play, creature.id, -min(cost, had), "living", f"{plural(days, 'day')} of {plan.living} living")


@runs
def _spend_days(play: Play, step: SpendDays) -> None:
    everyone = party(play.game)
    days = min([step.days, *(span for each in everyone if (span := _days_alike(play.game, each)))])
    play.then(Elapse(days * ROUNDS_IN["day"]))
    for each in everyone:
        play.then(Chore("wake_rested", each.id, 1), Chore("work", each.id, days))
    if step.days > days:
        play.then(SpendDays(step.days - days))


def _days_alike(game: Game, creature: Creature) -> int | None:
    """How many can pass as one for it; None for any number."""
    plan, profile = _plan_of(game, creature), creature.profile
    overnight = (profile.book.conditions[name].drops_overnight for name in profile.conditions)
    mending = creature.hp < statistics.maximum_hp(creature) or any(each and each(game.switches) for each in overnight)
    if mending or any(each.course for each in profile.effects) or plan.activity in ("research", "subsist"):
        return 1
    if plan.activity == "earn-income" and plan.rate is None:
        return 1
    if plan.activity == "retrain":
        return DAYS_TO_RETRAIN - plan.days
    if plan.activity == "craft" and (project := game.campaign.projects.get(creature.id)):
        return days_to_next_stage(project)
    return None


@chore
def work(play: Play, creature: Creature, days: int) -> None:
    plan = _plan_of(play.game, creature)
    if plan.activity == "long-term-rest":
        if creature.hp < statistics.maximum_hp(creature):
            heal(play, creature.id, nights_healing(creature), "long-term-rest", wakes=False)
    elif plan.activity and (reason := statistics.forbidden_by(creature)):
        play.note(creature.id, f"cannot {DOWNTIME[plan.activity].name} while {reason}", "downtime")
    elif plan.activity == "earn-income":
        _earn(play, creature, plan, days)
    elif plan.activity == "research":
        points = play.game.campaign.research.get(creature.side, {}).get(plan.topic, 0)
        gained = RESEARCH_POINTS[_attempt(play, creature, plan)]
        play.emit(Researched(creature.side, plan.topic, max(0, points + gained)))
    elif plan.activity == "subsist":
        _subsist(play, creature, _attempt(play, creature, plan))
    elif plan.activity == "retrain":
        _retrain(play, creature, replace(plan, days=plan.days + days))
    elif plan.activity == "prepare":
        recharge_everything(play, creature)
        refit(play, creature.id)
    elif plan.activity == "craft":
        if creature.id in play.game.campaign.projects:
            craft_for(play, creature, days)
        if creature.id not in play.game.campaign.projects:
            play.emit(PlanSet(creature.id, Intent(living=plan.living)))


def _attempt(play: Play, creature: Creature, plan: Intent) -> Degree:
    assert plan.activity
    label, terms = (
        f"{title(plan.stat)} to {DOWNTIME[plan.activity].name}",
        statistics.check_terms(creature, plan.stat, (plan.activity,)),
    )
    return degree_of(roll_check(play, creature, plan.stat, label, plan.activity, terms, Difficulty.fixed(plan.dc)))


def _earn(play: Play, creature: Creature, plan: Intent, days: int) -> None:
    rate = plan.rate
    if rate is None:
        degree, rank = _attempt(play, creature, plan), rank_in(creature, plan.stat)
        if degree is CRITICAL_FAILURE:
            play.note(creature.id, "loses the job, unpaid", "earn-income")
            play.emit(PlanSet(creature.id, Intent(living=plan.living)))
            return
        rate = daily_income(plan.level, rank, degree)
    play.emit(PlanSet(creature.id, replace(plan, rate=rate, days=plan.days + days)))


@chore
def collect_wages(play: Play, creature: Creature, _: int) -> None:
    plan = _plan_of(play.game, creature)
    if plan.rate and plan.days:
        memo = f"{plural(plan.days, 'day')} of work at {in_words(plan.rate, play.game.switches.currency)}"
        change_money(play, creature.id, plan.rate * plan.days, "earn-income", memo)
        play.emit(PlanSet(creature.id, replace(plan, days=0)))


def _subsist(play: Play, creature: Creature, degree: Degree) -> None:
    if degree is CRITICAL_SUCCESS:
        play.note(creature.id, "lives in comfort, or keeps one more", "subsist")
    elif degree not in SUCCESSES:
        gain(play, creature.id, "fatigued", True, "subsist")
    if degree is CRITICAL_FAILURE:
        penalty = (Modifier("skills", "circumstance", -2, ("subsist",)),)
        mark(play, creature.id, "hard-times", "Hard times", Lasts.parse("7 days"), "subsist", modifiers=penalty)


def _retrain(play: Play, creature: Creature, plan: Intent) -> None:
    """The character may have changed since the plan was made, so it is checked again."""
    done, new = plan.days >= DAYS_TO_RETRAIN, plan.new
    play.emit(PlanSet(creature.id, Intent(living=plan.living) if done else plan))
    if done and new is not None:
        overridden, play.overridden = play.overridden, play.overridden or plan.allowed
        if reason := play.attempt(lambda: retrain(play, creature, plan.old, new)):
            play.note(creature.id, f"cannot finish retraining: {reason}", "retrain", private=True)
        play.overridden = overridden

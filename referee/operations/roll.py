"""The attack, check and save operations: a roll for each target, one roll of damage, then each target's degree."""

from msgspec.structs import replace

from turnlog.events.facts import CheckRolled
from turnlog.events.steps import Activation, Result, Roll, Run
from turnlog.projections import positions, statistics
from turnlog.projections.state import Creature, Game
from turnlog.projections.statistics import Statistic
from turnlog.referee.activation import base_dc, context_of, defense_of, save_dc
from turnlog.referee.attacks import rolling
from turnlog.referee.attacks.odds import attack_context, attack_penalty, odds_of, opposed_by
from turnlog.referee.attacks.weapon_damage import strike_home
from turnlog.referee.operations.damage import deal
from turnlog.referee.operations.delivering import AS_SAVE, strike_result
from turnlog.referee.operations.reaching import act_openly, reaches, touch
from turnlog.referee.operations.running import Running, performs
from turnlog.referee.operations.same_dice import same_dice
from turnlog.referee.registry import runs
from turnlog.referee.resolution import Resolution
from turnlog.referee.rolls import Difficulty, degree_of, flat_check, roll_check
from turnlog.rules.damage_shares import Share
from turnlog.rules.degrees import CRITICAL_FAILURE, CRITICAL_SUCCESS, FAILURE, SUCCESS, SUCCESSES, Degree
from turnlog.rules.language.index import RuleIndex, Source, activated
from turnlog.rules.language.operations import AttackRoll, CheckRoll, SaveRoll
from turnlog.rules.language.rules import ModifierRule, listed
from turnlog.rules.language.templates import with_words
from turnlog.rules.modifiers import Modifier, total_of

AnyRoll = AttackRoll | CheckRoll | SaveRoll
_BASIC: dict[Degree, Share] = {CRITICAL_SUCCESS: "none", SUCCESS: "half", FAILURE: "full", CRITICAL_FAILURE: "double"}
_STRUCK: dict[Degree | None, Degree] = {CRITICAL_SUCCESS: CRITICAL_FAILURE, SUCCESS: FAILURE}
_UNAFFECTED = Result(None)


@performs(AttackRoll, CheckRoll, SaveRoll)
def _begin(run: Running, operation: AnyRoll) -> None:
    targets = tuple([each.id for each in run.targets])
    if isinstance(operation, CheckRoll) and not (targets or run.step.targets or operation.against or run.act.squares):
        targets = (run.act.actor,)
    run.res.then(Roll(operation, targets))


@runs(Roll)
def _roll(res: Resolution, step: Roll) -> None:
    act, operation, done = res.activation(), step.operation, len(step.results)
    if done < len(step.targets):
        target = res.game.creatures[step.targets[done]]
        if isinstance(operation, AttackRoll):
            result = _attack(res, act, operation, target)
        elif _is_over(act, step) or not reaches(res, target, isinstance(operation, SaveRoll)):
            result = _UNAFFECTED
        elif isinstance(operation, SaveRoll):
            result = _save(res, act, operation, target)
        else:
            result = step.results[0] if done and not operation.against else _check(res, act, operation, target)
        res.then(Roll(operation, step.targets, (*step.results, result)))
    else:
        _deliver(res, act, step)


def _is_over(act: Activation, step: Roll) -> bool:
    """The Strike that delivered it has failed critically, or its chain is broken."""
    if strike_result(act) is CRITICAL_FAILURE:
        return True
    chained = isinstance(step.operation, SaveRoll) and step.operation.chain
    return bool(chained) and any(each.degree is CRITICAL_SUCCESS for each in step.results)


def _spared(act: Activation, actor: Creature, target: Creature) -> int:
    ceiling = actor.sheet.level if act.rank is None else 2 * act.rank
    return int("incapacitation" in act.traits and target.sheet.level > ceiling)


def _attack(res: Resolution, act: Activation, operation: AttackRoll, target: Creature) -> Result:
    if target.dead or not rolling.can_go_on(res, act, operation):
        return _UNAFFECTED
    if delivered := strike_result(act):
        return Result(delivered)
    if res.reactors:
        rolling.declare(res, act, operation, target)
    if not reaches(res, target):
        return _UNAFFECTED
    odds = odds_of(res.game, act, operation, target)
    with same_dice(res, act, "attack"):
        return rolling.roll_attack(res, act, odds, spared=-_spared(act, odds.statistic.context.actor, target))


def _result(check: CheckRolled) -> Result:
    return Result(degree_of(check), check.total, check.total - (check.dc or 0))


def own_check(game: Game, act: Activation, operation: CheckRoll, target: Creature) -> Statistic:
    """Of several statistics, the user rolls its best."""
    context, weapon = context_of(game, act, target), game.creatures[act.actor].sheet.strikes.get(act.weapon or "")
    extra = attack_penalty(act, weapon, "checks")
    names = [act.stat] if act.stat else [with_words(each, context) for each in listed(operation.stat)]
    names += statistics.other_skills(context, names)
    return max((statistics.statistic(context, name, extra) for name in names), key=lambda each: each.total)


def _check(res: Resolution, act: Activation, operation: CheckRoll, target: Creature) -> Result:
    context, rule = context_of(res.game, act, target), act.id if act.basic else "check"
    dc = operation.dc.of(context) if operation.dc and act.dc is None else act.dc
    if "flat" in listed(operation.stat):
        secrecy = [each for each in act.traits if each == "secret"]
        return Result(flat_check(res, context.actor, dc or 0, f"the flat check for {act.label}", "flat-check", secrecy))
    against = None if dc is None else Difficulty.fixed(dc + total_of(context.modifiers(("own-dc",))), act.open_dc)
    if dc is None and operation.against:
        against = opposed_by(context, act, operation.against)
    rolled = own_check(res.game, act, operation, target)
    label, spared = f"{rolled.name.title()} for {act.label}", -_spared(act, context.actor, target)
    return _result(roll_check(res, rolled, label, rule, against, act.traits, spared, act.botched))


def _save(res: Resolution, act: Activation, operation: SaveRoll, target: Creature) -> Result:
    context = context_of(res.game, act, target)
    actor, stat, area = context.actor, with_words(operation.stat, context), "area-damage" in act.tags
    if target.id in act.willing or ("harmless" in act.traits and (target is actor or positions.allies(actor, target))):
        res.note(target.id, f"forgoes its save against {act.label}", "check")
        return Result(FAILURE)
    if AS_SAVE in act.bound:
        return Result(_STRUCK.get(strike_result(act)))
    if stat == "flat":  # from a card's button
        dc_given = _dc_of(res.game, act, operation, target)
        return Result(flat_check(res, target, dc_given, f"the flat check for {act.label}", "flat-check"))
    cover = (target.id in act.covered) + bool(area and target.profile.mark("take-cover"))
    extra = [Modifier("reflex", "circumstance", 2 * cover, (), "cover")] if cover else []
    defense = defense_of(context, act.modifiers)
    if operation.rules:
        own = activated(operation.rules, Source(act.label, bound=act.bound, maker=act.actor))
        defense = replace(defense, one_off=RuleIndex([*own, *defense.one_off.find(ModifierRule)]))
    rolled = statistics.statistic(defense, stat, extra)
    if operation.or_skill and (skill := statistics.statistic(defense, operation.or_skill)).total > rolled.total:
        rolled, stat = skill, operation.or_skill
    one_of_many = (area or len(act.targets) > 1) and actor.sheet.pc and target.side != actor.side
    unsensed = one_of_many and not target.sheet.pc and res.game.switches.foes_area_saves_are_secret
    secrecy = ["secret"] if unsensed or "secret" in act.traits else []
    rule = "basic-save" if operation.basic else act.id if act.basic else "check"
    dc = save_dc(context, act, operation.dc.of(context) if operation.dc else None)
    label = f"{stat.title()} against {act.label}"
    return _result(roll_check(res, rolled, label, rule, dc, secrecy, _spared(act, actor, target)))


def _dc_of(game: Game, act: Activation, operation: SaveRoll, target: Creature) -> int:
    return operation.dc.of(context_of(game, act, target)) if operation.dc else base_dc(act, game.creatures[act.actor])


def _lands(operation: AnyRoll, degree: Degree) -> bool:
    return (degree in SUCCESSES) != isinstance(operation, SaveRoll)


def _share_taken(game: Game, act: Activation, operation: AnyRoll, degree: Degree, target: Creature) -> Share:
    share = _share(operation, degree, target)
    if share == "full" and degree is FAILURE and isinstance(operation, SaveRoll) and target.profile.rules:
        context = context_of(game, act, target)
        if context.defending().tagged(with_words(operation.stat, context)).ignores("half-of-failed-saves"):
            return "half"
    return share


def _share(operation: AnyRoll, degree: Degree, target: Creature) -> Share:
    if degree in operation.shares:
        return operation.shares[degree]
    if isinstance(operation, SaveRoll) and operation.basic:
        return _BASIC[degree]
    if isinstance(operation, AttackRoll) and degree is CRITICAL_SUCCESS:
        return "full" if "critical-hits" in target.sheet.immunities else "double"
    return "full" if _lands(operation, degree) else "none"


def _deliver(res: Resolution, act: Activation, step: Roll) -> None:
    operation, creatures = step.operation, res.game.creatures
    results = [(creatures[name], result) for name, result in zip(step.targets, step.results, strict=True)]
    attack = operation if isinstance(operation, AttackRoll) else None
    if attack and rolling.hits_nothing(res, act, step):
        return
    reached = [(target, result.degree) for target, result in results if result.degree]
    worst = CRITICAL_FAILURE if isinstance(operation, SaveRoll) else CRITICAL_SUCCESS
    sole = results[0][0] if len(results) == 1 else reached[0][0] if len(reached) == 1 else None
    if attack and attack.weapon in ("damage", "both"):
        for target, result in results:
            with same_dice(res, act, "damage"):
                strike_home(res, act, attack, target, result)
    elif operation.damage:
        context = attack_context(res.game, act, attack, sole) if attack and sole else context_of(res.game, act, sole)
        shares = [(e, _share_taken(res.game, act, operation, degree, e), degree is worst) for e, degree in reached]
        deal(res, act, context, operation.damage.of(context), shares, attack is not None, or_type=operation.or_type)
    for target, result in results:
        if result.degree and _lands(operation, result.degree) and target.sheet.weaknesses:
            touch(res, act, target)
        if result.degree and (follows := operation.at(result.degree)):
            bound = {"dc": _dc_of(res.game, act, operation, target)} if isinstance(operation, SaveRoll) else {}
            critical = result.degree is worst and not act.basic
            res.then(Run(follows, (target.id,), critical, {"margin": result.margin, **bound}))
        if attack:
            rolling.after_the_attack(res, act, attack, target, result)
    if not act.strike:
        act_openly(
            res,
            act,
            [] if attack else [each for each, _ in results],
            bool(operation.damage) or worst is CRITICAL_FAILURE,
        )
    if results and (act.inside or not act.strike):
        _report(res, act, results[-1][1], attack is not None)


def _report(res: Resolution, act: Activation, result: Result, attack: bool) -> None:
    """Tell the operations that follow, and the activity that this one is inside."""
    hit = attack and result.degree in SUCCESSES
    for outer in range(1 + bool(act.inside and res.place_of(Activation, 1) is not None)):
        bound = res.activation(outer).bound
        more = {"margin": result.margin, "hits": int(bound.get("hits", 0)) + hit}
        res.update(outer, degree=result.degree or (FAILURE if attack else None), bound=bound | more)

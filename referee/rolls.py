"""Checks and rolls for an amount, each recorded with its arithmetic."""

from collections.abc import Collection, Sequence

from msgspec import Struct
from msgspec.structs import replace

from turnlog.events.facts import CheckRolled
from turnlog.events.records import Card, Draw, Preference, RolledPart
from turnlog.events.steps import ReactionWindow
from turnlog.projections.context import Context
from turnlog.projections.state import Creature, Game
from turnlog.projections.statistics import Statistic, other_statistic, proficiency_in, statistic
from turnlog.referee.cards import hand_over
from turnlog.referee.dice import thrown_away
from turnlog.referee.effects.ending import end, is_an_opening
from turnlog.referee.resolution import ChoiceNeeded, Resolution
from turnlog.referee.triggers import pause_for
from turnlog.rules.data import CreatureId
from turnlog.rules.degrees import FAILURE, SUCCESS, SUCCESSES, Degree, shifted
from turnlog.rules.dice import Formula
from turnlog.rules.language.rules import ChangedDegree, Note, RollTwice, Substitute
from turnlog.rules.language.vocabulary import TriggerEvent
from turnlog.rules.modifiers import Modifier, Term, total_of
from turnlog.rules.tables.statistics import SAVES

_ONE_D20, _TWO_D20 = Formula(1, 20), Formula(2, 20)
_FLAT_SELECTORS = {"recovery-check": ("recovery",), "persistent-damage": ("persistent-recovery",)}  # by the rule


class Difficulty(Struct, frozen=True, gc=False):
    terms: Sequence[Term]
    of: CreatureId | None = None  # whose statistic it is; only those who know that creature's numbers see it
    is_open: bool = False

    @classmethod
    def fixed(cls, dc: int, is_open: bool = False, source: str = "DC") -> "Difficulty":
        return cls((Term(source, dc, "base"),), None, is_open)


def _rolls_real_dice(res: Resolution, creature: CreatureId | None) -> bool:
    preference = res.game.preferences.get(creature) if creature else None
    barred = res.game.switches.server_dice_only and creature and res.creature(creature).side in _heroes_sides(res)
    return preference is not None and preference.real_dice and not barred


def _heroes_sides(res: Resolution) -> set[str]:
    return {each.side for each in res.game.creatures.values() if each.sheet.pc}


def roll_check(
    res: Resolution, rolled: Statistic, label: str, rule: str, dc: Difficulty | None, traits: Collection[str] = (),
    spared: int = 0, botched: bool = False,
) -> CheckRolled:  # fmt: skip
    """`traits` may hold fortune, misfortune and secret. `spared` is incapacitation's step, up or down."""
    context, stat, terms = rolled.context, rolled.name, rolled.terms
    actor, other = res.game.creatures[context.actor.id], context.target.id if context.target else None
    if res.reactors and stat != "flat" and "unannounced" not in traits:
        before: TriggerEvent = (
            "rolls-initiative" if "initiative" in context.tags else "saves" if stat in SAVES else "attempts"
        )
        pause_for(res, ReactionWindow((before,), actor.id, other, (*context.tags, *context.against)))
    twice = (
        [(each.keep, own.source) for each, own in context.rules(RollTwice, rolled.selectors)]
        if context.has_rules
        else []
    )
    fortune = "fortune" in traits or any(keep == "higher" for keep, _ in twice)
    misfortune = "misfortune" in traits or any(keep == "lower" for keep, _ in twice)
    secret = "secret" in traits or (
        actor.profile.veiled and "unnoticed" in actor.profile.conditions and stat != "attack"
    )
    substitutes = context.rules(Substitute, rolled.selectors) if context.has_rules else ()
    substitute = next((each for each in substitutes if not (fortune and each[0].if_higher)), None)
    remarks: tuple[str, ...]
    if substitute and substitute[0].if_higher and not misfortune:
        draw, (instead, own) = _throw(res, actor, rolled, label, dc, secret, False, False), substitute
        die, remarks = _die_that_counts(res, actor, draw, False, False)
        if (least_die := min(20, instead.die.of(own))) > die:
            die, remarks = least_die, (*remarks, f"{own.source.label} makes the die {least_die}")
    elif substitute and not misfortune:
        instead, own = substitute
        die, remarks = max(1, min(20, instead.die.of(own))), (f"{own.source.label} takes the place of the die",)
        draw, twice = Draw(actor.id, 20, 1, (die,), fortune=True), [("higher", own.source)]
        if instead.plain:
            terms = [Term(f"proficiency in {stat}", proficiency_in(actor.sheet, stat), "proficiency")]
    else:
        fortune = fortune or substitute is not None  # which misfortune cancels
        draw = _throw(res, actor, rolled, label, dc, secret, fortune, misfortune)
        die, remarks = _die_that_counts(res, actor, draw, fortune, misfortune)
    total, degree, target = die + total_of(terms), None, total_of(dc.terms) if dc else None
    if (
        context.has_rules
        and stat in SAVES
        and (least := context.modifiers(("least-save",)))
        and total_of(least) > total
    ):
        terms = [*terms, Term(least[0].source, total_of(least) - total, "untyped")]
        total = total_of(least)
    if target is not None:
        degree, said = _degree(rolled, die, total, target, spared, botched)
        remarks += said
    if draw.ruled:
        degree, remarks = draw.ruled, (*remarks, "the GM ruled on the result")
    event = CheckRolled(
        actor.id, stat, label, rule, draw.faces, die, total, tuple(terms), target, tuple(dc.terms) if dc else (),
        dc.of if dc else None, bool(dc and dc.is_open), degree, remarks, draw.typed > 0, secret,
    )  # fmt: skip
    res.emit(event)
    res.checks, res.fortunate = res.checks + 1, draw.fortune or draw.replaces is not None
    if res.reactors and degree and not secret:
        tags = (*context.tags, *context.against, degree.value, *["rerolled"] * res.fortunate)
        text = f"{label[0].upper()}{label[1:]} comes to {total}: {degree.value.replace('-', ' ')}."
        pause_for(
            res, ReactionWindow(("has-rolled",), actor.id, other, tags, amount=max(0, (target or 0) - total), text=text)
        )
    if context.has_rules:
        show_notes(res, context, rolled.selectors, degree, secret)
        counted = {*(each.source for each in terms), *(source.label for _, source in twice)}
        _use_up(res, actor, "checking", counted)
    if "rolled" in actor.profile.heeds or (context.target and "rolled" in context.target.profile.heeds):
        facts = (*context.tags, *context.against, *([degree.value] if degree else ()))
        res.announce(ReactionWindow(("rolled",), actor.id, other, facts))
    if dc and dc.of in res.game.creatures and res.game.creatures[dc.of].profile.effects:
        _use_up(res, res.game.creatures[dc.of], "exploited", {each.source for each in (*terms, *dc.terms)})
    return event


def roll_stat(
    res: Resolution, creature: Creature, stat: str, label: str, rule: str, dc: Difficulty | None,
    tags: Collection[str] = (), against: Collection[str] = (), extra: Sequence[Modifier] = (),
) -> CheckRolled:  # fmt: skip
    """Roll a check that is part of no activity, and has no other party."""
    rolled = statistic(Context(res.game, creature, None, tags, against), stat, extra)
    return roll_check(res, rolled, label, rule, dc, ("secret",) * ("secret" in tags))


def _throw(
    res: Resolution, actor: Creature, rolled: Statistic, label: str, dc: Difficulty | None, secret: bool,
    fortune: bool, misfortune: bool,
) -> Draw:  # fmt: skip
    preference = res.game.preferences.get(actor.id) if not secret else None
    own_save = preference is not None and rolled.name in SAVES and (preference.own_saves or preference.real_dice)
    real_dice = not secret and _rolls_real_dice(res, actor.id)
    dice, asks = _TWO_D20 if fortune != misfortune else _ONE_D20, real_dice or (own_save and not res.dice.kept)
    draw = res.dice.roll(actor.id, dice, label, asks, True, secret, fortune)
    if preference and own_save and _spends_a_hero_point(res, actor, preference, draw, label, rolled.terms, dc):
        return res.dice.roll(actor.id, _ONE_D20, label, real_dice, True, secret, True)
    return draw


def _degree(
    rolled: Statistic, die: int, total: int, dc: int, spared: int, botched: bool
) -> tuple[Degree, tuple[str, ...]]:
    context = rolled.context
    if context.has_rules:
        context = replace(context, bound={**context.bound, "natural": die})
    degree, remarks = context.game.book.degree(die, total, dc, rolled.name, context.game.switches)
    changes = [*context.rules(ChangedDegree, rolled.selectors)] if context.has_rules else []
    if rolled.name == "attack" and context.target and context.target.profile.rules:
        changes += context.defending().rules(ChangedDegree, ("ac",))
    if fitting := next(
        ((each.change[degree], own.source.label) for each, own in changes if degree in each.change), None
    ):
        degree, remarks = fitting[0], (*remarks, f"{fitting[1]}: it counts as a {fitting[0].value.replace('-', ' ')}")
    if spared:
        degree, remarks = (
            shifted(degree, spared),
            (*remarks, f"incapacitation: one degree {'better' if spared > 0 else 'worse'}"),
        )
    if botched:
        degree, remarks = shifted(degree, -1), (*remarks, "a secondary caster's critical failure: one degree worse")
    return degree, remarks


def show_notes(
    res: Resolution, context: Context, selectors: Collection[str], degree: Degree | None, secret: bool = False
) -> None:
    actor, target = context.actor, context.target or context.actor
    for note, own in context.rules(Note, selectors):
        if note.degrees and degree not in note.degrees:
            continue
        if note.by_hand:
            card = Card(0, actor.id, own.source.id, own.source.label, note.text, (target.id,))
            hand_over(res, replace(card, secret=secret, maker=own.source.maker))
        elif not secret:
            res.note(actor.id, f"— {own.source.label}: {note.text}", "ability", private=True)


def _use_up(res: Resolution, bearer: Creature, ending: str, counted: Collection[str]) -> None:
    """End the effects that last only until one of their rules has counted."""
    for effect in bearer.profile.effects:
        if ending in effect.ends_on and effect.label in counted and not is_an_opening(effect):
            end(res, bearer.id, effect, "duration")


def may_be_rerolled(game: Game, draw: Draw) -> bool:
    """A reroll that keeps the better die cannot cancel misfortune, as one that must be kept does."""
    return not (
        draw.fortune or draw.replaces is not None or (draw.count == 2 and game.switches.rerolls_keep_the_better)
    )


def _spends_a_hero_point(
    res: Resolution, actor: Creature, preference: Preference, draw: Draw, label: str, terms: Sequence[Term],
    dc: Difficulty | None,
) -> bool:  # fmt: skip
    """A seat that rolls its own save is asked before it hears the result; or, by its wish, rerolls any failure."""
    policy, die = preference.reactions.get("hero-point", "ask"), min(draw.faces)
    game = res.game
    if res.dice.asks_nobody or draw.kept or not may_be_rerolled(game, draw) or die == 20 or policy == "never":
        return False
    if not hero_point_payer(res, actor).resources.get(game.book.rerolls):
        return False
    total = die + total_of(terms)
    if policy == "always" and (
        dc is None or game.book.degree(die, total, total_of(dc.terms), "will", game.switches)[0] in SUCCESSES
    ):
        return False
    res.dice.draws[-1] = replace(draw, offered=True)
    if policy == "ask":
        reroll = "Reroll it?" if game.switches.rerolls_keep_the_better else "Spend a Hero Point to reroll it?"
        question = f"{label} comes to {total}, with {die} on the die. {reroll}"
        raise ChoiceNeeded(actor.id, ("hero-point", "pass"), question)
    res.dice.kept.insert(0, thrown_away(res.dice.draws[-1]))
    return True


def _die_that_counts(
    res: Resolution, actor: Creature, draw: Draw, fortune: bool, misfortune: bool
) -> tuple[int, tuple[str, ...]]:
    if draw.replaces is not None:
        payer = hero_point_payer(res, actor)
        pool = res.game.book.rerolls
        res.set_resource(payer.id, pool, max(0, payer.resources.get(pool, 0) - 1), "hero-point")
        if res.game.switches.rerolls_keep_the_better:
            return max(draw.faces[0], draw.replaces), (f"rerolled a {draw.replaces}: the better die counts",)
        what = "cancels the misfortune" if misfortune else f"rerolled a {draw.replaces}"
        return draw.faces[0], (f"a Hero Point {what}",)
    if draw.fortune and not fortune:
        return draw.faces[0], ("rolled again: this result stands",)
    if fortune and misfortune:
        return draw.faces[0], ("fortune and misfortune cancel",)
    if fortune or misfortune:
        return (
            (max(draw.faces), ("fortune: the higher die",))
            if fortune
            else (min(draw.faces), ("misfortune: the lower die",))
        )
    return draw.faces[0], ()


def hero_point_payer(res: Resolution, creature: Creature) -> Creature:
    """A Hero Point can be spent for a companion."""
    master = creature.sheet.master
    return res.game.creatures.get(master, creature) if master else res.game.creatures[creature.id]


def degree_of(check: CheckRolled) -> Degree:
    """A check with no DC goes ahead, for the GM to judge."""
    return check.degree or SUCCESS


def flat_check(
    res: Resolution,
    actor: Creature,
    dc: int,
    label: str,
    rule: str,
    traits: Collection[str] = (),
    tags: Collection[str] = (),
) -> Degree:
    if dc <= 1 or dc >= 21:
        verdict = "succeeds" if dc <= 1 else "fails"
        if "secret" not in traits:
            res.note(actor.id, f"{verdict} at {label} without rolling, as its DC is {dc}", "flat-check")
        return SUCCESS if dc <= 1 else FAILURE
    rolled = other_statistic(Context(res.game, actor, tags=tags), "flat", (), *_FLAT_SELECTORS.get(rule, ()))
    return degree_of(roll_check(res, rolled, label, rule, Difficulty.fixed(dc, True), traits))


def roll_part(
    res: Resolution, by: CreatureId | None, source: str, formula: Formula, kind: str, terms: Sequence[Term] = ()
) -> RolledPart:
    """`kind` is a damage type, or says what else is being rolled."""
    total = formula.bonus + total_of(terms)
    if not formula.count:
        return RolledPart(source, formula, kind, total, (), tuple(terms))
    draw = res.dice.roll(by, formula, f"{source} ({kind})", _rolls_real_dice(res, by))
    return RolledPart(
        source, formula, kind, total + draw.sum + sum(draw.faces), draw.faces, tuple(terms), draw.typed > 0
    )

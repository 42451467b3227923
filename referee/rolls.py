"""Checks and rolls for an amount, each recorded with its arithmetic."""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from turnlog.events.facts import CheckRolled
from turnlog.events.records import Draw, Preference, RolledPart
from turnlog.projections.state import Creature, Game
from turnlog.referee.dice import thrown_away
from turnlog.referee.lasting.ending import end
from turnlog.referee.play import ChoiceNeeded, Play
from turnlog.rules.data import CreatureId
from turnlog.rules.degrees import FAILURE, SUCCESS, SUCCESSES, Degree, shifted
from turnlog.rules.dice import Formula
from turnlog.rules.modifiers import Term, total_of
from turnlog.rules.tables.statistics import SAVES

_ONE_D20, _TWO_D20 = Formula(1, 20), Formula(2, 20)


class Difficulty(Struct, frozen=True, gc=False):
    terms: Sequence[Term]
    of: CreatureId | None = None  # whose statistic it is; only those who know that creature's numbers see it
    is_open: bool = False

    @classmethod
    def fixed(cls, dc: int, is_open: bool = False, source: str = "DC") -> "Difficulty":
        return cls((Term(source, dc, "base"),), None, is_open)


def _rolls_real_dice(play: Play, creature: CreatureId | None) -> bool:
    preference = play.game.preferences.get(creature) if creature else None
    return preference is not None and preference.real_dice


def roll_check(
    play: Play, actor: Creature, stat: str, label: str, rule: str, terms: Sequence[Term], dc: Difficulty | None,
    traits: Iterable[str] = (), spared: int = 0, botched: bool = False,
) -> CheckRolled:  # fmt: skip
    """`traits` may hold fortune, misfortune and secret. `spared` is incapacitation's step, up or down."""
    fortune, misfortune, secret = "fortune" in traits, "misfortune" in traits, "secret" in traits
    secret = secret or (actor.profile.veiled and "unnoticed" in actor.profile.conditions and stat != "attack")
    preference = play.game.preferences.get(actor.id) if not secret else None
    own_save = preference is not None and stat in SAVES and (preference.own_saves or preference.real_dice)
    real_dice = preference is not None and preference.real_dice
    dice = _TWO_D20 if fortune != misfortune else _ONE_D20
    asks = real_dice or (own_save and not play.dice.kept)
    draw = play.dice.roll(actor.id, dice, label, asks, True, secret, fortune)
    if preference and own_save and _spends_a_hero_point(play, actor, preference, draw, label, terms, dc):
        draw = play.dice.roll(actor.id, _ONE_D20, label, real_dice, True, secret, True)
    die, remarks = _die_that_counts(play, actor, draw, fortune, misfortune)
    total, degree = die + total_of(terms), None
    target = total_of(dc.terms) if dc else None
    if target is not None:
        degree, said = play.game.book.degree(die, total, target, stat, play.game.switches)
        remarks += said
        if spared:
            degree = shifted(degree, spared)
            remarks += (f"incapacitation: one degree {'better' if spared > 0 else 'worse'}",)
        if botched:
            degree = shifted(degree, -1)
            remarks += ("a secondary caster's critical failure: one degree worse",)
    if draw.ruled:
        degree = draw.ruled
        remarks += ("the GM ruled on the result",)
    event = CheckRolled(
        actor.id, stat, label, rule, draw.faces, die, total, tuple(terms), target, tuple(dc.terms) if dc else (),
        dc.of if dc else None, bool(dc and dc.is_open), degree, remarks, draw.typed > 0, secret,
    )  # fmt: skip
    play.emit(event)
    for effect in actor.profile.effects:
        if "checking" in effect.ends_on and any(each.source == effect.label for each in terms):
            end(play, actor.id, effect, "duration")
    if dc and dc.of in play.game.creatures:
        _use_up_openings(play, play.game.creatures[dc.of], (*terms, *dc.terms))
    return event


def _use_up_openings(play: Play, target: Creature, terms: Sequence[Term]) -> None:
    for effect in target.profile.effects:
        if "exploited" in effect.ends_on and not effect.exposes and any(each.source == effect.label for each in terms):
            end(play, target.id, effect, "duration")


def may_be_rerolled(game: Game, draw: Draw) -> bool:
    """A reroll that keeps the better die cannot cancel misfortune, as one that must be kept does."""
    return not (
        draw.fortune or draw.replaces is not None or (draw.count == 2 and game.switches.rerolls_keep_the_better)
    )


def _spends_a_hero_point(
    play: Play, actor: Creature, preference: Preference, draw: Draw, label: str, terms: Sequence[Term],
    dc: Difficulty | None,
) -> bool:  # fmt: skip
    """A seat that rolls its own save is asked before it hears the result; or, by its wish, rerolls any failure."""
    policy, die = preference.reactions.get("hero-point", "ask"), min(draw.faces)
    game = play.game
    if play.dice.asks_nobody or draw.kept or not may_be_rerolled(game, draw) or die == 20 or policy == "never":
        return False
    if not hero_point_payer(play, actor).resources.get(game.book.rerolls):
        return False
    total = die + total_of(terms)
    if policy == "always" and (
        dc is None or game.book.degree(die, total, total_of(dc.terms), "will", game.switches)[0] in SUCCESSES
    ):
        return False
    play.dice.draws[-1] = replace(draw, offered=True)
    if policy == "ask":
        reroll = "Reroll it?" if game.switches.rerolls_keep_the_better else "Spend a Hero Point to reroll it?"
        question = f"{label} comes to {total}, with {die} on the die. {reroll}"
        raise ChoiceNeeded(actor.id, ("hero-point", "pass"), question)
    play.dice.kept.insert(0, thrown_away(play.dice.draws[-1]))
    return True


def _die_that_counts(
    play: Play, actor: Creature, draw: Draw, fortune: bool, misfortune: bool
) -> tuple[int, tuple[str, ...]]:
    if draw.replaces is not None:
        payer = hero_point_payer(play, actor)
        pool = play.game.book.rerolls
        play.set_resource(payer.id, pool, max(0, payer.resources.get(pool, 0) - 1), "hero-point")
        if play.game.switches.rerolls_keep_the_better:
            return max(draw.faces[0], draw.replaces), (f"rerolled a {draw.replaces}: the better die counts",)
        what = "cancels the misfortune" if misfortune else f"rerolled a {draw.replaces}"
        return draw.faces[0], (f"a Hero Point {what}",)
    if fortune and misfortune:
        return draw.faces[0], ("fortune and misfortune cancel",)
    if fortune or misfortune:
        return (
            (max(draw.faces), ("fortune: the higher die",))
            if fortune
            else (min(draw.faces), ("misfortune: the lower die",))
        )
    return draw.faces[0], ()


def hero_point_payer(play: Play, creature: Creature) -> Creature:
    """A Hero Point can be spent for a companion."""
    master = creature.sheet.master
    return play.game.creatures.get(master, creature) if master else play.game.creatures[creature.id]


def degree_of(check: CheckRolled) -> Degree:
    """A check with no DC goes ahead, for the GM to judge."""
    return check.degree or SUCCESS


def flat_check(play: Play, actor: Creature, dc: int, label: str, rule: str, traits: Iterable[str] = ()) -> Degree:
    if dc <= 1 or dc >= 21:
        verdict = "succeeds" if dc <= 1 else "fails"
        if "secret" not in traits:
            play.note(actor.id, f"{verdict} at {label} without rolling, as its DC is {dc}", "flat-check")
        return SUCCESS if dc <= 1 else FAILURE
    return degree_of(roll_check(play, actor, "flat", label, rule, (), Difficulty.fixed(dc, True), traits))


def roll_part(
    play: Play, by: CreatureId | None, source: str, formula: Formula, kind: str, terms: Sequence[Term] = ()
) -> RolledPart:
    """`kind` is a damage type, or says what else is being rolled."""
    total = formula.bonus + total_of(terms)
    if not formula.count:
        return RolledPart(source, formula, kind, total, (), tuple(terms))
    draw = play.dice.roll(by, formula, f"{source} ({kind})", _rolls_real_dice(play, by))
    return RolledPart(
        source, formula, kind, total + draw.sum + sum(draw.faces), draw.faces, tuple(terms), draw.typed > 0
    )

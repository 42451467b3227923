"""Checks that cost no action: one creature's, or the whole party's."""

from turnlog.events.commands import Ask, Check, CheckTerms
from turnlog.events.steps import Occasion, RollCheck
from turnlog.projections.campaign import party
from turnlog.projections.state import Creature
from turnlog.projections.statistics import check_terms, facts_about
from turnlog.referee.gear.inventory import item_named
from turnlog.referee.play import Play, handles, runs
from turnlog.referee.refusal import invalid
from turnlog.referee.rolls import Difficulty, flat_check, roll_check
from turnlog.referee.vetting.names import statistic, vetted_modifiers, vetted_traits
from turnlog.rules.data import CreatureId
from turnlog.rules.degrees import SIMPLE_DC, dc_by_level
from turnlog.rules.gear.carrying import label_of
from turnlog.rules.modifiers import Term, total_of
from turnlog.rules.names import slug, title
from turnlog.rules.tables.statistics import SAVES


@handles
def _check(play: Play, command: Check) -> None:
    _call_for(play, command, command.actor)


@handles
def _ask(play: Play, command: Ask) -> None:
    asked = command.targets or [each.id for each in party(play.game)]
    if not asked:
        raise invalid("There are no player characters to ask.")
    for name in dict.fromkeys(asked):
        _call_for(play, command, name)


def _dc(terms: CheckTerms) -> int | None:
    given = [
        terms.dc,
        None if terms.level is None else dc_by_level(terms.level),
        terms.difficulty and SIMPLE_DC[terms.difficulty],
    ]
    dcs = [dc for dc in given if dc is not None]
    if len(dcs) > 1:
        raise invalid('Give only one of "dc", "level" and "difficulty".')
    return dcs[0] if dcs else None


def _call_for(play: Play, terms: CheckTerms, name: CreatureId) -> None:
    actor = play.living(name)
    stat = "flat" if slug(terms.stat) == "flat" else statistic(terms.stat, actor.sheet)
    item = item_named(actor, terms.item)[0] if isinstance(terms, Check) and terms.item else None
    if item and stat not in SAVES:
        raise invalid("An item makes only saves.")
    check = Check(
        actor=name, stat=stat, dc=_dc(terms), modifiers=vetted_modifiers(terms.modifiers, actor.sheet),
        traits=vetted_traits(terms.traits), secret=terms.secret, fortune=terms.fortune, misfortune=terms.misfortune,
        item=item,
    )  # fmt: skip
    if play.reactors and stat not in (*SAVES, "flat") and not terms.secret:
        play.then(Occasion(("attempts",), name))
    play.then(RollCheck(check))


@runs
def _roll(play: Play, step: RollCheck) -> None:
    check = step.check
    actor = play.game.creatures[check.actor]
    luck = [name for name in ("secret", "fortune", "misfortune") if getattr(check, name)]
    if check.stat == "flat" and check.dc is not None:
        flat_check(play, actor, check.dc, "a flat check", "flat-check", luck)
        return
    if check.stat == "perception" and (sense := _lacking_sense(actor, check.traits)):
        play.note(actor.id, f"fails without rolling: it is {sense}", sense)
        return
    facts = {*check.traits, *(f"against:{trait}" for trait in check.traits), *facts_about(actor, "self")}
    terms = [] if check.stat == "flat" else check_terms(actor, check.stat, facts, check.modifiers)
    dc = None if check.dc is None else Difficulty.fixed(check.dc)
    label, item = title(check.stat), actor.profile.gear.get(check.item or "")
    if check.item and item:
        label, own = f"{label} for the {label_of(check.item, item)}", [Term("item level", item.level, "base")]
        terms = own if item.carried == "dropped" or item.level > total_of(terms) else terms
        if item.carried == "dropped" and not item.level:
            play.note(actor.id, f"— {label}: an unattended item of level 0 gets no save", "check")
            return
    roll_check(play, actor, check.stat, label, "check", terms, dc, luck)


def _lacking_sense(creature: Creature, traits: tuple[str, ...]) -> str | None:
    rules = creature.profile.book.conditions
    return next((name for name in creature.profile.conditions if set(rules[name].immune_to) & set(traits)), None)

"""Cast, Sustain and Dismiss."""

from msgspec.structs import replace

from turnlog.events.commands import Cast, Dismiss, Sustain
from turnlog.events.facts import ClockReset
from turnlog.events.records import Clock, Effect
from turnlog.events.steps import Chore, Use
from turnlog.projections.clocks import Held
from turnlog.projections.state import Creature
from turnlog.projections.statistics import spell_attack_base
from turnlog.referee.actions.costs import BY_ITSELF, Manner, Price, attacks_made, pay, spend
from turnlog.referee.actions.resolver import check_targets, launch
from turnlog.referee.gear.inventory import change_money
from turnlog.referee.gear.supplies import activate
from turnlog.referee.lasting.ending import end, end_named
from turnlog.referee.lasting.upholding import castings, kept_up_by
from turnlog.referee.magic.rituals import begin_ritual
from turnlog.referee.magic.sources import entry_of, payment_for, slots_left_for, spell_named
from turnlog.referee.magic.summoning import check_arrival
from turnlog.referee.map.aiming import aim
from turnlog.referee.map.teleporting import check_teleport
from turnlog.referee.play import Play, handles
from turnlog.referee.refusal import invalid
from turnlog.referee.vetting.names import vetted_modifiers
from turnlog.rules.degrees import spell_dc_of
from turnlog.rules.gear.outfit import FROM_AN_ITEM
from turnlog.rules.names import title, unknown
from turnlog.rules.powers.abilities import Activity, Spell
from turnlog.rules.powers.heightening import heightened
from turnlog.rules.rulesets import term


@handles
def _cast(play: Play, command: Cast) -> None:
    begin_cast(play, command, BY_ITSELF)


def actions_for(spell: Spell, command: Cast) -> int:
    choices = sorted({spell.actions, *spell.by_actions})
    if command.actions not in (None, *choices):
        raise invalid(f"{spell.name or title(command.spell)} takes {' or '.join(map(str, choices))} actions.")
    return spell.actions if command.actions is None else command.actions


def _activity(actor: Creature, command: Cast, rank: int) -> Activity:
    spell = actor.sheet.spells[command.spell]
    entry, name = entry_of(actor.sheet, spell), spell.name or title(command.spell)
    activity = heightened(spell, max(1, rank), actions_for(spell, command))
    dc = spell_dc_of(entry.attack, entry.dc)
    if dc is not None and activity.attack is True:
        activity = replace(activity, attack=dc - 10 if entry.attack is None else entry.attack)
    no_attack = activity.attack is True and spell_attack_base(actor.sheet) is None
    if dc is None and (
        no_attack or (activity.calls_for_a_save and actor.profile.book.effect_dc(actor.sheet, rank) is None)
    ):
        raise invalid(f"{actor.name}'s sheet has no spell_attack or spell_dc, which {name} needs.")
    traits = (*spell.traits, *activity.traits, "spell", activity.attack is not False and "attack", entry.tradition)
    return replace(activity, name=name, text="", traits=tuple(dict.fromkeys(each for each in traits if each)))


def begin_cast(play: Play, command: Cast, manner: Manner) -> None:
    actor = play.creature(command.actor)
    spell = spell_named(actor, command.spell)
    manner = manner._replace(reaction=True) if spell.trigger else manner
    slot = next(iter(slots_left_for(actor, command.spell)), None) if _finds_its_slot(actor, command) else command.rank
    rank, resource, what = payment_for(actor.sheet, command.spell, slot, term("rank", play.game.switches))
    if not play.game.switches.spells_heighten and not (resource and (spell.at_rank or spell.heighten)):
        rank = spell.rank
    activity, entry = _activity(actor, command, rank), entry_of(actor.sheet, spell)
    use = Use(
        actor.id, command.spell, activity, rank=rank, modifiers=vetted_modifiers(command.modifiers, actor.sheet),
        earlier_attacks=attacks_made(play.game, actor, manner), to=command.to, reaction=bool(spell.trigger),
        entry_dc=spell_dc_of(entry.attack, entry.dc), willing=tuple(play.creature(each).id for each in command.willing),
        **aim(play, actor, activity, command.targets, command.origin, command.toward)._asdict(),
    )  # fmt: skip
    check_targets(play, actor, use)
    actions = actions_for(spell, command)
    price = Price("cast", activity.name or use.id, "cast", actions, activity.traits, use.reaction, activity.takes)
    pay(play, actor, price, manner, use.targets, rank=rank)
    if activity.summons:
        check_arrival(play, actor, use)
    check_teleport(play, actor, use)
    if resource:
        spend(play, actor, resource, 1, "focus" if resource == "focus" else "cast", f"{actor.name} has no {what} left.")
    if spell.entry == FROM_AN_ITEM:
        use = replace(use, forms=activate(play, actor, command.spell))
    if spell.cost and ("money" in actor.resources or actor.sheet.full_inventory):
        change_money(play, actor.id, -spell.cost.copper, "cast", f"casting {activity.name}")
    if resource == "focus":
        end_named(play, actor.id, "refocused", "focus")
    if spell.ritual:
        begin_ritual(play, actor, use, spell.ritual, command.helpers)
    else:
        launch(play, use, manner)


def _finds_its_slot(actor: Creature, command: Cast) -> bool:
    """With no rank named, a prepared spell is cast from the lowest slot that holds it."""
    return command.rank is None and entry_of(actor.sheet, actor.sheet.spells[command.spell]).kind == "prepared"


def _pay_to_keep_up(play: Play, command: Sustain | Dismiss) -> list[Held]:
    actor = play.creature(command.actor)
    found = kept_up_by(play, actor)
    if command.spell not in found:
        raise unknown(f"lasting effect of {actor.name}'s named", command.spell, found)
    price = Price(command.verb, f"{title(command.verb)} ({command.spell})", "sustain", 1, ("concentrate",))
    pay(play, actor, price, BY_ITSELF)
    return min(castings(actor, command.spell, found[command.spell]), key=_first_due)


def _first_due(casting: list[Held]) -> tuple[int, int]:
    """One action serves one casting: of several, that which would end first, and then the oldest."""
    return min((lasting.clock.due if lasting.clock else 0, lasting.id) for _, lasting in casting)


@handles
def _sustain(play: Play, command: Sustain) -> None:
    for bearer, lasting in _pay_to_keep_up(play, command):
        if lasting.sustained_until is None:
            raise invalid(f"{title(command.spell)} is not a sustained effect.")
        due = play.game.beat(command.actor) + 1
        limit = lasting.sustained_until
        play.emit(
            ClockReset(bearer, lasting.id, Clock(command.actor, "end" if due < limit else "start", min(due, limit)))
        )
        if isinstance(lasting, Effect) and lasting.summoned:
            play.then(Chore("obey_summoner", bearer))


@handles
def _dismiss(play: Play, command: Dismiss) -> None:
    for bearer, lasting in _pay_to_keep_up(play, command):
        end(play, bearer, lasting, "sustain")

"""Cast, Sustain and Dismiss."""

from msgspec.structs import replace

from turnlog.events.commands import Cast, Dismiss, Sustain
from turnlog.events.facts import ClockReset
from turnlog.events.records import Clock, Effect
from turnlog.events.steps import Use
from turnlog.projections.clocks import Held
from turnlog.projections.state import Creature, Game
from turnlog.projections.statistics import spell_attack_base
from turnlog.referee.actions.costs import BY_ITSELF, Manner, Price, attacks_made, pay, spend
from turnlog.referee.actions.resolver import check_targets, launch
from turnlog.referee.lasting.ending import end, end_named, made_by
from turnlog.referee.map.aiming import aim
from turnlog.referee.play import Play, handles
from turnlog.referee.refusal import invalid
from turnlog.referee.vetting import vetted_modifiers
from turnlog.rules.abilities import Activity, Spell
from turnlog.rules.dice import Damage, DamagePart, Formula
from turnlog.rules.names import title, unknown
from turnlog.rules.rulesets import term


@handles
def _cast(play: Play, command: Cast) -> None:
    begin_cast(play, command, BY_ITSELF)


def spell_named(actor: Creature, name: str) -> Spell:
    if name not in actor.sheet.spells:
        raise unknown(f"spell of {actor.name}'s named", name, actor.sheet.spells)
    return actor.sheet.spells[name]


def uses_slots(spell: Spell) -> bool:
    return "cantrip" not in spell.traits and "focus" not in spell.traits and spell.rank > 0


def use_of_spell(game: Game, actor: Creature, command: Cast, manner: Manner = BY_ITSELF) -> Use:
    spell, word = spell_named(actor, command.spell), term("rank", game.switches)
    name, lowest = spell.name or title(command.spell), max(1, spell.rank)
    if uses_slots(spell):
        rank = lowest if command.rank is None else command.rank
    else:
        rank = min(10, max(lowest, (actor.sheet.level + 1) // 2))
    if rank < lowest:
        raise invalid(f"{name} is of {word} {lowest}, and cannot be cast lower.")
    if (spell.attack is True or (spell.save and spell.dc is None)) and spell_attack_base(actor.sheet) is None:
        raise invalid(f"{actor.name}'s sheet has no spell_attack or spell_dc, which {name} needs.")
    traits = (*spell.traits, "spell", *(["attack"] if spell.attack is not False else ()))
    activity = replace(_heightened(spell, rank - lowest), name=name, text="", traits=tuple(dict.fromkeys(traits)))
    modifiers = vetted_modifiers(command.modifiers, actor.sheet)
    earlier = attacks_made(game, actor, manner)
    return Use(actor.id, command.spell, activity, command.targets, rank, modifiers=modifiers, earlier_attacks=earlier)


def _heightened(spell: Spell, ranks: int) -> Activity:
    activity, heighten = spell.bare_activity(), spell.heighten
    times = ranks // heighten.every if heighten else 0
    if not heighten or not times:
        return activity
    parts = list(spell.damage.parts) if spell.damage else []
    for extra in heighten.damage.parts if heighten.damage else ():
        more = extra.formula.times(times)
        for index, part in enumerate(parts):
            if (
                extra.type in ("", part.type)
                and part.category == extra.category
                and (joined := _sum(part.formula, more))
            ):
                parts[index] = part._replace(formula=joined)
                break
        else:
            parts.append(DamagePart(more, extra.type, extra.category))
    heal = spell.heal
    if heighten.heal and not (heal := _sum(heal or Formula(), heighten.heal.times(times))):
        raise invalid("A spell's heightened healing must use the same size of die as its own.")
    return replace(activity, damage=Damage(*parts) if parts else None, heal=heal)


def _sum(a: Formula, b: Formula) -> Formula | None:
    if a.count and b.count and a.sides != b.sides:
        return None
    return Formula(a.count + b.count, a.sides or b.sides, a.bonus + b.bonus)


def begin_cast(play: Play, command: Cast, manner: Manner) -> None:
    actor = play.creature(command.actor)
    spell, use = spell_named(actor, command.spell), use_of_spell(play.game, actor, command, manner)
    use = replace(use, **aim(play, actor, use.activity, use.targets, command.origin, command.toward)._asdict())
    check_targets(play, actor, use)
    price = Price("cast", use.activity.name or use.id, "cast", spell.actions, use.activity.traits)
    pay(play, actor, price, manner, use.targets, rank=use.rank)
    if uses_slots(spell):
        lacking = f"{actor.name} has no slot of {term('rank', play.game.switches)} {use.rank} left."
        spend(play, actor, f"slot:{use.rank}", 1, "cast", lacking)
    elif "focus" in spell.traits and "cantrip" not in spell.traits:
        spend(play, actor, "focus", 1, "focus", f"{actor.name} has no Focus Point left.")
        end_named(play, actor.id, "refocused", "focus")
    launch(play, use, manner)


def kept_up_by(play: Play, actor: Creature) -> dict[str, list[Held]]:
    """What the creature could Sustain or Dismiss, by name."""
    found: dict[str, list[Held]] = {}
    for bearer, lasting in made_by(play, actor.id):
        if isinstance(lasting, Effect) and not lasting.mark:
            found.setdefault(lasting.name, []).append((bearer, lasting))
        elif not isinstance(lasting, Effect) and lasting.sustained_until is not None:
            found.setdefault(lasting.condition, []).append((bearer, lasting))
    return found


def _pay_to_keep_up(play: Play, command: Sustain | Dismiss) -> list[Held]:
    actor = play.creature(command.actor)
    found = kept_up_by(play, actor)
    if command.spell not in found:
        raise unknown(f"lasting effect of {actor.name}'s named", command.spell, found)
    price = Price(command.verb, f"{title(command.verb)} ({command.spell})", "sustain", 1, ("concentrate",))
    pay(play, actor, price, BY_ITSELF)
    return found[command.spell]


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


@handles
def _dismiss(play: Play, command: Dismiss) -> None:
    for bearer, lasting in _pay_to_keep_up(play, command):
        end(play, bearer, lasting, "sustain")

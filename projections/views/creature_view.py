"""One creature, as an audience sees it: with its numbers, without them, or as no more than a name."""

from collections.abc import Collection
from operator import attrgetter
from sys import intern
from typing import Any

from turnlog.events.records import Effect, Grant, Preference
from turnlog.projections import statistics
from turnlog.projections.active_rules import of_effect
from turnlog.projections.belongings import shield_hp
from turnlog.projections.clocks import time_left
from turnlog.projections.context import Context, maximum_hp, speed
from turnlog.projections.detection import BY_STEALTH, OBSERVED, UNDETECTED, UNNOTICED
from turnlog.projections.own_scope import written
from turnlog.projections.state import Creature, Game
from turnlog.projections.views.audience import Audience
from turnlog.projections.views.aura_view import aura_views
from turnlog.projections.views.gear_view import items_seen, load_fields
from turnlog.projections.views.shapes import LastingView
from turnlog.projections.views.sight import Sight
from turnlog.rules.characters.growth import XP_FOR_A_LEVEL
from turnlog.rules.characters.options import HIGHEST_LEVEL
from turnlog.rules.data import CreatureId, sharing_empties
from turnlog.rules.language.rules import ModifierRule, listed
from turnlog.rules.language.vocabulary import needs_the_table
from turnlog.rules.modifiers import total_of
from turnlog.rules.names import signed
from turnlog.rules.rulesets import term
from turnlog.rules.tables.conditions import PERSISTENT
from turnlog.rules.tables.statistics import SAVES
from turnlog.rules.tables.traits import WITH_RULES_OF_THEIR_OWN, only_shown

Fields = dict[str, Any]
_SELDOM = attrgetter("height", "dead", "picture", "temp_hp", "reaction")
_NO_PREFERENCE = Preference()
_OUT_OF_SIGHT: Fields = {
    "size": "medium", "master": None, "picture": None, "conditions": {}, "effects": [], "persistent": [], "lasting": [],
    "gear": {}, "facts": {}, "at": None, "height": 0, "dead": False, "health": "unknown", "detection": "undetected",
}  # fmt: skip


def creature_fields(game: Game, creature: Creature, audience: Audience, sight: Sight) -> Fields:
    sheet, profile, known = creature.sheet, creature.profile, audience.knows(creature)
    fields: Fields = {"name": creature.name, "side": creature.side, "pc": sheet.pc}
    if sight.get(creature.id) is UNDETECTED:
        return fields | _OUT_OF_SIGHT
    unnamed = [name for name, state in sight.items() if state is UNNOTICED]
    grants, effects = _shown_on(game, creature, audience, unnamed)
    shown = {grant.condition for grant in grants}
    fields |= {
        "size": sheet.size,
        "master": sheet.master if may_name(game, sheet.master, unnamed) else None,
        "detection": sight.get(creature.id, OBSERVED).word,
        "conditions": {grant.condition: True for grant in grants if grant.observer}
        | {name: value for name, value in profile.conditions.items() if name in shown},
        "effects": [effect.name for effect in effects if not effect.mark],
        "persistent": [grant.damage.type for grant in grants if grant.damage and grant.condition == PERSISTENT],
        "lasting": lasting_seen(game, creature, audience, unnamed) if grants or effects else [],
        "gear": items_seen(game, creature, known, audience.everything),
        "facts": {fact: fact_in_words(creature, fact) for fact in creature.revealed},
    }
    if known:
        preference = game.preferences.get(creature.id, _NO_PREFERENCE)
        traits = (*(t for each in sheet.strikes.values() for t in each.traits), *(() if sheet.build else sheet.traits))
        powers = (*sheet.spells.values(), *sheet.abilities.values())
        # Most of these traits only say where a feat or spell comes from, such as `cleric` and `general`.
        traits += tuple(trait for each in powers for trait in each.traits if trait in WITH_RULES_OF_THEIR_OWN)
        heroic = sheet.pc and profile.book.rerolls == "hero_points"
        triggered = [name for name, each in profile.reactions.items() if each.trigger and each.trigger.events]
        fields |= {
            "level": sheet.level,
            "auras": aura_views(creature),
            "max_hp": maximum_hp(creature),
            **statistics_seen(game, creature),
            **({"max_sp": statistics.maximum_sp(creature), "max_rp": sheet.rp} if "sp" in creature.resources else {}),
            **({"built": sheet.build.in_words if sheet.build else ""} if heroic else {}),
            "afflictions": {
                course.affliction.name: 0 if course.onset else course.stage
                for course in (effect.course for effect in effects)
                if course and (course.affliction.identified or audience.everything)
            },
            "unautomated": list(dict.fromkeys(only_shown(traits))),
            **load_fields(game, creature),
            "real_dice": preference.real_dice,
            "own_saves": preference.own_saves,
            "reactions": {
                n: preference.reactions.get(n, "ask") for n in (*triggered, *("heroic-recovery", "hero-point") * heroic)
            },
        }
    return sharing_empties(fields | _vitals(creature, fields, known))


def statistics_seen(game: Game, creature: Creature) -> Fields:
    context = Context(game, creature)
    return {
        **{each: total_of(statistics.ac_terms(context, each)) for each in creature.profile.book.armor_classes},
        **{stat: statistics.statistic(context, stat).total for stat in (*SAVES, "perception")},
        "speed": speed(creature),
    }


def _shown_on(
    game: Game, creature: Creature, audience: Audience, unnamed: Collection[CreatureId]
) -> tuple[list[Grant], list[Effect]]:
    profile, known = creature.profile, audience.knows(creature)
    return (
        [each for each in profile.grants if shows_grant(each, audience) and may_name(game, each.observer, unnamed)],
        [each for each in profile.effects if shows_effect(game, each, audience, known, unnamed)],
    )


def lasting_seen(
    game: Game, creature: Creature, audience: Audience, unnamed: Collection[CreatureId]
) -> list[LastingView]:
    """Its conditions and effects, each with the time that it has left."""
    (grants, effects), known = _shown_on(game, creature, audience, unnamed), audience.knows(creature)
    return [
        *(_grant(game, creature, grant, known, unnamed) for grant in grants),
        *(_effect(game, creature, effect, known, unnamed) for effect in effects),
    ]


def _vitals(creature: Creature, seen: Fields, known: bool) -> Fields:
    most = seen["max_hp"] if known else maximum_hp(creature)
    fields: Fields = {name: getattr(creature, name) for name in ("at", "height", "dead", "picture")}
    fields["health"] = _health(creature, most)
    if not known:
        return fields
    fields.update(hp=creature.hp, temp_hp=creature.temp_hp, actions=creature.actions, reaction=creature.reaction)
    resources = creature.resources
    if "sp" in resources:
        fields.update(sp=resources["sp"], rp=resources["rp"], rerolls=resources["rerolls"])
        fields["action_types"] = statistics.action_types(creature)
    fields.update(
        hero_points=resources.get("hero_points", 0),
        shield_hp=shield_hp(creature),
        focus=resources.get("focus", 0),
        air=resources.get("air"),
        slots={key[5:]: left for key, left in resources.items() if key.startswith("slot:")},
        castings={intern(key[5:]): left for key, left in resources.items() if key.startswith("cast:")},
        counters={key[8:]: left for key, left in resources.items() if key.startswith("counter:")},
        ammo={key[5:]: left for key, left in resources.items() if key.startswith("ammo:")},
    )
    if "built" in seen:
        xp = resources.get("xp", 0)
        fields.update(xp=xp, level_due=xp >= XP_FOR_A_LEVEL and creature.sheet.level < HIGHEST_LEVEL)
    return fields


def _health(creature: Creature, most: int) -> str:
    hp = creature.hp
    if creature.dead:
        return "dead"
    return "unhurt" if hp >= most else "hurt" if 2 * hp > most else "badly hurt" if hp else "down"


def vital_changes(now: Creature, before: Creature, seen: Fields) -> Fields:
    """Of a creature with the same profile. Most commands change only its actions, its place or its Hit Points."""
    known = "hp" in seen
    if now.resources is not before.resources or _SELDOM(now) != _SELDOM(before) or "sp" in seen:
        return {key: value for key, value in _vitals(now, seen, known).items() if seen[key] != value}
    changes: Fields = {}
    if now.at != before.at:
        changes["at"] = now.at
    if now.hp != before.hp:
        if (health := _health(now, seen["max_hp"] if known else maximum_hp(now))) != seen["health"]:
            changes["health"] = health
        if known:
            changes["hp"] = now.hp
    if known and now.actions != before.actions:
        changes["actions"] = now.actions
    return changes


def fact_in_words(creature: Creature, fact: str) -> str:
    sheet = creature.sheet
    if fact in (*SAVES, "perception"):
        return signed(total_of(written(sheet, fact)))
    if fact == "ac":
        names = creature.profile.book.armor_classes
        return ", ".join(f"{each.upper()} {getattr(sheet, each)}" if names[1:] else str(sheet.ac) for each in names)
    if fact == creature.profile.book.opportunity:
        return "has it"
    if fact in ("weaknesses", "resistances"):
        return ", ".join(f"{each.type} {each.value}" for each in getattr(sheet, fact)) or "none"
    value = f"{creature.hp} of {maximum_hp(creature)}" if fact == "hp" else getattr(sheet, fact)
    return (", ".join(value) if isinstance(value, tuple) else str(value)) or "none"


def may_name(game: Game, creature: CreatureId | None, unnamed: Collection[CreatureId]) -> bool:
    """One that has been removed may never have been noticed."""
    return creature is None or (creature in game.creatures and creature not in unnamed)


def shows_grant(grant: Grant, audience: Audience) -> bool:
    """Whether hiding has worked is the result of a secret check."""
    return (
        audience.everything or grant.condition not in BY_STEALTH or (grant.condition == "hidden" and not grant.observer)
    )


def shows_effect(game: Game, effect: Effect, audience: Audience, known: bool, unnamed: Collection[CreatureId]) -> bool:
    """Of a stranger's marks, only those that anyone looking would notice, or that one's own side has left."""
    if effect.course:
        return audience.everything or (known and effect.course.affliction.identified)
    if not effect.mark:
        return True
    if not (audience.everything or all(may_name(game, each, unnamed) for each in (effect.source, effect.subject))):
        return False
    source = game.creatures.get(effect.source) if effect.source else None
    in_plain_sight = effect.name in ("raise-a-shield", "take-cover", "mount", "disabled", "broken", "zero-gravity")
    return known or in_plain_sight or (source is not None and audience.knows(source))


def effect_label(effect: Effect) -> str:
    if not (course := effect.course):
        return effect.label
    stage = "onset" if course.onset else course.affliction.stages[course.stage - 1].name or f"stage {course.stage}"
    return f"{course.affliction.name}, {stage}" + ("" if course.nights is None else ", wearing off")


def modifiers_in_words(bearer: Creature | None, effect: Effect) -> list[str]:
    """Those whose size does not depend on the roll."""
    return [
        f"{signed(each.rule.value.of(bearer.profile.scope(each.source)))} {each.rule.type} to {to}"
        for each in of_effect(effect)
        if bearer and isinstance(each.rule, ModifierRule) and not needs_the_table(each.rule.value)
        for to in listed(each.rule.to)
    ]


def grant_label(game: Game, grant: Grant, known: bool) -> str:
    if damage := grant.damage:
        share = {"double": " × 2", "half": " ÷ 2"}.get(damage.share, "")
        kind = f"persistent {term(damage.type, game.switches)}" if grant.condition == PERSISTENT else grant.condition
        kind += f" ({damage.type})" if grant.condition == "burning" and damage.type != "fire" else ""
        return kind + (f" {damage.formula}{share}" if known else "")
    observer = game.creatures.get(grant.observer) if grant.observer else None
    words = (term(grant.condition, game.switches), grant.value, observer and f"to {observer.name}")
    return " ".join(str(word) for word in words if word)


def _grant(game: Game, creature: Creature, grant: Grant, known: bool, unnamed: Collection[CreatureId]) -> LastingView:
    holders = {each.id: each for each in creature.profile.lasting}
    timed: Grant | Effect = grant
    while isinstance(timed, Grant) and timed.parent in holders and timed.parent:
        timed = holders[timed.parent]
    secret = isinstance(timed, Effect) and timed.course is not None and not timed.course.affliction.identified
    return {
        "name": grant.damage.type if grant.damage and grant.condition == PERSISTENT else grant.condition,
        "label": grant_label(game, grant, known),
        "kind": "persistent" if grant.condition == PERSISTENT else "condition",
        "left": None if secret else time_left(game, timed, unnamed),
        "implied": grant.implied,
        "observer": grant.observer,
        "modifiers": [],
    }


def _effect(
    game: Game, creature: Creature, effect: Effect, known: bool, unnamed: Collection[CreatureId]
) -> LastingView:
    return {
        "name": effect.name,
        "label": effect_label(effect),
        "kind": "mark" if effect.mark else "effect",
        "left": time_left(game, effect, unnamed),
        "implied": False,
        "observer": None,
        "modifiers": modifiers_in_words(creature, effect) if known else [],
    }

"""From the state to what one audience sees of it. An update is the difference between two such views."""

from typing import Any, cast

from turnlog.events.facts import Prompted
from turnlog.events.records import Effect, Grant, Preference
from turnlog.projections import statistics
from turnlog.projections.clocks import time_left
from turnlog.projections.state import Creature, Game
from turnlog.projections.views.audience import Audience
from turnlog.projections.views.shapes import LastingView, Patch, PromptView, TableView
from turnlog.rules.data import CreatureId
from turnlog.rules.modifiers import total_of
from turnlog.rules.names import title
from turnlog.rules.rulesets import term
from turnlog.rules.tables.statistics import SAVES
from turnlog.rules.tables.traits import only_shown

Fields = dict[str, Any]
_NO_PREFERENCE = Preference()
_CHOICE_LABELS = {"pass": "No", "roll": "Enter my roll", "server": "Let the server roll", "readied": "Readied action"}


class Viewer:
    """Follows a game for one audience, looking again only at what has changed."""

    def __init__(self, audience: Audience, game: Game) -> None:
        self.audience, self._game = audience, game
        self._table = _table_fields(game, audience)
        self._creatures = {name: _creature_fields(game, each, audience) for name, each in game.creatures.items()}

    @property
    def view(self) -> TableView:
        return cast(TableView, {**self._table, "creatures": dict(self._creatures)})

    def advance(self, game: Game) -> Patch:
        old, self._game = self._game, game
        patch: Patch = {}
        settings = old.switches is not game.switches or old.preferences is not game.preferences
        if settings or _table_may_differ(old, game):
            table = _table_fields(game, self.audience)
            patch, self._table = _changes(self._table, table), table
        clocks = (
            old.beats is not game.beats or old.encounter is not game.encounter or old.idle_rounds != game.idle_rounds
        )
        clocks = clocks or len(old.creatures) != len(game.creatures)
        gone = (
            []
            if old.creatures.keys() == game.creatures.keys()
            else [n for n in old.creatures if n not in game.creatures]
        )
        for name in gone:
            del self._creatures[name]
        changed: dict[CreatureId, Fields] = {}
        for name, creature in game.creatures.items():
            before = old.creatures.get(name)
            stale = settings or (clocks and creature.profile.timed)
            if before is creature and not stale:
                continue
            seen = self._creatures.get(name, {})
            if before and before.profile is creature.profile and not stale:
                changes = _changes(seen, _vitals(creature, before, seen, "hp" in seen))
                fields = {**seen, **changes} if changes else seen
            else:
                fields = _creature_fields(game, creature, self.audience)
                if seen and seen.keys() != fields.keys():  # its ID has gone to a stranger
                    gone.append(name)
                    seen = {}
                changes = _changes(seen, fields)
            if changes:
                self._creatures[name], changed[name] = fields, changes
        if gone:
            patch["gone"] = gone
        if changed:
            patch["creatures"] = changed
        return patch


def _table_may_differ(old: Game, new: Game) -> bool:
    return (
        old.encounter is not new.encounter
        or old.prompt is not new.prompt
        or old.rounds_passed != new.rounds_passed
        or old.house_rules is not new.house_rules
        or old.ruleset != new.ruleset
        or len(old.creatures) != len(new.creatures)
    )


def _changes(old: Fields, new: Fields) -> Fields:
    changes = {key: value for key, value in new.items() if key not in old or old[key] != value}
    if "conditions" in new and repr(old.get("conditions")) != repr(new["conditions"]):  # to Python, True is 1
        changes["conditions"] = new["conditions"]
    return changes


def _table_fields(game: Game, audience: Audience) -> Fields:
    encounter, prompt = game.encounter, game.prompt
    places = encounter.order if encounter else ()
    return {
        "title": game.title,
        "ruleset": game.ruleset,
        "house_rules": game.house_rules,
        "round": encounter.round if encounter else None,
        "turn": game.turn,
        "order": [place.creature for place in places if place.status != "gone"],
        "delaying": [place.creature for place in places if place.status == "delaying"],
        "prompts": [_prompt(game, prompt)] if prompt and audience.knows(game.creatures[prompt.actor]) else [],
        "waiting": prompt is not None,
        "seconds": 6 * game.rounds_passed,
    }


def _prompt(game: Game, prompt: Prompted) -> PromptView:
    reactions, roll = game.creatures[prompt.actor].profile.reactions, prompt.roll
    names = {name: term(each.name, game.switches) for name, each in reactions.items() if each.name}
    return {
        "actor": prompt.actor,
        "choices": list(prompt.choices),
        "labels": [_CHOICE_LABELS.get(choice) or names.get(choice) or title(choice) for choice in prompt.choices],
        "text": prompt.text,
        "roll": {"count": roll.count, "sides": roll.sides, "bonus": roll.bonus, "check": prompt.check}
        if roll
        else None,
    }


def _creature_fields(game: Game, creature: Creature, audience: Audience) -> Fields:
    sheet, profile, known = creature.sheet, creature.profile, audience.knows(creature)
    toward_some = {grant.condition: True for grant in profile.grants if grant.observer}
    fields: Fields = {
        "name": creature.name,
        "side": creature.side,
        "pc": sheet.pc,
        "size": sheet.size,
        "master": sheet.master,
        "conditions": toward_some | profile.conditions,
        "effects": [effect.name for effect in profile.effects if not effect.mark],
        "persistent": [grant.damage.type for grant in profile.grants if grant.damage],
        "lasting": [
            *(_grant(game, creature, grant, known) for grant in profile.grants),
            *(_effect(game, each) for each in profile.effects if known or shows_mark(game, each, audience)),
        ],
    }
    if known:
        facts = statistics.facts_about(creature, "self")
        preference = game.preferences.get(creature.id, _NO_PREFERENCE)
        traits = (*(t for each in sheet.strikes.values() for t in each.traits), *sheet.traits)
        traits += tuple(trait for each in (*sheet.spells.values(), *sheet.abilities.values()) for trait in each.traits)
        triggered = [name for name, each in profile.reactions.items() if each.trigger and each.trigger.events]
        fields |= {
            "level": sheet.level,
            "max_hp": statistics.maximum_hp(creature),
            "ac": total_of(statistics.ac_terms(creature, facts)),
            **{stat: total_of(statistics.check_terms(creature, stat, facts)) for stat in (*SAVES, "perception")},
            "speed": statistics.speed(creature),
            "afflictions": {},
            "unautomated": list(dict.fromkeys(only_shown(traits))),
            "real_dice": preference.real_dice,
            "reactions": {n: preference.reactions.get(n, "ask") for n in (*triggered, *["heroic-recovery"] * sheet.pc)},
        }
    return fields | _vitals(creature, None, fields, known)


def _vitals(creature: Creature, before: Creature | None, seen: Fields, known: bool) -> Fields:
    """What changes with most commands."""
    hp, most = creature.hp, seen["max_hp"] if known else statistics.maximum_hp(creature)
    health = (
        "dead"
        if creature.dead
        else "unhurt"
        if hp >= most
        else "hurt"
        if 2 * hp > most
        else "badly hurt"
        if hp
        else "down"
    )
    fields: Fields = {"at": creature.at, "dead": creature.dead, "health": health}
    if not known:
        return fields
    fields.update(hp=hp, temp_hp=creature.temp_hp, actions=creature.actions, reaction=creature.reaction)
    if before is None or before.resources is not creature.resources:
        resources = creature.resources
        fields.update(
            hero_points=resources.get("hero_points", 0),
            shield_hp=resources.get("shield_hp"),
            focus=resources.get("focus", 0),
            air=resources.get("air"),
            slots={key[5:]: left for key, left in resources.items() if key.startswith("slot:")},
            ammo={key[5:]: left for key, left in resources.items() if key.startswith("ammo:")},
        )
    return fields


def shows_mark(game: Game, effect: Effect, audience: Audience) -> bool:
    """Of a stranger's marks, only those that anyone looking would notice, or that one's own side has left."""
    source = game.creatures.get(effect.source) if effect.source else None
    in_plain_sight = effect.name in ("raise-a-shield", "take-cover", "mount", "disabled", "broken")
    return not effect.mark or in_plain_sight or (source is not None and audience.knows(source))


def grant_label(game: Game, grant: Grant, known: bool) -> str:
    if damage := grant.damage:
        share = {"double": " × 2", "half": " ÷ 2"}.get(damage.share, "")
        return f"persistent {term(damage.type, game.switches)}" + (f" {damage.formula}{share}" if known else "")
    observer = game.creatures.get(grant.observer) if grant.observer else None
    words = (term(grant.condition, game.switches), grant.value, observer and f"to {observer.name}")
    return " ".join(str(word) for word in words if word)


def _grant(game: Game, creature: Creature, grant: Grant, known: bool) -> LastingView:
    holders = {each.id: each for each in creature.profile.lasting}
    timed: Grant | Effect = grant
    while isinstance(timed, Grant) and timed.parent in holders and timed.parent:
        timed = holders[timed.parent]
    return {
        "name": grant.damage.type if grant.damage else grant.condition,
        "label": grant_label(game, grant, known),
        "kind": "persistent" if grant.damage else "condition",
        "left": time_left(game, timed),
        "implied": grant.implied,
        "observer": grant.observer,
    }


def _effect(game: Game, effect: Effect) -> LastingView:
    return {
        "name": effect.name,
        "label": effect.label,
        "kind": "mark" if effect.mark else "effect",
        "left": time_left(game, effect),
        "implied": False,
        "observer": None,
    }

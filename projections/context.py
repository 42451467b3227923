"""The context of a roll or a statistic: who acts, on whom, with what, and the names bound so far.

Every predicate and value is worked out here, and only when it is asked, so a tag means the same in every roll.
"""

from collections.abc import Collection, Iterator, Mapping
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from turnlog.projections import positions, surroundings
from turnlog.projections.belongings import shield_hp
from turnlog.projections.detection import CONCEALED, HIDDEN, UNDETECTED, detection, located_by_side
from turnlog.projections.state import Creature, Game
from turnlog.projections.wielding import Wielding
from turnlog.rules.gear.carrying import free_hands, worn_armor
from turnlog.rules.language.index import NO_RULES, Active, RuleIndex, Source
from turnlog.rules.language.rules import Adjustment, BaseRule, Ignore, ModifierRule, Movement, OffGuard
from turnlog.rules.language.vocabulary import OWN_STATES, STATES
from turnlog.rules.modifiers import Modifier, Term, total_of
from turnlog.rules.names import slug
from turnlog.rules.space.grid import SIZES
from turnlog.rules.tables.statistics import MAXIMUM_HP, SPEED
from turnlog.rules.tables.traits import item_bonus

_R = TypeVar("_R", bound=BaseRule)
_NO_SOURCE = Source("")
_NO_TABLE = Game()
AIMED_AT = "aimed at "  # before a creature's ID, among the tags; the spaces keep it apart from any name in data
_DETECTED = {"concealed": CONCEALED, "hidden": HIDDEN, "undetected": UNDETECTED}


class Context(Struct, frozen=True, gc=False):
    game: Game
    actor: Creature  # `self` in expressions
    target: Creature | None = None
    tags: Collection[str] = ()  # of the actor's own action
    against: Collection[str] = ()  # of what the actor is defending against
    bound: Mapping[str, int | str] = {}
    weapon: Wielding | None = None
    one_off: RuleIndex = NO_RULES  # rules that hold for this action alone
    flanking: bool | None = None  # None: as the map has it
    source: Source = _NO_SOURCE  # of the rule that is being worked out

    @classmethod
    def own(cls, creature: Creature) -> "Context":
        """For a Speed or a maximum, whose rules may ask only about the creature itself."""
        return cls(_NO_TABLE, creature)

    def tagged(self, *tags: str) -> "Context":
        return replace(self, tags=(*self.tags, *tags))

    def defending(self) -> "Context":
        """Return the same moment from the target's side."""
        assert self.target
        return Context(self.game, self.target, self.actor, (), self.tags, {"rank": self.bound.get("rank", 0)})

    def rules(self, kind: type[_R], selectors: Collection[str] | None = None) -> Iterator[tuple[_R, "Context"]]:
        """Yield each rule that holds here, with the context in which to work out its values."""
        found: list[Active[Any]] = self.actor.profile.rules.find(kind, selectors)
        if self.one_off is not NO_RULES:
            found = found + self.one_off.find(kind, selectors)
        if self.weapon and self.weapon.rules:
            found = found + self.weapon.rules.find(kind, selectors)
        for active in found:
            own = replace(self, source=active.source)
            if active.rule.when is None or active.rule.when.holds(own):
                yield active.rule, own

    @property
    def has_rules(self) -> bool:
        return bool(self.actor.profile.rules or self.one_off or (self.weapon and self.weapon.rules))

    def modifiers(self, selectors: Collection[str], extra: Collection[Modifier] = ()) -> list[Term]:
        """`extra` are those that the referee has worked out, such as cover."""
        if not extra and not self.has_rules:
            return []
        found = [
            Modifier(own.source.id, rule.type, rule.value.of(own), (), own.source.label)
            for rule, own in self.rules(ModifierRule, selectors)
        ] + [each for each in extra if each.to in selectors]
        if found and (self.one_off is not NO_RULES or self.actor.profile.rules.find(Adjustment)):
            for rule, own in self.rules(Adjustment, selectors):
                found = [own._adjusted(each, rule) for each in found]
        return self.actor.profile.book.stack(found)

    def _adjusted(self, modifier: Modifier, rule: Adjustment) -> Modifier:
        """A rule's modifier has its source's ID in `to`. `cover` is among the words of `greater cover`."""
        words = f"-{slug(modifier.source)}-"
        named = not rule.of or any(each == modifier.to or f"-{each}-" in words for each in rule.of)
        sign = "bonuses" if modifier.value > 0 else "penalties"
        if not (named and rule.type in (None, modifier.type) and rule.only in (None, sign)):
            return modifier
        return replace(modifier, value=rule.value.of(replace(self, bound={**self.bound, "old": modifier.value})))

    def ignores(self, what: str) -> bool:
        return self.has_rules and any(rule.what == what for rule, _ in self.rules(Ignore))

    def flanks(self) -> bool:
        assert self.target
        flanking = positions.flanks(self.game, self.actor, self.target) if self.flanking is None else self.flanking
        return flanking and not self.defending().ignores("flanking")

    def exposure(self) -> str | None:
        """Say why the target is off-guard to this attack, though not to all."""
        actor, target = self.actor, self.target
        if target is None or self.game.book.exposed in target.sheet.immunities or target.id == actor.id:
            return None
        if "melee" in self.tags and self.game.book.flanking_exposes and self.flanks():
            return "flanked"
        if "asking-off-guard" not in self.bound and (self.has_rules or target.profile.rules):
            mine = replace(self, bound={**self.bound, "asking-off-guard": 1})  # no rule may hang on its own result
            for who, side in (("self", replace(mine.defending(), bound=mine.bound)), ("target", mine)):
                if label := next((own.source.label for rule, own in side.rules(OffGuard) if rule.who == who), None):
                    return label
        unseen = detection(self.game, target, actor) >= HIDDEN and not self.defending().ignores("unseen-attackers")
        return "cannot see the attacker" if unseen else None

    # What expressions ask.

    def has(self, tag: str) -> bool:
        prefix, colon, name = tag.partition(":")
        match prefix if colon else "":
            case "self":
                return self._is(self.actor, name)
            case "target":
                return self.target is not None and self._is(self.target, name)
            case "against":
                return name in self.against
            case "spell":
                return name in self.tags and "spell" in self.tags
            case "versus":  # as release 0.1.0 stored `target:marked`
                return self.target is not None and self.target.id == name
            case "toggle":
                return self.actor.profile.toggles.get(name, False)
            case "has":
                return self.actor.profile.scope(self.source).has(tag)
            case "wielding":
                return any(name in each.traits for each in self.actor.sheet.strikes.values())
            case "armed":
                held = (each for each in self.actor.sheet.strikes.values() if each.range is None)
                return any(name in each.traits and "unarmed" not in each.traits for each in held)
            case "persistent":
                return any(each.damage and each.damage.type == name for each in self.actor.profile.grants)
            case "chose":
                return name in self.source.bound.values() or name in self.bound.values()
            case "switch":
                return bool(getattr(self.game.switches, name.replace("-", "_")))
            case "initiative":
                order = self.game.encounter.order if self.game.encounter else ()
                return any(e.creature == self.actor.id and (e.stat or self.game.book.initiative) == name for e in order)
            case "after":
                tally = self.actor.tally
                return name == tally.previous or (tally.swing is not None and name == tally.swing.weapon)
        return tag in self.tags or self._is_so(tag)

    def _is_so(self, tag: str) -> bool:
        game, actor, target = self.game, self.actor, self.target
        match tag:
            case "encounter":
                return game.encounter is not None
            case "zero-gravity":
                return game.ground.map.zero_gravity
            case "chosen-weapon":
                return any(f"with:{each}" in self.tags for each in (*self.source.bound.values(), *self.bound.values()))
            case "bulky":
                items = (item for name, item in actor.profile.gear.items() if f"with:{name}" in self.tags)
                return any(each.bulk not in (0, "L") for each in items)
            case "spares-source" if self.source.maker in game.creatures:
                maker = game.creatures[self.source.maker]
                aimed = [each for each in game.creatures.values() if AIMED_AT + each.id in self.tags]
                return all(e.id != maker.id for e in aimed) and any(e.side == maker.side for e in aimed)
            case "covered" if target:
                return positions.cover_from(game, actor, target) != "none" or detection(game, actor, target) >= HIDDEN
        return self.weapon is not None and self.weapon.has(tag)

    def _is(self, creature: Creature, name: str) -> bool:
        game, actor, profile = self.game, self.actor, creature.profile
        if name in _DETECTED and creature.id != actor.id and detection(game, actor, creature) == _DETECTED[name]:
            return True  # to the acting creature, whatever it is to others
        if name.startswith("persistent-"):
            return any(each.damage and each.damage.type == name[11:] for each in profile.grants)
        if name not in STATES or name in OWN_STATES:
            exposed = name == game.book.exposed and creature is self.target and "attack" in self.tags
            return profile.scope(self.source).is_(name) or (exposed and self.exposure() is not None)
        match name:
            case "ally" | "enemy":
                return (creature.side == actor.side) == (name == "ally")
            case "itself" | "source":
                return creature.id == (actor.id if name == "itself" else self.source.maker)
            case "marked" if self.source.subject:
                return creature.id == self.source.subject
            case "marked":
                return any(e.subject == creature.id and e.source == actor.id for e in actor.profile.effects)
            case "held":
                return any(each.held and each.source == actor.id for each in profile.lasting)
            case "just-hit":
                return (swing := actor.tally.swing) is not None and swing.hit and swing.target == creature.id
            case "wronged":
                sources = (
                    game.creatures.get(e.source) for e in profile.grants if e.source and e.condition == "frightened"
                )
                lately = creature.wronged.get(actor.side, -1000) > game.rounds_passed - 100
                return lately or any(each and each.side == actor.side for each in sources)
            case "in-cloud":
                here, there = actor.space, creature.space
                return any(here and there and zone.conceals(here, there) for zone in game.ground.zones)
            case "too-large":
                more = total_of(self.modifiers(("maneuver-size",))) if self.source is _NO_SOURCE else 0
                return SIZES.index(creature.sheet.size) - SIZES.index(actor.sheet.size) > 1 + more
            case "significant":
                return _is_significant(creature, actor)
            case "in-danger":  # from a foe that it knows of, so that no refusal gives one away
                foes = (e for e in game.creatures.values() if _is_significant(e, creature) and e.hp and not e.dead)
                return game.encounter is not None and any(located_by_side(game, creature.side, e) for e in foes)
            case "acted":
                return game.encounter is not None and (game.encounter.round > 1 or creature.id in game.encounter.ticked)
            case "own-turn":
                return game.has_turn(creature.id)
            case "flanked":
                return replace(self, target=creature).flanks()
            case "unseen":
                return detection(game, actor, creature) >= CONCEALED
            case "shield":
                return creature.sheet.shield is not None and 2 * (shield_hp(creature) or 0) > creature.sheet.shield.hp
            case "armored" | "lightly-armored" | "heavily-armored":
                worn = profile.gear.get(worn_armor(profile.gear) or "")
                category = worn.armor.category if worn and worn.armor else "unarmored"
                fitting = ("light",) if name == "lightly-armored" else ("heavy", "powered")
                return category != "unarmored" if name == "armored" else category in fitting
            case "free-hand":
                return free_hands(creature.sheet, profile.gear) > 0
            case "two-handing":
                return any(each.weapon and each.carried == "held" and each.grip == 2 for each in profile.gear.values())
            case "rider":
                return (riding := profile.mark("mount")) is not None and riding.subject == actor.id
            case "unaware":
                return detection(game, creature, actor) >= HIDDEN
            case "reacted":
                return not creature.reaction
            case "in-water" | "airborne" | "in-bright-light" | "in-darkness":
                return surroundings.is_so(game, creature, name)
        return creature.dead

    def word(self, name: str) -> str:
        own = {"self": self.actor.id, "side": self.actor.side}
        return str(self.source.bound.get(name) or self.bound.get(name) or own.get(name, "untyped"))

    def number(self, name: str) -> int:
        if isinstance(bound := self.source.bound.get(name, self.bound.get(name)), int):
            return bound
        whose, dot, rest = name.partition(".")
        if dot and whose in ("target", "source"):
            other = self.target if whose == "target" else self.game.creatures.get(self.source.maker or self.actor.id)
            return self._number_of(other, rest) if other else 0
        match name:
            case "distance":
                return (positions.distance(self.actor, self.target) or 0) if self.target else 0
            case "spell-rank":
                return int(self.bound.get("rank", 0))
            case "round":
                return self.game.encounter.round if self.game.encounter else 0
            case "increment":
                held = self.weapon
                return 1 + (held.distance - 1) // held.increment if held and held.distance and held.increment else 1
            case "dice" if self.weapon:
                return self.weapon.dice
            case "sides" if self.weapon:
                return self.weapon.weapon.damage.parts[0].formula.sides
            case "item-bonus" if self.weapon:
                return item_bonus(self.weapon.weapon.traits)[1]
            case "weapon-attacks" if self.weapon:
                return len(self.weapon.own_swings)
        return self._number_of(self.actor, name)

    def _number_of(self, creature: Creature, name: str) -> int:
        in_a_rule = self.source is not _NO_SOURCE and self.game is _NO_TABLE  # where these two are being worked out
        match name.partition(":"):
            case ("hp", _, _):
                return creature.hp
            case ("speed", _, _) if not in_a_rule:
                return speed(creature)
            case ("max-hp", _, _) if not in_a_rule:
                return maximum_hp(creature)
            case ("height", _, _) if space := creature.space:
                return creature.height - self.game.ground.level_under(space)
            case ("resolve-points", _, _):
                return creature.resources.get("rp", 0)
            case ("kac-over-eac", _, _):
                own, sheet = Context.own(creature), creature.sheet
                more = total_of(own.modifiers(("kac",))) - total_of(own.modifiers(("eac",)))
                return (sheet.kac or 0) - (sheet.eac or 0) + more
            case ("attacks", _, _):
                return len(creature.tally.attacks)
            case ("free-hands", _, _):
                return free_hands(creature.sheet, creature.profile.gear)
            case ("armored-dex", _, _):
                dex, worn = creature.sheet.attributes.get("dex", 0), worn_armor(creature.profile.gear)
                armor = creature.profile.gear[worn].armor if worn else None
                return dex if armor is None or armor.dex_cap is None else min(dex, armor.dex_cap)
            case ("counter", _, which):
                return creature.resources.get(counter_key(which), 0)
            case ("gear", _, which):
                return item.quantity if (item := creature.profile.gear.get(which)) else 0
            case ("allies-in-reach", _, _):
                allies = (e for e in self.game.creatures.values() if positions.allies(self.actor, e) and not e.dead)
                return sum(positions.threatens(each, creature) for each in allies if each.id != creature.id)
            case ("holding", _, _):
                others = (each.profile.grants for each in self.game.creatures.values())
                return sum(any(each.held and each.source == creature.id for each in grants) for grants in others)
            case ("adjacent-allies" | "adjacent-enemies", _, _):
                return surroundings.adjacent(self.game, creature, name == "adjacent-allies")
        return creature.profile.scope(_NO_SOURCE).number(name)


def counter_key(name: str) -> str:
    return {"focus": "focus", "hero-points": "hero_points"}.get(name, f"counter:{name}")


def _is_significant(foe: Creature, to: Creature) -> bool:
    rating = foe.sheet.level if foe.sheet.cr is None else foe.sheet.challenge or 0
    return foe.side != to.side and rating > to.sheet.level - 4 and "insignificant" not in foe.sheet.traits


def speed(creature: Creature, mode: Movement | None = None) -> int:
    """No penalty takes a Speed below 5 feet."""
    base = creature.sheet.speeds.get(mode, 0) if mode else creature.sheet.speed or 0
    if not base or not (creature.profile.rules or creature.profile.grants):
        return base
    terms = Context.own(creature).modifiers(("speed", f"{mode}-speed") if mode else SPEED)
    if terms and "speed-penalties" in creature.profile.ignored:
        terms = [each for each in terms if each.value > 0 or each.type != "circumstance"]
    worst = -min((each.value for each in terms), default=0) if "some-slowing" in creature.profile.ignored else 0
    feet = max(min(base, 5), base + total_of(terms) + max(0, min(5, worst)))
    conditions = (creature.profile.book.conditions[name] for name in creature.profile.conditions)
    return min([feet, *(each.slows(feet) for each in conditions if each.slows)])


def farther(context: Context) -> int:
    """Return the feet that its rules add to the move that the context's tags name."""
    return total_of(context.modifiers(("move-distance",)))


def step_distance(creature: Creature) -> int:
    """A Step takes a Speed of twice its length."""
    more = total_of(Context.own(creature).modifiers(("step-distance",)))
    return 5 + more if more > 0 and speed(creature) >= 2 * (5 + more) else 5


def maximum_hp(creature: Creature) -> int:
    if not creature.profile.rules:
        return creature.sheet.hp
    return max(1, creature.sheet.hp + total_of(Context.own(creature).modifiers(MAXIMUM_HP)))

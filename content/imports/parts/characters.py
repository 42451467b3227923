"""A player character's totals, Strikes and features, worked out from its build."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from turnlog.content.imports.known import identifier, name_key
from turnlog.content.imports.parts.draft import LONGEST_TEXT, Draft
from turnlog.content.imports.parts.fields import Json, as_list, given
from turnlog.content.imports.parts.named import looked_up
from turnlog.content.imports.parts.strikes import weapon_fields
from turnlog.content.imports.parts.vocabulary import ATTRIBUTES, known_sense
from turnlog.content.imports.shipped import for_one_with, shipped_feature
from turnlog.rules.tables.actions import ACTIONS
from turnlog.rules.tables.specializations import SPECIALIZATIONS
from turnlog.rules.tables.statistics import SAVES, SKILLS, attribute_of

RANKS = ("untrained", "trained", "expert", "master", "legendary")
WEAPON_CATEGORIES = ("unarmed", "simple", "martial", "advanced")
ARMOR_CATEGORIES = ("unarmored", "light", "medium", "heavy")
GRADES = ("commercial", "tactical", "advanced", "superior", "elite", "ultimate", "paragon")
TRACKING, GRADE_DICE, GRADE_RESILIENT = (0, 1, 1, 2, 2, 3, 3), (1, 1, 2, 2, 3, 3, 4), (0, 0, 1, 1, 2, 2, 3)
ESOTERIC_LORE = "esoteric-lore"
_COMMANDS = ("strike", "stride", "step", "delay", "ready", "sustain", "dismiss", "cast-a-spell")


def rune_grade(written: str) -> int:
    """Of striking and resilient runes."""
    written = written.strip().lower()
    return (
        int(written)
        if written.isdecimal()
        else 3
        if "major" in written
        else 2
        if "greater" in written
        else int(bool(written))
    )


def esoteric_rank(level: int) -> int:
    """Foundry leaves the thaumaturge's Lore for the player to add."""
    return 1 + sum(level >= each for each in (3, 7, 15))


def is_built_in(name: str) -> bool:
    """Anyone can take a basic or skill action. A file's copy of one is only text, and would hide the working one."""
    return identifier(name) in ACTIONS or identifier(name) in _COMMANDS


class Arm(NamedTuple):
    """A weapon in a character's hands. `attack` and `bonus` are totals, if the file has them."""

    name: str
    die: str
    type: str
    rank: int
    traits: list[str]
    dice: int = 1
    potency: int = 0
    group: str = ""
    extra: tuple[str, ...] = ()
    attack: int | None = None
    bonus: int | None = None
    item_bonus: int = 0  # to attack, of a weapon that has one without a rune
    specialized: bool = False
    category: str = ""


class Build:
    def __init__(self, draft: Draft, level: int, attributes: dict[str, int], features: Iterable[str]) -> None:
        self.draft, self.level, self.attributes = draft, level, attributes
        self.ranks: dict[str, int] = {}  # 0 to 4
        named = [*features]
        self.features = {name_key(each) for each in named if "Eidolon" not in each}  # those are not its own
        self.features_with_eidolons = set(map(name_key, named))
        self.values = {"level": level, "specialization": self._specialization()} | attributes
        self.values["expertise"] = 1 + self.has("greater-weapon-specialization")

    def has(self, *names: str) -> bool:
        return any(f"-{name}-" in f"-{each}-" for name in names for each in self.features)

    def raise_to(self, name: str, rank: int | None) -> None:
        self.ranks[name] = min(4, max(self.ranks.get(name, 0), rank or 0))

    def proficiency(self, rank: int) -> int:
        return self.level + 2 * rank if rank else 0

    def total(self, statistic: str) -> int:
        attribute = attribute_of(statistic) or "int"
        return self.proficiency(self.ranks.get(statistic, 0)) + self.attributes[attribute]

    def write_totals(self, key_attribute: str, resilient: int) -> None:
        if ESOTERIC_LORE in self.features:
            self.raise_to(ESOTERIC_LORE, esoteric_rank(self.level))
        skills = [*SKILLS, *(each for each in self.ranks if each.endswith("-lore"))]
        self.draft.data |= {
            "pc": True,
            "level": self.level,
            "hero_points": 1,
            "attributes": {each: self.attributes[each] for each in ATTRIBUTES},
            "perception": self.total("perception"),
            **{save: self.total(save) + resilient for save in SAVES},
            "skills": {each: self.total(each) for each in skills if each not in _SPACE_SKILLS or self._in_space(each)},
            "proficiencies": {name: RANKS[rank] for name, rank in self.ranks.items() if rank and name != "class"},
        }
        if key_attribute in self.attributes:
            self.draft.data["class_dc"] = (
                10 + self.proficiency(self.ranks.get("class", 0)) + self.attributes[key_attribute]
            )

    def _in_space(self, skill: str) -> bool:
        return self.draft.ruleset == "sf2e" or bool(self.ranks.get(skill))

    def _specialization(self) -> int:
        """How far the abilities that grow with weapon specialization have grown. Those from an archetype do not."""
        if self.has("barbarian-dedication"):
            return 0
        return 2 if self.has("greater-weapon-specialization") else int(self.has("weapon-specialization"))

    def add_strike(self, arm: Arm, under: str = "") -> str | None:
        """Return its ID, which is made from its name unless `under` gives another."""
        fields = weapon_fields(self.draft, arm.name, arm.traits)
        traits, ranged = fields.get("traits", []), "range" in fields
        strength, dexterity = self.attributes["str"], self.attributes["dex"]
        aim = (
            dexterity
            if ranged and "brutal" not in traits
            else max(strength, dexterity)
            if "finesse" in traits
            else strength
        )
        if not ranged:
            force = (
                max(strength, dexterity)
                if "finesse" in traits and self.features & {"thief-racket", "thief"}
                else strength
            )
        elif "propulsive" in traits:
            force = strength // 2 if strength > 0 else strength
        else:
            force = strength if any(each.startswith("thrown") for each in traits) and "splash" not in traits else 0
        if arm.rank >= 2 and self.has("weapon-specialization"):
            force += arm.rank * (2 if self.has("greater-weapon-specialization") else 1)
        bonus = force + ("kickback" in traits) if arm.bonus is None else arm.bonus
        if arm.potency and self.draft.ruleset != "sf2e" and "magical" not in traits:
            fields["traits"] = [*traits, "magical"]
        group = arm.group if arm.group in SPECIALIZATIONS else None
        dice = f"{arm.dice}{arm.die}{f'{bonus:+}' if bonus else ''}" if arm.die else str(arm.dice + bonus)
        strike = given(
            name=arm.name,
            attack=self.proficiency(arm.rank) + aim + max(arm.potency, arm.item_bonus)
            if arm.attack is None
            else arm.attack,
            damage=[f"{dice} {arm.type}".strip(), *arm.extra],
            group=group,
            category=arm.category if arm.category in WEAPON_CATEGORIES else None,
            specialization=bool(group) and (arm.specialized or self._specialized(arm, ranged)),
        )
        return self.draft.add("strikes", under or arm.name, strike | fields)

    def _specialized(self, arm: Arm, ranged: bool) -> bool:
        return (self.has("fighter-weapon-mastery") and arm.rank >= 3) or (
            self.has("brawling-focus", "expert-strikes") and arm.group == "brawling" and not ranged
        )

    def add_fist(self) -> None:
        if "fist" not in self.draft.data.get("strikes", ()):
            powerful = self.has("powerful-fist")
            traits = ["agile", "finesse", "nonlethal", "unarmed"]
            rank = self.ranks.get("unarmed", 0)
            self.add_strike(
                Arm(
                    "Fist",
                    "d6" if powerful else "d4",
                    "bludgeoning",
                    rank,
                    traits,
                    group="brawling",
                    category="unarmed",
                )
            )

    def add_shipped_feature(
        self, name: str, has_rules: bool = False, text: str = "", traits: Collection[str] = ()
    ) -> Json | None:
        """Return our entry for it. `has_rules` is whether the file brings rule elements. The rest are the file's."""
        draft = self.draft
        entry = shipped_feature(name, self.values)
        if entry is None and known_sense(name.lower()):
            draft.sense(identifier(name))
            return {}
        if entry is None or (has_rules and entry.get("stands_in")) or entry.get("game", draft.ruleset) != draft.ruleset:
            return None
        if traits and "trait" in entry and entry["trait"] not in traits:
            return None
        entry = dict(for_one_with(entry, self.features))
        if any(self.has(key) and not self.has(feat) for key, feat in entry.get("by_archetype", {}).items()):
            return {}
        draft.extend("reactions", entry.get("reactions", ()))
        for section in ("abilities", "forms"):
            for key, part in entry.get(section, {}).items():
                held = draft.data.setdefault(section, {}).setdefault(key, part)
                if "text" not in part and part.get("name") == name and text not in held.get("text", ""):
                    held["text"] = f"{held.get('text', '')}\n{text}".strip()[:LONGEST_TEXT]
                    held |= given(traits=held.get("traits") or draft.traits(traits))
        if self.level >= entry.get("by_hand_from", 0):
            draft.keep(name, entry.get("by_hand", ""))
        return entry

    def add_named_feature(self, name: str) -> None:
        if is_built_in(name) or self.add_shipped_feature(name) is not None:
            return
        part: Json | None = looked_up(self.draft, "feature", name)
        if part is None:
            self.draft.keep(name, "known only by name")
        else:
            rules = [each for each in part.pop("rules", ()) if not _is_in_the_totals(each)]
            self.draft.add("abilities", name, part | given(rules=rules))


def _is_in_the_totals(rule: Json) -> bool:
    """A file that gives totals has counted what always holds, whatever the feature's own rules say."""
    in_a_total = rule["rule"] == "modifier" and not {*_TOTALS}.isdisjoint(as_list(rule["to"]))
    return in_a_total and "when" not in rule


_TOTALS = ("speed", "land-speed", "max-hp", "ac", "perception", *SAVES, *SKILLS)
_SPACE_SKILLS = ("computers", "piloting")
_HINDERED = [skill for skill, attribute in SKILLS.items() if attribute in ("str", "dex")]


def hinder(build: Build, armor: Json, traits: Collection[str] = ()) -> None:
    """Strength enough for the armour lifts its check penalty, and 5 feet of its Speed penalty."""
    data = build.draft.data
    strength = max(build.attributes[each] for each in ("str", *["con"] * build.has("walking-armory")))
    strong = armor.get("strength") is None or strength >= armor["strength"]
    if not build.has("unburdened-iron"):
        data["speed"] = max(5, data["speed"] - max(0, armor.get("speed_penalty", 0) - 5 * strong))
    for skill in _HINDERED:
        spared = strong and not (skill == "stealth" and "noisy" in traits)
        spared = spared or (skill in ("acrobatics", "athletics") and "flexible" in traits)
        if not spared and skill in data["skills"]:
            data["skills"][skill] -= armor.get("check_penalty", 0)

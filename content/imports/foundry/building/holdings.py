"""Gathers a character's features as Foundry does when one is dropped on an actor: it asks, and then it grants."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from turnlog.content.imports.foundry.bearer import kind_of, slug_of
from turnlog.content.imports.foundry.building import magic
from turnlog.content.imports.foundry.building.companions import InItsText, questions_in
from turnlog.content.imports.foundry.building.compendium import Compendium, only_named
from turnlog.content.imports.foundry.building.offers import is_about_weapons, offers_of, rewritten
from turnlog.content.imports.foundry.building.stated_training import skills_among, stated_in
from turnlog.content.imports.foundry.entries import Entry, actor_values
from turnlog.content.imports.foundry.preparation import Prepared
from turnlog.content.imports.foundry.training import RANK_PATHS, first_ranks
from turnlog.content.imports.known import identifier
from turnlog.content.imports.parts.characters import ARMOR_CATEGORIES, ESOTERIC_LORE, WEAPON_CATEGORIES, esoteric_rank
from turnlog.content.imports.parts.fields import Json, at, flag, mapping, number, records, text
from turnlog.content.imports.parts.markup import label
from turnlog.rules.characters.options import MOST_OFFERS, key_of
from turnlog.rules.tables.statistics import SKILLS

_FAVORED, _DIVINE_SKILL = "Deity's favoured weapon", "Deity's skill"
_DIVINE_SKILLS = [each.title() for each in SKILLS if each not in ("computers", "piloting")]
_APPARITIONS = {"apparition-attunement": 2, "third-apparition": 1, "fourth-apparition": 1}
_ONE_SKILL_OF = {"animist": ("nature", "occultism")}
_FIRST_FORMULAS, _FORMULAS_A_LEVEL = 8, 2  # with those for Alchemical Crafting and the research field
_MOST_HELD = 300  # features may grant one another without end


@dataclass(eq=False)
class Held:
    entry: Entry
    root: str  # the name of the option that the build took, and that this came with
    level: int
    is_granted: bool = False
    spell: str | None = None  # the spell that was picked in it
    lore: str | None = None  # likewise
    weapon: str | None = None
    formulas: list[str] = field(default_factory=list)
    answers: dict[str, list[str]] = field(default_factory=dict)  # to the questions that only its text asks
    increased: dict[int, str] = field(default_factory=dict)  # the skills that its own increases went to, by level
    done: set[int] = field(default_factory=set)  # its rule elements that have asked or granted, by their places
    left: list[str] = field(default_factory=list)  # what the player must see to by hand


class Question(NamedTuple):
    root: str
    name: str
    offers: tuple[str, ...]


class Holdings:
    def __init__(self, compendium: Compendium) -> None:
        self._deities: list[Entry] = []
        self.compendium, self.held = compendium, list[Held]()
        self.level, self.attributes, self._skills = 1, dict[str, int](), dict[str, int]()
        self._prepared: Prepared | None = None

    def begin_level(self, level: int, attributes: dict[str, int], skills: dict[str, int]) -> None:
        """`skills` are the ranks that were chosen, and not given by a feature."""
        self.level, self.attributes, self._skills, self._prepared = level, attributes, skills, None

    def take(self, entry: Entry, root: str, granter: Entry | None = None, preselected: Mapping[str, Any] = {}) -> None:
        rules = [dict(each) for each in records(entry.system, "rules")] or _attunements(entry)
        rules += _omitted_training(entry)
        for rule in rules:
            if "predicate" in rule:
                rule["predicate"] = rewritten(rule["predicate"], partial(_about_its_granter, granter))
            if kind_of(rule) == "choiceset" and text(rule, "flag") in preselected:
                rule["selection"] = preselected[text(rule, "flag")]
        # A feature that several classes share has the level of only one of them.
        system = (
            entry.system | {"rules": rules} | ({"level": {"value": self.level}} if entry.level > self.level else {})
        )
        self.held.append(Held(entry._replace(system=system), root, self.level, granter is not None))
        self._prepared = None

    def take_listed(self, origin: Entry) -> list[Held]:
        """Take the features that an ancestry or a class lists for this level, or the feat of a background."""
        before = len(self.held)
        for row in records(origin.system, "items"):
            if max(1, number(row, "level") or 1) == self.level:
                name = label(text(row, "name")) or "Unnamed"
                entry = self.compendium.linked(text(row, "uuid")) or self.compendium.entry("feature", name)
                root, granter = (origin.name, origin) if origin.type == "ancestry" else (name, None)
                self.take(entry or only_named(name, category="classfeature"), root, granter)
                self.held[-1].left += [] if entry else [f"{name} is not in the library."]
        return self.held[before:]

    def prepared(self) -> Prepared:
        """Return a new one, with nothing counted but what every character counts."""
        features = [each.entry for each in self.held]
        stated = {"skills": {name: {"rank": rank} for name, rank in self._skills.items() if name in RANK_PATHS}}
        values: Json = actor_values(self.level, self.attributes) | first_ranks(stated, features)
        for each in features:
            if each.type in ("class", "ancestry"):
                values |= {f"actor.{each.type}.slug": slug_of(each), f"actor.details.{each.type}.trait": slug_of(each)}
        prepared = Prepared(self.level, values, features, self._deities)
        for family, names in (("defense", ARMOR_CATEGORIES), ("attack", WEAPON_CATEGORIES)):
            prepared.bearer.options |= {
                f"{family}:{each}:rank:{prepared.bearer.values[RANK_PATHS[each]]}" for each in names
            }
            prepared.bearer.families |= {f"{family}:{each}:rank" for each in names}
        return prepared

    def settle(self, picks: Mapping[str, str]) -> list[Question]:
        """Answer this level's questions, and take what is granted. `picks` are by the key of each question's name."""
        asked: list[Question] = []
        progress = True
        while progress:  # one feature may wait for what a later one sets
            progress = False
            for held in self.held:  # which grows meanwhile
                for place, rule in enumerate(held.entry.system["rules"]):
                    due = held.level == self.level or flag(rule, "reevaluateOnUpdate")
                    if due and place not in held.done and self._run(held, rule, picks, asked):
                        held.done.add(place)
                        progress = True
        for held in self.held:
            if held.level == self.level and held.entry.type in ("feat", "heritage"):
                self._ask_for_a_spell(held, picks, asked)
            self._ask_for_skills(held, picks, asked)
            if slug_of(held.entry) == "formula-book":
                self._ask_for_formulas(held, picks, asked)
            for question in questions_in(held.entry, held.level, self.level):
                _ask(held, question, picks, asked)
        return asked

    def _run(self, held: Held, rule: Json, picks: Mapping[str, str], asked: list[Question]) -> bool:
        kind = kind_of(rule)
        if kind not in ("choiceset", "grantitem") or "selection" in rule or flag(rule, "inMemoryOnly"):
            return False
        prepared = self._prepared = self._prepared or self.prepared()
        place = next(index for index, each in enumerate(held.entry.system["rules"]) if each is rule)
        filled = [each.rule for each in prepared.elements if each.entry is held.entry][place]
        made = (each.get("selection") for each in held.entry.system["rules"])
        verdict = prepared.bearer.with_facts(each for each in made if isinstance(each, str)).settled(
            at(filled, "predicate")
        )
        if verdict is not True:
            return False
        if kind == "grantitem":
            return self._grant(held, filled)
        if text(rule, "choices.itemType") == "deity":
            self._ask_about_its_deity(held, rule, picks, asked)
        elif offers := offers_of(filled, prepared, self.compendium):
            if picked := _answer(held, held.entry.name, offers, picks, asked):
                rule["selection"], self._prepared = offers[picked], None
                held.spell = offers[picked] if text(rule, "choices.itemType") == "spell" else held.spell
                if is_about_weapons(rule):
                    _name_its_weapon(held, offers[picked])
        elif not (magic.is_about_domains(rule) and magic.spells_to_pick(held.entry, self.compendium.spells)):
            held.left.append(f"{held.entry.name}: the builder has nothing to offer for its choice of {_subject(rule)}.")
        return True

    def _ask_about_its_deity(self, held: Held, rule: Json, picks: Mapping[str, str], asked: list[Question]) -> None:
        """The library has no deities. Of what one gives, the numbers need only its weapon and its skill."""
        held.left.append(f"{held.entry.name}: choose your deity, and have the GM add its spells.")
        weapons = sorted(name for name, each in self.compendium.weapons.items() if each.level <= 1)
        if weapons and (picked := _answer(held, _FAVORED, weapons, picks, asked)):
            self._deities.append(only_named("Deity", "deity", weapons=[identifier(picked)]))
            rule["selection"], self._prepared = picked, None
        gives_a_skill = slug_of(held.entry).startswith("deity")  # a feat may ask for a deity without its training
        if gives_a_skill and (skill := _answer(held, _DIVINE_SKILL, _DIVINE_SKILLS, picks, asked)):
            trains = {"key": "ActiveEffectLike", "mode": "upgrade", "path": f"system.skills.{skill.lower()}.rank"}
            held.entry.system["rules"].append(trains | {"value": 1})
            self._prepared = None

    def _ask_for_a_spell(self, held: Held, picks: Mapping[str, str], asked: list[Question]) -> None:
        spells = self.compendium.spells
        if any(text(each, "choices.itemType") == "spell" for each in held.entry.system["rules"]):
            return  # its own rule element asks
        if offers := {spells[each].name or each: each for each in magic.spells_to_pick(held.entry, spells)}:
            held.spell = offers.get(_answer(held, held.entry.name, offers, picks, asked) or "")

    def _ask_for_skills(self, held: Held, picks: Mapping[str, str], asked: list[Question]) -> None:
        def pick(skills: list[str]) -> str | None:
            if not skills:
                held.left.append(f"{held.entry.name}: have the GM add the training that its text gives")
            names = [each.replace("-", " ").title() for each in skills]
            picked = _answer(held, held.entry.name, names, picks, asked) if names else None
            return picked and identifier(picked)

        stated, is_new = stated_in(held.entry, self.level), held.level == self.level
        if stated.asks_for_a_lore and is_new:
            held.lore = pick(self.compendium.lores)
        if stated.asks_for_a_lore or not (self.level in stated.increases_at or (is_new and 0 in stated.increases_at)):
            return
        if skill := pick(skills_among(stated.increases, (each.entry for each in self.held))):
            held.increased[self.level] = skill

    def _ask_for_formulas(self, held: Held, picks: Mapping[str, str], asked: list[Question]) -> None:
        offers = [name for name, level in self.compendium.formulas.items() if level <= self.level]
        offers = [each for each in offers if each not in held.formulas]
        for _ in range(min(len(offers), _FIRST_FORMULAS if held.level == self.level else _FORMULAS_A_LEVEL)):
            held.formulas += filter(None, [_answer(held, "Formula", offers, picks, asked)])

    def ranks_in_words(self, held: Held) -> dict[str, int]:
        """Return what its text gives by this level, besides an increase that is asked for."""
        if slug_of(held.entry) == ESOTERIC_LORE:
            return {ESOTERIC_LORE: esoteric_rank(self.level)}
        if held.entry.type == "class" and slug_of(held.entry) == "commander":  # its file leaves this out
            return {"warfare-lore": 1}
        stated = stated_in(held.entry, self.level)
        steps = sum(each <= self.level for each in stated.increases_at)
        return stated.ranks | ({held.lore: 1 + steps} if held.lore else {})

    def _grant(self, held: Held, rule: Json) -> bool:
        uuid = text(rule, "uuid")
        if "{" in uuid:
            return False
        entry = self.compendium.linked(uuid)
        if entry is None or len(self.held) >= _MOST_HELD:
            held.left.append(f"{held.entry.name}: add {label(uuid.rpartition('.')[2])}, which it grants.")
        elif entry.system.get("maxTakable", 1) != 1 or all(each.entry[:2] != entry[:2] for each in self.held):
            chosen = {
                name: each for name, each in mapping(rule, "preselectChoices").items() if "{item|" not in str(each)
            }
            self.take(entry, held.root, held.entry, chosen)
        return True


def _attunements(entry: Entry) -> list[Json]:
    """A file may leave it to the player to drop an animist's apparitions on the sheet."""
    flags = [f"apparition{count}" for count in range(_APPARITIONS.get(slug_of(entry), 0))]
    asks = [
        {"key": "ChoiceSet", "flag": each, "choices": {"filter": ["item:tag:animist-apparition"]}} for each in flags
    ]
    return asks + [{"key": "GrantItem", "uuid": f"{{item|flags.pf2e.rulesSelections.{each}}}"} for each in flags]


def _omitted_training(entry: Entry) -> list[Json]:
    """Return the rule elements for a choice of skill that a class has in the book, and not in its file."""
    skills = _ONE_SKILL_OF.get(slug_of(entry)) if entry.type == "class" and not entry.system.get("rules") else None
    if not skills:
        return []
    path = "system.skills.{item|flags.pf2e.rulesSelections.skill}.rank"
    return [
        {"key": "ChoiceSet", "flag": "skill", "choices": [{"value": each} for each in skills]},
        {"key": "ActiveEffectLike", "mode": "upgrade", "path": path, "value": 1},
    ]


def _answer(
    held: Held, stem: str, offers: Iterable[str], picks: Mapping[str, str], asked: list[Question]
) -> str | None:
    """Ask under a name that no other question of this level has, and return the offer that is picked."""
    names = (stem[:66], *(f"{stem[:66]} {count}" for count in range(2, len(asked) + 3)))
    name = next(each for each in names if each not in (question.name for question in asked))
    asked.append(Question(held.root, name, tuple(offers)[:MOST_OFFERS]))
    return next((each for each in asked[-1].offers if key_of(each) == key_of(picks.get(key_of(name), ""))), None)


def _name_its_weapon(held: Held, weapon: str) -> None:
    """Foundry's rules name one item by its ID. A built character has yet to buy it, so they name its kind."""
    held.weapon = weapon
    for rule in held.entry.system["rules"]:
        if kind_of(rule) == "activeeffectlike" and text(rule, "value").endswith(".id}"):
            rule["value"] = f"kind-{weapon}"


def _ask(held: Held, question: InItsText, picks: Mapping[str, str], asked: list[Question]) -> None:
    chosen: list[str] = []
    for _ in range(question.times):
        offers = [each for each in question.offers if each not in chosen]
        chosen += filter(None, [_answer(held, question.name, offers, picks, asked)])
    held.answers[question.key] = chosen


def _about_its_granter(granter: Entry | None, option: str) -> str | bool:
    if not option.startswith("parent:granter:") or option.endswith(":level"):
        return option
    return granter is not None and option.rpartition(":")[2] == slug_of(granter)


def _subject(rule: Json) -> str:
    return "".join(f" {each.lower()}" if each.isupper() else each for each in text(rule, "flag")).strip() or "option"

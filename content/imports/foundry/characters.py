"""Foundry's player characters. Their files hold choices and no totals, so the totals are worked out here."""

from collections.abc import Sequence

from turnlog.content.documents import BadFile
from turnlog.content.imports.foundry import companions, equipment
from turnlog.content.imports.foundry.actors import add_senses_and_defenses
from turnlog.content.imports.foundry.bearer import kind_of, slug_of
from turnlog.content.imports.foundry.belongings import add_belongings, loaded, worn_armor
from turnlog.content.imports.foundry.boosts import attributes_of, key_attribute
from turnlog.content.imports.foundry.casting import add_casting
from turnlog.content.imports.foundry.entries import Entry, actor_values
from turnlog.content.imports.foundry.features import add_feature, add_other
from turnlog.content.imports.foundry.preparation import Prepared
from turnlog.content.imports.foundry.rule_elements.element import Setting
from turnlog.content.imports.foundry.rule_elements.features import add_rules
from turnlog.content.imports.foundry.strikes import add_strikes
from turnlog.content.imports.foundry.training import RANK_PATHS, class_rank_path, first_ranks
from turnlog.content.imports.known import identifier
from turnlog.content.imports.parts.characters import (
    GRADE_RESILIENT,
    TRACKING,
    Build,
    hinder,
    is_built_in,
)
from turnlog.content.imports.parts.draft import Draft
from turnlog.content.imports.parts.engines import finish_features
from turnlog.content.imports.parts.fields import (
    Json,
    at,
    flag,
    given,
    mapping,
    needed,
    number,
    records,
    text,
    word,
    words,
)
from turnlog.content.imports.parts.formulas import Values
from turnlog.content.imports.parts.innate_spells import settle_innate_spells
from turnlog.content.imports.parts.named import make_all_signature, open_unfilled_slots
from turnlog.content.imports.parts.vocabulary import ATTRIBUTES, FOUNDRY_SIZES
from turnlog.content.imports.shipped import is_only_remastered, is_shipped
from turnlog.content.imports.things import Thing

_FEATURES = ("feat", "action", "heritage", "ancestry", "background", "class")
_READ_ELSEWHERE = (*_FEATURES, *equipment.TYPES, "lore", "spell", "spellcastingentry", "deity")
_MOST_FOCUS = 3
# For a casting entry that names no attribute. The other classes, and innate spells, use Charisma.
_CASTS_WITH = {
    **dict.fromkeys(("animist", "cleric", "druid", "monk", "mystic", "ranger"), "wis"),
    **dict.fromkeys(("magus", "witch", "wizard"), "int"),
}


def read(draft: Draft, entry: Entry) -> Thing:
    system, items = entry.system, loaded([each for each in entry.items if number(each.system, "quantity") != 0])
    origins = {each.type: each for each in items}
    if "class" not in origins or "ancestry" not in origins:
        raise BadFile("The character has no class or no ancestry yet, so its totals cannot be worked out.")
    level = needed(system, "level", "details.level")
    items = [each for each in items if each.type != "ancestry" or each is origins["ancestry"]]  # a file may have two
    items = _without_doubles(items)
    features = [each for each in items if each.type in _FEATURES and (each.type != "feat" or each.level <= level)]
    first = actor_values(level, attributes_of(system, origins, level)) | first_ranks(system, features)
    if worn := worn_armor(items):
        first["armor.system.runes.potency"] = equipment.runes(worn).get("potency", 0)
    prepared = Prepared(level, first | {"actor.class.slug": slug_of(origins["class"])}, features, items)
    build = Build(draft, level, _attributes(prepared, system, items), (each.name for each in features))
    values = actor_values(level, build.attributes)
    prepared.bearer = prepared.bearer.with_values(values)
    _ranks(build, prepared, origins["class"], items)
    strikes = add_strikes(build, prepared, items)
    _totals(build, prepared, system, origins, items)
    for each in features:
        add_its_feature(build, each, prepared.setting_of(draft, each), values)
    add_belongings(draft, items, strikes, prepared.bearer)
    formulas = (text(each, "uuid").rpartition(".Item.")[2] for each in records(system, "crafting.formulas"))
    finish_features(build, prepared.bearer.options, formulas, _weapons_of(features, strikes))
    for each in items:
        if each.type == "deity":
            draft.note("Deity", each.name)
        elif each.type not in _READ_ELSEWHERE:
            add_other(draft, each, values)
    _spells(build, prepared, system, items)
    settle_innate_spells(draft)
    companions.add_those_it_is_due(build, features)
    draft.data = companions.as_its_class_has_it(draft.data, origins["class"])
    draft.leave("Totals", "worked out from the build, since Foundry does not export them; compare them with its sheet")
    return draft.finished("creature", level)


def _without_doubles(items: list[Entry]) -> list[Entry]:
    """A published file may hold one class feature twice, and it counts once. Another choice in it makes another."""
    kept: dict[object, Entry] = {}
    for place, each in enumerate(items):
        is_a_feature = word(each.system, "category") == "classfeature"
        kept.setdefault((each.name, str(each.system.get("rules"))) if is_a_feature else place, each)
    return [*kept.values()]


def _weapons_of(features: list[Entry], strikes: dict[str, str]) -> dict[str, str]:
    """Return the Strike that each feature's choice names, if any does."""
    picks = ((each, text(rule, "selection")) for each in features for rule in records(each.system, "rules"))
    return {slug_of(each): strikes[picked] for each, picked in picks if picked in strikes}


def _attributes(prepared: Prepared, system: Json, items: list[Entry]) -> dict[str, int]:
    found: dict[str, int] = {each: prepared.bearer.values[f"actor.abilities.{each}.mod"] for each in ATTRIBUTES}
    worn = (word(each.system, "apex.attribute") for each in items if flag(each.system, "apex.selected"))
    if (apex := word(system, "build.attributes.apex") or next(worn, "")) in found:
        found[apex] = max(4, found[apex] + 1)
    return found


def _ranks(build: Build, prepared: Prepared, its_class: Entry, items: list[Entry]) -> None:
    for name, path in (RANK_PATHS | {"class": class_rank_path(identifier(its_class.name))}).items():
        build.raise_to(name, prepared.bearer.values[path])
    for lore in items:
        if lore.type == "lore":
            build.raise_to(identifier(lore.name).removesuffix("-lore") + "-lore", number(lore.system, "proficient"))


def _always_added(
    prepared: Prepared, selectors: tuple[str, ...], types: tuple[str, ...] = ("", "untyped")
) -> list[int]:
    """Count the flat modifiers that belong in a total. Other typed ones stay rules, so that they stack rightly."""
    amounts = []
    for each in prepared.in_force("flatmodifier"):
        aimed = words(each.rule, "selector")
        fits = len(aimed) == 1 and aimed[0] in selectors and word(each.rule, "type") in types
        if fits and at(each.rule, "min", "max") is None and (amount := prepared.number(each)) is not None:
            each.counted = True
            amounts.append(amount)
    return amounts


def _totals(build: Build, prepared: Prepared, system: Json, origins: dict[str, Entry], items: list[Entry]) -> None:
    draft, ancestry, known = build.draft, origins["ancestry"], prepared.bearer.values
    worn = worn_armor(items)
    armor = equipment.armor(worn) if worn else {}
    runes, grade = (equipment.runes(worn), equipment.grade_of(worn)) if worn else ({}, 0)
    build.write_totals(key_attribute(system, origins["class"]), max(runes.get("resilient", 0), GRADE_RESILIENT[grade]))
    if improvised := _always_added(prepared, ("skill-check",), ("proficiency",)):
        for skill in draft.data["skills"]:
            draft.data["skills"][skill] += max(0, max(improvised) - build.proficiency(build.ranks.get(skill, 0)))
    dexterity = min(build.attributes["dex"], armor.get("dex_cap", 99))
    trained = build.proficiency(build.ranks.get(armor.get("category", "unarmored"), 0))
    each_level = needed(origins["class"].system, "class's Hit Points", "hp") + build.attributes["con"]
    each_level += sum(_always_added(prepared, ("hp-per-level",)))
    at_first = known.get("actor.attributes.ancestryhp") or needed(ancestry.system, "ancestry's Hit Points", "hp")
    draft.data |= given(
        hp=at_first + each_level * build.level + sum(_always_added(prepared, ("hp",))),
        ac=10 + trained + dexterity + armor.get("ac", 0) + max(runes.get("potency", 0), TRACKING[grade]),
        speed=needed(ancestry.system, "Speed", "speed") + sum(_always_added(prepared, ("land-speed",))),
        size=FOUNDRY_SIZES.get(known.get("actor.traits.size.value") or word(ancestry.system, "size")),
        reach=max(known.get("actor.attributes.reach.base", 0), number(ancestry.system, "reach") or 0) or None,
        traits=draft.traits(traits_with(prepared, ancestry.traits)),
        hero_points=number(system, "resources.heroPoints"),
    )
    hinder(build, armor, worn.traits if worn else ())
    if (vision := word(ancestry.system, "vision")) != "normal":
        draft.sense(vision.replace("lowlight", "low-light-"))
    add_senses_and_defenses(draft, system)


def traits_with(prepared: Prepared, traits: Sequence[str]) -> list[str]:
    """Return an ancestry's traits as the features change them. One that hangs on a choice not yet made is left out."""
    for each in prepared.in_force("actortraits"):
        each.counted = True
        traits = [trait for trait in (*traits, *words(each.rule, "add")) if trait not in words(each.rule, "remove")]
    return [each for each in dict.fromkeys(traits) if "{" not in each]


def add_its_feature(build: Build, entry: Entry, setting: Setting, values: Values) -> None:
    """`setting` has only the rule elements that are not in the totals. The text is read against them all."""
    draft = build.draft
    for name, sense in mapping(entry.system, "subfeatures.senses").items():
        feet = word(sense, "range") and f"{word(sense, 'range')} feet"
        draft.sense(" ".join(filter(None, (name, word(sense, "acuity"), feet))))
    if entry.type in ("class", "ancestry", "background"):
        draft.note(entry.type.capitalize(), entry.name)
        add_rules(setting, None)
    elif is_built_in(entry.name):
        add_rules(setting, None)
    elif (ours := _shipped(build, setting, values)) is None:
        add_rules(setting, add_feature(draft, entry, values))
    elif keeps := ours.get("keeps"):
        replaced = {kind_of(each) for each in records(entry.system, "rules")}.difference(keeps)
        add_rules(setting, None, tuple(replaced))


def _shipped(build: Build, setting: Setting, values: Values) -> Json | None:
    entry = setting.entry
    if not flag(entry.system, "publication.remaster") and is_only_remastered(entry.name):
        return None
    written = entry.description(values) if is_shipped("features", entry.name) else ""
    return build.add_shipped_feature(entry.name, bool(entry.system["rules"]), written, entry.traits)


def _spells(build: Build, prepared: Prepared, system: Json, items: list[Entry]) -> None:
    draft = build.draft
    add_casting(draft, items, lambda source: _casting_numbers(build, source))
    for entry in draft.data.get("casting", {}).values():
        for field in entry.keys() & {"slots", "prepared"}:  # a file that was lowered in level keeps its higher slots
            entry[field] = {rank: each for rank, each in entry[field].items() if 2 * int(rank) - 1 <= build.level}
    open_unfilled_slots(draft)
    if build.has("unlimited-signature-spells"):
        make_all_signature(draft)
    traits = [each.get("traits", ()) for each in draft.data.get("spells", {}).values()]
    pool = sum("focus" in each and "cantrip" not in each for each in traits)
    pool -= _idle_vessel_spells(build, traits)
    pool += prepared.bearer.values.get("actor.resources.focus.max", 0)
    draft.data |= given(focus=min(_MOST_FOCUS, number(system, "resources.focus.max") or pool) or None)


def _idle_vessel_spells(build: Build, traits: list[list[str]]) -> int:
    """Only the primary apparition's vessel spell adds to the pool, and later one more for each further apparition."""
    vessels = sum({"animist", "focus"} <= {*each} for each in traits)
    counted = 1 + sum(map(build.has, ("third-apparition", "fourth-apparition")))
    return 0 if build.has("circle-of-spirits") else max(0, vessels - counted)


def _casting_numbers(build: Build, source: Entry) -> Json:
    innate = word(source.system, "prepared") == "innate"
    least = 2 if innate and build.level >= 12 else 1
    rank = max(least, build.ranks.get("spellcasting", 0), number(source.system, "proficiency") or 0)
    if word(source.system, "proficiency.slug") in build.features:  # it uses the class DC
        rank = build.ranks["class"]
    by_class = (each for name, each in _CASTS_WITH.items() if name in build.features and not innate)
    attack = build.proficiency(rank) + build.attributes.get(word(source.system, "ability") or next(by_class, "cha"), 0)
    return {"attack": attack, "dc": 10 + attack}

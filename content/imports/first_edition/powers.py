"""Features, abilities and afflictions: our own mechanics if we have them, or else as far as their words are plain."""

import re
from collections.abc import Sequence
from typing import get_args

from turnlog.content.imports.first_edition import mechanics, phrases, saves, wording
from turnlog.content.imports.first_edition.mechanics import Entry
from turnlog.content.imports.first_edition.phrases import DICE, LETTERS
from turnlog.content.imports.first_edition.saves import SPAN
from turnlog.content.imports.known import identifier
from turnlog.content.imports.parts.draft import Draft
from turnlog.content.imports.parts.fields import Json, given
from turnlog.content.imports.parts.markup import label
from turnlog.content.imports.parts.vocabulary import known_damage
from turnlog.rules.editions.first import FIRST
from turnlog.rules.editions.first.tracks import steps_of
from turnlog.rules.powers.afflictions import Track

_KIND = r"(?i) ?\((?:ex|su|sp)(?:,? (?:or )?(?:ex|su|sp))*\)"
_TIMES = {"once": 1, "twice": 2, "three times": 3, "four times": 4, "five times": 5}
_WITH_A_CHOICE = ("improved-combat-maneuver", "skill-expertise")


def affliction_in(name: str, text: str) -> Json | None:
    track = re.search(rf"\btrack:? ?({'|'.join(get_args(Track))})\b", text)
    frequency = re.search(rf"frequency:? ?1/({SPAN})(?: for ([0-9]{{1,3}} {SPAN}))?", text)
    if not (track and frequency and (save := saves.save_in(text))):
        return None
    cure, onset = re.search(r"cure:? ?([0-9]{1,2}) ", text), re.search(rf"onset:? ?([0-9]{{1,3}} {SPAN})", text)
    own, steps = re.search(r"progression (?:track )?is healthy[-—]([a-z—-]+)", text), steps_of(track[1])
    if own and (named := re.split("[-—]", own[1])) != steps[: len(named)]:
        return None  # a track of its own
    last = re.search(r"\b([a-z]+) is (?:the|an|its) end state", text)
    return save | given(
        name=name, track=track[1], frequency=f"1 {frequency[1]}", max_duration=frequency[2], onset=onset and onset[1],
        cure=int(cure[1]) if cure else 0, end_state=last[1] if last and last[1] in steps else None,
    )  # fmt: skip


def printed_in(name: str) -> Json:
    """What a stat block puts in brackets: `(30-ft. cone, 8d6 F, Reflex DC 18 half, usable every 1d4 rounds)`."""
    text = name.lower()
    damage, dc = re.search(rf"({DICE}) (so|[abcefps])\b(?! ?&| and)", text), re.search(saves.DC, text)
    harm = re.search(rf"\b({'|'.join(FIRST.conditions)})\b(?: (?:for )?([0-9]+|{DICE}) rounds?)?(?=[,;)]|$)", text)
    daily, save = re.search("([1-9]) ?/ ?day", text), re.search(r"\b(fort|ref|will)(?:itude|lex)?\b", text)
    return _fields_in(text) | given(
        condition=harm and harm[1], rounds=harm and (harm[2] or "5d6"), uses=daily and int(daily[1]),
        save=save and dc and next(each for each in ("fortitude", "reflex", "will") if each.startswith(save[1])),
        damage=damage and f"{damage[1].replace(' ', '')} {LETTERS[damage[2]]}", dc=dc and int(dc[1]),
        feet=(feet := re.search(r"([0-9]{1,3})[ -]f", text)) and int(feet[1]), outcome="half" * ("half" in text),
    )  # fmt: skip


def _fields_in(text: str) -> Json:
    """A save with one roll of damage, which it halves or negates."""
    fields, damage = saves.save_in(text), re.findall(rf"({DICE} [a-z]+) damage", text)
    if fields and len(damage) == 1 and (known := known_damage(damage[0])):
        halves = bool(re.search(r"\bhalves\b|\bhalf(?: damage|\)| the damage)", text))
        negates = re.search(rf"or take {re.escape(damage[0])}", text)
        fields |= given(damage=known, outcome="half" if halves else "negate") if halves or negates else {}
    areas = set(re.findall(r"\b([0-9]{1,3})[- ](?:foot|ft\.)(?:[- ]radius)? (burst|cone|line)", text))
    if fields and len(areas) == 1:
        feet, shape = areas.pop()
        fields["area"] = {"emanation" if re.search("burst centered on (?:itself|the)", text) else shape: int(feet)}
    if takes := re.search(r"\bas an? (standard|move|swift|full) action", text):
        fields["takes"] = takes[1]
    if times := re.search(rf"\b({'|'.join(_TIMES)}) per day", "".join(wording.sentences(text)[:1])):
        fields["uses"] = _TIMES[times[1]]
    return fields | given(recharge=(wait := re.search(r"every ([0-9]d[0-9]{1,2}) rounds", text)) and wait[1])


def stem_of(name: str) -> str:
    """Without the numbers that a stat block prints after it."""
    return identifier(re.split(r"[(\[]| [-–+]? ?[0-9]| [-–] ", name)[0])


def own_power(name: str, written: str, stated: Json, of_a_creature: bool, levels: dict[str, int]) -> Entry | None:
    stem, key = stem_of(name), mechanics.key_of(name)
    if stem in _WITH_A_CHOICE and (choice := key.removeprefix(f"{stem}-")) in (*FIRST.actions, *phrases.SKILLS):
        return mechanics.entry("features", stem, levels, choice=choice)
    feature = mechanics.entry("features", stem if of_a_creature else key, levels)
    if key.startswith(("weapon-specialization-", "skill-focus-")) and levels:
        feature = mechanics.entry("features", "weapon-specialization")
    if feature and of_a_creature and "small-arm" in str(feature.data):  # a stat block gives no weapon's category
        feature = feature._replace(left="the GM picks a small arm or an operative weapon")
    of_the_class = not written or re.search(r"(?i)\byour?\b", written)  # an alien's own power may share the name
    if feature and (not of_a_creature or (feature.for_creatures and of_the_class)):
        return feature
    if of_a_creature or not levels or stem in ("darkvision", "low-light-vision"):
        known = stated | printed_in(name)
        blanks = {each: known.get(each) for each in ("dc", "damage", "condition", "rounds")}
        blanks |= {"feet": known.get("feet", 30), "uses": known.get("uses", 1)}
        blanks["dc"] = blanks["dc"] or ("10 + cr // 2 + str" if stem == "crush" else None)
        return mechanics.entry("creature-rules", stem, **blanks)
    return None


def _names_its_owner(draft: Draft, written: str) -> bool:
    """The usual text of a rule speaks only of "the creature"."""
    its_words = {*re.findall("[a-z]{4,}", draft.name.lower())} - {"swarm", "troop", "creature"}
    return "Format" not in written and any(re.search(rf"\b{each}", written.lower()) for each in its_words)


def _heals_itself(draft: Draft, name: str, written: str) -> bool:
    """Return whether the name is all that there is to it. The usual text ends with an example, which is not read."""
    if not re.match("fast healing|regeneration", name.lower()) or "hp" not in draft.data:
        return False
    if not re.search("[0-9]", name):
        phrases.add_self_healing(draft, written.partition("Format")[0])
        return False
    return phrases.add_self_healing(draft, name) and (not written or "Format" in written)


def add_power(
    draft: Draft, written_name: str, written: str, stated: Json | None = None, own: Entry | None = None,
    rules: Sequence[Json] = (),
) -> None:  # fmt: skip
    """`stated` holds what the file gives as data, and `rules` its modifiers. With no `stated`, it is only prose."""
    name = label(re.sub(_KIND, "", written_name)) or "Unnamed"
    if stated is None:
        own = own_power(written_name, written, {}, not draft.data.get("pc"), {})
        in_its_totals = own and draft.data.get("pc") and any(e["rule"] == "modifier" for e in own.data.get("rules", ()))
        own = None if in_its_totals else own
    key, text = mechanics.key_of(written_name), draft.fitted(name, written)
    key = key if draft.data.get("pc") else stem_of(name)
    if own:
        key = own.data.pop("id", key)
        if key in draft.data.get("abilities", ()):
            return
        fields = _with_its_sheet(draft, own.data)
        if own.left:
            draft.leave(name, own.left)
        if "cr" in draft.data and _names_its_owner(draft, written):
            draft.leave(name, "the usual rule is applied; what its own text adds is by hand")
        if (more := re.search(r"(?i)\bplus ([^()\[\]]+)", name)) and identifier(more[1]) != "distraction":
            draft.leave(name, f"{more[1]} is by hand")
    elif _heals_itself(draft, name, written):
        fields = {"passive": True}
    elif re.fullmatch(r"\w+ immunities", name.lower()) and "hp" in draft.data:
        phrases.add_immunities(draft, name)
        fields = {"passive": True}
    else:
        fields = _from_its_words(draft, name, text, stated or {}, any("toggle" not in str(e) for e in rules))
    ability = given(name=name, text=text) | fields | given(rules=[*fields.get("rules", ()), *rules])
    if "rank" in ability and "hp" in draft.data:  # it spends a spell slot
        draft.add("spells", key, ability)
    else:
        draft.add("abilities", key, _without_a_slot(draft, ability) if "rank" in ability else ability)


def _without_a_slot(draft: Draft, spell: Json) -> Json:
    draft.leave(spell["name"], "by hand, unless it is imported with its character")
    return {key: spell[key] for key in ("name", "text", "takes") if key in spell}


def _with_its_sheet(draft: Draft, fields: Json) -> Json:
    """An entry's `sheet` adds to the creature's own lists."""
    fields.pop("modifiers", None)
    for field, words in fields.pop("sheet", {}).items():
        if "hp" in draft.data:
            draft.extend(field, words)
        else:
            draft.leave(draft.name, f"add {', '.join(words)} to the creature's {field} by hand")
    return fields


def _from_its_words(draft: Draft, name: str, written: str, stated: Json, has_rules: bool) -> Json:
    text = written.lower().replace("–", "-")
    block = re.search(r"\btype:? (?:poison|disease|drug)", text)
    before = (
        text[: block.start()]
        if block and re.search("as an? (?:standard|move|full) action", text[: block.start()])
        else ""
    )
    affliction = affliction_in(name, text[len(before) :])
    if affliction and not before:
        if re.search(r"\b(?:effect|special|progression)\b", text):
            draft.leave(name, "it follows the standard track; see its text")
        return {"affliction": affliction, "targets": 1, "trigger": {}, "free": True}
    text = before or text
    if "cr" not in draft.data:  # a class feature's text goes on to quote others
        text = " ".join(wording.sentences(text)[:3])
    usual = text.partition("format")[0]
    found = given(save=saves.only_save_named(usual)) | stated | _fields_in(usual) | printed_in(name)
    save = saves.the_save(found, text) if "pc" not in draft.data and not stated.get("attack") else None
    own_text = "" if "opponents that look at a creature" in text else written
    if (
        save
        and "cr" in draft.data
        and (
            rule := saves.as_a_turn_starts(
                name, own_text.lower(), saves.with_its_card(save, written or name), found.get("feet")
            )
        )
    ):
        wording.leave_its_mechanics(draft, name, written, "its save is rolled as a turn starts near it")
        return {"passive": True, "rules": [rule]}
    if (
        save
        and name.lower().startswith("breath weapon")
        and "area" in found
        and "damage" in save
        and _is_usual(name, text)
    ):
        cards = []
    else:
        done = "its save is rolled" + " and its damage dealt" * ("damage" in save) if save else ""
        wording.leave_its_mechanics(
            draft, name, written, done or "its modifiers are applied" * bool(has_rules or stated.get("counted"))
        )
        buttons = [{"do": "afflict", "affliction": affliction}] if affliction else []
        cards = [given(do="by-hand", text=written or name, buttons=buttons)]
    fields = given(takes=found.get("takes", "standard" if not cards else None), recharge=found.get("recharge"))
    if not (fields or save or found.get("reaction") or "as a reaction" in text or found.get("uses")):
        return {"passive": True}
    if "takes" not in fields:  # nothing says when: it is taken by hand
        fields |= {"trigger": {}} | given(free=not (found.get("reaction") or "as a reaction" in text))
    if uses := found.get("uses"):
        fields |= {"once_per": "day", "times": min(20, uses)}
    fields |= given(traits=save and saves.traits_in(usual))
    return fields | given(area=save and found.get("area"), operations=[*filter(None, [save]), *cards])


def _is_usual(name: str, text: str) -> bool:
    """Whether a breath weapon has only the general rule for its text, and only damage in its name."""
    plain = not re.search(r"\bplus\b|\band\b|&|see ", name.lower())
    return plain and (not text.strip() or "some creatures can exhale" in text)

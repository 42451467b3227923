"""The save that a first-edition text calls for, and what follows if it fails, as far as the words are plain."""

import re

from turnlog.content.imports.first_edition import wording
from turnlog.content.imports.first_edition.phrases import DICE
from turnlog.content.imports.parts.fields import Json, given
from turnlog.rules.editions.first import FIRST

SAVES = "(?P<save>fortitude|reflex|will)"
DC = "dc (?P<dc>[0-9]{1,3})"
SPAN = "(?:round|minute|hour|day)"
_A_CONDITION = (
    rf"(?:save|throw)(?: \(dc [0-9]+\))?(?: within the aura)? or (?:be|become|gain the) ([a-z-]+)(?: condition)? "
    rf"for ([0-9]+|{DICE}) ({SPAN})s?\."
)
DESCRIPTORS = {"mind-affecting": "mental"} | {each: each for each in ("death", "disease", "emotion", "fear", "poison")}
_AS_A_TURN_STARTS = r"(?:begins?|starts?) (?:its|their) turns? (?:with)?in|(?:with)?in (?:the|its|this) aura"
_AFTER_A_HIT = r"\b(?:hits?|struck|bitten|damaged by|deals damage|damage from)\b"


def save_in(text: str) -> Json:
    found = [*re.finditer(f"{DC} {SAVES}", text), *re.finditer(rf"{SAVES}(?: save| saving throw)?,? \(?{DC}", text)]
    saves = {(each["save"], int(each["dc"])) for each in found}
    return dict(zip(("save", "dc"), saves.pop(), strict=True)) if len(saves) == 1 else {}


def only_save_named(text: str) -> str | None:
    named = set(re.findall(rf"{SAVES} sav", text))
    return named.pop() if len(named) == 1 else None


def traits_in(text: str) -> list[str]:
    """From a sentence such as "This is a mind-affecting fear effect", so that immunities count."""
    said = " ".join(re.findall(r"\bis an? ([a-z, -]+) effect", text))
    return [trait for word, trait in DESCRIPTORS.items() if word in said]


def lasting(condition: str, count: str, unit: str) -> list[Json]:
    rolled = [{"do": "let", "name": "span", "value": count.replace(" ", "")}] * ("d" in count)
    return [*rolled, {"do": "gain", "condition": condition, "lasts": f"{'(span)' if rolled else count} {unit}s"}]


def the_save(found: Json, text: str) -> Json | None:
    """Only for a DC that the file gives. A condition is read only from the plainest wording."""
    if not (found.get("save") and found.get("dc")):
        return None
    save = {"do": "save", "stat": found["save"], "dc": found["dc"]}
    if found.get("damage") and found.get("outcome") in ("half", "negate"):
        save |= given(damage=found["damage"], basic=found["outcome"] == "half")
    if len(named := re.findall(_A_CONDITION, text)) == 1 and named[0][0] in FIRST.conditions:
        save["failure"] = lasting(*named[0])
    return save


def with_its_card(save: Json, written: str) -> Json:
    """The GM hears of a failed save, unless one sentence holds all the mechanics and its effect has been read."""
    is_read = save.keys() & {"damage", "failure"} and len(wording.with_mechanics(written)) <= 1
    card = [] if is_read else [{"do": "by-hand", "text": written[:4000]}]
    return save | given(failure=[*save.get("failure", ()), *card])


def _up_to_the_save(text: str) -> list[str]:
    sentences = wording.sentences(text)
    return sentences[: next((at for at, each in enumerate(sentences, 1) if re.search(rf"{SAVES} sav", each)), 0)]


def follows_a_hit(text: str) -> bool:
    before = " ".join(_up_to_the_save(text))
    return bool(re.search(_AFTER_A_HIT, before)) and not re.search(r"critical|\bas an? \w+ action|resolve", before)


def as_a_turn_starts(name: str, text: str, save: Json, feet: int | None) -> Json | None:
    """Return the trigger of a gaze or an aura. `feet` is its reach, where the text does not give that."""
    before, is_a_gaze = _up_to_the_save(text), bool(re.search(r"(?i)\bgaze\b", name))
    sentence = "".join(before[-1:])
    own_reach = re.search(r"turns? within ([0-9]{1,3}) f", sentence)
    feet = int(own_reach[1]) if own_reach else feet
    is_unprompted = re.search(_AS_A_TURN_STARTS, sentence) or (is_a_gaze and not sentence)
    if not (feet and is_unprompted) or re.search(r"\bas an? \w+ action|\bwhen |\bonce ", " ".join(before)):
        return None
    limits = {
        "target:living": re.search(r"(?<!non)(?<!non-)living", sentence),
        "not target:blinded": is_a_gaze or "can see" in sentence,
        "not target:deafened": "can hear" in sentence,
        f"not target:{_spared(sentence)}": _spared(sentence),
    }
    operations = [save]
    if re.search(r"(?:can.t be|immune to) [^.]*24 hours", text):
        either_way = re.search(r"successfully saves or|whether or not|effect ends|regardless", text)
        immune = {"do": "immune", "lasts": "1 day"}
        operations = [save, immune] if either_way else [save | {"success": [immune]}]
    if is_a_gaze:  # its allies always look at it obliquely
        obliquely = {"rule": "modifier", "to": "saves", "type": "circumstance", "value": 4, "when": "target:ally"}
        operations[0] = operations[0] | {"rules": [obliquely]}
    return given(
        rule="trigger", events=["starts-turn"], within=feet, operations=operations,
        traits=["visual"] * is_a_gaze + traits_in(text),
        who="enemy" if re.search(r"hostile|enem|opponent|\bfoe", sentence) else "anyone",
        when=" and ".join(tag for tag, holds in limits.items() if holds),
    )  # fmt: skip


def _spared(sentence: str) -> str:
    return found[1] if (found := re.search(r"\bnon-?(undead|construct|plant|ooze|dragon)", sentence)) else ""

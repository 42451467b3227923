"""Finds the saves, damage, areas and conditions that an ability's plain text states outright."""

import re
from typing import NamedTuple

from turnlog.content.imports.parts.fields import Json, given
from turnlog.content.imports.parts.vocabulary import known_damage
from turnlog.rules.tables.damage_types import DAMAGE_TYPES

_TYPE = "|".join((*DAMAGE_TYPES, "positive", "negative", "precision"))
_SAVES = "(fortitude|reflex|will)"
_DAMAGE = re.compile(
    rf"\b[0-9]{{1,3}}(?:d[0-9]{{1,3}}(?: ?[+-] ?[0-9]{{1,4}})?)? (?:persistent |splash )?(?:{_TYPE})\b"
)
_SAVE = re.compile(rf"dc ([0-9]{{1,3}}) (basic )?{_SAVES}")
_SAVE_THEN_DC = re.compile(rf"(basic )?{_SAVES}(?: save| saving throw)?,? (?:against )?\(?dc ([0-9]{{1,3}})")
_AREA = re.compile(r"\b([0-9]{1,3})[- ]foot(?:[- ]radius)? (burst|cone|line|emanation)")
_RANGE = re.compile(r"(?:range|within) (?:of )?([0-9]{1,4}) feet")
_RECHARGE = re.compile(r"again for ([0-9]d[0-9]{1,2}(?:\+[0-9])?) rounds")
_DEGREE = re.compile(r"^(critical success|success|failure|critical failure)\b:? ?(.*)", re.M | re.I)
_ASIDE = re.compile(r"^(?:trigger|requirements?|frequency|heightened)\b.*", re.M)
_SPAN = r"([1-9][0-9]{0,3} (?:round|minute|hour|day))s?"
_STAGE = re.compile(r"\bstage [0-9]{1,2}\b:? ?")
_SNEAK = re.compile(
    r"deals? (?:an )?(?:extra |additional )?([0-9]{1,2}d[0-9]{1,2}) (?:extra |additional )?precision damage to "
    r"(?:off-guard|flat-footed) (?:creatures|targets)\.?$"
)
_CONDITION = re.compile(
    r"\b(?:(blinded|confused|controlled|dazzled|deafened|fascinated|fatigued|fleeing|immobilized|off-guard|flat-footed|"
    r"paralyzed|petrified|prone|suppressed|unconscious)|(clumsy|doomed|drained|enfeebled|frightened|glitching|sickened|"
    r"slowed|stunned|stupefied) ([1-9]))\b"
)
_HEDGE = re.compile(r"\b(?:if|unless|instead|not|no longer|isn['’]t|or|while|as long as|already|immune|against|when)\b")
_UNCERTAIN = re.compile(rf"\bfail|\b(?:if|instead|resistance|weakness|or (?:[0-9]+d?[0-9]*|{_TYPE}))\b")
_UNTIL = {
    "until the end of its next turn": "target-turn-end", "until the end of their next turn": "target-turn-end",
    "until the start of its next turn": "target-turn-start", "until its next turn begins": "target-turn-start",
    "until the end of your next turn": "source-turn-end", "until the start of your next turn": "source-turn-start",
    "permanently": "unlimited",
}  # fmt: skip
_LASTS = re.compile("|".join((rf"for {_SPAN}", *_UNTIL)))
_SELF_ENDING = ("doomed", "drained", "frightened", "prone", "sickened")
_SHARES = {"success": "half", "failure": "full", "critical-failure": "double"}


class Reading(NamedTuple):
    fields: Json
    whole: bool = False  # the text says nothing more than the fields do


def damage_in(text: str) -> list[str]:
    return [part for found in _DAMAGE.findall(text.lower()) if (part := known_damage(found))]


def read_ability(written: str, name: str, level: int) -> Reading:
    text = written.lower().replace("–", "-").replace("−", "-")
    if "stage 1" in text and (reading := _affliction(text, name, level)):
        return reading
    if "precision" in text and (sneak := _SNEAK.search(text)) and len(_sentences(text)) == 1:
        return Reading({"extra_damage": [{"damage": f"{sneak[1]} precision", "when": ["target:off-guard"]}]}, True)
    fields: Json = {}
    if "again for" in text and (recharge := _RECHARGE.search(text)):
        fields["recharge"] = recharge[1]
    if "dc " not in text or len(saves := _saves(text)) != 1:
        return Reading(fields)
    dc, basic, save = saves.pop()
    lead = _ASIDE.sub("", _DEGREE.sub("", text))
    fields |= {"save": save, "dc": dc}
    if len(areas := set(_AREA.findall(lead))) == 1:
        feet, shape = areas.pop()
        fields["area"] = {shape: int(feet)}
    if set(fields.get("area", ())) <= {"burst"} and (reach := _RANGE.search(lead)):
        if "area" not in fields and re.search(r"(?:each|all|every) (?:\w+ )?(?:creature|enem)\w* within", lead):
            fields["area"] = {"emanation": int(reach[1])}
        else:
            fields["range"] = int(reach[1])
    if "area" in fields and re.search(r"\b(?:each|all|every) enem", lead):
        fields["affects"] = "enemies"
    if (basic or halves_and_doubles(text)) and (damage := _certain_damage(lead)):
        fields |= {"basic": True, "damage": damage}
    if outcomes := outcomes_in(written, "damage" not in fields) or _on_a_failure(lead):
        fields["outcomes"] = outcomes
    return Reading(fields, "damage" in fields and says_only_damage(text))


def says_only_damage(text: str) -> bool:
    rest = [each for each in _sentences(text.lower()) if not _RECHARGE.search(each)]
    return len(rest) <= 1 and not any(_CONDITION.search(each) or _UNCERTAIN.search(each) for each in rest)


def halves_and_doubles(text: str) -> bool:
    """A basic save, written out degree by degree."""
    degrees = {degree.lower().replace(" ", "-"): rest.lower() for degree, rest in _DEGREE.findall(text)}
    return all(f"{share} damage" in degrees.get(degree, "") for degree, share in _SHARES.items())


def outcomes_in(written: str, with_damage: bool) -> Json:
    """Each degree's own words go to the log, so the table sees what is left to do by hand."""
    found = _DEGREE.findall(written)
    outcomes = {}
    for degree, rest in found:
        first = (_sentences(rest.lower()) or [""])[0]
        damage = _certain_damage(first) if with_damage and "take" in first and not _HEDGE.search(first) else []
        outcomes[degree.lower().replace(" ", "-")] = given(damage=damage, note=rest[:1000]) | _inflicted(first)
    return outcomes if len(outcomes) == len(found) else {}


def _sentences(text: str) -> list[str]:
    return [each for each in re.split(r"\. |\.?\n|\.$", text) if each.strip()]


def _saves(text: str) -> set[tuple[int, bool, str]]:
    found = _SAVE.findall(text) or [(dc, basic, save) for basic, save, dc in _SAVE_THEN_DC.findall(text)]
    return {(int(dc), bool(basic), save) for dc, basic, save in found}


def _certain_damage(text: str) -> list[str]:
    """Of the first sentence that deals any, unless it offers a choice."""
    for sentence in _sentences(text):
        if damage := damage_in(sentence):
            return [] if _UNCERTAIN.search(sentence) else damage
    return []


def _conditions(text: str) -> Json:
    return {
        (plain or valued).replace("flat-footed", "off-guard"): int(amount) if amount else True
        for plain, valued, amount in _CONDITION.findall(text)
    }


def _inflicted(sentence: str) -> Json:
    """A condition that needs an end is applied only if the sentence gives one that we can keep."""
    conditions = _conditions(sentence)
    if not conditions or _HEDGE.search(sentence):
        return {}
    ends = list(_LASTS.finditer(sentence))
    if len(ends) == 1:
        timed = {
            name: each for name, each in _conditions(sentence[: ends[0].start()]).items() if name not in _SELF_ENDING
        }
        if timed:
            return {"conditions": timed, "lasts": ends[0][1] or _UNTIL[ends[0][0]]}
    return given(conditions={name: each for name, each in conditions.items() if name in (*_SELF_ENDING, "stunned")})


def _on_a_failure(text: str) -> Json:
    found = re.search(rf"{_SAVES}(?: save| saving throw)? or (?:be|become|fall) ([^.(;\n]*)", text)
    outcome = _inflicted(found[2]) if found and "critical" not in found[2] else {}
    return {"failure": outcome} if outcome else {}


def _affliction(text: str, name: str, level: int) -> Reading | None:
    head, *rest = _STAGE.split(text)
    if len(saves := _saves(head)) != 1 or re.search(r"\bas stage\b", text) or not 0 < len(rest) <= 20:
        return None
    dc, _, save = saves.pop()
    stages, whole = [], head.startswith("saving throw")
    for each in rest:
        line = each.partition("\n")[0]
        span = re.search(rf"\({_SPAN}\)", line)
        kills = bool(re.match(r"(?:dead|death)\b", line))
        stages.append(given(damage=damage_in(line), conditions=_conditions(line), lasts=span and span[1], kills=kills))
        unread = _CONDITION.sub("", _DAMAGE.sub("", each.replace(span[0], "") if span else each))
        whole = whole and not re.sub(r"\b(?:damage|and|plus|dead|death)\b|\W", "", unread)
    times = {}
    for field, heading in (("onset", "onset"), ("max_duration", "maximum duration")):
        if span := re.search(rf"{heading}:? {_SPAN}", head):
            times[field] = span[1]
        whole = whole and (heading not in head or field in times)
    affliction = {"name": name, "dc": dc, "save": save, "level": level, "stages": stages}
    return Reading({"affliction": affliction | times}, whole)

"""Whether a file's structured rules already do what a sentence says."""

from typing import NamedTuple

from turnlog.content.imports.parts.fields import Json
from turnlog.content.imports.sentences.patterns import at_a_word, lazy
from turnlog.content.imports.sentences.words import CONDITION

_BONUS = ("flatmodifier", "adjustmodifier", "aura")
_DICE = ("damagedice", "damagealteration", "strike", "battleform")
_DEFENSES = ("resistance", "weakness", "immunity")
# What a sentence may speak of, and the kinds of Foundry's rule elements that can do it.
_TOPICS = {
    r"\b(?:bonus(?:es)?|penalt(?:y|ies))\b": _BONUS,
    r"[0-9]d[0-9]": (*_DICE, "temphp"),
    r"\bdamage\b": (*_DICE, *_BONUS, *_DEFENSES, "fasthealing", "adjuststrike"),
    r"\bresistan": ("resistance",),
    r"\bweakness": ("weakness",),
    r"\bimmun": ("immunity",),
    r"temporary hit points": ("temphp", "battleform"),
    r"fast healing|regenerat|\bregain|\bheals\b": ("fasthealing",),
    r"\bspeeds?\b": ("basespeed", "battleform", *_BONUS),
    r"darkvision|low-light|\bscent\b|tremorsense|lifesense|precise sense": ("sense", "battleform"),
    r"(?:success|failure) instead|degree of success": ("adjustdegreeofsuccess",),
    r"\b(?:next|first|one) (?:[a-z]+ )?(?:attack|strike|check|save|roll|time)": ("used-up",),
    r"\btwice\b": ("rolltwice",),
    r"(?:bright|dim) light": ("tokenlight",),
    r"ghost touch": ("adjuststrike",),
    r"critical specialization": ("criticalspecialization",),
    r"(?<!group and )\b(?:gains?|has|have) the [a-z ,-]+ traits?|"
    r"(?:are|count as|treated as) (?:adamantine|cold iron|silver)": (
        "adjuststrike",
        "itemalteration",
    ),
    r"unarmed (?:attack|strike) that|^your [a-z ]+ (?:is|are) in the [a-z ]+ group|of the following unarmed attacks": (
        "strike",
    ),
    r"for the purposes? of (?:determining your )?proficiency|gain access to all uncommon": ("martialproficiency",),
    r"\b(?:trained|an expert|a master|legendary) in\b|proficiency rank": ("activeeffectlike", "martialproficiency"),
    r"\bgain (?:an?|the|one) [a-z0-9' -]+ feat\b|\bgain the [a-z' -]+ (?:action|activity|reaction)\b": ("grantitem",),
}
_COMPILED = [(lazy(pattern), frozenset(kinds)) for pattern, kinds in _TOPICS.items()]
_BEYOND_RULES = at_a_word(
    r"dc [0-9]|must\b|takes? [0-9]|can't\b|(?:can|may) (?!only|soar|see|breathe)|sustain|counteract|push|strides?\b|"
    r"steps?\b|makes? an? [a-z ]*strike|flat check|terrain|ignor|reduce|ends\b|breaks\b|"
    r"effects? of\b(?! a ghost touch)|but (?<=, but )(?!you take)|and spell damage|"
    r"a different ability that would|to aid you\b|"
    r"damage from fall|dcs? of your|your distance|a constant\b"
)
_CONDITION = lazy(rf"\b{CONDITION}\b")


class Cover(NamedTuple):
    """The rule elements of a feature or an effect."""

    kinds: frozenset[str] = frozenset()
    written: str = ""  # in lower case, to find the conditions that they name

    def covers(self, plain: str) -> bool:
        if not self.kinds and not self.written:
            return False
        conditions = _CONDITION.findall(plain) if self.written else []
        if not (conditions or any(pattern.search(plain) for pattern, kinds in _COMPILED if kinds & self.kinds)):
            return False
        beyond = (pattern for pattern, kinds in _COMPILED if not kinds & self.kinds)
        if _BEYOND_RULES(plain) or any(pattern.search(plain) for pattern in beyond):
            return False
        return all(each in self.written for each in _CONDITION.findall(plain))


class Link(NamedTuple):
    """An effect that a text links to."""

    name: str
    operations: list[Json]
    cover: Cover
    gaps: list[str]  # what its rule elements leave to the GM
    text: str = ""  # of a stance or a mutagen

"""Whether a stretch of the log could hold what a search wants, judged by its words. It errs towards yes."""

import re

from turnlog.projections.views.audience import Audience
from turnlog.projections.views.narration.vague import VAGUE_PHRASES, VAGUE_RULES
from turnlog.rules.names import slug
from turnlog.server.audit.word_index import MARK
from turnlog.server.messages.requests import Search

_LETTERS = re.compile(r"[^\W\d_]+")
_KIND = re.compile(f"^{MARK}([^{MARK}\n]+)$", re.MULTILINE)
_VAGUE = " ".join(VAGUE_PHRASES).casefold()


class Sieve:
    def __init__(self, wanted: Search, audience: Audience) -> None:
        self._wanted, self._everything = wanted, audience.everything
        self._words = self._needed(wanted.text) + (self._needed(wanted.seat or "") if audience.everything else [])
        self._kinds = set(map(slug, wanted.kinds))
        if not audience.everything and not self._kinds.isdisjoint(("typed", *VAGUE_RULES)):
            self._kinds = set()  # it may come of a line that the GM is not told
        self.names = {wanted.creature} if wanted.creature else set()
        self.knows_every_name = False

    @property
    def is_of_use(self) -> bool:
        return bool(self._words or self._kinds or self.names or self._wanted.round is not None)

    def _needed(self, text: str) -> list[str]:
        if self._everything:
            return text.casefold().split()
        return [each for each in _LETTERS.findall(text.casefold()) if each not in _VAGUE]

    def learn_names(self, words: str) -> None:
        """A creature is asked for by its ID, and told of by whatever name it had then."""
        if creature := self._wanted.creature:
            self.names.update(re.findall(f"^{MARK}named{MARK}{re.escape(creature)}{MARK}(.*)$", words, re.MULTILINE))

    def passes(self, words: str) -> bool:
        wanted, words = self._wanted, words if self._everything else words.casefold()
        return (
            all(each in words for each in self._words)
            and (wanted.round is None or f"{MARK}round{MARK}{wanted.round}\n" in words)
            and not (self._kinds and self._kinds.isdisjoint(map(slug, _KIND.findall(words))))
            and not (self.names and self.knows_every_name and not self._names_it(words))
        )

    def _names_it(self, words: str) -> bool:
        return any(all(each in words for each in self._needed(name)) for name in self.names)

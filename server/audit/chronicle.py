"""One session of play as a seat knew it: a recap, its encounters, and where the money went."""

from bisect import bisect_right
from collections.abc import Iterator

from turnlog.events import facts
from turnlog.projections.audit.shapes import Account
from turnlog.projections.timeline import Leaf
from turnlog.projections.views.audience import Audience
from turnlog.referee.refusal import invalid
from turnlog.rules.durations import ROUNDS_IN, span_in_words
from turnlog.rules.gear.money import in_words
from turnlog.rules.names import plural
from turnlog.server.audit.reader import Reader
from turnlog.server.messages.campaign import Chronicled, Fought, Payment

_MOST_LINES = 2000
_MOST_NAMED = 6
_WORTH_RECALLING = {"travel", "downtime", "patch-up", "search", "attitude", "experience", "levelling-up", "retrain"}


async def chronicle(reader: Reader, session: int | None) -> Chronicled:
    line = reader.now.line
    session = len(line.sessions) if session is None else session
    if session > len(line.sessions):
        raise invalid(f"This table has had {plural(len(line.sessions), 'session')}.")
    first, end = (1, *line.sessions, reader.last + 1)[session : session + 2]
    fights = {
        entry: Fought(count, bisect_right(line.sessions, entry), reader.table.cursors.of(entry))
        for count, entry in list(enumerate(line.encounters, 1))[-_MOST_LINES:]
    }
    scribe = _Scribe(reader.audience, fights)
    async for leaf, account in reader.forward(first, end - 1):
        if line.holds(leaf.entry.opening.number):
            scribe.take(leaf, account)
    scribe.close()
    cut_short = max(len(scribe.recap), len(scribe.ledger)) > _MOST_LINES
    return Chronicled(
        session, len(line.sessions), scribe.title, scribe.recap[-_MOST_LINES:], scribe.ledger[-_MOST_LINES:],
        list(fights.values()), cut_short,
    )  # fmt: skip


class _Scribe:
    """The recap is made only of lines that the seat was told."""

    def __init__(self, audience: Audience, fights: dict[int, Fought]) -> None:
        self._audience, self._fights = audience, fights
        self.title, self.recap, self.ledger = "", list[str](), list[Payment]()
        self._fight: Fought | None = None
        self._cast, self._fell, self._round = "", list[str](), 0
        self._began: int | None = None
        self._now = 0

    def take(self, leaf: Leaf, account: Account) -> None:
        self._began = leaf.before.game.rounds_passed if self._began is None else self._began
        self._now, self._round = leaf.after.game.rounds_passed, account.round or self._round
        self.ledger += _payments(self._audience, leaf, account.cursor)
        self._fight = self._fights.get(leaf.entry.opening.number, self._fight)
        for line in account.log:
            if line.rule == "session" and line.kind == "turn":
                self.title = line.text
            elif line.text == "The encounter begins" and line.kind == "turn":
                more = len(line.working) - _MOST_NAMED
                names = [each.rpartition(": ")[0] or each for each in line.working[:_MOST_NAMED]]
                self._cast = ", ".join(names) + (f" and {more} more" if more > 0 else "")
            elif line.kind == "action" and line.text.endswith(" dies"):
                self._fell.append(line.text.removesuffix(" dies"))
            elif line.rule in _WORTH_RECALLING and not line.working and not line.text.startswith("The party sets out"):
                self.recap.append(line.text)
        if not leaf.after.game.encounter:
            self._sum_up("")

    def _sum_up(self, so_far: str) -> None:
        fell = f"Killed: {', '.join(self._fell)}" if self._fell else ""
        if self._fight:
            self._fight.told = f"{plural(self._round, 'round')}{so_far}, with {self._cast}" + (fell and f". {fell}")
            self.recap.append(f"Encounter {self._fight.encounter}: {self._fight.told}")
        elif fell:
            self.recap.append(fell)
        self._fight, self._fell, self._round = None, [], 0

    def close(self) -> None:
        self._sum_up(" so far")
        if self._began is not None and self._now > self._began:
            self.recap.append(f"Game time: {span_in_words(self._now - self._began)}")


def _payments(audience: Audience, leaf: Leaf, cursor: str) -> Iterator[Payment]:
    game = leaf.after.game

    def payment(who: str, why: str, change: int, left: int) -> Payment:
        amount, balance = (in_words(each, game.switches.currency) for each in (abs(change), left))
        day = game.rounds_passed // ROUNDS_IN["day"] + 1
        return Payment(cursor, day, who, why, f"{'−' if change < 0 else '+'}{amount}", balance, change)

    for event in leaf.entry.events:
        match event:
            case facts.StashPaid() if audience.is_of(event.side):
                yield payment("The stash", event.memo, event.change, event.left)
            case facts.CreatureAdded(resources={"money": copper}) if event.sheet.pc:
                if (owner := game.creatures.get(event.creature)) and audience.knows(owner):
                    yield payment(owner.name, "brought along", copper, copper)
            case facts.ResourceChanged(resource="money") if event.change:
                if (owner := game.creatures.get(event.creature)) and audience.knows(owner):
                    yield payment(owner.name, event.memo or "a revised sheet", event.change, event.left or 0)

"""One run of a rehearsal, played again so that the GM can look through it."""

from msgspec.structs import replace

from turnlog.projections.audit.shapes import Account
from turnlog.projections.timeline import Leaf
from turnlog.projections.views.audience import EVERYTHING
from turnlog.projections.views.narration import narrate
from turnlog.projections.views.narration.teller import Moment
from turnlog.referee.policy.bouts import Copy
from turnlog.referee.refusal import invalid
from turnlog.server.audit.reader import start_of
from turnlog.server.feed import Feed
from turnlog.server.messages import replies
from turnlog.server.messages.rehearsal import AskRun
from turnlog.server.pacing import breathe
from turnlog.server.rehearsals.running import Rehearsal
from turnlog.server.table import Table


async def review(table: Table, rehearsal: Rehearsal, request: AskRun) -> replies.History | replies.State:
    """An entry's cursor is its place in the run."""
    leaves = await _leaves(rehearsal, request.run)
    if request.at is None:
        return replies.History([await _account(place, leaf) for place, leaf in enumerate(leaves)], False)
    if request.at >= len(leaves):
        raise invalid(f"That run has {len(leaves)} entries, counted from 0.")
    standing = replace(leaves[request.at].after, desk=table.timeline.now.desk)
    return replies.State(str(request.at), Feed(EVERYTHING, table.cursors, standing, 0).view)


async def _leaves(rehearsal: Rehearsal, run: int) -> list[Leaf]:
    if run >= len(rehearsal.bouts):
        raise invalid(f"The rehearsal has {len(rehearsal.bouts)} runs, counted from 0.")
    if rehearsal.opened is None or rehearsal.opened[0] != run:
        bout, leaves = rehearsal.bouts[run], list[Leaf]()
        copy = Copy(rehearsal.start, bout.seed)
        for command in bout.commands:
            leaves.append(copy.play(command))
            await breathe()
        rehearsal.opened = run, leaves
    return rehearsal.opened[1]


async def _account(place: int, leaf: Leaf) -> Account:
    await breathe()
    log = narrate(leaf.entry, Moment(leaf.before.game, {}), Moment(leaf.after.game, {}), EVERYTHING)
    encounter = leaf.after.game.encounter
    return Account(str(place), 0, "The policy", log, [], encounter.round if encounter else None, start_of(leaf, log))

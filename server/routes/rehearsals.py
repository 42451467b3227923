"""What the policy does for a GM: rehearsing a fight, and proposing a foe's turn."""

from turnlog.server.messages.base import Reply
from turnlog.server.messages.rehearsal import AskProposal, AskRehearsal, AskRun, Rehearse
from turnlog.server.rehearsals.reviewing import review
from turnlog.server.rehearsals.setting_up import starting_game
from turnlog.server.routes.route import Who, route
from turnlog.server.scenes.workshops import Scenes
from turnlog.server.sockets.visit import Visit


@route(Rehearse, Who.GM, "rehearse a fight")
async def rehearse(visit: Visit, request: Rehearse) -> Reply:
    table, rehearsals = visit.table, visit.hub.rehearsals
    if not (found := rehearsals.find(table.id, request.id)):
        scenes = Scenes(visit.hub, await visit.librarian.shelf_of(table), table, visit.seat)
        found = await rehearsals.begin(table.id, request, await starting_game(scenes, request))
    return found.standing()


@route(AskRehearsal, Who.GM, "rehearse a fight", from_memory=True)
async def standing(visit: Visit, request: AskRehearsal) -> Reply:
    rehearsal = visit.hub.rehearsals.of(visit.table.id, request.id)
    if request.stop:
        await rehearsal.stop()
    return rehearsal.standing()


@route(AskRun, Who.GM, "rehearse a fight", from_memory=True)
async def run(visit: Visit, request: AskRun) -> Reply:
    return await review(visit.table, visit.hub.rehearsals.of(visit.table.id, request.id), request)


@route(AskProposal, Who.GM, "ask for a foe's turn", from_memory=True)
async def proposal(visit: Visit, request: AskProposal) -> Reply:
    timeline = visit.table.timeline
    return await visit.proposer.propose(timeline.game, timeline.line.encounters[-1:])

"""The game from which a rehearsal starts: the party as it stands now, facing a lineup or a scene."""

from msgspec.structs import replace

from turnlog.projections.state import Game
from turnlog.referee.gm.naming import numbered
from turnlog.referee.policy.bouts import Copy, party_side
from turnlog.referee.refusal import invalid
from turnlog.server.library import lineups
from turnlog.server.limits import MOST_REHEARSED
from turnlog.server.messages.rehearsal import Rehearse
from turnlog.server.scenes.opening import opening
from turnlog.server.scenes.prepared import Prepared, off_the_map
from turnlog.server.scenes.workshops import Scenes


async def starting_game(scenes: Scenes, request: Rehearse) -> Game:
    if request.scene and request.lineup:
        raise invalid('Give a "lineup" or a "scene" to rehearse, not both.')
    if scenes.table.timeline.now.desk.private:
        raise invalid("Go back to the table, and rehearse this from Scenes. Here the party is only its tokens.")
    game, scene = scenes.table.timeline.game, None
    if request.scene:
        scene = await scenes.to_rehearse(request.scene)
    elif request.lineup:
        sheets = await lineups.sheets_for(scenes.shelf, game, request.lineup)
        scene = Prepared(creatures=numbered([*map(off_the_map, sheets)]))
    if scene:
        _check_size(len(scene.creatures))
        copy = Copy(replace(game, prompt=None), b"%d" % request.seed)
        game = copy.play(opening(copy.timeline.game, scene, "a rehearsal")).after.game
    game = replace(game, cards=())
    _check_size(sum(not each.dead for each in game.creatures.values()))
    party_side(game)
    return game


def _check_size(creatures: int) -> None:
    if creatures > MOST_REHEARSED:
        raise invalid(f"A rehearsal takes at most {MOST_REHEARSED} creatures, and this fight has {creatures}.")

"""The summary, a dispute's report and a scene, at a table with Stamina and two armour classes."""

import json

from wire import KEY

from turnlog.clients.python.client import Client, create_table
from turnlog.content.rehearsal import rehearse, set_up
from turnlog.content.scenes import scene_from


async def test_the_papers_tell_of_stamina_and_resolve(venue):
    created = await create_table(venue.url, KEY, sample="relay-station")
    async with Client(venue.url, created.token) as gm:
        await gm.command({"do": "damage", "target": "vesper", "damage": "2 fire"})
        await gm.command({"do": "start", "dice": {"d20": [10, 15, 5, 20, 3, 1]}})
        dice = {"d20": [19], "d6": [6]}
        await gm.command({"do": "strike", "actor": "warden", "with": "coil", "target": "anvil", "dice": dice})
        await gm.command({"do": "end_turn"})
        await gm.command({"do": "act", "actor": "patter", "action": "chin-up", "target": "anvil"})
        *_, start, strike, _, last = await gm.history()
        summed, report = await gm.summary(), await gm.report(strike.cursor)
        written = await gm.scene(start.cursor, last.cursor)

    anvil = next(each for each in summed.summary.creatures if each.name == "Anvil")
    assert (anvil.taken, anvil.healed, anvil.sp, anvil.hp) == (8, 7, [16, 15], [20, 20])
    assert "Stamina over the rounds" in summed.plots
    assert '"Anvil","sp after round",1,15' in summed.csv
    for told in ("EAC / KAC", "15 / 17", "Stamina 12 of 14", "Resolve 4 of 4"):
        assert told in report
    assert '"anvil.sp": 8' in written
    scene = scene_from(json.loads(written))
    assert {played.result["ok"] for played in rehearse(scene, set_up(scene))} == {True}

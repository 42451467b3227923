import asyncio

import pytest
from hosting import HOST_KEY, ServerProcess
from wire import HERO, KEY

from turnlog.clients.python import Client, Refused, create_table


async def test_it_plays_with_fields_or_a_mapping_and_raises_refusals(venue):
    created = await create_table(venue.url, KEY, sample="salvage-bay")
    async with Client(venue.url, created.token) as gm, Client(venue.url, await gm.invite("player", ["halo"])) as player:
        updates = player.updates()
        await gm.command({"do": "start"})
        assert (await anext(updates)).patch["round"] == 1
        assert gm.state == await gm.look()
        assert "Knit Flesh" in [offer.label for offer in await player.offers("halo")]
        with pytest.raises(Refused, match="only your own") as caught:
            await player.command(do="strike", actor="loader", target="halo", with_="clamp")
        assert caught.value.code == "forbidden"
        with pytest.raises(Refused, match="too large"):
            await gm.command(do="start", override="x" * 2**20)
        assert (await gm.look())["round"] == 1


async def test_a_wrong_token_or_key_fails_at_once(venue):
    with pytest.raises(Refused, match="no seat"):
        await Client(venue.url, "guess").__aenter__()
    with pytest.raises(Refused, match="host key"):
        await create_table(venue.url, "guess")


async def test_through_kill_9_every_command_counts_once_and_every_update_arrives(tmp_path):
    with ServerProcess(tmp_path) as server:
        created = await create_table(server.url, HOST_KEY)
        async with Client(server.url, created.token) as gm, asyncio.timeout(120):
            await gm.command(do="add", creature="hero", sheet=HERO | {"hp": 500})
            async with Client(server.url, await gm.invite("spectator")) as watcher:
                updates, seen = watcher.updates(), []
                blows = asyncio.gather(*(gm.command(do="damage", target="hero", damage="1 fire") for _ in range(300)))
                async for update in updates:
                    seen.append(update.patch["creatures"]["hero"]["hp"])
                    if len(seen) in (5, 150):
                        server.kill()
                        await asyncio.to_thread(server.start)
                    if len(seen) == 300:
                        break
                await blows
                assert seen == list(range(499, 199, -1))
                assert watcher.state == await watcher.look()
                assert gm.state["creatures"]["hero"]["hp"] == 200

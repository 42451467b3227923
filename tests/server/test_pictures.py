import base64
import io

import pytest
from PIL import Image
from wire import HERO

RED = (255, 0, 0)


def png(size=(200, 100), mode="RGB", colour=RED):
    written = io.BytesIO()
    Image.new(mode, size, colour).save(written, "PNG")
    return written.getvalue()


async def upload(seat, content, part=200, size=None):
    for offset in range(0, len(content), part):
        data = base64.b64encode(content[offset : offset + part]).decode()
        answer = await seat.ask("uploaded", type="upload", data=data, offset=offset, size=size or len(content))
        if answer["type"] == "refused":
            break
    return answer


async def fetch(seat, name):
    answer = await seat.ask("picture", type="picture", picture=name)
    return Image.open(io.BytesIO(base64.b64decode(answer["data"]))).convert("RGB") if "data" in answer else None


async def test_a_player_gets_the_background_with_the_fog_painted_out(venue):
    gm = await venue.table(hero=HERO)
    player, name = await venue.guest(gm, "player", "hero"), (await upload(gm, png()))["picture"]
    assert await fetch(player, name) is None
    await gm.do(do="draw", size=[2, 1], picture=name, add={"fog": [[1, 0]]})
    shown = await fetch(player, (await player.look())["map"]["picture"])
    assert shown.getpixel((50, 50)) == pytest.approx(RED, abs=8)
    assert shown.getpixel((150, 50)) == pytest.approx((0, 0, 0), abs=8)
    assert await fetch(player, name) is None
    assert (await fetch(gm, name)).getpixel((150, 50)) == pytest.approx(RED, abs=8)


async def test_a_tokens_picture_is_as_secret_as_its_creature(venue):
    gm = await venue.table(hero=HERO)
    player, name = await venue.guest(gm, "player", "hero"), (await upload(gm, png()))["picture"]
    await gm.do(do="add", creature="foe", sheet={"hp": 9, "ac": 9, "unnoticed": True, "picture": name})
    assert await fetch(player, name) is None
    assert await fetch(await venue.table(), name) is None
    await gm.do(do="gain", target="foe", condition="observed")
    assert (await fetch(player, name)).size == (200, 100)


async def test_what_is_too_large_or_no_picture_is_refused(venue):
    gm = await venue.table(hero=HERO)
    assert "not a whole PNG" in (await upload(gm, b"<svg onload='x'/>"))["message"]
    assert "not a whole PNG" in (await upload(gm, png()[:100]))["message"]
    assert "50 megapixels" in (await upload(gm, png((8000, 8000), "1", 0), part=500_000))["message"]
    assert "20 MB" in (await upload(gm, png(), size=10**9))["message"]
    assert "does not follow" in (await gm.ask("uploaded", type="upload", data="", offset=7, size=9))["message"]
    assert (await upload(await venue.guest(gm, "player", "hero"), png()))["code"] == "forbidden"


async def test_anyone_can_measure_and_point(venue):
    gm = await venue.table(hero=HERO)
    watcher = await venue.guest(gm, "spectator", name="TV")
    assert (await watcher.ask("measured", type="measure", start=[0, 0], end=[4, 4]))["feet"] == 30
    await watcher.send(type="point", at=[3, 4])
    assert await gm.until("pointed") == {"type": "pointed", "at": [3, 4], "by": "TV"}

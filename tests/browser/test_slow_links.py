import base64
import io
import json
import random
import re

import pytest
from PIL import Image
from playwright.async_api import expect

from turnlog.server.messages.replies import Picture, Uploaded

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_picture_comes_in_parts_and_only_once(sample, visit):
    noise, offsets = io.BytesIO(), []
    Image.frombytes("L", (400, 400), random.Random(1).randbytes(160_000)).save(noise, "PNG")
    uploaded = await sample._ask(
        Uploaded, "upload", data=base64.b64encode(noise.getvalue()).decode(), offset=0, size=noise.tell()
    )
    await sample.command(do="draw", picture=uploaded.picture)

    def note(frame):
        if (sent := json.loads(frame))["type"] == "picture":
            offsets.append(sent["offset"])

    async def listen(page):
        page.on("websocket", lambda socket: socket.on("framesent", note))

    gm = await visit(sample.gm_token, prepare=listen)
    background = gm.map.locator(".background")
    await expect(background).to_have_attribute("href", re.compile("^blob:"))
    parts = list(range(0, len((await sample._ask(Picture, "picture", picture=uploaded.picture)).data), 48_000))
    assert offsets == parts
    assert len(parts) > 1
    await gm.page.reload()
    await expect(background).to_have_attribute("href", re.compile("^blob:"))
    assert await background.evaluate("image => image.decode().then(() => true)")
    assert offsets == parts

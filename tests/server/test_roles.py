"""Every role against every message and route."""

import base64
import io
from typing import get_args

import pytest
from hosting import fetch
from PIL import Image
from websockets.exceptions import InvalidStatus
from wire import FOE, HERO, KEY

from turnlog.server.messages.requests import AnyRequest

GM = {"gm"}
SECRETS = GM | {"trusted auditor"}
PLAYING = GM | {"player"}
TALKING = SECRETS | PLAYING | {"auditor"}
SEATED = TALKING | {"spectator", "open link"}
UNSEATED = {"stranger", "host"}  # the host has the key, which is no seat
ANYONE = SEATED | UNSEATED


def whole(content):
    return {"data": base64.b64encode(content).decode(), "offset": 0, "size": len(content)}


def picture():
    Image.new("RGB", (2, 2)).save(written := io.BytesIO(), "PNG")
    return whole(written.getvalue())


CHECK = {"do": "check", "actor": "hero", "stat": "will"}
LINEUP = [{"thing": "nothing"}]
# For each type: who may send it, what they are answered, and its fields. All others are forbidden.
# `invalid` is the answer where the message names something that this table lacks.
# $KEY is the host key only for the host, $TOKEN is the sender's own, and $AT is a move that all have seen.
MESSAGES = {
    "ping": (ANYONE, "pong", {}),
    "join": (set(), None, {"token": "a guess"}),
    "create": ({"host"}, "created", {"key": "$KEY"}),
    "tables": ({"host"}, "tables", {"key": "$KEY"}),
    "reclaim": ({"host"}, "created", {"key": "$KEY", "table": "$TABLE"}),
    "put_away": ({"host"}, "tables", {"key": "$KEY", "table": "$TABLE"}),
    "rename": (GM, "renamed", {"title": "Another name"}),
    "stat_block": (GM, "stat_block", {"creature": "foe"}),
    "contents": (GM, "invalid", {"thing": "nothing"}),
    "prepare_scene": (GM, "created", {"id": "$ID"}),
    "open_scene": (GM, "invalid", {"id": "$ID", "thing": "nothing"}),
    "restore": ({"host"}, "received", {"key": "$KEY", **whole(b"{"), "size": 9}),
    "look": (SEATED, "state", {}),
    "measure": (SEATED, "measured", {"start": [0, 0], "end": [1, 1]}),
    "point": (SEATED, "pointed", {"at": [0, 0]}),
    "picture": (SEATED, "invalid", {"picture": "nothing"}),
    "history": (SEATED, "history", {}),
    "why": (SEATED, "why", {"at": "$AT"}),
    "what_if": (SEATED, "trial", {"at": "$AT"}),
    "summary": (SEATED, "summary", {}),
    "report": (SEATED, "file", {"at": "$AT"}),
    "receipt": (SEATED, "receipt", {}),
    "admit": (GM, "invalid", {"id": "$ID", "seat": "nobody"}),
    "chronicle": (SEATED, "chronicle", {}),
    "dispute": (SEATED, "ack", {"id": "$ID", "at": "$AT"}),
    "say": (TALKING, "ack", {"id": "$ID", "text": "Hello"}),
    "characters": ({"open link"}, "characters", {}),
    "claim": ({"open link"}, "invited", {"creature": "hero"}),
    "command": (PLAYING, "ack", {"id": "$ID", "command": CHECK}),
    "take_back": ({"player"}, "ack", {"id": "$ID"}),
    "preview": (PLAYING, "preview", {"command": CHECK}),
    "offers": (PLAYING, "offers", {"actor": "hero"}),
    "squares": (PLAYING, "squares", {"actor": "hero", "by": "step"}),
    "previews": (SEATED, "previews", {"commands": []}),
    "watch": (SEATED, "watched", {"actors": ["hero"]}),
    "item_offers": (PLAYING, "offers", {"actor": "hero", "item": "rope"}),
    "preparations": (PLAYING, "preparations", {"actor": "hero"}),
    "text": (PLAYING, "invalid", {"actor": "hero", "spell": "none"}),
    "character": (PLAYING, "received", {"id": "$ID", "name": "a.json", "creature": "hero", **whole(b"{"), "size": 9}),
    "builder": (GM, "builder", {}),  # a new character; this player has one already
    "build": (GM, "invalid", {"id": "$ID"}),
    "propose": (set(), None, {"id": "$ID"}),  # only a player's, and this one has a character already
    "drafts": (GM, "drafts", {}),
    "reward": (GM, "reward", {"foes": ["foe"]}),
    "scene": (SECRETS, "file", {"first": "$AT", "last": "$AT"}),
    "export": (SECRETS, "file", {}),
    "seats": (GM, "seats", {}),
    "invite": (GM, "invited", {"role": "gm"}),
    "assign": (GM, "invalid", {"id": "$ID", "seat": "nobody", "creatures": []}),
    "revoke": (GM, "invalid", {"id": "$ID", "seat": "nobody"}),
    "link": (PLAYING, "link", {"token": "any"}),
    "interpret": (GM, "interpreted", {"text": "foe takes 7 fire"}),
    "read_text": (GM, "text_read", {"field": "rules", "text": "[]"}),
    "sheet": (GM, "sheet", {"creature": "foe"}),
    "upload": (GM, "uploaded", picture()),
    "foresee": (GM, "trial", {"command": {"do": "undo"}}),
    "ruling": (GM, "invalid", {"id": "$ID", "dispute": "$AT", "text": "No."}),
    "decline": (GM, "invalid", {"id": "$ID", "seat": "nobody"}),
    "reveal_dice": (GM, "ack", {"id": "$ID"}),
    "fork": (GM, "created", {}),
    "library": (GM, "library", {"kind": "effect", "text": "nothing"}),
    "browse": (GM, "cards", {}),
    "import": (GM, "received", {"files": [{"name": "a.json", "size": 9}], **whole(b"{"), "size": 9}),
    "import_more": (GM, "invalid", {}),
    "about_library": (GM, "about_library", {}),
    "fetch": (set(), None, {"key": "$KEY", "game": "pf2e"}),  # it takes both a GM's seat and the host's key
    "mend": (GM, "invalid", {"thing": "nothing"}),
    "summons": (SEATED, "summons", {"actor": "hero", "spell": "nothing"}),
    "weigh": (GM, "invalid", {"lineup": LINEUP}),
    "deploy": (GM, "invalid", {"id": "$ID", "lineup": LINEUP}),
    "use_map": (GM, "invalid", {"id": "$ID", "thing": "nothing"}),
    "save_encounter": (GM, "invalid", {"name": "A fight", "lineup": LINEUP}),
    "save_party": (GM, "shelved", {"name": "Us"}),
    "export_thing": (GM, "file", {"creature": "foe"}),
    "forget": (GM, "shelved", {"thing": "nothing"}),
    "rehearse": (GM, "invalid", {"id": "$ID", "scene": "nothing"}),
    "rehearsal": (GM, "invalid", {"id": "$ID"}),
    "rehearsed_run": (GM, "invalid", {"id": "$ID", "run": 0}),
    "proposal": (GM, "invalid", {}),
    "share_library": (GM, "shelved", {"token": "$TOKEN"}),
}


def test_every_type_of_message_has_a_row():
    assert set(MESSAGES) == {each.__struct_config__.tag for each in get_args(AnyRequest)}


async def sit_as(venue, gm, role):
    if role in UNSEATED:
        return await venue.wire()
    if role == "trusted auditor":
        return await venue.guest(gm, "auditor", secrets=True)
    if role == "open link":
        return await venue.guest(gm, "spectator", open=True)
    return await venue.guest(gm, role, *["hero"] * (role == "player"))


@pytest.mark.parametrize("role", sorted(ANYONE))
async def test_a_role_is_answered_or_forbidden_as_its_row_says(venue, role):
    gm = await venue.table(hero=HERO, foe=FOE)
    await gm.do(do="start")
    await gm.do(**CHECK)
    seat, table, store = await sit_as(venue, gm, role), gm.welcome["table"], venue.hub.store
    known = {"$KEY": KEY if role == "host" else KEY[:-1], "$TABLE": table, "$AT": gm.updates[-1]["cursor"]}
    got, wanted = {}, {}
    for kind, (allowed, answer, fields) in MESSAGES.items():
        known |= {"$ID": kind, "$TOKEN": seat.token or gm.token}
        message = {name: known.get(value, value) if isinstance(value, str) else value for name, value in fields.items()}
        before = await store.last(table), len(await store.newest_tables(9))
        await seat.send(type=kind, **message)
        while (reply := await seat.until("update", answer))["type"] == "update":
            pass
        got[kind] = reply.get("code") or reply.get("preview", {}).get("code") or reply["type"]
        wanted[kind] = answer if role in allowed else "invalid" if kind == "join" and role in SEATED else "forbidden"
        if role not in allowed:
            assert (await store.last(table), len(await store.newest_tables(9))) == before, kind
    assert got == wanted


async def test_a_revoked_seat_cannot_come_back(venue):
    gm = await venue.table()
    other = await venue.guest(gm, "gm")
    await gm.ask("ack", type="revoke", id="1", seat=other.welcome["seat"])
    await other.socket.wait_closed()
    assert (other.socket.close_code, (await venue.join(other.token)).welcome["code"]) == (4001, "forbidden")


ROUTES = {
    "/": 200, "/main.js": 200, "/rulebook.json": 200, "/editor.json": 200, "/healthz": 200, "/metrics": 200,
    "/ws": 426, "/turnlog.db": 404, "/../pyproject.toml": 404, "/%2e%2e/cli/main.py": 404, "/tables": 404,
}  # fmt: skip


async def test_a_route_tells_every_role_the_same_and_nothing_of_a_table(venue):
    gm = await venue.table(hero=HERO)
    tokens = ["", KEY, *[(await sit_as(venue, gm, role)).token for role in sorted(SEATED)]]
    for path, status in ROUTES.items():
        for token in tokens:
            got, body = await fetch(venue.port, f"{path}?token={token}", headers={"Authorization": f"Bearer {token}"})
            assert (path, got) == (path, status)
            assert [secret for secret in (gm.welcome["table"], *tokens[1:]) if secret in body] == []


async def test_a_token_in_the_sockets_address_seats_nobody(venue):
    gm = await venue.table()
    venue.url += f"?token={gm.token}"
    assert (await (await venue.wire()).ask("state", type="look"))["code"] == "forbidden"


@pytest.mark.parametrize("origin", ["null", "http://127.0.0.1:1", "http://127.0.0.1:{port}.example", "http://["])
async def test_another_origin_is_turned_away(venue, origin):
    with pytest.raises(InvalidStatus, match="403"):
        await venue.wire(origin=origin.format(port=venue.port))


async def test_the_host_key_is_compared_in_constant_time_whatever_its_length(venue, monkeypatch):
    compared = []
    monkeypatch.setattr("turnlog.server.hub.hmac.compare_digest", lambda *pair: compared.append(pair))
    for key in ("", KEY, "x" * 500):
        assert (await (await venue.wire()).ask("tables", type="tables", key=key))["code"] == "forbidden"
    assert [tuple(map(len, pair)) for pair in compared] == [(32, 32)] * 3

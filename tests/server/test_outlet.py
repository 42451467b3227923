from websockets.asyncio.client import connect
from websockets.asyncio.server import serve

from turnlog.server.sockets import outlet


async def test_frames_of_every_length_arrive_whole_and_in_order_before_the_close():
    messages = [b"x" * size for size in (0, 125, 126, 127, 2**16 - 1, 2**16)]

    async def talk(socket):
        for message in messages:
            outlet.send([socket], message)
        await outlet.send_paced(socket, b"paced")
        outlet.send([socket], b"last")
        await outlet.close(socket, (1000, ""))
        outlet.send([socket], b"too late")

    async with serve(talk, "127.0.0.1", 0, compression=None) as server:
        port = next(iter(server.sockets)).getsockname()[1]
        async with connect(f"ws://127.0.0.1:{port}", proxy=None) as client:
            assert [each async for each in client] == [each.decode() for each in (*messages, b"paced", b"last")]

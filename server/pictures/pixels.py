"""Uploaded pictures. Each is decoded and written anew, off the event loop, so only pixels are ever served."""

import io
from collections.abc import Collection
from typing import NamedTuple

from turnlog.referee.refusal import invalid
from turnlog.rules.space.grid import Square
from turnlog.server.limits import LARGEST_PICTURE, LARGEST_SERVED, LONGEST_SIDE, MOST_PIXELS


class Picture(NamedTuple):
    body: bytes
    width: int
    height: int


def too_large() -> Exception:
    return invalid(f"A picture is at most {LARGEST_PICTURE // 2**20} MB and {MOST_PIXELS // 10**6} megapixels.")


def tidied(uploaded: bytes) -> Picture:
    from PIL import Image, ImageOps  # slow to import, and few tables need it

    try:
        with Image.open(io.BytesIO(uploaded), formats=("PNG", "JPEG", "WEBP", "GIF")) as opened:
            if opened.width * opened.height > MOST_PIXELS:
                raise too_large()
            image = ImageOps.exif_transpose(opened).convert("RGBA")
    except Image.DecompressionBombError:
        raise too_large() from None
    except (OSError, ValueError, SyntaxError):
        raise invalid("That is not a whole PNG, JPEG, WebP or GIF picture.") from None
    side = LONGEST_SIDE
    while True:
        image.thumbnail((side, side))
        written = io.BytesIO()
        image.save(written, "WEBP", quality=80, method=2)
        if written.tell() <= LARGEST_SERVED:
            return Picture(written.getvalue(), image.width, image.height)
        side = max(image.size) * 2 // 3


def fogged(body: bytes, size: tuple[int, int], fog: Collection[Square]) -> bytes:
    """The background, stretched over a map of that size, with what is under the fog painted out."""
    from PIL import Image

    with Image.open(io.BytesIO(body)) as opened:
        image = opened.convert("RGB")
    mask = Image.new("L", size)
    for x, y in fog:
        if 0 <= x < size[0] and 0 <= y < size[1]:
            mask.putpixel((x, y), 255)
    image.paste((0, 0, 0), mask=mask.resize(image.size, Image.Resampling.NEAREST))
    written = io.BytesIO()
    image.save(written, "WEBP", quality=75, method=2)
    return written.getvalue()

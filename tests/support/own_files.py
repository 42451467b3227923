"""Small files in turnlog's own format, to import."""

import io
import zipfile

from PIL import Image

from turnlog.content.imports import Thing, export


def creature_file(name, level=2, traits=("beast",), unautomated=(), **more):
    sheet = {"name": name, "level": level, "hp": 30, "ac": 17, "traits": list(traits), **more}
    sheet["strikes"] = {"jaws": {"attack": 9, "damage": "1d8+3 piercing"}}
    return export(Thing("", "creature", name, "sf2e", level, traits, sheet, unautomated), "json")


def map_file(name):
    Image.new("RGB", (60, 40), "teal").save(picture := io.BytesIO(), "PNG")
    drawn = {"size": [6, 4], "walls": [[0, 0, 6, 0]]}
    return export(Thing("", "map", name, "sf2e", 0, (), drawn, (), picture.getvalue()), "json")


def zipped(files):
    with zipfile.ZipFile(written := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return written.getvalue()

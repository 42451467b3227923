"""A browser keeps the page's files for good, and still gets new ones after an upgrade."""

import re
from types import SimpleNamespace

from websockets.datastructures import Headers

from turnlog.server.page.site import Site


def site_with(folder, script):
    (folder / "index.html").write_text('<script src="main.js"></script>')
    (folder / "main.js").write_text(script)
    site = Site(None, folder, None)

    async def get(path):
        response = await site(None, SimpleNamespace(path=path, headers=Headers()))
        return bytes(response.body).decode(), response.headers["Cache-Control"]

    return get


async def script_of(get):
    page, caching = await get("/")
    assert caching == "no-cache"
    return "/" + re.search('src="(.*)"', page)[1]


async def test_a_file_is_kept_only_under_the_hash_that_it_belongs_to(tmp_path):
    before, after = site_with(tmp_path, "old()"), site_with(tmp_path, "new()")
    old, new = await script_of(before), await script_of(after)
    assert await before(old) == ("old()", "max-age=31536000, immutable")
    assert await after(new) == ("new()", "max-age=31536000, immutable")
    assert await after(old) == await after("/main.js") == ("new()", "no-cache")


async def test_a_script_goes_without_its_comment_lines_and_keeps_all_else(tmp_path):
    code = '/** @type {A} */ (a).go("http://b"); /** @type {C} */'
    get = site_with(tmp_path, f"// Why.\n/**\n * @param a\n */\n{code}\n  /** More. */\n")
    assert (await get("/main.js"))[0].splitlines() == ["", "", "", "", code, ""]

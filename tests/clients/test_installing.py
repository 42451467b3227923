"""Installed outside the checkout, turnlog serves its page and plays its sample."""

import asyncio
import re
import shutil
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest
from hosting import HOST_KEY, ServerProcess

from turnlog.clients.python import Client, create_table

ROOT = Path(__file__).parents[2]
SOURCES = ["clients", "content", "events", "projections", "referee", "rules", "server"]
LIST_FILES = "from importlib.metadata import files; print(*files('turnlog'), sep='\\n')"


def run(*command, cwd):
    return subprocess.run(command, cwd=cwd, check=True, capture_output=True, text=True).stdout


def install(folder, way):
    source = folder / "source"
    for room in SOURCES:
        shutil.copytree(ROOT / room, source / room, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", "LICENSE-OGL", "NOTICE", ".gitignore"):
        shutil.copy(ROOT / name, source)
    if way == "wheel":
        run("uv", "build", "--python", sys.executable, "--out-dir", folder / "dist", cwd=source)
        requirement = next((folder / "dist").glob("*.whl"))
    else:
        run("git", "init", cwd=source)
        run("git", "add", ".", cwd=source)
        run("git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit", "-m", "All", cwd=source)
        requirement = f"git+{source.as_uri()}"
    run("uv", "venv", "--python", sys.executable, "venv", cwd=folder)
    run("uv", "pip", "install", "--python", "venv/bin/python", requirement, cwd=folder)
    shutil.rmtree(source)
    return folder / "venv/bin"


@pytest.mark.parametrize("way", ["wheel", "git"])
async def test_an_installed_copy_works_and_adds_one_import_name(tmp_path, way):
    programs = await asyncio.to_thread(install, tmp_path, way)
    installed = run(programs / "python", "-c", LIST_FILES, cwd=tmp_path).split()
    assert {path.split("/")[0] for path in installed if ".dist-info/" not in path and "bin/" not in path} == {"turnlog"}
    page = [path.relative_to(ROOT).as_posix() for path in (ROOT / "clients/web").rglob("*") if path.is_file()]
    assert {f"turnlog/{path}" for path in page} <= set(installed)

    with ServerProcess(tmp_path, str(programs / "turnlog")) as server:
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with opener.open(f"http://127.0.0.1:{server.port}/") as response:
            assert re.sub(rb"v/\w+/", b"", response.read()) == (ROOT / "clients/web/index.html").read_bytes()
        created = await create_table(server.url, HOST_KEY, sample="salvage-bay")
        async with Client(server.url, created.token) as gm:
            await gm.command(do="start", dice={"d20": [1, 20, 1, 1, 1, 1, 1, 1]})
            await gm.command(
                do="strike", actor="flicker", target="mite-1", with_="pistol", dice={"d20": [10], "d6": [5]}
            )
            assert gm.state["creatures"]["mite-1"]["hp"] == 10

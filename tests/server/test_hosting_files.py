"""The files in ops/: the proxy's with a real nginx, and the others as far as they can be read."""

import asyncio
import contextlib
import http.client
import json
import os
import re
import shlex
import shutil
import socket
import ssl
import subprocess
from pathlib import Path

import pytest
from hosting import eventually
from ruamel.yaml import YAML
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus
from wire import HERO, Wire

from turnlog.clients.cli.main import parser

OPS = Path(__file__).parents[2] / "ops"
NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")


def replaced(text, changes):
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, new)
    return text


@contextlib.contextmanager
def nginx_before(upstream, prefix, folder):
    """ops/nginx.conf, with only its ports, its certificate and its location changed."""
    if not NGINX:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("nginx is not installed")
    certificate = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout privkey.pem -out fullchain.pem"
    subject = ["-subj", "/CN=turnlog", "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run(["openssl", *certificate.split(), *subject], cwd=folder, check=True, capture_output=True)
    with socket.create_server(("127.0.0.1", 0)) as listener:  # handed down, so no other program can take the port
        port = listener.getsockname()[1]
        listener.setblocking(False)
        changes = {
            "127.0.0.1:8420": f"127.0.0.1:{upstream}",
            "listen 443": f"listen 127.0.0.1:{port}",
            "/etc/turnlog/tls": str(folder),
            "    location / {": f"    location {prefix} {{",
        }
        spaces = "".join(
            f"{kind}_temp_path {folder}/t;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        (folder / "nginx.conf").write_text(
            f"daemon off; pid {folder}/pid; events {{}}\n"
            f"http {{ access_log {folder}/access.log; {spaces}\n{replaced((OPS / 'nginx.conf').read_text(), changes)}}}"
        )
        with subprocess.Popen(
            [NGINX, "-e", "stderr", "-c", folder / "nginx.conf"],
            env={"NGINX": f"{listener.fileno()};"},
            pass_fds=[listener.fileno()],
        ) as process:
            listener.close()
            try:
                yield port
            finally:
                process.terminate()


@pytest.mark.parametrize("prefix", ["/", "/games/turnlog/"])
async def test_nginx_carries_the_page_and_the_socket_over_tls(venue, tmp_path, prefix):
    gm = await venue.table(hero=HERO)
    with nginx_before(venue.port, prefix, tmp_path) as port:
        trust = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")

        def get(path):
            with contextlib.closing(http.client.HTTPSConnection("127.0.0.1", port, context=trust, timeout=60)) as link:
                link.request("GET", prefix + path)
                return (response := link.getresponse()).status, response.read().decode()

        _, page = await asyncio.to_thread(get, "")
        linked = [each for each in re.findall(r'(?:src|href)="([^"]+)"', page) if not each.startswith("data:")]
        assert "main.js" in " ".join(linked)
        for path, status in (*((each, 200) for each in linked), ("healthz", 200), ("metrics", 404), ("%6detrics", 404)):
            assert (path, (await asyncio.to_thread(get, path))[0]) == (path, status)

        options = {"uri": f"wss://127.0.0.1:{port}{prefix}ws", "ssl": trust, "proxy": None}
        async with connect(origin=f"https://127.0.0.1:{port}", **options) as connection:
            through = Wire(connection)
            await through.ask("welcome", type="join", token=gm.token)
            await through.do(do="damage", target="hero", damage="1 fire")
        assert (await gm.look())["creatures"]["hero"]["hp"] == 30
        with pytest.raises(InvalidStatus, match="403"):
            await connect(origin="https://elsewhere.example", **options)
        await eventually(lambda: '" 101 ' in (tmp_path / "access.log").read_text())
        assert gm.token not in (tmp_path / "access.log").read_text()


def test_the_page_names_nothing_from_the_root_so_it_works_under_a_sub_path():
    rooted = re.compile(r"""(?:fetch\(|URL\(|import\(|url\(|from |src=|href=)["'`]?/[\w"'`]""")
    files = [each for each in (OPS.parent / "clients/web").rglob("*") if each.suffix in (".js", ".css", ".html")]
    assert files
    assert [each.name for each in files if "vendor" not in each.parts and rooted.search(each.read_text())] == []


def test_the_image_the_compose_file_and_the_unit_give_options_that_exist():
    composed = YAML(typ="safe").load(OPS / "compose.yaml")["services"]["turnlog"]["command"]
    commands = [
        json.loads(re.search(r"^CMD (.*)", (OPS / "Dockerfile").read_text(), re.MULTILINE)[1]),
        [re.sub(r"\$\{.*\}", "2", each) for each in composed],
        shlex.split(re.search(r"^ExecStart=(.*)", (OPS / "turnlog.service").read_text(), re.MULTILINE)[1])[1:],
    ]
    assert {(each.verb, each.log) for each in map(parser().parse_args, commands)} == {("serve", "json")}

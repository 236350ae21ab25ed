"""`--public-url`, behind a real nginx on loopback that is set up with the manual's own recipe."""

import re
import shutil
import socket
import ssl
import subprocess
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

MANUAL = Path(__file__).parents[2] / "docs" / "online.md"
FIGHT = """
system: aubaine
name: The far shore
combatants:
  - {name: Ada, side: heroes, hp: 20, initiative: 9}
  - {name: Bo, side: heroes, hp: 20, initiative: 8}
  - {name: Orc, side: foes, hp: 9, initiative: 2}
"""


def recipe(folder, outside, inside):
    (block,) = re.findall(r"```nginx\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
    for theirs, ours in {
        "listen 443": f"listen 127.0.0.1:{outside}",
        "/etc/letsencrypt/live/table.example.org": str(folder),
        "table.example.org": "localhost",
        "127.0.0.1:8420": f"127.0.0.1:{inside}",
    }.items():
        assert theirs in block
        block = block.replace(theirs, ours)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    return f"master_process off; pid {folder}/pid; events {{}} http {{ {scratch} {block} }}"


@pytest.fixture
def online(server, tmp_path):
    """The address of the proxy, with the server behind it."""
    nginx = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    assert nginx, "Install nginx."
    certify = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost"
        " -addext subjectAltName=DNS:localhost -keyout privkey.pem -out fullchain.pem"
    )
    subprocess.run(certify.split(), cwd=tmp_path, check=True, capture_output=True)
    with socket.create_server(("127.0.0.1", 0)) as reserved:
        port = reserved.getsockname()[1]
        server.start(FIGHT, options=["--public-url", f"https://LocalHost:{port}/"])
    (tmp_path / "nginx.conf").write_text(recipe(tmp_path, port, server.port))
    command = [nginx, "-e", "stderr", "-c", tmp_path / "nginx.conf"]
    command += ["-g", "daemon off; error_log stderr notice;"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as proxy:
        try:
            assert "[notice]" in (said := proxy.stderr.readline()), said  # once it listens
            yield f"https://localhost:{port}"
        finally:
            proxy.kill()


def test_a_table_is_played_through_nginx(server, online, visit, tmp_path):
    assert server.players.startswith(f"{online}/play/")
    sockets = []
    ada = visit(
        server.players, "Ada", phone=True, listener=lambda p: p.on("websocket", sockets.append)
    )
    gm = visit(f"{online}/gm/{server.gm.rpartition('/')[2]}")
    ada.get_by_role("button", name="End turn").click()
    expect(gm.locator(".dock h3")).to_have_text("Bo")
    assert sockets[-1].url.startswith(online.replace("https", "wss"))
    assert ada.evaluate("socket.io.engine.transport.name") == "websocket"

    ada.get_by_title("Français").click()
    expect(ada.locator("html")).to_have_attribute("lang", "fr")
    cookies = {c["name"]: (c["secure"], c["httpOnly"]) for c in ada.context.cookies()}
    assert cookies == {"fracas_seats": (True, True), "fracas_language": (True, True)}

    gm.get_by_role("button", name="Invite").click()
    expect(gm.get_by_role("link", name=server.players)).to_be_visible()

    gm.goto(f"{gm.url}/home")
    gm.wait_for_function("window.did_handshake")
    over_nginx_s_default = FIGHT.replace("far", "near") + f"# {'x' * 70}\n" * 16_000
    (tmp_path / "near.yaml").write_text(over_nginx_s_default)
    with gm.expect_file_chooser() as chooser:
        gm.get_by_role("button", name="Upload a file").click()
    chooser.value.set_files(tmp_path / "near.yaml")
    gm.get_by_role("button", name="Play now").click()
    gm.get_by_role("button", name="Show the players").click()
    expect(ada.locator("h1")).to_contain_text("The near shore")


def test_the_guards_hold_through_nginx(server, online, tmp_path):
    trust = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
    with httpx.Client(base_url=online, verify=trust, trust_env=False) as client:

        def post(route, token, body, **headers):
            return client.post(f"/api/{route}?token={token}", json=body, headers=headers)

        players = server.players.rpartition("/")[2]
        assert (
            post("seats", players, {"hero": "Ada"}, origin="https://x.example").status_code == 403
        )
        assert post("seats", players, {"hero": "Ada"}, host="x.example").status_code == 403
        ada, bo = (post("seats", players, {"hero": h}).json()["token"] for h in ("Ada", "Bo"))
        assert any(post("commands", ada, {}).status_code == 429 for _ in range(2000))
        assert post("commands", bo, {"line": "roll 1d6"}, origin=online).status_code == 200

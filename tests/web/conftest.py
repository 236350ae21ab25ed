"""A real `fracas serve` on a free port, and the system's Chromium."""

import multiprocessing
import os
import runpy
import shutil
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

PATIENCE = 30_000  # milliseconds
# Importing the server takes two seconds, which a hundred tests would each spend again.
FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload(["fracas.cli", "fracas.web.app"])
FORKED_SERVER = str(Path(__file__).with_name("forked_server.py"))


class Server:
    def __init__(self, folder):
        self.folder = folder
        self.process = None

    def start(self, encounter=None, port=0, options=(), verdicts=False):
        arguments = ["serve", "--no-browser", "--port", str(port), "--seed", "1", *options]
        if encounter is not None:
            (self.folder / "fight.yaml").write_text(encounter, encoding="utf-8")
            arguments.append(str(self.folder / "fight.yaml"))
        (errors := self.folder / "errors.txt").touch()
        self.output, theirs = FORKS.Pipe(duplex=False)
        given = {"given": (arguments, dict(os.environ), theirs, errors, verdicts)}
        self.process = FORKS.Process(target=runpy.run_path, args=(FORKED_SERVER, given))
        with theirs:
            self.process.start()
        with open(self.output.fileno(), closefd=False) as printed:
            lines = [printed.readline().strip() for _ in range(2)]
        assert lines[0].startswith("GM: http://127.0.0.1:"), self.errors()
        self.gm, self.players = lines[0].removeprefix("GM: "), lines[1].removeprefix("Players: ")
        self.port = urlsplit(self.gm).port
        return self

    def kill(self):
        self.process.kill()
        self.process.join()
        self.output.close()

    def errors(self):
        return (self.folder / "errors.txt").read_text()

    def _call(self, method, route, body=None):
        address = f"http://127.0.0.1:{self.port}/api/{route}?token={self.gm.rpartition('/')[2]}"
        reply = httpx.request(method, address, json=body, trust_env=False, timeout=30)
        assert reply.is_success, reply.text
        return reply.json()

    def do(self, *lines):
        for line in lines:
            self._call("POST", "commands", {"line": line})

    @property
    def state(self):
        return self._call("GET", "view")


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path)
    yield server
    if server.process is not None:
        server.kill()
        assert "Traceback" not in server.errors()


@pytest.fixture(scope="module")
def chromium():
    # The shell opens a page in half the time.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    program = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    assert program, "Install Chromium, or name it in CHROMIUM."
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])


@pytest.fixture
def visit(chromium):
    """Opens an address in a browser of its own, which must raise no error and ask no other."""
    contexts, faults = [], []

    def open_page(address, hero=None, phone=False, locale="en", listener=None):
        size = {"width": 390, "height": 844} if phone else {"width": 1366, "height": 768}
        habits = {"locale": locale, "has_touch": phone, "reduced_motion": "reduce"}
        habits["ignore_https_errors"] = True  # the tests' own proxy signs its own certificate
        contexts.append(chromium.new_context(viewport=size, **habits))
        page, own = contexts[-1].new_page(), urlsplit(address).netloc
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", lambda said: "TypeError" in said.text and faults.append(said.text))
        page.on("request", lambda sent: own in sent.url or faults.append(sent.url))
        if listener is not None:
            listener(page)
        page.goto(address)
        if hero is not None:
            page.get_by_role("button", name=hero).click()
            page.locator(".dock").wait_for()
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults

"""A process that saves drafts is killed at random moments."""

import os
import random
import signal
import subprocess
import sys
import time

from fracas.library.encounters import open_draft

KILLS = 100
# For each line that it is sent, it forks a child that saves for ever and says what it has saved.
HOST = """
import os, sys
from fracas.library.drafts import Draft
from fracas.library.encounters import open_draft, save_draft

for _ in sys.stdin:
    if child := os.fork():
        os.waitpid(child, 0)
        os.write(1, b"dead\\n")
        continue
    os.write(1, b"%d\\n" % os.getpid())
    revision = found[0].revision if (found := open_draft("a")) else 0
    while True:
        draft = Draft(system="nx", name=str(revision + 1), notes=os.urandom(9000).hex())
        revision = save_draft("a", revision, draft, typing_on=revision % 5 > 0).revision
        os.write(1, b"%d\\n" % revision)
"""


def test_what_was_said_to_be_saved_is_there_whole():
    chance, saved = random.Random(1), 0
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", HOST], **pipes) as host:
        for kill in range(KILLS):
            print(file=host.stdin, flush=True)
            child = int(host.stdout.readline())
            if kill % 2:  # however slow the machine, the draft goes forward
                saved = int(host.stdout.readline())
            time.sleep(chance.uniform(0, 0.012))
            os.kill(child, signal.SIGKILL)
            while (said := host.stdout.readline().strip()) != "dead":
                saved = int(said)
            found = open_draft("a")
            revision = found[0].revision if found else 0
            assert revision in (saved, saved + 1)
            assert not found or found[1].name == str(revision)
            saved = revision
    assert saved >= KILLS // 2

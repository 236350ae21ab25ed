"""The `fracas` command, run by `conftest.py` in a fork that has already imported it."""

import os
import sys
from unittest.mock import AsyncMock

from fracas.cli import main
from fracas.web.builder.live_verdict import LiveVerdict

arguments, environment, output, errors, verdicts = globals()["given"]
os.environ.clear()
os.environ.update(environment)
sys.stdout = os.fdopen(output.fileno(), "w", closefd=False)
os.dup2(os.open(errors, os.O_WRONLY | os.O_APPEND), 2)
if not verdicts:  # each keeps a core busy, for as long as a builder is open
    LiveVerdict.follow = AsyncMock()
sys.argv = ["fracas", *arguments]
main()

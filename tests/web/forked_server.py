"""The `fracas` command, run by `conftest.py` in a fork that has already imported it."""

import os
import sys

from fracas.cli import main

arguments, environment, output, errors = globals()["given"]
os.environ.clear()
os.environ.update(environment)
sys.stdout = os.fdopen(output.fileno(), "w", closefd=False)
os.dup2(os.open(errors, os.O_WRONLY | os.O_APPEND), 2)
sys.argv = ["fracas", *arguments]
main()

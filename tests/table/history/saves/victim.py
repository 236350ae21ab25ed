"""Plays a saved fight until it is killed, in a fresh child process for each line of input.

The child prints its pid and then each revision that it has acknowledged; `dead` follows.
"""

import os
import sys

from fracas import Table


def next_line(state):
    """The same for the same state, so that a twin which is never killed can follow."""
    if state["revision"] % 7 == 0:
        return "undo"
    if state["question"]:
        return state["question"]["options"][0]
    weakest = min(state["combatants"], key=lambda name: state["combatants"][name]["hp"])
    return "auto" if state["combatants"][weakest]["hp"] > 30 else f"set {weakest} hp 90"


def play(path):
    table = Table.resume(path)
    os.write(1, b"%d\n" % os.getpid())
    while True:
        table.do(next_line(table.state))
        os.write(1, b"%d\n" % table.state["revision"])


if __name__ == "__main__":
    Table(sys.argv[2]).do("auto")  # so that the children have nothing left to import
    for _ in sys.stdin:
        if os.fork() == 0:
            try:
                play(sys.argv[1])
            finally:
                os._exit(1)
        os.write(1, b"dead %d\n" % os.wait()[1])

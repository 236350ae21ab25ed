"""The build's C shortcuts give what plain Python gives."""

import gc
import random
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
PROBES = """
from collections.abc import Callable
from mypy_extensions import i64

def on_dict(table: dict[object, object], key: object, value: object) -> object:
    seen = [key in table, table.get(key), table.get(key, 7), table[key] if key in table else None]
    seen.append(table.pop(key, 8) if value == 0 else None)
    table[key] = value
    return seen

def within(key: object, group: set[object], row: list[object], few: tuple[object, ...]) -> object:
    return [key in group, key in row, key in few]

def on_list(row: list[int], index: int, native: i64) -> object:
    row.append(index)
    row.append(native)
    seen = [row[index % len(row)], row[-1], row[native % len(row) - len(row)], row.pop(0)]
    row.remove(native)
    return seen, row.pop() if row else None, row

def on_spares(size: int, kept: list[object], visit: Callable[[object], object]) -> object:
    row: list[object] = []
    table: dict[int, object] = {}
    fresh = [len(row), len(table)]
    for number in range(size):
        row.append([number, {}])
        table[number] = row[-1]
    if size % 2:
        table.clear()
    if size % 3 == 0:
        kept.append(row if size % 2 else table)
    return fresh, visit(row), visit(table)

def on_numbers(a: int, b: int, c: i64, d: i64) -> object:
    return [a, a * b, c, c // d if d else 0]

def on_text(a: str, b: str) -> object:
    return [a == b, a == "ab", a != b]
"""
BUILD = """
import sys
from pathlib import Path
from setuptools import setup
from build_backend import extensions
extensions.hot_modules = lambda package: [Path("probes.py"), Path("other.py")]
Path("fracas").mkdir()
Path("fracas", "__init__.py").touch()
modules = extensions.compiled_extensions(Path(), Path("c"))
setup(name="p", packages=[], ext_modules=modules, script_args=["build_ext", "--inplace"])
"""


def answers(probes):
    """The same calls each time, on containers that grow, shrink and hold equal twins."""
    chance = random.Random(1)
    words = [f"{a}{b}" for a in "abcdefghijkl" for b in "abcdefghijé"]
    numbers = [0, 1, -1, -2, -64, -65, 1983, 1984, 2**31, 2**32, 2**61 - 1, 2**62, -(2**70)]
    numbers += range(3, 600, 8)
    mixed = [*words, *numbers, True, 1.0, None, (1, 2), int, str, dict]

    def twin(key):
        return "".join(key) if isinstance(key, str) and chance.random() < 0.3 else key

    for keys in (words[:6], words, numbers, mixed) * 5:
        table, group = {}, set()
        for _ in range(600):
            key, gone = twin(chance.choice(keys)), chance.choice(keys)
            yield probes.on_dict(table, key, chance.choice([*numbers[:4], "text"]))
            few = [twin(each) for each in chance.sample(keys, 3)]
            yield probes.within(key, group, few, tuple(few)), len(table)
            group.add(key)
            if chance.random() < 0.5:
                table.pop(gone, None)
                group.discard(gone)
        yield list(table.items())
    kept = []
    for _ in range(300):
        yield probes.on_spares(chance.randrange(50), kept, chance.choice([len, repr]))
    # Whatever the collector hands out is never given to a rule as new.
    borrowed = [each for each in gc.get_objects() if type(each) is list and not each]
    yield probes.on_spares(3, kept, repr), any(borrowed), kept
    for _ in range(3000):
        a, b = chance.choices(numbers, k=2)
        c, d = chance.choices(numbers[:11], k=2)
        yield probes.on_numbers(a, b, c, d)
        yield probes.on_list(chance.choices(numbers, k=chance.randrange(4)), b, c)
        yield probes.on_text(*(twin(sys.intern(word)) for word in chance.choices(words[:3], k=2)))


def test_the_shortcuts_answer_as_python_does(tmp_path):
    def run(code):
        paths = f"import sys; sys.path += {[str(ROOT), str(ROOT / 'tests')]!r}\n"
        command = [sys.executable, "-c", paths + code]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout.splitlines()

    ask = "import probes, test_build_shortcuts as t; print(probes.__file__)\n"
    ask += "for answer in t.answers(probes): print(ascii(answer))"
    (tmp_path / "probes.py").write_text(PROBES)
    (tmp_path / "other.py").touch()
    source, *plain = run(ask)
    run(BUILD)
    library, *compiled = run(ask)
    assert source.endswith(".py")
    assert not library.endswith(".py")
    assert compiled == plain

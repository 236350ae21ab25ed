"""Which modules mypyc compiles, and how their C is spread over the cores."""

import os
import re
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from setuptools import Extension
from setuptools.command.build_ext import build_ext

_HOT = (
    "dice/**/*.py",
    "core/**/*.py",
    "systems/**/*.py",
    "simulator/playing/fight_loop.py",
    "simulator/playing/adventuring_day.py",
    "simulator/playing/stalls.py",
)
# These build on lark and icepool, which inspect the classes and functions that they are given.
_INTERPRETED = ("dice/notation.py", "dice/distributions.py")
# Level 1 builds about a third faster and runs 5% slower. Level 3 gains a few percent at most.
# `scripts/test` asks for 0: it needs the compiled code's behaviour, and not its speed.
_OPTIMISATION = os.environ.get("FRACAS_OPTIMISATION", "2")
# For gcc. Error paths make a one-line method look too large to inline at its usual limit.
_INLINING = ("--param=max-inline-insns-auto=120", "--param=inline-unit-growth=60")
# The project's strict check is run elsewhere. This one sees no dependency, installed or not, so
# that every build generates the same code.
_MYPY_OPTIONS = (
    "--config-file=",
    "--no-site-packages",
    "--ignore-missing-imports",
    "--follow-imports=silent",
    f"--cache-dir={os.devnull}",
)
_HINTS = Path(__file__).with_name("compiler_hints.h")
_TOP_LEVEL = re.compile(r"^char (CPyDef_\w+__top_level__)\(void\) {", re.MULTILINE)
_CORES = min(os.cpu_count() or 1, 8)


def hot_modules(package: Path) -> list[Path]:
    found = (path.relative_to(package) for pattern in _HOT for path in package.glob(pattern))
    return sorted(
        package / path
        for path in found
        if path.name != "__init__.py"
        and path.as_posix() not in _INTERPRETED
        # A compiled pydantic model accepts anything.
        and not any(part.startswith("schema") for part in path.parts)
        # A game's importers, and its reader of content, run once for a file.
        and {"sheets", "content"}.isdisjoint(path.with_suffix("").parts)
    )


def compiled_extensions(package: Path, folder: Path) -> list[Extension]:
    """One library with all the code, then a small extension for each module, which loads it."""
    from mypyc.build import mypycify

    extensions: list[Extension] = mypycify(
        [*_MYPY_OPTIONS, *map(str, hot_modules(package))],
        opt_level=_OPTIMISATION,
        debug_level="0",
        multi_file=True,
        group_name="fracas._compiled",
        target_dir=str(folder),
    )
    library = extensions[0]
    library.sources = _bundle(library.sources, folder)
    library.include_dirs.append(str(folder / "fracas"))  # Where mypyc puts its headers.
    for extension in extensions:
        # A newer compiler's new warning must not stop an install. This one means a crash.
        extension.extra_compile_args = [
            "-Werror=implicit-function-declaration" if flag == "-Werror" else flag
            for flag in extension.extra_compile_args
        ]
    if sys.platform != "win32":
        library.extra_compile_args += _INLINING
    if sys.platform == "linux":
        library.extra_compile_args.append("-fno-plt")  # One jump less in each call to Python.
    return extensions


def _bundle(sources: list[str], folder: Path) -> list[str]:
    """One C file a core, since the headers take longer to compile than most modules do.

    Neighbouring modules share a file, so that their calls to each other can be inlined.
    """
    total, done = sum(map(os.path.getsize, sources)), 0
    bundles: defaultdict[Path, str] = defaultdict(str)
    for source in sorted(map(Path, sources)):
        generated = source.name.startswith("__native")
        bundle = folder / (f"bundle{done * _CORES // total}.c" if generated else "runtime.c")
        if generated and bundle not in bundles:
            bundles[bundle] = _HINTS.read_text(encoding="utf-8")
        for function in _TOP_LEVEL.findall(source.read_text(encoding="utf-8")):
            bundles[bundle] += f"RUNS_ONCE({function})\n"
        bundles[bundle] += f'#include "{source.relative_to(folder).as_posix()}"\n'
        done += source.stat().st_size
    for bundle, includes in bundles.items():
        bundle.write_text(includes, encoding="utf-8")
    return list(map(str, bundles))


class ParallelBuild(build_ext):
    """Setuptools builds extensions side by side, but the files of each one after the other."""

    def build_extensions(self) -> None:
        if self.compiler.compiler_type == "unix":
            compile_files = self.compiler.compile

            def compile_each(sources: list[str], **options: Any) -> list[str]:
                with ThreadPoolExecutor(_CORES) as pool:
                    results = pool.map(lambda one: compile_files([one], **options), sources)
                    return [target for targets in results for target in targets]

            self.compiler.compile = compile_each
            self.parallel = _CORES
        super().build_extensions()

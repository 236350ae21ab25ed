"""The compiled copy of a checkout, which `scripts/start` builds in the background.

It lies in the virtual environment under a digest of the source, so a stale one is never found.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

CHECKOUT = Path(__file__).parents[2]
HOME = Path(sys.prefix, "fast")
_SOURCES = ("pyproject.toml", "setup.py", "build_backend", "src/fracas")
_PACKAGING = ("README.md", "MANIFEST.in", "LICENSE")


def ready() -> Path | None:
    """The folder of a build of the source as it is now. An installed Fracas has none."""
    if not (HOME.is_dir() and (CHECKOUT / "setup.py").is_file()):
        return None
    folder = HOME / _digest(CHECKOUT)
    return folder if folder.is_dir() else None


def use_in_new_processes() -> None:
    """A spawned process takes this one's `sys.path`. This one keeps the Fracas that it has."""
    folder = ready()
    others = [each for each in sys.path if Path(each).parent != HOME]
    sys.path[:] = [str(folder), *others] if folder else others


def start_again_if_ready() -> None:
    """Run the same command line in the build, which does not return."""
    if folder := ready():
        path = os.pathsep.join(filter(None, [str(folder), os.environ.get("PYTHONPATH")]))
        command = [sys.executable, "-P", "-m", "fracas", *sys.argv[1:]]
        os.execve(sys.executable, command, os.environ | {"PYTHONPATH": path})


def in_use() -> str:
    """What a simulation would run on: `compiled`, or `source`, or that while `compiling`."""
    from fracas.dice import COMPILED

    if COMPILED or ready():
        return "compiled"
    return "compiling" if (HOME / "lock").exists() and not _take_lock(hold=False) else "source"


def build() -> None:
    """From a copy, so that an edit meanwhile cannot get into a build under the old digest."""
    from fracas.dice import COMPILED

    if COMPILED or os.environ.get("FRACAS_COMPILE") == "0":
        return
    HOME.mkdir(exist_ok=True)
    if ready() or not _take_lock(hold=True):
        return
    for stale in filter(Path.is_dir, HOME.iterdir()):
        shutil.rmtree(stale)
    with tempfile.TemporaryDirectory(dir=HOME) as scratch, (HOME / "log").open("w") as log:
        source, built = Path(scratch, "source"), Path(scratch, "built")
        for file in _files(CHECKOUT, _SOURCES + _PACKAGING):
            (source / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(CHECKOUT / file, source / file)
        digest = _digest(source)
        pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--target", str(built)]
        environment = os.environ | {"FRACAS_COMPILE": "1"}
        done = subprocess.run([*pip, str(source)], env=environment, stdout=log, stderr=log)
        if done.returncode == 0:
            built.rename(HOME / digest)


def _take_lock(hold: bool) -> bool:
    """If it is held, that is until the process ends."""
    import fcntl  # only a shell script starts a build, so there is none on Windows

    lock = os.open(HOME / "lock", os.O_CREAT | os.O_RDWR)
    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        os.close(lock)
        return False
    if not hold:
        os.close(lock)
    return True


def _files(root: Path, names: tuple[str, ...]) -> list[Path]:
    found = [file for name in names for file in (root / name, *(root / name).rglob("*"))]
    return sorted(f.relative_to(root) for f in found if f.suffix != ".pyc" and f.is_file())


def _digest(root: Path) -> str:
    digest = hashlib.blake2s(digest_size=12)
    for file in _files(root, _SOURCES):
        digest.update(f"{file}\0".encode() + (root / file).read_bytes())
    return digest.hexdigest()


if __name__ == "__main__":
    build()

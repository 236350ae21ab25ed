"""Whether to compile: FRACAS_COMPILE=0 never does, =1 must, and otherwise it depends on C."""

import os
import sys
import tempfile
from pathlib import Path

from setuptools import Distribution, Extension
from setuptools.errors import BaseError, CCompilerError

_PROBE = "#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n"
_MISSING = "Fracas found no working C compiler, or no Python headers"


def should_compile() -> bool:
    setting = os.environ.get("FRACAS_COMPILE", "")
    if setting not in ("", "0", "1"):
        sys.exit(f"FRACAS_COMPILE is {setting!r}. Set it to 0 or 1, or leave it unset.")
    if setting == "0":
        return False
    if _can_build_an_extension():
        return True
    if setting == "1":
        sys.exit(f"{_MISSING}, and FRACAS_COMPILE=1 needs them. Install them, or unset it.")
    print(f"{_MISSING}: using pure Python, with slower simulations.", file=sys.stderr)
    return False


def _can_build_an_extension() -> bool:
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text(_PROBE)
        distribution = Distribution({"ext_modules": [Extension("probe", [str(source)])]})
        command = distribution.get_command_obj("build_ext")
        command.build_lib = command.build_temp = folder
        try:
            distribution.run_command("build_ext")
        except (BaseError, CCompilerError, OSError):
            return False
    return True

"""What pyproject.toml cannot say: a wheel is compiled, and no build writes to the checkout."""

import sys
import tempfile
from pathlib import Path

from setuptools import setup

from build_backend.compiler import should_compile
from build_backend.extensions import ParallelBuild, compiled_extensions

# A fresh folder each time, so that nothing compiled by one build finds its way into the next.
with tempfile.TemporaryDirectory() as scratch:
    compiling = "bdist_wheel" in sys.argv and should_compile()
    setup(
        ext_modules=compiled_extensions(Path("src/fracas"), Path(scratch)) if compiling else [],
        cmdclass={"build_ext": ParallelBuild},
        options={"build": {"build_base": scratch}, "egg_info": {"egg_base": scratch}},
    )

"""Setuptools' backend, asking for mypyc only when a wheel is about to be compiled."""

import os
import sys
from typing import Any

from setuptools import build_meta
from setuptools.build_meta import (
    build_editable,
    build_sdist,
    get_requires_for_build_editable,
    get_requires_for_build_sdist,
    prepare_metadata_for_build_editable,
    prepare_metadata_for_build_wheel,
)

from build_backend.compiler import should_compile

__all__ = [
    "build_editable",
    "build_sdist",
    "build_wheel",
    "get_requires_for_build_editable",
    "get_requires_for_build_sdist",
    "get_requires_for_build_wheel",
    "prepare_metadata_for_build_editable",
    "prepare_metadata_for_build_wheel",
]

# What mypyc accepts and generates changes between minor versions.
_MYPYC = "mypy>=2.5,<2.6"


def get_requires_for_build_wheel(config_settings: dict[str, Any] | None = None) -> list[str]:
    requirements = build_meta.get_requires_for_build_wheel(config_settings)
    return [*requirements, _MYPYC] if should_compile() else requirements


def build_wheel(
    wheel_directory: str,
    config_settings: dict[str, Any] | None = None,
    metadata_directory: str | None = None,
) -> str:
    """A compiler that passes the probe may still fail on the real thing, as for lack of memory."""
    try:
        return build_meta.build_wheel(wheel_directory, config_settings, metadata_directory)
    except SystemExit:
        if os.environ.get("FRACAS_COMPILE"):
            raise
    print(
        "Fracas could not be compiled: using pure Python, with slower simulations.", file=sys.stderr
    )
    os.environ["FRACAS_COMPILE"] = "0"
    return build_meta.build_wheel(wheel_directory, config_settings, metadata_directory)

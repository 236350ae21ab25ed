"""Setuptools' backend, asking for mypyc only when a wheel is about to be compiled."""

from typing import Any

from setuptools import build_meta
from setuptools.build_meta import (
    build_editable,
    build_sdist,
    build_wheel,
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

"""The `fracas` command. It is thin: no rule lives here."""

from fracas.cli.app import main

__all__ = ["main"]

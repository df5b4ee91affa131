"""The `bonepile` command: one module for each subcommand."""

from bonepile.cli.app import main

__all__ = ["main"]

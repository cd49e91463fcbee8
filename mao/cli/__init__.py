"""The `mao` command. Each module here holds the commands for one job, and imports what it needs when run."""

from mao.cli.main import main

__all__ = ["main"]

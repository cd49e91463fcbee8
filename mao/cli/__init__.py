"""The `mao` command. Each module here holds the commands for one job, and imports what it needs when run."""

from mao.cli import check, games, play, puzzle, saves, scenes, simulate
from mao.cli.main import main

__all__ = ["check", "games", "main", "play", "puzzle", "saves", "scenes", "simulate"]

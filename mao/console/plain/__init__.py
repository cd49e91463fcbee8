"""Plain mode: a line-by-line game, for screen readers and pipes."""

from mao.console.plain.prompts import run

__all__ = ["run"]

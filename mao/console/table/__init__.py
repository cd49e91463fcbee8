"""The table: one keyboard, passed around."""

from mao.console.table.screen import TableScreen

__all__ = ["TableScreen"]

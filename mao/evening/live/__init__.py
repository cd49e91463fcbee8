"""A hand as it is played: the one object between the match and every front end."""

from mao.evening.live.table import LiveTable
from mao.evening.live.view import LiveView

__all__ = ["LiveTable", "LiveView"]

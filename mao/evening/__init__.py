"""An evening's match, with its bots, its save and all that happens between hands. Screens drive this."""

from mao.evening.host import Host
from mao.evening.interval import Interval
from mao.evening.seating import seat_bots

__all__ = ["Host", "Interval", "seat_bots"]

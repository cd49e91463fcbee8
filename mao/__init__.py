"""A referee for Mao, the card game whose rules may not be told.

The names below are the public API. They are loaded on first use, so that the command starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from mao.errors import MaoError, Refused
    from mao.games import load_game
    from mao.match import Match

__all__ = ["MaoError", "Match", "Refused", "load_game"]
_HOMES = {"MaoError": "errors", "Match": "match", "Refused": "errors", "load_game": "games"}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'mao' has no attribute {name!r}")
    return getattr(import_module(f"mao.{_HOMES[name]}"), name)

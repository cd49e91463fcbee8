"""Our own Mao: a dealer changes a game in private, and keeps it on the shelf."""

from mao.evening.dealer.shelving import our_own_mao

__all__ = ["our_own_mao"]

"""Now part of `mao.match.changes`."""

from mao.match.changes import authors_due

__all__ = ["authors_due"]

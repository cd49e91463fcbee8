"""The referee makes up rules, so that a table can play with some that nobody knows."""

from mao.authoring.invent.choosing import invent, mystery_rule

__all__ = ["invent", "mystery_rule"]

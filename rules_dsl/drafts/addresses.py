"""Reads and replaces the parts of a tree by address: the fields and indices on the way, joined by dots."""

from dataclasses import replace
from typing import Any


def child(address: str, step: str | int) -> str:
    return f"{address}.{step}" if address else str(step)


def parent(address: str) -> str:
    return address.rpartition(".")[0]


def get(root: Any, address: str) -> Any:
    """Return what is at an address, such as `sentences.0.trigger.cards.1`."""
    for step in filter(None, address.split(".")):
        root = root[int(step)] if isinstance(root, tuple) else getattr(root, step)
    return root


def put(root: Any, address: str, *new: Any) -> Any:
    """Return the tree with something new at an address. An item of a tuple may give way to several, or none."""
    step, _, rest = address.partition(".")
    if rest:
        new = (put(get(root, step), rest, *new),)
    if isinstance(root, tuple):
        return (*root[: int(step)], *new, *root[int(step) + 1 :])
    return replace(root, **{step: new[0]})

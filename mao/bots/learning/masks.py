"""Sets of sightings as bit masks: bit n of an int is set if sighting n is in the set."""

from collections.abc import Iterator


def up_to(number: int) -> int:
    """Return the mask of every number from 0 to this one, inclusive."""
    return (1 << number + 1) - 1


def first(mask: int) -> int:
    """Return the lowest number in a mask, or -1 if it is empty."""
    return (mask & -mask).bit_length() - 1


def last(mask: int) -> int:
    """Return the highest number in a mask, or -1 if it is empty."""
    return mask.bit_length() - 1


def era_of(mask: int, new_rules: int) -> int:
    """Return the last number in `new_rules` that is no later than the mask's first, or 0: when its rules began."""
    up_to_the_first = mask ^ (mask - 1)
    return (new_rules & up_to_the_first | 1).bit_length() - 1


def members(mask: int) -> Iterator[int]:
    """Yield the numbers in a mask, the lowest first."""
    while mask:
        yield first(mask)
        mask &= mask - 1


def carried(mask: int, stops: int, everything: int) -> int:
    """Return the stops that have a member of the mask between them and the stop before.

    The carry of an addition takes each member up to its stop.
    """
    between = everything & ~stops
    return ((mask & between) + between) & stops


def stretches(ends: int, stops: int) -> int:
    """Return the mask of everything that leads up to each end, from just after the stop before it."""
    mask = 0
    for end in members(ends):
        mask |= up_to(end) - up_to(last(stops & up_to(end - 1)))
    return mask

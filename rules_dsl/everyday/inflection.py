"""The forms of a regular verb."""


def forms(verb: str) -> tuple[str, ...]:
    """More forms than English has, which does no harm."""
    roots = (verb.removesuffix("e"), verb + verb[-1], verb.removesuffix("y") + "i")
    return (verb, f"{verb}s", *(root + ending for root in roots for ending in ("es", "ed", "ing")))

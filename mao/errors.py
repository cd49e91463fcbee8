"""The errors that players meet. Each message is complete and safe to show."""


class MaoError(Exception):
    """A name, setting or file that can't be used."""


class Refused(MaoError):
    """A move that the referee won't take. It costs nothing and changes nothing."""


class Unreadable(Refused):
    """A line that is no move at all, such as a slip of the fingers."""


class ChoiceNeeded(Refused):
    """Refuses a play in an open game that lacks a choice, such as a suit. Any of `options` would complete it."""

    def __init__(self, thing: str, options: list[str], cards: str) -> None:
        super().__init__(f"Name {thing} with it, as in: {cards} {options[-1]}")
        self.thing = thing
        self.options = options

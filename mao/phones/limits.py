"""How much one phone, or all of them, may ask. Each limit is far above real play."""

import time
from enum import Enum

MESSAGE_BYTES = 16_384
TYPED_CHARACTERS = 2_000
MESSAGES_A_SECOND = 20
MESSAGES_AT_ONCE = 40
CONNECTIONS = 128
CONNECTIONS_FROM_ONE_ADDRESS = 32
ONLOOKERS = 16
WRONG_GUESSES_A_MINUTE = 10
SECONDS_TO_SAY_HELLO = 5


class Dismissal(Enum):
    """Why a connection is closed: the code that the page acts on, and the words that it shows."""

    WRONG_CODE = 4001, "That isn't this table's code. It is at the end of the address on the console."
    WRONG_TOKEN = 4002, "This phone no longer holds that seat."
    REPLACED = 4003, "Your seat is open in another tab."
    TOO_MANY_GUESSES = 4004, "Too many wrong codes. Wait a minute, then try again."
    FULL = 4005, "There is no room for another onlooker."
    TOO_FAST = 4006, "Too many messages at once."
    MALFORMED = 4007, "That is not a message that the page sends."
    SILENT = 4008, "No join code was given."
    CLOSED = 4009, "The table has closed. Thank you for playing."


class Dismissed(Exception):
    """Raised to close a phone's connection, with the reason."""

    def __init__(self, why: Dismissal) -> None:
        self.why = why


class Allowance:
    """A token-bucket rate limit: so many at once, and then so many a second."""

    def __init__(self, at_once: int, a_second: float) -> None:
        self._most, self._a_second = at_once, a_second
        self._left, self._when = float(at_once), time.monotonic()

    def is_spent(self) -> bool:
        """Refill for the time that has passed, and return whether no token is left."""
        now = time.monotonic()
        self._left, self._when = min(self._left + (now - self._when) * self._a_second, self._most), now
        return self._left < 1

    def use(self) -> None:
        """Take one token."""
        self._left -= 1

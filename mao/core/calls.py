"""A call: the words that come with a penalty. It names the offence, never its cause."""

import re
from enum import Enum
from functools import lru_cache
from typing import NamedTuple


class CallKind(Enum):
    """The kinds of offence that the referee announces.

    Each value is the wording, with a blank for the subject. Where two fit a text, the first is meant.
    """

    TOO_SOON = "Touching cards too soon"
    TOUCHING = "Touching cards during a Point of Order"
    POINT_OF_ORDER_AGAIN = "Saying Point of Order during a Point of Order"
    OUT_OF_TURN = "Playing out of turn"
    BAD_CARD = "Bad card"
    UNPAID_DEBT = "Failure to take a penalty card"
    FAILURE_TO_PLAY = "Failure to play"
    BAD_CALL = "Bad call"
    TERSE = "Penalty"
    # Where a rule gives a penalty outright. It must not give the rule away.
    HOUSE_RULE = "Breaking a house rule"
    TALKING = "Talking"
    SWEARING = "Swearing"
    QUESTION = "Asking a question"
    ASKING_ABOUT_RULES = "Asking about the rules"
    NO_WORDS = "Failure to speak"
    NO_GESTURE = "Failure to make a gesture"
    BANNED_PHRASE = "Saying '{}'"
    MISSED_PHRASE = "Failure to say '{}'"
    NOT_FIRST = "Failure to say '{}' first"
    NOT_LAST = "Failure to say '{}' last"
    UNNAMED = "Failure to name {}"
    MISSED_GESTURE = "Failure to {}"
    REPEATED = "Repeated failure to {}"
    OTHER = "{}"


class Call(NamedTuple):
    """The words announced with a penalty, such as "Failure to say 'Mao'".

    It holds nothing that its wording doesn't show, so bots may be given it.
    """

    kind: CallKind
    subject: str = ""

    def __str__(self) -> str:
        return self.kind.value.format(self.subject)

    @classmethod
    @lru_cache(maxsize=1024)
    def worded(cls, text: str) -> "Call":
        """Parse a call from its text.

        A rule's own words are taken for whatever they sound like: "Failure to win" could be a missed gesture.
        """
        return next(
            cls(kind, *found.groups()) for kind in CallKind if (found := _pattern(kind).fullmatch(text))
        )


def _pattern(kind: CallKind) -> re.Pattern[str]:
    return re.compile("(.*)".join(map(re.escape, kind.value.split("{}"))), re.DOTALL)

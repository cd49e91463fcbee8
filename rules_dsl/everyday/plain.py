"""Finishes a translation: settles who is meant, turns plays into bans, and tidies what is left.

A translation is the plain form with a few marks in it. `[the dealer]` names a subject and `~` stands for it.
`FORBID` and `ALLOW` go before a play. `cards held` is a hand as the speaker counts it, and `cards before` is a
hand that still has the card being played. `LAST` is "the last player".
"""

import re
from collections.abc import Iterator
from itertools import product

_QUOTED = re.compile(r'("[^"]*")')
_PERSON = re.compile(r"\[([^][]+)\]|~")
# After "swap hands with the dealer", "who" is the dealer, and "they" may be.
_OBJECT = re.compile(r"(?:(?:hands|seats) with|gives a card to) ([a-z ]+)")
_PLAY = re.compile(
    r"(FORBID|ALLOW) (?P<cards>[^;]+?) is played(?P<on> on [^;]+?)?(?: and (?P<test>[^;]+?))? ?(?=;|$)"
)
_OTHER_TESTS = r"((?: and [^;:()]+?)??)"
_CARDS = r"(a [^;:()]+?)(?= and | ?[;:]|$)"
_ON_WHICH = re.compile(rf"is played{_OTHER_TESTS} and previous card is {_CARDS}")
_WHICH = re.compile(rf"a card is played( on [^;:]+?)??{_OTHER_TESTS} and card is {_CARDS}")
# No play is on two cards at once, so such a reading has put its parts together wrongly.
_ON_TWO_CARDS = re.compile(r"is played on (?!a card\b)[^;:]* and previous card is a")
_A_PAIR = re.compile(r"when (a [^;:]+?) is played on \1\b|(suit|rank|colour) is previous \2")
_TABOO = re.compile(r'when a player says "" ?: the player (?:is penalised|draws (\d+) cards)(?=[; ]*$)')
_OPPOSITES = {"is less than": "is at least", "is more than": "is at most", "is not": "is"}
_OPPOSITES |= {second: first for first, second in _OPPOSITES.items()}
# Only a single comparison can be turned round.
_SIDE = r"((?:(?! and )[^();])+?)"
_DENIED = re.compile(rf"not \({_SIDE} ({'|'.join(_OPPOSITES)}) {_SIDE}\)")
# "Jacks are skip cards: the next player misses a turn" says one thing twice.
_RESTATED = re.compile(r'([:;] ?([^;:]*[^;: ]))(?:[; ]*; ?\2)+(?= ?(?:;|$))(?=(?:[^"]*"[^"]*")*[^"]*$)')
# But a second draw or a longer skip may be more of the same, or may take the place of the first.
_IN_DOUBT = re.compile(r"[:;] ?([^;:]+ draws )[^;:]+;[; ]*\1|skip the next player[; ]+skip \d")
_BEFORE_THE_PLAY = re.compile(r"cards before (is[a-z ]*) ([1-9]\d*)")


def has_a_loose_end(translation: str) -> bool:
    """A second sentence such as "If it is red, knock" may hang on the first, or be a rule of its own."""
    return "[untied]" in translation.partition("[new]")[2]


def finish(translation: str) -> Iterator[str]:
    """The plain forms that a translation could stand for."""
    parts = _QUOTED.split(translation.replace("{LAST}", "{the previous player}"))
    skeleton, phrases = '""'.join(parts[::2]), parts[1::2]
    for bystander, last in product((False, True), _last_players(skeleton)):
        folded = _fold(_with_subjects(skeleton.replace("LAST", last), bystander))
        if _ON_TWO_CARDS.search(folded):
            continue
        tidied = _tidy(_PLAY.sub(_standing, folded))
        if not _IN_DOUBT.search(tidied):
            gaps = zip(tidied.split('""'), [*phrases, ""], strict=True)
            yield _RESTATED.sub(r"\1", "".join(gap + phrase for gap, phrase in gaps))


def _last_players(text: str) -> tuple[str, ...]:
    """After "three hearts in a row", the last player is the one who played the third."""
    if "streak" in text:
        return ("the player",)
    return ("the previous player", "the player") if _A_PAIR.search(text) else ("the previous player",)


def _with_subjects(text: str, bystander: bool) -> str:
    """In "when someone plays a 9, you say moo", "you" may be whoever played it, or a bystander."""
    subject = you = they = who = "the player"

    def settle(mark: re.Match[str]) -> str:
        nonlocal subject, you, they, who
        match mark[1]:
            case None:
                return subject
            case "new":
                subject = you = they = who = "the player"
            case "someone" | "after" if not bystander:
                pass
            case "someone":
                you = "everyone else"
            case "after":
                you = "the next player"
            case "you":
                subject = you
            case "they":
                subject = they
            case "skipped":
                they = who = "the next player"
            case "who":
                subject = they = who
            case named if named.startswith("object "):
                who = named.removeprefix("object ")
                they = who if bystander else they
            case named if named != "untied":
                subject = they = who = named
        return ""

    return " ".join(_PERSON.sub(settle, _OBJECT.sub(r"\g<0> [object \1]", text)).split())


def _fold(text: str) -> str:
    """Tests of which card is played, and on which, read better as part of the play."""
    text = _ON_WHICH.sub(r"is played on \2\1", text)
    if "streak" not in text:  # which counts the trigger's cards
        text = _WHICH.sub(r"\3 is played\1\2", text)
    return _TABOO.sub(
        lambda ban: 'nobody may say ""' + ("" if ban[1] in (None, "1") else f" or take {ban[1]} cards"), text
    )


def _standing(play: re.Match[str]) -> str:
    cards, on, test = play["cards"], play["on"] or "", play["test"]
    may = "may not" if play[1] == "FORBID" else "may"
    if not test:
        return f"{cards} {may} be played{on}"
    if (may, on, test) == ("may not", "", "hand size is 0"):
        return f"{cards} may not be played last"
    # Someone who may not play "with 3 cards" is still holding the card. There is no trigger to count, either.
    test = test.replace("cards held", "cards before")
    test = re.sub(r"(?<!suit )(?<!rank )(?<!colour )streak", f"streak of {cards}", test)
    return f"{cards} {may} be played{on} if {test}"


def _tidy(text: str) -> str:
    text = _DENIED.sub(lambda test: f"{test[1]} {_OPPOSITES[test[2]]} {test[3]}", text)
    text = _BEFORE_THE_PLAY.sub(lambda test: f"hand size {test[1]} {int(test[2]) - 1}", text)
    for clumsy, plain in (
        ("cards before", "hand size + 1"),
        ("cards held", "hand size"),
        ("the next player misses a turn", "skip the next player"),
    ):
        text = text.replace(clumsy, plain)
    return text

"""Finishes a translation: settles who is meant, turns plays into bans, and tidies what is left.

A translation is the plain form with a few marks in it. `[the dealer]` names a subject and `~` stands for it.
`FORBID` and `ALLOW` go before a play. `cards held` is a hand as the speaker counts it, and `cards before` is a
hand that still has the card being played, unless `AFTER` follows. `LAST` is "the last player", and `ONE` is the
"one" of "a red one". A streak that `is EVERY 2` is a multiple of 2.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import product

from rules_dsl.everyday.riders.rider import MisfitError
from rules_dsl.printer import wording
from rules_dsl.traits import exists
from rules_dsl.tree import Cards, Kind

# A sentence such as "If it is red, knock" may hang on the one before, or be a rule of its own.
UNTIED = "[untied]"
TRIGGER_LAST = "[trigger last]"
OPPOSITES = {"is less than": "is at least", "is more than": "is at most", "is not": "is"}
OPPOSITES |= {second: first for first, second in OPPOSITES.items()}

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
_TABOO = re.compile(
    r'when a player (?:says ""|(?P<talk>speaks)) ?: the player (?:is penalised|draws (?P<cards>\d+) cards)(?=[; ]*$)'
)
_ONE = re.compile(r'(?P<on>\b(?:on|previous card is) )?\ba ((?:\w+ )??)ONE(?=(?:[^"]*"[^"]*")*[^"]*$)')
_OWN_FACT = re.compile(
    r'(?P<who>the (?:next|previous|named) player|everyone(?: else)?) must say "{(?P<fact>the player|hand size)}"'
)
# Only a single comparison can be turned round.
_SIDE = r"((?:(?! and )[^();])+?)"
_DENIED = re.compile(rf"not \({_SIDE} ({'|'.join(OPPOSITES)}) {_SIDE}\)")
# "Jacks are skip cards: the next player misses a turn" says one thing twice.
_RESTATED = re.compile(r'([:;] ?([^;:]*[^;: ]))(?:[; ]*; ?\2)+(?= ?(?:;|$))(?=(?:[^"]*"[^"]*")*[^"]*$)')
# But a second draw or a longer skip may be more of the same, or may take the place of the first.
_IN_DOUBT = re.compile(r"[:;] ?([^;:]+ draws )[^;:]+;[; ]*\1|skip the next player[; ]+skip \d")
# The "rest" of "every other 7 skips; the rest reverse" are no people.
_CARDS_AS_PEOPLE = re.compile(r"\[everyone else\] (reverse|skip)")


def finish(translations: Sequence[str]) -> Iterator[list[str]]:
    """The plain forms that a line's sentences could stand for. A subject carries over from one to the next."""
    whole = "\n".join(translations).replace("{LAST}", "{the previous player}")
    parts = _QUOTED.split(whole)
    skeleton, phrases = '""'.join(parts[::2]), parts[1::2]
    if _CARDS_AS_PEOPLE.search(skeleton):
        return
    for bystander, last in product((False, True), _last_players(skeleton)):
        folded = [_fold(each) for each in _with_subjects(skeleton.replace("LAST", last), bystander)]
        tidied = [tidy(_PLAY.sub(_standing, each)) for each in folded]
        if not any(map(_ON_TWO_CARDS.search, folded)) and not any(map(_IN_DOUBT.search, tidied)):
            gaps = zip("\n".join(tidied).split('""'), [*phrases, ""], strict=True)
            text = "".join(gap + phrase for gap, phrase in gaps)
            yield [_RESTATED.sub(r"\1", each) for each in text.split("\n")]


def finish_trigger(translation: str) -> str:
    for [text] in finish([f"when {translation}:"]):
        return text.removeprefix("when ").removesuffix(":")
    raise MisfitError


def with_cards(text: str, earlier: Cards | None) -> str:
    """Says which cards "they" or "the red ones" are: those that were spoken of earlier."""

    def these(found: re.Match[str]) -> str:
        on, trait = found["on"] or "", found[2].strip()
        if trait and (on or not earlier):
            return f"{on}a {trait}"
        if not earlier or (earlier == (Kind(()),) and not trait):
            raise MisfitError
        return on + among(earlier, (Kind(tuple(trait.split())),))

    return _ONE.sub(these, text)


def of_the_speaker(text: str) -> str:
    """In "the next player says their name", the name is the speaker's own."""

    def own(found: re.Match[str]) -> str:
        if found["who"].startswith("everyone"):
            raise MisfitError  # one phrase is owed by all
        fact = found["who"] if found["fact"] == "the player" else f"hand size of {found['who']}"
        return f'{found["who"]} must say "{{{fact}}}"'

    return _OWN_FACT.sub(own, text)


def among(earlier: Cards, these: Cards) -> str:
    """After "red sevens", "the black ones" are black sevens."""
    kinds = (
        Kind((*(trait for trait in old.traits if exists(Kind((trait, *new.traits)))), *new.traits))
        for old in earlier
        for new in these
    )
    return " or ".join(dict.fromkeys(map(wording, kinds)))


def before_the_play(test: str, cards: str) -> str:
    """Someone who may not play "with 3 cards" is still holding the card. There is no trigger to count, either."""
    test = test.replace("cards held", "cards before")
    return re.sub(r"(?<!suit )(?<!rank )(?<!colour )(?<!draw )streak", f"streak of {cards}", test)


def _last_players(text: str) -> tuple[str, ...]:
    """After "three hearts in a row", the last player is the one who played the third."""
    if "streak" in text:
        return ("the player",)
    return ("the previous player", "the player") if _A_PAIR.search(text) else ("the previous player",)


def _with_subjects(text: str, bystander: bool) -> list[str]:
    """In "when someone plays a 9, you say moo", "you" may be whoever played it, or a bystander."""
    subject = you = they = who = victim = "the player"

    def settle(mark: re.Match[str]) -> str:
        nonlocal subject, you, they, who, victim
        match mark[1]:
            case None:
                return subject
            case "new":
                subject = you = who = "the player"
                they = victim
            case "tied":
                subject = you = "the player"
            case "someone" | "each":
                they = "the player" if they == victim and subject == "the player" else they
                you = "everyone else" if bystander and mark[1] == "someone" else you
            case "after" if not bystander:
                pass
            case "after":
                you = "the next player"
            case "you":
                subject = you
            case "they":
                subject = they
            case "them":
                subject = victim if they == "the player" else they
            case "that player":
                subject = they = who if who in ("the next player", "the named player") else "the player"
            case "skipped":
                they = who = victim = "the next player"
            case "who":
                subject = they = who
            case named if named.startswith("object "):
                who = named.removeprefix("object ")
                they = who if bystander else they
            case "untied" | "trigger last":
                pass
            case "the player":
                subject = they = who = "the player"
            case named:
                subject = they = who = victim = named
        return ""

    # "If it is red, they also draw" goes on about the same people.
    text = re.sub(r"\[new\](?= when \[untied\])", "[tied]", text)
    # In "the next player draws 2, then go again", only the player has had a go.
    text = re.sub(r"(?<=[;\n]) ?~ plays again", " the player plays again", text)
    sentences = [
        # "Everyone must knock when they play a 9" is said to everyone, but asks it only of the player.
        each.replace("[everyone]", "[the player]", 1) if TRIGGER_LAST in each and "[each]" in each else each
        for each in _OBJECT.sub(r"\g<0> [object \1]", text).split("\n")
    ]
    return [" ".join(_PERSON.sub(settle, each).split()) for each in sentences]


def _fold(text: str) -> str:
    """Tests of which card is played, and on which, read better as part of the play."""
    text = _ON_WHICH.sub(r"is played on \2\1", text)
    if "streak" not in text:  # which counts the trigger's cards
        text = _WHICH.sub(r"\3 is played\1\2", text)
    return _TABOO.sub(_ban_on_talk, text)


def _ban_on_talk(found: re.Match[str]) -> str:
    price = "" if found["cards"] in (None, "1") else f" or take {found['cards']} cards"
    return ("nobody may talk" if found["talk"] else 'nobody may say ""') + price


def _standing(play: re.Match[str]) -> str:
    cards, on, test = play["cards"], play["on"] or "", play["test"]
    may = "may not" if play[1] == "FORBID" else "may"
    if not test:
        return f"{cards} {may} be played{on}"
    if (may, on, test) == ("may not", "", "hand size is 0"):
        return f"{cards} may not be played last"
    return f"{cards} {may} be played{on} if {before_the_play(test, cards)}"


def tidy(text: str) -> str:
    text = re.sub(r"streak is EVERY (\d+)", r"streak mod \1 is 0", text)
    text = re.sub(r"not \(not (the player holds [^()]+)\)", r"\1", text)
    text = _DENIED.sub(lambda test: f"{test[1]} {OPPOSITES[test[2]]} {test[3]}", text)
    for clumsy, plain in (
        ("cards before AFTER", "hand size"),
        (" AFTER", ""),
        ("cards before", "hand size before the play"),
        ("cards held", "hand size"),
        ("everyone gives a card to the player on the", "everyone passes a card to the"),
        ("everyone gives a card to the next player", "everyone passes a card"),
        ("misses 1 turns", "misses a turn"),
        ("the next player misses a turn", "skip the next player"),
    ):
        text = text.replace(clumsy, plain)
    return text

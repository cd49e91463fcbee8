from itertools import islice

import pytest

from mao.core.cards import read_card
from mao.core.move_reader import LONGEST_LINE, Typist, read_move
from mao.core.moves import RIGHT, Move, Verb, written
from mao.errors import Unreadable
from tests.core.fuzz_moves import verdicts

NAMES = ("Ann", "Bo", "Mary Jane", "Zoë", "007")


def cards(codes):
    return tuple(map(read_card, codes.split()))


QUIET = Typist(NAMES, cards("7h 7s 9h 10h qs ah jk"))
CHATTY = QUIET._replace(may_talk=True)
MOVES = {
    "7h": Move(Verb.PLAY, cards("7h")),
    "  7♥️  ": Move(Verb.PLAY, cards("7h")),
    "TH": Move(Verb.PLAY, cards("10h")),
    "10♡": Move(Verb.PLAY, cards("10h")),
    "Jk": Move(Verb.PLAY, cards("jk")),
    "kd": Move(Verb.PLAY, cards("kd")),
    "ah well": Move(Verb.PLAY, cards("ah"), "well"),
    "7h, have a nice day": Move(Verb.PLAY, cards("7h"), "have a nice day"),
    "7h*knock*": Move(Verb.PLAY, cards("7h"), "*knock*"),
    "7s 7s": Move(Verb.PLAY, cards("7s"), "7s"),
    "7h + 7s mau": Move(Verb.PLAY, cards("7h 7s"), "mau"),
    "play seven of hearts have a nice day": Move(Verb.PLAY, cards("7h"), "have a nice day"),
    "Play the Queen of ♠, queen of spades": Move(Verb.PLAY, cards("qs"), "queen of spades"),
    "play 7 of hearts+7s": Move(Verb.PLAY, cards("7h 7s")),
    "play a joker": Move(Verb.PLAY, cards("jk")),
    "DRAW": Move(Verb.DRAW),
    "draw, penalty card": Move(Verb.DRAW, words="penalty card"),
    "pass the crisps": Move(Verb.PASS, words="the crisps"),
    "give 7h": Move(Verb.GIVE, cards("7h")),
    "look": Move(Verb.LOOK),
    "wait": Move(Verb.WAIT),
    "call bo": Move(Verb.ACCUSE, target=1),
    "call Mary Jane, cheat": Move(Verb.ACCUSE, words="cheat", target=2),
    "call zoe": Move(Verb.ACCUSE, target=3),
    "call 007": Move(Verb.ACCUSE, target=4),
    '"7h': Move(Verb.SAY, words="7h"),
    "“draw”": Move(Verb.SAY, words="draw"),
    "/Undo": Move(Verb.COMMAND, words="undo"),
    "hel\x1blo\u202e there": Move(Verb.SAY, words="hello there"),
}


@pytest.mark.parametrize(("line", "move"), MOVES.items())
def test_a_line_is_read_and_written_back(line, move):
    assert read_move(line, QUIET) == move
    assert read_move(written(move, NAMES), QUIET) == move


@pytest.mark.parametrize(
    "line",
    [
        *(
            "9hh",
            "h9",
            "9 h",
            "99h",
            "9",
            "9j",
            "1h",
            "qss",
            "sq",
            "q s",
            "♥ 9",
            "qsqueen of spades",
            "7hhave a day",
        ),
        *("7h+", "7h7s", "7h+7", "drwa", "daw", "dr aw", "drwa penalty card", "pas", "lok", "wiat"),
        *("paly 7h", "play 7j", "play", "give", "call", "cal Bo", "callBo", "call Anne"),
        *("help", "quit", "?", "\\help"),
    ],
)
def test_a_slip_is_asked_about(line):
    with pytest.raises(Unreadable, match="Did you mean"):
        read_move(line, QUIET)


@pytest.mark.parametrize(
    "line",
    [
        *("oh", "ok", "hi", "no", "is it me", "aha", "the end", "that's it", "ask Bo", "hmm", "Mao", "mau"),
        *("as if", "ad hoc", "2nd time lucky", "9 of clubs", "seven of hearts", "3 cheers", "drat it"),
        *("look at that", "look left", "wait a bit", "call me", "call a cab", "play nicely", "give up"),
        *(
            "pass the crisps",
            "help me",
            "drawing again",
            "spades",
            "♠",
            "♥️!",
            "*knock*",
            "こんにちは",
            "да",
            "🙂",
        ),
    ],
)
def test_ordinary_speech_is_no_slip(line):
    assert read_move(line, CHATTY) == Move(Verb.SAY, words=line)


@pytest.mark.parametrize("line", ["help", "drew", "9", "as"])
def test_a_due_phrase_is_no_slip(line):
    assert read_move(line, QUIET._replace(is_due=line.__eq__)).verb is Verb.SAY


def test_a_dealer_who_chooses_looks_to_one_side():
    choosing = QUIET._replace(dealer_chooses=True)
    assert read_move("look right", choosing) == Move(Verb.LOOK, target=RIGHT)
    with pytest.raises(Unreadable, match="look left, or look right"):
        read_move("look rihgt", choosing)


@pytest.mark.parametrize(("line", "message"), [(" \t", "Type a move"), ("x" * (LONGEST_LINE + 1), "1,000")])
def test_a_line_may_not_be_empty_or_endless(line, message):
    with pytest.raises(Unreadable, match=message):
        read_move(line, QUIET)


def test_a_mangled_line_is_a_move_or_is_refused_and_nothing_else():
    assert set(islice(verdicts(seed=1), 800)) == {True, False}

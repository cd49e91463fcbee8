import pytest

from mao.puzzles.from_rule import standard_hints


@pytest.mark.parametrize(
    ("rule", "looks_at", "shape"),
    [
        ("a club may not be played for 3 turns after a 4 is played", "a spell", "for ___ turns after ___ is"),
        ("when a club is played every third time: reverse", "how many times", "every ___ time"),
        (
            "the chief is whoever first played a 2\nwhen a 5 is played: the chief draws a card",
            "who holds a title",
            "whoever ___ played ___",
        ),
        ("a 4 may not be played if the player last moved by drawing", "own past", "___ may not"),
        ("a 4 may be played by drawing 2 cards", "a price", "by drawing ___ cards"),
        ("a 4 may be played if the next player holds an 8", "other players' cards", "holds ___"),
    ],
)
def test_hints_name_the_kind_of_memory_and_blank_its_details(rule, looks_at, shape):
    first, _, last = standard_hints(rule)
    assert first.startswith("It looks at") and looks_at in first
    assert shape in last

"""A practice puzzle with a guide, which teaches experiments and theories."""

from mao.puzzles.evidence import Row, Source
from mao.puzzles.puzzle import Puzzle

PRACTICE = Puzzle(
    key="tour",
    title="Practice",
    about=("A rule needn't be waited for. Alone, you can put it to the test.",),
    rule='when a jack is played: the player must say "Bravo"',
    told="Jacks call for Bravo.",
    par=6,
    shown=("8s on 8d js",),
    hints=("Only the card that is played matters.", "Its suit makes no difference.", "It is one rank."),
)
_STEPS = (
    "The J♠ called for a phrase, and the 8♠ didn't. Is it jacks, or any face card? You hold every card, so find "
    "out: type ks and press Enter.",
    "Does the suit matter? You can choose the card underneath too. Type: jh on 3h",
    "Now say what you think, in your own words. For example: /theory jacks say Bravo",
)
FAREWELL = "That is all there is to it. In a match, you may state one theory after each hand."


def guide(rows: list[Row]) -> str:
    """Return the practice puzzle's next instruction, going by how many moves the player has tried."""
    moves = sum(row.is_a_move and row.source is Source.OWN for row in rows)
    return _STEPS[min(moves, len(_STEPS) - 1)]

"""Cards, and the ways that they are written."""

import re
from collections.abc import Iterable

from rules_dsl.traits import COLOUR_OF
from rules_dsl.words import NUMBER_NAMES, RANKS, SUITS

SIGNS = dict(zip(SUITS, "♣♦♥♠", strict=True))
RANK_NAMES = tuple(NUMBER_NAMES[int(rank)] if rank.isdigit() else rank for rank in RANKS)
RANK_CODES = ("JK", *(rank if rank.isdigit() else rank[0].upper() for rank in RANKS[1:]))
VALUES = range(1, len(RANKS))

_HOLLOW = dict(zip(SUITS, "♧♢♡♤", strict=True))
SUIT_MARKS = {mark: suit for suit in SUITS for mark in (suit[0], SIGNS[suit], _HOLLOW[suit])}
CODE = re.compile(rf"jk|(?:10|[2-9atjqk])[{''.join(SUIT_MARKS)}]\ufe0f?", re.IGNORECASE)
_SHOWN = "(?:JK|(?:10|[2-9AJQK])[♣♦♥♠])"


class Card(int):
    """A playing card, of which there is only ever one object. It is an int so that it hashes and sorts quickly."""

    value: int
    suit: str | None
    colour: str | None
    # A joker that counts as another card is that card in every way, and a joker too.
    is_joker: bool

    @property
    def code(self) -> str:
        """The card in ASCII, as in `10H`."""
        return RANK_CODES[self.value] + (self.suit[0].upper() if self.suit else "")

    @property
    def name(self) -> str:
        """The card in words, as in `ten of hearts`."""
        return f"{RANK_NAMES[self.value]} of {self.suit}" if self.suit else RANK_NAMES[0]

    def __str__(self) -> str:
        """The card with its suit sign, as in `10♥`."""
        return RANK_CODES[self.value] + (SIGNS[self.suit] if self.suit else "")

    def __repr__(self) -> str:
        return self.code


_CARDS: dict[tuple[int, str | None, bool], Card] = {}


def _make(value: int, suit: str | None, *, is_joker: bool) -> Card:
    made = _CARDS[value, suit, is_joker] = Card(len(_CARDS) + 1)
    made.value, made.suit, made.is_joker = value, suit, is_joker
    made.colour = COLOUR_OF[suit] if suit else None
    return made


PACK = tuple(_make(value, suit, is_joker=False) for suit in SUITS for value in VALUES)
JOKER = _make(0, None, is_joker=True)
# Everything that a card can count as.
FACES = (*PACK, JOKER, *(_make(each.value, each.suit, is_joker=True) for each in PACK))

_BY_CODE = {each.code.lower(): each for each in (*PACK, JOKER)}


def card_of(value: int, suit: str | None, *, is_joker: bool = False) -> Card:
    """Return the card of this value and suit, or the joker if either is missing."""
    return _CARDS[value, suit, is_joker] if value and suit else JOKER


def read_card(code: str) -> Card | None:
    """Parse a code such as `7h`, `7♥`, `10H`, `th` or `jk`. Returns None if it is no card."""
    if not (CODE.fullmatch(code) and all(char.isascii() or not char.isalpha() for char in code)):
        return None
    code = code.lower().removesuffix("\ufe0f")
    if code == "jk":
        return JOKER
    return _BY_CODE[code[:-1].replace("t", "10") + SUIT_MARKS[code[-1]][0]]


def shown(cards: Iterable[Card], between: str = " ") -> str:
    """Write cards with their suit signs, as in `7♥ K♣`."""
    return between.join(map(str, cards))


def in_words(text: str) -> str:
    """Spell out the cards in a text, for a screen reader: `7♥+7♠` becomes `seven of hearts plus seven of spades`."""

    def spelled(found: re.Match[str]) -> str:
        card = read_card(found[1])
        return (card.name if card else found[1]) + {"+": " plus ", " ": ", ", None: ""}[found[2]]

    return re.sub(rf"(?<!\w)({_SHOWN})(?!\w)(?:([+ ])(?={_SHOWN}))?", spelled, text)

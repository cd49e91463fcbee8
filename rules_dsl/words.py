"""The language's vocabulary: card words, facts, and other ways to spell them."""

from enum import Enum
from typing import NamedTuple


class Type(Enum):
    """What a value is, in the words that an error uses."""

    NUMBER = "a number"
    TEST = "a test"
    PHRASE = "a phrase"
    CARD = "a card"
    RANK = "a rank"
    SUIT = "a suit"
    COLOUR = "a colour"
    KIND = "a kind of card"
    PLAYER = "a player"
    CROWD = "several players"
    DIRECTION = "a direction"
    NOTHING = "nothing"

    # An enum hashes its name, slowly, and the referee keeps choices by their type.
    __hash__ = object.__hash__


class Meaning(NamedTuple):
    type: Type
    hint: str
    denial: str = ""


SUITS = ("clubs", "diamonds", "hearts", "spades")
COLOURS = ("red", "black")
# A rank's place in this list is its value.
RANKS = ("joker", "ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king")
PROPERTIES = ("odd", "even", "prime")
SORTS = ("face", "number")

_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_UNITS = f"{_SMALL} sixteen seventeen eighteen nineteen".split()
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
# The names of 0 to 99, in order.
NUMBER_NAMES = (*_UNITS, *(f"{ten} {unit}".strip() for ten in _TENS for unit in ("", *_UNITS[1:10])))

FACTS = {
    "card": Meaning(Type.CARD, "the card being played"),
    "rank": Meaning(Type.RANK, "this card's rank"),
    "suit": Meaning(Type.SUIT, "this card's suit"),
    "colour": Meaning(Type.COLOUR, "red or black"),
    "value": Meaning(Type.NUMBER, "ace 1 to king 13"),
    "previous card": Meaning(Type.CARD, "the card under this one"),
    "previous rank": Meaning(Type.RANK, "the rank of the card under it"),
    "previous suit": Meaning(Type.SUIT, "the suit that was in force"),
    "previous colour": Meaning(Type.COLOUR, "the colour of the card under it"),
    "previous value": Meaning(Type.NUMBER, "the value of the card under it"),
    "printed card": Meaning(Type.CARD, "this card, whatever it counts as"),
    "first card": Meaning(Type.CARD, "the first card of a group"),
    "the opening card": Meaning(Type.CARD, "the card that opened the hand"),
    "streak": Meaning(Type.NUMBER, "such cards played in a row"),
    "suit streak": Meaning(Type.NUMBER, "plays of this suit in a row"),
    "rank streak": Meaning(Type.NUMBER, "plays of this rank in a row"),
    "colour streak": Meaning(Type.NUMBER, "plays of this colour in a row"),
    "hand size": Meaning(Type.NUMBER, "cards the player has left"),
    "highest value in hand": Meaning(Type.NUMBER, "among the cards left"),
    "lowest value in hand": Meaning(Type.NUMBER, "among the cards left"),
    "group size": Meaning(Type.NUMBER, "cards in this play"),
    "stock size": Meaning(Type.NUMBER, "cards in the stock"),
    "players": Meaning(Type.NUMBER, "how many are playing"),
    "debt": Meaning(Type.NUMBER, "cards owed before this move"),
    "turns": Meaning(Type.NUMBER, "turns ended in this hand"),
    "moves since the last play": Meaning(Type.NUMBER, "draws, passes and time-outs"),
    "phrases owed": Meaning(Type.NUMBER, "by this move, under older rules"),
    "word count": Meaning(Type.NUMBER, "words said in this line"),
    "direction": Meaning(Type.DIRECTION, "as play ran before this card"),
    "clockwise": Meaning(Type.DIRECTION, "to the left"),
    "anticlockwise": Meaning(Type.DIRECTION, "to the right"),
    "the named card": Meaning(Type.CARD, "chosen with this play"),
    "the named rank": Meaning(Type.RANK, "chosen with this play"),
    "the named suit": Meaning(Type.SUIT, "chosen with this play"),
    "the named colour": Meaning(Type.COLOUR, "chosen with this play"),
    "the named number": Meaning(Type.NUMBER, "chosen with this play"),
    "true": Meaning(Type.TEST, "a flag that is set"),
    "false": Meaning(Type.TEST, "a flag that is not set"),
    "nothing": Meaning(Type.NOTHING, "what is remembered at first"),
    "the player is playing on": Meaning(Type.TEST, "after 'may play on'", "the player is not playing on"),
    "the turn is under way": Meaning(Type.TEST, "its player has moved", "the turn is not under way"),
    "the player faces a skip": Meaning(Type.TEST, "and may answer it", "the player faces no skip"),
    "the card was just drawn": Meaning(Type.TEST, "by the player's last move", "the card was not just drawn"),
    "the card is a new penalty": Meaning(Type.TEST, "given in this turn", "the card is not a new penalty"),
    "there is a point of order": Meaning(Type.TEST, "cards are down", "there is no point of order"),
    "older rules name the card": Meaning(
        Type.TEST, "its name is owed already", "no older rule names the card"
    ),
    "the player": Meaning(Type.PLAYER, "whoever made this move"),
    "the next player": Meaning(Type.PLAYER, "whoever's turn comes next"),
    "the previous player": Meaning(Type.PLAYER, "one seat back"),
    "the named player": Meaning(Type.PLAYER, "chosen with this play"),
    "the dealer": Meaning(Type.PLAYER, "of this hand"),
    "the player on turn": Meaning(Type.PLAYER, "whose turn it is"),
    "the player on the left": Meaning(Type.PLAYER, "one seat clockwise"),
    "the player on the right": Meaning(Type.PLAYER, "one seat anticlockwise"),
    "the player opposite": Meaning(Type.PLAYER, "half way round the table"),
    "whoever has the most cards": Meaning(Type.PLAYER, "the nearest, in a tie"),
    "whoever has the fewest cards": Meaning(Type.PLAYER, "the nearest, in a tie"),
    "everyone": Meaning(Type.CROWD, "the player too"),
    "everyone else": Meaning(Type.CROWD, "all but the player"),
}

# Single words that are the same word.
SPELLINGS = {
    "an": "a",
    "are": "is",
    "have": "has",
    "do": "does",
    "color": "colour",
    "honor": "honour",
    "penalized": "penalised",
    "penalize": "penalise",
    "everybody": "everyone",
    "anybody": "anyone",
    "counterclockwise": "anticlockwise",
}

# Other wordings of a grammar literal or a fact.
SYNONYMS = {
    "is": ("=", "==", "equals", "is equal to", "is the same as"),
    "is not": ("!=", "isn't"),
    "is less than": ("<", "is lower than", "is fewer than"),
    "is more than": (">", "is higher than", "is greater than"),
    "is at least": (">=",),
    "is at most": ("<=",),
    "+": ("plus",),
    "-": ("minus",),
    "*": ("times",),
    "reverse": ("reverse the direction", "reverse direction", "reverse play"),
    "skip the next player": ("skip a player", "skip next player"),
    "or be penalised for": ("or is penalised for",),
    "players": ("number of players",),
    "the player": ("player",),
    "nobody may": ("no one may",),
}


def stem(word: str) -> str:
    """The form that a word shares with its plural and its other spellings."""
    word = SPELLINGS.get(word, word)
    if word.endswith(("sses", "xes")):
        return word[:-2]
    if word.endswith("s") and not word.endswith("ss") and (len(word) > 3 or word[:-1].isdigit()):
        word = word[:-1]
    return SPELLINGS.get(word, word)

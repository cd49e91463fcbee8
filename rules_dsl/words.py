"""The language's vocabulary: card words, facts, occasions and actions, and other ways to spell them."""

from enum import Enum, StrEnum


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


SUITS = ("clubs", "diamonds", "hearts", "spades")
COLOURS = ("red", "black")
# A rank's place in this list is its value.
RANKS = ("joker", "ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king")
PROPERTIES = ("odd", "even", "prime")
SORTS = ("face", "number")

# These are the same whether they are said or acted.
NOISES = (
    *(
        "baa",
        "bark",
        "beep",
        "bleat",
        "boo",
        "bray",
        "buzz",
        "caw",
        "cheep",
        "chirp",
        "cluck",
        "coo",
        "croak",
    ),
    *("gobble", "growl", "grunt", "hiss", "honk", "hoot", "howl", "meow", "miaow", "moo", "neigh", "oink"),
    *("purr", "quack", "ribbit", "roar", "squawk", "squeak", "tut", "tweet", "woof"),
)

_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_UNITS = f"{_SMALL} sixteen seventeen eighteen nineteen".split()
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
# The names of 0 to 99, in order.
NUMBER_NAMES = (*_UNITS, *(f"{ten} {unit}".strip() for ten in _TENS for unit in ("", *_UNITS[1:10])))
# The names of the first to the twentieth, in order.
ORDINALS = (
    *("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"),
    *("eleventh", "twelfth", *(f"{name}th" for name in _UNITS[13:]), "twentieth"),
)


class FactName(StrEnum):
    """What a rule can ask about. A test has a `denial`: the words for its opposite."""

    type: Type
    hint: str
    denial: str

    def __new__(cls, words: str, type: Type = Type.NOTHING, hint: str = "", denial: str = "") -> "FactName":
        fact = str.__new__(cls, words)
        fact._value_, fact.type, fact.hint, fact.denial = words, type, hint, denial
        return fact

    CARD = "card", Type.CARD, "the card being played"
    RANK = "rank", Type.RANK, "this card's rank"
    SUIT = "suit", Type.SUIT, "this card's suit"
    COLOUR = "colour", Type.COLOUR, "red or black"
    VALUE = "value", Type.NUMBER, "ace 1 to king 13"
    PREVIOUS_CARD = "previous card", Type.CARD, "the card under this one"
    PREVIOUS_RANK = "previous rank", Type.RANK, "the rank of the card under it"
    PREVIOUS_SUIT = "previous suit", Type.SUIT, "the suit that was in force"
    PREVIOUS_COLOUR = "previous colour", Type.COLOUR, "the colour of the card under it"
    PREVIOUS_VALUE = "previous value", Type.NUMBER, "the value of the card under it"
    PRINTED_CARD = "printed card", Type.CARD, "this card, whatever it counts as"
    FIRST_CARD = "first card", Type.CARD, "the first card of a group"
    OPENING_CARD = "the opening card", Type.CARD, "the card that opened the hand"
    STREAK = "streak", Type.NUMBER, "such cards played in a row"
    SUIT_STREAK = "suit streak", Type.NUMBER, "plays of this suit in a row"
    RANK_STREAK = "rank streak", Type.NUMBER, "plays of this rank in a row"
    COLOUR_STREAK = "colour streak", Type.NUMBER, "plays of this colour in a row"
    DRAW_STREAK = "draw streak", Type.NUMBER, "own draws since they last played"
    HAND_SIZE = "hand size", Type.NUMBER, "cards the player has left"
    HAND_SIZE_BEFORE = "hand size before the play", Type.NUMBER, "with the cards being played"
    HIGHEST_VALUE_IN_HAND = "highest value in hand", Type.NUMBER, "among the cards left"
    LOWEST_VALUE_IN_HAND = "lowest value in hand", Type.NUMBER, "among the cards left"
    GROUP_SIZE = "group size", Type.NUMBER, "cards in this play"
    STOCK_SIZE = "stock size", Type.NUMBER, "cards in the stock"
    PLAYERS = "players", Type.NUMBER, "how many are playing"
    DEBT = "debt", Type.NUMBER, "cards owed before this move"
    TURNS = "turns", Type.NUMBER, "turns begun in this hand"
    IDLE_MOVES = "moves since the last play", Type.NUMBER, "draws, passes and time-outs"
    PHRASES_OWED = "phrases owed", Type.NUMBER, "by this move, under older rules"
    WORD_COUNT = "word count", Type.NUMBER, "words said in this line"
    DIRECTION = "direction", Type.DIRECTION, "as play ran before this card"
    CLOCKWISE = "clockwise", Type.DIRECTION, "to the left"
    ANTICLOCKWISE = "anticlockwise", Type.DIRECTION, "to the right"
    NAMED_CARD = "the named card", Type.CARD, "chosen with this play"
    NAMED_RANK = "the named rank", Type.RANK, "chosen with this play"
    NAMED_SUIT = "the named suit", Type.SUIT, "chosen with this play"
    NAMED_COLOUR = "the named colour", Type.COLOUR, "chosen with this play"
    NAMED_NUMBER = "the named number", Type.NUMBER, "chosen with this play"
    TRUE = "true", Type.TEST, "a flag that is set"
    FALSE = "false", Type.TEST, "a flag that is not set"
    NOTHING = "nothing", Type.NOTHING, "what is remembered at first"
    PLAYING_ON = "the player is playing on", Type.TEST, "after 'may play on'", "the player is not playing on"
    TURN_UNDER_WAY = "the turn is under way", Type.TEST, "its player has moved", "the turn is not under way"
    CAN_PLAY = "the player can play", Type.TEST, "instead of drawing", "the player cannot play"
    FACING_SKIP = "the player faces a skip", Type.TEST, "and may answer it", "the player faces no skip"
    JUST_DRAWN = (
        "the card was just drawn",
        Type.TEST,
        "by the player's last move",
        "the card was not just drawn",
    )
    NEW_PENALTY = (
        "the card is a new penalty",
        Type.TEST,
        "given in this turn",
        "the card is not a new penalty",
    )
    POINT_OF_ORDER = "there is a point of order", Type.TEST, "cards are down", "there is no point of order"
    CARD_NAME_OWED = (
        "older rules name the card",
        Type.TEST,
        "its name is owed already",
        "no older rule names the card",
    )
    PLAYER = "the player", Type.PLAYER, "whoever made this move"
    NEXT_PLAYER = "the next player", Type.PLAYER, "whoever's turn comes next"
    PREVIOUS_PLAYER = "the previous player", Type.PLAYER, "one seat back"
    NAMED_PLAYER = "the named player", Type.PLAYER, "chosen with this play"
    DEALER = "the dealer", Type.PLAYER, "of this hand"
    PLAYER_ON_TURN = "the player on turn", Type.PLAYER, "whose turn it is"
    PLAYER_ON_LEFT = "the player on the left", Type.PLAYER, "one seat clockwise"
    PLAYER_ON_RIGHT = "the player on the right", Type.PLAYER, "one seat anticlockwise"
    PLAYER_OPPOSITE = "the player opposite", Type.PLAYER, "half way round the table"
    HOLDER_OF_MOST = "whoever has the most cards", Type.PLAYER, "the nearest, in a tie"
    HOLDER_OF_FEWEST = "whoever has the fewest cards", Type.PLAYER, "the nearest, in a tie"
    EVERYONE = "everyone", Type.CROWD, "the player too"
    EVERYONE_ELSE = "everyone else", Type.CROWD, "all but the player"


FACTS: dict[str, FactName] = {fact.value: fact for fact in FactName}
# The facts that are only known once the player has named something.
CHOICES = (
    FactName.NAMED_CARD,
    FactName.NAMED_RANK,
    FactName.NAMED_SUIT,
    FactName.NAMED_COLOUR,
    FactName.NAMED_NUMBER,
    FactName.NAMED_PLAYER,
)


class Attribute(StrEnum):
    RANK = "rank of"
    SUIT = "suit of"
    COLOUR = "colour of"
    VALUE = "value of"
    HAND_SIZE = "hand size of"
    LAST_CARD = "the last card of"


class Occasion(StrEnum):
    """What sets a `when` off."""

    PLAYED = "played"
    DRAWN = "drawn"
    PICKED_UP = "picked up"
    TURNED_UP = "turned up"
    SAYS = "says"
    DOES = "does"
    SPEAKS = "a player speaks"
    PASSES = "a player passes"
    PENALISED = "a player is penalised"
    GETS_AWAY = "a player gets away with it"
    DEBT_PAID = "a debt is paid"
    TURN_STARTS = "a turn starts"
    HAND_STARTS = "a hand starts"
    HAND_CHANGES_SIZE = "a hand changes size"
    RESHUFFLED = "the stock is reshuffled"
    SKIPPED = "a player is skipped"
    REVERSED = "play reverses"


class Unit(StrEnum):
    """What the length of a spell is measured in."""

    TURNS = "turn"
    ROUNDS = "round"
    # The next turns of the player who started the spell. It holds for nobody else, and at no other time.
    OWN_TURNS = "own turn"


class Deed(StrEnum):
    """What a rule can ask about a player's past: their latest move, and what has befallen them since."""

    PLAYED = "last moved by playing"
    DREW = "last moved by drawing"
    PASSED = "last moved by passing"
    SKIPPED = "was skipped"
    PENALISED = "was penalised"


class Payment(StrEnum):
    """How leave to play a card is paid for."""

    SAYING = "saying"
    DOING = "doing"
    DRAWING = "drawing"


class Manner(StrEnum):
    OUT_OF_TURN = "out of turn"
    AFTER_DRAWING = "right after drawing"


class Conduct(StrEnum):
    """What can be banned."""

    SAY = "say"
    TALK = "talk"
    SWEAR = "swear"
    ASK_QUESTIONS = "ask questions"
    ASK_ABOUT_THE_RULES = "ask about the rules"
    SAY_A_NAME = "say a player's name"


class TableAction(StrEnum):
    START_RACE = "anyone may name a suit"
    TURN_UP = "turn up a card"
    COUNT_DOUBLE = "the hand counts double"


class PlayerAction(StrEnum):
    EXTRA_TURN = "takes an extra turn"
    STAY_IN = "stays in the game"
    SHOW_HAND = "shows their hand"
    TAKE_CARD = "takes the card"
    DISCARD = "discards a card"
    TRADE = "trades a card with the stock"
    PASS_CARD = "passes a card"
    PASS_CARD_LEFT = "passes a card to the left"
    PASS_CARD_RIGHT = "passes a card to the right"
    PASS_HAND = "passes their hand"
    PASS_HAND_LEFT = "passes their hand to the left"
    PASS_HAND_RIGHT = "passes their hand to the right"
    # These are done with another player.
    SWAP_HANDS = "swaps hands with"
    SWAP_SEATS = "swaps seats with"
    GIVE_CARD = "gives a card to"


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
    "nothing": ("nobody",),
    "the last card of": ("last card of",),
    "nobody may": ("no one may",),
    "nobody may draw": ("no one may draw",),
    "the last to say": ("the last player to say",),
    "the last to do": ("the last player to do",),
}


def stem(word: str) -> str:
    """Return the form that a word shares with its plural and its other spellings."""
    word = SPELLINGS.get(word, word)
    if word.endswith(("sses", "xes")):
        return word[:-2]
    if word.endswith("s") and not word.endswith("ss") and (len(word) > 3 or word[:-1].isdigit()):
        word = word[:-1]
    return SPELLINGS.get(word, word)

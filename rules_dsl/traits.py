"""What the card words mean: which ranks and suits have each trait."""

from rules_dsl.tree import Fact, Kind, Node, Only, Permit, Price, walk
from rules_dsl.words import COLOURS, PROPERTIES, RANKS, SORTS, SUITS, FactName, Type

COLOUR_OF = dict(zip(SUITS, ("black", "red", "red", "black"), strict=True))
BUILT_IN = frozenset((*RANKS, *SUITS, *COLOURS, *PROPERTIES, *SORTS))


def number_has(number: int, trait: str) -> bool:
    """Whether a number, or a card of that value, has a trait that doesn't depend on the suit."""
    match trait:
        case "odd":
            return number % 2 == 1
        case "even":
            return number % 2 == 0
        case "prime":
            return number > 1 and all(number % divisor for divisor in range(2, int(number**0.5) + 1))
        case "face":
            return 11 <= number <= 13
        case "number":
            return 2 <= number <= 10
    return trait in RANKS and number == RANKS.index(trait)


def suit_has(suit: str | None, trait: str) -> bool:
    return suit is not None and trait in (suit, COLOUR_OF[suit])


def card_has(value: int, suit: str | None, trait: str) -> bool:
    """Whether a card has a trait. A joker has no suit, and is neither odd nor even."""
    if suit is None:
        return trait == "joker"
    return suit_has(suit, trait) or number_has(value, trait)


def exists(kind: Kind) -> bool:
    """Whether any card has all of a kind's traits, as none does for `a red spade`."""
    cards = [(0, None), *((value, suit) for value in range(1, len(RANKS)) for suit in SUITS)]
    traits = [trait for trait in kind.traits if trait in BUILT_IN]
    return any(all(card_has(value, suit, trait) for trait in traits) for value, suit in cards)


def type_of(kind: Kind) -> Type:
    """Return the type of what a kind names: `hearts` is a suit, and `the 9 of clubs` is a card."""
    match kind.traits:
        case (suit,) if suit in SUITS:
            return Type.SUIT
        case (colour,) if colour in COLOURS:
            return Type.COLOUR
        case (rank,) if rank in RANKS:
            return Type.RANK
        case (rank, suit) if rank in RANKS and suit in SUITS:
            return Type.CARD
    return Type.KIND


def only_allows(sentence: Node) -> bool:
    """Whether a sentence lets more cards be played and sends none back, so that it has no penalty."""
    return isinstance(sentence, Permit) and sentence.allowed and not sentence.instead_of_matching


def wants_a_price(node: Node) -> bool:
    """Whether a duty or a ban has the usual penalty, and could have another."""
    is_usual = getattr(node, "price", None) == Price()
    return is_usual and not (only_allows(node) or getattr(node, "optional", False))


def is_a_demand(only: Only) -> bool:
    """Whether a sentence asks for one suit, rank or card, and so replaces matching. A limit on last cards doesn't."""
    one_thing = len(only.cards) == 1 and type_of(only.cards[0]) in (Type.SUIT, Type.RANK, Type.CARD)
    return one_thing and {Fact(FactName.HAND_SIZE), Fact(FactName.HAND_SIZE_BEFORE)}.isdisjoint(
        walk(only.test)
    )

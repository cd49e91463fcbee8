"""Says what a newcomer wouldn't assume about a rule."""

from collections.abc import Iterator

from rules_dsl import traits
from rules_dsl import tree as t
from rules_dsl.drafts.slots import YOU
from rules_dsl.errors import listed
from rules_dsl.lists import LISTS
from rules_dsl.words import Attribute, Occasion, Payment, PlayerAction, Type
from rules_dsl.words import FactName as F

_VALUES = "An ace is worth 1, a jack 11, a queen 12 and a king 13."
_RUNS = "A run counts everyone's plays, this one included, but not the opening card. A draw doesn't break it."
_BANNED = "A forbidden card is sent back, with a penalty."
_TIE = "In a tie for the most or fewest cards, it is you, or else the next of them."
_TRAITS = {
    "odd": "Aces, jacks and kings are odd, and queens are even.",
    "even": "Queens are even, and aces, jacks and kings are odd.",
    "prime": "The prime cards are 2, 3, 5, 7, jack and king.",
    "face": "The face cards are jacks, queens and kings.",
    "number": "The number cards are 2 to 10, so an ace isn't one.",
}
_HAND_SIZES = (t.Fact(F.HAND_SIZE), t.Fact(F.HAND_SIZE_BEFORE))
_FACTS = {
    **dict.fromkeys((F.VALUE, F.PREVIOUS_VALUE, F.HIGHEST_VALUE_IN_HAND, F.LOWEST_VALUE_IN_HAND), _VALUES),
    **dict.fromkeys((F.SUIT_STREAK, F.RANK_STREAK, F.COLOUR_STREAK), _RUNS),
    **dict.fromkeys((F.HOLDER_OF_MOST, F.HOLDER_OF_FEWEST), _TIE),
    F.PREVIOUS_SUIT: "If a suit has been named, it counts as the suit of the card before.",
    F.PREVIOUS_PLAYER: "The previous player sits one seat before you, whoever played last.",
    F.JUST_DRAWN: "A card counts as just drawn until anybody else has drawn or played.",
    F.EVERYONE: "Everyone includes you.",
}


def notes(rule: t.Rule) -> tuple[str, ...]:
    """Return short notes on a rule, each once. Blanks have none."""
    found = [note for each in rule.sentences for node in _noteworthy(each) for note in _notes(node, each)]
    if _TRAITS["odd"] in found:
        found = [note for note in found if note != _TRAITS["even"]]
    if sum(isinstance(each, t.Permit | t.Only) for each in rule.sentences) > 1:
        found.append("Where two of these sentences disagree, the later one wins.")
    return tuple(dict.fromkeys(found))


def _noteworthy(sentence: t.Sentence) -> list[t.Node]:
    """List a sentence's nodes, but for an "odd" or an "even" that is said of a hand and not of a card."""
    nodes = [*t.walk(sentence)]
    of_a_hand = [
        option
        for node in nodes
        if isinstance(node, t.Compare) and node.left in _HAND_SIZES
        for option in node.options
    ]
    return [node for node in nodes if not any(node is option for option in of_a_hand)]


def _notes(node: t.Node, sentence: t.Sentence) -> Iterator[str]:
    if node.blank:
        return
    match node:
        case t.Kind(words):
            yield from (_TRAITS[word] for word in words if word in _TRAITS)
        case t.Fact(name) if name in _FACTS:
            yield _FACTS[name]
        case t.Fact(F.STREAK) if isinstance(sentence, t.When) and sentence.trigger.occasion is Occasion.DRAWN:
            yield "Draws in a row are counted across all the players."
        case t.Fact(F.STREAK) | t.Streak():
            yield _RUNS
        case t.Part(Attribute.VALUE):
            yield _VALUES
        case t.Back():
            yield "One place back in the pile is the card before."
        case t.Arithmetic(sign="/"):
            yield "Division rounds down."
        case t.Item():
            yield "Past the end of the list, nothing is owed."
        case t.Trigger(Occasion.DRAWN):
            yield "Penalty cards, and cards that a rule makes you take, don't count as drawing."
        case t.Permit(instead_of_matching=True):
            yield "Suit and rank no longer count. Any other card is sent back, with a penalty."
        case t.Permit(allowed=True):
            yield "A card that this allows need not match the suit or rank."
        case t.Permit() | t.NotLast():
            yield _BANNED
        case t.Only():
            is_free = node.instead_of_matching or traits.is_a_demand(node)
            yield f"{'It need not match' if is_free else 'It must still match'} the suit or rank."
            yield "Any other card is sent back, with a penalty."
        case t.JumpIn(allowed=True):
            yield "A card played out of turn must still be legal, and play goes on from whoever played it."
        case t.Toll(Payment.SAYING | Payment.DOING):
            yield "Without that, a card that needed it is sent back, with a penalty card."
        case t.Group(test=test) if test:
            yield "Of cards that are played together, each is compared with the one before it."
        case t.Answer():
            yield "The card that you answer with need not match."
        case t.CountsAs():
            yield "It counts as that for matching and for every other rule. After the king comes the ace."
        case t.NoDraw():
            yield "You may still draw cards that you owe, and if you can neither play nor draw, you may pass."
        case t.Honour():
            yield "The referee can't see this, so the players call it."
        case t.Ban(price=price) if price == t.Price():
            yield "The penalty is one card."
        case t.Say(who, optional=False) | t.NameFrom(who):
            if isinstance(node, t.NameFrom) and node.title in LISTS:
                yield f"These count: {listed([entry[0] for entry in LISTS[node.title]], 'and')}."
            if who != YOU:
                yield "Other players have until their own next move to say or do it."
            if node.price == t.Price():
                yield "Forgetting costs a penalty card, but the play stands."
        case t.Owe():
            yield "Those cards are owed: they are drawn instead of playing, unless a rule allows an answer."
        case t.Choose(thing=Type.SUIT):
            yield "The suit that you name is the one to follow."
        case t.PlayerActs(action=PlayerAction.EXTRA_TURN):
            yield "After an extra turn, play goes on from where it left off."

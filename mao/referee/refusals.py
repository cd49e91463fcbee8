"""Why a move is refused, in a game whose rules are open."""

from collections import Counter
from collections.abc import Collection

from mao.core.cards import Card, shown
from mao.core.table import DEAL, DREW, FACING_SKIP, NAMING, OVER, PLAYING_ON
from mao.core.text import counted
from mao.referee.judging import Judging
from mao.referee.legality import Fault, Objection, against_drawing, could_play, playable
from mao.rulebook import Rulebook
from mao.rulebook.prose import Prose
from rules_dsl import tree as t
from rules_dsl.errors import listed
from rules_dsl.printer import wording
from rules_dsl.words import RANKS, FactName

_ABOUT_THE_HAND = (FactName.HIGHEST_VALUE_IN_HAND, FactName.LOWEST_VALUE_IN_HAND, FactName.CAN_PLAY)


def refusal_message(judging: Judging, objection: Objection, cards: tuple[Card, ...]) -> str:
    """Say why a move is refused, and what would do instead."""
    table = judging.table
    if objection.fault is not Fault.OUT_OF_TURN:
        return f"{_why_not(judging, objection, cards)} {what_may_be_played(judging)}".strip()
    if table.gifts:
        return "Cards are being handed over. Choose yours with 'give' and the card."
    if table.stage is NAMING:
        return f"{table.names[table.dealer]} must name a suit first."
    return f"It is {table.names[table.turn]}'s turn."


def _why_not(judging: Judging, objection: Objection, cards: tuple[Card, ...]) -> str:
    if objection.clause:
        rule = Prose(judging.rules.game).sentence(objection.clause.sentence)
        return f"Not {shown(cards, '+')}. {rule}" if cards else f"You can't draw. {rule}"
    match objection.fault:
        case Fault.NO_MATCH:
            return f"{cards[0]} doesn't match."
        case Fault.NO_GROUP:
            return f"{shown(cards, ' and ')} can't be played together."
        case Fault.MAY_NOT_DRAW:
            return "You can't draw now."
        case Fault.NOTHING_TO_END:
            return "You can't pass now."
    return f"You can't play {cards[0]} now."


def what_may_be_played(judging: Judging) -> str:
    """Say what the player on turn may do. Every card of the deck is tried, so it can't drift from the rules."""
    table, settings = judging.table, judging.settings
    if table.gifts or table.win_is_open or table.stage in (DEAL, NAMING, OVER):
        return ""
    may_pass = table.stage is PLAYING_ON or settings.play_after_drawing == "may"
    if table.stage is DREW and settings.which_after_drawing == "drawn":
        return f"Play the card that you drew{', or pass' if may_pass else ''}."
    deck = sorted(set(settings.deck()))
    if judging.rules.looks_in_other_hands:
        # The verdicts on cards that the player doesn't hold would tell what the others do.
        cards = listed([*map(str, dict.fromkeys(playable(judging, table.turn)))])
    else:
        cards = _described([card for card in deck if could_play(judging, table.turn, card)], deck)
    answer = f", or answer with {cards}" if cards else ""
    if table.stage is FACING_SKIP:
        return f"You are being skipped: pass{answer}."
    if table.turn in table.debts:
        return f"Draw the {counted(table.debts[table.turn], 'card')} that you owe{answer}."
    if table.stage in (DREW, PLAYING_ON):
        return f"Play {cards}{', or pass' if may_pass else ''}." if cards else "Pass."
    if against_drawing(judging, table.turn):
        return f"Play {cards}." if playable(judging, table.turn) else "You can neither play nor draw: pass."
    return f"Play {cards}, or draw." if cards else "Draw."


def looks_in_hands(rules: Rulebook) -> bool:
    return rules.looks_in_other_hands or any(
        isinstance(node, t.Holds | t.HoldsLike) or (isinstance(node, t.Fact) and node.name in _ABOUT_THE_HAND)
        for node in t.walk(tuple(map(rules.game.rules_of, rules.files)))
    )


def _described(fitting: Collection[Card], deck: Collection[Card]) -> str:
    """Describe cards by as few suits and ranks as will do, with those that they leave out or wrongly take in."""
    if len(fitting) in (0, len(deck)):
        return "any card" if fitting else ""
    in_suit, fit_in_suit = Counter(card.suit for card in deck), Counter(card.suit for card in fitting)
    suits = [suit for suit, count in fit_in_suit.items() if suit and count > in_suit[suit] / 2]
    rest = [card for card in fitting if card.suit not in suits]
    ranks = sorted({card.value for card in rest} - {card.value for card in deck if card not in fitting})
    kinds = [wording(t.Kind((trait,))) for trait in (*suits, *(RANKS[rank] for rank in ranks))]
    odd_ones = [str(card) for card in rest if card.value not in ranks]
    barred = [card for card in deck if card.suit in suits and card not in fitting]
    return listed([*kinds, *odd_ones]) + (f" (not {shown(barred, ', ')})" if barred else "")

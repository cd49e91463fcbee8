"""Events in plain words."""

from collections import Counter
from collections.abc import Sequence
from typing import assert_never

from mao.core import events as e
from mao.core.cards import shown
from mao.core.text import counted
from rules_dsl.errors import listed


def narrate(event: e.Event, names: Sequence[str], title: str = "Mao") -> str:
    """Describe an event in a sentence for the table."""
    match event:
        case e.Dealt(number, dealer, _, each):
            return f"Hand {number}. {names[dealer]} deals {counted(each, 'card')} each."
        case e.Began(card, direction):
            side = "left" if direction > 0 else "right"
            return f"The game is {title}. Play goes to the {side}. The opening card is {card}."
        case e.Penalised(seat, cards):
            return f"{names[seat]} +{cards}: {call_in_full(event)}"
        case e.Hinted(_, phrase, gesture):
            return f"The referee mimes it: *{phrase}*" if gesture else f'The referee mutters: "{phrase}"'
        case e.Received(seat, cards):
            return f"{names[seat]} is dealt {counted(cards, 'card')}."
        case e.NewTop(card):
            return f"The top card is {card}."
        case e.Remark(text):
            return text
        case e.CardsDown():
            return "Point of Order: cards down."
        case e.CardsUp():
            return "The Point of Order is over."
        case e.TakenBack():
            return "The table agrees to take back the last move."
        case e.Forgiven(seat):
            return f"The table forgives {names[seat]}'s last penalty."
        case e.TimeRanOut():
            return "The clock runs out."
        case e.HandOver(winner):
            return "The hand ends with no winner." if winner is None else f"{names[winner]} wins the hand."
        case e.Looked(seat):
            return f"{names[seat]} looks at their cards."
        case e.Said(seat, words):
            return f"{names[seat]}: {quoted(words)}"
    ending = f": {quoted(event.words)}" if event.words else "."
    return f"{names[event.seat]} {what_was_done(event, names)}{ending}"


def what_was_done(action: e.Played | e.Drew | e.Passed | e.Gave | e.Accused, names: Sequence[str]) -> str:
    """Describe an action without its player or its words, as in `draws a card`."""
    match action:
        case e.Played(_, cards, _, stood):
            return f"{'plays' if stood else 'tries'} {shown(cards, '+')}"
        case e.Drew(stood=False):
            return "reaches for the stock"
        case e.Drew(_, cards):
            return {0: "finds nothing to draw", 1: "draws a card"}.get(cards, f"draws {cards} cards")
        case e.Passed(stood=stood):
            return "passes" if stood else "tries to pass"
        case e.Accused(_, accused):
            return f"calls {names[accused]}"
        case e.Gave():
            return "has chosen a card to give"
    assert_never(action)


def call_in_full(penalty: e.Penalised) -> str:
    """Write a penalty's call, with its rule's number and why no card came, where those apply."""
    call = f"{penalty.call} (rule {penalty.rule})" if penalty.rule else penalty.call
    return f"{call} ({penalty.spared.value})" if penalty.spared else call


def quoted(words: str) -> str:
    """Put speech in quotes, unless it is only a gesture."""
    return words if words.startswith("*") and words.endswith("*") else f'"{words}"'


def looks_in_a_row(seats: Sequence[int], names: Sequence[str]) -> str:
    """Describe any number of looks at cards in one sentence."""
    counts = Counter(seats)
    lookers = [
        f"{names[seat]} ({times} times)" if times > 1 else names[seat] for seat, times in counts.items()
    ]
    return f"{listed(lookers, 'and')} {'looks' if len(counts) == 1 else 'look'} at their cards"


def looks_since_moving(events: Sequence[e.Event], seat: int) -> int:
    """Count how often a seat's cards have been looked at since its last play, draw or pass."""
    looks = 0
    for event in reversed(events):
        if isinstance(event, e.Began) or (
            isinstance(event, e.Played | e.Drew | e.Passed) and event.seat == seat
        ):
            break
        looks += isinstance(event, e.Looked) and event.seat == seat
    return looks


def last_move(events: Sequence[e.Event]) -> Sequence[e.Event]:
    """Return the events from the latest action on. A look that led to nothing is skipped, so a verdict stays up."""
    kept: list[e.Event] = []
    for event in reversed(events):
        if kept or not isinstance(event, e.Looked):
            kept.append(event)
            if isinstance(event, e.Acted | e.Began | e.TakenBack | e.Forgiven):
                break
    return kept[::-1]


def cards_just_dealt(events: Sequence[e.Event]) -> Counter[int]:
    """Count the cards that the last move dealt to each seat, penalties included."""
    counts = Counter[int]()
    for event in last_move(events):
        if isinstance(event, e.Penalised | e.Received):
            counts[event.seat] += event.cards
    return +counts

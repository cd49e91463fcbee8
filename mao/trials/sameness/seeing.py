"""All that the table can see of one move, in a form that owes nothing to how the rules are worded."""

from collections import Counter
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from mao.core import events as e
from mao.core.calls import CallKind
from mao.core.cards import Card
from mao.core.speech import words_of
from mao.core.speech.words import is_noise
from mao.core.table import DREW, FACING_SKIP, OVER, PLAYING_ON, STOCK, Duty, Fine, Offence, Table
from mao.core.text import counted
from mao.referee.judging import Judging
from mao.referee.penalties import for_duty
from mao.referee.turns import end_turn
from mao.rulebook import Rulebook
from mao.trials.bench import Watched
from mao.trials.outcomes import duty_outcome
from mao.trials.sameness.steps import SEATS, NewPile, Step
from rules_dsl.words import Occasion

# What it amounts to, which is all that is compared; and the same in words.
Note = tuple[Hashable, str]
_OPEN_TURNS = {DREW: "may still play", PLAYING_ON: "may play on", FACING_SKIP: "may answer the skip"}


class Before(NamedTuple):
    """As much of the table before a move as is needed to see what the move changed."""

    seat: int
    top: Card | None
    pile_size: int
    # The very lists, since a hand that changes owner moves whole.
    hands: list[list[Card]]
    sizes: list[int]
    debts: dict[int, int]
    uncalled: list[Offence]

    @classmethod
    def of(cls, table: Table, seat: int) -> "Before":
        hands, top = table.hands.copy(), table.pile[-1] if table.pile else None
        sizes = [*map(len, hands)]
        return cls(seat, top, len(table.pile), hands, sizes, table.debts.copy(), table.uncalled.copy())


class Seen(NamedTuple):
    step: NewPile | Step
    seat: int
    on: Card | None
    stood: bool
    notes: dict[Hashable, str]
    # Whose turns come next, if nothing else upsets them. Empty once the hand is over.
    turns: tuple[int, ...]

    def is_like(self, other: "Seen") -> bool:
        return (self.stood, self.turns) == (
            other.stood,
            other.turns,
        ) and self.notes.keys() == other.notes.keys()


def see(rules: Watched, before: Before, step: NewPile | Step, events: list[e.Event], table: Table) -> Seen:
    stood = bool(events) and getattr(events[0], "stood", True)
    notes: dict[Hashable, str] = {}
    found = [
        *_penalties(before, events, table, stood=stood),
        *_cards(before, step, events, table, stood=stood),
    ]
    found += _remarks(events, table)
    if table.stage is not OVER:
        found += _pending(before, table)
        found += dict(_permissions(rules, before.seat, stood=stood)).items()
    # Owing a phrase twice is not the same as owing it once.
    times = Counter[Hashable]()
    for key, words in found:
        notes[key, times[key]] = words
        times[key] += 1
    return Seen(step, before.seat, before.top, stood, notes, _coming_turns(rules, table))


def _penalties(before: Before, events: list[e.Event], table: Table, *, stood: bool) -> Iterator[Note]:
    """A phrase that was missed is told as the duty that it was. A card that goes back speaks for itself."""
    given = [event for event in events if type(event) is e.Penalised]
    calls = [(event.seat, event.call, event.cards) for event in given]
    if calls and not stood and given[0].offence.kind is CallKind.BAD_CARD:
        del calls[0]
    told = Counter[tuple[int, str]]()
    for duty in table.late:
        yield _duty(duty)
        told.update((duty.seat, call) for call in duty.fine.calls or [str(for_duty(duty).call)])
    for seat, call, cards in calls:
        if told[seat, call]:
            told[seat, call] -= 1
            continue
        price = "is penalised" if cards == 1 else f"takes {cards} penalty cards"
        yield ("penalty", seat, words_of(call), cards), f'{SEATS[seat]} {price} for "{call}"'
    for offence in table.uncalled:
        if offence not in before.uncalled and offence.missed not in table.late:
            key = "uncalled", offence.seat, words_of(str(offence.call)), _fine_key(offence.fine)
            yield key, f'{SEATS[offence.seat]} can be called for "{offence.call}"{_price(offence.fine)}'


def _duty(duty: Duty, deadline: str = "") -> Note:
    texts = [phrase.text for phrase in duty.phrases]
    # A price that only spells out the usual call is the usual price.
    usual_call = [words_of(call) for call in duty.fine.calls] == [words_of(str(for_duty(duty).call))]
    fine = Fine() if duty.optional else duty.fine._replace(calls=()) if usual_call else duty.fine
    phrases = frozenset(_as_heard(text, duty.gesture) for text in texts) or duty.gesture
    words = duty_outcome(texts, gesture=duty.gesture, optional=duty.optional).words
    no_repeats, stake = bool(duty.naming and duty.naming.no_repeats), duty.contest and duty.contest.cards
    if duty.naming:
        words = f"must name {duty.naming.title}{' with no repeats' if no_repeats else ''}"
    if duty.contest:
        words, deadline = f"{words}, and draws {duty.contest.cards} if last", ""
    key = "duty", duty.seat, phrases, duty.optional, no_repeats, stake, _fine_key(fine), deadline
    return key, f"{SEATS[duty.seat]} {words}{deadline}{_price(fine)}"


def _as_heard(phrase: str, gesture: bool) -> Hashable:
    """A noise is the same whether it is said or acted."""
    gesture = gesture or is_noise(words_of(phrase))
    return words_of(phrase, gesture), gesture


def _fine_key(fine: Fine) -> Hashable:
    return fine.cards, tuple(sorted(map(words_of, fine.calls))), fine.when_caught


def _price(fine: Fine) -> str:
    if fine == Fine():
        return ""
    calls = ", ".join(f'"{call}"' for call in fine.calls)
    parts = [counted(fine.cards, "card"), calls and f"for {calls}", "if caught" if fine.when_caught else ""]
    return f", or take {' '.join(filter(None, parts))}"


def _permissions(rules: Watched, seat: int, *, stood: bool) -> Iterator[Note]:
    """Words that the mover was free to say leave no mark on the table, so the rule is overheard instead."""
    for (occasion, *_), effects in rules.asked.items():
        if stood or occasion is not Occasion.PLAYED:
            for effect in effects:
                if type(effect) is Duty and effect.optional and effect.seat == seat:
                    yield _duty(effect)


def _cards(
    before: Before, step: NewPile | Step, events: list[e.Event], table: Table, *, stood: bool
) -> Iterator[Note]:
    laid = (step.card,) if isinstance(step, NewPile) else step.cards if stood else ()
    if table.pile[-1] is not (laid[-1] if laid else before.top):
        yield ("top", table.pile[-1]), f"{table.pile[-1]} is now on top"
    received: Counter[int] = Counter()
    for event in events:
        if type(event) is e.Received:
            received[event.seat] += event.cards
        elif type(event) is e.Drew and event.stood and event.cards != 1:
            yield ("drew", event.cards), f"{SEATS[event.seat]} takes {counted(event.cards, 'card')}"
    for seat, cards in received.items():
        yield ("draws", seat, cards), f"{SEATS[seat]} draws {counted(cards, 'card')}"
    for seat, hand in enumerate(table.hands):
        if hand is not before.hands[seat]:
            owner = next(owner for owner, old in enumerate(before.hands) if old is hand)
            yield ("hand", seat, owner), f"{SEATS[seat]} gets {SEATS[owner]}'s hand"
        elif (
            laid
            and laid[-1] in hand[before.sizes[seat] - (seat == before.seat) :]
            and len(table.pile) == before.pile_size
        ):
            yield ("takes", seat), f"{SEATS[seat]} picks up the {laid[-1]}"


def _remarks(events: list[e.Event], table: Table) -> Iterator[Note]:
    """Those about cards that change hands only repeat what is seen anyway, in the order of the rule's words."""
    for event in events:
        match event:
            case e.Remark(text, counts=()) if not table.gifts:
                yield ("remark", words_of(text)), f'the referee says "{text}"'
            case e.CardsDown() | e.CardsUp():
                change = "starts" if type(event) is e.CardsDown else "ends"
                yield ("point of order", change), f"a Point of Order {change}"
            case e.HandOver(None):
                yield "over", "the hand ends"
            case e.HandOver(int(winner)):
                double = ", and it counts double" if table.doubled_by == winner else ""
                yield ("won", winner, double), f"{SEATS[winner]} wins the hand{double}"


def _pending(before: Before, table: Table) -> Iterator[Note]:
    """What the move leaves to be done."""
    for duty in table.waiting:
        yield _duty(duty, " by their next move")
    for seat, cards in table.debts.items():
        if cards != before.debts.get(seat):
            yield ("owes", seat, cards), f"{SEATS[seat]} owes {counted(cards, 'card')}"
    for seat, seconds in table.hurried.items():
        yield ("hurry", seat, seconds), f"{SEATS[seat]} has {counted(seconds, 'second')}"
    for seat, to in table.gifts.items():
        deed = (
            "discards a card"
            if to == STOCK
            else "trades a card"
            if to == seat
            else f"gives {SEATS[to]} a card"
        )
        yield ("gift", seat, to), f"{SEATS[seat]} {deed}"
    if table.race and not table.race.won and table.race.mover == before.seat:
        yield "race", "anyone may name a suit"
    if table.stage in _OPEN_TURNS:
        yield ("stage", table.stage), f"{SEATS[table.turn]} {_OPEN_TURNS[table.stage]}"


def _coming_turns(rules: Rulebook, table: Table) -> tuple[int, ...]:
    if table.stage is OVER:
        return ()
    rounds = 2 * len(table.ring)
    if not (table.extra_turns or table.turns_to_miss or table.resumes_after is not None):
        ring, place, step = table.ring, table.ring.index(table.turn), table.direction * table.stride
        return tuple([ring[(place + turn * step) % len(ring)] for turn in range(rounds)])
    ahead, turns = Judging(table.copy(), rules, rules.settings), list[int]()
    for _ in range(rounds):
        turns.append(ahead.table.turn)
        end_turn(ahead, ahead.table.turn)
    return tuple(turns)

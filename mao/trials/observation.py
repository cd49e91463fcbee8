"""Records all that players can see of one move, in a form that owes nothing to how the rules are worded."""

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
from mao.rulebook.effects import Effect
from mao.trials.rule_under_test import RecordingRulebook
from mao.trials.scenario import SEAT_NAMES, NewPile, Step

# What it amounts to, which is all that is compared; and the same in words.
Note = tuple[Hashable, str]
_OPEN_TURNS = {DREW: "may still play", PLAYING_ON: "may play on", FACING_SKIP: "may answer the skip"}


class Snapshot(NamedTuple):
    """As much of the table before a move as is needed to observe what the move changed."""

    seat: int
    top: Card | None
    pile_size: int
    # The very lists, since a hand that changes owner moves whole.
    hands: list[list[Card]]
    sizes: list[int]
    debts: dict[int, int]
    uncalled: list[Offence]

    @classmethod
    def of(cls, table: Table, seat: int) -> "Snapshot":
        hands, top = table.hands.copy(), table.pile[-1] if table.pile else None
        sizes = [*map(len, hands)]
        return cls(seat, top, len(table.pile), hands, sizes, table.debts.copy(), table.uncalled.copy())


class Observation(NamedTuple):
    """What came of one step: who moved, on which card, whether the move stood, and what followed."""

    step: NewPile | Step
    seat: int
    on: Card | None
    stood: bool
    notes: dict[Hashable, str]
    # Whose turns come next, if nothing else upsets them. Empty once the hand is over.
    turns: tuple[int, ...]
    # The rest take no part in `looks_like`: the public events, what the top card now counts as, and what the
    # rule under test asked for.
    events: list[e.Event]
    face: Card
    effects: list[Effect]

    @property
    def words(self) -> str:
        """What the mover said with the move."""
        return getattr(self.events[0], "words", "") if self.events else ""

    def looks_like(self, other: "Observation") -> bool:
        """Whether players could not tell two outcomes of the same step apart."""
        return (
            self.stood == other.stood
            and self.turns == other.turns
            and self.notes.keys() == other.notes.keys()
        )


def observe(
    rules: RecordingRulebook, before: Snapshot, step: NewPile | Step, events: list[e.Event], table: Table
) -> Observation:
    """Build the observation of a step, from its events and the table before and after it."""
    stood = bool(events) and getattr(events[0], "stood", True)
    effects = rules.effects(stood=stood)
    found = [
        *_penalties(before, events, table, stood=stood),
        *_cards(before, step, events, table, stood=stood),
        *_remarks(events, table),
    ]
    if table.stage is not OVER:
        found += _pending(before, table)
        found += dict(_permissions(effects, before.seat)).items()
    # Owing a phrase twice is not the same as owing it once.
    notes, times = dict[Hashable, str](), Counter[Hashable]()
    for key, words in found:
        notes[key, times[key]] = words
        times[key] += 1
    turns = _coming_turns(rules, table)
    return Observation(
        step, before.seat, before.top, stood, notes, turns, events, table.laid[-1].face, effects
    )


def _penalties(before: Snapshot, events: list[e.Event], table: Table, *, stood: bool) -> Iterator[Note]:
    """Note the penalties given.

    A missed phrase is noted as the duty that it was, and a bad card's own penalty is left out.
    """
    given = [event for event in events if type(event) is e.Penalised]
    calls = [(event.seat, event.call, event.cards) for event in given]
    if calls and not stood and given[0].offence.kind is CallKind.BAD_CARD and given[0].cards < 2:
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
        yield ("penalty", seat, words_of(call), cards), f'{SEAT_NAMES[seat]} {price} for "{call}"'
    for offence in table.uncalled:
        if offence not in before.uncalled and offence.missed not in table.late:
            key = "uncalled", offence.seat, words_of(str(offence.call)), _fine_key(offence.fine)
            yield key, f'{SEAT_NAMES[offence.seat]} can be called for "{offence.call}"{_price(offence.fine)}'


def _duty(duty: Duty, deadline: str = "") -> Note:
    """Note something that a player must or may say, with its price."""
    texts = [phrase.text for phrase in duty.phrases]
    # A price that only spells out the usual call is the usual price.
    usual_call = [words_of(call) for call in duty.fine.calls] == [words_of(str(for_duty(duty).call))]
    fine = Fine() if duty.optional else duty.fine._replace(calls=()) if usual_call else duty.fine
    phrases = frozenset(_as_heard(text, duty.gesture) for text in texts) or duty.gesture
    options = " or ".join(f"*{text}*" if duty.gesture else f'"{text}"' for text in texts) or "something"
    words = f"{'may' if duty.optional else 'must'} {'do' if duty.gesture else 'say'} {options}"
    no_repeats, stake = bool(duty.naming and duty.naming.no_repeats), duty.contest and duty.contest.cards
    if duty.naming:
        words = f"must name {duty.naming.title}{' with no repeats' if no_repeats else ''}"
    if duty.contest:
        words, deadline = f"{words}, and draws {duty.contest.cards} if last", ""
    key = "duty", duty.seat, phrases, duty.optional, no_repeats, stake, _fine_key(fine), deadline
    return key, f"{SEAT_NAMES[duty.seat]} {words}{deadline}{_price(fine)}"


def _as_heard(phrase: str, gesture: bool) -> Hashable:
    """Return a key for a phrase as the referee hears it. A noise is the same whether it is said or acted."""
    gesture = gesture or is_noise(words_of(phrase))
    return words_of(phrase, gesture), gesture


def _fine_key(fine: Fine) -> Hashable:
    return fine.cards, tuple(sorted(map(words_of, fine.calls))), fine.when_caught


def _price(fine: Fine) -> str:
    """Describe a fine, unless it is the usual one."""
    if fine == Fine():
        return ""
    calls = ", ".join(f'"{call}"' for call in fine.calls)
    parts = [counted(fine.cards, "card"), calls and f"for {calls}", "if caught" if fine.when_caught else ""]
    return f", or take {' '.join(filter(None, parts))}"


def _permissions(effects: list[Effect], seat: int) -> Iterator[Note]:
    """Note words that the mover was free to say. They leave no mark on the table, so they come from the effects."""
    return (_duty(each) for each in effects if type(each) is Duty and each.optional and each.seat == seat)


def _cards(
    before: Snapshot, step: NewPile | Step, events: list[e.Event], table: Table, *, stood: bool
) -> Iterator[Note]:
    """Note cards that were drawn, turned up or moved between hands."""
    laid = (step.card,) if isinstance(step, NewPile) else step.cards if stood else ()
    if table.pile[-1] is not (laid[-1] if laid else before.top):
        yield ("top", table.pile[-1]), f"{table.pile[-1]} is now on top"
    received: Counter[int] = Counter()
    for event in events:
        if type(event) is e.Received:
            received[event.seat] += event.cards
        elif type(event) is e.Drew and event.stood and event.cards != 1:
            yield ("drew", event.cards), f"{SEAT_NAMES[event.seat]} takes {counted(event.cards, 'card')}"
    for seat, cards in received.items():
        yield ("draws", seat, cards), f"{SEAT_NAMES[seat]} draws {counted(cards, 'card')}"
    for seat, hand in enumerate(table.hands):
        # A call that puts the cards back leaves copies of the hands, and moves none.
        owner = next((owner for owner, old in enumerate(before.hands) if old is hand), seat)
        if owner != seat:
            yield ("hand", seat, owner), f"{SEAT_NAMES[seat]} gets {SEAT_NAMES[owner]}'s hand"
        elif (
            laid
            and laid[-1] in hand[before.sizes[seat] - (seat == before.seat) :]
            and len(table.pile) == before.pile_size
        ):
            yield ("takes", seat), f"{SEAT_NAMES[seat]} picks up the {laid[-1]}"


def _remarks(events: list[e.Event], table: Table) -> Iterator[Note]:
    """Note the referee's announcements, less those that only repeat how cards changed hands."""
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
                yield ("won", winner, double), f"{SEAT_NAMES[winner]} wins the hand{double}"


def _pending(before: Snapshot, table: Table) -> Iterator[Note]:
    """Note what the move leaves to be done: duties, debts, gifts and open turns."""
    for duty in table.waiting:
        yield _duty(duty, " by their next move")
    for seat, cards in table.debts.items():
        if cards != before.debts.get(seat):
            yield ("owes", seat, cards), f"{SEAT_NAMES[seat]} owes {counted(cards, 'card')}"
    for seat, seconds in table.hurried.items():
        yield ("hurry", seat, seconds), f"{SEAT_NAMES[seat]} has {counted(seconds, 'second')}"
    for seat, to in table.gifts.items():
        deed = {STOCK: "discards a card", seat: "trades a card"}.get(to) or f"gives {SEAT_NAMES[to]} a card"
        yield ("gift", seat, to), f"{SEAT_NAMES[seat]} {deed}"
    if table.race and not table.race.won and table.race.mover == before.seat:
        yield "race", "anyone may name a suit"
    if table.stage in _OPEN_TURNS:
        yield ("stage", table.stage), f"{SEAT_NAMES[table.turn]} {_OPEN_TURNS[table.stage]}"


def _coming_turns(rules: Rulebook, table: Table) -> tuple[int, ...]:
    """Return whose turns come next for two rounds, if nothing else upsets them."""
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

"""A learner sits a quiz: which of its notions belong to the rule, and what they say of each situation."""

from collections.abc import Iterator
from typing import NamedTuple

from mao.bots.learning.evidence import CALLED_RULE, DEALS, NEW_RULE, Mark, named
from mao.bots.learning.features import features_of
from mao.bots.learning.mind import TURNS, Mind, Topic
from mao.bots.learning.phrases.listening import NAMEABLE
from mao.bots.learning.phrases.patterns import GESTURE, Pattern, heard_as
from mao.bots.learning.questions import EVERYONE, NEXT, OTHERS, PLAYER, PREVIOUS, REVERSE, STEPS, YesOrNo
from mao.bots.learning.situation import Happening, Situation, situation_at
from mao.bots.learning.theory import Guess, Notion, Theory
from mao.core.calls import Call, CallKind
from mao.core.moves import DRAW, LOOK, PASS, PLAY
from mao.core.speech import Phrase
from mao.core.table import Duty, Fine, Laid, Offence, Table
from mao.rulebook import effects as e
from mao.trials.outcomes import ALLOWED, BANNED, NOTHING, Outcome, outcomes_of
from mao.trials.situation import DEALER, NAMES
from mao.trials.situation import Situation as Told

# A notion is worth staking a try on once it is this likely, and has come true this often.
CONVINCED = 0.8
BORNE_OUT = 3
_SEATS_ON = {PLAYER: (0,), NEXT: (1,), PREVIOUS: (-1,), OTHERS: (1, 2, 3), EVERYONE: (0, 1, 2, 3)}
_HAPPENINGS = {
    PLAY: Happening.PLAY,
    DRAW: Happening.DRAW,
    PASS: Happening.PASS,
    LOOK: Happening.OPENING,
}


class Belief(NamedTuple):
    topic: Topic
    notion: Notion


def beliefs_about(mind: Mind, rule: int) -> list[Belief]:
    """The notions that the calls have put down to a rule; or if they carry no numbers, that date from it."""
    evidence, found = mind.evidence, list[Belief]()
    called, arrivals = evidence.marked(CALLED_RULE), evidence.marked(NEW_RULE)
    for topic, theory in (mind.theories | _theories_of_deals(mind)).items():
        for notion in theory.notions:
            mask = notion[0].forecast(evidence)[0]
            for entry in mind.phrasebook.entries:
                mask = entry.missed if entry.pattern == topic else mask
            overlaps = {
                number: (mask & calls).bit_count() / calls.bit_count() for number, calls in called.items()
            }
            if called:
                belongs = overlaps.get(str(rule), 0) >= max(0.5, *overlaps.values())
            else:
                belongs = bool(arrivals.get(str(rule), 0) >> notion[0].since & 1)
            found += [Belief(topic, notion)] if belongs else []
    return found


def is_convinced(mind: Mind, rule: int) -> bool:
    guesses = [belief.notion[0] for belief in beliefs_about(mind, rule)]
    return bool(guesses) and all(
        guess.weight > CONVINCED and guess.forecast(mind.evidence)[0].bit_count() >= BORNE_OUT
        for guess in guesses
    )


def answer(beliefs: list[Belief], situation: Told, outcomes: tuple[Outcome, ...]) -> int:
    """The option that is nearest to what it expects."""
    expected = [*_expected(beliefs, situation)] or [NOTHING]
    words = {word for outcome in expected for word in heard_as(outcome.words)}

    def nearness(place: int) -> float:
        option = outcomes[place]
        offered = set(heard_as(option.words))
        return (
            len(words & offered) / len(words | offered)
            + any(option.kind == each.kind for each in expected) / 4
        )

    return max(range(len(outcomes)), key=nearness)


def _theories_of_deals(mind: Mind) -> dict[Topic, Theory]:
    """Who is dealt cards makes no difference to how a learner plays, so it only works that out when asked."""
    evidence = mind.evidence
    plays = evidence[Mark.MOVE] & evidence[Happening.PLAY]
    return {
        DEALS + deal: Theory().reconsidered(YesOrNo(mask, plays), evidence)
        for deal, mask in evidence.marked(DEALS).items()
    }


def _expected(beliefs: list[Belief], told: Told) -> Iterator[Outcome]:
    table, situation = _staged(told)
    features = features_of(situation)
    topics: dict[Topic, Guess] = {}
    for topic, notion in beliefs:
        applying = [guess for guess in notion if features.issuperset(guess.features)]
        if sum(guess.weight for guess in applying) > 0.5:
            topics[topic] = applying[0]
    if Mark.BAD_CARD in topics and told.usual:
        yield BANNED
    elif told.usual or Mark.MISFIT in topics:
        yield from ([] if told.usual else [ALLOWED])
        if any(isinstance(topic, str) and topic.startswith(DEALS) for topic in topics):
            topics.pop(Mark.COSTLY, None)
        effects = [
            each for topic, guess in topics.items() for each in _effects(topic, guess, situation, table)
        ]
        yield from outcomes_of(effects, situation.seat, table)


def _staged(told: Told) -> tuple[Table, Situation]:
    """The quiz's table, and its move as the learner would have seen it."""
    seat, seats = told.move.seat, list(range(len(NAMES)))
    table = Table(NAMES, 0, 1, DEALER, seats, [], [], laid=[Laid(told.opening)], turn=(seat + 1) % len(seats))
    for step in told.earlier:
        table.laid += [Laid(card, seat=step.seat) for card in step.cards if step.verb is PLAY]
        table.draws_in_a_row = 0 if step.verb is PLAY else table.draws_in_a_row + (step.verb is DRAW)
    table.suit = table.laid[-1].face.suit
    happening = _HAPPENINGS.get(told.move.verb, Happening.SPEECH)
    if happening is Happening.DRAW and told.debt:
        happening = Happening.PAYMENT
    card = told.move.cards[-1] if happening is Happening.PLAY else None
    return table, situation_at(table, happening, seat, told.hand_size, card)


def _effects(topic: Topic, guess: Guess, situation: Situation, table: Table) -> list[e.Effect]:
    seat = situation.seat
    if isinstance(topic, Pattern):
        phrase = Phrase.of(topic.filled(situation, NAMES).strip(GESTURE))
        return [Duty(table.seat_from(seat, on), (phrase,), topic.gesture) for on in _SEATS_ON[guess.outcome]]
    if topic == TURNS:
        if guess.outcome == REVERSE:
            return [e.Reverse(0)]
        steps = STEPS[guess.outcome]
        return [e.NextUp(0, steps - 1) if steps > 0 else e.NextUp(0, seat=table.seat_from(seat, steps))]
    if topic.startswith(DEALS):
        seats_on, cards = map(int, topic.removeprefix(DEALS).split())
        return [e.Deal(table.seat_from(seat, seats_on), cards)]
    others: dict[str, e.Effect] = {
        Mark.DEBT: e.Debt(table.turn, 2, more=False),
        Mark.COSTLY: Offence(seat, Call(CallKind.HOUSE_RULE), Fine()),
        **{named(thing.value): e.Ask(thing, 0) for thing in NAMEABLE},
    }
    return [others[topic]] if topic in others else []

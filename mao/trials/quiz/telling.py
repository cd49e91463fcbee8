"""A situation in words. Every question of a quiz tells the same things, so that none hints at its answer."""

import textwrap

from mao.core.cards import Card, shown
from mao.core.moves import Verb
from mao.core.text import counted, sanitised
from mao.match.narration import quoted
from mao.trials.bench import Bench
from mao.trials.outcomes import WIDTH
from mao.trials.situation import DEALER, NAMES, SENT_BACK, Situation, Step
from rules_dsl.words import FactName as F
from rules_dsl.words import Occasion

MOST_LINES = 8


def told(situation: Situation, number: int, bench: Bench) -> tuple[str, ...]:
    counts = ", ".join(f"{name} {cards}" for name, cards in zip(NAMES, situation.counts, strict=True))
    stock = f" In the stock: {situation.stock}." if bench.mentions(F.STOCK_SIZE, Occasion.RESHUFFLED) else ""
    from_the_deal = not stock and _dealt(situation) == {bench.game.settings.hand_size}
    paragraphs = [
        f"{NAMES[DEALER]} deals, and play goes {', '.join(NAMES)}. No other secret rule is in force.",
        _story(situation, from_the_deal=from_the_deal),
        f"Cards in hand now: {counts}.{stock}",
        _plight(situation),
        f"{_move(situation)} What does rule {number} make of that?",
    ]
    return tuple(line for each in paragraphs for line in textwrap.wrap(sanitised(each), WIDTH))


def pile_of(situation: Situation) -> tuple[tuple[Card, str], ...]:
    """The cards of the pile, each with who played it, and any that are being tried."""
    steps = [step for step in (*situation.earlier, situation.move) if step.laid]
    return (situation.opening, "pile"), *((card, NAMES[step.seat]) for step in steps for card in step.cards)


def _dealt(situation: Situation) -> set[int]:
    """The sizes of the hands when the story began."""
    sizes = list(situation.counts)
    for step in situation.earlier:
        drawn = len(step.cards) if step.verb is Verb.DRAW else int(step.fate == SENT_BACK)
        sizes[step.seat] += (len(step.cards) if step.laid else 0) - drawn
    return set(sizes)


def _story(situation: Situation, *, from_the_deal: bool) -> str:
    """A rule that counts cards needs hands that no deal would give, so its stories start later."""
    if situation.move.verb is Verb.LOOK:
        return ""
    steps = ", ".join(f"{NAMES[step.seat]} {_past(step)}" for step in situation.earlier)
    if from_the_deal:
        start = f"The first hand opened with {situation.opening}."
    else:
        start = f"Later in a hand, {situation.opening} was on top: count from it as from an opening card."
    return f"{start} Then {steps}." if steps else start


def _past(step: Step) -> str:
    match step.verb:
        case Verb.PLAY if step.fate == SENT_BACK:
            return f"was penalised for trying {shown(step.cards, '+')}"
        case Verb.PLAY if step.fate:
            return f"played {shown(step.cards, '+')} (a bad card)"
        case Verb.PLAY:
            naming = f" naming {' and '.join(step.named)}" if step.named else ""
            return f"played {shown(step.cards, '+')}{naming}{_saying(step)}"
        case Verb.DRAW:
            return f"drew {shown(step.cards)}"
        case Verb.PASS:
            return "passed"
    return f"said {quoted(step.words)}"


def _saying(step: Step) -> str:
    return f" saying {quoted(step.words)}" if step.words else ""


def _plight(situation: Situation) -> str:
    name = NAMES[situation.move.seat]
    sentences = [
        (f"It is {NAMES[situation.turn]}'s turn.", situation.move.verb is not Verb.LOOK),
        (f"{name} holds {shown(situation.hand)}.", True),
        (f"{name} owes {counted(situation.debt, 'card')}.", situation.debt),
        (f"{name} is about to be skipped.", situation.facing_skip),
        (f"Another rule has {name} say {' and '.join(map(quoted, situation.owes))}.", situation.owes),
        (f"Any die comes up {situation.roll}.", situation.roll),
    ]
    return " ".join(sentence for sentence, matters in sentences if matters)


def _move(situation: Situation) -> str:
    step = situation.move
    name = NAMES[step.seat]
    match step.verb:
        case Verb.PLAY:
            verb = "plays" if situation.usual else "tries"
            choice = f" If asked, {name} would name {' and '.join(step.named)}." if step.named else ""
            return f"{name} {verb} {shown(step.cards, '+')} on {situation.pile[-1]}{_saying(step)}.{choice}"
        case Verb.DRAW:
            if not step.cards:
                return f"{name} {'draws what is owed' if situation.debt else 'tries to draw'}."
            return f"{name} draws {shown(step.cards)}."
        case Verb.LOOK:
            return f"{name} turns up {step.cards[0]}, and the hand starts."
        case Verb.PASS:
            return f"{name} passes."
    return f"{name} says {quoted(step.words)}."

"""A situation in words. Every question tells the same things, so that none hints at what the rule is about."""

import textwrap

from mao.core.cards import shown
from mao.core.moves import Verb
from mao.core.text import counted, harmless
from mao.match.narration import quoted
from mao.trials.outcomes import WIDTH
from mao.trials.situation import DEALER, NAMES, SENT_BACK, Situation, Step

MOST_LINES = 8


def told(situation: Situation, number: int) -> tuple[str, ...]:
    counts = ", ".join(f"{name} {cards}" for name, cards in zip(NAMES, situation.counts, strict=True))
    paragraphs = [
        f"The first hand. {NAMES[DEALER]} deals, and play goes clockwise: {', '.join(NAMES)}.",
        _story(situation),
        f"Cards in hand now: {counts}. In the stock: {situation.stock}.",
        _plight(situation),
        f"{_move(situation)} What does rule {number} make of that?",
    ]
    return tuple(line for each in paragraphs for line in textwrap.wrap(harmless(each), WIDTH))


def _story(situation: Situation) -> str:
    if situation.move.verb is Verb.LOOK:
        return ""
    steps = ", ".join(f"{NAMES[step.seat]} {_past(step)}" for step in situation.earlier)
    return f"The opening card was {situation.opening}. " + (
        f"Then {steps}." if steps else "Nobody has moved."
    )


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

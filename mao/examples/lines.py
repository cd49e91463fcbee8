"""Three example plays, to show an author what their rule was taken to mean."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from mao.cards import shown
from mao.examples.bench import Bench
from mao.examples.outcomes import WIDTH, fitted, together
from mao.examples.situation import Situation
from mao.examples.stories import Storyteller
from mao.examples.trial import Trial
from mao.games import Game
from mao.moves import Verb
from mao.narration import quoted
from mao.text import counted, harmless
from rules_dsl import tree as t
from rules_dsl.printer import wording

_FEWEST_TRIALS, _MOST_TRIALS = 120, 700


def examples(game: Game, text: str) -> list[str]:
    """Two where the rule fires and a near miss, as far as it has them. Raises `RuleError`."""
    bench = Bench.in_the_open(game, text)
    lines = [*_by_custom(bench)]
    if len(lines) < 3:
        lines = [_line(bench, trial) for trial in _telling(bench)][: 3 - len(lines)] + lines
    return [fitted(harmless(line)) for line in lines[:3]]


def sample(storyteller: Storyteller, hits: int) -> list[Trial]:
    """Enough trials to choose from: more of them, where the rule is slow to fire."""
    trials: list[Trial] = []
    for trial in islice(storyteller.trials(), _MOST_TRIALS):
        trials.append(trial)
        hits -= bool(trial.seen)
        if hits <= 0 and len(trials) >= _FEWEST_TRIALS:
            break
    return trials


def likeness(one: Situation, other: Situation) -> int:
    """How near a miss is."""
    cards = [*zip(one.move.cards, other.move.cards, strict=False), (one.pile[-1], other.pile[-1])]
    return (
        4 * (one.move.verb is other.move.verb)
        + 3
        * ((one.usual, bool(one.debt), bool(one.owes)) == (other.usual, bool(other.debt), bool(other.owes)))
        + 3 * ((one.move.seat == one.turn) == (other.move.seat == other.turn))
        + sum(2 * (a.value == b.value) + (a.suit == b.suit) + (a.colour == b.colour) for a, b in cards)
        + (abs(one.hand_size - other.hand_size) < 2)
        + (abs(len(one.earlier) - len(other.earlier)) < 2)
    )


def _telling(bench: Bench) -> list[Trial]:
    """The shortest stories tell best; and the second should show something that the first doesn't."""
    trials = sample(Storyteller(bench, Random("examples")), hits=6)
    trials.sort(key=lambda trial: (not trial.situation.usual, len(trial.situation.earlier)))
    trials = [*{_line(bench, trial): trial for trial in trials}.values()]
    hits = [trial for trial in trials if trial.seen] or [trial for trial in trials if trial.outcomes]
    if not hits:
        return trials[:3]
    first, *others = hits
    kinds = [outcome.kind for outcome in first.seen]
    others.sort(key=lambda each: ([one.kind for one in each.seen] == kinds, each.seen == first.seen))
    misses = [trial for trial in trials if not trial.seen and trial not in hits]
    misses.sort(key=lambda trial: -likeness(first.situation, trial.situation))
    return [first, *others[:1], *misses, *others[1:]][:3]


def _line(bench: Bench, trial: Trial) -> str:
    outcome = together(trial.seen).words
    if not trial.seen and not trial.situation.usual:
        outcome = "still not allowed"
    if trial.seen and bench.parts(t.Roll):
        outcome = f"by chance, {outcome}"
    setting = fitted(_setting(bench, trial.situation), max(WIDTH - len(outcome) - 2, WIDTH // 2))
    return f"{setting[0].upper()}{setting[1:]}: {outcome}"


def _setting(bench: Bench, situation: Situation) -> str:
    """The move, with as much of its background as this rule could care about."""
    step = situation.move
    looks_back = bench.mentions("streak", "opening", "turns", "moves since") or bench.parts(
        t.Back, t.Streak, t.Memory, t.LastToPlay
    )
    story = [
        shown(each.cards, "+") if each.verb is Verb.PLAY else _deed(each.verb) for each in situation.earlier
    ]
    holding = bench.mentions("in hand") or bench.parts(t.Holds)
    counts = bench.mentions("hand size", "changes size") or bench.parts(t.NotLast)
    parts = [
        (f"after {' '.join(story)}", looks_back and story),
        (f"owing {counted(situation.debt, 'card')}", situation.debt),
        ("facing a skip", situation.facing_skip),
        (f"owing {' and '.join(map(quoted, situation.owes))}", situation.owes),
        (_move(bench, situation, brief=bool(looks_back and story)), True),
        ("out of turn", step.seat != situation.turn),
        ("a bad card", not situation.usual and bench.mentions("penalised")),
        (f"naming {' and '.join(step.named)}", step.named),
        (f"saying {quoted(step.words)}", step.words and step.verb is not Verb.SAY),
        (f"leaving {counted(situation.hand_size, 'card')}", counts and step.verb is Verb.PLAY),
        (f"from {shown(situation.hand)}", holding),
        (f"{situation.stock} in the stock", bench.mentions("stock")),
    ]
    return ", ".join(part for part, matters in parts if matters)


def _deed(verb: Verb) -> str:
    return "(talk)" if verb is Verb.SAY else f"({verb})"


def _move(bench: Bench, situation: Situation, *, brief: bool) -> str:
    _, verb, cards, words, _ = situation.move
    match verb:
        case Verb.PLAY:
            return shown(cards, "+") + ("" if brief else f" on {situation.pile[-1]}")
        case Verb.DRAW:
            return f"drawing {shown(cards)}" if cards else "drawing"
        case Verb.LOOK:
            return f"a hand opens with {cards[0]}"
        case Verb.SAY:
            about_cards = bench.parts(t.Fact) and not situation.owes
            return f"saying {quoted(words)}" + (f" over {situation.pile[-1]}" if about_cards else "")
    return "passing"


def _by_custom(bench: Bench) -> Iterator[str]:
    """Sentences that no move can show, since they are about how the table conducts itself."""
    for sentence in bench.parts(t.Sentence):
        match sentence:
            case t.Honour(words, price):
                cards = wording(price.cards or t.Number(len(price.calls) or 1))
                yield f"Bo breaks {wording(words)}"[: WIDTH - 26] + ": you type 'call Bo'"
                yield f"You call Bo: Bo takes {cards} penalty card{'s' * (cards != '1')}, on your word alone"
                yield "Bo breaks it and you don't call: nothing happens"
            case t.PointOfOrder(endings):
                yield 'Saying "point of order": cards go down, and the clock stops'
                yield f"Saying {wording(endings[0])} after that: play goes on"
            case t.FreeSpeech():
                yield "Saying anything at all in a Point of Order: no penalty"
            case t.Catchword(phrase):
                yield f"Saying {wording(phrase)} after an uncalled slip: the offender pays"

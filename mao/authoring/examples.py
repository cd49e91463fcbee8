"""Three example plays, to show an author what their rule was taken to mean."""

from collections.abc import Iterator
from itertools import pairwise
from random import Random

from mao.core.cards import shown
from mao.core.moves import Verb
from mao.core.names import STAND_INS
from mao.core.table import Stage
from mao.core.text import counted, sanitised
from mao.games import Game
from mao.match.narration import quoted
from mao.trials.bench import HAND_SIZES, HAND_VALUES, SEATS, Bench
from mao.trials.outcomes import NOTHING, WIDTH, fitted
from mao.trials.sampling import likeness, sample
from mao.trials.situation import Situation, Step
from mao.trials.stories import Storyteller
from mao.trials.trial import Trial
from rules_dsl import tree as t
from rules_dsl.printer import wording
from rules_dsl.words import FactName as F
from rules_dsl.words import Manner, Occasion

_ABOUT_THE_PAST = (
    *(F.STREAK, F.SUIT_STREAK, F.RANK_STREAK, F.COLOUR_STREAK, F.OPENING_CARD, F.TURNS, F.IDLE_MOVES),
    *(F.JUST_DRAWN, F.DRAW_STREAK, Occasion.GETS_AWAY, Manner.AFTER_DRAWING),
)


# Two lines of the smallest screen.
LONGEST = 2 * WIDTH - 12


def introduction(seats: int = SEATS) -> str:
    return f"With no other secret rule, and play going {', '.join(STAND_INS[:seats])}:"


def examples(game: Game, text: str, seats: int = SEATS) -> list[str]:
    """Two where the rule fires and a near miss, as far as it has them. Raises `RuleError`."""
    bench = Bench.in_the_open(game, text, seats).with_props()
    lines = [*_by_custom(bench)]
    if len(lines) < 3:
        lines = [_line(bench, trial) for trial in _telling(bench)][: 3 - len(lines)] + lines
    return [fitted(sanitised(line), LONGEST) for line in lines[:3]]


def _telling(bench: Bench) -> list[Trial]:
    """The shortest stories tell best; and the second should show something that the first doesn't."""
    trials = sample(
        Storyteller(bench, Random("examples"), names=STAND_INS[: bench.seats], by_name=True), hits=6
    )
    trials.sort(key=lambda trial: _obscurity(bench, trial))
    trials = [*{_line(bench, trial): trial for trial in trials}.values()]
    hits = [trial for trial in trials if trial.seen] or [trial for trial in trials if trial.outcomes]
    if not hits:
        return trials[:3]
    first, *others = hits
    kinds = [outcome.kind for outcome in first.seen]
    others.sort(key=lambda each: ([one.kind for one in each.seen] == kinds, each.seen == first.seen))
    misses = [trial for trial in trials if not trial.seen and all(trial is not hit for hit in hits)]
    misses.sort(key=lambda trial: _distance(bench, first.situation, trial.situation))
    return [first, *others[:1], *misses, *others[1:]][:3]


def _distance(bench: Bench, hit: Situation, miss: Situation) -> int:
    cards_apart = abs(hit.hand_size - miss.hand_size) * _counts_the_hand(bench)
    return 3 * cards_apart + abs(len(hit.earlier) - len(miss.earlier)) - likeness(hit, miss)


def _obscurity(bench: Bench, trial: Trial) -> tuple[bool, bool, bool, int]:
    """A card on its twin shows little: it might be either that matters."""
    situation = trial.situation
    twins = situation.pile[-1] in situation.move.cards
    return not situation.usual, len(_line(bench, trial)) > WIDTH, twins, len(situation.earlier)


def _counts_the_hand(bench: Bench) -> bool:
    return bench.mentions(*HAND_SIZES) or bool(bench.parts(t.NotLast))


def _line(bench: Bench, trial: Trial) -> str:
    # Where the setting shows what was named or said, it goes without saying that it could be.
    obvious = ("name", "may") if trial.situation.move.words else ("name",)
    told = [each for each in trial.seen if each.kind not in obvious] or trial.seen
    outcome = _joined([each.words for each in told or [NOTHING]])
    if not (trial.seen or trial.situation.usual or bench.mentions(Occasion.PENALISED)):
        outcome = "still not allowed"
    if trial.seen and bench.parts(t.Roll):
        outcome = f"by chance, {outcome}"
    setting = fitted(_setting(bench, trial.situation), WIDTH)
    # Whose turn comes next is told once, and last.
    sequel = "" if told and told[-1].kind in ("again", "next") else f" {_sequel(trial)}"
    return fitted(f"{setting[0].upper()}{setting[1:]}: {outcome}.", LONGEST - len(sequel)) + sequel


def _joined(outcomes: list[str]) -> str:
    """`Cy draws 2 cards, and is skipped`."""
    words = outcomes[0]
    for last, this in pairwise(outcomes):
        who, _, rest = this.partition(" ")
        alone = who in STAND_INS and not any(
            each.startswith((f"{who} and", f"{who},")) for each in (last, this)
        )
        words += f", and {rest}" if alone and last.startswith(f"{who} ") else f"; {this}"
    return words


def _sequel(trial: Trial) -> str:
    table, situation = trial.after, trial.situation
    if table.stage is Stage.OVER:
        return "Nobody wins." if table.winner is None else f"{table.names[table.winner]} wins."
    name = table.names[table.turn]
    if table.turn != situation.turn or situation.move.verb is Verb.LOOK:
        return f"{name} plays next."
    return f"It is still {name}'s turn." if table.turns == trial.before.turns else f"{name} plays again."


def _setting(bench: Bench, situation: Situation) -> str:
    """The move, with as much of its background as this rule could care about."""
    step = situation.move
    looks_back = bench.mentions(*_ABOUT_THE_PAST) or bench.parts(t.Back, t.Streak, t.Memory, t.LastToPlay)
    story = [*map(_briefly, situation.earlier)]
    if story and (bench.parts(t.Back) or bench.mentions(F.OPENING_CARD)):
        story.insert(0, str(situation.opening))
    top_is_told = looks_back and situation.earlier and situation.earlier[-1].laid
    holding = bench.mentions(*HAND_VALUES, F.CAN_PLAY) or bench.parts(t.Holds, t.HoldsLike)
    # Phrases to be put in order are all there in what is said.
    owes = situation.owes if step.verb is Verb.PLAY or len(situation.owes) == 1 else ()
    parts = [
        (f"after {' '.join(story)}", looks_back and story),
        (f"owing {counted(situation.debt, 'card')}", situation.debt),
        ("facing a skip", situation.facing_skip),
        (f"owing {' and '.join(map(quoted, owes))}", owes),
        (_move(bench, situation, excerpt=bool(top_is_told)), True),
        ("out of turn", step.seat != situation.turn),
        ("a bad card", not situation.usual and bench.mentions(Occasion.PENALISED)),
        (f"naming {' and '.join(step.named)}", step.named),
        (f"saying {quoted(step.words)}", step.words and step.verb is not Verb.SAY),
        (
            f"leaving {counted(situation.hand_size, 'card')}",
            _counts_the_hand(bench) and step.verb is Verb.PLAY,
        ),
        (f"from {shown(situation.hand)}", holding),
        (f"{situation.stock} in the stock", bench.mentions(F.STOCK_SIZE) or not situation.stock),
    ]
    return ", ".join(part for part, matters in parts if matters)


def _briefly(step: Step) -> str:
    if step.verb is Verb.PLAY:
        cards = shown(step.cards, "+")
        return f"(bad {cards})" if step.fate else cards + "".join(f" ({each})" for each in step.named)
    return quoted(step.words) if step.verb is Verb.SAY else f"({step.verb})"


def _move(bench: Bench, situation: Situation, *, excerpt: bool) -> str:
    seat, verb, cards, words, *_ = situation.move
    name = STAND_INS[seat]
    match verb:
        case Verb.PLAY:
            return f"{name} plays {shown(cards, '+')}" + ("" if excerpt else f" on {situation.pile[-1]}")
        case Verb.DRAW:
            return f"{name} draws {shown(cards)}".strip()
        case Verb.LOOK:
            return f"{name} deals, and turns up {cards[0]}"
        case Verb.SAY:
            if len(situation.owes) == 1:
                return f"{name} speaks"
            about_cards = bench.parts(t.Fact) and not situation.owes
            return f"{name} says {quoted(words)}" + (f" over {situation.pile[-1]}" if about_cards else "")
    return f"{name} passes"


def _by_custom(bench: Bench) -> Iterator[str]:
    """Sentences that no move can show, since they are about how the table conducts itself."""
    for sentence in bench.sentences:
        match sentence:
            case t.Honour(words, price):
                cards = wording(price.cards or t.Number(len(price.calls) or 1))
                yield f"Bo breaks {wording(words)}"[: LONGEST - 26] + ": you type 'call Bo'"
                yield f"You call Bo: Bo takes {cards} penalty card{'' if cards == '1' else 's'}, on your word alone"
                yield "Bo breaks it and you don't call: nothing happens"
            case t.PointOfOrder(endings):
                yield 'Saying "point of order": cards go down, and the clock stops'
                yield f"Saying {wording(endings[0])} after that: play goes on"
            case t.FreeSpeech():
                yield "Saying anything at all in a Point of Order: no penalty"
            case t.Catchword(phrase):
                yield f"Saying {wording(phrase)} after an uncalled slip: the offender pays"

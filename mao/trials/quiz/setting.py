"""Sets a quiz from one rule and the open ones. No other secret rule is ever looked at."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import comb
from random import Random
from typing import NamedTuple

from mao.core.cards import Card
from mao.core.moves import Verb
from mao.core.text import sanitised
from mao.games import Game
from mao.referee import Referee
from mao.referee.talk.choices import choice_words, options
from mao.rulebook import Rulebook
from mao.trials.bench import SPEAKING, Bench
from mao.trials.outcomes import ALLOWED, BANNED, NOTHING, WIDTH, Outcome, together
from mao.trials.quiz.decoys import any_words, decoys
from mao.trials.quiz.telling import MOST_LINES, pile_of, told
from mao.trials.sampling import likeness, sample
from mao.trials.situation import Situation
from mao.trials.stories import Storyteller
from mao.trials.trial import Trial, chosen, try_out
from rules_dsl import read_back
from rules_dsl import tree as t
from rules_dsl.printer import wording

QUESTIONS = 6
OPTIONS = 6
# How many questions the rule touches. Someone who knows what it does, but not when, has 56 ways to guess.
_TOUCHED = (2, 3, 4, 5)
# With more outcomes than this, they can't all be on offer in every question.
_FEW = 3
_MOST_TRIALS = 2500
# Any ordinary play is allowed, and that is no doing of the rule's.
_BY_THIS_RULE = {
    ALLOWED: "it is allowed, though it usually wouldn't be",
    BANNED: "it is not allowed, though it usually would be",
}


class Question(NamedTuple):
    text: tuple[str, ...]
    options: tuple[str, ...]
    answer: int
    # The same as plain data, for bots. There is an outcome for each option.
    situation: Situation
    outcomes: tuple[Outcome, ...]

    @property
    def cards(self) -> tuple[tuple[Card, str], ...]:
        return pile_of(self.situation)


class Quiz(NamedTuple):
    number: int
    questions: tuple[Question, ...]

    def passed(self, answers: Sequence[int]) -> bool:
        return list(answers) == [question.answer for question in self.questions]


class _Case(NamedTuple):
    bench: Bench
    trial: Trial


def make_quiz(rules: Rulebook, number: int, seed: str) -> Quiz | None:
    """None if there is no such added rule, or no move at which it could be seen to act."""
    text = next((file.text for file in rules.added if file.number == number), None)
    if text is None:
        return None
    chance = Random(f"quiz {seed}")
    cases = _cases(rules.game, text, number, chance)
    hits = [case for case in cases if case.trial.seen]
    asked = _choose(hits, [case for case in cases if _is_a_clear_miss(case)], chance)
    if len(asked) < QUESTIONS or not asked[0].trial.seen:
        return None
    wrong = decoys(asked[0].trial.seen, chance)
    truths = [*dict.fromkeys(together(case.trial.seen) for case in hits)]
    chance.shuffle(asked)
    return Quiz(number, tuple(_question(case, number, truths, wrong, chance) for case in asked))


def _cases(game: Game, text: str, number: int, chance: Random) -> list[_Case]:
    """Different situations that can be told in full, the shorter ones mostly first."""
    small_talk, cases = any_words("phrases", 4, chance), dict[object, _Case]()
    whole = Bench.in_the_open(game, text).with_props()
    on_honour = len(whole.parts(t.Honour)) == len(whole.sentences)
    benches = [] if on_honour else [*_with_dice_cast(whole)]
    for roll, bench in benches:
        storyteller = Storyteller(bench, chance, small_talk=small_talk)
        for trial in sample(storyteller, hits=4 * QUESTIONS, most=_MOST_TRIALS // len(benches) ** 2):
            situation = _with_choices(bench, trial)._replace(roll=roll)
            # Only one of the same move on the same card, after as many others.
            key = situation.move[1:4], situation.pile[-1], len(situation.earlier), roll
            cases[key] = _Case(bench, trial._replace(situation=situation))
    ranked = sorted(cases.values(), key=lambda case: len(case.trial.situation.earlier) + 8 * chance.random())
    return [case for case in ranked if len(told(case.trial.situation, number, case.bench)) <= MOST_LINES]


def _with_dice_cast(bench: Bench) -> Iterator[tuple[int, Bench]]:
    """Nobody can foretell a roll, so a question says how it comes up."""
    rolls = bench.parts(t.Roll)
    if not rolls:
        yield 0, bench
        return
    sides = min(roll.sides.amount if isinstance(roll.sides, t.Number) else 2 for roll in rolls)
    mentioned = [number.amount for number in bench.parts(t.Number) if 0 < number.amount <= sides]
    for face in [*dict.fromkeys([1, *mentioned, sides or 1])][:4]:
        text = read_back(bench.rules)
        for roll in sorted(map(wording, rolls), key=len, reverse=True):
            text = text.replace(roll, f"({face})")
        yield face, Bench(bench.game, text)


def _with_choices(bench: Bench, trial: Trial) -> Situation:
    """If only the plays that call for a choice came with one, that would be the answer."""
    situation, step = trial.situation, trial.situation.move
    if step.named or step.verb is not Verb.PLAY:
        return situation
    judging = Referee(bench.before, trial.before).judging
    named = [
        choice_words(
            judging, step.seat, thing, chosen(trial.before, step, thing, options(judging, step.seat, thing))
        )
        for thing in dict.fromkeys(each.thing for each in bench.parts(t.Choose))
    ]
    return situation._replace(move=step._replace(named=tuple(named)))


def _is_a_clear_miss(case: _Case) -> bool:
    """A rule may allow words only once they are said. Of a player who didn't try, "may say" is then true too."""
    bench, trial = case
    step = trial.situation.move
    listens = bench.parts(t.Says) or bench.mentions(*SPEAKING)
    permits = any(each.optional for each in bench.parts(t.Say))
    if trial.seen or not (listens and permits):
        return not trial.seen
    heard = bench.heard(trial.before, step.seat)
    return step.words in heard if heard else bool(step.words)


def _choose(hits: list[_Case], misses: list[_Case], chance: Random) -> list[_Case]:
    """The hits come first. They take turns by what they do, so that every part of the rule is asked about."""
    touched = chance.choices(_TOUCHED, [comb(QUESTIONS, each) for each in _TOUCHED])[0]
    sorts: dict[tuple[str, ...], list[_Case]] = {}
    for case in sorted(hits, key=lambda case: len(together(case.trial.seen).words) > WIDTH):
        sorts.setdefault(tuple(outcome.kind for outcome in case.trial.seen), []).append(case)
    turns = sorted(
        ((place, case) for sort in sorts.values() for place, case in enumerate(sort)),
        key=lambda each: each[0],
    )
    fair = (case for _, case in turns if _is_knowable(case, chance))
    asked = [case for _, case in zip(range(max(touched, QUESTIONS - len(misses))), fair, strict=False)]
    models = [case.trial.situation for case in asked]
    ways: list[object] = []
    while models and misses and len(asked) < QUESTIONS:
        model = chance.choice(models)

        def merit(case: _Case, model: Situation = model) -> float:
            """Each miss should miss in a new way, or half of the rule would be enough to pass."""
            other = case.trial.situation
            return likeness(model, other) + 3 * chance.random() - 5 * (_difference(model, other) in ways)

        near = max(misses, key=merit)
        ways.append(_difference(model, near.trial.situation))
        misses = [case for case in misses if case is not near]
        asked += [near] if _is_knowable(near, chance) else []
    return asked


def _difference(one: Situation, other: Situation) -> object:
    cards = zip(one.move.cards, other.move.cards, strict=False)
    return [(mine.value != theirs.value, mine.colour != theirs.colour) for mine, theirs in cards]


def _is_knowable(case: _Case, chance: Random) -> bool:
    """The answer must be the same whatever the cards that the question doesn't show."""
    bench, trial = case
    situation = trial.situation
    step = situation.move
    in_sight = len(step.cards) if step.verb in (Verb.DRAW, Verb.LOOK) else 0
    for _ in range(8):
        table = trial.before.copy()
        others = [hand for seat, hand in enumerate(table.hands) if seat != step.seat]
        hidden = max(len(table.stock) - in_sight, 0)
        cards = [*table.stock[:hidden], *(card for hand in others for card in hand)]
        chance.shuffle(cards)
        for hand in others:
            hand[:] = [cards.pop() for _ in hand]
        table.stock[:hidden] = cards
        if try_out(bench, table, situation).seen != trial.seen:
            return False
    return True


def _question(
    case: _Case, number: int, truths: list[Outcome], wrong: list[Outcome], chance: Random
) -> Question:
    """A near miss offers all that a hit does, so the options don't tell them apart."""
    truth = together(case.trial.seen)
    if len(truths) > _FEW:
        tempting = truth if case.trial.seen else _if_it_applied(case) or chance.choice(truths)
        truths = [tempting, *chance.sample([each for each in truths if each != tempting], _FEW - 1)]
    offered: dict[str, Outcome] = {}
    for outcome in (NOTHING, truth, *truths, *wrong):
        if len(offered) < OPTIONS and (outcome is truth or not _is_true_anyway(outcome, case.trial)):
            offered.setdefault(_option(outcome), outcome)
    nothing, *rest = offered
    lines = (*sorted(rest), nothing)
    situation = case.trial.situation
    outcomes = tuple(offered[line] for line in lines)
    return Question(
        told(situation, number, case.bench), lines, lines.index(_option(truth)), situation, outcomes
    )


def _is_true_anyway(outcome: Outcome, trial: Trial) -> bool:
    """A wrong option must be plainly wrong: not owed under another rule, nor the same turn put another way."""
    same_turn = "skipped" in outcome.words and any(each.kind == "next" for each in trial.seen)
    return same_turn or outcome.phrase in trial.situation.owes


def _option(outcome: Outcome) -> str:
    words = _BY_THIS_RULE.get(outcome, outcome.words)
    return sanitised(words[0].upper() + words[1:])


def _if_it_applied(case: _Case) -> Outcome | None:
    """What the rule would call for here, if any card would do."""
    rules = [replace(rule, sentences=tuple(map(_loosened, rule.sentences))) for rule in case.bench.rules]
    seen = try_out(Bench(case.bench.game, read_back(rules)), case.trial.before, case.trial.situation).seen
    return together(seen) if seen else None


def _loosened(sentence: t.Sentence) -> t.Sentence:
    if isinstance(sentence, t.When) and not any(isinstance(each, t.Store) for each in sentence.effects[-1:]):
        return replace(
            sentence, trigger=replace(sentence.trigger, cards=t.ANY_CARD, on=t.ANY_CARD), test=None
        )
    return replace(sentence, cards=t.ANY_CARD, test=None) if isinstance(sentence, t.CountsAs) else sentence

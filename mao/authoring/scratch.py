"""A table on which an author can try their rule before sealing it."""

from random import Random

from mao.core.cards import shown
from mao.core.events import Began, Dealt, Drew, Event, Passed, Played, Remark, Said
from mao.core.moves import Move, Verb, written
from mao.core.text import counted
from mao.games import Game
from mao.match import Match
from mao.match.narration import quoted
from mao.referee import Referee
from mao.trials.bench import Bench
from mao.trials.sampling import sample
from mao.trials.situation import DEALER, NAMES, Situation, Step
from mao.trials.stories import Storyteller
from mao.trials.trial import Trial

SEATS = 3


def scratch_table(game: Game, text: str, seed: int) -> Match:
    """A hand under way, one move short of the rule coming up. Raises `RuleError`."""
    bench = Bench.in_the_open(game, text)
    trials = sample(Storyteller(bench, Random(f"scratch {seed}"), names=NAMES[:SEATS]), hits=10)
    trial = min(trials, key=_awkwardness)
    match = Match(bench.game, NAMES[:SEATS], seed=seed)
    match.add_rule(text)
    situation = trial.situation
    opens = situation.move.verb is Verb.LOOK
    match.referee = Referee(match.rules, trial.after if opens else trial.before)
    match.log = [Dealt(1, DEALER, tuple(range(SEATS)), situation.counts[DEALER])]
    if opens:
        match.log += trial.events[1:]
    else:
        match.log += [Began(situation.opening, 1), *map(_event, situation.earlier), *_prompts(trial)]
    return match


def _awkwardness(trial: Trial) -> tuple[bool, bool, bool, int]:
    """Best is a rule that fires at once, with cards enough to go on playing."""
    situation = trial.situation
    return not trial.seen, not trial.outcomes, min(situation.counts) < 3, len(situation.earlier)


def _event(step: Step) -> Event:
    match step.verb:
        case Verb.PLAY:
            return Played(
                step.seat, step.cards, ", ".join(filter(None, (*step.named, step.words))), step.laid
            )
        case Verb.DRAW:
            return Drew(step.seat, len(step.cards), "")
        case Verb.PASS:
            return Passed(step.seat, "")
    return Said(step.seat, step.words)


def _prompts(trial: Trial) -> list[Remark]:
    """The author knows the rule, so there is no reason to hide whose turn it is."""
    situation = trial.situation
    name = NAMES[situation.move.seat]
    owes = situation.owes if situation.move.verb is Verb.SAY else ()
    prompts = {
        f"It is {NAMES[situation.turn]}'s turn.": True,
        f"Another rule has left {name} owing {counted(situation.debt, 'card')}.": situation.debt,
        f"Another rule has left {name} facing a skip.": situation.facing_skip,
        f"Another rule has left {name} owing {' and '.join(map(quoted, owes))}.": owes,
        f"{name} holds {shown(situation.hand)}. Try: {_suggestion(situation)}": trial.outcomes,
    }
    return [Remark(prompt) for prompt, matters in prompts.items() if matters]


def _suggestion(situation: Situation) -> str:
    _, verb, cards, words, *_ = situation.move
    return written(Move(verb, cards, words), NAMES)

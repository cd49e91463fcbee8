"""What an author has typed: how it is read, what they are told as they type, and which reading they meant."""

from collections.abc import Sequence
from functools import partial

from mao.evening.prompts import Busy, Choose, Feedback, Flow, Option, Tone, back
from mao.evening.read_back import sentences
from mao.evening.rows import Pictured
from mao.games import Game
from rules_dsl import RuleError, drafts
from rules_dsl.drafts.draft import without_blanks
from rules_dsl.reading import Reading, read_draft
from rules_dsl.tree import Rule

EXAMPLES = ("If you play a 4, say mind the gap", "Sixes reverse the direction", "No club on a heart")


def read_typed(game: Game, heard: Sequence[str], players: Sequence[str], text: str) -> Reading:
    """Read a text with what the whole table knows: the phrases and *gestures* that it has heard, and its names."""
    phrases = [each for each in heard if not each.startswith("*")]
    gestures = [each.strip("*") for each in heard if each.startswith("*")]
    return read_draft(text, kinds=game.kinds, phrases=phrases, gestures=gestures, players=players)


def feedback_on(reading: Reading, text: str) -> Feedback:
    """Say what has been understood so far, and mark the words that have not."""
    if not text.strip():
        return Feedback(Tone.PLAIN, ["Put it in your own words. For example:"], {it: it for it in EXAMPLES})
    understood = [f"  {line}" for line in sentences(reading.rule)]
    if reading.complete:
        return Feedback(Tone.PLAIN, ["The referee reads it as:", *understood])
    if reading.leftovers:
        news = "The marked words aren't understood. Reword them, or go on and finish it by picking."
    elif reading.rivals:
        news = "That can be read in more than one way. Go on, and you will be asked which."
    else:
        news = "Go on to check it, and to fill in what is missing."
    marks = [range(start, end) for start, end, _ in reading.leftovers]
    return Feedback(Tone.BAD if marks else Tone.PLAIN, [reading.advice or news, *understood], marks=marks)


def marked(reading: Reading, text: str) -> str:
    """Return a text on one line, with the words that are in no part of its rule between marks."""
    for start, end, words in reversed(reading.leftovers):
        text = f"{text[:start]}«{words}»{text[end:]}"
    return " ".join(text.split())


def which_reading(game: Game, reading: Reading, seats: int) -> Flow[Rule | None]:
    """Ask which of several readings was meant, with a play on which they differ. Returns None for none of them."""
    rules = [reading.rule, *reading.rivals]
    if not reading.rivals:
        return reading.rule
    about, outcomes = yield from Busy("Comparing the readings…", partial(_difference, game, rules, seats))
    labels = ["\n".join([*sentences(rule), *outcomes[place : place + 1]]) for place, rule in enumerate(rules)]
    options = [*map(Option, labels, rules), back("None of these")]
    return (yield from Choose[Rule | None]("Which do you mean?", about, options))


def _difference(game: Game, rules: Sequence[Rule], seats: int) -> tuple[list[str], list[str]]:
    """Find a play that tells the first two readings apart. Returns its lines, and what each makes of it."""
    from mao.trials.describe import describe_move, describe_outcome, pile_of
    from mao.trials.sameness import compare

    try:
        first, second = (drafts.plain_form(without_blanks(rule)) for rule in rules[:2])
        example = compare(game, first, second, seats, effort=0.3).example
    except RuleError:
        example = None
    if not example:
        return [], []
    _, one, other = example
    play = Pictured(f"They differ here: {describe_move(other)}.", pile_of(example))
    return [play], [f"(Here, {describe_outcome(*pair)}.)" for pair in ((one, other), (other, one))]

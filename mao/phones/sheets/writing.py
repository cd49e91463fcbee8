"""What is written on a phone: a secret rule, and notes."""

from collections.abc import Mapping
from functools import cache, partial
from textwrap import indent

from mao.authoring.review import review
from mao.evening.notebook import Notebook
from mao.evening.prompts import Busy, Choose, Flow, WriteRule, agree
from mao.evening.sealing import EXAMPLES, an_offer, without_doubts
from mao.games import Game
from mao.phones.sheets.layout import Mood, Reading, Write
from rules_dsl import RuleError, parse, read_back
from rules_dsl.editing.templates import TEMPLATES

_OTHER_WAYS = ("More examples", "Let the referee offer three", "Add no rule")
_MORE_EXAMPLES, _OFFERS, _NO_RULE = range(len(_OTHER_WAYS))


def write_a_rule(prompt: WriteRule) -> Flow[str | None]:
    game, text, suggest = prompt.game, prompt.start, cache(prompt.suggest)
    complaints = {text: prompt.complaint}
    read = partial(_read_back, game, complaints)
    title, about = f"{prompt.name}, add a secret rule", ["It will be in force from the next hand."]
    hint = "Put it in your own words"
    field = Write(title, about, text, hint, "Test it", _OTHER_WAYS, read, many_lines=True, slow=True)
    while True:
        text, way = yield field._replace(start=text)
        if way == _NO_RULE:
            if (yield from agree("Add no rule?", "Add none", "Go on writing")):
                return None
        elif way == _MORE_EXAMPLES:
            text = (yield from _example()) or text
        elif way == _OFFERS:
            text = (yield from an_offer(suggest, "You can change it before it is sealed.", "Back")) or text
        elif (yield Busy("Reading it…", partial(read, text))).mood is Mood.GOOD and (
            meant := (yield from without_doubts(game, text))
        ):
            draft = yield Busy("Bots are play-testing it…", partial(review, game, meant, prompt.seats))
            text = meant
            if not draft.fair:
                complaints[text] = f"Turned down. {draft.reason}"
            elif (yield from agree("The referee reads it back", "Seal it", "Change it", draft.lines)):
                return text


def _read_back(game: Game, complaints: Mapping[str, str], text: str) -> Reading:
    """`complaints` says why each text that has been tested was turned down."""
    if complaint := complaints.get(text):
        return Reading(Mood.BAD, [complaint])
    if not text.strip():
        return Reading(Mood.PLAIN, ["Or tap an example, and change it:"], {each: each for each in EXAMPLES})
    try:
        plain = read_back(parse(text, kinds=game.kinds))
    except RuleError as error:
        lines = text.split("\n")
        mended = {
            each: "\n".join([*lines[: error.line - 1], each, *lines[error.line :]]) for each in error.offers
        }
        fix = [line for line in error.fix.split("\n") if line.strip() not in mended]
        return Reading(Mood.BAD, [error.problem, *fix], mended)
    if not plain:
        return Reading(Mood.BAD, ["That is only a comment."])
    return Reading(Mood.GOOD, ["✓ The referee reads it as:", indent(plain, "  ")])


def _example() -> Flow[str | None]:
    chosen = yield Choose(
        "What kind of rule?", [], [*(each.title for each in TEMPLATES), "Back"], len(TEMPLATES)
    )
    if chosen == len(TEMPLATES):
        return None
    return TEMPLATES[chosen].fill([blank.example for blank in TEMPLATES[chosen].blanks])


def notebook(book: Notebook, wanted: str) -> Flow[None]:
    def read(typed: str) -> Reading:
        return Reading(lines=book.lines(typed))

    about = ["✗ was penalised, and ✓ was not. Type a card or a call to look it up, or a note to keep."]
    field = Write("Your notebook", about, wanted, "7h, or a note", "Keep", ["Close"], read)
    while (written := (yield field)).option is None:
        if note := " ".join(written.text.removeprefix("+").split()):
            book.add(note)
        field = field._replace(start="")

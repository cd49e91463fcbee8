"""Rules with blanks to fill in, for a winner who would rather not start from an empty line."""

import re
from collections.abc import Sequence
from typing import NamedTuple

_BLANK = re.compile(r'(?P<quote>"?)<(?P<name>[a-z ]+)>')
_WRAPPED = re.compile(r'^["“”*]([^"“”*]*)["“”*]?$')
_ARTICLE = re.compile(r"(?i)(an?|the|any|anything)\b")


class Blank(NamedTuple):
    name: str
    question: str
    example: str


class Template(NamedTuple):
    title: str
    text: str
    blanks: tuple[Blank, ...]

    def fill(self, answers: Sequence[str]) -> str:
        """The rule's text, given an answer for each blank in order. A blank with no answer yet stays."""
        given = {blank.name: answer.strip() for blank, answer in zip(self.blanks, answers, strict=False)}

        def filled(found: re.Match[str]) -> str:
            answer = given.get(found["name"])
            if not answer:
                return found[0]
            if found["quote"]:  # the template has its own quotes, and its own word for a gesture
                return '"' + re.sub('["“”]', "'", _WRAPPED.sub(r"\1", answer))
            if found["name"].endswith("card") and not _ARTICLE.match(answer):
                return f"{'an' if answer[0] in 'aeoAEO8' else 'a'} {answer}"
            return answer

        return _BLANK.sub(filled, self.text)


def _card(example: str, question: str = "Which card, or kind of card?") -> Blank:
    return Blank("card", question, example)


def _phrase(example: str) -> Blank:
    return Blank("phrase", "What must they say?", example)


TEMPLATES = (
    Template(
        "A card has a phrase",
        'when <card> is played: the player must say "<phrase>"',
        (_card("a red 4"), _phrase("Mind the gap")),
    ),
    Template(
        "A card has a gesture",
        'when <card> is played: the player must do "<gesture>"',
        (_card("a black 6"), Blank("gesture", "What must they do, in one word?", "salute")),
    ),
    Template(
        "One card on another has a phrase",
        'when <card> is played on <other card>: the player must say "<phrase>"',
        (_card("a club"), Blank("other card", "Played on what?", "a diamond"), _phrase("Buried treasure")),
    ),
    Template(
        "A run of one suit has a phrase",
        'when a card is played and suit streak is <number>: the player must say "<phrase>"',
        (Blank("number", "How many cards of one suit in a row?", "4"), _phrase("Four-leaf clover")),
    ),
    Template(
        "A card changes whose turn it is",
        "when <card> is played: <effect>",
        (
            _card("a red 6"),
            Blank("effect", "Which: reverse, skip the next player, or the player plays again?", "reverse"),
        ),
    ),
    Template(
        "A card makes someone draw",
        "when <card> is played: <player> draws <number> cards",
        (
            _card("a black 4"),
            Blank("player", "Who: the next player, the previous player, everyone else?", "everyone else"),
            Blank("number", "How many cards?", "1"),
        ),
    ),
    Template(
        "A card swaps hands",
        "when <card> is played: the player swaps hands with <player>",
        (
            _card("the 3 of diamonds"),
            Blank("player", "With whom: the next player, the player opposite?", "the player opposite"),
        ),
    ),
    Template("A card goes on anything", "<card> may be played on anything", (_card("a red 3"),)),
    Template(
        "One card may not go on another",
        "<card> may not be played on <other card>",
        (_card("a face card"), Blank("other card", "Never on what?", "a 4")),
    ),
    Template(
        "A word is banned",
        'nobody may say "<word>"',
        (Blank("word", "Which word or phrase?", "banana"),),
    ),
    Template(
        "Cards are counted aloud",
        "counter tally\nwhen <card> is played:\n    add 1 to tally\n"
        '    the player must say "<phrase> {tally}"',
        (
            _card("a club", "Which cards are counted?"),
            Blank("phrase", "What comes before the count?", "Sheep"),
        ),
    ),
    Template(
        "A rule on your honour",
        'on your honour "<rule>"',
        (Blank("rule", "What will you watch for, that the referee can't see?", "No pointing"),),
    ),
)

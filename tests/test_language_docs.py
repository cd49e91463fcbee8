"""The tutorial, the reference and the library's page say what is so."""

import re
from pathlib import Path

import pytest

from mao import Match, load_game
from mao.bots import Roster, play_hand
from mao.core.events import Penalised
from mao.evening.read_back import in_prose
from mao.games.game import MOST_ADDED_RULES
from mao.games.library import library_names, locate
from mao.referee.effects import triggers
from mao.referee.moves import ending
from mao.rulebook import compile_values
from rules_dsl import RuleError, limits, parse
from rules_dsl.words import FACTS

ROOT = Path(__file__).parent.parent
TUTORIAL, REFERENCE, LIBRARY, SPOILERS = (
    (ROOT / "docs" / f"{page}.md").read_text(encoding="utf-8")
    for page in ("tutorial", "language", "library", "spoilers")
)


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)


def section(page, heading):
    return page.split(f"\n## {heading}\n")[1].split("\n## ")[0]


def rows(table):
    return re.findall(r"^\| `?([a-z-]+)`? \|", table, re.MULTILINE)


def missing_from_the_reference(wordings):
    code = "\n".join([*blocks(REFERENCE, "mao"), *re.findall(r"(?<!`)`([^`\n]+)`", REFERENCE)])
    edge = {True: r"\b", False: ""}
    return [
        each
        for each in wordings
        if not re.search(edge[each[0].isalpha()] + re.escape(each) + edge[each[-1].isalpha()], code)
    ]


@pytest.mark.parametrize("example", blocks(TUTORIAL + REFERENCE, "mao"), ids=lambda example: example[:40])
def test_an_example_can_be_obeyed(example):
    match = Match(load_game("mao"), ["Ann", "Bo", "Cy"])
    match.add_rule(example)
    roster = Roster(match, dict.fromkeys(range(3), "random"))
    for _ in range(3):
        play_hand(match, roster, most_moves=60)
        assert not [event for event in match.log if type(event) is Penalised]


def test_the_tutorial_shows_the_true_read_backs():
    pairs = re.findall(r"```mao\n([^`]*)```\n\n((?:>.*\n)+)", TUTORIAL)
    assert len(pairs) > 3
    for typed, quoted in pairs:
        assert quoted.replace(">", " ").split() == " ".join(in_prose(load_game(), typed)).split()


def test_an_error_is_quoted_word_for_word():
    (shown,) = blocks(REFERENCE, "text")
    with pytest.raises(RuleError) as caught:
        parse(shown.splitlines()[1].strip(), source="mine.mao")
    assert str(caught.value) == shown.strip()


def test_the_reference_names_every_fact():
    assert not missing_from_the_reference([*FACTS, *(each.denial for each in FACTS.values() if each.denial)])


def test_the_reference_names_every_word_of_the_grammar():
    grammar = re.sub(r"^//.*", "", (ROOT / "rules_dsl" / "grammar.lark").read_text(), flags=re.MULTILINE)
    assert not missing_from_the_reference(re.findall(r'"([^"]+)"', grammar))


def test_the_reference_gives_every_limit():
    written = [limit for name, limit in vars(limits).items() if name.isupper()]
    in_play = [
        *(MOST_ADDED_RULES, ending.MOST_MOVES, compile_values.LARGEST_RESULT, compile_values.LONGEST_PHRASE),
        *(triggers.LONGEST_CHAIN, triggers.MOST_AT_ONCE),
    ]
    given = re.findall(r"\| ([\d,]+) (?=\|)", section(REFERENCE, "Limits"))
    assert sorted(given) == sorted(f"{limit:,}" for limit in written + in_play)


def test_the_library_is_counted_rightly():
    texts = {name: locate(name).read_text() for name in library_names()}
    published = {name for name, text in texts.items() if "# Published at" in text}
    honour, neither = (
        rows(section(SPOILERS, "Honour rules")),
        rows(section(SPOILERS, "Library rules that are not as published")),
    )
    refereed = published - {*honour, *neither}
    assert honour == [name for name, text in texts.items() if "on your honour" in text]
    assert (
        f"Of {len(refereed) + len(honour) + len(neither)} published rules, **{len(refereed)} are refereed** as "
        f"published, **{len(honour)} are honour rules**, and **{len(neither)} are neither**."
    ) in LIBRARY

"""Lists as people paste them, and what is left in doubt."""

import pytest

from rules_dsl import RuleError, parse, read_back
from tests.rules_dsl.refusing import offers

PASTED = """Our house rules
===============

1. Fives skip the next player
2) If you play a **queen**, say **all hail**
* Nines reverse the direction
• Kings can't be played on
  a red card
Rule 5: sixes are wild
#6 Knock when you play a 4
"""
TWO_RULES = "Kings reverse\nSay hi when you play a 9"


def test_a_pasted_list_holds_its_rules():
    assert read_back(parse(PASTED)).splitlines() == [
        "when a 5 is played: skip the next player",
        'when a queen is played: the player must say "all hail"',
        "when a 9 is played: reverse",
        "a king may not be played on a red card",
        "a 6 may be played on anything",
        'when a 4 is played: the player must do "knock"',
    ]


@pytest.mark.parametrize(
    "line",
    [
        "# 2. Sixes reverse",
        "## Rule 2: sixes reverse",
        "#2 Sixes go backwords",
        "Fours skip #2 Sixes reverse",
    ],
)
def test_a_comment_that_may_be_a_numbered_rule_is_an_error(line):
    with pytest.raises(RuleError, match="Line 2"):
        parse(f"Kings reverse\n{line}")


@pytest.mark.parametrize(
    "comment", ["# 1. Kings reverse", "#1 Kings reverse", "#1 The first idea", "# 2 rules, from Ann"]
)
def test_a_numbered_caption_is_still_a_comment(comment):
    assert parse(f"{comment}\nwhen a king is played: reverse") == parse("Kings reverse")


@pytest.mark.parametrize(
    "mark",
    [
        "1.",
        "1)",
        "(1)",
        "1:",
        "1 -",
        "1",
        "a)",
        "iv.",
        "-",
        "+",
        "*",
        "•",
        ">",
        "- [x]",
        "Rule #1:",
        "#1",
        "#1.",
        ">>",
        "**1.**",
    ],
)
def test_a_list_mark_is_passed_over(mark):
    assert parse(f"{mark} Kings reverse\r\n{mark} Say hi when you play a 9\r\n") == parse(TWO_RULES)


@pytest.mark.parametrize(
    "title",
    [
        *(
            "House rules:",
            "MAO RULES",
            "**Friday night**",
            "Friday night\n---",
            "# Friday",
            "```",
            "Friday nights",
        ),
        *("Christmas 2026", "Jack's birthday", "Top 10 house rules", "Mao on Fridays", "Card night rules"),
    ],
)
def test_a_title_is_passed_over(title):
    text = f"{title}\n- Kings reverse\n- Say hi when you play a 9"
    assert parse(text) == parse(TWO_RULES)


@pytest.mark.parametrize("layout", ["{}", "{}:", "**{}**", "{}\n---"])
@pytest.mark.parametrize(
    "line",
    ["Elbows off the table", "Jacks go backwords", "Sevns skp", "Qeens revrese", "Kings meen Mao", "Be nice"],
)
def test_a_first_line_that_may_be_a_rule_is_never_dropped(line, layout):
    with pytest.raises(RuleError, match="Line 1"):
        parse(f"{layout.format(line)}\n- Kings reverse\n- Say hi when you play a 9")


@pytest.mark.parametrize(("mark", "hang"), [("> ", "> "), ("- ", "  "), ("#1 ", "   "), ("> 1. ", ">    ")])
@pytest.mark.parametrize(
    "sentence",
    [
        "Kings can't be played on a red card",
        "When you play a club, say hello there and the next player draws 3 cards",
    ],
)
def test_a_sentence_may_wrap_at_any_word_under_any_mark(sentence, mark, hang):
    words = sentence.split()
    for cut in range(1, len(words)):
        assert parse(f"{mark}{' '.join(words[:cut])}\n{hang}{' '.join(words[cut:])}") == parse(sentence)


@pytest.mark.parametrize("marked", ["**king**", "*king*", "_king_", "__king__", "`king`"])
def test_emphasis_is_passed_over_but_stars_still_mark_a_gesture(marked):
    assert parse(f"If you play a {marked}, reverse") == parse("Kings reverse")
    assert parse("* If you play a king, *yodel*") == parse(
        'when a king is played: the player must do "yodel"'
    )


@pytest.mark.parametrize(
    "wrapped",
    [
        "Kings can't be played\non a red card",
        "- Kings can't be\n  played on a\n  red card",
        "1. Say hi when you play a 9\n   unless it is red\n   or draw 2",
        "If you play a king\non a red card, say hi",
        "Royal Greeting:\nwhen you play a king, bow",
    ],
)
def test_a_wrapped_sentence_is_one_rule(wrapped):
    assert parse(wrapped) == parse(" ".join(wrapped.split()))


def test_a_bad_line_is_not_taken_for_more_of_the_phrase_above_it():
    with pytest.raises(RuleError, match="Line 2"):
        parse("If you play a 9 say hi\nbe nice")


def test_a_number_that_is_the_rules_card_is_no_list_mark():
    assert parse("7: reverse if it is red") == parse("when a red 7 is played: reverse")


def test_a_title_in_a_list_names_only_its_own_item():
    rules = parse("1. Speed Bump: fives skip\n2. Kings reverse")
    assert [(rule.name, len(rule.sentences)) for rule in rules] == [("Speed Bump", 1), ("Rule 2", 1)]


def test_two_rules_of_a_list_keep_their_own_counts():
    [rule] = parse("- Every third heart reverses\n- Every second club skips")
    assert parse(read_back([rule])) == (rule,)


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("If you play an ace, say we're #1", 'when an ace is played: the player must say "we\'re #1"'),
        ("Kings reverse #2 on our list", "when a king is played: reverse"),
        ("If you play an ace, say hi. #2", 'when an ace is played: the player must say "hi"'),
        (
            "when an ace is played: the player must say rank #2",
            "when an ace is played: the player must say rank",
        ),
    ],
)
def test_a_hash_before_a_digit_starts_no_comment_in_mid_sentence(typed, plain):
    assert parse(typed) == parse(plain)


def test_a_phrase_that_could_end_sooner_is_a_question():
    with pytest.raises(RuleError) as caught:
        parse("Kings reverse\nSay hello sailor for real when you play a 9")
    assert caught.value.line == 2
    assert sorted(offer.split('"')[1] for offer in offers(caught.value)) == [
        "hello sailor",
        "hello sailor for real",
    ]


@pytest.mark.parametrize(
    "phrase", ["all hail", "have a nice day", "thank you", '"hello for real"', "we're #1"]
)
def test_a_phrase_with_one_ending_is_no_question(phrase):
    assert parse(f"If you play a 9, say {phrase}")

"""Any run of picks gives a sound rule, and every part of the language can be picked."""

import json
import random
import typing

import pytest

from rules_dsl import parse
from rules_dsl import tree as t
from rules_dsl import words as w
from rules_dsl.drafts import (
    EMPTY,
    additions,
    lines,
    menu,
    next_blank,
    notes,
    opened,
    plain_form,
    removed,
    typed,
)
from rules_dsl.drafts.addresses import get
from rules_dsl.drafts.forms import FORMS
from rules_dsl.drafts.matching import leaves
from tests.drafts.solver import library, solve
from tests.driving import ROOT

EVERY_PART = parse((ROOT / "tests" / "rules_dsl" / "every_part.mao").read_text(encoding="utf-8"))
ONLY_TYPED = {t.Declare, t.OwnList, t.Belongs}


def rule(text):
    return parse(text)[0]


def addresses(draft):
    return [span.address for line in lines(draft) for span in line.spans if span.address]


def address_of(draft, text):
    return next(span.address for line in lines(draft) for span in line.spans if span.text == text)


def labels(draft, address, search="", **heard):
    return [choice.label for choice in menu(draft, address, search, **heard).choices]


def pick(draft, label, address=None):
    choices = menu(draft, address or next_blank(draft)).choices
    return next(choice.draft for choice in choices if choice.label == label)


def finished(draft, chance):
    """Fill the blanks, mostly with choices that open no more."""
    while address := next_blank(draft):
        drafts = [choice.draft for choice in menu(draft, address, phrases=["hello", "it's #1"]).choices]
        draft = min(
            chance.choices(drafts, k=3), key=lambda each: sum(bool(node.blank) for node in t.walk(each))
        )
    return draft


def assert_sound(draft):
    assert parse(plain_form(draft)) == (draft,), plain_form(draft)
    assert all(line.text and "~" not in line.text and "{" not in line.text for line in lines(draft))
    notes(draft)


@pytest.mark.parametrize("seed", range(40))
def test_any_run_of_picks_gives_a_rule_that_checks_prints_and_parses_back(seed):
    chance = random.Random(seed)
    draft = EMPTY if seed % 4 else chance.choice([*library().values()])
    for _ in range(5):
        for _ in range(2):
            choices = (*menu(draft, chance.choice(addresses(draft))).choices, *additions(draft) * 3)
            draft = chance.choice(choices).draft if choices else draft
        draft = finished(draft, chance)
        assert_sound(draft)


def test_every_effect_trigger_and_standing_sentence_can_be_picked():
    chance = random.Random(0)
    when = rule("when a 4 is played: reverse")
    places = [(EMPTY, "sentences.0"), (when, "sentences.0.trigger"), (when, "sentences.0.effects.0")]
    drafts = [
        finished(each.draft, chance) for draft, address in places for each in menu(draft, address).choices
    ]
    reached = {
        leaf for draft in drafts for node in t.walk(draft) for leaf in (type(node), *vars(node).values())
    }
    classes = {*typing.get_args(t.Effect), *typing.get_args(t.Sentence)} - ONLY_TYPED
    assert {*classes, *w.Occasion, *w.Manner, *w.Conduct, *w.TableAction, *w.PlayerAction} - reached == set()
    for draft in drafts:
        assert_sound(draft)


def test_every_part_of_the_language_has_a_form():
    has_form = {leaf for form in FORMS if form.template for leaf in leaves(form.pattern)}
    written_as_they_are = {t.Rule, t.Conditional, t.Number, t.Kind, t.Memory, t.Titled}
    classes = {each for each in vars(t).values() if isinstance(each, type) and issubclass(each, t.Node)}
    enums = (w.FactName, w.Attribute, w.Occasion, w.Manner, w.Conduct, w.TableAction, w.PlayerAction)
    members = {each for enum in (*enums, w.Deed, w.Payment, w.Unit) for each in enum}
    assert (classes - {t.Node} - written_as_they_are | members) - has_form == set()


def test_a_red_4_takes_four_picks():
    draft = pick(pick(EMPTY, "when you play …, you must say …"), "4")
    draft = pick(draft, "red", address_of(draft, "a 4"))
    draft = typed(draft, next_blank(draft), "mind the gap")
    assert plain_form(draft) == 'when a red 4 is played: the player must say "mind the gap"'
    assert [(span.text, bool(span.address)) for span in lines(draft)[0].spans if span.text.strip(" ,.")] == [
        ("When", True),
        ("you play", True),
        ("a red 4", True),
        (" on ", False),
        ("any card", True),
        ("you", True),
        ("must say", True),
        ('"mind the gap"', True),
    ]


@pytest.mark.parametrize(
    ("text", "most"),
    [
        ("a heart may not be played for 3 turns after an ace is played", 4),
        ("the 7 of spades may not be played last", 3),
        ("a heart or a club may not be played last", 4),
        ("when a jack is played: the player names a player; the player swaps hands with the named player", 7),
        ('the boss is whoever last played a king; when a 2 is played: the boss must say "hi"', 10),
    ],
)
def test_a_usual_rule_takes_few_picks(text, most):
    assert len(solve(rule(text))) <= most


def test_most_of_the_library_can_be_built_by_picking():
    shortest = sorted(library().values(), key=lambda each: len([*t.walk(each)]))
    built = (each for each in shortest if solve(each))
    assert len([*zip(range(70), built, strict=False)]) == 70


def test_every_part_of_any_rule_has_an_address_and_a_menu():
    draft = t.Rule("All", tuple(sentence for each in EVERY_PART for sentence in each.sentences))
    for address in json.loads(json.dumps(addresses(draft))):
        assert get(draft, address) is not None
    for address in addresses(draft)[::30]:
        assert menu(draft, address, "no such choice").question


def test_a_readers_blanks_are_asked_about_in_order():
    effect = t.Draw(t.Fact(w.FactName.PLAYER, blank="who"), t.Number(4))
    draft = opened(t.Rule(None, (t.When(t.Trigger(w.Occasion.PLAYED, (t.Kind(("9",)),)), (effect,)),)))
    assert [span.text for span in lines(draft)[0].spans if span.blank] == ["who"]
    assert plain_form(pick(draft, "the next player")) == "when a 9 is played: the next player draws 4 cards"


def test_a_pick_carries_over_what_was_in_like_slots():
    draft = rule('when a red 4 is played and hand size is 2: the next player must say "boo"')
    draft = pick(draft, "you must do the action …", "sentences.0.effects.0")
    assert 'the next player must do "boo"' in plain_form(draft)
    assert (
        plain_form(pick(draft, "you may not play …", "sentences.0"))
        == "a red 4 may not be played if hand size is 2"
    )


def test_what_means_nothing_under_a_trigger_is_not_offered():
    played, started = (
        rule("when a 4 is played: reverse"),
        rule("when a turn starts and players is 2: reverse"),
    )
    assert labels(played, "sentences.0.effects.0", "you name suit") == ["you name a suit"]
    assert labels(started, "sentences.0.effects.0", "you name suit") == []
    assert labels(started, "sentences.0.test", "is your last card") == []


def test_searching_finds_the_plain_words_too_and_heard_phrases_come_first():
    draft = rule('when a 4 is played: the player must say "hi"')
    assert labels(draft, "sentences.0.effects.0", "REV") == ["play changes direction"]
    assert labels(draft, address_of(draft, '"hi"'), phrases=["Have a nice day"])[0] == '"Have a nice day"'
    assert menu(draft, address_of(draft, "a 4")).is_cards
    assert not menu(draft, address_of(draft, '"hi"')).is_cards


def test_a_definition_comes_and_goes_with_its_uses():
    plain = rule("when a 4 is played: the player draws 1 card")
    titled = pick(pick(plain, "the Chairman (new)", "sentences.0.effects.0.who"), "king")
    assert plain_form(titled).startswith("the chairman is whoever last played a king\n")
    assert pick(titled, "you", "sentences.1.effects.0.who") == plain
    assert removed(titled, "sentences.0") is None


def test_parts_are_added_and_taken_out():
    draft = rule("when a 4 is played: reverse")
    assert [choice.label for choice in additions(draft)] == [
        "only when…",
        "unless…",
        "and also…",
        "another sentence",
    ]
    for choice in additions(draft):
        assert removed(choice.draft, next_blank(choice.draft)) == draft
    assert removed(draft, "sentences.0.trigger") is None
    assert removed(draft, "sentences.0") == EMPTY


def test_an_and_becomes_an_or_at_one_pick():
    draft = rule("when a card is played and rank is 4 and players is 2: reverse")
    _, either = menu(draft, "sentences.0.test").choices[:2]
    assert "rank is 4 or players is 2" in plain_form(either.draft)

import re

import pytest

from mao.authoring.examples import LONGEST, examples
from mao.authoring.scratch import scratch_table
from mao.core.events import Penalised, Remark
from mao.core.table import Stage
from mao.games import load_game
from rules_dsl import RuleError

MAO = load_game("mao")
MOO = 'when a 9 is played: the player must say "Moo"'
CHIEF = "the chief is whoever last played a queen"
# A rule of each kind, and what its first example must show.
KINDS = {
    MOO: 'Ada must say "Moo". Next: Ben.',
    "when a 4 is played: the next player draws 2 cards; skip the next player": "Ben draws 2 cards; Ben is skipped",
    "when a 5 is played: the player swaps hands with the player opposite": "Ada gets Cal's hand",
    "when a 9 is played: the player must name a Beatle": "must name a Beatle",
    'when a king is played: the last to do "knock" draws 2 cards': "everyone must do *knock*, and draws 2 if last",
    "when a black card is played: play goes anticlockwise": "play reverses. Next: Dot.",
    "when a 4 is played: the next player misses 2 turns": "the order becomes Cal, Dot, Ada, Cal",
    "nobody may draw if the player can play": "it is not allowed",
    'when a card is drawn: the player must do "sigh"': "Ada must do *sigh*",
    'when a face card is played: everyone must say "All hail"': 'Ben, Cal and Dot must say "All hail"',
    'when a debt is paid: the player must say "Ouch"': "with a debt",
    'when a player is penalised: the player must say "Thank you"': 'must say "Thank you"',
    'when a player says "abracadabra": everyone shows their hand': "Ada shows",
    'nobody may say "um" or take 2 cards': '"um": Ada takes 2 penalty cards',
    "when a card is played and suit streak is 3: skip 2 players": "Dot and Ada are skipped",
    "when a card is played and hand size is 2: reverse": "(with 2 cards left): play reverses",
    "counter n\nwhen a king is played: add 1 to n; the next player draws 1 card if n is 2": "After",
    "a 10 may be played on anything": "it is allowed",
    "a face card may not be played on a face card": "it is not allowed",
    "an ace may not be played last": "(with 0 cards left): it is not allowed",
    "a card may be played out of turn if card is previous card": "out of turn: it is allowed",
    "a red queen counts as a 5": "allowed",
    "a debt may be answered with a 2": "it is allowed",
    '"hearts" is said as "cups"': 'must say "cups"',
    '"Goodbye" must be said last': "is penalised",
    "a club may not be played for 2 turns after a 4 is played": "it is not allowed",
    'when a player is skipped: the player must say "Ouch"': '(Ben is skipped): Ben must say "Ouch"',
    'when play reverses: the player must say "Whee"': '(play reverses): Ada must say "Whee"',
    "when a 4 is played and the next player holds an 8: reverse": "(the others hold only 8",
    'when a card is played and the player last moved by drawing: the player must say "Hi"': "After Ada's draw",
    "a queen may be played by drawing 1 card": "it is allowed; Ada draws 1 card",
    "a card may be played instead of matching if colour is not previous colour": "allowed",
    "nobody may say a player's name": "is penalised",
    'on your honour "No elbows on the table"': "call Ben",
}


def mover(example):
    return re.search(r"(\w+) plays ", example.move)[1]


def described(game, text, seats=4):
    return [example.describe() for example in examples(game, text, seats)]


@pytest.mark.parametrize(("text", "shown"), KINDS.items())
def test_two_examples_fire_and_a_third_does_not(text, shown):
    lines = described(MAO, text)
    quiet = [": nothing happens" in line or ": still not allowed" in line for line in lines]
    assert shown in lines[0]
    assert quiet == [False, False, True]
    assert len(set(lines)) == 3
    assert max(map(len, lines)) <= LONGEST


def test_an_example_is_data_and_the_near_miss_is_one_card_away():
    hit, _, miss = examples(MAO, 'when a 9 is played on a club: the player must say "Moo"')
    assert ([card.value for card in hit.played], hit.underneath[-1].suit, mover(hit)) == ([9], "clubs", "Ada")
    assert (hit.follows, hit.near_miss) == (('Ada must say "Moo"',), False)
    assert (miss.follows, miss.near_miss, miss.allowed) == ((), True, True)
    assert (miss.played == hit.played) != (miss.underneath == hit.underneath)


@pytest.mark.parametrize("game", ["mao", "mau-mau"])
def test_a_spell_is_shown_on_its_first_turn_its_last_and_the_one_after(game):
    found = examples(load_game(game), "a club may not be played for 3 turns after a 9 is played")
    assert [(mover(each), each.allowed) for each in found] == [("Ben", False), ("Dot", False), ("Ada", True)]
    assert len({each.played for each in found}) == 1


def test_a_title_is_shown_with_who_won_it_and_a_near_miss_by_somebody_else():
    hit, _, miss = examples(MAO, f"{CHIEF}\nwhen a 9 is played and the player is the chief: reverse")
    assert (hit.move.startswith("After Ada's Q"), mover(hit)) == (True, "Ada")
    assert (miss.played, mover(miss)) == (hit.played, "Ben")


@pytest.mark.parametrize(("which", "place"), [("for the first time", 1), ("every third time", 3)])
def test_a_count_is_shown_with_just_the_cards_that_are_counted_and_then_one_more(which, place):
    found = examples(MAO, f'when a heart is played {which}: the player must do "wave"')
    hearts = [sum(card.suit == "hearts" for card in each.underneath + each.played) for each in found]
    assert hearts == [place, place, place + 1]


def test_a_new_hand_is_shown_after_one_that_was_won():
    counting = "counter wins for the match\nwhen a card is played and hand size is 0: add 1 to wins"
    hit, *_ = examples(MAO, f"{counting}\nwhen a card is turned up and wins is 1: reverse")
    assert hit.follows == ("play reverses",)


def test_a_toll_is_shown_paid_and_unpaid():
    hit, _, miss = examples(MAO, 'a queen may be played by saying "Please"')
    assert (hit.move, hit.allowed, miss.allowed) == (f'{miss.move} saying "Please"', True, False)


@pytest.mark.parametrize(
    "text",
    [
        f"{CHIEF}\n{MOO} if the player is the chief",
        MOO.replace("played", "played for 2 turns after a 4 is played"),
        MOO.replace("played", "played every third time"),
        f"{MOO} if the next player holds the 8 of clubs",
    ],
)
def test_the_scratch_table_is_set_up_with_what_the_rule_remembers_or_looks_for(text):
    match = scratch_table(MAO, text, 0)
    prompt = [event.text for event in match.log if isinstance(event, Remark)][-1]
    events = match.move(prompt.split()[0], prompt.partition("Try: ")[2])
    duties = match.current.table.waiting
    assert duties or [event.call for event in events if isinstance(event, Penalised)] == [
        "Failure to say 'Moo'"
    ]


def test_a_rule_that_never_comes_up_says_so():
    assert described(MAO, "when a joker is played: reverse") == [
        "In every move that was tried: nothing happens."
    ]


def test_a_long_phrase_is_cut_short():
    lines = described(MAO, f'when a 9 is played: the player must say "{"moo " * 40}"')
    assert max(map(len, lines)) <= LONGEST
    assert lines[0].endswith("… Next: Ben.")


@pytest.mark.parametrize(
    ("seats", "outcome"),
    [
        (2, "Ben draws 2 cards; Ada goes again. Next: Ada."),
        (8, "Ben draws 8 cards; Ben is skipped. Next: Cal."),
    ],
)
def test_examples_are_at_the_size_of_the_table(seats, outcome):
    text = "when a 4 is played: the next player draws players cards; skip the next player"
    assert described(MAO, text, seats)[0].endswith(outcome)


@pytest.mark.parametrize("card", ["a spade", "a 7", "an ace", "a jack"])
def test_examples_show_nothing_of_the_games_own_secrets(card):
    text = f'when {card} is played: the next player must say "Moo"'
    lines = described(MAO, text)
    assert lines == described(load_game("mao-school"), text)
    shape = r'.*: (\w+) must say "Moo" by their next move\. Next: \1\.'
    assert [bool(re.fullmatch(shape, line)) for line in lines] == [True, True, False]


def test_a_tiny_deck_still_has_examples():
    game = load_game("mao", {"ranks": "9 10", "decks": "1", "hand_size": "1"})
    assert '"Moo"' in described(game, MOO)[0]


@pytest.mark.parametrize("text", ["", "# only a comment", "when a dimond is played: reverse"])
def test_what_is_no_rule_is_an_error(text):
    with pytest.raises(RuleError):
        described(MAO, text)


@pytest.mark.parametrize("game", ["mao", "mao-cambridge", "mau-mau"])
@pytest.mark.parametrize("seed", range(2))
def test_the_scratch_table_suggests_a_move_that_shows_the_rule(game, seed):
    match = scratch_table(load_game(game), MOO, seed)
    table = match.current.table
    assert (len(match.names), table.stage, match.game.settings.clock) == (3, Stage.FRESH, None)
    assert table.all_cards() == sorted(match.game.settings.deck())
    assert [file.text for file in match.rules.files if file.secret] == [MOO]
    prompt = [event.text for event in match.log if isinstance(event, Remark)][-1]
    events = match.move(prompt.split()[0], prompt.partition("Try: ")[2])
    assert [event.call for event in events if isinstance(event, Penalised)] == ["Failure to say 'Moo'"]


@pytest.mark.parametrize("text", KINDS)
def test_the_scratch_table_holds_one_real_deck_whatever_the_rule(text):
    match = scratch_table(MAO, text, 0)
    assert match.current.table.all_cards() == sorted(match.game.settings.deck())
    assert not match.between_hands

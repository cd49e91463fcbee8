import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mao import Match, Refused, load_game
from mao.core.calls import Call
from mao.core.cards import PACK, read_card, shown
from mao.core.events import Began, Dealt, Drew, Penalised, Played, Received
from mao.evening.host import Host
from mao.evening.notebook import Notebook
from mao.evening.notebook.pages import cards_meant, pages
from mao.evening.notebook.sightings import Surprise, sightings
from mao.evening.standings import insight
from mao.match.narration import narrate
from mao.saves.records import StoryEntry

NAMES = ("Ann", "Bo", "Cy")
SECRET = 'when a heart is played: the player must say "Rhubarb" or be penalised for "Oops"'
LINES = st.tuples(
    st.integers(0, 2), st.integers(0, 20), st.sampled_from(["", "", "", "hello", "draw", "wait"])
)


def played(seed, lines):
    match = Match(load_game(), NAMES, seed=seed)
    match.add_rule(SECRET)
    host = Host(match, {})
    host.deal()
    host.play(0, match.read(0, "look"))
    for seat, place, line in lines:
        hand = match.view_from(seat).hand
        try:
            host.play(seat, match.read(seat, line or hand[place % len(hand)].code))
        except Refused:
            break
    return host


@settings(max_examples=40, derandomize=True, deadline=None)
@given(
    st.integers(0, 999), st.lists(LINES, min_size=5, max_size=30), st.sampled_from(["", "hearts", "7", "bad"])
)
def test_a_notebook_holds_nothing_beyond_its_seats_view_and_its_own_notes(seed, lines, wanted):
    host = played(seed, lines)
    host.add_note(0, "mine")
    host.add_note(1, "theirs")
    book = Notebook(host, 0).lines(wanted)

    # Another host, with other cards and another added rule, that was only told what Ann saw.
    stranger = Host(Match(load_game(), NAMES, seed=seed + 1), {})
    stranger.match.add_rule("when a club is played: reverse")
    stranger.story().extend(StoryEntry(entry.hand, entry.events, entry.counts) for entry in host.story())
    stranger.add_note(0, "mine")
    assert Notebook(stranger, 0).lines(wanted) == book

    seen = host.match.view("Ann").events
    assert [event for entry in host.story() for event in entry.events] == seen
    public = " ".join(narrate(event, NAMES) for event in seen)
    assert all(card in public for card in re.findall(r"\w+[♣♦♥♠]", " ".join(book)))
    assert "theirs" not in " ".join(book)


def test_a_call_is_shown_beside_similar_moves_that_did_not_draw_it():
    host = played(1, [])
    table = host.match.current.table
    for line in ("{card} Rhubarb", "{card}"):
        seat, heart = (
            table.turn,
            next(card for card in table.stock if card.suit == "hearts" and 2 < card.value < 7),
        )
        table.stock.remove(heart)
        table.hands[seat].append(heart)
        table.suit = "hearts"
        host.play(seat, host.match.read(seat, line.format(card=heart.code)))
    [page] = pages(sightings((entry.events, entry.counts) for entry in host.story()), "oops")
    assert (page.headings, shown(page.drew_it[0].cards), page.did_not[0].words) == (
        ["Oops"],
        str(heart),
        "Rhubarb",
    )


def test_moves_from_before_a_rule_was_heard_of_are_no_evidence():
    six = Played(0, (read_card("6c"),), "")
    story = [
        [Dealt(1, 0, (0, 1), 5)],
        [six],
        [Dealt(2, 1, (0, 1), 5)],
        [six, Penalised(0, 1, Call.worded("Oops"))],
    ]
    [page] = pages(sightings((events, (5, 5)) for events in story))
    assert (page.times, page.did_not) == (1, [])


def pages_of(*moves, solved=()):
    """Four seats, and a pile that starts with 2♣. A move is a seat, a card or `draw`, and any calls."""
    story = [[Dealt(1, 3, (0, 1, 2, 3), 5), Began(read_card("2c"), 1)]]
    for seat, line, *calls in moves:
        move = (
            Drew(seat, 1, "")
            if line == "draw"
            else Played(seat, (read_card(line),), "", "Bad card" not in calls)
        )
        story.append([move, *(Penalised(seat, 1, Call.worded(call)) for call in calls)])
    return pages(sightings((events, (5, 5, 5, 5)) for events in story), solved=solved)


def test_surprises_of_turn_order_are_laid_at_the_card_before_them():
    found = pages_of((0, "3c"), (2, "4c"), (3, "5c"), (2, "6c"), (1, "7c"), (1, "draw"), (1, "8c"), (0, "9h"))
    assert {page.surprise: [shown(move.cards) for move in page.drew_it] for page in found} == {
        Surprise.SKIP: ["3♣"],
        Surprise.REVERSAL: ["5♣"],
        Surprise.AGAIN: ["7♣"],
        Surprise.NO_MATCH: ["9♥"],
    }


def test_a_reversal_that_a_skip_may_have_hidden_is_laid_at_no_card():
    [page] = pages_of((0, "3c"), (2, "4c"), (1, "5c"), (0, "6c"))
    assert (page.surprise, [shown(move.cards) for move in page.did_not]) == (Surprise.SKIP, ["5♣"])


def test_calls_that_always_come_together_share_a_page():
    found = pages_of(
        (0, "3c", "Lying", "Cheating"), (1, "4c", "Oops"), (2, "5c", "Lying", "Cheating", "Oops")
    )
    assert [page.headings for page in found] == [["Lying", "Cheating"], ["Oops"]]


def book_of(*moves, wanted=""):
    """The lines of a notebook. A move is a card, any words and any calls, and the seats take turns."""
    host = Host(Match(load_game(), NAMES), {})
    story = [[Dealt(1, 2, (0, 1, 2), 5), Began(read_card("2c"), 1)]]
    for turn, (code, words, *calls) in enumerate(moves):
        penalties = [Penalised(turn % 3, 1, Call.worded(call)) for call in calls]
        story.append([Played(turn % 3, (read_card(code),), words), *penalties])
    host.story().extend(StoryEntry(1, events, (5, 5, 5)) for events in story)
    return [" ".join(line.split()) for line in Notebook(host, 0).lines(wanted)]


def test_a_phrase_that_was_rightly_said_is_shown_with_the_run_that_led_to_it():
    missed = "Failure to say 'Ahem'"
    moves = [("3c", "", missed), ("4c", ""), ("5c", "oh ahem"), ("6c", "Ahem", "Talking")]
    moves += [("7c", "ahem", "Failure to say 'Tea'")]
    assert book_of(*moves, wanted="ahem")[2:7] == [
        f"{missed} (3 times)",
        "✗ 2♣ → 3♣ 4 left, Ann, hand 1",
        '✓ 4♣ 5♣ 6♣ → 7♣ 4 left, Bo, "ahem", hand 1',
        '✓ 2♣ 3♣ 4♣ → 5♣ 5 left, Cy, "oh ahem", hand 1',
        '· 3♣ 4♣ 5♣ → 6♣ 4 left, Ann, "Ahem", hand 1',
    ]


def test_a_phrase_that_nobody_has_missed_has_a_page_and_cards_names_share_one():
    moves = ("2s", "two of spades, Ahem"), ("3s", "", "Failure to say 'three of spades'")
    assert [line for line in book_of(*moves) if "time" in line] == [
        "Failure to say '<the card>' (2 times)",
        "Said: Ahem (1 time)",
    ]


@pytest.mark.parametrize(
    ("wanted", "cards"),
    [
        ("3s", 1),
        ("AS", 1),
        ("three of spades", 1),
        ("3", 4),
        ("threes", 4),
        ("sixes", 4),
        ("red", 26),
        ("", 0),
    ],
)
def test_a_filter_reads_as_it_would_at_the_table(wanted, cards):
    assert len(cards_meant(wanted) & {*PACK}) == cards


def test_cards_that_a_rule_deals_are_evidence_too():
    story = [
        [Dealt(1, 1, (0, 1), 5), Began(read_card("2c"), 1)],
        [Played(0, (read_card("3c"),), ""), Received(1, 2)],
    ]
    assert [page.surprise for page in pages(sightings((events, (5, 5)) for events in story))] == [
        Surprise.CARDS
    ]


def test_mysteries_come_before_plain_offences_and_solved_rules():
    moves = (0, "3c", "Oops"), (1, "4c", "Aha"), (2, "9h", "Bad card"), (2, "5c", "Talking")
    assert [page.headings[0] for page in pages_of(*moves, solved={"Aha"})] == [
        "Oops",
        "Talking",
        "Bad card",
        "Aha",
    ]


def test_the_rules_are_listed_as_open_solved_or_your_own():
    host = Host(Match(load_game(), NAMES), {})
    for author in (0, 1, 1, 2):
        host.match.add_rule(SECRET, author)
    host.ledger.cracks += [(0, 3), (1, 4)]
    assert Notebook(host, 0).lines("")[1:4] == [
        "  Open: rules 2 and 4",
        "  Solved: rule 3",
        "  Yours: rule 1",
    ]


def test_an_author_scores_when_some_but_not_all_have_cracked_their_rule():
    host = Host(Match(load_game(), NAMES), {})
    host.match.add_rule(SECRET, author=0)
    scores = []
    for cracker in (1, 2):
        host.ledger.cracks.append((cracker, 1))
        scores.append([insight(host, seat) for seat in range(3)])
    assert scores == [[1, 1, 0], [0, 1, 1]]

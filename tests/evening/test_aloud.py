"""A table that talks aloud gets the verdicts of one that types, and is told no more."""

from random import Random

import pytest

from mao import load_game
from mao.bots import Roster
from mao.core.events import Penalised
from mao.core.moves import Move, Verb
from mao.evening.host import Host
from mao.evening.live import LiveTable
from mao.evening.live.questions import Incomplete
from mao.evening.prompts import Witness, relayed
from mao.games import built_in_games
from mao.games.library import read_rules
from mao.match import Match
from mao.referee.advice import Advice
from tests.driving import Desk, mao
from tests.evening.hosting import hosted, resumed
from tests.evening.speaking import Earshot

NAMES = ("Ann", "Bo", "Cy", "Di")
TURNS = (Verb.PLAY, Verb.DRAW, Verb.PASS)
ADDED = [
    *("mao-all-hail", "mao-high-five", "mao-same-rank-knock", "mao-shovels", "mao-mao-comes-last"),
    *("mao-diamond-relay", "mao-announcement-first", "mao-nine-on-six", "bartok-three-words"),
    'when a heart is played: the last to do "knock" draws 1 card',
    "when a club is played: the player must name a planet",
    'when a diamond is played: the next player must say "Ta" or be penalised for "Rudeness"',
    'when a card is drawn: the player must say "Alas" or "Alack"',
]


def answering(flow, earshot):
    def witness(prompt):
        assert isinstance(prompt, Witness)
        return prompt.answer_in(earshot.answer(prompt))
        yield

    assert not list(relayed(flow, witness))


def table_for(game, rule, speech, seed, **settings):
    match = Match(load_game(game, {"speech": speech, "new_rules": "none", **settings}), NAMES, seed=seed)
    for text in [] if not rule else [rule] if " " in rule else read_rules(rule, match.game):
        match.add_rule(text)
    host = Host(match, {})
    host.deal()
    return LiveTable(host, timed=False)


def verdicts(table):
    match = table.host.match
    penalties = [(each.seat, each.cards, each.call) for each in match.log if isinstance(each, Penalised)]
    return sorted(penalties), match.current.table.pile, [len(hand) for hand in match.current.table.hands]


def play_both_ways(game, rule, seed, **settings):
    """Masters who forget one phrase in five. Returns how many penalties that earned them."""
    typed, aloud = (table_for(game, rule, speech, seed, **settings) for speech in ("typed", "aloud"))
    match, earshot, chance = typed.host.match, Earshot(), Random(seed)
    masters = Roster(match, dict.fromkeys(range(4), "master"))
    for _ in range(150):
        if match.between_hands:
            break
        seat, move = masters.next_move() or (None, Move(Verb.WAIT))
        is_owed = move.verb is Verb.SAY and move.words == Advice(match.current, seat).owed()
        if move.verb in TURNS and match.rules.secret and chance.random() < 0.2:
            move = move._replace(words=", ".join(move.words.split(", ")[:-1]))
        typed.submit(seat, move, typed.view().seen)
        if is_owed or move.verb in TURNS:
            earshot.hears(NAMES[seat], move.words)
            earshot.line = move.words.split(", ")
        if is_owed:
            continue
        try:
            aloud.submit(seat, move._replace(words="") if move.verb in TURNS else move, aloud.view().seen)
        except Incomplete as asked:
            chosen = next(it for _, it in asked.question.answers if earshot._take(NAMES[seat], it.words))
            aloud.submit(seat, chosen, aloud.view().seen)
        if question := aloud.question(at_once=True):
            answering(question, earshot)
        # What the referee can't know to ask, such as a suit being called, the table reports.
        for reporter, name in enumerate(NAMES):
            if (words := earshot.left(name)) and reporter == seat and not match.between_hands:
                aloud.submit(seat, Move(Verb.SAY, words=", ".join(words)), aloud.view().seen)
        assert verdicts(aloud) == verdicts(typed), (aloud.host.match.log[-4:], match.log[-4:])
    return len(verdicts(typed)[0])


@pytest.mark.parametrize("game", built_in_games())
def test_every_game_gets_the_verdicts_that_it_gets_typed(game):
    penalties = sum(play_both_ways(game, "", seed) for seed in range(6))
    assert penalties or game.startswith("mau-mau")


@pytest.mark.parametrize("rule", ADDED)
@pytest.mark.parametrize("calls", ["named", "terse"])
def test_added_rules_get_the_verdicts_that_they_get_typed(rule, calls):
    assert sum(play_both_ways("mao", rule, seed, calls=calls) for seed in range(3))


def desk_at(folder, rule="", settings="", hands="Ann: 3C 4C 5C, Bo: 9H 8H 6D, Cy: 5H 8D 6C", bots=None):
    scene = f"set: {{speech: aloud, hands: face-up, {settings}}}\nhands: {{{hands}}}\npile: 4H"
    return Desk.at(folder, scene + (rule and f"\nrules: |\n  {rule}"), bots)


MOO = 'when a {} is played: the player must say "Moo"'


@pytest.mark.parametrize(
    "rule",
    [MOO, f'{MOO} or be penalised for "Oops"', 'when a {} is played: everyone must do "bow"'],
    ids=["quoted", "hidden", "everyone"],
)
@pytest.mark.parametrize("bots", [None, {2: "master"}])
def test_nothing_shows_that_a_question_is_coming(tmp_path, rule, bots):
    """The same play, under a rule that it sets off and under one that it doesn't."""
    films = []
    for rank in (9, 10):
        desk = desk_at(tmp_path, rule.format(rank), bots=bots)
        desk.press("2 9h", "enter")
        films.append([(desk.canvas.cells, desk.wait(0.25)) for _ in range(5)])
    assert films[0] == films[1]


def test_the_question_comes_a_beat_later_and_stops_the_clock(tmp_path):
    desk = desk_at(tmp_path, MOO.format(9))
    assert "Bo plays 9♥" in desk.press("2 9h", "enter")
    assert "Moo" not in desk.wait(1.25)
    assert 'Did Bo say "Moo"?' in desk.wait(0.25)
    assert 'Did Bo say "Moo"?' in desk.press("enter", "escape", " ") + desk.wait(60)
    assert "Bo +1   Failure to say 'Moo'" in desk.press("n")
    assert "clock runs out" not in desk.text


@pytest.mark.parametrize(
    ("rule", "settings"),
    [
        (f'{MOO} or be penalised for "Oops"', ""),
        (MOO, "calls: terse"),
        (MOO, "enforcement: players"),
        ('a {} may be played on anything by saying "Moo"', ""),
    ],
)
def test_words_that_no_call_would_name_are_not_quoted(tmp_path, rule, settings):
    desk = desk_at(tmp_path, rule.format(6 if "by saying" in rule else 9), settings)
    desk.press("2 6d" if "by saying" in rule else "2 9h", "enter")
    assert "What did Bo say or do?" in desk.wait(2)
    assert "Moo" not in desk.text
    assert "What did Bo say" in desk.press("3 5h", "enter")
    desk.press("escape", "moo", "enter")
    assert desk.host.match.view().counts == (3, 2, 3)


def test_optional_words_are_never_asked_about(tmp_path):
    desk = desk_at(tmp_path, 'when a 9 is played: the player may say "Moo"')
    desk.press("2 9h", "enter")
    assert "asks the table" not in desk.wait(3)


def test_a_move_made_meanwhile_waits_for_the_answer_at_no_cost(tmp_path):
    desk = desk_at(tmp_path, MOO.format(9))
    assert "Did Bo say" in desk.press("2 9h", "enter", "3 5h", "enter")
    assert "Cy plays 5♥" in desk.press("y")
    assert desk.host.match.view().counts == (3, 2, 2)


def test_what_others_owe_is_asked_when_the_next_move_is_made(tmp_path):
    desk = desk_at(tmp_path, 'when a 9 is played: everyone else must do "bow"')
    desk.press("2 9h", "enter")
    assert "asks the table" not in desk.wait(3)
    desk.press("3 5h", "enter")
    assert "Who didn't bow?" in desk.wait(2)
    assert "Who else didn't bow?" in desk.press("3")
    assert "Cy +1   Failure to bow" in desk.press("n")


def test_a_bot_waits_for_the_answer_so_people_can_beat_it_in_a_race(tmp_path):
    desk = desk_at(tmp_path, 'when a 9 is played: the last to do "knock" draws 2 cards', bots={2: "master"})
    desk.press("2 9h", "enter")
    assert "Who didn't knock?" in desk.wait(3)
    desk.press("n")
    assert desk.host.match.view().counts == (3, 2, 5)


def test_a_win_is_taken_back_if_the_last_words_were_missed(tmp_path):
    desk = desk_at(tmp_path, hands="Ann: 3C 4C, Bo: 9H, Cy: 5H 8D")
    assert "Bo wins" in desk.press("2 9h", "enter")
    assert "What did Bo say" in desk.press("enter")
    assert "Failure to win" in desk.press("0", "enter")
    assert not desk.host.match.between_hands


def test_a_move_that_was_shown_outlasts_a_resume():
    host = hosted(
        rules=['when a card is drawn: the player must say "Alas"'], speech="aloud", begins="at-the-deal"
    )
    LiveTable(host).submit(1, Move(Verb.DRAW), 0)
    table = LiveTable(resumed(host))
    assert table.view().table.counts == (5, 6, 5)
    assert next(table.question(at_once=True)).title == 'Did Bo say "Alas"?'


def test_in_plain_mode_the_question_comes_at_once(tmp_path):
    (tmp_path / "alas.mao").write_text('when a card is drawn: the player must say "Alas"')
    lines = "Ann: look\nBo: draw\n\nCy: draw\ny\nCy: draw\nn\n/quit\n"
    out = mao(
        "play", *NAMES, "--rules", tmp_path / "alas.mao", "--set", "speech=aloud", "--seed", 1, typed=lines
    ).stdout
    assert 'Did Bo say "Alas"? (y: Yes, n: No)' in out
    assert out.count("Answer that first.") == 2
    assert 'Bo draws a card: "Alas"' in out
    assert "Cy +1: Failure to say 'Alas'" in out

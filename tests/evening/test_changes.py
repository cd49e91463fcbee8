"""What a table can change in mid-match, and how it brings a match to an end."""

from datetime import datetime, timedelta

import pytest

from mao.core.events import Hinted
from mao.core.moves import Move, Verb
from mao.errors import MaoError, Refused
from mao.evening.ending.highlights import highlights
from mao.evening.export import as_scene, numbered_moves
from mao.evening.live import LiveTable
from mao.evening.programme import evening
from mao.scenes import read_scenes, run_scene
from tests.driving import Desk, scene_host
from tests.evening.hosting import command, hosted, resumed

ALAS = 'when a card is drawn: the player must say "Alas"'


def draws(host):
    table = host.match.current.table
    return host.play(table.turn, Move(Verb.DRAW))


def replayed(host, folder):
    """The table at the end of the scene that the match exports."""
    (folder / "scene.yaml").write_text(as_scene(host, len(numbered_moves(host))), encoding="utf-8")
    [scene] = read_scenes(folder / "scene.yaml")
    assert not [outcome.refusal for outcome in run_scene(scene) if outcome.refusal]
    return scene.match.current.table


def test_settings_change_at_once_and_outlast_a_resume():
    host = hosted(bots=[2])
    command(host, "/set clock=off", "Everyone")
    command(host, "/set Hands face up", "Everyone")
    command(host, "/set", "Speech: aloud", "Everyone")
    command(host, "/set clock=5", "No")
    for each in (LiveTable(host).view(), LiveTable(resumed(host)).view()):
        assert (each.table.clock, bool(each.hands), each.aloud) == (None, True, True)


@pytest.mark.parametrize(
    ("typed", "cause"), [("decks=3", "Only clock, hands and speech"), ("clock=soon", "a number")]
)
def test_a_setting_that_cannot_be_had_is_refused_before_any_vote(typed, cause):
    with pytest.raises(Refused, match=cause):
        command(hosted(), f"/set {typed}")


@pytest.mark.parametrize("game", ["mao", "mau-mau"])
@pytest.mark.parametrize("way", ["Everyone", "Seat a bot"])
def test_a_guest_who_comes_before_the_first_play_is_dealt_in(game, way, tmp_path):
    host = hosted(game, bots=[2])
    host.play(0, Move(Verb.LOOK))
    before = host.match.current.table.copy()
    command(host, "/join Flo", way)
    host = resumed(host)
    table = host.match.current.table
    assert (table.hands[:3], table.pile, table.number) == (before.hands, before.pile, 1)
    assert (table.ring, len(table.hands[3]), table.all_cards()) == ([0, 1, 2, 3], 5, before.all_cards())
    draws(host)
    assert replayed(host, tmp_path).hands == table.hands
    command(host, "/join Gus", "Everyone")
    assert host.ledger.joining == {"Gus": None}


def test_the_console_shows_a_guest_who_is_dealt_in():
    desk = Desk(evening(hosted()))
    assert "4 Flo" in desk.press("/join Flo", "enter", "enter") + desk.wait(0.25)


def test_a_repeal_can_take_effect_at_once(tmp_path):
    host = hosted(rules=[ALAS], begins="at-the-deal")
    assert len(draws(host)) == 2
    shown = command(host, "/repeal", "Everyone agrees: at once", "Rule 1")
    assert shown.count("Alas") == shown.count("Rule 1") == 1
    assert len(draws(host)) == 1
    host = resumed(host)
    assert len(draws(host)) == 1
    with pytest.raises(MaoError, match="repealed"):
        replayed(host, tmp_path)


def test_a_hand_can_be_given_to_whoever_has_the_fewest_cards(tmp_path):
    host = hosted("mau-mau", scoring="cards")
    draws(host)
    shown = command(host, "/award", "Everyone agrees: give it to Ann")
    assert "give it to Cy" in shown
    assert "give it to Bo" not in shown
    assert (host.match.view().winner, replayed(host, tmp_path).winner) == (0, 0)
    assert sum(host.match.standing.scores) == sum(host.match.view().counts[1:])


@pytest.mark.parametrize(("minutes", "is_called"), [(30, False), (-1, True), (-20 * 60, False)])
def test_the_last_hand_is_called_on_time(minutes, is_called):
    host = hosted(last_call=f"{datetime.now() + timedelta(minutes=minutes):%H:%M}")
    table = LiveTable(host)
    assert [len(table.tick(0.1)), len(table.tick(0.1))] == [is_called, 0]
    host.end_hand()
    assert host.is_over is is_called
    host.play_on()
    host.deal()
    assert not LiveTable(host).tick(0.1)


def test_the_end_tells_the_story_of_the_evening(tmp_path):
    host = scene_host(tmp_path, "set: {hand_size: 1}\nhands: {Ann: 3C 4C, Bo: 9H, Cy: 5H}\npile: 4H")
    for seat, line in [(0, "hi"), (0, "hi"), (2, "5h"), (0, "hi")]:
        host.play(seat, host.match.read(seat, line))
    host.undo()
    host.end_hand(2)
    assert list(highlights(host)) == [
        "Fined most: Ann, 2 cards.",
        'The deadliest rule: "Talking" cost 2 cards.',
        "The best comeback: Cy won hand 1 after holding 2 cards.",
    ]


def test_a_masquerades_finish_says_that_it_is_final():
    assert "This is final" in command(hosted("mao-masquerade"), "/finish", "No")


@pytest.mark.parametrize(("bots", "slips"), [((), True), ((2,), False)])
def test_with_no_bot_to_learn_from_the_whole_tables_misses_count(bots, slips):
    host = hosted(bots=bots, begins="at-the-deal")
    table, log = host.match.current.table, []
    for line, left in (("3s", 3), ("4s", 3), ("5s", 1)):
        card = host.match.read(0, line).cards[0]
        table.hands[table.turn], table.suit = [card] * (left + 1), "spades"
        log += host.play(table.turn, Move(Verb.PLAY, (card,), "five of spades" * (left == 1)))
    assert [event.phrase for event in log if isinstance(event, Hinted)] == ["Last card"] * slips

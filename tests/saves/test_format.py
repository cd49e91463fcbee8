"""The format is pinned, and every save of format 1 still opens whole."""

import dataclasses
import json
import shutil
import typing
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

from mao.cli import main
from mao.core.events import Event
from mao.core.settings import SETTINGS
from mao.evening.host import Host
from mao.phones.server import Server
from mao.saves.codec import masked, unmasked
from mao.saves.format import ENUMS, RECORDS, attributes
from mao.saves.migration import Migration
from rules_dsl import errors
from tests.phones.company import Party

HERE = Path(__file__).parent
OLD_SAVES = sorted(path.stem for path in (HERE / "format-1").glob("*.sqlite"))
PINNED = json.loads((HERE / "format-2.json").read_text())


def fields_and_defaults(record):
    if not dataclasses.is_dataclass(record):
        return {name: name in record._field_defaults for name in record._fields}
    return {field.name: field.default is not field.default_factory for field in dataclasses.fields(record)}


def test_no_stored_name_is_lost_and_every_new_field_has_a_default():
    stored = {name: attributes(name) for name in RECORDS} | ENUMS
    for name, pinned in PINNED.items():
        assert set(pinned) <= set(stored[name]), name
        if name in RECORDS:
            defaults = fields_and_defaults(RECORDS[name][0])
            assert all(defaults[stored[name][field]] for field in stored[name].keys() - pinned), name


@pytest.mark.parametrize("name", RECORDS)
def test_every_field_of_a_record_is_stored(name):
    assert set(attributes(name).values()) == set(fields_and_defaults(RECORDS[name][0]))


def test_every_event_is_stored():
    assert set(typing.get_args(Event)) <= {record for record, _ in RECORDS.values()}


@pytest.fixture(params=OLD_SAVES)
def old_save(request, tmp_path):
    return Path(shutil.copy(HERE / "format-1" / f"{request.param}.sqlite", tmp_path))


def run(*arguments, typed=""):
    return CliRunner().invoke(main, [*map(str, arguments)], input=typed)


def test_an_old_save_replays_as_it_did_and_is_left_untouched(old_save):
    before = old_save.read_bytes()
    assert run("replay", old_save).output == (HERE / "format-1" / f"{old_save.stem}.txt").read_text("utf-8")
    assert old_save.read_bytes() == before


def test_an_old_save_plays_on_and_then_stands_alone(old_save):
    with closing(Host.resume(old_save)) as host:
        told = len(host.story())
        for _ in range(10):
            if not host.match.between_hands:
                host.play(*host.bot_move()) if host.bot_move() else host.wait()
        host.keep()
    with closing(Host.resume(old_save)) as again:
        assert again.story() == host.story()
        assert len(again.story()) > told or host.is_over
        game = again.match.game
        assert game.choices.keys() >= SETTINGS.keys()
        assert all(file.text == game.plain_text(file.text) for file in again.match.rules.files)


def test_a_rule_that_can_no_longer_be_read_is_not_quoted(old_save, monkeypatch):
    def unreadable(*_):
        raise errors.RuleError("when a queen is played: rhubarb", errors.Place())

    monkeypatch.setattr("mao.games.game.rules_in", unreadable)
    for command in ("replay", "resume"):
        result = run(command, old_save)
        assert "can't read" in result.output
        assert "rhubarb" not in result.output


@pytest.mark.parametrize(
    ("typed", "played"),
    [
        ("9: pick up 4", "when a 9 is played: the player draws 4 cards"),
        (
            "A 10 locks the suit: the following card must also be of that suit.",
            "a card may not be played on a 10 if suit is not previous suit",
        ),
        ("Kings skip because it is funny", "when a king is played: skip the next player"),
        (
            "Same-colour streaks max out at four cards; a fifth is an illegal play.",
            "a card may not be played if colour streak is more than 4",
        ),
    ],
)
def test_an_old_rule_that_would_now_be_asked_about_plays_as_it_did(typed, played):
    stored = {"$": "RuleFile", "source": "", "number": 1, "text": typed}
    assert json.loads(unmasked(Migration().upgraded(masked(stored))))["text"] == played


def test_a_save_with_phones_keeps_their_seats(tmp_path, monkeypatch):
    monkeypatch.setattr(Server, "start", Server.stop)
    with closing(Host.resume(Path(shutil.copy(HERE / "format-2" / "with-phones.sqlite", tmp_path)))) as host:
        assert [*Party(host, host.with_phones).room.seats.players] == ["Ann", "Bo"]


def test_a_save_with_more_names_than_seats_opens_whole(tmp_path):
    save = shutil.copy(HERE / "format-2" / "replaced-player.sqlite", tmp_path)
    assert "Flo joins from the next deal." in run("replay", save).output
    resumed = run("resume", save, "--plain", typed="1\nFlo: look")
    assert (resumed.exit_code, "Flo holds" in resumed.output) == (0, True)

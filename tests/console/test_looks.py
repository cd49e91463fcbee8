"""What every screen shows and doesn't show, in each size and theme."""

import ast
import re
from functools import cache
from itertools import product
from string import printable

import pytest
from prompt_toolkit.output.vt100 import _256_colors

from mao.console import style
from mao.console.canvas import Canvas
from mao.console.panes.cards import Size, draw_card
from mao.console.screen import asking
from mao.console.themes import colours
from mao.core.cards import PACK, SIGNS
from mao.core.columns import ASCII_LOOKALIKES, width
from mao.core.events import NewTop, Played
from mao.evening.commands import COMMANDS
from mao.evening.prompts import Choose, Option
from mao.saves.preferences import THEMES, Preferences
from tests.console.screens import NAMES, SECRETS, WALKS
from tests.driving import ROOT, Desk


def contrast(*shades):
    """As the Web Content Accessibility Guidelines define it."""

    def luminance(shade):
        parts = [part / 255 for part in bytes.fromhex(shade)]
        linear = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts]
        return sum(weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    darker, lighter = sorted(map(luminance, shades))
    return (lighter + 0.05) / (darker + 0.05)


@cache
def shades(look, theme, four_colour=False):
    attributes = colours(theme, four_colour).get_attrs_for_style_str(f"{style.PAGE} {look}")
    return attributes.color, attributes.bgcolor


def check_contrast(canvas):
    """In colours that every terminal has. Blocks and lines are no text."""
    looks = {look for row in canvas.cells for look, char in row if char.strip() and not "─" <= char <= "▟"}
    for look, theme, four_colour in product(looks, THEMES, (False, True)):
        pair = shades(look, theme, four_colour)
        assert contrast(*pair) >= 4.5, (look, theme)
        assert {tuple(bytes.fromhex(shade)) for shade in pair} <= set(_256_colors.colors)


@pytest.mark.parametrize("size", [(79, 24), (150, 42)])
@pytest.mark.parametrize("walk", WALKS)
def test_every_screen_is_legible_and_leaks_nothing(tmp_path, walk, size):
    for name, desk, private in walk(tmp_path, size):
        canvas = desk.canvas
        text = str(canvas)
        check_contrast(canvas)
        assert {width("".join(char for _, char in row)) for row in canvas.cells} == {size[0]}, name
        assert set(text.translate(ASCII_LOOKALIKES)) - set("".join(NAMES)) <= set(printable), name
        if not private:
            assert not [secret for secret in SECRETS if secret in text], name
        if not private and hasattr(desk, "host"):
            assert set(re.findall(r"\w+[♣♦♥♠]", text)) <= cards_that_all_have_seen(desk.host), name


def cards_that_all_have_seen(host):
    events = [event for entry in host.story() for event in entry.events]
    played = [card for event in events if isinstance(event, Played) for card in event.cards]
    turned_up = [event.card for event in events if isinstance(event, NewTop)]
    return set(map(str, [*played, *turned_up]))


def test_help_names_every_command_without_scrolling(tmp_path):
    desk = Desk.at(tmp_path, "hands: {Ann: 3H 4C, Bo: 9H 9C}\npile: 4H")
    desk.size = 79, 24
    screen = desk.press("/help", "enter")
    assert set(re.findall(r"/(\w+)", screen)) == {command.name for command in COMMANDS} - {"help"}
    assert "more ↓" not in screen
    assert "…" not in screen


def test_text_that_does_not_fit_above_a_question_scrolls():
    desk = Desk(
        asking(
            Choose("Well?", [f"Line {number}." for number in range(30)], [Option("Yes", 0), Option("No", 1)])
        )
    )
    assert all(each in desk.text for each in ("Line 0.", "more: PgDn", "2  No"))
    desk.stack.key("pagedown")
    desk.stack.key("pagedown")
    assert all(each in desk.text for each in ("Line 29.", "▸ 1  Yes"))


def test_in_a_large_window_a_page_lies_in_the_middle_and_takes_clicks(tmp_path):
    desk = Desk.at(tmp_path, "hands: {Ann: 3H 4C, Bo: 9H 9C}\npile: 4H")
    desk.size = 150, 42
    rows = desk.press("/join", "enter").split("\n")
    assert not any(rows[:10] + rows[-10:])
    rows = desk.click("A person").split("\n")
    x, y = desk.canvas.cursor
    assert rows[y][:x].endswith("> ")


def strings_in(*folders):
    for path in (path for folder in folders for path in (ROOT / "mao" / folder).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                yield path.name, node.value


def test_no_screen_chooses_a_colour_of_its_own():
    assert {name for name, text in strings_in("console") if "fg:" in text or "bg:" in text} == {"themes.py"}


def test_every_symbol_that_is_drawn_has_an_ascii_lookalike():
    drawn = strings_in("console/panes", "console/table", "console/start", "match")
    assert [text for _, text in drawn if not text.translate(ASCII_LOOKALIKES).isascii()] == []


@pytest.mark.parametrize("theme", THEMES)
def test_the_four_colour_deck_has_four_colours(theme):
    for looks in (style.CARD, style.SUIT):
        inks = [{shades(looks[suit], theme, four)[0] for suit in SIGNS} for four in (False, True)]
        assert [len(each) for each in inks] == [2, 4]


@pytest.mark.parametrize(
    "card", [card for card in PACK if card.value <= 10 and card.suit == "hearts"], ids=repr
)
def test_a_large_card_has_its_pips_and_a_small_one_its_name_in_the_middle(card):
    large, small = Canvas(9, 7), Canvas(5, 3)
    draw_card(large, 0, 0, card, Size.LARGE)
    draw_card(small, 0, 0, card, Size.SMALL)
    assert "".join(str(large).split("\n")[1:-1]).count("♥") == card.value
    assert str(small).split("\n")[1] == f"│{card}│"


@pytest.mark.parametrize("size", [(79, 24), (79, 42), (118, 24), (120, 30), (150, 42), (224, 36), (240, 70)])
@pytest.mark.parametrize("players", [2, 5, 8])
@pytest.mark.parametrize("held", ["hidden", "face-up"])
def test_every_seat_and_every_card_that_is_up_is_on_the_screen(tmp_path, held, players, size):
    cards = [card.code for card in PACK]
    hands = [cards[:12], *(cards[12 + 5 * seat : 17 + 5 * seat] for seat in range(7))]
    seats = "".join(
        f"  {name}: {' '.join(hand)}\n" for name, hand in zip(NAMES[:players], hands, strict=False)
    )
    desk = Desk.at(tmp_path, f"set: {{hands: {held}}}\npile: KS\nhands:\n{seats}")
    desk.size = size
    screen = desk.press("1", "tab")
    assert all(f"{seat} {name[:4]}" in screen for seat, name in enumerate(NAMES[:players], 1))
    up = desk.host.match.current.table.hands[: 1 if held == "hidden" else None]
    assert all(str(card) in screen for hand in up for card in hand)


def test_a_large_window_has_the_log_at_the_side(tmp_path):
    desk = Desk.at(tmp_path, "hands: {Ann: 3H 4C, Bo: 9H 9C}\npile: 4H")
    desk.size = 150, 42
    [row] = [row for row in desk.press("2 9h", "enter").split("\n") if "1  Bo" in row]
    assert row.index("1  Bo") > 100


def test_a_choice_of_display_is_remembered_but_a_flag_is_not(tmp_path, monkeypatch):
    desk = Desk.at(tmp_path, "hands: {Ann: 3H 4C, Bo: 9H 9C}\npile: 4H")
    desk.press("/pause", "enter", "d", "right", "down", "right")
    with monkeypatch.context() as flags:
        flags.setenv("MAO_THEME", "dark")
        flags.setenv("MAO_ASCII", "true")
        preferences = Preferences.load()
        assert (preferences.theme, preferences.ascii) == ("dark", True)
        preferences.choose("timer", True)
    assert Preferences.load() == Preferences(theme="light", four_colour=True, timer=True)

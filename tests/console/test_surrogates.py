"""Windows sends an emoji as two key presses."""

from collections import deque
from types import SimpleNamespace
from unittest.mock import Mock

from prompt_toolkit.key_binding import KeyPress

from mao.console.terminal import _bindings


def test_the_halves_of_an_emoji_are_joined_and_a_lone_half_is_dropped():
    keys = []
    bindings = _bindings(SimpleNamespace(key=keys.append))
    for key in ("a", "\ud83d", "\ude00", "\ud83d", "b"):
        event = Mock(key_sequence=[KeyPress(key)])
        event.app.key_processor.input_queue = deque()
        bindings.get_bindings_for_keys((key,))[-1].handler(event)
    assert keys == ["a", "😀", "b"]

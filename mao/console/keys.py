"""Names the key that was pressed, from what the terminal sent.

prompt_toolkit reports an Alt chord, or a sequence that it doesn't know, as Esc and then its characters one by one.
They arrive together, which is what tells them from a real Esc.
"""

import re
from collections import deque
from itertools import takewhile

from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

_NAMES = {Keys.ControlM: "enter", Keys.ControlJ: "enter", Keys.ControlI: "tab", Keys.ControlH: "backspace"}
# These mean the same whatever came just before them.
_NO_PART_OF_A_SEQUENCE = (
    *(Keys.ControlC, Keys.ControlZ, Keys.BracketedPaste),
    *(Keys.CPRResponse, Keys.Vt100MouseEvent, Keys.WindowsMouseEvent),
)
# What follows the Esc: a control sequence, a function or keypad key, or a terminal's reply to some query.
_SEQUENCE = re.compile(r"\x1b?(\[[0-?]*[ -/]*[@-~]?|O[\d;]*[@-~]|[\]PX^_].*?(\x07|\x1b\\))", re.DOTALL)
_KEYPAD = {
    f"O{code}": key for code, key in zip("jklmnopqrstuvwxyXM", [*"*+,-./0123456789=", "enter"], strict=True)
}
_WITH_ALT = {
    **dict.fromkeys(("b", "left"), "c-left"),
    **dict.fromkeys(("f", "right"), "c-right"),
    **dict.fromkeys(("d", "delete"), "c-delete"),
    "backspace": "c-w",
}


def key_name(press: KeyPress, waiting: deque[KeyPress]) -> str | None:
    """Return the name of a key press, or None if it means nothing here.

    The rest of an escape sequence is taken off the presses that are `waiting`.
    """
    following = list(takewhile(lambda each: each.key not in _NO_PART_OF_A_SEQUENCE, waiting))
    if press.key != Keys.Escape or not following:
        return _name(press)
    # A key that prompt_toolkit knows has a whole sequence as its text, and is no part of a longer one.
    characters = takewhile(lambda text: len(text) == 1, (each.data for each in following))
    if sequence := _SEQUENCE.match("".join(characters)):
        for _ in sequence[0]:
            waiting.popleft()
        return _KEYPAD.get(sequence[0])
    if following[0].key == Keys.Escape:
        return _name(press)
    return _WITH_ALT.get(_name(waiting.popleft()))


def _name(press: KeyPress) -> str:
    return _NAMES.get(press.key, press.key.value) if isinstance(press.key, Keys) else press.key

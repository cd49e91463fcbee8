"""Shows the stack's screens in a real terminal, through prompt_toolkit."""

import asyncio
import codecs
import re
import signal
import sys
import time
from contextlib import suppress
from typing import Any

from prompt_toolkit.application import Application, get_app
from prompt_toolkit.data_structures import Point
from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import Layout, UIContent, UIControl, Window
from prompt_toolkit.mouse_events import MouseEvent, MouseEventType
from prompt_toolkit.styles import DynamicStyle

from mao.console import style
from mao.console.capabilities import needs_ascii
from mao.console.keys import key_name
from mao.console.screen import ScreenFlow
from mao.console.stack import Stack
from mao.console.themes import colours
from mao.core.columns import ASCII_LOOKALIKES
from mao.saves.preferences import Preferences

TICK = 0.05
# Longer than this between ticks, and the program was busy or asleep. That is no player's time.
LONGEST_TICK = 0.5
# Work in the background must let go of the interpreter this soon after a key is pressed.
SWITCH_INTERVAL = 0.0005
_MOUSE_REPORT = re.compile(r"\x1b\[(<?\d+;\d+;\d+[mM]|M...)")
_NOT_KEYS = (
    Keys.Any,
    Keys.CPRResponse,
    Keys.Vt100MouseEvent,
    Keys.WindowsMouseEvent,
    Keys.Ignore,
    Keys.SIGINT,
)
_WHEEL = {MouseEventType.SCROLL_UP: "scroll-up", MouseEventType.SCROLL_DOWN: "scroll-down"}


class _CanvasControl(UIControl):
    """The prompt_toolkit control that shows the stack's canvas and passes on mouse events."""

    def __init__(self, stack: Stack) -> None:
        self.stack = stack

    def is_focusable(self) -> bool:
        return True

    def create_content(self, width: int, height: int) -> UIContent:
        canvas = self.stack.draw(width, height)
        lookalikes = ASCII_LOOKALIKES if needs_ascii(self.stack.preferences) else {}
        x, y = canvas.cursor or (0, 0)
        # prompt_toolkit counts the cursor's place in characters, and a wide one fills two cells.
        cursor = Point(sum(len(char) for _, char in canvas.cells[y][:x]), y) if canvas.cursor else None
        return UIContent(
            lambda row: [(look, text.translate(lookalikes)) for look, text in canvas.row(row)],
            height,
            cursor,
            show_cursor=bool(cursor),
        )

    def mouse_handler(self, mouse_event: MouseEvent) -> Any:
        x, y = mouse_event.position
        if mouse_event.event_type in _WHEEL:
            self.stack.key(_WHEEL[mouse_event.event_type])
        elif mouse_event.event_type is MouseEventType.MOUSE_UP and y < self.stack.canvas.height:
            columns = [column for column, (_, chars) in enumerate(self.stack.canvas.cells[y]) for _ in chars]
            self.stack.click(columns[min(x, len(columns) - 1)], y)
        else:
            return NotImplemented
        return None


def run(flow: ScreenFlow[Any], preferences: Preferences) -> int:
    """Run a flow full screen until it ends or the players leave, and return the exit status."""
    sys.setswitchinterval(SWITCH_INTERVAL)
    stack = Stack(flow, preferences)
    app: Application[int] = Application(
        Layout(Window(_CanvasControl(stack), style=style.PAGE)),
        style=DynamicStyle(lambda: colours(preferences.theme, preferences.four_colour)),
        key_bindings=_bindings(stack),
        full_screen=True,
        mouse_support=True,
        erase_when_done=True,
        include_default_pygments_style=False,
    )
    app.ttimeoutlen = 0.03
    stack.ring = app.output.bell
    try:
        # Windows' own loop prints a traceback when a phone resets its connection, and can then hang.
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            return runner.run(_run(app, stack))
    except (EOFError, OSError):
        # The terminal has gone.
        return 128 + signal.SIGINT


async def _run(app: Application[int], stack: Stack) -> int:
    loop = asyncio.get_running_loop()
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"):
        with suppress(AttributeError, NotImplementedError):
            loop.add_signal_handler(getattr(signal, name), _leave, app, 128 + getattr(signal, name))

    def start() -> None:
        app.create_background_task(_tick(app, stack))

    return await app.run_async(start, set_exception_handler=False, handle_sigint=False)


async def _tick(app: Application[int], stack: Stack) -> None:
    """Pass elapsed time to the stack until it stops, and redraw whenever it changes."""
    last = time.monotonic()
    while stack.running:
        await asyncio.sleep(TICK)
        last, before = time.monotonic(), last
        try:
            if stack.tick(min(last - before, LONGEST_TICK)):
                app.invalidate()
        except Exception as error:
            app.exit(exception=error)
            return
    _leave(app, 0)


def _leave(app: Application[int], status: int) -> None:
    if app.future and not app.future.done():
        app.exit(result=status)


def _bindings(stack: Stack) -> KeyBindings:
    bindings, decoder = KeyBindings(), codecs.getincrementaldecoder("utf-16-le")("ignore")

    def whole(text: str) -> str:
        """Join surrogate halves, which is how Windows sends an emoji. The first is kept until the second comes."""
        return decoder.decode(text.encode("utf-16-le", "surrogatepass"))

    def pressed(event: KeyPressEvent) -> None:
        key = key_name(event.key_sequence[0], event.app.key_processor.input_queue)
        try:
            if key == Keys.ControlC:
                _leave(event.app, 128 + signal.SIGINT)
            elif key == Keys.BracketedPaste:
                stack.paste(whole(event.data))
            elif key == Keys.ControlZ:
                stack.pause()
                event.app.suspend_to_background()
            elif key := whole(key or ""):
                stack.key(key)
        except Exception as error:
            event.app.exit(exception=error)

    bindings.add(Keys.Any)(pressed)
    for key in Keys:
        if key not in _NOT_KEYS:
            bindings.add(key, eager=True)(pressed)
    bindings.add(Keys.Vt100MouseEvent, filter=_is_false_mouse_report)(lambda _: None)
    return bindings


@Condition
def _is_false_mouse_report() -> bool:
    """Whether the pending input is a false mouse report.

    prompt_toolkit takes any sequence that ends in an M for a mouse report, and then fails to read it.
    """
    return not all(_MOUSE_REPORT.fullmatch(press.data) for press in get_app().key_processor.key_buffer)

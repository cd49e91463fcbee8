"""Ways to drive the program: as a process, through a pseudo-terminal, or screen by screen."""

import os
import subprocess
import sys
import time
from pathlib import Path

import pexpect
import pyte

from mao.bots import Roster
from mao.console.stack import Stack
from mao.core.events import NewTop
from mao.core.moves import written
from mao.evening.host import Host
from mao.evening.programme import evening
from mao.match import Match
from mao.saves.preferences import Preferences
from mao.scenes import read_scenes

ROOT = Path(__file__).parent.parent
COMMAND = [sys.executable, "-m", "mao"]
KEYS = {"enter": "\r", "tab": "\t", "escape": "\x1b", "up": "\x1b[A", "down": "\x1b[B", "right": "\x1b[C"}


def environment(**extra):
    inherited = {key: value for key, value in os.environ.items() if not key.startswith(("LC_", "NO_COLOR"))}
    return inherited | {"PYTHONPATH": str(ROOT), "LANG": "C.UTF-8", "TERM": "xterm-256color"} | extra


def mao(*arguments, typed="", **options):
    options.setdefault("env", environment())
    return subprocess.run(
        [*COMMAND, *map(str, arguments)], input=typed, capture_output=True, text=True, timeout=120, **options
    )


def right_move(match: Match):
    """The seat and line of whoever ought to move, as a master would make it."""
    seat, move = Roster(match, dict.fromkeys(range(len(match.names)), "master")).next_move()
    return seat, written(move, match.names)


def scene_host(folder, scene, bots=None):
    """At the table of a scene that has no moves."""
    (folder / "scene.yaml").write_text(f"{scene}\nmoves: ''", encoding="utf-8")
    host = Host(read_scenes(folder / "scene.yaml")[0].match, bots or {})
    host.keep(host.entry([NewTop(host.match.view().pile[-1])]))
    return host


class Terminal:
    """The real program at 80x24."""

    def __init__(self, *arguments, cwd=None, **extra):
        self.screen = pyte.Screen(80, 24)
        self.stream = pyte.ByteStream(self.screen)
        self.output = b""
        env = environment(PROMPT_TOOLKIT_NO_CPR="1", **extra)
        command = [*COMMAND[1:], *map(str, arguments)]
        self.process = pexpect.spawn(COMMAND[0], command, dimensions=(24, 80), env=env, cwd=cwd)
        self.process.delaybeforesend = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.close(force=True)

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display)

    def read(self, seconds):
        try:
            data = self.process.read_nonblocking(65536, seconds)
        except pexpect.TIMEOUT:
            return False
        self.output += data
        self.stream.feed(data)
        return True

    def see(self, *texts):
        """Wait for any of these texts, and for the screen to settle. Returns the screen."""
        deadline = time.monotonic() + 60
        while not any(text in self.text for text in texts):
            assert time.monotonic() < deadline, f"{texts} never came:\n{self.text}"
            self.read(0.1)
        while self.read(0.02):
            pass
        return self.text

    def press(self, *keys):
        self.process.send("".join(KEYS.get(key, key) for key in keys))

    def read_page(self, text):
        """Wait for a page, and scroll to its end. Returns all that it showed."""
        seen = self.see(text)
        while "more ↓" in (before := self.text):
            self.press("\x1b[6~")
            while self.text == before:
                self.read(0.1)
            seen += self.see("")
        return seen

    def end(self):
        """Wait for the program to leave. Returns its exit status."""
        self.process.expect(pexpect.EOF, timeout=60)
        self.output += self.process.before
        self.process.close()
        return self.process.exitstatus


class Desk:
    """The console's screens, with no terminal and no real time."""

    def __init__(self, flow, size=(80, 24)):
        self.stack, self.size, self.looks_back = Stack(flow, Preferences()), size, True

    @classmethod
    def at(cls, folder, scene, bots=None):
        host = scene_host(folder, scene, bots)
        desk = cls(evening(host))
        desk.host = host
        return desk

    @property
    def canvas(self):
        return self.stack.draw(*self.size)

    @property
    def text(self):
        return str(self.canvas)

    def press(self, *keys):
        """Names of keys, or text to type. Returns the screen."""
        named = {*KEYS, "left", "backspace", "pageup", "c-t", "c-u", "c-y", "c-_"}
        for key in keys:
            for each in [key] if key in named else key:
                self.stack.draw(*self.size)
                self.stack.key(each)
        return self._looked_back()

    def click(self, text):
        y, row = next((y, row) for y, row in enumerate(self.text.split("\n")) if text in row)
        self.stack.click(row.index(text), y)
        return self._looked_back()

    def _looked_back(self):
        """The screen once the table has looked back from a hidden hand. No time passes at the table meanwhile."""
        while self.looks_back and "LOOK BACK" in self.text:
            self.stack.tick(0.5)
        return self.text

    def wait(self, seconds):
        for _ in range(round(seconds * 4)):
            self.stack.draw(*self.size)
            self.stack.tick(0.25)
        return self.text

"""The page in WebKit, which is Safari's engine, against the real program."""

import json
import os
import signal
import socket
import subprocess
import time
from contextlib import suppress
from http.client import HTTPConnection

import pytest

from tests.driving import right_move
from tests.phones.browsing import Console, needs, saved, until_it_has_moved_on

pytestmark = needs("WebKitWebDriver", "xvfb-run", "xauth")
# A control in sight that takes taps, by its selector and the start of its name.
FIND = """const [selector, name] = arguments;
    const found = [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(selector)].find(each =>
        each.offsetWidth && !each.matches(":disabled, [aria-disabled]")
        && (each.ariaLabel ?? each.textContent).startsWith(name));
    found?.scrollIntoView({ block: "center" });
    return found;"""


def until(look, what):
    deadline = time.monotonic() + 60
    while not (found := look()):
        assert time.monotonic() < deadline, f"{what} never came"
        time.sleep(0.05)
    return found


class WebKit:
    """One window, driven by the WebDriver protocol."""

    def __init__(self, port):
        self._port, self._path = port, "/session"
        until(self._is_listening, "The driver")
        self._path += "/" + self.ask("", capabilities={})["sessionId"]

    def _is_listening(self):
        with socket.socket() as probe:
            return not probe.connect_ex(("127.0.0.1", self._port))

    def ask(self, path, **fields):
        connection = HTTPConnection("127.0.0.1", self._port, timeout=90)
        connection.request("POST", self._path + path, json.dumps(fields))
        answer = connection.getresponse()
        value = json.load(answer)["value"]
        assert answer.status == 200, value
        return value

    def run(self, script, *arguments):
        return self.ask("/execute/sync", script=script, args=arguments)

    def find(self, selector, name=""):
        return self.run(FIND, selector, name)

    def _do(self, action, selector, name, **fields):
        [element] = until(lambda: self.find(selector, name), f"{selector} {name}").values()
        self.ask(f"/element/{element}/{action}", **fields)

    def tap(self, name, selector="button"):
        self._do("click", selector, name)

    def type(self, selector, text):
        self._do("value", selector, "", text=text)

    def see(self, text):
        until(lambda: text in self.run("return document.querySelector('#app').innerText"), text)


@pytest.fixture
def webkit(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"]
    alone = {"PATH": os.environ["PATH"], "HOME": str(tmp_path), "NO_AT_BRIDGE": "1", "LANG": "C.UTF-8"}
    with subprocess.Popen(command, env=alone, start_new_session=True) as driver:
        try:
            yield WebKit(port)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(driver.pid, signal.SIGTERM)


def test_a_rule_is_built_and_a_hand_is_played(webkit, tmp_path):
    settings = ["new_rules=dealer", "hand_size=2", "clock=off"]
    options = ["--bots", 1, "--kind", "master", "--seed", 1, *(f"--set={each}" for each in settings)]
    with Console("play", "Ann", "--game", "mao", "--phones", *options) as console:
        webkit.ask("/window/rect", width=450, height=760)
        webkit.ask("/url", url=console.url)
        webkit.run("window.faults = []; addEventListener('error', event => faults.push(event.message))")
        webkit.tap("Ann")
        webkit.tap("Yes, I am Ann")
        webkit.see("You're in, Ann")
        console.press("enter")
        for name in ("Build it by picking", "when you play …, you must say", "red"):
            webkit.tap(name)
        webkit.see("a red card")
        webkit.tap("4")
        webkit.see("What words?")
        webkit.type("#field", "mind the gap")
        webkit.tap("“mind the gap”")
        webkit.see("✓ It comes up")
        assert webkit.find(".pictured .card")
        webkit.tap("Seal it")
        webkit.tap("Pick up")
        until(lambda: webkit.find(".held"), "The cards")
        host = saved(tmp_path)
        while not host.match.between_hands:
            seat, line = right_move(host.match)
            if seat == 0:
                make(webkit, host.match.read(seat, line), len(host.match.log))
            host = until_it_has_moved_on(tmp_path, host)
        webkit.see("wins the hand")
        assert 'red 4 is played: the player must say "mind the gap"' in host.match.rules.added[0].text
        assert webkit.run("return [faults, document.querySelector('.penalty')]") == [[], None]


def make(webkit, move, events):
    until(lambda: webkit.find(f"#table[data-seen='{events}']"), "Time to take the last move in")
    for card in move.cards:
        webkit.tap(card.name, ".held")
    if move.words:
        webkit.type("#words", move.words)
    webkit.tap("Play" if move.cards else move.verb.capitalize(), "#desk button")

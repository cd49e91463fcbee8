"""The real program, and a real browser at a phone's size."""

import json
import os
import re
import shutil
import signal
import time
from contextlib import suppress
from pathlib import Path
from threading import Thread

import pytest
from pexpect import EOF

import mao.phones
from mao.errors import MaoError
from mao.evening.host import Host
from mao.phones.messages import Hello, read_message
from mao.phones.seats import Guest
from mao.saves.folder import find_save
from tests.driving import Terminal

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
LAUNCH = {"executable_path": CHROMIUM, "args": ["--disable-gpu", "--disable-quic"]}
PHONE = {"viewport": {"width": 390, "height": 664}, "is_mobile": True, "has_touch": True}
# The part of a card that the next one leaves showing.
CORNER = {"x": 9, "y": 16}
# 127.0.0.1 counts as secure, which a real network's plain HTTP does not.
AS_OVER_PLAIN_HTTP = """
    for (const name of ["randomUUID", "subtle"]) delete Crypto.prototype[name];
    for (const name of ["clipboard", "wakeLock", "serviceWorker", "share"]) delete Navigator.prototype[name];
"""
# The page's socket and its clock, with the test at the other end. Playwright's own clock is ten times slower.
IN_HAND = """
    window.outbox = [];
    window.WebSocket = class {
        static OPEN = 1;
        readyState = 1;
        constructor() { window.socket = this; queueMicrotask(() => this.onopen()); }
        send(text) { outbox.push(text); }
        close() {}
    };
    const timers = new Map(), caughtUp = () => scheduler.postTask(() => {});
    let now = 1e9, made = 0;
    Date.now = () => now;
    window.setTimeout = (act, after, ...values) => timers.set(++made, [now + after, () => act(...values)]) && made;
    window.setInterval = (act, every) => setTimeout(() => [act(), setInterval(act, every)], every);
    window.clearTimeout = timer => timers.delete(timer);
    window.exchange = async (inbox, milliseconds) => {
        for (const data of inbox) await caughtUp(data.code ? socket.onclose?.(data) : socket.onmessage?.({ data }));
        for (const end = now + milliseconds; now < end && !outbox.length; now += 10, milliseconds -= 10) {
            for (const [timer, [due, act]] of timers) if (due <= now && timers.delete(timer)) await caughtUp(act());
        }
        return [outbox.splice(0), milliseconds];
    };
"""
SPOT = """control => {
    control.scrollIntoView({ block: control.closest("#sheet") ? "center" : "nearest" });
    const box = control.getClientRects()[0];
    return control.matches(".held") ? [box.x + 9, box.y + 20] : [box.x + box.width / 2, box.y + box.height / 2];
}"""
PAGE = Path(mao.phones.__file__).parent / "page"


def needs(*programs):
    """Skip a test that lacks these programs, unless the browsers are insisted on."""
    missing = [name for name in programs if not shutil.which(name)]
    return pytest.mark.skipif(
        bool(missing) and not os.environ.get("MAO_NEEDS_BROWSER"),
        reason=f"the phones' page is not tested in this browser, since PATH has no {' or '.join(missing)}",
    )


def saved(folder):
    """The match as it stands, from a copy of its save, which the program keeps locked."""
    for _ in range(50):
        try:
            return Host.resume(shutil.copy(find_save(None), folder / "copy"), to_play=False)
        except MaoError:
            time.sleep(0.05)
    raise AssertionError("The save can't be read")


def until_it_has_moved_on(folder, host):
    deadline = time.monotonic() + 60
    while len((now := saved(folder)).match.log) == len(host.match.log):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return now


class Console(Terminal):
    """The real program. Its screen is read all the time, so that it never blocks while a test waits on a page."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self._reader = Thread(target=self._keep_reading, daemon=True)
        self._reader.start()
        # The options are drawn last, so the address above them is whole.
        self.url = re.search(r"http://\S+", self.see("Turn phones off"))[0]

    def __exit__(self, *_):
        self.process.kill(signal.SIGKILL)
        self._reader.join()
        super().__exit__()

    def read(self, seconds):
        time.sleep(seconds)

    def _keep_reading(self):
        with suppress(EOF):
            while True:
                super().read(0.1)


class Handset:
    """The real page with no network and a clock of its own. Messages only pass when the test says so."""

    def __init__(self, page, party=None):
        self.page, self.party, self.guest, self.inbox, self.sent, self.reply = page, party, None, [], [], {}
        page.route("**/*", self._serve)
        page.add_init_script(IN_HAND)
        page.goto("http://127.0.0.1:8000/CODE")
        self.wait()

    def wait(self, seconds=0.5):
        """Let time pass, and messages go both ways."""
        left = round(seconds * 1000)
        while True:
            inbox, self.inbox[:] = [*self.inbox], []
            outbox, left = self.page.evaluate("([inbox, left]) => exchange(inbox, left)", [inbox, left])
            if not outbox:
                return
            for text in outbox:
                self._hear(read_message(text))

    def spot(self, selector):
        """Where a thumb would come down on a control."""
        return self.page.locator(selector).filter(visible=True).first.evaluate(SPOT, timeout=10_000)

    def tap(self, selector):
        self.page.touchscreen.tap(*self.spot(selector))
        self.wait()

    def has(self, selector):
        return self.page.locator(selector).filter(visible=True).count() > 0

    def fill(self, selector, text):
        self.page.locator(selector).fill(text)
        self.wait(0.7)

    def reload(self):
        self.page.reload()
        self.wait()

    def show(self, scene):
        """Draw a recorded scene, with no party."""
        self.page.evaluate("localStorage.clear()")
        self.page.reload()
        self.inbox.append(json.dumps(scene.state))
        self.reply = scene.reply
        self.wait()
        for selector in scene.taps:
            self.tap(selector)

    def _hear(self, message):
        self.sent.append(message)
        if isinstance(message, Hello):
            old, self.guest = self.guest, Guest(self.inbox.append, self._dismiss)
            if self.party:
                self.party.room.leave(old)
                self.party.room.admit(self.guest, message.token)
        elif self.party:
            self.party.room.hear(self.guest, message)
            self.party.settle()
        else:
            self.inbox.append(json.dumps({"is": "reply", **(self.reply if hasattr(message, "verb") else {})}))

    def _dismiss(self, why):
        self.inbox.append(dict(zip(("code", "reason"), why.value, strict=True)))
        self.party.room.leave(self.guest)

    @staticmethod
    def _serve(route):
        name = route.request.url.rpartition("/")[2]
        route.fulfill(path=PAGE / (name if "." in name else "index.html"))

"""The real program, and a real browser at a phone's size."""

import json
import re
import shutil
import signal
import time
from contextlib import suppress
from functools import partial
from threading import Thread

from pexpect import EOF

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


class Stage:
    """Shows recorded scenes on the real page, by standing in for its socket."""

    def __init__(self, page, url):
        self._page, self._socket, self._reply = page, None, {}
        page.route_web_socket("**/table.ws", lambda socket: socket.on_message(partial(self._answer, socket)))
        page.goto(url)
        while not self._socket:
            page.wait_for_timeout(20)

    def show(self, scene):
        self._reply = scene.reply
        self._page.keyboard.press("Escape")
        self._socket.send(json.dumps(scene.state | {"table": None, "own": None, "sheet": None}))
        self._socket.send(json.dumps(scene.state))
        self._page.evaluate("new Promise(requestAnimationFrame)")
        for selector in scene.taps:
            self._page.locator(selector).tap(position=CORNER)

    def _answer(self, socket, message):
        self._socket, kind = socket, json.loads(message)["do"]
        socket.send(json.dumps({"is": "reply", **(self._reply if kind == "Play" else {})}))

"""The real program, and a real browser at a phone's size."""

import re
import shutil
import signal
import time
from contextlib import suppress
from threading import Thread

from pexpect import EOF

from tests.driving import Terminal

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
LAUNCH = {"executable_path": CHROMIUM, "args": ["--disable-gpu", "--disable-quic"]}
PHONE = {"viewport": {"width": 390, "height": 664}, "is_mobile": True, "has_touch": True}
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
        self.url = re.search(r"http://\S+", self.see("http://"))[0]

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

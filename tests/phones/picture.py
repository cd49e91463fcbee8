"""Takes the picture in docs/phones.md, from seeded matches: python -m tests.phones.picture"""

import os
import tempfile
from base64 import b64encode
from concurrent.futures import wait
from unittest.mock import patch

from playwright.sync_api import sync_playwright

from mao.evening import background
from mao.phones.server import Server
from tests.driving import ROOT
from tests.phones.browsing import LAUNCH, PHONE, Handset
from tests.phones.states import scenes

THEMES = {"card picked": "light", "a suit picked": "light", "your turn": "dark"}
FRAME = "width: 300px; margin: 12px; border: 8px solid #222; border-radius: 28px"


def recorded():
    """With no server, and each job in the background done before the next step."""
    start = background.start
    with (
        patch.object(Server, "start", Server.stop),
        patch.object(background, "start", lambda *job, **lane: wait([start(*job, **lane)]).done.pop()),
    ):
        return {scene.name: scene for scene in scenes()}


def main():
    by_name, images = recorded(), ""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**LAUNCH)
        for name, theme in THEMES.items():
            page = browser.new_page(
                **PHONE, color_scheme=theme, device_scale_factor=2, reduced_motion="reduce"
            )
            Handset(page).show(by_name[name])
            images += (
                f'<img style="{FRAME}" src="data:image/png;base64,{b64encode(page.screenshot()).decode()}">'
            )
        page = browser.new_page()
        page.set_content(f'<div style="display: inline-flex">{images}</div>')
        page.locator("div").screenshot(path=ROOT / "docs" / "phones.png", omit_background=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(MAO_HOME=home, MAO_LISTEN="127.0.0.1:0")
        main()

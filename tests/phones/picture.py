"""Takes the picture in docs/phones.md, from seeded matches: python -m tests.phones.picture"""

import asyncio
import os
import tempfile
from base64 import b64encode

from playwright.async_api import async_playwright

from tests.driving import ROOT, right_move
from tests.phones.browsing import LAUNCH, PHONE
from tests.phones.company import Party, new_host

RULE = "If you play a red 4, say mind the gap"
FRAME = "width: 300px; margin: 12px; border: 8px solid #222; border-radius: 28px"


async def seated(browser, host, scheme="light"):
    party = Party(host)
    party.settle()
    page = await browser.new_page(
        **PHONE, color_scheme=scheme, device_scale_factor=2, reduced_motion="reduce"
    )
    await page.goto(party.hosting.url)
    await page.locator(".free button").first.tap()
    await page.get_by_text("You're in").wait_for()
    party.press("enter")
    return party, page


def play(party, moves):
    table = party.room.agenda.playing.table
    for _ in range(moves):
        seat, line = right_move(party.host.match)
        table.submit(seat, table.read(seat, line), table.view().seen)
    party.settle()


async def pictures(browser):
    party, page = await seated(browser, new_host(["Ann", "Bo", "Cy"], 1, rules=[RULE]))
    await page.locator("#pick-up").tap()
    await page.locator(".held").last.wait_for()
    play(party, 5)
    table = party.room.agenda.playing.table
    table.submit(2, table.read(2, "4h"), table.view().seen)
    party.settle()
    await page.locator(".held").nth(1).tap()
    yield page

    party, page = await seated(browser, new_host(["Bo"], 2, new_rules="dealer"))
    await page.get_by_role("textbox").fill("Sixes reverse the direction")
    await page.get_by_text("reads it as").wait_for()
    yield page

    party, page = await seated(browser, new_host(["Mia"], 2, game="mau-mau", seed=7), "dark")
    play(party, 2)
    yield page


async def main():
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(**LAUNCH)
        shots = [
            b64encode(await page.screenshot(animations="disabled")).decode()
            async for page in pictures(browser)
        ]
        page = await browser.new_page()
        images = "".join(f'<img style="{FRAME}" src="data:image/png;base64,{shot}">' for shot in shots)
        await page.set_content(f'<div style="display: inline-flex">{images}</div>')
        await page.locator("div").screenshot(path=ROOT / "docs" / "phones.png", omit_background=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(MAO_HOME=home, MAO_LISTEN="127.0.0.1:0")
        asyncio.run(main())

"""The page in Chromium, against the real program in a pseudo-terminal."""

import os
import re
import shutil
import time
from itertools import count

import pytest

from mao.core.moves import Verb
from mao.errors import MaoError
from mao.evening.host import Host
from mao.saves.folder import find_save
from tests.driving import right_move
from tests.phones.browsing import AS_OVER_PLAIN_HTTP, CHROMIUM, CORNER, LAUNCH, PHONE, Console, Stage
from tests.phones.company import new_host
from tests.phones.states import scenes

pytestmark = pytest.mark.skipif(
    not (CHROMIUM or os.environ.get("MAO_NEEDS_BROWSER")),
    reason="the phones' page is not tested, since there is no chromium on PATH",
)
# Whatever sticks out at the side, or has to be scrolled to sideways. Only the phrases are meant to slide.
OUT_OF_SIGHT = """selector => [...document.querySelectorAll(selector)]
    .filter(each => each.checkVisibility() && !each.closest("#chips"))
    .filter(each => {
        const box = each.getBoundingClientRect();
        return box.left < 0 || box.right > innerWidth || (each.matches(".rows") && each.scrollWidth > box.width);
    })
    .map(each => each.outerHTML)"""


@pytest.fixture
def open_page():
    """Each page is another phone. None may meet an error, or ask anything of another site."""
    from playwright.sync_api import expect, sync_playwright

    assert CHROMIUM, "there is no chromium on PATH"
    faults = []

    def opened(url, **options):
        page = browser.new_context(**PHONE | options).new_page()
        page.add_init_script(AS_OVER_PLAIN_HTTP)
        page.on("pageerror", faults.append)
        page.on(
            "request", lambda request: request.url.startswith("http://127.0.0.1:") or faults.append(request)
        )
        page.goto(url)
        return page

    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**LAUNCH)
        yield opened
        browser.close()
    assert not faults


def tap(page, label):
    page.get_by_role("button", name=re.compile(rf"^({label})\b")).and_(page.locator(":not(#verdict)")).tap()


def sit(page, name):
    tap(page, name)
    tap(page, f"Yes, I am {name}")


def see(page, text):
    page.get_by_text(text).filter(visible=True).first.wait_for()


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


def on_the_page(page, host, move):
    """Tap a card, add words, send."""
    page.locator(f"#table[data-seen='{seen(host)}']").wait_for()
    if page.locator("#pick-up").count():
        tap(page, "Pick up")
    if move.verb is not Verb.LOOK:
        page.get_by_label("Words to say").fill(move.words)
        for card in move.cards:
            page.locator("#hand").get_by_role("button", name=card.name).first.tap(position=CORNER)
        tap(page, "Play" if move.cards else "Send" if move.verb is Verb.SAY else move.verb.capitalize())


def seen(host):
    return sum(type(event).__name__ in ("Played", "Drew", "Passed") for event in host.match.log)


def a_seed_that_a_phone_wins():
    """With every seat having had a turn."""
    for seed in count():
        host = new_host(["Ann", "Bo", "Cy"], 1, seed=seed, hand_size="2")
        host.deal()
        movers = []
        while not host.match.between_hands:
            seat, line = right_move(host.match)
            host.play(*(host.bot_move() or (seat, host.match.read(seat, line))))
            movers.append(seat)
        host.close()
        host.save.path.unlink()
        if host.match.current.table.winner in (0, 1) and len(set(movers)) == 4 and len(movers) < 10:
            return seed
    return None


def test_two_phones_a_keyboard_and_a_bot_have_an_evening(open_page, tmp_path):
    options = ["--bots", 1, "--kind", "master", "--set", "hand_size=2", "--set", "clock=off", "--phones"]

    def play_until(done):
        host = saved(tmp_path)
        while not done(host):
            seat, line = right_move(host.match)
            if seat < 2:
                on_the_page(pages[seat], host, host.match.read(seat, line))
            elif seat == 2:
                console.press(f"Cy: {line}")
                console.see(f"Cy: {line}")
                console.press("enter")
            while seen(now := until_it_has_moved_on(tmp_path, host)) == seen(host) and line != "look":
                host = now
            host = now
        return host

    with Console("play", "Ann", "Bo", "Cy", "--seed", a_seed_that_a_phone_wins(), *options) as console:
        url = console.url
        ann, bo = pages = open_page(url), open_page(url[:-5], viewport={"width": 320, "height": 568})
        for code in ("wrong", url[-5:].lower()):
            bo.get_by_label("Join code").fill(code)
            tap(bo, "Join")
            see(bo, "isn't this table's code" if code == "wrong" else "Who are you?")
        sit(ann, "Ann")
        sit(bo, "Bo")
        see(ann, "You're in, Ann")
        see(bo, "You're in, Bo")
        console.press("enter")
        see(ann, "You deal")
        winner = pages[play_until(lambda host: host.match.between_hands).match.current.table.winner]

        see(bo, "wins the hand")
        console.see("wins the hand")
        console.press("enter")
        see(ann, "Total")
        console.press("enter")
        winner.get_by_role("textbox").fill('when a card is drawn: the player must say "<i>oops</i>"')
        see(winner, 'must say "<i>oops</i>"')
        winner.reload()
        see(winner, 'must say "<i>oops</i>"')
        tap(winner, "Read it back")
        tap(winner, "Seal it")
        see(ann, "Hand 2")
        assert "oops" not in console.output.decode()

        host = play_until(lambda host: host.match.view().pile and host.match.current.table.turn < 2)
        culprit = pages[host.match.current.table.turn]
        on_the_page(culprit, host, host.match.read(0, "draw"))
        for page in pages:
            see(page, "Failure to say '<i>oops</i>'")
        console.see("Failure to say '<i>oops</i>'")

        bo.goto("about:blank")
        see(ann, "Bo is away")
        bo.go_back()
        see(bo, "Hand 2")
        ann.get_by_text("Bo is away").wait_for(state="hidden")

    see(ann, "out of reach")
    tap(culprit, "Draw")
    see(culprit, "not sent")
    before = saved(tmp_path)
    with Console("resume", "--phones") as console:
        assert console.url == url
        for page in pages:
            page.get_by_text("out of reach").wait_for(state="hidden")
        assert saved(tmp_path).match.log == before.match.log
        console.press("enter")
        tap(bo, "Pick up")
        bo.locator(".held").first.wait_for()
        held = [re.sub(", new$", "", card.get_attribute("aria-label")) for card in bo.locator(".held").all()]
        assert held == [card.name for card in before.match.view("Bo").hand]


def test_mau_mau_by_taps_alone(open_page):
    with Console(
        "play", "Mia", "Leo", "--game", "mau-mau", "--set", "hand_size=3", "--seed", 12, "--phones"
    ) as console:
        pages = open_page(console.url), open_page(console.url, color_scheme="dark")
        for page, name in zip(pages, ("Mia", "Leo"), strict=True):
            sit(page, name)
            see(page, "You're in")
        console.press("enter")
        for page in pages:
            tap(page, "Pick up")
        deadline = time.monotonic() + 180
        while not pages[0].get_by_role("button", name="See the scores").count():
            assert time.monotonic() < deadline
            for page in pages:
                if page.locator("#desk.on_turn").count():
                    take_a_turn(page)
            pages[0].wait_for_timeout(50)
        see(pages[1], "wins the hand")
        assert not pages[0].locator(".penalty").count()
        for label in ("See the scores", "Go on"):
            for page in pages:
                tap(page, label)
        see(pages[0], re.compile("(Hand|Round) 2"))


def take_a_turn(page):
    """As a child would: a marked card if there is one, and the Mau button for the last two."""
    before, playable = page.locator("#table").get_attribute("data-seen"), page.locator(".held.playable")
    if playable.count():
        playable.first.tap(position=CORNER)
        tap(page, "Mau" if page.locator(".held").count() <= 2 else "Play")
    else:
        tap(page, "Pass" if page.get_by_role("button", name="Pass", exact=True).count() else "Draw")
    moved_on = page.locator(f"#table:not([data-seen='{before}'])")
    moved_on.or_(page.locator("dialog[open]")).first.wait_for()
    if page.locator("dialog[open]").count():
        page.locator("dialog .option").first.tap()
        moved_on.wait_for()


def test_every_state_fits_a_small_phone_and_names_its_controls(open_page, no_server):
    with Console("play", "--phones") as console:
        page = open_page("about:blank", viewport={"width": 320, "height": 568}, reduced_motion="reduce")
        stage = Stage(page, console.url)
        for scene in scenes():
            stage.show(scene)
            assert page.evaluate(OUT_OF_SIGHT, "button, input, textarea, h2, .rows, .seat") == [], scene.name
            assert not re.search(r"(?m)- (button|textbox|img):?$", page.locator("body").aria_snapshot()), (
                scene.name
            )
            if scene.name == "thirty cards":
                assert all(
                    in_sight(page, each) for each in page.locator(".held, #pile, #buttons button").all()
                )
                with_the_keyboard_up(page)


def with_the_keyboard_up(page):
    size = page.viewport_size
    page.set_viewport_size(size | {"height": 280})
    page.wait_for_function("document.querySelector('#app').offsetHeight === 280")
    page.locator("#felt.listed").wait_for()
    assert all(in_sight(page, each) for each in page.locator("#pile, #verdict, #words, #send").all())
    page.set_viewport_size(size)


def in_sight(page, element):
    box, size = element.bounding_box(), page.viewport_size
    return all(0 <= box[at] <= size[extent] - box[extent] for at, extent in (("x", "width"), ("y", "height")))

"""The page in Chromium, against the real program in a pseudo-terminal."""

import re
from itertools import count

from mao.core.moves import Verb
from tests.driving import right_move
from tests.phones.browsing import CORNER, Console, Handset, needs, saved, until_it_has_moved_on
from tests.phones.company import new_host
from tests.phones.states import scenes

pytestmark = needs("chromium")
# Whatever sticks out at the side, spills out of its button, or has to be scrolled to sideways; and any broken word.
BADLY_LAID_OUT = """() => {
    const faults = [...document.querySelectorAll("button, input, textarea, h2, .rows, .seat")].filter(each => {
        const box = each.getBoundingClientRect();
        const spills = each.matches(".rows, button:not(.held, #stock)") && each.scrollWidth > box.width + 1;
        return each.checkVisibility() && (box.left < 0 || box.right > innerWidth || spills);
    }).map(each => each.outerHTML);
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), range = new Range();
    while (texts.nextNode()) {
        for (const word of texts.currentNode.data.matchAll(/[a-z]+/gi)) {
            range.setStart(texts.currentNode, word.index);
            range.setEnd(texts.currentNode, word.index + word[0].length);
            const isShown = !texts.currentNode.parentElement.closest(".unseen");
            if (isShown && range.getClientRects().length > 1) faults.push(word[0]);
        }
    }
    return faults;
}"""


def tap(page, label):
    page.get_by_role("button", name=re.compile(rf"^({label})\b")).and_(page.locator(":not(#verdict)")).tap()


def sit(page, name):
    tap(page, name)
    tap(page, f"Yes, I am {name}")


def see(page, text):
    page.get_by_text(text).filter(visible=True).first.wait_for()


def on_the_page(page, host, move):
    """Tap a card, add words, send."""
    page.locator(f"#table[data-seen='{len(host.match.log)}']").wait_for()
    if page.locator("#pick-up").count():
        tap(page, "Pick up")
    if move.verb is not Verb.LOOK:
        page.get_by_label("Words to say").fill(move.words)
        for card in move.cards:
            page.locator("#hand").get_by_role("button", name=card.name).first.tap(position=CORNER)
        tap(page, "Play" if move.cards else "Say" if move.verb is Verb.SAY else move.verb.capitalize())


def turns(host):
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
            while turns(now := until_it_has_moved_on(tmp_path, host)) == turns(host) and line != "look":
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
        see(winner, 'you must say "<i>oops</i>"')
        winner.reload()
        see(winner, 'you must say "<i>oops</i>"')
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
    with Console("resume") as console:
        assert console.url == url
        for page in pages:
            page.get_by_text("out of reach").wait_for(state="hidden")
        assert saved(tmp_path).match.log == before.match.log
        console.press("enter")
        tap(bo, "Pick up")
        bo.locator(".held").first.wait_for()
        held = [re.sub(", new$", "", card.get_attribute("aria-label")) for card in bo.locator(".held").all()]
        assert held == [card.name for card in before.match.view("Bo").hand]


def test_every_state_fits_a_small_phone_and_names_its_controls(open_page, no_server):
    page = open_page(viewport={"width": 320, "height": 568}, reduced_motion="reduce")
    handset = Handset(page)
    for scene in scenes():
        handset.show(scene)
        assert page.evaluate(BADLY_LAID_OUT) == [], scene.name
        assert not re.search(r"(?m)- (button|textbox|img):?$", page.locator("body").aria_snapshot()), (
            scene.name
        )
        if scene.name == "thirty cards":
            assert all(in_sight(page, each) for each in page.locator(".held, #pile, #buttons button").all())
            with_the_keyboard_up(page)


def test_a_socket_that_will_not_open_is_explained(open_page):
    page = open_page()
    handset = Handset(page)
    handset.inbox.append({"code": 1006, "reason": ""})
    handset.wait(0)
    assert handset.has("text=connection to the table won't open")


def with_the_keyboard_up(page):
    size = page.viewport_size
    page.set_viewport_size(size | {"height": 280})
    page.locator(".under-400").wait_for()
    page.locator("#felt.listed").wait_for()
    assert all(in_sight(page, each) for each in page.locator("#pile, #verdict, #words, #send").all())
    page.set_viewport_size(size)


def in_sight(page, element):
    box, size = element.bounding_box(), page.viewport_size
    return all(0 <= box[at] <= size[extent] - box[extent] for at, extent in (("x", "width"), ("y", "height")))

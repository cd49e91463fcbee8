"""The page under a thumb, in Chromium: each control does what it says, and no stray tap costs a card."""

import json
from random import Random

import pytest

from mao.core import events as e
from mao.core.cards import read_card
from mao.core.moves import Verb
from mao.core.table import Laid, Stage
from mao.evening.commands import run_command
from mao.games import built_in_games
from mao.phones.messages import Choice
from tests.driving import right_move
from tests.phones.browsing import Handset, needs
from tests.phones.company import Party, Phone, new_host

pytestmark = [needs("chromium"), pytest.mark.usefixtures("no_server")]
RULE = "If you play a heart, say lovely"
# Notes each sort of control that is ever on show, and each that is tapped. A sheet's options are all one sort.
WATCH = """
    const SORTS = [".held", "#parts button", "#chips :not(.tool)", "#question .options button", ".option[data-key]",
        ".offer", ".part", "#pack button", ".free button", "form.tall button", "#stock", "#verdict", "#pick-up"];
    const sortOf = control => SORTS.find(sort => control.matches(sort))
        ?? (control.ariaLabel ?? control.textContent).replace(/^(Play|Give|Draw|Mau|Last|Yes)\\b.*/, "$1");
    const note = (list, control) => control && sessionStorage.setItem(`${list} ${sortOf(control)}`, "");
    const LIVE = "button:enabled, .part";
    window.look = () => document.querySelectorAll(LIVE).forEach(each => note("shown", each.checkVisibility() && each));
    addEventListener("click", event => note("tapped", event.target.closest(LIVE)), true);
    addEventListener("touchstart", look, true);
"""


def button(label):
    return f"button:not(#verdict):text-matches({json.dumps(f'^{label}')})"


def option(label):
    return f".option[data-key$={json.dumps(f' {label}')}]"


class Evening:
    """Ann has the real page, and Bo a phone that only speaks to the room."""

    def __init__(self, open_page, game="mao", **settings):
        self.party = Party(
            new_host(["Ann", "Bo"], game=game, **{"clock": "off", "new_rules": "none"} | settings)
        )
        page = open_page(reduced_motion="reduce")
        page.add_init_script(WATCH)
        self.bo, self.ann = Phone(self.party, "Bo"), Handset(page, self.party)

    @property
    def match(self):
        return self.party.host.match

    @property
    def table(self):
        return self.match.current.table

    @property
    def sheet(self):
        state = json.loads(self.ann.guest.last_sent)
        return state["sheet"] or state["onward"]

    def begin(self):
        self.ann.tap(".free button")
        self.ann.tap(button("Yes"))
        return self.deal()

    def deal(self):
        self.party.press("enter")
        self.ann.wait()
        if self.ann.has("#pick-up"):
            self.look()
        return self

    def look(self):
        self.ann.tap("#pick-up")
        if self.ann.has("#question button"):
            self.ann.tap("#question .options button")

    def give_ann(self, cards, top="9h"):
        """Make it Ann's turn, with these cards."""
        self.party.press()
        table = self.table
        table.turn, table.hands[0][:], table.suit = 0, map(read_card, cards.split()), read_card(top).suit
        table.stage, table.debts, table.waiting, table.late = Stage.FRESH, {}, [], []
        table.pile.append(read_card(top))
        table.laid.append(Laid(read_card(top)))
        self.party.settle()
        self.ann.wait()

    def does(self, *selectors):
        """Tap these, and return the first event that follows."""
        told = len(self.match.log)
        for selector in selectors:
            self.ann.tap(selector)
        assert self.match.log[told:], (self.ann.page.inner_text("#toast"), self.ann.sent[-3:])
        return self.match.log[told]

    def choose(self, label):
        """Tap a sheet's option, and see that it is the one that the room is sent. Bo votes the same way."""
        sheet = self.sheet
        self.ann.tap(option(label))
        sent = next(each for each in reversed(self.ann.sent) if isinstance(each, Choice))
        assert label == next(each["label"] for each in sheet["options"] if each["option"] == sent.option)
        if self.bo.sheet and self.bo.sheet["id"] == sheet["id"] and self.sheet["id"] == sheet["id"]:
            self.bo.tap(label)
            self.ann.wait()
        assert not self.sheet or self.sheet["id"] != sheet["id"]

    @property
    def fines(self):
        return [str(it.offence) for it in self.match.log if isinstance(it, e.Penalised) and it.seat == 0]


def card(code):
    return f".held[data-key='{code.upper()}']"


@pytest.mark.parametrize("game", built_in_games())
def test_every_control_does_what_it_says(open_page, game):
    house = {"groups": "equal-ranks", "ten": "pass-card"} if game.startswith("mau") else {"rules": [RULE]}
    evening = Evening(open_page, game, **house, **{"new_rules": "dealer"} if game == "mao" else {})
    for part in (come_in, write_a_rule, make_each_move, use_the_menu, see_it_out):
        part(evening, evening.ann)
    noted = [key.split(" ", 1) for key in evening.ann.page.evaluate("look(), Object.keys(sessionStorage)")]
    shown, tapped = ({sort for kind, sort in noted if kind == wanted} for wanted in ("shown", "tapped"))
    assert len(shown) > 25 and shown - tapped == set()


def come_in(evening, ann):
    seated = evening.party.room.seats.players
    ann.tap(button("Just watch"))
    ann.reload()
    for selector in ("#open-menu", button("Take a seat"), ".free button", button("No, go back")):
        ann.tap(selector)
    assert "Ann" not in seated
    for selector in (".free button", button("Yes"), button("Not you"), button("No, it is mine")):
        ann.tap(selector)
    assert "Ann" in seated
    for selector in ("#open-menu", button(r"Not you\? Leave"), button("Leave the seat")):
        ann.tap(selector)
    assert "Ann" not in seated
    ann.fill("#door input", "Ann")
    ann.tap(button("Sit down"))
    evening.party.press("enter")
    ann.wait()


def write_a_rule(evening, ann):
    if evening.match.game.settings.masquerade:
        evening.choose("Go on")
        evening.bo.seal("If you play a club, say trees")
    if not evening.sheet:
        return
    ann.tap(".offer")
    ann.wait()
    ann.tap(button("Read it back"))
    ann.tap(".part:text('a 4')")
    for trait in ("hearts", "4"):
        ann.tap(f"#pack [aria-label='{trait}']")
    evening.choose("Done")
    ann.tap(".part:has-text('mind the gap')")
    ann.fill("#field", "all change")
    ann.tap(button("OK"))
    evening.choose("Seal it")
    assert any(
        'heart is played: the player must say "all change"' in it.text for it in evening.match.rules.added
    )
    assert ann.has("#toast:has-text('Sealed')")


def make_each_move(evening, ann):
    if evening.table.dealer:
        evening.party.play_well(1)
        ann.wait()
    evening.look()
    ann.tap(button("Put down"))
    assert not ann.has(".held") and isinstance(evening.does("#pick-up"), e.Looked) and ann.has(".held")
    for selector in ("#stock", button("Draw")):
        evening.give_ann("9c 9d 9s qs")
        assert isinstance(evening.does(selector), e.Drew)
    evening.table.turn, evening.table.drawn = 0, (read_card("9c"),)
    evening.table.stage = Stage.DREW
    evening.party.host.announce("Ann has drawn a card that fits.")
    evening.party.settle()
    ann.wait()
    if ann.has(button("Pass")):
        assert isinstance(evening.does(button("Pass")), e.Passed)
    ann.fill("#words", "hello there")
    assert evening.does(button("Say")) == e.Said(0, "hello there")

    evening.give_ann("9c 9d 9s qs")
    for selector in (
        card("9c"),
        button("Add a card"),
        button("Tap the next"),
        button("Add a card"),
        card("9d"),
    ):
        ann.tap(selector)
    assert evening.does("#send").cards == (read_card("9c"), read_card("9d"))
    if evening.match.rules.secret:
        put_words_together(evening, ann)
    else:
        answer_an_open_game(evening, ann)
    if ann.has(button("Call")):
        for selector in (button("Call"), button("Cancel"), button("Call")):
            ann.tap(selector)
        event = evening.does("#question .options button") if evening.match.rules.left_to_players else None
        if not event:
            ann.tap("#question .options button")
        assert (
            event == e.Accused(0, 1, "") if event else ann.has("#toast:has-text('referee makes the calls')")
        )


def put_words_together(evening, ann):
    evening.give_ann("9c 9d 9s qs")
    phrase = "#chips :text('hello there')"
    for selector in (card("9c"), phrase, button("Name the card"), phrase, "#parts button", card("9s")):
        ann.tap(selector)
    ann.fill("#words", "have a nice day")
    played = evening.does("#send")
    assert (played.cards, played.words) == (
        (read_card("9s"),),
        "nine of spades, hello there, have a nice day",
    )


def answer_an_open_game(evening, ann):
    evening.give_ann("jc 9d 9s qs")
    assert evening.does(card("jc"), "#send", "#question :text('diamonds')").words == "diamonds"
    evening.give_ann("10h 9d 9s qs")
    evening.does(card("10h"), "#send")
    assert isinstance(evening.does(card("qs"), button("Give")), e.Gave)
    evening.bo.play(f"give {evening.table.hands[1][0].code}")
    evening.give_ann("9c qs")
    assert evening.does(card("9c"), "#mau").words in ("Mau", "Last card")


def use_the_menu(evening, ann):
    def from_the_menu(label):
        ann.tap("#open-menu")
        ann.tap(button(label))

    ann.tap("#verdict")
    evening.bo.play("draw", "anybody there?")
    ann.wait()
    assert ann.has("dialog :text('anybody there?')")
    ann.tap(button("Close"))
    for label, sound in (("Turn sound off", "off"), ("Turn sound on", "on")):
        from_the_menu(label)
        assert ann.page.evaluate("localStorage.sound") == sound
    from_the_menu("How to play")
    assert ann.has("dialog :text('Get rid of your cards')")
    ann.page.evaluate("new Promise(done => { addEventListener('popstate', done); history.back(); })")
    ann.wait()
    assert not ann.has("dialog") and ann.has("#table")
    for command in json.loads(ann.guest.last_sent)["commands"]:
        from_the_menu(command["label"])
        flow = run_command(evening.party.host, command["line"], 0)
        assert command["line"] in ("notes", "mine") or evening.sheet["title"] == next(flow).title
        while evening.sheet:
            ways = [each for each in evening.sheet["options"] if each["is_way_out"]] or evening.sheet[
                "options"
            ]
            evening.choose(ways[0]["label"])


def see_it_out(evening, ann):
    ann.tap("#open-menu")
    ann.tap(button("Finish"))
    while evening.sheet["title"] != "What now?":
        evening.choose(evening.sheet["options"][0]["label"])
        evening.bo.close_sheets()
        ann.wait()
    evening.choose(evening.sheet["options"][-2]["label"])
    assert len(evening.party.hosts) == 2


@pytest.mark.parametrize("game", ["mau-mau", "mau-mau-104", "mau-mau-150"])
def test_mau_counts_before_the_card_with_it_and_just_after(open_page, game):
    evening = Evening(open_page, game).begin()
    for taps in (("#mau", card("9c"), "#send"), (card("9c"), "#mau"), (card("9c"), "#send", "#mau")):
        evening.give_ann("9c qs")
        evening.does(*taps)
        assert len(evening.table.hands[0]) == 1 and not evening.table.uncalled
    evening.give_ann("jc qs")
    evening.does(card("jc"), "#send", "#mau", "#question :text('spades')")
    assert not evening.fines and not evening.table.uncalled
    evening.give_ann("9c qs")
    for selector in (card("9c"), "#send"):
        evening.ann.tap(selector)
    evening.ann.wait(2)
    assert evening.fines or evening.table.uncalled


def test_a_question_leaves_the_hand_in_sight_and_goes_with_its_turn(open_page):
    evening = Evening(open_page, "mau-mau", clock="10").begin()
    evening.give_ann("jc 9d qs")
    for selector in (card("jc"), "#send"):
        evening.ann.tap(selector)
    assert evening.ann.has("#question .suits") and evening.ann.has(".held") and not evening.ann.has("dialog")
    evening.party.wait(17)
    evening.ann.wait()
    assert not evening.ann.has("#question .suits") and evening.ann.has("#desk.fined")


def test_a_draft_outlasts_a_reload_and_a_cut_and_is_never_described_by_older_words(open_page):
    evening = Evening(open_page, new_rules="dealer").begin()
    ann = evening.ann
    ann.fill("#field", "😀 blorp")
    ann.fill("#field", "If you play a 4 blorp")
    assert ann.page.inner_text("mark") == "blorp"
    ann.fill("#field", "Sixes reverse")
    assert ann.has("#feedback :text('you play a 6')")
    ann.page.evaluate("socket.onclose({ code: 1006 })")
    ann.page.fill("#field", "Fives reverse")
    assert not ann.has("#feedback *")
    for _ in range(3):
        ann.wait(1)
    ann.reload()
    assert ann.has("#feedback :text('you play a 5')")
    for selector in (button("Read it back"), ".part:text('a 5')", "#pack [aria-label=clubs]"):
        ann.tap(selector)
    ann.reload()
    assert ann.has(".part:text('the 5 of clubs')")


@pytest.mark.parametrize(("game", "seed"), [("mao", 1), ("mao-cambridge", 2), ("mau-mau", 3)])
def test_double_taps_and_taps_that_cross_a_move_cost_a_knowing_player_nothing(open_page, game, seed):
    evening, chance = Evening(open_page, game, seed=seed, hand_size="7"), Random(seed)
    ann, bo, party = evening.ann, evening.bo, evening.party

    def tap(selector):
        """Returns whether Bo got in first: while the tap was on its way, or too late for Ann to stop her thumb."""
        spot, is_crossed = ann.spot(selector), bool(party.host.match.rules.secret and chance.random() < 0.15)
        if is_crossed := is_crossed and ann.has(".held"):
            bo.play(words="point of order")
            if chance.random() < 0.7:
                ann.wait(chance.uniform(0, 0.3))
        ann.page.touchscreen.tap(*spot)
        ann.wait(chance.uniform(0.05, 0.3 if not is_crossed else 0.09))
        ann.page.touchscreen.tap(*spot)
        if is_crossed:
            ann.wait(0)
            bo.play(words="end point of order")
        ann.wait()
        return is_crossed

    party.press("enter")
    ann.wait()
    tap(".free button")
    tap(button("Yes"))
    for _ in range(40):
        if evening.match.between_hands:
            break
        seat, line = right_move(evening.match)
        move = evening.match.read(seat, line)
        if seat:
            party.play_well(1)
            ann.wait()
        elif ann.has("#pick-up"):
            tap("#pick-up")
        elif not (
            move.cards
            and not ann.has(f"{card(move.cards[0].code)}[aria-pressed=true]")
            and tap(card(move.cards[0].code))
        ):
            ann.fill("#words", move.words)
            tap("#send" if move.verb in (Verb.PLAY, Verb.SAY) else button(move.verb.capitalize()))
            ann.wait(2)
        assert not evening.fines, bo.log
    assert sum(isinstance(event, e.Played | e.Drew) and event.seat == 0 for event in evening.match.log) >= 5

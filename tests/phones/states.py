"""Every state of the page, as the room sends it in seeded matches."""

from collections.abc import Mapping
from typing import NamedTuple

from mao.core.cards import read_card
from tests.phones.company import EIGHT, Party, Phone, new_host

RULE = "If you play a red 4, say mind the gap"


class Scene(NamedTuple):
    """`taps` are selectors, to be tapped once the state is drawn. `reply` is what a move is answered with."""

    name: str
    state: dict
    taps: tuple = ()
    reply: Mapping = {}


def scenes():
    for evening in (_mao, _builder, _crowd, _mau_mau, _house_rules, _masquerade):
        yield from evening()


def _mao():
    party = Party(new_host(["Ann", "Bo", "Cy"], 1, rules=[RULE], new_rules="dealer"))
    bo = Phone(party, "Bo")
    yield Scene("pick a seat", Phone(party).state)
    ann, cy = Phone(party, "Ann"), Phone(party, "Cy")
    yield Scene("seated", ann.state)
    party.press("enter")
    yield Scene("waiting for a rule", bo.state)
    yield Scene("blank rule", ann.state)
    ann.type("if you play a red 4 blorp")
    yield Scene("rule not understood", ann.state)
    ann.type("Sixes reverse the direction")
    yield Scene("rule understood", ann.state)
    ann.tap("Suggest")
    yield Scene("offers", ann.state)
    ann.tap("None of these")
    ann.type("Sixes reverse the direction", done=True)
    yield Scene("rule tested", ann.state)
    ann.tap("Seal it")
    yield Scene("deal", ann.state)
    ann.play("look")
    party.play_well(5)
    yield Scene("hand", ann.state)
    cy.play("draw", "oh dear")
    for phrase in ("what lovely weather", "after you, my friend", "*wave*", "mind the gap"):
        bo.play(words=phrase)
    yield Scene(
        "card picked", ann.state, (".held >> nth=1", "#chips .tool >> nth=0", "#chips .chip >> nth=2")
    )
    cy.play("look")
    cy.play("draw")
    yield Scene("own penalty", cy.state)
    late = {"refusal": "The table had just changed. Look again: that cost you nothing."}
    yield Scene("refusal", ann.state, ("#stock",), late)
    yield Scene("menu", ann.state, ("#open-menu",))
    yield Scene("help", ann.state, ("#open-menu", "dialog :text('How to play')"))
    yield Scene("log", ann.state, ("#verdict",))
    yield Scene("onlooker", Phone(party).state, (":text('Just watch')",))
    yield Scene("late guest", Phone(party, "Di").state)
    for command in ("notes", "rules", "mine"):
        ann.send("Command", line=command)
        yield Scene(command, ann.state)
        ann.close_sheets()
    bo.send("Command", line="forgive")
    cy.tap("agree")
    yield Scene("vote", ann.state)
    ann.tap("No")
    bo.play(words="point of order")
    yield Scene("point of order", ann.state)
    bo.play(words="end point of order")
    cy.drop()
    party.settle()
    yield Scene("somebody away", ann.state)
    cy = Phone(party, token=cy.token)
    party.play_the_hand_out()
    bo.tap("See the scores")
    yield Scene("hand over", ann.state)
    party.press("enter")
    bo.tap("Go on")
    yield Scene("scores", ann.state)
    cy.tap("crack")
    yield Scene("theory", cy.state)
    cy.type("If you play a 4, say mind the gap", done=True)
    cy.tap("Spend")
    yield Scene("near miss", cy.state)


def _builder():
    party = Party(new_host(["Ann", "Bo"], new_rules="dealer"))
    ann, _ = party.begin("Ann", "Bo")
    for label, name in (
        ("Build it", "kinds of rule"),
        ("you must say", "the pack"),
        ("hearts", "a suit picked"),
        ("4", "which words"),
    ):
        ann.tap(label)
        yield Scene(name, ann.state)
    ann.type("mind the gap")
    yield Scene("words typed", ann.state)
    ann.tap("mind the gap")
    yield Scene("rule built", ann.state)
    ann.tap("must say")
    yield Scene("effects", ann.state)
    ann.type("blorp", done=True)
    yield Scene("words that don't fit", ann.state)
    ann.tap("Back")
    ann.tap("Type it")
    ann.type("a card may not be played on anything", done=True)
    ann.tap("Seal it")
    yield Scene("turned down", ann.state)


def _crowd():
    names = ["Ann", "Maximiliana-Theodora", "李小龙", *EIGHT[3:]]
    party = Party(new_host(names))
    ann, *others = party.begin(*names)
    ann.play("look")
    party.play_well(3)
    yield Scene("eight seats", ann.state)
    others[0].drop()
    yield Scene("no room", Phone(party).state)
    party = Party(new_host(["Ann"], 2, hand_size="30", decks="2"))
    [ann] = party.begin("Ann")
    ann.play("look")
    party.play_well(3)
    yield Scene("thirty cards", ann.state, (".held >> nth=17",))


def _mau_mau():
    party = Party(new_host(["Mia"], ["Hawk", "Magpie"], game="mau-mau", seed=7))
    [mia] = party.begin("Mia")
    yield Scene("a seat just taken", mia.state)
    mia.play("look")
    yield Scene("another's turn", mia.state)
    party.play_well(2)
    yield Scene("your turn", mia.state)
    table = party.host.match.current.table
    table.turn, table.hands[0][0] = 0, read_card("jc")
    party.settle()
    asked = mia.play("play JC")
    yield Scene("which suit", mia.state, ("#stock",), asked)
    mia.answer(asked["question"], "hearts")
    yield Scene("suit named", mia.state)
    party = Party(new_host(["Mia", "Leo"], 2, game="mau-mau-150", hands="face-up"))
    mia, _ = party.begin("Mia", "Leo")
    party.play_well(3)
    yield Scene("face up", mia.state)
    yield Scene("whom to call", mia.state, ("#buttons :text('Call')",), mia.play("call"))


def _house_rules():
    house = {"ten": "pass-card", "king": "interrupt", "groups": "equal-ranks"}
    party = Party(new_host(["Mia"], 2, game="mau-mau", seed=7, **house))
    [mia], table = party.begin("Mia"), party.host.match.current.table
    mia.play("look")
    yield Scene("whether to interrupt", mia.state)
    table.turn, table.hands[0][:] = 0, map(read_card, ("9d", "9s", "10c", "kc", "kd", "kh", "ks"))
    party.settle()
    yield Scene("group", mia.state, (".held >> nth=2", ":text('Add a card')", ".held >> nth=5"))
    mia.play("play 10C")
    yield Scene("handing over", mia.state, (".held >> nth=1",))


def _masquerade():
    party = Party(new_host(["Ann", "Bo"], 2, game="mao-masquerade", last_hand="1"))
    ann, bo = party.begin("Ann", "Bo")
    yield Scene("masquerade", ann.state)
    party.press("enter")
    ann.seal("If you play a heart, say lovely")
    bo.seal("If you play a club, say trees")
    party.play_the_hand_out()
    party.go_on_to("Who was caught")
    yield Scene("who was caught", ann.state)
    party.go_on_to("Waiting for")
    yield Scene("name the author", ann.state)
    for phone in (ann, bo):
        phone.close_sheets()
    yield Scene("winner", ann.state)
    party.press("enter")
    yield Scene("whether to reveal", ann.state)
    party.press("enter")
    yield Scene("reveal", ann.state)
    party.go_on_to("What now?", "escape")
    yield Scene("what now", ann.state)

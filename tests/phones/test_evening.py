"""A seat's evening, from joining to the reveal."""

import pytest

from mao.core.cards import read_card
from mao.evening.host import Host
from mao.phones.limits import Dismissal, Dismissed
from mao.phones.sheets.layout import blocks
from tests.phones.company import Party, Phone, new_host

pytestmark = pytest.mark.usefixtures("no_server")
RULE = "If you play a heart, say lovely"


def at_the_table(*, keyboard=(), bots=0, **settings):
    party = Party(new_host(["Ann", "Bo", *keyboard], bots, **settings))
    return party, *party.begin("Ann", "Bo")


def to_the_scores(party, *phones):
    party.play_the_hand_out()
    for phone in phones:
        phone.tap("See the scores")


# Coming in


def test_a_seat_is_taken_once_and_a_code_gives_no_hand():
    party, ann, _ = at_the_table()
    ann.play("look")
    onlooker = Phone(party)
    assert "taken" in onlooker.send("Sit", name=" ANN ")["refusal"]
    assert "Take a seat" in onlooker.play("look")["refusal"]
    assert onlooker.state["own"] is None and onlooker.state["table"] == ann.state["table"]
    assert "already" in ann.send("Sit", name="Cy")["refusal"]


def test_a_seat_is_free_until_the_keyboard_has_played_it():
    party, ann, _ = at_the_table(keyboard=["Cy", "Di"])
    ann.play("look")
    party.press("3", "enter", "tab")
    assert "taken" in Phone(party).send("Sit", name="Cy")["refusal"]
    assert Phone(party, "Di").state["own"]["count"] == 5
    assert "on a phone" in party.press("escape", "4", "enter")


def test_guests_name_themselves_before_the_first_deal():
    party = Party(new_host([], 1))
    assert "can't be a name" in Phone(party).send("Sit", name="a:b")["refusal"]
    _, bo = party.begin("Ann", "<b>Bo\x1b[2J")
    assert party.host.match.names[:2] == ("Ann", "<b>Bo[2J") and len(party.host.match.names) == 3
    assert bo.state["own"]["seat"] == 1


def test_a_late_guest_watches_until_the_next_deal():
    party, ann, bo = at_the_table(new_rules="none")
    cy = Phone(party, "Cy")
    assert "next hand" in cy.state["notice"] and "not in this hand" in cy.play("draw")["refusal"]
    to_the_scores(party, ann, bo)
    party.press("enter")
    assert cy.state["own"]["count"] == 5


def test_phones_can_be_turned_on_and_off_in_mid_hand():
    party = Party(new_host(["Ann"], 1), phones=False)
    assert party.hosting is None and "http://127.0.0.1:" in party.press("tab", "/phones", "enter")
    [ann] = party.begin("Ann")
    ann.play("look")
    held = [str(read_card(card["code"])) for card in ann.state["own"]["cards"]]
    assert not any(card in party.text for card in held)
    party.press("/phones", "enter")
    party.choose("Turn phones off")
    party.press("enter")
    assert party.hosting is None and "on a phone" not in party.press("tab").lower()


# At the table


def test_cards_are_down_until_a_look_and_again_in_a_point_of_order():
    _, ann, bo = at_the_table()
    assert ann.state["own"]["cards"] is None
    ann.play("look")
    assert len(ann.state["own"]["cards"]) == 5 and bo.state["own"]["cards"] is None
    bo.play(words="point of order")
    ann.play("look")
    assert ann.state["own"]["cards"] is None and ann.log[-1].startswith("Ann +1")
    bo.play(words="end point of order")
    assert ann.state["own"]["cards"] is None
    ann.play("look")
    assert ann.log[-1] == "Ann looks at their cards." and len(ann.state["own"]["cards"]) == 6
    ann.send("PutDown")
    assert ann.state["own"]["cards"] is None


def test_words_beside_a_tap_are_speech_and_a_late_move_costs_nothing():
    _, ann, bo = at_the_table()
    ann.play("look")
    bo.play("draw", "pass the /salt")
    assert 'Bo draws a card: "pass the /salt"' in ann.log
    assert "cost you nothing" in ann.play("draw", seen=0)["refusal"]
    assert "Did you mean draw" in ann.play(words="darw")["refusal"]
    assert ann.state["own"]["count"] == 5 and ann.state["table"]["heard"] == bo.state["table"]["heard"] != []


def test_an_open_game_asks_for_the_suit_and_says_mau():
    party, ann, bo = at_the_table(game="mau-mau")
    table = party.host.match.current.table
    mover = (ann, bo)[table.turn]
    table.hands[table.turn][:] = map(read_card, ("jc", "9d"))
    question = mover.play("play JC", mau=True)["question"]
    mover.play(question["answers"][2]["line"])
    assert "hearts" in ann.state["table"]["suit"] and mover.log[-1].endswith('Mau"')


def test_the_clock_waits_for_someone_who_is_away_until_the_host_plays_on():
    party, ann, bo = at_the_table()
    ann.play("look")
    bo.drop()
    party.wait(3)
    assert ann.state["table"]["clock"] == 30 and "Bo is away" in ann.state["notice"]
    party.press("/phones", "enter")
    assert "paused" in ann.play("draw")["refusal"]
    party.choose("Play on without")
    party.wait(3)
    assert ann.state["table"]["clock"] == 27 and ann.state["table"]["seats"][1]["away"]


def test_the_newest_page_wins_and_reseating_ends_the_token():
    party, ann, _ = at_the_table()
    again = Phone(party, token=ann.token)
    assert ann.dismissed is Dismissal.REPLACED and again.state["you"] == "Ann"
    party.press("/phones", "enter")
    for option in ("Change a seat", "Ann:", "Free it"):
        party.choose(option)
    assert again.dismissed is Dismissal.WRONG_TOKEN and Phone(party, "Ann").token != ann.token
    with pytest.raises(Dismissed):
        Phone(party, token=ann.token)


def test_a_seat_that_goes_to_a_bot_leaves_its_phone():
    party, _, bo = at_the_table()
    assert "can't be done from a phone" in bo.send("Command", line="leave Ann")["refusal"]
    party.press("/leave Bo", "enter", "enter")
    assert bo.dismissed is Dismissal.WRONG_TOKEN


def test_a_phone_puts_a_question_to_the_table_and_one_no_is_enough():
    party, ann, bo = at_the_table()
    assert "no move to take back" in ann.send("Command", line="undo")["refusal"]
    ann.play("look")
    ann.play("draw")
    ann.play(words="/undo")
    assert "Ann has asked" in party.text
    bo.tap("No")
    assert ann.sheet is None and ann.state["own"]["count"] == 6
    ann.send("Command", line="undo")
    ann.tap("Everyone agrees")
    assert ann.sheet["note"] == "Waiting for Bo."
    bo.tap("Everyone agrees")
    assert ann.state["own"]["count"] == 5


def test_the_notebook_is_private_and_play_goes_on_behind_it():
    party, ann, bo = at_the_table()
    bo.play("draw")
    ann.send("Command", line="notes")
    assert "refusal" not in ann.play("look")
    ann.type("sevens are odd", done=True)
    assert "sevens are odd" in str(ann.sheet["reading"]) and "Bo reaches" in str(ann.sheet["reading"])
    assert party.host.notes == {0: ["sevens are odd"]} and "sevens" not in str(bo.heard) + party.text


# Between hands


def test_everybody_writes_at_once_and_the_keyboard_takes_its_turn():
    party, ann, bo = at_the_table(keyboard=["Cy"], new_rules="everyone")
    assert "Cy takes the keyboard" in party.text
    ann.type("if you play a red 4 blorp")
    assert ann.sheet["reading"]["mood"] == "bad" and ann.sheet["reading"]["offers"]
    ann.type(RULE)
    assert Phone(party, token=ann.token).sheet["field"]["text"] == RULE
    ann = Phone(party, token=ann.token)
    bo.type("a card may not be played on anything", done=True)
    assert "Turned down" in str(bo.sheet["reading"])
    ann.seal(RULE)
    party.press("enter")
    assert "Waiting for Bo" in party.choose("Add no rule")
    bo.tap("Let the referee")
    bo.tap("when")
    bo.seal(bo.sheet["field"]["text"])
    assert [file.author for file in party.host.match.rules.added] == [0, 1] and ann.state["table"]
    assert "lovely" not in str(bo.heard)


def test_a_rule_that_a_lost_phone_owes_can_be_written_at_the_keyboard():
    party, ann, bo = at_the_table(new_rules="everyone")
    ann.seal(RULE)
    bo.drop()
    for option in ("Phones and seats", "Change a seat", "Bo:", "at the keyboard"):
        party.choose(option)
    assert "Bo takes the keyboard" in party.press("enter")
    assert "Bo, add a secret rule" in party.press("enter")


def test_the_deal_waits_for_whoever_is_cracking_a_rule():
    party, ann, bo = at_the_table(rules=[RULE], new_rules="none")
    to_the_scores(party, ann, bo)
    assert not any("join" in each["label"] for each in ann.sheet["options"])
    ann.tap("Try to crack")
    assert ann.sheet["private"] and not bo.sheet["private"] and "Ann is busy" in party.text
    assert "Waiting for Ann" in party.press("enter")
    ann.tap("Not now")
    assert ann.state["table"]["number"] == 2


def test_a_masquerade_from_its_rules_to_the_reveal_and_a_rematch():
    party, ann, bo = at_the_table(game="mao-masquerade", bots=1, last_hand="1")

    def both(label):
        ann.tap(label)
        bo.tap(label)

    both("Go on")
    ann.seal(RULE)
    bo.seal("If you play a club, say trees")
    to_the_scores(party, ann, bo)
    while not ann.sheet["private"]:
        both("Go on")
    for voter, suspect in ((ann, "Bo"), (bo, "Ann")):
        voter.tap(suspect)
        voter.tap(suspect)
    assert "masquerade!" in ann.sheet["title"] and ann.sheet["blocks"][0]["kind"] == "table"
    both("Go on")
    assert "when a club" not in str(ann.heard)
    both("Reveal")
    assert "when a club" in str(ann.sheet)
    while ann.sheet["title"] != "What now?":
        party.press("escape")
    both("Rematch, from")
    party.press("enter")
    assert len(party.hosts) == 2 and ann.sheet["title"] == "The masquerade" and not ann.dismissed


def test_tokens_and_the_address_outlast_a_resume():
    party, ann, _ = at_the_table()
    url, path = party.hosting.url, party.host.save.path
    party.host.close()
    party.settle()
    party = Party(Host.resume(path))
    assert party.hosting.url == url and Phone(party, token=ann.token).state["you"] == "Ann"


def test_lines_for_a_terminal_get_a_structure():
    lines = [
        "A sentence that is",
        "wrapped.",
        "",
        "Heading",
        "  item",
        " " * 20 + "Total",
        "Ann Lee         3",
    ]
    assert blocks(lines) == [
        {"kind": "text", "text": "A sentence that is wrapped."},
        {"kind": "heading", "text": "Heading"},
        {"kind": "item", "text": "item"},
        {"kind": "table", "rows": [["", "Total"], ["Ann Lee", "3"]]},
    ]

"""A seat's evening, from joining to the reveal."""

from concurrent.futures import Future
from threading import Event

import pytest

from mao.authoring import fairness
from mao.console.start import welcome
from mao.core.cards import read_card
from mao.evening import background
from mao.evening.background import start as start_for_real
from mao.evening.host import Host
from mao.evening.rows import Row
from mao.evening.writing import outlook
from mao.phones.limits import Dismissal, Dismissed
from mao.phones.seats import Where
from mao.phones.sheets.layout import blocks
from mao.saves.preferences import Preferences
from tests.driving import Desk
from tests.phones.company import EIGHT, Party, Phone, new_host

pytestmark = pytest.mark.usefixtures("no_server")
RULE = "If you play a heart, say lovely"


def at_the_table(*, keyboard=(), bots=0, **settings):
    party = Party(new_host(["Ann", "Bo", *keyboard], bots, **settings))
    return party, *party.begin("Ann", "Bo")


def everybody_taps(label, *phones):
    for phone in phones:
        phone.tap(label)


def to_the_scores(party, *phones):
    party.play_the_hand_out()
    everybody_taps("See the scores", *phones)


# Coming in


def test_a_phone_that_takes_a_seat_sees_no_card_until_it_looks_and_the_table_is_told():
    party = Party(new_host(["Ann", "Bo"], game="mau-mau"))
    [ann] = party.begin("Ann")
    guest = Phone(party, "Bo")
    assert guest.state["own"]["cards"] is None and guest.state["own"]["is_new"]
    assert not any(card.name in guest.guest.last_sent for card in party.host.match.view("Bo").hand)
    guest.send("Stand")
    assert guest.dismissed is Dismissal.WRONG_TOKEN
    bo = Phone(party, "Bo")
    bo.play("look")
    assert bo.state["own"]["cards"]
    told = ["A phone takes Bo's seat.", "Bo's seat is now free.", "A phone takes Bo's seat."]
    assert ann.log[-4:] == [*told, "Bo looks at their cards."]


def test_a_seat_that_changes_hands_leaves_its_half_written_rule_behind():
    party = Party(new_host(["Ann", "Bo"], new_rules="everyone"))
    ann, bo = party.begin("Ann", "Bo")
    bo.type("If you play a heart, say walrus")
    ann.seal(RULE)
    bo.send("Stand")
    assert "walrus" not in party.text
    party = Party(new_host(["Ann", "Bo"], new_rules="everyone"))
    _, bo = party.begin("Ann", "Bo")
    bo.type("If you play a heart, say walrus")
    party.room.seats.hand_over("Bo", Where.FREE)
    heir = Phone(party, "Bo")
    assert heir.sheet["field"]["text"] == ""


def test_a_call_on_a_phone_under_an_honour_rule_with_no_author_is_put_to_the_table():
    party = Party(new_host(["Ann", "Bo"], rules=['on your honour "Sit up"']))
    ann, bo = party.begin("Ann", "Bo")
    ann.play("look")
    assert "Call" in [button["label"] for button in ann.state["own"]["buttons"]]
    ann.answer(ann.play("call")["question"], "Bo")
    bo.tap("No")
    assert (
        ann.log[-1] == "The table turns down Ann's call on Bo." and ann.state["told"] == "Bo answered “No”."
    )
    ann.play("call", target=1)
    everybody_taps("I agree", ann, bo)
    assert ann.log[-1] == "Bo +1: Breaking a house rule"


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


def test_the_bots_can_be_sent_away_once_enough_guests_have_come():
    party = Party(new_host([], 3))
    Phone(party, "Ann")
    assert "takes 2 people" in party.choose("Send the bots away")
    Phone(party, "Bo")
    party.press("enter")
    party.choose("Send the bots away")
    party.press("enter")
    assert party.host.match.names == ("Ann", "Bo") and not party.host.bots


def test_nothing_begins_with_nobody_seated():
    assert "Nobody has sat down" in Party(new_host([], 3)).press("enter")


def test_bots_make_way_for_guests_and_a_full_table_says_so():
    party = Party(new_host([], 3, game="mau-mau"))
    party.begin(*EIGHT[:4])
    assert party.host.match.names[:4] == tuple(EIGHT[:4]) and len(party.host.bots) == 1
    guest = Phone(party)
    assert (
        "The table is full. At the console"
        in guest.state["no_room"]
        == guest.send("Sit", name="Ed")["refusal"]
    )


def test_a_late_guest_watches_until_the_next_deal():
    party, ann, bo = at_the_table(new_rules="none")
    cy = Phone(party, "Cy")
    assert "next hand" in cy.state["notice"] and "not in this hand" in cy.play("draw")["refusal"]
    to_the_scores(party, ann, bo)
    party.press("enter")
    assert cy.state["own"]["count"] == 5
    cy.send("Command", line="scores")
    heading, *_, row = cy.sheet["blocks"][0]["rows"]
    assert dict(zip(heading, row, strict=True)) == {"Hand": "Cy", "1": "", "Total": "0"}


def test_the_form_turns_phones_on():
    desk = Desk(welcome(Preferences(), id))
    assert "on phones" in desk.press("enter", "Ann", "down", "down", "left")
    assert "http://127.0.0.1:" in desk.press("enter")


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
    assert ann.dismissed is Dismissal.CLOSED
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
    assert [each["label"] for each in ann.play(words="draw")["question"]["answers"]] == [
        "Do it",
        "Only say it",
    ]
    assert ann.state["own"]["count"] == 5 and ann.state["table"]["heard"] == bo.state["table"]["heard"] != []


def test_an_open_game_asks_for_the_suit_and_says_mau():
    party, ann, bo = at_the_table(game="mau-mau")
    table = party.host.match.current.table
    mover = (ann, bo)[table.turn]
    table.hands[table.turn][:] = map(read_card, ("jc", "9d"))
    question = mover.play("play JC", "so there", mau=True)["question"]
    mover.answer(question, "hearts")
    assert "hearts" in ann.state["table"]["suit"] and mover.log[-1].endswith('so there, Mau"')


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
    assert not ann.state["notice"] and ann.state["table"]["seats"][1]["tag"] == "away"
    assert Phone(party, token=bo.token).state["own"]["seat"] == 1 and ann.log[-1] == "Bo is back."


@pytest.mark.parametrize("game", ["mao", "mau-mau"])
def test_the_table_plays_on_without_a_dealer_who_is_away_and_with_no_clock(game):
    party, ann, bo = at_the_table(game=game, clock="off")
    ann.drop()
    party.press("/phones", "enter")
    party.choose("Play on without")
    party.wait(3)
    if party.host.match.current.table.turn == 1:
        party.play_well(1)
    party.wait(8)
    assert any(line.startswith(("Ann plays", "Ann draws", "Ann tries")) for line in bo.log), bo.log


def test_time_is_not_up_for_a_phone_that_has_gone_silent_and_it_gets_the_time_back():
    party, ann, bo = at_the_table()
    ann.play("look")
    party.wait(25)
    for quarter in range(1, 33):
        bo.guest.silence = lambda seconds=quarter / 4: seconds
        party.settle()
        party.wait(0.25)
    bo.drop()
    party.settle()
    assert ann.state["table"]["clock"] == 5 and not any("Failure" in line for line in ann.log)


def test_a_table_that_has_paused_itself_is_started_from_the_phones():
    party, ann, bo = at_the_table(clock="5")
    ann.play("look")
    assert "PAUSED" in party.wait(11)
    everybody_taps("Go on", ann, bo)
    assert "PAUSED" not in party.text and ann.sheet is None


def test_a_point_of_order_plays_no_card_and_a_move_that_crosses_it_costs_nothing():
    party, ann, bo = at_the_table()
    ann.play("look")
    seen, (card, other) = (
        ann.state["table"]["seen"],
        (hand[0] for hand in party.host.match.current.table.hands),
    )
    bo.play(f"play {other.code}", phrases=[other.name, "Point of Order"])
    for line in (f"play {card.code}", "look"):
        assert "cost you nothing" in ann.play(line, seen=seen)["refusal"]
    assert ann.log[-2:] == ['Bo: "Point of Order"', "Point of Order: cards down."]


def test_a_phrase_is_only_ever_speech_and_what_is_no_move_is_refused():
    _, ann, _ = at_the_table()
    ann.play("look")
    for phrase in ("Wait", "Draw", "/undo"):
        ann.play(phrases=[phrase])
        assert f'Ann: "{phrase}"' in ann.log
    log = ann.log
    for line in ("", "wait", "/", "play", "play zz", "draw 7H", "blorp"):
        assert ann.play(line)["refusal"] == "That is not a move."
    assert "refusal" in ann.play("look", target=7) and "refusal" in ann.play("call", target=-1)
    assert "too long" in ann.play(phrases=["no"] * 400)["refusal"] and ann.log == log


def test_nobody_is_told_that_it_is_their_turn_while_others_are_choosing():
    party, ann, bo = at_the_table(game="mau-mau", ten="pass-card")
    table = party.host.match.current.table
    table.turn, table.hands[0][0] = 0, read_card(f"10{table.suit[0]}")
    ann.play(f"play {table.hands[0][0].code}")
    bo.play("look")
    bo.play(f"give {table.hands[1][0].code}")
    assert (
        bo.state["own"]["advice"] == "Waiting for Ann to hand a card over." and not bo.state["own"]["on_turn"]
    )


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
    ann.tap("I agree")
    assert ann.sheet["note"] == "Waiting for Bo." and "✓ Ann: I agree" in party.text
    bo.tap("I agree")
    assert ann.state["own"]["count"] == 5


def test_phones_forgive_repeal_and_finish():
    party, ann, bo = at_the_table(rules=[RULE])
    bo.play("draw")
    for command, answers in (
        ("forgive", ["I agree"]),
        ("repeal", ["I agree", "Rule 1"]),
        ("finish", ["I agree"]),
    ):
        assert "refusal" not in bo.send("Command", line=command)
        for answer in answers:
            everybody_taps(answer, ann, bo)
    assert bo.state["own"]["count"] == 5 and not party.host.added.standing and party.host.is_over


def test_a_vote_is_not_hidden_by_the_notebook():
    _, ann, bo = at_the_table()
    ann.send("Command", line="notes")
    bo.play(words="/pause for tea")
    assert bo.sheet["title"] == "Paused" and ann.state["notice"] == "The table is waiting for you."
    ann.tap("Close")
    everybody_taps("Go on", ann, bo)
    assert ann.sheet is None and not ann.state["notice"]


def test_the_notebook_is_private_and_play_goes_on_behind_it():
    party, ann, bo = at_the_table()
    bo.play("draw")
    ann.send("Command", line="notes")
    assert "refusal" not in ann.play("look")
    for note in ("sevens are odd", "a slip"):
        ann.tap("Add a note")
        ann.type(note, done=True)
    ann.tap("Delete a note")
    ann.tap("a slip")
    assert "sevens are odd" in str(ann.sheet["feedback"]) and "Bo reaches" in str(ann.sheet["feedback"])
    assert party.host.notes == {0: ["sevens are odd"]} and "sevens" not in str(bo.heard) + party.text


# Between hands


def test_everybody_writes_at_once_and_the_keyboard_takes_its_turn():
    party, ann, bo = at_the_table(keyboard=["Cy"], new_rules="everyone")
    assert "Cy takes the keyboard" in party.text
    ann.type("if you play a red 4 blorp")
    assert [each["text"] for each in ann.sheet["feedback"]["marked"] if each["mark"]] == ["blorp"]
    ann.type(RULE)
    assert Phone(party, token=ann.token).sheet["field"]["text"] == RULE
    ann = Phone(party, token=ann.token)
    bo.type("a card may not be played on anything", done=True)
    assert "would be turned down" in str(bo.sheet["feedback"])
    ann.seal(RULE)
    assert ann.state["told"].startswith("Sealed.") and "Waiting for Bo and Cy to" in ann.state["notice"]
    party.press("enter")
    party.choose("Add no rule")
    assert "Waiting for Bo" in party.choose("Add none")
    bo.tap("Type it instead")
    bo.tap("Suggest")
    bo.choose(bo.sheet["options"][0])
    bo.tap("Seal it")
    assert [file.author for file in party.host.match.rules.added] == [0, 1] and ann.state["table"]
    assert "lovely" not in str(bo.heard)


def test_a_draft_is_read_in_the_background_and_only_the_latest_waits_its_turn(monkeypatch):
    party, ann, _ = at_the_table(new_rules="dealer")
    jobs = []
    monkeypatch.setattr(background, "start", lambda work, lane: jobs.append((job := Future(), work)) or job)
    for text in ("If", "If you play", RULE):
        ann.type(text)
    for job, work in jobs:
        job.set_result(work())
        party.settle()
    assert len(jobs) == 2 and "lovely" in str(ann.sheet["feedback"]["blocks"])


def test_one_phones_play_test_holds_up_nobody_elses_read_back(monkeypatch):
    party, ann, bo = at_the_table(new_rules="everyone")
    jobs, let_go, play_test = [], Event(), outlook.in_the_open
    monkeypatch.setattr(
        background, "start", lambda *it, **lane: jobs.append(start_for_real(*it, **lane)) or jobs[-1]
    )
    monkeypatch.setattr(
        outlook, "in_the_open", lambda *it: ("lovely" not in it[1] or let_go.wait()) and play_test(*it)
    )
    try:
        ann.seal(RULE)
        jobs.clear()
        bo.type("Sixes reverse the direction", done=True)
        for job in jobs:
            job.result(60)
        party.settle()
        assert ann.sheet["busy"] and bo.sheet["feedback"]["tone"] == "good"
    finally:
        let_go.set()


def test_typing_in_the_builder_finds_choices_and_a_tap_means_the_list_that_was_shown():
    _, ann, _ = at_the_table(new_rules="dealer")
    ann.tap("Build it")
    first = ann.sheet["options"][0]
    ann.type("swear")
    assert ann.sheet["options"][0]["label"] == "nobody may swear"
    ann.send("Choice", sheet=ann.sheet["id"], option=first["option"], text="")
    assert "must say" in str(ann.sheet["draft"])


def test_authors_who_write_at_once_are_not_offered_the_same():
    _, ann, bo = at_the_table(new_rules="everyone")
    everybody_taps("Suggest", ann, bo)
    assert ann.sheet["title"] == "Choose one" and ann.sheet["options"] != bo.sheet["options"]


def test_rules_that_are_sealed_at_the_same_moment_are_tested_together(monkeypatch):
    monkeypatch.setattr(fairness, "on_sealing", lambda rules, *_: fairness.CLASH if rules.added else "")
    party, ann, bo = at_the_table(new_rules="everyone")
    ann.type(RULE, done=True)
    bo.type("Sixes reverse the direction", done=True)
    for phone in (ann, bo):
        phone.guest.player.flows[-1].choose(0, "")
    party.settle()
    assert len(party.host.match.rules.added) == 1 and "Turned down" in bo.sheet["draft"]["complaint"]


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
    ann.tap("Back")
    assert ann.state["table"]["number"] == 2


def test_a_rule_is_cracked_by_a_theory_in_private():
    party, ann, bo = at_the_table(rules=[RULE], new_rules="none")
    to_the_scores(party, ann, bo)
    everybody_taps("Try to crack", ann, bo)
    ann.type("Say lovely\nwhen you play a heart", done=True)
    ann.tap("Spend")
    assert ann.sheet["title"] == "Cracked!" and "play a heart" not in str(bo.heard) + party.text
    bo.close_sheets()
    assert "Ann has cracked rule 1." in str(bo.sheet) and party.host.ledger.tried == [0]


def test_between_hands_one_player_is_enough_to_ask_the_table():
    party, ann, bo = at_the_table()
    to_the_scores(party, ann, bo)
    ann.tap("Finish")
    assert (
        bo.sheet["title"] == "Finish the match?"
        and bo.sheet["blocks"][0]["text"] == "Ann has asked for this."
    )
    bo.tap("No")
    assert "wins the hand" in ann.sheet["title"]


def test_a_masquerade_from_its_rules_to_the_reveal_and_a_rematch():
    party, ann, bo = at_the_table(game="mao-masquerade", bots=1, last_hand="1")

    def both(label):
        everybody_taps(label, ann, bo)

    both("Go on")
    ann.seal(RULE)
    bo.seal("If you play a club, say trees")
    to_the_scores(party, ann, bo)
    for label in ("Accuse", "Rule 2", "Bo"):
        ann.tap(label)
    assert "Ann accuses Bo of writing rule 2." in str(bo.sheet)
    while not ann.sheet["private"]:
        both("Go on")
    for voter, suspect in ((ann, "Bo"), (bo, "Ann")):
        voter.tap(suspect)
        voter.tap(suspect)
    assert "masquerade!" in ann.sheet["title"] and ann.sheet["blocks"][0]["kind"] == "table"
    final = ann.sheet["blocks"]
    ann.send("Command", line="scores")
    assert ann.sheet["blocks"] == final
    ann.close_sheets()
    both("Go on")
    bo.tap("Keep them secret")
    assert ann.sheet["options"][1]["votes"] == ["Bo"] and "you play a club" not in str(ann.heard)
    both("Reveal")
    assert "you play a club" in str(ann.sheet)
    party.go_on_to("What now?", "escape")
    both("Rematch, from")
    assert len(party.hosts) == 2 and ann.sheet["title"] == "The masquerade" and not ann.dismissed


def test_rules_that_stay_secret_can_still_be_kept():
    _, ann, bo = at_the_table(rules=[RULE])
    ann.send("Command", line="finish")
    for label in ("finish now", "Go on", "Keep them secret"):
        everybody_taps(label, ann, bo)
        if ann.state["onward"]:
            everybody_taps("See the scores", ann, bo)
    assert ann.sheet["title"] == "Keep these rules for next time?"


def test_tokens_and_the_address_outlast_a_resume():
    party, ann, _ = at_the_table()
    url, path = party.hosting.url, party.host.save.path
    party.host.close()
    party.settle()
    host = Host.resume(path)
    party = Party(host, host.with_phones)
    assert party.hosting.url == url and Phone(party, token=ann.token).state["you"] == "Ann"


def test_lines_for_a_terminal_get_a_structure():
    lines = ["counter tally", "Heading", "    if so:", "      this", "  A remark", Row("", ["a  b", 3])]
    assert blocks(lines) == [
        {"kind": "text", "text": "counter tally"},
        {"kind": "heading", "text": "Heading"},
        {"kind": "item", "text": "if so:"},
        {"kind": "item", "text": "  this"},
        {"kind": "remark", "text": "A remark"},
        {"kind": "table", "rows": [("a  b", "3")]},
    ]

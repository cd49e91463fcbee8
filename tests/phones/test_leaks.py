"""What is sent to a phone doesn't depend on anything that is hidden from it."""

from random import Random

import pytest

from mao.games import built_in_games
from mao.referee import Referee
from mao.rulebook import Rulebook
from tests.driving import right_move
from tests.phones.company import Party, Phone, new_host

pytestmark = pytest.mark.usefixtures("no_server")
RULE, ANOTHER = 'when a 4 is played: the player may say "zanzibar"', "when a 6 is played: reverse"
NAMES = ["Ann", "Bo", "Cy", "Di"]


def sent_afresh(party, phone):
    """The bytes, made again from the match as it now is."""
    playing = party.room.agenda.playing
    playing.live = playing.live._replace(title="out of date")
    phone.guest.last_sent = ""
    party.room.refresh()
    return phone.guest.last_sent


def with_other_secrets(referee, phone, chance):
    """The same table to that phone, with all else changed."""
    table, rules, own = referee.table.copy(), referee.rules, phone.state["own"]
    in_sight = own["seat"] if own and own["cards"] is not None else None
    heaps = [table.stock, *(hand for seat, hand in enumerate(table.hands) if seat != in_sight)]
    cards = [card for heap in heaps for card in heap]
    chance.shuffle(cards)
    for heap in heaps:
        heap[:] = [cards.pop() for _ in heap]
    if rules.secret:
        table.turn, table.direction = chance.choice(table.ring), chance.choice((1, -1))
        table.debts = {table.turn: chance.randrange(3)}
        table.suit = chance.choice(("clubs", "hearts"))
        rules = Rulebook(rules.game).with_rule(ANOTHER)
    return Referee(rules, table)


def some_move(match, chance):
    if chance.random() < 0.6:
        return right_move(match)
    seat = chance.randrange(len(NAMES))
    cards = [card.code for card in match.current.table.hands[seat]]
    return seat, chance.choice([*cards, "draw", "pass", "look", "look", "hello"])


@pytest.mark.parametrize("game", built_in_games())
def test_the_bytes_do_not_change_with_what_is_hidden(game):
    chance, rules = Random(game), [] if game.startswith("mau") else [RULE]
    party = Party(new_host(NAMES, game=game, rules=rules, seed=chance.randrange(1000), new_rules="none"))
    phones = [*party.begin(*NAMES), Phone(party)]
    if party.host.match.game.settings.masquerade:
        party.press("enter")
        for phone in phones[:-1]:
            phone.tap("Add no rule")
            phone.tap("Add none")
    match, compared = party.host.match, 0
    while compared < 30 and not match.between_hands:
        phone, real = chance.choice(phones), (match.referee, match.rules)
        before = sent_afresh(party, phone)
        match.referee = with_other_secrets(match.referee, phone, chance)
        match.rules = match.referee.rules
        assert sent_afresh(party, phone) == before
        (match.referee, match.rules), compared = real, compared + 1
        party.room.refresh()
        seat, line = some_move(match, chance)
        if question := phones[seat].play(words=line.replace("zanzibar", "") or "look").get("question"):
            phones[seat].answer(question, "")
    assert compared > 10
    assert not any(
        secret in text for phone in phones for text in phone.heard for secret in ("zanzibar", "when a")
    )


def test_the_bytes_do_not_change_with_what_another_phone_writes():
    def sent_to_the_others(draft, rule):
        party = Party(new_host(NAMES[:2], new_rules="dealer"))
        onlooker, (ann, bo) = Phone(party), party.begin(*NAMES[:2])
        ann.type(draft)
        ann.seal(rule)
        ann.send("Command", line="notes")
        ann.tap("Add a note")
        ann.type(rule, done=True)
        for command in ("notes", "rules", "scores"):
            bo.send("Command", line=command)
        return [text for text in (*bo.heard, *onlooker.heard) if bo.token not in text]

    assert sent_to_the_others("blorp", RULE) == sent_to_the_others("", ANOTHER)


def test_the_console_never_shows_the_hand_of_someone_alone_on_a_phone_not_even_for_a_frame():
    party = Party(new_host(["Mia"], 2, game="mau-mau", seed=7, king="interrupt"))
    mia = Phone(party, "Mia")
    party.stack.key("enter")
    frames = party.text + party.wait(1)
    assert not any(str(card) in frames for card in party.host.match.view("Mia").hand)
    assert mia.state["own"]["question"] is None
    mia.play("look")
    assert mia.state["own"]["question"]["title"].startswith("Interrupt")


def test_the_comparison_would_notice_a_leak():
    party = Party(new_host(NAMES, rules=[RULE], hands="face-up"))
    [ann], match = party.begin("Ann"), party.host.match
    before = sent_afresh(party, ann)
    match.referee = with_other_secrets(match.referee, ann, Random(0))
    assert sent_afresh(party, ann) != before

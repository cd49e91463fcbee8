"""Moves cards between hands, the pile and the stock, when a rule says so."""

from mao.core.cards import Card
from mao.core.events import NewTop
from mao.core.table import STOCK, Laid, Table
from mao.referee.judging import Judging
from mao.referee.legality import face_of
from mao.referee.stock import next_card
from mao.rulebook.context import Context
from rules_dsl.words import Occasion


def turn_up(judging: Judging, card: Card, seat: int) -> None:
    """Put a card on the pile that nobody played."""
    table = judging.table
    face = face_of(judging.rules, Context(table, seat, card, table.laid, table.suit))
    table.pile.append(card)
    table.laid.append(Laid(face, table.suit))
    table.suit = face.suit


def give(judging: Judging, seat: int, card: Card) -> None:
    """Note the card that a seat hands over, and move all the cards at once when everyone has chosen."""
    judging.table.given[seat] = card
    if _all_have_chosen(judging.table):
        _hand_over(judging)


def _all_have_chosen(table: Table) -> bool:
    return table.gifts.keys() <= table.given.keys()


def _hand_over(judging: Judging) -> None:
    table = judging.table
    # A rule may have moved a chosen card in the meantime.
    moving = [(giver, card) for giver, card in table.given.items() if card in table.hands[giver]]
    for giver, card in moving:
        table.hands[giver].remove(card)
    for giver, card in moving:
        receiver = table.gifts[giver]
        if receiver == giver and (new := next_card(judging, giver)):
            table.hands[giver].append(new)
            judging.happened(Occasion.PICKED_UP, giver, new)
            receiver = STOCK
        (table.stock if receiver == STOCK else table.hands[receiver]).insert(0, card)
    for seat in table.ring:
        if sum(table.gifts[giver] == seat for giver, _ in moving) != (seat in table.given):
            judging.happened(Occasion.HAND_CHANGES_SIZE, seat)
    table.gifts, table.given = {}, {}
    judging.recount("The cards are handed over.")


def give_for_the_slow(judging: Judging) -> None:
    """Hand over a random card for each player who has yet to choose one."""
    table = judging.table
    chance = table.generator("gifts", table.moves)
    for seat in [giver for giver in table.gifts if giver not in table.given]:
        give(judging, seat, chance.choice(table.hands[seat]))


def ask_for_gifts(judging: Judging) -> None:
    table = judging.table
    # Nobody goes out by giving their last card away.
    while broke := [
        seat for seat in table.gifts if len(table.hands[seat]) + (seat in table.gifts.values()) < 2
    ]:
        del table.gifts[broke[0]]
        table.given.pop(broke[0], None)
    if table.gifts and _all_have_chosen(table):
        _hand_over(judging)
    elif table.gifts:
        givers = [table.names[seat] for seat in table.gifts]
        who = "Everyone" if len(givers) == len(table.ring) else ", ".join(givers)
        judging.remark(f"{who}: choose a card to hand over, with 'give' and the card.")
        names = {STOCK: "the stock"} | dict(enumerate(table.names))
        ways = (
            f"{names[giver]} to {names[STOCK if to == giver else to]}" for giver, to in table.gifts.items()
        )
        judging.explain(f"{', '.join(ways)}.")


def pass_hands(judging: Judging, receivers: dict[int, int]) -> None:
    """Pass each giver's hand to its receiver: all at once if everyone gives, and otherwise as swaps."""
    if len(receivers) == len(judging.table.ring):
        _move_hands(judging, receivers)
    else:
        for giver, receiver in receivers.items():
            _move_hands(judging, {giver: receiver, receiver: giver})
    judging.recount("Hands are passed on.")


def swap_hands(judging: Judging, one: int, other: int) -> None:
    _move_hands(judging, {one: other, other: one})
    judging.recount(f"{judging.table.names[one]} and {judging.table.names[other]} swap hands.")


def _move_hands(judging: Judging, receivers: dict[int, int]) -> None:
    table = judging.table
    before = table.hands.copy()
    if len(set(receivers.values())) < len(receivers) or not all(before[seat] for seat in receivers):
        return
    for giver, receiver in receivers.items():
        table.hands[receiver] = before[giver]
        if len(before[giver]) != len(before[receiver]):
            judging.happened(Occasion.HAND_CHANGES_SIZE, receiver)


def take_the_card(judging: Judging, seat: int) -> None:
    table = judging.table
    if len(table.pile) > 1:
        card = table.pile.pop()
        table.may_repeat = True
        table.suit = table.laid.pop().over_suit
        table.hands[seat].append(card)
        judging.recount(f"{table.names[seat]} picks up the {card}.")
        judging.events.append(NewTop(table.pile[-1]))
        judging.happened(Occasion.HAND_CHANGES_SIZE, seat)

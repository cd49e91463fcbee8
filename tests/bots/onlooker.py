"""Counts what an onlooker sees of a named bot's habits, against a plain bot of its kind in its seat."""

from collections import Counter

from mao import load_game
from mao.bots.characters import characters
from mao.core import events as e
from mao.simulate import Simulation
from mao.simulate.playing import NO_NEW_RULES

# What an onlooker could count, as so many of so many.
SIGNS = {
    "Hawk": ("attacks on the leader", "attacks"),
    "Cuckoo": ("moves with odd words, or sent back", "moves"),
    "Magpie": ("wilds among its last two cards", "wilds"),
    "Penguin": ("changes of suit", "plays"),
    "Dove": ("attacks", "plays"),
    "Peacock": ("wilds played at the first chance", "wilds"),
}
# By game: the wild rank, and the ranks that hurt the next player.
RANKS = {"mao": (11, (1, 2, 7)), "mau-mau": (11, (7, 8))}


def onlookers_count(game, bot, hands):
    """What the first seat is seen to do, beside three masters."""
    wild, attacks = RANKS[game]
    simulation = Simulation(load_game(game, NO_NEW_RULES), [bot, "master", "master", "master"], seed=1)
    match, roster, seen = simulation.match, simulation.roster, Counter()
    for _ in range(hands):
        match.deal()
        waited = False
        while not match.between_hands:
            table = match.current.table.copy()
            seat, move = roster.next_move() or (None, match.read(None, "wait"))
            events = match.judge(seat, move, may_undo=False)
            if seat == 0 and isinstance(events[0], e.Played | e.Drew):
                seen["moves"] += 1
                odd = move.words.endswith(characters()["Cuckoo"].habits.theories)
                seen["moves with odd words, or sent back"] += odd or not events[0].stood
                if isinstance(events[0], e.Played) and events[0].stood:
                    seen.update(_play(table, events[0].cards[0], wild, attacks, waited))
                waited = any(card.value == wild for card in table.hands[0] if card not in move.cards)
        seen["hands won"] += match.current.table.winner == 0
        roster.hand_over()
    return seen


def _play(table, card, wild, attacks, waited):
    counts = [len(hand) for hand in table.hands]
    is_wild, is_attack = card.value == wild, card.value in attacks
    return {
        "plays": 1,
        "changes of suit": card.suit != table.suit,
        "wilds": is_wild,
        "wilds among its last two cards": is_wild and counts[0] <= 2,
        "wilds played at the first chance": is_wild and not waited,
        "attacks": is_attack,
        "attacks on the leader": is_attack and counts[table.seat_from(0, table.direction)] == min(counts[1:]),
    }


def shares(game, name, hands):
    """Of the named bot and of a plain one: the share that shows the habit, and the share of hands won."""
    part, whole = SIGNS[name]
    counts = [onlookers_count(game, bot, hands) for bot in (name, characters()[name].kind)]
    return [(seen[part] / seen[whole], seen["hands won"] / hands) for seen in counts]

"""Walks through the console's screens, stopping at each for a test to look at it."""

from collections.abc import Iterator
from typing import NamedTuple

from mao import load_game
from mao.console.start import welcome
from mao.core.cards import PACK
from mao.evening.host import Host
from mao.evening.programme import evening
from mao.saves.preferences import Preferences
from mao.saves.records import Setup
from tests.driving import Desk

NAMES = ["山田太郎", "Bartholomew the 3rd", "007", "No", "Jack", "Zoë", "Gus", "Hawk"]
# Part of the rule that `an_evening` adds, which nobody ever breaks; and some of Mao's own rules.
SECRETS = ("Rhub", "a 6 is played", "nice day", "Nice day", "Aces skip", "Twos reverse")


class Stop(NamedTuple):
    name: str
    desk: Desk
    # Whether the others have been asked to look away.
    private: bool = False


def at_table(folder, scene, size, bots=None):
    desk = Desk.at(folder, scene, bots)
    desk.size = size
    return desk


def walk(desk, *steps) -> Iterator[Stop]:
    """A step is a screen's name, with a * if it is private; some text that it shows; and the keys that lead to it."""
    for name, text, *keys in steps:
        desk.press(*keys)
        while "█─" in desk.text or "─█" in desk.text:
            yield Stop("busy", desk)
            desk.wait(0.25)
        assert text in desk.wait(0.25), f"{name}:\n{desk.text}"
        yield Stop(name.strip("*"), desk, name.endswith("*"))


def from_the_start(_folder, size):
    yield from walk(
        Desk(welcome(Preferences(), id), size),
        ("start", "New match"),
        ("ways to play", "Round the laptop", "enter"),
        ("form", "type your names", "enter"),
        ("bad name", "would sound the same", "Ann, Ann", "enter"),
        ("advanced", "Kind of bot", "c-u", "Ann", "up", "enter"),
        ("company", "Who will join you?", "down", "enter"),
        ("settings", "Hand size", "enter", *["down"] * 5, "enter"),
        ("display", "Four-colour deck", "enter", "escape", "escape", "up", "up", "enter"),
        ("ways to tour", "How will you play?", "enter", "2", "enter"),
        ("tour", "Esc leaves the tour", "down", "enter"),
        ("shelf", "Make a new game", "escape", "4", "enter"),
        ("games to start from", "Start from which game?", "enter"),
        ("dealer*", "In force", "enter", "enter"),
        ("special cards*", "Reverse", "enter"),
        ("ranks*", "Give ranks", "enter"),
        ("switches*", "Silence", "escape", "escape", "2", "enter"),
        ("library*", "The loyal toast", "escape", "4", "enter"),
    )


def an_evening(folder, size):
    """Four seats with hidden hands, from the end of one hand to the end of the match."""
    hands = "hands: {Ann: 3H 4C 5C, Bo: 9H, Cy: 5H 8D 6C, Di: KC 2D}\npile: 4H"
    yield from walk(
        at_table(folder, f"set: {{new_rules: winner}}\n{hands}", size),
        ("table", "TAKE YOUR SEAT"),
        ("hand up*", "CY HAS THE KEYBOARD", "3", "tab"),
        ("penalty", "Cy +1", "hello", "enter"),
        ("forgive", "Take back the last penalty?", "/forgive", "enter"),
        ("help", "/forgive", "enter", "/help", "enter"),
        ("rules", "may not be told", "enter", "/rules", "enter"),
        ("table in words", "The top card", "enter", "/table", "enter"),
        ("pause", "PAUSED", "enter", "/pause", "enter"),
        ("notebook*", "Cy's notebook", "enter", "3 /notes", "enter", "enter"),
        ("join", "Who joins?", "escape", "/join", "enter"),
        ("guest's name", "What is their name?", "enter", "Ed"),
        ("leave", "Di is leaving", "enter", "/leave Di", "enter"),
        ("hand over", "Well played, Bo!", "2", "enter", "2 9h Mao", "enter"),
        ("scores", "Bo wins the hand", "enter"),
        ("look away", "Everybody else, look away", "enter"),
        ("ways to a rule*", "add a secret rule", "enter"),
        ("kinds of rule*", "What kind of rule is it?", "enter"),
        ("the pack*", "Which cards?", "enter"),
        ("editor*", "For example", "escape", "escape"),
        ("editor's doubt*", "aren't understood", "sixes are quite frobnicated"),
        ("builder's doubt*", "«are quite frobnicated»", "enter"),
        ("editor again*", "aren't understood", "escape", "escape"),
        ("editor's reading*", "reads it as", "c-u", 'when a 6 is played: the player must say "Rhubrab"'),
        ("read-back*", "Seal it", "enter"),
        ("scratch table*", "Scratch table", "3", "enter"),
        ("sealed*", "Sealed", "escape", "enter"),
        ("deal", "Added rules: 1", "enter"),
        ("whose rules", "Whose rules?", "/mine", "enter"),
        ("own rules*", "Rhubrab", "2", "enter", "enter"),
        ("mend*", "Rhubrab", "enter", "2", "enter"),
        ("mended*", "Rhubarb", "backspace", "backspace", "backspace", "arb", "enter"),
        ("repeal", "Drop an added rule?", "enter", "enter", "/repeal", "enter"),
        ("rule to repeal", "Which rule?", "enter"),
        ("repealed", "repeals", "enter"),
        ("finish", "Finish the match?", "/finish", "enter"),
        ("celebration", "Bo wins the match!", "enter", "enter"),
        ("whether to reveal", "Reveal the rules?", "enter"),
        ("reveal*", "Rule 1, by Bo", "1", "enter"),
        ("whether to spoil", "spoils the game", "enter"),
        ("what now", "Rematch", "enter"),
    )


def a_masquerade(_folder, size):
    """From the sealing of Ann's rule to the votes. Bo's rule is in force already."""
    setup = Setup(load_game("mao-masquerade", {"last_hand": 1}), ("Ann", "Bo", "Cy"), {}, 1)
    host = Host.start(setup, ["when a 6 is played: skip 2 players"], [1])
    host.ledger.due = [0]
    yield from walk(
        Desk(evening(host), size),
        ("masquerade", "Staying hidden"),
        ("ways to a masked rule*", "add a secret rule", "enter", "enter"),
        ("too rare*", "more often", "the 3 of clubs reverses", "enter"),
        ("clashing read-back*", "Seal it", "escape", "c-u", "sixes play again", "enter"),
        ("clash*", "This clashes", "enter"),
        ("only offers*", "That is twice", "enter"),
        ("masked deal", "Added rules: 2", "enter", "enter"),
        ("end the hand", "End this hand", "/end", "enter"),
        ("talk", "Who was caught by what", "enter", "enter"),
        ("who accuses", "Who accuses?", "2", "enter"),
        ("over which rule", "Over which rule?", "enter"),
        ("accused", "Ann accuses Bo", "enter", "enter"),
        ("masked scores", "Try to crack", "enter"),
        ("theory*", "Your theory", "2", "enter", "enter", "enter", "sixes skip two players"),
        ("theory read back*", "Spend my try", "enter"),
        ("cracked*", "Cracked!", "enter"),
        ("vote*", "who wrote rule", "enter", "enter", "enter"),
    )


def a_family_game(folder, size):
    hands = "hands: {Mia: 9C KC AC, Leo: JS 8D, Hawk: 7D 7S}\npile: 9H"
    yield from walk(
        at_table(folder, f"game: mau-mau\nset: {{target: 1}}\n{hands}", size, {2: "master"}),
        ("pass to", "PASS TO LEO"),
        ("open rules", "Play a heart, a 9 or a jack", "/rules", "enter"),
        ("your turn*", "LEO, YOUR TURN", "enter", "right"),
        ("refusal*", "8♦", "left", "enter"),
        ("name a suit*", "Name a suit", "right", "enter"),
        ("named suit", "Suit:", "down", "enter"),
    )


def talking_aloud(folder, size):
    hands = "hands: {Ann: 3H 4C 5C, Bo: 7H 9S, Cy: 7S 8D 6C, Di: KC 2D}\npile: 4H"
    yield from walk(
        at_table(folder, f"set: {{speech: aloud, hands: face-up}}\n{hands}", size),
        ("aloud*", "Speak aloud"),
        ("yes or no*", "Did Bo say", "27h", "enter", "37s", "enter"),
        ("what was said*", "What else did Bo say", "y"),
    )


def crowds(folder, size):
    """Two seats and eight, with long and wide names, where the first holds thirty cards."""
    cards = [card.code for card in PACK]
    hands = [cards[:30], *(cards[15 + 5 * seat : 20 + 5 * seat] for seat in range(7))]
    for players in (2, 5, 8):
        seats = "".join(
            f"  {name}: {' '.join(hand)}\n" for name, hand in zip(NAMES[:players], hands, strict=False)
        )
        for held in ("hidden", "face-up"):
            scene = f"set: {{hands: {held}, hand_limit: 40}}\npile: KS\nhands:\n{seats}"
            desk = at_table(folder, scene, size, {7: "master"} if players == 8 else None)
            yield from walk(
                desk, (f"{players} seats {held}*", "HAS THE KEYBOARD", "2 hi", "enter", "1", "tab")
            )


WALKS = (from_the_start, an_evening, a_masquerade, a_family_game, talking_aloud, crowds)

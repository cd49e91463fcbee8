"""Four people who know the rules play at one keyboard, at a human pace and in simulated time."""

from dataclasses import dataclass

from mao import load_game
from mao.bots import Roster
from mao.core.events import Drew, Passed, Penalised, Played
from mao.core.moves import Move, Verb, written
from mao.evening.host import Host
from mao.evening.programme import evening
from mao.evening.prompts import Witness
from mao.match import Match
from tests.driving import Desk
from tests.evening.speaking import Earshot

NAMES = ("Ann", "Bo", "Cy", "Di")
NOTICE, KEY = 3.0, 0.3
WAYS = {
    "face up, aloud": {"hands": "face-up", "speech": "aloud"},
    "face up, aloud, mouse": {"hands": "face-up", "speech": "aloud"},
    "face up, typed": {"hands": "face-up"},
    "hidden, aloud": {"speech": "aloud"},
    "hidden, typed": {},
}


@dataclass
class Tally:
    moves: int = 0
    keys: int = 0
    seconds: float = 0
    penalties: int = 0


class Friends:
    def __init__(self, way, seed, hands, size=(80, 24)):
        game = load_game("mao", {"new_rules": "none", "last_hand": hands, **WAYS[way]})
        self.host, self.way, self.tally = Host(Match(game, NAMES, seed=seed), {}), way, Tally()
        self.desk, self.earshot = Desk(evening(self.host), size), Earshot()
        self.desk.looks_back = False
        self.masters = Roster(self.host.match, dict.fromkeys(range(4), "master"))

    def play(self):
        """Play to the end of the match. Yields before each thing that is done, so that the screen can be looked at."""
        match = self.host.match
        while True:
            self.wait(NOTICE)
            yield self.desk
            prompt = self.desk.stack.flows[-1].prompt
            if isinstance(prompt, Witness):
                self.answer(prompt)
            elif self.host.is_over:
                break
            elif match.between_hands:
                self.earshot.said.clear()
                self.desk.press("enter")
            elif unreported := self.earshot.said:
                self.report(unreported[0][0])
            else:
                yield from self.move(*self.masters.next_move())
        events = [event for entry in self.host.story() for event in entry.events]
        self.tally.moves = sum(isinstance(event, Played | Drew | Passed) for event in events)
        self.tally.penalties = sum(isinstance(event, Penalised) for event in events)

    def move(self, seat, move):
        if "aloud" in self.way:
            self.earshot.hears(NAMES[seat], move.words)
            move = move._replace(words="")
        if move.verb is Verb.LOOK:
            self.type(" ", *["tab"] * ("hidden" in self.way), *["escape"] * ("hidden" in self.way))
        elif "mouse" in self.way:
            self.click(seat, move)
        else:
            self.type(str(seat + 1))
            if "hidden" in self.way:
                self.type("tab")
                self.wait(NOTICE)
                yield self.desk
            line = "+" if move == Move(Verb.DRAW) else written(move, NAMES)
            self.type(*line, *([] if (line, self.way) == ("+", "face up, aloud") else ["enter"]))
            if self.desk.stack.flows[0].screen.keyboard.drawer is not None:
                self.type("enter")
        yield self.desk

    def answer(self, prompt):
        answer = self.earshot.answer(prompt)
        if "mouse" in self.way and (labels := [each.label for each in prompt.options if each.key == answer]):
            self.click_on(f"{answer}  {labels[0]}")
        else:
            self.type(*answer, *["enter"] * prompt.takes_words)

    def report(self, name):
        """Tell the referee of a suit that was called."""
        [suit], number = self.earshot.left(name), NAMES.index(name) + 1
        if "mouse" in self.way:
            self.click_on(f"{number} {name}")
            self.click_on(f" {suit} ", -1)
            self.type("enter")
        else:
            self.type(*f"{number} {suit[:2]}", "tab", "enter")

    def click_on(self, text, row=None):
        rows = self.desk.text.split("\n")
        y = next(y for y, each in enumerate(rows) if text in each) if row is None else len(rows) + row
        self.desk.stack.click(f"{rows[y]} ".index(text) + 1, y)
        self.tally.keys += 1
        self.wait(KEY)

    def click(self, seat, move):
        screen = self.desk.stack.flows[0].screen
        slots = [getattr(slot, "verb", slot) for slot in screen.slots_of(screen.table.view(seat))]
        place = slots.index(move.cards[0] if move.cards else move.verb)
        [area] = [
            area for area, action in self.desk.canvas.spots if getattr(action, "args", ()) == (seat, place)
        ]
        self.desk.stack.click(area.x + 1, area.y)
        self.tally.keys += 1
        self.wait(KEY)

    def type(self, *keys):
        for key in keys:
            self.desk.press(key)
            self.tally.keys += 1
            self.wait(KEY)

    def wait(self, seconds):
        for _ in range(round(seconds / KEY)):
            self.desk.stack.tick(KEY)
        self.tally.seconds += seconds


def played(way, seed, hands=1):
    friends = Friends(way, seed, hands)
    for _ in friends.play():
        pass
    return friends.tally

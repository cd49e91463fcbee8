"""An evening with phones, in this process and with no real time."""

import json

from mao.evening.host import Host
from mao.evening.programme import evening
from mao.evening.seating import seat_bots
from mao.games import load_game
from mao.phones.messages import read_message
from mao.phones.seats import Guest
from mao.saves.records import Setup
from tests.driving import Desk, right_move

EIGHT = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]


def new_host(names, bots=0, game="mao", rules=(), seed=3, **settings):
    everyone, kinds = seat_bots(names, bots, "master")
    return Host.start(Setup(load_game(game, settings), everyone, kinds, seed), rules)


def move(line="", typed="", **others):
    """The fields of a `Play`, from a verb and any cards, as in "play 7H"."""
    verb, *cards = line.split() or ["say"]
    return {
        "verb": verb,
        "cards": cards,
        "phrases": [],
        "target": None,
        "typed": typed,
        "mau": False,
    } | others


class Party(Desk):
    """The console, at the screen that guests scan unless `phones` is false."""

    def __init__(self, host, phones=True):
        self.hosts, host.with_phones = [], phones
        super().__init__(evening(host, self.hosts.append))

    @property
    def host(self):
        return self.hosts[-1]

    @property
    def hosting(self):
        return self.stack._phones._hosting

    @property
    def room(self):
        return self.hosting.room

    def settle(self):
        """Let the console and the phones notice each other, with the clock still. Returns the screen."""
        for _ in range(6):
            self.stack.draw(*self.size)
            self.stack.tick(0)
        return self.text

    def press(self, *keys):
        super().press(*keys)
        return self.settle()

    def choose(self, text):
        self.click(text)
        return self.settle()

    def go_on_to(self, text, key="enter"):
        assert text in self.text or any(text in self.press(key) for _ in range(10)), self.text

    def begin(self, *names):
        """Seat those on phones, and go on to the table."""
        phones = [Phone(self, name) for name in names]
        self.press("enter")
        return phones

    def play_well(self, moves):
        """As masters would, for every seat."""
        table = self.room.agenda.playing.table
        for _ in range(moves):
            if not self.host.match.between_hands:
                seat, line = right_move(self.host.match)
                table.submit(seat, table.read(seat, line), table.view().seen)
        self.settle()

    def play_the_hand_out(self):
        self.play_well(10_000)


class Phone:
    """Speaks to the room as the page does, with no socket between them."""

    def __init__(self, party, name=None, token=""):
        self.party, self.token, self.dismissed, self.heard = party, token, None, []
        self.guest = Guest(self.heard.append, self._dismiss)
        party.room.admit(self.guest, token)
        if name:
            self.token = self.send("Sit", name=name)["token"]

    def _dismiss(self, why):
        self.dismissed = self.dismissed or why
        self.drop()

    @property
    def state(self):
        return json.loads(self.guest.last_sent)

    @property
    def sheet(self):
        return self.state["sheet"] or self.state["onward"]

    @property
    def log(self):
        return [entry["text"] for entry in self.state["table"]["log"]]

    def drop(self):
        self.party.room.leave(self.guest)

    def send(self, kind, **fields):
        """Returns the reply."""
        self.party.room.hear(self.guest, read_message(json.dumps({"do": kind, **fields})))
        reply = json.loads(self.heard[-1])
        self.party.settle()
        return reply

    def play(self, line="", words="", **others):
        return self.send("Play", **move(line, words, **{"seen": self.state["table"]["seen"]} | others))

    def answer(self, question, label):
        return self.play(**next(each["move"] for each in question["answers"] if label in each["label"]))

    def tap(self, label):
        """Pick the option with this label, or else the first that has it in its label."""
        options = [each for each in self.sheet["options"] if label in each["label"]]
        return self.choose(min(options, key=lambda each: each["label"] != label))

    def choose(self, option):
        text = self.sheet["field"]["text"] if self.sheet["field"] else ""
        return self.send("Choice", sheet=self.sheet["id"], option=option["option"], text=text)

    def type(self, text, done=False):
        return self.send("Text", sheet=self.sheet["id"], text=text, done=done)

    def seal(self, rule):
        self.type(rule, done=True)
        self.tap("Seal it")

    def close_sheets(self):
        while self.sheet and self.sheet["private"]:
            ways_out = [each for each in self.sheet["options"] if each["is_way_out"]]
            self.choose((ways_out or self.sheet["options"])[-1])

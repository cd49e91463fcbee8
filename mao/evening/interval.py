"""Between hands: cracking rules, and adding them."""

from collections.abc import Sequence
from itertools import takewhile
from random import Random
from typing import TYPE_CHECKING

from mao.authoring.masking import as_sealed
from mao.evening.host import Host
from mao.games.game import MOST_ADDED_RULES
from mao.match.changes import authors_due
from mao.rulebook import Rulebook

if TYPE_CHECKING:
    from mao.trials.quiz import Quiz

BotsTry = tuple[int, "Quiz", list[int]]


class Interval:
    """It keeps no state of its own, so a resumed match picks up wherever this had got to."""

    def __init__(self, host: Host) -> None:
        self.host = host
        self.match = host.match
        self.ledger = host.ledger

    def inventions_due(self) -> list[int | None]:
        """The bots, with None for the referee, whose rules come before any person's."""
        return list(takewhile(lambda author: author not in self.host.humans, self._due()))

    def next_authors(self) -> list[int]:
        """The people who may add a rule now."""
        people = takewhile(self.host.humans.__contains__, self._due())
        return [seat for seat in dict.fromkeys(people) if seat is not None]

    def _due(self) -> list[int | None]:
        if self.ledger.due is None:
            room = MOST_ADDED_RULES - len(self.match.rules.added)
            self.ledger.due = [seat for seat in authors_due(self.match) if seat not in self.ledger.leaving][
                :room
            ]
        return self.ledger.due

    @property
    def rules(self) -> Rulebook:
        """All that a new rule will have to live with, a masquerade's unnumbered ones included."""
        rules = self.match.rules
        for _, text in self.ledger.sealed:
            rules = rules.with_rule(text)
        return rules

    @property
    def seats(self) -> int:
        """How many will play the next hand."""
        out = len(self.host.present) - len(self.match.standing.seats)
        return max(len(self.host.next_players) - out, 2)

    def note_clash(self, author: int) -> None:
        self.ledger.clashes.append(author)
        self.host.keep()

    def suggestions(self, author: int, deal: int = 0) -> list[str]:
        """Authors who write at the same time are each offered their own."""
        from mao.authoring.invent import invent

        return invent(self.rules, f"{self._inspiration} {author}" + "+" * deal, 3)

    def invention(self) -> str | None:
        """The next rule of a bot's or the referee's, if one can be found."""
        from mao.authoring.invent import mystery_rule

        return mystery_rule(self.rules, self._inspiration)

    @property
    def _inspiration(self) -> str:
        return f"{self.match.seed} {self.match.hands_dealt} {len(self.ledger.due or ())}"

    def seal(self, author: int | None, text: str | None) -> None:
        """The rule of an author who is due, or None if they add none."""
        match, ledger = self.match, self.ledger
        assert ledger.due
        ledger.due.remove(author)
        ledger.clashes = [seat for seat in ledger.clashes if seat != author]
        if text is not None:
            text = as_sealed(match.game, text)
            if author is not None and match.game.settings.masquerade:
                ledger.sealed.append((author, text))
            else:
                match.add_rule(text, author)
        if ledger.sealed and all(each is None for each in ledger.due):
            Random(f"masks {match.seed} {match.hands_dealt}").shuffle(ledger.sealed)
            for seat, rule in ledger.sealed:
                match.add_rule(rule, seat)
            ledger.sealed = []
        self.host.keep(rules=match.rules.added)

    def crackable(self, seat: int) -> list[int]:
        """The numbers of the rules that this seat could try to crack now."""
        if seat in self.ledger.tried or not self.match.referee or not self.match.between_hands:
            return []
        in_force, known = len(self.match.referee.rules.added), self.host.added.known_to(seat)
        return [
            it.number for it in self.host.added.standing if it.number <= in_force and it.number not in known
        ]

    def spend_try(self, seat: int) -> None:
        self.ledger.tried.append(seat)
        self.host.keep()

    def _quiz(self, seat: int, number: int) -> "Quiz | None":
        from mao.trials.quiz import make_quiz

        return make_quiz(
            self.match.current.rules, number, f"{self.match.seed} {self.match.hands_dealt} {seat}"
        )

    def mark(self, seat: int, quiz: "Quiz", answers: Sequence[int]) -> bool:
        passed = quiz.passed(answers)
        if passed:
            self.credit(seat, quiz.number)
        return passed

    def credit(self, seat: int, number: int) -> None:
        """The table learns who cracked which number, and nothing more."""
        self.ledger.cracks.append((seat, number))
        self.host.announce(f"{self.match.names[seat]} has cracked rule {number}.")

    def bots_tries(self) -> list[BotsTry]:
        """The quizzes that bots choose to take, with their answers. Nothing is spent until they are marked."""
        roster, tries = self.host.roster, []
        for seat in self.host.bots:
            number = roster.crack(seat, among=self.crackable(seat))
            if number is not None and (quiz := self._quiz(seat, number)):
                tries.append((seat, quiz, roster.answers(seat, quiz)))
        return tries

    def mark_bots(self, tries: Sequence[BotsTry]) -> None:
        for seat, quiz, answers in tries:
            self.ledger.tried.append(seat)
            self.mark(seat, quiz, answers)
        self.host.keep()

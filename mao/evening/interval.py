"""Keeps track, between hands, of who may add a rule and who may crack one."""

from collections.abc import Sequence
from itertools import takewhile
from random import Random
from typing import NamedTuple

from mao.authoring.masking import as_sealed
from mao.evening.host import Host
from mao.games.game import MOST_ADDED_RULES
from mao.match.changes import authors_due
from mao.rulebook import Rulebook


class BotsTry(NamedTuple):
    """A bot's try at cracking an added rule, and whether it succeeded."""

    seat: int
    number: int
    cracked: bool


class Interval:
    """The business between two hands.

    It keeps no state of its own, so a resumed match picks up wherever this had got to.
    """

    def __init__(self, host: Host) -> None:
        self.host = host
        self.match = host.match
        self.ledger = host.ledger

    def inventions_due(self) -> list[int | None]:
        """Return the bots, with None for the referee, whose rules are due before any person's."""
        return list(takewhile(lambda author: author not in self.host.humans, self._due()))

    def next_authors(self) -> list[int]:
        """Return the people who may add a rule now."""
        people = takewhile(self.host.humans.__contains__, self._due())
        return [seat for seat in dict.fromkeys(people) if seat is not None]

    def _due(self) -> list[int | None]:
        if self.ledger.due is None:
            room = MOST_ADDED_RULES - len(self.match.rules.added)
            staying = [seat for seat in authors_due(self.match) if seat not in self.ledger.leaving]
            self.ledger.due = staying[:room]
        return self.ledger.due

    @property
    def rules(self) -> Rulebook:
        """The rules that a new one must live with, including a masquerade's that are sealed but not yet numbered."""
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
        """Record that an author's rule was turned down for clashing with a secret one."""
        self.ledger.clashes.append(author)
        self.host.keep()

    def suggestions(self, author: int, deal: int = 0) -> list[str]:
        """Invent three rules to offer an author. Those who write at the same time are each offered their own."""
        from mao.authoring.invent import invent

        return invent(self.rules, f"{self._invention_seed} {author}" + "+" * deal, 3)

    def invention(self) -> str | None:
        """Invent the next rule for a bot or the referee, if one can be found."""
        from mao.authoring.invent import mystery_rule

        return mystery_rule(self.rules, self._invention_seed)

    @property
    def _invention_seed(self) -> str:
        return f"{self.match.seed} {self.match.hands_dealt} {len(self.ledger.due or ())}"

    def seal(self, author: int | None, text: str | None) -> None:
        """Add the rule of an author who is due. With a `text` of None, they give up their turn to add one."""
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

    def open_rules(self, seat: int) -> list[int]:
        """Return the numbers of the added rules that have been played, and that this seat has not been shown."""
        if not self.match.referee or not self.match.between_hands:
            return []
        in_force, known = len(self.match.referee.rules.added), self.host.added.known_to(seat)
        return [
            it.number for it in self.host.added.standing if it.number <= in_force and it.number not in known
        ]

    def crackable(self, seat: int) -> list[int]:
        """Return the open rules, unless this seat has had its try since the last hand."""
        return [] if seat in self.ledger.tried else self.open_rules(seat)

    def may_try(self, seat: int) -> bool:
        """Whether a person may state a theory. Where insight counts, a spent try only puts a price on the next."""
        return bool(self.match.game.settings.insight or self.crackable(seat))

    def miss(self, seat: int) -> None:
        """Spend a seat's try on a wrong theory, or charge for it if that is spent."""
        (self.ledger.wrong_theories if seat in self.ledger.tried else self.ledger.tried).append(seat)
        self.host.keep()

    def credit(self, seat: int, number: int) -> None:
        """Record a crack, and tell the table who cracked which number and nothing more."""
        if not self.match.game.settings.insight or seat in self.host.bots:
            self.ledger.tried.append(seat)
        self.ledger.cracks.append((seat, number))
        self.host.announce(f"{self.match.names[seat]} has cracked rule {number}.")

    def bots_tries(self) -> list[BotsTry]:
        """Work out which bots try to crack a rule, and how they fare. Nothing is spent until `mark_bots`."""
        roster, tries = self.host.roster, []
        for seat in self.host.bots:
            among = self.crackable(seat)
            while (number := roster.crack(seat, among=among)) and self._repeats_a_known_rule(seat, number):
                among.remove(number)
            if number:
                as_played = self.host.added.played_wordings(number)[0]
                tries.append(BotsTry(seat, number, roster.predicts(seat, number, as_played)))
        return tries

    def _repeats_a_known_rule(self, seat: int, number: int) -> bool:
        """Whether a rule does just what one does that this seat has been shown, so that cracking it earns nothing."""
        from mao.trials.sameness import compare, have_an_effect_in_common

        host, game, seats = self.host, self.match.game, len(self.match.current.table.ring)
        played = len(self.match.current.rules.added)
        known = [
            text
            for each in host.added.known_to(seat)
            if each <= played
            for text in host.added.played_wordings(each)
        ]
        rule = host.added.played_wordings(number)[0]
        return any(
            have_an_effect_in_common(game, text, rule) and compare(game, text, rule, seats).same
            for text in known
        )

    def mark_bots(self, tries: Sequence[BotsTry]) -> None:
        """Spend the bots' tries, and credit those that succeeded."""
        for seat, number, cracked in tries:
            if cracked:
                self.credit(seat, number)
            else:
                self.miss(seat)

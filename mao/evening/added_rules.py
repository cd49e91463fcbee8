"""The history of the rules that were added in a match."""

from typing import Protocol

from mao.errors import Refused
from mao.games import RuleFile
from mao.match import Match, changes
from mao.rulebook import Rulebook
from mao.saves.records import Ledger


class _Keeper(Protocol):
    """A match with its ledger, and the way to save them."""

    match: Match
    ledger: Ledger

    def keep(self, **parts: object) -> None: ...


class AddedRules:
    """Says how each added rule has read from hand to hand and who has seen it, and mends or repeals one."""

    def __init__(self, host: _Keeper) -> None:
        self._host = host

    @property
    def standing(self) -> list[RuleFile]:
        """The added rules that haven't been repealed."""
        return [file for file in self._host.match.rules.added if file.text]

    def reword(self, file: RuleFile, text: str) -> None:
        """Change a rule from the next deal, or with no text repeal it. Raises `Refused` if it is out of date."""
        match = self._host.match
        if file not in self.standing:
            raise Refused(f"Rule {file.number} has been repealed or mended in the meantime.")
        self._host.ledger.earlier_texts.append((match.hands_dealt, file.number, file.text))
        match.rules = Rulebook(match.game, changes.reworded(match.rules.added, [file.number], text))
        self._host.keep(rules=match.rules.added)

    def first_wording(self, file: RuleFile) -> str:
        """Return the text of a rule as it was sealed, before any mend."""
        earlier = self._host.ledger.earlier_texts
        return next((text for _, number, text in earlier if number == file.number), file.text)

    def played_wordings(self, number: int) -> list[str]:
        """List each text that a rule has had in a hand that was dealt, the latest first."""
        hands = range(self._host.match.hands_dealt, 0, -1)
        return [*dict.fromkeys(self.in_hand(hand)[number - 1].text for hand in hands)]

    def known_to(self, seat: int) -> dict[int, str]:
        """Return the added rules that a seat has been shown, by number, each with how it came to know."""
        ledger, added, name = self._host.ledger, self._host.match.rules.added, self._host.match.names[seat]
        known = {number: "known" for knower, number in ledger.known_before if knower == name}
        known |= {file.number: "revealed" for file in added if file.number <= ledger.revealed}
        known |= {number: "solved" for cracker, number in ledger.cracks if cracker == seat}
        return known | {file.number: "yours" for file in added if file.author == seat}

    def in_hand(self, hand: int) -> tuple[RuleFile, ...]:
        """Return every added rule, as it read in that hand."""
        earlier, added = self._host.ledger.earlier_texts, self._host.match.rules.added
        texts = {number: text for last, number, text in reversed(earlier) if last >= hand}
        return tuple(file._replace(text=texts.get(file.number, file.text)) for file in added)

    def calls_heard(self) -> list[tuple[str, int]]:
        """List each call with the added rule that made it, the latest last. Outside a masquerade, that is a secret."""
        penalties = self._host.match.referee.table.penalties if self._host.match.referee else []
        calls = [*self._host.ledger.calls, *((str(each.call), each.rule) for each in penalties if each.rule)]
        return [*dict.fromkeys(reversed(calls))][::-1]

    def calls_of(self, number: int) -> list[str]:
        """List the calls that one added rule has made, the latest last."""
        return [call for call, rule in self.calls_heard() if rule == number]

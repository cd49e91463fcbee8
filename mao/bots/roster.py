"""The bots at a match: what each is allowed to know, and what they carry from hand to hand."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from typing import Any

from mao.bots.at_table import SeatedBots, SeatedMove
from mao.bots.bluffing import CallCounts, calls_in, suspects
from mao.bots.characters import characters
from mao.bots.habits import Habits
from mao.bots.kinds import LEARNERS, checked_kind
from mao.bots.knowing import Master, RandomBot
from mao.bots.learning.cracking import beliefs_about, is_convinced
from mao.bots.learning.learner import Learner, rules_known_to
from mao.bots.learning.mind import Mind
from mao.bots.luck import Luck, luck_of_the_hand, remix
from mao.bots.tactics import Tactics
from mao.core.moves import DRAW, PASS, WAIT, Move
from mao.core.table import OVER
from mao.errors import MaoError, Refused
from mao.match import Match
from mao.referee import Referee
from mao.rulebook import Rulebook

_WAIT = Move(WAIT)
# In measuring the length of a hand, this many lines count as a move even if none of them takes a turn.
LINES_TO_A_MOVE = 3
# Makes a move in a match. A trial passes its own to `play_hand`, to watch or alter each move.
Judge = Callable[[Match, int | None, Move], None]


class Roster:
    """All the bots in a match.

    Seats that are given no kind are human. At a masquerade, all but the `honest` bluff.
    """

    def __init__(self, match: Match, kinds: Mapping[int, str], *, honest: Collection[int] = ()) -> None:
        self.match = match
        self.kinds = {seat: checked_kind(kinds[seat]) for seat in sorted(kinds)}
        self.learners = {seat: Learner(match.names) for seat, kind in self.kinds.items() if kind in LEARNERS}
        self._honest = honest
        # The last hand that is in their memory, and the calls up to then.
        self._hands = 0
        self._catches: CallCounts = Counter()
        # These can all be worked out again.
        self._at_table: SeatedBots | None = None
        self._tactics = Tactics(match.rules)
        self._books: dict[int, Rulebook] = {}

    def next_move(self) -> SeatedMove | None:
        """Return what a bot wants to do now, or None if all are waiting. Asking changes nothing."""
        wanted = None if self.match.between_hands else self.at_table().next_move()
        if wanted is None:
            return None
        # A bot's mistake must never stop the match, so each move is tried on a copy first.
        (seat, move), referee = wanted, self.match.current
        for each in (move, Move(DRAW), Move(PASS)):
            with suppress(Refused):
                Referee(referee.rules, referee.table.copy()).judge(seat, each)
                return seat, each
        return None

    def homework(self) -> Callable[[], object] | None:
        """Return the learners' pending thinking as a job for any thread.

        If nobody runs it, it is done when it is needed.
        """
        return self.at_table().homework() if self._hand_is_unread else None

    def at_table(self) -> SeatedBots:
        """Return the bots as seated for the current hand."""
        at_table = self._at_table
        return at_table if at_table and at_table.referee is self.match.referee else self._sit_down()

    def hand_over(self) -> None:
        """Commit the finished hand to the learners' memory."""
        if self._hand_is_unread:
            for seat, learner in self.at_table().learners.items():
                learner.remember(self.match.view_from(seat))
            self._catches = self._all_catches()
            self._hands, self._at_table = self.match.hands_dealt, None

    def forget(self) -> None:
        """Wipe the learners' memory.

        What they learnt of a rule that has since changed would cost a penalty at every turn.
        """
        self.learners = {seat: Learner(self.match.names) for seat in self.learners}

    def memory(self) -> object:
        """Return what the bots took from the finished hands, as plain data to save."""
        return {
            "hands": self._hands,
            "catches": [[*key, times] for key, times in sorted(self._catches.items())],
            "learners": {str(seat): learner.memory() for seat, learner in self.learners.items()},
        }

    def restore(self, memory: Any) -> None:
        """Load what `memory` returned. Raises `MaoError`, and changes nothing, for anything else."""
        try:
            hands = int(memory["hands"])
            catches = Counter({(rule, seat): times for rule, seat, times in memory["catches"]})
            # One that has only just sat down has nothing to recall.
            learners = self.learners | {
                int(seat): Learner.restored(self.match.names, recalled)
                for seat, recalled in memory["learners"].items()
                if int(seat) in self.learners
            }
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            raise MaoError("The bots' memory is damaged.") from error
        self._hands, self._catches, self.learners, self._at_table = hands, catches, learners, None

    def crack(self, seat: int, *, among: Collection[int] | None = None) -> int | None:
        """Return the added rule that a learner would now try to crack, if any.

        It takes those it is sure of in turn.
        """
        if seat not in self.learners or not self.match.referee:
            return None
        mind = self._mind_of(seat)
        rules = [rule for rule in self._others_rules(seat) if among is None or rule in among]
        sure = [rule for rule in rules if is_convinced(mind, rule)]
        return sure[self.match.hands_dealt % len(sure)] if sure else None

    def predicts(self, seat: int, number: int, text: str) -> bool:
        """Whether a learner's beliefs about an added rule foretell what that rule's `text` does."""
        # The trials are slow to load, and most hands never need them.
        from mao.bots.learning.prediction import predicts

        seats = len(self.match.current.table.ring)
        return predicts(beliefs_about(self._mind_of(seat), number), self.match.game, text, seats)

    def vote(self, seat: int) -> dict[int, int]:
        """Return who this bot thinks wrote each rule but its own."""
        others = [other for other in range(len(self.match.names)) if other != seat]
        luck = remix(luck_of_the_hand(self.match.seed, 0), seat)
        return suspects(self._others_rules(seat), others, self._all_catches(), luck)

    def _others_rules(self, seat: int) -> list[int]:
        return [file.number for file in self.match.rules.added if file.author != seat]

    @property
    def _hand_is_unread(self) -> bool:
        """Whether the latest hand has yet to be committed to memory."""
        return self.match.hands_dealt > self._hands

    def _all_catches(self) -> CallCounts:
        unread = self.match.game.settings.masquerade and self._hand_is_unread
        return self._catches + calls_in(self.match.log) if unread else self._catches

    def _mind_of(self, seat: int) -> Mind:
        if self._hand_is_unread:
            self.at_table()  # After a resume, the learners have yet to sit down.
        return self.learners[seat].mind(self.match.view_from(seat))

    def _sit_down(self) -> SeatedBots:
        """Create the bots for the current hand."""
        referee = self.match.current
        rules, ring = referee.rules, referee.table.ring
        if self._tactics.rules is not rules:
            self._tactics, self._books = Tactics(rules), {}
        seated = [seat for seat in self.kinds if seat in ring]
        knowing: dict[int, RandomBot] = {}
        luck = Luck(self.match)
        # With people at the table, a suit is called in a line of its own, so that they can get in first.
        alone = len(seated) == len(ring)
        for seat in seated:
            if self.kinds[seat] == "random":
                knowing[seat] = RandomBot(referee, seat, luck, calls_at_once=alone)
            elif seat in self.learners and rules.secret:
                self._tell_known_rules(seat, rules)
            else:
                tactics = Tactics(rules, habits) if (habits := self._habits(seat)) else self._tactics
                knowing[seat] = Master(referee, seat, luck, tactics, calls_at_once=alone)
        learners = {seat: self.learners[seat] for seat in seated if seat not in knowing}
        authors = rules.added if rules.settings.masquerade else ()
        bluffers = {
            it.author: it.number for it in authors if it.author in seated and it.author not in self._honest
        }
        guessers = {seat: it.theories for seat in seated if (it := self._habits(seat)) and it.theories}
        self._at_table = SeatedBots(self.match, luck, knowing, learners, bluffers, self._catches, guessers)
        return self._at_table

    def _habits(self, seat: int) -> Habits | None:
        character = characters().get(self.match.names[seat])
        return character.habits if character else None

    def _tell_known_rules(self, seat: int, rules: Rulebook) -> None:
        """Hand a learner the rules that it is meant to know, and no others."""
        knows_the_game = self.kinds[seat] == "regular" or not any(file.secret for file in rules.game.files)
        if seat not in self._books:
            self._books[seat] = rules_known_to(seat, rules, knows_the_game=knows_the_game)
        self.learners[seat].sit_down(
            self._books[seat], self.match.view_from(seat), self._habits(seat), knows_the_game=knows_the_game
        )


def judge_move(match: Match, seat: int | None, move: Move) -> None:
    """Put a bot's move to the referee, without keeping a copy to undo it."""
    match.judge(seat, move, may_undo=False)


def play_hand(
    match: Match, roster: Roster, *, most_moves: int | None = None, judge: Judge = judge_move
) -> int | None:
    """Deal a hand to a table of bots, play it out, and return its winner. One that runs too long is abandoned."""
    match.deal()
    judging, bots, lines = match.current.judging, roster.at_table(), 0
    while judging.table.stage is not OVER:
        # Remarks and gifts are no moves, but a rule could call for them without end.
        if most_moves is not None and max(judging.table.moves, lines // LINES_TO_A_MOVE) >= most_moves:
            match.abandon_hand()
            break
        # The roster tries a move on a copy first. That is slow, so it is only asked once a move has been refused.
        try:
            judge(match, *bots.next_move() or (None, _WAIT))
        except Refused:
            judge(match, *roster.next_move() or (None, _WAIT))
        lines += 1
    roster.hand_over()
    return judging.table.winner

"""The bots at a match: what each is allowed to know, and what they carry from hand to hand."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from mao.bots.at_table import AtTable, SeatedMove
from mao.bots.bluffing import Catches, catches_in, suspects
from mao.bots.characters import characters
from mao.bots.habits import Habits
from mao.bots.kinds import LEARNERS, checked_kind
from mao.bots.knowing import Master, RandomBot
from mao.bots.learning import Learner
from mao.bots.learning.cracking import answer, beliefs_about, is_convinced
from mao.bots.learning.learner import rules_known_to
from mao.bots.learning.mind import Mind
from mao.bots.luck import Luck, luck_of_the_hand, stirred
from mao.bots.tactics import Tactics
from mao.core.moves import DRAW, PASS, WAIT, Move
from mao.core.table import OVER
from mao.errors import MaoError, Refused
from mao.match import Match
from mao.referee import Referee
from mao.rulebook import Rulebook

if TYPE_CHECKING:
    from mao.trials.quiz import Quiz

_WAIT = Move(WAIT)


class Roster:
    """Seats that are given no kind are human. At a masquerade, all but the `honest` bluff."""

    def __init__(self, match: Match, kinds: Mapping[int, str], *, honest: Collection[int] = ()) -> None:
        self.match = match
        self.kinds = {seat: checked_kind(kinds[seat]) for seat in sorted(kinds)}
        self.learners = {seat: Learner(match.names) for seat, kind in self.kinds.items() if kind in LEARNERS}
        self._honest = honest
        # The last hand that is in their memory, and the calls up to then.
        self._hands = 0
        self._catches: Catches = Counter()
        # These can all be worked out again.
        self._at_table: AtTable | None = None
        self._tactics = Tactics(match.rules)
        self._books: dict[int, Rulebook] = {}

    def next_move(self) -> SeatedMove | None:
        """What a bot wants to do now, or None if all are waiting. Asking changes nothing."""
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
        """Thinking that is due, for any thread to do. If none does, it is done when it is needed."""
        return self.at_table().homework() if self.match.hands_dealt > self._hands else None

    def at_table(self) -> AtTable:
        """For the hand on the table."""
        at_table = self._at_table
        return at_table if at_table and at_table.referee is self.match.referee else self._sit_down()

    def hand_over(self) -> None:
        """Commit the finished hand to memory."""
        if self.match.hands_dealt > self._hands:
            for seat, learner in self._seated_learners().items():
                learner.remember(self.match.view_from(seat))
            self._catches = self._all_catches()
            self._hands, self._at_table = self.match.hands_dealt, None

    def forget(self) -> None:
        """What was learnt of a rule that has since changed would cost a penalty at every turn."""
        self.learners = {seat: Learner(self.match.names) for seat in self.learners}

    def memory(self) -> object:
        """What the bots took from the hands that have been handed over, as plain data."""
        return {
            "hands": self._hands,
            "catches": [[*key, times] for key, times in sorted(self._catches.items())],
            "learners": {str(seat): learner.memory() for seat, learner in self.learners.items()},
        }

    def restore(self, memory: Any) -> None:
        """Raises `MaoError`, and changes nothing, for anything that `memory` didn't make."""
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
        """The added rule that this learner would now try to crack, if any. It takes those it is sure of in turn."""
        if seat not in self.learners or not self.match.referee:
            return None
        mind = self._mind_of(seat)
        rules = [rule for rule in self._others_rules(seat) if among is None or rule in among]
        sure = [rule for rule in rules if is_convinced(mind, rule)]
        return sure[self.match.hands_dealt % len(sure)] if sure else None

    def answers(self, seat: int, quiz: "Quiz") -> list[int]:
        """What a bot believes must happen in each of a quiz's situations."""
        if seat not in self.learners:
            return [question.answer for question in quiz.questions]
        beliefs = beliefs_about(self._mind_of(seat), quiz.number)
        return [answer(beliefs, question.situation, question.outcomes) for question in quiz.questions]

    def vote(self, seat: int) -> dict[int, int]:
        """Who this bot thinks wrote each rule but its own."""
        others = [other for other in range(len(self.match.names)) if other != seat]
        luck = stirred(luck_of_the_hand(self.match.seed, 0), seat)
        return suspects(self._others_rules(seat), others, self._all_catches(), luck)

    def _others_rules(self, seat: int) -> list[int]:
        return [file.number for file in self.match.rules.added if file.author != seat]

    def _all_catches(self) -> Catches:
        unread = self.match.game.settings.masquerade and self.match.hands_dealt > self._hands
        return self._catches + catches_in(self.match.log) if unread else self._catches

    def _mind_of(self, seat: int) -> Mind:
        self._seated_learners()
        return self.learners[seat].mind(self.match.view_from(seat))

    def _seated_learners(self) -> Mapping[int, Learner]:
        """After a resume, they may not yet have been through the hand that is on the table."""
        if self._at_table and self._at_table.referee is self.match.referee:
            return self._at_table.learners
        return self._sit_down().learners if self.match.hands_dealt > self._hands else {}

    def _sit_down(self) -> AtTable:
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
                self._brief(seat, rules)
            else:
                tactics = Tactics(rules, habits) if (habits := self._habits(seat)) else self._tactics
                knowing[seat] = Master(referee, seat, luck, tactics, calls_at_once=alone)
        learners = {seat: self.learners[seat] for seat in seated if seat not in knowing}
        authors = rules.added if rules.settings.masquerade else ()
        bluffers = {
            it.author: it.number for it in authors if it.author in seated and it.author not in self._honest
        }
        theorists = {seat: it.theories for seat in seated if (it := self._habits(seat)) and it.theories}
        self._at_table = AtTable(self.match, luck, knowing, learners, bluffers, self._catches, theorists)
        return self._at_table

    def _habits(self, seat: int) -> Habits | None:
        character = characters().get(self.match.names[seat])
        return character.habits if character else None

    def _brief(self, seat: int, rules: Rulebook) -> None:
        """Hand a learner the rules that it is meant to know, and no others."""
        knows_the_game = self.kinds[seat] == "regular" or not any(file.secret for file in rules.game.files)
        if seat not in self._books:
            self._books[seat] = rules_known_to(seat, rules, knows_the_game=knows_the_game)
        self.learners[seat].sit_down(
            self._books[seat], self.match.view_from(seat), self._habits(seat), knows_the_game=knows_the_game
        )


def play_hand(match: Match, roster: Roster, *, most_moves: int | None = None) -> int | None:
    """Deal a hand to a table of bots, play it out, and return its winner. One that runs too long is abandoned."""
    match.deal()
    judging, judge, next_move = match.current.judging, match.judge, roster.at_table().next_move
    while judging.table.stage is not OVER:
        if most_moves is not None and judging.table.moves >= most_moves:
            match.abandon_hand()
        else:
            # This is `next_move`, without the cost of a trial run unless one is needed.
            try:
                seat, move = next_move() or (None, _WAIT)
                judge(seat, move, may_undo=False)
            except Refused:
                seat, move = roster.next_move() or (None, _WAIT)
                judge(seat, move, may_undo=False)
    roster.hand_over()
    return judging.table.winner

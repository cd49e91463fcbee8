"""What either of two rules mentions, and so what is worth trying."""

from collections.abc import Sequence
from typing import TypeVar

from mao.core.moves import Verb
from mao.games import RuleFile
from mao.trials.bench import HAND_SIZES, HAND_VALUES, SPEAKING, Bench, Word
from rules_dsl import tree as t
from rules_dsl.printer import wording
from rules_dsl.words import Attribute, Manner, Occasion, PlayerAction, TableAction
from rules_dsl.words import FactName as F

N = TypeVar("N", bound=t.Node)
_LARGEST_COUNT = 300
_BAD_MANNERS = ("Damn", "Is it raining?", "That is a silly rule")
_DRAWING = (
    Occasion.DRAWN,
    Occasion.PICKED_UP,
    F.JUST_DRAWN,
    Manner.AFTER_DRAWING,
    F.IDLE_MOVES,
    F.DRAW_STREAK,
)

# A time-out moves the turn on with no play and no draw.
_WAITING = (
    F.IDLE_MOVES,
    F.TURNS,
    F.JUST_DRAWN,
    Manner.AFTER_DRAWING,
    Occasion.PENALISED,
    Occasion.TURN_STARTS,
)
_THE_PAST = (F.STREAK, F.SUIT_STREAK, F.RANK_STREAK, F.COLOUR_STREAK, F.DRAW_STREAK, F.IDLE_MOVES, F.TURNS)


class Interests:
    def __init__(self, benches: Sequence[Bench]) -> None:
        self.benches = benches
        amounts = {each.amount for each in self.parts(t.Number)} | {
            len(each.phrases) for each in self.parts(t.Item)
        }
        # Either side of a bound is where two rules part.
        near = {amount + step for amount in amounts for step in (-1, 0, 1)}
        self.numbers = sorted(number for number in near | {0, 1, 2} if 0 <= number <= _LARGEST_COUNT)
        one, other = ({each.amount for each in bench.parts(t.Number)} for bench in (benches[0], benches[-1]))
        self.disputed_numbers = [number for number in self.numbers if number in one ^ other]
        self.has_a_past = bool(self.parts(t.Declare, t.Back, t.LastToPlay, t.Streak)) or self.mentions(
            *_THE_PAST
        )
        names = [{each.name for each in bench.parts(t.Declare)} for bench in benches]
        self.share_their_memory = bool(names[0]) and names[0] == names[-1]
        self.reads_values = self.mentions(F.VALUE, F.PREVIOUS_VALUE, Attribute.VALUE, *HAND_VALUES)
        self.goes_out = bool(self.parts(t.NotLast)) or self._does(
            PlayerAction.STAY_IN, TableAction.COUNT_DOUBLE
        )
        self.counts_hands = self.goes_out or self.mentions(*HAND_SIZES, F.HOLDER_OF_MOST, F.HOLDER_OF_FEWEST)
        about_hands = tuple(each for each in self.parts(t.Compare) if t.Fact(F.HAND_SIZE) in t.walk(each))
        self.hand_sizes = [size for size in self.numbers if t.Number(size) in t.walk(about_hands)]
        self.looks_in_hands = bool(self.parts(t.Holds, t.HoldsLike)) or self.mentions(
            *HAND_VALUES, F.CAN_PLAY
        )
        self.follows_a_draw = self.mentions(F.JUST_DRAWN, Manner.AFTER_DRAWING)
        self.counts_the_stock = self.mentions(F.STOCK_SIZE, Occasion.RESHUFFLED)
        self.debts = any(bench.is_about_debts for bench in benches)
        self.skips = any(bench.is_about_skips for bench in benches)
        self.jumping_in = bool(self.parts(t.JumpIn, t.FreeDraw)) or self.mentions(Manner.OUT_OF_TURN)
        self.groups = bool(self.parts(t.Group, t.Alone)) or self.mentions(F.GROUP_SIZE, F.FIRST_CARD)
        self.outlasts_a_hand = any(each.whole_match for each in self.parts(t.Declare))
        self.pauses = bool(self.parts(t.PointOfOrder, t.FreeSpeech)) or self.mentions(F.POINT_OF_ORDER)
        self.listens = (
            self.pauses
            or bool(self.parts(t.Ban, t.Says, t.Catchword))
            or self.mentions(*SPEAKING, F.WORD_COUNT)
        )

    def parts(self, *kinds: type[N]) -> list[N]:
        return [part for bench in self.benches for part in bench.parts(*kinds)]

    def mentions(self, *words: Word) -> bool:
        return any(bench.mentions(*words) for bench in self.benches)

    def verbs(self) -> list[Verb]:
        """Each as often as it should be tried."""
        shares = {
            Verb.PLAY: 14,
            Verb.DRAW: 8 if self.mentions(*_DRAWING) or self.parts(t.FreeDraw, t.NoDraw) else 2,
            Verb.SAY: 8 if self.listens else 0,
            Verb.PASS: 2 if self.mentions(Occasion.PASSES, Occasion.PENALISED) else 0,
            Verb.WAIT: 2 if self.mentions(*_WAITING) else 0,
        }
        return [verb for verb, share in shares.items() for _ in range(share)]

    def cues(self) -> list[str]:
        """The phrases and gestures that set a sentence off, where they are written out."""
        triggers = [each for each in self.parts(t.Trigger) if isinstance(each.phrase, t.Text)]
        lines = [(wording(each.phrase).strip('"'), each.occasion) for each in triggers if each.phrase]
        return [*dict.fromkeys(f"*{words}*" if how is Occasion.DOES else words for words, how in lines)]

    def remarks(self) -> list[str]:
        """Every phrase that is written out, said and acted; and something of each kind of talk."""
        texts = [text.parts[0] for text in self.parts(t.Text) if len(text.parts) == 1]
        phrases = [text for text in texts if isinstance(text, str)]
        remarks = [*phrases, *phrases, *(f"*{phrase}*" for phrase in phrases), "Hmm", "*shrug*"]
        if self.parts(t.Ban):
            remarks += [*_BAD_MANNERS, *(f"Well, {phrase}, I suppose" for phrase in phrases)]
        if self.mentions(F.WORD_COUNT):
            remarks += [" ".join(["blah"] * count) for count in self.numbers]
        return [*remarks, "Point of order", "Point of order", "Play on"] if self.pauses else remarks

    def props(self) -> list[RuleFile]:
        """A rule about what other rules call for is given some that are nobody's secret."""
        phrases = [each.phrase for each in self.parts(t.Order)] + [each.old for each in self.parts(t.Rename)]
        lines = [f"when a red card is played: the player must say {wording(phrase)}" for phrase in phrases]
        if phrases or any(bench.is_about_other_rules for bench in self.benches):
            lines += [
                'when an odd card is played: the player must say "Hi"',
                'when a prime card is played: the player must say "{card}"',
                'when a red card is played: the player must say "Ho"',
            ]
        if self.parts(t.Catchword) or self.mentions(Occasion.GETS_AWAY):
            lines.append('when an even card is played: the player must say "Hey" when caught')
        if self.pauses and not self.parts(t.PointOfOrder):
            lines += ['a point of order lasts until "Play on"', 'nobody may say "Hmm"']
        return [RuleFile("props", "\n".join(dict.fromkeys(lines)), False)] if lines else []

    def _does(self, player_action: PlayerAction, table_action: TableAction) -> bool:
        by_players = any(each.action is player_action for each in self.parts(t.PlayerActs))
        return by_players or any(each.action is table_action for each in self.parts(t.TableActs))

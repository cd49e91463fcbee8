"""Reads each line in the plain form if it can, and otherwise as everyday English."""

from collections.abc import Sequence
from itertools import islice, product
from typing import TYPE_CHECKING

from rules_dsl import errors, limits, syntax_errors
from rules_dsl.builder import build
from rules_dsl.context import Context
from rules_dsl.lexicon import Names
from rules_dsl.lines import messages
from rules_dsl.lines.drafts import Draft, draft_of
from rules_dsl.scanner import Word, pieces
from rules_dsl.traits import BUILT_IN
from rules_dsl.tree import Belongs, Declare, Effect, Node, Reverse, Say, State, Title, Trigger, When, walk
from rules_dsl.words import FACTS, Occasion

if TYPE_CHECKING:
    from rules_dsl.everyday.reader import Reader

# The shapes that everyday words may take. Effects follow a heading, but not a finished sentence.
BETWEEN_RULES = ("line", "heading")
AFTER_A_HEADING = ("continuation",)
_AFTER_AN_EFFECT = ("line", "heading", "continuation")
MOST_RIVALS = 8


class LineReader:
    def __init__(self, names: Names, context: Context) -> None:
        self.names, self._context = names, context
        self.shapes: Sequence[str] = BETWEEN_RULES
        self._slips: dict[object, errors.RuleError] = {}
        self._readers: dict[object, Reader] = {}

    def read(self, words: Sequence[Word], *, mid_line: bool = False) -> Sequence[Node]:
        """Return the one thing that the words say, or raise a `RuleError`. `draft` finds a more helpful one."""
        try:
            nodes = self._plain(words)
        except errors.RuleError as slip:
            return self._not_plain(words, slip, mid_line)
        if nodes and isinstance(nodes[0], Effect) and self.shapes == BETWEEN_RULES:
            # "Reverse if the card is a heart" is a plain effect, but a whole rule in everyday English.
            if rule := self._everyday(words):
                return rule
            raise syntax_errors.effect_without_when(nodes[0].at)
        # "A king is a 2" has the shape of "a king is a royal card".
        if any(isinstance(node, Belongs) and set(node.kind.traits) <= set(BUILT_IN) for node in nodes):
            nodes = [*self._everyday(words)] or nodes
        if nodes:
            self._move_on(nodes[-1], open_ended=True)
        return nodes

    def draft(self, words: Sequence[Word], slip: errors.RuleError, *, mid_line: bool = False) -> Draft:
        """Make the most of words that `read` refused with `slip`."""
        if _is_too_long(words):
            understood = {word.spelling for word in words if word.at < (slip.line, slip.column)}
            is_plain = ":" in understood or {"may", "be", "played"} <= understood or "line" not in self.shapes
            error = slip if is_plain else messages.too_wordy(words)
            return Draft([()], [words], error, f"{error.problem} {error.fix}")
        try:
            if self._is_mixed(words) and not self._reader(words, mid_line).readings:
                return self._piece_by_piece(words, slip)
            draft = draft_of(words, slip, lambda these: self._reader(these, mid_line))
        except errors.RuleError as error:
            error = slip if slip.problem == error.problem else error  # the slip knows its column
            return Draft([()], [words], error, f"{error.problem} {error.fix}")
        if draft.readings[1:]:
            return draft
        is_a_slip = slip.meant in self.names.memory or _hides(slip, words, draft.readings[0])
        if self.is_plain(words) or (is_a_slip and not draft.leftovers):
            return draft._replace(error=slip, advice=slip.fix if slip.meant else "")
        return draft

    def is_plain(self, words: Sequence[Word]) -> bool:
        try:
            return bool(self._plain(words))
        except errors.RuleError:
            return False

    def stand_in_for(self, words: Sequence[Word]) -> list[Node]:
        """Return something harmless of the same shape as a bad line."""
        spellings = [word.spelling for word in words]
        nodes: list[Node] = []
        if spellings[-1:] == [":"] or (spellings[:1] == ["when"] and ":" in spellings):
            nodes = [When(Trigger(Occasion.PLAYED)), Reverse()]
        elif self.shapes == AFTER_A_HEADING:
            nodes = [Reverse()]
        if nodes:
            self.shapes = _AFTER_AN_EFFECT
        return nodes

    def learn(self, nodes: Sequence[Node]) -> None:
        """Note the states and titles that everyday English has defined, for the lines after it."""
        self.names = self.names._replace(
            states=tuple(
                dict.fromkeys((*self.names.states, *(e.name for e in nodes if isinstance(e, State))))
            ),
            titles=tuple(
                dict.fromkeys((*self.names.titles, *(e.name for e in nodes if isinstance(e, Title))))
            ),
        )

    def _plain(self, words: Sequence[Word]) -> list[Node]:
        """Build the words as the plain form. What is wrong with them is slow to find, and often asked for."""
        key = (tuple(words), self.names)
        if key in self._slips:
            raise self._slips[key]
        try:
            return [build(piece, self.names) for piece in pieces(words)]
        except errors.RuleError as slip:
            self._slips[key] = slip
            raise

    def _not_plain(self, words: Sequence[Word], slip: errors.RuleError, mid_line: bool) -> Sequence[Node]:
        nodes = self._everyday(words, mid_line)
        if nodes and not _hides(slip, words, nodes):
            return nodes
        if (
            nodes
            or not self._is_mixed(words)
            or (not _is_too_long(words) and self._reader(words, mid_line).readings)
        ):
            raise slip
        first, *others = pieces(words)
        return [node for piece in (first, *others) for node in self.read(piece, mid_line=piece is not first)]

    def _is_mixed(self, words: Sequence[Word]) -> bool:
        """Whether a line can be read piece by piece, since some of them are plain or it is a list of effects."""
        cut = pieces(words)
        is_plain = any(self.is_plain(piece) and len(piece) > 1 for piece in cut)
        return len(cut) > 1 and (is_plain or "line" not in self.shapes)

    def _piece_by_piece(self, words: Sequence[Word], slip: errors.RuleError) -> Draft:
        drafts: list[Draft] = []
        readings: list[Sequence[Sequence[Node]]] = []
        for place, piece in enumerate(pieces(words)):
            shapes = self.shapes
            try:
                readings.append([self.read(piece, mid_line=place > 0)])
            except errors.RuleError as error:
                self.shapes = shapes
                drafts.append(draft := self.draft(piece, error, mid_line=place > 0))
                nodes = draft.readings[0]
                if piece[-1].spelling == ":" and "line" in shapes:
                    nodes = [each for each in nodes if not (each.blank and isinstance(each, Effect))]
                    nodes = nodes or [When(Trigger(Occasion.PLAYED, blank="when"))]
                readings.append([nodes, *draft.readings[1:]])
                if nodes:
                    self._move_on(nodes[-1], open_ended=True)
        whole = [
            [node for nodes in each for node in nodes] for each in islice(product(*readings), MOST_RIVALS)
        ]
        leftovers = [run for draft in drafts for run in draft.leftovers]
        return drafts[0]._replace(readings=whole, leftovers=leftovers) if drafts else Draft(whole, (), slip)

    def _reader(self, words: Sequence[Word], mid_line: bool) -> "Reader":
        from rules_dsl.everyday.reader import Reader  # rules in the plain form never pay for this import

        key = (tuple(words), self.names, self.shapes, mid_line)
        if key not in self._readers:
            reader = Reader(words, self.names, self._context, self.shapes, mid_line=mid_line)
            self._readers = {**dict([*self._readers.items()][-8:]), key: reader}
        return self._readers[key]

    def _everyday(self, words: Sequence[Word], mid_line: bool = False) -> Sequence[Node]:
        readings = [] if _is_too_long(words) else self._reader(words, mid_line).readings
        if len(readings) != 1 or any(node.blank for node in walk(readings[0])):
            return ()
        [nodes] = readings
        has_a_colon = words[0].spelling == "when" and any(word.spelling == ":" for word in words)
        # A rule that keeps something in memory ends in a `when` that its author never wrote.
        remembers = any(isinstance(node, Declare) for node in nodes)
        self._move_on(nodes[-1], open_ended=(has_a_colon and not remembers) or isinstance(nodes[0], Effect))
        self.learn(nodes)
        return nodes

    def _move_on(self, last: Node, *, open_ended: bool) -> None:
        if isinstance(last, When):
            self.shapes = AFTER_A_HEADING
        else:
            self.shapes = _AFTER_AN_EFFECT if open_ended and isinstance(last, Effect) else BETWEEN_RULES


def _is_too_long(words: Sequence[Word]) -> bool:
    return sum(word.quoted or word.text[0].isalnum() for word in words) > limits.EVERYDAY_WORDS


def _hides(slip: errors.RuleError, words: Sequence[Word], nodes: Sequence[Node]) -> bool:
    """`the player must say hand sze` is a slip, though it could be a phrase without its quotes."""
    before = [word.spelling for word in words if word.at.column < slip.column]
    is_a_fact = any(slip.meant in name.split() for name in FACTS) and len(slip.meant or "") > 3
    return is_a_fact and "say" in before and any(isinstance(node, Say) for node in nodes)

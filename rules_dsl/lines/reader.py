"""Reads each line in the plain form if it can, and otherwise as everyday English."""

from collections.abc import Sequence

from rules_dsl import errors, syntax_errors
from rules_dsl.builder import build
from rules_dsl.lexicon import Names
from rules_dsl.scanner import Word, pieces
from rules_dsl.traits import BUILT_IN
from rules_dsl.tree import Belongs, Declare, Effect, Node, Reverse, Say, Trigger, When
from rules_dsl.words import FACTS, Occasion

# The shapes that everyday words may take. Effects follow a heading, but not a finished sentence.
BETWEEN_RULES = ("line", "heading")
AFTER_A_HEADING = ("continuation",)
_AFTER_AN_EFFECT = ("line", "heading", "continuation")


class _UnreadError(errors.RuleError):
    """Words in neither form. Finding the best thing to say of them is slow, so it waits until it is wanted."""

    def __init__(self, words: Sequence[Word], slip: errors.RuleError) -> None:
        super().__init__(slip.problem, words[0].at)
        self.words, self.slip = words, slip


class LineReader:
    def __init__(self, names: Names) -> None:
        self.names = names
        self.shapes: Sequence[str] = BETWEEN_RULES

    def read(self, words: Sequence[Word], *, mid_line: bool = False) -> Sequence[Node]:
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

    def explain(self, words: Sequence[Word]) -> None:
        """Raises the most helpful error for words that can't be read."""
        from rules_dsl.everyday.complaints import complain

        try:
            self.read(words)
        except _UnreadError as unread:
            raise complain(unread.words, self.names, self.shapes, unread.slip) from None

    def is_plain(self, words: Sequence[Word]) -> bool:
        try:
            return bool(self._plain(words))
        except errors.RuleError:
            return False

    def stand_in_for(self, words: Sequence[Word]) -> list[Node]:
        """Something harmless of the same shape as a bad line."""
        spellings = [word.spelling for word in words]
        nodes: list[Node] = []
        if spellings[-1:] == [":"] or (spellings[:1] == ["when"] and ":" in spellings):
            nodes = [When(Trigger(Occasion.PLAYED)), Reverse()]
        elif self.shapes == AFTER_A_HEADING:
            nodes = [Reverse()]
        if nodes:
            self.shapes = _AFTER_AN_EFFECT
        return nodes

    def _plain(self, words: Sequence[Word]) -> list[Node]:
        return [build(piece, self.names) for piece in pieces(words)]

    def _not_plain(self, words: Sequence[Word], slip: errors.RuleError, mid_line: bool) -> Sequence[Node]:
        try:
            nodes = self._everyday(words, mid_line)
        except errors.RuleError as error:
            raise (slip if slip.problem == error.problem else error) from None  # the slip knows its column
        if _hides(slip, words, nodes):
            raise slip
        if nodes:
            return nodes
        first, *others = pieces(words)
        if others and (self.shapes != BETWEEN_RULES or self._stands_alone(first)):
            return [
                node for piece in (first, *others) for node in self.read(piece, mid_line=piece is not first)
            ]
        raise _UnreadError(words, slip) from None

    def _everyday(self, words: Sequence[Word], mid_line: bool = False) -> Sequence[Node]:
        from rules_dsl.everyday.reader import read  # rules in the plain form never pay for this import

        nodes = read(words, self.names, self.shapes, mid_line=mid_line)
        if nodes:
            has_a_colon = words[0].spelling == "when" and any(word.spelling == ":" for word in words)
            # A rule that keeps count ends in a `when` that its author never wrote.
            keeps_count = any(isinstance(node, Declare) for node in nodes)
            self._move_on(
                nodes[-1], open_ended=(has_a_colon and not keeps_count) or isinstance(nodes[0], Effect)
            )
        return nodes

    def _move_on(self, last: Node, *, open_ended: bool) -> None:
        if isinstance(last, When):
            self.shapes = AFTER_A_HEADING
        else:
            self.shapes = _AFTER_AN_EFFECT if open_ended and isinstance(last, Effect) else BETWEEN_RULES

    def _stands_alone(self, piece: Sequence[Word]) -> bool:
        """If a line's first piece makes sense, the line can be read piece by piece, some plain and some not."""
        try:
            return bool(LineReader(self.names).read(piece))
        except errors.RuleError:
            return False


def _hides(slip: errors.RuleError, words: Sequence[Word], nodes: Sequence[Node]) -> bool:
    """`the player must say hand sze` is a slip, though it could be a phrase without its quotes."""
    before = [word.spelling for word in words if word.at.column < slip.column]
    is_a_fact = any(slip.meant in name.split() for name in FACTS) and len(slip.meant or "") > 3
    return is_a_fact and "say" in before and any(isinstance(node, Say) for node in nodes)

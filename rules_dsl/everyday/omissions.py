"""Finds the fewest words to leave out of a line, so that the rest can be read whole."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, islice

from rules_dsl.everyday.patterns import vocabulary
from rules_dsl.everyday.reader import Nodes, Reader, has_a_blank
from rules_dsl.scanner import Word
from rules_dsl.tree import When

_MARKS = frozenset(".,;:!?()-—")
_STARTS_A_CLAUSE = frozenset(
    (
        "and",
        "but",
        "so",
        "or",
        "if",
        "when",
        "whenever",
        "while",
        "once",
        "unless",
        "except",
        "until",
        "because",
    )
)
_MOST_LEFT_OUT = 0.6
# Every try reads the line again, so a long line gets few.
_MOST_TRIES, _WORDS_READ = 10, 200


def without_some_words(
    words: Sequence[Word], leftovers: list[list[Word]], reader_for: Callable[[Sequence[Word]], Reader]
) -> tuple[list[Nodes], list[list[Word]]] | None:
    """Return the readings of what remains, and the runs of words left out. `leftovers` show where the trouble is."""
    for runs in islice(_omissions(words, leftovers), min(_MOST_TRIES, _WORDS_READ // len(words))):
        rest = _trimmed([word for word in words if not any(word in run for run in runs)])
        readings = reader_for(rest).readings if rest else []
        if whole := [nodes for nodes in readings if not (has_a_blank(nodes) or isinstance(nodes[-1], When))]:
            return whole, [*filter(None, map(_trimmed, runs))]
    return None


def _omissions(words: Sequence[Word], leftovers: list[list[Word]]) -> Iterator[list[list[Word]]]:
    """Yield what to try leaving out: the unknown words, the leftovers, and then the clauses that hold them."""
    left = [word for run in leftovers for word in run]
    unknown = [[word] for word in left if word.spelling.isalpha() and word.stem not in vocabulary()]
    if unknown and len(unknown) < len(left):
        yield unknown
    if leftovers and not any(_cuts_a_clause(words, run) for run in leftovers):
        yield leftovers
    starts = [
        index
        for index, word in enumerate(words)
        if not index or (_is_a_joint(word) and not _is_a_joint(words[index - 1]))
    ]
    clauses = [[*words[start:end]] for start, end in combinations([*starts, len(words)], 2)]
    telling = [word for word in left if not _is_a_joint(word)]
    for clause in sorted(clauses, key=lambda each: (sum(word not in each for word in telling), len(each))):
        holds_the_trouble = not telling or any(word in clause for word in telling)
        if holds_the_trouble and len(clause) <= len(words) * _MOST_LEFT_OUT:
            yield [clause]


def _cuts_a_clause(words: Sequence[Word], run: list[Word]) -> bool:
    """Whether a run takes a clause's "unless" or "because" and leaves the rest, which would say something else."""
    following = words[words.index(run[-1]) + 1 :][:1]
    stops_short = run[0].spelling in _STARTS_A_CLAUSE and not all(map(_is_a_joint, following))
    return stops_short or run[-1].spelling in _STARTS_A_CLAUSE


def _is_a_joint(word: Word) -> bool:
    return word.spelling in _MARKS or word.spelling in _STARTS_A_CLAUSE


def _trimmed(words: list[Word]) -> list[Word]:
    kept = [index for index, word in enumerate(words) if word.spelling not in _MARKS]
    return words[kept[0] : kept[-1] + 1] if kept else []

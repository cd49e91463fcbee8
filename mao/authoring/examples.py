"""Makes example plays, to show an author what their rule was taken to mean."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from mao.core.cards import Card, shown
from mao.core.columns import clipped
from mao.core.moves import Verb
from mao.core.text import sanitised
from mao.games import Game
from mao.match.narration import quoted
from mao.trials.demonstration import demonstrations
from mao.trials.describe import describe_move, describe_turn_order, pile_of, turn_change
from mao.trials.differential import Contrast
from mao.trials.features import IMPLICIT_MEMORY, Feature
from mao.trials.near_misses import near_misses
from mao.trials.observation import Observation
from mao.trials.rule_under_test import RuleUnderTest
from mao.trials.scenario import SEAT_NAMES, USUAL_SEATS, NewPile, Step
from mao.trials.search.space import supporting_rules, with_open_rules
from rules_dsl import tree as t
from rules_dsl.errors import listed
from rules_dsl.printer import wording

# Two lines of the smallest screen.
LONGEST = 136
_HITS = 2
_AFTER_OTHER_RULES = Feature.AFTER_A_SKIP | Feature.AFTER_A_REVERSAL


class Example(NamedTuple):
    """One move, and what a rule makes of it. An example of table manners has no cards."""

    # The pile before the move, with its top card last; and the cards played on it, if the move is a play.
    underneath: tuple[Card, ...]
    played: tuple[Card, ...]
    # The move in words, with whatever led up to it.
    move: str
    # What the rule makes happen, in words. It is empty in a near miss.
    follows: tuple[str, ...]
    near_miss: bool = False
    # Whether the move stands, and whose turn it then is.
    allowed: bool = True
    next_player: str = ""

    def describe(self) -> str:
        """Put the example into one line of text."""
        outcome = "; ".join(self.follows) or ("nothing happens" if self.allowed else "still not allowed")
        sequel = f" Next: {self.next_player}." if self.next_player else ""
        move = sanitised(self.move)
        # Of a long run-up, the last moves matter most.
        room = max(LONGEST // 2, LONGEST - len(outcome) - len(sequel) - 3)
        move = move if len(move) <= room else f"…{move[1 - room :]}"
        return clipped(f"{move}: {sanitised(outcome)}.", LONGEST - len(sequel)) + sequel


def introduction(seats: int) -> str:
    """Return the line that goes above a rule's examples."""
    return f"With no other secret rule, and play going {', '.join(SEAT_NAMES[:seats])}:"


def examples(game: Game, text: str, seats: int = USUAL_SEATS) -> list[Example]:
    """Return two examples in which a rule acts and a near miss, as far as it has them. Raises `RuleError`."""
    rule = rule_for_showing(game, text, seats)
    manners = [*_table_manners(rule)]
    hits = demonstrations(rule, _HITS) if len(manners) <= _HITS else []
    misses = islice((miss for hit in hits for miss in near_misses(rule, hit)), 1)
    found = [_example(rule, contrast) for contrast in (*hits, *misses)]
    if not (found or manners):
        return [Example((), (), "In every move that was tried", (), near_miss=True)]
    return [*found[: max(_HITS + 1 - len(manners), 0)], *manners][: _HITS + 1]


def rule_for_showing(game: Game, text: str, seats: int) -> RuleUnderTest:
    """Set a rule up among the game's open rules only, with any made-up ones that it needs to act on."""
    rule = RuleUnderTest.in_the_open(game, text, seats)
    supposed = supporting_rules(rule)
    return RuleUnderTest(with_open_rules(rule.game, supposed), text, seats=seats) if supposed else rule


def _example(rule: RuleUnderTest, contrast: Contrast) -> Example:
    seen = contrast.by_rule
    played = seen.step.cards if isinstance(seen.step, Step) else ()
    pile = [card for card, _ in pile_of(contrast)]
    move = describe_move(seen).replace(f" for {rule.seats} players", "")
    if seen.on and not played and rule.mentions(Feature.HAND_CARDS | Feature.CARD_UNDER):
        move += f", with {seen.on} on top"
    if rule.mentions(_AFTER_OTHER_RULES) and contrast.earlier:
        move += _bracketed(turn_change(contrast.earlier[-1], contrast.baseline, rule.seats))
    if len(contrast.earlier) > 1:
        move = f"After {_run_up(rule, contrast.earlier)}, {move}"
    follows = [*_consequences(contrast, rule.seats)] if contrast.differs else []
    if follows and rule.mentions(Feature.DICE):
        follows[0] = f"by chance, {follows[0]}"
    return Example(
        underneath=tuple(pile[: len(pile) - len(played)]),
        played=played,
        move=move,
        follows=tuple(follows),
        near_miss=not contrast.differs,
        allowed=seen.stood,
        next_player=SEAT_NAMES[seen.turns[0]] if seen.turns else "",
    )


def _run_up(rule: RuleUnderTest, earlier: Sequence[Observation]) -> str:
    """Describe the moves that lead up to an example, with who made them if the rule cares."""
    if not rule.mentions(IMPLICIT_MEMORY):
        return " ".join(map(_briefly, earlier))
    personal = rule.mentions(Feature.TITLE | Feature.OWN_PAST)
    # Nobody played the pile's first card, so it would only mislead a reader who is counting.
    moves = [_briefly(earlier[0])] if rule.nodes(t.Back) or rule.mentions(Feature.STREAK) else []
    for before, seen in pairwise(earlier):
        move = _briefly(seen)
        if personal and isinstance(seen.step, Step):
            move = f"{SEAT_NAMES[seen.seat]}'s {move.removeprefix('(').replace(')', '', 1)}"
        moves.append(move + _bracketed(turn_change(before, seen, rule.seats)))
    return (", " if personal else " ").join(moves)


def _bracketed(words: str) -> str:
    return f" ({words})" if words else ""


def _briefly(seen: Observation) -> str:
    """Describe a move of the run-up in a word or two."""
    step = seen.step
    if isinstance(step, NewPile):
        return f"(new hand) {step.card}" if step.same_match else str(step.card)
    cards = shown(step.cards, "+") if seen.stood else f"(bad {shown(step.cards, '+')})"
    deed = {Verb.PLAY: cards, Verb.SAY: ""}.get(step.verb, f"({step.verb})")
    return f"{deed} {quoted(step.words)}".strip() if step.words else deed


def _consequences(difference: Contrast, seats: int) -> Iterator[str]:
    """Yield, in words, whatever happens with the rule that would not happen without it."""
    earlier, usual, seen = difference
    if seen.stood and seen.face != usual.face and usual.stood:
        yield f"it counts as {seen.face}"
    if seen.stood != usual.stood:
        yield "it is allowed" if seen.stood else "it is not allowed"
    elif not seen.stood:
        yield "it is not allowed anyway"
    yield from _merged([words for key, words in seen.notes.items() if key not in usual.notes], seats)
    if seen.stood == usual.stood:
        if seen.turns and usual.turns and seen.turns != usual.turns:
            # A new pile owes nothing to the order of play in the hand before.
            before = usual if isinstance(seen.step, NewPile) else earlier[-1]
            order = describe_turn_order(seen.seat, before.turns, seen.turns, seats)
            yield order.replace("goes again", f"{SEAT_NAMES[seen.seat]} goes again") or "play just goes on"
        if lost := [words for key, words in usual.notes.items() if key not in seen.notes]:
            yield f"without the rule, {' and '.join(_merged(lost, seats))}"


def _merged(notes: list[str], seats: int) -> Iterator[str]:
    """Say once what several players must do, as in `Ben and Cal must say "Hi"`."""
    players: dict[str, list[str]] = {}
    for note in notes:
        name, _, rest = note.partition(" ")
        if name in SEAT_NAMES and name not in players.get(rest, ()):
            players.setdefault(rest, []).append(name)
        else:
            yield note
    for rest, names in players.items():
        each = "" if len(names) == 1 or rest.startswith(("must", "may")) else "each of "
        yield f"everyone {rest}" if len(names) == seats else f"{each}{listed(names, 'and')} {rest}"


def _table_manners(rule: RuleUnderTest) -> Iterator[Example]:
    """Yield examples for the sentences that no move can show, since the players enforce them themselves."""

    def example(move: str, *follows: str) -> Example:
        return Example((), (), move, follows, near_miss=not follows)

    name = SEAT_NAMES[1]
    for sentence in rule.sentences:
        match sentence:
            case t.Honour(words, price):
                cards = wording(price.cards or t.Number(len(price.calls) or 1))
                fine = f"{name} takes {cards} penalty card{'' if cards == '1' else 's'}, on your word alone"
                breach = clipped(f"{name} breaks {wording(words)}", LONGEST - 30)
                yield example(breach, f"you type 'call {name}'")
                yield example(f"You call {name}", fine)
                yield example(f"{name} breaks it and you don't call")
            case t.Catchword(phrase):
                yield example(f"Saying {wording(phrase)} after an uncalled slip", "the offender pays")

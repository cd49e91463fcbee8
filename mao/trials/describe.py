"""Puts scenarios, observations and theories into words."""

from collections.abc import Sequence
from itertools import pairwise, repeat

from mao.core.cards import Card, shown
from mao.core.moves import LEFT, Verb
from mao.core.text import counted
from mao.match.narration import quoted
from mao.trials.differential import Contrast
from mao.trials.observation import Observation
from mao.trials.scenario import SEAT_NAMES, USUAL_HAND, USUAL_SEATS, USUAL_STOCK, NewPile, Step
from rules_dsl.errors import listed

USUAL_HAND_NOTE = f"A play leaves {USUAL_HAND} cards in hand, unless it says otherwise."
_OTHER_MOVES = {Verb.PASS: "passes", Verb.WAIT: "lets the clock run out", Verb.SAY: "says"}


def one_line(plain_text: str) -> str:
    """Join a rule in the plain form into one line that could be typed."""
    lines = [line.strip() for line in plain_text.splitlines() if line.strip()]
    return " ".join(line if line.endswith(":") else f"{line};" for line in lines).removesuffix(";")


def describe_difference(difference: Contrast) -> list[str]:
    """Describe a counter-example: the moves, and then what the rule and the theory each make of the last."""
    earlier, baseline, by_rule = difference
    lines = [
        describe_move(observation) + ("." if observation.stood else ", which is sent back.")
        for observation in earlier
    ]
    return [
        *lines,
        f"{describe_move(by_rule)}.",
        f"  By the rule:   {describe_outcome(by_rule, baseline)}.",
        f"  By the theory: {describe_outcome(baseline, by_rule)}.",
    ]


def pile_of(difference: Contrast) -> list[tuple[Card, str]]:
    """Return the cards of a scenario's last pile, each with who played it."""
    cards: list[tuple[Card, str]] = []
    for observation in (*difference.earlier, difference.by_rule):
        if isinstance(observation.step, NewPile):
            cards = [(observation.step.card, "pile")]
        elif observation.stood or observation is difference.by_rule:
            cards += [(card, SEAT_NAMES[observation.seat]) for card in observation.step.cards]
    return cards


def describe_move(observation: Observation) -> str:
    """Describe what was done, as in `Ada plays 9♥ on 4♥`."""
    step, name = observation.step, SEAT_NAMES[observation.seat]
    if isinstance(step, NewPile):
        table = "" if step.seats == USUAL_SEATS else f" for {step.seats} players"
        way = "" if step.direction == LEFT else ", and play runs anticlockwise"
        return f"A new pile{table} starts with {step.card}{way}"
    if step.verb is Verb.PLAY:
        deed = f"plays {shown(step.cards, '+')} on {observation.on}"
    elif step.verb is Verb.DRAW:
        deed = f"draws {step.coming}" if step.coming else "draws"
    else:
        deed = "says nothing" if step.verb is Verb.SAY and not step.words else _OTHER_MOVES[step.verb]
    saying = "" if step.verb is Verb.SAY else "saying "
    parts = [deed, "out of turn" if step.seats_on else "", saying + quoted(step.words) if step.words else ""]
    unusual = ", ".join(circumstances(step))
    return f"{name} {' '.join(filter(None, parts))}" + (f" ({unusual})" if unusual else "")


def describe_outcome(observation: Observation, other: Observation | None = None) -> str:
    """Describe what came of a move.

    Given the `other` table's outcome, it adds as much of the order of play as they disagree about.
    """
    parts = list(observation.notes.values())
    if not observation.stood:
        parts.insert(0, "it is not allowed")
    elif other and not other.stood:
        parts.insert(0, "it is allowed")
    elif other and observation.turns and observation.turns != other.turns:
        pairs = enumerate(zip(observation.turns, other.turns, strict=False))
        agreed = next((place for place, (mine, theirs) in pairs if mine != theirs), 0)
        first, *rest = (SEAT_NAMES[seat] for seat in observation.turns[: agreed + 1])
        parts.append(", then ".join([f"{first} is next", *rest]))
    return "; ".join(parts) or "nothing happens"


def circumstances(step: Step) -> list[str]:
    """Describe whatever is unusual about the table at a step, such as the size of the hand."""
    others = ", ".join(map(str, step.others))
    their_cards = ", ".join(
        shown(sorted(set(cards[:size])), "+")
        for cards, size in zip(step.others_holding, step.others or repeat(None), strict=False)
    )
    facts = {
        f"with {counted(step.left, 'card')} {'left' if step.cards else 'in hand'}": step.left != USUAL_HAND,
        f"holding only {shown(sorted(set(step.holding[: step.left])))}": step.holding and step.left,
        f"the others hold {others} in turn": step.others,
        f"the others hold only {their_cards} in turn": step.others_holding,
        f"{counted(step.stock, 'card')} in the stock": step.stock != USUAL_STOCK,
        f"{step.coming} on top of the stock": step.coming and step.verb is not Verb.DRAW,
        f"with a debt of {counted(step.debt, 'card')} to pay": step.debt,
        "facing a skip": step.facing_skip,
    }
    return [fact for fact, matters in facts.items() if matters]


def turn_change(before: Observation, seen: Observation, seats: int) -> str:
    """Describe what a step did to the order of play, or return an empty string if play just went on."""
    if isinstance(seen.step, NewPile) or not seen.turns:
        return ""
    ends_a_turn = seen.stood and seen.step.verb is not Verb.SAY
    if seen.turns[:-1] == before.turns[1:] or (seen.turns == before.turns and not ends_a_turn):
        return ""
    return describe_turn_order(seen.seat, before.turns, seen.turns, seats)


def describe_turn_order(mover: int, before: Sequence[int], after: Sequence[int], seats: int) -> str:
    """Give the simplest account of how a move changed the coming turns, which needn't be the rule's own."""
    steps = {(later - earlier) % seats for earlier, later in pairwise(after)}
    if steps not in ({1}, {seats - 1}):
        return f"the order becomes {', '.join(SEAT_NAMES[seat] for seat in after[:seats])}"
    [step] = steps
    round_the_table = [(mover + step * place) % seats for place in range(1, seats + 1)]
    skipped = [SEAT_NAMES[seat] for seat in round_the_table[: round_the_table.index(after[0])]]
    parts = ["play reverses"] if step != (before[1] - before[0]) % seats else []
    if after[0] == mover:
        parts.append("goes again")
    elif skipped:
        parts.append(f"{listed(skipped, 'and')} {'is' if len(skipped) == 1 else 'are'} skipped")
    return "; ".join(parts)

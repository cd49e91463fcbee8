"""Experiments in words."""

from mao.core.cards import Card, shown
from mao.core.moves import LEFT, Verb
from mao.core.text import counted
from mao.match.narration import quoted
from mao.trials.sameness.comparing import Comparison
from mao.trials.sameness.seeing import Seen
from mao.trials.sameness.steps import SEATS, USUAL_HAND, USUAL_SEATS, USUAL_STOCK, NewPile, Step
from mao.trials.sameness.twins import Difference
from rules_dsl import RuleError

_OTHER_MOVES = {Verb.PASS: "passes", Verb.WAIT: "lets the clock run out", Verb.SAY: "says"}


def one_line(plain_text: str) -> str:
    """A rule in the plain form, as it could be typed on one line."""
    lines = [line.strip() for line in plain_text.splitlines() if line.strip()]
    return " ".join(line if line.endswith(":") else f"{line};" for line in lines).removesuffix(";")


def advice_on_a_theory(error: RuleError) -> tuple[list[str], list[str]]:
    """The lines of an error's fix, and the theories that it offers. One left to people's honour would be no use."""
    offers = [offer for offer in error.offers if not offer.startswith("on your honour")]
    lines = error.fix.splitlines()
    return (lines if offers == error.offers else lines[:-2]), offers


def counter_example(comparison: Comparison) -> list[str]:
    """Why two rules are not the same."""
    if comparison.on_honour:
        return ["They differ in what is left to the players' honour."]
    if not comparison.example:
        return ["They differ only where one of the game's own secret rules comes in, so no example is shown."]
    props = ["Suppose that these rules are in force too:", *(f"  {line}" for line in comparison.props)]
    return [*(props if comparison.props else []), *difference_lines(comparison.example)]


def difference_lines(difference: Difference) -> list[str]:
    earlier, by_theory, by_rule = difference
    story = [what_was_done(seen) + ("." if seen.stood else ", which is sent back.") for seen in earlier]
    return [
        *story,
        f"{what_was_done(by_rule)}.",
        f"  By the rule:   {what_came_of_it(by_rule, by_theory)}.",
        f"  By the theory: {what_came_of_it(by_theory, by_rule)}.",
    ]


def pile_of(difference: Difference) -> list[tuple[Card, str]]:
    """The cards of the last pile, each with who played it."""
    cards: list[tuple[Card, str]] = []
    for seen in (*difference.earlier, difference.by_rule):
        if isinstance(seen.step, NewPile):
            cards = [(seen.step.card, "pile")]
        elif seen.stood or seen is difference.by_rule:
            cards += [(card, SEATS[seen.seat]) for card in seen.step.cards]
    return cards


def what_was_done(seen: Seen) -> str:
    step, name = seen.step, SEATS[seen.seat]
    if isinstance(step, NewPile):
        table = "" if step.seats == USUAL_SEATS else f" for {step.seats} players"
        way = "" if step.direction == LEFT else ", and play runs anticlockwise"
        return f"A new pile{table} starts with {step.card}{way}"
    if step.verb is Verb.PLAY:
        deed = f"plays {shown(step.cards, '+')} on {seen.on}"
    elif step.verb is Verb.DRAW:
        deed = f"draws {step.coming}" if step.coming else "draws"
    else:
        deed = _OTHER_MOVES[step.verb]
    saying = "" if step.verb is Verb.SAY else "saying "
    parts = [deed, "out of turn" if step.seats_on else "", saying + quoted(step.words) if step.words else ""]
    unusual = ", ".join(circumstances(step))
    return f"{name} {' '.join(filter(None, parts))}" + (f" ({unusual})" if unusual else "")


def what_came_of_it(seen: Seen, other: Seen | None = None) -> str:
    """Beside another view of the same move, it tells as much of the order of play as they disagree about."""
    parts = list(seen.notes.values())
    if not seen.stood:
        parts.insert(0, "it is not allowed")
    elif other and not other.stood:
        parts.insert(0, "it is allowed")
    elif other and seen.turns and seen.turns != other.turns:
        agreed = next(
            (
                place
                for place, pair in enumerate(zip(seen.turns, other.turns, strict=False))
                if len({*pair}) > 1
            ),
            0,
        )
        first, *rest = (SEATS[seat] for seat in seen.turns[: agreed + 1])
        parts.append(", then ".join([f"{first} is next", *rest]))
    return "; ".join(parts) or "nothing happens"


def circumstances(step: Step) -> list[str]:
    others = ", ".join(map(str, step.others))
    facts = {
        f"with {counted(step.left, 'card')} {'left' if step.cards else 'in hand'}": step.left != USUAL_HAND,
        f"holding only {shown(sorted(set(step.holding[: step.left])))}": step.holding and step.left,
        f"the others hold {others} in turn": step.others,
        f"{counted(step.stock, 'card')} in the stock": step.stock != USUAL_STOCK,
        f"{step.coming} on top of the stock": step.coming and step.verb is not Verb.DRAW,
        f"with a debt of {counted(step.debt, 'card')} to pay": step.debt,
        "facing a skip": step.facing_skip,
    }
    return [fact for fact, matters in facts.items() if matters]

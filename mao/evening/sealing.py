"""A winner adds a rule: it is written, tested against the secret rules, and sealed."""

from functools import partial

from mao.evening.interval import Interval
from mao.evening.live.phrases import heard_in
from mao.evening.prompts import Busy, Flow, Receipt
from mao.evening.writing import Purpose, Writing

# Each clash is a clue to the secret rules.
MOST_CLASHES = 2


def add_a_rule(interval: Interval, author: int) -> Flow[None]:
    """Have an author write a rule, and seal it once it is found to play fairly with the secret ones."""
    from mao.authoring.fairness import CLASH

    match = interval.match
    title = f"{match.names[author]}, add a secret rule"
    about = ["It is in force from the next hand, and nobody is told what it is."]
    writing = Writing(
        Purpose.RULE,
        title,
        about,
        match.game,
        interval.seats,
        heard_in(interval.host).phrases,
        partial(interval.suggestions, author),
        players=match.names,
    )
    while interval.ledger.clashes.count(author) < MOST_CLASHES:
        text = yield from writing.run()
        reason = text and (yield from _why_not(interval, text))
        if not reason:
            break
        writing.complaint = f"Turned down. {reason}"
        if reason == CLASH:
            interval.note_clash(author)
            writing.complaint += " After another clash, you can only take one of the referee's offers."
    else:
        text = yield from writing.offer(
            f"{CLASH} That is twice, so the choice is now the referee's.", "Add no rule"
        )
    interval.seal(author, text)
    if text:
        yield from Receipt(
            "Sealed", ["Your rule is in force from the next hand. The menu, or /mine, shows it again."]
        )


def _why_not(interval: Interval, text: str) -> Flow[str]:
    """Return why a rule is unfair beside the secret ones, or "". One sealed meanwhile on a phone counts too."""
    from mao.authoring.fairness import on_sealing

    while True:
        rules = interval.rules
        reason = yield from Busy("Sealing it…", partial(on_sealing, rules, text, interval.seats))
        if reason or interval.rules.added == rules.added:
            return reason

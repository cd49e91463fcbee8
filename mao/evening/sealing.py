"""The steps of writing a rule that are the same at a keyboard, in plain mode and on a phone."""

from collections.abc import Callable
from functools import partial

from mao.evening.interval import Interval
from mao.evening.prompts import Busy, Choose, Flow, Read, WriteRule
from mao.games import Game
from rules_dsl.parser import doubts

# Each clash is a clue to the secret rules.
MOST_CLASHES = 2
# For an author with an empty field.
EXAMPLES = ("If you play a red 4, say mind the gap", "Sixes reverse the direction", "No club on a heart")


def add_a_rule(interval: Interval, author: int) -> Flow[None]:
    from mao.authoring.fairness import CLASH

    match, clashes = interval.match, interval.ledger.clashes
    prompt = WriteRule(match.names[author], match.game, interval.seats, partial(interval.suggestions, author))
    while clashes.count(author) < MOST_CLASHES:
        text = yield prompt
        reason = text and (yield from _why_not(interval, text))
        if not reason:
            break
        complaint = f"Turned down. {reason}"
        if reason == CLASH:
            interval.note_clash(author)
            complaint += " After another clash, you can only take one of the referee's offers."
        prompt = prompt._replace(start=text, complaint=complaint)
    else:
        about = f"{CLASH} That is twice, so the choice is now the referee's."
        text = yield from an_offer(prompt.suggest, about, "Add no rule")
    interval.seal(author, text)


def _why_not(interval: Interval, text: str) -> Flow[str]:
    """On phones, another rule may be sealed while this one is tested. Then it is tested again, with that one."""
    from mao.authoring.fairness import on_sealing

    while True:
        rules = interval.rules
        reason: str = yield Busy("Sealing it…", partial(on_sealing, rules, text, interval.seats))
        if reason or interval.rules.added == rules.added:
            return reason


def an_offer(suggest: Callable[[], list[str]], about: str, none: str) -> Flow[str | None]:
    offers: list[str] = yield Busy("The referee is thinking…", suggest)
    if not offers:
        yield Read("No offers", ["The referee can't think of a fair rule to add to these."])
        return None
    chosen = yield Choose("Choose one", [about], [*offers, none], len(offers))
    return offers[chosen] if chosen < len(offers) else None


def without_doubts(game: Game, text: str) -> Flow[str | None]:
    """Asks wherever the text could mean something else. None if the author would rather go back to it."""
    while doubt := next(iter(doubts(text, game.kinds)), None):
        chosen = yield Choose(doubt.question, [], [*doubt.answers, "Let me reword it"], len(doubt.answers))
        if chosen == len(doubt.answers):
            return None
        text = [*doubt.answers.values()][chosen]
    return text

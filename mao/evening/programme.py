"""The order of an evening: rules, a hand, its result, and at last the votes and the reveal."""

from collections.abc import Callable, Sequence

from mao.core.events import HandOver
from mao.errors import MaoError
from mao.evening.cracking import crack
from mao.evening.host import Host
from mao.evening.interval import Interval
from mao.evening.masquerade import SCORING_LINES
from mao.evening.prompts import (
    Aside,
    Busy,
    Choose,
    Flow,
    InPrivate,
    PlayHand,
    Read,
    WriteRule,
    agree,
)
from mao.evening.reveal import keep_rules, reveal
from mao.evening.standings import explained, final_table, goal, score_table
from mao.match.narration import narrate


def evening(host: Host) -> Flow[None]:
    """It starts from wherever the match stands."""
    match, interval = host.match, Interval(host)
    while True:
        if not match.between_hands:
            yield PlayHand(host)
        if match.hands_dealt and host.ledger.due is None and not host.ledger.votes:
            yield from _result(interval)
        if host.is_over:
            break
        yield from _new_rules(interval)
        host.deal()
    yield from _votes(interval)
    yield Read(*final_table(host))
    yield from _reveal(host)


def _result(interval: Interval) -> Flow[None]:
    host, match = interval.host, interval.match
    if host.bots and match.rules.added:
        interval.mark_bots((yield Busy("Counting up…", interval.bots_tries)))
    while True:
        crackers = [seat for seat in host.humans if interval.crackable(seat)]
        end = max(place for place, event in enumerate(match.log) if isinstance(event, HandOver))
        title, *news = [narrate(event, match.names) for event in match.log[end:]]
        lines = [*score_table(host), "", *news, *explained(host), *([] if host.is_over else [goal(host)])]
        options = ["Go on", "Try to crack an added rule, for an insight point"] if crackers else ["Go on"]
        if not (yield Choose(title, lines, options, escape=0)):
            return
        names = [match.names[seat] for seat in crackers]
        who = 0 if len(names) == 1 else (yield Choose("Who will try?", [], [*names, "Nobody"], len(names)))
        if who < len(names):
            # Even the list of rules is private: the number that it lacks is the player's own.
            yield _in_private(interval, "to crack a rule", [crackers[who]], crack)


def _new_rules(interval: Interval) -> Flow[None]:
    match = interval.match
    if match.game.settings.masquerade and not match.hands_dealt:
        too_few = ["", "With only two players, nobody can hide. It is best with three or more."]
        yield Read("The masquerade", [*SCORING_LINES, *(too_few if len(match.names) < 3 else [])])
    while True:
        yield from _invented_rules(interval)
        if not (authors := interval.next_authors()):
            return
        yield _in_private(interval, "to add a secret rule", authors, _write_a_rule)


def _invented_rules(interval: Interval) -> Flow[None]:
    authors = interval.inventions_due()
    for place, author in enumerate(authors):
        if len(authors) == 1:
            wait = Busy("A secret rule is being thought up…", interval.invention)
        else:
            wait = Busy("Secret rules are being thought up…", interval.invention, place / len(authors))
        interval.seal(author, (yield wait))


def _write_a_rule(interval: Interval, author: int) -> Flow[None]:
    interval.seal(
        author, (yield WriteRule(interval.match.names[author], interval.rules, interval.suggestions))
    )


def _votes(interval: Interval) -> Flow[None]:
    yield _in_private(interval, "to name the authors", interval.voters(), _vote)
    interval.let_bots_vote()


def _vote(interval: Interval, voter: int) -> Flow[None]:
    names, authors = interval.match.names, {}
    suspects = [seat for seat in range(len(names)) if seat != voter]
    for number in interval.ballot(voter):
        title, options = f"{names[voter]}, who wrote rule {number}?", [names[seat] for seat in suspects]
        authors[number] = suspects[(yield Choose(title, _calls_under(interval.host, number), options))]
    interval.vote(voter, authors)


def _calls_under(host: Host, number: int) -> list[str]:
    """What the whole table has heard, to jog the memory."""
    caught = host.match.caught
    counts = [f"{name} {caught[number, seat]}" for seat, name in enumerate(host.match.names)]
    return [f"Times that it caught each player: {', '.join(counts)}."]


def _reveal(host: Host) -> Flow[None]:
    warning = ["Only if everyone agrees: a rule that has been told can't be worked out."]
    if not host.match.rules.added or not (
        yield from agree("Reveal the rules?", "Reveal", "Keep them secret", warning)
    ):
        return
    lines = [
        line
        for rule in reveal(host)
        for line in (rule.title, *(f"    {each}" for each in rule.text), f"  {' '.join(rule.story)}", "")
    ]
    yield Read("The rules", lines)
    if (yield from agree("Keep these rules for next time?", "Save them as a file", "No")):
        try:
            path = keep_rules(host)
            yield Read(
                "Saved", [f"They are in {path.absolute()}", f"Play them again with: mao play --rules {path}"]
            )
        except MaoError as error:
            yield Read("Not saved", [str(error), "'mao replay --spoil' can still show them."])


def _in_private(
    interval: Interval, why: str, seats: Sequence[int], flow: Callable[[Interval, int], Flow[None]]
) -> InPrivate:
    asides = [Aside(seat, interval.match.names[seat], flow(interval, seat)) for seat in seats]
    return InPrivate(why, asides, alone=interval.host.lone_human is not None)

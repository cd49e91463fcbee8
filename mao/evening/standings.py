"""Scores and rules, in lines that any front end can show."""

from collections.abc import Sequence

from mao.core.columns import padded
from mao.evening.bench import price
from mao.evening.host import Host
from mao.evening.masquerade.scoring import Tally, final_scores
from mao.evening.rows import Row
from mao.games import Game
from mao.match import Match
from mao.match.rulesheet import rule_sheet, winning
from mao.match.scoring import leaders, low_wins
from rules_dsl.errors import listed

_NAME_WIDTH, _HAND_WIDTH = 14, 5


def sheet_lines(game: Game, *, spoil: bool = False) -> list[str]:
    """Lay out a game's rule sheet as headings and indented lines."""
    sheet = rule_sheet(game, spoil=spoil)
    return [line for title, told in sheet for line in (title, *(f"    {each}" for each in told))]


def insight(host: Host, seat: int) -> int:
    """Count a seat's insight: for rules worked out, and its own that only some have cracked, less what it has spent."""
    ledger, settings, others = host.ledger, host.match.game.settings, len(host.match.names) - 1
    # An author's points would unmask them.
    own = [] if settings.masquerade else [it.number for it in host.match.rules.added if it.author == seat]
    crackers = [sum(number == rule for _, number in ledger.cracks) for rule in own]
    return (
        sum(settings.insight or 1 for cracker, _ in ledger.cracks if cracker == seat)
        + sum(knower == seat for knower, _ in ledger.worked_out)
        + sum(0 < count < others for count in crackers)
        - sum(price(each.cards) for each in ledger.experiments if each.seat == seat)
        - ledger.wrong_theories.count(seat)
    )


def totals(host: Host) -> list[int]:
    """Return each seat's score, bettered by its insight where that counts."""
    settings = host.match.game.settings
    weight = 0 if not settings.insight else -1 if low_wins(settings) else 1
    return [score + weight * insight(host, seat) for seat, score in enumerate(host.match.standing.scores)]


def score_table(host: Host) -> list[str]:
    """Lay out the scores: a heading, and then a row for each seat."""
    match, points = host.match, host.points()
    columns = {"Total": totals(host)}
    if match.rules.added or match.game.settings.insight:
        insights = {"Insight": [insight(host, seat) for seat in range(len(match.names))]}
        columns = insights | columns if match.game.settings.insight else columns | insights
    rows: list[str] = [_row("Hand", [*points], [*columns], 9)]
    for seat, name in enumerate(match.names):
        by_hand = [(scored[seat] or "·") if seat < len(scored) else "" for scored in points.values()]
        in_all = [each[seat] for each in columns.values()]
        rows.append(_row(name, by_hand, in_all, 9, _left_or_out(host, seat)))
    return rows


def _left_or_out(host: Host, seat: int) -> str:
    if seat in host.ledger.gone:
        return "left"
    return "" if seat in host.match.standing.seats else "out"


def explained(host: Host) -> list[str]:
    """Return the footnote that explains the Insight column, where it counts or a rule has been cracked."""
    if worth := host.match.game.settings.insight:
        return [f"Insight: {worth} for cracking an added rule, and 1 for one of the game's own."]
    insight_is = "Insight is for cracking a rule, or writing one that only some have cracked."
    return [insight_is] if host.ledger.cracks and not host.match.game.settings.masquerade else []


def goal(host: Host) -> str:
    """Say in a sentence how the match is decided."""
    if host.match.game.settings.masquerade:
        return f"After hand {host.match.game.settings.last_hand}, everyone names each rule's author."
    return winning(host.match.game.settings)[-1]


def _tallies(host: Host) -> list[Tally]:
    """Work out each seat's points in a masquerade."""
    match, ledger = host.match, host.ledger
    authors = {file.number: file.author for file in match.rules.added if file.author is not None}
    return final_scores(match.standing.seats, authors, ledger.votes, ledger.cracks, match.standing.scores)


def final_table(host: Host) -> tuple[str, list[str]]:
    """Return the sentence that says who has won the match, and the table that shows it."""
    match = host.match
    ahead = [match.names[seat] for seat in in_the_lead(host)]
    if not match.game.settings.masquerade:
        return _result(match, ahead), score_table(host)
    scored = _tallies(host)
    headings = [*map(str.capitalize, scored[0]._fields), "Total"]
    rows: list[str] = [_row("", [], headings, 11)]
    rows += [
        _row(name, [], [*tally, tally.total], 11) for name, tally in zip(match.names, scored, strict=True)
    ]
    return f"{listed(ahead, 'and')} {'wins' if len(ahead) == 1 else 'share'} the masquerade!", rows


def in_the_lead(host: Host) -> list[int]:
    """List the seats that are ahead, which win if the match is finished now."""
    standing, settings = host.match.standing, host.match.game.settings
    if not settings.masquerade:
        return leaders(standing.seats, totals(host), settings)
    scored = [tally.total for tally in _tallies(host)]
    best = max(scored[seat] for seat in standing.seats)
    return [seat for seat in standing.seats if scored[seat] == best]


def _result(match: Match, ahead: list[str]) -> str:
    if len(ahead) == 1:
        return f"{ahead[0]} wins the match!"
    if len(ahead) == len(match.standing.seats):
        return "The match is drawn."
    return f"{listed(ahead, 'and')} share the match!"


def _row(head: str, by_hand: Sequence[object], totals: Sequence[object], width: int, note: str = "") -> Row:
    """Lay out one row of a score table. `width` is that of each total's column."""
    figures = [
        *(str(cell).rjust(_HAND_WIDTH) for cell in by_hand),
        *(str(cell).rjust(width) for cell in totals),
    ]
    text = f"{padded(head, _NAME_WIDTH)}{''.join(figures)}  {note}".rstrip()
    return Row(text, [f"{head} ({note})" if note else head, *by_hand, *totals])

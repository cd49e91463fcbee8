"""What happens to a match outside the play: who adds a rule, and changes to the seats, rules, settings and goal."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import replace

from mao.games import RuleFile
from mao.match import scoring
from mao.match.match import Match, Standing
from mao.referee import Referee
from mao.rulebook import Rulebook


def authors_due(match: Match) -> list[int | None]:
    """List the seats that may add a secret rule before the next deal, with None for the referee."""
    settings, seats = match.game.settings, match.standing.seats
    due: list[int | None] = []
    if not match.hands_dealt:
        due += ([*seats] if settings.masquerade else []) + [None] * settings.mystery
    winner = match.referee.table.winner if match.referee else None
    by_setting: dict[str, list[int | None]] = {
        "winner": [] if winner is None else [winner],
        "dealer": [match.next_dealer],
        "everyone": [*seats],
        "referee": [None],
    }
    return due + by_setting.get(settings.new_rules, [])


def seat(match: Match, name: str) -> int:
    """Seat a player just before a deal, and return their seat.

    A newcomer starts level with whoever is last, and coming back sheds no points.
    """
    if name not in match.names:
        match.names += (name,)
    place, (scores, seats, _) = match.names.index(name), match.standing
    last = (max if scoring.low_wins(match.game.settings) else min)(scores[each] for each in seats)
    score = max((last, *scores[place : place + 1]))
    match.standing = Standing((*scores[:place], score, *scores[place + 1 :]), tuple(sorted({*seats, place})))
    return place


def unseat(match: Match, place: int) -> None:
    """Take a player out just before a deal. The name and its score stay, since the story refers to them."""
    match.standing = match.standing._replace(
        seats=tuple(each for each in match.standing.seats if each != place)
    )


def reworded(added: Iterable[RuleFile], numbers: Container[int], text: str) -> tuple[RuleFile, ...]:
    """Return added rules with another text for these numbers. A rule with no text is repealed, and keeps its number."""
    return tuple(file._replace(text=text) if file.number in numbers else file for file in added)


def drop_at_once(match: Match, number: int) -> None:
    """Take an added rule out of the hand in play, with whatever is still owed under it."""
    table = match.current.table
    table.waiting = [duty for duty in table.waiting if duty.rule != number]
    table.late = [duty for duty in table.late if duty.rule != number]
    table.uncalled = [offence for offence in table.uncalled if offence.rule != number]
    match.referee = Referee(Rulebook(match.game, reworded(match.current.rules.added, [number], "")), table)
    match.before_last_move = None


def change_settings(match: Match, choices: Mapping[str, str]) -> None:
    """Change some settings, at once."""
    match.game = replace(match.game, choices={**match.game.choices, **choices})
    match.rules = Rulebook(match.game, match.rules.added)
    if match.referee:
        match.referee = Referee(Rulebook(match.game, match.referee.rules.added), match.referee.table)


def further_goal(match: Match) -> dict[str, str]:
    """Return the raised `target` or `last_hand` setting that lets a match go on after it has been won."""
    settings = match.game.settings
    if settings.last_hand:
        return {"last_hand": str(_next_multiple(settings.last_hand, match.hands_dealt))}
    return {"target": str(_next_multiple(settings.target, max(match.standing.scores)))}


def play_on(match: Match, seats: tuple[int, ...]) -> None:
    """Reopen a match that has been won, with a further goal. These seats play, even those that were out."""
    change_settings(match, further_goal(match))
    match.standing, match.before_last_move = Standing(match.standing.scores, seats), None


def _next_multiple(step: int, reached: int) -> int:
    return (reached // step + 1) * step

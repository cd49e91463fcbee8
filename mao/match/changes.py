"""What happens to a match between hands: who adds a rule, and changes to the seats, the rules and the goal."""

from dataclasses import replace

from mao.match import scoring
from mao.match.match import Match, Standing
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


def reword(match: Match, number: int, text: str) -> None:
    """Replace an added rule's text, from the next deal. A rule with no text is repealed, and keeps its number."""
    added = [file._replace(text=text) if file.number == number else file for file in match.rules.added]
    match.rules = Rulebook(match.game, added)


def further_goal(match: Match) -> dict[str, str]:
    """Return the raised `target` or `last_hand` setting that lets a match go on after it has been won."""
    settings = match.game.settings
    if settings.last_hand:
        return {"last_hand": str(_next_multiple(settings.last_hand, match.hands_dealt))}
    return {"target": str(_next_multiple(settings.target, max(match.standing.scores)))}


def play_on(match: Match, seats: tuple[int, ...]) -> None:
    """Reopen a match that has been won, with a further goal. These seats play, even those that were out."""
    match.game = replace(match.game, choices={**match.game.choices, **further_goal(match)})
    match.rules = Rulebook(match.game, match.rules.added)
    match.standing, match.before_last_move = Standing(match.standing.scores, seats), None


def _next_multiple(step: int, reached: int) -> int:
    return (reached // step + 1) * step

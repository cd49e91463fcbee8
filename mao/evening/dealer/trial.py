"""Each change may be sound, and yet the game as a whole may not be. Masters play it to find out."""

from mao.bots import Roster, play_hand
from mao.core.events import Penalised
from mao.games import Game
from mao.match import Match

_NAMES = ("Ann", "Bo", "Cy", "Di")
_HANDS, _MOST_MOVES = 8, 400


def trial_match(game: Game) -> Match:
    """Raises `MaoError` if the game can't be dealt."""
    return Match(game, _NAMES[: game.settings.most_players])


def warning_about(match: Match) -> str:
    """Empty if it plays well."""
    roster = Roster(match, dict.fromkeys(range(len(match.names)), "master"))
    unfinished, calls = 0, []
    for _ in range(_HANDS):
        unfinished += play_hand(match, roster, most_moves=_MOST_MOVES) is None
        calls += [event.call for event in match.log if isinstance(event, Penalised)]
    if unfinished > 1:
        return f"Bots that know every rule found no winner in {unfinished} of {_HANDS} hands."
    return f"Even bots that know every rule were penalised, as for: {calls[0]}." if calls else ""

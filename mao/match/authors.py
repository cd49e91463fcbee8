"""Who adds a secret rule before a hand."""

from mao.match import Match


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

"""A saved match in one line."""

from contextlib import closing
from pathlib import Path

from mao.core.table import Stage
from mao.errors import MaoError
from mao.saves.file import SaveFile
from mao.saves.records import Setup, Snapshot


def summary(path: Path) -> str:
    """Describe a saved match in one line: its name, game, progress and players, or why it can't be read."""
    try:
        with closing(SaveFile.open(path, to_play=False, with_story=False)) as save, save.reading():
            setup: Setup = save.part("setup")
            state = _state(setup, save.part("snapshot"))
            return f"{path.stem}  {setup.game.title}, {state}: {', '.join(setup.names)}"
    except MaoError as error:
        return f"{path.stem}  {str(error).replace(str(path), 'It')}"


def _state(setup: Setup, snapshot: Snapshot) -> str:
    table, ledger, champion = snapshot.table, snapshot.ledger, snapshot.standing.champion
    settings, hand = setup.game.settings, table.number if table else 1
    has_ended = table is not None and table.stage is Stage.OVER
    if settings.masquerade:
        is_over = len(ledger.votes) + len(ledger.gone) == len(setup.names)
    elif settings.insight:
        is_over = has_ended and (hand == settings.last_hand or champion is not None or ledger.finishing)
    elif champion is not None:
        return f"won by {setup.names[champion]}"
    else:
        is_over = has_ended and ledger.finishing
    return "over" if is_over else f"hand {hand}"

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
            snapshot: Snapshot = save.part("snapshot")
            champion, ledger = snapshot.standing.champion, snapshot.ledger
            state = f"hand {snapshot.table.number if snapshot.table else 1}"
            has_ended = snapshot.table and snapshot.table.stage is Stage.OVER
            if setup.game.settings.masquerade:
                state = "over" if len(ledger.votes) + len(ledger.gone) == len(setup.names) else state
            elif setup.game.settings.insight:
                is_last = snapshot.table and snapshot.table.number == setup.game.settings.last_hand
                state = (
                    "over" if has_ended and (is_last or champion is not None or ledger.finishing) else state
                )
            elif champion is not None:
                state = f"won by {setup.names[champion]}"
            elif ledger.finishing and has_ended:
                state = "over"
            return f"{path.stem}  {setup.game.title}, {state}: {', '.join(setup.names)}"
    except MaoError as error:
        return f"{path.stem}  {str(error).replace(str(path), 'It')}"

"""What a player reads for themselves while the others look away."""

from collections.abc import Callable

from mao.evening.host import Host
from mao.evening.notebook import Notebook
from mao.evening.prompts import Choose, Flow, ShowNotebook, in_private


def notes(host: Host, seat: int | None, typed: str) -> Flow[None]:
    def show(seat: int) -> Flow[None]:
        yield ShowNotebook(Notebook(host, seat), typed)

    yield from read_in_private(host, seat, "notebook", show)


def read_in_private(host: Host, seat: int | None, what: str, show: Callable[[int], Flow[None]]) -> Flow[None]:
    """Show a seat what is theirs. The table is told, so that nobody can read another's unnoticed."""
    if seat is None:
        names = [host.match.names[each] for each in host.humans]
        chosen = yield Choose(f"Whose {what.removeprefix('own ')}?", [], [*names, "Nobody's"], len(names))
        if chosen == len(names):
            return
        seat = host.humans[chosen]
    if host.lone_human is None:
        host.announce(f"{host.match.names[seat]} reads their {what}.")
    yield in_private(host, f"to read their {what}", [seat], show)

"""The commands that only show something: the scores, the rules, the table, and a player's own notebook."""

from collections.abc import Callable

from mao.core.text import counted
from mao.evening.commands.command import Request
from mao.evening.host import Host
from mao.evening.live import LiveTable
from mao.evening.live.summary import table_in_words
from mao.evening.notebook import Notebook
from mao.evening.prompts import Flow, Read, ShowNotebook, in_private, pick_seat
from mao.evening.standings import final_table, goal, score_table, sheet_lines
from mao.match.rulesheet import demanded_now


def scores(request: Request) -> Flow[None]:
    """Show the score table, and what the match is played to."""
    host = request.host
    title, lines = final_table(host) if host.is_decided else ("Scores", [*score_table(host), "", goal(host)])
    yield from Read(title, lines)


def rules(request: Request) -> Flow[None]:
    """Show the game's open rules, and how many secret ones have been added."""
    host, rulebook = request.host, request.host.match.rules
    now = "" if host.match.between_hands else demanded_now(host.match, None)
    lines = [*(["Now", f"    {now}"] if now else []), *sheet_lines(rulebook.game)]
    if any(file.secret for file in rulebook.game.files):
        lines += ["", "The game's other rules may not be told."]
    if added := host.added.standing:
        lines += ["", f"Added in secret: {counted(len(added), 'rule')}. /mine shows you your own."]
    yield from Read("The rules that may be told" if rulebook.secret else "The rules", lines)


def table(request: Request) -> Flow[None]:
    """Describe the table in words, for whoever can't see it."""
    yield from Read("The table", table_in_words(LiveTable(request.host)))


def notes(request: Request) -> Flow[None]:
    """Open a player's notebook, in private."""

    def show(seat: int) -> Flow[None]:
        yield from ShowNotebook(Notebook(request.host, seat), request.words)

    yield from read_in_private(request, "notebook", show)


def open_notebook(host: Host, seat: int) -> Flow[None]:
    """Open the notebook of a player who has the screen to themselves already."""
    _tell_the_table(host, seat, "notebook")
    yield from ShowNotebook(Notebook(host, seat), "")


def read_in_private(request: Request, what: str, show: Callable[[int], Flow[None]]) -> Flow[None]:
    """Show a seat what is theirs."""
    host, seat, _ = request
    if seat is None:
        seat = yield from pick_seat(host, f"Whose {what.removeprefix('own ')}?", host.humans, "Nobody's")
    if seat is None:
        return
    _tell_the_table(host, seat, what)
    yield from in_private(host, f"to read their {what}", [seat], show)


def _tell_the_table(host: Host, seat: int, what: str) -> None:
    """Announce a private read, so that nobody can read another's unnoticed."""
    if host.lone_human is None:
        host.announce(f"{host.match.names[seat]} reads their {what}.")

"""Working out the authors: the talk after each hand, and the votes after the last."""

from functools import partial

from mao.core.columns import clipped, padded
from mao.evening.commands import GO_ON, menu
from mao.evening.host import Host
from mao.evening.prompts import Choose, Flow, Option, Role, back, in_private, pick_seat
from mao.evening.rows import Row

_NAME_WIDTH = 8


def talk(host: Host) -> Flow[None]:
    """Show who was caught by what after a hand, and let players accuse each other, which scores nothing."""
    said = [*filter(None, (_bots_suspicion(host, seat) for seat in host.bots))][:2]
    accuse = Option("Accuse someone", partial(_accuse, host, said), Role.OWN)
    advice = "Talk freely: nothing is judged, and an author may lie."
    while True:
        lines = [*_catch_table(host), "", *said[-3:], advice]
        if (yield from menu(host, "Who was caught by what", lines, [GO_ON, accuse])):
            return


def _accuse(host: Host, said: list[str], accuser: int | None) -> Flow[None]:
    if accuser is None and (accuser := (yield from pick_seat(host, "Who accuses?", host.humans))) is None:
        return
    names, files = host.match.names, host.match.rules.added
    rules = [Option(_heading(host, file.number), file.number) for file in files if file.author is not None]
    if not (number := (yield from Choose("Over which rule?", [], [*rules, back("None after all")]))):
        return
    others = [seat for seat in range(len(names)) if seat != accuser]
    if (accused := (yield from pick_seat(host, f"Who wrote rule {number}?", others))) is not None:
        said.append(f"{names[accuser]} accuses {names[accused]} of writing rule {number}.")
        host.announce(said[-1])


def votes(host: Host) -> Flow[None]:
    """Have everybody who has yet to vote name each rule's author, in private."""
    people = [seat for seat in host.voters if seat in host.humans]
    yield from in_private(host, "to name the authors", people, partial(_vote, host))
    for seat in host.voters:
        host.ledger.votes[seat] = host.roster.vote(seat)
    host.keep()


def _vote(host: Host, voter: int) -> Flow[None]:
    names, authors = host.match.names, {}
    suspects = [Option(name, seat) for seat, name in enumerate(names) if seat != voter]
    for file in host.match.rules.added:
        if file.author not in (voter, None):
            title = f"{names[voter]}, who wrote rule {file.number}?"
            authors[file.number] = yield from Choose(title, _catch_table(host, file.number), suspects)
    host.ledger.votes[voter] = authors
    host.keep()


def _bots_suspicion(host: Host, seat: int) -> str:
    """Say whom a bot suspects. It speaks of a different rule after each hand, among those that have bitten."""
    names, caught = host.match.names, {rule for rule, _ in +host.match.caught}
    guesses = [(rule, author) for rule, author in host.roster.vote(seat).items() if rule in caught]
    if not guesses:
        return ""
    rule, author = guesses[(host.match.hands_dealt + seat) % len(guesses)]
    return f"{names[seat]} suspects {names[author]} of writing rule {rule}."


def _catch_table(host: Host, only: int | None = None) -> list[str]:
    """Tabulate how often each rule has caught each seat. That is public, since everybody heard every call."""
    match = host.match
    room = min(_NAME_WIDTH, 48 // len(match.names))
    wide = 74 - room * len(match.names)
    table = [("", *match.names)]
    for number in [only] if only else [file.number for file in match.rules.added]:
        times = (str(match.caught[number, seat] or "·") for seat in range(len(match.names)))
        table.append((_heading(host, number), *times))
    return [
        Row(
            padded(head, wide) + "".join(clipped(cell, room - 1).rjust(room) for cell in cells),
            [head, *cells],
        )
        for head, *cells in table
    ]


def _heading(host: Host, number: int) -> str:
    calls = host.added.calls_of(number)
    return f"Rule {number}: {calls[-1]}" if calls else f"Rule {number}"

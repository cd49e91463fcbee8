"""Working out the authors: the talk after each hand, and the votes after the last."""

from functools import partial

from mao.core.columns import clipped, padded
from mao.evening.host import Host
from mao.evening.prompts import Choose, Flow, in_private
from mao.evening.rows import Row

_NAME_WIDTH = 8


def talk(host: Host) -> Flow[None]:
    """An accusation scores nothing. It is there to be answered, honestly or not."""
    said = [*filter(None, (_bots_suspicion(host, seat) for seat in host.bots))][:2]
    accuse = partial(_accuse, host, said)
    while True:
        lines = [*_catches(host), "", *said[-3:], "Talk freely: nothing is judged, and an author may lie."]
        options = ["Go on", "Accuse someone"]
        chosen = yield Choose("Who was caught by what", lines, options, escape=0, solo={1: accuse})
        if chosen == 0:
            return
        if chosen == 1:
            accuser = host.lone_human
            if (
                accuser is not None
                or (accuser := (yield from _pick(host, "Who accuses?", host.humans))) is not None
            ):
                yield from accuse(accuser)


def _accuse(host: Host, said: list[str], accuser: int) -> Flow[None]:
    names = host.match.names
    numbers = [file.number for file in host.match.rules.added if file.author is not None]
    options = [*(_heading(host, number) for number in numbers), "None after all"]
    if (chosen := (yield Choose("Over which rule?", [], options, len(numbers)))) == len(numbers):
        return
    others = [seat for seat in range(len(names)) if seat != accuser]
    if (accused := (yield from _pick(host, f"Who wrote rule {numbers[chosen]}?", others))) is not None:
        said.append(f"{names[accuser]} accuses {names[accused]} of writing rule {numbers[chosen]}.")
        host.announce(said[-1])


def votes(host: Host) -> Flow[None]:
    people = [seat for seat in host.voters if seat in host.humans]
    yield in_private(host, "to name the authors", people, lambda seat: _vote(host, seat))
    for seat in host.voters:
        host.ledger.votes[seat] = host.roster.vote(seat)
    host.keep()


def _vote(host: Host, voter: int) -> Flow[None]:
    names, authors = host.match.names, {}
    suspects = [seat for seat in range(len(names)) if seat != voter]
    for file in host.match.rules.added:
        if file.author not in (voter, None):
            title, options = f"{names[voter]}, who wrote rule {file.number}?", [names[it] for it in suspects]
            authors[file.number] = suspects[(yield Choose(title, _catches(host, file.number), options))]
    host.ledger.votes[voter] = authors
    host.keep()


def _pick(host: Host, title: str, seats: list[int]) -> Flow[int | None]:
    chosen: int = yield Choose(title, [], [*(host.match.names[it] for it in seats), "Nobody"], len(seats))
    return seats[chosen] if chosen < len(seats) else None


def _bots_suspicion(host: Host, seat: int) -> str:
    """A different rule after each hand, among those that have caught somebody."""
    names, caught = host.match.names, {rule for rule, _ in +host.match.caught}
    guesses = [(rule, author) for rule, author in host.roster.vote(seat).items() if rule in caught]
    if not guesses:
        return ""
    rule, author = guesses[(host.match.hands_dealt + seat) % len(guesses)]
    return f"{names[seat]} suspects {names[author]} of writing rule {rule}."


def _catches(host: Host, only: int | None = None) -> list[str]:
    """How often each rule has caught each seat. The whole table has heard every call."""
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
    calls = [call for call, rule in host.calls_heard() if rule == number]
    return f"Rule {number}: {calls[-1]}" if calls else f"Rule {number}"

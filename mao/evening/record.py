"""Adds people's cracks and wins to the record that is kept from one evening to the next."""

from mao.evening.host import Host
from mao.evening.standings import in_the_lead
from mao.saves.progress import Progress, Section


def note_crack(host: Host, seat: int, number: int) -> None:
    _note(host, seat, Section.CRACKED, f"rule {number}")


def note_win(host: Host) -> None:
    """A match that is shared or drawn is nobody's."""
    if len(ahead := in_the_lead(host)) == 1:
        _note(host, ahead[0], Section.WON, "the match")


def _note(host: Host, seat: int, section: Section, what: str) -> None:
    """The key names the deed, so that resuming a match or playing on doesn't count it again."""
    if host.save and seat not in host.bots:
        name = host.match.names[seat]
        Progress().write({(section, f"{host.save.path.stem} {host.match.seed} {what} {name}"): name})

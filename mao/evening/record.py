"""Adds people's cracks and wins to the record that is kept from one evening to the next."""

from zlib import crc32

from mao.evening.host import Host
from mao.evening.standings import in_the_lead
from mao.saves.progress import Progress, Section


def note_crack(host: Host, seat: int, number: int) -> None:
    """Record that a person has cracked the rule with this number."""
    _note(host, seat, Section.CRACKED, f"rule {number}")


def note_worked_out(host: Host, seat: int, sentence: str) -> bool:
    """Record that a person has stated a sentence of a game's own rules, and return whether it is new to them."""
    progress, name = Progress(), host.match.names[seat]
    key = f"{host.match.game.title} {crc32(sentence.encode())} {name}"
    if is_new := key not in progress.sections[Section.CRACKED]:
        progress.write({(Section.CRACKED, key): name})
    return is_new


def note_win(host: Host) -> None:
    """Record the match's winner, unless it is shared or drawn."""
    if len(ahead := in_the_lead(host)) == 1:
        _note(host, ahead[0], Section.WON, "the match")


def _note(host: Host, seat: int, section: Section, what: str) -> None:
    """Record a person's crack or win, under a key that keeps a resume or playing on from counting it again."""
    if host.save and seat not in host.bots:
        name = host.match.names[seat]
        Progress().write({(section, f"{host.save.path.stem} {host.match.seed} {what} {name}"): name})

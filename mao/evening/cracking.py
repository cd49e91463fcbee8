"""One player's try at cracking an added rule, between hands, by stating a theory of it."""

from difflib import SequenceMatcher
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from mao.authoring.masking import as_sealed
from mao.core.columns import clipped
from mao.core.events import Penalised
from mao.evening.host import Host
from mao.evening.interval import Interval
from mao.evening.prompts import Busy, Flow, Read
from mao.evening.record import note_crack
from mao.evening.writing import Purpose, Writing

if TYPE_CHECKING:
    from mao.trials.sameness import Comparison

_LONGEST_LABEL = 68
_HOW = "Say one added rule in your own words. You needn't know its number."


class _Finding(NamedTuple):
    """The rule that a theory has cracked; or else how it differs from one with the same effect, if any has."""

    number: int | None = None
    # The rule's text in the hands that were played, which its author may since have mended.
    wording: str = ""
    near_miss: "Comparison | None" = None


def crack(interval: Interval, seat: int) -> Flow[None]:
    """Take a player's theory of an added rule, and give them an insight point if it is right."""
    host = interval.host
    if not (numbers := interval.crackable(seat)):
        return
    rules = [clipped(f"  {_label(host, number)}", _LONGEST_LABEL) for number in numbers]
    about = ["You have one try, at any of these:", *rules, _HOW]
    writing = Writing(
        Purpose.THEORY, "Your theory", about, host.match.game, len(host.match.current.table.ring)
    )
    if not (theory := (yield from writing.run())):
        return
    # What the player knows already is tried first, or a rule that two have sealed would crack itself.
    known = [it.number for it in host.added.standing if it.number in host.added.known_to(seat)]
    weigh = partial(_weigh, host, theory, known, interval.crackable(seat))
    finding = yield from Busy("The referee is trying your theory…", weigh)
    if finding.number in known:
        yield from Read("You know that one", [f"That is rule {finding.number}. Your try is not spent."])
        return
    interval.spend_try(seat)
    if finding.number:
        interval.credit(seat, finding.number)
        yield from _cracked(host, seat, finding.number, finding.wording)
    elif finding.near_miss and finding.near_miss.example and not host.match.game.settings.masquerade:
        from mao.trials.describe import pile_of
        from mao.trials.sameness import counter_example

        lines = [
            "One of the rules does that, but not just when you say.",
            *counter_example(finding.near_miss),
        ]
        yield from Read("Not quite", lines, cards=pile_of(finding.near_miss.example))
    else:
        yield from Read(
            "Not yet", ["That is none of the rules that you have yet to crack. Watch another hand."]
        )


def _weigh(host: Host, theory: str, known: list[int], unknown: list[int]) -> _Finding:
    """Compare a theory with each rule by itself, so that no counter-example can show another at work."""
    from mao.trials.sameness import compare, have_an_effect_in_common

    match, near_misses = host.match, dict[float, "Comparison"]()
    theory = as_sealed(match.game, theory)
    wordings = [
        (number, text) for number in (*known, *unknown) for text in host.added.played_wordings(number)
    ]
    for number, text in wordings:
        rule = as_sealed(match.game, text)
        comparison = compare(match.game, theory, rule, len(match.current.table.ring))
        # Nobody should lose a point over how a rule meets another that is secret too.
        if comparison.same or not (comparison.example or comparison.on_honour):
            return _Finding(number, text)
        if number in unknown and have_an_effect_in_common(match.game, theory, rule):
            near_misses[SequenceMatcher(None, theory.split(), rule.split()).ratio()] = comparison
    # Of several rules with that effect, the one that is worded most like it is the one that was meant.
    return _Finding(near_miss=near_misses[max(near_misses)] if near_misses else None)


def _cracked(host: Host, seat: int, number: int, wording: str) -> Read:
    note_crack(host, seat, number)
    rule = [f"  {line}" for line in wording.splitlines()]
    return Read(
        "Cracked!", [f"{host.match.names[seat]} scores an insight point.", "", f"Rule {number}", *rule]
    )


def _label(host: Host, number: int) -> str:
    """Describe a rule by the calls that the table has heard it make, since its number means little."""
    match, author = host.match, host.match.rules.added[number - 1].author
    heard = {event.call for entry in host.story() for event in entry.events if isinstance(event, Penalised)}
    calls = [f'"{call}"' for call, rule in host.added.calls_heard() if rule == number and call in heard]
    whose = "" if author is None or match.game.settings.masquerade else f", {match.names[author]}'s"
    return f"Rule {number}{whose}: {', '.join(calls) or 'no call heard yet'}"

"""One player's try at cracking an added rule, between hands, by stating a theory of it."""

from difflib import SequenceMatcher
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from mao.authoring.masking import as_sealed
from mao.core.events import Penalised
from mao.core.text import clipped
from mao.evening.host import Host
from mao.evening.interval import Interval
from mao.evening.prompts import Ask, Busy, Choose, Flow, Read
from mao.evening.record import note_crack
from rules_dsl import RuleError

if TYPE_CHECKING:
    from mao.trials.sameness import Comparison

_LONGEST_LABEL = 68
_HOW = (
    "Say one added rule in your own words. You needn't know its number.",
    "For example: If you play a black 9 on a face card, say Hello",
)


class _Finding(NamedTuple):
    """The rule that a theory has cracked; or else how it differs from one with the same effect, if any has."""

    number: int | None = None
    # The rule's text in the hands that were played, which its author may since have mended.
    wording: str = ""
    near_miss: "Comparison | None" = None


def crack(interval: Interval, seat: int) -> Flow[None]:
    host = interval.host
    if not (numbers := interval.crackable(seat)):
        return
    rules = [clipped(f"  {_label(host, number)}", _LONGEST_LABEL) for number in numbers]
    if not (theory := (yield from _worded(host, ["You have one try, at any of these:", *rules, "", *_HOW]))):
        return
    # What the player knows already is tried first, or a rule that two have sealed would crack itself.
    known = [it.number for it in host.standing_rules if it.number in host.rules_known_to(seat)]
    weigh = partial(_weigh, host, theory, known, interval.crackable(seat))
    finding = yield Busy("The referee is trying your theory…", weigh)
    if finding.number in known:
        yield Read("You know that one", [f"That is rule {finding.number}. Your try is not spent."])
        return
    interval.spend_try(seat)
    if finding.number:
        interval.credit(seat, finding.number)
        yield _cracked(host, seat, finding.number, finding.wording)
    elif finding.near_miss and finding.near_miss.example and not host.match.game.settings.masquerade:
        from mao.trials.describe import pile_of
        from mao.trials.sameness import counter_example

        lines = [
            "One of the rules does that, but not just when you say.",
            *counter_example(finding.near_miss),
        ]
        yield Read("Not quite", lines, cards=pile_of(finding.near_miss.example))
    else:
        yield Read("Not yet", ["That is none of the rules that you have yet to crack. Watch another hand."])


def _worded(host: Host, about: list[str]) -> Flow[str]:
    """A theory in the plain form, once its author has agreed with the reading. Empty if they back out."""
    from mao.trials.describe import advice_on_a_theory

    text, lines = "", about
    while text := (yield Ask("Your theory", lines, text)):
        try:
            reading = host.match.game.plain_text(text)
        except RuleError as error:
            lines = [f"{error.problem} Your try is not spent.", *advice_on_a_theory(error)[0]]
            continue
        options, lines = ["Spend my try on it", "Change it"], about
        if (
            reading
            and (yield Choose("The referee reads it as", reading.splitlines(), options, escape=1)) == 0
        ):
            return reading
    return ""


def _weigh(host: Host, theory: str, known: list[int], unknown: list[int]) -> _Finding:
    """Each rule is tried by itself, so no example can show another at work."""
    from mao.trials.sameness import compare, have_an_effect_in_common

    match, near_misses = host.match, dict[float, "Comparison"]()
    theory = as_sealed(match.game, theory)
    wordings = [(number, text) for number in (*known, *unknown) for text in host.played_wordings(number)]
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
    """A rule's number means little, so it goes by the calls that the table has heard it make."""
    match, author = host.match, host.match.rules.added[number - 1].author
    heard = {event.call for entry in host.story() for event in entry.events if isinstance(event, Penalised)}
    calls = [f'"{call}"' for call, rule in host.calls_heard() if rule == number and call in heard]
    whose = "" if author is None or match.game.settings.masquerade else f", {match.names[author]}'s"
    return f"Rule {number}{whose}: {', '.join(calls) or 'no call heard yet'}"

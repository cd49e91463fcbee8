"""What a player can do between hands to work a rule out: state a theory of it, or experiment on it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, assert_never

from mao.core.columns import clipped
from mao.core.events import Penalised
from mao.core.text import counted
from mao.evening.bench import PRICE, Bench
from mao.evening.commands import run_command
from mao.evening.commands.reading import open_notebook
from mao.evening.host import Host
from mao.evening.interval import Interval
from mao.evening.live.phrases import heard_in
from mao.evening.prompts import (
    Action,
    Busy,
    Choose,
    Experiment,
    Flow,
    Option,
    Read,
    Role,
    back,
    in_private,
    pick_seat,
)
from mao.evening.read_back import explained, in_prose
from mao.evening.record import note_crack, note_worked_out
from mao.evening.rows import Pictured
from mao.evening.writing import Purpose, Writing

if TYPE_CHECKING:
    from mao.trials.sameness import Comparison

_LONGEST_LABEL = 68


def ways_to_work_rules_out(interval: Interval) -> list[Option[Action | None]]:
    """List the options for cracking and experimenting that anybody has just now."""
    host, settings = interval.host, interval.match.game.settings
    options: list[Option[Action | None]] = []
    if seats := [seat for seat in host.humans if interval.may_try(seat)]:
        label = (
            "Say what a rule is" if settings.insight else "Try to crack an added rule, for an insight point"
        )
        action = partial(_in_private, interval, "to crack a rule", crack, seats)
        options.append(Option(label, action, Role.OWN, phone_seats=seats))
    # At a masquerade, a rule's phrase is part of its disguise.
    if not settings.masquerade and (seats := [seat for seat in host.humans if interval.open_rules(seat)]):
        action = partial(_in_private, interval, "to experiment", experiment, seats)
        options.append(Option("Experiment on a rule, for 1 insight", action, Role.OWN, phone_seats=()))
    if settings.insight:
        options.append(Option("Read your notebook", partial(run_command, host, "notes"), Role.OWN))
    return options


def _in_private(
    interval: Interval,
    why: str,
    flow: Callable[[Interval, int], Flow[None]],
    seats: list[int],
    seat: int | None,
) -> Flow[None]:
    if seat is None:
        seat = (yield from pick_seat(interval.host, "Who will try?", seats)) if seats[1:] else seats[0]
    if seat is not None:
        # Even the list of rules is private: the number that it lacks is the player's own.
        yield from in_private(interval.host, why, [seat], partial(flow, interval))


def experiment(interval: Interval, seat: int) -> Flow[None]:
    """Let a player take an added rule to the puzzle table, and state any theory that they come to there."""
    host = interval.host
    benches = [Bench(host, seat, number) for number in interval.open_rules(seat)]
    options = [Option(_label(host, it.number, " (paid for)" if it.kept else ""), it) for it in benches]
    if not (bench := (yield from Choose("Experiment on which rule?", [PRICE], [*options, back()]))):
        return
    if host.lone_human is None:
        host.announce(f"{host.match.names[seat]} experiments on rule {bench.number}.")
    while (
        bench.number in interval.open_rules(seat) and (theory := (yield from Experiment(bench))) is not None
    ):
        yield from crack(interval, seat, theory)


def crack(interval: Interval, seat: int, start: str | None = None) -> Flow[None]:
    """Take a player's theory of a rule, and score it. With a text to `start` from, it opens in the builder."""
    from mao.evening.weighing import Cracked, NearMiss, WorkedOut, weigh

    host = interval.host
    if not interval.may_try(seat):
        yield from Read("Not now", ["You have had your try. There is another after the next hand."])
        return
    writing = _writing(interval, seat, start or "")
    if start is not None:
        yield from writing.open()
    if not (theory := (yield from writing.run())):
        return
    known = [it.number for it in host.added.standing if it.number in host.added.known_to(seat)]
    work = partial(weigh, host, theory, known, interval.open_rules(seat))
    match finding := (yield from Busy("The referee is trying your theory…", work)):
        case Cracked(number) if number in known:
            yield from Read("You know that one", [f"That is rule {number}. Your try is not spent."])
        case Cracked(number, wording):
            interval.credit(seat, number)
            note_crack(host, seat, number)
            rule = yield from Busy("Cracked!", partial(explained, writing.game, wording, writing.seats))
            news = _points_line(host, seat, writing.game.settings.insight or 1)
            yield from Read("Cracked!", [news, "", f"Rule {number}", *rule])
        case WorkedOut(sentences):
            yield from _worked_out(host, seat, sentences)
        case NearMiss(None):
            news = "The game's own rules do something like that, but there is more to it. That costs nothing."
            yield from Read("Close", [news])
        case NearMiss(comparison):
            assert comparison
            cost = _miss(interval, seat)
            yield from Read("Not quite", [*_counter_example(host, seat, theory, comparison), *cost])
        case None:
            news = "That is none of the rules that you have yet to crack."
            yield from Read("Not yet", [news, *_miss(interval, seat)])
        case _:
            assert_never(finding)


def _writing(interval: Interval, seat: int, text: str) -> Writing:
    host, game = interval.host, interval.match.game
    rules = [f"  {_label(host, number)}" for number in interval.open_rules(seat)]
    if worth := game.settings.insight:
        stake = "A wrong theory costs 1." if seat in host.ledger.tried else "Your first wrong theory is free."
        added = f", and one of these {worth}:" if rules else "."
        about = [
            f"Say one rule in your own words. {stake}",
            f"A rule of the game's own scores 1{added}",
            *rules,
        ]
    else:
        about = [
            "You have one try, at any of these:",
            *rules,
            "Say one in your own words, without its number.",
        ]
    tried = [phrase for each in host.ledger.experiments if each.seat == seat for phrase in each.heard]
    heard = [*dict.fromkeys((*tried, *heard_in(host).phrases))]
    notebook = Option("Read your notebook", partial(open_notebook, host, seat))
    seats = len(host.match.current.table.ring)
    return Writing(
        Purpose.THEORY,
        "Your theory",
        about,
        game,
        seats,
        heard,
        evidence=notebook,
        players=host.match.names,
        text=text,
    )


def _worked_out(host: Host, seat: int, sentences: list[str]) -> Flow[None]:
    """Show a player the sentences of the game's own that they have stated. Each scores once in a lifetime."""
    new = [each for each in sentences if (seat, each) not in host.ledger.worked_out]
    new = [each for each in new if note_worked_out(host, seat, each)]
    host.ledger.worked_out += [(seat, each) for each in new]
    host.keep()
    told = [f"    {line}" for each in sentences for line in in_prose(host.match.game, each)]
    if new:
        host.announce(f"{host.match.names[seat]} has worked out a rule of the game's own.")
        yield from Read(
            "Worked out!", [_points_line(host, seat, len(new)), "", "The game's own rules say", *told]
        )
    else:
        yield from Read("You know that one", ["It is right, and you have scored for it before.", *told])


def _counter_example(host: Host, seat: int, theory: str, comparison: "Comparison") -> list[str]:
    """Lay out a counter-example, and copy it into the player's notebook."""
    from mao.trials.describe import USUAL_HAND_NOTE, pile_of
    from mao.trials.sameness import counter_example

    assert comparison.example
    lines = [*counter_example(comparison), USUAL_HAND_NOTE]
    host.add_note(seat, " ".join(["Not quite:", *in_prose(host.match.game, theory), *map(str.strip, lines)]))
    news = "One of the rules does that, but not just when you say. Your notebook keeps this."
    return [Pictured(news, pile_of(comparison.example)), *lines]


def _miss(interval: Interval, seat: int) -> list[str]:
    """Spend a seat's try on a wrong theory, and say so if that cost insight."""
    cost = ["", "That costs 1 insight."] if seat in interval.ledger.tried else []
    interval.miss(seat)
    return cost


def _points_line(host: Host, seat: int, points: int) -> str:
    return f"{host.match.names[seat]} scores {counted(points, 'insight point')}."


def _label(host: Host, number: int, note: str = "") -> str:
    """Describe a rule by the calls that the table has heard it make, since its number means little."""
    match, author = host.match, host.match.rules.added[number - 1].author
    heard = {event.call for entry in host.story() for event in entry.events if isinstance(event, Penalised)}
    calls = [f'"{call}"' for call in host.added.calls_of(number) if call in heard]
    whose = "" if author is None or match.game.settings.masquerade else f", {match.names[author]}'s"
    return clipped(f"Rule {number}{whose}{note}: {', '.join(calls) or 'no call heard yet'}", _LONGEST_LABEL)

"""A simulation on one page, eighty columns wide."""

from collections.abc import Iterator, Sequence
from statistics import fmean, median_low
from typing import NamedTuple

from mao.bots.kinds import LEARNERS
from mao.core.text import counted, sanitised
from mao.simulate.playing import HandResult, Simulation

WIDTH = 78
MOST_CALLS = 8
_LONGEST_BAR = 30
_LENGTH_BANDS = 6
_CURVE_HEIGHT, _CURVE_WIDTH = 3, 60


class Glyphs(NamedTuple):
    """The characters that charts are drawn with. Each string runs from an empty cell to a full one."""

    across: str
    upward: str
    rule: str


BLOCKS = Glyphs(" ▏▎▍▌▋▊▉█", " ▁▂▃▄▅▆▇█", "─")
ASCII = Glyphs(" #", " .:#", "-")


class Section(NamedTuple):
    """A titled part of the report."""

    title: str
    lines: list[str]


def summary(simulation: Simulation) -> list[str]:
    """Return the report's first lines: the game, the seed and the speed."""
    match, moves = simulation.match, sum(sum(hand.moves) for hand in simulation.hands)
    added = f", with {counted(len(match.rules.added), 'added rule')}" if match.rules.added else ""
    pace = f"{moves / max(simulation.seconds, 1e-9):,.0f} a second"
    return [
        _fitted(f"{match.game.title}: {counted(len(simulation.hands), 'hand')}{added}", WIDTH),
        f"Seed {match.seed}. {counted(moves, 'move')} in {simulation.seconds:.2f} s, or {pace}.",
    ]


def sections(simulation: Simulation, glyphs: Glyphs) -> list[Section]:
    """Return the report's charts."""
    found = [
        Section("Hand lengths", [*_lengths(simulation.hands, glyphs)]),
        Section("Wins by seat", [*_wins(simulation, glyphs)]),
        Section("Penalty cards by call", [*_calls(simulation, glyphs)]),
    ]
    curves = [*_curves(simulation, glyphs)]
    return [*found, Section("Learning: penalty cards a move", curves)] if curves else found


def _lengths(hands: Sequence[HandResult], glyphs: Glyphs) -> Iterator[str]:
    lengths = sorted(sum(hand.moves) for hand in hands)
    yield (
        f"From {lengths[0]:,} to {counted(lengths[-1], 'move')}. "
        f"The median is {median_low(lengths):,}, and the mean {fmean(lengths):,.1f}."
    )
    # One endless hand mustn't squash the others into a single band.
    span = lengths[len(lengths) * 19 // 20] - lengths[0] + 1
    step = next((size for size in (5, 10, 20, 50, 100, 200, 500) if size * _LENGTH_BANDS >= span), 2000)
    lowest = lengths[0] // step
    bands = [min(length // step - lowest, _LENGTH_BANDS) for length in lengths]
    rows = []
    for band in range(bands[-1] + 1):
        start, count = (lowest + band) * step, bands.count(band)
        label = f"{start:,} or more" if band == _LENGTH_BANDS else f"{start:,} to {start + step - 1:,}"
        rows.append((f"{label} moves", count, f"{count / len(hands):.0%}"))
    yield from _bars(rows, glyphs)


def _wins(simulation: Simulation, glyphs: Glyphs) -> Iterator[str]:
    winners = [hand.winner for hand in simulation.hands]
    labels: dict[int | None, str] = {seat: _seat(simulation, seat) for seat in range(len(simulation.kinds))}
    labels |= {None: "Nobody"} if None in winners else {}
    wins = {label: winners.count(seat) for seat, label in labels.items()}
    yield from _bars([(label, won, f"{won / len(winners):.0%}") for label, won in wins.items()], glyphs)


def _calls(simulation: Simulation, glyphs: Glyphs) -> Iterator[str]:
    total, calls = simulation.calls.total(), (+simulation.calls).most_common()
    if len(calls) > MOST_CALLS:
        rest = calls[MOST_CALLS - 1 :]
        calls[MOST_CALLS - 1 :] = [(counted(len(rest), "other call"), sum(cards for _, cards in rest))]
    rows = [(call, cards, f"{cards / total:.0%}") for call, cards in calls]
    yield from _bars(rows, glyphs) if rows else ["None."]


def _curves(simulation: Simulation, glyphs: Glyphs) -> Iterator[str]:
    """Chart each learner's penalties by hand, all to one scale. Where hands are many, neighbours share a column."""
    hands = simulation.hands
    each = -(-len(hands) // _CURVE_WIDTH)
    groups = [hands[start : start + each] for start in range(0, len(hands), each)]
    learners = [seat for seat, kind in enumerate(simulation.kinds) if kind in LEARNERS]
    curves = {seat: [_rate(group, seat) for group in groups] for seat in learners}
    top = max((rate for curve in curves.values() for rate in curve), default=0) or 1
    width = min(_CURVE_WIDTH // len(groups), 6)
    for seat, curve in curves.items():
        late = hands[len(hands) * 6 // 10 :]
        lately = (
            f", {_rate(late, seat):.2f} in the last {counted(len(late), 'hand')}" if len(hands) > 1 else ""
        )
        yield f"{_seat(simulation, seat)}: {_rate(hands[:1], seat):.2f} in hand 1{lately}"
        for row in reversed(range(_CURVE_HEIGHT)):
            cells = (_cell(glyphs.upward, rate / top * _CURVE_HEIGHT - row) for rate in curve)
            scale = f"{top:.2f}" if row == _CURVE_HEIGHT - 1 else ("0" if row == 0 else "")
            yield f"{scale:>6}  " + "".join((cell * max(width - 1, 1)).ljust(width) for cell in cells)
        yield " " * 8 + glyphs.rule * (width * len(groups))
    if curves:
        every = -(-(len(str(len(hands))) + 2) // width)
        ticks = (str(place * each + 1).ljust(every * width) for place in range(0, len(groups), every))
        yield "  hand  " + "".join(ticks)


def _rate(hands: Sequence[HandResult], seat: int) -> float:
    return sum(hand.penalties[seat] for hand in hands) / max(sum(hand.moves[seat] for hand in hands), 1)


def _seat(simulation: Simulation, seat: int) -> str:
    return f"{simulation.match.names[seat]} ({simulation.kinds[seat]})"


def _bars(rows: Sequence[tuple[str, int, str]], glyphs: Glyphs) -> Iterator[str]:
    most = max(count for _, count, _ in rows) or 1
    room = max(20, min(max(len(label) for label, _, _ in rows), 42))
    longest = min(_LONGEST_BAR, WIDTH - room - 19)
    for label, count, share in rows:
        bar = "".join(_cell(glyphs.across, count / most * longest - place) for place in range(longest))
        yield f"{_fitted(label, room):<{room}} {count:>8,} {share:>5}  {bar}"


def _cell(shades: str, fullness: float) -> str:
    """Choose the character for a partly full cell. Anything above zero shows."""
    return shades[0 if fullness <= 1e-9 else max(1, round(min(fullness, 1) * (len(shades) - 1)))]


def _fitted(text: str, width: int) -> str:
    text = sanitised(text)
    return text if len(text) <= width else text[: width - 3] + "..."

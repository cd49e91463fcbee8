"""One seat's notebook, as lines to read."""

from collections.abc import Sequence

from mao.core import events as e
from mao.core.cards import shown
from mao.core.text import counted
from mao.evening.host import Host
from mao.evening.notebook.pages import Page, pages
from mao.evening.notebook.sightings import Sighting, Surprise, sightings
from mao.match.narration import quoted, what_was_done
from rules_dsl.errors import listed


class Notebook:
    """One seat's evidence about the rules.

    Made of nothing but public events, this seat's own notes, and the rules that it has written or cracked.
    """

    def __init__(self, host: Host, seat: int) -> None:
        self.host, self.seat = host, seat
        self.owner = host.match.names[seat]
        self.moves = sightings((entry.events, entry.counts) for entry in host.story())

    def add(self, note: str) -> None:
        """Save a note of the player's own."""
        self.host.add_note(self.seat, note)

    def lines(self, wanted: str) -> list[str]:
        """Lay out the notebook, filtered by `wanted`: a card, a rank, a suit or part of a call."""
        notes = [f"  {note}" for note in self.host.notes.get(self.seat, ())]
        lines = ["Your notes", *notes, ""] if notes else []
        lines += [] if wanted else self._rules()
        known = self.host.added.known_to(self.seat)
        calls = self.host.added.calls_heard()
        solved = {call for call, _ in calls} - {call for call, number in calls if number not in known}
        found = pages(self.moves, wanted, solved)
        for page in found:
            lines += [*_page_lines(page, self.host.match.names), ""]
        if not found:
            lines.append("Nothing matches that." if wanted else "Nobody has been penalised yet.")
        return lines

    def _rules(self) -> list[str]:
        """List the added rules by what this seat knows of them, without their text, since others may see the screen."""
        known, by_state = self.host.added.known_to(self.seat), dict[str, list[str]]()
        for file in self.host.added.standing:
            by_state.setdefault(known.get(file.number, "open"), []).append(str(file.number))
        states = [
            f"  {state.capitalize()}: {'rule' if len(numbers) == 1 else 'rules'} {listed(numbers, 'and')}"
            for state, numbers in sorted(by_state.items())
        ]
        return ["Added rules", *states, ""] if states else []


def _page_lines(page: Page, names: Sequence[str]) -> list[str]:
    mark = "!" if page.surprise else "✗"
    lines = [
        f"{' + '.join(page.headings)} ({counted(page.times, 'time')}{', solved' if page.solved else ''})"
    ]
    lines += [f"  {mark} {_move_line(move, names, page)}" for move in page.drew_it]
    return lines + [f"  ✓ {_move_line(move, names, page)}" for move in page.did_not]


def _move_line(move: Sighting, names: Sequence[str], page: Page) -> str:
    """Describe one move in a line of the notebook."""
    action = move.action
    if isinstance(action, e.TimeRanOut):
        what = "the clock ran out"
    elif isinstance(action, e.Played):
        what = f"{names[action.seat]} {shown(action.cards, '+')}"
    elif isinstance(action, e.Said | e.Looked):
        what = names[action.seat] + (" looks" if isinstance(action, e.Looked) else "")
    else:
        what = f"{names[action.seat]} {what_was_done(action, names)}"
    parts = [
        f"{what} on {move.on}" if move.on else f"{what}, in the deal",
        quoted(move.words) if move.words else "",
    ]
    if page.surprise not in (None, Surprise.NO_MATCH) and move.followed:
        seat, expected = move.followed
        parts.append(f"then {names[seat]}" + ("" if seat == expected else f", not {names[expected]}"))
    elif move.after is not None:
        parts.append(f"after {names[move.after]}")
    parts.append(f"{move.left} left" if move.cards else "")
    others = {each.seat for each in move.called(page.headings) if each.seat != move.seat}
    parts += [f"{names[seat]} penalised" for seat in sorted(others)]
    return " · ".join(filter(None, [*parts, f"hand {move.hand}"]))

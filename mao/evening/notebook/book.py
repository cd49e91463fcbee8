"""One seat's notebook, as lines to read."""

from collections.abc import Iterator, Sequence

from mao.core import events as e
from mao.core.calls import CallKind
from mao.core.cards import shown
from mao.core.text import counted
from mao.evening.host import Host
from mao.evening.notebook.pages import Page, cards_meant, pages
from mao.evening.notebook.sightings import CARDS_RECALLED, OWN_NAME, Sighting, Surprise, sightings
from mao.evening.read_back import in_prose
from mao.match.narration import quoted, what_was_done
from rules_dsl.errors import listed

_KEY = "The pile's last cards → the move.  ✗ penalised  ✓ said it  · not needed"


class Notebook:
    """One seat's evidence about the rules.

    Made of nothing but public events, this seat's own notes and experiments, and the rules that it has been shown.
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
        found, notes = pages(self.moves, wanted, self._solved()), self.host.notes.get(self.seat, [])
        lines = [
            *_section("Your notes", notes),
            *([] if wanted else self._rules()),
            *self._experiments(wanted),
        ]
        lines += [_KEY if found else "No move matches that." if wanted else "There is no evidence yet.", ""]
        for page in found:
            lines += _page_lines(page, self.host.match.names)
        # In company, others may see the screen.
        return lines + ([] if wanted or self.host.lone_human is None else self._answers())

    def _solved(self) -> set[str]:
        """Return the calls that only rules known to this seat have made, or whose phrase it has accounted for."""
        known, calls = self.host.added.known_to(self.seat), self.host.added.calls_heard()
        stated = " ".join(self._worked_out).replace("{card}", OWN_NAME)
        explained = {
            each.call
            for move in self.moves
            for each in move.penalties
            if f'"{move.in_general(each.offence.subject)}"' in stated
        }
        still_open = {call for call, number in calls if number not in known}
        return (explained | {call for call, _ in calls}) - still_open

    @property
    def _worked_out(self) -> list[str]:
        return [text for seat, text in self.host.ledger.worked_out if seat == self.seat]

    def _rules(self) -> list[str]:
        """List the added rules by what this seat knows of them."""
        known, by_state = self.host.added.known_to(self.seat), dict[str, list[str]]()
        for file in self.host.added.standing:
            by_state.setdefault(known.get(file.number, "open"), []).append(str(file.number))
        states = [
            f"{state.capitalize()}: {'rule' if len(numbers) == 1 else 'rules'} {listed(numbers, 'and')}"
            for state, numbers in sorted(by_state.items())
        ]
        return _section("Added rules", states)

    def _answers(self) -> list[str]:
        """Tell the rules that this seat has worked out."""
        host = self.host
        cracked = [host.added.played_wordings(rule) for seat, rule in host.ledger.cracks if seat == self.seat]
        # Of a rule that has been mended, the seat has been shown only one wording.
        texts = [wordings[0] for wordings in cracked if len(wordings) == 1] + self._worked_out
        return _section(
            "What you have worked out", [it for text in texts for it in in_prose(host.match.game, text)]
        )

    def _experiments(self, wanted: str) -> Iterator[str]:
        """List this seat's experiments on each rule that is still open to it."""
        known, cards = self.host.added.known_to(self.seat), cards_meant(wanted)
        for each in self.host.ledger.experiments:
            title = f"Your experiments on rule {each.number}"
            is_wanted = cards or wanted.strip().casefold() in " ".join([title, *each.heard]).casefold()
            if each.seat == self.seat and each.number not in known and is_wanted:
                lines = [line for line in each.lines if not cards or any(str(card) in line for card in cards)]
                yield from _section(title, lines)


def _section(title: str, rows: Sequence[str]) -> list[str]:
    return [title, *(f"  {row}" for row in rows), ""] if rows else []


def _page_lines(page: Page, names: Sequence[str]) -> list[str]:
    heading = f"{' + '.join(page.headings)} ({counted(page.times, 'time')}{', solved' * page.solved})"
    marked = {"!" if page.surprise else "✗": page.drew_it, "✓": page.said_it, "·": page.did_not}
    rows = [f"{mark} {_move_line(move, names, page)}" for mark, moves in marked.items() for move in moves]
    return _section(heading, rows)


def _move_line(move: Sighting, names: Sequence[str], page: Page) -> str:
    """Describe one move in a line of the notebook, with its cards in columns."""
    action = move.action
    if isinstance(action, e.TimeRanOut):
        what = "the clock ran out"
    elif isinstance(action, e.Played):
        what = f"{shown(action.cards, '+'):>3}  {move.left} left, {names[action.seat]}"
    elif isinstance(action, e.Said | e.Looked):
        what = names[action.seat] + (" looks" if isinstance(action, e.Looked) else "")
    else:
        what = f"{names[action.seat]} {what_was_done(action, names)}"
    pile = " ".join(f"{card!s:>3}" for card in move.pile) or "the deal"
    parts = [f"{pile:>{4 * CARDS_RECALLED - 1}} → {what}", *_details(move, names, page), f"hand {move.hand}"]
    return ", ".join(parts)


def _details(move: Sighting, names: Sequence[str], page: Page) -> Iterator[str]:
    """Yield what else about a move bears on this page."""
    calls = move.called(page.headings)
    if move.words and not page.surprise:
        yield quoted(move.words)
    if page.surprise is Surprise.CARDS:
        yield from (
            f"{names[each.seat]} +{each.cards}" for each in move.sequels if isinstance(each, e.Received)
        )
    elif page.surprise is Surprise.REMARK:
        yield from (each.text for each in move.sequels if isinstance(each, e.Remark))
    elif page.surprise not in (None, Surprise.NO_MATCH) and move.followed:
        seat, expected = move.followed
        yield f"then {names[seat]}" + ("" if seat == expected else f", not {names[expected]}")
    elif move.after is not None and any(each.offence.kind is CallKind.OUT_OF_TURN for each in calls):
        yield f"after {names[move.after]}"
    yield from (f"{names[seat]} penalised" for seat in sorted({each.seat for each in calls} - {move.seat}))

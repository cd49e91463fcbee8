"""The questions that the referee puts to a table that talks aloud. Their answers are words, as they would be typed.

A question quotes a phrase only where the call for missing it would. Optional words are never asked about.
"""

from collections.abc import Sequence
from dataclasses import replace

from mao.core.speech import words_of
from mao.core.table import Duty
from mao.evening.prompts import Flow, Option, Witness
from mao.referee.advice import words_for
from mao.referee.judging import Judging
from mao.referee.penalties import would_be_told
from mao.referee.talk.duties import wording_of
from rules_dsl.words import SUITS, Type

_MOST_OFFERED = 9


class Witnesses:
    """Asks the table about duties. `about` is the line above each question, and `mover` may not answer by phone."""

    def __init__(self, judging: Judging, heard: Sequence[str], about: str, mover: int | None) -> None:
        self._judging, self._names = judging, judging.table.names
        self._heard, self._about = heard, [about] if about else []
        self._mover = mover

    def about_one(self, duties: Sequence[Duty]) -> Flow[str]:
        """Ask whether one player has met these duties, and return what they said."""
        name = self._names[duties[0].seat]
        # Where any words at all may count, the whole line has to be given.
        is_open = any(not (duty.phrases or duty.naming) for duty in duties)
        quoted = [duty for duty in duties if self.may_quote(duty) and not is_open]
        marks, said = [" "] * len(quoted), []
        for place, duty in enumerate(quoted):
            marks[place] = "▸"
            lines = [f"{mark} {words_for(each)}" for mark, each in zip(marks, quoted, strict=True)]
            was_said = yield from self._yes_or_no(f"Did {name} {_deed(duty)}?", lines if quoted[1:] else [])
            marks[place] = "✓" if was_said else "✗"
            said += [words_for(duty)] if was_said else []
        rest = [duty for duty in duties if duty not in quoted]
        words = (yield from self._what_was_said(name, rest, "else " * bool(said))) if rest else ""
        if said:
            words = ", ".join((yield from self._in_order(name, [*said, *filter(None, words.split(", "))])))
        return words

    def about_several(self, duties: Sequence[Duty]) -> Flow[list[tuple[int, str]]]:
        """Ask about what is owed round the table, and return each seat that spoke with its words, in order."""
        alike: dict[object, list[Duty]] = {}
        for duty in duties:
            is_shared = self.may_quote(duty)
            what = (duty.contest, wording_of(duty._replace(seat=0)))
            alike.setdefault(what if is_shared else duty.seat, []).append(duty)
        lines = []
        for group in alike.values():
            seats = sorted({duty.seat for duty in group})
            if seats[1:]:
                lines += [(seat, words_for(group[0])) for seat in (yield from self._who_did(group[0], seats))]
            elif words := (yield from self.about_one(group)):
                lines.append((seats[0], words))
        return lines

    def may_quote(self, duty: Duty) -> bool:
        """Whether a question may give away what a duty asks for."""
        is_one_phrase = len(duty.phrases) == 1 and not duty.naming
        return is_one_phrase and bool(duty.contest or would_be_told(self._judging, duty))

    def _who_did(self, duty: Duty, seats: list[int]) -> Flow[list[int]]:
        """Ask which of these seats met a duty. Whoever came last in a race counts as not having met it."""
        runners = [
            each for each in self._judging.table.waiting if each.contest and each.contest == duty.contest
        ]
        # Bots wait for this question, so whoever has done it by now has beaten them.
        is_a_race = len(runners) == len(seats)
        if is_a_race and (
            last := (yield from self._who(f"Who was last to {_deed(duty)}?", seats, "Not everyone did"))
        ):
            return [seat for seat in seats if self._names[seat] != last]
        did = seats
        while did and (
            name := (yield from self._who(f"Who {'else ' * (did != seats)}didn't {_deed(duty)}?", did))
        ):
            did = [seat for seat in did if self._names[seat] != name]
        return did

    def _what_was_said(self, name: str, duties: Sequence[Duty], more: str) -> Flow[str]:
        question, offered = f"What {more}did {name} say or do?", tuple(sorted(self._heard[:_MOST_OFFERED]))
        nothing = Option("Nothing", "", key="0")
        if all(duty.naming and would_be_told(self._judging, duty) for duty in duties):
            is_a_suit = any(duty.naming and duty.naming.title == Type.SUIT.value for duty in duties)
            question, offered = f"What did {name} name?", SUITS if is_a_suit else ()
            nothing = replace(nothing, key="n")  # 0 may be what was named.
        options = [Option(phrase, phrase, key=str(place)) for place, phrase in enumerate(offered, 1)]
        return (yield from self._ask(question, [*options, nothing], takes_words=True))

    def _in_order(self, name: str, said: list[str]) -> Flow[list[str]]:
        """Put phrases in the order in which they were said, so far as any rule cares."""
        for clause in self._judging.rules.phrase_order:
            phrase, comes_first, _ = clause.gives
            ordered = [each for each in said if words_of(each) == words_of(phrase)]
            others = [each for each in said if each not in ordered]
            if ordered and others:
                place = "first" if comes_first else "last"
                was_so = yield from self._yes_or_no(f'Did {name} say "{phrase}" {place}?', [])
                said = [*ordered, *others] if was_so == comes_first else [*others, *ordered]
        return said

    def _yes_or_no(self, question: str, lines: Sequence[str]) -> Flow[bool]:
        options = [Option("Yes", "yes", key="y"), Option("No", "", key="n")]
        return bool((yield from self._ask(question, options, lines)))

    def _who(self, question: str, seats: Sequence[int], nobody: str = "Nobody") -> Flow[str]:
        options = [Option(self._names[seat], self._names[seat], key=str(seat + 1)) for seat in seats]
        return (yield from self._ask(question, [*options, Option(nobody, "", key="n")]))

    def _ask(
        self,
        question: str,
        options: list[Option[str]],
        lines: Sequence[str] = (),
        *,
        takes_words: bool = False,
    ) -> Witness:
        seats = [seat for seat in self._judging.table.ring if seat != self._mover]
        options = [replace(each, phone_seats=seats) for each in options]
        return Witness(question, [*self._about, *lines], options, takes_words)


def _deed(duty: Duty) -> str:
    return duty.phrases[0].text if duty.gesture else f'say "{duty.phrases[0].text}"'

"""What a rule calls for, in plain words."""

import re
from collections.abc import Iterable
from itertools import pairwise
from typing import Literal, NamedTuple, assert_never

from mao.core.table import Contest, Duty, Naming, Offence, Table
from mao.core.text import counted
from mao.rulebook import effects as e
from rules_dsl.errors import listed
from rules_dsl.words import TableAction

WIDTH = 74


class Outcome(NamedTuple):
    kind: Literal[
        "nothing", "say", "do", "may", "skip", "reverse", "stride", "again", "next", "draw", "owe", "penalty", "name",
        "action", "hurry", "suit", "acts", "announce", "remember", "banned", "allowed", "counts",
    ]  # fmt: skip
    words: str
    phrase: str = ""
    number: int = 0


NOTHING = Outcome("nothing", "nothing happens")
BANNED = Outcome("banned", "it is not allowed")
ALLOWED = Outcome("allowed", "it is allowed")
_BY_THE_PLAYER = re.compile("^the player (?!on the |opposite |and )")


def outcomes_of(
    effects: Iterable[e.Effect], mover: int, table: Table, *, by_name: bool = False
) -> list[Outcome]:
    """`table` is as the move left it, which says who the next player is."""
    seating = _Seating(table, mover, by_name)
    seats: dict[Outcome, list[int]] = {}
    for effect in effects:
        seat, outcome = _worded(effect, seating)
        if outcome:
            seats.setdefault(outcome, []).extend([] if seat is None else [seat])
    return [
        outcome._replace(words=f"{seating.who(who)} {outcome.words}") if who else outcome
        for outcome, who in seats.items()
    ]


def together(outcomes: Iterable[Outcome]) -> Outcome:
    """Several things at once go by the kind of the first."""
    first, *rest = [*outcomes] or [NOTHING]
    words = first.words
    for last, this in pairwise((first, *rest)):
        if _BY_THE_PLAYER.match(last.words) and _BY_THE_PLAYER.match(this.words):
            words += _BY_THE_PLAYER.sub(", and ", this.words)
        else:
            words += f"; {this.words}"
    return first._replace(words=words)


def fitted(line: str, width: int = WIDTH) -> str:
    return line if len(line) <= width else line[: width - 1].rstrip() + "…"


def duty_outcome(phrases: Iterable[str], *, gesture: bool = False, optional: bool = False) -> Outcome:
    """What follows the player's name."""
    texts = [*phrases]
    shown = " or ".join(f"*{text}*" if gesture else f'"{text}"' for text in texts) or "something"
    verb: Literal["do", "say"] = "do" if gesture else "say"
    words = f"{'may' if optional else 'must'} {verb} {shown}"
    return Outcome("may" if optional else verb, words, texts[0] if texts else "")


def _worded(effect: e.Effect, seating: "_Seating") -> tuple[int | None, Outcome | None]:
    """Whom an effect falls on, if anyone, and what it is; or None, where it comes to nothing."""
    mover = seating.mover
    match effect:
        case Duty(contest=Contest(cards), phrases=[phrase], gesture=gesture):
            doing = f"do *{phrase.text}*" if gesture else f'say "{phrase.text}"'
            words = f"the last to {doing} draws {counted(cards, 'card')}"
            return None, Outcome("do" if gesture else "say", words, phrase.text)
        case Duty(seat, phrases, naming=Naming(title)):
            return seat, Outcome("say", f"must name {title}", phrases[0].text)
        case Duty(seat, phrases, gesture, optional):
            return seat, duty_outcome((each.text for each in phrases), gesture=gesture, optional=optional)
        case Offence(seat=seat, fine=fine):
            cards = fine.cards * (len(fine.calls) or 1)
            return seat, Outcome("penalty", f"takes {counted(cards, 'penalty card')}", number=cards)
        case e.NextUp(seat=int(seat), playing_on=playing_on):
            words = "may play on" if playing_on else "plays again" if seat == mover else "plays next"
            # Whoever plays next is the next player, which would say nothing.
            return None, Outcome("again" if seat == mover else "next", f"{seating.place(seat)} {words}")
        case e.NextUp(skips=0) | e.Deal(cards=0) | e.Debt(cards=0) | e.Miss(turns=0) | e.Announce(""):
            return None, None
        case e.NextUp(skips=skips):
            return None, Outcome("skip", seating.skipped(skips), number=skips)
        case e.Stride(seats):
            return None, Outcome("stride", f"the turn moves {counted(seats, 'seat')} at a time", number=seats)
        case e.Miss(seat, turns):
            words = "misses a turn" if turns == 1 else f"misses {turns} turns"
            return seat, Outcome("action", words, words)
        case e.Reverse(to=int(direction)):
            return None, Outcome("reverse", f"play goes {'clockwise' if direction > 0 else 'anticlockwise'}")
        case e.Reverse():
            return None, Outcome("reverse", "play changes direction")
        case e.Deal(seat, cards):
            return seat, Outcome("draw", f"draws {counted(cards, 'card')}", number=cards)
        case e.Debt(seat, cards, more):
            return seat, Outcome(
                "owe", f"owes {counted(cards, 'more card' if more else 'card')}", number=cards
            )
        case e.Ask(thing):
            return mover, Outcome("name", f"names {thing.value}", thing.value)
        case e.TableActs(table_action):
            words = "a card is turned up" if table_action is TableAction.TURN_UP else table_action.value
            return None, Outcome("action", words, table_action.value)
        case e.PlayerActs(action, seat, other):
            partner = "" if other is None else f" {seating.who([other])}"
            return seat, None if other == seat else Outcome("action", action + partner, action.value)
        case e.Hurry(seat, seconds):
            return seat, Outcome("hurry", f"has {counted(seconds, 'second')}", number=seconds)
        case e.ChangeSuit(suit):
            return None, Outcome("suit", f"the suit becomes {suit}", suit)
        case e.ChangeCard():
            return None, None  # A trial sees it in the card's new face.
        case e.ActsAs(card):
            return None, Outcome("acts", f"it acts as {card}", card.name)
        case e.Announce(text):
            return None, Outcome("announce", f'the referee says "{text}"', text)
        case e.Remember(key):
            return None, Outcome("remember", f"'{key.partition(':')[2].partition('@')[0]}' is noted")
    assert_never(effect)


class _Seating(NamedTuple):
    """How players are spoken of. The table is as the move left it, and play was running clockwise."""

    table: Table
    mover: int
    by_name: bool

    def who(self, seats: list[int]) -> str:
        table, mover = self.table, self.mover
        seats = sorted(set(seats), key=lambda seat: (seat - mover) % len(table.ring))
        if len(seats) == len(table.ring):
            return "everyone"
        if len(seats) == len(table.ring) - 1 > 1 and mover not in seats:
            return f"everyone but {table.names[mover]}" if self.by_name else "everyone else"
        return " and ".join(
            "the next player" if mover != seat == table.turn and not self.by_name else self.place(seat)
            for seat in seats
        )

    def place(self, seat: int) -> str:
        if self.by_name:
            return self.table.names[seat]
        size = len(self.table.ring)
        places = {0: "the player", 1: "the player on the left", size - 1: "the previous player"}
        return places.get((seat - self.mover) % size, "the player opposite")

    def skipped(self, skips: int) -> str:
        table = self.table
        if not self.by_name or skips >= len(table.ring):
            return "the next player is skipped" if skips == 1 else f"{skips} players are skipped"
        seats = [
            table.seat_from(self.mover, (step + 1) * table.direction * table.stride) for step in range(skips)
        ]
        return f"{listed([*map(self.place, seats)], 'and')} {'is' if skips == 1 else 'are'} skipped"

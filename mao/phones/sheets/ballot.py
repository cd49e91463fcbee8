"""A prompt for the whole table. The console may answer it, and so may everybody's phones together."""

from collections.abc import Sequence
from typing import Any

from mao.evening.prompts import Option, Role, Witness
from mao.phones.sheets.layout import Json, Shown, options_of, sheet
from rules_dsl.errors import listed


class Ballot:
    """The phones' votes on one prompt. `number` tells its sheet from every other."""

    def __init__(self, number: int, prompt: Shown) -> None:
        self.number, self.prompt = number, prompt
        self.votes: dict[str, Option[Any]] = {}

    def outcome(self, voters: Sequence[str]) -> Option[Any] | None:
        """Return the option that has won: one that all have chosen, or anyone's veto, motion or word as a witness."""
        if isinstance(self.prompt, Witness):
            return next(iter(self.votes.values()), None)
        chosen = [self.votes.get(name) for name in voters]
        decisive = (each for each in chosen if each and each.role in (Role.VETO, Role.MOTION))
        return next(decisive, chosen[0] if chosen and all(each is chosen[0] for each in chosen) else None)

    def tally(self) -> list[str]:
        """Say who has chosen what."""
        by_label: dict[str, list[str]] = {}
        for name, option in self.votes.items():
            by_label.setdefault(option.phone_label or option.label, []).append(name)
        return [f"✓ {', '.join(names)}: {label}" for label, names in by_label.items()]

    def sheet(self, you: str | None, seat: int | None, voters: Sequence[str], *, all_on_phones: bool) -> Json:
        """Lay the prompt out for one phone, with the votes so far."""
        drawn = sheet(self.number, self.prompt, seat)
        drawn["may_answer"] = you in voters
        for button, option in zip(drawn["options"], options_of(self.prompt, seat).values(), strict=True):
            button["votes"] = [name for name in voters if self.votes.get(name) is option]
            button["chosen"] = you in button["votes"]
        if drawn["busy"]:
            return drawn
        if isinstance(self.prompt, Witness):
            drawn["note"] = "Anyone's answer will do." if drawn["options"] else "The others answer this."
        elif not (drawn["options"] and all_on_phones):
            drawn["note"] = "The console answers this."
        elif you in self.votes and (missing := [name for name in voters if name not in self.votes]):
            drawn["note"] = f"Waiting for {listed(missing, 'and')}."
        elif you in self.votes:
            drawn["note"] = "Everybody must choose the same, or else the console does."
        return drawn

"""A prompt for the whole table. The console may answer it, and so may everybody's phones together."""

from collections.abc import Sequence

from mao.errors import Refused
from mao.evening.prompts import Choose
from mao.phones.sheets.layout import Json, Shown, options_of, sheet
from rules_dsl.errors import listed

# Seats change hands only at the console.
_NOT_ON_PHONES = ("join", "leave", "phones")


class Ballot:
    def __init__(self, number: int, prompt: Shown, *, is_motion: bool = False) -> None:
        self.number, self.prompt = number, prompt
        # Where the table is asked to agree to something, one no is enough.
        self._no = (
            prompt.escape if isinstance(prompt, Choose) and (is_motion or len(prompt.options) == 2) else None
        )
        self.votes: dict[str, int] = {}

    def command(self, option: int) -> str:
        """The name of the command that an option stands for, if any."""
        if not isinstance(self.prompt, Choose):
            return ""
        first = len(self.prompt.options) - len(self.prompt.commands)
        return dict(enumerate(self.prompt.commands, first)).get(option, "").removeprefix("/")

    def vote(self, name: str, option: int) -> None:
        if option >= len(options_of(self.prompt)) or self.command(option) in _NOT_ON_PHONES:
            raise Refused("There is no such answer.")
        self.votes[name] = option

    def outcome(self, voters: Sequence[str]) -> int | None:
        chosen = {self.votes.get(name) for name in voters}
        if self._no and self._no in chosen:
            return self._no
        # A command asks the table for itself, so one player is enough to bring it up.
        if commands := [option for option in chosen if option is not None and self.command(option)]:
            return commands[0]
        return chosen.pop() if len(chosen) == 1 else None

    def tally(self) -> list[str]:
        """Who has chosen what."""
        return [
            f"✓ {', '.join(name for name, vote in self.votes.items() if vote == option)}: {self._label(option)}"
            for option in sorted(set(self.votes.values()))
        ]

    def sheet(self, you: str | None, voters: Sequence[str], *, all_on_phones: bool) -> Json:
        drawn = sheet(self.number, self.prompt)
        drawn["may_answer"] = you in voters
        drawn["options"] = [
            each for each in drawn["options"] if self.command(each["option"]) not in _NOT_ON_PHONES
        ]
        for each in drawn["options"]:
            each["label"] = self._label(each["option"])
            each["look"] = "minor" if self.command(each["option"]) else each["look"]
            each["votes"] = [name for name in voters if self.votes.get(name) == each["option"]]
            each["chosen"] = you in each["votes"]
        if drawn["busy"]:
            return drawn
        if not (drawn["options"] and all_on_phones):
            drawn["note"] = "The console answers this."
        elif you in self.votes and (missing := [name for name in voters if name not in self.votes]):
            drawn["note"] = f"Waiting for {listed(missing, 'and')}."
        elif you in self.votes:
            drawn["note"] = "Everybody must choose the same, or else the console does."
        return drawn

    def _label(self, option: int) -> str:
        """On a phone there are no commands to type, and a player speaks only for themselves."""
        label = options_of(self.prompt)[option].removesuffix(f" (/{self.command(option)})")
        return label.replace("Everyone agrees", "I agree")

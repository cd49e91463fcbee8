"""Answers a flow's prompts with lines of text."""

import signal
import sys
from concurrent.futures import wait
from contextlib import suppress
from typing import Any

from mao.console.capabilities import is_full_screen
from mao.console.plain.hand import PlainHand
from mao.console.plain.streams import Streams
from mao.console.screen import Quit
from mao.core.cards import PACK
from mao.core.move_reader import Typist, read_move
from mao.core.moves import Verb
from mao.core.names import seat_of
from mao.core.speech import words_of
from mao.errors import Refused
from mao.evening import background, prompts
from mao.evening.commands import FRONT_END_COMMANDS, READING_COMMANDS
from mao.evening.host import Host
from mao.evening.live import LiveTable
from mao.evening.prompts import Flow, at_one_keyboard, relayed
from mao.evening.sealing import without_doubts
from rules_dsl import RuleError

_YES, _NO = {"y", "yes", "yeah", "yep"}, {"n", "no", "nope"}
_A_FELT_WAIT = 0.5
_TRY_AGAIN = "Try again, or leave the line empty to add none."


def run(flow: Flow[Any]) -> int:
    """Run a flow to its end, and return the exit status."""
    # Leaving by an exception wipes a private screen on the way out.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        with suppress(Quit):
            _Driver().drive(flow)
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    return 0


class _Driver:
    def __init__(self) -> None:
        self.streams = Streams()
        self.host: Host | None = None

    def drive(self, flow: Flow[Any]) -> Any:
        answer, prompt, flow = None, None, relayed(flow, at_one_keyboard)
        while True:
            handed_over = isinstance(prompt, prompts.HandOverKeyboard)
            try:
                prompt = flow.send(answer)
            except StopIteration as end:
                return end.value
            # Writing a rule starts with no secret on the screen.
            if handed_over and is_full_screen() and not isinstance(prompt, prompts.WriteRule):
                self.streams.say("Press Enter when they have.")
                self.streams.ask()
            answer = self._answer(prompt)

    def _answer(self, prompt: object) -> object:
        streams = self.streams
        match prompt:
            case prompts.NowPlaying(host):
                self.host = host
            case prompts.PlayHand(host):
                self._at_table(host).play()
            case prompts.Phones(host):
                host.with_phones = False
                streams.say(
                    "Phones need the full-screen console, in a terminal and without --plain. Play goes on here."
                )
            case prompts.Choose():
                with streams.in_private(prompt.private):
                    return self._choose(prompt)
            case prompts.Read(title, text, private=True):
                streams.say_in_private("", title, *text)
            case prompts.Read(title, text):
                streams.say("", title, *text)
            case prompts.ShowNotebook(book, typed) if typed.startswith("+") and typed[1:].strip():
                book.add(typed[1:].strip())
                streams.say("Noted.")
            case prompts.ShowNotebook(book, typed):
                streams.say_in_private(*book.lines(typed))
            case prompts.Ask(title, text, _, private):
                with streams.in_private(private):
                    streams.say("", title, *text, "An empty line backs out.")
                    return self._line()
            case prompts.HandOverKeyboard(name, why):
                streams.say("", f"{name} takes the keyboard {why}. Everybody else, look away.")
            case prompts.Busy():
                return self._wait_for(prompt)
            case prompts.WriteRule():
                with streams.in_private():
                    return self._write_rule(prompt)
        return None

    def _at_table(self, host: Host) -> PlainHand:
        return PlainHand(LiveTable(host, timed=False), self.streams, self.drive)

    def _line(self, *, takes_commands: bool = False) -> str:
        """Read an answer. A command is carried out on the spot, unless the prompt `takes_commands` itself."""
        while True:
            line = self.streams.ask()
            command = line if line.startswith("/") else self._without_a_name(line)
            if not command.startswith("/"):
                return line
            name = command[1:].partition(" ")[0].casefold()
            if name in (*FRONT_END_COMMANDS, *READING_COMMANDS) and self.host and self.host.match.hands_dealt:
                self._at_table(self.host).take(line)
            elif takes_commands:
                return command
            else:
                self.streams.say(
                    f"Refused: {command.split()[0]} can't be done here. Answer the question first."
                )

    def _without_a_name(self, line: str) -> str:
        """Drop the `Bo:` or the seat's number that a line starts with, if it starts with a player's."""
        name, colon, rest = line.partition(":") if ":" in line else line.partition(" ")
        names = self.host.match.names if self.host else ()
        return rest.strip() if colon and (name.isdecimal() or seat_of(name, names) is not None) else line

    def _wait_for(self, prompt: prompts.Busy) -> Any:
        """Do slow work, and say so to a person. A pipe isn't told, so its output never depends on timing."""
        job = background.start(prompt.work)
        if is_full_screen() and (prompt.done == 0 or not wait([job], _A_FELT_WAIT).done):
            self.streams.say(prompt.text)
        return job.result()

    def _choose(self, prompt: prompts.Choose) -> int | str:
        streams, count = self.streams, len(prompt.options)
        streams.say("", prompt.title, *prompt.lines)
        if count == 1:
            return 0
        streams.say(*(f"  {number}. {option}" for number, option in enumerate(prompt.options, 1)))
        is_a_script = not sys.stdin.isatty()
        # Where only commands are on offer, a script may go straight on to its next line.
        optional = count == len(prompt.commands) + 1 and is_a_script
        while True:
            if optional and not streams.peek():
                return 0
            line = self._line(takes_commands=bool(prompt.commands))
            # There is no hand to end here, so a script's /end is for the next.
            if line.startswith("/") and not (is_a_script and line.casefold() == "/end"):
                return line
            if (chosen := _option_meant(prompt, line.rpartition(":")[2].strip())) is not None:
                return chosen
            if prompt.escape is not None and not line and (is_a_script or prompt.escape == 0):
                return prompt.escape
            # A script needn't expect the question. What is typed in private must never be read as a move.
            goes_on = is_a_script and not streams.is_private and (prompt.escape == 0 or self._is_a_move(line))
            if prompt.escape is not None and goes_on:
                streams.unread(line)
                return prompt.escape
            streams.say(f"Type a number from 1 to {count}.")

    def _is_a_move(self, line: str) -> bool:
        move = self._without_a_name(line)
        if ":" in line and move != line:
            return True
        with suppress(Refused):
            return (
                read_move(move, Typist(self.host.match.names if self.host else (), PACK)).verb is not Verb.SAY
            )
        return False

    def _write_rule(self, prompt: prompts.WriteRule) -> str | None:
        streams = self.streams
        if prompt.complaint:
            streams.say(prompt.complaint, _TRY_AGAIN)
        else:
            streams.say(
                f"{prompt.name}, type a secret rule on one line. 'suggest' offers three, and an empty line adds none."
            )
        while text := self._line().removeprefix(f"{prompt.name}:").strip():
            if text.casefold() in ("skip", "none", "pass"):
                break
            if self.host and seat_of(text.partition(":")[0], self.host.match.names) is not None:
                streams.say(f"That is somebody else's line, and this is {prompt.name}'s rule.", _TRY_AGAIN)
                continue
            if text.casefold() == "suggest":
                offers = self._wait_for(prompts.Busy("The referee is thinking…", prompt.suggest))
                chosen = self._choose(prompts.Choose("Choose one.", [], [*offers, "None of these"]))
                text = [*offers, ""][int(chosen)]
            try:
                if text and (approved := self._approved(prompt, text)):
                    return approved
            except RuleError as error:
                streams.say(str(error))
            streams.say(_TRY_AGAIN)
        return None

    def _approved(self, prompt: prompts.WriteRule, typed: str) -> str | None:
        """Test a rule and read it back. Output that isn't a terminal can't be wiped, so there it is only tested."""
        from mao.authoring.review import review

        text: str | None = self.drive(without_doubts(prompt.game, typed)) if is_full_screen() else typed
        if not text:
            return None
        draft = review(prompt.game, text, prompt.seats)
        if not draft.fair:
            self.streams.say(f"Turned down. {draft.reason}")
            return None
        read_back = prompts.Choose("The referee reads it back:", draft.lines, ["Seal it", "Change it"])
        return None if is_full_screen() and self._choose(read_back) else text


def _option_meant(prompt: prompts.Choose, typed: str) -> int | None:
    """The option that a line gives by its number or its words, or by starting with a yes or a no."""
    for place, option in enumerate(prompt.options):
        if typed.rstrip(".") == str(place + 1) or (typed and words_of(typed) == words_of(option)):
            return place
    first, *rest = words_of(typed) or ("",)
    # "No hearts on a club" is a rule or a theory, and "yes, but not Bo's" is no answer.
    is_an_answer = set(rest) <= {"please", "thanks", "thank", "you"}
    if prompt.escape and is_an_answer and first in _YES | _NO:
        return 0 if first in _YES else prompt.escape
    return None

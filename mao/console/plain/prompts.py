"""Answers a flow's prompts with lines of text."""

import signal
import sys
from collections.abc import Mapping, Sequence
from concurrent.futures import wait
from contextlib import suppress
from typing import Any, assert_never

from mao.console.capabilities import is_full_screen
from mao.console.plain.building import answer_builder
from mao.console.plain.hand import PlainHand
from mao.console.plain.streams import Streams
from mao.core.cards import PACK
from mao.core.move_reader import MOVES_HELP, Typist, read_move
from mao.core.moves import Verb
from mao.core.names import seat_of
from mao.core.speech import words_of
from mao.errors import Refused
from mao.evening import background, prompts
from mao.evening.commands import command_in
from mao.evening.host import Host
from mao.evening.live import LiveTable
from mao.evening.live.scratch import ScratchTable
from mao.evening.prompts import Flow, Option, Prompt, Quit, Role, Typed, back, resumed, way_out
from mao.saves.preferences import Preferences

_YES, _NO = {"y", "yes", "yeah", "yep"}, {"n", "no", "nope"}
_NO_RULE = ("", "skip", "none", "pass")
_NO_PHONES = "Phones need the full-screen console, in a terminal and without --plain. Play goes on here."
_A_FELT_WAIT = 0.5
_KEYS_HELP = {
    "look": "Show your hand",
    "2 7h  Bo: hello": "Where several people play, start with your number or name",
    "7h ha<Tab>": "Finish a phrase that has been heard, the card's name or a command",
}


def run(flow: Flow[Any], streams: Streams | None = None) -> int:
    """Run a flow to its end, and return the exit status. One that reads lines itself must share its `streams`."""
    # Leaving by an exception wipes a private screen on the way out.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        with suppress(Quit):
            _Driver(streams or Streams()).drive(flow)
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    return 0


class _Driver:
    """Prints each prompt, and reads lines until one answers it."""

    def __init__(self, streams: Streams) -> None:
        self.streams = streams
        self.host: Host | None = None
        self.is_a_script = not sys.stdin.isatty()
        # Who last took the keyboard in private.
        self.writer = ""

    @property
    def names(self) -> Sequence[str]:
        return self.host.match.names if self.host else ()

    def drive(self, flow: Flow[Any]) -> Any:
        answer = None
        while True:
            try:
                prompt = flow.send(answer)
            except StopIteration as end:
                return end.value
            answer = self._answer(prompt)

    def _answer(self, prompt: Prompt) -> object:
        streams = self.streams
        match prompt:
            case prompts.NowPlaying(host):
                self.host = host
            case prompts.PlayHand(host):
                self._at_table(host).play()
            case prompts.TryRule(match):
                streams.say("", "You play every seat, and only your rule is added. /end goes back to it.")
                PlainHand(ScratchTable(match), streams, self.drive).play()
            case prompts.Experiment(bench):
                from mao.console.plain.puzzles import plain_experiments

                return self.drive(plain_experiments(streams, bench))
            case prompts.Phones(host):
                host.with_phones = False
                streams.say(_NO_PHONES)
            case prompts.InPrivate():
                self._in_turn(prompt)
            case prompts.Witness():
                return self._witness(prompt)
            case prompts.Choose():
                return self._choose(prompt)
            case prompts.Pause():
                streams.say("Nothing to pause: time passes only on 'wait'.")
            case prompts.Read(title, text):
                (streams.say_in_private if streams.is_private else streams.say)("", title, *text)
            case prompts.ShowHelp(commands):
                streams.say(*_help(commands))
            case prompts.ChangeDisplay():
                self.drive(_display(streams.preferences))
            case prompts.ShowNotebook(book, typed) if typed.startswith("+") and typed[1:].strip():
                book.add(typed[1:].strip())
                streams.say_in_private("Noted.")
            case prompts.ShowNotebook(book, typed):
                streams.say_in_private(*book.lines(typed))
            case prompts.Ask(title, text):
                streams.say("", title, *text, "An empty line backs out.")
                return self._line()
            case prompts.Busy():
                return self._wait_for(prompt)
            case prompts.TypeRule():
                return self._type_rule(prompt)
            case prompts.Build():
                return answer_builder(prompt, streams, self._line)
            case _:
                assert_never(prompt)
        return None

    def _at_table(self, host: Host) -> PlainHand:
        return PlainHand(LiveTable(host, timed=False), self.streams, self.drive)

    def _in_turn(self, prompt: prompts.InPrivate) -> None:
        """Give each player the keyboard in turn, on a screen that is wiped afterwards."""
        for name, start in prompt.flows.items():
            if not (first := next(flow := start(), None)):
                continue
            if not prompt.alone:
                self.streams.say("", f"{name} takes the keyboard {prompt.why}. Everybody else, look away.")
            starts_blank = isinstance(first, prompts.TypeRule) and not first.shows_secrets
            if not prompt.alone and is_full_screen() and not starts_blank:
                self.streams.say("Press Enter when they have.")
                self.streams.ask()
            self.writer = name
            with self.streams.in_private():
                self.drive(resumed(flow, first))

    def _line(self, *, takes_commands: bool = False) -> str:
        """Read an answer. A command is carried out on the spot, unless the prompt `takes_commands` itself."""
        while True:
            line = self.streams.ask()
            command = line if line.startswith("/") else self._without_a_name(line)
            if not command.startswith("/"):
                return line
            try:
                if command_in(command).changes_nothing and self.host and self.host.match.hands_dealt:
                    self._at_table(self.host).take(line)
                elif takes_commands:
                    return command
                else:
                    raise Refused(f"{command.split()[0]} can't be done here. Answer the question first.")
            except Refused as refusal:
                self.streams.say(f"Refused: {refusal}")

    def _without_a_name(self, line: str) -> str:
        """Drop the `Bo:` or the seat's number that a line starts with, if it starts with a player's."""
        name, colon, rest = line.partition(":" if ":" in line else " ")
        return rest.strip() if colon and (name.isdecimal() or seat_of(name, self.names) is not None) else line

    def _wait_for(self, prompt: prompts.Busy[Any]) -> Any:
        """Do slow work, and say so to a person. A pipe isn't told, so its output never depends on timing."""
        job = background.start(prompt.work)
        if is_full_screen() and (prompt.done == 0 or not wait([job], _A_FELT_WAIT).done):
            self.streams.say(prompt.text)
        return job.result()

    def _choose(self, prompt: prompts.Choose[Any]) -> object:
        streams, options, leave = self.streams, prompt.options, way_out(prompt.options)
        menu = prompt if isinstance(prompt, prompts.Menu) else None
        command = menu.command if menu else None
        streams.say("", prompt.title, *prompt.lines)
        if len(options) == 1:
            return options[0].value
        streams.say(*_numbered(options))
        goes_on = leave is not None and leave.role is Role.ONWARD
        while True:
            if self.is_a_script and menu and menu.optional and not streams.peek():
                return None
            line = self._line(takes_commands=bool(command))
            # There is no hand to end here, so a script's /end is for the next.
            if command and line.startswith("/") and not (self.is_a_script and line.casefold() == "/end"):
                return command(line)
            if chosen := _option_meant(options, line.rpartition(":")[2].strip()):
                return chosen.value
            if leave and not line and (self.is_a_script or goes_on):
                return leave.value
            # A script needn't expect the question. What is typed in private must never be read as a move.
            if leave and self.is_a_script and not streams.is_private and (goes_on or self._is_a_move(line)):
                streams.unread(line)
                return leave.value
            streams.say(f"Type a number from 1 to {len(options)}.")

    def _witness(self, prompt: prompts.Witness) -> str:
        """Read the table's answer. No other line is taken for one, so a script that forgets it goes no further."""
        keys = ", ".join(f"{each.key}: {each.label}" for each in prompt.options)
        how = f"({keys}{'; or type the words' if prompt.takes_words else ''})"
        self.streams.say(*prompt.lines[:1], f"{prompt.title} {how}")
        while True:
            line = self.streams.ask()
            is_a_move = line.startswith("/") or (":" in line and self._without_a_name(line) != line)
            if not is_a_move and (answer := prompt.answer_in(line)) is not None:
                return answer
            self.streams.say(f"Answer that first. {how}")

    def _is_a_move(self, line: str) -> bool:
        move = self._without_a_name(line)
        if ":" in line and move != line:
            return True
        with suppress(Refused):
            return read_move(move, Typist(self.names, PACK)).verb is not Verb.SAY
        return False

    def _type_rule(self, prompt: prompts.TypeRule[Any]) -> Typed[Any]:
        """Read a rule on one line, or another way by its number or its first word."""
        streams, leave = self.streams, way_out(prompt.options)
        assert leave
        streams.say(*([prompt.complaint] if prompt.complaint else ["", prompt.title, *prompt.lines]))
        streams.say("Type it on one line, or choose another way. An empty line takes the last.")
        streams.say(*_numbered(prompt.options))
        while True:
            text = self._line()
            name, colon, rest = text.partition(":")
            if colon and (seat := seat_of(name, self.names)) is not None:
                if self.names[seat] != self.writer:
                    streams.say(f"That is somebody else's line, and this is {self.writer}'s. Try again.")
                    continue
                text = rest.strip()
            by_word = (each for each in prompt.options if words_of(each.label)[:1] == words_of(text))
            way = leave if text.casefold() in _NO_RULE else next(by_word, _option_meant(prompt.options, text))
            return Typed(prompt.start if way else text, way and way.value, by_script=not is_full_screen())


def _numbered(options: Sequence[Option[object]]) -> list[str]:
    return [f"  {number}. {option.label}" for number, option in enumerate(options, 1)]


def _option_meant(options: Sequence[Option[Any]], typed: str) -> Option[Any] | None:
    """Find the option that a line gives by its number or its words, or by being a yes or a no."""
    for number, option in enumerate(options, 1):
        if typed.rstrip(".") == str(number) or (typed and words_of(typed) == words_of(option.label)):
            return option
    first, *rest = words_of(typed) or ("",)
    # "No hearts on a club" is a rule or a theory, and "yes, but not Bo's" is no answer.
    is_an_answer = first in _YES | _NO and set(rest) <= {"please", "thanks", "thank", "you"}
    if is_an_answer and (leave := way_out(options)) and leave is not options[0]:
        return options[0] if first in _YES else leave
    return None


def _help(commands: Mapping[str, str]) -> list[str]:
    notes = {"/notes 7h": "Filter the notebook. '/notes +text' adds a note"}
    entries = {**MOVES_HELP, **_KEYS_HELP, **commands, **notes}
    return [f"{typed:<16} {meaning}" for typed, meaning in entries.items()]


def _display(preferences: Preferences) -> Flow[None]:
    switches = {"words": "Cards in words, as in 'seven of hearts'", "ascii": "ASCII only"}
    options = [
        Option(f"{label}: turn {'off' if getattr(preferences, key) else 'on'}", key)
        for key, label in switches.items()
    ]
    if key := (
        yield from prompts.Choose("Display", ["A change is remembered."], [*options, back("No change")])
    ):
        preferences.choose(key, not getattr(preferences, key))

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
from mao.evening import background, prompts
from mao.evening.live import LiveTable
from mao.evening.prompts import Flow, at_one_keyboard, relayed
from mao.evening.sealing import without_doubts
from rules_dsl import RuleError

_YES, _NO = ("y", "yes"), ("n", "no")
_A_FELT_WAIT = 0.5
_TRY_AGAIN = "Try again, or leave the line empty to add none."


def run(flow: Flow[Any]) -> int:
    """Returns the exit status."""
    # Leaving by an exception wipes a private screen on the way out.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        with suppress(Quit):
            _drive(Streams(), flow)
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    return 0


def _drive(streams: Streams, flow: Flow[Any]) -> Any:
    answer, prompt, flow = None, None, relayed(flow, at_one_keyboard)
    while True:
        handed_over = isinstance(prompt, prompts.HandOverKeyboard)
        try:
            prompt = flow.send(answer)
        except StopIteration as end:
            return end.value
        # Writing a rule starts with no secret on the screen.
        if handed_over and is_full_screen() and not isinstance(prompt, prompts.WriteRule):
            streams.say("Press Enter when they have.")
            streams.ask()
        answer = _answer(streams, prompt)


def _answer(streams: Streams, prompt: object) -> object:
    match prompt:
        case prompts.PlayHand(host):
            PlainHand(LiveTable(host, timed=False), streams, lambda flow: _drive(streams, flow)).play()
        case prompts.Phones(host):
            host.with_phones = False
            streams.say(
                "Phones need the full-screen console, in a terminal and without --plain. Play goes on here."
            )
        case prompts.Choose():
            with streams.in_private(prompt.private):
                return _choose(streams, prompt)
        case prompts.Read(title, text, private):
            with streams.in_private(private):
                streams.say("", title, *text)
                if private and is_full_screen():
                    streams.say("Enter wipes this.")
                    streams.ask()
        case prompts.Ask(title, text, _, private):
            with streams.in_private(private):
                streams.say("", title, *text, "An empty line backs out.")
                return streams.ask()
        case prompts.HandOverKeyboard(name, why):
            streams.say("", f"{name} takes the keyboard {why}. Everybody else, look away.")
        case prompts.Busy():
            return _wait_for(streams, prompt)
        case prompts.WriteRule():
            with streams.in_private():
                return _write_rule(streams, prompt)
    return None


def _wait_for(streams: Streams, prompt: prompts.Busy) -> Any:
    """A person is told of a wait that they would feel. A pipe isn't, so its output never depends on timing."""
    job = background.start(prompt.work)
    if is_full_screen() and (prompt.done == 0 or not wait([job], _A_FELT_WAIT).done):
        streams.say(prompt.text)
    return job.result()


def _choose(streams: Streams, prompt: prompts.Choose) -> int | str:
    """A line that is no answer backs out, where that is allowed, and is then read as whatever comes next."""
    streams.say("", prompt.title, *prompt.lines)
    numbers = [str(number) for number in range(1, len(prompt.options) + 1)]
    if len(numbers) == 1:
        return 0
    streams.say(*(f"  {number}. {option}" for number, option in zip(numbers, prompt.options, strict=True)))
    # Where only commands are on offer, a script may go straight on to its next line.
    optional = len(numbers) == len(prompt.commands) + 1 and not sys.stdin.isatty()
    while True:
        if optional and not streams.peek():
            return 0
        line = streams.ask()
        answer = line if line.startswith("/") else line.rpartition(":")[2].strip()
        typed = answer.casefold()
        if typed.partition(" ")[0] in prompt.commands:
            return answer
        if typed in numbers:
            return numbers.index(typed)
        if typed in map(str.casefold, prompt.options):
            return [option.casefold() for option in prompt.options].index(typed)
        if prompt.escape and typed in (*_YES, *_NO):
            return 0 if typed in _YES else prompt.escape
        if prompt.escape is not None:
            if line:
                streams.unread(line)
            return prompt.escape
        streams.say(f"Type a number from 1 to {len(numbers)}.")


def _write_rule(streams: Streams, prompt: prompts.WriteRule) -> str | None:
    if prompt.complaint:
        streams.say(prompt.complaint, _TRY_AGAIN)
    else:
        streams.say(
            f"{prompt.name}, type a secret rule on one line. 'suggest' offers three, and an empty line adds none."
        )
    while text := streams.ask().removeprefix(f"{prompt.name}:").strip():
        if text.casefold() in ("skip", "none", "pass"):
            break
        if text.casefold() == "suggest":
            offers = _wait_for(streams, prompts.Busy("The referee is thinking…", prompt.suggest))
            chosen = _choose(streams, prompts.Choose("Choose one.", [], [*offers, "None of these"]))
            text = [*offers, ""][int(chosen)]
        try:
            if text and (approved := _approved(streams, prompt, text)):
                return approved
        except RuleError as error:
            streams.say(str(error))
        streams.say(_TRY_AGAIN)
    return None


def _approved(streams: Streams, prompt: prompts.WriteRule, typed: str) -> str | None:
    """Output that isn't a terminal can't be wiped, so there the rule is neither asked about nor read back."""
    from mao.authoring.review import review

    text: str | None = _drive(streams, without_doubts(prompt.game, typed)) if is_full_screen() else typed
    if not text:
        return None
    draft = review(prompt.game, text, prompt.seats)
    if not draft.fair:
        streams.say(f"Turned down. {draft.reason}")
        return None
    read_back = prompts.Choose("The referee reads it back:", draft.lines, ["Seal it", "Change it"])
    return None if is_full_screen() and _choose(streams, read_back) else text

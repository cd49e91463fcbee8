"""Answers a flow's prompts with lines of text."""

import signal
import sys
from contextlib import suppress
from typing import Any

from mao.console.capabilities import is_full_screen
from mao.console.plain.hand import PlainHand
from mao.console.plain.lines import Lines
from mao.console.screen import Quit
from mao.evening import prompts
from mao.evening.prompts import Flow
from rules_dsl import RuleError

_YES, _NO = ("y", "yes"), ("n", "no")


def run(flow: Flow[Any]) -> int:
    """Returns the exit status."""
    # Leaving by an exception wipes a private screen on the way out.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        with suppress(Quit):
            _drive(Lines(), flow)
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    return 0


def _drive(lines: Lines, flow: Flow[Any]) -> Any:
    answer = None
    while True:
        try:
            prompt = flow.send(answer)
        except StopIteration as end:
            return end.value
        answer = _answer(lines, prompt)


def _answer(lines: Lines, prompt: object) -> object:
    match prompt:
        case prompts.PlayHand(host):
            PlainHand(host, lines, lambda flow: _drive(lines, flow)).play()
        case prompts.Choose():
            with lines.in_private(prompt.private):
                return _choose(lines, prompt)
        case prompts.Read(title, text):
            lines.say("", title, *text)
        case prompts.HandOverKeyboard(name, why):
            lines.say("", f"{name} takes the keyboard {why}. Everybody else, look away.")
        case prompts.Busy(_, work):
            return work()
        case prompts.WriteRule():
            with lines.in_private():
                return _write_rule(lines, prompt)
    return None


def _choose(lines: Lines, prompt: prompts.Choose) -> int:
    """A line that is no answer backs out, where that is allowed, and is then read as whatever comes next."""
    lines.say("", prompt.title, *prompt.lines)
    numbers = [str(number) for number in range(1, len(prompt.options) + 1)]
    if len(numbers) == 1:
        return 0
    lines.say(*(f"  {number}. {option}" for number, option in zip(numbers, prompt.options, strict=True)))
    while True:
        line = lines.ask()
        typed = line.rpartition(":")[2].strip().casefold()
        if typed in numbers:
            return numbers.index(typed)
        if typed in map(str.casefold, prompt.options):
            return [option.casefold() for option in prompt.options].index(typed)
        if prompt.escape == 1 and typed in (*_YES, *_NO):
            return int(typed in _NO)
        if prompt.escape is not None:
            if line:
                lines.unread(line)
            return prompt.escape
        lines.say(f"Type a number from 1 to {len(numbers)}.")


def _write_rule(lines: Lines, prompt: prompts.WriteRule) -> str | None:
    from mao.evening.drafts import review

    lines.say(
        f"{prompt.name}, type a secret rule on one line. 'suggest' offers three, and an empty line adds none."
    )
    while text := lines.ask().removeprefix(f"{prompt.name}:").strip():
        if text.casefold() in ("skip", "none", "pass"):
            break
        if text.casefold() == "suggest":
            offers = prompt.suggest()
            chosen = _choose(lines, prompts.Choose("Choose one.", [], [*offers, "None of these"]))
            text = offers[chosen] if chosen < len(offers) else ""
        try:
            draft = review(prompt.rules, text) if text else None
        except RuleError as error:
            lines.say(str(error))
        else:
            if draft and not draft.fair:
                lines.say(f"Turned down. {draft.reason}")
            # Output that isn't a terminal can't be wiped, so there the rule is not read back.
            elif draft and not (is_full_screen() and _choose(lines, _read_back(draft.lines))):
                return text
        lines.say("Try again, or leave the line empty to add none.")
    return None


def _read_back(text: list[str]) -> prompts.Choose:
    return prompts.Choose("The referee reads it back:", text, ["Seal it", "Change it"])

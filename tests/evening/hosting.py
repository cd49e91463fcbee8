"""Runs an evening's flows with no front end."""

from concurrent.futures import wait

from mao import load_game
from mao.evening.commands import run_command
from mao.evening.host import Host
from mao.evening.prompts import Ask, Build, Busy, Choose, InPrivate, Read, Typed, TypeRule, relayed
from mao.saves.folder import find_save
from mao.saves.records import Setup
from tests.driving import right_move

NAMES = ("Ann", "Bo", "Cy")


def hosted(game="mao", rules=(), bots=(), names=NAMES, **settings):
    """In its first hand. The rules are by the first seats, in turn."""
    setup = Setup(load_game(game, {"new_rules": "none"} | settings), names, dict.fromkeys(bots, "regular"), 3)
    host = Host.start(setup, rules, range(len(rules)))
    host.deal()
    return host


def resumed(host):
    host.close()
    return Host.resume(find_save(None))


def play_out(host):
    while not host.match.between_hands:
        seat, line = right_move(host.match)
        host.play(seat, host.match.read(seat, line))


def next_hand(host):
    if not host.match.between_hands:
        host.end_hand()
    host.deal()


def in_turn(flow):
    """The same flow, with private flows run one after another."""

    def flattened(prompt):
        if not isinstance(prompt, InPrivate):
            return (yield prompt)
        for start in prompt.flows.values():
            yield from in_turn(start())

    return relayed(flow, flattened)


def answered(flow, *answers):
    """Each answer is typed, or is the start of an option. Returns all that was shown, up to the next question."""
    flow, answers, shown, reply = in_turn(flow), list(answers), [], None
    while True:
        try:
            prompt, reply = flow.send(reply), None
        except StopIteration:
            break
        if isinstance(prompt, Build):
            wait(prompt.outlook)
            shown += ["".join(piece.text for piece in line) for line in prompt.prose]
            shown += prompt.feedback().lines
        if isinstance(prompt, Choose | Read | Ask | TypeRule | Build):
            shown += [
                prompt.title,
                *prompt.lines,
                *(option.label for option in getattr(prompt, "options", ())),
            ]
            shown += filter(None, [getattr(prompt, "complaint", "")])
        if isinstance(prompt, Busy):
            reply = prompt.work()
        elif isinstance(prompt, Choose | Ask | TypeRule | Build) and not answers:
            break
        elif isinstance(prompt, Ask):
            reply = answers.pop(0)
        elif isinstance(prompt, TypeRule):
            text = answers.pop(0) or prompt.options[-1].label
            way = next((it.value for it in prompt.options if it.label == text), None)
            reply = Typed(prompt.start if way else text, way)
        elif isinstance(prompt, Build):
            text = answers.pop(0)
            reply = Typed(text, next((it.value for it in prompt.options if it.label.startswith(text)), None))
        elif isinstance(prompt, Choose):
            wanted = answers.pop(0)
            reply = next(option.value for option in prompt.options if option.label.startswith(wanted))
    assert not answers
    return "\n".join(shown)


def command(host, words, *answers, seat=None):
    return answered(run_command(host, words, seat), *answers)

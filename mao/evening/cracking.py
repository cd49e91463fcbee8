"""One player's try at cracking an added rule, between hands."""

from mao.errors import Refused
from mao.evening.host import Host
from mao.evening.interval import Interval
from mao.evening.prompts import Choose, Flow, Read


def crack(interval: Interval, seat: int) -> Flow[None]:
    numbers, name = interval.crackable(seat), interval.match.names[seat]
    about = ["You get six situations, and must say what that rule does in each.", "One try between hands."]
    options = [*(_rule_label(interval.host, number) for number in numbers), "Not now"]
    chosen = yield Choose(f"{name}, which rule?", about, options, len(numbers))
    if chosen == len(numbers):
        return
    try:
        quiz = interval.start_quiz(seat, numbers[chosen])
    except Refused as refusal:
        yield Read("No quiz", [str(refusal)])
        return
    answers = []
    for place, question in enumerate(quiz.questions, 1):
        title = f"Rule {quiz.number}, situation {place} of {len(quiz.questions)}"
        answers.append((yield Choose(title, question.text, question.options)))
    if interval.mark(seat, quiz, answers):
        yield Read("Cracked!", [f"All six are right. {name} scores an insight point."])
    else:
        yield Read("Not yet", ["At least one answer was wrong. Watch another hand, and try again."])


def _rule_label(host: Host, number: int) -> str:
    author = host.match.rules.added[number - 1].author
    if author is None or host.match.game.settings.masquerade:
        return f"Rule {number}"
    return f"Rule {number}, which {host.match.names[author]} added"

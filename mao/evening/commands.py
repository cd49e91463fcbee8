"""The commands that are outside the game, and that both kinds of screen answer alike."""

from mao.core.events import Event
from mao.core.text import counted
from mao.evening.host import Host
from mao.evening.prompts import Flow, Read, agree
from mao.evening.standings import goal, score_table
from mao.match.rulesheet import rule_sheet

MOVES = (
    ("7h 10s qd jk", "Play that card. Suits are h d c s, and jk is a joker"),
    ("7h hello there", "Play it and say the rest, or name a suit or a player"),
    ("7h+7s", "Play a group, where that is allowed"),
    ("draw", "Draw a card, or the cards that you owe. Words may follow"),
    ("pass", "End a turn that could go on"),
    ("give 7h", "Choose a card, when cards are handed over"),
    ("hello *wave*", 'Speak, or make a gesture. A leading " forces speech'),
    ("call NAME", "Accuse someone, where the players enforce the rules"),
    ("wait", "Let the clock run out"),
)
COMMANDS = (
    ("/notes", "Your notebook: who was penalised for what"),
    ("/rules /scores", "The rules that may be told, and the scores"),
    ("/undo /end", "If everyone agrees: take a move back, or end the hand"),
    ("/pause /quit", "Every move is saved. 'mao resume' goes on"),
)


def table_command(host: Host, name: str) -> Flow[list[Event]]:
    """Raises `Refused`."""
    if name == "scores":
        yield Read("Scores", [*score_table(host), "", goal(host)])
    elif name == "rules":
        yield Read("The rules that may be told", _rules(host))
    elif name == "undo":
        if (yield from agree("Take back the last move?", "Everyone agrees", "No")):
            return host.undo()
    elif name == "end" and (yield from agree("End this hand with no winner?", "Everyone agrees", "No")):
        return host.end_hand()
    return []


def _rules(host: Host) -> list[str]:
    rules = host.match.rules
    lines = [
        line for title, told in rule_sheet(rules.game) for line in (title, *(f"    {each}" for each in told))
    ]
    if any(file.secret for file in rules.game.files):
        lines += ["", "The game's other rules may not be told."]
    return lines + (["", f"Added in secret: {counted(len(rules.added), 'rule')}."] if rules.added else [])

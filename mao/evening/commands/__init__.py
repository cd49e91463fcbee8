"""The commands that are outside the game, and that every front end answers alike."""

from collections.abc import Callable, Mapping, Sequence

from mao.core.events import Event
from mao.core.text import counted
from mao.errors import Refused
from mao.evening.commands import agreeing, guests, mending, private
from mao.evening.host import Host
from mao.evening.prompts import Ask, Choose, Flow, Phones, Read
from mao.evening.standings import goal, score_table, sheet_lines
from mao.match.rulesheet import demanded_now
from rules_dsl.errors import listed

MOVES = {
    "7h 10s qd jk": "Play that card. Suits are h d c s, and jk is a joker",
    "7h hello there": "Play it and say the rest, or name a suit or a player",
    "draw pass wait": "Draw; end a turn that could go on; let the clock run out",
    "7h+7s  give 7h": "Play a group, where that is allowed; hand a card over",
    "hello *wave*": 'Speak, or make a gesture. A leading " forces speech',
    "call NAME": "Accuse someone, where the players enforce the rules",
}
COMMANDS = {
    "/notes": "Your private notebook",
    "/rules": "The rules that may be told",
    "/scores": "The scores",
    "/table": "The top card and the counts",
    "/mine": "Read your own rules, or mend a typo",
    "/phones": "Hold the cards on phones",
    "/display": "Change the display",
    "/pause": "Stop the clock",
    "/undo": "Take back a move",
    "/forgive": "Take back a penalty",
    "/repeal": "Drop an added rule",
    "/join": "Someone joins",
    "/leave": "Someone leaves",
    "/end": "End the hand",
    "/finish": "Finish the match",
    "/quit": "Save and leave",
}


# Each front end answers these in its own way.
FRONT_END_COMMANDS = ("help", "table", "display", "pause", "quit")
# These change nothing, so they can be given in the middle of anything.
READING_COMMANDS = ("scores", "rules", "notes")


def table_command(host: Host, words: str, seat: int | None = None) -> Flow[list[Event]]:
    """`words` is what follows the slash, and `seat` is whose it is, if that is known. Raises `Refused`."""
    name, _, rest = words.partition(" ")
    told = len(host.match.log)
    flows: dict[str, Callable[[], Flow[None]]] = {
        "scores": lambda: _scores(host),
        "rules": lambda: _rules(host),
        "phones": lambda: _phones(host),
        "undo": lambda: agreeing.undo(host),
        "end": lambda: agreeing.end(host),
        "forgive": lambda: agreeing.forgive(host),
        "finish": lambda: agreeing.finish(host),
        "join": lambda: guests.join(host, rest.strip()),
        "leave": lambda: guests.leave(host, rest.strip(), seat),
        "notes": lambda: private.notes(host, seat, rest.strip()),
        "mine": lambda: mending.mine(host, seat),
        "repeal": lambda: mending.repeal(host, rest.strip()),
    }
    yield from flows[name.lower()]()
    return host.match.log[told:]


def choose_or_command(
    host: Host,
    title: str,
    lines: Sequence[str],
    options: Sequence[str],
    commands: Sequence[str],
    solo: Mapping[int, Callable[[int], Flow[None]]] | None = None,
) -> Flow[int | None]:
    """Offer some commands after the options. Returns the option that was chosen, or None after a command."""
    labels = [f"{COMMANDS[command]} ({command})" for command in commands]
    prompt = Choose(title, lines, [*options, *labels], escape=0, commands=commands, solo=solo or {})
    answer: int | str | None = yield prompt
    if answer is None or (isinstance(answer, int) and answer < len(options)):
        return answer
    line = answer if isinstance(answer, str) else commands[answer - len(options)]
    if line == "/" and not (line := (yield Ask("Type a command", ["  ".join(commands)], line))):
        return None
    name = line.split()[0].lower()
    try:
        if name not in COMMANDS or name[1:] in FRONT_END_COMMANDS:
            raise Refused(f"The commands here are {listed(commands, 'and')}.")
        yield from table_command(host, line[1:], host.lone_human)
    except Refused as refusal:
        yield Read("Not now", [str(refusal)])
    return None


def _phones(host: Host) -> Flow[None]:
    yield Phones(host)


def _scores(host: Host) -> Flow[None]:
    yield Read("Scores", [*score_table(host), "", goal(host)])


def _rules(host: Host) -> Flow[None]:
    rules = host.match.rules
    now = "" if host.match.between_hands else demanded_now(host.match, None)
    lines = [*(["Now", f"    {now}"] if now else []), *sheet_lines(rules.game)]
    if any(file.secret for file in rules.game.files):
        lines += ["", "The game's other rules may not be told."]
    if added := host.standing_rules:
        lines += ["", f"Added in secret: {counted(len(added), 'rule')}. /mine shows you your own."]
    yield Read("The rules that may be told" if rules.secret else "The rules", lines)

"""The commands that put an added rule right: its author mends a typo, or the table drops it."""

import re
from functools import partial

from rapidfuzz.distance import OSA

from mao.core.text import excerpt
from mao.errors import Refused
from mao.evening.commands.command import Request
from mao.evening.commands.reading import read_in_private
from mao.evening.host import Host
from mao.evening.prompts import Ask, Busy, Choose, Flow, Option, Read, Role, everyone_agrees, veto
from mao.evening.read_back import explained
from mao.games import RuleFile
from mao.match import changes
from mao.rulebook import Rulebook
from rules_dsl import RuleError

_QUOTED = re.compile(r'"([^"]*)"')
# Anything more would be a second rule for one win.
_SLIPS_IN_ANY_PHRASE, _LETTERS_FOR_EACH_SLIP = 2, 4


def mine(request: Request) -> Flow[None]:
    """Show a player the rules that they added, in private, and let them mend a typo in a phrase."""
    if not request.host.added.standing:
        raise Refused("Nobody has a rule of their own yet.")
    yield from read_in_private(request, "own rules", partial(_own_rules, request.host))


def has_rules(host: Host, seat: int | None) -> bool:
    """Whether this seat has added a rule that still stands; or with no seat, whether any person may have."""
    authors = [file.author for file in host.added.standing]
    if seat is None and host.match.game.settings.masquerade:
        return bool(authors)  # Whether an author is a person is a secret too.
    return any(author in authors for author in (host.humans if seat is None else [seat]))


def can_repeal(host: Host, _seat: int | None) -> bool:
    return bool(host.added.standing)


def _own_rules(host: Host, seat: int) -> Flow[None]:
    title = f"{host.match.names[seat]}'s rules"
    while True:
        own = [file for file in host.added.standing if file.author == seat]
        lines = yield from Busy("Finding examples…", partial(_read_back, host, own))
        yield from Read(title, lines or ["You have none."])
        phrases = [(file, phrase) for file in own for phrase in dict.fromkeys(_QUOTED.findall(file.text))]
        options = [Option(f'Mend "{phrase}"', (file, phrase)) for file, phrase in phrases]
        none = Option("No, they are right", None, Role.ONWARD)
        question = Choose("Is there a typo in a phrase?", [], [none, *options])
        if not (options and (typo := (yield from question))):
            return
        yield from _mend(host, *typo)


def _read_back(host: Host, files: list[RuleFile]) -> list[str]:
    game, seats = host.match.game, len(host.match.standing.seats)
    return [
        line for file in files for line in (f"Rule {file.number}", *explained(game, file.text, seats), "")
    ]


def _mend(host: Host, file: RuleFile, phrase: str) -> Flow[None]:
    from mao.authoring.fairness import playtest

    title, typed, about = f'Mend "{phrase}"', phrase, "Type it as it should be. It counts from the next deal."
    match = host.match
    others = Rulebook(match.game, [each for each in match.rules.added if each is not file])
    # Measured from the phrase as it was sealed, or mend after mend could make a new one.
    sealed = _QUOTED.findall(host.added.first_wording(file))[_QUOTED.findall(file.text).index(phrase)]
    slips = max(_SLIPS_IN_ANY_PHRASE, len(sealed) // _LETTERS_FOR_EACH_SLIP)
    while (typed := (yield from Ask(title, [about], typed)).strip('"“” ')) not in ("", phrase):
        if OSA.distance(sealed.casefold(), typed.casefold()) > slips or '"' in typed:
            about = f'That is a new phrase. A typo is up to {slips} letters from "{sealed}"; /repeal drops a rule.'
            continue
        try:
            text = match.game.plain_text(file.text.replace(f'"{phrase}"', f'"{typed}"'))
        except RuleError as error:
            about = error.problem
            continue
        test = partial(playtest, others, text, len(match.standing.seats))
        verdict = yield from Busy("Bots are play-testing it…", test)
        if verdict.fair:
            host.added.reword(file, text)
            return
        about = f"Turned down. {verdict.reason}"


def repeal(request: Request) -> Flow[None]:
    """Drop an added rule, at once or from the next deal, if the table agrees."""
    host, _, typed = request
    labels = {file.number: label for file, label in zip(host.added.standing, _labels(host), strict=True)}
    if not labels:
        raise Refused("There is no added rule to drop.")
    number = next((it for it in labels if typed.split()[-1:] in ([f"{it}"], [f"#{it}"])), None)
    if typed and not number:
        raise Refused(f"'{excerpt(typed)}' is not the number of an added rule. /repeal alone lists them.")
    ways = [everyone_agrees("from the next deal", "from the next deal"), veto()]
    if not host.match.between_hands:
        ways.append(everyone_agrees("at once", "at once"))
    title = f"Drop {labels[number] if number else 'an added rule'}?"
    if not (when := (yield from Choose(title, ["It stays a secret until the reveal."], ways))):
        return
    # Which calls come from added rules is itself a clue, so the list waits until the table has agreed.
    if number := number or (yield from _pick_a_rule(host, labels)):
        if when == "at once":
            changes.drop_at_once(host.match, number)
            host.ledger.dropped.append(number)
        host.added.reword(host.match.rules.added[number - 1], "")
        host.announce(f"The table repeals rule {number}, {when}.", "/repeal" if when == "at once" else "")


def _pick_a_rule(host: Host, labels: dict[int, str]) -> Flow[int | None]:
    """Ask for one of these rules. Each is listed once, with the calls that it has made."""
    options = []
    for number, label in labels.items():
        calls = ", ".join(f'"{call}"' for call in host.added.calls_of(number)[-2:])
        options.append(Option(f"{label[0].upper()}{label[1:]}{calls and ': '}{calls}", number))
    return (yield from Choose("Which rule?", [], [*options, veto("None after all")]))


def _labels(host: Host) -> list[str]:
    """Describe each standing rule by what everybody knows of it."""
    match, labels = host.match, []
    in_force = [entry.rules for entry in host.story() if entry.dealt]
    for file in host.added.standing:
        hand = 1 + sum(count < file.number for count in in_force)
        if match.game.settings.masquerade:
            labels.append(f"rule {file.number}")
        elif file.author is None:
            labels.append(f"rule {file.number}, in force from hand {hand}")
        else:
            labels.append(f"rule {file.number}, which {match.names[file.author]} added for hand {hand}")
    return labels

"""The commands that put an added rule right: its author mends a typo, or the table drops it."""

import re
from functools import partial

from rapidfuzz.distance import OSA

from mao.core.text import excerpt
from mao.errors import Refused
from mao.evening.commands.command import Request
from mao.evening.commands.reading import read_in_private
from mao.evening.host import Host
from mao.evening.prompts import Ask, Busy, Choose, Flow, Option, Read, Role, agree, veto
from mao.games import RuleFile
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
        lines = [
            line
            for file in own
            for line in (f"Rule {file.number}", *(f"    {each}" for each in file.text.splitlines()))
        ]
        yield from Read(title, lines or ["You have none."])
        phrases = [(file, phrase) for file in own for phrase in dict.fromkeys(_QUOTED.findall(file.text))]
        options = [Option(f'Mend "{phrase}"', (file, phrase)) for file, phrase in phrases]
        none = Option("No, they are right", None, Role.ONWARD)
        if not (
            options and (typo := (yield from Choose("Is there a typo in a phrase?", [], [none, *options])))
        ):
            return
        yield from _mend(host, *typo)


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
        verdict = yield from Busy(
            "Bots are play-testing it…", partial(playtest, others, text, len(match.standing.seats))
        )
        if verdict.fair:
            host.added.reword(file, text)
            return
        about = f"Turned down. {verdict.reason}"


def repeal(request: Request) -> Flow[None]:
    """Drop an added rule from the next deal, if the table agrees."""
    host, _, typed = request
    labels = {file.number: label for file, label in zip(host.added.standing, _labels(host), strict=True)}
    if not labels:
        raise Refused("There is no added rule to drop.")
    about = ["It goes from the next deal, and stays a secret until the reveal."]
    if typed:
        number = next((each for each in labels if typed.casefold().split()[-1] in (f"{each}", f"#{each}")), 0)
        if not number:
            raise Refused(f"'{excerpt(typed)}' is not the number of an added rule. /repeal alone lists them.")
        if (yield from agree(f"Drop {labels[number]}?", about)):
            _drop(host, number, f"rule {number}")
        return
    # Which calls come from added rules is itself a clue, so the list waits until the table has agreed.
    if not (yield from agree("Drop an added rule?", about)):
        return
    # A masquerade's calls carry their rules' numbers, and are often worded alike.
    heard = [] if host.match.game.settings.masquerade else host.added.calls_heard()
    calls = {call: number for call, number in heard if number in labels}
    # Each value is a rule's number, and how the table is told of it.
    options = [
        Option(f'The rule behind "{call}"', (it, f'the rule behind "{call}"')) for call, it in calls.items()
    ]
    options += [Option(label[0].upper() + label[1:], (it, f"rule {it}")) for it, label in labels.items()]
    if chosen := (yield from Choose("Which rule?", [], [*options, veto("None after all")])):
        _drop(host, *chosen)


def _drop(host: Host, number: int, label: str) -> None:
    host.added.reword(host.match.rules.added[number - 1], "")
    host.announce(f"The table repeals {label}, from the next deal.")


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

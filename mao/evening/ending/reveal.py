"""When a match is over and the table agrees: what the seed picked, and each added rule with its story."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from mao.core.text import counted
from mao.errors import MaoError
from mao.evening.host import Host
from mao.evening.prompts import Busy, Choose, Flow, Option, Read, Role, confirm
from mao.evening.read_back import explained, sentences
from mao.evening.standings import sheet_lines
from mao.games import RuleFile, shelf
from rules_dsl import read_back
from rules_dsl import tree as t
from rules_dsl.errors import listed


def offer_the_reveal(host: Host) -> Flow[None]:
    match = host.match
    warning = ["Only if everyone agrees: a rule that has been told can't be worked out."]
    has_secrets = bool(match.rules.added or match.game.lots)
    if told := has_secrets and (yield from _wants_to_see("Reveal the rules?", warning)):
        host.ledger.revealed = len(match.rules.added)
        host.keep()
        rules = yield from Busy("Unsealing the rules…", partial(reveal, host))
        yield from Read("The rules", [line for rule in rules for line in (*rule, "")])
    if host.added.standing:
        yield from _offer_to_keep(host)
    if any(file.secret for file in match.game.files) and not match.game.lots and (told or not has_secrets):
        question = f"Reveal {match.game.title}'s own rules?"
        warning.append("That spoils the game for good.")
        if (yield from _wants_to_see(question, warning)):
            yield from Read(f"The rules of {match.game.title}", sheet_lines(match.game, spoil=True))


def _wants_to_see(question: str, warning: list[str]) -> Flow[bool]:
    """Ask whether to reveal something. It starts on the second answer, so that one Enter too many spoils nothing."""
    options = [Option("Reveal", True), Option("Keep them secret", False, Role.BACK)]
    return (yield from Choose(question, warning, options, start=False))


def _offer_to_keep(host: Host) -> Flow[None]:
    if (yield from confirm("Keep these rules for next time?", "Keep them on the shelf", "No")):
        summary = f"{counted(len(host.added.standing), 'rule')}, from {listed(host.match.names, 'and')}"
        try:
            path = shelf.keep_rules(f"# {summary}\n\n{as_one_file(host)}")
        except MaoError as error:
            yield from Read("Not saved", [str(error), "'mao replay --spoil' can still show them."])
        else:
            again = f"Play them again from the form, or with: mao play --rules {path.stem}"
            yield from Read("Saved", [f"They are in {path}", "", again])


def reveal(host: Host) -> list[list[str]]:
    """Return the lines that tell each rule that the seed picked, and each that was added. It is slow."""
    town = [
        [rule.name or "A house rule", *(f"    {line}" for line in sentences(rule))]
        for rule in host.match.game.drawn_rules()
    ]
    return [*town, *(_revealed(host, file) for file in host.match.rules.added)]


def as_one_file(host: Host) -> str:
    """Join the added rules into one file. Each had its own names, so those that two use are made to differ."""
    match, taken, parts = host.match, set[str](), []
    for file in host.added.standing:
        rules = match.game.rules_of(file)
        names = [each.name for each in t.definitions(rules)]
        clashes = {name: f"{name}_{file.number}" for name in names if name in taken}
        rules = t.mapped(rules, partial(_renamed, clashes))
        taken.update(names)
        titled = [replace(rules[0], name=rules[0].name or f"Rule {file.number}"), *rules[1:]]
        parts.append(f"# {_title(host, file)}\n{read_back(titled)}\n")
    return "\n".join(parts)


def _renamed(names: Mapping[str, str], node: t.Node) -> t.Node:
    if isinstance(node, t.Declare | t.Memory | t.State | t.During | t.Title | t.Titled):
        return replace(node, name=names.get(node.name, node.name))
    return t.Kind(tuple(names.get(it, it) for it in node.traits)) if isinstance(node, t.Kind) else node


def _title(host: Host, file: RuleFile) -> str:
    return f"Rule {file.number}" + ("" if file.author is None else f", by {host.match.names[file.author]}")


def _revealed(host: Host, file: RuleFile) -> list[str]:
    match, names = host.match, host.match.names
    caught = [
        f"{names[seat]} {counted(times, 'time')}"
        for (rule, seat), times in match.caught.most_common()
        if rule == file.number
    ]
    crackers = [names[seat] for seat, rule in host.ledger.cracks if rule == file.number]
    story = [
        f"It caught {listed(caught, 'and') or 'nobody'}.",
        f"Cracked by {listed(crackers, 'and') or 'nobody'}.",
    ]
    if host.ledger.votes and file.author is not None:
        right = [
            names[seat] for seat, vote in host.ledger.votes.items() if vote.get(file.number) == file.author
        ]
        story.append(f"Unmasked by {listed(right, 'and') or 'nobody'}.")
    if not file.text:
        hand, _, text = [each for each in host.ledger.earlier_texts if each[1] == file.number][-1]
        file = file._replace(text=text)
        story.append(f"Repealed after hand {hand}.")
    told = explained(match.game, file.text, len(match.standing.seats))
    return [_title(host, file), *told, f"  {' '.join(story)}"]

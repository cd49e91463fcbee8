"""When a match is over and the table agrees: each added rule, and its story."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from mao.core.text import counted
from mao.errors import MaoError
from mao.evening.host import Host
from mao.games import RuleFile
from rules_dsl import read_back
from rules_dsl import tree as t
from rules_dsl.errors import listed


class Revealed(NamedTuple):
    title: str
    text: list[str]
    story: list[str]


def reveal(host: Host) -> list[Revealed]:
    return [_revealed(host, file) for file in host.match.rules.added]


def keep_rules(host: Host, folder: Path = Path()) -> Path:
    """Write the added rules to a new file that `--rules` takes."""
    text = as_one_file(host)
    for number in count(1):
        path = folder / f"rules-{date.today()}{f'-{number}' if number > 1 else ''}.mao"
        try:
            with path.open("x", encoding="utf-8") as file:
                file.write(text)
        except FileExistsError:
            continue
        except OSError as error:
            raise MaoError(f"Can't write {path}: {error.strerror}.") from None
        break
    return path


def as_one_file(host: Host) -> str:
    """Each rule had its own memory, so names that two of them use are made to differ."""
    match, taken, parts = host.match, set[str](), []
    for file in match.rules.added:
        rules = match.game.rules_of(file)
        names = [each.name for each in t.declarations(rules)]
        rules = _renamed(rules, {name: f"{name}_{file.number}" for name in names if name in taken})
        taken.update(names)
        titled = [replace(rules[0], name=rules[0].name or f"Rule {file.number}"), *rules[1:]]
        parts.append(f"# {_title(host, file)}\n{read_back(titled)}\n")
    return "\n".join(parts)


def _renamed(node: Any, names: Mapping[str, str]) -> Any:
    if isinstance(node, t.Declare | t.Memory):
        node = replace(node, name=names.get(node.name, node.name))
    if isinstance(node, t.Kind):
        return t.Kind(tuple(names.get(trait, trait) for trait in node.traits))
    if isinstance(node, t.Node):
        return replace(node, **{field: _renamed(value, names) for field, value in vars(node).items()})
    return tuple(_renamed(each, names) for each in node) if type(node) is tuple else node


def _title(host: Host, file: RuleFile) -> str:
    return f"Rule {file.number}, by {'none of the players' if file.author is None else host.match.names[file.author]}"


def _revealed(host: Host, file: RuleFile) -> Revealed:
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
    return Revealed(_title(host, file), read_back(match.game.rules_of(file)).splitlines(), story)

"""The `mao matches` and `mao replay` commands."""

from collections.abc import Iterator
from contextlib import closing
from typing import TYPE_CHECKING

import click

from mao.cli import completion
from mao.console.capabilities import is_full_screen
from mao.core.text import sanitised
from mao.errors import MaoError

if TYPE_CHECKING:
    from mao.evening.host import Host


@click.command(epilog="Example: mao matches")
def matches() -> None:
    """List the saved matches, the latest first."""
    from mao.evening.summary import summary
    from mao.saves.folder import saved_matches

    for line in [summary(path) for path in saved_matches()] or ["There is no saved match yet."]:
        click.echo(sanitised(line))


@click.command(epilog="Example: mao replay 2026-03-14-1 --scene 42 --spoil > dispute.yaml")
@click.argument("name", metavar="[MATCH]", required=False, shell_complete=completion.matches)
@click.option("--spoil", is_flag=True, help="Show the hands and the added rules, once the match is over.")
@click.option(
    "--scene",
    type=int,
    metavar="MOVE",
    help="Print a hand as a scene, up to the move with this number in the replay.",
)
def replay(name: str | None, spoil: bool, scene: int | None) -> None:
    """Step through a saved match, as the table saw it."""
    from mao.evening.export import as_scene
    from mao.evening.host import Host
    from mao.saves.folder import find_save

    with closing(Host.resume(find_save(name), to_play=False)) as host:
        host.story()
    if scene is not None:
        if not spoil:
            raise MaoError("A scene holds every hand and every added rule. Add --spoil if the table agrees.")
        click.echo(as_scene(host, scene), nl=False)
        return
    if spoil and not host.is_decided:
        raise MaoError("This match is not over, so its secrets are kept.")
    stepping = is_full_screen()
    if stepping:
        click.secho("Space shows the next move, Enter shows the rest, and q leaves.", dim=True)
    for lines in _replay_steps(host, spoil):
        click.echo("\n".join(map(sanitised, lines)))
        key = click.getchar() if stepping else " "
        if key.lower() == "q":
            return
        stepping = stepping and key not in "\r\n"


def _replay_steps(host: "Host", spoil: bool) -> Iterator[list[str]]:
    """Yield the lines of a replay, one deal or move at a time, and then the scores."""
    from mao.core.cards import shown
    from mao.core.events import Dealt
    from mao.evening.ending.reveal import reveal
    from mao.evening.standings import final_table, score_table
    from mao.match.narration import narrate

    names, number = host.match.names, 0
    for entry in (each for each in host.story() if each.events):
        first, *rest = [narrate(event, names, host.match.game.title) for event in entry.events]
        number += bool(entry.line)
        if isinstance(dealt := entry.events[0], Dealt):
            hands = entry.dealt
            rest[:0] = [f"{names[seat]} holds {shown(sorted(hands[seat]))}." for seat in dealt.seats if spoil]
            yield ["", first, *(f"       {line}" for line in rest)]
        else:
            yield [f"{number if entry.line else '':>5}  {first}", *(f"       {line}" for line in rest)]
    if host.is_decided:
        verdict, table = final_table(host)
        yield ["", verdict, *table]
    else:
        yield ["", *score_table(host)]
    for rule in reveal(host) if spoil else ():
        yield ["", *rule]

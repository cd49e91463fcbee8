"""The `mao simulate` command."""

import json
import random
import sys
from typing import TYPE_CHECKING

import click

from mao.cli.options import game_option, rules_option, seed_option, set_option
from mao.cli.standard_streams import reporting_progress

if TYPE_CHECKING:
    from mao.simulate import Simulation


@click.command(epilog="Example: mao simulate --rules my.mao --seats master,regular,regular --hands 10")
@game_option
@rules_option
@set_option
@click.option(
    "--seats",
    default="master,master,master,master",
    metavar="KIND,...",
    help="A bot for each seat: novice, regular, master, random, or a named bot. Four masters by default.",
)
@click.option(
    "--hands", default=100, show_default=True, type=click.IntRange(min=1), metavar="N", help="Hands to play."
)
@seed_option
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object instead of the report.")
def simulate(
    game: str,
    rules: tuple[str, ...],
    settings: dict[str, str],
    seats: str,
    hands: int,
    seed: int | None,
    as_json: bool,
) -> None:
    """Have bots play many hands, and report.

    The report quotes the referee's calls, so it can spoil a secret rule.
    """
    from mao.games import load_game
    from mao.games.library import read_rules
    from mao.simulate.playing import NO_NEW_RULES, Simulation

    loaded = load_game(game, NO_NEW_RULES | settings)
    with reporting_progress():
        texts = [text for name in rules for text in read_rules(name, loaded)]
    seed = random.randrange(1_000_000) if seed is None else seed
    simulation = Simulation(loaded, seats.split(","), texts, seed=seed)
    hidden = not sys.stderr.isatty()
    steps = max(hands // 200, 1)
    with click.progressbar(
        range(hands), label="Playing", file=sys.stderr, hidden=hidden, update_min_steps=steps
    ) as bar:
        for _ in bar:
            simulation.play_a_hand()
    if as_json:
        click.echo(json.dumps(simulation.as_data()))
    else:
        _report(simulation)


def _report(simulation: "Simulation") -> None:
    from mao.simulate import report

    ink = report.BLOCKS if (sys.stdout.encoding or "").lower().startswith("utf") else report.ASCII
    title, pace = report.summary(simulation)
    click.secho(title, bold=True)
    click.echo(pace)
    for section in report.sections(simulation, ink):
        rule = ink.rule * (report.WIDTH - len(section.title) - 1)
        click.echo(f"\n{click.style(section.title, bold=True)} {click.style(rule, dim=True)}")
        for line in section.lines:
            click.echo(f"  {line}".rstrip())

"""`mao check`."""

import textwrap
from typing import TYPE_CHECKING

import click

from mao.cli import completion
from mao.cli.options import game_option
from mao.cli.standard_streams import complain, reporting_progress

if TYPE_CHECKING:
    from mao.games import Game

_PICTURE_WIDTH = 80


@click.command(epilog="Example: mao check my-rule.mao --game mau-mau")
@click.argument("files", metavar="FILE...", nargs=-1, required=True, shell_complete=completion.library_rules)
@game_option
@click.option(
    "--players",
    type=click.IntRange(2, 8),
    default=4,
    show_default=True,
    metavar="N",
    help="The size of the table.",
)
@click.option(
    "--same-as",
    metavar="RULE",
    shell_complete=completion.library_rules,
    help="Compare instead. Exits 0 if they play alike, or 1 with a counter-example.",
)
def check(files: tuple[str, ...], game: str, players: int, same_as: str | None) -> None:
    """Read rule files back and play-test them. Exits 1 unless all are accepted.

    A FILE may also be a name from the library. Each is tried by itself, on top of the game.
    With --same-as, either rule may also be written out, in quotes.
    """
    from mao.games import load_game

    loaded = load_game(game)
    accepted = [
        _check_file(name, loaded, players) if same_as is None else _is_same(name, same_as, loaded)
        for name in files
    ]
    if len(files) > 1 and same_as is None:
        click.echo(f"{sum(accepted)} of {len(files)} files are accepted.")
    if not all(accepted):
        raise SystemExit(1)


def _is_same(theory: str, rule: str, game: "Game") -> bool:
    from mao.console.panes.text import picture
    from mao.core.text import sanitised
    from mao.trials.describe import pile_of
    from mao.trials.sameness import compare, counter_example

    comparison = compare(game, _rule_text(theory, game), _rule_text(rule, game))
    if comparison.same:
        click.secho("The same: the referee can't tell them apart.", fg="green")
    else:
        click.secho("Not the same.", fg="red")
        if comparison.example:
            for row in picture(pile_of(comparison.example), _PICTURE_WIDTH):
                click.echo(f"  {''.join(text for _, text in row)}".rstrip())
        click.echo("\n".join(map(sanitised, counter_example(comparison))))
    return comparison.same


def _rule_text(name: str, game: "Game") -> str:
    """Return the text of the named rule file, or the words themselves if they name none."""
    from mao.errors import MaoError
    from mao.games import RuleFile
    from mao.games.library import locate
    from mao.games.text_files import read_text

    try:
        path = locate(name)
    except MaoError:
        if len(name.split()) < 2 or name.endswith(".mao"):
            raise
        return name
    if not game.rules_of(file := RuleFile(name, read_text(path))):
        raise MaoError(f"{name} holds no rule.")
    return file.text


def _check_file(name: str, game: "Game", players: int) -> bool:
    from mao.authoring.fairness.files import to_blame, verdict_on
    from mao.core.text import sanitised
    from mao.errors import MaoError
    from mao.games.game import MOST_ADDED_RULES
    from mao.games.library import read_rules
    from mao.rulebook import Rulebook
    from rules_dsl import RuleError

    click.secho(sanitised(name), bold=True)
    try:
        with reporting_progress():
            texts = read_rules(name, game)
        if not texts:
            raise MaoError(f'{name} holds no rule. Try: when a 5 is played: the player must say "Moo"')
        if len(texts) > MOST_ADDED_RULES:
            raise MaoError(f"{name} holds too many rules. The limit is {MOST_ADDED_RULES}.")
    except (MaoError, RuleError) as error:
        complain(error)
        click.secho("  Not accepted.\n", fg="red")
        return False
    for text in texts:
        _show(game, text, players, with_its_frequency=len(texts) > 1)
    verdict = verdict_on(Rulebook(game), texts, players)
    if not verdict.fair:
        click.secho(f"  Not accepted. {verdict.reason}", fg="red")
        if verdict.offer:
            click.echo(f"  It is fair instead of matching:\n{textwrap.indent(verdict.offer, '    ')}")
        elif len(texts) > 1:
            culprit = game.plain_text(texts[to_blame(Rulebook(game), texts, players)])
            click.echo(f"  The trouble starts with:\n{textwrap.indent(culprit, '    ')}")
    else:
        click.secho(f"  Accepted. {verdict.frequency if len(texts) == 1 else ''}".rstrip(), fg="green")
        if verdict.warning:
            click.secho(f"  Warning: {verdict.warning}", fg="yellow")
    click.echo()
    return verdict.fair


def _show(game: "Game", text: str, players: int, *, with_its_frequency: bool) -> None:
    from mao.authoring.examples import examples, introduction
    from mao.authoring.fairness import in_the_open

    click.echo(textwrap.indent(game.plain_text(text), "  "))
    click.echo(f"    {introduction(players)}")
    click.echo(
        textwrap.indent("\n".join(each.describe() for each in examples(game, text, players)), "    · ")
    )
    if with_its_frequency:
        alone = in_the_open(game, text, players)
        click.echo(f"    {alone.frequency} {alone.warning}".rstrip() + "\n")

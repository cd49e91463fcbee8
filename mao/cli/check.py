"""`mao check`."""

import textwrap
from typing import TYPE_CHECKING

import click

from mao.cli import completion
from mao.cli.main import complain, game_option, main

if TYPE_CHECKING:
    from mao.games import Game
    from mao.rulebook import Rulebook


@main.command(epilog="Example: mao check my-rule.mao --game mau-mau")
@click.argument("files", metavar="FILE...", nargs=-1, required=True, shell_complete=completion.library_rules)
@game_option
def check(files: tuple[str, ...], game: str) -> None:
    """Read rule files back and play-test them. Exits 1 unless all are accepted.

    A FILE may also be a name from the library. Each is tried by itself, on top of the game.
    """
    from mao.games import load_game

    loaded = load_game(game)
    accepted = [_check_file(name, loaded) for name in files]
    if len(files) > 1:
        click.echo(f"{sum(accepted)} of {len(files)} files are accepted.")
    if not all(accepted):
        raise SystemExit(1)


def _check_file(name: str, game: "Game") -> bool:
    from mao.core.text import harmless
    from mao.errors import MaoError
    from mao.games.game import MOST_ADDED_RULES
    from mao.games.library import read_rules
    from mao.rulebook import Rulebook
    from rules_dsl import RuleError

    click.secho(harmless(name), bold=True)
    try:
        texts = read_rules(name, game)
        if not texts:
            raise MaoError(f'{name} holds no rule. Try: when a 5 is played: the player must say "Moo"')
        if len(texts) > MOST_ADDED_RULES:
            raise MaoError(f"{name} holds too many rules. The limit is {MOST_ADDED_RULES}.")
    except (MaoError, RuleError) as error:
        complain(error)
        click.secho("  Not accepted.\n", fg="red")
        return False
    rules = Rulebook(game)
    for text in texts:
        if _check_rule(rules, text):
            rules = rules.with_rule(text)
    return len(rules.added) == len(texts)


def _check_rule(rules: "Rulebook", text: str) -> bool:
    from mao.authoring.examples import examples
    from mao.authoring.fairness import playtest

    game = rules.game
    click.echo(textwrap.indent(game.plain_text(text), "  "))
    click.echo(textwrap.indent("\n".join(examples(game, text)), "    · "))
    verdict = playtest(rules, text)
    if verdict.fair:
        click.secho(f"  Accepted. {verdict.frequency}", fg="green")
    else:
        click.secho(f"  Not accepted. {verdict.reason}", fg="red")
    if verdict.fair and verdict.warning:
        click.secho(f"  Warning: {verdict.warning}", fg="yellow")
    click.echo()
    return verdict.fair

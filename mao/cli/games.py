"""The `mao games` command."""

import textwrap

import click

from mao.cli import completion
from mao.cli.options import set_option


@click.command(epilog="Example: mao games mau-mau --set nine=reverse")
@click.argument("game", metavar="[G]", required=False, shell_complete=completion.games)
@set_option
@click.option("--library", is_flag=True, help="List the rules that --rules takes by name.")
@click.option("--spoil", is_flag=True, help="Show secret rules too.")
def games(game: str | None, settings: dict[str, str], library: bool, spoil: bool) -> None:
    """List the games, or one game's settings and open rules."""
    if library:
        _list_library(spoil)
    elif game:
        _describe(game, settings, spoil)
    else:
        _list_games()


def _list_games() -> None:
    from mao.games import built_in_games, shelf
    from mao.games.library import library_names
    from mao.games.loading import GameSpec

    for name in built_in_games():
        _row(name, GameSpec.read(name).layers[-1].about, 16)
    for flag, suffix in (("--game", shelf.GAME), ("--rules", shelf.RULES)):
        if names := shelf.kept(suffix):
            click.echo(f"\nOn your shelf, for {flag}:\n  " + "\n  ".join(names))
    click.echo("\n'mao games NAME' shows a game's settings and open rules.")
    click.echo(f"'mao games --library' lists {len(library_names())} more rules to add with --rules.")


def _list_library(spoil: bool) -> None:
    from mao.evening.read_back import in_prose
    from mao.games import load_game
    from mao.games.library import catalogue, locate
    from mao.games.text_files import read_text

    game = load_game("mao")
    for name, title, summary in catalogue():
        if spoil:
            click.secho(f"{title} ({name}): {summary}", bold=True)
            click.echo(textwrap.indent("\n".join(in_prose(game, read_text(locate(name)))), "  "), nl=False)
            click.echo("\n")
        else:
            click.echo(title)
    if not spoil:
        click.echo('\nPlay one without knowing it: mao play --rules "TITLE". Add --spoil here to read them.')


def _describe(name: str, given: dict[str, str], spoil: bool) -> None:
    """Print a game's settings and its open rules."""
    from mao.games.loading import GameSpec
    from mao.match.rulesheet import rule_sheet

    spec = GameSpec.read(name)
    game = spec.game(given)
    click.secho(game.title, bold=True)
    click.echo(spec.layers[-1].about)
    click.secho("\nSettings (change one with --set KEY=VALUE)", bold=True)
    for knob in spec.knobs(game.choices):
        _row(f"  {knob.key}: {knob.value}", f"{knob.about} ({', '.join(knob.values)})", 34)
    for title, lines in rule_sheet(game, spoil=spoil):
        click.secho(f"\n{title}", bold=True)
        click.echo(textwrap.indent("\n".join(lines), "  "))
    if game.lots:
        click.echo("\nEach match's seed picks some of the rules, and only its reveal tells them.")
    if not spoil and any(file.secret for file in game.files):
        click.echo("\nThe other rules are secret. --spoil shows them.")


def _row(head: str, text: str, width: int) -> None:
    click.echo(
        textwrap.fill(text, 80, initial_indent=f"{head} ".ljust(width), subsequent_indent=" " * width) or head
    )

"""The command group, the options that commands share, and how errors leave the program."""

import gc
from contextlib import suppress
from typing import Any

import click

from mao.cli import completion, standard_streams
from mao.errors import MaoError
from secret_rules import DEFAULT_GAME

FAILURE, USAGE_ERROR = 1, 2


class _Commands(click.Group):
    def main(self, *arguments: Any, **options: Any) -> Any:
        collect_rarely()
        standard_streams.prepare()
        try:
            return super().main(*arguments, **options)
        except OSError as error:
            with suppress(OSError):
                complain(MaoError(f"Can't use {error.filename or 'the input or output'}: {error.strerror}."))
            standard_streams.abandon_output()
            raise SystemExit(FAILURE) from None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Exception as error:
            from rules_dsl import RuleError

            if not isinstance(error, MaoError | RuleError):
                raise
            complain(error)
            ctx.exit(USAGE_ERROR)


def collect_rarely() -> None:
    """Mao makes many objects and few cycles. The collector would only slow its start and stall its bots."""
    gc.set_threshold(10_000, 4, 100)


def complain(error: Exception) -> None:
    from mao.core.text import harmless

    click.echo("\n".join(map(harmless, str(error).split("\n"))), err=True)


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog="Example: mao play Ann Bo --bots 1",
)
@click.version_option(package_name="mao", message="mao %(version)s")
@click.pass_context
def main(context: click.Context) -> None:
    """A referee for Mao, the card game whose rules may not be told.

    With no command, it opens the start screen.
    """
    if context.invoked_subcommand is None:
        from mao.cli.play import start_screen

        start_screen(context)


def _as_settings(_context: click.Context, _option: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    if any("=" not in pair for pair in pairs):
        raise click.BadParameter("Give it as KEY=VALUE, as in --set clock=10.")
    return dict(pair.split("=", 1) for pair in pairs)


game_option = click.option(
    "--game",
    default=DEFAULT_GAME,
    show_default=True,
    metavar="G",
    shell_complete=completion.games,
    help="A built-in game, or a YAML file.",
)
rules_option = click.option(
    "--rules",
    multiple=True,
    metavar="FILE",
    shell_complete=completion.library_rules,
    help="Secret rules: a file, or a name from the library.",
)
set_option = click.option(
    "--set",
    "settings",
    multiple=True,
    metavar="KEY=VALUE",
    callback=_as_settings,
    shell_complete=completion.settings,
    help="Change a setting.",
)
seed_option = click.option(
    "--seed", type=click.IntRange(-(10**18), 10**18), metavar="N", help="The same seed gives the same deals."
)

"""The command group, and how errors leave the program."""

import gc
from contextlib import suppress
from typing import Any

import click

from mao.cli import check, games, play, puzzle, saves, scenes, simulate, standard_streams
from mao.cli.options import display_options
from mao.errors import MaoError

FAILURE, USAGE_ERROR = 1, 2


class _Commands(click.Group):
    """The command group, which turns expected errors into a message and an exit status."""

    def main(self, *arguments: Any, **options: Any) -> Any:
        collect_rarely()
        standard_streams.prepare()
        try:
            return super().main(*arguments, **options)
        except OSError as error:
            with suppress(OSError):
                standard_streams.complain(
                    f"Can't use {error.filename or 'the input or output'}: {error.strerror}."
                )
            standard_streams.abandon_output()
            raise SystemExit(FAILURE) from None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Exception as error:
            from rules_dsl import RuleError

            if not isinstance(error, MaoError | RuleError):
                raise
            standard_streams.complain(error)
            ctx.exit(USAGE_ERROR)


def collect_rarely() -> None:
    """Make garbage collection rare. Mao makes few cycles, so it would only slow the start and stall the bots."""
    gc.set_threshold(10_000, 4, 100)


@click.group(
    cls=_Commands,
    commands=[
        *(play.play, play.resume, play.write, puzzle.puzzle, games.games, play.dealer, check.check),
        *(saves.matches, saves.replay, scenes.referee, scenes.test, simulate.simulate),
    ],
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog="Example: mao play Ann Bo --bots 1",
)
@click.version_option(package_name="mao", message="mao %(version)s")
@display_options
@click.pass_context
def main(context: click.Context) -> None:
    """A referee for Mao, the card game whose rules may not be told.

    With no command, it opens the start screen.
    """
    if context.invoked_subcommand is None:
        play.start_screen(context)

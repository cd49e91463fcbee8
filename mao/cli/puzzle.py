"""The `mao puzzle` command."""

from datetime import date, datetime
from typing import TYPE_CHECKING

import click

from mao.cli import completion
from mao.cli.options import display_options, plain_option
from mao.cli.standard_streams import reporting_progress
from mao.console.capabilities import is_full_screen

if TYPE_CHECKING:
    from mao.puzzles.puzzle import Puzzle


@click.command(epilog="Example: mao puzzle 1")
@click.argument("words", metavar="[N | CODE]", nargs=-1)
@click.option("--daily", is_flag=True, help="Today's puzzle, which is the same for everyone.")
@click.option(
    "--date", "day", type=click.DateTime(["%Y-%m-%d"]), metavar="Y-M-D", help="Another day's puzzle."
)
@click.option(
    "--rule",
    metavar="FILE",
    shell_complete=completion.library_rules,
    help="Play a rule file without seeing it.",
)
@click.option("--share", is_flag=True, help="Print a code that a friend can paste to play the puzzle.")
@click.option("--record", is_flag=True, help="List the ladder, with your stars, streak, cracks and wins.")
@plain_option
@display_options
def puzzle(
    words: tuple[str, ...],
    daily: bool,
    day: datetime | None,
    rule: str | None,
    share: bool,
    record: bool,
    plain: bool,
) -> None:
    """Find a hidden rule by experiment, alone.

    N is a puzzle on the ladder, and CODE is one that a friend has shared. 'mao puzzle tour' teaches
    the way of it.
    """
    from mao.core.text import sanitised
    from mao.puzzles.record import Record
    from mao.puzzles.sharing import code_for

    with reporting_progress():
        chosen = _chosen_puzzle(" ".join(words), day.date() if day else date.today() if daily else None, rule)
    if share:
        if not chosen:
            raise click.UsageError("Say what to share, as in: mao puzzle --rule my-rule.mao --share")
        click.echo(code_for(chosen))
        click.echo("A friend can play it by typing 'mao puzzle' and then that code.", err=True)
    elif record:
        click.echo("\n".join(map(sanitised, Record().ladder_lines())))
    elif plain or not is_full_screen():
        from mao.console.plain import run
        from mao.console.plain.puzzles import plain_puzzles
        from mao.console.plain.streams import Streams

        streams = Streams()
        raise SystemExit(run(plain_puzzles(streams, chosen), streams))
    else:
        _run_full_screen(chosen)


def _chosen_puzzle(words: str, day: date | None, rule: str | None) -> "Puzzle | None":
    """Return the puzzle that the arguments name, or None if they name none."""
    from mao.puzzles.daily import daily
    from mao.puzzles.lookup import puzzle_called
    from mao.puzzles.sharing import from_code, from_file, is_a_code

    if bool(words) + bool(day) + (rule is not None) > 1:
        raise click.UsageError("Choose one puzzle: a number, a code, --daily or --rule.")
    if rule is not None:
        return from_code(rule) if is_a_code(rule) else from_file(rule)
    return daily(day) if day else puzzle_called(words) if words else None


def _run_full_screen(chosen: "Puzzle | None") -> None:
    """Play puzzles full screen, print any line to share, and exit."""
    from mao.console import terminal
    from mao.console.puzzles import puzzles
    from mao.core.text import sanitised
    from mao.saves.preferences import Preferences

    to_share: list[str] = []
    status = terminal.run(puzzles(chosen, to_share.append), Preferences.load())
    # The console's screen is gone by now, and a line here is easy to copy.
    for line in to_share[-1:]:
        click.echo(sanitised(line))
    raise SystemExit(status)

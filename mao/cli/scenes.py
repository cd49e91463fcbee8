"""`mao referee` and `mao test`."""

import json
from pathlib import Path

import click

_files = click.argument("files", metavar="SCENE...", nargs=-1, required=True, type=click.Path(path_type=Path))


@click.command(epilog="Example: mao referee dispute.yaml")
@_files
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object a move.")
def referee(files: tuple[Path, ...], as_json: bool) -> None:
    """Narrate scenes, ignoring their checks."""
    from mao.evening.commands import command_in
    from mao.match.narration import narrate
    from mao.scenes import read_scenes, run_scene

    for scene in [scene for path in files for scene in read_scenes(path)]:
        match = scene.match
        if not as_json:
            click.secho(scene.title, bold=True)
        for outcome in run_scene(scene, command_in):
            if as_json:
                click.echo(json.dumps(outcome.state))
            elif outcome.refusal:
                click.echo(f"  Line {outcome.step.line.line} is refused: {outcome.refusal}")
            for event in () if as_json else outcome.events:
                click.echo(f"  {narrate(event, match.names, match.game.title)}")


@click.command(epilog="Example: mao test my-rule.yaml")
@_files
def test(files: tuple[Path, ...]) -> None:
    """Check scenes. Exits 1 if a verdict differs."""
    from mao.core.text import sanitised
    from mao.evening.commands import command_in
    from mao.scenes import mismatches, read_scenes, run_scene

    scenes = [scene for path in files for scene in read_scenes(path)]
    held = 0
    for scene in scenes:
        wrong = [
            (outcome.step.line, each)
            for outcome in run_scene(scene, command_in)
            for each in mismatches(outcome)
        ]
        held += not wrong
        click.secho(f"{'FAIL' if wrong else 'ok  '} {scene.title}", fg="red" if wrong else None)
        for line, mismatch in wrong:
            click.echo(sanitised(f"     {line.source}, line {line.line}: {line.text()}"))
            click.echo(f"       expected: {mismatch.expected}\n       actual:   {mismatch.actual}")
    click.echo(f"{held} of {len(scenes)} scenes hold.")
    if held < len(scenes):
        raise SystemExit(1)

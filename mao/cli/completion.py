"""Shell completion for the names of games, rules, saved matches and settings."""

from collections.abc import Iterable

import click
from click.shell_completion import BashComplete, CompletionItem, add_completion_class

from secret_rules import DEFAULT_GAME


@add_completion_class
class _Bash(BashComplete):
    """Bash completion that copes with KEY=VALUE, which Bash splits in three, replacing only the last part."""

    def complete(self) -> str:
        words, typed = self.get_completion_args()
        if typed == "=":
            words, typed = [*words, "="], ""
        if words[-1:] != ["="] or len(words) < 2:
            return super().complete()
        items = self.get_completions(words[:-2], f"{words[-2]}={typed}")
        return "\n".join(f"{item.type},{item.value.rpartition('=')[2]}" for item in items)


def games(_context: click.Context, _parameter: click.Parameter, typed: str) -> list[CompletionItem]:
    """Complete the name of a built-in or kept game, or else a file's."""
    from mao.games import built_in_games, shelf

    return _names_or_files([*built_in_games(), *shelf.kept(shelf.GAME)], typed)


def library_rules(_context: click.Context, _parameter: click.Parameter, typed: str) -> list[CompletionItem]:
    """Complete the name of a library or kept rule, or else a file's."""
    from mao.games import shelf
    from mao.games.library import library_names

    return _names_or_files([*library_names(), *shelf.kept(shelf.RULES)], typed)


def matches(_context: click.Context, _parameter: click.Parameter, typed: str) -> list[CompletionItem]:
    """Complete the name of a saved match, or else a file's."""
    from mao.saves.folder import saved_matches

    return _names_or_files((path.stem for path in saved_matches()), typed)


def settings(context: click.Context, _parameter: click.Parameter, typed: str) -> list[CompletionItem]:
    """Complete a setting's key for the game that the line names; and once only one key fits, its values."""
    from mao.errors import MaoError
    from mao.games.loading import GameSpec

    # `mao games` takes its game as an argument, and on an unfinished line click leaves those unread.
    named = next(iter(context.args), None) if context.command.name == "games" else None
    try:
        spec = GameSpec.read(named or context.params.get("game") or DEFAULT_GAME)
        knobs = [knob for knob in spec.knobs(spec.choices({})) if f"{knob.key}=".startswith(_key_part(typed))]
    except MaoError:
        return []
    if len(knobs) != 1:
        return [CompletionItem(f"{knob.key}=", help=knob.about) for knob in knobs]
    pairs = (f"{knobs[0].key}={value}" for value in knobs[0].values)
    return [CompletionItem(pair) for pair in pairs if pair.startswith(typed)]


def _key_part(typed: str) -> str:
    key, equals, _ = typed.partition("=")
    return key + equals


def _names_or_files(names: Iterable[str], typed: str) -> list[CompletionItem]:
    return [CompletionItem(name) for name in names if name.startswith(typed)] or [
        CompletionItem(typed, type="file")
    ]

"""Where each choice on the start screen leads."""

from collections.abc import Callable

from mao.console.editor import write_file
from mao.console.start.setup import SetupScreen
from mao.console.start.tour import tour
from mao.errors import MaoError
from mao.evening.host import Host
from mao.evening.programme import evening
from mao.evening.prompts import Choose, Flow, Read
from mao.evening.summary import summary
from mao.games import load_game
from mao.saves.folder import saved_matches
from mao.saves.preferences import Preferences
from rules_dsl import RuleError

_MOST_LISTED = 9


def follow(choice: str, preferences: Preferences, playing: Callable[[Host], object]) -> Flow[None]:
    host = None
    try:
        if choice == "new":
            host = yield from _new_match(preferences)
        elif choice == "own":
            from mao.evening.dealer import our_own_mao  # it brings the inventor, which is slow to load

            if kept := (yield from our_own_mao()):
                preferences.game = kept
                host = yield from _new_match(preferences)
        elif choice == "resume":
            host = yield from _resume()
        elif choice == "tour":
            yield from tour(preferences)
        elif choice == "puzzles":
            from mao.console.puzzles import puzzles

            yield from puzzles()
        else:
            yield from write_file(None, "", load_game())
    except (MaoError, RuleError) as error:
        yield Read("That didn't work", str(error).splitlines())
    if host:
        yield from evening(host, playing)


def _new_match(preferences: Preferences) -> Flow[Host | None]:
    chosen = yield SetupScreen(preferences)
    if not chosen:
        return None
    host = Host.start(*chosen)
    host.with_phones = preferences.phones
    return host


def _resume() -> Flow[Host | None]:
    paths = saved_matches()[:_MOST_LISTED]
    chosen = yield Choose("Which match?", [], [summary(path) for path in paths], len(paths))
    return Host.resume(paths[chosen]) if chosen < len(paths) else None

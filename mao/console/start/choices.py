"""Where each choice on the start screen leads."""

from collections.abc import Callable
from functools import partial

from mao.console.screen import ScreenFlow
from mao.console.start.setup import SetupScreen
from mao.console.start.tour import tour
from mao.console.start.ways import Way, ask_the_way
from mao.errors import MaoError
from mao.evening.host import Host
from mao.evening.programme import evening
from mao.evening.prompts import Choose, Flow, InPrivate, Option, Read, back
from mao.evening.standings import sheet_lines
from mao.evening.summary import summary
from mao.evening.writing.rule_file import write_file
from mao.games import load_game
from mao.saves.folder import saved_matches
from mao.saves.preferences import Preferences
from rules_dsl import RuleError

_MOST_LISTED = 9


def follow(choice: str, preferences: Preferences, playing: Callable[[Host], object]) -> ScreenFlow[None]:
    """Carry out a choice from the start screen. `playing` is called with the host of any match that opens."""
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
        yield from Read("That didn't work", str(error).splitlines())
    if host:
        yield from evening(host, playing)


def _new_match(preferences: Preferences) -> ScreenFlow[Host | None]:
    """Ask how the match will be played and by whom, and start it."""
    while way := (yield from ask_the_way(preferences.way)):
        form = SetupScreen(preferences, way)
        if chosen := (yield form):
            host = Host.start(*chosen)
            host.with_phones = way is Way.PHONES
            if form.has_briefing:
                yield from InPrivate("to read the rules", {"The host": partial(_briefing, host)})
            return host
    return None


def _briefing(host: Host) -> Flow[None]:
    yield from Read("The rules, for the host alone", sheet_lines(host.match.game, spoil=True))


def _resume() -> ScreenFlow[Host | None]:
    paths = saved_matches()[:_MOST_LISTED]
    chosen = yield from Choose("Which match?", [], [*(Option(summary(path), path) for path in paths), back()])
    return Host.resume(chosen) if chosen else None

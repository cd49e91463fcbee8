"""The order of an evening: rules, a hand and its result, until the votes, the reveal, and perhaps a rematch."""

from collections.abc import Callable
from functools import partial

from mao.core.events import HandOver
from mao.evening.commands import COMMANDS, GO_ON, Audience, menu
from mao.evening.company import words_between_hands
from mao.evening.cracking import ways_to_work_rules_out
from mao.evening.ending.again import what_next
from mao.evening.ending.highlights import highlights
from mao.evening.ending.reveal import offer_the_reveal
from mao.evening.host import Host
from mao.evening.interval import Interval
from mao.evening.masquerade import unmasking
from mao.evening.masquerade.scoring import SCORING_LINES
from mao.evening.prompts import (
    Busy,
    Celebrate,
    Flow,
    NowPlaying,
    Option,
    Phones,
    PlayHand,
    Read,
    Role,
    in_private,
)
from mao.evening.record import note_win
from mao.evening.sealing import add_a_rule
from mao.evening.standings import explained, final_table, goal, in_the_lead, score_table
from mao.match.narration import narrate

_NEWS_SHOWN = 3
_LAST_CHANCE = "That was the last hand. Crack what you can, since going on ends the match."
_BETWEEN_HANDS = [command for command in COMMANDS if command.between_hands]


def evening(
    host: Host, playing: Callable[[Host], object] = id, way_out: str = "Go to the start screen"
) -> Flow[None]:
    """Run a match from wherever it stands, and any rematches. `playing` is told of each match's host."""
    playing(host)
    yield from NowPlaying(host)
    if host.with_phones:
        yield from Phones(host)
    elif host.resumed:
        yield from _welcome_back(host)
    while True:
        yield from _play_hands(host)
        yield from unmasking.votes(host)
        note_win(host)
        all_level = len(in_the_lead(host)) == len(host.match.standing.seats) > 1
        result, table = final_table(host)
        yield from (Read if all_level else Celebrate)(result, [*table, "", *highlights(host)])
        yield from offer_the_reveal(host)
        following = yield from what_next(host, way_out)
        if following is not host:
            with_phones = host.with_phones
            host.close()
            if following is None:
                yield from NowPlaying(None)
                return
            playing(host := following)
            yield from NowPlaying(host)
            if with_phones:
                yield from Phones(host)


def _welcome_back(host: Host) -> Flow[None]:
    """Ask who is here after a resume, unless the score screen is about to."""
    match = host.match
    while match.hands_dealt and not host.is_over and (host.ledger.due is not None or not match.between_hands):
        title = f"{match.game.title}, hand {match.hands_dealt}. Are the same people here?"
        commands = [command for command in _BETWEEN_HANDS if command.audience is Audience.KEYBOARD]
        play_on = Option("Play on", None, Role.ONWARD)
        if (yield from menu(host, title, score_table(host), [play_on], commands)):
            return


def _play_hands(host: Host) -> Flow[None]:
    match, interval = host.match, Interval(host)
    while True:
        # A hand starts again if a guest is dealt in.
        while not match.between_hands:
            yield from PlayHand(host)
        broken_off = host.ledger.finishing and match.current.table.winner is None
        if match.hands_dealt and host.ledger.due is None and not host.ledger.votes and not broken_off:
            if match.game.settings.masquerade:
                yield from unmasking.talk(host)
            yield from _result(interval)
        if not match.between_hands:
            continue  # The winning move has been taken back.
        if host.is_over:
            return
        yield from _new_rules(interval)
        host.deal()


def _result(interval: Interval) -> Flow[None]:
    """Show the scores after a hand, with all that may be done before the next."""
    host, match = interval.host, interval.match
    if host.bots and match.rules.added:
        interval.mark_bots((yield from Busy("Counting up…", interval.bots_tries)))
    was_over, words = host.is_over, words_between_hands(host)
    while match.between_hands and host.is_over == was_over:
        end = max(place for place, event in enumerate(match.log) if isinstance(event, HandOver))
        title, *news = [narrate(event, match.names) for event in match.log[end:]]
        news = [*words, *news]
        lines = [
            *score_table(host),
            "",
            *news[-_NEWS_SHOWN:],
            *explained(host),
            *([goal(host)] if not was_over else [_LAST_CHANCE] if match.game.settings.insight else []),
        ]
        options = [GO_ON, *ways_to_work_rules_out(interval)]
        if (yield from menu(host, title, lines, options, None if was_over else _BETWEEN_HANDS)):
            return


def _new_rules(interval: Interval) -> Flow[None]:
    match = interval.match
    if match.game.settings.masquerade and not match.hands_dealt:
        too_few = ["", "With only two players, nobody can hide. It is best with three or more."]
        yield from Read("The masquerade", [*SCORING_LINES, *(too_few if len(match.names) < 3 else [])])
    while True:
        yield from _invented_rules(interval)
        if not (authors := interval.next_authors()):
            return
        yield from in_private(interval.host, "to add a secret rule", authors, partial(add_a_rule, interval))


def _invented_rules(interval: Interval) -> Flow[None]:
    authors = interval.inventions_due()
    for place, author in enumerate(authors):
        if len(authors) == 1:
            wait = Busy("A secret rule is being thought up…", interval.invention)
        else:
            wait = Busy("Secret rules are being thought up…", interval.invention, place / len(authors))
        interval.seal(author, (yield from wait))

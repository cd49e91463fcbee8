"""The commands that take something back, change a setting or stop early. No vote is held unless it can be acted on."""

from collections.abc import Callable
from typing import Literal

from mao.core.settings import SETTINGS, as_text, read_setting
from mao.core.text import counted, excerpt
from mao.errors import MaoError, Refused
from mao.evening.commands.command import Request
from mao.evening.host import LAST_HAND, Host
from mao.evening.prompts import Choose, Flow, Option, agree, back, everyone_agrees, veto
from mao.match import changes
from mao.referee.pardons import forgivable
from rules_dsl.errors import listed

# The settings that may change in mid-match, since no verdict depends on them.
_CHANGEABLE = ("clock", "hands", "speech")


def undo(request: Request) -> Flow[None]:
    """Take back the last move, if the table agrees."""
    request.host.check_undo()
    if (yield from agree("Take back the last move?")):
        request.host.undo()


def end(request: Request) -> Flow[None]:
    """End the hand with no winner, if the table agrees."""
    if request.host.match.between_hands:
        raise Refused("This hand is over.")
    if (yield from agree("End this hand with no winner?")):
        request.host.end_hand()


def award(request: Request) -> Flow[None]:
    """Give a hand that drags to whoever has the fewest cards, if the table agrees. It settles a tie too."""
    host, view = request.host, request.host.match.view()
    if view.over:
        raise Refused("This hand is over.")
    fewest = min(view.counts[seat] for seat in view.playing)
    seats = [seat for seat in view.playing if view.counts[seat] == fewest]
    options = [everyone_agrees(seat, f"give it to {view.names[seat]}") for seat in seats]
    about = [f"{listed([view.names[seat] for seat in seats], 'and')}: {counted(fewest, 'card')}."]
    question = "Give this hand to whoever has the fewest cards?"
    if (winner := (yield from Choose[int | None](question, about, [*options, veto()]))) is not None:
        host.end_hand(winner)


def change_setting(request: Request) -> Flow[None]:
    """Change the clock, the hands or the speech at once, if the table agrees."""
    host, _, typed = request
    if not (typed := typed or (yield from _pick_a_change(host)) or ""):
        return
    key, _, value = " ".join(typed.casefold().replace("=", " ").split()).partition(" ")
    if key not in _CHANGEABLE:
        raise Refused(f"'{excerpt(key)}' can't be set in mid-match. Only {listed(_CHANGEABLE, 'and')} can.")
    try:
        read_setting(key, value := value.replace(" ", "-"))
    except MaoError as error:
        raise Refused(str(error)) from None
    about = ["Everybody will see every hand, at once."] if value == "face-up" else []
    if host.lone_human is not None or (yield from agree(f"Set {key} to {value}?", about)):
        changes.change_settings(host.match, {key: value})
        host.keep(setup=host.setup)
        host.announce(f"The table sets {key} to {value}.")


def _pick_a_change(host: Host) -> Flow[str | None]:
    now = {key: as_text(host.match.game.settings, key) for key in _CHANGEABLE}
    options = [
        Option(f"{key.capitalize()}: {value}", f"{key}={value}")
        for key in reversed(_CHANGEABLE)
        for value in SETTINGS[key].offered
        if value != now[key]
    ]
    about = [f"{SETTINGS[key].about}: {value}." for key, value in now.items()]
    return (yield from Choose("Change what?", about, [*options, back("Nothing")]))


def forgive(request: Request) -> Flow[None]:
    """Take back the last penalty, if the table agrees."""
    match = request.host.match
    penalty = forgivable(match.current.table)
    about = [f"{match.names[penalty.seat]} +{len(penalty.cards)}: {penalty.call}"]
    if (yield from agree("Take back the last penalty?", about)):
        request.host.forgive()


def finish(request: Request) -> Flow[None]:
    """Finish the match, now or after this hand, if the table agrees."""
    host = request.host
    if host.is_over:
        raise Refused("The match is over already.")
    options: list[Option[Literal["now", "later"] | None]] = [everyone_agrees("now", "finish now")]
    if host.lone_human is not None and host.match.rules.secret:
        options = [Option("Give up, and see the answers", "now")]
    if not host.match.between_hands:
        options.append(Option("Finish after this hand", "later"))
    about = ["The scores stand as they are, and you can still play on afterwards."]
    if host.match.game.settings.masquerade:
        about = ["This is final: the votes come next, and after them a masquerade can't be played on."]
    if when := (yield from Choose("Finish the match?", about, [*options, veto()])):
        host.ledger.finishing = True
        host.announce(LAST_HAND if when == "later" else "The table agrees to finish the match.")
    if when == "now" and not host.match.between_hands:
        host.end_hand()


def can_undo(host: Host, _seat: int | None) -> bool:
    return not host.match.between_hands and _is_allowed(host.check_undo)


def can_forgive(host: Host, _seat: int | None) -> bool:
    return _is_allowed(lambda: forgivable(host.match.current.table))


def can_finish(host: Host, _seat: int | None) -> bool:
    return not host.is_over


def _is_allowed(check: Callable[[], object]) -> bool:
    try:
        check()
    except Refused:
        return False
    return True

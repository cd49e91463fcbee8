"""What the table screen tells whoever is at the keyboard. In a secret game, none of it is a clue."""

from typing import NamedTuple

from mao.console.table.keyboard import Keyboard, cards_are_down
from mao.core.cards import shown
from mao.evening.live import LiveView
from mao.match.view import View

_A_LONG_HAND = 80


class Guidance(NamedTuple):
    """The prompts round the input line: a banner, a remark beside it, a placeholder and the keys."""

    banner: str
    # Beside the banner, in the empty line, and along the bottom. Keys are in [brackets].
    aside: str
    hint: str
    keys: str


def guidance(keyboard: Keyboard, live: LiveView, *, tab_completes: bool) -> Guidance:
    """Choose the prompts that suit the state of the table and whoever has the keyboard."""
    view, seat = live.table, keyboard.seat
    if view.over:
        won = "" if view.winner is None else f"Well played, {view.names[view.winner]}!   "
        keys = "[Enter] go on   [/undo]   [/notes]   [/quit]"
        return Guidance("THE HAND IS OVER", f"{won}[Enter] shows the scores", "", keys)
    if keyboard.drawer is not None:
        banner = f"{view.names[keyboard.drawer].upper()}, YOU DREW"
        return Guidance(banner, f"{shown(live.fresh)}   Any key hides your hand", "", "")
    if not live.at_the_keyboard:
        banner, aside, hint = "EVERYONE IS ON A PHONE" if live.people else "THE BOTS PLAY ON", "", ""
    elif seat is None:
        banner, aside, hint = _nobody_seated(live)
    else:
        banner, aside = _banner(keyboard, view, seat), _seated_aside(keyboard, live, seat)
        hint = _hint(live, seat)
    if tab_completes and "[Tab]" in aside:
        aside = "[Tab] adds the words below"
    if live.thinking:
        hint = "The bots are thinking…"
    if live.away:
        hint = f"{view.names[live.away[0]]} is away, so the clock has stopped. /phones plays on or reseats"
    return Guidance(banner, aside, live.way_out or hint, _keys(live, seat))


def _keys(live: LiveView, seat: int | None) -> str:
    if not live.at_the_keyboard:
        return "[/scores]   [/help]   [/quit]"
    if live.table.open and seat is None:
        return "[/rules]   [/scores]   [/help]"
    if live.table.open:
        says = f"[M] say {live.mau}   " if live.mau else ""
        return f"[←→] pick   [Enter] play   {says}[/rules]   [/scores]   [/help]"
    if cards_are_down(live.table):
        number = "2 " if seat is None else ""
        return f"[{number}hello] say   [{number}*nod*] gesture   [/notes]   [/help]"
    if live.seen >= _A_LONG_HAND and seat is None:
        return "[/award] gives a long hand to whoever has the fewest cards   [/help]"
    if live.aloud and seat is None:
        moves = (
            "[27h] seat 2 plays 7♥  [2+] draws" if live.hands else "[2 Tab] see hand 2  [2 7h] play  [2 draw]"
        )
        return f"{moves}  [2 hello] report words  [/help]"
    if seat is None and live.hands:
        return "[2 7h] play  [2 7h hello] play and say  [2 draw]  [2 *nod*] gesture  [/help]"
    if seat is None:
        return "[2 Tab] see hand 2  [2 7h] play  [2 draw]  [2 hello] say  [2 *nod*] gesture  [/help]"
    pick = "[call NAME]" if live.may_accuse else "[←→] pick"
    if live.aloud:
        return f"[7h] play, and speak aloud  [draw]  [hello] report words  {pick}  [/notes]  [/help]"
    return f"[7h] play  [7h hello] play and say  [draw]  [*nod*] gesture  {pick}  [/notes]  [/help]"


def _hint(live: LiveView, seat: int) -> str:
    view = live.table
    if cards_are_down(view):
        return ""
    if seat in view.giving:
        return "give 7h, or pick a card"
    if view.open:
        return "↑ raises a card, to play it with the next" if live.may_group else ""
    return "a card that matches the top one's suit or rank, or draw" if view.number == 1 else ""


def _nobody_seated(live: LiveView) -> tuple[str, str, str]:
    """Return the banner, aside and hint for when nobody has taken the keyboard."""
    view = live.table
    then = "what you say" if cards_are_down(view) else "your move" if live.hands else "Tab to see your hand"
    hint = f"your number, then {then}"
    awaited = [seat for seat in live.awaited if seat in live.at_the_keyboard]
    if live.open_to_interruption:
        return "DOES ANYONE INTERRUPT?", "Take your seat, or press [Space] to let it go", hint
    if awaited and live.hands and view.dealing:
        return f"{view.names[awaited[0]].upper()} DEALS", "Press [Space] to begin", f"anyone else: {hint}"
    if awaited and (view.open or view.dealing):
        others = "to interrupt" if live.may_jump_in else "anyone else"
        press = "Press [Space] to pick up and begin" if view.dealing else "Press [Space] or an arrow"
        return f"PASS TO {view.names[awaited[0]].upper()}", press, f"{others}: {hint}"
    if view.giving:
        givers = ", ".join(view.names[seat] for seat in view.giving)
        return "TAKE YOUR SEAT" if awaited else "ONE MOMENT", f"Yet to give a card: {givers}", hint
    if view.open:
        return f"{view.names[view.open.turn].upper()} IS PLAYING", "", f"to speak or call: {hint}"
    if view.point_of_order:
        return "CARDS DOWN", "Anyone may speak", hint
    if live.hands:
        speaking = "Speak aloud as you play" if live.aloud else "To speak with it, type the words first"
        return "WHOSE MOVE?", f"Click a card. {speaking}", f"or {hint}"
    return "TAKE YOUR SEAT", "Anyone may, at any time, to play or to speak", hint


def _banner(keyboard: Keyboard, view: View, seat: int) -> str:
    name = view.names[seat].upper()
    if view.open and view.open.turn == seat and not view.dealing:
        return f"{name}, YOUR TURN"
    return f"{name} HAS THE KEYBOARD" if keyboard.shared else name


def _seated_aside(keyboard: Keyboard, live: LiveView, seat: int) -> str:
    """Return the aside for the player who has the keyboard."""
    view = live.table
    leave = "Not you? [Esc]" if keyboard.shared and keyboard.taken is not None else ""
    if view.dealing and seat == view.dealer:
        return f"You deal. [Tab] {'begins' if live.hands else 'picks up and begins'}   {leave}"
    if cards_are_down(view):
        return leave
    if not keyboard.hand_is_up():
        return f"[{'Enter' if keyboard.has_lapsed else 'Tab'}] shows your hand   {leave}"
    if seat in view.giving:
        return f"Pick a card to hand over   {leave}"
    if view.open and view.open.turn == seat:
        facts = view.open
        if facts.playable or facts.debt or facts.facing_skip:
            return keyboard.table.demand(seat)
        return f"Nothing fits: {'draw' if facts.may_draw else 'pass'}."
    if keyboard.shared:
        return leave if live.hands else f"[Tab] hides your hand   {leave}"
    return "If nobody moves, [wait] skips the clock" if view.clock and not view.open else ""

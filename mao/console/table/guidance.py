"""What the table screen tells whoever is at the keyboard. In a secret game, none of it is a clue."""

from typing import NamedTuple

from mao.console.table.keyboard import Keyboard
from mao.core.text import counted
from mao.evening.live import LiveView
from mao.match.view import OpenFacts, View


class Guidance(NamedTuple):
    banner: str
    # Beside the banner, in the empty line, and along the bottom. Keys are in [brackets].
    aside: str
    hint: str
    keys: str


_SECRET_KEYS = "[7h] play  [7h hello] play and say  [draw]  [*nod*] gesture  [←→] pick  [/notes]  [/help]"


def guidance(keyboard: Keyboard, live: LiveView) -> Guidance:
    view, seat = live.table, keyboard.seat
    if view.over:
        keys = "[Enter] go on   [/undo]   [/notes]   [/quit]"
        return Guidance("THE HAND IS OVER", "[Enter] shows the scores", "", keys)
    if not live.people:
        return Guidance("THE BOTS PLAY ON", "", "", "[/scores]   [/quit]")
    if seat is None:
        banner, aside, hint = _nobody_seated(live)
    else:
        name = view.names[seat].upper()
        banner = f"{name} HAS THE KEYBOARD" if keyboard.shared else name
        if view.open and view.open.turn == seat and not view.dealing:
            banner = f"{name}, YOUR TURN"
        aside = _seated(keyboard, view, seat) + ("   Not you? [Esc]" if keyboard.shared else "")
        hint = _hint(live, seat)
    return Guidance(banner, aside, live.way_out or hint, _keys(live, seat))


def _keys(live: LiveView, seat: int | None) -> str:
    if not live.table.open:
        return _SECRET_KEYS.replace("[←→] pick", "[call NAME]") if live.may_accuse else _SECRET_KEYS
    # With no seat taken, M is somebody's initial.
    says = f"[M] say {live.mau}   " if live.mau and seat is not None else ""
    return f"[←→] pick   [Enter] play   {says}[/rules]   [/scores]   [/help]"


def _hint(live: LiveView, seat: int) -> str:
    view = live.table
    if view.dealing or view.point_of_order:
        return ""
    if seat in view.giving:
        return "give 7h, or pick a card"
    if view.open:
        return "↑ raises a card, to play it with the next" if live.may_group else ""
    return "a card that matches the top one's suit or rank, or draw" if view.number == 1 else ""


def _nobody_seated(live: LiveView) -> tuple[str, str, str]:
    view, hint = live.table, "your number or initial, then Enter"
    if live.open_to_interruption:
        return "DOES ANYONE INTERRUPT?", "Take your seat, or press [Space] to let it go", hint
    if live.awaited and (view.open or view.dealing):
        others = "to interrupt" if live.may_jump_in else "anyone else"
        press = "Press [Space] to pick up and begin" if view.dealing else "Press [Space]"
        return f"PASS TO {view.names[live.awaited[0]].upper()}", press, f"{others}: {hint}"
    if view.giving:
        givers = ", ".join(view.names[seat] for seat in view.giving)
        return "TAKE YOUR SEAT" if live.awaited else "ONE MOMENT", f"Yet to give a card: {givers}", hint
    if view.open:
        return f"{view.names[view.open.turn].upper()} IS PLAYING", "", f"to speak or call: {hint}"
    return "TAKE YOUR SEAT", "Anyone may, at any time, to play or to speak", hint


def _seated(keyboard: Keyboard, view: View, seat: int) -> str:
    if view.dealing and seat == view.dealer:
        return "You deal. [Tab] picks up and begins"
    if not keyboard.hand_is_up(view):
        return "[Tab] shows your hand"
    if seat in view.giving:
        return "Pick a card to hand over"
    if view.open and view.open.turn == seat:
        return _open_advice(view.open)
    if keyboard.shared:
        return "[Tab] hides your hand"
    return "Not your turn, and nobody moves? [wait] skips the clock" if view.clock and not view.open else ""


def _open_advice(facts: OpenFacts) -> str:
    if facts.facing_skip:
        return "Pass the skip on with a ✓ card, or pass"
    if facts.debt:
        answer = "answer with a ✓ card, or draw" if facts.playable else "draw"
        return f"You owe {counted(facts.debt, 'card')}: {answer}"
    if not facts.playable:
        return "Nothing fits: draw" if facts.may_draw else "Nothing fits: pass"
    ways = {"Play a ✓ card": True, "draw": facts.may_draw, "pass": facts.may_pass}
    return ", or ".join(way for way, allowed in ways.items() if allowed)

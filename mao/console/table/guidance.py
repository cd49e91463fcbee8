"""What the table screen tells whoever is at the keyboard. In a secret game, none of it is a clue."""

from typing import NamedTuple

from mao.console.table.keyboard import Keyboard
from mao.referee.point_of_order import way_out
from mao.text import counted
from mao.view import View


class Guidance(NamedTuple):
    banner: str
    # Beside the banner, in the empty line, and along the bottom. Keys are in [brackets].
    aside: str
    hint: str
    keys: str


_SECRET_KEYS = "[7h] play  [7h hello] play and say  [draw]  [*nod*] gesture  [←→] pick  [/notes]  [/help]"


def guidance(keyboard: Keyboard, view: View, call: str, *, stuck: bool) -> Guidance:
    """`call` is what the Mau key says. `stuck` is whether nothing has happened for a good while."""
    told = _guidance(keyboard, view, call)
    if view.point_of_order and (stuck or view.open):
        return told._replace(hint=way_out(keyboard.host.match.current.round))
    return told


def _guidance(keyboard: Keyboard, view: View, call: str) -> Guidance:
    keys = _SECRET_KEYS
    if view.open:
        # With no seat taken, M is somebody's initial.
        says = f"[M] say {call}   " * bool(call and keyboard.seat is not None)
        keys = f"[←→] pick   [Enter] play   {says}[/rules]   [/scores]   [/help]"
    elif keyboard.host.match.rules.left_to_players:
        keys = keys.replace("[←→] pick", "[call NAME]")
    if view.over:
        return Guidance(
            "THE HAND IS OVER", "[Enter] shows the scores", "", "[Enter] go on   [/undo]   [/notes]   [/quit]"
        )
    if not keyboard.humans:
        return Guidance("THE BOTS PLAY ON", "", "", "[/scores]   [/quit]")
    if keyboard.seat is None:
        return Guidance(*_nobody_seated(keyboard, view), keys)
    name = view.names[keyboard.seat]
    banner = f"{name.upper()} HAS THE KEYBOARD" if keyboard.shared else name.upper()
    if view.open and view.open.turn == keyboard.seat and not view.dealing:
        banner = f"{name.upper()}, YOUR TURN"
    leave = "   Not you? [Esc]" * keyboard.shared
    return Guidance(banner, _seated(keyboard, view, keyboard.seat) + leave, _hint(keyboard, view), keys)


def _hint(keyboard: Keyboard, view: View) -> str:
    if view.dealing or view.point_of_order:
        return ""
    if keyboard.seat in view.giving:
        return "give 7h, or pick a card"
    if view.open:
        return "↑ raises a card, to play it with the next" * bool(keyboard.host.match.rules.on("grouping"))
    return "a card that matches the top one's suit or rank, or draw" * (view.number == 1)


def _nobody_seated(keyboard: Keyboard, view: View) -> tuple[str, str, str]:
    hint, awaited = "your number or initial, then Enter", keyboard.awaited(view)
    if keyboard.host.interrupters():
        return "DOES ANYONE INTERRUPT?", "Take your seat, or press [Space] to let it go", hint
    if awaited is not None and (view.open or view.dealing):
        others = "to interrupt" if view.open and keyboard.host.match.rules.jumping_in else "anyone else"
        why = " to pick up and begin" * view.dealing
        return f"PASS TO {view.names[awaited].upper()}", f"Press [Space]{why}", f"{others}: {hint}"
    if view.giving:
        return (
            "TAKE YOUR SEAT" if awaited is not None else "ONE MOMENT",
            f"Yet to give a card: {', '.join(view.names[seat] for seat in view.giving)}",
            hint,
        )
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
        return _open_advice(view)
    if keyboard.shared:
        return "[Tab] hides your hand"
    return "Not your turn, and nobody moves? [wait] skips the clock" * bool(view.clock and not view.open)


def _open_advice(view: View) -> str:
    assert view.open
    facts = view.open
    if facts.facing_skip:
        return "Pass the skip on with a ✓ card, or pass"
    if facts.debt:
        return (
            f"You owe {counted(facts.debt, 'card')}: {'answer with a ✓ card, or ' * bool(facts.playable)}draw"
        )
    if not facts.playable:
        return "Nothing fits: draw" if facts.may_draw else "Nothing fits: pass"
    return "Play a ✓ card" + ", or draw" * facts.may_draw + ", or pass" * facts.may_pass

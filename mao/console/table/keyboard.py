"""Who has the keyboard, and whether their hand is showing."""

from mao.evening.live import LiveTable, LiveView
from mao.evening.live.pace import GLANCE, PONDER
from mao.match.view import View


def cards_are_down(view: View) -> bool:
    """Touching them may then cost a card, so nothing on the screen should invite it."""
    return view.dealing or view.point_of_order


class Keyboard:
    def __init__(self, table: LiveTable) -> None:
        self.table = table
        # The table as everyone sees it, as of the last `catch_up`.
        self.public = table.view()
        # The seat that somebody has sat down at, and whether they have picked up their cards.
        self.taken: int | None = None
        self.looking = False
        # Whoever has just drawn has given up their seat, but may see what they drew.
        self.drawer: int | None = None
        self.idle = 0.0
        # Whether the hand of the player on turn in an open game has hidden itself, and Enter would bring it back.
        self.has_lapsed = False

    def catch_up(self) -> LiveView:
        self.public = self.table.view()
        return self.public

    @property
    def shared(self) -> bool:
        return self.table.lone_player is None

    @property
    def hides_hands(self) -> bool:
        return self.shared and not self.public.hands

    @property
    def seat(self) -> int | None:
        """Whose move a line is, if it names nobody. With nothing to hide, the keyboard follows the turn."""
        live = self.public
        in_turn = live.awaited[:1] if live.hands and live.table.open else ()
        seats = (self.taken, self.table.lone_player, *in_turn)
        return next((seat for seat in seats if seat in live.at_the_keyboard), None)

    @property
    def shown(self) -> int | None:
        """The seat whose cards the screen may show."""
        if self.drawer is not None:
            return self.drawer
        return self.seat if self.looking or not self.hides_hands else None

    def hand_is_up(self) -> bool:
        view = self.public.table
        cards_down = not self.public.hands and cards_are_down(view)
        return self.shown is not None and not (cards_down or view.over)

    def take(self, seat: int) -> None:
        """Raises `Refused`."""
        self.table.check_seat(seat)
        if seat != self.taken:
            self.hide()
        self.taken = seat

    def hide(self) -> None:
        self.looking, self.drawer, self.has_lapsed = False, None, False

    def release(self) -> None:
        self.hide()
        self.taken = None

    def tick(self, seconds: float) -> bool:
        """Returns whether a hand has just hidden itself."""
        self.idle += seconds
        on_turn = self.looking and bool(self.public.table.open) and self.taken in self.public.awaited
        is_showing = self.hides_hands and (self.looking or self.drawer is not None)
        left_showing = is_showing and self.idle >= (PONDER if on_turn else GLANCE)
        if left_showing:
            self.hide()
            self.has_lapsed = on_turn
        return left_showing

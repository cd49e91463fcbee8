"""Who has the keyboard, and whether their hand is showing."""

from mao.evening.live import LiveTable, LiveView
from mao.evening.live.pace import GLANCE, PONDER
from mao.match.view import View


def cards_are_down(view: View) -> bool:
    """Whether cards must lie untouched, as in the deal or a Point of Order, so that nothing should invite a look."""
    return view.dealing or view.point_of_order


class Keyboard:
    """Tracks which seat has the keyboard, and hides its hand when it is left idle."""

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
        """Refresh the public view of the table, and return it."""
        self.public = self.table.view()
        return self.public

    @property
    def shared(self) -> bool:
        """Whether the keyboard is anything but one lone player's."""
        return self.table.lone_player is None

    @property
    def hides_hands(self) -> bool:
        """Whether hands must be kept from others who can see the screen."""
        return self.shared and not self.public.hands

    @property
    def seat(self) -> int | None:
        """The seat that a line is for, if it names nobody. With nothing to hide, it follows the turn."""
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
        """Whether a hand is being shown now."""
        view = self.public.table
        cards_down = not self.public.hands and cards_are_down(view)
        return self.shown is not None and not (cards_down or view.over)

    def take(self, seat: int) -> None:
        """Give the keyboard to a seat, hiding any other's hand. Raises `Refused` if that seat can't be played here."""
        self.table.check_seat(seat)
        if seat != self.taken:
            self.hide()
        self.taken = seat

    def hide(self) -> None:
        """Hide the hand, but keep the seat."""
        self.looking, self.drawer, self.has_lapsed = False, None, False

    def release(self) -> None:
        """Hide the hand, and give up the seat."""
        self.hide()
        self.taken = None

    def tick(self, seconds: float) -> bool:
        """Count idle time, and return whether that has just hidden a hand."""
        self.idle += seconds
        on_turn = self.looking and bool(self.public.table.open) and self.taken in self.public.awaited
        is_showing = self.hides_hands and (self.looking or self.drawer is not None)
        left_showing = is_showing and self.idle >= (PONDER if on_turn else GLANCE)
        if left_showing:
            self.hide()
            self.has_lapsed = on_turn
        return left_showing

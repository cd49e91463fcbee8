"""A front end's one way to the phones. Until they are asked for, nothing listens and nothing more is imported."""

from typing import TYPE_CHECKING, Any

from mao.errors import MaoError
from mao.evening.prompts import Flow, Prompt, Read

if TYPE_CHECKING:
    from mao.evening.host import Host
    from mao.evening.live import LiveTable
    from mao.phones.agenda import Agenda
    from mao.phones.hosting import Hosting


class Switch:
    """Turns the phones on and off for the console, and does nothing while they are off."""

    def __init__(self) -> None:
        self._hosting: Hosting | None = None
        self._changes = 0

    @property
    def agenda(self) -> "Agenda | None":
        """What the phones are being asked and have answered, or None while they are off."""
        return self._hosting.room.agenda if self._hosting else None

    def share(self, prompt: Prompt, *, public: bool) -> Flow[Any]:
        """Answer a prompt with the phones' help, and pass on to the console what is left for it to show."""
        if not self.agenda:
            return (yield prompt)
        from mao.phones.routing import route

        return (yield from route(self.agenda, prompt, public=public))

    def attend(self, table: "LiveTable | None", *, paused: bool) -> bool:
        """Keep the phones up to date, and return whether they may have changed anything. It needs an event loop."""
        if not self._hosting:
            return False
        room, server = self._hosting.room, self._hosting.server
        if is_wanted := room.seats.host.with_phones:
            server.start()
        else:
            room.close()
        room.agenda.at_table(table, paused=paused)
        room.tick()
        # The server outlives the match until every phone has been told.
        if not (is_wanted or room.guests):
            server.stop()
            self._hosting = None
        before, self._changes = self._changes, room.changes
        return before != self._changes

    def invite(self, host: "Host") -> Flow[None]:
        """Switch the phones on, and show how to join."""
        from mao.phones.hosting import Hosting

        try:
            self._hosting = self._hosting or Hosting(host)
        except MaoError as error:
            host.with_phones = False
            yield from Read(
                "No phones", [str(error), "", "Play goes on at the keyboard. /phones tries again."]
            )
            return
        seats, host.with_phones = self._hosting.room.seats, True
        is_a_rematch = seats.host is not host
        seats.host = host
        seats.keep()
        if not is_a_rematch:
            yield from self._hosting.invite()

"""A front end's one way to the phones. Until they are asked for, nothing listens and nothing more is imported."""

from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from mao.errors import MaoError
from mao.evening.prompts import Flow, Phones, Read, relayed

if TYPE_CHECKING:
    from mao.evening.live import LiveTable
    from mao.phones.hosting import Hosting

T = TypeVar("T")


class Switch:
    def __init__(self) -> None:
        self._hosting: Hosting | None = None
        self._changes = 0

    @property
    def is_on(self) -> bool:
        return self._hosting is not None

    @property
    def status(self) -> str:
        """What the phones have answered so far."""
        return self._hosting.room.agenda.status() if self._hosting else ""

    def relayed(self, flow: Flow[T], *, public: bool) -> Flow[T]:
        """The same flow, less what the phones deal with. If it is `public`, they are shown the rest too."""
        return relayed(relayed(flow, partial(self._share, public=public)), self._invite)

    def attend(self, table: "LiveTable | None", *, paused: bool) -> bool:
        """Call it often, on a running event loop. Returns whether the phones may have changed anything."""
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

    def answer_to(self, prompt: object) -> int | None:
        """The phones' answer to the prompt that is showing, if they have agreed on one."""
        return self._hosting.room.agenda.answer_to(prompt) if self._hosting else None

    def take_motion(self) -> Flow[Any] | None:
        """A public flow that a phone has asked for, to be run in front of the table."""
        return self._hosting.room.agenda.take_motion() if self._hosting else None

    def _share(self, prompt: object, *, public: bool) -> Flow[Any]:
        if self._hosting:
            return (yield from self._hosting.room.agenda.relay(prompt, public=public))
        return (yield prompt)

    def _invite(self, prompt: object) -> Flow[Any]:
        if not isinstance(prompt, Phones):
            return (yield prompt)
        from mao.phones.hosting import Hosting

        try:
            self._hosting = self._hosting or Hosting(prompt.host)
        except MaoError as error:
            prompt.host.with_phones = False
            yield Read("No phones", [str(error), "", "Play goes on at the keyboard. /phones tries again."])
            return None
        prompt.host.with_phones = True
        self._hosting.room.seats.follow(prompt.host)
        return (yield from self._hosting.invite())

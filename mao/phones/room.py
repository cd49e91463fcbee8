"""Everybody who has the page open: what they send is heard here, and what they see is sent from here.

It does no I/O of its own, and is used from one thread.
"""

import json
from typing import Any, assert_never

from mao.errors import MaoError, Refused
from mao.evening.host import Host
from mao.evening.live.questions import Incomplete, NeedsAgreement
from mao.evening.prompts import Role
from mao.phones import commands, limits, messages, picture
from mao.phones.agenda import Agenda
from mao.phones.limits import Dismissal, Dismissed
from mao.phones.seats import Guest, Player, Seats, Where
from mao.phones.sheets.ballot import Ballot
from mao.phones.sheets.layout import Json, option_at


class Room:
    """The connected pages: handles their messages, and sends each its state."""

    def __init__(self, host: Host) -> None:
        self.seats = Seats(host)
        self.agenda = Agenda(self.seats)
        self.guests: list[Guest] = []
        # Goes up whenever there may be something new for the console to draw.
        self.changes = 0

    # What the server tells it

    def admit(self, guest: Guest, token: str) -> None:
        """Add a page, in the seat that its token holds, or with no token as an onlooker. Raises `Dismissed`."""
        if token:
            if not (player := self.seats.holder_of(token)):
                raise Dismissed(Dismissal.WRONG_TOKEN)
            self._seat(guest, player)
        elif sum(not each.player for each in self.guests) >= limits.ONLOOKERS:
            raise Dismissed(Dismissal.FULL)
        self.guests.append(guest)
        self.refresh()

    def leave(self, guest: Guest) -> None:
        """Remove a page that has disconnected. Its player keeps the seat."""
        if guest in self.guests:
            self.guests.remove(guest)
            if guest.player:
                guest.player.guest = None
            self.refresh()

    def hear(self, guest: Guest, message: messages.Request) -> None:
        """Carry out a phone's request, and reply. A move is saved before it is shown or answered."""
        reply: Json = {"is": "reply"}
        try:
            reply |= self._dispatch(guest, message)
        except Incomplete as incomplete:
            reply |= {"refusal": str(incomplete), "question": picture.question(incomplete.question)}
        except MaoError as refusal:
            reply["refusal"] = str(refusal)
        if not isinstance(message, messages.Ping):
            self.refresh()
        guest.send(_to_json(reply))

    # What the console tells it

    def tick(self) -> None:
        if self.agenda.tick():
            self.refresh()

    def refresh(self) -> None:
        """Send each phone its whole state, if that has changed."""
        self.agenda.tick()
        self.changes += 1
        # The table is most of a state, and the same for everybody, so it is packed only once.
        table = _to_json(self.agenda.playing and self.agenda.playing.public)
        for guest in self.guests:
            state = f'{_to_json(self._state(guest.player))[:-1]},"table":{table}}}'
            if state != guest.last_sent:
                guest.last_sent = state
                guest.send(state)

    def close(self) -> None:
        for guest in self.guests.copy():
            guest.dismiss(Dismissal.CLOSED)

    def _seat(self, guest: Guest, player: Player) -> None:
        """Attach a page to a player, and dismiss their older one, which may be a socket that died in its sleep."""
        if older := player.guest:
            self.guests.remove(older)
            older.player = None
            older.dismiss(Dismissal.REPLACED)
        guest.player, player.guest, player.composing = player, guest, False
        self.seats.excuse(player, False)

    def _dispatch(self, guest: Guest, message: messages.Request) -> Json:
        player = guest.player
        if isinstance(message, messages.Ping):
            return {}
        if isinstance(message, messages.Sit):
            if player:
                raise Refused(f"This phone already has {player.name}'s seat.")
            player = self.seats.take(message.name)
            self._seat(guest, player)
            return {"token": player.token}
        if not player:
            raise Refused("Take a seat first.")
        match message:
            case messages.Stand():
                self.seats.hand_over(player.name, Where.FREE)
            case messages.Play():
                self._play(player, message)
            case messages.PutDown():
                player.cards_up = False
            case messages.Compose(begun):
                player.composing = begun
                if self.agenda.playing:
                    self.agenda.playing.table.touch()
            case messages.Command(line):
                commands.run(self.agenda, player, line)
            case messages.Choice() | messages.Text():
                self._answer(player, message)
            case _:
                assert_never(message)
        return {}

    def _play(self, player: Player, message: messages.Play) -> None:
        playing = self.agenda.playing
        if not playing:
            raise Refused("No hand is being played.")
        if self.agenda.paused:
            raise Refused("The table is paused. That cost you nothing.")
        if message.typed.startswith("/"):
            commands.run(self.agenda, player, message.typed[1:])
            return
        try:
            playing.submit(player, message)
        except NeedsAgreement as call:
            commands.put_to_the_table(self.agenda, player, call.flow)

    def _answer(self, player: Player, message: messages.Choice | messages.Text) -> None:
        """Pass an answer to the sheet that it is for. If that has gone, as after a second tap, it is dropped."""
        ballot, flow = self.agenda.ballot, player.flows[-1] if player.flows else None
        if ballot and not flow and ballot.number == message.sheet and isinstance(message, messages.Choice):
            self._vote(player, ballot, message.option)
        elif not (flow and flow.prompt and flow.number == message.sheet):
            return
        elif isinstance(message, messages.Choice):
            flow.choose(message.option, message.text)
        else:
            flow.type(message.text, done=message.done)

    def _vote(self, player: Player, ballot: Ballot, place: int) -> None:
        """Count a vote, unless the option is the player's own affair, which their phone then carries out."""
        seat = self.seats.seat_of(player)
        option = option_at(ballot.prompt, seat, place)
        if option.role is Role.OWN and seat is not None:
            player.begin(option.value(seat), seat, is_awaited=True)
        else:
            ballot.votes[player.name] = option

    def _state(self, player: Player | None) -> Json:
        """Build a phone's state, all but the table: see `State`, in page/state.d.ts."""
        agenda, playing = self.agenda, self.agenda.playing
        ballot = agenda.ballot_for(player)
        own = playing and player and playing.own(player)
        onward = ballot if agenda.hand_is_over else None
        return {
            "is": "state",
            "title": self.seats.host.match.game.title,
            "you": player and player.name,
            "company": [
                {"name": name, "where": where.value, "free": where is Where.FREE}
                for name, where in self.seats.company().items()
            ],
            "no_room": self.seats.no_room(),
            "begun": not self.seats.host.is_untouched,
            "notice": self._notice(player),
            "told": player.told if player else "",
            "commands": [
                {"label": command.help, "line": command.name}
                for command in commands.in_the_menu(agenda, player)
            ],
            "own": own,
            "sheet": player.flows[-1].sheet() if player and player.flows else None if onward else ballot,
            "onward": onward,
        }

    def _notice(self, player: Player | None) -> str:
        agenda, playing = self.agenda, self.agenda.playing
        if player and agenda.is_held_up_by(player):
            return "The table is waiting for you."
        if not playing:
            if agenda.ballot or (player and player.flows):
                return ""
            return agenda.waiting_for() or "Waiting for the console."
        if agenda.paused:
            return "" if agenda.ballot and not agenda.hand_is_over else "Paused at the console."
        return playing.notice(player)


def _to_json(message: Any) -> str:
    return json.dumps(message, ensure_ascii=False, separators=(",", ":"))

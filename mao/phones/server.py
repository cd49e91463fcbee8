"""Serves the page, and carries messages between the phones and the room. It turns away whatever is out of bounds."""

import asyncio
import logging
import os
import re
import socket
import time
from collections import defaultdict
from collections.abc import Collection
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from importlib.resources import files
from logging.handlers import RotatingFileHandler
from typing import Any, cast

from wakepy import keep
from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from mao.core.home import home
from mao.errors import MaoError
from mao.phones import limits
from mao.phones.address import authority
from mao.phones.limits import Allowance, Dismissal, Dismissed
from mao.phones.messages import Hello, read_message
from mao.phones.room import Room
from mao.phones.seats import Guest

_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}
# The page itself is served whatever code its address holds, so asking for it tests no guess.
_PAGE = re.compile(r"/[A-Za-z0-9]*/?")
_SOCKET = "/table.ws"
# The clock waits to hear from every phone before it runs out. One that doesn't answer for this long is away.
_PING_EVERY, _PING_TIMEOUT = 1.0, 5.0
# Leaving doesn't wait longer than this for a sleeping phone.
_CLOSE_TIMEOUT = 0.3
_TOO_MANY = b"HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\n\r\nToo many connections.\n"


class Server:
    """The HTTP and WebSocket server. It listens from the moment that it is made, and answers once started."""

    def __init__(self, room: Room, host: str, port: int, names: Collection[str]) -> None:
        """Bind the socket. `names` are what phones may call this computer. Raises `MaoError`."""
        self._room = room
        try:
            family = socket.AF_INET6 if ":" in host else socket.AF_INET
            # Guests are shown an IPv4 address, which `::` doesn't take unless it is asked to.
            both = host == "::" and socket.has_dualstack_ipv6()
            self._socket = socket.create_server((host, port), family=family, dualstack_ipv6=both)
        except OSError as error:
            why = os.strerror(error.errno) if error.errno and error.errno > 0 else "There is no such host"
            raise MaoError(f"Can't listen on {authority(host, port)}. {why}.") from None
        # asyncio doesn't do this for a socket that it is given, and a message could then wait 40 ms behind the last.
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.port: int = self._socket.getsockname()[1]
        self._hosts = {authority(name, self.port) for name in names}
        self._files = {
            f"/{file.name}": (file.read_bytes(), _TYPES[kind])
            for file in files("mao.phones").joinpath("page").iterdir()
            if (kind := file.name.rpartition(".")[2]) in _TYPES
        }
        self._connections: dict[_CountedConnection, str] = {}
        per_minute = limits.WRONG_GUESSES_A_MINUTE
        self._guesses = defaultdict[str, Allowance](lambda: Allowance(per_minute, per_minute / 60))
        self._serving: asyncio.Task[None] | None = None

    def start(self) -> None:
        """Start serving on the running event loop, unless it has started already."""
        self._serving = self._serving or asyncio.create_task(self._serve())

    def stop(self) -> None:
        if self._serving:
            self._serving.cancel()
        else:
            self._socket.close()

    async def _serve(self) -> None:
        async with serve(
            self._handle_socket,
            sock=self._socket,
            create_connection=cast(Any, partial(_CountedConnection, self._connections)),
            process_request=self._respond,
            server_header=None,
            compression=None,
            max_size=limits.MESSAGE_BYTES,
            open_timeout=limits.SECONDS_TO_SAY_HELLO,
            ping_interval=_PING_EVERY,
            ping_timeout=_PING_TIMEOUT,
            close_timeout=_CLOSE_TIMEOUT,
            logger=_file_logger(),
        ):
            try:
                # Nobody touches the computer while they are all on phones.
                with keep.presenting(on_fail="pass"):
                    await asyncio.Future()
            finally:
                for connection in list(self._connections):
                    connection.transport.abort()

    def _respond(self, connection: ServerConnection, request: Request) -> Response | None:
        """Answer an HTTP request, or return None to let a WebSocket open.

        Checking `Host` and `Origin` keeps other web sites' scripts out.
        """
        host, path = ",".join(request.headers.get_all("Host")).lower(), request.path.partition("?")[0]
        if host not in self._hosts:
            return connection.respond(HTTPStatus.FORBIDDEN, "Use the address that the console shows.\n")
        if path == _SOCKET:
            ours = request.headers.get_all("Origin") == [f"http://{host}"]
            return None if ours else connection.respond(HTTPStatus.FORBIDDEN, "That is not Mao's page.\n")
        if not (found := self._files.get("/index.html" if _PAGE.fullmatch(path) else path)):
            return connection.respond(HTTPStatus.NOT_FOUND, "There is no such page.\n")
        body, kind = found
        headers = {
            "Content-Type": f"{kind}; charset=utf-8",
            "Content-Length": str(len(body)),
            "Content-Security-Policy": f"default-src 'self'; connect-src ws://{host}; frame-ancestors 'none'",
            "X-Content-Type-Options": "nosniff",
            "Cache-Control": "no-cache",
            "Connection": "close",
        }
        return Response(HTTPStatus.OK, HTTPStatus.OK.phrase, Headers(headers), body)

    async def _handle_socket(self, connection: ServerConnection) -> None:
        """Serve one WebSocket until it closes or is dismissed."""
        dismissals = asyncio.Queue[Dismissal | None]()
        # `broadcast` doesn't wait, so a slow phone holds up nobody.
        guest = Guest(
            partial(broadcast, [connection]),
            dismissals.put_nowait,
            cast(_CountedConnection, connection).silence,
        )
        endings = [asyncio.create_task(each) for each in (self._listen(connection, guest), dismissals.get())]
        try:
            ended, _ = await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for ending in endings:
                ending.cancel()
            self._room.leave(guest)
        if why := ended.pop().result():
            await connection.close(*why.value)

    async def _listen(self, connection: ServerConnection, guest: Guest) -> Dismissal | None:
        """Pass a phone's messages to the room until it closes, and return any reason to dismiss it."""
        allowance = Allowance(limits.MESSAGES_AT_ONCE, limits.MESSAGES_A_SECOND)
        try:
            with suppress(ConnectionClosed):
                await self._greet(connection, guest)
                async for data in connection:
                    if allowance.is_spent():
                        return Dismissal.TOO_FAST
                    allowance.use()
                    if isinstance(message := read_message(data), Hello):
                        return Dismissal.MALFORMED
                    self._room.hear(guest, message)
                    # Whatever else this phone has sent takes its turn with the others' messages.
                    await asyncio.sleep(0)
        except Dismissed as dismissed:
            return dismissed.why
        return None

    async def _greet(self, connection: ServerConnection, guest: Guest) -> None:
        """Wait for `Hello`, check its code or token, and admit the guest. Raises `Dismissed`."""
        try:
            hello = read_message(await asyncio.wait_for(connection.recv(), limits.SECONDS_TO_SAY_HELLO))
        except TimeoutError:
            raise Dismissed(Dismissal.SILENT) from None
        if not isinstance(hello, Hello):
            raise Dismissed(Dismissal.MALFORMED)
        # A token is too long to guess, so somebody else's wrong codes never lock a player out.
        if not hello.token:
            guesses = self._guesses[connection.remote_address[0]]
            if guesses.is_spent():
                raise Dismissed(Dismissal.TOO_MANY_GUESSES)
            if not self._room.seats.is_the_code(hello.code):
                guesses.use()
                raise Dismissed(Dismissal.WRONG_CODE)
        self._room.admit(guest, hello.token)


class _CountedConnection(ServerConnection):
    """A connection that counts towards the limits as soon as it opens, since a silent one takes up room too."""

    def __init__(self, everyone: dict["_CountedConnection", str], *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._everyone, self._last_heard = everyone, time.monotonic()

    def silence(self) -> float:
        """Return the seconds since anything arrived, even the answer to a ping."""
        return time.monotonic() - self._last_heard

    def data_received(self, data: bytes) -> None:
        self._last_heard = time.monotonic()
        super().data_received(data)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        address, others = (self.remote_address or [""])[0], list(self._everyone.values())
        if len(others) >= limits.CONNECTIONS or others.count(address) >= limits.CONNECTIONS_FROM_ONE_ADDRESS:
            self.transport.write(_TOO_MANY)
            self.transport.close()
        else:
            self._everyone[self] = address

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._everyone.pop(self, None)


def _file_logger() -> logging.Logger:
    """Make a logger that writes only to phones.log, since anything printed would land on top of the table."""
    logger = logging.Logger("mao.phones", logging.WARNING)
    logger.addHandler(logging.NullHandler())
    if os.access(home(), os.W_OK):
        log = home() / "phones.log"
        logger.addHandler(
            RotatingFileHandler(log, maxBytes=100_000, backupCount=1, encoding="utf-8", delay=True)
        )
    return logger

"""Phones on real sockets."""

import asyncio
import json
from contextlib import suppress
from urllib.parse import urlsplit

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from tests.phones.company import move


class Client:
    """Does what the page does. `on_state` is told of each state's text as it arrives."""

    def __init__(self, socket):
        self.socket, self.text, self.on_state = socket, "", lambda _: None
        self._replies = asyncio.Queue()
        self._listening = asyncio.create_task(self._listen())

    @staticmethod
    def connect(url, **options):
        host = urlsplit(url).netloc
        return connect(f"ws://{host}/table.ws", **{"origin": f"http://{host}", "proxy": None} | options)

    @classmethod
    async def join(cls, url, name=None):
        client = cls(await cls.connect(url))
        await client.socket.send(json.dumps({"do": "Hello", "code": url.rpartition("/")[2], "token": ""}))
        reply = await (client.send("Sit", name=name) if name else client.send("Ping"))
        client.token = reply.get("token")
        return client

    @property
    def state(self):
        return json.loads(self.text)

    async def send(self, kind, **fields):
        """Returns the reply."""
        await self.socket.send(json.dumps({"do": kind, **fields}))
        return await asyncio.wait_for(self._replies.get(), 30)

    async def play(self, line, words=""):
        return await self.send("Play", **move(line, words, seen=self.state["table"]["seen"]))

    async def _listen(self):
        with suppress(ConnectionClosed):
            async for text in self.socket:
                if text.startswith('{"is":"reply"'):
                    self._replies.put_nowait(json.loads(text))
                else:
                    self.text = text
                    self.on_state(text)

"""The server, over real sockets on 127.0.0.1. Whatever is turned away, the seated phone plays on."""

import asyncio
import json
import subprocess
import sys
from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from mao.evening.host import Host
from mao.phones import limits
from mao.phones.limits import Dismissal
from tests.driving import environment
from tests.phones.browsing import PAGE
from tests.phones.company import EIGHT, Party, move, new_host
from tests.phones.sockets import Client


def beside_a_player(scenario):
    """Runs `scenario(url)` while Ann sits at a table, and then has her make a move."""

    async def run(mao_home):
        party = Party(new_host(["Ann", "Bo"]))
        party.settle()
        ann = await Client.join(party.hosting.url, "Ann")
        party.press("enter")
        await scenario(party.hosting.url)
        assert "refusal" not in await ann.play("look") and len(ann.state["own"]["cards"]) == 5
        assert not (mao_home / "phones.log").exists()

    return lambda mao_home: asyncio.run(run(mao_home))


async def fetch(url, path, host=None):
    address = url.split("/")[2]
    reader, writer = await asyncio.open_connection(*address.split(":"))
    writer.write(f"GET {path} HTTP/1.1\r\nHost: {host or address}\r\n\r\n".encode())
    return (await reader.read()).decode()


async def dismissal(url, *messages):
    """The code that the server closes with."""
    socket = await Client.connect(url)
    with suppress(ConnectionClosed):
        for message in messages:
            await socket.send(message)
        while True:
            await socket.recv()
    return socket.close_code


def hello(code="", token=""):
    return json.dumps({"do": "Hello", "code": code, "token": token})


def code_of(why):
    return why.value[0]


@beside_a_player
async def test_only_the_page_is_served_and_only_under_its_own_name(url):
    for path in ("/", "/WRONG", "/main.js?v=1"):
        answer = await fetch(url, path)
        assert answer.startswith("HTTP/1.1 200") and answer.count("Content-Type:") == 1
    for path in ("/../room.py", "/state.d.ts", "//etc/passwd", "/%2e%2e/room.py"):
        assert (await fetch(url, path)).startswith("HTTP/1.1 404")
    assert (await fetch(url, "/", host="elsewhere.example")).startswith("HTTP/1.1 403")
    for origin in ("http://elsewhere.example", "null", None):
        with pytest.raises(InvalidStatus, match="403"):
            await Client.connect(url, origin=origin)
    assert not (await fetch(url, "not a path")).startswith("HTTP/1.1 200")


@beside_a_player
async def test_wrong_codes_run_out_but_a_token_still_works(url):
    bo = await Client.join(url, "Bo")
    assert await dismissal(url, hello(token="é")) == code_of(Dismissal.WRONG_TOKEN)
    codes = [await dismissal(url, hello("wröng")) for _ in range(limits.WRONG_GUESSES_A_MINUTE)]
    assert set(codes) == {code_of(Dismissal.WRONG_CODE)}
    assert await dismissal(url, hello(url[-5:])) == code_of(Dismissal.TOO_MANY_GUESSES)
    await bo.socket.close()
    again = await Client.connect(url)
    await again.send(hello(token=bo.token))
    assert json.loads(await again.recv())["you"] == "Bo"


@beside_a_player
async def test_a_message_that_is_malformed_oversized_or_too_frequent(url):
    welcome, play = hello(url[-5:].lower()), {"do": "Play", **move(seen=0)}
    wrong = [
        play | {"seen": "0"},
        play | {"cards": [7]},
        play | {"seen": True},
        play | {"seat": 0},
        {"do": "Play"},
    ]
    wrong += [play | {"typed": "x" * 2001}, play | {"mau": None}, {"do": ["Ping"]}, {}, [], 7, None]
    for message in (*map(json.dumps, wrong), "", "{", "[" * 10_000, b"\xff\x00", welcome):
        assert await dismissal(url, welcome, message) == code_of(Dismissal.MALFORMED), message
    assert await dismissal(url, json.dumps(play)) == code_of(Dismissal.MALFORMED)
    assert await dismissal(url, welcome, " " * (limits.MESSAGE_BYTES + 1)) == 1009
    assert await dismissal(url, welcome, *['{"do": "Ping"}'] * 500) == code_of(Dismissal.TOO_FAST)


@beside_a_player
async def test_half_an_emoji_is_dropped(url):
    guest = await Client.join(url, "Cy\ud83d")
    assert guest.state["you"] == "Cy"


@beside_a_player
async def test_too_many_onlookers_or_connections(url):
    onlookers = [await Client.join(url) for _ in range(limits.ONLOOKERS)]
    assert await dismissal(url, hello(url[-5:])) == code_of(Dismissal.FULL)
    address = url.split("/")[2].split(":")
    idle = [await asyncio.open_connection(*address) for _ in range(limits.CONNECTIONS_FROM_ONE_ADDRESS)]
    assert (await idle[-1][0].read()).startswith(b"HTTP/1.1 503")
    assert "refusal" not in await onlookers[0].send("Ping")


def test_a_silent_socket_is_closed_and_none_holds_up_leaving(monkeypatch):
    async def run():
        party = Party(new_host(["Ann", "Bo"]))
        party.settle()
        url = party.hosting.url
        with monkeypatch.context() as patch:
            guest = await Client.join(url)
            patch.setattr(limits, "SECONDS_TO_SAY_HELLO", 0.05)
            assert await dismissal(url) == code_of(Dismissal.SILENT)
        idle, _ = await asyncio.open_connection(*url.split("/")[2].split(":"))
        party.host.close()
        party.settle()
        await guest.socket.wait_closed()
        assert guest.socket.close_code == code_of(Dismissal.CLOSED)
        party.settle()
        with suppress(ConnectionResetError):
            assert await asyncio.wait_for(idle.read(), limits.SECONDS_TO_SAY_HELLO - 1) == b""

    asyncio.run(run())


def test_with_eight_phones_at_once_every_answered_move_is_saved_exactly_once():
    taken, refused = [], []

    async def hammer(phone, name):
        chance = Random(name)
        for number in range(20):
            cards = [f"play {card['code']}" for card in phone.state["own"]["cards"] or ()]
            words = f"{name}{number}x"
            reply = await phone.play(chance.choice(["", "draw", *cards[:2]]), words)
            (refused if "refusal" in reply else taken).append(words)

    async def run():
        party.settle()
        phones = [await Client.join(party.hosting.url, name) for name in EIGHT]
        party.press("enter")
        for phone in phones:
            await phone.send("Ping")
            await phone.play("look")
        await asyncio.gather(*map(hammer, phones, EIGHT))

    party = Party(new_host(EIGHT))
    asyncio.run(run())
    party.host.close()
    lines = [entry.line for entry in Host.resume(party.host.save.path).story() if entry.line.endswith("x")]
    assert Counter(line.split()[-1].strip('"') for line in lines) == Counter(taken)
    assert len(taken) > 30 and refused


def test_without_phones_nothing_listens_and_no_server_is_imported():
    script = """
import sys
sys.addaudithook(lambda event, _: event == "socket.bind" and print("bound"))
from tests.driving import Desk, Host, evening
from mao.games import load_game
from mao.saves.records import Setup
Desk(evening(Host.start(Setup(load_game("mao"), ("Ann", "Bo"), {}, 1)))).wait(1)
print(sys.modules.keys() & {"websockets", "segno", "ifaddr", "mao.phones.room"})
"""
    done = subprocess.run([sys.executable, "-c", script], env=environment(), capture_output=True, text=True)
    assert done.stdout == "set()\n", done.stderr


def test_the_page_is_light_and_fetches_nothing_from_elsewhere():
    texts = [file.read_text(encoding="utf-8") for file in PAGE.iterdir()]
    assert sum(len(text.encode()) for text in texts) < 150_000
    assert not any(word in text for text in texts for word in ("https://", "innerHTML"))
